/* The switch test. Every control is under test, so doing nothing is one way out. */
#include <stdio.h>
#include <string.h>

#include "cabinet/cabinet.h"
#include "cabinet/operator/chrome.h"
#include "cabinet/operator/pages/lamps.h"
#include "cabinet/operator/pages/pages.h"

constexpr int LEAVE_TICKS = 15 * TICKS_PER_SECOND;
constexpr int MOST_COUNTS = 99999;
constexpr int PLAYER_HEIGHT = LAMPS_HEIGHT + 8;

int page_switches_stuck_count(const Cabinet *cabinet)
{
    int count = 0;
    for (int control = 0; control < CONTROL_COUNT; control++)
        count += holds_stuck(&cabinet->staff.holds, (Control)control);
    return count;
}

static void enter(Cabinet *cabinet, int)
{
    cabinet->staff.switch_test = (SwitchTest){};
}

static int add_counts(int total, int counts)
{
    return (total + counts % (MOST_COUNTS + 1)) % (MOST_COUNTS + 1);
}

static bool asks_to_leave(const Cabinet *cabinet, const Gesture *gesture)
{
    const Holds *holds = &cabinet->staff.holds;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (holds_by_hand(holds, control_for(player, CONTROL_P1_A)) &&
            holds_by_hand(holds, control_for(player, CONTROL_P1_B)))
            return true;
    }
    return gesture->choose && steering_is_stepwise(&cabinet->staff.steering);
}

static void tick(Cabinet *cabinet, const Gesture *gesture)
{
    const Panel *panel = &cabinet->panel;
    SwitchTest *test = &cabinet->staff.switch_test;
    Menu *menu = &cabinet->staff.menu;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        test->rolled[player].x = add_counts(test->rolled[player].x, panel->roll[player].x);
        test->rolled[player].y = add_counts(test->rolled[player].y, panel->roll[player].y);
    }
    for (int i = 0; i < panel->raw_count; i++) {
        if (panel->raw[i].value)
            test->last_source = panel->raw[i].source;
    }
    if (holds_key_changed(panel, true) || panel->presses[CONTROL_COIN1] ||
        panel->presses[CONTROL_COIN2])
        menu->idle_ticks = 0;
    if (asks_to_leave(cabinet, gesture) || menu->idle_ticks >= LEAVE_TICKS)
        menu_back(cabinet);
}

static Lamps lamps_of(const Cabinet *cabinet)
{
    Lamps lamps = {};
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (holds_stuck(&cabinet->staff.holds, (Control)control))
            lamps.controls[control] = THEME_DANGER;
        else if (cabinet->panel.held[control] || cabinet->panel.presses[control])
            lamps.controls[control] = THEME_GOLD;
    }
    memcpy(lamps.rolled, cabinet->staff.switch_test.rolled, sizeof lamps.rolled);
    return lamps;
}

static void draw_stuck(const Cabinet *cabinet, Canvas canvas, Rect line)
{
    char text[CONTROL_COUNT * 12] = "Stuck:";
    for (int control = 0; control < CONTROL_COUNT; control++) {
        size_t length = strlen(text);
        if (holds_stuck(&cabinet->staff.holds, (Control)control))
            snprintf(text + length, sizeof text - length, " %s", control_names[control]);
    }
    bool stuck = page_switches_stuck_count(cabinet) > 0;
    chrome_text(canvas, line,
                (TextStyle){.colour = stuck ? THEME_DANGER : THEME_OASIS, .align = ALIGN_CENTRE},
                stuck ? text : "No switch is stuck", menu_view(cabinet)->ticks);
}

/* Shows that a control which lights no lamp is at least heard. */
static void draw_last_source(const Cabinet *cabinet, Canvas canvas, Rect line)
{
    static const char *const kinds[] = {
        [SOURCE_KEY] = "Key", [SOURCE_AXIS] = "Axis", [SOURCE_ROLL] = "Roll"};
    const Source *source = &cabinet->staff.switch_test.last_source;
    if (source->kind == SOURCE_NONE)
        return;
    char text[DEVICE_ID_BYTES + 32];
    snprintf(text, sizeof text, "%s %d%s on %s", kinds[source->kind], source->code,
             source->sign ? (source->sign > 0 ? "+" : "-") : "", source->device);
    chrome_text(canvas, line, (TextStyle){.colour = THEME_MUTED, .align = ALIGN_CENTRE}, text,
                menu_view(cabinet)->ticks);
}

static void draw_player(Canvas canvas, Rect box, const Lamps *lamps, int player)
{
    Rect rect = rect_centred_in(box, (Size){LAMPS_WIDTH, PLAYER_HEIGHT});
    lamps_draw_player(canvas, (Point){rect.x, rect.y}, lamps, player);
    text_print(canvas, (Point){rect.x + rect.width - 6, rect.y + LAMPS_HEIGHT - 3},
               (TextStyle){.colour = THEME_SAND, .align = ALIGN_RIGHT}, "X %d  Y %d",
               lamps->rolled[player].x, lamps->rolled[player].y);
}

static void draw_finger(Canvas canvas, const Pointer *pointer)
{
    canvas_tint(canvas, (Rect){pointer->at.x, 0, 1, canvas.height}, THEME_GOLD, OPAQUE / 2);
    canvas_tint(canvas, (Rect){0, pointer->at.y, canvas.width, 1}, THEME_GOLD, OPAQUE / 2);
    canvas_disc(canvas, pointer->at, 4, THEME_GOLD, OPAQUE);
}

static void draw(const Cabinet *cabinet, Canvas canvas)
{
    char hint[48];
    snprintf(hint, sizeof hint, "Leaves by itself in %d s",
             ticks_to_seconds(LEAVE_TICKS - cabinet->staff.menu.idle_ticks));
    chrome_draw(cabinet, canvas,
                cabinet->staff.steering.means == MEANS_SERVICE
                    ? "Work each control. Hold SERVICE to leave."
                    : "Work each control. Press TEST, or A and B together, to leave.",
                hint);

    Lamps lamps = lamps_of(cabinet);
    Rect body = rect_inset(chrome_layout(cabinet).body, 2);
    Rect line = {body.x, body.y + body.height - 2 * SMALL_LINE - 1, body.width, SMALL_LINE + 1};
    Rect players = {body.x, body.y + DOOR_LAMPS_HEIGHT + 2, body.width, 0};
    players.height = line.y - players.y;
    bool side_by_side = body.width >= MAX_PLAYERS * LAMPS_WIDTH;
    *(side_by_side ? &players.width : &players.height) /= MAX_PLAYERS;
    lamps_draw_door(canvas, body, &lamps);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        draw_player(canvas, players, &lamps, player);
        *(side_by_side ? &players.x : &players.y) += side_by_side ? players.width : players.height;
    }
    draw_stuck(cabinet, canvas, line);
    line.y += SMALL_LINE;
    draw_last_source(cabinet, canvas, line);
    if (cabinet->panel.pointer.down)
        draw_finger(canvas, &cabinet->panel.pointer);
}

const Page page_switches = {
    .title = "Switches", .enter = enter, .tick = tick, .draw = draw, .watches_switches = true};
