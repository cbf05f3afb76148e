#include "cabinet/screens/initials.h"

#include <string.h>

#include "cabinet/music.h"
#include "cabinet/names.h"
#include "cabinet/screens/initials_page.h"
#include "cabinet/screens/start.h"
#include "cabinet/screens/walk_away.h"
#include "cabinet/sounds.h"

static Signature blank_signature(int side)
{
    return (Signature){.side = side, .letters = NO_INITIALS};
}

/* Writes the letters so far into the tables. Blocked ones are wiped instead, giving false. */
static bool write_letters(Signature *signature, ScreenContext *context)
{
    signature->refused =
        signature->given == INITIALS_LENGTH &&
        names_are_blocked(signature->letters, context->view->settings->cabinet.blocked_initials);
    if (signature->refused) {
        memcpy(signature->letters, NO_INITIALS, INITIALS_LENGTH);
        signature->given = 0;
        screen_sound(context, &sound_refuse);
    }
    visit_sign(context->visit, &context->books, signature->side, signature->letters);
    return !signature->refused;
}

static void type_key(Signature *signature, ScreenContext *context, int key)
{
    signature->key_moved = false;
    if (key != KEY_RUB_OUT)
        signature->letters[signature->given++] = INITIALS_LETTERS[key];
    else if (signature->given > 0)
        signature->letters[--signature->given] = NO_INITIALS[0];
    if (write_letters(signature, context))
        cues_add(&context->requests->cues,
                 (Cue){.effect = key == KEY_RUB_OUT ? &sound_back : &sound_confirm,
                       .transpose = 2 * signature->given});
}

/* Ends the name where it stands. With no letter chosen, it takes the last name signed. */
static void end_name(Initials *initials, ScreenContext *context)
{
    Signature *signature = &initials->signature;
    if (signature->given == 0 && initials->last_signed[signature->side][0])
        memcpy(signature->letters, initials->last_signed[signature->side], INITIALS_LENGTH);
    signature->given = INITIALS_LENGTH;
    if (write_letters(signature, context))
        screen_sound(context, &sound_confirm);
}

/* Gives the key under a finger or a moving pointer, or -1. */
static int pointed_key(const ScreenContext *context)
{
    const Pointer *pointer = &context->panel->pointer;
    for (int key = 0; key < KEY_COUNT && (pointer->moved || pointer->touched); key++) {
        if (rect_contains(initials_page_key(context->view, key), pointer->at))
            return key;
    }
    return -1;
}

/* Sideways runs on through the rows, so that a spinner reaches every key. Off either end is END. */
static int key_after_step(int key, const MenuInput *menu)
{
    if (key == KEY_END_NAME && menu->dy)
        return menu->dy > 0 ? 0 : KEY_END_NAME - KEY_COLUMNS;
    int below = key + menu->dy * KEY_COLUMNS;
    if (below < 0 || below > KEY_END_NAME)
        return KEY_END_NAME;
    return wrap_int(below + menu->dx, KEY_COUNT);
}

static void take_input(Initials *initials, ScreenContext *context)
{
    Signature *signature = &initials->signature;
    const MenuInput *menu = &context->menu;
    int pointed = pointed_key(context);
    int key = pointed >= 0 ? pointed : key_after_step(signature->key, menu);
    if (key != signature->key) {
        signature->key = key;
        signature->key_moved = true;
        screen_sound(context, &sound_move);
    }
    bool struck = menu->confirm || (menu->tapped && pointed >= 0);
    if (start_button_pressed(context) || (struck && key == KEY_END_NAME))
        end_name(initials, context);
    else if (struck || menu->back)
        type_key(signature, context, struck ? key : KEY_RUB_OUT);
}

static void pass_on(Initials *initials, ScreenContext *context)
{
    const Signature *signature = &initials->signature;
    int next = visit_next_signer(context->visit, context->view->settings, signature->side);
    if (strcmp(signature->letters, NO_INITIALS) != 0)
        memcpy(initials->last_signed[signature->side], signature->letters, INITIALS_LENGTH);
    if (next != NOBODY)
        initials->signature = blank_signature(next);
    else
        start_after_result(context, start_button_pressed(context));
}

static void initials_enter(void *state, ScreenContext *context)
{
    ((Initials *)state)->signature =
        blank_signature(visit_next_signer(context->visit, context->view->settings, NOBODY));
}

static void initials_tick(void *state, ScreenContext *context)
{
    Initials *initials = state;
    Signature *signature = &initials->signature;
    bool out_of_time = ++signature->ticks >= SIGNING_TICKS || walk_away_is_due(context->visit);
    screen_song(context, &scores_song, FULL_INTENSITY);
    if (out_of_time && signature->key_moved && signature->key < KEY_RUB_OUT)
        type_key(signature, context, signature->key);
    else if (mash_guard_tick(&signature->guard, &context->menu))
        take_input(initials, context);
    if (signature->given == INITIALS_LENGTH || out_of_time)
        pass_on(initials, context);
}

static void initials_draw(const void *state, const ScreenView *view, Canvas canvas)
{
    const Initials *initials = state;
    const Signature *signature = &initials->signature;
    InitialsPage page = {.side = signature->side,
                         .letters = signature->letters,
                         .given = signature->given,
                         .offered = signature->given ? "" : initials->last_signed[signature->side],
                         .key = signature->key,
                         .refused = signature->refused,
                         .ticks = signature->ticks,
                         .is_last_signer = visit_next_signer(view->visit, view->settings,
                                                             signature->side) == NOBODY};
    initials_page_draw(&page, view, canvas);
}

static Hash initials_hash(const void *state, Hash hash)
{
    const Signature *signature = &((const Initials *)state)->signature;
    return HASH_INTS(hash, signature->side, signature->given, signature->key, signature->key_moved,
                     signature->ticks, signature->guard.open);
}

const Screen initials_screen = {.name = "initials",
                                .enter = initials_enter,
                                .tick = initials_tick,
                                .draw = initials_draw,
                                .hash = initials_hash};
