#include "cli/command.h"

#include <inttypes.h>
#include <stdio.h>

static void print_row(bool csv, AuditName name, Count recent, Count lifetime)
{
    if (csv)
        printf("%s,%" PRIu64 ",%" PRIu64 "\n", name.key, recent, lifetime);
    else
        printf("%-36s  %11" PRIu64 "  %11" PRIu64 "\n", name.label, recent, lifetime);
}

static void print_average(bool csv, const Audits *audits, int game)
{
    AuditName name;
    snprintf(name.key, sizeof name.key, "average-seconds.%s", games[game]->name);
    snprintf(name.label, sizeof name.label, "%s average seconds", games[game]->title);
    print_row(csv, name, audits_average_seconds(audits->recent, game),
              audits_average_seconds(audits->lifetime, game));
}

/* These are standing amounts, so they have no lifetime total. */
static void print_balance(bool csv, const char *key, const char *label, Count amount)
{
    if (csv)
        printf("%s,%" PRIu64 ",\n", key, amount);
    else
        printf("%-36s  %11" PRIu64 "\n", label, amount);
}

ExitStatus command_audits(const Options *options)
{
    Saved saved;
    ExitStatus status = command_saved(options, &saved);
    if (status != EXIT_DONE)
        return status;
    bool csv = options->csv;
    puts(csv ? "audit,since_reset,lifetime"
             : "Audit                                 Since reset     Lifetime");
    for (int i = 0; i < AUDIT_COUNT; i = audit_after(i))
        print_row(csv, audit_name(i), saved.audits.recent[i], saved.audits.lifetime[i]);
    for (int game = 0; game < game_count; game++)
        print_average(csv, &saved.audits, game);
    print_balance(csv, "balance.credits", "Credits waiting", saved.credits.whole);
    print_balance(csv, "balance.pulses", "Pulses towards a credit", saved.credits.part);
    return EXIT_DONE;
}
