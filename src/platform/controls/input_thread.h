/*
 * The thread that reads every open node as soon as it has events. Nothing that can sleep is done
 * on it or under its lock, because a node's queue can fill within a frame.
 */
#pragma once

#include "os/log.h"
#include "os/thread.h"
#include "platform/controls/evdev_node.h"

/* An InputThread starts zeroed. */
typedef struct {
    Thread thread;
    int epoll_fd;
    LogLimit log_limit;

    pthread_mutex_t lock; /* guards the rest */
    InputMapper mapper;
    EvdevNode *nodes[MAX_INPUT_DEVICES]; /* with gaps: epoll knows each by its place */
} InputThread;

[[nodiscard]] bool input_thread_start(InputThread *reader, Problem *problem);
/* This is also safe after a failed start. */
void input_thread_stop(InputThread *reader);

/* The caller may use the mapper until it unlocks. */
InputMapper *input_thread_lock(InputThread *reader);
void input_thread_unlock(InputThread *reader);

/* Returns 0, or an errno value. The caller still owns the node. */
[[nodiscard]] int input_thread_add(InputThread *reader, EvdevNode *node);
/* This is harmless if the thread has already dropped the node because it was unplugged. */
void input_thread_remove(InputThread *reader, EvdevNode *node);
