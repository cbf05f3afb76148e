/*
 * The thread that reads every open node as soon as it has events. Nothing that can sleep is done
 * on it or under its lock, because a node's queue can fill within a frame.
 */
#pragma once

#include "os/log.h"
#include "os/thread.h"
#include "platform/controls/evdev_node.h"
#include "platform/controls/unread_coins.h"

/* An InputThread starts zeroed. */
typedef struct {
    Thread thread;
    int epoll_fd;
    LogLimit log_limit;
    Thread *owner; /* of the nodes; it is woken when one of them fails */

    pthread_mutex_t lock; /* guards the rest */
    InputMapper mapper;
    UnreadCoins *unread_coins;           /* a copy that outlives the process; may be nullptr */
    EvdevNode *nodes[MAX_INPUT_DEVICES]; /* with gaps: epoll knows each by its place */
} InputThread;

void input_thread_start(InputThread *reader, Thread *owner, FdStore *store);
/* Stops reading. Whatever coins come after that are left queued, for the next process. */
void input_thread_hand_over(InputThread *reader);
/* Call this after input_thread_hand_over(), once the nodes are removed. */
void input_thread_close(InputThread *reader);

/* The caller may use the mapper until it unlocks. */
InputMapper *input_thread_lock(InputThread *reader);
void input_thread_unlock(InputThread *reader);

/* Gives the node its layout, but does not read it yet. The caller still owns the node. */
void input_thread_add(InputThread *reader, EvdevNode *node);
/* Starts reading a node that has been added. Returns 0, or an errno value. */
[[nodiscard]] int input_thread_watch(InputThread *reader, EvdevNode *node);
/* Removing a node is harmless if the thread has already dropped it because it failed. */
void input_thread_remove(InputThread *reader, EvdevNode *node);
