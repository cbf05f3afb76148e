/* Holds the shipped config, the manual and the man page to the settings table. */
#include <stdio.h>
#include <string.h>

#include "parse/words.h"
#include "store/config.h"
#include "store/setting_words.h"
#include "support/scratch.h"
#include "support/unit.h"

typedef struct {
    char text[2048];
} Entry;

static Spelling default_of(const Setting *row)
{
    Settings defaults;
    settings_default(&defaults);
    return setting_spell_libconfig(&defaults, row);
}

/* Bindings are described once, above them all. */
static Spelling allowed(const Setting *row)
{
    return row->type == SETTING_BINDING ? (Spelling){"a binding"} : setting_allowed(row);
}

static Entry config_entry(const Setting *row)
{
    Entry entry = {""};
    WORDS_APPEND(entry.text, "    # %s\n", row->help);
    if (row->type == SETTING_NUMBER || row->type == SETTING_CHOICE || row->type == SETTING_TEXT)
        WORDS_APPEND(entry.text, "    # Takes %s.\n", allowed(row).text);
    WORDS_APPEND(entry.text, "    %s = %s;\n", setting_name(row), default_of(row).text);
    return entry;
}

static Entry manual_entry(const Setting *row)
{
    Entry entry = {""};
    WORDS_APPEND(entry.text, "\n| `%s` | `%s` | %s | %s |\n", row->path, default_of(row).text,
                 allowed(row).text, row->help);
    return entry;
}

static Entry man_page_entry(const Setting *row)
{
    Entry entry = {""};
    WORDS_APPEND(entry.text, ".TP\n\\fB%s\\fR = %s\n%s\nTakes %s.\n", row->path,
                 default_of(row).text, row->help, allowed(row).text);
    return entry;
}

/* Every entry starts with `marker`, so counting those finds any for a setting that has gone. */
static void assert_lists_the_table(const char *text, Entry (*entry)(const Setting *),
                                   const char *marker)
{
    for (int i = 0; i < setting_count(); i++)
        assert_contains(text, entry(setting_at(i)).text);
    int count = 0;
    for (; (text = strstr(text, marker)); text++)
        count++;
    assert_int_equal(count, setting_count());
}

static void the_shipped_config_sets_every_default(void **state)
{
    Config config;
    assert_true(config_load(&config, "config/sandcade.conf", false, &(Preferences){}));
    const char *text = scratch_read("./config/sandcade.conf");
    for (int i = 0; i < setting_count(); i++) {
        const Setting *row = setting_at(i);
        assert_contains(text, config_entry(row).text);
        assert_int_not_equal(config.lines[i], 0);
        assert_string_equal(setting_spell_libconfig(&config.settings, row).text,
                            default_of(row).text);
    }
}

static void the_manual_lists_every_setting(void **state)
{
    const char *text = scratch_read("./docs/settings.md");
    assert_lists_the_table(strstr(text, "## Every setting"), manual_entry, "\n| `");
}

static void the_man_page_lists_every_setting(void **state)
{
    /* In roff a hyphen that is to be typed is written \-. */
    char *text = scratch_read("./packaging/sandcade.conf.5");
    for (char *escape = text; (escape = strstr(escape, "\\-"));)
        memmove(escape, escape + 1, strlen(escape));
    assert_lists_the_table(text, man_page_entry, ".TP\n\\fB");
}

int main()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_shipped_config_sets_every_default),
        SCRATCH_TEST(the_manual_lists_every_setting),
        SCRATCH_TEST(the_man_page_lists_every_setting),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
