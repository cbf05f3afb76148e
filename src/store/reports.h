/* The scores and the books as text, for the command line and for a USB stick. */
#pragma once

#include <stdio.h>

#include "cabinet/saved.h"

typedef enum { REPORT_FOR_PEOPLE, REPORT_AS_CSV } ReportForm;
typedef void ReportWriter(FILE *out, const Saved *saved, ReportForm form);

ReportWriter reports_scores, reports_audits, reports_collections;

/* Writes the takings of each day, always as CSV. */
ReportWriter reports_days;
