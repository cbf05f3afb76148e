#include "cabinet/screens/play.h"

#include "cabinet/player_input.h"
#include "cabinet/screens/curtain.h"
#include "cabinet/screens/how_to.h"
#include "cabinet/screens/prompt.h"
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

static void play_enter(Cabinet *cabinet)
{
    set_stage(&cabinet->visit, STAGE_HOW_TO);
}

static void tick_how_to(Cabinet *cabinet)
{
    Visit *visit = &cabinet->visit;
    demos_tick(&cabinet->demos, visit->chosen, &(Cues){});
    if (++visit->stage_ticks >= HOW_TO_TICKS || cabinet->menu.confirm || cabinet->menu.tapped)
        set_stage(visit, STAGE_COUNTDOWN);
}

static void tick_countdown(Cabinet *cabinet)
{
    Visit *visit = &cabinet->visit;
    bool done = visit->stage_ticks == COUNTDOWN_TICKS;
    if (visit->stage_ticks++ % COUNT_TICKS == 0)
        cabinet_sound(cabinet, done ? &sound_go : &sound_count);
    if (done)
        set_stage(visit, STAGE_RUNNING);
}

static void tick_game(Cabinet *cabinet)
{
    PlayerInput inputs[MAX_PLAYERS];
    player_inputs_read(cabinet, inputs);
    visit_play(cabinet, inputs);
    GameStatus status = game_status(&cabinet->visit.game);
    cabinet->requests.mix.song = games[cabinet->visit.chosen]->song;
    cabinet->requests.mix.intensity = status.intensity;
    if (status.over) {
        visit_finish(cabinet);
        cabinet_show(cabinet, SCREEN_GAME_OVER);
    }
}

static void play_tick(Cabinet *cabinet)
{
    Visit *visit = &cabinet->visit;
    if (cabinet->was_dark && visit->stage == STAGE_RUNNING)
        set_stage(visit, STAGE_COUNTDOWN);
    visit_await_challenger(cabinet);
    if (visit->stage == STAGE_HOW_TO)
        tick_how_to(cabinet);
    else if (visit->stage == STAGE_COUNTDOWN)
        tick_countdown(cabinet);
    else
        tick_game(cabinet);
    bool second_playing = game_status(&visit->game).players > 1;
    bool inviting =
        visit_has_room(cabinet) && visit_affordable(cabinet, 1) && start_lamp_blink(cabinet);
    cabinet->requests.start_lamps[visit->second_side] = true;
    cabinet->requests.start_lamps[!visit->second_side] = second_playing || inviting;
}

Size play_screen_canvas_size(const Cabinet *cabinet)
{
    const Visit *visit = &cabinet->visit;
    return visit->stage == STAGE_HOW_TO
               ? menu_canvas_size(cabinet)
               : games[visit->chosen]->canvas_size(cabinet->facts.display.shape);
}

/* nullptr when nobody could join. */
static const char *invitation(const Cabinet *cabinet)
{
    bool second_side = cabinet->visit.second_side;
    if (!visit_has_room(cabinet) || !cabinet->facts.controls.kinds[1])
        return nullptr;
    if (!visit_affordable(cabinet, 1))
        return "INSERT COIN TO JOIN";
    return second_side ? "1P START TO JOIN" : "2P START TO JOIN";
}

/* The strip covers a little of the game, so it shows only when it has news. */
void play_screen_draw_game(const Cabinet *cabinet, Canvas canvas)
{
    const Visit *visit = &cabinet->visit;
    GameLook look = cabinet_look(cabinet, &visit->game);
    const char *prompt = invitation(cabinet);
    games[visit->chosen]->draw(visit->game.state, canvas, &look);
    if (cabinet->coin_glow_ticks ||
        (prompt && visit->played_ticks % INVITATION_PERIOD_TICKS < INVITATION_TICKS))
        strip_draw(cabinet, canvas, nullptr, prompt);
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

static void play_draw(const Cabinet *cabinet, Canvas canvas)
{
    const Visit *visit = &cabinet->visit;
    if (visit->stage == STAGE_HOW_TO) {
        how_to_draw(cabinet, canvas, visit->chosen);
        strip_draw(cabinet, canvas, "GET READY", invitation(cabinet));
        curtain_draw(canvas, (uint32_t)visit->stage_ticks, HOW_TO_TICKS);
        return;
    }
    play_screen_draw_game(cabinet, canvas);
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
