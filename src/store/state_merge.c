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

/* Merges a member that is made of nothing but Counts. */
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

static void merge_takings(Takings *total, const Takings *base, const Takings *now)
{
    MERGE_COUNTS(collected);
    MERGE_COUNTS(plays_by_hour);
    for (int i = now->collection_count - 1; i >= 0; i--)
        if (now->collections[i].number > takings_last_collection(base).number)
            takings_add_collection(total, now->collections[i]);
    for (int i = 0; i < now->day_count; i++) {
        TradingDay after = now->days[i], before = takings_on_day(base, after.day);
        takings_add_day(total, (TradingDay){after.day, count_rise(before.plays, after.plays),
                                            count_rise(before.pulses, after.pulses),
                                            count_rise(before.cash, after.cash)});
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
    for (int i = 0; i < score_table_count(); i++)
        merge_table(&total->scores, &base->scores, &now->scores, score_table_id(i));
    merge_contests(&total->contests, &base->contests, &now->contests);
    merge_preferences(&total->preferences, &base->preferences, &now->preferences);
    merge_access(total, now);
    *base = disk;
}
