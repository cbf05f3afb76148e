#include "cabinet/screens/status_bar.h"

#include <inttypes.h>
#include <stdio.h>

#include "cabinet/screens/prompt.h"
#include "gfx/theme.h"

constexpr int ROOM_FOR_THREE = 320;
constexpr int TURN_TICKS = 2 * TICKS_PER_SECOND;
constexpr int MARGIN = 8;
constexpr int SWAY = 4;

typedef struct {
    char text[64];
    Colour colour;
} Label;

static Label credits_label(const ScreenView *view)
{
    const Credits *credits = view->credits;
    const Settings *settings = view->settings;
    Label label = {"FREE PLAY", view->coin_just_came ? THEME_OASIS : THEME_SAND};
    if (settings->coins.free_play)
        return label;
    if (credits->part)
        snprintf(label.text, sizeof label.text, "CREDITS %" PRIu64 " + %" PRIu64 "/%d",
                 credits->whole, credits->part, settings->coins.pulses_per_credit);
    else
        snprintf(label.text, sizeof label.text, "CREDITS %" PRIu64, credits->whole);
    return label;
}

static void draw_label(Canvas canvas, int x, Align align, const char *text, Colour colour)
{
    if (text)
        text_draw(canvas, (Point){x, canvas.height - STATUS_BAR_HEIGHT + 2},
                  text_small(colour, align), text);
}

void status_bar_draw(const ScreenView *view, Canvas canvas, const char *caption, const char *prompt)
{
    Label credits = credits_label(view);
    /* It sways by a few pixels a minute, against burn-in. */
    int sway = fixed_mul(fixed_sin((uint32_t)view->tick * 8), SWAY);
    int middle = canvas.width / 2 + sway;
    canvas_tint(canvas,
                (Rect){0, canvas.height - STATUS_BAR_HEIGHT, canvas.width, STATUS_BAR_HEIGHT},
                THEME_INK, 216);
    if (canvas.width >= ROOM_FOR_THREE) {
        draw_label(canvas, MARGIN + sway, ALIGN_LEFT, caption, THEME_TEXT);
        draw_label(canvas, middle, ALIGN_CENTRE, prompt, prompt_colour(view));
        draw_label(canvas, canvas.width - MARGIN + sway, ALIGN_RIGHT, credits.text, credits.colour);
        return;
    }
    int turn = view->coin_just_came ? 0 : (int)(view->tick / TURN_TICKS % 3);
    if (turn == 1 && caption)
        draw_label(canvas, middle, ALIGN_CENTRE, caption, THEME_TEXT);
    else if (turn != 0 && prompt)
        draw_label(canvas, middle, ALIGN_CENTRE, prompt, prompt_colour(view));
    else
        draw_label(canvas, middle, ALIGN_CENTRE, credits.text, credits.colour);
}
