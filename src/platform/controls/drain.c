#include "platform/controls/drain.h"

#include <errno.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

Deck *drain_lock(Drain *drain)
{
    pthread_mutex_lock(&drain->lock);
    return &drain->deck;
}

void drain_unlock(Drain *drain)
{
    pthread_mutex_unlock(&drain->lock);
}

static void let_go(Drain *drain, int place)
{
    Node *node = drain->nodes[place];
    epoll_ctl(drain->epoll_fd, EPOLL_CTL_DEL, node->fd, nullptr);
    deck_keep_seats(&drain->deck, clock_now());
    deck_detach(&drain->deck, &node->decoder);
    drain->nodes[place] = nullptr;
}

static void read_node(Drain *drain, int place)
{
    Deck *deck = drain_lock(drain);
    Node *node = drain->nodes[place];
    NodeState state = node ? node_drain(node, deck) : NODE_DRAINED;
    Identity identity = state == NODE_OVERFLOWED ? node->decoder.profile.identity : (Identity){};
    if (state == NODE_GONE)
        let_go(drain, place);
    drain_unlock(drain);
    if (state == NODE_OVERFLOWED)
        log_limited(&drain->log_limit, "controls: events from %s were lost", identity.name);
}

static void *run(void *argument)
{
    Drain *drain = argument;
    /* The lowest real-time priority, so that a busy machine loses no coin. It may be refused. */
    pthread_setschedparam(pthread_self(), SCHED_FIFO, &(struct sched_param){.sched_priority = 1});
    while (!drain->sleeper.stopping) {
        /* Read before the nodes are, so that no event older than this can still be waiting. */
        Micros now = clock_now();
        struct epoll_event ready[MAX_INPUT_DEVICES];
        int count = epoll_wait(drain->epoll_fd, ready, COUNT_OF(ready), 0);
        for (int i = 0; i < count; i++)
            read_node(drain, (int)ready[i].data.u32);

        Deck *deck = drain_lock(drain);
        if (count >= 0 && deck_deadline(deck) <= now)
            deck_settle(deck, now);
        Micros deadline = deck_deadline(deck);
        drain_unlock(drain);
        sleeper_wait(&drain->sleeper, drain->epoll_fd, deadline);
    }
    return nullptr;
}

bool drain_start(Drain *drain, Problem *problem)
{
    pthread_mutex_init(&drain->lock, nullptr);
    drain->epoll_fd = epoll_create1(EPOLL_CLOEXEC);
    if (drain->epoll_fd < 0)
        return problem_set(problem, "cannot wait for the controls: %s", strerror(errno));
    return sleeper_start(&drain->sleeper, "controls", run, drain, problem);
}

void drain_stop(Drain *drain)
{
    sleeper_stop(&drain->sleeper);
    if (drain->epoll_fd >= 0)
        close(drain->epoll_fd);
    pthread_mutex_destroy(&drain->lock);
}

static int place_of(const Drain *drain, const Node *node)
{
    for (int place = 0; place < MAX_INPUT_DEVICES; place++)
        if (drain->nodes[place] == node)
            return place;
    return -1;
}

int drain_add(Drain *drain, Node *node)
{
    Deck *deck = drain_lock(drain);
    int place = place_of(drain, nullptr);
    struct epoll_event event = {.events = EPOLLIN, .data.u32 = (uint32_t)place};
    int error = epoll_ctl(drain->epoll_fd, EPOLL_CTL_ADD, node->fd, &event) < 0 ? errno : 0;
    if (!error) {
        drain->nodes[place] = node;
        deck_attach(deck, &node->decoder);
    }
    drain_unlock(drain);
    return error;
}

void drain_remove(Drain *drain, Node *node)
{
    drain_lock(drain);
    int place = place_of(drain, node);
    if (place >= 0)
        let_go(drain, place);
    drain_unlock(drain);
}
