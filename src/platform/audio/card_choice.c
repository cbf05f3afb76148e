#include "platform/audio/card_choice.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "parse/words.h"

static bool is_vc4(const SoundCard *card)
{
    return words_start(card->id, "vc4hdmi");
}

/* A USB adapter with HDMI in its name is still a card that the owner added. */
static bool is_hdmi(const SoundCard *card)
{
    return is_vc4(card) ||
           (strcmp(card->driver, "USB-Audio") != 0 && strstr(card->device_name, "HDMI"));
}

/* A Pi's sound cards count its ports from 0, and its connectors from 1. */
static bool carries_picture(const SoundCard *card, const char *connector)
{
    static const char hdmi[] = "HDMI-A-";
    if (!is_vc4(card))
        return words_start(connector, hdmi) || words_start(connector, "DP-");
    char last = card->id[strlen(card->id) - 1];
    long port = isdigit((unsigned char)last) ? last - '0' + 1 : 1;
    return words_start(connector, hdmi) && strtol(connector + strlen(hdmi), nullptr, 10) == port;
}

static bool is_virtual(const SoundCard *card)
{
    return strcmp(card->driver, "Loopback") == 0 || strcmp(card->driver, "Dummy") == 0 ||
           strcmp(card->driver, "PC-Speaker") == 0;
}

static bool is_built_in(const SoundCard *card)
{
    return words_start(card->driver, "bcm2835") || strcmp(card->driver, "HDA-Intel") == 0;
}

SoundConfig card_choice_config(const char *card, const char *connector)
{
    SoundConfig config;
    snprintf(config.card, sizeof config.card, "%s", card);
    snprintf(config.connector, sizeof config.connector, "%s", connector);
    return config;
}

Role card_choice_role(const SoundCard *card, const SoundConfig *config)
{
    if (card->device < 0)
        return ROLE_CANNOT_PLAY;
    if (config->card[0] &&
        (strcasecmp(config->card, card->id) == 0 || strcasecmp(config->card, card->name) == 0))
        return ROLE_NAMED;
    if (is_virtual(card))
        return ROLE_VIRTUAL;
    if (strstr(card->name, "Wireless Controller"))
        return ROLE_PAD;
    if (card->no_speakers)
        return ROLE_SILENT_SCREEN;
    if (is_hdmi(card))
        return carries_picture(card, config->connector) ? ROLE_SCREEN : ROLE_OTHER_HDMI;
    return is_built_in(card) ? ROLE_JACK : ROLE_ADDED;
}

/* Keeps the list sorted. Ties go by name, since card numbers change between boots. */
static void insert(SoundOutputs *outputs, const SoundOutput *output)
{
    int at = outputs->count++;
    for (; at > 0; at--) {
        const SoundOutput *before = &outputs->items[at - 1];
        if (before->role < output->role ||
            (before->role == output->role && strcmp(before->pcm, output->pcm) < 0))
            break;
        outputs->items[at] = *before;
    }
    outputs->items[at] = *output;
}

static void insert_card(SoundOutputs *outputs, const SoundCard *card, Role role)
{
    SoundOutput output = {.role = role, .is_hdmi = is_hdmi(card)};
    /* vc4 takes only IEC958 frames, which sysdefault makes. Elsewhere it adds dmix's delay. */
    if (is_vc4(card))
        snprintf(output.pcm, sizeof output.pcm, "sysdefault:CARD=%s", card->id);
    else
        snprintf(output.pcm, sizeof output.pcm, "plughw:CARD=%s,DEV=%d", card->id, card->device);
    snprintf(output.id, sizeof output.id, "%s", card->id);
    snprintf(output.name, sizeof output.name, "%s", card->name);
    insert(outputs, &output);
}

static void insert_pcm(SoundOutputs *outputs, const char *pcm, Role role)
{
    SoundOutput output = {.role = role, .is_hdmi = strcasestr(pcm, "hdmi") != nullptr};
    snprintf(output.pcm, sizeof output.pcm, "%s", pcm);
    snprintf(output.id, sizeof output.id, "%s", pcm);
    snprintf(output.name, sizeof output.name, "%.*s", CARD_TEXT_BYTES - 1, pcm);
    insert(outputs, &output);
}

void card_choice_rank(const SoundSystem *system, const SoundConfig *config, SoundOutputs *outputs)
{
    outputs->count = 0;
    for (int i = 0; i < system->count; i++) {
        Role role = card_choice_role(&system->cards[i], config);
        if (role < ROLE_PAD)
            insert_card(outputs, &system->cards[i], role);
    }
    bool any_card = outputs->count > 0;
    if (config->card[0] && !(any_card && outputs->items[0].role == ROLE_NAMED))
        insert_pcm(outputs, config->card, ROLE_NAMED);
    if (system->default_pcm == DEFAULT_CHOSEN)
        insert_pcm(outputs, "default", ROLE_DEFAULT);
    else if (system->default_pcm == DEFAULT_STOCK && any_card)
        insert_pcm(outputs, "default", ROLE_SHARED);
}

const char *card_choice_describe(Role role)
{
    static const char *const descriptions[] = {
        [ROLE_NAMED] = "named by audio.card",
        [ROLE_DEFAULT] = "this login's own output, which the service would not use",
        [ROLE_ADDED] = "an added card",
        [ROLE_SCREEN] = "the HDMI port in use",
        [ROLE_JACK] = "the built-in jack",
        [ROLE_SILENT_SCREEN] = "the HDMI port in use, whose screen has no speakers",
        [ROLE_OTHER_HDMI] = "an HDMI port that is not showing the game",
        [ROLE_SHARED] = "the first card, shared with other programs",
        [ROLE_PAD] = "a game pad's headset socket",
        [ROLE_VIRTUAL] = "not a real card",
        [ROLE_CANNOT_PLAY] = "it has no output for sound",
    };
    return descriptions[role];
}

const char *card_choice_explain_silence(const SoundSystem *system)
{
    return system->forbidden ? "cannot open the sound cards: this user needs the audio group"
                             : "no sound card found";
}
