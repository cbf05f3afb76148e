#include "cabinet/operator/operator.h"

#include <string.h>

#include "cabinet/operator/page_frame.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/pin.h"

constexpr int PAGE_TICKS_WRAP = 1 << 24;

void operator_enter(PageContext *context)
{
    bool inside = context->view->screen == SCREEN_OPERATOR;
    context->menu->idle_ticks = 0;
    menu_open_at(context, 0, inside ? &page_main : &page_enter_pin, 0);
    if (!inside)
        return;
    if (context->saved->lock.pin_was_cleared && !context->view->settings->operator.clear_pin) {
        context->saved->lock.pin_was_cleared = false;
        context->requests->save = true;
    }
    if (context->menu->navigation.has_trial_calibration)
        page_calibrate_keep(context);
    if (context->menu->navigation.any_button)
        menu_open(context, &page_rebind, 0);
}

/* Two keys that are held on, or held again, mean that the panel does not work as it is mapped. */
static void watch_two_keys(PageContext *context)
{
    Menu *menu = context->menu;
    bool held = held_inputs_keys(&menu->held) >= 2 && !MENU_TOP(context)->page->watches_switches;
    menu->access.two_key_ticks = held ? menu->access.two_key_ticks + 1 : 0;
    if (menu->access.two_key_ticks != ACCESS_HOLD_TICKS)
        return;
    menu->navigation.any_button = true;
    operator_enter(context);
}

/* A finger that is held on, or held again, means that touches do not land where they should. */
static void watch_still_finger(PageContext *context)
{
    Menu *menu = context->menu;
    bool held = menu->held.still && !MENU_TOP(context)->page->watches_switches;
    menu->access.finger_ticks = held ? menu->access.finger_ticks + 1 : 0;
    if (menu->access.finger_ticks == ACCESS_HOLD_TICKS)
        menu_open(context, &page_calibrate, 0);
}

static void count_ticks(PageContext *context, const Gesture *gesture)
{
    Menu *menu = context->menu;
    MENU_TOP(context)->ticks = (MENU_TOP(context)->ticks + 1) % PAGE_TICKS_WRAP;
    menu->idle_ticks = gesture->any ? 0 : min_int(menu->idle_ticks + 1, MENU_IDLE_TICKS);
    menu->notice_ticks = gesture->dy || gesture->next ? 0 : max_int(0, menu->notice_ticks - 1);
}

static void tick_page(PageContext *context)
{
    Gesture gesture =
        navigation_read(&context->menu->navigation, context->view->panel, &context->menu->held,
                        context->view->settings->trackball.speed);
    if (gesture.tapped && context->menu->navigation.has_trial_calibration)
        gesture.at =
            page_calibrate_locate(context->view, &context->menu->navigation.trial_calibration);
    count_ticks(context, &gesture);
    const Page *page = MENU_TOP(context)->page;
    if (gesture.tapped && !page->ignores_back_arrow &&
        rect_contains(page_frame_layout(context->view).back, gesture.at)) {
        menu_back(context);
        return;
    }
    if (page->tick)
        page->tick(context, &gesture);
    if (page->list && page == MENU_TOP(context)->page)
        rows_tick(context, &gesture);
    watch_two_keys(context);
    watch_still_finger(context);
}

void operator_tick(PageContext *context)
{
    const Menu *menu = context->menu;
    bool inside = context->view->screen == SCREEN_OPERATOR;
    bool gives_up = !inside && (menu->idle_ticks >= PIN_IDLE_TICKS || !context->saved->lock.pin[0]);
    if (!gives_up)
        tick_page(context);
    if (gives_up || (menu->idle_ticks == MENU_IDLE_TICKS && !menu->access.latched))
        context->next_screen = SCREEN_ATTRACT;
}

void operator_draw(const PageView *view, Canvas canvas)
{
    if (MENU_TOP(view)->page->list)
        rows_draw(view, canvas);
    else
        MENU_TOP(view)->page->draw(view, canvas);
}

Hash operator_hash(const PageView *view, Hash hash)
{
    const OpenPage *top = MENU_TOP(view);
    const char *title = MENU_TOP(view)->title;
    hash = hash_bytes(hash, title, strlen(title));
    return HASH_INTS(hash, top->argument, top->cursor.x, top->cursor.y, top->within_row);
}

/* In the menu the service button moves the cursor. */
CoinIntake operator_coin_intake(const Menu *menu, ScreenId screen)
{
    if (screen != SCREEN_OPERATOR)
        return (CoinIntake){};
    return (CoinIntake){.refuses_coins = menu->pages[menu->depth].page->refuses_coins,
                        .delays_coins = menu->price_is_open,
                        .refuses_service = true};
}

ShortText operator_name_page(const PageView *view)
{
    const char *title = MENU_TOP(view)->title;
    ShortText name = short_text("%.*s", (int)strcspn(title, "?"), title);
    for (char *letter = name.text; *letter; letter++) {
        if (*letter == ' ')
            *letter = '-';
        else if (*letter >= 'A' && *letter <= 'Z')
            *letter = (char)(*letter - 'A' + 'a');
    }
    return name;
}
