#include "cli/program.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/version.h"
#include "cli/options.h"

static const char help[] =
    "Usage: sandcade [COMMAND] [OPTION]...\n"
    "A falling-sand arcade cabinet. With no command, it runs the cabinet.\n"
    "\n"
    "Commands:\n"
    "  check-config [FILE]  check a config, and print every setting with its origin\n"
    "    --as-file          print the settings in force as a config file instead\n"
    "  devices              list displays, controls and sound cards, and their uses\n"
    "    --watch            print the controls as they are worked\n"
    "  simulate SCRIPT      run the cabinet with no devices; - is standard input\n"
    "    --seed N           seed its games (default 1)\n"
    "    --screen WxH       draw every tick, on a screen of that size\n"
    "    --wav FILE         record its sound\n"
    "    --stick DIR        let that folder stand in for a USB stick\n"
    "  scores               print the saved high scores\n"
    "  audits               print the saved audits\n"
    "    --prometheus       print them, and any problems, as metrics\n"
    "  collections          print the cash collections, newest first\n"
    "    --csv              print any of these three as CSV\n"
    "  backup FILE          put the config and the state in one file\n"
    "  restore FILE         bring them back; the cabinet must be stopped\n"
    "    --settings-only    bring no credits, books, scores or PIN\n"
    "\n"
    "Options:\n"
    "  --config FILE        the settings (default /etc/sandcade/sandcade.conf)\n"
    "  --state-dir DIR      credits, scores and audits (default /var/lib/sandcade\n"
    "                       for the service, else $XDG_STATE_HOME/sandcade)\n"
    "  --launcher           run from a front end's list, with a way back to it\n"
    "  -h, --help           print this\n"
    "  --version            print the version\n"
    "\n"
    "A script has one step a line:\n"
    "  wait N    press CONTROL    down CONTROL    up CONTROL    roll DX DY [p2]\n"
    "  touch X Y    lift    autoplay N [p2]    shot FILE    report\n"
    "  clock YYYY-MM-DD HH:MM    clock unknown\n"
    "Controls: coin1 coin2 service test, and p1- or p2- with\n"
    "  start up down left right a b\n"
    "\n"
    "Exit status: 0 done, 1 failed, 2 bad usage or bad input.\n";

static ExitStatus print_help(const Options *)
{
    fputs(help, stdout);
    return EXIT_DONE;
}

static ExitStatus print_version(const Options *)
{
    puts("sandcade " SANDCADE_VERSION);
    return EXIT_DONE;
}

static ExitStatus (*const commands[])(const Options *) = {
    [COMMAND_RUN] = command_run,
    [COMMAND_CHECK_CONFIG] = command_check_config,
    [COMMAND_DEVICES] = command_devices,
    [COMMAND_SIMULATE] = command_simulate,
    [COMMAND_SCORES] = command_scores,
    [COMMAND_AUDITS] = command_audits,
    [COMMAND_COLLECTIONS] = command_collections,
    [COMMAND_BACKUP] = command_backup,
    [COMMAND_RESTORE] = command_restore,
    [COMMAND_HELP] = print_help,
    [COMMAND_VERSION] = print_version,
};

ExitStatus program_run(int argc, char **argv)
{
    /* A limit on file size should fail a write, as a full disk does, and not end the program. */
    signal(SIGXFSZ, SIG_IGN);

    Options options;
    Problem problem;
    if (!options_parse(&options, argc, argv, &problem)) {
        fprintf(stderr, "sandcade: %s\nTry 'sandcade --help'.\n", problem.text);
        return EXIT_BAD_INPUT;
    }
    ExitStatus status = commands[options.command](&options);
    errno = EIO;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    problem_set(&problem, "cannot write to standard output: %s", strerror(errno));
    return command_fail(status == EXIT_DONE ? EXIT_FAILED : status, &problem);
}
