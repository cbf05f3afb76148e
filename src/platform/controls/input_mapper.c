#include "platform/controls/input_mapper.h"

static bool is_idle(const Decoder *device, unsigned part)
{
    return device->idle_parts & ~device->used_parts & part;
}

/* Keyboards and two-player nodes need no slot, as each of their inputs already has its player. */
static bool needs_slot(const Profile *profile, SlotKind kind)
{
    if (kind == SLOT_STICK)
        return profile->parts & PART_STICK && !profile->two_players;
    return profile->parts & PART_BALL && profile->spinner == (kind == SLOT_SPINNER);
}

static Candidates gather(InputMapper *mapper, SlotKind kind, Candidate room[MAX_INPUT_DEVICES])
{
    Candidates candidates = {room, 0};
    bool stick = kind == SLOT_STICK;
    for (int i = 0; i < mapper->count; i++) {
        Decoder *device = mapper->devices[i];
        if (needs_slot(&device->profile, kind))
            room[candidates.count++] = (Candidate){
                &device->profile.identity, is_idle(device, stick ? PART_STICK : PART_BALL),
                stick ? &device->players.stick : &device->players.ball};
    }
    return candidates;
}

static void reserve_slots(InputMapper *mapper)
{
    Candidate room[MAX_INPUT_DEVICES];
    for (SlotKind kind = 0; kind < SLOT_KINDS; kind++)
        player_slots_reserve(&mapper->slots[kind], gather(mapper, kind, room));
}

static void add_facts(ControlFacts *facts, const Decoder *device)
{
    const Profile *profile = &device->profile;
    Actions actions = 0;
    for (Input input = 0; input < INPUT_COUNT; input++)
        if (device->keymap.of[input] && !is_idle(device, profile_part_of(profile, input)))
            actions |= device->keymap.of[input];
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (actions & CONTROL_ACTION(control_for(player, CONTROL_P1_LEFT)))
            facts->kinds[player] |= HAS_STICK;
        if (actions & ROLL_ACTION(player, ROLL_LEFT))
            facts->kinds[player] |= HAS_TRACKBALL;
    }
    if (profile->use == USE_TOUCH)
        facts->kinds[0] |= HAS_TOUCH;
    facts->device_count += profile->use == USE_CONTROLS || profile->use == USE_TOUCH;
    facts->has_coin_shortcut |= profile->quirks->coin_shortcut;
    if (profile->use != USE_LEFT_ALONE)
        attached_devices_add(&facts->attached, identity_model(&profile->identity),
                             profile->identity.name, device->door_actions);
}

/* A coin shows that the coin door is there, so there is no need to wait for the rest of boot. */
static bool all_found(const InputMapper *mapper)
{
    return mapper->scan.finished && (mapper->scan.boot_is_over || mapper->state.coin_seen);
}

static void lay_out_keymaps(InputMapper *mapper)
{
    Decoder **devices = mapper->devices;
    for (int i = 0; i < mapper->count; i++) {
        keymap_lay_out(&devices[i]->keymap, &devices[i]->profile, devices[i]->players);
        devices[i]->door_actions = keymap_all_actions(&devices[i]->keymap) & DOOR_ACTIONS;
        devices[i]->shortest_pulse = mapper->settings.coins.shortest_pulse_ms * MILLISECOND;
    }
    bindings_apply(devices, mapper->count, &mapper->settings);
    for (int i = 0; i < mapper->count; i++)
        devices[i]->door_actions |= keymap_all_actions(&devices[i]->keymap) & DOOR_ACTIONS;
}

static void remap(InputMapper *mapper)
{
    Candidate room[MAX_INPUT_DEVICES];
    for (SlotKind kind = 0; kind < SLOT_KINDS; kind++)
        player_slots_assign(&mapper->slots[kind], gather(mapper, kind, room));
    lay_out_keymaps(mapper);
    ControlFacts *facts = &mapper->facts;
    *facts = (ControlFacts){.attached = mapper->scan.ignored};
    facts->attached.complete = all_found(mapper);
    facts->coin_door_missing =
        coin_guard_apply(mapper->devices, mapper->count, &mapper->coin_door, all_found(mapper));
    for (int i = 0; i < mapper->count; i++) {
        decoder_remapped(mapper->devices[i], &mapper->state);
        add_facts(facts, mapper->devices[i]);
    }
}

void input_mapper_configure(InputMapper *mapper, const Settings *settings)
{
    mapper->settings = *settings;
    mapper->state.calibration = settings->touch;
    remap(mapper);
}

void input_mapper_set_coin_door(InputMapper *mapper, const CoinDoorRules *rules)
{
    if (coin_door_rules_equal(&mapper->coin_door, rules))
        return;
    mapper->coin_door = *rules;
    remap(mapper);
}

void input_mapper_set_scan(InputMapper *mapper, const ScanResult *scan)
{
    mapper->scan = *scan;
    remap(mapper);
}

/* Drivers race at boot, so the order of arrival then means nothing until someone plays. */
void input_mapper_keep_slots(InputMapper *mapper, Micros uptime)
{
    if (uptime >= BOOT_TIME)
        reserve_slots(mapper);
}

/*
 * An I-PAC declares a joystick and a trackball even with none wired, a light gun declares a
 * joystick, and many mice declare a keyboard. Such a part is idle until it sends something.
 */
static void mark_idle_parts(Decoder *device, const Profile *sibling)
{
    if (sibling->keyboard || sibling->use == USE_TOUCH)
        device->idle_parts |= PART_STICK | PART_BALL;
    if (sibling->parts & PART_STICK && sibling->has_directions)
        device->idle_parts |= PART_BALL;
    if (sibling->parts & (PART_STICK | PART_BALL) && !device->profile.quirks->name)
        device->idle_parts |= PART_KEYS;
}

void input_mapper_attach(InputMapper *mapper, Decoder *device)
{
    mapper->devices[mapper->count++] = device;
    /* A box of buttons, or a mouse with very many, must not take a real stick's slot. */
    if (!device->profile.has_directions)
        device->idle_parts |= PART_STICK;
    for (int i = 0; i < mapper->count; i++) {
        Decoder *other = mapper->devices[i];
        if (other == device ||
            identity_same_plug(&device->profile.identity, &other->profile.identity)) {
            mark_idle_parts(device, &other->profile);
            mark_idle_parts(other, &device->profile);
        }
    }
    remap(mapper);
}

void input_mapper_detach(InputMapper *mapper, Decoder *device)
{
    decoder_stop(device, &mapper->state);
    for (int i = 0; i < mapper->count; i++)
        if (mapper->devices[i] == device)
            mapper->devices[i] = mapper->devices[--mapper->count];
    remap(mapper);
}

void input_mapper_event(InputMapper *mapper, Decoder *device, EvdevEvent event)
{
    unsigned used_before = device->used_parts;
    decoder_event(device, event, &mapper->state);
    if (device->used_parts != used_before)
        reserve_slots(mapper);
    if (device->used_parts != used_before || mapper->facts.attached.complete != all_found(mapper))
        remap(mapper);
}

Micros input_mapper_deadline(const InputMapper *mapper)
{
    Micros deadline = NO_DEADLINE;
    for (int i = 0; i < mapper->count; i++)
        deadline = min_micros(deadline, mapper->devices[i]->deadline);
    return deadline;
}

void input_mapper_settle(InputMapper *mapper, Micros now)
{
    for (int i = 0; i < mapper->count; i++)
        if (mapper->devices[i]->deadline <= now)
            decoder_settle(mapper->devices[i], now, &mapper->state);
    if (mapper->facts.attached.complete != all_found(mapper))
        remap(mapper);
}
