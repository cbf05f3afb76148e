/* Hears from udev when a kind of device comes, goes or changes: a cue to look again. */
#pragma once

/* Zeroed, or after a failure, it hears nothing and may still be used. */
typedef struct {
    struct udev *udev;
    struct udev_monitor *monitor;
} Plugs;

/* `subsystem` is the kernel's, as in "sound". Returns 0, or an errno value. */
int plugs_watch(Plugs *plugs, const char *subsystem);
void plugs_close(Plugs *plugs);

/* For poll(), which skips the -1 that it is when nothing can be heard. */
int plugs_descriptor(const Plugs *plugs);

/* Whether anything has happened since it was last asked. Never waits. */
bool plugs_changed(Plugs *plugs);
