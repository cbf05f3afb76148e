#include "cabinet/audits.h"

#include <stdio.h>
#include <string.h>

static const AuditName plain_names[AUDIT_COUNT] = {
    [AUDIT_COINS_1] = {"coins.chute1", "Chute 1 pulses"},
    [AUDIT_COINS_2] = {"coins.chute2", "Chute 2 pulses"},
    [AUDIT_PAID_CREDITS] = {"credits.paid", "Paid credits"},
    [AUDIT_BONUS_CREDITS] = {"credits.bonus", "Bonus credits"},
    [AUDIT_SERVICE_CREDITS] = {"credits.service", "Service credits"},
    [AUDIT_REFUNDED_CREDITS] = {"credits.refunded", "Refunded credits"},
    [AUDIT_SPENT_CREDITS] = {"credits.spent", "Spent credits"},
    [AUDIT_CLEARED_CREDITS] = {"credits.cleared", "Cleared credits"},
    [AUDIT_FREE_PLAYS] = {"free-plays", "Free plays"},
    [AUDIT_POWERED_SECONDS] = {"powered-seconds", "Seconds powered on"},
    [AUDIT_UNCLEAN_SHUTDOWNS] = {"unclean-shutdowns", "Unclean shutdowns"},
    [AUDIT_CASH_1] = {"cash.chute1", "Chute 1 cash"},
    [AUDIT_CASH_2] = {"cash.chute2", "Chute 2 cash"},
    [AUDIT_REFUSED_COINS] = {"coins.refused", "Refused coins"},
    [AUDIT_ABANDONED_GAMES] = {"abandoned-games", "Abandoned games"},
};

static const int band_start_seconds[LENGTH_BANDS] = {0, 30, 60, 90, 120, 180, 300, 600};

static AuditName game_audit_name(int game, const char *what)
{
    AuditName name;
    snprintf(name.key, sizeof name.key, "%s.%s", what, games[game]->name);
    snprintf(name.label, sizeof name.label, "%s %s", games[game]->title, what);
    return name;
}

static AuditName band_name(int band)
{
    AuditName name;
    int start = band_start_seconds[band];
    snprintf(name.key, sizeof name.key, "length.from-%d", start);
    if (band + 1 < LENGTH_BANDS)
        snprintf(name.label, sizeof name.label, "Games of %d-%d s", start,
                 band_start_seconds[band + 1] - 1);
    else
        snprintf(name.label, sizeof name.label, "Games of %d s or more", start);
    return name;
}

int audit_after(int audit)
{
    if (audit + 1 == AUDIT_PLAYS + game_count)
        return AUDIT_PLAY_SECONDS;
    return audit + 1 == AUDIT_PLAY_SECONDS + game_count ? AUDIT_LENGTHS : audit + 1;
}

AuditName audit_name(int audit)
{
    if (plain_names[audit].key[0])
        return plain_names[audit];
    if (audit >= AUDIT_LENGTHS)
        return band_name(audit - AUDIT_LENGTHS);
    if (audit >= AUDIT_PLAY_SECONDS)
        return game_audit_name(audit - AUDIT_PLAY_SECONDS, "seconds");
    return game_audit_name(audit - AUDIT_PLAYS, "plays");
}

void audits_add(Audits *audits, int audit, Count amount)
{
    count_add(&audits->recent[audit], amount);
    count_add(&audits->lifetime[audit], amount);
}

void audits_add_play(Audits *audits, int game, Count seconds)
{
    int band = LENGTH_BANDS - 1;
    while (seconds < (Count)band_start_seconds[band])
        band--;
    audits_add(audits, AUDIT_PLAYS + game, 1);
    audits_add(audits, AUDIT_PLAY_SECONDS + game, seconds);
    audits_add(audits, AUDIT_LENGTHS + band, 1);
}

void audits_reset(Audits *audits)
{
    memset(audits->recent, 0, sizeof audits->recent);
}

Count audits_pulses(const Audits *audits)
{
    return audits->lifetime[AUDIT_COINS_1] + audits->lifetime[AUDIT_COINS_2];
}

Count audits_average_seconds(const Count *figures, int game)
{
    Count plays = figures[AUDIT_PLAYS + game];
    return plays ? (figures[AUDIT_PLAY_SECONDS + game] + plays / 2) / plays : 0;
}
