#include "games/wizard/ending.h"

Ending wizard_ending_of(const World *world)
{
    if (world->fate == FATE_LEFT_BEHIND || world->killer == OBSTACLE_DEVIL)
        return ENDING_WHIRLED;
    if (world->killer == OBSTACLE_BOULDER || world->killer == OBSTACLE_FALLING_ROCK)
        return ENDING_SQUASHED;
    return world->killer == OBSTACLE_PIT ? ENDING_SUNK : ENDING_CRUMBLED;
}

int wizard_ending_progress(const World *world, int whole)
{
    return clamp_int(
        (world->dead_ticks - STRICKEN_TICKS) * whole / (CRUMBLED_TICKS - STRICKEN_TICKS), 0, whole);
}

/* The wizard recoils, so that whatever killed him does not hide him. */
Point wizard_ending_site(const World *world)
{
    constexpr int NEAREST_EDGE = 14;
    constexpr int RECOIL_TICKS = 8;

    static const int recoils[] = {
        [ENDING_CRUMBLED] = 8, [ENDING_SUNK] = 3, [ENDING_SQUASHED] = 10, [ENDING_WHIRLED] = 0};
    Rect box = walker_box(&world->walker);
    int recoil =
        recoils[wizard_ending_of(world)] * min_int(world->dead_ticks, RECOIL_TICKS) / RECOIL_TICKS;
    int sunken_rows = wizard_ending_of(world) == ENDING_SUNK ? 3 : 0;
    return (Point){max_int(rect_centre(box).x - world_distance(world) - recoil, NEAREST_EDGE),
                   box.y + box.height - sunken_rows};
}

Point wizard_ending_body(const World *world)
{
    Point at = wizard_ending_site(world);
    if (wizard_ending_of(world) != ENDING_WHIRLED)
        return at;
    int ticks = world->dead_ticks;
    int swing = fixed_mul(3 + ticks / 6, fixed_sin((uint32_t)ticks * FULL_TURN / 26));
    return (Point){at.x + ticks / 5 + swing, at.y - ticks / 3 - ticks * ticks * ticks / 9000};
}

static const struct {
    const char *headline, *tip;
} causes[OBSTACLE_KINDS + 1] = {
    [OBSTACLE_SCORPION] = {"STUNG!", "Bury a scorpion, and he walks over it."},
    [OBSTACLE_SNAKE] = {"BITTEN!", "Bury a snake, and he walks over it."},
    [OBSTACLE_CACTUS] = {"SPIKED!", "Heap sand over the top of a cactus."},
    [OBSTACLE_FALLING_ROCK] = {"CRUSHED!", "Pour on a falling rock to stop it."},
    [OBSTACLE_PIT] = {"SCORCHED!", "Fill a pit from its far side."},
    [OBSTACLE_BOULDER] = {"FLATTENED!", "Have him on a heap when a boulder comes."},
    [OBSTACLE_GATE] = {"SNAPPED UP!", "Build up to a gate's gap, and no higher."},
    [OBSTACLE_DEVIL] = {"BLOWN AWAY!", "Heap sand higher than a dust devil."},
    [OBSTACLE_KINDS] = {"LEFT BEHIND!", "Pour on him to lift him over a wall."},
};

const char *wizard_ending_headline(const World *world)
{
    return causes[world->killer].headline;
}

const char *wizard_ending_tip(const World *world)
{
    constexpr int DRY_CELLS = 60;
    if (world->tank < fixed_from(DRY_CELLS))
        return "The tank ran dry. Pour only where he needs it.";
    if (world->fate == FATE_LEFT_BEHIND && world->hint.kind == HINT_FREE)
        return "He was wedged under rock. Erase the sand at his feet.";
    return causes[world->killer].tip;
}
