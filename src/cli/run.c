/* `sandcade` with no subcommand: the cabinet itself. */
#include "cli/command.h"

#include <unistd.h>

#include "os/log.h"
#include "platform/loop.h"

/* Fails only for want of memory or threads: every device may be absent. */
static bool open_devices(Machine *machine, Problem *problem)
{
    const Cabinet *cabinet = runner_cabinet(machine->runner);
    ControlsSetup setup = {.settings = cabinet_settings(cabinet),
                           .coin_door = saved_coin_door_rules(&cabinet->saved),
                           .under_service = machine->under_service};
    console_open(&machine->console, machine->under_service);
    machine->controls = controls_start(&setup, problem);
    machine->display = machine->controls ? display_open(problem) : nullptr;
    machine->audio = machine->display ? audio_open(problem) : nullptr;
    return machine->audio;
}

static void close_display(Machine *machine)
{
    bool was_ours = !display_is_held_by_another(machine->display);
    display_close(machine->display);
    if (was_ours)
        console_redraw(&machine->console);
}

/* The controls go last, so that a coin dropped while the rest close still counts. */
static void close_devices(Machine *machine)
{
    if (machine->audio)
        audio_close(machine->audio);
    if (machine->display)
        close_display(machine);
    if (machine->controls) {
        loop_take_last_coins(machine);
        controls_stop(machine->controls);
    }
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
    PowerRequest power =
        open_devices(machine, &machine->failure) ? loop_run(machine) : POWER_STAY_ON;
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
    Problem problem = {""};
    Machine machine = {.under_service = options->under_service,
                       .signals = loop_catch_signals(&problem)};
    if (machine.signals < 0)
        return command_fail(EXIT_FAILED, &problem);
    ExitStatus status = run_cabinet(&machine, options);
    close(machine.signals);
    return status;
}
