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
    atomic_int opens, closes, frames, looks;
    atomic_int queued;   /* the frames that were waiting when it last played some */
    int shortest_period; /* in frames; 0 for any */
    Micros last_write;
    snd_pcm_ioplug_t plug;
    int16_t heard[2 * HEARD_FRAMES]; /* from the first sound on */
    atomic_int heard_frames;
} Pretend;

static Pretend jack, hdmi, usb;
static Pretend *const pretends[] = {&jack, &hdmi, &usb};
static Audio *audio;
static int always_ready;
static atomic_int scans;

static snd_pcm_sframes_t position(snd_pcm_ioplug_t *plug)
{
    Pretend *card = plug->private_data;
    card->looks++;
    if (card->underruns_to_come > 0 && plug->state == SND_PCM_STATE_RUNNING) {
        card->underruns_to_come--;
        return -EPIPE;
    }
    /* alsa-lib also asks in the course of a write, when no time has passed. */
    bool moves = !card->stalled && plug->state == SND_PCM_STATE_RUNNING &&
                 clock_now() - card->last_write > 500;
    if (moves && plug->appl_ptr != plug->hw_ptr)
        card->queued = (int)(plug->appl_ptr - plug->hw_ptr);
    return (snd_pcm_sframes_t)(moves ? plug->appl_ptr : plug->hw_ptr);
}

static snd_pcm_sframes_t transfer(snd_pcm_ioplug_t *plug, const snd_pcm_channel_area_t *areas,
                                  snd_pcm_uframes_t offset, snd_pcm_uframes_t size)
{
    Pretend *card = plug->private_data;
    if (!card->present)
        return -ENODEV;
    int frames = min_int((int)size, SHORT_WRITE_FRAMES);
    const int16_t *frame = (const int16_t *)areas[0].addr + 2 * offset;
    for (int i = 0; i < frames && card->heard_frames < HEARD_FRAMES; i++, frame += 2) {
        if (card->heard_frames || frame[0]) {
            memcpy(&card->heard[2 * card->heard_frames], frame, 2 * sizeof *frame);
            card->heard_frames++;
        }
    }
    card->frames += frames;
    card->last_write = clock_now();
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
    if (card->shortest_period)
        snd_pcm_ioplug_set_param_minmax(&card->plug, SND_PCM_IOPLUG_HW_PERIOD_BYTES,
                                        4 * (unsigned)card->shortest_period, 1 << 16);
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

void alsa_cards_scan(SoundSystem *system, const SoundConfig *config)
{
    scans++;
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
    jack = (Pretend){.description = {"Headphones", "bcm2835_headpho", "Jack", 0, "", false}};
    hdmi = (Pretend){.description = {"vc4hdmi0", "vc4-hdmi", "TV", 0, "", false}};
    usb = (Pretend){.description = {"Device", "USB-Audio", "DAC", 0, "", false}};
    jack.present = hdmi.present = true;
    always_ready = open("/dev/null", O_WRONLY);
    audio = audio_open();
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
    audio_configure(audio, "", (AudioScreen){.connector = "HDMI-A-1"});
    WAIT_FOR(facts_are("TV", ""));
    audio_play(audio, &(Cues){.items = {{.effect = &beep}}, .count = 1}, &(Mix){FULL_VOLUME});
    WAIT_FOR(hdmi.heard_frames == HEARD_FRAMES);
    Take take = take_part((Take){hdmi.heard, HEARD_FRAMES}, 50, 200);
    assert_true(take_tone(take, 440) > 0.4);
    assert_true(take_sharpest(take) < 0.005);
    WAIT_FOR(hdmi.queued == 12 * SYNTH_RATE / 1000);
}

static void sound_follows_the_screen_and_the_setting(void **state)
{
    audio_configure(audio, "", (AudioScreen){.connector = ""});
    WAIT_FOR(facts_are("Jack", "") && facts.card_count == 2);
    audio_configure(audio, "", (AudioScreen){.connector = "HDMI-A-1"});
    WAIT_FOR(facts_are("TV", ""));
    audio_configure(audio, "", (AudioScreen){.connector = "HDMI-A-1", .signal_starts = 1});
    WAIT_FOR(hdmi.opens == 2 && facts_are("TV", ""));
    audio_configure(audio, "Headphones", (AudioScreen){.connector = "HDMI-A-1"});
    WAIT_FOR(facts_are("Jack", ""));
    audio_configure(audio, "Typo", (AudioScreen){.connector = "HDMI-A-1"});
    WAIT_FOR(
        facts_are("TV", "cannot play sound on Typo: there is no card or ALSA device of that name"));
}

static void a_late_card_is_found_and_a_lost_one_replaced(void **state)
{
    jack.present = hdmi.present = false;
    audio_configure(audio, "", (AudioScreen){.connector = "HDMI-A-1"});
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
    audio_configure(audio, "", (AudioScreen){.connector = "HDMI-A-1"});
    WAIT_FOR(facts_are("Jack", "cannot play sound on TV: it has stopped taking sound"));
    /* A thread that spun would look a thousand times as often. */
    assert_true(hdmi.looks < 100 + 5 * (clock_now() - start) / MILLISECOND);
}

static void underruns_lengthen_the_queue_without_reopening_the_card(void **state)
{
    hdmi.underruns_to_come = 1;
    audio_configure(audio, "", (AudioScreen){.connector = "HDMI-A-1"});
    WAIT_FOR(hdmi.queued == 24 * SYNTH_RATE / 1000);
    hdmi.underruns_to_come = 30;
    WAIT_FOR(hdmi.underruns_to_come == 0 && hdmi.queued == 120 * SYNTH_RATE / 1000);
    assert_int_equal(hdmi.opens, 1);
}

static void a_card_with_long_periods_gets_three_of_them(void **state)
{
    jack.shortest_period = 10 * SYNTH_RATE / 1000;
    audio_configure(audio, "", (AudioScreen){.connector = ""});
    WAIT_FOR(jack.queued == 30 * SYNTH_RATE / 1000);
}

static void play_on_for_a_while(Pretend *card)
{
    int frames = card->frames;
    WAIT_FOR(card->frames > frames + SYNTH_RATE / 4);
}

static void a_probe_or_a_blank_leaves_hdmi_sound_alone(void **state)
{
    AudioScreen screen = {.connector = "HDMI-A-1"};
    audio_configure(audio, "", screen);
    WAIT_FOR(facts_are("TV", ""));
    for (int i = 0; i < 4; i++) {
        screen.busy = !screen.busy;
        audio_configure(audio, "", screen);
        play_on_for_a_while(&hdmi);
    }
    assert_int_equal(hdmi.opens + jack.opens, 1);

    /* Even a change that calls for opening it again waits until the screen has settled. */
    int scans_before = scans;
    screen.busy = true;
    screen.signal_starts++;
    audio_configure(audio, "", screen);
    play_on_for_a_while(&hdmi);
    assert_int_equal(scans, scans_before);
    screen.busy = false;
    audio_configure(audio, "", screen);
    WAIT_FOR(hdmi.opens == 2);
    assert_int_equal(jack.opens, 0);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main()
{
    const struct CMUnitTest tests[] = {
        TEST(a_cue_arrives_whole_through_short_writes),
        TEST(sound_follows_the_screen_and_the_setting),
        TEST(a_late_card_is_found_and_a_lost_one_replaced),
        TEST(a_stalled_card_is_left_without_spinning),
        TEST(underruns_lengthen_the_queue_without_reopening_the_card),
        TEST(a_card_with_long_periods_gets_three_of_them),
        TEST(a_probe_or_a_blank_leaves_hdmi_sound_alone),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
