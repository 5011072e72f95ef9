/* The baseline for reading packs: libyaml going through a file's events, and nothing else. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <yaml.h>

static bool scan(yaml_parser_t *parser) {
    for (;;) {
        yaml_event_t event;
        if (!yaml_parser_parse(parser, &event))
            return false;
        const bool ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
        if (ended)
            return true;
    }
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    yaml_parser_t parser;
    if (!file || !yaml_parser_initialize(&parser)) {
        fputs("usage: scan_yaml FILE\n", stderr);
        return EXIT_FAILURE;
    }
    yaml_parser_set_input_file(&parser, file);
    const bool scanned = scan(&parser);
    yaml_parser_delete(&parser);
    fclose(file);
    return scanned ? EXIT_SUCCESS : EXIT_FAILURE;
}
