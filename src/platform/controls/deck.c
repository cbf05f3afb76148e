#include "platform/controls/deck.h"

/* Drivers race at boot. Until this, or until someone plays, the order of arrival means nothing. */
constexpr Micros BOOT_TIME = 30 * SECOND;

static bool is_idle(const Decoder *device, unsigned part)
{
    return device->idle_parts & ~device->used_parts & part;
}

/* Keyboards and two-player nodes need no seat: each of their inputs is already one player's. */
static Candidates gather(Deck *deck, unsigned part, Candidate room[MAX_INPUT_DEVICES])
{
    Candidates candidates = {room, 0};
    for (int i = 0; i < deck->count; i++) {
        Decoder *device = deck->devices[i];
        bool ball = part == PART_BALL;
        if (device->profile.parts & part && (ball || !device->profile.two_players))
            room[candidates.count++] =
                (Candidate){&device->profile.identity, is_idle(device, part),
                            ball ? &device->owners.ball : &device->owners.stick};
    }
    return candidates;
}

static void remember_seats(Deck *deck)
{
    Candidate room[MAX_INPUT_DEVICES];
    seating_remember(&deck->sticks, gather(deck, PART_STICK, room));
    seating_remember(&deck->balls, gather(deck, PART_BALL, room));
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
    facts->device_count += profile->use == USE_PANEL || profile->use == USE_TOUCH;
    facts->has_coin_shortcut |= profile->board->coin_shortcut;
}

static void remap(Deck *deck)
{
    Candidate room[MAX_INPUT_DEVICES];
    seating_assign(&deck->sticks, gather(deck, PART_STICK, room));
    seating_assign(&deck->balls, gather(deck, PART_BALL, room));
    for (int i = 0; i < deck->count; i++)
        keymap_lay_out(&deck->devices[i]->keymap, &deck->devices[i]->profile,
                       deck->devices[i]->owners);
    bindings_apply(deck->devices, deck->count, &deck->settings);
    deck->facts = (ControlFacts){};
    for (int i = 0; i < deck->count; i++) {
        decoder_remapped(deck->devices[i], &deck->tally);
        add_facts(&deck->facts, deck->devices[i]);
    }
}

void deck_configure(Deck *deck, const Settings *settings)
{
    deck->settings = *settings;
    remap(deck);
}

void deck_keep_seats(Deck *deck, Micros uptime)
{
    if (uptime >= BOOT_TIME)
        remember_seats(deck);
}

/*
 * An I-PAC declares a joystick and a trackball whether or not they are used, a light gun a
 * joystick, and many a mouse a keyboard. Such a part is believed only once it has sent something.
 */
static void doubt_beside(Decoder *device, const Profile *sibling)
{
    if (sibling->keyboard || sibling->use == USE_TOUCH)
        device->idle_parts |= PART_STICK | PART_BALL;
    if (sibling->parts & PART_STICK && sibling->steers)
        device->idle_parts |= PART_BALL;
    if (sibling->parts & (PART_STICK | PART_BALL) && !device->profile.board->name)
        device->idle_parts |= PART_KEYS;
}

void deck_attach(Deck *deck, Decoder *device)
{
    deck->devices[deck->count++] = device;
    /* A box of buttons, or a mouse with very many, must not take a real stick's seat. */
    if (!device->profile.steers)
        device->idle_parts |= PART_STICK;
    for (int i = 0; i < deck->count; i++) {
        Decoder *other = deck->devices[i];
        if (other == device ||
            identity_same_plug(&device->profile.identity, &other->profile.identity)) {
            doubt_beside(device, &other->profile);
            doubt_beside(other, &device->profile);
        }
    }
    remap(deck);
}

void deck_detach(Deck *deck, Decoder *device)
{
    decoder_stop(device, &deck->tally);
    for (int i = 0; i < deck->count; i++)
        if (deck->devices[i] == device)
            deck->devices[i] = deck->devices[--deck->count];
    remap(deck);
}

void deck_event(Deck *deck, Decoder *device, EvdevEvent event)
{
    unsigned used_before = device->used_parts;
    decoder_event(device, event, &deck->tally);
    if (device->used_parts != used_before) {
        remember_seats(deck);
        remap(deck);
    }
}

Micros deck_deadline(const Deck *deck)
{
    Micros deadline = NO_DEADLINE;
    for (int i = 0; i < deck->count; i++)
        deadline = min_micros(deadline, deck->devices[i]->deadline);
    return deadline;
}

void deck_settle(Deck *deck, Micros now)
{
    for (int i = 0; i < deck->count; i++)
        decoder_settle(deck->devices[i], now, &deck->tally);
}
