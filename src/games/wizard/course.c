#include "games/wizard/course.h"

#include <string.h>

constexpr int FIRST_OBSTACLE_DISTANCE = 350;
constexpr int GENTLE_UNTIL = 2000; /* the column reached after about 25 seconds */
constexpr int LEAST_GAP = 150;
constexpr int GAP_SPREAD = 250;
constexpr int COMPANION_GAP = 56;
constexpr int MOST_NUDGE = 48;
constexpr int AIMED_LEAD = -7;
constexpr int LEAST_PICKUP_GAP = 500;
constexpr int MOST_PICKUP_GAP = 700;
constexpr int PICKUP_SIDE = 14;
constexpr int VERGE = 12; /* columns beside a site in which level ground blends into the dunes */
constexpr int CLEARANCE = 24; /* between a site and any feature or power-up */
constexpr int LOOK_AHEAD = FIELD_WIDTH + COURSE_MARGIN + VERGE + DEVIL_RANGE;

/* Returns the columns in which an obstacle needs the ground to be level. */
static Rect level_ground_of(const Obstacle *obstacle)
{
    bool roams = obstacle->kind == OBSTACLE_DEVIL || obstacle->kind == OBSTACLE_BOULDER;
    int range = roams ? DEVIL_RANGE : 2;
    return (Rect){obstacle->site.x - range, 0, obstacle->site.width + 2 * range, FIELD_HEIGHT};
}

static Size choose_size(Rng *rng, ObstacleKind kind, Fixed difficulty, bool gentle)
{
    switch (kind) {
    case OBSTACLE_SCORPION:
        return (Size){8, 4};
    case OBSTACLE_SNAKE:
        return (Size){10, 3};
    case OBSTACLE_CACTUS:
        return (Size){6, rng_between(rng, 8, gentle ? 8 : 11) + fixed_mul(9, difficulty)};
    case OBSTACLE_FALLING_ROCK: {
        int side = rng_between(rng, 16, gentle ? 18 : 24);
        return (Size){side, side};
    }
    case OBSTACLE_PIT:
        return (Size){
            rng_between(rng, 10, gentle ? 14 : min_int(14 + fixed_mul(50, difficulty), 39)), 0};
    case OBSTACLE_BOULDER:
        return (Size){8, 8};
    case OBSTACLE_ARCH:
        return (Size){44, rng_between(rng, 9, 14)};
    case OBSTACLE_GATE:
        return (Size){8, rng_between(rng, 6, 9) + fixed_mul(5, difficulty)};
    default:
        return (Size){10, 20};
    }
}

static Obstacle make_obstacle(Course *course, ObstacleKind kind, int x)
{
    Fixed difficulty = wizard_terrain_difficulty(course->ramp, x);
    Size size = choose_size(&course->rng, kind, difficulty, x < GENTLE_UNTIL);
    Obstacle obstacle = {.kind = kind, .site = {x, 0, size.width, size.height}};
    if (kind == OBSTACLE_BOULDER) {
        obstacle.speed = rng_between(&course->rng, FIXED(1.5), FIXED(3));
    } else if (kind == OBSTACLE_FALLING_ROCK) {
        obstacle.speed = rng_between(&course->rng, FIXED(0.7), FIXED(1.1));
        bool aimed = difficulty >= FIXED(0.1) && rng_chance(&course->rng, 50);
        obstacle.lead = aimed ? AIMED_LEAD : rng_between(&course->rng, 6, 40);
    } else if (kind == OBSTACLE_ARCH) {
        obstacle.opening = 26 - fixed_mul(6, difficulty);
    } else if (kind == OBSTACLE_GATE) {
        obstacle.opening = 34 - fixed_mul(10, difficulty);
    }
    return obstacle;
}

static Rect clearance_of(const Obstacle *obstacle)
{
    return rect_inset(level_ground_of(obstacle), -CLEARANCE);
}

static Rect clearance_at(const Obstacle *obstacle, int x)
{
    Rect room = clearance_of(obstacle);
    room.x += x - obstacle->site.x;
    return room;
}

static bool meets_pickup(const Course *course, Rect room)
{
    return rect_overlaps(room, course->pickup.box) || rect_overlaps(room, course->next_pickup.box);
}

static bool is_forbidden(const Course *course, Rect room)
{
    return meets_pickup(course, room) || wizard_mesa_is_steep(rect_inset(room, VERGE)) ||
           wizard_terrain_is_finale(course->ramp, room.x) ||
           wizard_terrain_is_finale(course->ramp, room.x + room.width);
}

/*
 * Moves an obstacle on a little if that avoids the features. It must also keep off power-ups, steep
 * ground and a finale: by moving back if it can, where moving on would leave too long a gap.
 */
static int choose_column(const Course *course, const Obstacle *obstacle)
{
    int last = course->next_obstacle.site.x;
    int wanted = obstacle->site.x;
    int furthest = last + LEAST_GAP + GAP_SPREAD;
    for (int x = wanted; x <= min_int(wanted + MOST_NUDGE, furthest); x++) {
        Rect room = clearance_at(obstacle, x);
        if (!is_forbidden(course, room) &&
            wizard_terrain_is_clear(course->ramp, room.x, room.x + room.width))
            return x;
    }
    int later = wanted;
    while (is_forbidden(course, clearance_at(obstacle, later)))
        later++;
    for (int x = wanted; later > furthest && x >= last + LEAST_GAP; x--) {
        if (!is_forbidden(course, clearance_at(obstacle, x)))
            return x;
    }
    return later;
}

static bool needs_open_sky(ObstacleKind kind)
{
    return kind == OBSTACLE_FALLING_ROCK || kind == OBSTACLE_ARCH || kind == OBSTACLE_GATE;
}

/* A cactus stands in for an obstacle that a ledge is in the way of, which is dealt again later. */
static void plan_obstacle(Course *course, ObstacleKind kind, int x)
{
    Obstacle obstacle = make_obstacle(course, kind, x);
    obstacle.site.x = choose_column(course, &obstacle);
    if (needs_open_sky(kind) && wizard_mesa_overhangs(clearance_of(&obstacle))) {
        course->kinds_dealt &= ~(1U << kind);
        obstacle = make_obstacle(course, OBSTACLE_CACTUS, obstacle.site.x);
    }
    obstacle.site.y =
        wizard_terrain_dunes(course->ramp, rect_centre(obstacle.site).x) - obstacle.site.height;
    obstacle.box = obstacle.site;
    course->next_obstacle = obstacle;
}

static int kinds_in_pool(Fixed difficulty)
{
    if (difficulty < FIXED(0.25))
        return OBSTACLE_BOULDER;
    return difficulty < FIXED(0.5) ? OBSTACLE_DEVIL : OBSTACLE_KINDS;
}

/* Every kind in the pool comes once before any comes again. */
static ObstacleKind deal_kind(Course *course, int kinds)
{
    if (course->kinds_dealt == (1U << kinds) - 1)
        course->kinds_dealt = 0;
    int kind;
    do {
        kind = rng_below(&course->rng, kinds);
    } while (course->kinds_dealt & 1U << kind);
    course->kinds_dealt |= 1U << kind;
    return (ObstacleKind)kind;
}

static void plan_next_obstacle(Course *course)
{
    Rect last = course->next_obstacle.site;
    if (course->companions_due > 0) {
        course->companions_due--;
        ObstacleKind small =
            (ObstacleKind)rng_between(&course->rng, OBSTACLE_SCORPION, OBSTACLE_CACTUS);
        plan_obstacle(course, small, last.x + last.width + COMPANION_GAP);
        return;
    }
    Fixed difficulty = wizard_terrain_difficulty(course->ramp, last.x);
    Fixed excess = min_int(wizard_terrain_excess(course->ramp, last.x), FIXED_ONE);
    int gap = LEAST_GAP - fixed_mul(LEAST_GAP / 3, excess) +
              rng_between(&course->rng, 0, fixed_mul(GAP_SPREAD, FIXED_ONE - difficulty));
    if (difficulty >= FIXED(0.5) && rng_chance(&course->rng, 25 + fixed_mul(60, excess)))
        course->companions_due = 1 + fixed_round(excess);
    ObstacleKind kind = deal_kind(course, kinds_in_pool(difficulty));
    plan_obstacle(course, kind, last.x + gap);
    int from = last.x + last.width;
    Rect between = {from, 0, course->next_obstacle.site.x - from, FIELD_HEIGHT};
    wizard_gems_plan_between(&course->gems, course->ramp, between);
}

/* Deals the power that is most overdue, roughly, so that sand power-ups have no droughts. */
static Power deal_power(Course *course)
{
    constexpr int WHOLE = 100;
    constexpr int LUCK = 25;
    static const int per_cent[POWER_KINDS] = {[POWER_REFILL] = 35,
                                              [POWER_SHIELD] = 20,
                                              [POWER_BURST] = 15,
                                              [POWER_SLOW] = 15,
                                              [POWER_FULL] = 15};
    Power chosen = POWER_REFILL;
    int best_claim = -WHOLE;
    for (Power power = 0; power < POWER_KINDS; power++) {
        course->powers_owed[power] += per_cent[power];
        int claim = course->powers_owed[power] + rng_below(&course->rng, LUCK);
        if (claim > best_claim) {
            best_claim = claim;
            chosen = power;
        }
    }
    course->powers_owed[chosen] -= WHOLE;
    return chosen;
}

static bool suits_pickup(const Course *course, int x)
{
    Rect room = {x - 8, 0, PICKUP_SIDE + 16, FIELD_HEIGHT};
    return !wizard_mesa_is_steep(rect_inset(room, -CLEARANCE)) && !wizard_mesa_overhangs(room) &&
           wizard_terrain_is_clear(course->ramp, room.x, room.x + room.width);
}

/* Some power-ups hang low enough to walk into, and the rest need a heap. */
static void plan_next_pickup(Course *course)
{
    constexpr int SPREAD = MOST_PICKUP_GAP - LEAST_PICKUP_GAP + 1;
    int nearest = course->next_pickup.box.x + LEAST_PICKUP_GAP;
    int offset = rng_below(&course->rng, SPREAD);
    int x = nearest + offset;
    for (int i = 1; i < SPREAD && !suits_pickup(course, x); i++)
        x = nearest + (offset + i) % SPREAD;
    int y = wizard_terrain_dunes(course->ramp, x) - PICKUP_SIDE - rng_between(&course->rng, 7, 19);
    course->next_pickup = (Pickup){deal_power(course), {x, y, PICKUP_SIDE, PICKUP_SIDE}, false};
}

/* An arch is a rounded span of rock over a raised floor. */
static FieldColumn arch_column(const Obstacle *arch, int x)
{
    int width = arch->site.width;
    int across = 2 * (x - arch->site.x) - (width - 1);
    int bulge = sqrt_int((uint32_t)(width * width - across * across));
    int crag = (int)(hash_noise((uint32_t)x / 3) % 3);
    int lintel = obstacle_lintel(arch);
    int worn = across * across * 3 / (width * width);
    int roof = lintel - 4 - bulge / 2 - crag + across / 12;
    int eaves = lintel - max_int(0, bulge - width * 2 / 3) * 2 / 3;
    return (FieldColumn){(uint8_t)(arch->site.y + worn), (uint8_t)roof, (uint8_t)eaves};
}

/* A feature gives way to an obstacle that could not avoid it. */
static Feature surviving_feature(const Course *course, int x)
{
    Feature feature = wizard_terrain_feature_at(course->ramp, x);
    Rect extent = {feature.x, 0, feature.width, FIELD_HEIGHT};
    bool displaced = rect_overlaps(extent, clearance_of(&course->next_obstacle));
    for (int i = 0; i < course->obstacle_count; i++)
        displaced |= rect_overlaps(extent, clearance_of(&course->obstacles[i]));
    return displaced ? (Feature){} : feature;
}

/* A ledge is thickest in the middle, and never lower than leaves the wizard room at the brink. */
static FieldColumn open_column(int x, int ground)
{
    Mesa mesa = wizard_mesa_near(x);
    Rect ledge = mesa.ledge;
    if (x < ledge.x || x >= ledge.x + ledge.width)
        return (FieldColumn){.ground = (uint8_t)ground};
    int inside = max_int(0, min_int(x - mesa.cliff, ledge.x + ledge.width - x));
    int keel = inside / 4 + min_int(inside, (int)(hash_noise((uint32_t)x / 3) % 4));
    return (FieldColumn){(uint8_t)ground, (uint8_t)ledge.y,
                         (uint8_t)(ledge.y + ledge.height + keel)};
}

static FieldColumn rock_column(const Course *course, Feature feature, int x)
{
    int ground = wizard_terrain_ground(course->ramp, feature, x);
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *obstacle = &course->obstacles[i];
        Rect plot = level_ground_of(obstacle);
        int outside = max_int(0, max_int(plot.x - x, x - (plot.x + plot.width - 1)));
        if (outside > VERGE)
            continue;
        bool within = x >= obstacle->site.x && x < obstacle->site.x + obstacle->site.width;
        if (within && obstacle->kind == OBSTACLE_PIT)
            return open_column(x, pit_lava(obstacle).y + pit_lava(obstacle).height);
        if (within && obstacle->kind == OBSTACLE_ARCH)
            return arch_column(obstacle, x);
        int level = obstacle_ground(obstacle);
        ground = clamp_int(ground, level - 2 * outside, level + 2 * outside);
    }
    return open_column(x, ground);
}

static void lay_column(Course *course, int x)
{
    Feature feature = surviving_feature(course, x);
    FieldColumn column = rock_column(course, feature, x);
    int rise = feature.width ? wizard_terrain_dunes(course->ramp, x) - column.ground : 0;
    course->columns[x % COURSE_COLUMNS] = column;
    course->spikes[x % COURSE_COLUMNS] = (uint8_t)max_int(0, rise);
    wizard_gems_plan_column(&course->gems, course->ramp, x);
}

void wizard_course_start(Course *course, int ramp)
{
    *course = (Course){.ramp = ramp,
                       .rng = {COURSE_SEED},
                       .gems.rng = {COURSE_SEED},
                       .pickup.taken = true,
                       .kinds_dealt = 1U << OBSTACLE_SCORPION};
    plan_next_pickup(course);
    plan_obstacle(course, OBSTACLE_SCORPION, FIRST_OBSTACLE_DISTANCE + FIELD_WIDTH);
    wizard_course_advance(course, 0);
}

void wizard_course_advance(Course *course, int left)
{
    constexpr int WIDEST = 64;
    if (course->obstacle_count && course->obstacles[0].site.x + WIDEST < left) {
        course->obstacle_count--;
        memmove(course->obstacles, course->obstacles + 1,
                (size_t)course->obstacle_count * sizeof(Obstacle));
    }
    if (course->next_pickup.box.x <= left + LOOK_AHEAD) {
        course->pickup = course->next_pickup;
        plan_next_pickup(course);
    }
    if (course->next_obstacle.site.x <= left + LOOK_AHEAD) {
        course->obstacles[course->obstacle_count++] = course->next_obstacle;
        plan_next_obstacle(course);
    }
    for (; course->columns_laid < left + FIELD_WIDTH + COURSE_MARGIN; course->columns_laid++)
        lay_column(course, course->columns_laid);
}

void wizard_course_recall(Course *course, const Course *earlier, int x)
{
    course->columns[x % COURSE_COLUMNS] = course_column(earlier, x);
    course->spikes[x % COURSE_COLUMNS] = (uint8_t)course_spike(earlier, x);
}

Hash wizard_course_hash(const Course *course, Hash hash)
{
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *it = &course->obstacles[i];
        hash = HASH_INTS(hash, it->kind, it->box.x, it->box.y, it->box.width, it->box.height,
                         it->buried, it->rewarded, it->passed, it->grazed, it->gone);
    }
    return HASH_INTS(wizard_gems_hash(&course->gems, hash), course->ramp, course->rng.state,
                     course->pickup.box.x, course->pickup.taken);
}
