#include "cabinet/screens/attract.h"

#include <stdio.h>

#include "cabinet/music.h"
#include "cabinet/records.h"
#include "cabinet/screens/curtain.h"
#include "cabinet/screens/how_to.h"
#include "cabinet/screens/notice.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/score_board.h"
#include "cabinet/screens/start.h"
#include "cabinet/screens/strip.h"
#include "cabinet/screens/title.h"

constexpr int ROUNDS_BETWEEN_SOUND = 4;
constexpr int MENU_INTENSITY = 60;

static const uint32_t page_lifetimes[ATTRACT_PAGES] = {
    [ATTRACT_TITLE] = TITLE_TICKS,
    [ATTRACT_HOW_TO] = 7 * TICKS_PER_SECOND,
    [ATTRACT_DEMO] = 18 * TICKS_PER_SECOND,
    [ATTRACT_SCORES] = 5 * TICKS_PER_SECOND,
    [ATTRACT_PAIR_SCORES] = 5 * TICKS_PER_SECOND,
    [ATTRACT_RECORD_RUN] = 30 * TICKS_PER_SECOND,
};

static TableId page_table(const Attract *attract, const ScreenView *view)
{
    return (TableId){attract->game, (Difficulty)view->settings->cabinet.difficulty,
                     attract->page == ATTRACT_PAIR_SCORES ? 2 : 1};
}

/* The game that fills the screen, or nullptr on a menu page. */
static const Game *page_game(const Attract *attract, const ScreenView *view)
{
    if (attract->page == ATTRACT_DEMO)
        return &view->demos->live[attract->game].game;
    return attract->page == ATTRACT_RECORD_RUN ? &view->demos->replays[attract->game].game
                                               : nullptr;
}

/* Runs a tick of a game's record run. False at its end, or if there is none or it has gone stale.
 */
static bool replay_record(ScreenContext *context, int game, Cues *cues)
{
    const Recording *record = &context->view->records[game];
    if (!records_holder(record, context->view->scores))
        return false;
    Playback playback = demos_replay(context->demos, record, cues);
    if (playback == PLAYBACK_STALE)
        records_drop(&context->books, game);
    return playback == PLAYBACK_GOING;
}

/* Runs what moves on the page. False when it has nothing to show. */
static bool run_page(const Attract *attract, ScreenContext *context, Cues *cues)
{
    int game = attract->game;
    TableId table = page_table(attract, context->view);
    switch (attract->page) {
    case ATTRACT_TITLE:
        /* Unseen, so that game select never opens on empty fields. */
        demos_tick_all(context->demos, context->view->settings->cabinet.games);
        return true;
    case ATTRACT_HOW_TO:
        demos_tick(context->demos, game, &(Cues){});
        return true;
    case ATTRACT_DEMO:
        demos_tick(context->demos, game, cues);
        return true;
    case ATTRACT_PAIR_SCORES:
        return SCORE_TABLE(context->books.scores, table)->count > 0;
    case ATTRACT_RECORD_RUN:
        return replay_record(context, game, cues);
    default:
        return true;
    }
}

static void turn_page(Attract *attract, ScreenContext *context)
{
    attract->page = (AttractPage)((attract->page + 1) % ATTRACT_PAGES);
    attract->page_ticks = 0;
    if (attract->page == ATTRACT_TITLE) {
        attract->game = game_set_next(context->view->settings->cabinet.games, attract->game, 1);
        attract->rounds++;
    }
}

static bool is_audible(const Attract *attract, const ScreenView *view)
{
    const Settings *settings = view->settings;
    bool its_turn = attract->rounds % ROUNDS_BETWEEN_SOUND == 0;
    return settings->attract.volume > 0 &&
           (settings->attract.sound == ATTRACT_SOUND_ALWAYS ||
            (settings->attract.sound == ATTRACT_SOUND_OCCASIONAL && its_turn));
}

static void play_page_sound(const Attract *attract, ScreenContext *context, const Cues *cues)
{
    const Game *game = page_game(attract, context->view);
    Mix *mix = &context->requests->mix;
    mix->song = game ? games[game->kind]->song : &title_song;
    mix->intensity = game ? game_status(game).intensity : MENU_INTENSITY;
    /* A coin is always heard at the main volume, so the demo steps back for it. */
    int *quietened = context->view->coin_just_came ? &mix->music_volume : &mix->volume;
    *quietened = *quietened * context->view->settings->attract.volume / 100;
    for (int i = 0; i < cues->count && !context->view->coin_just_came; i++)
        cues_add(&context->requests->cues, cues->items[i]);
}

static void attract_enter(void *state, ScreenContext *)
{
    Attract *attract = state;
    attract->page = ATTRACT_TITLE;
    attract->page_ticks = 0;
}

static void attract_tick(void *state, ScreenContext *context)
{
    Attract *attract = state;
    if (!game_set_has(context->view->settings->cabinet.games, attract->game)) {
        attract->game = game_set_next(context->view->settings->cabinet.games, attract->game, 1);
        attract_enter(attract, context);
    }
    if (++attract->page_ticks >= page_lifetimes[attract->page])
        turn_page(attract, context);
    Cues cues = {};
    while (!run_page(attract, context, &cues))
        turn_page(attract, context);
    if (is_audible(attract, context->view))
        play_page_sound(attract, context, &cues);
    start_lamps_invite(context);
    start_on_press(context);
}

static Size attract_canvas_size(const void *state, const ScreenView *view)
{
    const Attract *attract = state;
    const Game *game = page_game(attract, view);
    return game ? games[game->kind]->canvas_size(view->facts->display.shape)
                : screen_menu_size(view);
}

static void draw_game_page(const Attract *attract, const ScreenView *view, Canvas canvas,
                           const Game *game)
{
    const ScoreEntry *holder = records_holder(&view->records[game->kind], view->scores);
    GameLook look = screen_game_look(view, game);
    char caption[32] = "DEMO";
    if (attract->page == ATTRACT_RECORD_RUN && holder)
        snprintf(caption, sizeof caption, "RECORD RUN BY %s", holder->initials);
    games[game->kind]->draw(game->state, canvas, &look);
    strip_draw(view, canvas, caption, start_prompt(view));
}

static void draw_menu_page(const Attract *attract, const ScreenView *view, Canvas canvas)
{
    if (attract->page == ATTRACT_TITLE)
        title_draw(view, canvas, attract->page_ticks, attract->rounds);
    else if (attract->page == ATTRACT_HOW_TO)
        how_to_draw(view, canvas, attract->game);
    else
        score_board_draw(view, canvas, page_table(attract, view), -1, attract->page_ticks);
    if (attract->page != ATTRACT_TITLE)
        strip_draw(view, canvas, nullptr, start_prompt(view));
    else if (!view->settings->coins.free_play)
        strip_draw(view, canvas, nullptr, nullptr);
}

static void attract_draw(const void *state, const ScreenView *view, Canvas canvas)
{
    const Attract *attract = state;
    const Game *game = page_game(attract, view);
    if (game)
        draw_game_page(attract, view, canvas, game);
    else
        draw_menu_page(attract, view, canvas);
    curtain_draw(canvas, attract->page_ticks, page_lifetimes[attract->page]);
    notice_draw(view, canvas, attract->page == ATTRACT_TITLE);
}

static Hash attract_hash(const void *state, Hash hash)
{
    const Attract *attract = state;
    return HASH_INTS(hash, attract->page, attract->page_ticks, attract->game);
}

const Screen attract_screen = {"attract",           attract_enter, attract_tick,
                               attract_canvas_size, attract_draw,  attract_hash};
