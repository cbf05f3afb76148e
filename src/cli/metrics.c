/* `sandcade audits --prometheus`: the books and present problems, in Prometheus's text format. */
#include "cli/command.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/version.h"
#include "cabinet/price.h"
#include "cli/defaults.h"
#include "store/config.h"
#include "store/problem_file.h"

static const struct {
    const char *name, *help; /* a row with no help is another sample of the metric above it */
    const char *labels;
    Audit audit;
} counters[] = {
    {"coin_pulses_total", "Pulses from the coin acceptors.", "{chute=\"1\"}", AUDIT_COINS_1},
    {"coin_pulses_total", nullptr, "{chute=\"2\"}", AUDIT_COINS_2},
    {"credits_total", "Credits given, by cause.", "{source=\"paid\"}", AUDIT_PAID_CREDITS},
    {"credits_total", nullptr, "{source=\"bonus\"}", AUDIT_BONUS_CREDITS},
    {"credits_total", nullptr, "{source=\"service\"}", AUDIT_SERVICE_CREDITS},
    {"credits_total", nullptr, "{source=\"refund\"}", AUDIT_REFUNDED_CREDITS},
    {"credits_spent_total", "Credits spent on games.", "", AUDIT_SPENT_CREDITS},
    {"credits_cleared_total", "Credits cleared by the operator.", "", AUDIT_CLEARED_CREDITS},
    {"refused_coins_total", "Coins from a device other than the coin door.", "",
     AUDIT_REFUSED_COINS},
    {"free_plays_total", "Games started on free play.", "", AUDIT_FREE_PLAYS},
    {"abandoned_games_total", "Games that the player walked away from.", "", AUDIT_ABANDONED_GAMES},
    {"powered_seconds_total", "Time switched on.", "", AUDIT_POWERED_SECONDS},
    {"unclean_shutdowns_total", "Power cuts and crashes.", "", AUDIT_UNCLEAN_SHUTDOWNS},
};

static void describe(const char *name, const char *help)
{
    printf("# HELP sandcade_%s %s\n# TYPE sandcade_%s %s\n", name, help, name,
           strstr(name, "_total") ? "counter" : "gauge");
}

/* Ends a sample's labels with one that holds the operator's own text. */
static void print_last_label(const char *name, const char *text)
{
    printf("%s=\"", name);
    for (; *text; text++)
        printf("%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
    fputs("\"}", stdout);
}

static void print_by_game(const char *name, const char *help, const Count *by_game)
{
    describe(name, help);
    for (int game = 0; game < game_count; game++)
        printf("sandcade_%s{game=\"%s\"} %" PRIu64 "\n", name, games[game]->name, by_game[game]);
}

static void print_cash(const char *name, const char *help, Trade trade, const char *currency)
{
    describe(name, help);
    for (int chute = 0; chute < COIN_CHUTES; chute++) {
        printf("sandcade_%s{chute=\"%d\",", name, chute + 1);
        print_last_label("currency", currency);
        printf(" %s\n", price_format("", trade.cash[chute]).text);
    }
}

static void print_books(const Saved *saved)
{
    const Count *lifetime = saved->audits.lifetime;
    for (int i = 0; i < COUNT_OF(counters); i++) {
        if (counters[i].help)
            describe(counters[i].name, counters[i].help);
        printf("sandcade_%s%s %" PRIu64 "\n", counters[i].name, counters[i].labels,
               lifetime[counters[i].audit]);
    }
    print_by_game("plays_total", "Games finished.", &lifetime[AUDIT_PLAYS]);
    print_by_game("play_seconds_total", "Time spent in those games.",
                  &lifetime[AUDIT_PLAY_SECONDS]);
    const char *currency = saved->preferences.effective.coins.currency;
    print_cash("cash_total", "Cash taken.", takings_lifetime(&saved->audits), currency);
    print_cash("cash_uncollected", "Cash taken since the last collection.",
               takings_open_period(&saved->takings, &saved->audits), currency);
    describe("credits_waiting", "Credits not yet played.");
    printf("sandcade_credits_waiting %" PRIu64 "\n", saved->credits.whole);
}

static void print_problem(const char *kind, bool present)
{
    printf("sandcade_problem{kind=\"%s\"} %d\n", kind, present);
}

static void print_service_problems()
{
    unsigned present;
    bool running = problem_file_read(SERVICE_RUNTIME_DIR, &present);
    print_problem("stopped", !running);
    for (int i = 0; running && problem_file_kind(i); i++)
        print_problem(problem_file_kind(i), present >> i & 1);
}

ExitStatus command_metrics(const Options *options)
{
    Saved saved;
    ExitStatus status = command_saved(options, &saved);
    if (status == EXIT_BAD_INPUT)
        return status;
    /* Books that cannot be read are left out, since zeros would look like a reset. */
    if (status == EXIT_DONE)
        print_books(&saved);
    describe("info", "The release and the venue.");
    fputs("sandcade_info{version=\"" SANDCADE_VERSION "\",", stdout);
    print_last_label("venue", saved.preferences.effective.cabinet.venue);
    puts(" 1");

    const RunnerOptions *runner = &options->runner;
    Config config;
    describe("problem", "1 while that kind of problem is present.");
    print_problem("config", !config_load(&config, runner->config, runner->config_may_be_absent,
                                         &saved.preferences));
    print_problem("state", status != EXIT_DONE);
    if (strcmp(runner->state_dir, SERVICE_STATE_DIR) == 0)
        print_service_problems();
    return EXIT_DONE;
}
