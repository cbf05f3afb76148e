#include "cabinet/screens/walk_away.h"

#include "cabinet/screens/prompt.h"

constexpr int GONE_TICKS = AWAY_TICKS + 10 * TICKS_PER_SECOND;

void walk_away_count(ScreenContext *context)
{
    const Pointer *pointer = &context->panel->pointer;
    int *idle_ticks = &context->visit->idle_ticks;
    bool there = context->menu.any || (pointer->down && pointer->moved);
    *idle_ticks = there ? 0 : min_int(*idle_ticks + 1, GONE_TICKS);
}

bool walk_away_is_due(const Visit *visit)
{
    return !visit->paid && visit->idle_ticks == GONE_TICKS;
}

void walk_away_draw(const ScreenView *view, Canvas canvas)
{
    const Visit *visit = view->visit;
    if (visit->paid || visit->idle_ticks < AWAY_TICKS)
        return;
    Rect box = rect_centred_in(canvas_bounds(canvas), (Size){150, 52});
    int middle = rect_centre(box).x;
    bool touch_only = view->facts->controls.kinds[0] == HAS_TOUCH;
    theme_box(canvas, box, prompt_colour(view));
    text_draw(canvas, (Point){middle, box.y + 9}, text_large(THEME_GOLD, ALIGN_CENTRE),
              "STILL THERE?");
    text_draw(canvas, (Point){middle, box.y + 25}, text_small(THEME_TEXT, ALIGN_CENTRE),
              touch_only ? "Touch to play on" : "Press a button to play on");
    theme_meter(canvas, (Rect){box.x + 8, box.y + 39, box.width - 16, 5},
                GONE_TICKS - visit->idle_ticks, GONE_TICKS - AWAY_TICKS, THEME_SAND);
}
