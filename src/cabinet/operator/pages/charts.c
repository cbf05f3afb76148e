/* Bar charts of trade by day and by hour. The cursor picks a bar, whose figures are spelt out. */
#include <inttypes.h>
#include <stdio.h>

#include "cabinet/operator/page_frame.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/sounds.h"

constexpr int DAYS_SHOWN = 4 * DAYS_PER_WEEK;
constexpr int HOURS_PER_MARK = 6;
constexpr int CAPTION_HEIGHT = 14;
constexpr int AXIS_HEIGHT = 12;

typedef struct {
    const char *name;
    Colour colour;
    Count bars[DAYS_SHOWN];
} Series;

typedef struct {
    Series series[2];
    int series_count, bar_count;
    int chosen;
    char marks[DAYS_SHOWN][8]; /* under the bars; most are empty */
    ShortText caption;
} Chart;

static Rect plot_area(const PageView *view, int bar_count)
{
    Rect body = rect_inset(page_frame_layout(view).body, 2);
    Rect plot = rect_centred_in(body, (Size){body.width / bar_count * bar_count, body.height});
    plot.y += CAPTION_HEIGHT;
    plot.height -= CAPTION_HEIGHT + AXIS_HEIGHT;
    return plot;
}

static void draw_series(Canvas canvas, Rect box, const Chart *chart, const Series *series)
{
    int pitch = box.width / chart->bar_count;
    int tallest = box.height - SMALL_LINE - 3;
    Count most = 1;
    for (int i = 0; i < chart->bar_count; i++)
        most = series->bars[i] > most ? series->bars[i] : most;
    for (int i = 0; i < chart->bar_count; i++) {
        int height = (int)((series->bars[i] * (Count)tallest + most - 1) / most);
        canvas_fill(
            canvas,
            (Rect){box.x + i * pitch + 1, box.y + box.height - 1 - height, pitch - 2, height},
            i == chart->chosen ? THEME_GOLD : series->colour);
    }
    canvas_fill(canvas, (Rect){box.x, box.y + box.height - 1, box.width, 1}, THEME_MUTED);
    text_draw(canvas, (Point){box.x + 1, box.y + 3}, (TextStyle){.colour = series->colour},
              series->name);
}

static void draw_chart(const PageView *view, Canvas canvas, const Chart *chart)
{
    const Navigation *navigation = &view->menu->navigation;
    const char *hint =
        navigation->method == METHOD_FINGER ? "Tap a bar" : "◀ ▶ pick a bar · ▲ or B back";
    page_frame_draw(
        view, canvas, canvas.height,
        view->facts->clock.known
            ? "Trade is entered here whenever the cabinet knows the time."
            : "The time is unknown, so nothing is being added. Set it under Settings, Hours.",
        navigation_is_stepwise(navigation) ? nullptr : hint);
    Rect plot = plot_area(view, chart->bar_count);
    int pitch = plot.width / chart->bar_count;
    page_frame_text(canvas, (Rect){plot.x, plot.y - CAPTION_HEIGHT, plot.width, CAPTION_HEIGHT - 2},
                    text_small(THEME_GOLD, ALIGN_CENTRE), chart->caption.text,
                    MENU_TOP(view)->ticks);
    canvas_fill(canvas, (Rect){plot.x + chart->chosen * pitch, plot.y, pitch, plot.height},
                THEME_DUSK);
    for (int i = 0; i < chart->bar_count; i++)
        text_draw(canvas, (Point){plot.x + i * pitch + 1, plot.y + plot.height + 3},
                  (TextStyle){.colour = THEME_MUTED}, chart->marks[i]);
    plot.height /= chart->series_count;
    for (int i = 0; i < chart->series_count; i++, plot.y += plot.height)
        draw_series(canvas, plot, chart, &chart->series[i]);
}

/* Gives the bar that was tapped, or -1. */
static int tapped_bar(const PageView *view, const Gesture *gesture, int bar_count)
{
    Rect plot = plot_area(view, bar_count);
    if (!gesture->tapped || !rect_contains(plot, gesture->at))
        return -1;
    return (gesture->at.x - plot.x) * bar_count / plot.width;
}

static void move_or_leave(PageContext *context, const Gesture *gesture, int cursor)
{
    if (gesture->back || gesture->choose || (gesture->dy && !gesture->repeats)) {
        menu_back(context);
    } else if (cursor != MENU_TOP(context)->cursor.x) {
        MENU_TOP(context)->cursor.x = cursor;
        menu_sound(context, &sound_move);
    }
}

/* The cursor counts days back from this one. */
static int latest_day(const PageView *view)
{
    const Takings *takings = &view->saved->takings;
    if (view->facts->clock.known)
        return calendar_day(view->facts->clock.local_seconds);
    return takings->day_count ? takings->days[takings->day_count - 1].day : 0;
}

/* Gives how many days back the leftmost bar is. */
static int days_to_left_edge(int cursor)
{
    return cursor / DAYS_SHOWN * DAYS_SHOWN + DAYS_SHOWN - 1;
}

/* Tapping the chosen bar at either end steps past it, into the next four weeks. */
static void tick_days(PageContext *context, const Gesture *gesture)
{
    int cursor = MENU_TOP(context)->cursor.x;
    int bar = tapped_bar(context->view, gesture, DAYS_SHOWN);
    int wanted = cursor - gesture->dx + gesture->next;
    if (bar >= 0)
        wanted = days_to_left_edge(cursor) - bar;
    if (bar >= 0 && wanted == cursor)
        wanted += (bar == 0) - (bar == DAYS_SHOWN - 1);
    move_or_leave(context, gesture, clamp_int(wanted, 0, MAX_TRADING_DAYS - 1));
}

static ShortText describe_day(const PageView *view, TradingDay figures)
{
    if (figures.day <= 0)
        return (ShortText){"No days are recorded yet"};
    return short_text(
        "%.3s %s: %s, %" PRIu64 " plays", calendar_weekday_name(calendar_weekday(figures.day)),
        calendar_format_day(figures.day).text,
        page_cash_amount(view->settings->coins.currency, figures.cash, figures.pulses).text,
        figures.plays);
}

static void draw_days(const PageView *view, Canvas canvas)
{
    int cursor = MENU_TOP(view)->cursor.x;
    int first = latest_day(view) - days_to_left_edge(cursor);
    bool money = price_is_in_money(view->settings);
    Chart chart = {.series = {{.name = money ? "Takings" : "Coin pulses", .colour = THEME_EMBER},
                              {.name = "Plays", .colour = THEME_OASIS}},
                   .series_count = 2,
                   .bar_count = DAYS_SHOWN,
                   .chosen = days_to_left_edge(cursor) - cursor};
    for (int i = 0; i < DAYS_SHOWN; i++) {
        TradingDay figures = takings_on_day(&view->saved->takings, first + i);
        chart.series[0].bars[i] = money ? figures.cash : figures.pulses;
        chart.series[1].bars[i] = figures.plays;
        if (calendar_weekday(figures.day) == 0)
            snprintf(chart.marks[i], sizeof chart.marks[i], "%s", i + 3 <= DAYS_SHOWN ? "Mon" : "");
        if (i == chart.chosen)
            chart.caption = describe_day(view, figures);
    }
    draw_chart(view, canvas, &chart);
}

const Page page_days = {.title = "Day by day", .tick = tick_days, .draw = draw_days};

static void enter_hours(PageContext *context, int)
{
    const Count *plays = context->saved->takings.plays_by_hour;
    int *busiest = &MENU_TOP(context)->cursor.x;
    for (int hour = 0; hour < HOURS_PER_DAY; hour++)
        *busiest = plays[hour] > plays[*busiest] ? hour : *busiest;
}

static void tick_hours(PageContext *context, const Gesture *gesture)
{
    int bar = tapped_bar(context->view, gesture, HOURS_PER_DAY);
    int stepped = MENU_TOP(context)->cursor.x + gesture->dx + gesture->next;
    move_or_leave(context, gesture, bar >= 0 ? bar : wrap_int(stepped, HOURS_PER_DAY));
}

static void draw_hours(const PageView *view, Canvas canvas)
{
    const Count *plays = view->saved->takings.plays_by_hour;
    Chart chart = {.series = {{.name = "Plays", .colour = THEME_OASIS}},
                   .series_count = 1,
                   .bar_count = HOURS_PER_DAY,
                   .chosen = MENU_TOP(view)->cursor.x};
    for (uint8_t hour = 0; hour < HOURS_PER_DAY; hour++) {
        chart.series[0].bars[hour] = plays[hour];
        if (hour % HOURS_PER_MARK == 0)
            snprintf(chart.marks[hour], sizeof chart.marks[hour], "%02d:00", hour);
    }
    chart.caption = short_text("%02d:00 to %02d:59: %" PRIu64 " plays", chart.chosen, chart.chosen,
                               plays[chart.chosen]);
    draw_chart(view, canvas, &chart);
}

const Page page_busy_hours = {
    .title = "Busy hours", .enter = enter_hours, .tick = tick_hours, .draw = draw_hours};
