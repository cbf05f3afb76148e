#include "store/state_format.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "os/clock.h"
#include "parse/words.h"
#include "store/setting_words.h"
#include "store/state_fields.h"

void state_init(State *state)
{
    saved_init(&state->saved);
    state->identity = 0;
}

Hash state_new_identity()
{
    /* Early in a boot the kernel may have no randomness yet, and then the time has to do. */
    Hash noise = HASH_START;
    ssize_t length = getrandom(&noise, sizeof noise, GRND_NONBLOCK);
    return HASH_INTS(noise, length, clock_now()) | 1;
}

static void *item_of(Saved *saved, const StateField *field, int index)
{
    return (char *)saved + field->offset + (size_t)index * field->item_size;
}

static int *item_count(Saved *saved, const StateField *field)
{
    return (int *)((char *)saved + field->count_offset);
}

/* The fields' functions can also read, so they are given a copy. */
static void write_fields(FILE *out, const State *state, bool only_settings)
{
    Saved saved = state->saved;
    fprintf(out, "identity %016" PRIx64 "\n", state->identity);
    for (const StateField *field = state_fields; field < state_fields + state_field_count;
         field++) {
        int items = field->max_items ? *item_count(&saved, field) : 1;
        for (int i = 0; i < items && (field->is_setting || !only_settings); i++) {
            fputs(field->key, out);
            field->values(&(StateLine){.out = out}, item_of(&saved, field, i));
            fputc('\n', out);
        }
    }
}

static void write_scores(FILE *out, const Scores *scores, TableId id)
{
    ScoreTable table = *SCORE_TABLE(scores, id);
    for (int i = 0; i < table.count; i++) {
        fprintf(out, "score %s %s %d", games[id.game]->name, setting_difficulty_name(id.difficulty),
                id.players);
        state_score_entry(&(StateLine){.out = out}, &table.entries[i]);
        fputc('\n', out);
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

static void write_preferences(FILE *out, const Preferences *preferences)
{
    fputs("games-known", out);
    for (int game = 0; game < game_count; game++)
        if (!game_set_has(preferences->newer_games, game))
            fprintf(out, " %s", games[game]->name);
    fputc('\n', out);
    for (int i = 0; i < setting_count(); i++) {
        const Setting *row = setting_at(i);
        write_setting(out, "file", &preferences->file, row);
        if (!setting_equal(&preferences->file, &preferences->effective, row))
            write_setting(out, "menu", &preferences->effective, row);
    }
}

void state_write(FILE *out, const void *subject)
{
    const State *state = subject;
    const Saved *saved = &state->saved;
    write_fields(out, state, false);
    for (int i = 0; i < AUDIT_COUNT; i = audit_after(i))
        fprintf(out, "audit %s %" PRIu64 " %" PRIu64 "\n", audit_name(i).key,
                saved->audits.recent[i], saved->audits.lifetime[i]);
    for (int i = 0; i < score_table_count(); i++)
        write_scores(out, &saved->scores, score_table_id(i));
    write_preferences(out, &saved->preferences);
}

void state_write_settings(FILE *out, const void *subject)
{
    const State *state = subject;
    write_fields(out, state, true);
    write_preferences(out, &state->saved.preferences);
}

/* Each reader takes the rest of its line, and passes over a name that this release lacks. */

static void read_field(StateLine *line, const StateField *field, Saved *saved)
{
    int index = field->max_items ? (*item_count(saved, field))++ : 0;
    if (field->max_items && index >= field->max_items)
        line->failed = true;
    else
        field->values(line, item_of(saved, field, index));
}

static void read_audit(StateLine *line, Audits *audits)
{
    const char *key = words_next(&line->rest);
    for (int i = 0; i < AUDIT_COUNT; i = audit_after(i)) {
        if (strcmp(key, audit_name(i).key) == 0) {
            line_counts(line, &audits->recent[i], 1);
            line_counts(line, &audits->lifetime[i], 1);
            return;
        }
    }
}

static void read_score(StateLine *line, Scores *scores)
{
    TableId id = {.game = line_name(line, 0, game_name), .players = 1};
    id.difficulty = (Difficulty)line_name(line, 0, setting_difficulty_name);
    if (line->failed) {
        line->failed = false;
        return;
    }
    ScoreEntry entry = {};
    line_int(line, &id.players, 1, MAX_PLAYERS);
    state_score_entry(line, &entry);
    ScoreTable *table = SCORE_TABLE(scores, id);
    int place = score_table_insert(table, games[id.game]->scoring, entry.score);
    if (place >= 0)
        table->entries[place] = entry;
}

/* A value that this release does not allow is passed over too: it is not worth the credits. */
static void read_setting(char *rest, bool is_file, Preferences *preferences)
{
    const Setting *row = setting_named(words_next(&rest));
    if (row && setting_parse(&preferences->effective, row, rest, &(Problem){}) && is_file)
        setting_copy(&preferences->file, &preferences->effective, row);
}

static GameSet games_other_than(char *names)
{
    GameSet others = game_set_of(game_count) - 1;
    while (*names) {
        int game = game_named(words_next(&names));
        if (game >= 0)
            others &= ~game_set_of(game);
    }
    return others;
}

static bool read_line(StateLine line, State *state)
{
    Saved *saved = &state->saved;
    const char *key = words_next(&line.rest);
    if (strcmp(key, "audit") == 0)
        read_audit(&line, &saved->audits);
    else if (strcmp(key, "score") == 0)
        read_score(&line, &saved->scores);
    else if (strcmp(key, "file") == 0 || strcmp(key, "menu") == 0)
        read_setting(line.rest, strcmp(key, "file") == 0, &saved->preferences);
    else if (strcmp(key, "games-known") == 0)
        saved->preferences.newer_games = games_other_than(line.rest);
    else if (strcmp(key, "identity") == 0)
        state->identity = strtoull(line.rest, nullptr, 16);
    for (int i = 0; i < state_field_count; i++)
        if (strcmp(key, state_fields[i].key) == 0)
            read_field(&line, &state_fields[i], saved);
    return !line.failed;
}

/* Version 1 lacks these two lines. Its identity must come out the same each time it is read. */
static void upgrade_from_version_1(Bytes body, State *state)
{
    char known[] = "sandtris-classic sandtris-speeding sandtris-versus sand-wizard";
    state->saved.preferences.newer_games = games_other_than(known);
    state->identity = hash_bytes(HASH_START, body.data, body.length);
}

bool state_read(FileBody body, State *state)
{
    State loaded;
    state_init(&loaded);
    if (body.version == 1)
        upgrade_from_version_1(body.bytes, &loaded);
    while (body.bytes.data)
        if (!read_line((StateLine){.rest = strsep(&body.bytes.data, "\n")}, &loaded))
            return false;
    memcpy(loaded.saved.lock.pin, state->saved.lock.pin, sizeof loaded.saved.lock.pin);
    *state = loaded;
    return true;
}

void state_write_pin(FILE *out, const void *subject)
{
    const State *state = subject;
    fprintf(out, "%s\n", state->saved.lock.pin);
}

bool state_read_pin(FileBody body, State *state)
{
    const char *text = body.bytes.data;
    size_t digits = strspn(text, "0123456789");
    if ((digits != 0 && digits != PIN_LENGTH) || strcmp(text + digits, "\n") != 0)
        return false;
    snprintf(state->saved.lock.pin, sizeof state->saved.lock.pin, "%.*s", (int)digits, text);
    return true;
}
