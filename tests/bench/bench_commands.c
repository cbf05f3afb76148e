/*
 * Start-up and each subcommand, from fork to exit, against a program that does nothing; and a save
 * against one plain write and flush. Those that read the state are timed on a new cabinet's, and
 * again on a full one. SANDCADE names the program. These are wall times.
 */
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bench/timing.h"
#include "os/clock.h"
#include "store/state_folder.h"

constexpr int ROUNDS = 30;

#define FOLDER "build/bench-state"
#define SANDCADE "exec $SANDCADE --config " FOLDER "/sandcade.conf "
#define WITH_STATE SANDCADE "--state-dir " FOLDER " "

typedef struct {
    const char *name, *line;
} Command;

static const Command stateless[] = {
    {"command-version", SANDCADE "--version"},
    {"command-devices", SANDCADE "devices"},
    {"command-simulate-minute", SANDCADE "simulate - <<END\npress p1-start\npress p1-start\n"
                                         "autoplay 3600\nEND"},
    {"command-simulate-shot", SANDCADE "simulate - --screen 1920x1080 <<END\nwait 60\n"
                                       "shot " FOLDER "/shot.png\nEND"},
};

static const Command with_state[] = {
    {"start-up", WITH_STATE "simulate - --screen 1920x1080 <<END\nwait 1\nEND"},
    {"command-check-config", WITH_STATE "check-config"},
    {"command-scores", WITH_STATE "scores"},
    {"command-audits", WITH_STATE "audits"},
    {"command-prometheus", WITH_STATE "audits --prometheus"},
    {"command-collections", WITH_STATE "collections"},
    {"command-backup", WITH_STATE "backup " FOLDER "/backup 2>&1"},
    {"command-restore", WITH_STATE "restore " FOLDER "/backup 2>&1"},
};

static double best_time(void (*work)(const void *), const void *context)
{
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        Micros start = clock_now();
        work(context);
        best = fmin(best, (double)(clock_now() - start) / SECOND);
    }
    return best;
}

static void run_line(const void *line)
{
    FILE *output = popen(line, "r");
    timing_require(output, line);
    while (getc(output) != EOF)
        continue;
    timing_require(pclose(output) == 0, line);
}

static StateFolder folder;
static State state, found;

static void save(const void *unused)
{
    Problem problem = {""};
    state.saved.credits.whole++;
    timing_require(state_folder_save(&folder, &state, &found, &problem) == FOLDER_DONE,
                   problem.text);
}

static void write_plainly(const void *length)
{
    static const char bytes[1 << 16];
    int file = open(FOLDER "/plain", O_WRONLY | O_CREAT, 0644);
    timing_require(file >= 0 && write(file, bytes, *(const size_t *)length) > 0 &&
                       fsync(file) == 0 && close(file) == 0,
                   "a plain write");
}

/* Fills every score table, and keeps as many collections and days as a cabinet ever does. */
static void fill(Saved *saved)
{
    for (int i = 0; i < game_count * DIFFICULTY_COUNT * TABLE_PLACES; i++) {
        TableId id = {i % game_count, (Difficulty)(i / game_count % DIFFICULTY_COUNT), 1};
        score_table_insert(SCORE_TABLE(&saved->scores, id), games[id.game]->scoring, 10'000 + i);
    }
    for (int i = 0; i < MAX_COLLECTIONS; i++) {
        audits_add(&saved->audits, AUDIT_COINS_1, 1234);
        takings_collect(&saved->takings, &saved->audits, (ClockFacts){true, 1'800'000'000}, "£");
    }
    for (int day = 0; day < MAX_TRADING_DAYS; day++)
        takings_add_day(&saved->takings, (TradingDay){20'000 + day, 123, 234, 12'345});
}

static void compare_saving(const char *suffix, bool full)
{
    run_line("rm -rf " FOLDER " && install -D -t " FOLDER " config/sandcade.conf");
    state_init(&state);
    state.identity = 1;
    if (full)
        fill(&state.saved);
    folder = state_folder_at(FOLDER);
    double ours = best_time(save, nullptr);
    state_folder_close(&folder);
    struct stat file;
    timing_require(stat(FOLDER "/state", &file) == 0, "finding the saved state");
    timing_report(short_text("save%s", suffix).text, ours,
                  best_time(write_plainly, &(size_t){(size_t)file.st_size}));
}

static void compare_commands(const Command *commands, int count, const char *suffix)
{
    for (int i = 0; i < count; i++)
        timing_report(short_text("%s%s", commands[i].name, suffix).text,
                      best_time(run_line, commands[i].line), best_time(run_line, "exec /bin/true"));
}

int main()
{
    compare_saving("", false);
    compare_commands(stateless, COUNT_OF(stateless), "");
    compare_commands(with_state, COUNT_OF(with_state), "");
    compare_saving("-full", true);
    compare_commands(with_state, COUNT_OF(with_state), "-full");
    return 0;
}
