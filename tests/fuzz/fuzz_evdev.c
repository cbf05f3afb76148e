/*
 * Any devices, bindings, coin doors and events, in any order. Nothing may be held that no input is
 * holding, and so nothing at all once every device has gone.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "platform/controls/device_summary.h"
#include "platform/controls/input_mapper.h"
#include "support/specimens.h"

constexpr int SLOTS = 4;

typedef struct {
    const uint8_t *next, *end;
    InputMapper mapper;
    Decoder *slots[SLOTS];
    Micros now;
} Run;

static int byte(Run *run)
{
    return run->next < run->end ? *run->next++ : 0;
}

/* Mostly small, and now and then anything. */
static int number(Run *run)
{
    int first = byte(run);
    if (first < 250)
        return first % 5 - 2 + first / 125 * 128;
    uint32_t bits = 0;
    for (int i = 0; i < 4; i++)
        bits = bits << 8 | (uint32_t)byte(run);
    return (int32_t)bits;
}

static int code(Run *run)
{
    int high = byte(run) % 4;
    return high << 8 | byte(run);
}

static void declare(Run *run, Capabilities *capabilities)
{
    int kind = byte(run), first = code(run);
    if (kind % 4 == 0) {
        struct input_absinfo *range = &capabilities->ranges[first % ABS_CNT];
        capabilities->axes[first % ABS_CNT] = true;
        range->minimum = number(run);
        range->maximum = number(run);
        range->value = number(run);
    } else if (kind % 4 == 1)
        capabilities->rolls[first % REL_CNT] = true;
    else
        for (int key = first; key <= first + kind / 4 && key < KEY_CNT; key++) {
            capabilities->keys[key] = true;
            capabilities->keys_down[key] = kind % 4 == 3;
        }
}

static const Specimen *pick_specimen(Run *run)
{
    const Specimen *specimen = specimens;
    for (int skips = byte(run); skips > 0; skips--)
        specimen = specimen[1].label ? specimen + 1 : specimens;
    return specimen;
}

static Identity identify(Run *run, const Specimen *model, int slot)
{
    NodeLabel label = {model->bus, model->vendor, model->product, model->label, "", ""};
    int port = byte(run);
    label.phys = (char[]){(char)port, '/', (char)('0' + slot), '\0'};
    Identity identity = identity_of(&label);
    assert(!strpbrk(identity.id, "\"\\@ \n"));
    for (int twin = 0; twin < slot; twin++)
        identity_next_twin(&identity);
    return identity;
}

static void unplug(Run *run, int slot)
{
    if (!run->slots[slot])
        return;
    input_mapper_keep_slots(&run->mapper, run->now);
    input_mapper_detach(&run->mapper, run->slots[slot]);
    free(run->slots[slot]);
    run->slots[slot] = nullptr;
}

static void plug(Run *run, int slot)
{
    unplug(run, slot);
    const Specimen *model = pick_specimen(run);
    Identity identity = identify(run, model, slot);
    const SpecimenNode *node = &model->nodes[byte(run) % MAX_SPECIMEN_NODES];
    Capabilities capabilities = node->name ? specimen_capabilities(node) : (Capabilities){};
    capabilities.properties ^= (uint32_t)byte(run);
    for (int count = byte(run) % 12; count > 0; count--)
        declare(run, &capabilities);
    run->slots[slot] = malloc(sizeof(Decoder));
    decoder_start(run->slots[slot], &identity, &capabilities);
    input_mapper_attach(&run->mapper, run->slots[slot]);
    assert(device_summary_of(run->slots[slot]).text[0]);
}

static void bind(Run *run, int slot)
{
    Settings *settings = &run->mapper.settings;
    int which = byte(run) % (CONTROL_COUNT + 2 * MAX_PLAYERS) - CONTROL_COUNT;
    Source *source = which < 0   ? &settings->bindings.controls[which + CONTROL_COUNT]
                     : which % 2 ? &settings->bindings.roll_down[which / 2]
                                 : &settings->bindings.roll_right[which / 2];
    int kind = byte(run);
    *source =
        (Source){.kind = (SourceKind)(kind % 4), .code = code(run), .sign = kind & 4 ? 1 : -1};
    if (run->slots[slot])
        memcpy(source->device, run->slots[slot]->profile.identity.id, DEVICE_ID_BYTES);
    input_mapper_configure(&run->mapper, settings);
}

static void learn_chute(Run *run, int slot)
{
    CoinDoorRules rules = {.charging = byte(run) % 4};
    rules.has_pin = byte(run) % 2;
    CoinChute chutes[COIN_CHUTES] = {{.source.kind = (SourceKind)(byte(run) % 4)}};
    chutes[0].source.code = code(run);
    if (run->slots[slot])
        chutes[0].model = identity_model(&run->slots[slot]->profile.identity);
    coin_door_learn(&rules.door, chutes, &run->mapper.facts.attached);
    input_mapper_set_coin_door(&run->mapper, &rules);
}

static void send(Run *run, int slot)
{
    EvdevEvent event = {.time = run->now + number(run) * MILLISECOND};
    event.type = byte(run) % 5;
    event.code = code(run);
    event.value = number(run);
    if (run->slots[slot])
        input_mapper_event(&run->mapper, run->slots[slot], event);
}

static Actions held_by_inputs(const InputMapper *mapper)
{
    Actions held = 0;
    for (int i = 0; i < mapper->count; i++)
        for (Input input = 0; input < FIRST_ROLL_INPUT; input++)
            if (mapper->devices[i]->contacts[input].debounce.down)
                held |= mapper->devices[i]->contacts[input].holding;
    return held;
}

static Pointer check_reading(Run *run)
{
    ControlsReading reading;
    input_state_take(&run->mapper.state, &reading);
    Actions held = held_by_inputs(&run->mapper);
    for (Control control = 0; control < CONTROL_COUNT; control++)
        assert(reading.panel.held[control] == (held >> control & 1));
    assert(rect_contains((Rect){0, 0, TOUCH_RANGE, TOUCH_RANGE}, reading.panel.pointer.at));
    return reading.panel.pointer;
}

static void pass_time(Run *run, int slot)
{
    run->now += slot ? byte(run) * MILLISECOND / 8 : 10 * SECOND;
    input_mapper_settle(&run->mapper, run->now);
    assert(input_mapper_deadline(&run->mapper) > run->now);
    check_reading(run);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const steps[])(Run *, int) = {plug, unplug, bind, learn_chute, pass_time,
                                                send, send,   send, send};
    Run run = {.next = data, .end = data + size};
    settings_default(&run.mapper.settings);
    while (run.next < run.end) {
        int step = byte(&run);
        steps[step / SLOTS % COUNT_OF(steps)](&run, step % SLOTS);
    }
    for (int slot = 0; slot < SLOTS; slot++)
        unplug(&run, slot);
    assert(!check_reading(&run).down);
    return 0;
}
