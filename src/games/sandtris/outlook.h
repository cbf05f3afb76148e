/* What a bot makes of the sand that it can see, and of dropping a piece on it. */
#pragma once

#include "games/sandtris/well.h"

/* A group of one colour that shows at the surface. */
typedef struct {
    uint8_t colour;
    uint8_t left, right;             /* its outermost columns, buried or not */
    uint8_t first_shown, last_shown; /* its outermost columns at the surface */
} Outcrop;

typedef struct {
    Piece piece;
    int next_colour;
    int line_height;
    uint8_t heights[HEAP_WIDTH];
    uint8_t outcrop_at[HEAP_WIDTH]; /* an index in outcrops, or NO_OUTCROP */
    Outcrop outcrops[HEAP_WIDTH];
    int outcrop_count;
} Outlook;

constexpr int NO_OUTCROP = 255;

void outlook_take(Outlook *outlook, const Well *well);

/* How good it looks to drop the piece with its middle on that column. A clear is about 30,000. */
int outlook_judge(const Outlook *outlook, int aim);
