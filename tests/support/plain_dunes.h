/* Sand Wizard's rule as a plain scan of every cell: the tests' model and the bench's baseline. */
#pragma once

#include "sand/dunes.h"

typedef struct {
    uint8_t cells[DUNES_HEIGHT][DUNES_WIDTH]; /* each a DunesCell */
    int left;
    Rng rng;
} PlainDunes;

void plain_dunes_copy(PlainDunes *plain, const Dunes *dunes);
bool plain_dunes_equal(const PlainDunes *plain, const Dunes *dunes);

/* As their namesakes in dunes.h. */
bool plain_dunes_put(PlainDunes *plain, int x, int y, DunesCell cell);
void plain_dunes_scroll(PlainDunes *plain, DunesColumn column);
void plain_dunes_step(PlainDunes *plain);
