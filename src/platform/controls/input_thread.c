#include "platform/controls/input_thread.h"

#include <err.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

/* Input runs ahead of the frame loop, and behind sound. */
constexpr int PRIORITY = 10;

static int *coin_presses(InputThread *reader)
{
    return &reader->mapper.state.reading.panel.presses[CONTROL_COIN1];
}

InputMapper *input_thread_lock(InputThread *reader)
{
    pthread_mutex_lock(&reader->lock);
    return &reader->mapper;
}

void input_thread_unlock(InputThread *reader)
{
    for (int chute = 0; reader->unread_coins && chute < COIN_CHUTES; chute++)
        reader->unread_coins->pulses[chute] = coin_presses(reader)[chute];
    pthread_mutex_unlock(&reader->lock);
}

static void detach(InputThread *reader, int place)
{
    EvdevNode *node = reader->nodes[place];
    epoll_ctl(reader->epoll_fd, EPOLL_CTL_DEL, node->fd, nullptr);
    input_mapper_keep_slots(&reader->mapper, clock_now());
    input_mapper_detach(&reader->mapper, &node->decoder);
    reader->nodes[place] = nullptr;
}

static void read_node(InputThread *reader, int place)
{
    InputMapper *mapper = input_thread_lock(reader);
    EvdevNode *node = reader->nodes[place];
    EvdevNodeState state = node ? evdev_node_read(node, mapper) : NODE_EMPTIED;
    Identity identity = state == NODE_OVERFLOWED ? node->decoder.profile.identity : (Identity){};
    if (state == NODE_FAILED) {
        detach(reader, place);
        node->failed = true;
        thread_wake(reader->owner);
    }
    input_thread_unlock(reader);
    if (state == NODE_OVERFLOWED)
        log_limited(&reader->log_limit, "controls: events from %s were lost", identity.name);
}

static void run(void *argument)
{
    InputThread *reader = argument;
    /* Real-time priority keeps a busy machine from losing coins. A refusal is harmless. */
    pthread_setschedparam(pthread_self(), SCHED_FIFO,
                          &(struct sched_param){.sched_priority = PRIORITY});
    while (!thread_is_stopping(&reader->thread)) {
        /* The clock is read first, so that no event older than `now` can still be waiting. */
        Micros now = clock_now();
        struct epoll_event ready[MAX_INPUT_DEVICES];
        int count = epoll_wait(reader->epoll_fd, ready, COUNT_OF(ready), 0);
        for (int i = 0; i < count; i++)
            read_node(reader, (int)ready[i].data.u32);

        InputMapper *mapper = input_thread_lock(reader);
        if (count >= 0 && input_mapper_deadline(mapper) <= now)
            input_mapper_settle(mapper, now);
        Micros deadline = input_mapper_deadline(mapper);
        input_thread_unlock(reader);
        thread_sleep(&reader->thread, reader->epoll_fd, deadline);
    }
}

void input_thread_start(InputThread *reader, Thread *owner, FdStore *store)
{
    reader->owner = owner;
    reader->unread_coins = store->on ? unread_coins_map(store) : nullptr;
    for (int chute = 0; reader->unread_coins && chute < COIN_CHUTES; chute++)
        coin_presses(reader)[chute] = reader->unread_coins->pulses[chute];
    pthread_mutex_init(&reader->lock, nullptr);
    reader->epoll_fd = epoll_create1(EPOLL_CLOEXEC);
    if (reader->epoll_fd < 0)
        err(EXIT_FAILURE, "cannot wait for the controls");
    thread_start(&reader->thread, "controls", run, reader);
}

void input_thread_hand_over(InputThread *reader)
{
    thread_stop(&reader->thread);
    /* A pulse that has only just ended would otherwise be counted by neither process. */
    input_mapper_settle(input_thread_lock(reader), clock_now() + LONGEST_PULSE);
    for (int place = 0; place < MAX_INPUT_DEVICES; place++)
        if (reader->nodes[place])
            evdev_node_queue_only_coins(reader->nodes[place]);
    input_thread_unlock(reader);
}

void input_thread_close(InputThread *reader)
{
    close(reader->epoll_fd);
    unread_coins_unmap(reader->unread_coins);
    pthread_mutex_destroy(&reader->lock);
}

static int place_of(const InputThread *reader, const EvdevNode *node)
{
    for (int place = 0; place < MAX_INPUT_DEVICES; place++)
        if (reader->nodes[place] == node)
            return place;
    return -1;
}

void input_thread_add(InputThread *reader, EvdevNode *node)
{
    input_mapper_attach(input_thread_lock(reader), &node->decoder);
    reader->nodes[place_of(reader, nullptr)] = node;
    input_thread_unlock(reader);
}

int input_thread_watch(InputThread *reader, EvdevNode *node)
{
    evdev_node_catch_up(node, input_thread_lock(reader));
    struct epoll_event event = {.events = EPOLLIN, .data.u32 = (uint32_t)place_of(reader, node)};
    int error = epoll_ctl(reader->epoll_fd, EPOLL_CTL_ADD, node->fd, &event) < 0 ? errno : 0;
    input_thread_unlock(reader);
    /* The last coin of the backlog is still to be settled. */
    thread_wake(&reader->thread);
    return error;
}

void input_thread_remove(InputThread *reader, EvdevNode *node)
{
    input_thread_lock(reader);
    int place = place_of(reader, node);
    if (place >= 0)
        detach(reader, place);
    input_thread_unlock(reader);
}
