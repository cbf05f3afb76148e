#include "games/sandtris/attack.h"

constexpr int GROWTH_TICKS_A_PERCENT = 20;
constexpr int POURED_A_TICK = 6;

int sandtris_attack_size(uint32_t points, int round_ticks)
{
    int growth = max_int(0, round_ticks - ATTACK_GROWS_FROM_TICKS) / GROWTH_TICKS_A_PERCENT;
    int64_t grains = (int64_t)points * (ATTACK_PERCENT + growth) / 100;
    return grains < ATTACK_MOST_QUEUED ? (int)grains : ATTACK_MOST_QUEUED;
}

void sandtris_attack_send(AttackQueue *own, AttackQueue *other, int grains)
{
    int cancelled = min_int(grains, own->grains);
    own->grains -= cancelled;
    if (grains == cancelled)
        return;
    if (!other->grains) {
        other->warning_ticks = ATTACK_WARNING_TICKS;
        other->spout = rng_between(&other->rng, 0, GRID_WIDTH - ATTACK_SPOUT_WIDTH);
    }
    other->grains = min_int(other->grains + grains - cancelled, ATTACK_MOST_QUEUED);
}

int sandtris_attack_pour(AttackQueue *queue, Well *well)
{
    if (!queue->grains || well->clear_ticks_left || well->drain_ticks_left)
        return 0;
    if (queue->warning_ticks) {
        queue->warning_ticks--;
        return 0;
    }
    int poured = 0;
    for (int i = 0; i < POURED_A_TICK && poured < queue->grains; i++) {
        int x = queue->spout + rng_below(&queue->rng, ATTACK_SPOUT_WIDTH);
        if (well->sand.grains[0][x])
            continue;
        grain_grid_set(&well->sand, x, 0,
                       grain_from_noise(GRAIN_GREY, hash_noise(queue->rng.state)));
        poured++;
    }
    queue->grains -= poured;
    return poured;
}
