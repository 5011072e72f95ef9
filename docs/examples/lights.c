/* Lights Out as a family: a core, and a view as text. Pressing a lamp switches it and its four
 * neighbours, and the player wins when every lamp is off. */
#include "base/hash.h"
#include "family/view.h"

#include <inttypes.h>

enum {
    LONGEST_SIDE = 24,
};

/* A set of cells, with a bit for each column of a row. It is both the puzzle, where it holds the
 * lamps that are on, and a solution, where it holds the lamps to press. */
typedef struct cells {
    int32_t width;
    int32_t height;
    uint32_t rows[LONGEST_SIDE];
} cells;

static bool holds(const cells *set, int32_t x, int32_t y) {
    return x >= 0 && x < set->width && y >= 0 && y < set->height && (set->rows[y] >> x & 1);
}

static solution solution_of(const cells *presses) {
    return (solution){(const uint8_t *)presses, sizeof *presses};
}

static const cells *presses_of(solution answer) {
    return (const void *)answer.bytes;
}

/* Reading and writing */

static lvl_status read_row(text_line row, char mark, cells *set, lvl_diagnostics *problems) {
    for (size_t x = 0; x < row.text.size; x++) {
        const position at = position_after(row.at, span_slice(row.text, 0, x));
        const char symbol = to_lower(row.text.data[x]);
        if (symbol != mark && symbol != '.')
            return report_error(problems, at, "bad-value", "a cell is '%c' or '.'", mark);
        if (x == LONGEST_SIDE)
            return report_error(problems, at, "limit", "a row has at most %d cells", LONGEST_SIDE);
        set->rows[set->height] |= (uint32_t)(symbol == mark) << x;
    }
    if (set->height == 0)
        set->width = (int32_t)row.text.size;
    if (set->width == 0 || row.text.size != (size_t)set->width)
        return report_error(problems, row.at, "bad-value", "rows are of one length, and not empty");
    set->height++;
    return LVL_OK;
}

static lvl_status read_cells(const doc_node *node, char mark, arena *memory, const cells **read,
                             lvl_diagnostics *problems) {
    cells *set = ARENA_NEW(memory, cells);
    if (!set)
        return LVL_ERROR_MEMORY;
    text_lines rows;
    TRY(doc_read_lines(node, "the board", SKIP_BLANK_LINES, memory, &rows, problems));
    if (rows.count == 0 || rows.count > LONGEST_SIDE)
        return report_error(problems, node->at, "limit", "a board has 1 to %d rows", LONGEST_SIDE);
    for (size_t y = 0; y < rows.count; y++)
        TRY(read_row(rows.items[y], mark, set, problems));
    *read = set;
    return LVL_OK;
}

static void write_cells(const cells *set, char mark, doc_writer *writer) {
    doc_begin_list(writer, DOC_STACKED);
    for (int32_t y = 0; y < set->height; y++) {
        char row[LONGEST_SIDE];
        for (int32_t x = 0; x < set->width; x++)
            row[x] = holds(set, x, y) ? mark : '.';
        doc_write_text(writer, (span){row, (size_t)set->width});
    }
    doc_end(writer);
}

static lvl_status read_level(const doc_node *level, level_draft *draft) {
    const doc_node *rows;
    const cells *lamps;
    TRY(doc_require(level, "lamps", "a level", &rows, draft->problems));
    TRY(read_cells(rows, 'o', draft->memory, &lamps, draft->problems));
    draft->puzzle = lamps;
    return LVL_OK;
}

static void write_level(const void *puzzle, doc_writer *writer) {
    doc_write_key(writer, "lamps");
    write_cells(puzzle, 'o', writer);
}

static lvl_status read_solution(const void *puzzle, const doc_node *node, arena *memory,
                                solution *answer, lvl_diagnostics *problems) {
    const cells *lamps = puzzle;
    const cells *presses;
    TRY(read_cells(node, 'x', memory, &presses, problems));
    if (presses->width != lamps->width || presses->height != lamps->height)
        return report_error(problems, node->at, "bad-solution", "the solution is of another size");
    *answer = solution_of(presses);
    return LVL_OK;
}

static void write_solution(const void *puzzle, solution answer, doc_writer *writer) {
    (void)puzzle;
    write_cells(presses_of(answer), 'x', writer);
}

/* The rules, cell by cell, so that they share nothing with the solver. */

static lvl_status judge(const void *puzzle, const solution *answer, budget *work, bool *wins,
                        buffer *fault) {
    static const cells none = {0};
    const cells *lamps = puzzle;
    const cells *presses = answer ? presses_of(*answer) : &none;
    TRY(budget_spend(work, (uint64_t)lamps->width * (uint64_t)lamps->height));
    *wins = true;
    for (int32_t y = 0; y < lamps->height && *wins; y++) {
        for (int32_t x = 0; x < lamps->width && *wins; x++) {
            const int switches = holds(presses, x, y) + holds(presses, x - 1, y) +
                                 holds(presses, x + 1, y) + holds(presses, x, y - 1) +
                                 holds(presses, x, y + 1);
            *wins = switches % 2 == holds(lamps, x, y);
            if (!*wins && fault)
                buffer_format(fault, "the lamp at (%" PRId32 ", %" PRId32 ") is on", x, y);
        }
    }
    return LVL_OK;
}

/* The solver. Once the top row is pressed, only the lamp below can put out one that is still on.
 * So the top row decides every other, and trying each top row finds every solution. */

static bool chase(const cells *lamps, uint32_t top_row, cells *presses) {
    const uint32_t whole_row = (UINT32_C(1) << lamps->width) - 1;
    uint32_t above = 0;
    uint32_t pressed = top_row;
    for (int32_t y = 0; y < lamps->height; y++) {
        presses->rows[y] = pressed;
        const uint32_t switched = above ^ pressed ^ pressed << 1 ^ pressed >> 1;
        above = pressed;
        pressed = (lamps->rows[y] ^ switched) & whole_row;
    }
    return pressed == 0;
}

static lvl_status solve(const void *puzzle, const search_request *request, search_result *result) {
    const cells *lamps = puzzle;
    const uint32_t top_rows = UINT32_C(1) << lamps->width;
    solution *found = ARENA_ARRAY(request->memory, solution, MIN(request->listed, top_rows));
    if (!found)
        return LVL_ERROR_MEMORY;
    result->solutions = found;
    cells presses = *lamps;
    for (uint32_t top_row = 0; top_row < top_rows && result->count < request->wanted; top_row++) {
        TRY(budget_spend(request->work, 1 + (uint64_t)lamps->height / 8));
        if (!chase(lamps, top_row, &presses))
            continue;
        if (result->solution_count < request->listed) {
            const cells *kept = arena_copy(request->memory, &presses, 1, sizeof presses);
            if (!kept)
                return LVL_ERROR_MEMORY;
            found[result->solution_count++] = solution_of(kept);
        }
        result->count++;
    }
    return LVL_OK;
}

static void describe_difference(const void *puzzle, solution a, solution b, buffer *words) {
    (void)puzzle;
    const uint32_t differing = presses_of(a)->rows[0] ^ presses_of(b)->rows[0];
    buffer_format(words, "at (%u, 0)", lowest_bit(differing));
}

/* Duplicates. Mirror images play the same, so the first of the four stands for them all. */

static cells mirror(const cells *lamps, bool across, bool down) {
    cells image = {.width = lamps->width, .height = lamps->height};
    for (int32_t y = 0; y < lamps->height; y++)
        for (int32_t x = 0; x < lamps->width; x++)
            if (holds(lamps, across ? lamps->width - 1 - x : x, down ? lamps->height - 1 - y : y))
                image.rows[y] |= UINT32_C(1) << x;
    return image;
}

static cells first_image(const cells *lamps) {
    cells first = *lamps;
    for (unsigned way = 1; way < 4; way++) {
        const cells image = mirror(lamps, way & 1, way & 2);
        if (memcmp(&image, &first, sizeof first) < 0)
            first = image;
    }
    return first;
}

static lvl_status signature(const void *puzzle, uint64_t *value) {
    const cells image = first_image(puzzle);
    *value = hash_bytes(0, &image, sizeof image);
    return LVL_OK;
}

static lvl_status is_duplicate(const void *a, const void *b, bool *same) {
    const cells images[] = {first_image(a), first_image(b)};
    *same = memcmp(&images[0], &images[1], sizeof images[0]) == 0;
    return LVL_OK;
}

/* The view */

static void draw_board(const cells *lamps, const solution *answer, picture *drawing) {
    panel *board = picture_add_glyph_panel(drawing, 2 * lamps->width - 1, lamps->height);
    for (int32_t y = 0; y < lamps->height; y++) {
        for (int32_t x = 0; x < lamps->width; x++) {
            glyph mark = {.plain = '.', .colour = INK_GRID};
            if (answer && holds(presses_of(*answer), x, y))
                mark = (glyph){.plain = 'x', .colour = INK_HIGHLIGHT};
            else if (!answer && holds(lamps, x, y))
                mark = (glyph){.plain = 'o', .colour = INK_YELLOW};
            panel_glyph(board, 2 * x, y, mark);
        }
    }
}

static lvl_status draw(const void *puzzle, const view_request *request, picture *drawing,
                       lvl_diagnostics *problems) {
    if (picture_medium(drawing) != MEDIUM_GLYPHS || request->kind == VIEW_RULES)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-view",
                              "lights are drawn only as text, and have no rules to show");
    draw_board(puzzle, request->answer, drawing);
    if (request->kind == VIEW_DIFFERENCE)
        draw_board(puzzle, request->rival, drawing);
    picture_caption(drawing, request->answer ? "Press each x." : "Put out every lamp.");
    return LVL_OK;
}

const family lights_family = {
    .name = "lights",
    .keys = (const char *const[]){"lamps", NULL},
    .read = read_level,
    .write = write_level,
    .read_solution = read_solution,
    .write_solution = write_solution,
    .judge = judge,
    .solve = solve,
    .describe_difference = describe_difference,
    .signature = signature,
    .is_duplicate = is_duplicate,
    .view = &(const view_rules){.draw = draw},
};
