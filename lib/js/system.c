/* In place of the sources that call the operating system: a module has no files and one thread, and
 * JavaScript hands it UTF-8. */
#include "base/file.h"
#include "base/parallel.h"
#include "base/utf16.h"
#include "generate/journal.h"

lvl_status file_read(const char *path, buffer *bytes, lvl_diagnostics *problems) {
    (void)bytes;
    return report_failure(LVL_ERROR_FILE, problems, NOWHERE, "cannot-read",
                          "there are no files here, so give the content of '" SPAN_FORMAT
                          "' in its place",
                          SPAN_QUOTED(span_of(path)));
}

lvl_status file_read_stream(FILE *stream, const char *name, buffer *bytes,
                            lvl_diagnostics *problems) {
    (void)stream;
    return file_read(name, bytes, problems);
}

bool file_is_same(const char *a, const char *b) {
    (void)a;
    (void)b;
    return false;
}

const char *utf16_encoding_of(span bytes) {
    (void)bytes;
    return NULL;
}

lvl_status utf16_decode(buffer *text, const char *encoding) {
    (void)encoding;
    return buffer_status(text);
}

unsigned parallel_jobs(unsigned jobs) {
    (void)jobs;
    return 1;
}

lvl_status parallel_ordered(size_t count, unsigned jobs, size_t window, parallel_task *task,
                            parallel_task *deliver, void *context) {
    (void)jobs;
    (void)window;
    return parallel_on_one_thread(count, task, deliver, context);
}

lvl_status journal_open(journal *log, production *run) {
    (void)log;
    (void)run;
    return LVL_OK;
}

lvl_status journal_keep(journal *log, const production *run, size_t count) {
    (void)count;
    return journal_flush(log, run);
}

lvl_status journal_flush(journal *log, const production *run) {
    (void)log;
    (void)run;
    return LVL_OK;
}
