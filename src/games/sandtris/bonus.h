/* The points that skill adds to a clear's own. Each bonus is multiplied by the level. */
#pragma once

#include <stdint.h>

typedef enum : uint8_t {
    BONUS_FEW_BLOCKS,
    BONUS_TWO_COLOURS,
    BONUS_RESCUE,
    BONUS_LOW_SAND,
    BONUS_EMPTIED,
    BONUS_COUNT,
} Bonus;

constexpr int FEW_BLOCKS = 3;
constexpr int LOW_SAND_HEIGHT = 40;
constexpr int EMPTIED_GRAINS = 256; /* a well with less than one block's sand counts as empty */

/* How a clear came about. */
typedef struct {
    bool lesson; /* it was made with the blocks that are dealt to make it easy */
    int level;
    int blocks;      /* that have landed since the last clear */
    int colours;     /* that have cleared since the last landing, this clear's among them */
    int grains_left; /* in the well, once the clear has gone */
    int height;      /* of the tallest column that it leaves */
    bool rescue;     /* sand stood above the line, and the clear brings it back under */
} ClearFacts;

/* Gives 0 for a bonus that the clear did not earn. */
uint32_t sandtris_bonus_points(Bonus bonus, const ClearFacts *clear);
