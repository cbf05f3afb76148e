/* The thread that looks after the cards. Opening one can take long, so another feeds the stream. */
#include "platform/audio/audio.h"

#include "os/memory.h"
#include "platform/audio/cards.h"
#include "platform/audio/speaker.h"
#include "platform/plugs.h"

constexpr Micros FIRST_RETRY = SECOND;
constexpr Micros SLOWEST_RETRY = 16 * SECOND;
/* One card sends several events, and a loose plug sends them without end. */
constexpr Micros SETTLE_TIME = 100 * MILLISECOND;

/* What the frame loop asks of the thread. */
typedef struct {
    SoundWish wish;
    bool given; /* no card is opened before the first wish */
    bool relit;
} Orders;

struct Audio {
    Mailbox mailbox;
    Sleeper sleeper;

    pthread_mutex_t lock; /* over these two, and held only to copy */
    Orders orders;
    SoundFacts facts;

    /* The thread's own. */
    Plugs plugs;
    Speaker speaker;
};

/* True if a card came or went. */
static bool wait_for_news(Audio *audio, Micros deadline)
{
    sleeper_wait(&audio->sleeper, plugs_descriptor(&audio->plugs), deadline);
    if (!plugs_changed(&audio->plugs))
        return false;
    clock_sleep_until(clock_now() + SETTLE_TIME);
    plugs_changed(&audio->plugs);
    return true;
}

static Orders take_orders(Audio *audio)
{
    pthread_mutex_lock(&audio->lock);
    Orders orders = audio->orders;
    audio->orders.relit = false;
    pthread_mutex_unlock(&audio->lock);
    return orders;
}

static void publish_facts(Audio *audio)
{
    pthread_mutex_lock(&audio->lock);
    audio->facts = audio->speaker.facts;
    pthread_mutex_unlock(&audio->lock);
}

static void *run(void *argument)
{
    Audio *audio = argument;
    int error = plugs_watch(&audio->plugs, "sound");
    if (error)
        log_line("sound: cannot follow hot-plug: %s", strerror(error));
    Micros retry = FIRST_RETRY;
    while (!audio->sleeper.stopping) {
        Orders orders = take_orders(audio);
        bool settled = !orders.given || speaker_review(&audio->speaker, &orders.wish, orders.relit);
        publish_facts(audio);
        if (orders.relit)
            retry = FIRST_RETRY;
        Micros since = clock_now();
        if (wait_for_news(audio, settled ? NO_DEADLINE : since + retry) ||
            (settled && clock_now() - since > SLOWEST_RETRY))
            retry = FIRST_RETRY;
        else if (!settled)
            retry = min_micros(2 * retry, SLOWEST_RETRY);
    }
    speaker_stop(&audio->speaker);
    cards_forget();
    plugs_close(&audio->plugs);
    return nullptr;
}

Audio *audio_open(Problem *problem)
{
    Audio *audio = memory_take(sizeof *audio, problem);
    if (!audio)
        return nullptr;
    audio->mailbox = (Mailbox)MAILBOX_EMPTY;
    pthread_mutex_init(&audio->lock, nullptr);
    audio->speaker.stream.mailbox = &audio->mailbox;
    audio->speaker.stream.owner = &audio->sleeper;
    if (sleeper_start(&audio->sleeper, "sound-cards", run, audio, problem))
        return audio;
    free(audio);
    return nullptr;
}

void audio_close(Audio *audio)
{
    sleeper_stop(&audio->sleeper);
    free(audio);
}

void audio_configure(Audio *audio, const char *card, const char *connector)
{
    Orders *orders = &audio->orders;
    SoundWish wish = choice_wish(card, connector);
    /* Only this thread writes the wish, so it may read it unlocked. */
    bool relit = strcmp(wish.connector, orders->wish.connector) != 0;
    if (orders->given && !relit && strcmp(wish.card, orders->wish.card) == 0)
        return;
    pthread_mutex_lock(&audio->lock);
    orders->wish = wish;
    orders->given = true;
    orders->relit |= relit;
    pthread_mutex_unlock(&audio->lock);
    sleeper_wake(&audio->sleeper);
}

void audio_play(Audio *audio, const Cues *cues, const Mix *mix)
{
    mailbox_post(&audio->mailbox, cues, mix);
}

void audio_facts(Audio *audio, SoundFacts *facts)
{
    if (pthread_mutex_trylock(&audio->lock) != 0)
        return;
    *facts = audio->facts;
    pthread_mutex_unlock(&audio->lock);
}
