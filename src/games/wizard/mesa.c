#include "games/wizard/mesa.h"

#include "base/hash.h"
#include "base/rng.h"

constexpr int FIRST_STRETCH = 760;
constexpr int STRETCH = 1400;
constexpr int BRINK = 60; /* level columns before the cliff, on which to build up to the ledge */
constexpr int CLIFF_STEP = 7; /* rows that a cliff drops in each column */
constexpr int HEADROOM = 23;  /* under a ledge */
constexpr int LANDING = 40;   /* columns that the wizard covers in falling from one */

Mesa wizard_mesa_near(int x)
{
    int number = max_int(0, x - FIRST_STRETCH) / STRETCH;
    Rng rng = {hash_noise((uint32_t)number + 1)};
    Mesa mesa = {.x = FIRST_STRETCH + number * STRETCH + rng_between(&rng, 300, 380)};
    mesa.cliff = mesa.x + rng_between(&rng, 520, 680);
    mesa.height = min_int(rng_between(&rng, 48, 72), 40 + 12 * number);
    mesa.ledge = (Rect){mesa.cliff - 28, GROUND_ROW - mesa.height - HEADROOM - 4, 136, 4};
    return mesa;
}

static int slope_width(Mesa mesa)
{
    return mesa.height * 4 / 3;
}

int wizard_mesa_ground(int x, int row)
{
    Mesa mesa = wizard_mesa_near(x);
    int top = GROUND_ROW - mesa.height;
    if (x >= mesa.cliff)
        return min_int(row, top + (x - mesa.cliff) * CLIFF_STEP);
    int to_brink = max_int(0, mesa.cliff - BRINK - x);
    int lift = clamp_int((x - mesa.x) * mesa.height / slope_width(mesa), 0, mesa.height);
    return clamp_int(row - lift, top - to_brink, top + to_brink);
}

static bool meets(Rect rect, int from, int to)
{
    return rect.x < to && from < rect.x + rect.width;
}

bool wizard_mesa_is_steep(Rect rect)
{
    Mesa mesa = wizard_mesa_near(rect.x);
    return meets(rect, mesa.x, mesa.x + slope_width(mesa)) ||
           meets(rect, mesa.cliff - BRINK, mesa.cliff + mesa.height / CLIFF_STEP);
}

bool wizard_mesa_overhangs(Rect rect)
{
    Rect ledge = wizard_mesa_near(rect.x).ledge;
    return meets(rect, ledge.x, ledge.x + ledge.width + LANDING);
}
