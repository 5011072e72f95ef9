/* A cave as a picture: `#` rock, `.` air, `+` the source, and sand, which is taken as air. Pictures
 * are published with numbered rows, and with rulers and captions above and below. */
#include "base/pattern.h"
#include "base/utf8.h"
#include "families/cave/formats/formats.h"

enum {
    MOST_CELLS = 1 << 26,
    /* For telling the format. */
    MOST_CAPTIONS = 16,
    ROWS_SAMPLED = 64, /* of a text with no source */
    CELLS_PER_STRAY = 3,
    LIKENESS_WITH_A_FAULT = 30,
    LIKENESS_FAINT = 10,
};

/* The captions of lvl-render that say more of the cave than its picture does. */
#define TELLING_CAPTION                                                                            \
    "^(?:(\\d+) grains? (?:to pour|at rest; none is left)\\.$|(" CAVE_FLOOR_CAPTION                \
    ")|(This is the top \\d+ by))"

enum {
    GROUP_OF_GRAINS = 1,
    GROUP_OF_FLOOR,
    GROUP_OF_CUT,
};

typedef enum cell_kind {
    CELL_STRAY,
    CELL_AIR,
    CELL_SAND,
    CELL_ROCK,
    CELL_SOURCE,
    CELL_KINDS,
} cell_kind;

typedef struct picture_row {
    text_line cells;
    bool is_numbered;
    int64_t number;
    size_t counts[CELL_KINDS];
    size_t width;
} picture_row;

static cell_kind take_cell(span *rest) {
    uint32_t character = (unsigned char)rest->data[0];
    if (utf8_is_ascii(rest->data[0]))
        *rest = (span){rest->data + 1, rest->size - 1};
    else
        utf8_next(rest, &character);
    switch (character) {
    case '.':
    case U'·':
        return CELL_AIR;
    case 'o':
    case 'O':
    case '~':
        return CELL_SAND;
    case '#':
    case U'█':
        return CELL_ROCK;
    case '+':
    case U'▼':
        return CELL_SOURCE;
    default:
        return CELL_STRAY;
    }
}

/* A row's number stands before it, perhaps with a colon or a bar, or after it and a space. */
static void take_number(picture_row *row) {
    const span line = row->cells.text;
    span rest = line;
    span word;
    size_t end = line.data[0] == '-';
    while (end < line.size && is_digit(line.data[end]))
        end++;
    if (span_to_integer(span_slice(line, 0, end), &row->number)) {
        rest = span_trim(span_slice(line, end, line.size));
        if (span_starts_with(rest, ":") || span_starts_with(rest, "|"))
            rest = span_trim(span_slice(rest, 1, rest.size));
        row->cells = (text_line){
            rest, position_after(row->cells.at, span_slice(line, 0, line.size - rest.size))};
        row->is_numbered = true;
    } else if (span_next_word(&rest, "", &word) && span_to_integer(span_trim(rest), &row->number)) {
        row->cells.text = word;
        row->is_numbered = true;
    }
}

/* False for a caption or a ruler. A line that may be a row with a slip in it is taken for one, so
 * that no rock is dropped in silence. Sand tells nothing, since words have an `o` too. */
static bool find_row(text_line line, picture_row *row) {
    *row = (picture_row){.cells = line};
    take_number(row);
    const span cells = row->cells.text;
    for (span rest = cells; rest.size > 0; row->width++)
        row->counts[take_cell(&rest)]++;
    if (row->counts[CELL_ROCK] > 0 && !row->is_numbered && !memchr(cells.data, ' ', cells.size))
        return true;
    return row->width > 0 && 2 * row->counts[CELL_STRAY] + row->counts[CELL_SAND] <= row->width;
}

static unsigned rate(const size_t counts[CELL_KINDS], size_t rows, bool has_captions) {
    const size_t open = counts[CELL_AIR] + counts[CELL_SAND];
    const size_t cells = open + counts[CELL_ROCK] + counts[CELL_SOURCE];
    const bool is_a_scene = rows > 1 && counts[CELL_ROCK] > 0 && open > 0;
    if (cells <= counts[CELL_STRAY] || (has_captions && !is_a_scene))
        return LIKENESS_NONE;
    if (counts[CELL_SOURCE] == 0 && counts[CELL_STRAY] == 0 && is_a_scene)
        return LIKENESS_LIKELY;
    if (counts[CELL_SOURCE] == 0 || counts[CELL_STRAY] > cells / CELLS_PER_STRAY)
        return has_captions ? LIKENESS_NONE : LIKENESS_FAINT;
    return has_captions || counts[CELL_STRAY] == 0 ? LIKENESS_UNMISTAKABLE : LIKENESS_WITH_A_FAULT;
}

static lvl_status drawing_likeness(const source *text, unsigned *score) {
    size_t counts[CELL_KINDS] = {0};
    const size_t most_rows =
        memchr(text->text.data, '+', text->text.size) ? SIZE_MAX : ROWS_SAMPLED;
    size_t rows = 0;
    size_t captions = 0;
    size_t cursor = 0;
    for (text_line line; captions <= MOST_CAPTIONS && rows < most_rows &&
                         source_next_line(text, SKIP_BLANK_LINES, &cursor, &line);) {
        picture_row row;
        line.text = span_slice(line.text, 0, COORDINATE_LIMIT / 2);
        if (!find_row(line, &row)) {
            captions++;
            continue;
        }
        rows++;
        for (cell_kind kind = 0; kind < CELL_KINDS; kind++)
            counts[kind] += row.counts[kind];
    }
    *score = rate(counts, rows, captions > 0);
    return LVL_OK;
}

typedef struct picture_reader {
    level_draft *draft;
    cave *level;
    arena scratch;
    pattern *telling_caption;
    text_line *rows;
    size_t row_count;
    size_t width;
    picture_row latest;
    bool has_source;
    point source; /* from the top left cell */
} picture_reader;

#define refuse(reader, at, ...)                                                                    \
    report_error((reader)->draft->problems, at, "bad-drawing", __VA_ARGS__)

static lvl_status read_caption(picture_reader *reader, text_line line) {
    bool tells;
    TRY(pattern_match(reader->telling_caption, line.text, &tells));
    if (!tells)
        return LVL_OK;
    if (pattern_group(reader->telling_caption, GROUP_OF_FLOOR).data)
        reader->level->has_floor = true;
    else if (pattern_group(reader->telling_caption, GROUP_OF_CUT).data)
        return refuse(reader, line.at, "this picture shows only a part of its cave");
    else
        span_to_unsigned(pattern_group(reader->telling_caption, GROUP_OF_GRAINS),
                         &reader->level->grains);
    return LVL_OK;
}

/* Nothing but the characters tells where a row lies, so a gap or an indent is not guessed at. */
static lvl_status check_place(const picture_reader *reader, const picture_row *row) {
    const picture_row *above = &reader->latest;
    const position at = row->cells.at;
    if (at.line != above->cells.at.line + 1)
        return refuse(reader, at,
                      "a blank line or a caption stands above this row; a file holds one picture, "
                      "whose air is written as '.'");
    if (row->is_numbered && above->is_numbered)
        return (uint64_t)row->number - (uint64_t)above->number == 1
                   ? LVL_OK
                   : refuse(reader, at,
                            "this row's number does not follow the one above; a picture needs all "
                            "its rows");
    if (at.column != above->cells.at.column)
        return refuse(reader, at,
                      "this row does not start under the one above; write its air as '.'");
    return LVL_OK;
}

static lvl_status check_cells(picture_reader *reader, text_line row) {
    span rest = row.text;
    for (uint32_t x = 0; rest.size > 0; x++) {
        const span from = rest;
        const position at = {row.at.line, row.at.column + x};
        const cell_kind kind = take_cell(&rest);
        const span cell = span_slice(from, 0, from.size - rest.size);
        if (kind == CELL_STRAY)
            return refuse(reader, at,
                          "'" SPAN_FORMAT
                          "' has no meaning in a cave's picture, which holds no slots or goals; "
                          "write '#' for rock, '.' for air, 'o' for sand and '+' for the source",
                          SPAN_QUOTED(cell));
        if (kind != CELL_SOURCE)
            continue;
        if (reader->has_source)
            return refuse(reader, at, "this is a second '+'; a cave has one source");
        reader->has_source = true;
        reader->source = (point){(int32_t)x, (int32_t)reader->row_count};
    }
    return LVL_OK;
}

static lvl_status add_row(picture_reader *reader, const picture_row *row) {
    const size_t y = reader->row_count;
    reader->width = MAX(reader->width, row->width);
    if (reader->width > COORDINATE_LIMIT / 2 || y >= COORDINATE_LIMIT ||
        reader->width > MOST_CELLS / (y + 1))
        return report_error(reader->draft->problems, row->cells.at, "limit",
                            "a cave's picture may have %d cells, in at most %d columns and %d "
                            "rows; use a line file",
                            MOST_CELLS, COORDINATE_LIMIT / 2, COORDINATE_LIMIT);
    if (y > 0)
        TRY(check_place(reader, row));
    TRY(check_cells(reader, row->cells));
    reader->latest = *row;
    reader->rows[reader->row_count++] = row->cells;
    return LVL_OK;
}

/* Where sand covers the source, the option for it counts from the top left cell. */
static lvl_status take_source_option(picture_reader *reader, option_value *given) {
    if (!given->given)
        return refuse(
            reader, reader->rows[0].at,
            "this looks like a cave's picture, but has no source; put a '+' where the sand comes "
            "in, or name that cell, counting from 0,0 at the top left" FLAGS("--source X,Y"));
    reader->source = (point){given->x, given->y};
    given->given = false;
    const cell_area whole = {0, -CAVE_DEPTH_LIMIT, (int32_t)reader->width - 1,
                             (int32_t)reader->row_count - 1};
    if (area_holds(whole, reader->source))
        return LVL_OK;
    return refuse(reader, reader->rows[0].at,
                  "the source %d,%d lies off the picture, whose cells run from 0,0 to %d,%d" FLAGS(
                      "--source"),
                  reader->source.x, reader->source.y, whole.right, whole.bottom);
}

static lvl_status read_rock(picture_reader *reader) {
    cave *level = reader->level;
    const size_t height = reader->row_count - level->has_floor;
    bool *is_rock = ARENA_ARRAY(&reader->scratch, bool, reader->width *height);
    if (!is_rock)
        return LVL_ERROR_MEMORY;
    for (size_t y = 0; y < height; y++) {
        bool *cell = &is_rock[y * reader->width];
        for (span rest = reader->rows[y].text; rest.size > 0;)
            *cell++ = take_cell(&rest) == CELL_ROCK;
    }
    const point corner = {level->source.x - reader->source.x, level->source.y - reader->source.y};
    const cell_area area = {corner.x, corner.y, corner.x + (int32_t)reader->width - 1,
                            corner.y + (int32_t)height - 1};
    rock_path *rocks;
    TRY(cave_trace_rock(is_rock, area, reader->draft->memory, &rocks, &level->rock_count));
    for (size_t i = 0; i < level->rock_count; i++) {
        const point last = rocks[i].points[rocks[i].count - 1];
        rocks[i].at = reader->rows[last.y - corner.y].at;
        rocks[i].at.column += (uint32_t)(last.x - corner.x);
    }
    level->rocks = rocks;
    cave_find_lowest_row(level);
    if (level->has_floor && level->lowest_row + CAVE_FLOOR_GAP != area.bottom + 1)
        return refuse(reader, reader->latest.cells.at,
                      "this floor is not two rows below the lowest rock, so the picture lacks a "
                      "part of its cave");
    return LVL_OK;
}

static lvl_status read_picture(picture_reader *reader, text_lines lines) {
    for (size_t i = 0; i < lines.count; i++) {
        picture_row row;
        TRY(find_row(lines.items[i], &row) ? add_row(reader, &row)
                                           : read_caption(reader, lines.items[i]));
    }
    level_draft *draft = reader->draft;
    if (reader->row_count == 0)
        return report_error(draft->problems, NOWHERE, "empty-file", "the file holds no picture");
    option_value overrides[CAVE_READ_OPTION_COUNT];
    memcpy(overrides, draft->overrides, sizeof overrides);
    if (!reader->has_source)
        TRY(take_source_option(reader, &overrides[CAVE_READ_SOURCE]));
    TRY(read_rock(reader));
    return cave_finish_reading(reader->level, overrides, draft);
}

static lvl_status read_lines(picture_reader *reader, const source *text, level_sink *sink) {
    text_lines lines;
    TRY(source_read_lines(text, SKIP_BLANK_LINES, &reader->scratch, &lines));
    TRY(pattern_compile(&reader->telling_caption, TELLING_CAPTION, NULL));
    reader->draft = sink->begin_level(sink, lines.count > 0 ? lines.items[0].at : NOWHERE);
    reader->level = reader->draft ? cave_new(reader->draft->memory) : NULL;
    reader->rows = ARENA_ARRAY(&reader->scratch, text_line, lines.count);
    return reader->level && reader->rows ? read_picture(reader, lines) : LVL_ERROR_MEMORY;
}

static lvl_status read_drawing(const source *text, level_sink *sink) {
    picture_reader reader = {0};
    const lvl_status status = read_lines(&reader, text, sink);
    pattern_free(reader.telling_caption);
    arena_free(&reader.scratch);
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
