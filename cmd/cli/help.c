/* --help. scripts/help-to-man.awk and the bash completion read this layout. */
#include "cli/internal.h"

#include <string.h>

enum {
    PAGE_WIDTH = 100,
    HELP_COLUMN = 26,
    LONGEST_HELP = 512,
};

static void print_wrapped(const char *text, int indent) {
    int column = indent;
    while (*text) {
        const int size = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + size > PAGE_WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        column += printf("%s%.*s", column > indent ? " " : "", size, text);
        text += size;
        if (*text == '\n')
            column = printf("\n%*s", indent, "") - 1;
        if (*text)
            text++;
    }
    putchar('\n');
}

static void print_lines(const char *prefix, const char *lines) {
    while (*lines) {
        const int size = (int)strcspn(lines, "\n");
        printf("  %s%s%.*s\n", prefix, *prefix ? " " : "", size, lines);
        lines += size + (lines[size] == '\n');
    }
}

static void print_flag(const cli_flag *flag) {
    int column = flag->letter ? printf("  -%c, --%s", flag->letter, flag->name)
                              : printf("  --%s", flag->name);
    if (flag->choices) {
        for (size_t i = 0; flag->choices[i]; i++)
            column += printf("%c%s", i == 0 ? ' ' : '|', flag->choices[i]);
    } else if (flag->value_name) {
        column += printf(" %s", flag->value_name);
    }
    if (column + 2 > HELP_COLUMN)
        column = printf("\n") - 1;
    printf("%*s", HELP_COLUMN - column, "");
    print_wrapped(flag->help, HELP_COLUMN);
}

static void print_flags(const cli_flag *table) {
    for (const cli_flag *flag = table; flag && flag->name; flag++)
        print_flag(flag);
}

static void print_family_option(const lvl_option_info *option) {
    char help[LONGEST_HELP];
    snprintf(help, sizeof help, "%s", option->help);
    if (option->alias)
        snprintf(help + strlen(help), sizeof help - strlen(help), "; also --%s", option->alias);
    if (option->fallback && option->value_name)
        snprintf(help + strlen(help), sizeof help - strlen(help), " (default: %s)",
                 option->fallback);
    print_flag(&(cli_flag){.name = option->name, .value_name = option->value_name, .help = help});
}

static void print_family_options(lvl_option_use use) {
    for (size_t index = 0; lvl_family_name(index); index++) {
        const char *family = lvl_family_name(index);
        for (size_t i = 0; lvl_family_option(family, use, i); i++) {
            if (i == 0)
                printf(use != LVL_OPTIONS_FOR_GENERATING ? "\nOverrides for %s levels:\n"
                                                         : "\nOptions for %s:\n",
                       family);
            print_family_option(lvl_family_option(family, use, i));
        }
    }
}

void cli_print_help(const cli *run, const cli_flag *common) {
    const cli_tool *tool = run->tool;
    printf("%s - %s\n\nUsage:\n", tool->name, tool->summary);
    print_lines(tool->name, tool->usage);
    if (tool->details) {
        putchar('\n');
        print_wrapped(tool->details, 0);
    }
    if (tool->features & CLI_READS)
        puts("\nAn input is a file, a folder to search, or - for standard input.");

    puts("\nOptions:");
    print_flags(tool->flags);
    print_flags(common);
    lvl_option_use use;
    if (cli_family_flags(tool, &use))
        print_family_options(use);

    printf("\nFormats:\n ");
    for (size_t i = 0; lvl_format_name(i); i++)
        printf(" %s", lvl_format_name(i));
    puts("\n\nExamples:");
    print_lines("", tool->examples);
    puts("\nExit status:\n"
         "  0  done\n"
         "  1  a level is invalid or failed, a check found a difference, or levels cannot be made\n"
         "  2  wrong usage, a file that cannot be opened or written, or no level at all\n"
         "  3  a budget ran out");
}
