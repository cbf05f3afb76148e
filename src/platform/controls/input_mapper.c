#include "platform/controls/input_mapper.h"

/* Drivers race at boot, so the order of arrival is ignored this long, or until someone plays. */
constexpr Micros BOOT_TIME = 30 * SECOND;

static bool is_idle(const Decoder *device, unsigned part)
{
    return device->idle_parts & ~device->used_parts & part;
}

/* Keyboards and two-player nodes need no slot, as each of their inputs already has its player. */
static Candidates gather(InputMapper *mapper, unsigned part, Candidate room[MAX_INPUT_DEVICES])
{
    Candidates candidates = {room, 0};
    for (int i = 0; i < mapper->count; i++) {
        Decoder *device = mapper->devices[i];
        bool ball = part == PART_BALL;
        if (device->profile.parts & part && (ball || !device->profile.two_players))
            room[candidates.count++] =
                (Candidate){&device->profile.identity, is_idle(device, part),
                            ball ? &device->players.ball : &device->players.stick};
    }
    return candidates;
}

static void reserve_slots(InputMapper *mapper)
{
    Candidate room[MAX_INPUT_DEVICES];
    player_slots_reserve(&mapper->sticks, gather(mapper, PART_STICK, room));
    player_slots_reserve(&mapper->balls, gather(mapper, PART_BALL, room));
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
}

static void remap(InputMapper *mapper)
{
    Candidate room[MAX_INPUT_DEVICES];
    player_slots_assign(&mapper->sticks, gather(mapper, PART_STICK, room));
    player_slots_assign(&mapper->balls, gather(mapper, PART_BALL, room));
    for (int i = 0; i < mapper->count; i++)
        keymap_lay_out(&mapper->devices[i]->keymap, &mapper->devices[i]->profile,
                       mapper->devices[i]->players);
    bindings_apply(mapper->devices, mapper->count, &mapper->settings);
    mapper->facts = (ControlFacts){};
    for (int i = 0; i < mapper->count; i++) {
        decoder_remapped(mapper->devices[i], &mapper->state);
        add_facts(&mapper->facts, mapper->devices[i]);
    }
}

void input_mapper_configure(InputMapper *mapper, const Settings *settings)
{
    mapper->settings = *settings;
    remap(mapper);
}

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
    if (device->used_parts != used_before) {
        reserve_slots(mapper);
        remap(mapper);
    }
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
        decoder_settle(mapper->devices[i], now, &mapper->state);
}
