/* The pages that are opened from another file. */
#pragma once

#include "cabinet/operator/keypad.h"
#include "cabinet/operator/rows.h"
#include "cabinet/price.h"

extern const Page page_main, page_settings, page_number, page_sound_cards, page_rebind,
    page_forget_bindings, page_switches, page_crosshatch, page_colour_bars, page_solid_colours,
    page_speakers, page_system, page_audits, page_resets, page_score_tables, page_pricing,
    page_coin_door, page_calibrate, page_ignore, page_cash, page_days, page_busy_hours,
    page_usb_stick, page_clock, page_hours, page_contests, page_score_entries;
extern const Keypad page_number_keypad, page_score_keypad;

/* The state of page_switches. */
typedef struct {
    Point rolled[MAX_PLAYERS]; /* counts, since the page opened */
    Source last_source;
    int refused[DOOR_CONTROL_COUNT]; /* presses from outside the coin door, since the page opened */
} SwitchTest;

/* These tell the rows that lead to those pages what to show. */

int page_system_problem_count(const PageView *view);
int page_switches_stuck_count(const PageView *view);
/* Gives the chosen card's name, or its id while it is not attached. */
const char *page_sound_cards_choice(const PageView *view);

/* Gives the cash, or the pulses if they were not counted as money. */
ShortText page_cash_amount(const char *currency, Count cash, Count pulses);
ShortText page_cash_in_box(const PageView *view);
void page_clock_show_time(const PageView *view, Row *row);
/* Says why the hours are not being kept, or gives "". */
const char *page_hours_problem(const PageView *view);

/*
 * The argument of page_score_tables is true to rename an entry, and false to remove one. This gives
 * page_score_entries its argument for the running contest, which is 0, or a past one, from 1.
 */
int page_score_contest_argument(int contest);

/* Gives the canvas pixel that this tick's touch would be on under that calibration. */
Point page_calibrate_locate(const PageView *view, const TouchCalibration *calibration);
/* Makes the navigation's trial calibration the cabinet's. */
void page_calibrate_keep(PageContext *context);

/* `setting` is an index for setting_at(). */
const char *page_number_label(const PageView *view, int setting);
void page_number_adjust(PageContext *context, int setting, int steps);
void page_number_describe(const PageView *view, int setting, Row *row);
