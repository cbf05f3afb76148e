/*
 * The sound threads and the real alsa-lib, on pretend cards: this file's snd_pcm_open() and
 * alsa_cards_scan() are linked in place of the real ones.
 */
#include "support/unit.h"

#include <alsa/asoundlib.h>
#include <alsa/pcm_external.h>
#include <stdatomic.h>

#include "base/maths.h"
#include "os/clock.h"
#include "platform/audio/alsa_cards.h"
#include "platform/audio/audio.h"
#include "support/take.h"

constexpr int HEARD_FRAMES = 9600;
constexpr int SHORT_WRITE_FRAMES = 333;

/* It is always ready and plays whatever it is given at once, unless told to misbehave. */
typedef struct {
    SoundCard description;
    atomic_bool present, stalled;
    atomic_int refusal, underruns_to_come;
    atomic_int opens, closes, buffer_frames, frames, looks;
    snd_pcm_ioplug_t plug;
    int16_t heard[2 * HEARD_FRAMES]; /* from the first sound on */
    atomic_int heard_frames;
} Pretend;

static Pretend jack, hdmi, usb;
static Pretend *const pretends[] = {&jack, &hdmi, &usb};
static Audio *audio;
static int always_ready;

static snd_pcm_sframes_t position(snd_pcm_ioplug_t *plug)
{
    Pretend *card = plug->private_data;
    card->looks++;
    if (card->underruns_to_come > 0 && plug->state == SND_PCM_STATE_RUNNING) {
        card->underruns_to_come--;
        return -EPIPE;
    }
    bool moves = !card->stalled && plug->state == SND_PCM_STATE_RUNNING;
    return (snd_pcm_sframes_t)(moves ? plug->appl_ptr : plug->hw_ptr);
}

static snd_pcm_sframes_t transfer(snd_pcm_ioplug_t *plug, const snd_pcm_channel_area_t *areas,
                                  snd_pcm_uframes_t offset, snd_pcm_uframes_t size)
{
    Pretend *card = plug->private_data;
    if (!card->present)
        return -ENODEV;
    card->buffer_frames = (int)plug->buffer_size;
    int frames = min_int((int)size, SHORT_WRITE_FRAMES);
    const int16_t *frame = (const int16_t *)areas[0].addr + 2 * offset;
    for (int i = 0; i < frames && card->heard_frames < HEARD_FRAMES; i++, frame += 2) {
        if (card->heard_frames || frame[0]) {
            memcpy(&card->heard[2 * card->heard_frames], frame, 2 * sizeof *frame);
            card->heard_frames++;
        }
    }
    card->frames += frames;
    return frames;
}

static int succeed(snd_pcm_ioplug_t *plug)
{
    return 0;
}

static int count_close(snd_pcm_ioplug_t *plug)
{
    ((Pretend *)plug->private_data)->closes++;
    return 0;
}

static int plug_in(Pretend *card, snd_pcm_t **pcm, int mode)
{
    static const snd_pcm_ioplug_callback_t callbacks = {.start = succeed,
                                                        .stop = succeed,
                                                        .pointer = position,
                                                        .transfer = transfer,
                                                        .close = count_close};
    card->plug = (snd_pcm_ioplug_t){.version = SND_PCM_IOPLUG_VERSION,
                                    .flags = SND_PCM_IOPLUG_FLAG_BOUNDARY_WA,
                                    .poll_fd = always_ready,
                                    .poll_events = POLLOUT,
                                    .callback = &callbacks,
                                    .private_data = card};
    int error = snd_pcm_ioplug_create(&card->plug, "pretend", SND_PCM_STREAM_PLAYBACK, mode);
    card->opens++;
    *pcm = card->plug.pcm;
    return error;
}

int snd_pcm_open(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream, int mode)
{
    for (int i = 0; i < COUNT_OF(pretends); i++) {
        Pretend *card = pretends[i];
        if (!card->present || !strstr(name, card->description.id))
            continue;
        int refusal = card->opens > card->closes ? -EBUSY : card->refusal;
        return refusal ? refusal : plug_in(card, pcm, mode);
    }
    return -ENOENT;
}

void alsa_cards_scan(SoundSystem *system)
{
    *system = (SoundSystem){};
    for (int i = 0; i < COUNT_OF(pretends); i++) {
        if (pretends[i]->present)
            system->cards[system->count++] = pretends[i]->description;
    }
}

void alsa_cards_free()
{
    snd_config_update_free_global();
}

static int set_up(void **state)
{
    jack = (Pretend){.description = {"Headphones", "bcm2835_headpho", "Jack", 0, ""}};
    hdmi = (Pretend){.description = {"vc4hdmi0", "vc4-hdmi", "TV", 0, ""}};
    usb = (Pretend){.description = {"Device", "USB-Audio", "DAC", 0, ""}};
    jack.present = hdmi.present = true;
    always_ready = open("/dev/null", O_WRONLY);
    audio = audio_open(&(Problem){""});
    return !audio;
}

/* Fails if any card is left open. */
static int tear_down(void **state)
{
    audio_close(audio);
    close(always_ready);
    return jack.opens != jack.closes || hdmi.opens != hdmi.closes || usb.opens != usb.closes;
}

static SoundFacts facts;

static bool is_patient(Micros since)
{
    usleep(1000);
    audio_facts(audio, &facts);
    return clock_now() - since < 60 * SECOND;
}

#define WAIT_FOR(condition)                                                                        \
    for (Micros since = (facts = (SoundFacts){}, clock_now()); !(condition);)                      \
    assert_true(is_patient(since))

static bool facts_are(const char *in_use, const char *problem)
{
    return strcmp(facts.in_use, in_use) == 0 && strcmp(facts.problem.text, problem) == 0;
}

static void a_cue_arrives_whole_through_short_writes(void **state)
{
    static const Effect beep = {{{.note = 69, .length_ms = 60000, .level = 70}}};
    audio_configure(audio, "", "HDMI-A-1");
    WAIT_FOR(facts_are("TV", ""));
    audio_play(audio, &(Cues){.items = {{.effect = &beep}}, .count = 1}, &(Mix){FULL_VOLUME});
    WAIT_FOR(hdmi.heard_frames == HEARD_FRAMES);
    Take take = take_part((Take){hdmi.heard, HEARD_FRAMES}, 50, 200);
    assert_true(take_tone(take, 440) > 0.4);
    assert_true(take_sharpest(take) < 0.005);
    assert_int_equal(hdmi.buffer_frames, 30 * SYNTH_RATE / 1000);
}

static void sound_follows_the_screen_and_the_setting(void **state)
{
    audio_configure(audio, "", "");
    WAIT_FOR(facts_are("Jack", "") && facts.card_count == 2);
    audio_configure(audio, "", "HDMI-A-1");
    WAIT_FOR(facts_are("TV", ""));
    audio_configure(audio, "", "");
    audio_configure(audio, "", "HDMI-A-1");
    WAIT_FOR(hdmi.opens == 2 && facts_are("TV", ""));
    audio_configure(audio, "Headphones", "HDMI-A-1");
    WAIT_FOR(facts_are("Jack", ""));
    audio_configure(audio, "Typo", "HDMI-A-1");
    WAIT_FOR(
        facts_are("TV", "cannot play sound on Typo: there is no card or ALSA device of that name"));
}

static void a_late_card_is_found_and_a_lost_one_replaced(void **state)
{
    jack.present = hdmi.present = false;
    audio_configure(audio, "", "HDMI-A-1");
    WAIT_FOR(facts_are("", "no sound card found"));
    usb.present = true;
    WAIT_FOR(facts_are("DAC", ""));
    hdmi.refusal = -524;
    jack.present = hdmi.present = true;
    usb.present = false;
    WAIT_FOR(facts_are("Jack", "cannot play sound on TV: nothing on that HDMI port takes sound"));
    WAIT_FOR(jack.frames > 0);
}

static void a_stalled_card_is_left_without_spinning(void **state)
{
    Micros start = clock_now();
    hdmi.stalled = true;
    audio_configure(audio, "", "HDMI-A-1");
    WAIT_FOR(facts_are("Jack", "cannot play sound on TV: it has stopped taking sound"));
    /* A thread that spun would look a thousand times as often. */
    assert_true(hdmi.looks < 100 + 5 * (clock_now() - start) / MILLISECOND);
}

static void underruns_are_ridden_out_and_many_lengthen_the_buffer(void **state)
{
    hdmi.underruns_to_come = 3;
    audio_configure(audio, "", "HDMI-A-1");
    WAIT_FOR(hdmi.underruns_to_come == 0 && hdmi.frames > SYNTH_RATE / 5);
    assert_int_equal(hdmi.opens, 1);
    hdmi.underruns_to_come = 10;
    WAIT_FOR(hdmi.buffer_frames == 60 * SYNTH_RATE / 1000);
    hdmi.underruns_to_come = 30;
    WAIT_FOR(hdmi.underruns_to_come == 0 && facts_are("TV", ""));
    assert_int_equal(hdmi.opens, 3);
    assert_int_equal(hdmi.buffer_frames, 120 * SYNTH_RATE / 1000);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main()
{
    const struct CMUnitTest tests[] = {
        TEST(a_cue_arrives_whole_through_short_writes),
        TEST(sound_follows_the_screen_and_the_setting),
        TEST(a_late_card_is_found_and_a_lost_one_replaced),
        TEST(a_stalled_card_is_left_without_spinning),
        TEST(underruns_are_ridden_out_and_many_lengthen_the_buffer),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
