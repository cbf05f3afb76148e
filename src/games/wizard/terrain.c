#include "games/wizard/terrain.h"

#include "games/wizard/stages.h"
#include "games/wizard/walker.h"

/* Converts radians a cell to 256ths of an angle's unit. */
#define RATE(radians) ((uint32_t)((radians) / 6.283185307 * FULL_TURN * 256))

typedef struct {
    Fixed amplitude;
    uint32_t rate;
} Sine;

static const Sine swells[] = {{FIXED(3), RATE(0.012)}, {FIXED(2), RATE(0.025)}};
static const Sine harmonics[] = {{FIXED(4), RATE(0.08)},
                                 {FIXED(3), RATE(0.17)},
                                 {FIXED(2), RATE(0.31)},
                                 {FIXED(1.5), RATE(0.53)}};

/* Each gain is added to its width or size in step with the difficulty. */
static const struct {
    int stretch;
    Fixed from;
    int width, width_gain;
    int size, size_gain, excess_gain;
} feature_rules[FEATURE_COUNT] = {
    [FEATURE_CHASM] = {220, FIXED(0.1), 8, 22, 20, 20, 0},
    [FEATURE_RIDGE] = {350, FIXED(0.3), 30, 0, 8, 14, 8},
    /* Walls grow until they meet the sky, so that every game ends. */
    [FEATURE_WALL] = {300, FIXED(0.15), 5, 0, 10, 22, 60},
};

constexpr int FEATURE_MARGIN = 24;
constexpr int PLACES_TRIED = 6;

Fixed wizard_terrain_difficulty(int ramp, int x)
{
    return (Fixed)((uint32_t)min_int(x, ramp) * FIXED_ONE / (uint32_t)ramp);
}

Fixed wizard_terrain_excess(int ramp, int x)
{
    return x > ramp ? (Fixed)((int64_t)(x - ramp) * FIXED_ONE / ramp) : 0;
}

bool wizard_terrain_is_finale(int ramp, int x)
{
    return wizard_stage_at(ramp, x - WALKER_HOME).kind == STAGE_FINALE;
}

static bool touches(Feature feature, int left, int right)
{
    return feature.width && feature.x < right && left < feature.x + feature.width;
}

static bool is_clear_of_first(int ramp, int kinds, int left, int right)
{
    for (int kind = 0; kind < kinds; kind++) {
        if (touches(wizard_terrain_feature(ramp, (FeatureKind)kind, left), left, right) ||
            touches(wizard_terrain_feature(ramp, (FeatureKind)kind, right), left, right))
            return false;
    }
    return true;
}

bool wizard_terrain_is_clear(int ramp, int left, int right)
{
    return is_clear_of_first(ramp, FEATURE_COUNT, left, right);
}

Feature wizard_terrain_feature(int ramp, FeatureKind kind, int x)
{
    int stretch = feature_rules[kind].stretch;
    int start = x - x % stretch;
    Fixed difficulty = wizard_terrain_difficulty(ramp, start);
    if (difficulty < feature_rules[kind].from || wizard_terrain_is_finale(ramp, start) ||
        wizard_terrain_is_finale(ramp, start + stretch))
        return (Feature){};
    int width = feature_rules[kind].width + fixed_mul(feature_rules[kind].width_gain, difficulty);
    int size = feature_rules[kind].size + fixed_mul(feature_rules[kind].size_gain, difficulty) +
               fixed_mul(feature_rules[kind].excess_gain, wizard_terrain_excess(ramp, start));
    Rng places = {hash_noise_at(start, (int)kind)};
    for (int i = 0; i < PLACES_TRIED; i++) {
        int left = start + rng_between(&places, FEATURE_MARGIN, stretch - width - FEATURE_MARGIN);
        Rect room = {left - FEATURE_MARGIN, 0, width + 2 * FEATURE_MARGIN, FIELD_HEIGHT};
        if (!wizard_mesa_is_steep(room) && !wizard_mesa_overhangs(room) &&
            is_clear_of_first(ramp, (int)kind, room.x, room.x + room.width))
            return (Feature){kind, left, width, size};
    }
    return (Feature){};
}

static Fixed sum_of_sines(const Sine *sines, int count, int x)
{
    Fixed sum = 0;
    for (int i = 0; i < count; i++)
        sum += fixed_mul(sines[i].amplitude, fixed_sin((uint32_t)x * sines[i].rate >> 8));
    return sum;
}

/* A sawtooth rises gently and drops sheer, so that open desert never stops the wizard. */
static Fixed sawtooth(int amplitude, int period, int x)
{
    return fixed_from(amplitude) * (2 * (x % period) - (period - 1)) / (period - 1);
}

int wizard_terrain_dunes(int ramp, int x)
{
    Fixed rough =
        sum_of_sines(harmonics, COUNT_OF(harmonics), x) + sawtooth(4, 25, x) + sawtooth(3, 9, x);
    return wizard_mesa_ground(
        x, GROUND_ROW - fixed_round(sum_of_sines(swells, COUNT_OF(swells), x) +
                                    fixed_mul(rough, wizard_terrain_difficulty(ramp, x))));
}

static int cells_from_edge(Feature feature, int x)
{
    return min_int(x - feature.x, feature.x + feature.width - 1 - x);
}

static int chasm_depth(Feature chasm, int x)
{
    constexpr int SIDE_STEP = 9;
    return min_int(chasm.size, (cells_from_edge(chasm, x) + 1) * SIDE_STEP);
}

static int ridge_height(Feature ridge, int x)
{
    static const int tooth_shape[] = {35, 70, 100, 75, 45, 20};
    static const int tooth_sizes[] = {60, 85, 100, 70, 50};
    int along = x - ridge.x;
    return ridge.size * tooth_shape[along % COUNT_OF(tooth_shape)] *
           tooth_sizes[along / COUNT_OF(tooth_shape)] / (100 * 100);
}

static int wall_height(Feature wall, int x)
{
    static const int below_tip[] = {5, 2, 0};
    return wall.size - below_tip[cells_from_edge(wall, x)];
}

Feature wizard_terrain_feature_at(int ramp, int x)
{
    for (FeatureKind kind = 0; kind < FEATURE_COUNT; kind++) {
        Feature feature = wizard_terrain_feature(ramp, kind, x);
        if (touches(feature, x, x + 1))
            return feature;
    }
    return (Feature){};
}

int wizard_terrain_ground(int ramp, Feature feature, int x)
{
    if (!feature.width)
        return wizard_terrain_dunes(ramp, x);
    if (feature.kind == FEATURE_CHASM)
        return min_int(wizard_terrain_dunes(ramp, x) + chasm_depth(feature, x), DEEPEST_ROW);
    if (feature.kind == FEATURE_RIDGE)
        return max_int(0, wizard_terrain_dunes(ramp, x) - ridge_height(feature, x));
    return max_int(0, wizard_terrain_dunes(ramp, feature.x) - wall_height(feature, x));
}
