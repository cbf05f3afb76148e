#include "games/wizard/powers.h"

static void raise_heap(World *world)
{
    constexpr int HEIGHT = 10;
    Rect box = walker_box(&world->walker);
    Point peak = {box.x + HEIGHT, box.y + box.height - HEIGHT};
    for (int down = 0; down < HEIGHT; down++) {
        for (int across = -down - 2; across <= down + 2; across++)
            field_put(&world->field, peak.x + across, peak.y + down, FIELD_SAND);
    }
}

void wizard_powers_collect(World *world)
{
    Pickup *pickup = &world->course.pickup;
    if (world->fate != FATE_ALIVE || pickup->taken ||
        !rect_overlaps(pickup->box, walker_box(&world->walker)))
        return;
    pickup->taken = true;
    wizard_world_report(world, EVENT_PICKED_UP, (int)pickup->power, pickup->box);
    switch (pickup->power) {
    case POWER_REFILL:
        wizard_tank_add(&world->tank, REFILL_CELLS);
        break;
    case POWER_SHIELD:
        world->shielded = true;
        break;
    case POWER_BURST:
        wizard_tank_add(&world->tank, BURST_CELLS);
        raise_heap(world);
        break;
    case POWER_SLOW:
        world->slow_ticks = SLOW_TICKS;
        break;
    default:
        wizard_tank_add(&world->tank, TANK_CELLS);
    }
}
