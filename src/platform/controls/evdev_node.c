#include "platform/controls/evdev_node.h"

#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/memory.h"

/* The kernel queues 64 events for a keyboard, and a few hundred for a pad with many axes. */
constexpr int MAX_BACKLOG = 2048;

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

/* The kernel reads the mask as longs, and a key is the longest list of codes. */
static void set_mask(int fd, int type, const Keymap *only_coins_of)
{
    unsigned long codes[KEY_CNT / LONG_WIDTH] = {};
    int count = type == EV_KEY ? KEY_CNT : type == EV_ABS ? ABS_CNT : type == EV_REL ? REL_CNT : 0;
    for (int code = 0; code < count; code++)
        if (!only_coins_of || keymap_is_coin(only_coins_of, type, code))
            codes[code / LONG_WIDTH] |= 1UL << code % LONG_WIDTH;
    ioctl(fd, EVIOCSMASK, &(struct input_mask){(unsigned)type, sizeof codes, (uintptr_t)codes});
}

/* Scan codes are always masked: they are of no use, and would take a third of the queue. */
static void set_masks(int fd, const Keymap *only_coins_of)
{
    for (int type = EV_KEY; type <= EV_MSC; type++)
        set_mask(fd, type, only_coins_of);
}

void evdev_node_queue_only_coins(const EvdevNode *node)
{
    set_masks(node->fd, &node->decoder.keymap);
}

static EvdevEvent event_of(const struct input_event *event)
{
    Micros time = (Micros)event->input_event_sec * SECOND + (Micros)event->input_event_usec;
    return (EvdevEvent){time, event->type, event->code, event->value};
}

/* This must come before libevdev asks for the keys' state, which drops their queued events. */
static void read_backlog(EvdevNode *node)
{
    node->backlog = memory_zeroed(MAX_BACKLOG * sizeof *node->backlog);
    struct input_event event;
    while (node->backlog_count < MAX_BACKLOG && read(node->fd, &event, sizeof event) > 0)
        node->backlog[node->backlog_count++] = event_of(&event);
}

static int connect_evdev(EvdevNode *node)
{
    node->evdev = memory_check(libevdev_new());
    libevdev_set_device_log_function(node->evdev, stay_quiet, LIBEVDEV_LOG_ERROR, nullptr);
    int result = libevdev_set_fd(node->evdev, node->fd);
    return abs(result ? result : libevdev_set_clock_id(node->evdev, CLOCK_MONOTONIC));
}

static int make_node(int fd, bool inherited, const Identity *identity, EvdevNode **opened)
{
    EvdevNode *node = memory_zeroed(sizeof *node);
    node->fd = fd;
    set_masks(fd, nullptr);
    if (inherited)
        read_backlog(node);
    int error = connect_evdev(node);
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

int evdev_node_open(const char *path, const Identity *identity, EvdevNode **opened)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    return fd < 0 ? errno : make_node(fd, false, identity, opened);
}

int evdev_node_adopt(int fd, const Identity *identity, EvdevNode **opened)
{
    fcntl(fd, F_SETFL, O_NONBLOCK);
    return make_node(fd, true, identity, opened);
}

int evdev_node_grab(EvdevNode *node)
{
    return -libevdev_grab(node->evdev, LIBEVDEV_GRAB);
}

/* The grab ends with the last copy of the descriptor, which may be the one in systemd's store. */
void evdev_node_close(EvdevNode *node)
{
    libevdev_free(node->evdev);
    close(node->fd);
    free(node->backlog);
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

void evdev_node_catch_up(EvdevNode *node, InputMapper *mapper)
{
    if (node->backlog)
        decoder_catch_up(&node->decoder, node->backlog, node->backlog_count, &mapper->state);
    free(node->backlog);
    node->backlog = nullptr;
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
            return status == -EAGAIN ? state : NODE_FAILED;
        if (status == LIBEVDEV_READ_STATUS_SYNC) {
            mode = LIBEVDEV_READ_FLAG_SYNC;
            state = NODE_OVERFLOWED;
        }
        input_mapper_event(mapper, &node->decoder, event_of(&event));
    }
}
