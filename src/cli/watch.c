/* `sandcade devices --watch`: what the controls do, as the cabinet would see it. */
#include "cli/command.h"

#include <signal.h>
#include <unistd.h>

#include "os/log.h"
#include "platform/controls/controls.h"
#include "store/binding.h"

static void print_control(Control control, bool down)
{
    printf("%s %s\n", control_names[control], down ? "down" : "up");
}

static void print_roll(int player, Point counts)
{
    printf("roll %d %d%s\n", counts.x, counts.y, player ? " p2" : "");
}

/* The position is in thousandths of the screen, as the touch settings are. */
static void print_touch(Point at, bool down)
{
    if (down)
        printf("touch %d %d\n", touch_thousandths(at.x), touch_thousandths(at.y));
    else
        puts("lift");
}

/* An unmapped button is printed so that an owner can find the name to put in a binding. */
static void print_unmapped(const Source *source)
{
    char name[SETTING_TEXT_BYTES];
    binding_spell(source, name, sizeof name);
    log_line("Not mapped: \"%s\"", name);
}

/* The keyboard is grabbed like any panel, so its Ctrl+C never reaches the terminal. */
static void wait_for_the_end(Controls *controls, const sigset_t *signals)
{
    const struct timespec a_while = clock_timespec(100 * MILLISECOND);
    bool interactive = isatty(STDIN_FILENO);
    if (interactive)
        log_line("Watching the controls. Press Esc on this machine's keyboard to stop.");
    ControlsReading reading = {};
    while (!(interactive && reading.escape) && !ferror(stdout) &&
           sigtimedwait(signals, nullptr, &a_while) < 0)
        controls_read(controls, &reading);
}

ExitStatus command_watch(const Options *options)
{
    static const ControlsListener printer = {print_control, print_roll, print_touch,
                                             print_unmapped};
    Settings settings;
    command_settings(options, &settings);
    setlinebuf(stdout);
    /* The LEDs may be a running cabinet's. */
    settings.leds = (Settings){}.leds;

    /* Blocked before any thread starts, so that none of them takes one. */
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigprocmask(SIG_BLOCK, &signals, nullptr);

    Controls *controls =
        controls_start(&(ControlsSetup){.settings = &settings, .listener = &printer});
    wait_for_the_end(controls, &signals);
    controls_stop(controls);
    return EXIT_DONE;
}
