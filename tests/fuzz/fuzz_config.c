/* A config is refused at a line that exists, or its settings can be spelt and read back. */
#include "fuzz/fuzz.h"
#include "parse/words.h"
#include "store/config.h"
#include "store/setting_words.h"
#include "support/libconfig_leak.h"

static void check_spelling(const Settings *settings, const Setting *row)
{
    const char *dot = strchr(row->path, '.');
    char text[2 * sizeof(Spelling)] = "";
    WORDS_APPEND(text, "%.*s = { %s = %s; };", (int)(dot - row->path), row->path, dot + 1,
                 setting_spell_libconfig(settings, row).text);
    static Config again;
    assert(config_parse(&again, "again", text, strlen(text)));
    assert(setting_equal(settings, &again.settings, row));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Config config;
    if (!config_parse(&config, "f", (const char *)data, size)) {
        long line = strtol(config.faults.items[0].text + strlen("f:"), nullptr, 10);
        assert(line >= 1 && (size_t)line <= size + 1);
        return 0;
    }
    Settings defaults;
    settings_default(&defaults);
    assert(config.settings.cabinet.games != 0);
    for (int i = 0; i < setting_count(); i++) {
        if (setting_equal(&defaults, &config.settings, setting_at(i)))
            continue;
        assert(config.lines[i] > 0);
        check_spelling(&config.settings, setting_at(i));
    }
    return 0;
}
