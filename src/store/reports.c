#include "store/reports.h"

#include <inttypes.h>
#include <string.h>

#include "cabinet/calendar.h"
#include "cabinet/price.h"

/*
 * A spreadsheet would work out -A1 as a formula, and turn 007, 1E5 or 1-2 into a number or a date,
 * quoted or not. A leading apostrophe keeps them text.
 */
static void write_csv_text(FILE *out, const char *text)
{
    const char *quote = strpbrk(text, ",\"") ? "\"" : "";
    fprintf(out, ",%s%s", quote, strspn(text, "0123456789=+-@. ") ? "'" : "");
    for (; *text; text++)
        fprintf(out, "%s%c", *text == '"' ? "\"" : "", *text);
    fputs(quote, out);
}

static void write_score(FILE *out, TableId id, int place, const ScoreEntry *entry, ReportForm form)
{
    const GameKind *game = games[id.game];
    const char *difficulty = setting_difficulty_name(id.difficulty);
    if (form == REPORT_FOR_PEOPLE) {
        /* Points have no thousands marks here, so that sort and awk take them as numbers. */
        ShortText score = game->scoring->print(entry->score);
        if (game->scoring == &scoring_points)
            score = short_text("%" PRIu32, entry->score);
        fprintf(out, "%-18s  %-10s  %7d  %5d  %-3s%c%-4s  %9s\n", game->name, difficulty,
                id.players, place, entry->initials, entry->partner[0] ? '+' : ' ', entry->partner,
                score.text);
        return;
    }
    fprintf(out, "%s,%s,%d,%d", game->name, difficulty, id.players, place);
    write_csv_text(out, entry->initials);
    fprintf(out, ",%" PRIu32, entry->score);
    write_csv_text(out, entry->partner);
    fputc('\n', out);
}

void reports_scores(FILE *out, const Saved *saved, ReportForm form)
{
    fputs(form == REPORT_AS_CSV
              ? "game,difficulty,players,place,initials,score,partner\n"
              : "Game                Difficulty  Players  Place  Initials      Score\n",
          out);
    for (int i = 0; i < score_table_count(); i++) {
        const ScoreTable *table = SCORE_TABLE(&saved->scores, score_table_id(i));
        for (int place = 0; place < table->count; place++)
            write_score(out, score_table_id(i), place + 1, &table->entries[place], form);
    }
}

static void write_audit(FILE *out, ReportForm form, AuditName name, Count recent, Count lifetime)
{
    if (form == REPORT_AS_CSV)
        fprintf(out, "%s,%" PRIu64 ",%" PRIu64 "\n", name.key, recent, lifetime);
    else
        fprintf(out, "%-36s  %11" PRIu64 "  %11" PRIu64 "\n", name.label, recent, lifetime);
}

/* A balance is a standing amount, so it has no lifetime total. */
static void write_balance(FILE *out, ReportForm form, AuditName name, Count amount)
{
    if (form == REPORT_AS_CSV)
        fprintf(out, "%s,%" PRIu64 ",\n", name.key, amount);
    else
        fprintf(out, "%-36s  %11" PRIu64 "\n", name.label, amount);
}

void reports_audits(FILE *out, const Saved *saved, ReportForm form)
{
    const Audits *audits = &saved->audits;
    fputs(form == REPORT_AS_CSV
              ? "audit,since_reset,lifetime\n"
              : "Audit                                 Since reset     Lifetime\n",
          out);
    for (int i = 0; i < AUDIT_COUNT; i = audit_after(i))
        write_audit(out, form, audit_name(i), audits->recent[i], audits->lifetime[i]);
    for (int game = 0; game < game_count; game++) {
        AuditName name;
        snprintf(name.key, sizeof name.key, "average-seconds.%s", games[game]->name);
        snprintf(name.label, sizeof name.label, "%s average seconds", games[game]->title);
        write_audit(out, form, name, audits_average_seconds(audits->recent, game),
                    audits_average_seconds(audits->lifetime, game));
    }
    write_balance(out, form, (AuditName){"balance.credits", "Credits waiting"},
                  saved->credits.whole);
    write_balance(out, form, (AuditName){"balance.pulses", "Pulses towards a credit"},
                  saved->credits.part);
}

static ShortText time_if_known(int64_t seconds)
{
    return seconds ? calendar_format(seconds) : (ShortText){""};
}

static void write_collection_csv(FILE *out, const Collection *collection)
{
    const Trade *trade = &collection->trade;
    fprintf(out, "%" PRIu64 ",%s,%s", collection->number, time_if_known(collection->from).text,
            time_if_known(collection->to).text);
    write_csv_text(out, collection->currency);
    fprintf(out, ",%s,%s,%s", price_format("", takings_cash(trade)).text,
            price_format("", trade->cash[0]).text, price_format("", trade->cash[1]).text);
    fprintf(out, ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 "\n",
            trade->pulses[0], trade->pulses[1], trade->plays, trade->abandoned, trade->free_plays,
            trade->service_credits);
}

static void write_collection(FILE *out, const Collection *collection)
{
    const Trade *trade = &collection->trade;
    fprintf(out, "Collection %" PRIu64 ": %s\n", collection->number,
            price_format(collection->currency, takings_cash(trade)).text);
    if (collection->from)
        fprintf(out, "  From     %s\n", calendar_format(collection->from).text);
    if (collection->to)
        fprintf(out, "  To       %s\n", calendar_format(collection->to).text);
    for (int chute = 0; chute < COIN_CHUTES; chute++)
        fprintf(out, "  Chute %d  %s, pulses %" PRIu64 "\n", chute + 1,
                price_format(collection->currency, trade->cash[chute]).text, trade->pulses[chute]);
    fprintf(out,
            "  Plays    %" PRIu64 ", abandoned %" PRIu64 ", free %" PRIu64
            ", service credits %" PRIu64 "\n",
            trade->plays, trade->abandoned, trade->free_plays, trade->service_credits);
}

void reports_collections(FILE *out, const Saved *saved, ReportForm form)
{
    const Takings *takings = &saved->takings;
    if (form == REPORT_AS_CSV)
        fputs("collection,from,to,currency,cash,chute1_cash,chute2_cash,chute1_pulses,"
              "chute2_pulses,plays,abandoned,free_plays,service_credits\n",
              out);
    else if (takings->collection_count == 0)
        fputs("No collection has been made yet.\n", out);
    for (int i = 0; i < takings->collection_count; i++)
        (form == REPORT_AS_CSV ? write_collection_csv : write_collection)(out,
                                                                          &takings->collections[i]);
}

void reports_days(FILE *out, const Saved *saved, ReportForm)
{
    fputs("date,plays,pulses,cash\n", out);
    for (int i = 0; i < saved->takings.day_count; i++) {
        const TradingDay *day = &saved->takings.days[i];
        fprintf(out, "%s,%" PRIu64 ",%" PRIu64 ",%s\n", calendar_format_day(day->day).text,
                day->plays, day->pulses, price_format("", day->cash).text);
    }
}
