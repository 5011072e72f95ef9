/* One run of lvl-verify: results in, a report and a summary out. */
#ifndef VERIFY_VERIFICATION_H
#define VERIFY_VERIFICATION_H

#include "cli/cli.h"

typedef enum report_format {
    REPORT_TEXT,
    REPORT_JUNIT,
    REPORT_GITHUB,
} report_format;

/* Reads the inputs too. With `quiet`, a text report leaves out the levels that pass. */
void verify_and_report(cli *run, const lvl_verify_options *options, report_format format,
                       bool quiet);

#endif
