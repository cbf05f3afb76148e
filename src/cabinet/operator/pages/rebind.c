/* The page that sets up the controls. */
#include <stdio.h>

#include "cabinet/operator/page_frame.h"
#include "cabinet/operator/pages/indicators.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/settings_change.h"
#include "cabinet/operator/rebind.h"
#include "cabinet/sounds.h"

constexpr int BLOCK_HEIGHT = 132;
constexpr int PIP_PITCH = 7;

static void enter(PageContext *context, int)
{
    const Navigation *navigation = &context->menu->navigation;
    PAGE_STATE(Rebind, context)->by_switches =
        navigation_is_stepwise(navigation) && !navigation->any_button;
}

/* Test and service keep their jobs until they are themselves asked for, which is last. */
static bool switches_navigate(const PageView *view)
{
    return PAGE_STATE(const Rebind, view)->by_switches &&
           PAGE_STATE(const Rebind, view)->step < REBIND_STEPS - 2;
}

static RebindEvent work(PageContext *context, const Gesture *gesture)
{
    bool by_switches =
        switches_navigate(context->view) && navigation_is_stepwise(&context->menu->navigation);
    if (gesture->tapped || (by_switches && gesture->next))
        return rebind_skip(PAGE_STATE(Rebind, context));
    if (by_switches && gesture->choose)
        return REBIND_ABANDONED;
    if (by_switches && held_inputs_by_hand(&context->menu->held, CONTROL_SERVICE))
        return REBIND_WAITING;
    return rebind_tick(PAGE_STATE(Rebind, context), context->view->panel);
}

static void leave(PageContext *context)
{
    menu_close(context);
    context->menu->navigation.ignore_ticks = TICKS_PER_SECOND / 2;
}

static void keep(PageContext *context)
{
    const Rebind *rebind = PAGE_STATE(Rebind, context);
    SettingsChange change = {.wanted = *context->view->settings,
                             .loses_test_switch = rebind_loses_test_switch(rebind),
                             .rebinds = true,
                             .notice = "The controls are set up."};
    rebind_apply(rebind, &change.wanted);
    leave(context);
    settings_change_make(context, &change);
}

static void tick(PageContext *context, const Gesture *gesture)
{
    /* The set-up ends by itself, however long it takes. */
    context->menu->idle_ticks = 0;
    switch (work(context, gesture)) {
    case REBIND_WAITING:
        break;
    case REBIND_LEARNT:
        context->menu->notice_ticks = 0;
        menu_sound(context, &sound_confirm);
        break;
    case REBIND_SKIPPED:
        menu_sound(context, &sound_move);
        break;
    case REBIND_ALREADY_USED:
        menu_refuse(context, "That one has a job already.");
        break;
    case REBIND_PROVED:
        keep(context);
        break;
    case REBIND_ABANDONED:
        leave(context);
        menu_refuse(context, "The controls are left as they were.");
        break;
    }
}

static void light(Indicators *indicators, RebindStep step, Colour colour)
{
    *(step.part == REBIND_BALL ? &indicators->balls[step.player]
                               : &indicators->controls[step.control]) = colour;
}

static void draw_indicators(const PageView *view, Canvas canvas, Rect box, RebindStep asked)
{
    const Rebind *rebind = PAGE_STATE(const Rebind, view);
    int ticks = MENU_TOP(view)->ticks;
    Indicators indicators = {};
    for (int step = 0; step < REBIND_STEPS; step++) {
        if (rebind->learnt[step].kind != SOURCE_NONE)
            light(&indicators, rebind_step(step), THEME_MUTED);
    }
    light(&indicators, asked,
          colour_mix(THEME_GOLD, THEME_EMBER, theme_pulse((uint32_t)ticks, 50)));
    if (asked.part == REBIND_SWITCH) {
        indicators_draw_door(
            canvas, rect_centred_in(box, (Size){box.width, DOOR_INDICATORS_HEIGHT}), &indicators);
        return;
    }
    if (asked.part == REBIND_BALL)
        indicators.rolled[asked.player] =
            (Point){asked.direction.x * ticks, asked.direction.y * ticks};
    indicators_draw_player(canvas, (Point){rect_centre(box).x - INDICATORS_WIDTH / 2, box.y},
                           &indicators, asked.player);
}

static void draw_progress(const Rebind *rebind, Canvas canvas, Point centre)
{
    for (int step = 0; step < REBIND_STEPS; step++) {
        Colour colour = step < rebind->step ? THEME_DUSK : THEME_INK;
        if (rebind->learnt[step].kind != SOURCE_NONE)
            colour = THEME_OASIS;
        canvas_fill(canvas,
                    (Rect){centre.x + (step - REBIND_STEPS / 2) * PIP_PITCH + 1, centre.y, 5, 3},
                    step == rebind->step ? THEME_GOLD : colour);
    }
}

static void draw_prompt(Canvas canvas, Point top, RebindStep step, bool proving)
{
    TextStyle small = text_small(THEME_TEXT, ALIGN_CENTRE);
    text_draw(canvas, top, small, step.verb);
    text_draw(canvas, (Point){top.x, top.y + 12},
              text_heading(FONT_DISPLAY, proving ? THEME_OASIS : THEME_GOLD, 2), step.name);
    char whose[32] = "on the coin door";
    if (step.player >= 0) {
        snprintf(whose, sizeof whose, "for player %d", step.player + 1);
        small.colour = theme_player(step.player);
    }
    text_print(canvas, (Point){top.x, top.y + 38}, small, "%s%s", whose,
               proving ? " once more" : "");
}

static const char *help(const PageView *view)
{
    if (PAGE_STATE(const Rebind, view)->step == REBIND_STEPS)
        return "Nothing has changed yet. To leave the controls as they were, just wait.";
    if (!switches_navigate(view))
        return "No such control? Wait, tap the screen, or press a button that is already set up.";
    return view->menu->access.latched
               ? "No such control? Wait, or tap SERVICE. Hold SERVICE to give up."
               : "No such control? Wait, or press SERVICE. Press TEST to give up.";
}

static void draw(const PageView *view, Canvas canvas)
{
    const Rebind *rebind = PAGE_STATE(const Rebind, view);
    bool proving = rebind->step == REBIND_STEPS;
    int limit = proving ? REBIND_PROOF_TICKS : REBIND_SKIP_TICKS;
    int left = limit - (rebind->listening ? rebind->ticks : 0);
    ShortText hint =
        short_text("%s in %d s", proving ? "Gives up" : "Skips", ticks_to_seconds(left));
    page_frame_draw(view, canvas, canvas.height, help(view), hint.text);

    RebindStep step = rebind_step(proving ? rebind_proof_step(rebind) : rebind->step);
    Rect body = page_frame_layout(view).body;
    Rect block = rect_centred_in(body, (Size){body.width, BLOCK_HEIGHT});
    int middle = rect_centre(block).x;
    if (proving)
        text_draw(canvas, (Point){middle, block.y - 2}, text_large(THEME_SAND, ALIGN_CENTRE),
                  "To keep this set-up");
    else
        draw_progress(rebind, canvas, (Point){middle, block.y});
    draw_prompt(canvas, (Point){middle, block.y + 13}, step, proving);
    draw_indicators(view, canvas, (Rect){block.x, block.y + 70, block.width, INDICATORS_HEIGHT},
                    step);
    theme_meter(
        canvas,
        (Rect){middle - INDICATORS_WIDTH / 2, block.y + BLOCK_HEIGHT - 7, INDICATORS_WIDTH, 7},
        left, limit, THEME_EMBER);
}

const Page page_rebind = {.title = "Set up controls",
                          .enter = enter,
                          .tick = tick,
                          .draw = draw,
                          .watches_switches = true,
                          .learns_inputs = true};
