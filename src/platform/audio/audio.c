/* The thread that looks after the cards. Opening one can take long, so another feeds the stream. */
#include "platform/audio/audio.h"

#include <sys/eventfd.h>

#include "base/maths.h"
#include "platform/audio/cards.h"
#include "platform/audio/speaker.h"
#include "platform/plugs.h"

enum {
    FIRST_RETRY_MS = 1000,
    SLOWEST_RETRY_MS = 16000,
    SETTLE_MS = 100, /* one card sends several events, and a loose plug sends them without end */
};

/* What the frame loop asks of the thread. */
typedef struct {
    SoundWish wish;
    bool given; /* no card is opened before the first wish */
    bool relit;
    bool closing;
} Orders;

struct Audio {
    Mailbox mailbox;
    pthread_t thread;
    int wake_fd;

    pthread_mutex_t lock; /* over these two, and held only to copy */
    Orders orders;
    SoundFacts facts;

    /* The thread's own. */
    Plugs plugs;
    Speaker speaker;
};

/* True if a card came or went. */
static bool wait_for_news(Audio *audio, int timeout_ms)
{
    struct pollfd sources[] = {
        {.fd = audio->wake_fd, .events = POLLIN},
        {.fd = plugs_descriptor(&audio->plugs), .events = POLLIN},
    };
    poll(sources, COUNT_OF(sources), timeout_ms);
    eventfd_read(audio->wake_fd, &(eventfd_t){0});
    if (!sources[1].revents)
        return false;
    usleep(SETTLE_MS * 1000);
    return plugs_changed(&audio->plugs);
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
    pthread_setname_np(pthread_self(), "sound-cards");
    int error = plugs_watch(&audio->plugs, "sound");
    if (error)
        log_line("sound: cannot follow hot-plug: %s", strerror(error));
    int retry_ms = FIRST_RETRY_MS;
    for (Orders orders; !(orders = take_orders(audio)).closing;) {
        bool settled = !orders.given || speaker_review(&audio->speaker, &orders.wish, orders.relit);
        publish_facts(audio);
        if (orders.relit)
            retry_ms = FIRST_RETRY_MS;
        Micros since = clock_now();
        if (wait_for_news(audio, settled ? -1 : retry_ms) ||
            (settled && clock_now() - since > SLOWEST_RETRY_MS * MILLISECOND))
            retry_ms = FIRST_RETRY_MS;
        else if (!settled)
            retry_ms = min_int(2 * retry_ms, SLOWEST_RETRY_MS);
    }
    speaker_stop(&audio->speaker);
    cards_forget();
    plugs_close(&audio->plugs);
    return NULL;
}

static int start(Audio *audio)
{
    audio->mailbox = (Mailbox)MAILBOX_EMPTY;
    pthread_mutex_init(&audio->lock, NULL);
    audio->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (audio->wake_fd < 0)
        return errno;
    audio->speaker.stream.mailbox = &audio->mailbox;
    audio->speaker.stream.ended_fd = audio->wake_fd;
    int error = pthread_create(&audio->thread, NULL, run, audio);
    if (error)
        close(audio->wake_fd);
    return error;
}

Audio *audio_open(Problem *problem)
{
    Audio *audio = calloc(1, sizeof *audio);
    int error = audio ? start(audio) : ENOMEM;
    if (!error)
        return audio;
    problem_set(problem, "cannot start the sound thread: %s", strerror(error));
    free(audio);
    return NULL;
}

void audio_close(Audio *audio)
{
    pthread_mutex_lock(&audio->lock);
    audio->orders.closing = true;
    pthread_mutex_unlock(&audio->lock);
    eventfd_write(audio->wake_fd, 1);
    pthread_join(audio->thread, NULL);
    close(audio->wake_fd);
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
    eventfd_write(audio->wake_fd, 1);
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
