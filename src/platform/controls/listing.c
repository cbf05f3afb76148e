#include "platform/controls/controls.h"
#include "platform/controls/device_list.h"
#include "platform/controls/device_summary.h"

typedef struct {
    DeviceList list;
    int errors[MAX_INPUT_DEVICES];
    InputMapper mapper;
} Listing;

static void print_entry(FILE *out, const DeviceEntry *entry, int error)
{
    const char *board = error ? nullptr : entry->node->decoder.profile.quirks->name;
    fprintf(out, "  %s: %s", entry->path, entry->identity.name);
    if (board)
        fprintf(out, " (%s)", board);
    fprintf(out, "\n    id: %s\n", entry->identity.id);
    if (error)
        fprintf(out, "    not used: %s\n", evdev_node_explain(error));
    else
        fprintf(out, "    %s\n", device_summary_of(&entry->node->decoder).text);
}

/* Nothing is grabbed, so a running cabinet does not notice. */
static void print_devices(FILE *out, Listing *listing)
{
    DeviceEntry *entries = listing->list.entries;
    for (int i = 0; i < listing->list.count; i++) {
        listing->errors[i] =
            evdev_node_open(entries[i].path, &entries[i].identity, &entries[i].node);
        if (!listing->errors[i])
            input_mapper_attach(&listing->mapper, &entries[i].node->decoder);
    }
    for (int i = 0; i < listing->list.count; i++) {
        print_entry(out, &entries[i], listing->errors[i]);
        if (!listing->errors[i])
            evdev_node_close(entries[i].node);
    }
}

void controls_list(FILE *out, const Settings *settings)
{
    Listing listing = {};
    Problem problem;
    fputs("Controls\n", out);
    input_mapper_configure(&listing.mapper, settings);
    if (!device_list_update(&listing.list, nullptr, nullptr, &problem))
        fprintf(out, "  %s\n", problem.text);
    else if (!listing.list.count)
        fputs("  none found\n", out);
    print_devices(out, &listing);
}
