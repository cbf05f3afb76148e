#include "cabinet/screens/initials_page.h"

#include "cabinet/screens/backdrop.h"
#include "cabinet/screens/confetti.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/status_bar.h"
#include "cabinet/screens/tables.h"
#include "cabinet/screens/transition.h"

constexpr int KEY_PITCH = 20;
constexpr int SLOT_PITCH = 38;
constexpr int SLOT_SCALE = 3;
constexpr Size PAGE_SIZE = {KEY_COLUMNS * KEY_PITCH + 8, 194};

static Rect page_rect(const ScreenView *view)
{
    Size size = screen_menu_size(view);
    return rect_centred_in((Rect){0, 0, size.width, size.height - STATUS_BAR_HEIGHT}, PAGE_SIZE);
}

Rect initials_page_key(const ScreenView *view, int key)
{
    Rect page = page_rect(view);
    if (key == KEY_END_NAME)
        return (Rect){page.x + page.width - 4 - 2 * KEY_PITCH, page.y + 56, 2 * KEY_PITCH, 28};
    int top = page.y + page.height - 4 - KEY_END_NAME / KEY_COLUMNS * KEY_PITCH;
    return (Rect){page.x + 4 + key % KEY_COLUMNS * KEY_PITCH, top + key / KEY_COLUMNS * KEY_PITCH,
                  KEY_PITCH, KEY_PITCH};
}

static void draw_key(Canvas canvas, Rect cell, int key, Colour ground, Colour ink)
{
    Point middle = rect_centre(cell);
    TextStyle big = text_large(ink, ALIGN_CENTRE);
    canvas_fill(canvas, rect_inset(cell, 1), ground);
    if (key == KEY_END_NAME)
        text_draw(canvas, (Point){middle.x, middle.y - 5}, big, "END");
    else if (key == KEY_RUB_OUT || INITIALS_LETTERS[key] == ' ')
        text_draw(canvas, (Point){middle.x, middle.y - 4}, text_small(ink, ALIGN_CENTRE),
                  key == KEY_RUB_OUT ? "◀◀" : "SP");
    else
        text_print(canvas, (Point){middle.x, middle.y - 5}, big, "%c", INITIALS_LETTERS[key]);
}

/* Gives the faint letter for a slot that is still empty, or a space. */
static char faint_letter(const InitialsPage *page, int slot)
{
    if (page->offered[0])
        return page->offered[slot];
    return slot == page->given && page->key < KEY_RUB_OUT ? INITIALS_LETTERS[page->key] : ' ';
}

static void draw_slots(const InitialsPage *page, const ScreenView *view, Canvas canvas, Point top)
{
    for (int slot = 0; slot < INITIALS_LENGTH; slot++) {
        Point at = {top.x + (slot - 1) * SLOT_PITCH, top.y};
        canvas_fill(canvas, (Rect){at.x - 15, at.y + 34, 30, 2},
                    slot == page->given ? prompt_colour(view) : THEME_DUSK);
        if (slot >= page->given) {
            text_print(canvas, at,
                       (TextStyle){FONT_DISPLAY, THEME_DUSK, ALIGN_CENTRE, SLOT_SCALE, false}, "%c",
                       faint_letter(page, slot));
            continue;
        }
        Lettering letter;
        lettering_set(&letter, &page->letters[slot], 1, SLOT_SCALE);
        lettering_draw(&letter, canvas, (Point){at.x - letter.width / 2, at.y},
                       games[view->visit->game.kind]->logo->bands, 0);
    }
}

static void draw_heading(const InitialsPage *page, const ScreenView *view, Canvas canvas, Point at)
{
    const Turn *turn = &view->visit->turn;
    bool for_solo_run = !result_needs_signing_by(&turn->result, page->side);
    const Result *result = for_solo_run ? &turn->solo_result : &turn->result;
    TextStyle small = text_small(THEME_TEXT, ALIGN_CENTRE);
    text_draw(canvas, at, text_large(THEME_GOLD, ALIGN_CENTRE),
              games[result->table.game]->scoring->print(result->score).text);
    text_draw(canvas, (Point){at.x, at.y + 14}, text_small(THEME_SAND, ALIGN_CENTRE),
              tables_placing(view, result).text);
    at.y += 26;
    if (turn->result.table.players > 1)
        small.colour = theme_player(page->side);
    if (page->refused)
        text_draw(canvas, at, text_small(THEME_DANGER, ALIGN_CENTRE),
                  "Please choose other initials");
    else if (turn->result.table.players > 1)
        text_print(canvas, at, small, "Player %d, %s", page->side + 1,
                   for_solo_run ? "sign your solo run" : "enter your initials");
    else if (page->offered[0])
        text_print(canvas, at, small, "Enter initials, or END for %s", page->offered);
    else
        text_draw(canvas, at, small, "Enter your initials");
}

static const char *start_hint(const InitialsPage *page, const ScreenView *view)
{
    if (!(view->facts->controls.kinds[0] & HAS_STICK))
        return nullptr;
    bool plays_on = visit_winner_stays_on(view->visit) || screen_can_afford(view, 1);
    return page->is_last_signer && plays_on ? "START: SIGN AND PLAY AGAIN" : "START: SIGN";
}

void initials_page_draw(const InitialsPage *page, const ScreenView *view, Canvas canvas)
{
    Rect box = page_rect(view);
    backdrop_draw(canvas, view->tick);
    confetti_draw(canvas, view->screen_ticks);
    theme_box(canvas, box, THEME_DUSK);
    draw_heading(page, view, canvas, (Point){rect_centre(box).x, box.y + 7});
    draw_slots(page, view, canvas, (Point){rect_centre(box).x, box.y + 53});
    theme_meter(canvas, (Rect){box.x + 5, box.y + 99, box.width - 10, 5},
                SIGNING_TICKS - page->ticks, SIGNING_TICKS, THEME_SAND);
    for (int key = 0; key < KEY_COUNT; key++) {
        bool chosen = key == page->key;
        draw_key(canvas, initials_page_key(view, key), key,
                 chosen ? prompt_colour(view) : THEME_NIGHT, chosen ? THEME_INK : THEME_TEXT);
    }
    status_bar_draw(view, canvas, nullptr, start_hint(page, view));
    transition_draw(canvas, (uint32_t)page->ticks, SIGNING_TICKS);
}
