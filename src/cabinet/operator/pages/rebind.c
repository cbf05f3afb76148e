/* The set-up wizard's page. */
#include <stdio.h>

#include "cabinet/cabinet.h"
#include "cabinet/operator/chrome.h"
#include "cabinet/operator/pages/lamps.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/sounds.h"

constexpr int BLOCK_HEIGHT = 132;
constexpr int PIP_PITCH = 7;

static void enter(Cabinet *cabinet, int)
{
    cabinet->staff.rebind = (Rebind){};
    const Steering *steering = &cabinet->staff.steering;
    cabinet->staff.rebind_by_switches = steering_is_stepwise(steering) && !steering->any_button;
}

/* Test and service keep their jobs until they are themselves asked for, which is last. */
static bool switches_steer(const Cabinet *cabinet)
{
    return cabinet->staff.rebind_by_switches && cabinet->staff.rebind.step < REBIND_STEPS - 2;
}

static RebindEvent work(Cabinet *cabinet, const Gesture *gesture)
{
    bool steered = switches_steer(cabinet) && steering_is_stepwise(&cabinet->staff.steering);
    if (gesture->tapped || (steered && gesture->next))
        return rebind_skip(&cabinet->staff.rebind);
    if (steered && gesture->choose)
        return REBIND_ABANDONED;
    if (steered && holds_by_hand(&cabinet->staff.holds, CONTROL_SERVICE))
        return REBIND_WAITING;
    return rebind_tick(&cabinet->staff.rebind, &cabinet->panel);
}

static void leave(Cabinet *cabinet)
{
    menu_close(cabinet);
    cabinet->staff.steering.deaf_ticks = TICKS_PER_SECOND / 2;
}

static void keep(Cabinet *cabinet)
{
    const Rebind *rebind = &cabinet->staff.rebind;
    Proposal proposal = {.wanted = *cabinet_settings(cabinet),
                         .loses_test_switch = rebind_loses_test_switch(rebind),
                         .rebinds = true,
                         .notice = "The controls are set up."};
    rebind_apply(rebind, &proposal.wanted);
    leave(cabinet);
    proposal_make(cabinet, &proposal);
}

static void tick(Cabinet *cabinet, const Gesture *gesture)
{
    /* The wizard ends by itself, however long it takes. */
    cabinet->staff.menu.idle_ticks = 0;
    switch (work(cabinet, gesture)) {
    case REBIND_WAITING:
        break;
    case REBIND_LEARNT:
        cabinet->staff.menu.notice_ticks = 0;
        cabinet_sound(cabinet, &sound_confirm);
        break;
    case REBIND_SKIPPED:
        cabinet_sound(cabinet, &sound_move);
        break;
    case REBIND_ALREADY_USED:
        menu_refuse(cabinet, "That one has a job already.");
        break;
    case REBIND_PROVED:
        keep(cabinet);
        break;
    case REBIND_ABANDONED:
        leave(cabinet);
        menu_refuse(cabinet, "The controls are left as they were.");
        break;
    }
}

static void light(Lamps *lamps, RebindStep step, Colour colour)
{
    *(step.part == REBIND_BALL ? &lamps->balls[step.player] : &lamps->controls[step.control]) =
        colour;
}

static void draw_lamps(const Cabinet *cabinet, Canvas canvas, Rect box, RebindStep asked)
{
    const Rebind *rebind = &cabinet->staff.rebind;
    int ticks = menu_view(cabinet)->ticks;
    Lamps lamps = {};
    for (int step = 0; step < REBIND_STEPS; step++) {
        if (rebind->learnt[step].kind != SOURCE_NONE)
            light(&lamps, rebind_step(step), THEME_MUTED);
    }
    light(&lamps, asked, colour_mix(THEME_GOLD, THEME_EMBER, theme_pulse((uint32_t)ticks, 50)));
    if (asked.part == REBIND_SWITCH) {
        lamps_draw_door(canvas, rect_centred_in(box, (Size){box.width, DOOR_LAMPS_HEIGHT}), &lamps);
        return;
    }
    if (asked.part == REBIND_BALL)
        lamps.rolled[asked.player] = (Point){asked.direction.x * ticks, asked.direction.y * ticks};
    lamps_draw_player(canvas, (Point){rect_centre(box).x - LAMPS_WIDTH / 2, box.y}, &lamps,
                      asked.player);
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
    TextStyle small = {.colour = THEME_TEXT, .align = ALIGN_CENTRE};
    text_draw(canvas, top, small, step.verb);
    text_draw(canvas, (Point){top.x, top.y + 12},
              (TextStyle){FONT_DISPLAY, proving ? THEME_OASIS : THEME_GOLD, ALIGN_CENTRE, 2, true},
              step.name);
    char whose[32] = "on the coin door";
    if (step.player >= 0) {
        snprintf(whose, sizeof whose, "for player %d", step.player + 1);
        small.colour = theme_player(step.player);
    }
    text_print(canvas, (Point){top.x, top.y + 38}, small, "%s%s", whose,
               proving ? " once more" : "");
}

static const char *help(const Cabinet *cabinet)
{
    if (cabinet->staff.rebind.step == REBIND_STEPS)
        return "Nothing has changed yet. To leave the controls as they were, just wait.";
    if (!switches_steer(cabinet))
        return "No such control? Wait, tap the screen, or press a button that is already set up.";
    return cabinet->staff.door.latched
               ? "No such control? Wait, or tap SERVICE. Hold SERVICE to give up."
               : "No such control? Wait, or press SERVICE. Press TEST to give up.";
}

static void draw(const Cabinet *cabinet, Canvas canvas)
{
    const Rebind *rebind = &cabinet->staff.rebind;
    bool proving = rebind->step == REBIND_STEPS;
    int limit = proving ? REBIND_PROOF_TICKS : REBIND_SKIP_TICKS;
    int left = limit - (rebind->listening ? rebind->ticks : 0);
    char hint[48];
    snprintf(hint, sizeof hint, "%s in %d s", proving ? "Gives up" : "Skips",
             ticks_to_seconds(left));
    chrome_draw(cabinet, canvas, help(cabinet), hint);

    RebindStep step = rebind_step(proving ? rebind_proof_step(rebind) : rebind->step);
    Rect body = chrome_layout(cabinet).body;
    Rect block = rect_centred_in(body, (Size){body.width, BLOCK_HEIGHT});
    int middle = rect_centre(block).x;
    if (proving)
        text_draw(canvas, (Point){middle, block.y - 2},
                  (TextStyle){.font = FONT_DISPLAY, .colour = THEME_SAND, .align = ALIGN_CENTRE},
                  "To keep this set-up");
    else
        draw_progress(rebind, canvas, (Point){middle, block.y});
    draw_prompt(canvas, (Point){middle, block.y + 13}, step, proving);
    draw_lamps(cabinet, canvas, (Rect){block.x, block.y + 70, block.width, LAMPS_HEIGHT}, step);
    theme_meter(canvas,
                (Rect){middle - LAMPS_WIDTH / 2, block.y + BLOCK_HEIGHT - 7, LAMPS_WIDTH, 7}, left,
                limit, THEME_EMBER);
}

const Page page_rebind = {.title = "Set up controls",
                          .enter = enter,
                          .tick = tick,
                          .draw = draw,
                          .watches_switches = true};
