#include "cabinet/screens/play.h"

#include "cabinet/player_input.h"
#include "cabinet/screens/how_to.h"
#include "cabinet/screens/play_overlay.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/start.h"
#include "cabinet/screens/status_bar.h"
#include "cabinet/screens/tables.h"
#include "cabinet/screens/transition.h"
#include "cabinet/screens/walk_away.h"
#include "cabinet/sounds.h"

constexpr int HOW_TO_TICKS = 4 * TICKS_PER_SECOND;
constexpr int COUNTDOWN_TICKS = 3 * COUNT_TICKS;

static void play_enter(void *state, ScreenContext *)
{
    *(Play *)state = (Play){};
}

static Size play_canvas_size(const void *, const ScreenView *view)
{
    return view->visit->stage == STAGE_HOW_TO ? screen_menu_size(view)
                                              : screen_game_size(view, &view->visit->game);
}

static void tick_how_to(ScreenContext *context)
{
    Visit *visit = context->visit;
    demos_tick(context->demos, context->visit->chosen, &context->requests->cues);
    if (++visit->stage_ticks >= HOW_TO_TICKS || context->menu.confirm || context->menu.tapped)
        visit_set_stage(visit, STAGE_COUNTDOWN);
}

static void tick_countdown(ScreenContext *context)
{
    Visit *visit = context->visit;
    bool done = visit->stage_ticks == COUNTDOWN_TICKS;
    if (visit->stage_ticks++ % COUNT_TICKS == 0)
        screen_sound(context, done ? &sound_go : &sound_count);
    if (done)
        visit_set_stage(visit, STAGE_RUNNING);
}

/* Only a finger that came down on the button counts, so that no stroke of play can quit. */
static bool has_quit(Play *play, const Pointer *pointer, Size canvas)
{
    bool held = pointer->down && rect_contains(play_overlay_quit_button(canvas), pointer->at);
    play->quit_ticks = held && (play->quit_ticks || pointer->touched) ? play->quit_ticks + 1 : 0;
    return play->quit_ticks >= QUIT_HOLD_TICKS;
}

static void tick_game(Play *play, ScreenContext *context)
{
    Visit *visit = context->visit;
    Size canvas = screen_game_size(context->view, &visit->game);
    PlayerInput inputs[MAX_PLAYERS];
    player_inputs_read(context->panel, visit, context->view->settings->trackball.speed, canvas,
                       inputs);
    visit_play(visit, inputs, &context->requests->cues);
    if (play_overlay_counts_down(visit))
        screen_sound(context, &sound_count);
    if (has_quit(play, &context->panel->pointer, canvas) || game_status(&visit->game).over ||
        walk_away_is_due(visit)) {
        visit_finish(visit, &context->books);
        context->next_screen = SCREEN_GAME_OVER;
    }
}

static void light_start_lamps(ScreenContext *context)
{
    const Visit *visit = context->visit;
    bool inviting = visit_has_room(visit) && screen_can_afford(context->view, 1) &&
                    start_lamp_blink(context->view);
    context->requests->start_lamps[visit->second_side] = true;
    context->requests->start_lamps[!visit->second_side] =
        game_status(&visit->game).players > 1 || inviting;
}

static void play_tick(void *state, ScreenContext *context)
{
    Visit *visit = context->visit;
    if (context->was_dark && visit->stage == STAGE_RUNNING)
        visit_set_stage(visit, STAGE_COUNTDOWN);
    start_challenger_on_press(context);
    if (visit->stage == STAGE_HOW_TO)
        tick_how_to(context);
    else if (visit->stage == STAGE_COUNTDOWN)
        tick_countdown(context);
    else
        tick_game(state, context);
    screen_game_song(context, &context->visit->game);
    light_start_lamps(context);
}

static void play_draw(const void *state, const ScreenView *view, Canvas canvas)
{
    const Visit *visit = view->visit;
    uint32_t stage_ticks = (uint32_t)visit->stage_ticks;
    if (visit->stage == STAGE_HOW_TO) {
        how_to_draw(view, canvas, visit->chosen);
        status_bar_draw(view, canvas, visit->turn.in_contest ? "CONTEST GAME" : "GET READY",
                        join_prompt(view));
        transition_draw(canvas, stage_ticks, HOW_TO_TICKS);
        return;
    }
    GameLook look = tables_game_look(view, &visit->game);
    game_draw(&visit->game, canvas, &look);
    play_overlay_draw(view, canvas, ((const Play *)state)->quit_ticks);
    if (visit->stage == STAGE_COUNTDOWN) {
        transition_draw(canvas, stage_ticks, 0);
        play_overlay_draw_countdown(canvas, visit->stage_ticks);
    }
}

const Screen play_screen = {.name = "play",
                            .enter = play_enter,
                            .tick = play_tick,
                            .canvas_size = play_canvas_size,
                            .draw = play_draw};
