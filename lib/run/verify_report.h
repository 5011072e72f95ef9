/* A verified level's line in the report. */
#ifndef RUN_VERIFY_REPORT_H
#define RUN_VERIFY_REPORT_H

#include "run/run.h"

/* `cross_checked` is NULL if no second opinion was asked for. */
void verify_report_json(job *task, const bool *cross_checked);

/* A level that failed for its two solutions also shows where they differ. */
lvl_status verify_report_text(job *task, const search_result *found);

#endif
