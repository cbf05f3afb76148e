#include "cabinet/screens/play_overlay.h"

#include "cabinet/screens/prompt.h"
#include "cabinet/screens/status_bar.h"

constexpr int INVITATION_PERIOD_TICKS = 20 * TICKS_PER_SECOND;
constexpr int INVITATION_TICKS = 3 * TICKS_PER_SECOND;
constexpr int SAFE_WARNING_TICKS = 3 * TICKS_PER_SECOND;
constexpr int SAFE_OVER_TICKS = 2 * TICKS_PER_SECOND;

static const Colour countdown_bands[LETTERING_BANDS] = {THEME_TEXT, THEME_GOLD, THEME_GOLD,
                                                        THEME_EMBER};

Rect play_overlay_quit_button(Size canvas)
{
    return (Rect){0, canvas.height - 14, 34, 14};
}

/* It goes below zero once the safe start is over. */
static int safe_ticks_left(const Visit *visit)
{
    int safe_ticks = visit->game.setup.safe_ticks;
    if (!safe_ticks || visit->turn.played_ticks > (uint64_t)safe_ticks + SAFE_OVER_TICKS)
        return -SAFE_OVER_TICKS;
    return safe_ticks - (int)visit->turn.played_ticks;
}

bool play_overlay_counts_down(const Visit *visit)
{
    int left = safe_ticks_left(visit);
    return left > 0 && left <= SAFE_WARNING_TICKS && left % TICKS_PER_SECOND == 0;
}

/* A bar along the bottom edge shrinks towards the middle. `worded` adds the seconds above it. */
static void draw_safe_start(const Visit *visit, Canvas canvas, bool worded)
{
    int left = safe_ticks_left(visit);
    Colour colour = left > SAFE_WARNING_TICKS ? THEME_OASIS : THEME_EMBER;
    TextStyle style = {.colour = colour, .align = ALIGN_CENTRE, .outline = true};
    Point words = {canvas.width / 2, canvas.height - STATUS_BAR_HEIGHT};
    if (left > 0) {
        int width = canvas.width * left / visit->game.setup.safe_ticks;
        canvas_fill(canvas, (Rect){0, canvas.height - 2, canvas.width, 2}, THEME_INK);
        canvas_fill(canvas, (Rect){(canvas.width - width) / 2, canvas.height - 2, width, 2},
                    colour);
    }
    if (worded && left > 0)
        text_print(canvas, words, style, "SAFE START %d", ticks_to_seconds(left));
    else if (worded && left > -SAFE_OVER_TICKS)
        text_draw(canvas, words, style, "SAFE START OVER");
}

static void draw_quit_button(Canvas canvas, int quit_ticks)
{
    Rect button = rect_inset(play_overlay_quit_button(canvas_size(canvas)), 1);
    theme_box(canvas, button, quit_ticks ? THEME_DANGER : THEME_DUSK);
    text_draw(canvas, (Point){rect_centre(button).x, button.y + 3},
              text_small(THEME_MUTED, ALIGN_CENTRE), "QUIT");
    if (!quit_ticks)
        return;
    /* The finger hides the button, so the progress is shown well above it. */
    Rect box = {button.x, button.y - 46, 84, 24};
    theme_box(canvas, box, THEME_DANGER);
    text_draw(canvas, (Point){rect_centre(box).x, box.y + 4}, text_small(THEME_TEXT, ALIGN_CENTRE),
              "Hold to quit");
    theme_meter(canvas, (Rect){box.x + 4, box.y + 15, box.width - 8, 5}, quit_ticks,
                QUIT_HOLD_TICKS, THEME_DANGER);
}

void play_overlay_draw(const ScreenView *view, Canvas canvas, int quit_ticks)
{
    /* The status bar covers a little of the game, so it shows only when it has news. */
    const char *prompt = join_prompt(view);
    bool inviting = prompt && view->visit->turn.played_ticks % INVITATION_PERIOD_TICKS >=
                                  INVITATION_PERIOD_TICKS - INVITATION_TICKS;
    bool has_news = view->coin_just_came || inviting;
    if (has_news)
        status_bar_draw(view, canvas, nullptr, prompt);
    draw_safe_start(view->visit, canvas, !has_news);
    if (view->facts->controls.kinds[0] & HAS_TOUCH)
        draw_quit_button(canvas, quit_ticks);
}

void play_overlay_draw_countdown(Canvas canvas, int ticks)
{
    int since_count = max_int(0, ticks - 1);
    int age = since_count % COUNT_TICKS;
    char digit = (char)('3' - since_count / COUNT_TICKS);
    Lettering lettering;
    lettering_set(&lettering, &digit, 1, age < 3 ? 5 : 4);
    Rect place = rect_centred_in(canvas_bounds(canvas), (Size){lettering.width, lettering.height});
    lettering_draw(&lettering, canvas, (Point){place.x, place.y}, countdown_bands, 0);
}
