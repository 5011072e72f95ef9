/* Each piece gets a key from what no symmetry changes: its shape, its marks, and the same of its
 * neighbours. The signature is their sum. The exact test tries each symmetry, with only the shifts
 * that bring two cells of one rare key together. */
#include "base/hash.h"
#include "base/numbers.h"
#include "families/pipes/rules/lattice.h"
#include "families/pipes/rules/symmetry.h"

enum {
    KEY_BUCKETS = 1024,
    /* The label of blank ground, and of what lies past the rim or a wall. Every label is odd. */
    NOTHING = 1,
};

typedef struct labelled_board {
    const pipes_board *board;
    pipes_lattice lattice;
    uint64_t *labels; /* by cell */
    int32_t piece_count;
} labelled_board;

static unsigned marks_that_count(const pipes_board *board) {
    if (board->kind != PIPES_NETWORK)
        return PIPES_PUMP | PIPES_DRAIN | PIPES_LOCKED;
    const bool several_pumps = pipes_count_marked(board, PIPES_PUMP) > 1;
    return PIPES_LOCKED | PIPES_IN_SQUARE | (several_pumps ? PIPES_PUMP : 0);
}

/* Those met so far, by the piece with a 1 above its last side. */
typedef uint16_t shape_table[2 << PIPES_MAX_DIRECTIONS];

/* The number of arms, and how many of them have another one, two and three sides on. */
static inline unsigned shape_of(shape_table known, unsigned piece, unsigned side_count) {
    uint16_t *shape = &known[1U << side_count | piece];
    if (*shape != 0 || piece == 0)
        return *shape;
    for (unsigned apart = 0; apart <= side_count / 2 && apart < 4; apart++)
        *shape =
            (uint16_t)(*shape * 16U + bit_count(piece & pipes_rotate(piece, apart, side_count)));
    return *shape;
}

/* Turning a square moves its pieces round, so its four cells share what they hold. */
static unsigned shape_of_square(shape_table known, const pipes_board *board, int32_t cell) {
    int32_t cells[PIPES_SQUARE_CELLS];
    pipes_square_cells(board, pipes_corner_of(board, cell), cells);
    unsigned sum = 1;
    for (size_t i = 0; i < PIPES_SQUARE_CELLS; i++)
        sum += shape_of(known, board->pieces[cells[i]], PIPES_SQUARE_CELLS);
    return sum;
}

/* 0 unless it has several. */
static uint64_t shape_of_channels(shape_table known, pipes_piece piece, unsigned side_count) {
    uint64_t sum = 0;
    for (pipes_piece rest = pipes_is_split(piece) ? piece : 0; rest != 0; rest >>= 8)
        sum += shape_of(known, (uint8_t)rest, side_count);
    return sum;
}

static lvl_status label_cells(labelled_board *made, const pipes_board *board, arena *memory) {
    *made = (labelled_board){.board = board};
    TRY(pipes_lattice_init(&made->lattice, board, memory));
    made->labels = ARENA_ARRAY(memory, uint64_t, (size_t)made->lattice.cell_count);
    if (!made->labels)
        return LVL_ERROR_MEMORY;
    const unsigned counted = marks_that_count(board);
    shape_table known = {0};
    for (int32_t cell = 0; cell < made->lattice.cell_count; cell++) {
        const unsigned sides = pipes_place_of(&made->lattice, cell)->side_count;
        const unsigned marks = board->marks[cell] & counted;
        uint64_t shape = marks & PIPES_IN_SQUARE ? shape_of_square(known, board, cell)
                                                 : shape_of(known, board->pieces[cell], sides);
        if (board->has_channels)
            shape |= shape_of_channels(known, pipes_piece_at(board, board->pieces, cell), sides)
                     << 20;
        made->labels[cell] = shape ? hash_mix(shape << 16 | marks << 8 | sides) | 1 : NOTHING;
        made->piece_count += shape != 0;
    }
    return LVL_OK;
}

/* What the cell sees on one side. A locked piece also tells its arms from its other sides. */
static uint64_t label_beyond(const labelled_board *all, int32_t cell, unsigned side,
                             unsigned closed, unsigned fixed_arms) {
    const uint64_t label = all->labels[pipes_step(&all->lattice, cell, side)];
    return (closed >> side & 1 ? NOTHING : label) + 2 * (fixed_arms >> side & 1);
}

static uint64_t cell_key(const labelled_board *all, int32_t cell) {
    if (all->labels[cell] == NOTHING)
        return 0;
    const pipes_board *board = all->board;
    const pipes_place *place = pipes_place_of(&all->lattice, cell);
    const unsigned closed = place->rim_sides | pipes_walls_of(board, cell);
    const unsigned fixed_arms = board->marks[cell] & PIPES_LOCKED ? board->pieces[cell] : 0;
    uint64_t key = all->labels[cell] * HASH_GOLDEN_RATIO;
    /* Sides that touch still do under every symmetry, so they are mixed in pairs. */
    uint64_t before = label_beyond(all, cell, place->side_count - 1U, closed, fixed_arms);
    for (unsigned side = 0; side < place->side_count; side++) {
        const uint64_t label = label_beyond(all, cell, side, closed, fixed_arms);
        const uint64_t pair = before + label;
        key += pair * (pair >> 32 | 1);
        before = label;
    }
    return hash_mix(key);
}

lvl_status pipes_signature(const pipes_board *board, uint64_t *signature) {
    arena scratch = {0};
    labelled_board all;
    const lvl_status status = label_cells(&all, board, &scratch);
    uint64_t sum = (uint64_t)pipes_cell_count(board);
    for (int32_t cell = 0; status == LVL_OK && cell < all.lattice.cell_count; cell++)
        sum += cell_key(&all, cell);
    arena_free(&scratch);
    *signature = hash_combine(sum, (uint64_t)board->grid << 8 | (uint64_t)board->leaks << 7 |
                                       board->kind << 1 | board->wrap);
    return status;
}

typedef struct comparison {
    const pipes_board *from;
    const pipes_board *to;
    pipes_symmetry map;
    unsigned counted_marks;
    uint8_t *image; /* the pieces of `from`, each put where the map takes it */
    /* A cell of the first board, and those of the second that it may become. */
    int32_t anchor;
    int32_t *landings;
    int32_t landing_count;
} comparison;

static bool squares_match(const comparison *both, int32_t corner, int32_t corner_image) {
    int32_t cells[PIPES_SQUARE_CELLS];
    pipes_square_cells(both->from, corner, cells);
    const int32_t other_corner = pipes_corner_of(both->to, corner_image);
    for (size_t i = 0; i < PIPES_SQUARE_CELLS; i++) {
        const int32_t other = pipes_map_cell(&both->map, both->from, cells[i], both->to);
        if (other == PIPES_NO_CELL || pipes_corner_of(both->to, other) != other_corner)
            return false;
        both->image[other] = pipes_map_sides(&both->map, 0, both->from->pieces[cells[i]]);
    }
    const unsigned differing = both->from->marks[corner] ^ both->to->marks[other_corner];
    return !(differing & (PIPES_BIG | PIPES_BLOCK)) &&
           pipes_turns_between(both->to, other_corner, both->image, both->to->pieces) >= 0;
}

static bool cells_match(const comparison *both, int32_t cell) {
    const pipes_symmetry *map = &both->map;
    const pipes_spot spot = pipes_spot_of(both->from, cell);
    const int32_t other = pipes_cell_on(both->to, pipes_map_spot(map, spot));
    /* Units of several tiles make a ragged rim that no mirror fits, so blanks there may drop off.
     */
    if (other == PIPES_NO_CELL)
        return map->tiling->tile_count > 1 && both->from->pieces[cell] == 0;
    const uint8_t marks = both->from->marks[cell];
    if ((marks ^ both->to->marks[other]) & both->counted_marks ||
        pipes_map_sides(map, spot.tile, pipes_walls_of(both->from, cell)) !=
            pipes_walls_of(both->to, other))
        return false;
    if (marks & PIPES_IN_SQUARE)
        return !(marks & (PIPES_BIG | PIPES_BLOCK)) || squares_match(both, cell, other);
    const pipes_piece image =
        pipes_map_piece(map, spot.tile, pipes_piece_at(both->from, both->from->pieces, cell));
    if (pipes_is_split(image) && !both->to->has_channels)
        return false;
    pipes_put_piece(both->to, both->image, other, image);
    const int turns = pipes_turns_between(both->to, other, both->image, both->to->pieces);
    return marks & PIPES_LOCKED ? turns == 0 : turns >= 0;
}

static bool boards_match(const comparison *both) {
    const int32_t cells = pipes_cell_count(both->from);
    for (int32_t i = 0; i < cells; i++)
        if (!cells_match(both, (both->anchor + i) % cells))
            return false;
    return true;
}

static bool match_under_some_shift(comparison *both) {
    if (both->from->wrap && !pipes_symmetry_keeps_wrap(&both->map, both->from, both->to))
        return false;
    const pipes_spot anchor = pipes_spot_of(both->from, both->anchor);
    for (int32_t i = 0; i < both->landing_count; i++)
        if (pipes_symmetry_pin(&both->map, anchor, pipes_spot_of(both->to, both->landings[i])) &&
            boards_match(both))
            return true;
    return false;
}

static void choose_anchor(comparison *both, const labelled_board *a, const labelled_board *b) {
    const int32_t cells = a->lattice.cell_count;
    int32_t counts[KEY_BUCKETS] = {0};
    for (int32_t cell = 0; cell < cells; cell++)
        counts[cell_key(a, cell) % KEY_BUCKETS]++;
    uint64_t rarest = 0;
    for (int32_t cell = 0; cell < cells; cell++) {
        const uint64_t key = cell_key(a, cell);
        if (key != 0 && (rarest == 0 || counts[key % KEY_BUCKETS] < counts[rarest % KEY_BUCKETS])) {
            rarest = key;
            both->anchor = cell;
        }
    }
    for (int32_t cell = 0; cell < cells; cell++)
        if (cell_key(b, cell) == rarest)
            both->landings[both->landing_count++] = cell;
}

static lvl_status compare(comparison *both, arena *memory, bool *same) {
    labelled_board a;
    labelled_board b;
    TRY(label_cells(&a, both->from, memory));
    TRY(label_cells(&b, both->to, memory));
    both->image = ARENA_ARRAY(memory, uint8_t, pipes_pieces_size(both->to));
    both->landings = ARENA_ARRAY(memory, int32_t, (size_t)a.lattice.cell_count);
    if (!both->image || !both->landings)
        return LVL_ERROR_MEMORY;
    if (a.piece_count != b.piece_count)
        return LVL_OK;
    choose_anchor(both, &a, &b);
    pipes_symmetry maps[PIPES_MAX_SYMMETRIES];
    const size_t count = pipes_list_symmetries(pipes_tiling_of(both->from), maps);
    for (size_t i = 0; i < count && !*same; i++) {
        both->map = maps[i];
        *same = match_under_some_shift(both);
    }
    return LVL_OK;
}

lvl_status pipes_is_duplicate(const pipes_board *a, const pipes_board *b, bool *same) {
    *same = false;
    comparison both = {.from = a, .to = b, .counted_marks = marks_that_count(a)};
    if (a->grid != b->grid || a->kind != b->kind || a->wrap != b->wrap || a->leaks != b->leaks ||
        pipes_cell_count(a) != pipes_cell_count(b) || both.counted_marks != marks_that_count(b))
        return LVL_OK;
    arena scratch = {0};
    const lvl_status status = compare(&both, &scratch, same);
    arena_free(&scratch);
    return status;
}
