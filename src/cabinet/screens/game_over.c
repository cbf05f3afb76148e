#include "cabinet/screens/game_over.h"

#include "cabinet/screens/confetti.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/start.h"
#include "cabinet/screens/status_bar.h"
#include "cabinet/screens/tables.h"
#include "cabinet/screens/transition.h"
#include "cabinet/sounds.h"

constexpr int GAME_OVER_TICKS = 5 * TICKS_PER_SECOND;
constexpr int DROP_TICKS = 14;
constexpr int COUNT_UP_TICKS = 50;
constexpr int CARD_WIDTH = 208;
constexpr int PADDING = 8;
constexpr int LOGO_HEIGHT = 26;

static const LogoStyle game_over_logo = {.bands = {THEME_TEXT, THEME_ROSE, THEME_DANGER, 0xb02050}};
static const LogoStyle winner_logo = {.bands = {THEME_TEXT, THEME_GOLD, THEME_GOLD, THEME_EMBER}};

static bool is_a_win(const ScreenView *view)
{
    return visit_winner_stays_on(view->visit) ||
           tables_is_new_record(view, &view->visit->turn.result);
}

static bool has_signer(const ScreenView *view)
{
    return visit_next_signer(view->visit, view->settings, NOBODY) != NOBODY;
}

static void game_over_enter(void *state, ScreenContext *context)
{
    *(MashGuard *)state = (MashGuard){};
    screen_sound(context, is_a_win(context->view) ? &sound_fanfare : &sound_game_over);
}

static void game_over_tick(void *state, ScreenContext *context)
{
    bool deliberate = mash_guard_tick(state, &context->menu) &&
                      context->view->screen_ticks > COUNT_UP_TICKS && start_is_asked_for(context);
    bool asked = deliberate || start_button_pressed(context);
    start_lamps_invite(context);
    if (!asked && context->view->screen_ticks < GAME_OVER_TICKS)
        return;
    if (has_signer(context->view))
        context->next_screen = SCREEN_INITIALS;
    else
        start_after_result(context, asked);
}

/* Says how far the score fell short of the nearest table that it could have entered. */
static ShortText shortfall(const ScreenView *view, const Result *result)
{
    Board board = result->in_contest ? BOARD_CONTEST : BOARD_TODAY;
    if (result->placed[BOARD_TODAY])
        board = BOARD_ALL_TIME;
    uint32_t last =
        tables_standings(view, board, result->table).table.entries[TABLE_PLACES - 1].score;
    uint32_t gap = 1 + (last > result->score ? last - result->score : result->score - last);
    return short_text("%s short of %s", games[result->table.game]->scoring->print(gap).text,
                      board == BOARD_TODAY ? "today's ten" : "the top ten");
}

/* Gives the reason that the game could earn no place, or nullptr if it could. */
static const char *why_unranked(const Visit *visit)
{
    if (!visit->turn.touched)
        return "Not played, so not ranked";
    if (game_status(&visit->game).unranked)
        return "Not finished, so not ranked";
    return visit->turn.result.score ? nullptr : "No score this time";
}

/* The card is built from the top down. Each part moves `y` past itself. */
typedef struct {
    Canvas canvas;
    Rect inside;
    int y;
} Card;

static void add_line(Card *card, TextStyle style, const char *text)
{
    style.align = ALIGN_CENTRE;
    Rect box = {card->inside.x, card->y, card->inside.width, 4 * SMALL_LINE};
    card->y += text_wrap(card->canvas, box, style, text) + 2;
}

static void add_verdict(Card *card, const ScreenView *view)
{
    const Result *result = &view->visit->turn.result;
    TextStyle good = text_large(prompt_colour(view), ALIGN_LEFT);
    TextStyle plain = {.colour = THEME_MUTED};
    Board board = result_best_board(result);
    if (why_unranked(view->visit)) {
        add_line(card, plain, why_unranked(view->visit));
        return;
    }
    if (tables_is_new_record(view, result))
        add_line(card, good, "NEW RECORD!");
    else if (board != BOARD_COUNT)
        add_line(card, good, tables_placing(view, result).text);
    if (board == BOARD_TODAY || board == BOARD_COUNT)
        add_line(card, plain, shortfall(view, result).text);
}

static void add_title(Card *card, const ScreenView *view)
{
    static const char *const winners[MAX_PLAYERS] = {"1P WINS", "2P WINS"};
    bool has_winner = visit_winner_stays_on(view->visit);
    if (view->settings->cabinet.venue[0])
        add_line(card, (TextStyle){.colour = THEME_SAND}, view->settings->cabinet.venue);
    logo_draw(card->canvas, (Rect){card->inside.x, card->y, card->inside.width, LOGO_HEIGHT},
              has_winner ? winners[view->visit->turn.result.side] : "GAME OVER",
              has_winner ? &winner_logo : &game_over_logo, view->screen_ticks);
    card->y += LOGO_HEIGHT + 6;
}

/* Returns the height that the card needs. */
static int draw_card(const ScreenView *view, Canvas canvas, Rect box)
{
    const Result *result = &view->visit->turn.result;
    const char *tip = game_status(&view->visit->game).tip;
    uint64_t counted = (uint64_t)min_int((int)view->screen_ticks, COUNT_UP_TICKS);
    ShortText score = games[result->table.game]->scoring->print(
        (uint32_t)(result->score * counted / COUNT_UP_TICKS));
    Card card = {canvas, rect_inset(box, PADDING), box.y + PADDING};
    theme_box(canvas, box, is_a_win(view) ? THEME_GOLD : THEME_DUSK);
    add_title(&card, view);
    text_draw(canvas, (Point){rect_centre(box).x, card.y},
              (TextStyle){FONT_DISPLAY, THEME_TEXT, ALIGN_CENTRE, 2, false}, score.text);
    card.y += 2 * DISPLAY_HEIGHT + 7;
    add_verdict(&card, view);
    if (tip) {
        canvas_fill(canvas, (Rect){card.inside.x, card.y, card.inside.width, 1}, THEME_DUSK);
        card.y += 6;
        add_line(&card, (TextStyle){.colour = THEME_OASIS}, tip);
    }
    return card.y - box.y + PADDING - 4;
}

static const char *what_start_does(const ScreenView *view)
{
    if (has_signer(view))
        return "SIGN YOUR SCORE";
    return visit_winner_stays_on(view->visit) ? "WINNER STAYS ON" : "PLAY AGAIN?";
}

static void game_over_draw(const void *, const ScreenView *view, Canvas canvas)
{
    int early = max_int(0, DROP_TICKS - (int)view->screen_ticks);
    Rect box = {.width = min_int(canvas.width - 6, CARD_WIDTH)};
    box.height = draw_card(view, canvas_part(canvas, (Rect){}), box);
    box = rect_centred_in((Rect){0, 0, canvas.width, canvas.height - STATUS_BAR_HEIGHT},
                          (Size){box.width, box.height});
    box.y -= early * early * canvas.height / (DROP_TICKS * DROP_TICKS);
    GameLook look = tables_game_look(view, &view->visit->game);
    look.to_beat = (ScoreToBeat){}; /* it would now be the player's own entry */
    game_draw(&view->visit->game, canvas, &look);
    canvas_tint(canvas, canvas_bounds(canvas), THEME_INK, (DROP_TICKS - early) * 8);
    if (is_a_win(view))
        confetti_draw(canvas, view->screen_ticks);
    draw_card(view, canvas, box);
    bool is_free = has_signer(view) || visit_winner_stays_on(view->visit);
    status_bar_draw(view, canvas, what_start_does(view),
                    is_free ? start_control_prompt(view) : start_prompt(view));
    transition_draw(canvas, view->screen_ticks + TRANSITION_TICKS,
                    GAME_OVER_TICKS + TRANSITION_TICKS);
}

static Size game_over_canvas_size(const void *, const ScreenView *view)
{
    return screen_game_size(view, &view->visit->game);
}

const Screen game_over_screen = {.name = "game-over",
                                 .enter = game_over_enter,
                                 .tick = game_over_tick,
                                 .canvas_size = game_over_canvas_size,
                                 .draw = game_over_draw};
