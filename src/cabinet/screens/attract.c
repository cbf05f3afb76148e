#include "cabinet/screens/attract.h"

#include "cabinet/music.h"
#include "cabinet/records.h"
#include "cabinet/screens/how_to.h"
#include "cabinet/screens/notice.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/score_board.h"
#include "cabinet/screens/start.h"
#include "cabinet/screens/status_bar.h"
#include "cabinet/screens/tables.h"
#include "cabinet/screens/title.h"
#include "cabinet/screens/transition.h"

constexpr int LEADING_GAMES = 2;
constexpr uint32_t ROUNDS_BETWEEN_SOUND = 4;
constexpr int MENU_INTENSITY = 60;

static const uint32_t page_lifetimes[ATTRACT_PAGES] = {
    [ATTRACT_CONTEST] = 6 * TICKS_PER_SECOND,     [ATTRACT_TITLE] = TITLE_TICKS,
    [ATTRACT_FIRST_GAME] = 10 * TICKS_PER_SECOND, [ATTRACT_SECOND_GAME] = 12 * TICKS_PER_SECOND,
    [ATTRACT_HOW_TO] = 7 * TICKS_PER_SECOND,      [ATTRACT_DEMO] = 14 * TICKS_PER_SECOND,
    [ATTRACT_SCORES] = 5 * TICKS_PER_SECOND,      [ATTRACT_TODAY] = 5 * TICKS_PER_SECOND,
    [ATTRACT_PAIR_SCORES] = 5 * TICKS_PER_SECOND, [ATTRACT_RECORD_RUN] = 20 * TICKS_PER_SECOND,
};

/* Gives the place, in the order of the games on offer, of the one whose round this is. */
static int round_place(const Attract *attract, const GameOrder *order)
{
    return (int)(attract->rounds % (uint32_t)order->count);
}

int attract_game(const Attract *attract, const Settings *settings)
{
    GameOrder order = game_set_order(settings->cabinet.games);
    if (attract->page == ATTRACT_FIRST_GAME || attract->page == ATTRACT_SECOND_GAME)
        return order.kinds[((int)attract->page - ATTRACT_FIRST_GAME) % order.count];
    return order.kinds[round_place(attract, &order)];
}

static TableId page_table(const Attract *attract, const ScreenView *view)
{
    const Contest *contest = contests_latest(view->contests);
    if (attract->page == ATTRACT_CONTEST)
        return (TableId){contest->game, contest->difficulty, 1};
    return (TableId){attract_game(attract, view->settings),
                     (Difficulty)view->settings->cabinet.difficulty,
                     attract->page == ATTRACT_PAIR_SCORES ? 2 : 1};
}

/* Gives the game that fills the screen, or nullptr on a page that has none. */
static const Game *page_game(const Attract *attract, const ScreenView *view)
{
    int game = attract_game(attract, view->settings);
    switch (attract->page) {
    case ATTRACT_FIRST_GAME:
    case ATTRACT_SECOND_GAME:
    case ATTRACT_DEMO:
        return &view->demos->live[game].game;
    case ATTRACT_RECORD_RUN:
        return &view->demos->replays[game].game;
    default:
        return nullptr;
    }
}

static bool has_something_to_show(const Attract *attract, const ScreenView *view)
{
    GameOrder order = game_set_order(view->settings->cabinet.games);
    TableId table = page_table(attract, view);
    switch (attract->page) {
    case ATTRACT_CONTEST:
        return contests_on_show(view->contests);
    case ATTRACT_SECOND_GAME:
        return order.count > 1;
    case ATTRACT_DEMO:
        return round_place(attract, &order) >= LEADING_GAMES;
    case ATTRACT_TODAY:
        return SCORE_TABLE(view->today, table)->count > 0;
    case ATTRACT_PAIR_SCORES:
        return SCORE_TABLE(view->scores, table)->count > 0;
    case ATTRACT_RECORD_RUN:
        return records_holder(&view->records[table.game], view->scores);
    default:
        return true;
    }
}

/* Runs a tick of whatever moves on the page. Gives false when a record run has ended. */
static bool run_page(const Attract *attract, ScreenContext *context, Cues *cues)
{
    const ScreenView *view = context->view;
    GameOrder order = game_set_order(view->settings->cabinet.games);
    int game = attract_game(attract, view->settings);
    if (attract->page == ATTRACT_RECORD_RUN) {
        Playback playback = demos_replay(context->demos, &view->records[game], cues);
        if (playback == PLAYBACK_STALE)
            records_drop(&context->books, game);
        return playback == PLAYBACK_GOING;
    }
    /* Behind the title they run unseen, so that no page opens on an empty field. */
    if (attract->page == ATTRACT_TITLE)
        demos_tick_first(context->demos, &order, LEADING_GAMES);
    else if (attract->page == ATTRACT_HOW_TO || page_game(attract, view))
        demos_tick(context->demos, game, cues);
    return true;
}

static void turn_page(Attract *attract)
{
    attract->page = (AttractPage)((attract->page + 1) % ATTRACT_PAGES);
    attract->page_ticks = 0;
    attract->rounds += attract->page == 0;
}

/* Occasional sound falls a round later on each pass through the games, so that all get a turn. */
static bool is_audible(const Attract *attract, const Settings *settings)
{
    uint32_t count = (uint32_t)game_set_count(settings->cabinet.games);
    bool its_turn = attract->rounds % count % ROUNDS_BETWEEN_SOUND ==
                    attract->rounds / count % ROUNDS_BETWEEN_SOUND;
    return settings->attract.volume > 0 &&
           (settings->attract.sound == ATTRACT_SOUND_ALWAYS ||
            (settings->attract.sound == ATTRACT_SOUND_OCCASIONAL && its_turn));
}

static void play_page_sound(const Attract *attract, ScreenContext *context, const Cues *cues)
{
    const ScreenView *view = context->view;
    Mix *mix = &context->requests->mix;
    if (page_game(attract, view))
        screen_game_song(context, page_game(attract, view));
    else if (attract->page == ATTRACT_HOW_TO)
        screen_game_song(context, &view->demos->live[attract_game(attract, view->settings)].game);
    else
        screen_song(context, &title_song, MENU_INTENSITY);
    /* A coin is always heard at the main volume, so the demo steps back for it. */
    int *quietened = view->coin_just_came ? &mix->music_volume : &mix->volume;
    *quietened = *quietened * view->settings->attract.volume / 100;
    for (int i = 0; i < cues->count && !view->coin_just_came; i++)
        cues_add(&context->requests->cues, cues->items[i]);
}

static void attract_enter(void *state, ScreenContext *context)
{
    Attract *attract = state;
    attract->page = contests_on_show(context->view->contests) ? ATTRACT_CONTEST : ATTRACT_TITLE;
    attract->page_ticks = 0;
}

static void attract_tick(void *state, ScreenContext *context)
{
    Attract *attract = state;
    const ScreenView *view = context->view;
    if (++attract->page_ticks >= page_lifetimes[attract->page])
        turn_page(attract);
    Cues cues = {};
    while (!has_something_to_show(attract, view) || !run_page(attract, context, &cues))
        turn_page(attract);
    if (is_audible(attract, view->settings))
        play_page_sound(attract, context, &cues);
    start_lamps_invite(context);
    start_on_press(context);
    /* Someone who chose Sandcade from a front end's list has already asked to play. */
    if (view->facts->launcher && !attract->has_run && screen_can_afford(view, 1))
        context->next_screen = SCREEN_SELECT;
    attract->has_run = true;
}

static Size attract_canvas_size(const void *state, const ScreenView *view)
{
    const Game *game = page_game(state, view);
    return game ? screen_game_size(view, game) : screen_menu_size(view);
}

static void draw_game_page(const Attract *attract, const ScreenView *view, Canvas canvas)
{
    const Game *game = page_game(attract, view);
    const ScoreEntry *holder = records_holder(&view->records[game->kind], view->scores);
    GameLook look = tables_game_look(view, game);
    ShortText caption = {"DEMO"};
    if (attract->page == ATTRACT_RECORD_RUN && holder)
        caption = short_text("RECORD RUN BY %s", tables_entry_name(view->settings, holder).text);
    game_draw(game, canvas, &look);
    status_bar_draw(view, canvas, caption.text, start_prompt(view));
}

static Board page_board(AttractPage page)
{
    if (page == ATTRACT_CONTEST)
        return BOARD_CONTEST;
    return page == ATTRACT_TODAY ? BOARD_TODAY : BOARD_ALL_TIME;
}

static void draw_menu_page(const Attract *attract, const ScreenView *view, Canvas canvas)
{
    if (attract->page == ATTRACT_TITLE) {
        title_draw(view, canvas, attract->page_ticks, attract->rounds);
        if (!view->settings->coins.free_play)
            status_bar_draw(view, canvas, nullptr, nullptr);
        return;
    }
    if (attract->page == ATTRACT_HOW_TO)
        how_to_draw(view, canvas, attract_game(attract, view->settings));
    else
        score_board_draw(view, canvas, page_board(attract->page), page_table(attract, view), -1,
                         attract->page_ticks);
    status_bar_draw(view, canvas, nullptr, start_prompt(view));
}

static void attract_draw(const void *state, const ScreenView *view, Canvas canvas)
{
    const Attract *attract = state;
    if (page_game(attract, view))
        draw_game_page(attract, view, canvas);
    else
        draw_menu_page(attract, view, canvas);
    transition_draw(canvas, attract->page_ticks, page_lifetimes[attract->page]);
    notice_draw(view, canvas, attract->page == ATTRACT_TITLE);
}

static Hash attract_hash(const void *state, Hash hash)
{
    const Attract *attract = state;
    return HASH_INTS(hash, attract->page, attract->page_ticks, attract->rounds);
}

const Screen attract_screen = {.name = "attract",
                               .enter = attract_enter,
                               .tick = attract_tick,
                               .canvas_size = attract_canvas_size,
                               .draw = attract_draw,
                               .hash = attract_hash};
