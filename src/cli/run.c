/* `sandcade` with no subcommand: the cabinet itself. */
#include "cli/command.h"

#include <unistd.h>

#include "os/log.h"
#include "platform/loop.h"

/* This cannot fail, since every device may be absent. */
static void open_devices(Machine *machine)
{
    const Cabinet *cabinet = runner_cabinet(machine->runner);
    ControlsSetup setup = {.settings = cabinet_settings(cabinet),
                           .coin_door = saved_coin_door_rules(&cabinet->saved),
                           .under_service = machine->under_service};
    console_open(&machine->console, machine->under_service);
    machine->controls = controls_start(&setup);
    machine->display = display_open();
    machine->audio = audio_open();
}

/* The controls go last, so that a coin dropped while the rest close still counts. */
static void close_devices(Machine *machine)
{
    audio_close(machine->audio);
    bool had_screen = !display_status(machine->display).held_by_another;
    display_close(machine->display);
    if (had_screen)
        console_redraw(&machine->console);
    loop_take_last_coins(machine);
    controls_stop(machine->controls);
    console_close(&machine->console);
}

static ExitStatus pass_on(PowerRequest power, bool under_service)
{
    if (power == POWER_STAY_ON)
        return EXIT_DONE;
    if (under_service)
        return power == POWER_REBOOT ? EXIT_REBOOT : EXIT_POWER_OFF;
    log_line("sandcade: stopped; only the service may go on to run `systemctl %s`",
             power == POWER_REBOOT ? "reboot" : "poweroff");
    return EXIT_DONE;
}

static ExitStatus run_cabinet(Machine *machine, const Options *options)
{
    Problem problem = {""};
    machine->runner = runner_open(&options->runner, &problem);
    if (!machine->runner)
        return command_fail(EXIT_FAILED, &problem);
    runner_cabinet(machine->runner)->facts.launcher = options->launcher;
    open_devices(machine);
    PowerRequest power = loop_run(machine);
    close_devices(machine);

    ExitStatus status = problem_exists(&machine->failure)
                            ? command_fail(EXIT_FAILED, &machine->failure)
                            : pass_on(power, options->under_service);
    if (runner_close(machine->runner, &problem))
        return status;
    /* A disk that has failed must not keep the machine from turning off. */
    ExitStatus unsaved = command_fail(EXIT_FAILED, &problem);
    return status == EXIT_DONE ? unsaved : status;
}

ExitStatus command_run(const Options *options)
{
    Machine machine = {.under_service = options->under_service, .signals = loop_catch_signals()};
    ExitStatus status = run_cabinet(&machine, options);
    close(machine.signals);
    return status;
}
