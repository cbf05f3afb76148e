/* The pages that are opened from another file. */
#pragma once

#include "cabinet/operator/rows.h"

extern const Page page_main, page_settings, page_number, page_text, page_sound_cards, page_rebind,
    page_forget_bindings, page_switches, page_crosshatch, page_colour_bars, page_solid_colours,
    page_speakers, page_system, page_audits, page_resets, page_score_tables, page_pin, page_new_pin,
    page_enter_pin;

/* What the rows that lead to those pages say of them. */

int page_system_problem_count(const Cabinet *cabinet);
int page_switches_stuck_count(const Cabinet *cabinet);
/* The chosen card's name, or its id while it is not attached. */
const char *page_sound_cards_choice(const Cabinet *cabinet);

/* `setting` is an index for setting_at(). */
void page_number_adjust(Cabinet *cabinet, int setting, int steps);
void page_number_describe(const Cabinet *cabinet, int setting, Row *row);
