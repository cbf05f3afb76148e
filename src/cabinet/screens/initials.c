#include "cabinet/screens/initials.h"

#include "cabinet/music.h"
#include "cabinet/screens/backdrop.h"
#include "cabinet/screens/confetti.h"
#include "cabinet/screens/curtain.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/score_board.h"
#include "cabinet/screens/strip.h"
#include "cabinet/sounds.h"
#include "gfx/theme.h"

constexpr int INITIALS_TICKS = 40 * TICKS_PER_SECOND;

/* The keys are the letters, and then one that rubs out. */
constexpr int RUB_OUT = sizeof INITIALS_LETTERS - 1;
constexpr int KEYS = RUB_OUT + 1;
constexpr int KEY_COLUMNS = 10;
constexpr int KEY_PITCH = 20;

static const Size page_size = {KEY_COLUMNS * KEY_PITCH + 8, 194};

static Rect page_rect(const ScreenView *view)
{
    Size size = screen_menu_size(view);
    return rect_centred_in((Rect){0, 0, size.width, size.height - STRIP_HEIGHT}, page_size);
}

static Rect key_rect(Rect page, int key)
{
    int top = page.y + page.height - 4 - KEYS / KEY_COLUMNS * KEY_PITCH;
    return (Rect){page.x + 4 + key % KEY_COLUMNS * KEY_PITCH, top + key / KEY_COLUMNS * KEY_PITCH,
                  KEY_PITCH, KEY_PITCH};
}

static void write_letter(ScreenContext *context, int position, char letter)
{
    TableId table = game_table(&context->visit->game);
    SCORE_TABLE(context->books.scores, table)->entries[context->visit->place].initials[position] =
        letter;
    context->requests->save = true;
}

static void strike(Initials *initials, ScreenContext *context, int key)
{
    initials->key_moved = false;
    if (key != RUB_OUT)
        write_letter(context, initials->given++, INITIALS_LETTERS[key]);
    else if (initials->given > 0)
        write_letter(context, --initials->given, NO_INITIALS[0]);
    cues_add(&context->requests->cues,
             (Cue){.effect = key == RUB_OUT ? &sound_back : &sound_confirm,
                   .transpose = 2 * initials->given});
}

/* The key under a finger or a moving pointer, or -1. */
static int pointed_key(const ScreenContext *context)
{
    const Pointer *pointer = &context->panel->pointer;
    for (int key = 0; key < KEYS && (pointer->moved || pointer->touched); key++) {
        if (rect_contains(key_rect(page_rect(context->view), key), pointer->at))
            return key;
    }
    return -1;
}

static void move_cursor(Initials *initials, ScreenContext *context, int key)
{
    if (key == initials->key)
        return;
    initials->key = key;
    initials->key_moved = true;
    screen_sound(context, &sound_move);
}

static void initials_enter(void *state, ScreenContext *)
{
    Initials *initials = state;
    *initials = (Initials){};
}

static void initials_tick(void *state, ScreenContext *context)
{
    Initials *initials = state;
    const MenuInput *menu = &context->menu;
    bool out_of_time = context->view->screen_ticks >= INITIALS_TICKS;
    int pointed = pointed_key(context);
    /* Sideways runs on through the rows, so that a spinner reaches every key. */
    move_cursor(initials, context,
                pointed >= 0 ? pointed
                             : wrap_int(initials->key + menu->dx + menu->dy * KEY_COLUMNS, KEYS));
    bool keeps_last_choice = out_of_time && initials->key_moved && initials->key != RUB_OUT;
    if (menu->confirm || (menu->tapped && pointed >= 0) || keeps_last_choice)
        strike(initials, context, initials->key);
    else if (menu->back)
        strike(initials, context, RUB_OUT);
    context->requests->mix.song = &scores_song;
    context->requests->mix.intensity = 100;
    if (initials->given == INITIALS_LENGTH || out_of_time)
        context->next_screen = SCREEN_SCORES;
}

static void draw_key(Canvas canvas, Rect cell, int key, Colour ground, Colour ink)
{
    Point middle = rect_centre(cell);
    canvas_fill(canvas, rect_inset(cell, 1), ground);
    if (key == RUB_OUT || INITIALS_LETTERS[key] == ' ')
        text_draw(canvas, (Point){middle.x, middle.y - 4},
                  (TextStyle){.colour = ink, .align = ALIGN_CENTRE}, key == RUB_OUT ? "◀◀" : "SP");
    else
        text_print(canvas, (Point){middle.x, middle.y - 5},
                   (TextStyle){.font = FONT_DISPLAY, .colour = ink, .align = ALIGN_CENTRE}, "%c",
                   INITIALS_LETTERS[key]);
}

static void draw_slots(const Initials *initials, const ScreenView *view, Canvas canvas,
                       Point top_middle, const char *letters)
{
    constexpr int SLOT_PITCH = 38;
    constexpr int SCALE = 3;
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        Point at = {top_middle.x + (i - 1) * SLOT_PITCH, top_middle.y};
        bool current = i == initials->given;
        canvas_fill(canvas, (Rect){at.x - 15, at.y + 34, 30, 2},
                    current ? prompt_colour(view) : THEME_DUSK);
        if (i < initials->given) {
            Lettering letter;
            lettering_set(&letter, &letters[i], 1, SCALE);
            lettering_draw(&letter, canvas, (Point){at.x - letter.width / 2, at.y},
                           games[view->visit->chosen]->logo->bands, 0);
        } else if (current && initials->key != RUB_OUT) {
            text_print(canvas, at,
                       (TextStyle){FONT_DISPLAY, THEME_DUSK, ALIGN_CENTRE, SCALE, false}, "%c",
                       INITIALS_LETTERS[initials->key]);
        }
    }
}

static void draw_heading(const ScreenView *view, Canvas canvas, Rect page, uint32_t score)
{
    GameStatus status = game_status(&view->visit->game);
    int middle = rect_centre(page).x;
    TextStyle small = {.colour = THEME_MUTED, .align = ALIGN_CENTRE};
    text_print(canvas, (Point){middle, page.y + 9},
               (TextStyle){.font = FONT_DISPLAY, .colour = THEME_GOLD, .align = ALIGN_CENTRE},
               "%s  %s", place_name(view->visit->place),
               games[view->visit->chosen]->scoring->print(score).text);
    if (status.players > 1)
        text_print(canvas, (Point){middle, page.y + 26}, small, "Player %d, enter your initials",
                   status.scorer + 1);
    else
        text_draw(canvas, (Point){middle, page.y + 26}, small, "Enter your initials");
}

static void initials_draw(const void *state, const ScreenView *view, Canvas canvas)
{
    const Initials *initials = state;
    TableId table = game_table(&view->visit->game);
    const ScoreEntry *entry = &SCORE_TABLE(view->scores, table)->entries[view->visit->place];
    Rect page = page_rect(view);
    backdrop_draw(canvas, view->tick);
    confetti_draw(canvas, view->screen_ticks);
    theme_box(canvas, page, THEME_DUSK);
    draw_heading(view, canvas, page, entry->score);
    draw_slots(initials, view, canvas, (Point){rect_centre(page).x, page.y + 48}, entry->initials);
    theme_meter(canvas, (Rect){page.x + 5, page.y + 99, page.width - 10, 5},
                INITIALS_TICKS - (int)view->screen_ticks, INITIALS_TICKS, THEME_SAND);
    for (int key = 0; key < KEYS; key++) {
        bool chosen = key == initials->key;
        draw_key(canvas, key_rect(page, key), key, chosen ? prompt_colour(view) : THEME_NIGHT,
                 chosen ? THEME_INK : THEME_TEXT);
    }
    strip_draw(view, canvas, nullptr, nullptr);
    curtain_draw(canvas, view->screen_ticks, INITIALS_TICKS);
}

static Hash initials_hash(const void *state, Hash hash)
{
    const Initials *initials = state;
    return HASH_INTS(hash, initials->given, initials->key, initials->key_moved);
}

const Screen initials_screen = {.name = "initials",
                                .enter = initials_enter,
                                .tick = initials_tick,
                                .draw = initials_draw,
                                .hash = initials_hash};
