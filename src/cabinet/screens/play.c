#include "cabinet/screens/play.h"

#include "cabinet/player_input.h"
#include "cabinet/screens/curtain.h"
#include "cabinet/screens/how_to.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/start.h"
#include "cabinet/screens/strip.h"
#include "cabinet/sounds.h"
#include "gfx/theme.h"

constexpr int HOW_TO_TICKS = 4 * TICKS_PER_SECOND;
constexpr int COUNT_TICKS = 28;
constexpr int COUNTDOWN_TICKS = 3 * COUNT_TICKS;
constexpr int INVITATION_PERIOD_TICKS = 20 * TICKS_PER_SECOND;
constexpr int INVITATION_TICKS = 3 * TICKS_PER_SECOND;

static const Colour countdown_bands[LETTERING_BANDS] = {THEME_TEXT, THEME_GOLD, THEME_GOLD,
                                                        THEME_EMBER};

static void set_stage(Visit *visit, Stage stage)
{
    visit->stage = stage;
    visit->stage_ticks = 0;
}

static void play_enter(void *, ScreenContext *context)
{
    set_stage(context->visit, STAGE_HOW_TO);
}

static void tick_how_to(ScreenContext *context)
{
    Visit *visit = context->visit;
    demos_tick(context->demos, visit->chosen, &(Cues){});
    if (++visit->stage_ticks >= HOW_TO_TICKS || context->menu.confirm || context->menu.tapped)
        set_stage(visit, STAGE_COUNTDOWN);
}

static void tick_countdown(ScreenContext *context)
{
    Visit *visit = context->visit;
    bool done = visit->stage_ticks == COUNTDOWN_TICKS;
    if (visit->stage_ticks++ % COUNT_TICKS == 0)
        screen_sound(context, done ? &sound_go : &sound_count);
    if (done)
        set_stage(visit, STAGE_RUNNING);
}

static void tick_game(ScreenContext *context)
{
    PlayerInput inputs[MAX_PLAYERS];
    player_inputs_read(context->panel, context->visit, context->view->settings->trackball.speed,
                       play_screen_canvas_size(nullptr, context->view), inputs);
    visit_play(context->visit, inputs, &context->requests->cues);
    GameStatus status = game_status(&context->visit->game);
    context->requests->mix.song = games[context->visit->chosen]->song;
    context->requests->mix.intensity = status.intensity;
    if (status.over) {
        visit_finish(context->visit, &context->books);
        context->next_screen = SCREEN_GAME_OVER;
    }
}

static void play_tick(void *, ScreenContext *context)
{
    Visit *visit = context->visit;
    if (context->was_dark && visit->stage == STAGE_RUNNING)
        set_stage(visit, STAGE_COUNTDOWN);
    start_challenger_on_press(context);
    if (visit->stage == STAGE_HOW_TO)
        tick_how_to(context);
    else if (visit->stage == STAGE_COUNTDOWN)
        tick_countdown(context);
    else
        tick_game(context);
    bool second_playing = game_status(&visit->game).players > 1;
    bool inviting = visit_has_room(context->view->visit) && screen_can_afford(context->view, 1) &&
                    start_lamp_blink(context->view);
    context->requests->start_lamps[visit->second_side] = true;
    context->requests->start_lamps[!visit->second_side] = second_playing || inviting;
}

Size play_screen_canvas_size(const void *, const ScreenView *view)
{
    const Visit *visit = view->visit;
    return visit->stage == STAGE_HOW_TO
               ? screen_menu_size(view)
               : games[visit->chosen]->canvas_size(view->facts->display.shape);
}

/* nullptr when nobody could join. */
static const char *invitation(const ScreenView *view)
{
    bool second_side = view->visit->second_side;
    if (!visit_has_room(view->visit) || !view->facts->controls.kinds[1])
        return nullptr;
    if (!screen_can_afford(view, 1))
        return "INSERT COIN TO JOIN";
    return second_side ? "1P START TO JOIN" : "2P START TO JOIN";
}

/* The strip covers a little of the game, so it shows only when it has news. */
void play_screen_draw_game(const ScreenView *view, Canvas canvas)
{
    const Visit *visit = view->visit;
    GameLook look = screen_game_look(view, &visit->game);
    const char *prompt = invitation(view);
    games[visit->chosen]->draw(visit->game.state, canvas, &look);
    if (view->coin_just_came ||
        (prompt && visit->played_ticks % INVITATION_PERIOD_TICKS < INVITATION_TICKS))
        strip_draw(view, canvas, nullptr, prompt);
}

static void draw_countdown(Canvas canvas, int ticks)
{
    int since_count = max_int(0, ticks - 1);
    int age = since_count % COUNT_TICKS;
    char digit = (char)('3' - since_count / COUNT_TICKS);
    Lettering lettering;
    lettering_set(&lettering, &digit, 1, age < 3 ? 5 : 4);
    Rect place = rect_centred_in(canvas_bounds(canvas), (Size){lettering.width, lettering.height});
    lettering_draw(&lettering, canvas, (Point){place.x, place.y}, countdown_bands, 0);
}

static void play_draw(const void *, const ScreenView *view, Canvas canvas)
{
    const Visit *visit = view->visit;
    if (visit->stage == STAGE_HOW_TO) {
        how_to_draw(view, canvas, visit->chosen);
        strip_draw(view, canvas, "GET READY", invitation(view));
        curtain_draw(canvas, (uint32_t)visit->stage_ticks, HOW_TO_TICKS);
        return;
    }
    play_screen_draw_game(view, canvas);
    if (visit->stage == STAGE_COUNTDOWN) {
        curtain_draw(canvas, (uint32_t)visit->stage_ticks, 0);
        draw_countdown(canvas, visit->stage_ticks);
    }
}

const Screen play_screen = {.name = "play",
                            .enter = play_enter,
                            .tick = play_tick,
                            .canvas_size = play_screen_canvas_size,
                            .draw = play_draw};
