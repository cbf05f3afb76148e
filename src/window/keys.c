#include "window/keys.h"

#include "gfx/theme.h"

/* Mouse buttons are numbered on from the keys. */
#define MOUSE(button) (SDL_NUM_SCANCODES + (button))

/* The keys are MAME's, by place and not by letter, and those that a desktop user tries first. */
static const struct {
    int code;
    Control control;
} table[] = {
    {SDL_SCANCODE_UP, CONTROL_P1_UP},
    {SDL_SCANCODE_DOWN, CONTROL_P1_DOWN},
    {SDL_SCANCODE_LEFT, CONTROL_P1_LEFT},
    {SDL_SCANCODE_RIGHT, CONTROL_P1_RIGHT},
    {SDL_SCANCODE_LCTRL, CONTROL_P1_A},
    {SDL_SCANCODE_SPACE, CONTROL_P1_A},
    {MOUSE(SDL_BUTTON_LEFT), CONTROL_P1_A},
    {SDL_SCANCODE_LALT, CONTROL_P1_B},
    {SDL_SCANCODE_X, CONTROL_P1_B},
    {MOUSE(SDL_BUTTON_RIGHT), CONTROL_P1_B},
    {SDL_SCANCODE_1, CONTROL_P1_START},
    {SDL_SCANCODE_RETURN, CONTROL_P1_START},
    {SDL_SCANCODE_KP_ENTER, CONTROL_P1_START},
    {SDL_SCANCODE_R, CONTROL_P2_UP},
    {SDL_SCANCODE_F, CONTROL_P2_DOWN},
    {SDL_SCANCODE_D, CONTROL_P2_LEFT},
    {SDL_SCANCODE_G, CONTROL_P2_RIGHT},
    {SDL_SCANCODE_A, CONTROL_P2_A},
    {SDL_SCANCODE_S, CONTROL_P2_B},
    {SDL_SCANCODE_2, CONTROL_P2_START},
    {SDL_SCANCODE_5, CONTROL_COIN1},
    {SDL_SCANCODE_6, CONTROL_COIN2},
    {SDL_SCANCODE_9, CONTROL_SERVICE},
    {SDL_SCANCODE_F2, CONTROL_TEST},
};
static_assert(COUNT_OF(table) <= 32, "each row has a bit in Keys.held");

bool keys_hold(const Keys *keys, Control control)
{
    for (int i = 0; i < COUNT_OF(table); i++) {
        if (table[i].control == control && keys->held >> i & 1)
            return true;
    }
    return false;
}

static void set(Keys *keys, int code, bool down)
{
    for (int i = 0; i < COUNT_OF(table); i++) {
        if (table[i].code == code)
            keys->held = down ? keys->held | 1U << i : keys->held & ~(1U << i);
    }
}

void keys_take(Keys *keys, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        set(keys, (int)event->key.keysym.scancode, event->key.state == SDL_PRESSED);
    else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        set(keys, MOUSE(event->button.button), event->button.state == SDL_PRESSED);
}

typedef struct {
    const char *keys, *does;
} Hint;

constexpr int LEGEND_LINES = 2;
constexpr int HINTS_A_LINE = 5;
constexpr int WORD_GAP = 4;
constexpr int HINT_GAP = 14;

static const Hint hints[LEGEND_LINES][HINTS_A_LINE] = {
    {{"Enter", "start"},
     {"Arrows or mouse", "aim"},
     {"Space or click", "button A"},
     {"X or right click", "button B"},
     {"Esc", "quit"}},
    {{"2", "player 2 starts"},
     {"R F D G, A S", "player 2"},
     {"5", "coin"},
     {"F2", "operator menu"},
     {"F1", "hide keys"}},
};

/* Draws one line of hints and returns its width. */
static int draw_line(Canvas canvas, Point at, const Hint line[HINTS_A_LINE], int scale)
{
    TextStyle key = {.colour = THEME_GOLD, .scale = scale};
    TextStyle action = {.colour = THEME_MUTED, .scale = scale};
    int left = at.x;
    for (int i = 0; i < HINTS_A_LINE; i++) {
        text_draw(canvas, at, key, line[i].keys);
        at.x += text_width(key, line[i].keys) + WORD_GAP * scale;
        text_draw(canvas, at, action, line[i].does);
        at.x += text_width(action, line[i].does) + HINT_GAP * scale;
    }
    return at.x - left - HINT_GAP * scale;
}

static int line_width(int line, int scale)
{
    return draw_line((Canvas){}, (Point){0, 0}, hints[line], scale);
}

void keys_draw_legend(Canvas canvas)
{
    int scale = max_int(line_width(0, 2), line_width(1, 2)) <= canvas.width ? 2 : 1;
    int top = (canvas.height - (SMALL_LINE + SMALL_HEIGHT) * scale) / 2;
    canvas_fill(canvas, canvas_bounds(canvas), THEME_INK);
    for (int line = 0; line < LEGEND_LINES; line++) {
        int left = max_int(canvas.width - line_width(line, scale), 0) / 2;
        draw_line(canvas, (Point){left, top + line * SMALL_LINE * scale}, hints[line], scale);
    }
}
