#include <string.h>

#include "games/wizard/draw/layout.h"
#include "games/wizard/draw/light.h"
#include "games/wizard/draw/parallax.h"
#include "games/wizard/draw/sprites.h"
#include "games/wizard/ending.h"
#include "games/wizard/music.h"
#include "gfx/theme.h"
#include "support/unit.h"
#include "support/wizard_game.h"

constexpr int UNPAINTED = 0x7f7f7f7f;

static const Size wide = {16, 9};
static const Size shapes[] = {{16, 9}, {21, 9}, {4, 3}, {1, 1}, {9, 10}, {8, 9}, {3, 4}, {9, 21}};
static const Rect everywhere = {0, 0, FIELD_WIDTH, FIELD_HEIGHT};

static WizardGame fixture;
static World *const world = &fixture.game.world;
static Picture picture, earlier;

static int reset(void **state)
{
    wizard_game_start(&fixture);
    return 0;
}

/* Keeps the picture before it. */
static void draw(GameLook look)
{
    memcpy(earlier.pixels, picture.pixels, sizeof(Colour[FIELD_WIDTH * FIELD_HEIGHT]));
    sand_wizard.draw(&fixture.game, picture_canvas(&picture, sand_wizard.canvas_size(wide)), &look);
}

static int pixels_changed(Rect rect)
{
    int count = 0;
    for (int i = 0; i < rect.width * rect.height; i++) {
        int at = (rect.y + i / rect.width) * FIELD_WIDTH + rect.x + i % rect.width;
        count += picture.pixels[at] != earlier.pixels[at];
    }
    return count;
}

/* Inside a border, which must be left alone. */
static void assert_painted_exactly(Size size, void (*paint)(const void *, Canvas, const GameLook *))
{
    constexpr int BORDER = 8;
    static Colour pixels[(FIELD_WIDTH + 2 * BORDER) * (CANVAS_MAX_SIDE + 2 * BORDER)];
    Canvas whole = {pixels, size.width + 2 * BORDER, size.height + 2 * BORDER,
                    size.width + 2 * BORDER};
    Rect inside = rect_inset(canvas_bounds(whole), BORDER);
    memset(pixels, 0x7f, sizeof(Colour) * whole.width * whole.height);
    paint(&fixture.game, canvas_part(whole, inside),
          &(GameLook){.shake = true, .controls = HAS_TOUCH, .best_score = 100});
    for (int y = 0; y < whole.height; y++) {
        for (int x = 0; x < whole.width; x++) {
            if ((canvas_row(whole, y)[x] != UNPAINTED) != rect_contains(inside, (Point){x, y}))
                fail_msg("%d,%d of %dx%d", x - BORDER, y - BORDER, size.width, size.height);
        }
    }
}

static void assert_all_painted(int turn)
{
    assert_painted_exactly(sand_wizard.canvas_size(shapes[turn % COUNT_OF(shapes)]),
                           sand_wizard.draw);
    assert_painted_exactly((Size){70 + turn * 7 % 91, 70 + turn * 13 % 91},
                           sand_wizard.draw_preview);
}

static void every_pixel_of_every_shape_is_painted_through_a_game(void **state)
{
    WizardBot bot;
    wizard_bot_start(&bot, &(BotSetup){.skill = SKILL_BEST});
    worlds_start(world, DIFFICULTY_HARD);
    for (int ticks = 0, turn = 0; world->dead_ticks < ENDING_TICKS; ticks++) {
        wizard_game_tick(&fixture, wizard_bot_think(&bot, world));
        if (ticks % (fixture.game.effects.shake_ticks || world->dead_ticks ? 11 : 190) == 0)
            assert_all_painted(turn++);
    }
}

static void counters_at_their_limits_draw_and_tick(void **state)
{
    wizard_game_approach(&fixture, OBSTACLE_DEVIL);
    world->bonus = MAX_SCORE;
    static const uint32_t ticks[] = {INT32_MAX - 3, UINT32_MAX - 3};
    for (int turn = 0; turn < 16; turn++) {
        if (turn % 8 == 0)
            fixture.game.effects.tick = ticks[turn / 8];
        wizard_game_tick(&fixture, (PlayerInput){.held = BUTTON_A});
        assert_all_painted(turn);
    }
    assert_int_equal(sand_wizard.status(&fixture.game).score, MAX_SCORE);
}

static void the_layers_move_at_4_10_30_and_60_per_cent(void **state)
{
    static const int shifts[LAYER_COUNT] = {40, 100, 300, 600};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        assert_int_equal(wizard_parallax_shift(layer, 1000), shifts[layer]);
}

static void the_face_turns_menacing_as_obstacles_gather(void **state)
{
    Point moon = wizard_layout_for((Size){FIELD_WIDTH, FIELD_HEIGHT}).moon;
    wizard_game_approach(&fixture, OBSTACLE_CACTUS);
    int for_one = fixture.game.effects.menace;
    assert_true(for_one > 0);
    world->course.obstacles[1] = world->course.obstacles[2] = world->course.obstacles[0];
    world->course.obstacle_count = 3;
    wizard_game_idle_until(&fixture, IN_VIEW + 50);
    assert_int_equal(fixture.game.effects.menace, OPAQUE);
    draw((GameLook){});
    fixture.game.effects.menace = for_one;
    draw((GameLook){});
    assert_true(pixels_changed((Rect){moon.x - 12, moon.y - 12, 24, 24}) > 400);
}

static bool is_brown(Colour colour)
{
    int red = colour >> 16, green = colour >> 8 & 0xff, blue = colour & 0xff;
    return red >= green && green >= blue && red - green < 90 && red < 0xf0;
}

static void every_hazard_shows_in_colours_that_the_desert_lacks(void **state)
{
    for (ObstacleKind kind = 0; kind < OBSTACLE_KINDS; kind++) {
        wizard_game_approach(&fixture, kind);

        world->course.obstacles[0].gone = true;
        draw((GameLook){});
        world->course.obstacles[0].gone = false;
        draw((GameLook){});
        int bright = 0;
        for (int i = 0; i < FIELD_WIDTH * FIELD_HEIGHT; i++)
            bright += picture.pixels[i] != earlier.pixels[i] && picture.pixels[i] & 0x808080 &&
                      !is_brown(picture.pixels[i]);
        assert_true(bright >= (kind == OBSTACLE_ARCH ? 10 : 40));
    }
}

static void assert_well_formed(const Sprite *sprites, int count)
{
    for (const Sprite *sprite = sprites; sprite < sprites + count; sprite++) {
        for (int y = 0; y < sprite->height; y++) {
            assert_int_equal(strlen(sprite->rows[y]), sprite->width);
            for (const char *cell = sprite->rows[y]; *cell; cell++)
                assert_true(*cell == '.' || sprite->palette->of[(int)*cell]);
        }
    }
}

static void every_sprite_is_a_rectangle_of_known_colours(void **state)
{
    const Sprite *singles[] = {&wizard_pancake,      &wizard_emblem,   &wizard_warning,
                               &wizard_pointer,      &wizard_chevrons, &wizard_star,
                               &wizard_heap_outline, &wizard_rune,     &wizard_skull_post,
                               &wizard_idol,         &wizard_ghost};
    const Sprite *pairs[] = {wizard_hats,    wizard_scorpions, wizard_snakes,   wizard_blooms,
                             wizard_teeth,   wizard_birds,     wizard_vultures, wizard_camels,
                             wizard_palms,   wizard_ribs,      wizard_ruins,    wizard_dead_trees,
                             wizard_crystals};
    for (int i = 0; i < COUNT_OF(singles); i++)
        assert_well_formed(singles[i], 1);
    for (int i = 0; i < COUNT_OF(pairs); i++)
        assert_well_formed(pairs[i], 2);
    assert_well_formed(wizard_bodies, POSE_COUNT);
    assert_well_formed(wizard_powers, POWER_KINDS);
    assert_well_formed(wizard_boulders, BOULDER_FRAMES);
    assert_well_formed(wizard_face_eyes, FACE_MOODS);
    assert_well_formed(wizard_face_mouths, FACE_MOODS);
    assert_well_formed(wizard_relics, RELIC_KINDS);
}

static void shake_and_flash_show_only_when_switched_on(void **state)
{
    wizard_game_approach(&fixture, OBSTACLE_SNAKE);
    wizard_game_idle_until(&fixture, STAGED_COLUMN);
    draw((GameLook){.flash = true});
    draw((GameLook){});
    assert_true(pixels_changed(everywhere) > 80000);
    draw((GameLook){.shake = true});
    assert_true(pixels_changed(everywhere) > 8000);

    draw((GameLook){});
    fixture.game.effects.shake_ticks = fixture.game.effects.flash_ticks = 0;
    draw((GameLook){.shake = true, .flash = true});
    assert_int_equal(pixels_changed(everywhere), 0);
}

static void the_hud_shows_the_tank_the_score_and_the_powers(void **state)
{
    WizardLayout layout = wizard_layout_for((Size){FIELD_WIDTH, FIELD_HEIGHT});
    Rect powers = {layout.powers.x - 6, layout.powers.y - 10, 40, 18};
    draw((GameLook){});
    world->tank /= 2;
    world->bonus = 1;
    world->shielded = true;
    draw((GameLook){});
    assert_true(pixels_changed(layout.tank) > layout.tank.width * 3);
    assert_true(pixels_changed((Rect){layout.score.x - 10, layout.score.y, 20, 10}) > 10);
    assert_true(pixels_changed(powers) > 50);
    world->slow_ticks = SLOW_TICKS;
    draw((GameLook){});
    assert_true(pixels_changed(powers) > 100);
}

static void a_bolt_runs_from_his_staff_to_the_cursor(void **state)
{
    world->brushes[0] = wizard_brush_at((Point){380, 60});
    draw((GameLook){});
    world->brushes[0].mode = BRUSH_CONJURING;
    draw((GameLook){});
    for (int x = 165; x < 375; x++)
        assert_true(pixels_changed((Rect){x, 0, 1, FIELD_HEIGHT}) > 0);
}

static int gold_pixels()
{
    int count = 0;
    draw((GameLook){});
    for (int i = 30 * FIELD_WIDTH; i < FIELD_WIDTH * FIELD_HEIGHT; i++)
        count += picture.pixels[i] == THEME_GOLD;
    return count;
}

static void each_death_is_played_out_on_the_screen_and_named(void **state)
{
    unsigned endings_seen = 0;
    for (ObstacleKind kind = 0; kind < OBSTACLE_KINDS; kind++) {
        wizard_game_approach(&fixture, kind);
        wizard_game_idle_until(&fixture, STAGED_COLUMN + 20);
        assert_true(rect_contains(everywhere, wizard_ending_site(world)));
        endings_seen |= 1U << wizard_ending_of(world);
        for (int i = 1; i < ENDING_TICKS; i++)
            wizard_game_tick(&fixture, (PlayerInput){});
        assert_false(sand_wizard.status(&fixture.game).over);
        draw((GameLook){});
        wizard_game_tick(&fixture, (PlayerInput){});
        draw((GameLook){});
        assert_true(pixels_changed((Rect){100, 46, 200, 40}) > 1500);
        assert_true(sand_wizard.status(&fixture.game).over);
    }
    assert_int_equal(endings_seen, 0xf);
}

static void the_hud_fits_every_shape_and_the_switch_is_clear_of_the_ground(void **state)
{
    for (int height = 9; height <= 40; height++) {
        Size size = sand_wizard.canvas_size((Size){16, height});
        WizardLayout layout = wizard_layout_for(size);
        Rect ground = {0, layout.field_top + 50, size.width, FIELD_HEIGHT - 50};
        const Rect parts[] = {ground, layout.tank, layout.journey, layout.erase_switch};
        for (int i = 0; i < COUNT_OF(parts); i++) {
            assert_in_range(parts[i].y, 0, size.height - parts[i].height - (i ? 10 : 0));
            assert_in_range(parts[i].x, 0, size.width - parts[i].width);
            for (int j = 0; j < i; j++)
                assert_false(rect_overlaps(parts[i], parts[j]));
        }
    }
}

static void portrait_doubles_his_size_and_shows_each_hazard_two_seconds_ahead(void **state)
{
    int width = sand_wizard.canvas_size((Size){9, 16}).width;
    assert_int_equal(width, FIELD_WIDTH / 2);
    for (ObstacleKind kind = 0; kind < OBSTACLE_KINDS; kind++) {
        worlds_stage(world, kind);
        const Obstacle *it = &world->course.obstacles[0];
        int ticks_in_view = 0;
        for (; world->fate == FATE_ALIVE && !world->walker.blocked;
             worlds_run(world, 1, (PlayerInput){})) {
            int end = world_distance(world) + wizard_layout_first_column(world, width) + width;
            ticks_in_view += kind == OBSTACLE_BOULDER ? it->announced : it->box.x < end;
        }
        assert_true(ticks_in_view >= 2 * TICKS_PER_SECOND);
    }
}

static void a_finger_aims_at_the_cell_that_is_drawn_under_it_in_portrait(void **state)
{
    Size size = sand_wizard.canvas_size((Size){9, 16});
    PlayerInput input = {.held = BUTTON_FINGER};
    sand_wizard.point(&fixture.game, size, (Point){90, 150}, &input);
    world->brushes[0] = wizard_brush_at((Point){input.aim_x, input.aim_y});
    Canvas canvas = picture_canvas(&picture, size);
    sand_wizard.draw(&fixture.game, canvas, &(GameLook){});
    assert_int_equal(canvas_row(canvas, 150)[90 - BRUSH_RADIUS - 1], theme_player(0));
    assert_int_equal(canvas_row(canvas, 150)[90 + BRUSH_RADIUS + 1], theme_player(0));
}

static void a_hint_is_drawn_on_its_spot_even_while_the_button_is_held(void **state)
{
    for (ObstacleKind kind = 0; kind <= OBSTACLE_PIT; kind++) {
        wizard_game_approach(&fixture, kind);
        world->brushes[0] = wizard_brush_at((Point){20, 60});
        wizard_game_tick(&fixture, (PlayerInput){.held = BUTTON_A});
        Rect spot = world->hint.spot;
        int with_hint = gold_pixels();
        assert_int_equal(picture.pixels[spot.y * FIELD_WIDTH + spot.x - world_distance(world)],
                         THEME_GOLD);
        world->hint = (Hint){};
        assert_true(with_hint > gold_pixels() + 100);
    }
}

static void the_next_score_to_beat_is_shown(void **state)
{
    draw((GameLook){.to_beat = {900, "AMY"}});
    draw((GameLook){.to_beat = {900, "BOB"}});
    assert_true(pixels_changed((Rect){150, 0, 100, 30}) > 20);
}

static void ridges_and_walls_stand_out_from_the_ground(void **state)
{
    for (int x = 300; x < 330; x++)
        world->course.spikes[x] = 10;
    draw((GameLook){});
    for (int x = 300; x < 330; x++)
        assert_false(is_brown(
            picture.pixels[(course_column(&world->course, x).ground + 1) * FIELD_WIDTH + x]));
}

static void every_pixel_is_painted_through_rewinds_and_the_ghost(void **state)
{
    sand_wizard.start(&fixture.game, 0, &(GameSetup){.players = 2, .safe_ticks = 3000});
    world->shielded = false;
    for (int ticks = 0; ticks < 1300; ticks++) {
        wizard_game_tick(&fixture, (PlayerInput){});
        if (ticks > 480 && ticks % 23 == 0)
            assert_all_painted(ticks / 23);
    }
    assert_true(fixture.game.safe.rewinds >= 2);
}

static void
the_sky_turns_from_indigo_to_burnt_orange_over_the_first_500_points_of_distance(void **state)
{
    Light night = wizard_light_at(NORMAL_RAMP, 0);
    Light day = wizard_light_at(NORMAL_RAMP, 4920);
    assert_int_equal(night.of[LIGHT_ZENITH], 0x0a0a2e);
    assert_int_equal(night.of[LIGHT_SKY], 0x1a1040);
    assert_int_equal(day.of[LIGHT_ZENITH], 0x8b3a0f);
    assert_int_equal(day.of[LIGHT_SKY], 0xd47a3a);
    assert_int_equal(day.of[LIGHT_ROCK], 0x8b6347);
}

static int colour_distance(Colour a, Colour b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8)
        sum += abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff));
    return sum;
}

static void the_light_never_jumps_and_seldom_changes(void **state)
{
    int changes = 0;
    for (int distance = 1; distance < 2 * NORMAL_RAMP; distance++) {
        int step = colour_distance(wizard_light_at(NORMAL_RAMP, distance - 1).of[LIGHT_SKY],
                                   wizard_light_at(NORMAL_RAMP, distance).of[LIGHT_SKY]);
        assert_in_range(step, 0, 60);
        changes += step > 0;
    }
    assert_in_range(changes, 100, 2 * NORMAL_RAMP / 100);
}

static void every_place_has_a_sky_ground_and_song_of_its_own(void **state)
{
    for (StageKind kind = 0; kind < STAGE_KINDS; kind++) {
        const Colour *own = wizard_places[kind].light.of;
        for (StageKind other = 0; other < kind; other++) {
            const Colour *its = wizard_places[other].light.of;
            assert_true(colour_distance(own[LIGHT_SKY], its[LIGHT_SKY]) +
                            colour_distance(own[LIGHT_GLOW], its[LIGHT_GLOW]) >
                        100);
            assert_true(colour_distance(own[LIGHT_CRUST], its[LIGHT_CRUST]) > 40);
            assert_ptr_not_equal(wizard_stage_songs[kind], wizard_stage_songs[other]);
        }
        fixture.game.effects.stage.kind = kind;
        assert_ptr_equal(sand_wizard.status(&fixture.game).song, wizard_stage_songs[kind]);
    }
}

static void the_multiplier_and_each_gem_are_shown(void **state)
{
    Point at = wizard_layout_for((Size){FIELD_WIDTH, FIELD_HEIGHT}).multiplier;
    for (GemKind kind = GEM_ROW; kind < GEM_KINDS; kind++) {
        draw((GameLook){});
        world->streak++;
        Rect box = {200 + 30 * kind, 120, GEM_SIDE, GEM_SIDE};
        world->course.gems.slots[kind] = (Gem){kind, box};
        draw((GameLook){});
        assert_true(pixels_changed((Rect){at.x - 12, at.y, 24, 16}) >= 8);
        assert_true(pixels_changed(box) > 40);
    }
}

#define TEST(name) cmocka_unit_test_setup(name, reset)

int main()
{
    const struct CMUnitTest tests[] = {
        TEST(every_pixel_of_every_shape_is_painted_through_a_game),
        TEST(counters_at_their_limits_draw_and_tick),
        TEST(the_layers_move_at_4_10_30_and_60_per_cent),
        TEST(the_face_turns_menacing_as_obstacles_gather),
        TEST(every_hazard_shows_in_colours_that_the_desert_lacks),
        TEST(every_sprite_is_a_rectangle_of_known_colours),
        TEST(shake_and_flash_show_only_when_switched_on),
        TEST(the_hud_shows_the_tank_the_score_and_the_powers),
        TEST(a_bolt_runs_from_his_staff_to_the_cursor),
        TEST(each_death_is_played_out_on_the_screen_and_named),
        TEST(the_hud_fits_every_shape_and_the_switch_is_clear_of_the_ground),
        TEST(portrait_doubles_his_size_and_shows_each_hazard_two_seconds_ahead),
        TEST(a_finger_aims_at_the_cell_that_is_drawn_under_it_in_portrait),
        TEST(a_hint_is_drawn_on_its_spot_even_while_the_button_is_held),
        TEST(the_next_score_to_beat_is_shown),
        TEST(ridges_and_walls_stand_out_from_the_ground),
        TEST(every_pixel_is_painted_through_rewinds_and_the_ghost),
        TEST(the_sky_turns_from_indigo_to_burnt_orange_over_the_first_500_points_of_distance),
        TEST(the_light_never_jumps_and_seldom_changes),
        TEST(every_place_has_a_sky_ground_and_song_of_its_own),
        TEST(the_multiplier_and_each_gem_are_shown),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
