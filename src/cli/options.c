#include "cli/options.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "cli/defaults.h"
#include "parse/guess.h"
#include "parse/words.h"

constexpr int MIN_SCREEN_SIDE = 64;

/* getopt_long() gives these for the options, and OPERAND for anything else. */
enum {
    OPERAND = 1,
    CONFIG,
    STATE_DIR,
    SEED,
    WAV,
    SCREEN,
    STICK,
    CSV,
    PROMETHEUS,
    SETTINGS_ONLY,
    AS_FILE,
    LAUNCHER,
    WATCH,
    HELP,
    VERSION,
};

/* In the same order. */
static const struct option long_options[] = {
    {"config", required_argument, nullptr, CONFIG},
    {"state-dir", required_argument, nullptr, STATE_DIR},
    {"seed", required_argument, nullptr, SEED},
    {"wav", required_argument, nullptr, WAV},
    {"screen", required_argument, nullptr, SCREEN},
    {"stick", required_argument, nullptr, STICK},
    {"csv", no_argument, nullptr, CSV},
    {"prometheus", no_argument, nullptr, PROMETHEUS},
    {"settings-only", no_argument, nullptr, SETTINGS_ONLY},
    {"as-file", no_argument, nullptr, AS_FILE},
    {"launcher", no_argument, nullptr, LAUNCHER},
    {"watch", no_argument, nullptr, WATCH},
    {"help", no_argument, nullptr, HELP},
    {"version", no_argument, nullptr, VERSION},
    {},
};

static const struct {
    const char *name;
    unsigned takes; /* a bit for each, beyond --config and --state-dir */
} commands[] = {
    [COMMAND_RUN] = {"sandcade", 1 << LAUNCHER},
    [COMMAND_CHECK_CONFIG] = {"check-config", 1 << OPERAND | 1 << AS_FILE},
    [COMMAND_DEVICES] = {"devices", 1 << WATCH},
    [COMMAND_SIMULATE] = {"simulate",
                          1 << OPERAND | 1 << SEED | 1 << WAV | 1 << SCREEN | 1 << STICK},
    [COMMAND_SCORES] = {"scores", 1 << CSV},
    [COMMAND_AUDITS] = {"audits", 1 << CSV | 1 << PROMETHEUS},
    [COMMAND_COLLECTIONS] = {"collections", 1 << CSV},
    [COMMAND_BACKUP] = {"backup", 1 << OPERAND},
    [COMMAND_RESTORE] = {"restore", 1 << OPERAND | 1 << SETTINGS_ONLY},
};

static bool take_command(Options *options, const char *word, Problem *problem)
{
    Guess guess = {.typed = word};
    for (int i = COMMAND_RUN + 1; i < COUNT_OF(commands); i++) {
        if (strcmp(word, commands[i].name) == 0) {
            options->command = (Command)i;
            return true;
        }
        guess_consider(&guess, commands[i].name, commands[i].name);
    }
    if (guess.meant)
        return problem_set(problem, "unknown command '%s'; did you mean %s?", word, guess.meant);
    return problem_set(problem, "unknown command '%s'", word);
}

static bool take_operand(Options *options, const char *word, Problem *problem)
{
    if (options->command == COMMAND_RUN)
        return take_command(options, word, problem);
    if (options->operand || !(commands[options->command].takes & 1 << OPERAND))
        return problem_set(problem, "%s does not take '%s'", commands[options->command].name, word);
    options->operand = word;
    return *word || problem_set(problem, "the file's name is empty");
}

static bool take_screen(Options *options, const char *value, Problem *problem)
{
    char copy[32], *rest = copy;
    Size *size = &options->screen;
    bool fits = snprintf(copy, sizeof copy, "%s", value) < (int)sizeof copy;
    if (fits && words_int(strsep(&rest, "xX"), MIN_SCREEN_SIDE, VIEWPORT_MAX_SIDE, &size->width) &&
        rest && words_int(rest, MIN_SCREEN_SIDE, VIEWPORT_MAX_SIDE, &size->height))
        return true;
    return problem_set(problem, "--screen cannot be '%s'; use WxH, each from %d to %d", value,
                       MIN_SCREEN_SIDE, VIEWPORT_MAX_SIDE);
}

static bool take_seed(Options *options, const char *value, Problem *problem)
{
    int64_t seed;
    if (!words_number(value, 0, UINT32_MAX, &seed))
        return problem_set(problem, "--seed cannot be '%s'; use a whole number from 0 to %u", value,
                           UINT32_MAX);
    options->runner.seed = (uint32_t)seed;
    return true;
}

/* Puts each option's value in `given`, or "" if it takes none. */
static bool take_arguments(Options *options, int argc, char **argv, const char **given,
                           Problem *problem)
{
    optind = 0;
    for (int at = 1, option; (option = getopt_long(argc, argv, "-:h", long_options, nullptr)) != -1;
         at = optind) {
        if (option == '?')
            return problem_set(problem, "unknown option '%s'", argv[at]);
        if (option == ':')
            return problem_set(problem, "%s needs a value", argv[at]);
        option = option == 'h' ? HELP : option;
        const char *value = given[option] = optarg ? optarg : "";
        if (option != OPERAND && optarg && !*value)
            return problem_set(problem, "--%s needs a value", long_options[option - CONFIG].name);
        if ((option == OPERAND && !take_operand(options, value, problem)) ||
            (option == SEED && !take_seed(options, value, problem)) ||
            (option == SCREEN && !take_screen(options, value, problem)))
            return false;
    }
    /* These follow a "--". */
    for (int i = optind; i < argc; i++)
        if (!take_operand(options, argv[i], problem))
            return false;
    return true;
}

static bool check_fit(const Options *options, const char *const *given, Problem *problem)
{
    for (int option = SEED; option <= WATCH; option++)
        if (given[option] && !(commands[options->command].takes >> option & 1))
            return problem_set(problem, "%s does not take --%s",
                               options->command == COMMAND_RUN ? "running the cabinet"
                                                               : commands[options->command].name,
                               long_options[option - CONFIG].name);
    if (options->command == COMMAND_CHECK_CONFIG && options->operand && options->runner.config)
        return problem_set(problem, "name the config once, either as FILE or with --config");
    if (options->command == COMMAND_SIMULATE && !options->operand)
        return problem_set(problem, "simulate needs a script, or - for standard input");
    if ((options->command == COMMAND_BACKUP || options->command == COMMAND_RESTORE) &&
        !options->operand)
        return problem_set(problem, "%s needs the backup file's name",
                           commands[options->command].name);
    return !options->csv || !options->prometheus ||
           problem_set(problem, "choose either --csv or --prometheus");
}

bool options_parse(Options *options, int argc, char **argv, Problem *problem)
{
    *options = (Options){.runner.seed = 1};
    const char *given[VERSION + 1] = {};
    if (!take_arguments(options, argc, argv, given, problem))
        return false;
    options->runner.config = given[CONFIG];
    options->runner.state_dir = given[STATE_DIR];
    options->runner.stick_dir = given[STICK];
    options->wav = given[WAV];
    options->csv = given[CSV];
    options->prometheus = given[PROMETHEUS];
    options->settings_only = given[SETTINGS_ONLY];
    options->as_file = given[AS_FILE];
    options->launcher = given[LAUNCHER];
    options->watch = given[WATCH];
    if (given[HELP] || given[VERSION]) {
        options->command = given[HELP] ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    if (!check_fit(options, given, problem))
        return false;
    defaults_fill(options);
    return true;
}
