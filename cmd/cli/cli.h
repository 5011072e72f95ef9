/* What the commands share: flags, help, inputs, output, messages and the exit code.
 *
 *     cli run;
 *     if (cli_start(&run, &tool, argc, argv))
 *         do_the_job(&run);
 *     return cli_finish(&run);
 */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include <lvlkit/family.h>
#include <lvlkit/file.h>
#include <lvlkit/pack.h>
#include <lvlkit/verify.h>

#include <stdio.h>

#define CLI_PRINTF_LIKE(format_index, first_argument)                                              \
    __attribute__((format(printf, format_index, first_argument)))

/* For a report of plain text or, with --json, JSON Lines. */
#define CLI_REPORT_ENDINGS ".yaml .yml .json .jsonl .ndjson .md"

/* Below this size, a pack is read faster if all its levels are in memory. */
#define CLI_LARGE_PACK (UINT64_C(32) << 20)

typedef enum cli_exit {
    CLI_EXIT_DONE = 0,
    CLI_EXIT_FAILED = 1,
    CLI_EXIT_TROUBLE = 2, /* wrong usage, or a file that cannot be opened or written */
    CLI_EXIT_BUDGET = 3,
} cli_exit;

/* Groups of common flags that a tool takes. */
typedef enum cli_feature {
    CLI_READS =
        1 << 0, /* --code, --from, --legend, --select, --exclude and the families' overrides */
    CLI_GENERATES = 1 << 1, /* the families' generator options */
    CLI_WRITES = 1 << 2,    /* -o, --force */
    CLI_DRAWS = 1 << 3,     /* the overrides that only a picture shows */
    CLI_JSON = 1 << 4,      /* --json */
    CLI_BUDGET = 1 << 5,    /* --budget */
    CLI_JOBS = 1 << 6,      /* --jobs */
    CLI_SHARDS = 1 << 7,    /* --shard */
    CLI_SEARCHES = CLI_BUDGET | CLI_JOBS,
} cli_feature;

typedef struct cli_texts {
    const char **items;
    size_t count;
} cli_texts;

/* Exactly one of the targets is set, and says what kind of flag it is. */
typedef struct cli_flag {
    const char *name; /* without dashes; NULL ends a table */
    char letter;      /* its short form, or 0 */
    /* One that holds FILE, PACK or LOG is a file's path, which as `text` may be given only once. Of
     * `texts`, one that ends in "..." takes the next operands too. */
    const char *value_name;
    const char *help;

    bool *on;
    const char **text;
    cli_texts *texts; /* may be repeated; cli_finish frees the list */
    uint64_t *number; /* from `low` to `high` */
    unsigned *choice; /* an index into `choices` */

    uint64_t low;
    uint64_t high;
    const char *const *choices; /* NULL-terminated */
    bool *given;                /* optional */
} cli_flag;

/* The manual pages and bash completion are made from --help, which is made from this. */
typedef struct cli_tool {
    const char *name;
    const char *summary;  /* a phrase: "pass or fail levels" */
    const char *usage;    /* one form a line, each without the tool's name */
    const char *details;  /* a paragraph or more, or NULL */
    const char *examples; /* one whole command a line */
    unsigned features;    /* cli_feature bits */
    const cli_flag *flags;
    /* The well-known endings that suit what it writes, or NULL for ".yaml .yml .json". -o may have
     * another only if --to or --report names the format. */
    const char *endings;
} cli_tool;

/* Text that waits until it is whole: in memory, or once it is large, in a file with no name. It
 * starts as {0}. */
typedef struct cli_spool {
    FILE *stream;
    char *text;
    size_t size;
    bool has_tried_disk;
    bool is_on_disk;
} cli_spool;

typedef struct cli_progress_line {
    const char *label; /* NULL if no line is to be shown */
    double started;
    double next_draw;
    uint64_t done_at_start;
    bool visible;
} cli_progress_line;

typedef struct cli {
    const cli_tool *tool;

    cli_texts operands; /* the inputs; a tool first takes its own words with cli_take_operand */
    size_t operands_taken;
    cli_texts *open_list; /* of the flag that takes the next operands, or NULL */
    cli_texts codes;
    cli_texts excluded;
    lvl_setting *settings; /* the families' options, as given */
    bool *settings_used;   /* see lvl_read_options */
    size_t setting_count;
    const char *from;
    const char *legend_path;
    lvl_legend *legend_of_flag;
    const lvl_legend *legend; /* that, or a recipe's; or NULL */
    const char *to;           /* the value of the tool's --to or --report, as typed */
    cli_texts selections;
    char *select;            /* one pattern that matches what any of those does, or NULL */
    const char *output_path; /* NULL for standard output */
    bool wants_help;
    bool wants_version;
    bool force;
    bool json;
    uint64_t budget;      /* 0 for the default */
    unsigned jobs;        /* 0 for all cores */
    uint32_t shard_index; /* from 1; 0 and 0 without --shard */
    uint32_t shard_count;

    lvl_diagnostics *problems; /* for library calls; cli_check prints and clears it */
    cli_exit exit;
    uint64_t large_from; /* as in lvl_read_options; a tool sets it before it reads */
    bool output_is_input;
    bool abandoned; /* the output is incomplete, so no file is replaced by it */

    /* Told of each input that cannot be read, or with a NULL path, that the inputs hold no level.
     */
    void (*on_unread)(const char *path, const char *message, void *context);
    void *unread_context;

    cli_spool pack;     /* what cli_take_text was given */
    cli_spool gathered; /* for -o */
    int output_error;   /* the errno of the first write that failed */
    cli_progress_line progress;
} cli;

/* False if there is nothing more to do: after --help, --version or wrong usage. */
bool cli_start(cli *run, const cli_tool *tool, int argc, char **argv);

/* Completes the output, releases everything, and returns the exit code. */
int cli_finish(cli *run);

/* The next operand, which is then no input. NULL if none is left. */
const char *cli_take_operand(cli *run);

/* Messages, on standard error. Arguments may be users' text. */

/* Keeps the weightiest outcome so far: 2, then 1, then 3. */
void cli_raise(cli *run, cli_exit outcome);
cli_exit cli_exit_for(lvl_status status);

void cli_note(cli *run, const char *format, ...) CLI_PRINTF_LIKE(2, 3);
void cli_fail(cli *run, cli_exit outcome, const char *format, ...) CLI_PRINTF_LIKE(3, 4);
void cli_usage_error(cli *run, const char *format, ...) CLI_PRINTF_LIKE(2, 3);
void cli_print_diagnostics(cli *run, const lvl_diagnostics *problems);

/* After a library call: prints and clears `problems`, and raises the outcome. True for LVL_OK. */
bool cli_check(cli *run, lvl_status status);

/* Inputs */

/* What the flags say about reading. */
lvl_read_options cli_read_options(const cli *run);

/* `large_from` for comparing two inputs. Beside a large pack, a smaller one must stay text too. */
uint64_t cli_large_from_for_two(const char *first, const char *second);

/* Every input as one pack, for the caller to free. NULL, after a message, if there is no level.
 * A file that cannot be opened raises the outcome, and the others are still read. */
lvl_pack *cli_read_inputs(cli *run);

/* The same for a tool that writes these levels again, so that -o may name one of the files. It is
 * NULL too if an input could not be read, or if rewriting in place would drop comments or
 * unselected levels without --force. */
lvl_pack *cli_read_to_rewrite(cli *run);

/* cli_read_inputs for other files and folders. */
lvl_pack *cli_read_paths(cli *run, const char *const *paths, size_t count);

/* The same for a tool whose settings are a generator's, and so say nothing of these files. The pack
 * may be empty. It is NULL if any file could not be read. */
lvl_pack *cli_read_as_they_are(cli *run, const cli_texts *paths);

/* The inputs as a series of small packs, so that memory does not grow with their number. */
typedef lvl_status cli_pack_fn(cli *run, const lvl_pack *pack, void *context);
void cli_read_in_batches(cli *run, cli_pack_fn *use, void *context);

/* Output */

/* Where results go. With -o they are gathered, and cli_finish replaces the file in one step. */
FILE *cli_output(cli *run);

/* False once the output has failed, as when its reader has gone. */
bool cli_write(cli *run, const char *data, size_t size);

/* Whether -o asks for a file a level. */
bool cli_names_folder(const char *path);

/* Holds the pieces of a pack until cli_save_pack. Its context is the cli. */
lvl_text_fn cli_take_text;

/* Writes those pieces and `text` as the whole output, now. */
bool cli_save_pack(cli *run, const lvl_text *text);

/* Before reading a huge file, which cannot reuse the small blocks that earlier work has freed. */
void cli_return_free_memory(void);

/* To append to, until the next call. NULL if memory ran out. */
FILE *cli_spool_stream(cli_spool *spool);

/* Ends the writing, and gives the text to read. NULL, with errno set, if any of it was lost. */
FILE *cli_spool_rewind(cli_spool *spool);

void cli_spool_free(cli_spool *spool);

/* Appends what a spool holds, and frees it. */
bool cli_write_spool(cli *run, cli_spool *spool);

bool cli_is_pack_format(const char *name);

/* `asked` (from --to), else "json" if -o ends that way, else "yaml". */
const char *cli_pack_format(const cli *run, const char *asked);

/* False, after a message, if there is no such format. A mistyped --to should not cost the work. */
bool cli_can_write_format(cli *run, const char *format);

/* False, after a message, if -o has a well-known ending that is not among these. See cli_tool. */
bool cli_check_ending(cli *run, const char *endings);

bool cli_has_ending(const char *path, const char *ending);

/* Whether the results go to a terminal that can show these. */
bool cli_shows_unicode(const cli *run);
bool cli_shows_colour(const cli *run);

/* Options that print each result's report and diagnostics, and raise its outcome. */
lvl_run_options cli_run_options(cli *run);
lvl_result_fn cli_take_result;

/* For a tool whose -o takes levels or pictures: with --json the lines go to standard output. */
lvl_result_fn cli_take_result_aside;

/* Replacing files. Every file that the library reads is an input, and is not replaced without
 * --force, unless it was read in order to be rewritten. */

/* A regular file, under whatever name. */
typedef struct cli_file_id {
    uint64_t device;
    uint64_t inode;
    bool exists;
} cli_file_id;

/* "-" is standard input. */
cli_file_id cli_id_of(const char *path);

/* Whether it is a regular file: standard input and a pipe give their bytes only once. */
bool cli_can_read_again(const char *path);

bool cli_is_same_file(cli_file_id a, cli_file_id b);

/* The next read of `path` does not make it an input, as when it is read to be rewritten. */
void cli_overlook_next_read(const char *path);

/* lvl_pack_add_file, for levels that -o takes over. */
lvl_status cli_add_to_rewrite(cli *run, lvl_pack *pack, const char *path,
                              const lvl_read_options *options);

bool cli_replace_with_text(cli *run, const char *path, const lvl_text *text, lvl_backup backup);

/* That, after making the folders on the way. Its context is the cli. */
lvl_write_fn cli_write_in_folder;

/* A file for each level in the folder of -o. False unless every level was written. */
bool cli_save_in_folder(cli *run, const lvl_pack *pack, const char *format);

/* Progress: one line on a terminal, with the time left. Messages and results clear it. */

void cli_progress_start(cli *run, const char *label);
void cli_progress_clear(cli *run);

/* Its context is the cli. */
lvl_progress_fn cli_progress;

#endif
