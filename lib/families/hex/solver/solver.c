#include "families/hex/solver/solver.h"

#include "base/numbers.h"
#include "families/hex/formats/formats.h"
#include "families/hex/solver/search.h"

#include <stdlib.h>

typedef struct line_list {
    hex_line *items;
    size_t count;
    size_t capacity;
    size_t wanted;
} line_list;

static lvl_status list_lines(hex_search *search, const hex_pile *pile, unsigned depth,
                             hex_line line, line_list *lines);

static lvl_status continue_line(hex_scan *scan, const hex_winner *winner, hex_line line,
                                line_list *lines) {
    const hex_entry *written = winner->outcomes.first;
    line.moves[line.length++] = winner->move;
    if (written->tag != HEX_WON) {
        hex_pile pile;
        hex_entry_pile(written, &pile);
        return list_lines(scan->search, &pile, scan->context.depth + 1, line, lines);
    }
    hex_line *items = array_grow(lines->items, &lines->capacity, lines->count + 1, sizeof *items);
    if (!items)
        return LVL_ERROR_MEMORY;
    lines->items = items;
    items[lines->count++] = line;
    return LVL_OK;
}

/* It recurses once for each triple of the queue. */
static lvl_status list_lines(hex_search *search, const hex_pile *pile, unsigned depth,
                             hex_line line, line_list *lines) {
    hex_scan scan;
    lvl_status status = hex_scan_start(&scan, search, pile, depth);
    while (status == LVL_OK && lines->count < lines->wanted) {
        const hex_winner *winner;
        status = hex_scan_next(&scan, &winner);
        if (status != LVL_OK || !winner)
            break;
        status = continue_line(&scan, winner, line, lines);
    }
    hex_scan_end(&scan);
    return status;
}

/* A solution with fewer triples is a solution with more, and each triple makes the search some
 * fifty times as long. So it takes one more at a time, and may never need a long queue's end. */
static lvl_status deepen(hex_search *search, const hex_pile *pile, unsigned depth, uint64_t wanted,
                         uint64_t *count, line_list *lines) {
    for (search->horizon = depth + 1;
         search->horizon <= search->level->queue_length && *count < wanted; search->horizon++) {
        uint64_t found;
        const lvl_status status = hex_search_count(search, pile, depth, wanted, &found);
        if (found > *count) {
            /* What was counted is listed even if the budget is spent: the table knows the way. */
            budget *work = search->work;
            budget spare = budget_beside(work, MAX(work->left, LVL_DEFAULT_BUDGET / 100));
            search->work = &spare;
            const size_t listed = lines->count;
            lines->count = 0;
            lines->wanted = (size_t)MIN(lines->wanted, wanted);
            const lvl_status listing = list_lines(search, pile, depth, (hex_line){0}, lines);
            search->work = work;
            lines->count = lines->count > 0 ? lines->count : listed;
            *count = found;
            if (listing != LVL_ERROR_BUDGET)
                TRY(listing);
        }
        TRY(status);
    }
    return LVL_OK;
}

static lvl_status search_from(hex_search search, const hex_board *board, unsigned depth,
                              uint64_t wanted, uint64_t *count, line_list *lines) {
    hex_pile pile;
    hex_pile_from_board(&pile, board);
    *count = 0;
    const lvl_status status = deepen(&search, &pile, depth, wanted, count, lines);
    hex_search_free(&search);
    return status;
}

static lvl_status keep_lines(const line_list *lines, arena *memory, search_result *result) {
    solution *solutions = ARENA_ARRAY(memory, solution, lines->count);
    if (!solutions)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < lines->count; i++)
        TRY(hex_line_keep(&lines->items[i], memory, &solutions[i]));
    result->solutions = solutions;
    result->solution_count = lines->count;
    return LVL_OK;
}

static lvl_status solve(hex_search search, const search_request *request, search_result *result) {
    line_list lines = {.wanted = request->listed};
    const lvl_status searched =
        search_from(search, &search.level->board, 0, request->wanted, &result->count, &lines);
    const lvl_status kept = keep_lines(&lines, request->memory, result);
    free(lines.items);
    return kept == LVL_OK ? searched : kept;
}

lvl_status hex_solve(const void *puzzle, const search_request *request, search_result *result) {
    return solve(hex_search_new(puzzle, request->work), request, result);
}

lvl_status hex_solve_by_effort(const hex_level *level, const search_request *request,
                               search_result *result) {
    hex_search search = hex_search_new(level, request->work);
    search.waives_surcharge = true;
    return solve(search, request, result);
}

lvl_status hex_find_line(const hex_level *level, const hex_board *board, unsigned depth,
                         budget *work, hex_line *line) {
    line_list lines = {.wanted = 1};
    uint64_t count;
    lvl_status status = search_from(hex_search_new(level, work), board, depth, 1, &count, &lines);
    *line = lines.count > 0 ? lines.items[0] : (hex_line){0};
    if (status == LVL_OK && count > lines.count)
        status = LVL_ERROR_BUDGET;
    free(lines.items);
    return status;
}
