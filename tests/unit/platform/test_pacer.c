#include <math.h>

#include "base/maths.h"
#include "support/paced_loop.h"
#include "support/unit.h"

constexpr Micros BOOTED = 20 * SECOND;
#define CENTURY (SECOND * 3600 * 24 * 365 * 100)

static LoopModel usual(double hertz)
{
    return (LoopModel){
        .hertz = hertz, .cost_us = 2000, .jitter_us = 300, .blank_us = 700, .stamp_jitter_us = 50};
}

static PacedLoop settled(LoopModel model, bool delays)
{
    PacedLoop loop = paced_loop_start(model, delays, BOOTED);
    paced_loop_run(&loop, 5);
    return loop;
}

static void assert_full_speed(LoopFigures figures)
{
    assert_true(fabs(figures.ticks / figures.seconds - 60) < 0.1);
}

static void sixty_ticks_a_second_at_any_refresh_rate_or_none(void **state)
{
    const double rates[] = {0, 24, 29.97, 50, 56, 59, 59.94, 60, 61, 74.8, 85, 120, 144, 240};
    for (int i = 0; i < 2 * COUNT_OF(rates); i++) {
        PacedLoop loop = settled(usual(rates[i / 2]), i % 2);
        LoopFigures figures = paced_loop_run(&loop, 60);
        assert_full_speed(figures);
        assert_true(figures.frames <= fmax(60, rates[i / 2]) * figures.seconds + 2);
    }
}

static void exactly_one_tick_a_frame_near_sixty_even_after_a_century(void **state)
{
    const double rates[] = {59.94, 60, 60.32, 0};
    for (int i = 0; i < 2 * COUNT_OF(rates); i++) {
        PacedLoop loop = paced_loop_start(usual(rates[i / 2]), true, i % 2 ? CENTURY : BOOTED);
        paced_loop_run(&loop, 1);
        LoopFigures figures = paced_loop_run(&loop, 300);
        assert_int_equal(figures.frames_by_ticks[1], figures.frames);
    }
}

static void a_slow_machine_drops_frames_and_keeps_its_speed(void **state)
{
    for (int hertz = 0; hertz <= 60; hertz += 60) {
        LoopModel model = usual(hertz);
        model.cost_us = 40000;
        PacedLoop loop = settled(model, true);
        LoopFigures figures = paced_loop_run(&loop, 60);
        assert_full_speed(figures);
        assert_true(loop.pacer.missed_frames >= (uint32_t)figures.frames);
    }
}

static void a_stall_is_not_made_up(void **state)
{
    for (int hertz = 0; hertz <= 60; hertz += 60) {
        PacedLoop loop = settled(usual(hertz), true);
        loop.now += 30 * SECOND;
        assert_in_range(paced_loop_run(&loop, 1).ticks, 60, 62 + MAX_TICKS_A_FRAME);
        assert_in_range(loop.pacer.missed_frames, 1, 2);
    }
}

static void ticks_go_on_while_a_flip_never_completes(void **state)
{
    PacedLoop loop = settled(usual(60), true);
    Micros now = pacer_deadline(&loop.pacer);
    pacer_begin(&loop.pacer, now);
    pacer_queued(&loop.pacer, (PassCost){}, now);
    int ticks = 0;
    for (Micros end = now + 10 * SECOND; now < end; now = pacer_deadline(&loop.pacer))
        ticks += pacer_begin(&loop.pacer, now);
    assert_in_range(ticks, 594, 601);
}

static void a_screen_that_comes_back_at_another_rate_is_followed(void **state)
{
    PacedLoop loop = settled(usual(50), true);
    pacer_forget_screen(&loop.pacer);
    loop.model.hertz = 60;
    paced_loop_run(&loop, 1);
    LoopFigures figures = paced_loop_run(&loop, 10);
    assert_int_equal(figures.frames_by_ticks[1], figures.frames);
    assert_full_speed(figures);
}

static void the_delay_halves_the_lag_and_rarely_misses(void **state)
{
    LoopModel model = usual(60);
    model.spike_us = 6000;
    model.spike_every = 5000;
    PacedLoop eager = settled(model, false);
    PacedLoop late = settled(model, true);
    assert_true(paced_loop_run(&eager, 600).lag_frames > 1.45);
    LoopFigures figures = paced_loop_run(&late, 3600);
    assert_true(figures.lag_frames <= 0.75);
    assert_true(figures.missed * 1000 < figures.frames);
}

static void the_delay_backs_off_for_dear_frames_and_slow_drivers_and_comes_back(void **state)
{
    LoopModel hard[] = {usual(60), usual(60), usual(60)};
    hard[0].cost_us = 9000;
    hard[1].driver_us = 4300;
    hard[2].spike_us = 7000;
    hard[2].spike_every = 200;
    for (int i = 0; i < COUNT_OF(hard); i++) {
        PacedLoop loop = settled(usual(60), true);
        loop.model = hard[i];
        LoopFigures figures = paced_loop_run(&loop, 600);
        assert_true(figures.missed > 0 && figures.missed * 1000 < figures.frames);
        assert_full_speed(figures);

        loop.model = usual(60);
        paced_loop_run(&loop, 300);
        assert_true(paced_loop_run(&loop, 10).lag_frames <= 0.75);
    }
}

static void a_long_vertical_blank_costs_no_missed_frame(void **state)
{
    for (int blank_us = 400; blank_us <= 3000; blank_us += 200) {
        LoopModel model = usual(60);
        model.blank_us = blank_us;
        PacedLoop loop = paced_loop_start(model, true, BOOTED);
        paced_loop_run(&loop, 60);
        assert_int_equal(loop.pacer.missed_frames, 0);
    }
}

static void assert_lag_at_most(LoopModel model, double frames)
{
    PacedLoop loop = settled(model, true);
    LoopFigures figures = paced_loop_run(&loop, 1800);
    assert_true(figures.lag_frames <= frames);
    assert_true(figures.missed * 1000 < figures.frames);
    assert_full_speed(figures);
}

static void an_early_pass_keeps_the_lag_low_on_a_slow_board_and_through_spikes(void **state)
{
    LoopModel slow = usual(60), fast = usual(60);
    slow.cost_us = 8000;
    slow.write_us = 6000;
    slow.jitter_us = 1000;
    fast.write_us = 1500;
    assert_lag_at_most(slow, 0.80);
    slow.spike_us = fast.spike_us = 5000;
    slow.spike_every = fast.spike_every = 200;
    assert_lag_at_most(slow, 0.85);
    assert_lag_at_most(fast, 0.85);
}

static void a_frame_too_slow_for_two_passes_has_one(void **state)
{
    LoopModel model = usual(60);
    model.cost_us = 12000;
    model.write_us = 5000;
    PacedLoop loop = settled(model, true);
    assert_int_equal(paced_loop_run(&loop, 60).missed, 0);
    assert_false(loop.pacer.two_passes);
}

static void the_early_pass_predicts_the_ticks_that_the_frame_runs(void **state)
{
    const double rates[] = {50, 59.94, 74.8, 120};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        PacedLoop loop = settled(usual(rates[i]), true);
        for (int frame = 0; frame < 200; frame++) {
            int predicted = pacer_early_ticks(&loop.pacer, loop.now);
            loop.now = pacer_deadline(&loop.pacer);
            assert_int_equal(pacer_begin(&loop.pacer, loop.now), predicted);
        }
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sixty_ticks_a_second_at_any_refresh_rate_or_none),
        cmocka_unit_test(exactly_one_tick_a_frame_near_sixty_even_after_a_century),
        cmocka_unit_test(a_slow_machine_drops_frames_and_keeps_its_speed),
        cmocka_unit_test(a_stall_is_not_made_up),
        cmocka_unit_test(ticks_go_on_while_a_flip_never_completes),
        cmocka_unit_test(a_screen_that_comes_back_at_another_rate_is_followed),
        cmocka_unit_test(the_delay_halves_the_lag_and_rarely_misses),
        cmocka_unit_test(the_delay_backs_off_for_dear_frames_and_slow_drivers_and_comes_back),
        cmocka_unit_test(a_long_vertical_blank_costs_no_missed_frame),
        cmocka_unit_test(an_early_pass_keeps_the_lag_low_on_a_slow_board_and_through_spikes),
        cmocka_unit_test(a_frame_too_slow_for_two_passes_has_one),
        cmocka_unit_test(the_early_pass_predicts_the_ticks_that_the_frame_runs),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
