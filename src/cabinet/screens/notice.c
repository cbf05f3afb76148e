#include "cabinet/screens/notice.h"

#include "cabinet/screens/status_bar.h"
#include "gfx/theme.h"

constexpr int PADDING = 4;

/* Stacks a box of text above `*bottom`. */
static void stack_notice(Canvas canvas, int *bottom, const char *text, Colour edge)
{
    TextStyle style = text_small(THEME_TEXT, ALIGN_CENTRE);
    int width = min_int(canvas.width - 4 * PADDING, text_width(style, text));
    int height =
        text_wrap(canvas, (Rect){.width = width}, style, text) - (SMALL_LINE - SMALL_HEIGHT);
    Rect box = {(canvas.width - width) / 2, *bottom - PADDING - height, width, height};
    theme_box(canvas, rect_inset(box, -PADDING), edge);
    text_wrap(canvas, box, style, text);
    *bottom = box.y - PADDING - 3;
}

static void stack_problem(Canvas canvas, int *bottom, const Problem *problem)
{
    if (problem_exists(problem))
        stack_notice(canvas, bottom, problem->text, THEME_DANGER);
}

void notice_draw(const ScreenView *view, Canvas canvas, bool on_title)
{
    const Facts *facts = view->facts;
    /* It bobs, against burn-in. */
    int bottom = canvas.height - STATUS_BAR_HEIGHT - 2 -
                 theme_pulse((uint32_t)view->tick, TICKS_PER_MINUTE) / 40;
    stack_problem(canvas, &bottom, &facts->config_problem);
    if (on_title || facts->cannot_save)
        stack_problem(canvas, &bottom, &facts->store_problem);
    if (!on_title)
        return;
    if (!facts->controls.device_count)
        stack_problem(canvas, &bottom, &facts->controls.problem);
    if (view->menu_is_unlocked)
        stack_notice(canvas, &bottom,
                     facts->controls.kinds[0] == HAS_TOUCH
                         ? "Set-up: hold a corner for 5 seconds"
                         : "Set-up: hold two buttons for 5 seconds",
                     THEME_DUSK);
}
