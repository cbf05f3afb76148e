/*
 * systemd's file descriptor store, which holds descriptors open while the service restarts and
 * passes them to the next process. An input device that is kept there stays grabbed, and the kernel
 * queues its events. Outside the service the store is off, and every call does nothing.
 */
#pragma once

/* An FdStore starts zeroed, which is off. Only one thread at a time may use it. */
typedef struct {
    bool on;
    int count;
    char **names; /* of the inherited descriptors; nullptr for each that has been taken */
} FdStore;

/* Turns the store on, and finds the descriptors that the last process left in it. */
void fd_store_open(FdStore *store);
void fd_store_close(FdStore *store);

/* Returns the inherited descriptor with that name, which the caller then owns, or -1. */
[[nodiscard]] int fd_store_take(FdStore *store, const char *name);
/* Closes and removes every inherited descriptor that has not been taken. */
void fd_store_drop_untaken(FdStore *store);

void fd_store_add(const FdStore *store, const char *name, int fd);
void fd_store_remove(const FdStore *store, const char *name);
