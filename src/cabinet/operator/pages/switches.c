/* The switch test. Every control is under test, so doing nothing is one way out. */
#include <stdio.h>
#include <string.h>

#include "cabinet/operator/page_frame.h"
#include "cabinet/operator/pages/indicators.h"
#include "cabinet/operator/pages/pages.h"

constexpr int LEAVE_TICKS = 15 * TICKS_PER_SECOND;
constexpr int MOST_COUNTS = 99999;
constexpr int PLAYER_HEIGHT = INDICATORS_HEIGHT + 8;

int page_switches_stuck_count(const PageView *view)
{
    int count = 0;
    for (int control = 0; control < CONTROL_COUNT; control++)
        count += held_inputs_stuck(&view->menu->held, (Control)control);
    return count;
}

static int add_counts(int total, int counts)
{
    return (total + counts % (MOST_COUNTS + 1)) % (MOST_COUNTS + 1);
}

static bool asks_to_leave(const PageView *view, const Gesture *gesture)
{
    const HeldInputs *held = &view->menu->held;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (held_inputs_by_hand(held, control_for(player, CONTROL_P1_A)) &&
            held_inputs_by_hand(held, control_for(player, CONTROL_P1_B)))
            return true;
    }
    return gesture->choose && navigation_is_stepwise(&view->menu->navigation);
}

static void tick(PageContext *context, const Gesture *gesture)
{
    const Panel *panel = context->view->panel;
    SwitchTest *test = PAGE_STATE(SwitchTest, context);
    Menu *menu = context->menu;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        test->rolled[player].x = add_counts(test->rolled[player].x, panel->roll[player].x);
        test->rolled[player].y = add_counts(test->rolled[player].y, panel->roll[player].y);
    }
    for (int control = 0; control < DOOR_CONTROL_COUNT; control++)
        test->refused[control] = add_counts(test->refused[control], panel->refused[control]);
    for (int i = 0; i < panel->raw_count; i++) {
        if (panel->raw[i].value)
            test->last_source = panel->raw[i].source;
    }
    if (held_inputs_key_changed(panel, true) || panel->presses[CONTROL_COIN1] ||
        panel->presses[CONTROL_COIN2])
        menu->idle_ticks = 0;
    if (asks_to_leave(context->view, gesture) || menu->idle_ticks >= LEAVE_TICKS)
        menu_back(context);
}

static Indicators indicators_of(const PageView *view)
{
    Indicators indicators = {};
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (held_inputs_stuck(&view->menu->held, (Control)control))
            indicators.controls[control] = THEME_DANGER;
        else if (view->panel->held[control] || view->panel->presses[control])
            indicators.controls[control] = THEME_GOLD;
    }
    memcpy(indicators.rolled, PAGE_STATE(const SwitchTest, view)->rolled, sizeof indicators.rolled);
    return indicators;
}

static void draw_faults(const PageView *view, Canvas canvas, Rect line)
{
    const int *refused = PAGE_STATE(const SwitchTest, view)->refused;
    char text[CONTROL_COUNT * 32] = "";
    for (int control = 0; control < CONTROL_COUNT; control++) {
        size_t length = strlen(text);
        const char *comma = length ? ", " : "";
        if (held_inputs_stuck(&view->menu->held, (Control)control))
            snprintf(text + length, sizeof text - length, "%s%s is stuck", comma,
                     control_names[control]);
        else if (control < DOOR_CONTROL_COUNT && refused[control])
            snprintf(text + length, sizeof text - length, "%s%d %s refused", comma,
                     refused[control], control_names[control]);
    }
    page_frame_text(canvas, line, text_small(text[0] ? THEME_DANGER : THEME_OASIS, ALIGN_CENTRE),
                    text[0] ? text : "No switch is stuck", MENU_TOP(view)->ticks);
}

static const char *help(const PageView *view)
{
    if (page_frame_is_by_touch(view))
        return "Touch the screen all over. Tap the arrow to leave.";
    return view->menu->navigation.method == METHOD_SERVICE
               ? "Work each control. Hold SERVICE to leave."
               : "Work each control. Press TEST, or A and B together, to leave.";
}

/* Shows that a control which lights no indicator is at least heard. */
static void draw_last_source(const PageView *view, Canvas canvas, Rect line)
{
    const Source *source = &PAGE_STATE(const SwitchTest, view)->last_source;
    if (source->kind != SOURCE_NONE)
        page_frame_text(canvas, line, text_small(THEME_MUTED, ALIGN_CENTRE),
                        indicators_name_source(source).text, MENU_TOP(view)->ticks);
}

static void draw_player(Canvas canvas, Rect box, const Indicators *indicators, int player)
{
    Rect rect = rect_centred_in(box, (Size){INDICATORS_WIDTH, PLAYER_HEIGHT});
    indicators_draw_player(canvas, (Point){rect.x, rect.y}, indicators, player);
    text_print(canvas, (Point){rect.x + rect.width - 6, rect.y + INDICATORS_HEIGHT - 3},
               text_small(THEME_SAND, ALIGN_RIGHT), "X %d  Y %d", indicators->rolled[player].x,
               indicators->rolled[player].y);
}

static void draw_finger(Canvas canvas, const Pointer *pointer)
{
    canvas_tint(canvas, (Rect){pointer->at.x, 0, 1, canvas.height}, THEME_GOLD, OPAQUE / 2);
    canvas_tint(canvas, (Rect){0, pointer->at.y, canvas.width, 1}, THEME_GOLD, OPAQUE / 2);
    canvas_disc(canvas, pointer->at, 4, THEME_GOLD, OPAQUE);
}

static void draw(const PageView *view, Canvas canvas)
{
    ShortText hint = short_text("Leaves by itself in %d s",
                                ticks_to_seconds(LEAVE_TICKS - view->menu->idle_ticks));
    page_frame_draw(view, canvas, canvas.height, help(view), hint.text);

    Indicators indicators = indicators_of(view);
    Rect body = rect_inset(page_frame_layout(view).body, 2);
    Rect line = {body.x, body.y + body.height - 2 * SMALL_LINE - 1, body.width, SMALL_LINE + 1};
    Rect players = {body.x, body.y + DOOR_INDICATORS_HEIGHT + 2, body.width, 0};
    players.height = line.y - players.y;
    bool side_by_side = body.width >= MAX_PLAYERS * INDICATORS_WIDTH;
    *(side_by_side ? &players.width : &players.height) /= MAX_PLAYERS;
    indicators_draw_door(canvas, body, &indicators);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        draw_player(canvas, players, &indicators, player);
        *(side_by_side ? &players.x : &players.y) += side_by_side ? players.width : players.height;
    }
    draw_faults(view, canvas, line);
    line.y += SMALL_LINE;
    draw_last_source(view, canvas, line);
    if (view->panel->pointer.down)
        draw_finger(canvas, &view->panel->pointer);
}

const Page page_switches = {
    .title = "Switches", .tick = tick, .draw = draw, .watches_switches = true};
