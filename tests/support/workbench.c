#include "support/workbench.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store/binding.h"

Workbench workbench;
static char lines[4096];

static void note_control(Control control, bool down)
{
    size_t length = strlen(lines);
    snprintf(lines + length, sizeof lines - length, "%s %s,", control_names[control],
             down ? "down" : "up");
}

static void note_roll(int player, Point counts)
{
    size_t length = strlen(lines);
    snprintf(lines + length, sizeof lines - length, "roll %d %d%s,", counts.x, counts.y,
             player ? " p2" : "");
}

static void note_touch(Point at, bool down)
{
    size_t length = strlen(lines);
    snprintf(lines + length, sizeof lines - length, down ? "touch %d %d," : "lift,",
             touch_thousandths(at.x), touch_thousandths(at.y));
}

static void note_nothing(const Source *source)
{
}

int workbench_clear(void **state)
{
    static const ControlsListener listener = {note_control, note_roll, note_touch, note_nothing};
    for (int i = 0; i < workbench.mapper.count; i++)
        free(workbench.mapper.devices[i]);
    workbench = (Workbench){
        .mapper.state.listener = &listener, .now = 3600 * SECOND, .report_time = 20 * MILLISECOND};
    settings_default(&workbench.mapper.settings);
    lines[0] = '\0';
    return 0;
}

static bool is_taken(const Identity *identity)
{
    for (int i = 0; i < workbench.mapper.count; i++)
        if (!strcmp(workbench.mapper.devices[i]->profile.identity.id, identity->id))
            return true;
    return false;
}

Plug workbench_plug_also(const char *label, int port, int key_down)
{
    const Specimen *specimen = specimen_labelled(label);
    Plug plug = {};
    for (int i = 0; specimen->nodes[i].name; i++) {
        const SpecimenNode *node = &specimen->nodes[i];
        Identity identity =
            identity_of(&(NodeLabel){specimen->bus, specimen->vendor, specimen->product, node->name,
                                     specimen_phys(specimen, node, port), ""});
        while (is_taken(&identity))
            identity_next_twin(&identity);
        Capabilities capabilities = specimen_capabilities(node);
        capabilities.keys_down[key_down] = capabilities.keys[key_down];
        plug.nodes[i] = malloc(sizeof(Decoder));
        decoder_start(plug.nodes[i], &identity, &capabilities);
        input_mapper_attach(&workbench.mapper, plug.nodes[i]);
    }
    return plug;
}

Plug workbench_plug(const char *label, int port)
{
    input_mapper_keep_slots(&workbench.mapper, workbench.now);
    return workbench_plug_also(label, port, 0);
}

void workbench_unplug(Plug plug)
{
    for (int i = 0; i < MAX_SPECIMEN_NODES && plug.nodes[i]; i++) {
        input_mapper_keep_slots(&workbench.mapper, workbench.now);
        input_mapper_detach(&workbench.mapper, plug.nodes[i]);
        free(plug.nodes[i]);
    }
}

void workbench_bind(Source *binding, const char *source, const Decoder *device)
{
    char text[SETTING_TEXT_BYTES];
    snprintf(text, sizeof text, "%s%s%s", source, device ? "@" : "",
             device ? device->profile.identity.id : "");
    bool understood = binding_parse(text, binding);
    assert(understood);
    input_mapper_configure(&workbench.mapper, &workbench.mapper.settings);
}

void workbench_wait(Micros time)
{
    workbench.now += time;
    input_mapper_settle(&workbench.mapper, workbench.now);
}

void workbench_event(void *device, int type, int code, int value)
{
    input_mapper_event(&workbench.mapper, device, (EvdevEvent){workbench.now, type, code, value});
    if (type == EV_SYN && code == SYN_REPORT)
        workbench_wait(workbench.report_time);
}

const char *workbench_send(Decoder *device, const char *events)
{
    specimen_send(events, workbench_event, device);
    return workbench_lines();
}

const char *workbench_lines()
{
    static char taken[sizeof lines];
    memcpy(taken, lines, sizeof lines);
    lines[0] = '\0';
    return taken;
}

ControlsReading workbench_read()
{
    ControlsReading reading;
    input_state_take(&workbench.mapper.state, &reading);
    return reading;
}
