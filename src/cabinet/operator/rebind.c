#include "cabinet/operator/rebind.h"

#include <string.h>

constexpr int SETTLE_TICKS = 15;
/* A latching switch is never let go, and a noisy device is never quiet. */
constexpr int LONGEST_SETTLE_TICKS = 2 * TICKS_PER_SECOND;
constexpr int ENOUGH_COUNTS = 60;
constexpr int TEST_STEP = REBIND_STEPS - 1;

static const RebindStep player_steps[REBIND_PLAYER_STEPS] = {
    {REBIND_STICK, 0, CONTROL_P1_UP, "Push", "UP", {0, -1}, 4},
    {REBIND_STICK, 0, CONTROL_P1_DOWN, "Push", "DOWN", {0, 1}, 1},
    {REBIND_STICK, 0, CONTROL_P1_LEFT, "Push", "LEFT", {-1, 0}, 1},
    {REBIND_STICK, 0, CONTROL_P1_RIGHT, "Push", "RIGHT", {1, 0}, 1},
    {REBIND_BUTTON, 0, CONTROL_P1_A, "Press", "BUTTON A", {0, 0}, 1},
    {REBIND_BUTTON, 0, CONTROL_P1_B, "Press", "BUTTON B", {0, 0}, 1},
    {REBIND_BUTTON, 0, CONTROL_P1_START, "Press", "START", {0, 0}, 1},
    {REBIND_BALL, 0, CONTROL_P1_RIGHT, "Roll the ball", "RIGHT", {1, 0}, 2},
    {REBIND_BALL, 0, CONTROL_P1_DOWN, "Roll the ball", "DOWN", {0, 1}, 1},
};

static const RebindStep switch_steps[] = {
    {REBIND_SWITCH, -1, CONTROL_COIN1, "Trip", "COIN 1", {0, 0}, 1},
    {REBIND_SWITCH, -1, CONTROL_COIN2, "Trip", "COIN 2", {0, 0}, 1},
    {REBIND_SWITCH, -1, CONTROL_SERVICE, "Press", "SERVICE", {0, 0}, 1},
    {REBIND_SWITCH, -1, CONTROL_TEST, "Press", "TEST", {0, 0}, 1},
};

RebindStep rebind_step(int step)
{
    int player = step / REBIND_PLAYER_STEPS;
    if (player >= MAX_PLAYERS)
        return switch_steps[step - MAX_PLAYERS * REBIND_PLAYER_STEPS];
    RebindStep found = player_steps[step % REBIND_PLAYER_STEPS];
    found.player = player;
    found.control = control_for(player, found.control);
    return found;
}

int rebind_proof_step(const Rebind *rebind)
{
    for (int step = 0; step < REBIND_STEPS; step++) {
        if (rebind->learnt[step].kind != SOURCE_NONE)
            return step;
    }
    return -1;
}

/* Both ways along one axis of a ball are the same control. */
static bool sources_clash(const Source *a, const Source *b)
{
    Source alike = *a;
    if (a->kind == SOURCE_ROLL)
        alike.sign = b->sign;
    return a->kind != SOURCE_NONE && source_equal(&alike, b);
}

static int step_using(const Rebind *rebind, const Source *source)
{
    for (int step = 0; step < REBIND_STEPS; step++) {
        if (sources_clash(&rebind->learnt[step], source))
            return step;
    }
    return -1;
}

/* A ball never rolls straight, so the first direction to go far enough is the one meant. */
static bool rolled_far_enough(Rebind *rebind, const RawChange *change)
{
    RawChange *total = &rebind->rolls[0];
    for (int i = 1; i < REBIND_ROLLS && !source_equal(&total->source, &change->source); i++) {
        RawChange *other = &rebind->rolls[i];
        if (other->value < total->value || source_equal(&other->source, &change->source))
            total = other;
    }
    if (!source_equal(&total->source, &change->source))
        *total = (RawChange){.source = change->source};
    total->value += min_int(change->value, ENOUGH_COUNTS);
    return total->value >= ENOUGH_COUNTS;
}

static const Source *find_answer(Rebind *rebind, const Panel *panel, bool wants_roll)
{
    for (int i = 0; i < panel->raw_count; i++) {
        const RawChange *change = &panel->raw[i];
        if (change->source.kind == SOURCE_ROLL ? wants_roll && rolled_far_enough(rebind, change)
                                               : change->value != 0)
            return &change->source;
    }
    return nullptr;
}

static void note_release(Rebind *rebind, const Panel *panel)
{
    for (int i = 0; i < panel->raw_count; i++) {
        if (!panel->raw[i].value && source_equal(&panel->raw[i].source, &rebind->answer))
            rebind->answer.kind = SOURCE_NONE;
    }
}

static void settle(Rebind *rebind, const Panel *panel)
{
    note_release(rebind, panel);
    bool held = rebind->answer.kind == SOURCE_KEY || rebind->answer.kind == SOURCE_AXIS;
    rebind->quiet_ticks = panel->raw_count || held ? 0 : rebind->quiet_ticks + 1;
    rebind->listening =
        rebind->quiet_ticks >= SETTLE_TICKS || rebind->ticks >= LONGEST_SETTLE_TICKS;
    if (rebind->listening)
        rebind->ticks = 0;
}

static RebindEvent advance(Rebind *rebind, int steps, RebindEvent event)
{
    rebind->step += steps;
    rebind->ticks = rebind->quiet_ticks = 0;
    rebind->listening = false;
    memset(rebind->rolls, 0, sizeof rebind->rolls);
    return rebind->step == REBIND_STEPS && rebind_proof_step(rebind) < 0 ? REBIND_ABANDONED : event;
}

RebindEvent rebind_skip(Rebind *rebind)
{
    if (rebind->step == REBIND_STEPS)
        return REBIND_WAITING;
    return advance(rebind, rebind_step(rebind->step).span, REBIND_SKIPPED);
}

static RebindEvent refuse(Rebind *rebind)
{
    memset(rebind->rolls, 0, sizeof rebind->rolls);
    return REBIND_ALREADY_USED;
}

static RebindEvent ask(Rebind *rebind, const Panel *panel)
{
    RebindStep step = rebind_step(rebind->step);
    if (rebind->ticks >= REBIND_SKIP_TICKS)
        return rebind_skip(rebind);
    const Source *answer = find_answer(rebind, panel, step.part == REBIND_BALL);
    if (!answer)
        return REBIND_WAITING;
    int user = step_using(rebind, answer);
    bool skips = user >= 0 && rebind_step(user).part == REBIND_BUTTON;
    if (user >= 0 && !skips)
        return refuse(rebind);
    if (!skips && step.part == REBIND_BALL && answer->kind != SOURCE_ROLL)
        return REBIND_WAITING;
    rebind->answer = *answer;
    note_release(rebind, panel); /* a short pulse ends within the tick */
    if (skips)
        return rebind_skip(rebind);
    rebind->learnt[rebind->step] = *answer;
    rebind->took_test_switch |= panel->presses[CONTROL_TEST] > 0;
    return advance(rebind, 1, REBIND_LEARNT);
}

static RebindEvent await_proof(Rebind *rebind, const Panel *panel)
{
    const Source *proof = &rebind->learnt[rebind_proof_step(rebind)];
    const Source *answer = find_answer(rebind, panel, proof->kind == SOURCE_ROLL);
    if (answer && source_equal(answer, proof))
        return REBIND_PROVED;
    if (answer)
        memset(rebind->rolls, 0, sizeof rebind->rolls);
    return rebind->ticks >= REBIND_PROOF_TICKS ? REBIND_ABANDONED : REBIND_WAITING;
}

RebindEvent rebind_tick(Rebind *rebind, const Panel *panel)
{
    rebind->ticks++;
    if (rebind->listening)
        return rebind->step < REBIND_STEPS ? ask(rebind, panel) : await_proof(rebind, panel);
    settle(rebind, panel);
    return REBIND_WAITING;
}

static Source *binding_of(Settings *settings, RebindStep step)
{
    if (step.part != REBIND_BALL)
        return &settings->bindings.controls[step.control];
    return step.direction.x ? &settings->bindings.roll_right[step.player]
                            : &settings->bindings.roll_down[step.player];
}

void rebind_apply(const Rebind *rebind, Settings *settings)
{
    for (int i = 0; i < REBIND_STEPS; i++) {
        RebindStep step = rebind_step(i);
        Source *binding = binding_of(settings, step);
        bool learnt = rebind->learnt[i].kind != SOURCE_NONE;
        if (learnt || step_using(rebind, binding) >= 0)
            *binding = rebind->learnt[i];
        /* The ball was rolled the right way, so a reversal would now make it wrong. */
        if (learnt && step.part == REBIND_BALL)
            *(step.direction.x ? &settings->trackball.reverse_x : &settings->trackball.reverse_y) =
                false;
    }
}

bool rebind_loses_test_switch(const Rebind *rebind)
{
    return rebind->took_test_switch && rebind->learnt[TEST_STEP].kind == SOURCE_NONE;
}
