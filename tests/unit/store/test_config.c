#include <linux/input-event-codes.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <uchar.h>
#include <unistd.h>

#include "games/games.h"
#include "os/file.h"
#include "parse/words.h"
#include "store/binding.h"
#include "store/config.h"
#include "store/setting_words.h"
#include "support/libconfig_leak.h"
#include "support/scratch.h"
#include "support/unit.h"

static Config config;

static const Settings *accepted(const char *text)
{
    if (!config_parse(&config, "f", text, strlen(text)))
        fail_msg("%s\nwas refused: %s", text, config.faults.items[0].text);
    return &config.settings;
}

static const char *first_fault(const char *text)
{
    if (config_parse(&config, "f", text, strlen(text)))
        fail_msg("%s\nwas accepted", text);
    return config.faults.items[0].text;
}

static void assert_same_settings(const Settings *a, const Settings *b)
{
    for (int i = 0; i < setting_count(); i++)
        assert_string_equal(setting_spell(a, setting_at(i)).text,
                            setting_spell(b, setting_at(i)).text);
}

static void every_type_is_read_with_its_line(void **state)
{
    const Settings *settings =
        accepted("cabinet = { games = [\"sandtris-classic\", \"sand-wizard\"]; };\n"
                 "coins = { free_play = false;\n price = \"50p \\\"a go\\\" #1\"; };\n"
                 "/* two\nlines */ display = { rotation = 270; scaling = \"integer\"; };\n"
                 "bindings = { p1_up = \"ABS_Y-@usb-1.2/input0\"; };\n");
    assert_int_equal(settings->cabinet.games, game_set_of(game_named("sandtris-classic")) |
                                                  game_set_of(game_named("sand-wizard")));
    assert_false(settings->coins.free_play);
    assert_string_equal(settings->coins.price, "50p \"a go\" #1");
    assert_int_equal(settings->display.rotation, 270);
    assert_int_equal(settings->display.scaling, SCALING_INTEGER);
    assert_true(source_equal(&settings->bindings.controls[CONTROL_P1_UP],
                             &(Source){SOURCE_AXIS, ABS_Y, -1, "usb-1.2/input0"}));
    assert_int_equal(config.lines[setting_index(setting_named("coins.price"))], 3);
    assert_int_equal(config.lines[setting_index(setting_named("display.scaling"))], 5);
    assert_int_equal(config.lines[setting_index(setting_named("audio.volume"))], 0);
}

static void however_it_is_saved_the_result_is_the_clean_files(void **state)
{
#define AUDIO "audio = { volume = 55; };"
#define DISPLAY "display = { scaling = \"stretch\"; mirror = true; };"
    static const char *const variants[] = {
        "\xef\xbb\xbf" AUDIO "\n" DISPLAY "\n",
        "# Windows\r\n" AUDIO "\r\n" DISPLAY "\r\n",
        "# old Mac\r" AUDIO "\r" DISPLAY "\r",
        AUDIO DISPLAY " # no final newline",
        AUDIO DISPLAY "// caf\xe9 in Latin-1, it's “only” a comment @include /*",
        "AUDIO = { Volume = 55; }; Display = { SCALING = \"Stretch\"; mirror = TRUE; };",
        AUDIO "display = { scaling = \" stretch\t\"; mirror = \"true\"; };",
        AUDIO "display =\xc2\xa0{ scaling = \"stretch\xc2\xa0\"; mirror = true; };",
        AUDIO "display = { scaling = “stretch”; mirror = ”true\"; };",
        AUDIO "display = { scaling = \"stretch”; mirror = true; };",
        "audio = { volume = 55.0; };" DISPLAY,
        "audio = { volume = \" 55 \"; };" DISPLAY,
        "audio = { volume = \"55.0\"; };" DISPLAY,
        "audio : { volume : +55L }" DISPLAY,
        "audio = { volume = 0x37; };" DISPLAY,
    };
    Settings clean = *accepted(AUDIO "\n" DISPLAY "\n");
    assert_int_equal(clean.audio.volume, 55);
    for (int i = 0; i < COUNT_OF(variants); i++)
        assert_same_settings(accepted(variants[i]), &clean);
}

static void utf16_is_read_and_curly_quotes_inside_text_are_kept(void **state)
{
    static const char16_t text[] = u"\uFEFFattract = { message = \"Say “€”\"; };\r\n";
    assert_true(config_parse(&config, "f", (const char *)text, sizeof text - sizeof *text));
    assert_string_equal(config.settings.attract.message, "Say “€”");
}

static void a_list_may_be_written_in_several_ways(void **state)
{
    static const char *const texts[] = {"cabinet = { games = [\" Sand-Wizard \"]; };",
                                        "cabinet = { games = [\"sand-wizard\" # \"x\n]; };",
                                        "cabinet = { games = (\"sand-wizard\"); };",
                                        "cabinet = { games = \"sand-wizard\"; };"};
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_int_equal(accepted(texts[i])->cabinet.games, game_set_of(game_named("sand-wizard")));
}

/* Version 1.7 of libconfig allows it, and 1.5 does not. */
static void a_comma_may_end_a_list(void **state)
{
    static const char *const texts[] = {
        "cabinet = { games = [\"sand-wizard\",]; };",
        "cabinet = { games = (\"sand-wizard\" ,\n); };",
        "cabinet = { games = [\n\"sand-wizard\",\n# \"sandtris-versus\"\n/* , */ ]; };",
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_int_equal(accepted(texts[i])->cabinet.games, game_set_of(game_named("sand-wizard")));
    static const char quoted[] = "attract = { message = \"a,]\"; }; # b,]";
    assert_string_equal(accepted(quoted)->attract.message, "a,]");
}

static const char *message_of(const char *letter, int count)
{
    static char text[1024];
    snprintf(text, sizeof text, "attract = { message = \"");
    for (int i = 0; i < count; i++)
        WORDS_APPEND(text, "%s", letter);
    WORDS_APPEND(text, "\"; };");
    return text;
}

static void text_is_measured_in_letters(void **state)
{
    assert_int_equal(strlen(accepted(message_of("é", 60))->attract.message), 120);
    assert_int_equal(strlen(accepted(message_of("e\xcc\x81", 60))->attract.message), 180);
    assert_contains(first_fault(message_of("e", 61)), "too long; use up to 60 letters");
    assert_contains(first_fault(message_of("e", 900)), "too long");
    assert_contains(first_fault(message_of("e\xcc\x81\xcc\x81", 60)), "too long");
}

static const struct {
    const char *text, *fault;
} faulty[] = {
    {"audio = {\n volme = 5; };", "f:2: unknown setting audio.volme; did you mean audio.volume?"},
    {"coins = { free-play = true; };", "did you mean coins.free_play?"},
    {"audio = { rotation = 90; };", "did you mean display.rotation? It goes inside display = {"},
    {"volume = 5;", "did you mean audio.volume? It goes inside audio = {"},
    {"audio = { bass = 5; };", "this group has volume, music_volume, card"},
    {"\n\ndispaly = { };", "f:3: unknown group dispaly; did you mean display?"},
    {"network = { };", "the groups are cabinet, coins, attract, display, audio"},
    {"audio = 5;", "f:1: audio is a group; write audio = {"},
    {"audio.volume = 5;", "f:1: syntax error in 'audio.volume = 5;'; a name cannot hold a dot"},
    {"audio = { volume = 101; };", "audio.volume cannot be 101; use a whole number from 0 to 100"},
    {"audio = { volume = -1; };", "cannot be -1"},
    {"audio = { volume = 80.5; };", "cannot be 80.5"},
    {"audio = { volume = \"80%\"; };", "cannot be \"80%\""},
    {"audio = { volume = \"\"; };", "cannot be \"\""},
    {"audio = { volume = true; };", "cannot be true"},
    {"audio = { volume = [1]; };", "cannot be a list"},
    {"audio = { volume = .; };", "cannot be .; use a whole number"},
    {"audio = { volume = 4294967376; };", "cannot be 4294967376; use a whole number from 0 to 100"},
    {"audio = { volume = 0x100000050; };", "cannot be 0x100000050"},
    {"audio = { volume = 18446744073709551696L; };", "cannot be 18446744073709551696L"},
    {"audio = { volume = \"4294967376\"; };", "cannot be 4294967376"},
    {"audio = { volume = 010; };", "f:1: 010 could be decimal or octal"},
    {"audio = { volume = 80%; };", "cannot be 80%; use a whole number"},
    {"audio = { volume = 80,5; };", "write a number in digits alone"},
    {"audio = { bass = 1x; };", "f:1: unknown setting audio.bass"},
    {"display = { mode = 1280x720; };", "f:1: display.mode cannot be 1280x720; use text"},
    {"audio = { volume =\n card = \"\"; };", "f:2: syntax error in 'card = "},
    {"\n= audio = { };", "f:2: syntax error"},
    {"display = { rotation = 45; };", "cannot be 45; use 0, 90, 180 or 270"},
    {"display = { scaling = \"zoom\"; };", "use \"fit\", \"integer\" or \"stretch\""},
    {"display = { scaling = fit; };", "or text in straight double quotes"},
    {"display = { scaling = 1; };", "display.scaling cannot be 1"},
    {"display = { scaling = \x93integer\x94; };", "text in straight double quotes"},
    {"display = { scaling = 'fit'; };", "text goes in straight double quotes"},
    {"display = { mode = \"1280*720\"; };", "display.mode cannot be \"1280*720\"; use a size"},
    {"display = { mode = \"1280x720@fast\"; };", "display.mode cannot be"},
    {"affiché = { };", "an accent or invisible character outside quotes"},
    {"audio = { };\n\xef\xbb\xbf# joined on", "an accent or invisible character"},
    {"coins = { audio = { }; };", "it is a group of its own, so close coins with }; before it"},
    {"coins = {\nfree_play = yes; };",
     "f:2: syntax error in 'free_play = yes; };'; a flag is true or false"},
    {"coins = { free_play = \"no\"; };", "cannot be \"no\"; use true or false"},
    {"coins = { free_play = 0; };", "cannot be 0; use true or false"},
    {"coins = { price = 0.50; };", "use text of up to 24 letters, in double quotes"},
    {"coins = { price = \"\xa3"
     "1\"; };",
     "coins.price is not in UTF-8"},
    {"coins = { price = \"a\\nb\"; };", "coins.price holds a tab, line break or other"},
    {"coins = { price = \"a\\x00b\"; };", "f:1: text cannot hold \\x00"},
    {"cabinet = { games = []; };", "cannot be an empty list; use one or more of [\"sandtris-"},
    {"cabinet = { games = [\"sand-wizard\", \"pong\"]; };", "cabinet.games cannot be \"pong\""},
    {"cabinet = { games = [sand-wizard]; };", "text in straight double quotes"},
    {"cabinet = { games = { a = \"sand-wizard\"; }; };", "cannot be a group"},
    {"controls = { ignore = [\"ffff\"]; };", "cannot be \"ffff\"; use a list of up to 32 vendor"},
    {"controls = { ignore = [\"fffff:1\"]; };", "controls.ignore cannot be \"fffff:1\""},
    {"bindings = { test = \"KEY_NOPE\"; };", "cannot be \"KEY_NOPE\"; use an evdev name"},
    {"bindings = { test = \"ABS_X\"; };", "cannot be \"ABS_X\""},
    {"bindings = { test = \"KEY_A+\"; };", "cannot be \"KEY_A+\""},
    {"bindings = { test = \"KEY_A@\"; };", "cannot be \"KEY_A@\""},
    {"bindings = { test = \"KEY_0x300\"; };", "cannot be \"KEY_0x300\""},
    {"bindings = { p1_roll_down = \"KEY_A\"; };", "cannot be \"KEY_A\"; use a relative axis"},
    {"leds = { p1_start = \"/sys/class/leds/a\"; };", "leds.p1_start cannot be"},
    {"audio = { volume = 1;\n Volume = 2; };", "f:2: audio.volume is already set on line 1"},
    {"audio = { };\naudio = { };", "f:2: duplicate setting name in 'audio = { };'; each group"},
    {"audio = { };\n/* old\ncoins = { };", "f:2: this /* comment is never closed"},
    {"\naudio = {\ncoins = { };", "f:2: this { is never closed"},
    {"/* old\ncoins = { };\n/* new */", "f:1: this /* comment is not closed with */ before"},
    {"audio = { };\n\"coins = { };", "f:2: this text has no closing quote"},
    {"audio =", "f:1: syntax error in 'audio ='"},
    {"audio = { };\n};", "f:2: syntax error in '};'"},
    {"audio = { } \"stray\"", "f:1: syntax error"},
    {"[audio]\nvolume = 5", "f:1: syntax error in '[audio]'; the form is group = {"},
    {"\n@include \"/\"", "f:2: @include is not allowed"},
    {"\xff\xfe"
     "a",
     "f:1: a zero byte or a broken character"},
    {"display = { scaling = \"f\xeft\"; };", "cannot be \"f?t\""},
    {"\x1b[H", "syntax error in '?[H'"},
};

static void each_fault_has_its_line_its_cause_and_what_is_allowed(void **state)
{
    for (int i = 0; i < COUNT_OF(faulty); i++)
        assert_contains(first_fault(faulty[i].text), faulty[i].fault);
}

static void every_wrong_value_is_reported_at_once(void **state)
{
    first_fault("audio = { volume = 200;\n music_volume = 300; };\ncoins = { x = 1; };");
    assert_int_equal(config.faults.count, 3);
    assert_contains(config.faults.items[2].text, "f:3: ");
}

static void a_zero_byte_does_not_hide_the_rest(void **state)
{
    static const char text[] = "audio = { };\n\0coins = { free_play = false; };";
    assert_false(config_parse(&config, "f", text, sizeof text - 1));
    assert_contains(config.faults.items[0].text, "f:2: a zero byte");
}

static void every_evdev_code_can_be_spelt_and_read_back(void **state)
{
    static const Source lasts[] = {{SOURCE_KEY, KEY_MAX, 0, ""},
                                   {SOURCE_AXIS, ABS_MAX, -1, "a@b+"},
                                   {SOURCE_ROLL, REL_MAX, 1, ""}};
    for (int i = 0; i < COUNT_OF(lasts); i++) {
        for (Source source = lasts[i]; source.code >= 0; source.code--) {
            char text[160];
            Source parsed;
            binding_spell(&source, text, sizeof text);
            assert_true(binding_parse(text, &parsed));
            assert_true(source_equal(&parsed, &source));
        }
    }
}

static Preferences last;

static const char *load_fault(const char *path, bool may_be_absent)
{
    config_load(&config, path, may_be_absent, &last);
    return config.faults.items[0].text;
}

static void only_the_default_file_may_be_absent(void **state)
{
    assert_string_equal(load_fault(scratch_path("none"), true), "");
    assert_int_equal(config.settings.audio.volume, 80);
    assert_contains(load_fault(scratch_path("none"), false), "none: cannot be read: No such file");
    assert_string_equal(load_fault("/dev/null", false), "");
}

static void a_lost_file_is_a_fault_only_on_a_coin_cabinet(void **state)
{
    scratch_write("empty", "");
    preferences_init(&last);
    preferences_take_file(&last, accepted("coins = { free_play = false; };"));
    assert_contains(load_fault(scratch_path("empty"), true), "empty:1: the file sets nothing");
    scratch_write("cut", "\xef\xbb\xbf# Sandcade's sett");
    assert_contains(load_fault(scratch_path("cut"), true), "cut:1: the file sets nothing");
    assert_contains(load_fault(scratch_path("none"), true), "none: the file is missing");
    assert_string_equal(load_fault("/dev/null", false), "");
    preferences_take_file(&last, accepted(""));
    assert_string_equal(load_fault(scratch_path("empty"), true), "");
    assert_string_equal(load_fault(scratch_path("none"), true), "");
}

static void what_is_no_config_is_refused_without_waiting(void **state)
{
    assert_contains(load_fault(scratch_path(""), true), "it is a folder");
    assert_int_equal(mkfifo(scratch_path("fifo"), 0600), 0);
    assert_contains(load_fault(scratch_path("fifo"), true), "it is a FIFO");
    assert_contains(load_fault("/dev/zero", true), "it is a device");

    static char text[MEGABYTE + 1];
    memset(text, '\n', sizeof text);
    scratch_write_bytes("big", text, MEGABYTE);
    assert_string_equal(load_fault(scratch_path("big"), true), "");
    scratch_write_bytes("big", text, MEGABYTE + 1);
    assert_contains(load_fault(scratch_path("big"), true), "the limit is 1 MB");
    for (int i = 0; i < MEGABYTE; i++)
        text[i] = "a=1;"[i % 4];
    scratch_write_bytes("names", text, MEGABYTE);
    assert_contains(load_fault(scratch_path("names"), true), "over 1000 names");
    memset(text + 2, '(', MEGABYTE - 2);
    scratch_write_bytes("deep", text, MEGABYTE);
    assert_contains(load_fault(scratch_path("deep"), true), "deep:1: ");
}

int main()
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_is_read_with_its_line),
        cmocka_unit_test(however_it_is_saved_the_result_is_the_clean_files),
        cmocka_unit_test(utf16_is_read_and_curly_quotes_inside_text_are_kept),
        cmocka_unit_test(a_list_may_be_written_in_several_ways),
        cmocka_unit_test(a_comma_may_end_a_list),
        cmocka_unit_test(text_is_measured_in_letters),
        cmocka_unit_test(each_fault_has_its_line_its_cause_and_what_is_allowed),
        cmocka_unit_test(every_wrong_value_is_reported_at_once),
        cmocka_unit_test(a_zero_byte_does_not_hide_the_rest),
        cmocka_unit_test(every_evdev_code_can_be_spelt_and_read_back),
        SCRATCH_TEST(only_the_default_file_may_be_absent),
        SCRATCH_TEST(a_lost_file_is_a_fault_only_on_a_coin_cabinet),
        SCRATCH_TEST(what_is_no_config_is_refused_without_waiting),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
