#include <linux/input-event-codes.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "store/checked_file.h"
#include "store/record_format.h"
#include "store/state_format.h"
#include "support/scratch.h"
#include "support/unit.h"

#define FIXTURE "./tests/fixtures/state-v1/state"

static Saved saved;

static bool read_version(const char *text, int version)
{
    char *copy = strdup(text);
    State loaded = {};
    bool done = state_read((FileBody){{copy, strlen(copy)}, version}, &loaded);
    saved = loaded.saved;
    free(copy);
    return done;
}

static bool read_body(const char *text)
{
    return read_version(text, STATE_VERSION);
}

static FileHealth load(const char *data, size_t length)
{
    Bytes file = {calloc(1, length + 1), length};
    memcpy(file.data, data, length);
    FileBody body;
    FileHealth health = checked_file_open(file, "state", &body);
    if (health == FILE_SOUND)
        assert_true(read_version(body.bytes.data, body.version));
    free(file.data);
    return health;
}

static void save_and_load(const Saved *original)
{
    Bytes file = checked_file_make("state", state_write, &(State){*original, 1});
    assert_int_equal(load(file.data, file.length), FILE_SOUND);
    free(file.data);
}

static void fill_table(ScoreTable *table, const Scoring *scoring, uint32_t best)
{
    static const char *const initials[] = {"ABC", "   ", "-.9", " A ", "---"};
    for (int i = 0; i < TABLE_PLACES; i++) {
        ScoreEntry *entry = &table->entries[score_table_insert(table, scoring, best - i / 2)];
        strcpy(entry->initials, initials[i % 5]);
        strcpy(entry->partner, i % 3 ? initials[i % 4] : "");
    }
}

static void fill_tables(Scores *scores)
{
    for (int game = 0; game < game_count; game++)
        for (int i = 0; i < DIFFICULTY_COUNT * MAX_PLAYERS; i++)
            fill_table(&scores->tables[game][i / MAX_PLAYERS][i % MAX_PLAYERS],
                       games[game]->scoring, MAX_SCORE - i - game);
}

static void fill_counts(void *counts, size_t size, Count first)
{
    for (size_t i = 0; i < size / sizeof(Count); i++)
        ((Count *)counts)[i] = first + i;
}

static void fill_takings(Takings *takings)
{
    fill_counts(&takings->collected, sizeof(Trade), 100);
    fill_counts(takings->plays_by_hour, sizeof takings->plays_by_hour, 200);
    takings->collection_count = MAX_COLLECTIONS;
    for (int i = 0; i < MAX_COLLECTIONS; i++) {
        Collection *collection = &takings->collections[i];
        collection->number = 90 - i;
        collection->from = 4'000'000'000 + i;
        collection->to = 5'000'000'000 + i;
        strcpy(collection->currency, i % 2 ? "€" : "");
        fill_counts(&collection->trade, sizeof(Trade), 10 * i);
    }
    takings->day_count = MAX_TRADING_DAYS;
    for (int i = 0; i < MAX_TRADING_DAYS; i++) {
        TradingDay *day = &takings->days[i];
        day->day = 20000 + i;
        day->plays = i;
        day->pulses = 2 * i;
        day->cash = COUNT_LIMIT - i;
    }
}

static void fill_contests(Contests *contests)
{
    contests->running = contests->shows_winner = true;
    contests->past_count = MAX_PAST_CONTESTS;
    for (int i = 0; i <= MAX_PAST_CONTESTS; i++) {
        Contest *contest = i < MAX_PAST_CONTESTS ? &contests->past[i] : &contests->current;
        sprintf(contest->name, " Zoë's \"cup\" \\ %d", i);
        contest->game = i % game_count;
        contest->difficulty = i % DIFFICULTY_COUNT;
        contest->seed = UINT32_MAX - i;
        contest->ends_at = 5'000'000'000 * i;
        fill_table(&contest->table, games[contest->game]->scoring, 500 + i);
    }
}

static void the_takings_contests_and_coin_door_come_back_whole(void **state)
{
    static Saved original;
    saved_init(&original);
    fill_takings(&original.takings);
    fill_contests(&original.contests);
    CoinDoor *door = &original.coin_door;
    door->chutes[1] = (CoinChute){{SOURCE_KEY, KEY_6, 0, "usb 1.2"}, {3, 0xd209, 0xffff}};
    door->noted_on_coins = true;
    for (uint16_t i = 0; i < MAX_DEVICE_MODELS; i++)
        door->models[door->model_count++] = (DeviceModel){3, i, 7};

    save_and_load(&original);
    assert_memory_equal(&saved.takings, &original.takings, sizeof saved.takings);
    assert_memory_equal(&saved.contests, &original.contests, sizeof saved.contests);
    assert_true(coin_door_rules_equal(&(CoinDoorRules){.door = saved.coin_door},
                                      &(CoinDoorRules){.door = *door}));
}

static void a_value_out_of_range_in_memory_does_not_spoil_the_save(void **state)
{
    static Saved original;
    saved_init(&original);
    original.contests.current.ends_at = -1;
    original.lock.wrong_guesses = 1000;
    strcpy(original.contests.current.name, "a\ncredits.whole 9");
    save_and_load(&original);
    assert_int_equal(saved.lock.wrong_guesses, MAX_WRONG_GUESSES);
    assert_int_equal(saved.credits.whole, 0);
}

static void an_upgrade_knows_which_games_are_new(void **state)
{
    assert_true(read_body("games-known sand-wizard pong\n"));
    GameSet others = game_set_of(game_count) - 1 - game_set_of(game_named("sand-wizard"));
    assert_int_equal(saved.preferences.newer_games, others);
    Saved original = saved;
    save_and_load(&original);
    assert_int_equal(saved.preferences.newer_games, others);
    assert_true(read_version("", 1));
    assert_int_equal(game_set_count(saved.preferences.newer_games), game_count - 4);
}

static void the_fullest_state_comes_back_whole(void **state)
{
    Saved original;
    saved_init(&original);
    original.credits = (Credits){COUNT_LIMIT, 2, 3, 4, {5, 6}};
    original.lock = (Lock){.wrong_guesses = 99, .test_switch_used = true};
    original.running = original.preferences.has_file = true;
    for (int i = 0; i < AUDIT_COUNT; i = audit_after(i)) {
        original.audits.recent[i] = (Count)i;
        original.audits.lifetime[i] = COUNT_LIMIT - (Count)i;
    }
    fill_tables(&original.scores);
    Settings *file = &original.preferences.file, *menu = &original.preferences.effective;
    file->audio.volume = menu->audio.volume = 11;
    file->display.rotation = 90;
    menu->cabinet.games = 9;
    setting_set_text(file, setting_named("attract.message"), "emptied in the menu");
    setting_set_text(menu, setting_named("coins.price"), " 1 € \"#\\ ");
    menu->bindings.controls[CONTROL_P2_B] = (Source){SOURCE_KEY, 0x12c, 0, "usb 1.2/input0"};

    save_and_load(&original);
    assert_memory_equal(&saved.credits, &original.credits, sizeof saved.credits);
    assert_memory_equal(&saved.audits, &original.audits, sizeof saved.audits);
    assert_memory_equal(&saved.scores, &original.scores, sizeof saved.scores);
    assert_true(saved.running && saved.preferences.has_file && saved.lock.test_switch_used);
    assert_int_equal(saved.lock.wrong_guesses, 99);
    for (int i = 0; i < setting_count(); i++) {
        assert_true(setting_equal(&saved.preferences.file, file, setting_at(i)));
        assert_true(setting_equal(&saved.preferences.effective, menu, setting_at(i)));
    }
}

static void a_devices_name_cannot_add_a_line(void **state)
{
    Saved original;
    saved_init(&original);
    original.preferences.effective.bindings.controls[0] =
        (Source){SOURCE_KEY, KEY_A, 0, "x\ncredits.whole 9"};
    save_and_load(&original);
    assert_int_equal(saved.credits.whole, 0);
}

static void any_flipped_bit_is_damage_and_never_a_newer_version(void **state)
{
    char *text = scratch_read(FIXTURE);
    size_t length = strlen(text);
    for (size_t at = 0; at < length; at++) {
        for (int bit = 0; bit < 8; bit++) {
            text[at] ^= (char)(1 << bit);
            assert_int_equal(load(text, length), FILE_DAMAGED);
            text[at] ^= (char)(1 << bit);
        }
    }
}

static void names_that_are_missing_or_unknown_cost_nothing_else(void **state)
{
    assert_true(read_body("tickets 4\naudit plays.pong 1 2\nscore pong normal 1 5 \"ABC\"\n"
                          "score sand-wizard insane 1 5 \"ABC\"\nfile audio.bass 3\n"
                          "file audio.volume 30\nmenu audio.volume 500\ncredits.whole 7\n"));
    assert_int_equal(saved.credits.whole, 7);
    assert_int_equal(saved.preferences.effective.audio.volume, 30);
    assert_int_equal(saved.preferences.effective.audio.music_volume, 80);
    assert_memory_equal(&saved.scores, &(Scores){}, sizeof saved.scores);
}

static void a_figure_out_of_range_spoils_the_file(void **state)
{
    static const char *const bodies[] = {
        "credits.whole -1",
        "credits.whole 1000000000000000",
        "running 2",
        "lock.wrong-guesses 100",
        "audit coins.chute1 5",
        "score sand-wizard easy 3 5 \"ABC\"",
        "score sand-wizard easy 0 5 \"ABC\"",
        "score sand-wizard easy 1 0 \"ABC\"",
        "score sand-wizard easy 1 5 \"ABCD\"",
        "score sand-wizard easy 1 5 \"=A1\"",
        "score sand-wizard easy 1 5",
        "score sand-wizard easy 1 5 \"ABC\" \"=A1\"",
        "contest.current \"a\" sand-wizard easy 1 0 11",
        "contest.current \"a\" pong easy 1 0 0",
        "contest.current \"a\\",
        "coin-door.chute1 3 1 1 \"KEY_NONE\"",
        "coin-door.model 3 65536 1",
    };
    for (int i = 0; i < COUNT_OF(bodies); i++)
        assert_false(read_body(bodies[i]));
}

static void a_record_run_comes_back_whole(void **state)
{
    static Recording original, loaded;
    original.game = game_named("sand-wizard");
    original.setup = (GameSetup){
        .seed = UINT32_MAX, .players = 1, .difficulty = DIFFICULTY_HARD, .options = {true}};
    original.players = 2;
    original.score = MAX_SCORE;
    original.length = RECORDING_BYTES;
    for (int i = 0; i < RECORDING_BYTES; i++)
        original.bytes[i] = (uint8_t)i;
    Bytes file = checked_file_make("record", record_write, &original);
    FileBody body;
    assert_int_equal(checked_file_open(file, "record", &body), FILE_SOUND);
    assert_true(record_read(body.bytes, &loaded));
    free(file.data);
    assert_true(loaded.game == original.game && loaded.players == 2 && loaded.score == MAX_SCORE);
    assert_true(loaded.setup.seed == UINT32_MAX && loaded.setup.players == 1 &&
                loaded.setup.difficulty == DIFFICULTY_HARD);
    assert_int_equal(loaded.length, RECORDING_BYTES);
    assert_memory_equal(loaded.bytes, original.bytes, RECORDING_BYTES);
}

static void a_record_run_that_is_unsafe_to_play_is_refused(void **state)
{
    static const char *const lines[] = {"pong 1 1 1 1 1 5 0\n", "sandtris-classic 1 2 1 1 2 5 0\n",
                                        "sand-wizard 1 1 3 1 1 5 0\n",
                                        "sand-wizard 1 1 1 1 0 5 0\n", "sand-wizard 1 1 1 1 1 5 0"};
    static Recording loaded;
    static char text[RECORDING_BYTES + 64];
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_false(record_read((Bytes){text, (size_t)sprintf(text, "%s", lines[i])}, &loaded));
    sprintf(text, "sand-wizard 1 1 1 1 1 5 0\n");
    assert_false(record_read((Bytes){text, sizeof text - 1}, &loaded));
}

static void every_games_record_run_keeps_its_options_and_its_safe_start(void **state)
{
    static Recording original, loaded;
    for (int game = 0; game < game_count; game++) {
        original = (Recording){game, game_default_setup(game, 9), .players = 1, .score = 1};
        original.setup.safe_ticks = 600 + game;
        Bytes file = checked_file_make("record", record_write, &original);
        FileBody body;
        assert_int_equal(checked_file_open(file, "record", &body), FILE_SOUND);
        assert_true(record_read(body.bytes, &loaded));
        free(file.data);
        assert_true(loaded.game == game && loaded.setup.safe_ticks == 600 + game);
        assert_memory_equal(loaded.setup.options, original.setup.options,
                            sizeof loaded.setup.options);
    }
}

static void a_record_run_with_a_value_out_of_range_is_refused(void **state)
{
    static const char *const lines[] = {
        "sandtris-classic 9 1 1 1 1 70 0\n", "sandtris-classic 9 1 1 2 1 70 0\n",
        "sandtris-classic 9 2 1 1 1 70 0\n", "sandtris-classic 9 1 3 1 1 70 0\n",
        "sandtris-classic 9 1 1 1 2 70 0\n", "sandtris-classic 9 1 1 1 1 0 0\n",
        "sandtris-classic x 1 1 1 1 70 0\n", "sandtris-classic 9 1 1 1 1 70\n",
        "sandtris-unknown 9 1 1 1 1 70 0\n"};
    static Recording loaded;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        ShortText line = short_text("%s", lines[i]);
        assert_int_equal(record_read((Bytes){line.text, strlen(line.text)}, &loaded), i == 0);
    }
}

int main()
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fullest_state_comes_back_whole),
        cmocka_unit_test(the_takings_contests_and_coin_door_come_back_whole),
        cmocka_unit_test(a_value_out_of_range_in_memory_does_not_spoil_the_save),
        cmocka_unit_test(an_upgrade_knows_which_games_are_new),
        cmocka_unit_test(a_devices_name_cannot_add_a_line),
        SCRATCH_TEST(any_flipped_bit_is_damage_and_never_a_newer_version),
        cmocka_unit_test(names_that_are_missing_or_unknown_cost_nothing_else),
        cmocka_unit_test(a_figure_out_of_range_spoils_the_file),
        cmocka_unit_test(a_record_run_comes_back_whole),
        cmocka_unit_test(a_record_run_that_is_unsafe_to_play_is_refused),
        cmocka_unit_test(every_games_record_run_keeps_its_options_and_its_safe_start),
        cmocka_unit_test(a_record_run_with_a_value_out_of_range_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
