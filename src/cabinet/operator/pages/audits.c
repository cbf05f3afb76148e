/* The books, since the last reset and for life. */
#include <inttypes.h>

#include "cabinet/operator/icons.h"
#include "cabinet/operator/pages/pages.h"

static ShortText as_time(Count seconds)
{
    if (seconds >= SECONDS_PER_DAY)
        return short_text("%" PRIu64 "d %dh", seconds / SECONDS_PER_DAY,
                          (int)(seconds % SECONDS_PER_DAY / SECONDS_PER_HOUR));
    if (seconds >= SECONDS_PER_HOUR)
        return short_text("%dh %02dm", (int)seconds / SECONDS_PER_HOUR,
                          (int)seconds % SECONDS_PER_HOUR / SECONDS_PER_MINUTE);
    return short_text("%dm %02ds", (int)seconds / SECONDS_PER_MINUTE,
                      (int)seconds % SECONDS_PER_MINUTE);
}

static Row *add_figures(Rows *rows, const char *label, const char *help, ShortText recent,
                        ShortText lifetime)
{
    rows->headings[0] = "Since reset";
    rows->headings[1] = "Lifetime";
    rows->long_values = true;
    Row *row = rows_show(rows, label, help, "%s", recent.text);
    row->lifetime = lifetime;
    return row;
}

static Row *add_audit(const PageView *view, Rows *rows, int audit, const char *help)
{
    const Audits *audits = &view->saved->audits;
    return add_figures(rows, audit_name(audit).label, help,
                       short_text("%" PRIu64, audits->recent[audit]),
                       short_text("%" PRIu64, audits->lifetime[audit]));
}

static void add_cash(const PageView *view, Rows *rows)
{
    const Audits *audits = &view->saved->audits;
    const char *currency = view->settings->coins.currency;
    for (int audit = AUDIT_CASH_1; audit <= AUDIT_CASH_2 && currency[0]; audit++)
        add_figures(rows, audit_name(audit).label,
                    "Each coin counts at what it was worth when it came.",
                    price_format(currency, audits->recent[audit]),
                    price_format(currency, audits->lifetime[audit]));
}

static void list_money(const PageView *view, int, Rows *rows)
{
    static const char *const help[] = {
        [AUDIT_COINS_1] = "One for each coin, unless the acceptor sends several.",
        [AUDIT_COINS_2] = "One for each coin, unless the acceptor sends several.",
        [AUDIT_PAID_CREDITS] = "Bought with coins.",
        [AUDIT_BONUS_CREDITS] = "Given for buying several together.",
        [AUDIT_SERVICE_CREDITS] = "Given with the service button.",
        [AUDIT_REFUNDED_CREDITS] =
            "Given back for games cut short by a power cut, a crash or this menu.",
        [AUDIT_SPENT_CREDITS] = "Used to start or join a game.",
        [AUDIT_CLEARED_CREDITS] = "Taken off with the credits reset.",
        [AUDIT_FREE_PLAYS] = "Players who started or joined a game in free play.",
    };
    for (int audit = 0; audit < COUNT_OF(help); audit++)
        add_audit(view, rows, audit, help[audit]);
    add_cash(view, rows);
    add_audit(view, rows, AUDIT_REFUSED_COINS,
              "They came from outside the coin door, and gave no credit.");
}

static void list_plays(const PageView *view, int, Rows *rows)
{
    const Audits *audits = &view->saved->audits;
    for (int game = 0; game < game_count; game++) {
        add_audit(view, rows, AUDIT_PLAYS + game, "Games played to their end. Demos do not count.");
        add_figures(rows, "  Average time", "How long one of those games lasted.",
                    as_time(audits_average_seconds(audits->recent, game)),
                    as_time(audits_average_seconds(audits->lifetime, game)));
    }
    add_audit(view, rows, AUDIT_ABANDONED_GAMES,
              "Their player walked away. They count in no game's plays or times.");
}

static void list_lengths(const PageView *view, int, Rows *rows)
{
    const Count *bands = &view->saved->audits.recent[AUDIT_LENGTHS];
    Count most = 1;
    for (int band = 0; band < LENGTH_BANDS; band++)
        most = bands[band] > most ? bands[band] : most;
    for (int band = 0; band < LENGTH_BANDS; band++) {
        Row *row = add_audit(view, rows, AUDIT_LENGTHS + band,
                             "How many games lasted this long. The bars are since the last reset.");
        row->has_meter = true;
        row->meter = (int)((bands[band] * 100 + most - 1) / most);
    }
}

static void list_machine(const PageView *view, int, Rows *rows)
{
    const Audits *audits = &view->saved->audits;
    add_figures(rows, "Time powered on", "While Sandcade was running.",
                as_time(audits->recent[AUDIT_POWERED_SECONDS]),
                as_time(audits->lifetime[AUDIT_POWERED_SECONDS]));
    add_audit(view, rows, AUDIT_UNCLEAN_SHUTDOWNS, "Power cuts, pulled plugs and crashes.");
}

static void list_audits(const PageView *view, int, Rows *rows)
{
    static const struct {
        Page page;
        const Sprite *icon;
        const char *help;
    } books[] = {
        {{.title = "Coins and credits", .list = list_money},
         &icon_coin,
         "Coins by chute, and where every credit came from and went."},
        {{.title = "Plays", .list = list_plays}, &icon_blocks, "Plays and average time, by game."},
        {{.title = "Game lengths", .list = list_lengths},
         &icon_chart,
         "How long games last, for judging difficulty and price."},
        {{.title = "Machine", .list = list_machine},
         &icon_chip,
         "Time powered on, and unclean shutdowns."},
    };
    for (int i = 0; i < COUNT_OF(books); i++)
        rows_link(rows, books[i].page.title, books[i].icon, &books[i].page, books[i].help);
    row_print(rows_link(rows, "Cash box", &icon_box, &page_cash,
                        "Collecting, past collections, and charts of the days and hours."),
              "%s", page_cash_in_box(view).text);
    rows_link(rows, "USB stick", &icon_usb, &page_usb_stick,
              "Exports the books, backs up, restores and copies settings.");
}

const Page page_audits = {.title = "Audits", .list = list_audits};
