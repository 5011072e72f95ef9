/* The easy deductions for a plain square network whose solution is known, 64 cells at a time.
 *
 * Knowing the solution, one need only track which sides are decided, never which way: that is one
 * bit a side, and each rule is a few logical operations on a strip of cells. */
#include "base/numbers.h"
#include "families/pipes/solver/trials.h"

#include <string.h>

enum {
    STRIP_CELLS = 64,
    STRIP_SIDES = 4,
    CELLS_PER_WORD = 8,
    ROOT_BIT = 7, /* of an inflow */
    UNKNOWN_HEAD = -1,
    CELLS_PER_STEP = 4,
};

/* Part of one row, with bit i for its cell i. The arrays are by direction. */
struct pipes_strip {
    uint64_t decided[STRIP_SIDES];
    /* Cells whose group is complete but for one arm, and has no pump. */
    uint64_t stubs;

    uint64_t telling[STRIP_SIDES]; /* sides that, once decided, fix the whole piece */
    uint64_t outflows[STRIP_SIDES];
    uint64_t ends_and_tees;
    uint64_t bends;
    uint64_t straights;
    uint64_t pumpless;

    uint64_t cells;
    unsigned last_bit;
    int32_t first_cell;
    int32_t neighbours[STRIP_SIDES]; /* as if the board wrapped */
    bool is_stale;
};

static inline uint64_t pending_cells(const pipes_strip *strip) {
    const uint64_t *decided = strip->decided;
    return strip->cells & ~(decided[0] & decided[1] & decided[2] & decided[3]);
}

lvl_status pipes_strips_init(pipes_strips *all, const pipes_board *board, arena *memory) {
    const int32_t across = (board->width + STRIP_CELLS - 1) / STRIP_CELLS;
    const int32_t count = across * board->height;
    *all = (pipes_strips){ARENA_ARRAY(memory, pipes_strip, (size_t)count), count};
    if (!all->strips)
        return LVL_ERROR_MEMORY;
    for (int32_t i = 0; i < count; i++) {
        pipes_strip *strip = &all->strips[i];
        const int32_t x = i % across * STRIP_CELLS;
        strip->first_cell = i / across * board->width + x;
        strip->last_bit = (unsigned)MIN(board->width - x, STRIP_CELLS) - 1;
        strip->cells = UINT64_MAX >> (STRIP_CELLS - 1 - strip->last_bit);
        strip->neighbours[PIPES_NORTH] = (i < across ? i + count : i) - across;
        strip->neighbours[PIPES_SOUTH] = (i + across < count ? i : i - count) + across;
        strip->neighbours[PIPES_WEST] = (x == 0 ? i + across : i) - 1;
        strip->neighbours[PIPES_EAST] = (x + STRIP_CELLS < board->width ? i : i - across) + 1;
    }
    return LVL_OK;
}

/* Up to eight bytes, with the first lowest. Those past `count` are 0. */
static inline uint64_t word_of(const uint8_t *bytes, int32_t count) {
    uint64_t word = 0;
    if (count >= CELLS_PER_WORD && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__) {
        memcpy(&word, bytes, sizeof word);
        return word;
    }
    for (int32_t i = 0; i < MIN(count, CELLS_PER_WORD); i++)
        word |= (uint64_t)bytes[i] << 8 * i;
    return word;
}

/* One bit of the byte of each cell of a strip. */
static inline uint64_t plane_of(const uint64_t *words, unsigned word_count, unsigned bit) {
    uint64_t plane = 0;
    for (unsigned i = 0; i < word_count; i++)
        plane |= (uint64_t)pipes_gather_bit(words[i], bit) << CELLS_PER_WORD * i;
    return plane;
}

static void load_pieces(pipes_strip *strip, const uint64_t open[STRIP_SIDES]) {
    const uint64_t north_or_south = open[PIPES_NORTH] ^ open[PIPES_SOUTH];
    const uint64_t east_or_west = open[PIPES_EAST] ^ open[PIPES_WEST];
    strip->ends_and_tees = north_or_south ^ east_or_west;
    strip->bends = north_or_south & east_or_west;
    strip->straights = ~north_or_south & ~east_or_west & (open[PIPES_NORTH] ^ open[PIPES_EAST]);
    const uint64_t crosses =
        open[PIPES_NORTH] & open[PIPES_EAST] & open[PIPES_SOUTH] & open[PIPES_WEST];
    for (unsigned side = 0; side < STRIP_SIDES; side++) {
        /* The one side of an end or a tee that is unlike the other three. */
        const uint64_t odd =
            (open[side] ^ open[(side + 1) % 4]) & (open[side] ^ open[(side + 3) % 4]);
        strip->telling[side] = (odd & strip->ends_and_tees) | strip->straights;
        strip->decided[side] = crosses;
    }
}

static void load_strip(pipes_strip *strip, const pipes_board *board, const uint8_t *inflow) {
    uint64_t pieces[STRIP_CELLS / CELLS_PER_WORD];
    uint64_t inflows[STRIP_CELLS / CELLS_PER_WORD];
    const unsigned word_count = strip->last_bit / CELLS_PER_WORD + 1;
    for (unsigned i = 0; i < word_count; i++) {
        const int32_t cell = strip->first_cell + (int32_t)i * CELLS_PER_WORD;
        pieces[i] = word_of(board->pieces + cell, pipes_cell_count(board) - cell);
        inflows[i] = word_of(inflow + cell, pipes_cell_count(board) - cell);
    }
    const uint64_t odd = plane_of(inflows, word_count, 0);
    const uint64_t high = plane_of(inflows, word_count, 1);
    const uint64_t fed_from[] = {~odd & ~high, odd & ~high, ~odd & high, odd & high};
    uint64_t open[STRIP_SIDES];
    for (unsigned side = 0; side < STRIP_SIDES; side++) {
        open[side] = plane_of(pieces, word_count, side) & strip->cells;
        strip->outflows[side] = open[side] & ~fed_from[side];
    }
    load_pieces(strip, open);
    strip->pumpless = strip->cells & ~plane_of(inflows, word_count, ROOT_BIT);
    strip->stubs = 0;
    strip->is_stale = true;
}

/* The sides of the rim are decided from the start, so nothing is learnt across it. */
static void close_rim(pipes_strips *all) {
    for (int32_t i = 0; i < all->count; i++) {
        pipes_strip *strip = &all->strips[i];
        strip->decided[PIPES_NORTH] |= strip->neighbours[PIPES_NORTH] >= i ? strip->cells : 0;
        strip->decided[PIPES_SOUTH] |= strip->neighbours[PIPES_SOUTH] <= i ? strip->cells : 0;
        strip->decided[PIPES_WEST] |= strip->neighbours[PIPES_WEST] >= i;
        strip->decided[PIPES_EAST] |= (uint64_t)(strip->neighbours[PIPES_EAST] <= i)
                                      << strip->last_bit;
    }
}

/* For each cell, the bit of its neighbour, which for one of them is in the strip `beyond`. */
static inline uint64_t from_east(const pipes_strip *strip, uint64_t own, uint64_t beyond) {
    return own >> 1 | (beyond & 1) << strip->last_bit;
}

static inline uint64_t from_west(const pipes_strip *strip, uint64_t own, const pipes_strip *west,
                                 uint64_t beyond) {
    return (own << 1 & strip->cells) | beyond >> west->last_bit;
}

/* Applies each rule once. Returns whether that taught anything. */
static inline bool deduce_once(const pipes_strip *strips, pipes_strip *strip) {
    const pipes_strip *north = &strips[strip->neighbours[PIPES_NORTH]];
    const pipes_strip *east = &strips[strip->neighbours[PIPES_EAST]];
    const pipes_strip *south = &strips[strip->neighbours[PIPES_SOUTH]];
    const pipes_strip *west = &strips[strip->neighbours[PIPES_WEST]];
    uint64_t *decided = strip->decided;
    uint64_t n = decided[PIPES_NORTH] | north->decided[PIPES_SOUTH];
    uint64_t s = decided[PIPES_SOUTH] | south->decided[PIPES_NORTH];
    uint64_t e =
        decided[PIPES_EAST] | from_east(strip, decided[PIPES_WEST], east->decided[PIPES_WEST]);
    uint64_t w = decided[PIPES_WEST] |
                 from_west(strip, decided[PIPES_EAST], west, west->decided[PIPES_EAST]);

    /* A cell is a stub once each of its outflows is decided and leads to a stub. */
    const uint64_t east_stubs = from_east(strip, strip->stubs, east->stubs);
    const uint64_t west_stubs = from_west(strip, strip->stubs, west, west->stubs);
    const uint64_t *outflows = strip->outflows;
    const uint64_t stubs = strip->pumpless & ~((outflows[PIPES_NORTH] & ~(n & north->stubs)) |
                                               (outflows[PIPES_SOUTH] & ~(s & south->stubs)) |
                                               (outflows[PIPES_EAST] & ~(e & east_stubs)) |
                                               (outflows[PIPES_WEST] & ~(w & west_stubs)));

    /* Two stubs joined, directly or through a straight, would be an island. */
    n |= stubs & north->stubs;
    s |= stubs & south->stubs;
    e |= stubs & east_stubs;
    w |= stubs & west_stubs;
    uint64_t fixed = strip->straights & strip->pumpless &
                     ((north->stubs & south->stubs) | (east_stubs & west_stubs));

    fixed |= (n & strip->telling[PIPES_NORTH]) | (s & strip->telling[PIPES_SOUTH]) |
             (e & strip->telling[PIPES_EAST]) | (w & strip->telling[PIPES_WEST]);
    fixed |= strip->ends_and_tees & ((n & s & (e | w)) | (e & w & (n | s)));
    /* A bend has one arm on each axis. */
    const uint64_t upright = fixed | (strip->bends & (n | s));
    const uint64_t level = fixed | (strip->bends & (e | w));
    n |= upright;
    s |= upright;
    e |= level;
    w |= level;

    const uint64_t news = (n ^ decided[PIPES_NORTH]) | (s ^ decided[PIPES_SOUTH]) |
                          (e ^ decided[PIPES_EAST]) | (w ^ decided[PIPES_WEST]) |
                          (stubs ^ strip->stubs);
    decided[PIPES_NORTH] = n;
    decided[PIPES_SOUTH] = s;
    decided[PIPES_EAST] = e;
    decided[PIPES_WEST] = w;
    strip->stubs = stubs;
    return news != 0;
}

static inline bool refresh(pipes_strip *strips, pipes_strip *strip) {
    if (!strip->is_stale)
        return false;
    strip->is_stale = deduce_once(strips, strip);
    if (!strip->is_stale)
        return false;
    deduce_once(strips, strip);
    for (unsigned side = 0; side < STRIP_SIDES; side++) {
        pipes_strip *neighbour = &strips[strip->neighbours[side]];
        neighbour->is_stale = true;
    }
    strip->is_stale = pending_cells(strip) != 0;
    return true;
}

static void deduce_all(pipes_strips *all, const pipes_board *board, const uint8_t *inflow) {
    pipes_strip *strips = all->strips;
    const int32_t count = all->count;
    for (int32_t i = 0; i < count; i++)
        load_strip(&strips[i], board, inflow);
    if (!board->wrap)
        close_rim(all);
    bool has_news = true;
    for (unsigned sweep = 0; has_news; sweep++) {
        has_news = false;
        for (int32_t i = 0; i < count; i++)
            has_news |= refresh(strips, &strips[sweep % 2 == 0 ? i : count - 1 - i]);
    }
}

static pipes_cell_state state_of(unsigned piece, unsigned undecided) {
    pipes_facings facings = 0;
    unsigned poses = 0;
    for (unsigned turn = 0; turn < STRIP_SIDES; turn++) {
        /* With turns toward lower sides, the poses that open side t are the piece in pose t. */
        const uint8_t turned = pipes_rotate(piece, STRIP_SIDES - turn, STRIP_SIDES);
        facings |= (pipes_facings)turned << 8 * turn;
        poses |= (unsigned)(((turned ^ piece) & ~undecided) == 0) << turn;
    }
    return (pipes_cell_state){
        .facings = facings,
        .poses = (pipes_poses)poses,
        .parent = -1,
        .loose_arms = (int32_t)bit_count(piece & undecided),
        .undecided = (uint8_t)undecided,
    };
}

static void load_pending_cells(pipes_deduction *state, const pipes_strip *strip,
                               const uint8_t *pieces) {
    for (uint64_t cells = pending_cells(strip); cells != 0; cells &= cells - 1) {
        const unsigned bit = lowest_bit(cells);
        const int32_t cell = strip->first_cell + (int32_t)bit;
        unsigned undecided = 0;
        for (unsigned side = 0; side < STRIP_SIDES; side++)
            undecided |= (unsigned)(~strip->decided[side] >> bit & 1) << side;
        state->cells[cell] = state_of(pieces[cell], undecided);
        state->pending[state->pending_count++] = cell;
    }
}

/* A group is a part of the solution's tree, so its head can be the cell that is furthest upstream:
 * one whose inflow is undecided, or a pump. */
static int32_t find_head(const pipes_lattice *lattice, const uint8_t *inflow, int32_t *heads,
                         int32_t start) {
    int32_t top = start;
    while (heads[top] == UNKNOWN_HEAD && inflow[top] != UINT8_MAX)
        top = pipes_step(lattice, top, inflow[top]);
    const int32_t head = heads[top] == UNKNOWN_HEAD ? top : heads[top];
    for (int32_t cell = start; cell != top; cell = pipes_step(lattice, cell, inflow[cell]))
        heads[cell] = head;
    return head;
}

void pipes_strips_load(pipes_strips *all, const pipes_board *board, const uint8_t *inflow,
                       int32_t *heads, pipes_deduction *state) {
    deduce_all(all, board, inflow);
    const size_t cells = (size_t)state->lattice->cell_count;
    const uint8_t *root = memchr(inflow, UINT8_MAX, cells);
    state->pump = (int32_t)(root - inflow);
    state->cells[state->pump] = state_of(board->pieces[state->pump], 0);
    state->is_forest = true;
    state->queue_head = state->queue_tail = 0;
    state->pending_count = 0;
    state->steps += cells / CELLS_PER_STEP;
    for (int32_t i = 0; i < all->count; i++)
        load_pending_cells(state, &all->strips[i], board->pieces);
    state->cells[state->pump].loose_arms += PIPES_PUMP_ARMS;

    memset(heads, UNKNOWN_HEAD, cells * sizeof *heads);
    for (size_t i = 0; i < state->pending_count; i++) {
        const int32_t cell = state->pending[i];
        if (inflow[cell] != UINT8_MAX && state->cells[cell].undecided >> inflow[cell] & 1)
            heads[cell] = cell;
    }
    for (size_t i = 0; i < state->pending_count; i++) {
        const int32_t cell = state->pending[i];
        const int32_t top = find_head(state->lattice, inflow, heads, cell);
        const int32_t head = inflow[top] == UINT8_MAX ? state->pump : top;
        if (head == cell)
            continue;
        state->cells[head].parent--;
        state->cells[head].loose_arms += state->cells[cell].loose_arms;
        state->cells[cell].parent = head;
    }
}
