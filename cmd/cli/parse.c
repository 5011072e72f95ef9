/* Reading the command line into the targets of the flag tables. */
#include "cli/internal.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A flag as typed: "--name", "--name=value", "-o" or "-ovalue". */
typedef struct typed_flag {
    const char *whole;
    const char *name;
    size_t name_size;
    bool is_short;
    const char *value; /* NULL unless it is attached */
} typed_flag;

typedef struct arguments {
    char **next;
    char **end;
} arguments;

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

static typed_flag split_flag(const char *argument) {
    if (argument[1] != '-')
        return (typed_flag){argument, argument + 1, 1, true, argument[2] ? argument + 2 : NULL};
    const char *name = argument + 2;
    const size_t size = strcspn(name, "=");
    return (typed_flag){argument, name, size, false, name[size] ? name + size + 1 : NULL};
}

static bool has_name(const typed_flag *typed, const char *name) {
    return name && !typed->is_short && strlen(name) == typed->name_size &&
           memcmp(name, typed->name, typed->name_size) == 0;
}

static const cli_flag *find_flag(const cli_flag *table, const typed_flag *typed) {
    for (const cli_flag *flag = table; flag && flag->name; flag++)
        if (typed->is_short ? flag->letter == typed->name[0] : has_name(typed, flag->name))
            return flag;
    return NULL;
}

static const lvl_option_info *find_family_option(const cli_tool *tool, const typed_flag *typed) {
    lvl_option_use use;
    if (!cli_family_flags(tool, &use))
        return NULL;
    for (size_t family = 0; lvl_family_name(family); family++) {
        for (size_t i = 0; lvl_family_option(lvl_family_name(family), use, i); i++) {
            const lvl_option_info *option = lvl_family_option(lvl_family_name(family), use, i);
            if (has_name(typed, option->name) || has_name(typed, option->alias))
                return option;
        }
    }
    return NULL;
}

static bool take_value(cli *run, typed_flag *typed, arguments *rest) {
    if (!typed->value && rest->next < rest->end)
        typed->value = *rest->next++;
    if (!typed->value)
        cli_usage_error(run, "%s needs a value", typed->whole);
    return typed->value != NULL;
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

static bool set_flag(cli *run, const cli_flag *flag, typed_flag *typed, arguments *rest) {
    if (flag->given)
        *flag->given = true;
    if (flag->on) {
        *flag->on = true;
        if (typed->value)
            cli_usage_error(run, "--%s takes no value", flag->name);
        return !typed->value;
    }
    if (!take_value(run, typed, rest))
        return false;
    if (flag->number)
        return set_number(run, flag, typed->value);
    if (flag->choice)
        return set_choice(run, flag, typed->value);
    if (flag->texts)
        return cli_texts_add(flag->texts, typed->value) || cli_check(run, LVL_ERROR_MEMORY);
    *flag->text = typed->value;
    return true;
}

static bool add_setting(cli *run, const lvl_option_info *option, typed_flag *typed,
                        arguments *rest) {
    if (option->value_name && !take_value(run, typed, rest))
        return false;
    run->settings[run->setting_count++] =
        (lvl_setting){option->name, typed->value ? typed->value : "true"};
    return true;
}

static cli_parse_result parse_flag(cli *run, const cli_flag *common, const char *argument,
                                   arguments *rest) {
    if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0)
        return CLI_WANTS_HELP;
    if (strcmp(argument, "--version") == 0)
        return CLI_WANTS_VERSION;

    typed_flag typed = split_flag(argument);
    const cli_flag *flag = find_flag(run->tool->flags, &typed);
    if (!flag)
        flag = find_flag(common, &typed);
    if (flag)
        return set_flag(run, flag, &typed, rest) ? CLI_PARSED : CLI_MISUSED;

    const lvl_option_info *option = find_family_option(run->tool, &typed);
    if (option)
        return add_setting(run, option, &typed, rest) ? CLI_PARSED : CLI_MISUSED;
    cli_usage_error(run, "there is no option %s", argument);
    return CLI_MISUSED;
}

cli_parse_result cli_parse(cli *run, const cli_flag *common, int argc, char **argv) {
    arguments rest = {argv + 1, argv + argc};
    bool flags_ended = false;
    while (rest.next < rest.end) {
        const char *argument = *rest.next++;
        const bool is_flag = !flags_ended && argument[0] == '-' && argument[1] != '\0';
        if (is_flag && strcmp(argument, "--") == 0) {
            flags_ended = true;
        } else if (is_flag) {
            const cli_parse_result result = parse_flag(run, common, argument, &rest);
            if (result != CLI_PARSED)
                return result;
        } else if (!cli_texts_add(&run->operands, argument)) {
            cli_check(run, LVL_ERROR_MEMORY);
            return CLI_MISUSED;
        }
    }
    return CLI_PARSED;
}
