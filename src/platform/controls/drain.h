/*
 * The thread that reads every open node as soon as it has events. Nothing that can sleep is done
 * on it or under its lock, because a node's queue can fill within a frame.
 */
#pragma once

#include "os/log.h"
#include "os/sleeper.h"
#include "platform/controls/node.h"

/* Starts zeroed. */
typedef struct {
    Sleeper sleeper;
    int epoll_fd;
    LogLimit log_limit;

    pthread_mutex_t lock; /* guards the rest */
    Deck deck;
    Node *nodes[MAX_INPUT_DEVICES]; /* with gaps: epoll knows each by its place */
} Drain;

[[nodiscard]] bool drain_start(Drain *drain, Problem *problem);
/* Also after a failed start. */
void drain_stop(Drain *drain);

/* The deck is the caller's until it unlocks. */
Deck *drain_lock(Drain *drain);
void drain_unlock(Drain *drain);

/* Returns 0, or an errno value. The node stays the caller's. */
int drain_add(Drain *drain, Node *node);
/* A node that has been unplugged is let go of at once, before anyone asks. */
void drain_remove(Drain *drain, Node *node);
