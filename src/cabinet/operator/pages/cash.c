/* What the cash box should hold, collecting it, and the collections before. */
#include <inttypes.h>

#include "cabinet/operator/icons.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/price.h"
#include "gfx/theme.h"

ShortText page_cash_amount(const char *currency, Count cash, Count pulses)
{
    if (currency[0] && (cash || !pulses))
        return price_format(currency, cash);
    return short_text("%" PRIu64 " pulse%s", pulses, pulses == 1 ? "" : "s");
}

static ShortText total_of(const char *currency, const Trade *trade)
{
    return page_cash_amount(currency, takings_cash(trade), takings_pulses(trade));
}

static Trade open_period(const PageView *view)
{
    return takings_open_period(&view->saved->takings, &view->saved->audits);
}

ShortText page_cash_in_box(const PageView *view)
{
    Trade trade = open_period(view);
    return total_of(view->settings->coins.currency, &trade);
}

static ShortText date_of(int64_t seconds)
{
    return seconds ? calendar_format(seconds) : (ShortText){"Unknown"};
}

static void add_count(Rows *rows, const char *label, Count count, const char *help)
{
    rows_show(rows, label, help, "%" PRIu64, count);
}

static void add_trade(Rows *rows, const char *currency, const Trade *trade)
{
    for (int chute = 0; chute < COIN_CHUTES; chute++)
        rows_show(rows, chute ? "Chute 2" : "Chute 1",
                  "Each coin counts at what it was worth when it came.", "%s",
                  page_cash_amount(currency, trade->cash[chute], trade->pulses[chute]).text);
    add_count(rows, "Plays", trade->plays, "Games played to their end.");
    add_count(rows, "Abandoned games", trade->abandoned,
              "Games that their player walked away from.");
    add_count(rows, "Free plays", trade->free_plays,
              "Players who started or joined a game on free play.");
    add_count(rows, "Service credits", trade->service_credits, "Given with the service button.");
}

static void list_collection(const PageView *view, int index, Rows *rows)
{
    const Collection *collection = &view->saved->takings.collections[index];
    const char *help = "A date is known only if the cabinet's clock was set.";
    rows_note(rows, THEME_GOLD, "Collection %" PRIu64 ": %s", collection->number,
              total_of(collection->currency, &collection->trade).text);
    add_trade(rows, collection->currency, &collection->trade);
    rows_show(rows, "From", help, "%s", date_of(collection->from).text);
    rows_show(rows, "To", help, "%s", date_of(collection->to).text);
}

static const Page page_collection = {.title = "Collection", .list = list_collection};

static void list_collections(const PageView *view, int, Rows *rows)
{
    const Takings *takings = &view->saved->takings;
    for (int i = 0; i < takings->collection_count; i++) {
        const Collection *collection = &takings->collections[i];
        ShortText label = short_text(
            "%" PRIu64 ".  %s", collection->number,
            collection->to ? calendar_format_day(calendar_day(collection->to)).text : "No date");
        Row *row = rows_link(rows, label.text, nullptr, &page_collection,
                             "Shows its cash by chute, plays and credits.");
        row->argument = i;
        row_print(row, "%s", total_of(collection->currency, &collection->trade).text);
    }
    if (!rows->count)
        rows_note(rows, THEME_MUTED, "Nothing has been collected yet.");
}

static void collect(PageContext *context, int)
{
    takings_collect(&context->saved->takings, &context->saved->audits, context->view->facts->clock,
                    context->view->settings->coins.currency);
    context->requests->save = true;
    menu_open_at(context, context->menu->depth, &page_collection, 0);
    menu_announce(context, "Collected. A new period has begun.");
}

static void ask_collect(const PageView *view, int, Rows *rows)
{
    rows_note(rows, THEME_GOLD,
              "The box should hold %s. Record that as collected, and start a new period?",
              page_cash_in_box(view).text);
    rows_add_no_and_yes(rows, "Yes, collect", collect, 0);
}

static void list_open_period(const PageView *view, int, Rows *rows)
{
    Trade trade = open_period(view);
    add_trade(rows, view->settings->coins.currency, &trade);
}

/* Coins that were waiting for the price are exchanged now, so that the figures include them. */
static void enter(PageContext *context, int)
{
    context->menu->price_is_open = false;
}

static void list(const PageView *view, int, Rows *rows)
{
    static const Page question = QUESTION_PAGE("Collect", ask_collect);
    static const Page period = {.title = "This period", .list = list_open_period};
    static const Page collections = {.title = "Collections", .list = list_collections};
    row_print(rows_link(rows, "Collect", &icon_coin, &question,
                        "Records what the box should hold, as you empty it. Asks first."),
              "%s", page_cash_in_box(view).text);
    rows_link(rows, "This period", &icon_pulse, &period,
              "Cash by chute, plays and credits since the last collection.");
    row_print(
        rows_link(rows, "Past collections", &icon_grid, &collections, "The last 52, newest first."),
        "%d", view->saved->takings.collection_count);
    rows_link(rows, "Day by day", &icon_chart, &page_days,
              "A chart of takings and plays. It needs the clock.");
    rows_link(rows, "Busy hours", &icon_clock, &page_busy_hours,
              "A chart of plays by the hour of the day. It needs the clock.");
}

const Page page_cash = {.title = "Cash box", .enter = enter, .list = list};
