/* This thread chooses and opens sound cards. That can be slow, so stream.c has its own thread. */
#include "platform/audio/audio.h"

#include "os/memory.h"
#include "platform/audio/alsa_cards.h"
#include "platform/audio/card_switcher.h"
#include "platform/device_monitor.h"

constexpr Micros FIRST_RETRY = SECOND;
constexpr Micros SLOWEST_RETRY = 16 * SECOND;
/* One card sends several events, and a loose plug sends them without end. */
constexpr Micros SETTLE_TIME = 100 * MILLISECOND;

/* What the frame loop asks of the thread. */
typedef struct {
    SoundConfig config;
    unsigned signal_starts;
    bool may_open;       /* audio_configure() has been called, and the screen is not busy */
    bool screen_changed; /* since the thread last acted */
    bool put_off;        /* the thread woke when it could not act */
} Request;

struct Audio {
    CueQueue queue;
    Thread thread;

    pthread_mutex_t lock; /* guards the next two fields */
    Request request;
    SoundFacts facts;

    /* Only the thread uses these. */
    DeviceMonitor monitor;
    CardSwitcher switcher;
};

/* Returns true if a card came or went. */
static bool wait_for_change(Audio *audio, Micros deadline)
{
    thread_sleep(&audio->thread, device_monitor_descriptor(&audio->monitor), deadline);
    if (!device_monitor_changed(&audio->monitor))
        return false;
    clock_sleep_until(clock_now() + SETTLE_TIME);
    device_monitor_changed(&audio->monitor);
    return true;
}

static Request take_request(Audio *audio)
{
    pthread_mutex_lock(&audio->lock);
    Request request = audio->request;
    audio->request.screen_changed &= !request.may_open;
    audio->request.put_off = !request.may_open;
    pthread_mutex_unlock(&audio->lock);
    return request;
}

static void publish_facts(Audio *audio)
{
    pthread_mutex_lock(&audio->lock);
    audio->facts = audio->switcher.facts;
    pthread_mutex_unlock(&audio->lock);
}

static void run(void *argument)
{
    Audio *audio = argument;
    int error = device_monitor_open(&audio->monitor, "sound");
    if (error)
        log_line("sound: cannot follow hot-plug: %s", strerror(error));
    Micros retry = FIRST_RETRY;
    while (!thread_is_stopping(&audio->thread)) {
        Request request = take_request(audio);
        bool settled = !request.may_open || card_switcher_update(&audio->switcher, &request.config,
                                                                 request.screen_changed);
        publish_facts(audio);
        if (request.screen_changed)
            retry = FIRST_RETRY;
        Micros since = clock_now();
        if (wait_for_change(audio, settled ? NO_DEADLINE : since + retry) ||
            (settled && clock_now() - since > SLOWEST_RETRY))
            retry = FIRST_RETRY;
        else if (!settled)
            retry = min_micros(2 * retry, SLOWEST_RETRY);
    }
    card_switcher_stop(&audio->switcher);
    alsa_cards_free();
    device_monitor_close(&audio->monitor);
}

Audio *audio_open()
{
    Audio *audio = memory_zeroed(sizeof *audio);
    audio->queue = (CueQueue)CUE_QUEUE_EMPTY;
    pthread_mutex_init(&audio->lock, nullptr);
    audio->switcher.stream.queue = &audio->queue;
    audio->switcher.stream.owner = &audio->thread;
    thread_start(&audio->thread, "sound-cards", run, audio);
    return audio;
}

void audio_close(Audio *audio)
{
    thread_stop(&audio->thread);
    free(audio);
}

void audio_configure(Audio *audio, const char *card, AudioScreen screen)
{
    Request *request = &audio->request;
    SoundConfig config = card_choice_config(card, screen.connector);
    /* Only the frame loop writes these fields, so it may read them without the lock. */
    bool screen_changed = strcmp(config.connector, request->config.connector) != 0 ||
                          screen.signal_starts != request->signal_starts;
    bool changed = screen_changed || strcmp(config.card, request->config.card) != 0;
    if (!changed && request->may_open == !screen.busy)
        return;
    pthread_mutex_lock(&audio->lock);
    request->config = config;
    request->signal_starts = screen.signal_starts;
    request->may_open = !screen.busy;
    request->screen_changed |= screen_changed;
    bool wake = changed || request->put_off;
    pthread_mutex_unlock(&audio->lock);
    if (wake)
        thread_wake(&audio->thread);
}

void audio_play(Audio *audio, const Cues *cues, const Mix *mix)
{
    cue_queue_post(&audio->queue, cues, mix);
}

void audio_facts(Audio *audio, SoundFacts *facts)
{
    if (pthread_mutex_trylock(&audio->lock) != 0)
        return;
    *facts = audio->facts;
    pthread_mutex_unlock(&audio->lock);
}
