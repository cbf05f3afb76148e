/*
 * The table of saved lines that have a fixed key. To save a new field of Saved, add a row to it,
 * and a line to state_merge.c and to docs/state.md.
 */
#pragma once

#include "cabinet/saved.h"
#include "store/state_line.h"

typedef struct {
    const char *key;
    void (*values)(StateLine *line, void *field);
    size_t offset;   /* of the field in Saved */
    bool is_setting; /* it is in the settings file too, and so outlives the loss of the rest */

    /* An array has a line for each item in use. These are zero for any other field. */
    size_t item_size, count_offset;
    int max_items;
} StateField;

extern const StateField state_fields[];
extern const int state_field_count;

/* Reads or writes one line of a score table. */
void state_score_entry(StateLine *line, ScoreEntry *entry);
