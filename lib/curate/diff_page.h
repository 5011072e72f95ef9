/* A diff as Markdown, for the reviewer of a pull request. */
#ifndef CURATE_DIFF_PAGE_H
#define CURATE_DIFF_PAGE_H

#include "curate/difference.h"
#include "run/file_names.h"
#include "run/run.h"

#include <lvlkit/edit.h>

/* A part of the page. Its size is bounded, so that the page fits into a comment. */
typedef struct page_part {
    buffer text;
    size_t left_out;
} page_part;

/* Starts as {0}. */
typedef struct diff_page {
    const lvl_survey_options *options;
    file_names names;
    page_part rows;
    page_part changed;
    page_part added;
} diff_page;

/* `levels` are those that may get a picture. */
lvl_status diff_page_start(diff_page *page, const lvl_pack *levels,
                           const lvl_survey_options *options);
lvl_status diff_page_add(diff_page *page, job *task, const difference *found);

/* Replaces the diff's summary, whose last line has the counts, with the whole page. */
void diff_page_finish(diff_page *page, buffer *summary);

void diff_page_free(diff_page *page);

#endif
