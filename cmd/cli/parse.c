/* Reading the command line into the targets of the flag tables. */
#include "cli/internal.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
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

bool cli_parse_number(const char *text, uint64_t *number, const char **end) {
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
    *use = tool->features & CLI_GENERATES ? LVL_OPTIONS_FOR_GENERATING : LVL_OPTIONS_FOR_READING;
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
    if (cli_parse_number(value, flag->number, &end) && end[0] == '\0' &&
        *flag->number >= flag->low && *flag->number <= flag->high)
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
        return cli_texts_add(flag->texts, value) || cli_check(run, LVL_ERROR_MEMORY);
    *flag->text = value;
    return true;
}

static bool add_operand(cli *run, const char *text) {
    return cli_texts_add(run->open_list ? run->open_list : &run->operands, text) ||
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
    if (known->flags[index])
        return set_flag(run, known->flags[index], optarg);
    run->settings[run->setting_count++] =
        (lvl_setting){known->family_options[index]->name, optarg ? optarg : "true"};
    return true;
}

bool cli_parse(cli *run, const cli_flag *common, int argc, char **argv) {
    /* "-" takes the arguments in order, whatever POSIXLY_CORRECT says. ":" keeps getopt quiet. */
    flag_set known = {.letters = "-:"};
    add_flags(&known, run->tool->flags);
    add_flags(&known, common);
    lvl_option_use use;
    if (cli_family_flags(run->tool, &use))
        add_family_options(&known, use);

    while (!run->wants_help && !run->wants_version) {
        const char *typed = argv[optind];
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
