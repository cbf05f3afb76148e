/* Game select: a moving card for each game on offer. Nothing is paid until one is chosen. */
#include "cabinet/music.h"
#include "cabinet/screens/backdrop.h"
#include "cabinet/screens/curtain.h"
#include "cabinet/screens/how_to.h"
#include "cabinet/screens/prompt.h"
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

static int offered_before(const Cabinet *cabinet, int game)
{
    return __builtin_popcount((unsigned)cabinet_settings(cabinet)->cabinet.games &
                              ((1U << game) - 1));
}

static int card_columns(const Cabinet *cabinet)
{
    int count = offered_before(cabinet, game_count);
    return size_is_portrait(cabinet->facts.display.shape) ? min_int(count, 2) : count;
}

static Rect card_rect(const Cabinet *cabinet, int game)
{
    Size size = menu_canvas_size(cabinet);
    int index = offered_before(cabinet, game);
    int columns = card_columns(cabinet);
    int rows = (offered_before(cabinet, game_count) + columns - 1) / columns;
    Rect room = {2, HEADING_HEIGHT, size.width - 4,
                 size.height - HEADING_HEIGHT - LOGO_HEIGHT - STRIP_HEIGHT - 4};
    Size pitch = {min_int(largest_card.width, room.width / columns),
                  min_int(largest_card.height, room.height / rows)};
    Rect grid = rect_centred_in(room, (Size){pitch.width * columns, pitch.height * rows});
    Rect cell = {grid.x + index % columns * pitch.width, grid.y + index / columns * pitch.height,
                 pitch.width, pitch.height};
    return rect_inset(cell, CARD_GAP / 2);
}

static void move_cursor(Cabinet *cabinet)
{
    int step = cabinet->menu.dx ? cabinet->menu.dx : cabinet->menu.dy;
    if (step || !cabinet_offers(cabinet, cabinet->visit.chosen)) {
        cabinet->visit.chosen =
            cabinet_next_game(cabinet, cabinet->visit.chosen, step < 0 ? -1 : 1);
        cues_add(&cabinet->requests.cues,
                 (Cue){.effect = &sound_move, .transpose = 2 * cabinet->visit.chosen});
    }
}

/* Puts the cursor under a finger or mouse pointer. False if that is on no card. */
static bool follow_pointer(Cabinet *cabinet)
{
    const Pointer *pointer = &cabinet->panel.pointer;
    for (int game = 0; game < game_count && (pointer->moved || pointer->touched); game++) {
        if (cabinet_offers(cabinet, game) && rect_contains(card_rect(cabinet, game), pointer->at)) {
            cabinet->visit.chosen = game;
            return true;
        }
    }
    return false;
}

static void select_tick(Cabinet *cabinet)
{
    demos_tick_all(&cabinet->demos, cabinet_settings(cabinet)->cabinet.games);
    cabinet->requests.mix.song = &title_song;
    cabinet->requests.mix.intensity = 100;
    start_lamps_invite(cabinet);
    move_cursor(cabinet);
    bool tapped_card = follow_pointer(cabinet) && cabinet->menu.tapped;
    cabinet->visit.wants_pair |= cabinet->panel.presses[CONTROL_P2_START] > 0;
    /* A reloaded config can end free play while someone is choosing. */
    if (cabinet->screen_ticks >= SELECT_TICKS || !visit_affordable(cabinet, 1))
        cabinet_show(cabinet, SCREEN_ATTRACT);
    else if (cabinet->menu.confirm || tapped_card)
        visit_begin(cabinet);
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

static void draw_card(const Cabinet *cabinet, Canvas canvas, int game)
{
    bool chosen = game == cabinet->visit.chosen;
    Rect card = card_rect(cabinet, game);
    if (chosen && card_columns(cabinet) > 2)
        card.y -= CARD_LIFT;
    Rect view = rect_inset(card, 2);
    view.height -= PLATE_HEIGHT;
    theme_panel(canvas, card, chosen ? prompt_colour(cabinet) : THEME_DUSK);
    if (chosen)
        canvas_fill(canvas, rect_inset(card, 1), THEME_GOLD);
    demo_preview_draw(cabinet, canvas, view, game);
    if (!chosen)
        canvas_tint(canvas, view, THEME_INK, 50);
    draw_name_plate(canvas, (Rect){view.x, view.y + view.height, view.width, PLATE_HEIGHT},
                    games[game], chosen ? THEME_INK : THEME_TEXT);
}

static void select_draw(const Cabinet *cabinet, Canvas canvas)
{
    const GameKind *kind = games[cabinet->visit.chosen];
    int seconds = ticks_to_seconds(SELECT_TICKS - (int)cabinet->screen_ticks);
    Rect logo = {6, canvas.height - STRIP_HEIGHT - LOGO_HEIGHT - 3, canvas.width - 12, LOGO_HEIGHT};
    backdrop_draw(canvas, cabinet->tick);
    canvas_tint(canvas, canvas_bounds(canvas), THEME_INK, 130);
    text_draw(canvas, (Point){canvas.width / 2, 6},
              (TextStyle){FONT_DISPLAY, THEME_TEXT, ALIGN_CENTRE, 1, true}, "CHOOSE A GAME");
    text_print(canvas, (Point){canvas.width - 6, 6},
               (TextStyle){FONT_DISPLAY, THEME_MUTED, ALIGN_RIGHT, 1, true}, "%d", seconds);
    for (int game = 0; game < game_count; game++) {
        if (cabinet_offers(cabinet, game))
            draw_card(cabinet, canvas, game);
    }
    logo_draw(canvas, logo, kind->title, kind->logo, (uint32_t)cabinet->tick);
    strip_draw(cabinet, canvas, nullptr, start_prompt(cabinet));
    curtain_draw(canvas, cabinet->screen_ticks, SELECT_TICKS);
}

const Screen select_screen = {.name = "select", .tick = select_tick, .draw = select_draw};
