/* The command line: the flags that the tools have in common, and reading flags into their targets.
 */
#include "cli/internal.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_FLAGS = 256,
    /* What getopt_long returns. */
    OPERAND = 1,
    FIRST_LONG_FLAG = 256,
};

/* Every flag of a tool, as getopt_long takes them. Each is one of the tool's own or a family's. */
typedef struct flag_set {
    struct option names[MOST_FLAGS + 1];
    const cli_flag *flags[MOST_FLAGS];
    const lvl_option_info *family_options[MOST_FLAGS];
    int count;
    char letters[2 * MOST_FLAGS];
} flag_set;

/* Digits only. Sets `end` after them. */
static bool parse_number(const char *text, uint64_t *number, const char **end) {
    if (text[0] < '0' || text[0] > '9')
        return false;
    char *after;
    errno = 0;
    *number = strtoull(text, &after, 10);
    *end = after;
    return errno == 0;
}

bool cli_texts_add(cli_texts *list, const char *text) {
    const bool is_full = (list->count & (list->count - 1)) == 0;
    if (is_full) {
        const size_t capacity = list->count > 0 ? list->count * 2 : 1;
        const char **grown = realloc(list->items, capacity * sizeof *grown);
        if (!grown)
            return false;
        list->items = grown;
    }
    list->items[list->count++] = text;
    return true;
}

bool cli_family_flags(const cli_tool *tool, lvl_option_use *use) {
    *use = tool->features & CLI_DRAWS ? LVL_OPTIONS_FOR_DRAWING : LVL_OPTIONS_FOR_READING;
    if (tool->features & CLI_GENERATES)
        *use = LVL_OPTIONS_FOR_GENERATING;
    return tool->features & (CLI_GENERATES | CLI_READS);
}

static void add_name(flag_set *known, const char *name, int argument, const cli_flag *flag,
                     const lvl_option_info *option) {
    if (!name || known->count == MOST_FLAGS)
        return;
    known->names[known->count] =
        (struct option){name, argument, NULL, FIRST_LONG_FLAG + known->count};
    known->flags[known->count] = flag;
    known->family_options[known->count++] = option;
}

static void add_flags(flag_set *known, const cli_flag *table) {
    for (const cli_flag *flag = table; flag && flag->name; flag++) {
        add_name(known, flag->name, flag->on ? optional_argument : required_argument, flag, NULL);
        if (flag->letter)
            memcpy(strchr(known->letters, '\0'), (char[]){flag->letter, ':'}, flag->on ? 1 : 2);
    }
}

static void add_family_options(flag_set *known, lvl_option_use use) {
    for (size_t family = 0; lvl_family_name(family); family++) {
        const lvl_option_info *option;
        for (size_t i = 0; (option = lvl_family_option(lvl_family_name(family), use, i)); i++) {
            const int argument = option->value_name ? required_argument : optional_argument;
            add_name(known, option->name, argument, NULL, option);
            add_name(known, option->alias, argument, NULL, option);
        }
    }
}

/* `count` if there is none. A long name must be typed in full, so that a new flag breaks no script.
 */
static int find_flag(const flag_set *known, int code, const char *typed) {
    if (code >= FIRST_LONG_FLAG) {
        const char *name = known->names[code - FIRST_LONG_FLAG].name;
        const bool is_whole = name && strcspn(typed + 2, "=") == strlen(name);
        return is_whole ? code - FIRST_LONG_FLAG : known->count;
    }
    int index = 0;
    while (index < known->count && !(known->flags[index] && known->flags[index]->letter == code))
        index++;
    return index;
}

static bool set_number(cli *run, const cli_flag *flag, const char *value) {
    const char *end;
    if (parse_number(value, flag->number, &end) && end[0] == '\0' && *flag->number >= flag->low &&
        *flag->number <= flag->high)
        return true;
    cli_usage_error(run, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                    flag->name, flag->low, flag->high, value);
    return false;
}

static bool set_choice(cli *run, const cli_flag *flag, const char *value) {
    char known[256] = "";
    for (unsigned i = 0; flag->choices[i]; i++) {
        if (strcasecmp(value, flag->choices[i]) == 0) {
            *flag->choice = i;
            return true;
        }
        const size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", i > 0 ? "|" : "", flag->choices[i]);
    }
    cli_usage_error(run, "--%s takes %s, not '%s'", flag->name, known, value);
    return false;
}

static bool names_file(const char *value_name) {
    return value_name &&
           (strstr(value_name, "FILE") || strstr(value_name, "PACK") || strstr(value_name, "LOG"));
}

static bool holds_path(const char *value_name) {
    return names_file(value_name) ||
           (value_name && (strstr(value_name, "FOLDER") || strstr(value_name, "GLOB")));
}

/* The later of two files would silently cancel the earlier. */
static bool is_second_file(cli *run, const char *name, const char *value_name, const char *earlier,
                           const char *value) {
    if (!names_file(value_name) || !earlier || strcmp(earlier, value) == 0)
        return false;
    cli_usage_error(run, "--%s takes one file, not both %s and %s", name, earlier, value);
    return true;
}

static bool add_setting(cli *run, const lvl_option_info *option, const char *value) {
    /* In reading, two families may each take a value of their own under one name. */
    for (size_t i = 0; run->tool->features & CLI_GENERATES && i < run->setting_count; i++)
        if (strcmp(run->settings[i].name, option->name) == 0 &&
            is_second_file(run, option->name, option->value_name, run->settings[i].value, value))
            return false;
    run->settings[run->setting_count++] = (lvl_setting){option->name, value};
    return true;
}

static bool set_flag(cli *run, const cli_flag *flag, const char *value) {
    if (flag->given)
        *flag->given = true;
    if (flag->on) {
        *flag->on = true;
        if (value)
            cli_usage_error(run, "--%s takes no value", flag->name);
        return !value;
    }
    if (strcmp(flag->name, "to") == 0 || strcmp(flag->name, "report") == 0)
        run->to = value;
    if (flag->number)
        return set_number(run, flag, value);
    if (flag->choice)
        return set_choice(run, flag, value);
    if (flag->texts && cli_has_ending(flag->value_name, "..."))
        run->open_list = flag->texts;
    if (flag->texts)
        return (names_file(flag->value_name) ? cli_add_paths : cli_texts_add)(flag->texts, value) ||
               cli_check(run, LVL_ERROR_MEMORY);
    if (is_second_file(run, flag->name, flag->value_name, *flag->text, value))
        return false;
    *flag->text = value;
    return true;
}

static bool add_operand(cli *run, const char *text) {
    return cli_add_paths(run->open_list ? run->open_list : &run->operands, text) ||
           cli_check(run, LVL_ERROR_MEMORY);
}

static bool take_flag(cli *run, const flag_set *known, int code, const char *typed) {
    run->open_list = NULL;
    const int index = find_flag(known, code == ':' ? optopt : code, typed);
    if (index == known->count || code == ':') {
        cli_usage_error(run, index == known->count ? "there is no option %s" : "%s needs a value",
                        typed);
        return false;
    }
    const cli_flag *flag = known->flags[index];
    const lvl_option_info *option = known->family_options[index];
    const char *value = optarg;
    if (value && holds_path(flag ? flag->value_name : option->value_name) &&
        !(value = cli_path(value)))
        return cli_check(run, LVL_ERROR_MEMORY);
    return flag ? set_flag(run, flag, value) : add_setting(run, option, value ? value : "true");
}

static bool parse(cli *run, const cli_flag *common, int argc, char **argv) {
    /* "-" takes the arguments in order, whatever POSIXLY_CORRECT says. ":" keeps getopt quiet. */
    flag_set known = {.letters = "-:"};
    add_flags(&known, run->tool->flags);
    add_flags(&known, common);
    lvl_option_use use;
    if (cli_family_flags(run->tool, &use))
        add_family_options(&known, use);

    while (!run->wants_help && !run->wants_version) {
        const char *typed = argv[optind];
        if (typed && strcmp(typed, "-") == 0) {
            optind++; /* musl's getopt_long would stop here */
            if (!add_operand(run, typed))
                return false;
            continue;
        }
        const int code = getopt_long(argc, argv, known.letters, known.names, NULL);
        if (code == -1)
            break;
        if (!(code == OPERAND ? add_operand(run, optarg) : take_flag(run, &known, code, typed)))
            return false;
    }
    while (optind < argc)
        if (!add_operand(run, argv[optind++]))
            return false;
    return true;
}

/* Starting and ending a run */

enum {
    MOST_JOBS = 1024,
    MOST_COMMON_FLAGS = 16,
};

/* Values that need more work before they go into the cli. */
typedef struct raw_values {
    uint64_t jobs;
    const char *shard;
} raw_values;

static void list_common_flags(cli *run, raw_values *raw, cli_flag flags[MOST_COMMON_FLAGS]) {
    const struct {
        cli_feature feature;
        cli_flag flag;
    } all[MOST_COMMON_FLAGS - 3] = {
        {CLI_READS,
         {"code", 0, "TEXT", "take a level from the command line", .texts = &run->codes}},
        {CLI_READS,
         {"from", 0, "FORMAT", "read this format, instead of telling it from the content",
          .text = &run->from}},
        {CLI_READS,
         {"legend", 0, "FILE", "read and write a game's own format, as this legend describes it",
          .text = &run->legend_path}},
        {CLI_READS,
         {"select", 0, "REGEX", "keep the levels whose id holds a match; may be repeated",
          .texts = &run->selections}},
        {CLI_READS,
         {"exclude", 0, "GLOB", "pass over files and folders that match", .texts = &run->excluded}},
        {CLI_WRITES,
         {"output", 'o', "FILE", "write the results to a file, whole or not at all",
          .text = &run->output_path}},
        {CLI_WRITES,
         {"force", 0, NULL, "write the file even if something in it would be lost",
          .on = &run->force}},
        {CLI_JSON, {"json", 0, NULL, "print JSON Lines, one object a level", .on = &run->json}},
        {CLI_BUDGET,
         {"budget", 0, "N", "units of work for a level (default: 6000000000, about a minute)",
          .number = &run->budget, .low = 1, .high = UINT64_MAX}},
        {CLI_JOBS,
         {"jobs", 'j', "N", "threads, which never change the output (default: all cores)",
          .number = &raw->jobs, .low = 1, .high = MOST_JOBS}},
        {CLI_SHARDS,
         {"shard", 0, "I/N", "do part I of N of the work, with I from 1", .text = &raw->shard}},
    };
    _Static_assert(LVL_DEFAULT_BUDGET == 6000000000, "the help of --budget states the default");

    size_t count = 0;
    for (size_t i = 0; i < sizeof all / sizeof all[0]; i++)
        if (run->tool->features & all[i].feature)
            flags[count++] = all[i].flag;
    flags[count++] = (cli_flag){"help", 'h', NULL, "show this help", .on = &run->wants_help};
    flags[count++] = (cli_flag){"version", 0, NULL, "show the version", .on = &run->wants_version};
    flags[count] = (cli_flag){0};
}

static bool read_shard(cli *run, const char *text) {
    uint64_t index = 0;
    uint64_t count = 0;
    const char *rest = text;
    const bool well_formed = parse_number(rest, &index, &rest) && rest[0] == '/' &&
                             parse_number(rest + 1, &count, &rest) && rest[0] == '\0';
    if (!well_formed || index < 1 || index > count || count > UINT32_MAX) {
        cli_usage_error(run, "--shard takes I/N with I from 1 to N, such as 2/4, not '%s'", text);
        return false;
    }
    run->shard_index = (uint32_t)index;
    run->shard_count = (uint32_t)count;
    return true;
}

/* As "(?|(?:A)|(?:B))", in which each pattern keeps the numbers of its groups. */
static bool join_selections(cli *run) {
    const cli_texts *patterns = &run->selections;
    if (patterns->count == 0)
        return true;
    size_t size;
    FILE *joined = open_memstream(&run->select, &size);
    if (joined && patterns->count == 1)
        fputs(patterns->items[0], joined);
    for (size_t i = 0; joined && patterns->count > 1 && i < patterns->count; i++)
        fprintf(joined, "%s|(?:%s)%s", i == 0 ? "(?" : "", patterns->items[i],
                i + 1 == patterns->count ? ")" : "");
    return (joined && fclose(joined) == 0 && run->select) || cli_check(run, LVL_ERROR_MEMORY);
}

static bool read_legend(cli *run, const char *path) {
    const lvl_status status = lvl_legend_read_file(&run->legend_of_flag, path, run->problems);
    run->legend = run->legend_of_flag;
    /* No level has failed, so a faulty legend is wrong usage. */
    return cli_check(run, status == LVL_ERROR_INVALID ? LVL_ERROR_USAGE : status);
}

bool cli_start(cli *run, const cli_tool *tool, int argc, char **argv) {
    /* A closed pipe and a file size limit then fail a write, like a full disk. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    *run = (cli){.tool = tool, .problems = lvl_diagnostics_new()};
    run->settings = calloc((size_t)argc + 1, sizeof *run->settings);
    run->settings_used = calloc((size_t)argc + 1, sizeof *run->settings_used);
    if (!run->problems || !run->settings || !run->settings_used)
        return cli_check(run, LVL_ERROR_MEMORY);

    raw_values raw = {0};
    cli_flag common[MOST_COMMON_FLAGS];
    list_common_flags(run, &raw, common);
    if (!parse(run, common, argc, argv))
        return false;
    if (run->wants_help)
        cli_print_help(run, common);
    if (run->wants_version)
        printf("%s (lvlkit) %s\n", tool->name, lvl_version());
    if (run->wants_help || run->wants_version)
        return false;

    run->jobs = (unsigned)raw.jobs;
    if (run->output_path && strcmp(run->output_path, "-") == 0)
        run->output_path = NULL;
    cli_watch_output(run);
    return join_selections(run) && cli_follow_ending(run) &&
           (!raw.shard || read_shard(run, raw.shard)) &&
           (!run->legend_path || read_legend(run, run->legend_path));
}

const char *cli_take_operand(cli *run) {
    if (run->operands_taken == run->operands.count)
        return NULL;
    return run->operands.items[run->operands_taken++];
}

int cli_finish(cli *run) {
    cli_progress_clear(run);
    cli_close_output(run);
    for (const cli_flag *flag = run->tool->flags; flag && flag->name; flag++)
        if (flag->texts)
            free(flag->texts->items);
    free(run->operands.items);
    free(run->codes.items);
    free(run->excluded.items);
    free(run->selections.items);
    free(run->select);
    free(run->settings);
    free(run->settings_used);
    lvl_legend_free(run->legend_of_flag);
    lvl_diagnostics_free(run->problems);
    return (int)run->exit;
}
