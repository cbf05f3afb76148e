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
    const Identity *identity = &entry->identity;
    const char *board = entry->node ? entry->node->decoder.profile.quirks->name : nullptr;
    fprintf(out, "  %s: %s", entry->path, identity->name);
    if (board)
        fprintf(out, " (%s)", board);
    fprintf(out, "\n    model: %04x:%04x", identity->vendor, identity->product);
    fprintf(out, "\n    id: %s\n", identity->id);
    if (entry->node)
        fprintf(out, "    %s\n", device_summary_of(&entry->node->decoder).text);
    else
        fprintf(out, "    not used: %s\n",
                error ? evdev_node_explain(error) : "controls.ignore names it");
}

/* Nothing is grabbed, so a running cabinet does not notice. */
static void print_devices(FILE *out, Listing *listing)
{
    const IgnoredDevices *ignored = &listing->mapper.settings.controls.ignore;
    DeviceEntry *entries = listing->list.entries;
    for (int i = 0; i < listing->list.count; i++) {
        DeviceEntry *entry = &entries[i];
        if (ignored_devices_find(ignored, identity_model(&entry->identity)) < 0)
            listing->errors[i] = device_entry_open(entry, &entry->node);
        if (entry->node)
            input_mapper_attach(&listing->mapper, &entry->node->decoder);
    }
    for (int i = 0; i < listing->list.count; i++) {
        print_entry(out, &entries[i], listing->errors[i]);
        if (entries[i].node)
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
