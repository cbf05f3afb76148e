#include "games/sandtris/bonus.h"

#include "base/maths.h"

uint32_t sandtris_bonus_points(Bonus bonus, const ClearFacts *clear)
{
    /* Luck earns the first three now and then, but seldom keeps the sand low, so that pays most. */
    const int points[BONUS_COUNT] = {
        [BONUS_FEW_BLOCKS] = clear->blocks > 0 && clear->blocks <= FEW_BLOCKS ? 100 : 0,
        [BONUS_TWO_COLOURS] = clear->colours > 1 ? 300 : 0,
        [BONUS_RESCUE] = clear->rescue ? 500 : 0,
        [BONUS_LOW_SAND] = 150 * max_int(0, LOW_SAND_HEIGHT - clear->height),
        [BONUS_EMPTIED] = clear->grains_left < EMPTIED_GRAINS ? 5000 : 0,
    };
    return clear->lesson ? 0 : (uint32_t)points[bonus] * (uint32_t)clear->level;
}
