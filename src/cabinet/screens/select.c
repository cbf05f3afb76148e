#include "cabinet/screens/select.h"

#include "cabinet/music.h"
#include "cabinet/screens/backdrop.h"
#include "cabinet/screens/curtain.h"
#include "cabinet/screens/how_to.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/start.h"
#include "cabinet/screens/strip.h"
#include "cabinet/sounds.h"
#include "gfx/theme.h"

constexpr int SELECT_TICKS = 30 * TICKS_PER_SECOND;
constexpr int HEADING_HEIGHT = 22;
constexpr int LOGO_HEIGHT = 46;
constexpr int PLATE_HEIGHT = 22;
constexpr int CARD_GAP = 4;
constexpr int CARD_LIFT = 3;
static const Size largest_card = {110, 140};

static int offered_before(const ScreenView *view, int game)
{
    return __builtin_popcount((unsigned)view->settings->cabinet.games & ((1U << game) - 1));
}

static int card_columns(const ScreenView *view)
{
    int count = offered_before(view, game_count);
    return size_is_portrait(view->facts->display.shape) ? min_int(count, 2) : count;
}

static Rect card_rect(const ScreenView *view, int game)
{
    Size size = screen_menu_size(view);
    int index = offered_before(view, game);
    int columns = card_columns(view);
    int rows = (offered_before(view, game_count) + columns - 1) / columns;
    Rect room = {2, HEADING_HEIGHT, size.width - 4,
                 size.height - HEADING_HEIGHT - LOGO_HEIGHT - STRIP_HEIGHT - 4};
    Size pitch = {min_int(largest_card.width, room.width / columns),
                  min_int(largest_card.height, room.height / rows)};
    Rect grid = rect_centred_in(room, (Size){pitch.width * columns, pitch.height * rows});
    Rect cell = {grid.x + index % columns * pitch.width, grid.y + index / columns * pitch.height,
                 pitch.width, pitch.height};
    return rect_inset(cell, CARD_GAP / 2);
}

static void move_cursor(ScreenContext *context)
{
    int step = context->menu.dx ? context->menu.dx : context->menu.dy;
    if (step || !game_set_has(context->view->settings->cabinet.games, context->visit->chosen)) {
        context->visit->chosen = game_set_next(context->view->settings->cabinet.games,
                                               context->visit->chosen, step < 0 ? -1 : 1);
        cues_add(&context->requests->cues,
                 (Cue){.effect = &sound_move, .transpose = 2 * context->visit->chosen});
    }
}

/* Puts the cursor under a finger or mouse pointer. False if that is on no card. */
static bool follow_pointer(ScreenContext *context)
{
    const Pointer *pointer = &context->panel->pointer;
    for (int game = 0; game < game_count && (pointer->moved || pointer->touched); game++) {
        if (game_set_has(context->view->settings->cabinet.games, game) &&
            rect_contains(card_rect(context->view, game), pointer->at)) {
            context->visit->chosen = game;
            return true;
        }
    }
    return false;
}

static void select_tick(void *, ScreenContext *context)
{
    demos_tick_all(context->demos, context->view->settings->cabinet.games);
    context->requests->mix.song = &title_song;
    context->requests->mix.intensity = 100;
    start_lamps_invite(context);
    move_cursor(context);
    bool tapped_card = follow_pointer(context) && context->menu.tapped;
    context->visit->wants_pair |= context->panel->presses[CONTROL_P2_START] > 0;
    /* A reloaded config can end free play while someone is choosing. */
    if (context->view->screen_ticks >= SELECT_TICKS || !screen_can_afford(context->view, 1))
        context->next_screen = SCREEN_ATTRACT;
    else if (context->menu.confirm || tapped_card)
        start_chosen_game(context);
}

static void draw_name_plate(Canvas canvas, Rect plate, const GameKind *kind, Colour ink)
{
    TextStyle style = {.colour = ink, .align = ALIGN_CENTRE};
    canvas_fill(canvas, (Rect){plate.x, plate.y, plate.width, 1}, THEME_INK);
    plate.y += 3;
    if (text_wrap(canvas, plate, style, kind->title) == SMALL_LINE)
        text_draw(
            canvas, (Point){rect_centre(plate).x, plate.y + SMALL_LINE},
            (TextStyle){.colour = colour_mix(ink, THEME_DUSK, OPAQUE / 2), .align = ALIGN_CENTRE},
            kind->max_players > 1 ? "1 or 2 players" : "1 player");
}

static void draw_card(const ScreenView *view, Canvas canvas, int game)
{
    bool chosen = game == view->visit->chosen;
    Rect card = card_rect(view, game);
    if (chosen && card_columns(view) > 2)
        card.y -= CARD_LIFT;
    Rect picture = rect_inset(card, 2);
    picture.height -= PLATE_HEIGHT;
    theme_box(canvas, card, chosen ? prompt_colour(view) : THEME_DUSK);
    if (chosen)
        canvas_fill(canvas, rect_inset(card, 1), THEME_GOLD);
    demo_preview_draw(view, canvas, picture, game);
    if (!chosen)
        canvas_tint(canvas, picture, THEME_INK, 50);
    draw_name_plate(canvas,
                    (Rect){picture.x, picture.y + picture.height, picture.width, PLATE_HEIGHT},
                    games[game], chosen ? THEME_INK : THEME_TEXT);
}

static void select_draw(const void *, const ScreenView *view, Canvas canvas)
{
    const GameKind *kind = games[view->visit->chosen];
    int seconds = ticks_to_seconds(SELECT_TICKS - (int)view->screen_ticks);
    Rect logo = {6, canvas.height - STRIP_HEIGHT - LOGO_HEIGHT - 3, canvas.width - 12, LOGO_HEIGHT};
    backdrop_draw(canvas, view->tick);
    canvas_tint(canvas, canvas_bounds(canvas), THEME_INK, 130);
    text_draw(canvas, (Point){canvas.width / 2, 6},
              (TextStyle){FONT_DISPLAY, THEME_TEXT, ALIGN_CENTRE, 1, true}, "CHOOSE A GAME");
    text_print(canvas, (Point){canvas.width - 6, 6},
               (TextStyle){FONT_DISPLAY, THEME_MUTED, ALIGN_RIGHT, 1, true}, "%d", seconds);
    for (int game = 0; game < game_count; game++) {
        if (game_set_has(view->settings->cabinet.games, game))
            draw_card(view, canvas, game);
    }
    logo_draw(canvas, logo, kind->title, kind->logo, (uint32_t)view->tick);
    strip_draw(view, canvas, nullptr, start_prompt(view));
    curtain_draw(canvas, view->screen_ticks, SELECT_TICKS);
}

const Screen select_screen = {.name = "select", .tick = select_tick, .draw = select_draw};
