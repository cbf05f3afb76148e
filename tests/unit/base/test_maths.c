#include <math.h>

#include "base/maths.h"
#include "base/rng.h"
#include "support/unit.h"

static void sine_is_within_its_stated_error(void **state)
{
    for (uint32_t angle = 0; angle < 2 * FULL_TURN; angle += 7) {
        double exact = sin(angle * 2 * M_PI / FULL_TURN);
        assert_true(fabs((double)fixed_sin(angle) / FIXED_ONE - exact) < 0.0002);
    }
    assert_int_equal(fixed_sin(0), 0);
}

static void square_root_rounds_down(void **state)
{
    assert_int_equal(sqrt_int(0), 0);
    assert_int_equal(sqrt_int(24), 4);
    assert_int_equal(sqrt_int(25), 5);
    assert_int_equal(sqrt_int(UINT32_MAX), 65535);
}

static void wrapping_is_never_negative(void **state)
{
    assert_int_equal(wrap_int(-1, 5), 4);
    assert_int_equal(wrap_int(-10, 5), 0);
    assert_int_equal(wrap_int(7, 5), 2);
}

static void the_generator_runs_its_known_states_from_42(void **state)
{
    Rng rng = {42};
    assert_int_equal(rng_next(&rng), 1083814273U);
    assert_int_equal(rng_next(&rng), 378494188U);
    assert_int_equal(rng_next(&rng), 2479403867U);
}

static void draws_cover_their_range_evenly(void **state)
{
    Rng rng = {1};
    int seen[5] = {};
    for (int i = 0; i < 5000; i++)
        seen[rng_between(&rng, -2, 2) + 2]++;
    for (int i = 0; i < COUNT_OF(seen); i++)
        assert_in_range(seen[i], 900, 1100);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_is_within_its_stated_error),
        cmocka_unit_test(square_root_rounds_down),
        cmocka_unit_test(wrapping_is_never_negative),
        cmocka_unit_test(the_generator_runs_its_known_states_from_42),
        cmocka_unit_test(draws_cover_their_range_evenly),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
