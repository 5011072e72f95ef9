/* Text that waits until it is whole: in memory, or once it is large, in a file with no name. */
#ifndef CLI_SPOOL_H
#define CLI_SPOOL_H

#include <stdbool.h>
#include <stdio.h>

/* Starts as {0}. */
typedef struct cli_spool {
    FILE *stream;
    char *text;
    size_t size;
    bool has_tried_disk;
    bool is_on_disk;
} cli_spool;

/* To append to, until the next call. NULL if memory ran out. */
FILE *cli_spool_stream(cli_spool *spool);

/* Ends the writing, and gives the text to read. NULL, with errno set, if any of it was lost. */
FILE *cli_spool_rewind(cli_spool *spool);

void cli_spool_free(cli_spool *spool);

#endif
