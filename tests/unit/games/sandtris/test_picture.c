#include <string.h>

#include "games/sandtris/colours.h"
#include "games/sandtris/draw/layout.h"
#include "games/sandtris/feedback.h"
#include "games/sandtris/sandtris.h"
#include "support/grain_layouts.h"
#include "support/unit.h"

constexpr int UNPAINTED = 0x7f7f7f7f;

static const Size wide = {16, 9};
static const Size shapes[] = {{16, 9}, {4, 3}, {5, 4},  {16, 10}, {3, 2},  {21, 9},
                              {1, 1},  {3, 4}, {9, 16}, {4, 5},   {9, 21}, {99, 100}};

static const GameKind *kind;
static SandtrisState game;
static Well *const well = &game.match.wells[0];
static Picture picture;
static Picture earlier;

static void start(const GameKind *chosen)
{
    kind = chosen;
    kind->start(
        &game, kind->mode,
        &(GameSetup){.seed = 1, .players = 1, .difficulty = DIFFICULTY_NORMAL, .options = {false}});
    well->falling.piece = (Piece){SHAPE_SQUARE, 2, 0};
    well->falling.x = well->falling.aim - 8;
}

static void run(int ticks, PlayerInput input)
{
    for (int tick = 0; tick < ticks; tick++)
        kind->tick(&game, (PlayerInput[MAX_PLAYERS]){input}, &(Cues){});
}

static SandtrisLayout layout_for(Size shape)
{
    return sandtris_layout(kind->canvas_size(shape), match_well_count(&game.match));
}

static Canvas blank(Size size)
{
    Canvas canvas = picture_canvas(&picture, size);
    memset(canvas.pixels, 0x7f, (size_t)size.width * size.height * sizeof(Colour));
    return canvas;
}

/* Draws it all in landscape, and returns the first field. */
static Canvas draw(GameLook look)
{
    Canvas canvas = blank(kind->canvas_size(wide));
    kind->draw(&game, canvas, &look);
    return canvas_part(canvas, layout_for(wide).wells[0].field);
}

static void remember()
{
    memcpy(earlier.pixels, picture.pixels, sizeof(Colour[320 * 180]));
}

static int pixels_changed()
{
    int changed = 0;
    for (int i = 0; i < 320 * 180; i++)
        changed += picture.pixels[i] != earlier.pixels[i];
    return changed;
}

static int light_at(Canvas canvas, int x, int y)
{
    Colour colour = canvas_row(canvas, y)[x];
    return (colour >> 16) + (colour >> 8 & 0xff) + (colour & 0xff);
}

static void assert_all_painted(Canvas canvas)
{
    int unpainted = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        unpainted += canvas.pixels[i] == UNPAINTED;
    assert_int_equal(unpainted, 0);
}

static void the_field_fills_80_percent_of_the_height_or_60_of_the_width(void **state)
{
    Size size = sandtris_classic.canvas_size((Size){1920, 1080});
    assert_true(size.width == 320 && size.height == 180);
    assert_int_equal(sandtris_versus.canvas_size(wide).height, 180);
    assert_int_equal(sandtris_classic.canvas_size((Size){4, 3}).height, 180);
    assert_true(sandtris_classic.canvas_size((Size){9, 16}).width * 60 <= GRID_WIDTH * 100);
    assert_true(sandtris_classic.canvas_size((Size){3, 4}).width * 60 <= GRID_WIDTH * 100);
}

static void assert_boxes_fit_apart(Size shape)
{
    Size size = kind->canvas_size(shape);
    SandtrisLayout layout = layout_for(shape);
    const WellLayout *one = &layout.wells[0];
    const WellLayout *two = &layout.wells[1];
    const Rect boxes[] = {one->field,   one->face,   one->next,    one->progress,
                          two->field,   two->face,   two->next,    two->progress,
                          layout.score, layout.logo, layout.ladder};
    assert_true(one->next.width && one->progress.width && layout.score.width);
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        Rect inside = rect_intersection(boxes[i], (Rect){0, 0, size.width, size.height - 10});
        assert_memory_equal(&inside, &boxes[i], sizeof inside);
        for (int j = 0; j < i; j++)
            assert_false(rect_overlaps(boxes[i], boxes[j]));
    }
}

static void every_shape_of_screen_has_the_whole_hud_and_is_painted_all_over(void **state)
{
    for (int i = 0; i < 2 * COUNT_OF(shapes); i++) {
        start(i % 2 ? &sandtris_versus : &sandtris_classic);
        assert_boxes_fit_apart(shapes[i / 2]);
        Canvas canvas = blank(kind->canvas_size(shapes[i / 2]));
        kind->draw(&game, canvas, &(GameLook){.best_score = MAX_SCORE});
        assert_all_painted(canvas);
    }
}

static void in_versus_each_next_box_is_nearer_its_own_well_than_the_other(void **state)
{
    start(&sandtris_versus);
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        SandtrisLayout layout = layout_for(shapes[i]);
        int middle = kind->canvas_size(shapes[i]).width / 2;
        assert_true(layout.wells[0].next.x + layout.wells[0].next.width < middle);
        assert_true(layout.wells[1].next.x > middle);
    }
}

static void the_name_to_beat_shows_in_every_mode_and_shape(void **state)
{
    const GameKind *const kinds[] = {&sandtris_classic, &sandtris_versus, &sandtris_sprint};
    for (int i = 0; i < COUNT_OF(kinds) * COUNT_OF(shapes); i++) {
        start(kinds[i % COUNT_OF(kinds)]);
        Hash hashes[2];
        for (int name = 0; name < 2; name++) {
            Canvas canvas = blank(kind->canvas_size(shapes[i / COUNT_OF(kinds)]));
            kind->draw(&game, canvas,
                       &(GameLook){.best_score = 9000, .to_beat = {500, {"ZA"[name], 'O'}}});
            Canvas box = canvas_part(canvas, layout_for(shapes[i / COUNT_OF(kinds)]).score);
            hashes[name] = HASH_START;
            for (int y = 0; y < box.height; y++)
                hashes[name] =
                    hash_bytes(hashes[name], canvas_row(box, y), box.width * sizeof(Colour));
        }
        assert_true(hashes[0] != hashes[1]);
    }
}

static void the_lessons_arrow_is_drawn_over_the_column_that_it_names(void **state)
{
    start(&sandtris_sprint);
    for (int reach = 0; reach <= 50; reach += 25) {
        grains_fill(&well->sand, (Rect){0, GRID_HEIGHT - 1, reach, 1}, LESSON_COLOUR);
        run(8, (PlayerInput){.aiming = true, .aim_x = 90});
        Canvas field = draw((GameLook){});
        int arrow = game.feedback.wells[0].guide.arrow;
        assert_in_range(arrow, reach, reach + 8);
        for (int x = 0; x < GRID_WIDTH; x++)
            if (abs(x - arrow) <= 1 || abs(x - arrow) > 5)
                assert_int_equal(light_at(field, x, 112) > 700, abs(x - arrow) <= 1);
    }
}

static void every_place_paints_the_whole_screen_in_every_shape(void **state)
{
    for (int i = 0; i < 2 * 5 * 3; i++) {
        static const Size three[] = {{16, 9}, {4, 3}, {9, 16}};
        start(i % 2 ? &sandtris_versus : &sandtris_timed);
        game.feedback.sky = i / 6 * SKIES_A_PLACE * SKY_CHANGE_TICKS;
        Canvas canvas = blank(kind->canvas_size(three[i / 2 % 3]));
        kind->draw(&game, canvas, &(GameLook){});
        assert_all_painted(canvas);
    }
}

static void a_preview_fills_any_card(void **state)
{
    for (int i = 0; i < 50; i++) {
        start(i % 2 ? &sandtris_versus : &sandtris_speeding);
        Canvas card = blank((Size){70 + i / 10 * 45 / 2, 70 + i / 2 % 5 * 45 / 2});
        kind->draw_preview(&game, card, &(GameLook){});
        assert_all_painted(card);
    }
}

static void a_finger_aims_at_the_column_under_it_on_every_screen(void **state)
{
    for (int i = 0; i < 2 * COUNT_OF(shapes); i++) {
        start(i % 2 ? &sandtris_versus : &sandtris_classic);
        run(READY_TICKS, (PlayerInput){});
        Rect field = layout_for(shapes[i / 2]).wells[0].field;
        PlayerInput input = {};
        kind->point(&game, kind->canvas_size(shapes[i / 2]), (Point){field.x + 70, 5}, &input);
        run(1, input);
        assert_int_equal(well->falling.x, 70 - 8);
    }
}

static void the_shade_marks_exactly_the_pieces_columns_and_fades_downwards(void **state)
{
    start(&sandtris_classic);
    run(1, (PlayerInput){.aiming = true, .aim_x = 30});
    Canvas field = draw((GameLook){});
    for (int x = 0; x < GRID_WIDTH; x++)
        assert_int_equal(canvas_row(field, 100)[x] >> 16 > 0x30, x >= 22 && x < 38);
    assert_true(light_at(field, 30, 50) - light_at(field, 60, 50) >
                light_at(field, 30, 150) - light_at(field, 60, 150));
}

static void a_piece_is_bevelled_and_its_sand_is_grainy(void **state)
{
    start(&sandtris_classic);
    Canvas field = draw((GameLook){});
    int x = well->falling.x + 3;
    assert_true(light_at(field, x, 0) > light_at(field, x, 3) + 60);
    assert_true(light_at(field, x, 15) < light_at(field, x, 3) - 60);
    assert_true(sandtris_grain_colour(grain_make(2, 0, 1)) !=
                sandtris_grain_colour(grain_make(2, 1, 1)));
}

static void groups_at_a_wall_are_lit_and_a_gap_between_them_glints(void **state)
{
    start(&sandtris_classic);
    grains_layer(&well->sand, 140, 13, GRAIN_GREY);
    grains_fill(&well->sand, (Rect){20, 142, 10, 3}, 2);
    grains_layer(&well->sand, 148, 3, 2);
    grains_fill(&well->sand, (Rect){70, 148, 1, 3}, 4);
    run(CHECK_TICKS, (PlayerInput){});
    Canvas field = draw((GameLook){});
    assert_true(light_at(field, 25, 148) > light_at(field, 25, 142) + 100);
    assert_int_equal(canvas_row(field, 149)[70], 0xffffff);
}

static void a_clear_flashes_unless_that_is_off_and_dissolves_from_wall_to_wall(void **state)
{
    start(&sandtris_classic);
    grains_layer(&well->sand, GRID_HEIGHT - 4, 4, 4);
    int sand = light_at(draw((GameLook){}), 5, 152);
    run(CHECK_TICKS, (PlayerInput){});
    assert_true(light_at(draw((GameLook){.flash = true}), 5, 152) > 700);
    assert_true(light_at(draw((GameLook){.flash = false}), 5, 152) < 500);
    run(CLEAR_TICKS * 2 / 3, (PlayerInput){});
    Canvas field = draw((GameLook){});
    assert_true(light_at(field, 5, 152) < sand / 2 && light_at(field, 90, 152) > sand);
}

static void a_landing_shakes_the_field_briefly_unless_that_is_off(void **state)
{
    start(&sandtris_classic);
    run(1, (PlayerInput){.pressed = BUTTON_A});
    while (well->falling.state != PIECE_ABSENT)
        run(1, (PlayerInput){});
    for (int look = 0; look < 2; look++, run(SHAKE_TICKS, (PlayerInput){})) {
        draw((GameLook){.shake = false});
        remember();
        draw((GameLook){.shake = true});
        assert_int_equal(pixels_changed() > 0, look == 0);
    }
}

static void patterns_are_drawn_only_when_asked_and_differ_for_each_colour(void **state)
{
    start(&sandtris_classic);
    for (int colour = 1; colour <= GRAIN_GREY; colour++)
        grains_fill(&well->sand, (Rect){12 * colour, 140, 8, 8}, colour);
    Canvas field = draw((GameLook){});
    remember();
    draw((GameLook){.patterns = true});
    uint64_t marks[GRAIN_GREY + 1] = {};
    for (int colour = 1; colour <= GRAIN_GREY; colour++) {
        for (int cell = 0; cell < 64; cell++) {
            const Colour *pixel = canvas_row(field, 140 + cell / 8) + 12 * colour + cell % 8;
            marks[colour] |= (uint64_t)(*pixel != earlier.pixels[pixel - picture.pixels]) << cell;
        }
        for (int other = 1; other < colour; other++)
            assert_true(marks[colour] != marks[other]);
    }
}

static void a_quiet_frame_changes_under_one_pixel_in_a_hundred(void **state)
{
    start(&sandtris_classic);
    GameLook look = {.shake = true, .flash = true};
    draw(look);
    int changed = 0;
    for (int frame = 0; frame < 40; frame++) {
        remember();
        run(1, (PlayerInput){});
        draw(look);
        changed += pixels_changed();
    }
    assert_in_range(changed / 40, 1, 320 * 180 / 100);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_fills_80_percent_of_the_height_or_60_of_the_width),
        cmocka_unit_test(every_shape_of_screen_has_the_whole_hud_and_is_painted_all_over),
        cmocka_unit_test(in_versus_each_next_box_is_nearer_its_own_well_than_the_other),
        cmocka_unit_test(the_name_to_beat_shows_in_every_mode_and_shape),
        cmocka_unit_test(the_lessons_arrow_is_drawn_over_the_column_that_it_names),
        cmocka_unit_test(every_place_paints_the_whole_screen_in_every_shape),
        cmocka_unit_test(a_preview_fills_any_card),
        cmocka_unit_test(a_finger_aims_at_the_column_under_it_on_every_screen),
        cmocka_unit_test(the_shade_marks_exactly_the_pieces_columns_and_fades_downwards),
        cmocka_unit_test(a_piece_is_bevelled_and_its_sand_is_grainy),
        cmocka_unit_test(groups_at_a_wall_are_lit_and_a_gap_between_them_glints),
        cmocka_unit_test(a_clear_flashes_unless_that_is_off_and_dissolves_from_wall_to_wall),
        cmocka_unit_test(a_landing_shakes_the_field_briefly_unless_that_is_off),
        cmocka_unit_test(patterns_are_drawn_only_when_asked_and_differ_for_each_colour),
        cmocka_unit_test(a_quiet_frame_changes_under_one_pixel_in_a_hundred),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
