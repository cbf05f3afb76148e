#include "cabinet/operator/menu.h"

#include <stdio.h>
#include <string.h>

#include "cabinet/cabinet.h"
#include "cabinet/operator/chrome.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/sounds.h"

constexpr int NOTICE_TICKS = 4 * TICKS_PER_SECOND;
constexpr int PAGE_TICKS_WRAP = 1 << 24;

Place *menu_place(Cabinet *cabinet)
{
    return &cabinet->staff.menu.places[cabinet->staff.menu.depth];
}

const Place *menu_view(const Cabinet *cabinet)
{
    return &cabinet->staff.menu.places[cabinet->staff.menu.depth];
}

const Page *menu_page(const Cabinet *cabinet)
{
    return menu_view(cabinet)->page;
}

const char *menu_title(const Cabinet *cabinet)
{
    const Place *place = menu_view(cabinet);
    return place->page->title ? place->page->title : setting_at(place->topic)->label;
}

PageName operator_page_name(const Cabinet *cabinet)
{
    PageName name = {"none"};
    if (cabinet->screen != SCREEN_OPERATOR && cabinet->screen != SCREEN_PIN)
        return name;
    const char *title = menu_title(cabinet);
    snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(title, "?"), title);
    for (char *letter = name.text; *letter; letter++) {
        if (*letter == ' ')
            *letter = '-';
        else if (*letter >= 'A' && *letter <= 'Z')
            *letter = (char)(*letter - 'A' + 'a');
    }
    return name;
}

static void turn_to(Cabinet *cabinet, int depth)
{
    cabinet->staff.menu.depth = depth;
    cabinet->staff.menu.notice_ticks = 0;
    cabinet->staff.steering.began_sideways = false;
}

static void open_at(Cabinet *cabinet, int depth, const Page *page, int topic)
{
    turn_to(cabinet, depth);
    *menu_place(cabinet) = (Place){.page = page, .topic = topic};
    if (page->enter)
        page->enter(cabinet, topic);
    cabinet_sound(cabinet, &sound_confirm);
}

void menu_open(Cabinet *cabinet, const Page *page, int topic)
{
    open_at(cabinet, min_int(cabinet->staff.menu.depth + 1, MENU_DEPTH - 1), page, topic);
}

void menu_close(Cabinet *cabinet)
{
    if (cabinet->staff.menu.depth > 0)
        turn_to(cabinet, cabinet->staff.menu.depth - 1);
    else
        cabinet_show(cabinet, SCREEN_ATTRACT);
}

void menu_back(Cabinet *cabinet)
{
    menu_close(cabinet);
    cabinet_sound(cabinet, &sound_back);
}

static void notify(Cabinet *cabinet, const char *notice, Colour colour, const Effect *sound)
{
    Menu *menu = &cabinet->staff.menu;
    menu->notice = notice;
    menu->notice_colour = colour;
    menu->notice_ticks = NOTICE_TICKS;
    cabinet_sound(cabinet, sound);
}

void menu_announce(Cabinet *cabinet, const char *notice)
{
    notify(cabinet, notice, THEME_OASIS, &sound_confirm);
}

void menu_refuse(Cabinet *cabinet, const char *notice)
{
    notify(cabinet, notice, THEME_DANGER, &sound_refuse);
}

/* Two keys held on, or held again, mean that the panel does not work as it is mapped. */
static void watch_for_rescue(Cabinet *cabinet)
{
    int *ticks = &cabinet->staff.door.rescue_ticks;
    bool held = holds_keys(&cabinet->staff.holds) >= 2 && !menu_page(cabinet)->watches_switches;
    *ticks = held ? *ticks + 1 : 0;
    if (*ticks != DOOR_HOLD_TICKS)
        return;
    cabinet->staff.steering.any_button = true;
    if (cabinet->screen == SCREEN_PIN) {
        open_at(cabinet, 0, &page_enter_pin, 0);
    } else {
        turn_to(cabinet, 0);
        menu_open(cabinet, &page_rebind, 0);
    }
}

static void count_ticks(Cabinet *cabinet, const Gesture *gesture)
{
    Menu *menu = &cabinet->staff.menu;
    menu_place(cabinet)->ticks = (menu_place(cabinet)->ticks + 1) % PAGE_TICKS_WRAP;
    menu->idle_ticks = gesture->any ? 0 : min_int(menu->idle_ticks + 1, MENU_IDLE_TICKS);
    menu->notice_ticks = gesture->dy || gesture->next ? 0 : max_int(0, menu->notice_ticks - 1);
}

static void tick_page(Cabinet *cabinet)
{
    Gesture gesture =
        steering_read(&cabinet->staff.steering, &cabinet->panel, &cabinet->staff.holds,
                      cabinet_settings(cabinet)->trackball.speed);
    count_ticks(cabinet, &gesture);
    const Page *page = menu_page(cabinet);
    if (gesture.tapped && rect_contains(chrome_layout(cabinet).back, gesture.at)) {
        menu_back(cabinet);
        return;
    }
    if (page->tick)
        page->tick(cabinet, &gesture);
    if (page->list)
        rows_tick(cabinet, &gesture);
    watch_for_rescue(cabinet);
}

static void draw_page(const Cabinet *cabinet, Canvas canvas)
{
    if (menu_page(cabinet)->list)
        rows_draw(cabinet, canvas);
    else
        menu_page(cabinet)->draw(cabinet, canvas);
}

static Hash hash_page(const Cabinet *cabinet, Hash hash)
{
    const Place *place = menu_view(cabinet);
    const char *title = menu_title(cabinet);
    hash = hash_bytes(hash, title, strlen(title));
    return HASH_INTS(hash, place->topic, place->cursor.x, place->cursor.y, place->within_row);
}

static void enter_menu(Cabinet *cabinet)
{
    cabinet->staff.menu.idle_ticks = 0;
    open_at(cabinet, 0, &page_main, 0);
    if (cabinet->staff.steering.any_button)
        menu_open(cabinet, &page_rebind, 0);
}

static void tick_menu(Cabinet *cabinet)
{
    tick_page(cabinet);
    if (cabinet->staff.menu.idle_ticks == MENU_IDLE_TICKS && !cabinet->staff.door.latched)
        cabinet_show(cabinet, SCREEN_ATTRACT);
}

static void enter_pin(Cabinet *cabinet)
{
    cabinet->staff.menu.idle_ticks = 0;
    open_at(cabinet, 0, &page_enter_pin, 0);
}

static void tick_pin(Cabinet *cabinet)
{
    if (cabinet->staff.menu.idle_ticks >= PIN_IDLE_TICKS || !cabinet->saved.lock.pin[0])
        cabinet_show(cabinet, SCREEN_ATTRACT);
    else
        tick_page(cabinet);
}

const OperatorScreen operator_screen = {.name = "operator",
                                        .enter = enter_menu,
                                        .tick = tick_menu,
                                        .draw = draw_page,
                                        .hash = hash_page};
/* Whoever is asked for the PIN is still outside the menu, so reports call this attract mode. */
const OperatorScreen pin_screen = {
    .name = "attract", .enter = enter_pin, .tick = tick_pin, .draw = draw_page, .hash = hash_page};
