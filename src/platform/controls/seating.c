#include "platform/controls/seating.h"

#include <string.h>

#include "platform/controls/keymap.h"

static const Claim *claim_of(const Seating *seating, const Candidate *candidate)
{
    for (int i = 0; i < seating->count; i++)
        if (!strcmp(seating->claims[i].id, candidate->identity->id))
            return &seating->claims[i];
    return nullptr;
}

static Candidate *in_seat(Candidates candidates, int player)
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

static bool is_paired(const Seating *seating, const Candidate *candidate)
{
    const Claim *claim = claim_of(seating, candidate);
    return claim && claim->paired;
}

static bool is_new_pair(const Seating *seating, const Candidate *a, const Candidate *b)
{
    return are_twins(a, b) && !is_paired(seating, a) && !is_paired(seating, b);
}

/* How likely it is to be part of the cabinet, and not something left plugged in. */
static int standing(Candidates candidates, const Candidate *candidate)
{
    bool has_twin = false;
    for (int i = 0; i < candidates.count; i++)
        has_twin |= are_twins(candidate, &candidates.each[i]);
    return 4 * !candidate->idle + 2 * identity_is_built_in(candidate->identity) + has_twin;
}

static bool comes_before(Candidates candidates, const Candidate *a, const Candidate *b)
{
    int lead = standing(candidates, a) - standing(candidates, b);
    return lead ? lead > 0 : identity_compare_ports(a->identity, b->identity) < 0;
}

static Candidate *claimant(const Seating *seating, Candidates candidates, int player)
{
    for (const Claim *claim = seating->claims; claim < seating->claims + seating->count; claim++)
        for (Candidate *each = candidates.each; each < candidates.each + candidates.count; each++)
            if (claim->player == player && !each->idle && !strcmp(claim->id, each->identity->id))
                return each;
    return nullptr;
}

static Candidate *first_in_line(Candidates candidates)
{
    Candidate *first = nullptr;
    for (Candidate *each = candidates.each; each < candidates.each + candidates.count; each++)
        if (*each->player == NO_PLAYER && (!first || comes_before(candidates, each, first)))
            first = each;
    return first;
}

static void seat(const Candidate *candidate, int player)
{
    if (candidate)
        *candidate->player = player;
}

void seating_assign(const Seating *seating, Candidates candidates)
{
    for (int i = 0; i < candidates.count; i++)
        seat(&candidates.each[i], NO_PLAYER);
    for (int player = 0; player < MAX_PLAYERS; player++)
        seat(claimant(seating, candidates, player), player);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (!in_seat(candidates, player))
            seat(first_in_line(candidates), player);

    const Candidate *one = in_seat(candidates, 0), *two = in_seat(candidates, 1);
    if (is_new_pair(seating, one, two) &&
        identity_compare_ports(one->identity, two->identity) > 0) {
        seat(one, 1);
        seat(two, 0);
    }
}

static void forget(Seating *seating, const Claim *claim)
{
    int index = (int)(claim - seating->claims);
    seating->count--;
    memmove(&seating->claims[index], claim + 1, (size_t)(seating->count - index) * sizeof *claim);
}

static void remember(Seating *seating, const Candidate *candidate, bool paired)
{
    const Claim *old = claim_of(seating, candidate);
    if (old && old->player == *candidate->player)
        return;
    /* A full list keeps its oldest claims, which are those of the cabinet's own devices. */
    if (old || seating->count == MAX_CLAIMS)
        forget(seating, old ? old : &seating->claims[MAX_PLAYERS]);
    Claim *claim = &seating->claims[seating->count++];
    *claim = (Claim){.player = *candidate->player, .paired = paired};
    memcpy(claim->id, candidate->identity->id, sizeof claim->id);
}

void seating_remember(Seating *seating, Candidates candidates)
{
    const Candidate *seated[MAX_PLAYERS] = {in_seat(candidates, 0), in_seat(candidates, 1)};
    /* A matched pair is the cabinet's panel: whatever stood in before it has no claim left. */
    if (is_new_pair(seating, seated[0], seated[1]))
        for (int i = seating->count - 1; i >= 0; i--)
            if (!seating->claims[i].paired)
                forget(seating, &seating->claims[i]);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (seated[player] && !seated[player]->idle)
            remember(seating, seated[player], are_twins(seated[0], seated[1]));
}
