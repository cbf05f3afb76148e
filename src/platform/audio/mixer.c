#include "platform/audio/mixer.h"

#include <alsa/asoundlib.h>

#include "base/short_text.h"

#include "base/maths.h"

/* A control with fewer steps chooses a gain, as a PCM512x's -6 or 0 dB, and is never silent. */
constexpr long FEWEST_VOLUME_STEPS = 8;

/* Only these are touched. Turning up "Mic" or "Line" would feed an input to the speakers. */
static bool is_output_control(const char *name)
{
    static const char *const names[] = {
        "Master",
        "PCM",
        "Speaker",
        "Headphone",
        "Headset",
        "Front",
        "Line Out",
        "Lineout",
        "Playback",
        "Digital",
        "DAC",
        "Analogue",
        "HDMI",
        "IEC958",
        "Output Mixer HiFi",
        "Left Output Mixer PCM",
        "Right Output Mixer PCM",
    };
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(name, names[i]) == 0)
            return true;
    }
    return false;
}

/* A USB card's one control has whatever name its maker gave it. */
static bool is_sole_volume(snd_mixer_t *mixer, snd_mixer_elem_t *element)
{
    return snd_mixer_get_count(mixer) == 1 && snd_mixer_selem_has_playback_volume(element) &&
           !snd_mixer_selem_has_capture_volume(element);
}

static bool is_switched_off(snd_mixer_elem_t *element)
{
    for (snd_mixer_selem_channel_id_t side = 0; side <= SND_MIXER_SCHN_FRONT_RIGHT; side++) {
        int on;
        if (snd_mixer_selem_get_playback_switch(element, side, &on) == 0 && on)
            return false;
    }
    return snd_mixer_selem_has_playback_switch(element);
}

static bool is_above(snd_mixer_elem_t *element, long lowest)
{
    for (snd_mixer_selem_channel_id_t side = 0; side <= SND_MIXER_SCHN_FRONT_RIGHT; side++) {
        long level;
        if (snd_mixer_selem_get_playback_volume(element, side, &level) == 0 && level > lowest)
            return true;
    }
    return false;
}

/*
 * Raises a volume to 0 dB and no further, since some go on into distortion. It rounds up, because
 * alsa-lib otherwise leaves a control whose scale starts at 0 dB on its lowest step, which may be
 * mute.
 */
static void raise_from_nothing(snd_mixer_elem_t *element)
{
    long lowest, highest;
    if (snd_mixer_selem_get_playback_volume_range(element, &lowest, &highest) < 0 ||
        highest - lowest < FEWEST_VOLUME_STEPS || is_above(element, lowest))
        return;
    if (snd_mixer_selem_set_playback_dB_all(element, 0, 1) < 0)
        snd_mixer_selem_set_playback_volume_all(element, highest - (highest - lowest) / 4);
}

void mixer_unmute(int card_number)
{
    ShortText address = short_text("hw:%d", card_number);
    snd_mixer_t *mixer;
    if (snd_mixer_open(&mixer, 0) < 0)
        return;
    if (snd_mixer_attach(mixer, address.text) == 0 &&
        snd_mixer_selem_register(mixer, nullptr, nullptr) == 0 && snd_mixer_load(mixer) == 0) {
        for (snd_mixer_elem_t *element = snd_mixer_first_elem(mixer); element;
             element = snd_mixer_elem_next(element)) {
            if (!is_output_control(snd_mixer_selem_get_name(element)) &&
                !is_sole_volume(mixer, element))
                continue;
            raise_from_nothing(element);
            if (is_switched_off(element))
                snd_mixer_selem_set_playback_switch_all(element, 1);
        }
    }
    snd_mixer_close(mixer);
}
