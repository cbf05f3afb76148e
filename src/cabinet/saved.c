#include "cabinet/saved.h"

#include <string.h>

void saved_init(Saved *saved)
{
    memset(saved, 0, sizeof *saved);
    preferences_init(&saved->preferences);
}

static Hash table_hash(const ScoreTable *table, Hash hash)
{
    for (int i = 0; i < table->count; i++)
        hash = hash_bytes(hash_int(hash, table->entries[i].score), table->entries[i].initials,
                          INITIALS_LENGTH);
    return hash_int(hash, table->count);
}

Hash saved_hash(const Saved *saved, Hash hash)
{
    const Credits *credits = &saved->credits;
    hash = HASH_INTS(hash, (int64_t)credits->whole, (int64_t)credits->part,
                     (int64_t)credits->towards_bonus, (int64_t)credits->in_play);
    for (int i = 0; i < AUDIT_COUNT; i = audit_after(i))
        hash =
            HASH_INTS(hash, (int64_t)saved->audits.recent[i], (int64_t)saved->audits.lifetime[i]);
    for (int game = 0; game < game_count; game++) {
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            for (int extra = 0; extra < MAX_PLAYERS; extra++)
                hash = table_hash(&saved->scores.tables[game][difficulty][extra], hash);
        }
    }
    return hash;
}
