#include "cabinet/cabinet.h"

#include "cabinet/records.h"
#include "cabinet/screens/strip.h"
#include "cabinet/sounds.h"

/* An idle cabinet has only its powered time to save, and SD cards wear. */
constexpr int IDLE_SAVE_TICKS = 60 * TICKS_PER_MINUTE;

static const Screen *const screens[SCREEN_COUNT] = {
    [SCREEN_ATTRACT] = &attract_screen,   [SCREEN_SELECT] = &select_screen,
    [SCREEN_PLAY] = &play_screen,         [SCREEN_GAME_OVER] = &game_over_screen,
    [SCREEN_INITIALS] = &initials_screen, [SCREEN_SCORES] = &scores_screen,
    [SCREEN_PIN] = &pin_screen,           [SCREEN_OPERATOR] = &operator_screen,
};

static void refund_unfinished_game(Cabinet *cabinet)
{
    cabinet->requests.save |= cabinet->saved.credits.in_play > 0;
    credits_refund(&cabinet->saved.credits, &cabinet->saved.audits);
}

static void change_screen(Cabinet *cabinet)
{
    if (cabinet->next_screen == SCREEN_COUNT)
        return;
    cabinet->screen = cabinet->next_screen;
    cabinet->next_screen = SCREEN_COUNT;
    cabinet->screen_ticks = 0;
    if (cabinet->screen != SCREEN_PLAY)
        refund_unfinished_game(cabinet);
    if (screens[cabinet->screen]->enter)
        screens[cabinet->screen]->enter(cabinet);
}

void cabinet_start(Cabinet *cabinet, const Settings *config, uint32_t seed)
{
    Saved *saved = &cabinet->saved;
    if (config)
        preferences_take_file(&saved->preferences, config);
    else
        preferences_lack_file(&saved->preferences);
    if (saved->running)
        audits_add(&saved->audits, AUDIT_UNCLEAN_SHUTDOWNS, 1);
    saved->running = true;
    cabinet->visit.seeds = (Rng){hash_noise(seed)};
    demos_start(&cabinet->demos, hash_noise(~seed));
    cabinet_show(cabinet, SCREEN_ATTRACT);
    change_screen(cabinet);
    cabinet->settings_unannounced = true;
}

void cabinet_reload(Cabinet *cabinet, const Settings *config)
{
    preferences_take_file(&cabinet->saved.preferences, config);
    cabinet->settings_unannounced = true;
}

void cabinet_stop(Cabinet *cabinet)
{
    refund_unfinished_game(cabinet);
    cabinet->saved.running = false;
}

static void begin_requests(Cabinet *cabinet)
{
    const Settings *settings = cabinet_settings(cabinet);
    cabinet->requests = (Requests){
        .mix = {.volume = settings->audio.volume, .music_volume = settings->audio.music_volume}};
    if (cabinet->settings_unannounced)
        cabinet_settings_changed(cabinet);
    cabinet->settings_unannounced = false;
}

static void read_panel(Cabinet *cabinet, const Panel *panel)
{
    const Settings *settings = cabinet_settings(cabinet);
    cabinet->panel = *panel;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        Point *roll = &cabinet->panel.roll[player];
        roll->x =
            clamp_int(roll->x, -INT16_MAX, INT16_MAX) * (settings->trackball.reverse_x ? -1 : 1);
        roll->y =
            clamp_int(roll->y, -INT16_MAX, INT16_MAX) * (settings->trackball.reverse_y ? -1 : 1);
    }
    cabinet->menu =
        menu_input_read(&cabinet->menu_reader, &cabinet->panel, settings->trackball.speed);
}

static void take_money(Cabinet *cabinet)
{
    const Settings *settings = cabinet_settings(cabinet);
    const int *presses = cabinet->panel.presses;
    Saved *saved = &cabinet->saved;
    Count credits_before = saved->credits.whole;
    /* In the operator menu the service button moves the cursor. */
    int service = cabinet->screen == SCREEN_OPERATOR ? 0 : presses[CONTROL_SERVICE];
    for (int chute = 0; chute < 2; chute++) {
        for (int i = 0; i < presses[CONTROL_COIN1 + chute]; i++) {
            credits_insert_pulse(&saved->credits, &saved->audits, settings, chute);
            cabinet->requests.meter_pulses += settings->coins.pulse_value[chute];
        }
    }
    for (int i = 0; i < service; i++)
        credits_add_service(&saved->credits, &saved->audits);
    /* Not in the menu, where the price may only be passing through a low figure. */
    if (cabinet->screen != SCREEN_OPERATOR)
        credits_exchange(&saved->credits, &saved->audits, settings);
    if (!service && !cabinet->requests.meter_pulses && saved->credits.whole == credits_before)
        return;
    cabinet_sound(cabinet, saved->credits.whole > credits_before ? &sound_credit : &sound_coin);
    cabinet->requests.save = true;
    cabinet->coin_glow_ticks = COIN_GLOW_TICKS;
    cabinet->idle_ticks = 0;
}

static void count_up(uint32_t *ticks)
{
    *ticks += *ticks < INT32_MAX;
}

static void keep_time(Cabinet *cabinet)
{
    cabinet->tick++;
    count_up(&cabinet->idle_ticks);
    if (cabinet->menu.any || cabinet->screen != SCREEN_ATTRACT)
        cabinet->idle_ticks = 0;
    cabinet->coin_glow_ticks -= cabinet->coin_glow_ticks > 0;
    if (cabinet->tick % TICKS_PER_SECOND == 0)
        audits_add(&cabinet->saved.audits, AUDIT_POWERED_SECONDS, 1);
    cabinet->requests.save |= cabinet->tick % IDLE_SAVE_TICKS == 0;
}

static bool is_asleep(const Cabinet *cabinet)
{
    uint32_t minutes = (uint32_t)cabinet_settings(cabinet)->attract.idle_minutes;
    return minutes && cabinet->screen == SCREEN_ATTRACT &&
           cabinet->idle_ticks >= minutes * TICKS_PER_MINUTE;
}

static bool is_operators(ScreenId screen)
{
    return screen == SCREEN_PIN || screen == SCREEN_OPERATOR;
}

void cabinet_tick(Cabinet *cabinet, const Panel *panel)
{
    /* The press that wakes the screen does nothing else. */
    bool was_asleep = is_asleep(cabinet);
    begin_requests(cabinet);
    read_panel(cabinet, panel);
    keep_time(cabinet);
    take_money(cabinet);
    operator_watch_door(cabinet);
    bool seen = cabinet->facts.display.lit && !was_asleep;
    cabinet->was_dark |= !seen;
    if ((seen || is_operators(cabinet->screen)) && cabinet->next_screen == SCREEN_COUNT) {
        count_up(&cabinet->screen_ticks);
        screens[cabinet->screen]->tick(cabinet);
        cabinet->was_dark = false;
    }
    change_screen(cabinet);
    records_prune(cabinet);
    cabinet->requests.blank = is_asleep(cabinet);
}

Size menu_canvas_size(const Cabinet *cabinet)
{
    Size shape = cabinet->facts.display.shape;
    return canvas_size_for(shape, size_is_portrait(shape) ? (Size){216, 320} : (Size){320, 216});
}

Size cabinet_canvas_size(const Cabinet *cabinet)
{
    const Screen *screen = screens[cabinet->screen];
    return screen->canvas_size ? screen->canvas_size(cabinet) : menu_canvas_size(cabinet);
}

Canvas cabinet_draw(const Cabinet *cabinet, Picture *picture)
{
    Canvas canvas = picture_canvas(picture, cabinet_canvas_size(cabinet));
    if (is_asleep(cabinet))
        canvas_fill(canvas, canvas_bounds(canvas), 0);
    else
        screens[cabinet->screen]->draw(cabinet, canvas);
    return canvas;
}

static bool has_game(const Cabinet *cabinet)
{
    return cabinet->screen >= SCREEN_PLAY && cabinet->screen <= SCREEN_SCORES;
}

CabinetSummary cabinet_summary(const Cabinet *cabinet)
{
    const Game *game = &cabinet->visit.game;
    return (CabinetSummary){.screen = screens[cabinet->screen]->name,
                            .game = has_game(cabinet) ? games[game->kind]->name : "none",
                            .score = has_game(cabinet) ? game_status(game).score : 0,
                            .playing = cabinet->screen == SCREEN_PLAY};
}

Hash cabinet_hash(const Cabinet *cabinet)
{
    const Visit *visit = &cabinet->visit;
    const Screen *screen = screens[cabinet->screen];
    Hash hash =
        HASH_INTS(HASH_START, (int64_t)cabinet->tick, cabinet->screen, cabinet->screen_ticks,
                  visit->seeds.state, visit->chosen, visit->stage, visit->stage_ticks);
    hash = demos_hash(&cabinet->demos, saved_hash(&cabinet->saved, hash));
    if (has_game(cabinet))
        hash = game_hash(&visit->game, hash);
    return screen->hash ? screen->hash(cabinet, hash) : hash;
}

int cabinet_next_game(const Cabinet *cabinet, int game, int step)
{
    do
        game = wrap_int(game + step, game_count);
    while (!cabinet_offers(cabinet, game));
    return game;
}

GameLook cabinet_look(const Cabinet *cabinet, const Game *game)
{
    const Settings *settings = cabinet_settings(cabinet);
    TableId table = game_table(game);
    return (GameLook){.shake = settings->display.shake,
                      .flash = settings->display.flash,
                      .patterns = settings->display.patterns,
                      .controls = cabinet->facts.controls.kinds[0],
                      .best_score = score_table_best(SCORE_TABLE(&cabinet->saved.scores, table))};
}

void cabinet_show(Cabinet *cabinet, ScreenId screen)
{
    cabinet->next_screen = screen;
}

void cabinet_sound(Cabinet *cabinet, const Effect *effect)
{
    cues_add(&cabinet->requests.cues, (Cue){.effect = effect});
}

void cabinet_settings_changed(Cabinet *cabinet)
{
    cabinet->requests.settings_changed = true;
    cabinet->requests.save = true;
}
