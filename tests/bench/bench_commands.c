/*
 * Start-up and each subcommand, from fork to exit, against a program that does nothing; and a save
 * against one plain write and flush. SANDCADE names the program. These are wall times.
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
#define SANDCADE "exec $SANDCADE --config config/sandcade.conf "

static const struct {
    const char *name, *line;
} commands[] = {
    {"start-up",
     SANDCADE "simulate - --screen 1920x1080 --state-dir " FOLDER " <<END\nwait 1\nEND"},
    {"command-version", SANDCADE "--version"},
    {"command-check-config", SANDCADE "check-config"},
    {"command-devices", SANDCADE "devices"},
    {"command-scores", SANDCADE "scores --state-dir " FOLDER},
    {"command-audits", SANDCADE "audits --state-dir " FOLDER},
    {"command-simulate-minute", SANDCADE "simulate - <<END\npress p1-start\npress p1-start\n"
                                         "autoplay 3600\nEND"},
    {"command-simulate-shot", SANDCADE "simulate - --screen 1920x1080 <<END\nwait 60\n"
                                       "shot " FOLDER "/shot.png\nEND"},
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

static void compare_saving()
{
    Problem problem = {""};
    state_init(&state);
    folder = state_folder_at(FOLDER);
    FolderResult loaded = state_folder_load(&folder, &state, &problem);
    timing_require(loaded == FOLDER_DONE || loaded == FOLDER_FOUND, problem.text);
    state.identity += !state.identity;
    double ours = best_time(save, nullptr);
    state_folder_close(&folder);
    struct stat file;
    timing_require(stat(FOLDER "/state", &file) == 0, "finding the saved state");
    timing_report("save", ours, best_time(write_plainly, &(size_t){(size_t)file.st_size}));
}

int main()
{
    compare_saving();
    for (int i = 0; i < COUNT_OF(commands); i++)
        timing_report(commands[i].name, best_time(run_line, commands[i].line),
                      best_time(run_line, "exec /bin/true"));
    return 0;
}
