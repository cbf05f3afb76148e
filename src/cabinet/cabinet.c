#include "cabinet/cabinet.h"

#include "cabinet/menu_canvas.h"
#include "cabinet/records.h"
#include "cabinet/schedule.h"

/* An idle cabinet has only its powered time to save, and SD cards wear. */
constexpr int IDLE_SAVE_TICKS = 60 * TICKS_PER_MINUTE;

constexpr int AFTER_HOURS_TICKS = TICKS_PER_MINUTE;
constexpr int COIN_GLOW_TICKS = 2 * TICKS_PER_SECOND;

static bool shows_operator(const Cabinet *cabinet)
{
    return cabinet->screen == SCREEN_PIN || cabinet->screen == SCREEN_OPERATOR;
}

PageView cabinet_page_view(const Cabinet *cabinet)
{
    return (PageView){.settings = cabinet_settings(cabinet),
                      .saved = &cabinet->saved,
                      .facts = &cabinet->facts,
                      .panel = &cabinet->panel,
                      .menu = &cabinet->operator_menu,
                      .canvas = cabinet_canvas_size(cabinet),
                      .tick = cabinet->tick,
                      .screen = cabinet->screen,
                      .screen_ticks = cabinet->screen_ticks};
}

/* `step` is operator_enter, operator_tick or operator_watch_ways_in. */
static void run_operator(Cabinet *cabinet, void (*step)(PageContext *))
{
    PageView view = cabinet_page_view(cabinet);
    PageContext context = {.view = &view,
                           .menu = &cabinet->operator_menu,
                           .saved = &cabinet->saved,
                           .today = &cabinet->today,
                           .requests = &cabinet->requests,
                           .next_screen = cabinet->next_screen};
    step(&context);
    cabinet->next_screen = context.next_screen;
}

static Books books_of(Cabinet *cabinet)
{
    return (Books){.settings = cabinet_settings(cabinet),
                   .credits = &cabinet->saved.credits,
                   .audits = &cabinet->saved.audits,
                   .scores = &cabinet->saved.scores,
                   .today = &cabinet->today,
                   .contests = &cabinet->saved.contests,
                   .records = cabinet->records,
                   .requests = &cabinet->requests};
}

static ScreenView screen_view_of(const Cabinet *cabinet)
{
    return (ScreenView){.settings = cabinet_settings(cabinet),
                        .facts = &cabinet->facts,
                        .credits = &cabinet->saved.credits,
                        .scores = &cabinet->saved.scores,
                        .today = &cabinet->today,
                        .contests = &cabinet->saved.contests,
                        .records = cabinet->records,
                        .demos = &cabinet->demos,
                        .visit = &cabinet->visit,
                        .tick = cabinet->tick,
                        .screen_ticks = cabinet->screen_ticks,
                        .coin_just_came = cabinet->coin_glow_ticks > 0,
                        .menu_is_unlocked = access_menu_is_unlocked(
                            &cabinet->operator_menu.access, &cabinet->saved, &cabinet->facts)};
}

/* `step` is screens_enter or screens_tick. */
static void run_players_screen(Cabinet *cabinet, void (*step)(Screens *, ScreenId, ScreenContext *))
{
    ScreenView view = screen_view_of(cabinet);
    ScreenContext context = {.view = &view,
                             .panel = &cabinet->panel,
                             .menu = cabinet->menu,
                             .was_dark = cabinet->was_dark,
                             .visit = &cabinet->visit,
                             .books = books_of(cabinet),
                             .demos = &cabinet->demos,
                             .requests = &cabinet->requests,
                             .next_screen = SCREEN_COUNT};
    step(&cabinet->screens, cabinet->screen, &context);
    cabinet->next_screen = context.next_screen;
}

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
    if (shows_operator(cabinet))
        run_operator(cabinet, operator_enter);
    else
        run_players_screen(cabinet, screens_enter);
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
    cabinet->requests.settings_changed = cabinet->requests.save = cabinet->settings_unannounced;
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
    CoinIntake intake = operator_coin_intake(&cabinet->operator_menu, cabinet->screen);
    if (!coin_intake_tick(intake, &cabinet->panel, &cabinet->saved, &cabinet->requests))
        return;
    cabinet->coin_glow_ticks = COIN_GLOW_TICKS;
    cabinet->idle_ticks = 0;
}

static void note_coin_door(Cabinet *cabinet)
{
    CoinDoorRules rules = saved_coin_door_rules(&cabinet->saved);
    cabinet->requests.save |=
        coin_door_note_models(&cabinet->saved.coin_door, &cabinet->facts.controls.attached,
                              rules.charging, rules.has_pin);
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

static bool has_game(const Cabinet *cabinet)
{
    return cabinet->screen >= SCREEN_PLAY && cabinet->screen <= SCREEN_SCORES;
}

static bool is_asleep(const Cabinet *cabinet)
{
    const Settings *settings = cabinet_settings(cabinet);
    uint32_t minutes = (uint32_t)settings->attract.idle_minutes;
    bool idle = minutes && cabinet->idle_ticks >= minutes * TICKS_PER_MINUTE;
    bool closed = !cabinet->after_hours_ticks && schedule_is_closed(settings, cabinet->facts.clock);
    return cabinet->screen == SCREEN_ATTRACT && (idle || closed);
}

/* A coin wakes a closed cabinet. So does a control, while there are credits to spend. */
static void watch_for_customers(Cabinet *cabinet)
{
    bool has_credits = cabinet->saved.credits.whole && !cabinet_settings(cabinet)->coins.free_play;
    bool customer = cabinet->coin_glow_ticks > 0 || (has_credits && cabinet->idle_ticks == 0);
    cabinet->after_hours_ticks =
        customer ? AFTER_HOURS_TICKS : max_int(0, cabinet->after_hours_ticks - 1);
}

/* The operator menu keeps its volume, so that the speakers can be tested. */
static void keep_quiet_hours(Cabinet *cabinet)
{
    const Settings *settings = cabinet_settings(cabinet);
    if (shows_operator(cabinet) || !schedule_is_quiet(settings, cabinet->facts.clock))
        return;
    bool attracting = cabinet->screen == SCREEN_ATTRACT && !cabinet->coin_glow_ticks;
    Mix *mix = &cabinet->requests.mix;
    mix->volume = attracting ? 0 : mix->volume * settings->hours.quiet_volume / 100;
}

/* A game that began in time is finished and signed first. */
static void end_contest_when_due(Cabinet *cabinet)
{
    Contests *contests = &cabinet->saved.contests;
    ClockFacts clock = cabinet->facts.clock;
    if (!contests->running || !contests->current.ends_at || !clock.known ||
        clock.local_seconds < contests->current.ends_at || has_game(cabinet) ||
        shows_operator(cabinet))
        return;
    contests_end(contests);
    cabinet->requests.save = true;
}

void cabinet_tick(Cabinet *cabinet, const Panel *panel)
{
    /* The press that wakes the screen does nothing else. */
    bool was_asleep = is_asleep(cabinet);
    Trade trade_before = takings_lifetime(&cabinet->saved.audits);
    begin_requests(cabinet);
    read_panel(cabinet, panel);
    keep_time(cabinet);
    take_money(cabinet);
    watch_for_customers(cabinet);
    note_coin_door(cabinet);
    end_contest_when_due(cabinet);
    run_operator(cabinet, operator_watch_ways_in);
    bool seen = cabinet->facts.display.lit && !was_asleep;
    cabinet->was_dark |= !seen;
    if ((seen || shows_operator(cabinet)) && cabinet->next_screen == SCREEN_COUNT) {
        count_up(&cabinet->screen_ticks);
        if (shows_operator(cabinet))
            run_operator(cabinet, operator_tick);
        else
            run_players_screen(cabinet, screens_tick);
        cabinet->was_dark = false;
    }
    change_screen(cabinet);
    takings_note(&cabinet->saved.takings, &cabinet->saved.audits, &trade_before,
                 cabinet->facts.clock);
    Books books = books_of(cabinet);
    records_prune(&books);
    demos_restart_replays(&cabinet->demos, cabinet->requests.save_records);
    keep_quiet_hours(cabinet);
    cabinet->requests.blank = is_asleep(cabinet);
}

Size cabinet_canvas_size(const Cabinet *cabinet)
{
    if (shows_operator(cabinet))
        return menu_canvas_size(cabinet->facts.display.shape);
    ScreenView view = screen_view_of(cabinet);
    return screens_canvas_size(&cabinet->screens, cabinet->screen, &view);
}

Canvas cabinet_draw(const Cabinet *cabinet, Picture *picture)
{
    Canvas canvas = picture_canvas(picture, cabinet_canvas_size(cabinet));
    ScreenView view = screen_view_of(cabinet);
    PageView page = cabinet_page_view(cabinet);
    if (is_asleep(cabinet))
        canvas_fill(canvas, canvas_bounds(canvas), 0);
    else if (shows_operator(cabinet))
        operator_draw(&page, canvas);
    else
        screens_draw(&cabinet->screens, cabinet->screen, &view, canvas);
    return canvas;
}

/* Whoever is asked for the PIN is still outside the menu, so reports call that attract mode. */
static const char *screen_name(ScreenId screen)
{
    if (screen == SCREEN_OPERATOR)
        return "operator";
    return screens_name(screen == SCREEN_PIN ? SCREEN_ATTRACT : screen);
}

ShortText cabinet_page_name(const Cabinet *cabinet)
{
    PageView page = cabinet_page_view(cabinet);
    return shows_operator(cabinet) ? operator_name_page(&page) : (ShortText){"none"};
}

CabinetSummary cabinet_summary(const Cabinet *cabinet)
{
    const Game *game = &cabinet->visit.game;
    return (CabinetSummary){.screen = screen_name(cabinet->screen),
                            .game = has_game(cabinet) ? games[game->kind]->name : "none",
                            .score = has_game(cabinet) ? game_status(game).score : 0,
                            .playing = cabinet->screen == SCREEN_PLAY};
}

Hash cabinet_hash(const Cabinet *cabinet)
{
    const Visit *visit = &cabinet->visit;
    Hash hash =
        HASH_INTS(HASH_START, (int64_t)cabinet->tick, cabinet->screen, cabinet->screen_ticks);
    hash = scores_hash(&cabinet->today, visit_hash(visit, hash));
    hash = demos_hash(&cabinet->demos, saved_hash(&cabinet->saved, hash));
    if (has_game(cabinet))
        hash = game_hash(&visit->game, hash);
    PageView page = cabinet_page_view(cabinet);
    return shows_operator(cabinet) ? operator_hash(&page, hash)
                                   : screens_hash(&cabinet->screens, cabinet->screen, hash);
}

void cabinet_show(Cabinet *cabinet, ScreenId screen)
{
    cabinet->next_screen = screen;
}
