#include "platform/audio/alsa_cards.h"

#include "platform/audio/eld.h"

/* Left to itself, alsa-lib prints several lines for every failure. We report each once. */
static void ignore_error(const char *, int, const char *, int, const char *, ...)
{
}

static void find_playback(snd_ctl_t *control, SoundCard *card)
{
    snd_pcm_info_t *info;
    snd_pcm_info_alloca(&info);
    card->device = -1;
    for (int device = -1; snd_ctl_pcm_next_device(control, &device) == 0 && device >= 0;) {
        snd_pcm_info_set_device(info, (unsigned)device);
        snd_pcm_info_set_stream(info, SND_PCM_STREAM_PLAYBACK);
        if (snd_ctl_pcm_info(control, info) == 0) {
            card->device = device;
            snprintf(card->device_name, sizeof card->device_name, "%s",
                     snd_pcm_info_get_name(info));
            return;
        }
    }
}

static bool describe(int number, const SoundConfig *config, SoundCard *card)
{
    ShortText address = short_text("hw:%d", number);
    snd_ctl_t *control;
    if (snd_ctl_open(&control, address.text, 0) < 0)
        return false;
    snd_ctl_card_info_t *info;
    snd_ctl_card_info_alloca(&info);
    bool answered = snd_ctl_card_info(control, info) == 0;
    if (answered) {
        snprintf(card->id, sizeof card->id, "%s", snd_ctl_card_info_get_id(info));
        snprintf(card->driver, sizeof card->driver, "%s", snd_ctl_card_info_get_driver(info));
        snprintf(card->name, sizeof card->name, "%s", snd_ctl_card_info_get_name(info));
        find_playback(control, card);
        if (card_choice_role(card, config) == ROLE_SCREEN)
            card->no_speakers = eld_screen_has_no_speakers(control, card->id, card->device);
    }
    snd_ctl_close(control);
    return answered;
}

/* As alsa.conf ships it, "default" is an alias that ends at card 0. */
static bool default_is_stock()
{
    snd_config_t *top, *node;
    if (snd_config_update_ref(&top) < 0)
        return true;
    const char *alias;
    long card;
    bool stock = snd_config_search(top, "pcm.default", &node) == 0 &&
                 snd_config_get_string(node, &alias) == 0 &&
                 strcmp(alias, "cards.pcm.default") == 0 &&
                 snd_config_search(top, "defaults.pcm.card", &node) == 0 &&
                 snd_config_get_integer(node, &card) == 0 && card == 0;
    snd_config_unref(top);
    return stock && !getenv("ALSA_CARD") && !getenv("ALSA_PCM_CARD");
}

static DefaultPcm judge_default()
{
    /* Logins have this folder, where sound servers listen. Services do not. */
    if (!getenv("XDG_RUNTIME_DIR"))
        return DEFAULT_UNREACHABLE;
    return default_is_stock() ? DEFAULT_STOCK : DEFAULT_CHOSEN;
}

/* alsa-lib treats a card that we may not open as one that is not there. */
static bool any_is_forbidden()
{
    for (int number = 0; number < MAX_ALSA_CARDS; number++) {
        if (access(short_text("/dev/snd/controlC%d", number).text, R_OK) < 0 && errno == EACCES)
            return true;
    }
    return false;
}

void alsa_cards_scan(SoundSystem *system, const SoundConfig *config)
{
    snd_lib_error_set_handler(ignore_error);
    /* alsa-lib reads each driver's definitions only once, and so would miss a late card's. */
    alsa_cards_free();
    *system = (SoundSystem){.default_pcm = judge_default(), .forbidden = any_is_forbidden()};
    for (int number = -1;
         snd_card_next(&number) == 0 && number >= 0 && system->count < MAX_ALSA_CARDS;) {
        if (describe(number, config, &system->cards[system->count]))
            system->count++;
    }
}

void alsa_cards_free()
{
    snd_config_update_free_global();
}
