/* The mixer and the ELD, through the real alsa-lib, on cards whose controls are described here. */
#include "support/unit.h"

#include <alsa/asoundlib.h>
#include <alsa/control_external.h>

#include "base/maths.h"
#include "platform/audio/eld.h"
#include "platform/audio/mixer.h"

constexpr int ELD_BYTES = 128;

typedef struct {
    const char *name;
    long highest, value;
} CardControl;

static CardControl *card_controls;
static int control_count;
static unsigned char eld[ELD_BYTES], eld_once_opened[ELD_BYTES];
static int refusal;

static bool is_eld(snd_ctl_ext_key_t key)
{
    return strcmp(card_controls[key].name, "ELD") == 0;
}

static int count(snd_ctl_ext_t *ext)
{
    return control_count;
}

static int list(snd_ctl_ext_t *ext, unsigned offset, snd_ctl_elem_id_t *id)
{
    snd_ctl_elem_id_set_interface(id, is_eld(offset) ? SND_CTL_ELEM_IFACE_PCM
                                                     : SND_CTL_ELEM_IFACE_MIXER);
    snd_ctl_elem_id_set_name(id, card_controls[offset].name);
    return 0;
}

static snd_ctl_ext_key_t find(snd_ctl_ext_t *ext, const snd_ctl_elem_id_t *id)
{
    for (int i = 0; i < control_count; i++) {
        if (strcmp(card_controls[i].name, snd_ctl_elem_id_get_name(id)) == 0 &&
            is_eld(i) == (snd_ctl_elem_id_get_interface(id) == SND_CTL_ELEM_IFACE_PCM))
            return i;
    }
    return SND_CTL_EXT_KEY_NOT_FOUND;
}

static int describe(snd_ctl_ext_t *ext, snd_ctl_ext_key_t key, int *type, unsigned *access,
                    unsigned *values)
{
    bool is_switch = strstr(card_controls[key].name, "Switch");
    *type = is_eld(key) ? SND_CTL_ELEM_TYPE_BYTES
            : is_switch ? SND_CTL_ELEM_TYPE_BOOLEAN
                        : SND_CTL_ELEM_TYPE_INTEGER;
    *access = SND_CTL_EXT_ACCESS_READWRITE;
    *values = is_eld(key) ? ELD_BYTES : 1;
    return 0;
}

static int range(snd_ctl_ext_t *ext, snd_ctl_ext_key_t key, long *lowest, long *highest, long *step)
{
    *lowest = *step = 0;
    *highest = card_controls[key].highest;
    return 0;
}

static int read_value(snd_ctl_ext_t *ext, snd_ctl_ext_key_t key, long *value)
{
    *value = card_controls[key].value;
    return 0;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): alsa-lib gives this callback its type. */
static int write_value(snd_ctl_ext_t *ext, snd_ctl_ext_key_t key, long *value)
{
    card_controls[key].value = *value;
    return 1;
}

static int read_eld(snd_ctl_ext_t *ext, snd_ctl_ext_key_t key, unsigned char *bytes, size_t room)
{
    memcpy(bytes, eld, ELD_BYTES);
    return 0;
}

static snd_ctl_t *open_card()
{
    static const snd_ctl_ext_callback_t callbacks = {.elem_count = count,
                                                     .elem_list = list,
                                                     .find_elem = find,
                                                     .get_attribute = describe,
                                                     .get_integer_info = range,
                                                     .read_integer = read_value,
                                                     .write_integer = write_value,
                                                     .read_bytes = read_eld};
    static snd_ctl_ext_t card;
    card = (snd_ctl_ext_t){.version = SND_CTL_EXT_VERSION, .poll_fd = -1, .callback = &callbacks};
    assert_int_equal(snd_ctl_ext_create(&card, "described", 0), 0);
    return card.handle;
}

int snd_mixer_attach(snd_mixer_t *mixer, const char *name)
{
    snd_hctl_t *card;
    assert_int_equal(snd_hctl_open_ctl(&card, open_card()), 0);
    return snd_mixer_attach_hctl(mixer, card);
}

int snd_pcm_open(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream, int mode)
{
    assert_string_equal(name, "hw:CARD=vc4hdmi0,DEV=0");
    memcpy(eld, eld_once_opened, ELD_BYTES);
    *pcm = nullptr;
    return refusal;
}

int snd_pcm_close(snd_pcm_t *pcm)
{
    return 0;
}

static void volumes_at_nothing_are_raised_and_gains_and_inputs_are_left(void **state)
{
    CardControl pcm512x[] = {
        {"Digital Playback Volume", 255, 0}, {"Digital Playback Switch", 1, 0},
        {"Analogue Playback Volume", 1, 0},  {"Analogue Playback Boost Volume", 1, 0},
        {"Mic Playback Volume", 31, 0},      {"Master Playback Volume", 31, 3},
    };
    card_controls = pcm512x;
    control_count = COUNT_OF(pcm512x);
    mixer_unmute(0);
    const long expected[] = {192, 1, 0, 0, 0, 3};
    for (int i = 0; i < control_count; i++)
        assert_int_equal(pcm512x[i].value, expected[i]);
}

static bool has_no_speakers(unsigned char version, unsigned char formats, int open_error)
{
    memset(eld, 0, sizeof eld);
    eld_once_opened[0] = version;
    eld_once_opened[5] = formats;
    refusal = open_error;
    snd_ctl_t *card = open_card();
    bool answer = eld_screen_has_no_speakers(card, "vc4hdmi0", 0);
    snd_ctl_close(card);
    return answer;
}

static void the_eld_tells_a_monitor_from_a_tv(void **state)
{
    CardControl hdmi[] = {{"ELD", 0, 0}};
    card_controls = hdmi;
    control_count = 1;
    assert_true(has_no_speakers(0x10, 0x02, 0));
    assert_true(has_no_speakers(0x10, 0x00, -EBUSY));
    assert_true(has_no_speakers(0, 0, -524));
    assert_false(has_no_speakers(0x10, 0x12, 0));

    /* A card that says nothing either way keeps the sound. */
    assert_false(has_no_speakers(0, 0, 0));
    control_count = 0;
    assert_false(has_no_speakers(0x10, 0x00, 0));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(volumes_at_nothing_are_raised_and_gains_and_inputs_are_left),
        cmocka_unit_test(the_eld_tells_a_monitor_from_a_tv),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
