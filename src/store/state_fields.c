#include "store/state_fields.h"

#include <string.h>

#include "store/binding.h"

static void flag(StateLine *line, void *field)
{
    line_flag(line, field);
}

static void count(StateLine *line, void *field)
{
    line_counts(line, field, 1);
}

static void count_by_chute(StateLine *line, void *field)
{
    line_counts(line, field, COIN_CHUTES);
}

static void count_by_hour(StateLine *line, void *field)
{
    line_counts(line, field, HOURS_PER_DAY);
}

static void guesses(StateLine *line, void *field)
{
    line_int(line, field, 0, MAX_WRONG_GUESSES);
}

static void model(StateLine *line, void *field)
{
    DeviceModel *ids = field;
    ids->bus = (uint16_t)line_number(line, ids->bus, 0, UINT16_MAX);
    ids->vendor = (uint16_t)line_number(line, ids->vendor, 0, UINT16_MAX);
    ids->product = (uint16_t)line_number(line, ids->product, 0, UINT16_MAX);
}

static void chute(StateLine *line, void *field)
{
    CoinChute *learned = field;
    char input[SETTING_TEXT_BYTES];
    binding_spell(&learned->source, input, sizeof input);
    model(line, &learned->model);
    line_text(line, input, sizeof input);
    line->failed |= !binding_parse(input, &learned->source);
}

static void trade(StateLine *line, void *field)
{
    Trade *figures = field;
    count_by_chute(line, figures->pulses);
    count_by_chute(line, figures->cash);
    count(line, &figures->plays);
    count(line, &figures->abandoned);
    count(line, &figures->free_plays);
    count(line, &figures->service_credits);
}

static void collection(StateLine *line, void *field)
{
    Collection *period = field;
    count(line, &period->number);
    period->from = line_number(line, period->from, 0, LAST_SECOND);
    period->to = line_number(line, period->to, 0, LAST_SECOND);
    line_text(line, period->currency, sizeof period->currency);
    trade(line, &period->trade);
}

static void day(StateLine *line, void *field)
{
    TradingDay *figures = field;
    line_int(line, &figures->day, 0, calendar_day(LAST_SECOND));
    count(line, &figures->plays);
    count(line, &figures->pulses);
    count(line, &figures->cash);
}

static void initials(StateLine *line, char *letters)
{
    line_text(line, letters, INITIALS_LENGTH + 1);
    line->failed |= letters[strspn(letters, INITIALS_LETTERS)] != '\0';
}

void state_score_entry(StateLine *line, ScoreEntry *entry)
{
    entry->score = (uint32_t)line_number(line, entry->score, 1, MAX_SCORE);
    initials(line, entry->initials);
    if (line->out ? entry->partner[0] : strncmp(line->rest, " \"", 2) == 0)
        initials(line, entry->partner);
}

static void contest(StateLine *line, void *field)
{
    Contest *rules = field;
    line_text(line, rules->name, sizeof rules->name);
    rules->game = line_name(line, rules->game, game_name);
    rules->difficulty = (Difficulty)line_name(line, rules->difficulty, setting_difficulty_name);
    rules->seed = (uint32_t)line_number(line, rules->seed, 0, UINT32_MAX);
    rules->ends_at = line_number(line, rules->ends_at, 0, LAST_SECOND);
    line_int(line, &rules->table.count, 0, TABLE_PLACES);
    for (int i = 0; i < rules->table.count; i++)
        state_score_entry(line, &rules->table.entries[i]);
}

#define FIELD(name, describe, field)                                                               \
    .key = (name), .values = (describe), .offset = offsetof(Saved, field)
#define ARRAY(name, describe, field, length)                                                       \
    FIELD(name, describe, field), .item_size = sizeof((Saved *)nullptr)->field[0],                 \
        .count_offset = offsetof(Saved, length), .max_items = COUNT_OF(((Saved *)nullptr)->field)

const StateField state_fields[] = {
    {FIELD("running", flag, running)},
    {FIELD("credits.whole", count, credits.whole)},
    {FIELD("credits.part", count, credits.part)},
    {FIELD("credits.towards-bonus", count, credits.towards_bonus)},
    {FIELD("credits.in-play", count, credits.in_play)},
    {FIELD("credits.waiting", count_by_chute, credits.waiting)},
    {FIELD("lock.wrong-guesses", guesses, lock.wrong_guesses)},
    {FIELD("lock.test-switch-used", flag, lock.test_switch_used), .is_setting = true},
    {FIELD("lock.pin-was-cleared", flag, lock.pin_was_cleared)},
    {FIELD("config-loaded", flag, preferences.has_file), .is_setting = true},
    {FIELD("coin-door.chute1", chute, coin_door.chutes[0]), .is_setting = true},
    {FIELD("coin-door.chute2", chute, coin_door.chutes[1]), .is_setting = true},
    {FIELD("coin-door.noted-on-coins", flag, coin_door.noted_on_coins), .is_setting = true},
    {ARRAY("coin-door.model", model, coin_door.models, coin_door.model_count), .is_setting = true},
    {FIELD("collected", trade, takings.collected)},
    {ARRAY("collection", collection, takings.collections, takings.collection_count)},
    {ARRAY("day", day, takings.days, takings.day_count)},
    {FIELD("plays-by-hour", count_by_hour, takings.plays_by_hour)},
    {FIELD("contest.running", flag, contests.running)},
    {FIELD("contest.shows-winner", flag, contests.shows_winner)},
    {FIELD("contest.current", contest, contests.current)},
    {ARRAY("contest.past", contest, contests.past, contests.past_count)},
};

const int state_field_count = COUNT_OF(state_fields);
