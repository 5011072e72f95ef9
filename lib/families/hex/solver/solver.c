/* Nearly every move loses, so each gets the cheapest tests first, and only one that survives them
 * has all its outcomes listed. The scan of a position's moves and the count of its solutions call
 * each other, once for each triple of the queue. */
#include "families/hex/solver/solver.h"

#include "base/invariant.h"
#include "base/numbers.h"
#include "families/hex/solver/landings.h"

#include <stdlib.h>

enum {
    POSITION_COST = 15,
    CONTACT_COST = 20,
    LANDINGS_COST = 250,
    INPUT_COST = 1,
    LANDING_COST = 3,
    POSITIONS_BEFORE_MEMO = 64, /* a shorter search would not repay one */
    MOST_COUNTED_BYTES = 96 << 20,
    MOST_OUTLINE_BYTES = 32 << 20,
};

typedef struct hex_winner hex_winner;

/* A move that wins for certain. */
struct hex_winner {
    hex_move move;
    hex_pile_set outcomes; /* under their status; the first is where every coin falls left */
    hex_winner *earlier;
};

/* Goes through a position's different winning moves, by column and then by turn. */
typedef struct hex_scan {
    hex_search *search;
    hex_move_context context;
    const hex_pile *pile;
    bool must_clear;
    const hex_landings *landings;
    unsigned next_drop;
    unsigned next_turn;
    hex_winner *latest;
    arena memory;
    hex_contact contact;
} hex_scan;

hex_search hex_search_new(const hex_level *level, budget *work) {
    return (hex_search){.level = level,
                        .horizon = level->queue_length,
                        .work = work,
                        .most_counted_bytes = MOST_COUNTED_BYTES,
                        .most_outline_bytes = MOST_OUTLINE_BYTES};
}

/* Scanning */

static hex_triple triple_of(const hex_scan *scan) {
    return scan->context.level->queue[scan->context.depth];
}

static bool is_last(const hex_scan *scan) {
    return scan->context.depth + 1 == scan->context.horizon;
}

/* Only last moves share their tables. They call no other scan, so the store can be emptied. */
static lvl_status find_landings(hex_scan *scan) {
    hex_search *search = scan->search;
    if (!is_last(scan)) {
        TRY(hex_spend_on_pile(&scan->context, scan->pile, LANDINGS_COST));
        return hex_find_landings(search->level, scan->pile, &scan->memory, &scan->landings);
    }
    hex_pile outline;
    hex_pile_copy(&outline, scan->pile);
    for (int row = 0; row < outline.rows; row++)
        outline.row[row] &= (hex_lanes){UINT16_MAX}; /* only the lane of all balls */
    const hex_key key = hex_key_of(&outline, 0);
    const hex_entry *known = hex_pile_set_find(&search->outlines, key);
    if (known) {
        scan->landings = known->data;
        return LVL_OK;
    }
    TRY(hex_spend_on_pile(&scan->context, scan->pile, LANDINGS_COST));
    if (search->outlines.bytes > search->most_outline_bytes)
        hex_pile_set_free(&search->outlines);
    TRY(hex_find_landings(search->level, &outline, &search->outlines.memory, &scan->landings));
    hex_entry *entry = hex_pile_set_put(&search->outlines, key);
    if (!entry)
        return LVL_ERROR_MEMORY;
    entry->data = scan->landings;
    search->outlines.bytes += scan->landings->bytes;
    return LVL_OK;
}

/* Call scan_end in every case. */
static lvl_status scan_start(hex_scan *scan, hex_search *search, const hex_pile *pile,
                             unsigned depth) {
    const hex_level *level = search->level;
    INVARIANT(depth < search->horizon && search->horizon <= level->queue_length);
    INVARIANT(pile->links == 0 && pile->shapes == 0);
    INVARIANT(!hex_pile_find_roll(pile, level->board.width, &(hex_roll){.row = 1}));
    scan->search = search;
    scan->context = (hex_move_context){
        level, depth, search->horizon, search->work, search->waives_surcharge, search->memo};
    scan->pile = pile;
    scan->landings = NULL;
    scan->next_drop = scan->next_turn = 0;
    scan->latest = NULL;
    scan->memory = (arena){0};

    hex_pile tally; /* the balls with the triple's, before they have a place */
    tally.rows = 0;
    tally.counts = pile->counts;
    hex_pile_end_move(&tally);
    for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
        tally.counts += hex_ball_lanes(triple_of(scan).colours[i]);
    if (hex_is_hopeless(&scan->context, &tally))
        return LVL_OK;
    scan->must_clear = is_last(scan) && hex_pile_status(level, &tally) != HEX_WON;
    TRY(hex_spend_on_pile(&scan->context, pile, CONTACT_COST));
    hex_contact_measure(&scan->contact, level, pile, triple_of(scan));
    return scan->must_clear && scan->contact.colours == 0 ? LVL_OK : find_landings(scan);
}

static unsigned land(const hex_scan *scan, hex_spots end, unsigned turn, hex_pile *landed) {
    hex_pile_copy(landed, scan->pile);
    hex_pile_put_triple(landed, &end, triple_of(scan), turn);
    return hex_contact_suspects(&scan->contact, &end, turn);
}

static bool might_always_clear(const hex_scan *scan, const hex_drop_ends *drop, unsigned turn) {
    for (unsigned i = 0; i < drop->end_count; i++)
        if (hex_contact_suspects(&scan->contact, &drop->ends[i], turn) == 0)
            return false;
    return true;
}

static lvl_status can_win_from(const hex_scan *scan, hex_pile *pile, hex_status status,
                               bool *can_win) {
    uint64_t count = status == HEX_WON;
    hex_pile_end_move(pile);
    if (status == HEX_PLAYING)
        TRY(hex_search_count(scan->search, pile, scan->context.depth + 1, 1, &count));
    *can_win = count > 0;
    return LVL_OK;
}

/* One outcome that cannot be won dismisses a move, so try one before listing them. */
static lvl_status probe(const hex_scan *scan, hex_spots end, unsigned turn, hex_coins coins,
                        bool *can_win) {
    hex_pile pile;
    hex_status status;
    TRY(hex_spend_on_pile(&scan->context, scan->pile, LANDING_COST));
    TRY(hex_follow_coins(&scan->context, &pile, land(scan, end, turn, &pile), coins, &status));
    return can_win_from(scan, &pile, status, can_win);
}

static bool is_known(const hex_scan *scan, const hex_pile_set *outcomes) {
    for (const hex_winner *winner = scan->latest; winner; winner = winner->earlier)
        if (hex_pile_sets_equal(&winner->outcomes, outcomes))
            return true;
    return false;
}

static lvl_status prove_new_winner(const hex_scan *scan, const hex_drop_ends *drop, unsigned turn,
                                   hex_pile_set *outcomes, bool *wins) {
    hex_pile pile;
    bool is_lost = false;
    for (unsigned i = 0; i < drop->end_count && !is_lost; i++) {
        const unsigned suspects = land(scan, drop->ends[i], turn, &pile);
        TRY(hex_gather_outcomes(&scan->context, &pile, suspects, outcomes, &is_lost));
    }
    *wins = !is_lost && !is_known(scan, outcomes);
    for (const hex_entry *outcome = outcomes->first; outcome && *wins; outcome = outcome->next) {
        hex_entry_pile(outcome, &pile);
        TRY(can_win_from(scan, &pile, (hex_status)outcome->tag, wins));
    }
    return LVL_OK;
}

static lvl_status try_move(hex_scan *scan, const hex_drop_ends *drop, unsigned turn, bool *wins) {
    const hex_level *level = scan->context.level;
    TRY(probe(scan, drop->ends[0], turn, hex_written_coins(level), wins));
    if (*wins && level->ties == HEX_TIES_RANDOM)
        TRY(probe(scan, drop->ends[drop->end_count - 1], turn, (hex_coins){.bits = UINT64_MAX},
                  wins));
    if (!*wins)
        return LVL_OK;
    hex_winner winner = {.move = {drop->move.column, (uint8_t)turn}, .earlier = scan->latest};
    lvl_status status = prove_new_winner(scan, drop, turn, &winner.outcomes, wins);
    if (status == LVL_OK && *wins) {
        hex_winner *kept = arena_copy(&scan->memory, &winner, 1, sizeof winner);
        if (kept) {
            scan->latest = kept;
            return LVL_OK;
        }
        status = LVL_ERROR_MEMORY;
    }
    hex_pile_set_free(&winner.outcomes);
    return status;
}

/* A column has one or two drops, whose turns alternate. False after the last input. */
static bool next_input(hex_scan *scan, const hex_drop_ends **drop, unsigned *turn) {
    const hex_landings *landings = scan->landings;
    const hex_triple triple = triple_of(scan);
    const bool is_plain =
        triple.colours[0] == triple.colours[1] && triple.colours[1] == triple.colours[2];
    const uint32_t barred = scan->search->barred_columns[scan->context.depth];
    while (landings && scan->next_drop < landings->count) {
        const hex_drop_ends *first = &landings->drops[scan->next_drop];
        const bool is_pair =
            scan->next_drop + 1 < landings->count && first[1].move.column == first->move.column;
        if (scan->next_turn == (is_plain ? 2 : HEX_TURNS) || barred >> first->move.column & 1) {
            scan->next_turn = 0;
            scan->next_drop += is_pair ? 2 : 1;
            continue;
        }
        *turn = scan->next_turn++;
        *drop = is_pair ? &first[*turn % 2] : first;
        if ((*drop)->move.turn == *turn % 2)
            return true;
    }
    return false;
}

/* `winner` is NULL after the last. */
static lvl_status scan_next(hex_scan *scan, const hex_winner **winner) {
    const hex_drop_ends *drop;
    unsigned turn;
    bool wins = false;
    while (!wins && next_input(scan, &drop, &turn)) {
        TRY(budget_spend(scan->context.work, INPUT_COST));
        if (!scan->must_clear || might_always_clear(scan, drop, turn))
            TRY(try_move(scan, drop, turn, &wins));
    }
    *winner = wins ? scan->latest : NULL;
    return LVL_OK;
}

static void scan_end(hex_scan *scan) {
    for (hex_winner *winner = scan->latest; winner; winner = winner->earlier)
        hex_pile_set_free(&winner->outcomes);
    arena_free(&scan->memory);
}

/* Counting */

/* Each outcome of a winner has a solution, so the product only grows, and can stop early. */
static lvl_status multiply_outcomes(hex_search *search, const hex_winner *winner, unsigned depth,
                                    uint64_t wanted, uint64_t *product) {
    *product = 1;
    for (const hex_entry *outcome = winner->outcomes.first; outcome && *product < wanted;
         outcome = outcome->next) {
        if (outcome->tag == HEX_WON)
            continue;
        hex_pile pile;
        hex_entry_pile(outcome, &pile);
        uint64_t count;
        const lvl_status status =
            hex_search_count(search, &pile, depth + 1, (wanted - 1) / *product + 1, &count);
        INVARIANT(status != LVL_OK || count > 0);
        *product = MIN(saturating_multiply(*product, MAX(count, 1)), wanted);
        TRY(status);
    }
    return LVL_OK;
}

static lvl_status sum_winners(hex_scan *scan, uint64_t wanted, uint64_t *count) {
    while (*count < wanted) {
        const hex_winner *winner;
        TRY(scan_next(scan, &winner));
        if (!winner)
            break;
        uint64_t product;
        const lvl_status status =
            multiply_outcomes(scan->search, winner, scan->context.depth, wanted - *count, &product);
        *count += product;
        TRY(status);
    }
    return LVL_OK;
}

/* A count that stopped at `wanted` says only that there are at least so many. */
static lvl_status remember(hex_search *search, hex_key key, uint64_t count, bool is_exact) {
    if (search->counted.bytes > search->most_counted_bytes)
        hex_pile_set_free(&search->counted);
    hex_entry *entry = hex_pile_set_put(&search->counted, key);
    if (!entry)
        return LVL_ERROR_MEMORY;
    entry->number = count;
    entry->flag = is_exact;
    if (!search->memo && search->counted.index.size >= POSITIONS_BEFORE_MEMO) {
        search->memo = hex_memo_new();
        if (!search->memo)
            return LVL_ERROR_MEMORY;
    }
    return LVL_OK;
}

lvl_status hex_search_count(hex_search *search, const hex_pile *pile, unsigned depth,
                            uint64_t wanted, uint64_t *count) {
    *count = 0;
    const hex_move_context context = {.work = search->work,
                                      .waives_surcharge = search->waives_surcharge};
    TRY(hex_spend_on_pile(&context, pile, POSITION_COST));
    const hex_key key = hex_key_of(pile, search->horizon * HEX_MAX_QUEUE + depth);
    const hex_entry *known = hex_pile_set_find(&search->counted, key);
    if (known && (known->flag || known->number >= wanted)) {
        *count = MIN(known->number, wanted);
        return LVL_OK;
    }
    hex_scan scan;
    lvl_status status = scan_start(&scan, search, pile, depth);
    if (status == LVL_OK)
        status = sum_winners(&scan, wanted, count);
    scan_end(&scan);
    TRY(status);
    INVARIANT(*count <= wanted);
    return remember(search, key, *count, *count < wanted);
}

void hex_search_free(hex_search *search) {
    hex_pile_set_free(&search->counted);
    hex_pile_set_free(&search->outlines);
    free(search->memo);
}

/* Listing lines */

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
    lvl_status status = scan_start(&scan, search, pile, depth);
    while (status == LVL_OK && lines->count < lines->wanted) {
        const hex_winner *winner;
        status = scan_next(&scan, &winner);
        if (status != LVL_OK || !winner)
            break;
        status = continue_line(&scan, winner, line, lines);
    }
    scan_end(&scan);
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

static lvl_status search_from(hex_search *search, const hex_board *board, unsigned depth,
                              uint64_t wanted, uint64_t *count, line_list *lines) {
    hex_pile pile;
    hex_pile_from_board(&pile, board);
    *count = 0;
    return deepen(search, &pile, depth, wanted, count, lines);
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

lvl_status hex_search_solve(hex_search *search, const search_request *request,
                            search_result *result) {
    hex_pile_set_free(&search->counted);
    line_list lines = {.wanted = request->listed};
    const lvl_status searched =
        search_from(search, &search->level->board, 0, request->wanted, &result->count, &lines);
    const lvl_status kept = keep_lines(&lines, request->memory, result);
    free(lines.items);
    return kept == LVL_OK ? searched : kept;
}

static lvl_status solve(hex_search search, const search_request *request, search_result *result) {
    const lvl_status status = hex_search_solve(&search, request, result);
    hex_search_free(&search);
    return status;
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
    hex_search search = hex_search_new(level, work);
    lvl_status status = search_from(&search, board, depth, 1, &count, &lines);
    hex_search_free(&search);
    *line = lines.count > 0 ? lines.items[0] : (hex_line){0};
    if (status == LVL_OK && count > lines.count)
        status = LVL_ERROR_BUDGET;
    free(lines.items);
    return status;
}
