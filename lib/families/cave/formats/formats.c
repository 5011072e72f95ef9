#include "families/cave/formats/formats.h"

#include "base/hash.h"

#include <string.h>

enum {
    REMEMBERED_LINES = 512,
    MOST_BAD_LINES = 20,
    LINES_LOOKED_AT = 8,
    LIKENESS_AFTER_A_BAD_LINE = 40,
};

const option cave_read_options[CAVE_READ_OPTION_COUNT] = {
    [CAVE_READ_FLOOR] = {.info = {.name = "floor",
                                  .help = "lay an endless floor two rows below the lowest row"},
                         .kind = OPTION_SWITCH},
    [CAVE_READ_SOURCE] = {.info = {.name = "source",
                                   .value_name = "X,Y",
                                   .help = "pour from this cell (a line file's is 500,0)"},
                          .kind = OPTION_POINT,
                          .low = -COORDINATE_LIMIT,
                          .high = COORDINATE_LIMIT},
    [CAVE_READ_GRAINS] = {.info = {.name = "grains",
                                   .value_name = "N",
                                   .help = "pour at most this many grains"},
                          .kind = OPTION_INTEGER,
                          .low = 0,
                          .high = INT64_MAX},
};

const char *const cave_keys[] = {"rocks", "source", "floor", "grains", PLACEMENT_KEYS, NULL};

cave *cave_new(arena *memory) {
    const cave empty = {.source = CAVE_DEFAULT_SOURCE, .grains = CAVE_ENDLESS};
    return arena_copy(memory, &empty, 1, sizeof empty);
}

/* From a few bytes only: a clash costs no more than reading a line twice. */
static size_t place_of_line(span text) {
    uint64_t head = 0;
    uint64_t tail = 0;
    if (text.size >= sizeof head) {
        memcpy(&head, text.data, sizeof head);
        memcpy(&tail, text.data + text.size - sizeof tail, sizeof tail);
    }
    return hash_mix(head + 3 * tail + text.size) % REMEMBERED_LINES;
}

/* Real files repeat most of their lines. A repeat shares the points of the line before it. */
static lvl_status read_rocks(text_lines lines, level_draft *draft, cave *level) {
    rock_path *rocks = ARENA_ARRAY(draft->memory, rock_path, lines.count);
    if (!rocks)
        return LVL_ERROR_MEMORY;
    uint32_t remembered[REMEMBERED_LINES] = {0};
    unsigned bad_lines = 0;
    for (size_t i = 0; i < lines.count && bad_lines < MOST_BAD_LINES; i++) {
        const text_line line = lines.items[i];
        uint32_t *earlier = &remembered[place_of_line(line.text)];
        if (rocks[*earlier].points && span_equals(lines.items[*earlier].text, line.text)) {
            rocks[i] = rocks[*earlier];
            rocks[i].at = line.at;
            rocks[i].is_repeat = true;
            continue;
        }
        *earlier = (uint32_t)i;
        const lvl_status status = rock_path_parse(line, draft->memory, &rocks[i], draft->problems);
        if (status == LVL_ERROR_MEMORY)
            return status;
        bad_lines += status != LVL_OK;
    }
    level->rocks = rocks;
    level->rock_count = lines.count;
    return bad_lines > 0 ? LVL_ERROR_INVALID : LVL_OK;
}

lvl_status cave_finish_reading(cave *level, const option_value *flags, level_draft *draft) {
    if (flags[CAVE_READ_FLOOR].given)
        level->has_floor = flags[CAVE_READ_FLOOR].number != 0;
    if (flags[CAVE_READ_SOURCE].given)
        level->source = (point){flags[CAVE_READ_SOURCE].x, flags[CAVE_READ_SOURCE].y};
    if (flags[CAVE_READ_GRAINS].given)
        level->grains = (uint64_t)flags[CAVE_READ_GRAINS].number;
    cave_find_lowest_row(level);
    TRY(cave_check(level, draft->problems));
    draft->puzzle = level;
    return LVL_OK;
}

static lvl_status read_rocks_key(const doc_node *node, level_draft *draft, cave *level) {
    const doc_node *rocks;
    text_lines lines;
    TRY(doc_require(node, "rocks", "a cave", &rocks, draft->problems));
    if (rocks->kind == DOC_LIST && rocks->size == 0)
        return LVL_OK;
    TRY(doc_read_lines(rocks, "rocks", SKIP_BLANK_AND_COMMENT_LINES, draft->memory, &lines,
                       draft->problems));
    return read_rocks(lines, draft, level);
}

lvl_status cave_read(const doc_node *node, level_draft *draft) {
    cave *level = cave_new(draft->memory);
    if (!level)
        return LVL_ERROR_MEMORY;
    lvl_diagnostics *problems = draft->problems;
    TRY(read_rocks_key(node, draft, level));
    TRY(cell_read(doc_find(node, "source"), "source", &level->source, problems));
    TRY(doc_read_bool(doc_find(node, "floor"), "floor", &level->has_floor, problems));
    TRY(doc_read_unsigned(doc_find(node, "grains"), "grains", &level->grains, problems));
    TRY(placement_read(node, draft->memory, &level->task, problems));
    return cave_finish_reading(level, draft->overrides, draft);
}

static bool has_default_source(const cave *level) {
    return level->source.x == CAVE_DEFAULT_SOURCE.x && level->source.y == CAVE_DEFAULT_SOURCE.y;
}

void cave_write(const void *puzzle, doc_writer *writer) {
    const cave *level = puzzle;
    if (!has_default_source(level)) {
        doc_write_key(writer, "source");
        rock_path_write(&(rock_path){.points = &level->source, .count = 1}, writer);
    }
    if (level->has_floor)
        doc_put_bool(writer, "floor", true);
    if (level->grains != CAVE_ENDLESS)
        doc_put_unsigned(writer, "grains", level->grains);
    rock_paths_put(writer, "rocks", level->rocks, level->rock_count);
    placement_write(&level->task, writer);
}

static lvl_status line_file_likeness(const source *text, unsigned *score) {
    size_t cursor = 0;
    text_line line;
    *score = LIKENESS_NONE;
    for (unsigned i = 0; i < LINES_LOOKED_AT && *score == LIKENESS_NONE &&
                         source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &line);
         i++)
        if (rock_path_starts(line.text))
            *score = i == 0 ? LIKENESS_CERTAIN : LIKENESS_AFTER_A_BAD_LINE;
    return LVL_OK;
}

static lvl_status read_line_file(const source *text, level_sink *sink) {
    size_t cursor = 0;
    text_line first = {.at = NOWHERE};
    const bool has_path = source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &first);
    level_draft *draft = sink->begin_level(sink, has_path ? first.at : NOWHERE);
    cave *level = draft ? cave_new(draft->memory) : NULL;
    if (!level)
        return LVL_ERROR_MEMORY;
    if (!has_path)
        return report_error(draft->problems, NOWHERE, "empty-file", "the file holds no path");
    text_lines lines;
    TRY(source_read_lines(text, SKIP_BLANK_AND_COMMENT_LINES, draft->memory, &lines));
    TRY(read_rocks(lines, draft, level));
    return cave_finish_reading(level, draft->overrides, draft);
}

static const char *key_beyond_rock(const cave *level) {
    if (level->task.slot_count > 0)
        return "slots";
    if (level->task.has_goal)
        return "goal";
    if (level->has_floor)
        return "floor";
    return level->grains != CAVE_ENDLESS ? "grains" : NULL;
}

lvl_status cave_check_is_bare(const level_content *content, const char *format, bool shows_source,
                              lvl_diagnostics *problems) {
    const char *lost = key_beyond_rock(content->puzzle);
    if (!lost && !shows_source && !has_default_source(content->puzzle))
        lost = "source";
    if (!lost)
        return LVL_OK;
    return report_error(problems, content->at, "rules-lost",
                        "%s holds only rock, and would lose the level's '%s'; use yaml or json",
                        format, lost);
}

static lvl_status write_line_file(const level_content *content, size_t index, size_t count,
                                  buffer *out, lvl_diagnostics *problems) {
    (void)index;
    (void)count;
    const cave *level = content->puzzle;
    TRY(cave_check_is_bare(content, "a line file", false, problems));
    if (level->rock_count == 0)
        return report_error(problems, content->at, "rules-lost",
                            "a line file needs at least one path of rock; use yaml or json");
    for (size_t i = 0; i < level->rock_count; i++) {
        rock_path_format(&level->rocks[i], out);
        buffer_char(out, '\n');
    }
    return LVL_OK;
}

const level_format cave_line_format = {
    .name = "cave",
    .likeness = line_file_likeness,
    .read_text = read_line_file,
    .holds_one_level = true,
    .write = write_line_file,
};

void cave_write_data(const void *puzzle, const solution *answer, doc_writer *writer) {
    const cave *level = puzzle;
    doc_write_key(writer, "source");
    doc_begin_list(writer, DOC_INLINE);
    doc_write_integer(writer, level->source.x);
    doc_write_integer(writer, level->source.y);
    doc_end(writer);
    doc_put_optional(writer, "grains", level->grains != CAVE_ENDLESS, level->grains);
    doc_put_integer(writer, "lowest_row", level->lowest_row);
    doc_write_key(writer, "floor");
    if (level->has_floor)
        doc_write_integer(writer, level->lowest_row + CAVE_FLOOR_GAP);
    else
        doc_write_null(writer);
    placement_put_runs(writer, "rocks", level->rocks, level->rock_count);
    placement_put_data(&level->task, answer, writer);
}
