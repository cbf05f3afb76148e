/* Every page and row of the operator menu, by every kind of control. */
#include <stdlib.h>
#include <string.h>

#include "cabinet/operator/page_frame.h"
#include "support/hand.h"
#include "support/unit.h"

static const Size shapes[] = {{1920, 1080}, {640, 480}, {1080, 1920}, {480, 640}};

typedef struct {
    Hand hand;
    bool draws;
    int rows;
    bool changed[MAX_SETTINGS];
} Crawl;

static void furnish(Cabinet *cabinet)
{
    cabinet->saved.credits.whole = 3;
    audits_add_play(&cabinet->saved.audits, 0, 75);
    score_table_insert(&cabinet->saved.scores.tables[1][2][1], &scoring_points, 1200);
    strcpy(cabinet->saved.lock.pin, "1234");
    cabinet->facts.sound =
        (SoundFacts){.cards = {{"Device", "USB Audio"}}, .card_count = 1, .in_use = "USB Audio"};
    cabinet->facts.controls.has_coin_shortcut = true;
    cabinet->saved.takings.collection_count = 1;
    cabinet->saved.contests = (Contests){.past = {{.name = "CUP"}}, .past_count = 1};
    cabinet->facts.clock = (ClockFacts){true, 1'800'000'000};
    cabinet->facts.stick =
        (StickFacts){.backups = {{.name = "sandcade-the-red-lion-2027-01-05"}}, .backup_count = 1};
    cabinet->facts.state_disk_missing = true;
    problem_set(&cabinet->facts.store_problem, "cannot save: the disk is full");
}

static void check_words_fit(const Cabinet *cabinet, const Rows *rows)
{
    Rect help = page_frame_layout(VIEW_OF(cabinet)).help;
    for (int i = 0; i < rows->count; i++) {
        const char *text = rows->items[i].help;
        assert_true(text && text[0]);
        if (page_frame_wrapped_height(help.width, text) > help.height)
            fail_msg("this help does not fit: %s", text);
    }
    Rect note = rows_layout(VIEW_OF(cabinet), rows).note;
    assert_true(page_frame_wrapped_height(note.width, rows->note) <= note.height);
}

static void check_drawing(Rig *rig)
{
    constexpr int UNPAINTED = 0x123457;
    for (int shape = 0; shape < COUNT_OF(shapes); shape++) {
        rig->cabinet.facts.display.shape = shapes[shape];
        Canvas canvas = picture_canvas(&rig->picture, cabinet_canvas_size(&rig->cabinet));
        canvas_fill(canvas, (Rect){canvas.width - 1, 0, 1, canvas.height}, UNPAINTED);
        rig_draw(rig);
        for (int y = 0; y < canvas.height; y++)
            assert_int_not_equal(canvas_row(canvas, y)[canvas.width - 1], UNPAINTED);
        if (MENU_TOP(VIEW_OF(&rig->cabinet))->page->list) {
            Rows rows;
            rows_list(VIEW_OF(&rig->cabinet), &rows);
            check_words_fit(&rig->cabinet, &rows);
        }
    }
}

static void crawl_page(Crawl *crawl);

/* Checks that the row does what it shows, and then undoes it. */
static void try_row(Crawl *crawl, int index, const Row *row)
{
    Cabinet *cabinet = &crawl->hand.rig->cabinet;
    Saved before = cabinet->saved;
    Menu menu = cabinet->operator_menu;
    hand_choose_row(crawl->hand, index);
    bool opened = cabinet->operator_menu.depth > menu.depth;
    if (opened) {
        assert_true(row->choose || MENU_TOP(VIEW_OF(cabinet))->page == row->opens);
        crawl_page(crawl);
    }
    bool changed = false;
    for (int i = 0; i < setting_count(); i++) {
        if (!setting_equal(&before.preferences.effective, cabinet_settings(cabinet), setting_at(i)))
            changed = crawl->changed[i] = true;
    }
    if (row->adjust && !changed) {
        Row after;
        changed =
            hand_finds(crawl->hand, row->label, &after) && strcmp(after.value, row->value) != 0;
    }
    if (row->adjust ? !changed : row->opens && !opened)
        fail_msg("%s does nothing by method %d", row->label, crawl->hand.method);
    crawl->rows++;
    rig_wait(crawl->hand.rig, cabinet->operator_menu.navigation.ignore_ticks);
    cabinet->saved = before;
    if (menu.pages[menu.depth].page == cabinet->operator_menu.pages[menu.depth].page)
        menu.pages[menu.depth] = cabinet->operator_menu.pages[menu.depth];
    cabinet->operator_menu = menu;
}

static void crawl_page(Crawl *crawl)
{
    Cabinet *cabinet = &crawl->hand.rig->cabinet;
    if (crawl->draws)
        check_drawing(crawl->hand.rig);
    if (MENU_TOP(VIEW_OF(cabinet))->page == &page_number)
        hand_press_key(crawl->hand, &page_number_keypad, "+1");
    if (MENU_TOP(VIEW_OF(cabinet))->page->list) {
        Rows rows;
        rows_list(VIEW_OF(cabinet), &rows);
        for (int i = 0; i < rows.count - (cabinet->operator_menu.depth == 0); i++)
            try_row(crawl, i, &rows.items[i]);
    }
    hand_leave(crawl->hand);
}

static bool is_adjusted_in_menu(const Setting *setting)
{
    return setting->type != SETTING_TEXT && setting->type != SETTING_BINDING &&
           setting->type != SETTING_DEVICES &&
           strncmp(setting->path, "touch.", strlen("touch.")) != 0 &&
           strncmp(setting->path, "operator.", strlen("operator.")) != 0;
}

static void every_row_works_by_every_method(void **state)
{
    int row_count = 0;
    for (int method = 0; method < METHOD_COUNT; method++) {
        Crawl crawl = {hand_in_menu(method, nullptr), .draws = method == METHOD_FINGER};
        furnish(&crawl.hand.rig->cabinet);
        crawl_page(&crawl);
        for (int i = 0; i < setting_count(); i++) {
            if (is_adjusted_in_menu(setting_at(i)) && !crawl.changed[i])
                fail_msg("%s cannot be changed by method %d", setting_at(i)->path, method);
        }
        row_count = row_count ? row_count : crawl.rows;
        assert_int_equal(crawl.rows, row_count);
        assert_int_equal(crawl.hand.rig->cabinet.saved.audits.lifetime[AUDIT_SERVICE_CREDITS], 0);
        free(crawl.hand.rig);
    }
}

static void text_is_typed_by_every_method(void **state)
{
    for (int method = 0; method < METHOD_COUNT; method++) {
        Settings config = rig_coin_settings();
        strcpy(config.attract.message, "Café");
        Hand hand = hand_in_menu(method, &config);
        hand_choose(hand, "Settings/Attract mode/Message");
        hand_press_key(hand, &text_editor_capitals, "Erase");
        hand_press_key(hand, &text_editor_capitals, "Space");
        hand_press_key(hand, &text_editor_capitals, "£");
        hand_type(hand, &text_editor_capitals, "11");
        hand_press_key(hand, &text_editor_capitals, "Shift");
        hand_type(hand, &text_editor_small_letters, "z");
        assert_string_equal(cabinet_settings(&hand.rig->cabinet)->attract.message, "Café");
        hand_press_key(hand, &text_editor_small_letters, "Save");
        assert_string_equal(hand.rig->disk.preferences.effective.attract.message, "Caf £11z");
        free(hand.rig);
    }
}

static void text_stops_at_its_limit_in_letters(void **state)
{
    Hand hand = hand_in_menu(METHOD_FINGER, nullptr);
    int limit = setting_named("coins.price")->max;
    hand_choose(hand, "Settings/Pricing/Price text");
    for (int i = 0; i < limit + 2; i++)
        hand_press_key(hand, &text_editor_capitals, "€");
    hand_press_key(hand, &text_editor_capitals, "Save");
    assert_int_equal(strlen(cabinet_settings(&hand.rig->cabinet)->coins.price),
                     limit * strlen("€"));
    free(hand.rig);
}

static void numbers_stay_in_range_and_choices_wrap(void **state)
{
    Hand hand = hand_in_menu(METHOD_STICK, nullptr);
    const Settings *settings = cabinet_settings(&hand.rig->cabinet);
    hand_choose(hand, "Settings/Sound");
    panel_set(&hand.rig->panel, CONTROL_P1_LEFT, true);
    rig_wait(hand.rig, 4 * TICKS_PER_SECOND);
    panel_set(&hand.rig->panel, CONTROL_P1_LEFT, false);
    assert_int_equal(settings->audio.volume, 0);
    hand_choose(hand, "Back/Picture/Rotation");
    assert_int_equal(settings->display.rotation, 90);
    rig_press(hand.rig, CONTROL_P1_LEFT);
    rig_press(hand.rig, CONTROL_P1_LEFT);
    assert_int_equal(settings->display.rotation, 270);
    free(hand.rig);
}

static void the_last_game_cannot_be_turned_off(void **state)
{
    Hand hand = hand_in_menu(METHOD_SWITCHES, nullptr);
    hand_choose(hand, "Settings/Games");
    for (int game = 0; game < game_count; game++)
        hand_choose_row(hand, game);
    GameSet offered = cabinet_settings(&hand.rig->cabinet)->cabinet.games;
    for (int game = 0; game < game_count; game++)
        assert_int_equal(game_set_has(offered, game), game == game_count - 1);
    free(hand.rig);
}

static void a_ball_that_runs_on_opens_one_page_and_changes_nothing(void **state)
{
    Hand hand = hand_in_menu(METHOD_BALL, nullptr);
    hand_choose(hand, "Settings");
    int saves = hand.rig->saves;
    for (int tick = 0; tick < 200; tick++) {
        hand.rig->panel.roll[0] = tick < 100 || tick % 2 ? (Point){50, 5} : (Point){5, 50};
        rig_wait(hand.rig, 1);
    }
    assert_string_equal(MENU_TOP(VIEW_OF(&hand.rig->cabinet))->title, "Games");
    assert_int_equal(hand.rig->saves, saves);
    free(hand.rig);
}

static void each_reset_clears_only_its_own(void **state)
{
    static const char *const resets[] = {
        "Resets/Credits/Yes, clear credits", "Resets/Audits/Yes, reset audits",
        "Resets/All high scores/Yes, erase them all", "Resets/Settings/Yes, reset settings"};
    for (int i = 0; i < COUNT_OF(resets) * METHOD_COUNT; i++) {
        int reset = i % COUNT_OF(resets);
        Hand hand = hand_in_menu(i / COUNT_OF(resets), nullptr);
        furnish(&hand.rig->cabinet);
        Settings *settings = &hand.rig->cabinet.saved.preferences.effective;
        settings->audio.volume = 5;
        settings->bindings.controls[CONTROL_P1_A] = hand_unknown_key(9);
        hand_choose(hand, resets[reset]);
        const Saved *disk = &hand.rig->disk;
        assert_int_equal(disk->credits.whole == 0, reset == 0);
        assert_int_equal(disk->audits.recent[AUDIT_PLAYS] == 0, reset == 1);
        assert_int_equal(disk->scores.tables[1][2][1].count == 0, reset == 2);
        assert_int_equal(disk->preferences.effective.audio.volume != 5, reset == 3);
        assert_int_equal(disk->audits.lifetime[AUDIT_PLAYS], 1);
        assert_int_equal(disk->preferences.effective.bindings.controls[CONTROL_P1_A].code, 9);
        assert_string_equal(disk->lock.pin, "1234");
        free(hand.rig);
    }
}

static void one_rude_score_is_removed(void **state)
{
    Hand hand = hand_in_menu(METHOD_SWITCHES, nullptr);
    ScoreTable *table = &hand.rig->cabinet.saved.scores.tables[game_count - 1][1][1];
    *table = (ScoreTable){{{300, "AAA", ""}, {200, "BUM", ""}, {100, "CCC", ""}}, 3};
    hand_choose(hand, "Resets/One high score");
    hand_choose(hand, games[game_count - 1]->title);
    hand_choose(hand, "2.  BUM/No, go back");
    assert_int_equal(table->count, 3);
    hand_choose(hand, "2.  BUM/Yes, remove it");
    assert_int_equal(hand.rig->disk.scores.tables[game_count - 1][1][1].count, 2);
    assert_string_equal(table->entries[1].initials, "CCC");
    free(hand.rig);
}

static const Requests *press_a(Rig *rig)
{
    rig->panel.presses[CONTROL_P1_A] = 1;
    rig_wait(rig, 1);
    return &rig->cabinet.requests;
}

static void reboot_and_power_off_are_asked_for_once_confirmed(void **state)
{
    Hand hand = hand_in_menu(METHOD_STICK, nullptr);
    hand_choose(hand, "Power/Reboot");
    assert_int_equal(press_a(hand.rig)->power, POWER_STAY_ON);
    hand_choose(hand, "Reboot");
    rig_press(hand.rig, CONTROL_P1_DOWN);
    assert_int_equal(press_a(hand.rig)->power, POWER_REBOOT);
    hand_choose(hand, "Power off");
    rig_press(hand.rig, CONTROL_P1_DOWN);
    assert_int_equal(press_a(hand.rig)->power, POWER_OFF);
    assert_false(hand_finds(hand, "Quit Sandcade", nullptr));
    hand.rig->cabinet.facts.launcher = true;
    rig_press(hand.rig, CONTROL_P1_DOWN);
    assert_true(press_a(hand.rig)->quit);
    free(hand.rig);
}

static void speakers_and_cards_are_tested_left_then_right(void **state)
{
    Hand hand = hand_in_menu(METHOD_STICK, nullptr);
    furnish(&hand.rig->cabinet);
    hand_choose(hand, "Tests/Speakers");
    assert_int_equal(press_a(hand.rig)->cues.items[0].pan, PAN_LEFT);
    rig_press(hand.rig, CONTROL_P1_DOWN);
    assert_int_equal(press_a(hand.rig)->cues.items[0].pan, PAN_RIGHT);

    hand_choose(hand, "Back/Back/Settings/Sound/Sound card/USB Audio");
    assert_string_equal(hand.rig->disk.preferences.effective.audio.card, "Device");
    int pans[4] = {}, count = 0;
    for (int tick = 0; tick < 200 && count < COUNT_OF(pans); tick++) {
        rig_wait(hand.rig, 1);
        if (hand.rig->cabinet.requests.cues.count)
            pans[count++] = hand.rig->cabinet.requests.cues.items[0].pan;
    }
    assert_memory_equal(pans, ((int[4]){PAN_LEFT, PAN_RIGHT}), sizeof pans);
    free(hand.rig);
}

static void a_stuck_switch_is_flagged_and_stops_moving_the_cursor(void **state)
{
    Hand hand = hand_in_menu(METHOD_SWITCHES, nullptr);
    Row row;
    panel_set(&hand.rig->panel, CONTROL_P2_UP, true);
    rig_wait(hand.rig, STUCK_TICKS);
    hand_choose(hand, "Tests");
    assert_true(hand_finds(hand, "Switches", &row));
    assert_string_equal(row.value, "1 stuck");
    rig_press(hand.rig, CONTROL_SERVICE);
    rig_wait(hand.rig, TICKS_PER_SECOND);
    assert_int_equal(MENU_TOP(VIEW_OF(&hand.rig->cabinet))->cursor.y, 1);
    free(hand.rig);
}

static void the_switch_test_counts_the_ball_and_stays_for_single_presses(void **state)
{
    Hand hand = hand_in_menu(METHOD_STICK, nullptr);
    hand_choose(hand, "Tests/Switches");
    for (int control = 0; control < CONTROL_COUNT; control++) {
        hand.rig->panel.roll[1] = (Point){7, -3};
        if (control != CONTROL_TEST)
            rig_press(hand.rig, control);
    }
    assert_ptr_equal(MENU_TOP(VIEW_OF(&hand.rig->cabinet))->page, &page_switches);
    const Point *rolled = PAGE_STATE(const SwitchTest, VIEW_OF(&hand.rig->cabinet))->rolled;
    assert_int_equal(rolled[1].x, 7 * (CONTROL_COUNT - 1));
    assert_int_equal(rolled[1].y, -3 * (CONTROL_COUNT - 1));
    panel_set(&hand.rig->panel, CONTROL_P1_A, true);
    rig_press(hand.rig, CONTROL_P1_B);
    assert_string_equal(MENU_TOP(VIEW_OF(&hand.rig->cabinet))->title, "Tests");
    free(hand.rig);
}

static void faults_are_shown(void **state)
{
    Hand hand = hand_in_menu(METHOD_STICK, nullptr);
    Cabinet *cabinet = &hand.rig->cabinet;
    Rows rows;
    hand_choose(hand, "Settings/Pricing");
    rows_list(VIEW_OF(cabinet), &rows);
    assert_string_equal(rows.note, "");
    furnish(cabinet);
    rows_list(VIEW_OF(cabinet), &rows);
    assert_non_null(strstr(rows.note, "I-PAC"));

    char *text = cabinet->facts.config_problem.text;
    for (size_t i = 0; i + 1 < sizeof(Problem); i++)
        text[i] = "a longish word "[i % 15];
    hand_choose(hand, "Back/Back/Tests/System");
    assert_true(hand_finds(hand, "Saving", nullptr));
    hand_choose(hand, "Config file");
    rows_list(VIEW_OF(cabinet), &rows);
    assert_string_equal(rows.note, text);
    check_drawing(hand.rig);
    free(hand.rig);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_works_by_every_method),
        cmocka_unit_test(text_is_typed_by_every_method),
        cmocka_unit_test(text_stops_at_its_limit_in_letters),
        cmocka_unit_test(numbers_stay_in_range_and_choices_wrap),
        cmocka_unit_test(the_last_game_cannot_be_turned_off),
        cmocka_unit_test(a_ball_that_runs_on_opens_one_page_and_changes_nothing),
        cmocka_unit_test(each_reset_clears_only_its_own),
        cmocka_unit_test(one_rude_score_is_removed),
        cmocka_unit_test(reboot_and_power_off_are_asked_for_once_confirmed),
        cmocka_unit_test(speakers_and_cards_are_tested_left_then_right),
        cmocka_unit_test(a_stuck_switch_is_flagged_and_stops_moving_the_cursor),
        cmocka_unit_test(the_switch_test_counts_the_ball_and_stays_for_single_presses),
        cmocka_unit_test(faults_are_shown),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
