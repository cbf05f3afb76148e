#include "platform/controls/controls.h"
#include "platform/controls/purpose.h"
#include "platform/controls/roster.h"

typedef struct {
    Roster roster;
    int errors[MAX_INPUT_DEVICES];
    Deck deck;
} Listing;

static void print_entry(FILE *out, const RosterEntry *entry, int error)
{
    const char *board = error ? nullptr : entry->node->decoder.profile.board->name;
    fprintf(out, "  %s: %s", entry->path, entry->identity.name);
    if (board)
        fprintf(out, " (%s)", board);
    fprintf(out, "\n    id: %s\n", entry->identity.id);
    if (error)
        fprintf(out, "    not used: %s\n", node_explain(error));
    else
        fprintf(out, "    %s\n", purpose_of(&entry->node->decoder).text);
}

/* Nothing is grabbed, so a running cabinet does not notice. */
static void print_roster(FILE *out, Listing *listing)
{
    RosterEntry *entries = listing->roster.entries;
    for (int i = 0; i < listing->roster.count; i++) {
        listing->errors[i] = node_open(entries[i].path, &entries[i].identity, &entries[i].node);
        if (!listing->errors[i])
            deck_attach(&listing->deck, &entries[i].node->decoder);
    }
    for (int i = 0; i < listing->roster.count; i++) {
        print_entry(out, &entries[i], listing->errors[i]);
        if (!listing->errors[i])
            node_close(entries[i].node);
    }
}

void controls_list(FILE *out, const Settings *settings)
{
    Listing listing = {};
    Problem problem;
    fputs("Controls\n", out);
    deck_configure(&listing.deck, settings);
    if (!roster_update(&listing.roster, nullptr, nullptr, &problem))
        fprintf(out, "  %s\n", problem.text);
    else if (!listing.roster.count)
        fputs("  none found\n", out);
    print_roster(out, &listing);
}
