#include "cabinet/operator/page_frame.h"

#include <inttypes.h>

#include "cabinet/operator/icons.h"
#include "cabinet/screens/backdrop.h"

constexpr int MARGIN = 6;
constexpr int HEADER_HEIGHT = 24;
constexpr int HINT_HEIGHT = 12;
constexpr int BACK_WIDTH = 26;
constexpr int HELP_PIXELS = 690; /* the longest help, with room for ragged line ends */
constexpr int SLIDE_PAUSE_PIXELS = 30;

constexpr int MOST_CREDITS_SHOWN = 99;

bool page_frame_is_by_touch(const PageView *view)
{
    return view->menu->navigation.method == METHOD_FINGER ||
           view->facts->controls.kinds[0] == HAS_TOUCH;
}

const char *page_frame_hold_words(const PageView *view)
{
    return page_frame_is_by_touch(view) ? "a corner" : "two buttons";
}

PageLayout page_frame_layout(const PageView *view)
{
    Size size = view->canvas;
    int width = size.width - 2 * MARGIN;
    int help_height = (HELP_PIXELS + width - 1) / width * SMALL_LINE;
    Rect help = {MARGIN + 2, size.height - HINT_HEIGHT - help_height, width - 4, help_height};
    Rect box = {MARGIN, HEADER_HEIGHT, width, help.y - 7 - HEADER_HEIGHT};
    return (PageLayout){.back = {0, 0, 2 * BACK_WIDTH, HEADER_HEIGHT},
                        .body = rect_inset(box, 3),
                        .help = help,
                        .narrow = size_is_portrait(size)};
}

static void draw_backdrop(Canvas canvas, int help_top, uint64_t tick)
{
    int ground = help_top - 4;
    backdrop_draw(canvas_part(canvas, (Rect){0, 0, canvas.width, ground}), tick);
    /* Stars behind the title would read as punctuation. */
    canvas_fill(canvas, (Rect){0, 0, canvas.width, HEADER_HEIGHT}, THEME_INK);
    canvas_fill(canvas, (Rect){0, ground, canvas.width, canvas.height}, THEME_NIGHT);
    canvas_fill(canvas, (Rect){0, ground, canvas.width, 1}, THEME_DUSK);
}

/* Shows the credits, since coins count in the menu too. It returns the width taken. */
static int draw_credits(const PageView *view, Canvas canvas)
{
    Count credits = view->saved->credits.whole;
    if (!credits && view->settings->coins.free_play)
        return 0;
    ShortText count =
        credits > MOST_CREDITS_SHOWN ? (ShortText){"99+"} : short_text("%" PRIu64, credits);
    TextStyle style = text_small(THEME_TEXT, ALIGN_RIGHT);
    int width = text_width(style, count.text) + ICON_SIDE + 3;
    text_draw(canvas, (Point){canvas.width - MARGIN - 2, 9}, style, count.text);
    sprite_draw(canvas, (Point){canvas.width - MARGIN - 2 - width, 8}, &icon_coin, (SpriteStyle){});
    return width + 4;
}

static void draw_header(const PageView *view, Canvas canvas)
{
    Rect button = {MARGIN, 5, BACK_WIDTH - MARGIN - 4, 15};
    theme_box(canvas, button, THEME_DUSK);
    page_frame_text(canvas, button, text_small(THEME_MUTED, ALIGN_CENTRE), "◀", 0);

    int right = canvas.width - MARGIN - draw_credits(view, canvas);
    Rect box = {BACK_WIDTH + 2, 5, right - BACK_WIDTH - 2, 15};
    TextStyle style = text_large(THEME_SAND, ALIGN_LEFT);
    int ticks = MENU_TOP(view)->ticks;
    page_frame_text(canvas, box, style, MENU_TOP(view)->title, ticks);
    box.y += 2;
    box.height = DISPLAY_HEIGHT / 2;
    style.colour = THEME_GOLD;
    page_frame_text(canvas_part(canvas, box), (Rect){0, 0, box.width, DISPLAY_HEIGHT}, style,
                    MENU_TOP(view)->title, ticks);
}

static void draw_hint(const PageView *view, Canvas canvas, const char *hint)
{
    Rect bar = {0, canvas.height - HINT_HEIGHT, canvas.width, HINT_HEIGHT};
    int two_key_ticks = view->menu->access.two_key_ticks;
    int press_ticks = view->menu->navigation.press_ticks;
    bool holding = two_key_ticks > TICKS_PER_SECOND / 2 && two_key_ticks < ACCESS_HOLD_TICKS;
    Rect progress = bar;
    progress.width = holding ? bar.width * two_key_ticks / ACCESS_HOLD_TICKS
                             : bar.width * press_ticks / LONG_PRESS_TICKS;
    canvas_fill(canvas, bar, THEME_INK);
    canvas_fill(canvas, progress, THEME_DUSK);
    page_frame_text(canvas, bar, text_small(holding ? THEME_GOLD : THEME_MUTED, ALIGN_CENTRE),
                    holding ? "Keep holding to set up the controls" : hint, MENU_TOP(view)->ticks);
}

void page_frame_draw(const PageView *view, Canvas canvas, int bottom, const char *help,
                     const char *hint)
{
    PageLayout layout = page_frame_layout(view);
    layout.body.height = min_int(layout.body.height, bottom - layout.body.y);
    const Menu *menu = view->menu;
    draw_backdrop(canvas, layout.help.y, view->tick);
    draw_header(view, canvas);
    theme_box(canvas, rect_inset(layout.body, -3), THEME_DUSK);
    bool notice = menu->notice_ticks > 0;
    text_wrap(canvas, layout.help, (TextStyle){.colour = notice ? menu->notice_colour : THEME_TEXT},
              notice ? menu->notice : help);
    draw_hint(view, canvas, hint ? hint : navigation_hint(&view->menu->navigation));
}

void page_frame_text(Canvas canvas, Rect box, TextStyle style, const char *text, int ticks)
{
    int excess = text_width(style, text) - box.width;
    int height =
        (style.font == FONT_SMALL ? SMALL_HEIGHT : DISPLAY_HEIGHT) * max_int(1, style.scale);
    Point at = {style.align == ALIGN_LEFT ? 0 : box.width / (style.align == ALIGN_CENTRE ? 2 : 1),
                (box.height - height) / 2};
    if (excess > 0) {
        int sweep = excess + 2 * SLIDE_PAUSE_PIXELS;
        int travelled = sweep - abs(ticks / 2 % (2 * sweep) - sweep);
        at.x = -clamp_int(travelled - SLIDE_PAUSE_PIXELS, 0, excess);
        style.align = ALIGN_LEFT;
    }
    text_draw(canvas_part(canvas, box), at, style, text);
}

int page_frame_wrapped_height(int width, const char *text)
{
    return text_wrap((Canvas){}, (Rect){0, 0, width, 0}, (TextStyle){}, text);
}

void page_frame_highlight(Canvas canvas, Rect rect, int ticks)
{
    Colour edge = colour_mix(THEME_GOLD, THEME_EMBER, theme_pulse((uint32_t)ticks, 90));
    canvas_gradient(canvas, rect_inset(rect, 1), THEME_DUSK,
                    colour_mix(THEME_DUSK, THEME_BOX, 150));
    theme_frame(canvas, rect, 1, edge);
}
