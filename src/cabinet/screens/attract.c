#include "cabinet/screens/attract.h"

#include <stdio.h>

#include "cabinet/music.h"
#include "cabinet/records.h"
#include "cabinet/screens/curtain.h"
#include "cabinet/screens/how_to.h"
#include "cabinet/screens/notice.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/score_board.h"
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

static TableId page_table(const Cabinet *cabinet)
{
    return (TableId){cabinet->attract.game,
                     (Difficulty)cabinet_settings(cabinet)->cabinet.difficulty,
                     cabinet->attract.page == ATTRACT_PAIR_SCORES ? 2 : 1};
}

/* The game that fills the screen, or nullptr on a menu page. */
static const Game *page_game(const Cabinet *cabinet)
{
    const Attract *attract = &cabinet->attract;
    if (attract->page == ATTRACT_DEMO)
        return &cabinet->demos.live[attract->game].game;
    return attract->page == ATTRACT_RECORD_RUN ? &cabinet->demos.replays[attract->game].game
                                               : nullptr;
}

/* Runs what moves on the page. False when it has nothing to show. */
static bool run_page(Cabinet *cabinet, Cues *cues)
{
    int game = cabinet->attract.game;
    TableId table = page_table(cabinet);
    switch (cabinet->attract.page) {
    case ATTRACT_TITLE:
        /* Unseen, so that game select never opens on empty fields. */
        demos_tick_all(&cabinet->demos, cabinet_settings(cabinet)->cabinet.games);
        return true;
    case ATTRACT_HOW_TO:
        demos_tick(&cabinet->demos, game, &(Cues){});
        return true;
    case ATTRACT_DEMO:
        demos_tick(&cabinet->demos, game, cues);
        return true;
    case ATTRACT_PAIR_SCORES:
        return SCORE_TABLE(&cabinet->saved.scores, table)->count > 0;
    case ATTRACT_RECORD_RUN:
        return records_replay(cabinet, game, cues);
    default:
        return true;
    }
}

static void turn_page(Cabinet *cabinet)
{
    Attract *attract = &cabinet->attract;
    attract->page = (AttractPage)((attract->page + 1) % ATTRACT_PAGES);
    attract->page_ticks = 0;
    if (attract->page == ATTRACT_TITLE) {
        attract->game = cabinet_next_game(cabinet, attract->game, 1);
        attract->rounds++;
    }
}

static bool is_audible(const Cabinet *cabinet)
{
    const Settings *settings = cabinet_settings(cabinet);
    bool its_turn = cabinet->attract.rounds % ROUNDS_BETWEEN_SOUND == 0;
    return settings->attract.volume > 0 &&
           (settings->attract.sound == ATTRACT_SOUND_ALWAYS ||
            (settings->attract.sound == ATTRACT_SOUND_OCCASIONAL && its_turn));
}

static void play_page_sound(Cabinet *cabinet, const Cues *cues)
{
    const Game *game = page_game(cabinet);
    Mix *mix = &cabinet->requests.mix;
    mix->song = game ? games[game->kind]->song : &title_song;
    mix->intensity = game ? game_status(game).intensity : MENU_INTENSITY;
    /* A coin is always heard at the main volume, so the demo steps back for it. */
    int *quietened = cabinet->coin_glow_ticks ? &mix->music_volume : &mix->volume;
    *quietened = *quietened * cabinet_settings(cabinet)->attract.volume / 100;
    for (int i = 0; i < cues->count && !cabinet->coin_glow_ticks; i++)
        cues_add(&cabinet->requests.cues, cues->items[i]);
}

static void attract_enter(Cabinet *cabinet)
{
    cabinet->attract.page = ATTRACT_TITLE;
    cabinet->attract.page_ticks = 0;
}

static void attract_tick(Cabinet *cabinet)
{
    Attract *attract = &cabinet->attract;
    if (!cabinet_offers(cabinet, attract->game)) {
        attract->game = cabinet_next_game(cabinet, attract->game, 1);
        attract_enter(cabinet);
    }
    if (++attract->page_ticks >= page_lifetimes[attract->page])
        turn_page(cabinet);
    Cues cues = {};
    while (!run_page(cabinet, &cues))
        turn_page(cabinet);
    if (is_audible(cabinet))
        play_page_sound(cabinet, &cues);
    start_lamps_invite(cabinet);
    visit_await_start(cabinet);
}

static Size attract_canvas_size(const Cabinet *cabinet)
{
    const Game *game = page_game(cabinet);
    return game ? games[game->kind]->canvas_size(cabinet->facts.display.shape)
                : menu_canvas_size(cabinet);
}

static void draw_game_page(const Cabinet *cabinet, Canvas canvas, const Game *game)
{
    const ScoreEntry *holder = records_holder(cabinet, game->kind);
    GameLook look = cabinet_look(cabinet, game);
    char caption[32] = "DEMO";
    if (cabinet->attract.page == ATTRACT_RECORD_RUN && holder)
        snprintf(caption, sizeof caption, "RECORD RUN BY %s", holder->initials);
    games[game->kind]->draw(game->state, canvas, &look);
    strip_draw(cabinet, canvas, caption, start_prompt(cabinet));
}

static void draw_menu_page(const Cabinet *cabinet, Canvas canvas)
{
    const Attract *attract = &cabinet->attract;
    if (attract->page == ATTRACT_TITLE)
        title_draw(cabinet, canvas, attract->page_ticks);
    else if (attract->page == ATTRACT_HOW_TO)
        how_to_draw(cabinet, canvas, attract->game);
    else
        score_board_draw(cabinet, canvas, page_table(cabinet), -1, attract->page_ticks);
    if (attract->page != ATTRACT_TITLE)
        strip_draw(cabinet, canvas, nullptr, start_prompt(cabinet));
    else if (!cabinet_settings(cabinet)->coins.free_play)
        strip_draw(cabinet, canvas, nullptr, nullptr);
}

static void attract_draw(const Cabinet *cabinet, Canvas canvas)
{
    const Game *game = page_game(cabinet);
    if (game)
        draw_game_page(cabinet, canvas, game);
    else
        draw_menu_page(cabinet, canvas);
    curtain_draw(canvas, cabinet->attract.page_ticks, page_lifetimes[cabinet->attract.page]);
    notice_draw(cabinet, canvas, cabinet->attract.page == ATTRACT_TITLE);
}

static Hash attract_hash(const Cabinet *cabinet, Hash hash)
{
    const Attract *attract = &cabinet->attract;
    return HASH_INTS(hash, attract->page, attract->page_ticks, attract->game);
}

const Screen attract_screen = {"attract",           attract_enter, attract_tick,
                               attract_canvas_size, attract_draw,  attract_hash};
