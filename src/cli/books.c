/* The commands that print what is saved: scores, audits and collections. */
#include "cli/command.h"

#include "store/reports.h"

static ExitStatus print_report(const Options *options, ReportWriter *write)
{
    Saved saved;
    ExitStatus status = command_saved(options, &saved);
    if (status == EXIT_DONE)
        write(stdout, &saved, options->csv ? REPORT_AS_CSV : REPORT_FOR_PEOPLE);
    return status;
}

ExitStatus command_scores(const Options *options)
{
    return print_report(options, reports_scores);
}

ExitStatus command_audits(const Options *options)
{
    return options->prometheus ? command_metrics(options) : print_report(options, reports_audits);
}

ExitStatus command_collections(const Options *options)
{
    return print_report(options, reports_collections);
}
