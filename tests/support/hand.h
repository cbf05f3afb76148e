/*
 * An operator who has just one kind of control, and reads the screen to find the way. The stick and
 * the ball come with no buttons. Anything that cannot be done fails the test.
 */
#pragma once

#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/pin.h"
#include "cabinet/operator/pages/text_editor.h"
#include "support/rig.h"

/* Gives a pointer to what the cabinet's pages see, good until the end of the block. */
#define VIEW_OF(cabinet) ((const PageView[]){cabinet_page_view(cabinet)})

typedef struct {
    Rig *rig;
    InputMethod method;
} Hand;

constexpr int METHOD_COUNT = METHOD_ANY_BUTTON + 1;

/* Opens the menu of a new cabinet, with `config` as for rig_new(). Release the rig with free(). */
Hand hand_in_menu(InputMethod method, const Settings *config);

void hand_choose_row(Hand hand, int row);
/* Chooses rows in turn by their labels, as in "Settings/Pricing/Free play". */
void hand_choose(Hand hand, const char *labels);
void hand_press_key(Hand hand, const Keypad *keypad, const char *label);
/* One key for each ASCII letter. */
void hand_type(Hand hand, const Keypad *keypad, const char *letters);
/* Gets out of any page, without saving or agreeing to anything. */
void hand_leave(Hand hand);

/* Whether the list in view has that row, and if so a copy of it. `row` may be nullptr. */
bool hand_finds(Hand hand, const char *label, Row *row);

/* A key on a device that no layout knows. */
Source hand_unknown_key(int code);
/* Adds to the coming tick. */
void hand_raw(Rig *rig, Source source, int value);
/* Holds two such keys for that long, and lets go. */
void hand_hold_unknown_keys(Rig *rig, int ticks);
