#include "cabinet/operator/menu.h"

#include "cabinet/sounds.h"
#include "gfx/theme.h"

constexpr int NOTICE_TICKS = 4 * TICKS_PER_SECOND;

static void turn_to(PageContext *context, int depth)
{
    context->menu->depth = depth;
    context->menu->notice_ticks = 0;
    context->menu->navigation.began_sideways = false;
}

void menu_open_at(PageContext *context, int depth, const Page *page, int argument)
{
    turn_to(context, depth);
    *MENU_TOP(context) = (OpenPage){.page = page, .title = page->title, .argument = argument};
    if (page->enter)
        page->enter(context, argument);
    menu_sound(context, &sound_confirm);
}

void menu_open(PageContext *context, const Page *page, int argument)
{
    menu_open_at(context, min_int(context->menu->depth + 1, MENU_DEPTH - 1), page, argument);
}

void menu_close(PageContext *context)
{
    if (context->menu->depth > 0)
        turn_to(context, context->menu->depth - 1);
    else
        context->next_screen = SCREEN_ATTRACT;
}

void menu_back(PageContext *context)
{
    menu_close(context);
    menu_sound(context, &sound_back);
}

static void notify(PageContext *context, const char *notice, Colour colour, const Effect *sound)
{
    Menu *menu = context->menu;
    menu->notice = notice;
    menu->notice_colour = colour;
    menu->notice_ticks = NOTICE_TICKS;
    menu_sound(context, sound);
}

void menu_announce(PageContext *context, const char *notice)
{
    notify(context, notice, THEME_OASIS, &sound_confirm);
}

void menu_refuse(PageContext *context, const char *notice)
{
    notify(context, notice, THEME_DANGER, &sound_refuse);
}

void menu_finish(PageContext *context, const char *notice)
{
    context->requests->save = true;
    menu_close(context);
    menu_announce(context, notice);
    const OpenPage *top = MENU_TOP(context);
    if (top->page->resume)
        top->page->resume(context, top->argument);
}

void menu_sound(PageContext *context, const Effect *effect)
{
    cues_add(&context->requests->cues, (Cue){.effect = effect});
}
