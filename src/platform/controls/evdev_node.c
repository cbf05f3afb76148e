#include "platform/controls/evdev_node.h"

#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void read_capabilities(const struct libevdev *evdev, Capabilities *capabilities)
{
    for (unsigned property = 0; property < INPUT_PROP_CNT; property++)
        capabilities->properties |= (uint32_t)libevdev_has_property(evdev, property) << property;
    for (unsigned code = 0; code < KEY_CNT; code++) {
        capabilities->keys[code] = libevdev_has_event_code(evdev, EV_KEY, code);
        capabilities->keys_down[code] = libevdev_get_event_value(evdev, EV_KEY, code);
    }
    for (unsigned code = 0; code < ABS_CNT; code++) {
        const struct input_absinfo *range = libevdev_get_abs_info(evdev, code);
        capabilities->axes[code] = range;
        if (range)
            capabilities->ranges[code] = *range;
    }
    for (unsigned code = 0; code < REL_CNT; code++)
        capabilities->rolls[code] = libevdev_has_event_code(evdev, EV_REL, code);
}

/* Left to itself, libevdev prints a line for every bad report of a faulty touch screen. */
static void stay_quiet(const struct libevdev *, enum libevdev_log_priority, void *, const char *,
                       int, const char *, const char *, va_list)
{
}

static int connect_evdev(EvdevNode *node, const char *path)
{
    node->fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (node->fd < 0)
        return errno;
    node->evdev = libevdev_new();
    if (!node->evdev)
        return ENOMEM;
    libevdev_set_device_log_function(node->evdev, stay_quiet, LIBEVDEV_LOG_ERROR, nullptr);
    int result = libevdev_set_fd(node->evdev, node->fd);
    return abs(result ? result : libevdev_set_clock_id(node->evdev, CLOCK_MONOTONIC));
}

int evdev_node_open(const char *path, const Identity *identity, EvdevNode **opened)
{
    EvdevNode *node = calloc(1, sizeof *node);
    if (!node)
        return ENOMEM;
    int error = connect_evdev(node, path);
    if (error) {
        evdev_node_close(node);
        return error;
    }
    Capabilities capabilities = {};
    read_capabilities(node->evdev, &capabilities);
    decoder_start(&node->decoder, identity, &capabilities);
    *opened = node;
    return 0;
}

int evdev_node_grab(EvdevNode *node)
{
    return -libevdev_grab(node->evdev, LIBEVDEV_GRAB);
}

/* Closing the descriptor ends the grab. */
void evdev_node_close(EvdevNode *node)
{
    libevdev_free(node->evdev);
    if (node->fd >= 0)
        close(node->fd);
    free(node);
}

const char *evdev_node_explain(int error)
{
    if (error == EACCES)
        return "permission denied; this user must be in the group input";
    if (error == EBUSY)
        return "another program holds it, perhaps the sandcade service";
    return strerror(error);
}

static void decode(EvdevNode *node, const struct input_event *event, InputMapper *mapper)
{
    Micros time = (Micros)event->input_event_sec * SECOND + (Micros)event->input_event_usec;
    input_mapper_event(mapper, &node->decoder,
                       (EvdevEvent){time, event->type, event->code, event->value});
}

/* After an overflow libevdev makes up the events that lead to the device's present state. */
EvdevNodeState evdev_node_read(EvdevNode *node, InputMapper *mapper)
{
    EvdevNodeState state = NODE_EMPTIED;
    unsigned mode = LIBEVDEV_READ_FLAG_NORMAL;
    for (;;) {
        struct input_event event;
        int status = libevdev_next_event(node->evdev, mode, &event);
        if (status == -EAGAIN && mode == LIBEVDEV_READ_FLAG_SYNC) {
            mode = LIBEVDEV_READ_FLAG_NORMAL;
            continue;
        }
        if (status < 0)
            return status == -EAGAIN ? state : NODE_GONE;
        if (status == LIBEVDEV_READ_STATUS_SYNC) {
            mode = LIBEVDEV_READ_FLAG_SYNC;
            state = NODE_OVERFLOWED;
        }
        decode(node, &event, mapper);
    }
}
