#include "cabinet/screens/select.h"

#include <string.h>

#include "cabinet/music.h"
#include "cabinet/screens/backdrop.h"
#include "cabinet/screens/how_to.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/select_layout.h"
#include "cabinet/screens/start.h"
#include "cabinet/screens/status_bar.h"
#include "cabinet/screens/transition.h"
#include "cabinet/sounds.h"

constexpr int SELECT_TICKS = 30 * TICKS_PER_SECOND;
constexpr int PLATE_HEIGHT = 26;

/* The games on offer and their places. The cursor is an index in both, or their count on Quit. */
typedef struct {
    GameOrder order;
    SelectLayout layout;
    int cursor;
} Choices;

static Choices choices_of(const Select *select, const ScreenView *view)
{
    Choices choices = {.order = game_set_order(view->settings->cabinet.games)};
    choices.layout = select_layout(screen_menu_size(view), choices.order.count);
    for (int i = 0; i < choices.order.count; i++) {
        if (choices.order.kinds[i] == view->visit->chosen)
            choices.cursor = i;
    }
    if (select->on_quit)
        choices.cursor = choices.order.count;
    return choices;
}

static bool has_exit_button(const ScreenView *view)
{
    return view->facts->launcher || view->facts->controls.kinds[0] & HAS_TOUCH;
}

/* Sideways runs on through the rows, so that a spinner reaches everything. */
static int cursor_after_step(const Choices *choices, const ScreenContext *context)
{
    const MenuInput *menu = &context->menu;
    int count = choices->order.count;
    bool can_quit = context->view->facts->launcher;
    if (menu->dx || !menu->dy)
        return wrap_int(choices->cursor + menu->dx, count + can_quit);
    if (choices->cursor == count)
        return menu->dy > 0 ? 0 : count - 1;
    int next = select_layout_step(&choices->layout, choices->cursor, menu->dy);
    if (next >= 0)
        return next;
    return can_quit ? count : wrap_int(choices->cursor + menu->dy, count);
}

/* Gives the game's place that is under a finger or a moving pointer, or -1. */
static int pointed_place(const SelectLayout *layout, const Pointer *pointer)
{
    for (int i = 0; i < layout->count && (pointer->moved || pointer->touched); i++) {
        if (rect_contains(layout->places[i], pointer->at))
            return i;
    }
    return -1;
}

static void leave(ScreenContext *context)
{
    screen_sound(context, &sound_back);
    context->requests->quit = context->view->facts->launcher;
    context->next_screen = SCREEN_ATTRACT;
}

static void select_enter(void *state, ScreenContext *)
{
    *(Select *)state = (Select){};
}

static void select_tick(void *state, ScreenContext *context)
{
    Select *select = state;
    const ScreenView *view = context->view;
    const MenuInput *menu = &context->menu;
    Choices choices = choices_of(select, view);
    int pointed = pointed_place(&choices.layout, &context->panel->pointer);
    int cursor = pointed >= 0 ? pointed : cursor_after_step(&choices, context);
    if (cursor != choices.cursor)
        cues_add(&context->requests->cues, (Cue){.effect = &sound_move, .transpose = cursor});
    select->on_quit = cursor == choices.order.count;
    if (!select->on_quit)
        context->visit->chosen = choices.order.kinds[cursor];
    context->visit->wants_pair |= context->panel->presses[CONTROL_P2_START] > 0;
    demos_tick_first(context->demos, &choices.order, SELECT_CARDS);
    screen_song(context, &title_song, FULL_INTENSITY);
    start_lamps_invite(context);

    bool tapped_exit =
        menu->tapped && has_exit_button(view) && rect_contains(choices.layout.exit, menu->at);
    if (tapped_exit || (menu->confirm && select->on_quit))
        leave(context);
    /* A reloaded config can end free play while someone is choosing. */
    else if (view->screen_ticks >= SELECT_TICKS || !screen_can_afford(view, 1))
        context->next_screen = SCREEN_ATTRACT;
    else if (menu->confirm || (menu->tapped && pointed >= 0))
        start_chosen_game(context);
}

/* The title's last word tells one mode from another, so it is the large one where there is room. */
static void draw_title(Canvas canvas, Rect plate, const GameKind *kind, bool chosen)
{
    const char *space = strrchr(kind->title, ' ');
    const char *last_word = space ? space + 1 : kind->title;
    TextStyle small = text_small(chosen ? THEME_INK : THEME_TEXT, ALIGN_CENTRE);
    TextStyle large = text_large(chosen ? THEME_INK : kind->logo->bands[1], ALIGN_CENTRE);
    Point middle = rect_centre(plate);
    if (text_width(large, kind->title) <= plate.width - 4) {
        text_draw(canvas, (Point){middle.x, middle.y - DISPLAY_HEIGHT / 2}, large, kind->title);
        return;
    }
    bool has_room = plate.height >= 24 && text_width(large, last_word) <= plate.width - 2;
    int top = middle.y - (has_room ? 10 : 8);
    text_print(canvas, (Point){middle.x, top}, small, "%.*s",
               (int)(last_word - kind->title - !!space), kind->title);
    text_draw(canvas, (Point){middle.x, top + (has_room ? 10 : 8)}, has_room ? large : small,
              last_word);
}

static void draw_frame(const ScreenView *view, Canvas canvas, Rect place, bool chosen)
{
    theme_box(canvas, place, chosen ? prompt_colour(view) : THEME_DUSK);
    if (chosen)
        canvas_fill(canvas, rect_inset(place, 1), THEME_GOLD);
}

static void draw_choice(const ScreenView *view, Canvas canvas, const Choices *choices, int index)
{
    int game = choices->order.kinds[index];
    Rect plate = choices->layout.places[index];
    draw_frame(view, canvas, plate, index == choices->cursor);
    if (index < SELECT_CARDS) {
        Rect picture = rect_inset(plate, 2);
        picture.height -= PLATE_HEIGHT - 2;
        demo_preview_draw(view, canvas, picture, game);
        plate.y += plate.height - PLATE_HEIGHT;
        plate.height = PLATE_HEIGHT;
    }
    draw_title(canvas, plate, games[game], index == choices->cursor);
}

static void draw_exit_button(const ScreenView *view, Canvas canvas, Rect button, bool chosen)
{
    draw_frame(view, canvas, rect_inset(button, 1), chosen);
    text_draw(canvas, (Point){rect_centre(button).x, rect_centre(button).y - 3},
              text_small(chosen ? THEME_INK : THEME_TEXT, ALIGN_CENTRE),
              view->facts->launcher ? "QUIT" : "BACK");
}

static const char *players_caption(const ScreenView *view)
{
    if (contests_cover(view->contests, view->visit->chosen, 1))
        return "CONTEST ON NOW";
    return games[view->visit->chosen]->max_players > 1 ? "1 OR 2 PLAYERS" : "1 PLAYER";
}

static void select_draw(const void *state, const ScreenView *view, Canvas canvas)
{
    const Select *select = state;
    Choices choices = choices_of(select, view);
    backdrop_draw_night(canvas, view->tick);
    text_draw(canvas, (Point){canvas.width / 2, 5}, text_large(THEME_TEXT, ALIGN_CENTRE),
              "CHOOSE A GAME");
    text_print(canvas, (Point){canvas.width - 6, 5}, text_large(THEME_MUTED, ALIGN_RIGHT), "%d",
               ticks_to_seconds(SELECT_TICKS - (int)view->screen_ticks));
    for (int i = 0; i < choices.order.count; i++)
        draw_choice(view, canvas, &choices, i);
    if (has_exit_button(view))
        draw_exit_button(view, canvas, choices.layout.exit, select->on_quit);
    text_wrap(canvas, choices.layout.goal, text_small(THEME_TEXT, ALIGN_CENTRE),
              select->on_quit
                  ? "Go back to your list of games. Select with Start also quits, at any time."
                  : games[choices.order.kinds[choices.cursor]]->how_to.goal);
    status_bar_draw(view, canvas, select->on_quit ? nullptr : players_caption(view),
                    start_prompt(view));
    transition_draw(canvas, view->screen_ticks, SELECT_TICKS);
}

static Hash select_hash(const void *state, Hash hash)
{
    return hash_int(hash, ((const Select *)state)->on_quit);
}

const Screen select_screen = {.name = "select",
                              .enter = select_enter,
                              .tick = select_tick,
                              .draw = select_draw,
                              .hash = select_hash};
