#include "platform/controls/fd_store.h"

#include <stdlib.h>
#include <string.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#include "base/short_text.h"

#include "base/maths.h"

void fd_store_open(FdStore *store)
{
    store->on = true;
    store->count = max_int(sd_listen_fds_with_names(false, &store->names), 0);
}

void fd_store_close(FdStore *store)
{
    for (int i = 0; i < store->count; i++)
        free(store->names[i]);
    free(store->names);
    *store = (FdStore){};
}

static int take_at(FdStore *store, int index)
{
    free(store->names[index]);
    store->names[index] = nullptr;
    return SD_LISTEN_FDS_START + index;
}

int fd_store_take(FdStore *store, const char *name)
{
    for (int i = 0; i < store->count; i++)
        if (store->names[i] && !strcmp(store->names[i], name))
            return take_at(store, i);
    return -1;
}

void fd_store_drop_untaken(FdStore *store)
{
    for (int i = 0; i < store->count; i++)
        if (store->names[i]) {
            fd_store_remove(store, store->names[i]);
            close(take_at(store, i));
        }
}

void fd_store_add(const FdStore *store, const char *name, int fd)
{
    if (store->on)
        sd_pid_notify_with_fds(0, false, short_text("FDSTORE=1\nFDNAME=%s", name).text, &fd, 1);
}

void fd_store_remove(const FdStore *store, const char *name)
{
    if (store->on)
        sd_notifyf(false, "FDSTOREREMOVE=1\nFDNAME=%s", name);
}
