#include "cabinet/saved.h"

#include <string.h>

void saved_init(Saved *saved)
{
    memset(saved, 0, sizeof *saved);
    preferences_init(&saved->preferences);
}

Hash saved_hash(const Saved *saved, Hash hash)
{
    const Credits *credits = &saved->credits;
    hash = HASH_INTS(hash, (int64_t)credits->whole, (int64_t)credits->part,
                     (int64_t)credits->towards_bonus, (int64_t)credits->in_play,
                     (int64_t)credits->waiting[0], (int64_t)credits->waiting[1]);
    for (int i = 0; i < AUDIT_COUNT; i = audit_after(i))
        hash =
            HASH_INTS(hash, (int64_t)saved->audits.recent[i], (int64_t)saved->audits.lifetime[i]);
    hash = settings_hash(&saved->preferences.effective, hash);
    return contests_hash(&saved->contests, scores_hash(&saved->scores, hash));
}
