/* Which sound cards to try, in what order and by what name. Plain functions over plain data. */
#pragma once

#include "cabinet/settings.h"

/* ALSA's own limit on cards. */
constexpr int MAX_ALSA_CARDS = 32;
constexpr int MAX_OUTPUTS = MAX_ALSA_CARDS + 2;
constexpr int CARD_TEXT_BYTES = 80;

typedef struct {
    char id[CARD_TEXT_BYTES], driver[CARD_TEXT_BYTES], name[CARD_TEXT_BYTES];
    int device; /* the first that plays, or -1 */
    char device_name[CARD_TEXT_BYTES];
    bool no_speakers; /* it is the HDMI port in use, and that screen cannot play sound */
} SoundCard;

/* Where the PCM named "default" leads. */
typedef enum {
    DEFAULT_UNREACHABLE, /* outside a login, it may lead to somebody's sound server */
    DEFAULT_STOCK,       /* nobody has set it, so it is whichever card came first at boot */
    DEFAULT_CHOSEN,      /* it leads to the user's sound server, or where they pointed it */
} DefaultPcm;

typedef struct {
    SoundCard cards[MAX_ALSA_CARDS];
    int count;
    DefaultPcm default_pcm;
    bool forbidden; /* a card is there that this user may not open */
} SoundSystem;

typedef struct {
    char card[SETTING_TEXT_BYTES]; /* the audio.card setting */
    char connector[CARD_TEXT_BYTES];
} SoundConfig;

/* Roles are listed best first. From ROLE_PAD on, a card plays only if audio.card names it. */
typedef enum {
    ROLE_NAMED,
    ROLE_DEFAULT,
    ROLE_ADDED,
    ROLE_SCREEN,
    ROLE_JACK,
    ROLE_SILENT_SCREEN, /* still tried, since an adapter may take the sound out of the cable */
    ROLE_OTHER_HDMI,
    ROLE_SHARED,
    ROLE_PAD,
    ROLE_VIRTUAL,
    ROLE_CANNOT_PLAY,
} Role;

typedef struct {
    char pcm[SETTING_TEXT_BYTES]; /* for snd_pcm_open() */
    char id[SETTING_TEXT_BYTES];  /* for audio.card */
    char name[CARD_TEXT_BYTES];
    Role role;
    bool is_hdmi;
} SoundOutput;

typedef struct {
    SoundOutput items[MAX_OUTPUTS];
    int count;
} SoundOutputs;

SoundConfig card_choice_config(const char *card, const char *connector);

Role card_choice_role(const SoundCard *card, const SoundConfig *config);

/* Lists the outputs, best first. A setting that names no card is tried as a PCM's name. */
void card_choice_rank(const SoundSystem *system, const SoundConfig *config, SoundOutputs *outputs);

const char *card_choice_describe(Role role);

/* Says why card_choice_rank() found no output. */
const char *card_choice_explain_silence(const SoundSystem *system);
