/* A cave as a picture: `#` rock, `.` air, `o` sand, which is taken as air, and `+` the source. */
#include "base/utf8.h"
#include "families/cave/formats/formats.h"

enum {
    MOST_CELLS = 1 << 26,
    /* A text is taken for a picture with a slip in it while so few of its bytes are out of place.
     */
    BYTES_PER_STRAY = 8,
    STRAYS_AT_THE_START = 4,
    LIKENESS_WITH_A_FAULT = 30,
};

static bool is_cell(char c) {
    return c == '#' || c == '.' || c == 'o' || c == '+';
}

static lvl_status drawing_likeness(const source *text, unsigned *score) {
    size_t cursor = 0;
    size_t cells = 0;
    size_t strays = 0;
    bool has_source = false;
    *score = LIKENESS_NONE;
    for (text_line line; source_next_line(text, SKIP_BLANK_LINES, &cursor, &line);) {
        for (const char *c = line.text.data; c < line.text.data + line.text.size; c++) {
            cells += is_cell(*c);
            strays += !is_cell(*c) && !utf8_is_continuation(*c);
            has_source |= *c == '+';
            if (strays > STRAYS_AT_THE_START + cells / BYTES_PER_STRAY)
                return LVL_OK;
        }
    }
    if (has_source && strays == 0)
        *score = LIKENESS_CERTAIN;
    else if (has_source && strays <= cells / BYTES_PER_STRAY)
        *score = LIKENESS_WITH_A_FAULT;
    return LVL_OK;
}

static position place_in(text_line row, size_t column) {
    return position_after(row.at, span_slice(row.text, 0, column));
}

static lvl_status report_stray(text_line row, size_t column, lvl_diagnostics *problems) {
    span rest = span_slice(row.text, column, row.text.size);
    uint32_t character;
    utf8_next(&rest, &character);
    const span stray = span_slice(row.text, column, row.text.size - rest.size);
    return report_error(problems, place_in(row, column), "bad-drawing",
                        "'" SPAN_FORMAT "' has no meaning in a cave's picture; write '#' for rock, "
                        "'.' for air, 'o' for sand and '+' for the source",
                        SPAN_QUOTED(stray));
}

/* Nothing but the characters tells where a row lies, so a gap or an indent is not guessed at. */
static lvl_status check_place_of_row(text_lines rows, size_t index, lvl_diagnostics *problems) {
    const position first = rows.items[0].at;
    const position at = rows.items[index].at;
    if (at.line != first.line + index)
        return report_error(
            problems, at, "bad-drawing",
            "there is a blank line above this row; remove it, or write its air as '.'");
    if (at.column != first.column)
        return report_error(problems, at, "bad-drawing",
                            "this row does not start under the first; write its air as '.'");
    return LVL_OK;
}

/* Finds the source among the rows, counted from 0, and the longest row. */
static lvl_status check_rows(text_lines rows, point *spout, size_t *width,
                             lvl_diagnostics *problems) {
    bool has_source = false;
    for (size_t y = 0; y < rows.count; y++) {
        const text_line row = rows.items[y];
        TRY(check_place_of_row(rows, y, problems));
        *width = MAX(*width, row.text.size);
        if (*width > COORDINATE_LIMIT / 2 || y >= COORDINATE_LIMIT || *width > MOST_CELLS / (y + 1))
            return report_error(problems, row.at, "limit",
                                "a cave's picture may have %d cells, in at most %d columns and %d "
                                "rows; use a line file",
                                MOST_CELLS, COORDINATE_LIMIT / 2, COORDINATE_LIMIT);
        for (size_t x = 0; x < row.text.size; x++) {
            if (!is_cell(row.text.data[x]))
                return report_stray(row, x, problems);
            if (row.text.data[x] != '+')
                continue;
            if (has_source)
                return report_error(problems, place_in(row, x), "bad-drawing",
                                    "this is a second '+'; a cave has one source");
            has_source = true;
            *spout = (point){(int32_t)x, (int32_t)y};
        }
    }
    if (has_source)
        return LVL_OK;
    return report_error(problems, rows.items[0].at, "bad-drawing",
                        "the picture has no source; put a '+' where the sand comes in");
}

static lvl_status read_rock(text_lines rows, level_draft *draft, arena *scratch, cave *level) {
    point spout = {0};
    size_t width = 0;
    TRY(check_rows(rows, &spout, &width, draft->problems));
    bool *is_rock = ARENA_ARRAY(scratch, bool, width *rows.count);
    if (!is_rock)
        return LVL_ERROR_MEMORY;
    for (size_t y = 0; y < rows.count; y++)
        for (size_t x = 0; x < rows.items[y].text.size; x++)
            is_rock[y * width + x] = rows.items[y].text.data[x] == '#';
    const point corner = {level->source.x - spout.x, level->source.y - spout.y};
    const cell_area area = {corner.x, corner.y, corner.x + (int32_t)width - 1,
                            corner.y + (int32_t)rows.count - 1};
    rock_path *rocks;
    TRY(cave_trace_rock(is_rock, area, draft->memory, &rocks, &level->rock_count));
    for (size_t i = 0; i < level->rock_count; i++) {
        const point last = rocks[i].points[rocks[i].count - 1];
        rocks[i].at = rows.items[last.y - corner.y].at;
        rocks[i].at.column += (uint32_t)(last.x - corner.x);
    }
    level->rocks = rocks;
    return LVL_OK;
}

static lvl_status read_rows(const source *text, level_sink *sink, arena *scratch) {
    text_lines rows;
    TRY(source_read_lines(text, SKIP_BLANK_LINES, scratch, &rows));
    level_draft *draft = sink->begin_level(sink, rows.count > 0 ? rows.items[0].at : NOWHERE);
    cave *level = draft ? cave_new(draft->memory) : NULL;
    if (!level)
        return LVL_ERROR_MEMORY;
    if (rows.count == 0)
        return report_error(draft->problems, NOWHERE, "empty-file", "the file holds no picture");
    TRY(read_rock(rows, draft, scratch, level));
    return cave_finish_reading(level, draft);
}

static lvl_status read_drawing(const source *text, level_sink *sink) {
    arena scratch = {0};
    const lvl_status status = read_rows(text, sink, &scratch);
    arena_free(&scratch);
    return status;
}

static void paint_path(const rock_path *path, cell_area window, char *rows) {
    const size_t row_size = (size_t)area_width(window) + 1;
    for (uint32_t i = 0; i < rock_path_runs(path) && !path->is_repeat; i++) {
        const cell_area run = area_from(rock_path_run(path, i), (point){window.left, window.top});
        for (int32_t y = run.top; y <= run.bottom; y++)
            memset(rows + (size_t)y * row_size + run.left, '#', (size_t)area_width(run));
    }
}

/* A source away from 500,0 is only a shift, so the level that is read back plays the same. */
static lvl_status write_drawing(const level_content *content, size_t index, size_t count,
                                buffer *out, lvl_diagnostics *problems) {
    (void)index;
    (void)count;
    const cave *level = content->puzzle;
    TRY(cave_check_is_bare(content, "a cave's picture", true, problems));
    cell_area window = area_between(level->source, level->source);
    for (size_t i = 0; i < level->rock_count; i++) {
        if (rock_path_holds(&level->rocks[i], level->source))
            return report_error(problems, content->at, "rules-lost",
                                "a picture cannot show rock on the source; use yaml or json");
        window = area_around(window, rock_path_bounds(&level->rocks[i]));
    }
    const size_t width = (size_t)area_width(window);
    const size_t height = (size_t)area_height(window);
    if (width > COORDINATE_LIMIT / 2 || height > COORDINATE_LIMIT || width > MOST_CELLS / height)
        return report_error(problems, content->at, "limit",
                            "the rock spreads over %zu by %zu cells, which is too much for a "
                            "picture; use a line file",
                            width, height);
    char *rows = buffer_extend(out, (width + 1) * height);
    if (!rows)
        return LVL_ERROR_MEMORY;
    memset(rows, '.', (width + 1) * height);
    for (size_t y = 0; y < height; y++)
        rows[y * (width + 1) + width] = '\n';
    for (size_t i = 0; i < level->rock_count; i++)
        paint_path(&level->rocks[i], window, rows);
    rows[(size_t)(level->source.y - window.top) * (width + 1) +
         (size_t)(level->source.x - window.left)] = '+';
    return LVL_OK;
}

const level_format cave_drawing_format = {
    .name = "cave-drawing",
    .likeness = drawing_likeness,
    .read_text = read_drawing,
    .holds_one_level = true,
    .write = write_drawing,
};
