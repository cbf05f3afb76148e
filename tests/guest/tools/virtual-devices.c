/*
 * Makes the specimens real through uinput. It obeys a command a line, and answers each with a line.
 * A specimen is known by the port that it is plugged into.
 *
 *   list                        the specimens' labels
 *   plug PORT LABEL             answers once the nodes that should be grabbed are
 *   insert PORT LABEL           answers at once
 *   unplug PORT
 *   grabbed PORT                1 or 0 for each node
 *   play PORT                   every node's plays; answers with the lines that they must give
 *   send PORT EVENTS            on its first node
 *   after PORT MS EVENTS        the same, after a pause
 *   stream PORT COUNT EVENTS    so many times, a millisecond apart
 *   coins PORT COUNT MS         bouncing pulses of KEY_5; answers with how many edges were held up
 *   led PORT                    makes an LED; answers with its name in /sys/class/leds
 *   flashes PORT                how often that LED has come on since it was last asked
 */
#include <assert.h>
#include <fcntl.h>
#include <libevdev/libevdev-uinput.h>
#include <linux/uinput.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/specimens.h"

typedef struct {
    int fd;
    struct libevdev_uinput *uinput;
} VirtualNode;

typedef struct {
    const Specimen *specimen;
    VirtualNode nodes[MAX_SPECIMEN_NODES];
    int count;
} Port;

static Port ports[16];
static Micros report_time;

static struct libevdev *describe(const char *name, const Capabilities *has)
{
    struct libevdev *evdev = libevdev_new();
    libevdev_set_name(evdev, name);
    libevdev_enable_event_code(evdev, EV_MSC, MSC_SCAN, nullptr);
    for (int code = 0; code < KEY_CNT; code++) {
        if (has->keys[code])
            libevdev_enable_event_code(evdev, EV_KEY, code, nullptr);
        if (code < ABS_CNT && has->axes[code])
            libevdev_enable_event_code(evdev, EV_ABS, code, &has->ranges[code]);
        if (code < REL_CNT && has->rolls[code])
            libevdev_enable_event_code(evdev, EV_REL, code, nullptr);
        if (code < INPUT_PROP_CNT && capabilities_have_property(has, code))
            libevdev_enable_property(evdev, code);
    }
    return evdev;
}

/* libevdev does not pass phys on. */
static void create(Port *port, struct libevdev *evdev, const char *phys)
{
    VirtualNode *node = &port->nodes[port->count++];
    node->fd = open("/dev/uinput", O_RDWR | O_NONBLOCK);
    bool failed = ioctl(node->fd, UI_SET_PHYS, phys) < 0 ||
                  libevdev_uinput_create_from_device(evdev, node->fd, &node->uinput) < 0;
    assert(!failed);
    libevdev_free(evdev);
}

static void emit(void *node, int type, int code, int value)
{
    int error = libevdev_uinput_write_event(((VirtualNode *)node)->uinput, type, code, value);
    assert(!error);
    if (type == EV_SYN && code == SYN_REPORT && report_time)
        usleep(report_time);
}

/* Nobody else hears a grabbed node. Trying to grab it would get in the way. */
static bool is_grabbed(VirtualNode *node)
{
    int fd = open(libevdev_uinput_get_devnode(node->uinput), O_RDONLY | O_NONBLOCK);
    assert(fd >= 0);
    emit(node, EV_MSC, MSC_SCAN, 1);
    emit(node, EV_SYN, SYN_REPORT, 0);
    struct input_event event;
    bool heard = read(fd, &event, sizeof event) > 0;
    close(fd);
    return !heard;
}

static void list(Port *port, const char *rest)
{
    for (const Specimen *specimen = specimens; specimen->label; specimen++)
        printf("%s ", specimen->label);
}

static void insert(Port *port, const char *label)
{
    const Specimen *specimen = port->specimen = specimen_labelled(label);
    for (const SpecimenNode *node = specimen->nodes; node->name; node++) {
        Capabilities capabilities = specimen_capabilities(node);
        struct libevdev *evdev = describe(node->name, &capabilities);
        libevdev_set_id_bustype(evdev, specimen->bus);
        libevdev_set_id_vendor(evdev, specimen->vendor);
        libevdev_set_id_product(evdev, specimen->product);
        create(port, evdev, specimen_phys(specimen, node, (int)(port - ports)));
    }
}

static void plug(Port *port, const char *label)
{
    insert(port, label);
    for (int i = 0; i < port->count; i++)
        while (!port->specimen->nodes[i].left_alone && !is_grabbed(&port->nodes[i]))
            continue;
}

static void unplug(Port *port, const char *rest)
{
    for (int i = 0; i < port->count; i++) {
        libevdev_uinput_destroy(port->nodes[i].uinput);
        close(port->nodes[i].fd);
    }
    port->count = 0;
}

static void grabbed(Port *port, const char *rest)
{
    for (int i = 0; i < port->count; i++)
        printf("%d", is_grabbed(&port->nodes[i]));
}

static void play(Port *port, const char *rest)
{
    for (int i = 0; i < port->count; i++) {
        specimen_play(&port->specimen->nodes[i], emit, &port->nodes[i]);
        fputs(specimen_expected(&port->specimen->nodes[i]), stdout);
    }
}

static void send_events(Port *port, const char *events)
{
    specimen_send(events, emit, &port->nodes[0]);
}

static void after(Port *port, const char *rest)
{
    char *events;
    usleep(strtol(rest, &events, 10) * MILLISECOND);
    send_events(port, events);
}

static void stream(Port *port, const char *rest)
{
    char *events;
    report_time = MILLISECOND;
    for (long count = strtol(rest, &events, 10); count > 0; count--)
        send_events(port, events);
}

/* True if the emulator held it up for so long that no real switch would do the same. */
static bool bounce(Port *port, bool closing)
{
    Micros start = clock_now();
    for (int edge = 0; edge < 5; edge++) {
        emit(&port->nodes[0], EV_KEY, KEY_5, edge % 2 != closing);
        emit(&port->nodes[0], EV_SYN, SYN_REPORT, 0);
    }
    return clock_now() - start >= BOUNCE_TIME;
}

static void coins(Port *port, const char *rest)
{
    char *length_ms;
    int held_up = 0;
    report_time = 0;
    for (long count = strtol(rest, &length_ms, 10); count > 0; count--) {
        held_up += bounce(port, true);
        usleep(strtol(length_ms, nullptr, 10) * MILLISECOND);
        held_up += bounce(port, false);
        usleep(20 * MILLISECOND);
    }
    printf("%d", held_up);
}

/* The kernel gives each LED of an input device an entry in the LED class. */
static void led(Port *port, const char *rest)
{
    struct libevdev *evdev = describe("Lamp", &(Capabilities){});
    libevdev_enable_event_code(evdev, EV_LED, LED_MISC, nullptr);
    create(port, evdev, "");
    printf("%s::misc", basename(libevdev_uinput_get_syspath(port->nodes[0].uinput)));
}

static void flashes(Port *port, const char *rest)
{
    int count = 0;
    for (struct input_event event; read(port->nodes[0].fd, &event, sizeof event) > 0;)
        count += event.type == EV_LED && event.value;
    printf("%d", count);
}

static void obey(char *line)
{
    static const struct {
        const char *name;
        void (*run)(Port *, const char *);
    } commands[] = {{"list", list},       {"plug", plug}, {"insert", insert},    {"unplug", unplug},
                    {"grabbed", grabbed}, {"play", play}, {"send", send_events}, {"stream", stream},
                    {"coins", coins},     {"led", led},   {"flashes", flashes},  {"after", after}};
    char *rest = line + strcspn(line, " ");
    size_t length = rest - line;
    long port = strtol(rest, &rest, 10);
    assert(port >= 0 && port < COUNT_OF(ports));
    report_time = 15 * MILLISECOND;
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (!strncmp(commands[i].name, line, length)) {
            commands[i].run(&ports[port], rest + strspn(rest, " "));
            return;
        }
    abort();
}

int main()
{
    setlinebuf(stdout);
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        line[strcspn(line, "\n")] = '\0';
        obey(line);
        putchar('\n');
    }
    return 0;
}
