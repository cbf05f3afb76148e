/* gpio-buttons PIN:KEY...
 * Makes a keyboard of switches between the Pi's GPIO header and ground. The card needs this because
 * Debian's kernel comes without the gpio-key overlay. Bounces are passed on, since the cabinet
 * filters those of every device. */
#include <err.h>
#include <fcntl.h>
#include <glob.h>
#include <libevdev/libevdev-uinput.h>
#include <linux/gpio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

constexpr unsigned HEADER_PINS = 28;

/* The controllers of a Pi 3, 4 and 5, on each of which a line's number is its GPIO number. */
static bool is_header(const char *label)
{
    return !strcmp(label, "pinctrl-bcm2835") || !strcmp(label, "pinctrl-bcm2711") ||
           !strcmp(label, "pinctrl-rp1");
}

static int open_header()
{
    glob_t chips = {};
    glob("/dev/gpiochip*", 0, nullptr, &chips);
    for (size_t i = 0; i < chips.gl_pathc; i++) {
        int chip = open(chips.gl_pathv[i], O_RDONLY);
        struct gpiochip_info info = {};
        if (chip < 0 || ioctl(chip, GPIO_GET_CHIPINFO_IOCTL, &info) < 0)
            err(EXIT_FAILURE, "cannot read %s", chips.gl_pathv[i]);
        if (is_header(info.label)) {
            globfree(&chips);
            return chip;
        }
        close(chip);
    }
    errx(EXIT_FAILURE, "there is no GPIO header yet");
}

/* Returns the descriptor from which the pins' edges are read. A rising edge is a press. */
static int watch_pins(const unsigned keys[HEADER_PINS])
{
    struct gpio_v2_line_request request = {
        .consumer = "sandcade",
        .config.flags = GPIO_V2_LINE_FLAG_INPUT | GPIO_V2_LINE_FLAG_ACTIVE_LOW |
                        GPIO_V2_LINE_FLAG_BIAS_PULL_UP | GPIO_V2_LINE_FLAG_EDGE_RISING |
                        GPIO_V2_LINE_FLAG_EDGE_FALLING};
    for (unsigned pin = 0; pin < HEADER_PINS; pin++)
        if (keys[pin])
            request.offsets[request.num_lines++] = pin;
    if (ioctl(open_header(), GPIO_V2_GET_LINE_IOCTL, &request) < 0)
        err(EXIT_FAILURE, "cannot take the GPIO pins");
    return request.fd;
}

static struct libevdev_uinput *create_keyboard(const unsigned keys[HEADER_PINS])
{
    struct libevdev *description = libevdev_new();
    libevdev_set_name(description, "GPIO header");
    libevdev_set_id_bustype(description, BUS_HOST);
    for (unsigned pin = 0; pin < HEADER_PINS; pin++)
        if (keys[pin])
            libevdev_enable_event_code(description, EV_KEY, keys[pin], nullptr);

    struct libevdev_uinput *keyboard = nullptr;
    int error =
        libevdev_uinput_create_from_device(description, LIBEVDEV_UINPUT_OPEN_MANAGED, &keyboard);
    if (error)
        errx(EXIT_FAILURE, "cannot create a keyboard: %s", strerror(-error));
    libevdev_free(description);
    return keyboard;
}

int main(int argc, char **argv)
{
    unsigned keys[HEADER_PINS] = {};
    for (int i = 1; i < argc; i++) {
        char *rest = nullptr;
        unsigned long pin = strtoul(argv[i], &rest, 10);
        if (pin >= HEADER_PINS || *rest != ':')
            errx(EXIT_FAILURE, "%s is not PIN:KEY", argv[i]);
        keys[pin] = (unsigned)strtoul(rest + 1, nullptr, 10);
    }

    int edges = watch_pins(keys);
    struct libevdev_uinput *keyboard = create_keyboard(keys);
    struct gpio_v2_line_event edge;
    while (read(edges, &edge, sizeof edge) == sizeof edge) {
        bool pressed = edge.id == GPIO_V2_LINE_EVENT_RISING_EDGE;
        libevdev_uinput_write_event(keyboard, EV_KEY, keys[edge.offset], pressed);
        libevdev_uinput_write_event(keyboard, EV_SYN, SYN_REPORT, 0);
    }
    err(EXIT_FAILURE, "cannot read the GPIO pins");
}
