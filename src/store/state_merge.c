#include "store/state_merge.h"

#include <string.h>

/* In each function, `total` starts as the disk's and takes the change from `base` to `now`. */

static void merge_counts(Count *total, const Count *base, const Count *now, size_t how_many)
{
    for (size_t i = 0; i < how_many; i++) {
        if (now[i] >= base[i])
            count_add(&total[i], now[i] - base[i]);
        else if (ckd_sub(&total[i], total[i], base[i] - now[i]))
            total[i] = 0;
    }
}

/* This is for a member that is made of nothing but Counts. */
#define MERGE_COUNTS(member)                                                                       \
    merge_counts((Count *)&total->member, (const Count *)&base->member,                            \
                 (const Count *)&now->member, sizeof total->member / (sizeof(Count)))

static int times_in(const ScoreTable *table, int places, uint32_t score)
{
    int times = 0;
    for (int i = 0; i < places; i++)
        times += table->entries[i].score == score;
    return times;
}

static void merge_table(Scores *total, const Scores *base, const Scores *now, TableId id)
{
    const ScoreTable *before = SCORE_TABLE(base, id), *after = SCORE_TABLE(now, id);
    for (int i = 0; i < after->count; i++) {
        uint32_t score = after->entries[i].score;
        if (times_in(after, i, score) < times_in(before, before->count, score))
            continue;
        int place = score_table_insert(SCORE_TABLE(total, id), games[id.game]->scoring, score);
        if (place >= 0)
            SCORE_TABLE(total, id)->entries[place] = after->entries[i];
    }
}

static void merge_scores(Scores *total, const Scores *base, const Scores *now)
{
    for (int game = 0; game < game_count; game++)
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
            for (int players = 1; players <= MAX_PLAYERS; players++)
                merge_table(total, base, now, (TableId){game, (Difficulty)difficulty, players});
}

static Count last_collection(const Takings *takings)
{
    return takings->collection_count ? takings->collections[0].number : 0;
}

static void merge_collections(Takings *total, const Takings *base, const Takings *now)
{
    for (int i = now->collection_count - 1; i >= 0; i--) {
        Collection added = now->collections[i];
        if (added.number <= last_collection(base))
            continue;
        added.number = last_collection(total) + 1;
        memmove(&total->collections[1], total->collections, (MAX_COLLECTIONS - 1) * sizeof added);
        total->collections[0] = added;
        total->collection_count = min_int(total->collection_count + 1, MAX_COLLECTIONS);
    }
}

static Count growth(Count before, Count after)
{
    return after > before ? after - before : 0;
}

static void merge_takings(Takings *total, const Takings *base, const Takings *now)
{
    MERGE_COUNTS(collected);
    MERGE_COUNTS(plays_by_hour);
    merge_collections(total, base, now);
    for (int i = 0; i < now->day_count; i++) {
        TradingDay before = {}, after = now->days[i];
        for (int j = 0; j < base->day_count; j++)
            if (base->days[j].day == after.day)
                before = base->days[j];
        TradingDay added = {after.day, growth(before.plays, after.plays),
                            growth(before.pulses, after.pulses), growth(before.cash, after.cash)};
        if (added.plays || added.pulses || added.cash)
            takings_add_day(total, added);
    }
}

static void add_contest(Contests *total, const Contest *contest)
{
    contests_start(total, contest);
    total->current.table = contest->table;
}

static void merge_contests(Contests *total, const Contests *base, const Contests *now)
{
    for (int i = now->past_count - base->past_count - 1; i >= 0; i--) {
        add_contest(total, &now->past[i]);
        contests_end(total);
    }
    if (now->running)
        add_contest(total, &now->current);
}

/* Only the config file's values and the menu's own changes count, and not the defaults. */
static void merge_preferences(Preferences *total, const Preferences *base, const Preferences *now)
{
    if (now->has_file)
        preferences_take_file(total, &now->file);
    else
        preferences_lack_file(total);
    for (int i = 0; i < setting_count(); i++) {
        const Setting *row = setting_at(i);
        bool is_menus = !setting_equal(&now->effective, &now->file, row) ||
                        !setting_equal(&base->effective, &base->file, row);
        if (is_menus && !setting_equal(&now->effective, &base->effective, row))
            setting_copy(&total->effective, &now->effective, row);
    }
}

/* Whoever reached the menu while the disk's PIN was out of reach must not replace that PIN. */
static void merge_access(Saved *total, const Saved *now)
{
    if (!total->lock.pin[0])
        memcpy(total->lock.pin, now->lock.pin, sizeof total->lock.pin);
    total->lock.wrong_guesses = max_int(total->lock.wrong_guesses, now->lock.wrong_guesses);
    total->lock.test_switch_used |= now->lock.test_switch_used;
    if (!coin_door_has_chutes(&total->coin_door) &&
        (!total->coin_door.model_count || coin_door_has_chutes(&now->coin_door)))
        total->coin_door = now->coin_door;
}

void state_merge(Saved *saved, Saved *base, const Saved *found)
{
    /* The run that left this state is over, and is settled as at a start-up. */
    Saved disk = *found;
    credits_refund(&disk.credits, &disk.audits);
    audits_add(&disk.audits, AUDIT_UNCLEAN_SHUTDOWNS, disk.running);
    disk.running = saved->running;

    const Saved copy = *saved, *now = &copy;
    Saved *total = saved;
    *total = disk;
    MERGE_COUNTS(credits);
    MERGE_COUNTS(audits);
    merge_takings(&total->takings, &base->takings, &now->takings);
    merge_scores(&total->scores, &base->scores, &now->scores);
    merge_contests(&total->contests, &base->contests, &now->contests);
    merge_preferences(&total->preferences, &base->preferences, &now->preferences);
    merge_access(total, now);
    *base = disk;
}
