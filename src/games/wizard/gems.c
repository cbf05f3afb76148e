#include "games/wizard/gems.h"

constexpr int ROOM = 22;   /* the columns on each side of a gem that its heap or mound needs */
constexpr int MARGIN = 26; /* between those and an obstacle */
constexpr int COVER = 8;   /* rows of sand over the middle of a buried gem */

static void add(Gems *gems, GemKind kind, int x, int bottom)
{
    gems->slots[gems->count++ % MAX_GEMS] =
        (Gem){kind, {x - GEM_SIDE / 2, bottom - GEM_SIDE, GEM_SIDE, GEM_SIDE}};
}

static bool has_room(int ramp, int x)
{
    Rect room = {x - ROOM, 0, 2 * ROOM, FIELD_HEIGHT};
    return !wizard_mesa_is_steep(room) && !wizard_mesa_overhangs(room) &&
           !wizard_terrain_is_finale(ramp, x) && wizard_terrain_is_clear(ramp, x - ROOM, x + ROOM);
}

static int highest_ground(int ramp, int x)
{
    int row = FIELD_HEIGHT;
    for (int column = x - GEM_SIDE / 2; column < x + GEM_SIDE / 2; column++)
        row = min_int(row, wizard_terrain_dunes(ramp, column));
    return row;
}

void wizard_gems_plan_between(Gems *gems, int ramp, Rect gap)
{
    constexpr int PLACES_TRIED = 4;
    int spread = gap.width - 2 * (ROOM + MARGIN);
    for (int i = 0; spread > 0 && i < PLACES_TRIED; i++) {
        int x = gap.x + ROOM + MARGIN + rng_below(&gems->rng, spread);
        if (!has_room(ramp, x))
            continue;
        if (rng_chance(&gems->rng, 40))
            add(gems, GEM_BURIED, x, highest_ground(ramp, x));
        else
            add(gems, GEM_HIGH, x, highest_ground(ramp, x) - rng_between(&gems->rng, 22, 36));
        return;
    }
}

void wizard_gems_plan_column(Gems *gems, int ramp, int x)
{
    constexpr int CHEST_HEIGHT = 5;
    Rect ledge = wizard_mesa_near(x).ledge;
    int along = x - ledge.x;
    if (along > 0 && along < ledge.width && along % GEM_ROW_SPACING == 0)
        add(gems, GEM_ROW, x, ledge.y - CHEST_HEIGHT);
    else if (x % (2 * GEM_ROW_SPACING) == 0 && wizard_terrain_is_finale(ramp, x))
        add(gems, GEM_ROW, x, highest_ground(ramp, x) - CHEST_HEIGHT);
}

int wizard_gems_mound_top(const Gems *gems, int x)
{
    for (const Gem *gem = gems->slots; gem < gems->slots + MAX_GEMS; gem++) {
        int across = abs(x - rect_centre(gem->box).x);
        if (gem->kind == GEM_BURIED && across <= ROOM)
            return gem->box.y - COVER + across;
    }
    return FIELD_HEIGHT;
}

Hash wizard_gems_hash(const Gems *gems, Hash hash)
{
    for (const Gem *gem = gems->slots; gem < gems->slots + MAX_GEMS; gem++)
        hash = HASH_INTS(hash, gem->kind, gem->box.x, gem->box.y);
    return hash;
}
