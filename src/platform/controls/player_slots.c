#include "platform/controls/player_slots.h"

#include <string.h>

#include "platform/controls/keymap.h"

static const Reservation *reservation_of(const PlayerSlots *slots, const Candidate *candidate)
{
    for (int i = 0; i < slots->count; i++)
        if (!strcmp(slots->reservations[i].id, candidate->identity->id))
            return &slots->reservations[i];
    return nullptr;
}

static Candidate *in_slot(Candidates candidates, int player)
{
    for (int i = 0; i < candidates.count; i++)
        if (*candidates.each[i].player == player)
            return &candidates.each[i];
    return nullptr;
}

static bool are_twins(const Candidate *a, const Candidate *b)
{
    return a && b && a != b && identity_same_model(a->identity, b->identity);
}

static bool is_paired(const PlayerSlots *slots, const Candidate *candidate)
{
    const Reservation *reserved = reservation_of(slots, candidate);
    return reserved && reserved->paired;
}

static bool is_new_pair(const PlayerSlots *slots, const Candidate *a, const Candidate *b)
{
    return are_twins(a, b) && !is_paired(slots, a) && !is_paired(slots, b);
}

/* Ranks how likely a device is to be part of the cabinet, and not something left plugged in. */
static int priority(Candidates candidates, const Candidate *candidate)
{
    bool has_twin = false;
    for (int i = 0; i < candidates.count; i++)
        has_twin |= are_twins(candidate, &candidates.each[i]);
    return 4 * !candidate->idle + 2 * identity_is_built_in(candidate->identity) + has_twin;
}

static bool comes_before(Candidates candidates, const Candidate *a, const Candidate *b)
{
    int lead = priority(candidates, a) - priority(candidates, b);
    return lead ? lead > 0 : identity_compare_ports(a->identity, b->identity) < 0;
}

static Candidate *reserved_for(const PlayerSlots *slots, Candidates candidates, int player)
{
    for (const Reservation *reserved = slots->reservations;
         reserved < slots->reservations + slots->count; reserved++)
        for (Candidate *each = candidates.each; each < candidates.each + candidates.count; each++)
            if (reserved->player == player && !each->idle &&
                !strcmp(reserved->id, each->identity->id))
                return each;
    return nullptr;
}

static Candidate *best_unassigned(Candidates candidates)
{
    Candidate *first = nullptr;
    for (Candidate *each = candidates.each; each < candidates.each + candidates.count; each++)
        if (*each->player == NO_PLAYER && (!first || comes_before(candidates, each, first)))
            first = each;
    return first;
}

static void assign(const Candidate *candidate, int player)
{
    if (candidate)
        *candidate->player = player;
}

void player_slots_assign(const PlayerSlots *slots, Candidates candidates)
{
    for (int i = 0; i < candidates.count; i++)
        assign(&candidates.each[i], NO_PLAYER);
    for (int player = 0; player < MAX_PLAYERS; player++)
        assign(reserved_for(slots, candidates, player), player);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (!in_slot(candidates, player))
            assign(best_unassigned(candidates), player);

    const Candidate *one = in_slot(candidates, 0), *two = in_slot(candidates, 1);
    if (is_new_pair(slots, one, two) && identity_compare_ports(one->identity, two->identity) > 0) {
        assign(one, 1);
        assign(two, 0);
    }
}

static void forget(PlayerSlots *slots, const Reservation *reserved)
{
    int index = (int)(reserved - slots->reservations);
    slots->count--;
    memmove(&slots->reservations[index], reserved + 1,
            (size_t)(slots->count - index) * sizeof *reserved);
}

static void remember(PlayerSlots *slots, const Candidate *candidate, bool paired)
{
    const Reservation *old = reservation_of(slots, candidate);
    if (old && old->player == *candidate->player)
        return;
    /* A full list keeps its oldest reservations, which are for the cabinet's own devices. */
    if (old || slots->count == MAX_RESERVATIONS)
        forget(slots, old ? old : &slots->reservations[MAX_PLAYERS]);
    Reservation *reserved = &slots->reservations[slots->count++];
    *reserved = (Reservation){.player = *candidate->player, .paired = paired};
    memcpy(reserved->id, candidate->identity->id, sizeof reserved->id);
}

void player_slots_reserve(PlayerSlots *slots, Candidates candidates)
{
    const Candidate *assigned[MAX_PLAYERS] = {in_slot(candidates, 0), in_slot(candidates, 1)};
    /* A matched pair is the cabinet's own panel, so earlier stand-ins lose their slots. */
    if (is_new_pair(slots, assigned[0], assigned[1]))
        for (int i = slots->count - 1; i >= 0; i--)
            if (!slots->reservations[i].paired)
                forget(slots, &slots->reservations[i]);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (assigned[player] && !assigned[player]->idle)
            remember(slots, assigned[player], are_twins(assigned[0], assigned[1]));
}
