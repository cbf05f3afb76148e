#include "store/state_format.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "parse/words.h"
#include "store/setting_words.h"

typedef enum { FIELD_FLAG, FIELD_GUESSES, FIELD_COUNT } FieldType;

typedef struct {
    const char *key;
    FieldType type;
    size_t offset;
} Field;

static const Field fields[] = {
    {"running", FIELD_FLAG, offsetof(Saved, running)},
    {"credits.whole", FIELD_COUNT, offsetof(Saved, credits.whole)},
    {"credits.part", FIELD_COUNT, offsetof(Saved, credits.part)},
    {"credits.towards-bonus", FIELD_COUNT, offsetof(Saved, credits.towards_bonus)},
    {"credits.in-play", FIELD_COUNT, offsetof(Saved, credits.in_play)},
    {"lock.wrong-guesses", FIELD_GUESSES, offsetof(Saved, lock.wrong_guesses)},
    {"lock.test-switch-used", FIELD_FLAG, offsetof(Saved, lock.test_switch_used)},
    {"config-loaded", FIELD_FLAG, offsetof(Saved, preferences.has_file)},
};

static Count field_value(const Saved *saved, const Field *field)
{
    const void *place = (const char *)saved + field->offset;
    if (field->type == FIELD_FLAG)
        return *(const bool *)place;
    return field->type == FIELD_GUESSES ? (Count)(*(const int *)place) : *(const Count *)place;
}

static void write_scores(FILE *out, const Scores *scores, int game, int difficulty)
{
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        const ScoreTable *table = &scores->tables[game][difficulty][players - 1];
        for (int i = 0; i < table->count; i++)
            fprintf(out, "score %s %s %d %" PRIu32 " \"%s\"\n", games[game]->name,
                    setting_difficulty_name(difficulty), players, table->entries[i].score,
                    table->entries[i].initials);
    }
}

static void write_setting(FILE *out, const char *key, const Settings *settings, const Setting *row)
{
    Spelling value = setting_spell(settings, row);
    /* A binding holds a device's own words, which must not be able to start a line. */
    for (char *letter = value.text; *letter; letter++)
        if (iscntrl((unsigned char)*letter))
            *letter = '?';
    fprintf(out, "%s %s%s%s\n", key, row->path, value.text[0] ? " " : "", value.text);
}

void state_write(FILE *out, const void *subject)
{
    const Saved *saved = subject;
    for (int i = 0; i < COUNT_OF(fields); i++)
        fprintf(out, "%s %" PRIu64 "\n", fields[i].key, field_value(saved, &fields[i]));
    for (int i = 0; i < AUDIT_COUNT; i = audit_after(i))
        fprintf(out, "audit %s %" PRIu64 " %" PRIu64 "\n", audit_name(i).key,
                saved->audits.recent[i], saved->audits.lifetime[i]);
    for (int game = 0; game < game_count; game++)
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
            write_scores(out, &saved->scores, game, difficulty);
    const Preferences *preferences = &saved->preferences;
    for (int i = 0; i < setting_count(); i++) {
        const Setting *row = setting_at(i);
        write_setting(out, "file", &preferences->file, row);
        if (!setting_equal(&preferences->file, &preferences->effective, row))
            write_setting(out, "menu", &preferences->effective, row);
    }
}

/* Each reader takes the rest of its line, and passes over a name that this release lacks. */

static bool read_count(char **rest, Count limit, Count *count)
{
    int64_t number;
    if (!words_number(words_next(rest), 0, (int64_t)limit, &number))
        return false;
    *count = (Count)number;
    return true;
}

static bool read_field(const Field *field, char *rest, Saved *saved)
{
    void *place = (char *)saved + field->offset;
    if (field->type == FIELD_COUNT)
        return read_count(&rest, COUNT_LIMIT, place);
    Count value;
    if (!read_count(&rest, field->type == FIELD_FLAG ? 1 : MAX_WRONG_GUESSES, &value))
        return false;
    if (field->type == FIELD_FLAG)
        *(bool *)place = value != 0;
    else
        *(int *)place = (int)value;
    return true;
}

static bool read_audit(char *rest, Audits *audits)
{
    const char *key = words_next(&rest);
    for (int i = 0; i < AUDIT_COUNT; i = audit_after(i))
        if (strcmp(key, audit_name(i).key) == 0)
            return read_count(&rest, COUNT_LIMIT, &audits->recent[i]) &&
                   read_count(&rest, COUNT_LIMIT, &audits->lifetime[i]);
    return true;
}

static bool read_entry(char *rest, ScoreTable *table, const Scoring *scoring)
{
    Count score;
    if (!read_count(&rest, MAX_SCORE, &score) || *rest++ != '"')
        return false;
    size_t length = strspn(rest, INITIALS_LETTERS);
    if (length > INITIALS_LENGTH || strcmp(rest + length, "\"") != 0)
        return false;
    int place = score_table_insert(table, scoring, (uint32_t)score);
    if (place < 0)
        return false;
    char *initials = table->entries[place].initials;
    snprintf(initials, INITIALS_LENGTH + 1, "%.*s", (int)length, rest);
    return true;
}

static bool read_score(char *rest, Scores *scores)
{
    int game = game_named(words_next(&rest));
    const char *difficulty = words_next(&rest);
    Count players;
    if (!read_count(&rest, MAX_PLAYERS, &players) || players == 0)
        return false;
    for (int i = 0; game >= 0 && i < DIFFICULTY_COUNT; i++)
        if (strcmp(difficulty, setting_difficulty_name(i)) == 0)
            return read_entry(rest, &scores->tables[game][i][players - 1], games[game]->scoring);
    return true;
}

/* A value that this release does not allow is passed over too: it is not worth the credits. */
static void read_setting(char *rest, bool is_file, Preferences *preferences)
{
    const Setting *row = setting_named(words_next(&rest));
    Problem ignored;
    if (row && setting_parse(&preferences->effective, row, rest, &ignored) && is_file)
        setting_copy(&preferences->file, &preferences->effective, row);
}

static bool read_line(char *rest, Saved *saved)
{
    const char *key = words_next(&rest);
    if (strcmp(key, "audit") == 0)
        return read_audit(rest, &saved->audits);
    if (strcmp(key, "score") == 0)
        return read_score(rest, &saved->scores);
    if (strcmp(key, "file") == 0 || strcmp(key, "menu") == 0)
        read_setting(rest, strcmp(key, "file") == 0, &saved->preferences);
    for (int i = 0; i < COUNT_OF(fields); i++)
        if (strcmp(key, fields[i].key) == 0)
            return read_field(&fields[i], rest, saved);
    return true;
}

bool state_read(Bytes body, Saved *saved)
{
    Saved loaded;
    saved_init(&loaded);
    while (body.data)
        if (!read_line(strsep(&body.data, "\n"), &loaded))
            return false;
    memcpy(loaded.lock.pin, saved->lock.pin, sizeof loaded.lock.pin);
    *saved = loaded;
    return true;
}

void state_write_pin(FILE *out, const void *subject)
{
    const Saved *saved = subject;
    fprintf(out, "%s\n", saved->lock.pin);
}

bool state_read_pin(Bytes body, Saved *saved)
{
    size_t digits = strspn(body.data, "0123456789");
    if ((digits != 0 && digits != PIN_LENGTH) || strcmp(body.data + digits, "\n") != 0)
        return false;
    snprintf(saved->lock.pin, sizeof saved->lock.pin, "%.*s", (int)digits, body.data);
    return true;
}
