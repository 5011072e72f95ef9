/* The table of tilings against geometry, and against facts that do not come from it. */
#include "base/numbers.h"
#include "base/random.h"
#include "families/pipes/rules/lattice.h"
#include "families/pipes/rules/symmetry.h"
#include "support/suite.h"

#include <math.h>

enum {
    LONGEST_SIDE = 6
};

/* From any book of tilings: the tiles and edges of a unit, and the order of the point group. */
static const struct {
    const char *name;
    unsigned tiles;
    unsigned edges;
    size_t symmetries;
} known[PIPES_GRID_COUNT] = {
    {"square", 1, 2, 8},      {"hex", 1, 3, 12},
    {"octagonal", 2, 6, 8},   {"etrat", 3, 5, 4},
    {"cube", 3, 6, 12},       {"trihexagonal", 3, 6, 12},
    {"snubsquare", 6, 10, 8}, {"rhombitrihexagonal", 6, 12, 12},
    {"triangular", 2, 3, 12},
};

static bool is_near(pipes_point a, pipes_point b) {
    return hypot(a.x - b.x, a.y - b.y) < 1e-5;
}

static pipes_point corner_of(const pipes_board *board, int32_t cell, unsigned side) {
    const pipes_tile *tile = pipes_tile_of(board, cell);
    const pipes_point centre = pipes_centre_of(board, cell);
    const pipes_point corner = tile->sides[side % tile->side_count].corner;
    return (pipes_point){centre.x + corner.x, centre.y + corner.y};
}

START_TEST(the_tiles_fill_the_unit_and_run_the_stated_way) {
    const pipes_tiling *tiling = &pipes_tilings[_i];
    double area = 0;
    unsigned sides = 0;
    for (const pipes_tile *tile = tiling->tiles; tile < tiling->tiles + tiling->tile_count;
         tile++) {
        ck_assert_uint_eq(bit_count(pipes_to_file_bits(tile, UINT8_MAX)), tile->side_count);
        for (unsigned side = 0; side < tile->side_count; side++, sides++) {
            const unsigned next = (side + 1) % tile->side_count;
            const pipes_point a = tile->sides[side].corner;
            const pipes_point b = tile->sides[next].corner;
            ck_assert_double_eq_tol(hypot(a.x - b.x, a.y - b.y), 1, 1e-6);
            ck_assert_str_ne(pipes_side_name(tile, side), pipes_side_name(tile, next));
            area += (a.x * b.y - a.y * b.x) / (tiling->is_clockwise ? 2 : -2);
        }
    }
    ck_assert_double_eq_tol(area, tiling->unit_size.x * tiling->unit_size.y, 1e-6);
    ck_assert_str_eq(pipes_grid_names[_i], known[_i].name);
    ck_assert_uint_eq(tiling->tile_count, known[_i].tiles);
    ck_assert_uint_eq(sides, 2 * known[_i].edges);
}
END_TEST

/* How far right the board's next copy downward lies, in units, as the manual words it. */
static double seam_shift(const pipes_board *board) {
    const char *name = pipes_grid_names[board->grid];
    if (strstr("hex etrat cube", name))
        return board->height % 2 ? 0.5 : 1;
    if (strcmp(name, "trihexagonal") == 0)
        return board->height % 2 ? -0.5 : 0;
    return strstr("triangular rhombitrihexagonal", name) ? board->height / 2.0 : 0;
}

/* Whether two points are one, on a board that may be laid side by side with copies of itself. */
static bool is_same_place(const pipes_board *board, pipes_point a, pipes_point b) {
    const pipes_point unit = pipes_tiling_of(board)->unit_size;
    if (board->wrap) {
        const double down = round((a.y - b.y) / (board->height * unit.y));
        b = (pipes_point){b.x + down * seam_shift(board) * unit.x,
                          b.y + down * board->height * unit.y};
        b.x += round((a.x - b.x) / (board->width * unit.x)) * board->width * unit.x;
    }
    return is_near(a, b);
}

/* The side of any cell that has the same two corners, the other way round. */
static pipes_side find_touching_side(const pipes_board *board, int32_t cell, unsigned side) {
    const pipes_point from = corner_of(board, cell, side);
    const pipes_point to = corner_of(board, cell, side + 1);
    for (int32_t other = 0; other < pipes_cell_count(board); other++)
        for (unsigned back = 0; back < pipes_side_count(board, other); back++)
            if (is_same_place(board, to, corner_of(board, other, back)) &&
                is_same_place(board, from, corner_of(board, other, back + 1)))
                return (pipes_side){other, (uint8_t)back};
    return (pipes_side){PIPES_NO_CELL, 0};
}

static bool has_neighbours_of_polygons(const pipes_board *board, const pipes_lattice *lattice,
                                       int32_t cell) {
    bool agrees = pipes_cell_at(board, pipes_address_of(board, cell)) == cell;
    for (unsigned side = 0; side < pipes_side_count(board, cell); side++) {
        const pipes_side truth = find_touching_side(board, cell, side);
        const pipes_side across = pipes_across(lattice, cell, side);
        agrees &=
            pipes_neighbour(board, cell, side) == truth.cell &&
            pipes_opens(pipes_rim_sides(lattice, cell), side) == (truth.cell == PIPES_NO_CELL);
        if (truth.cell == PIPES_NO_CELL)
            continue;
        agrees &= pipes_back(board, cell, side) == truth.direction && across.cell == truth.cell &&
                  across.direction == truth.direction &&
                  pipes_opens(pipes_own_sides(lattice, cell), side) !=
                      pipes_opens(pipes_own_sides(lattice, truth.cell), truth.direction);
    }
    return agrees;
}

START_TEST(neighbours_are_the_cells_whose_polygons_share_a_side) {
    static const struct {
        int32_t width, height;
        bool wrap;
    } sizes[] = {{2, 2, false}, {4, 5, false}, {3, 4, false},
                 {3, 3, true},  {4, 5, true},  {3, 6, true}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const pipes_board board = {sizes[i].width, sizes[i].height, _i, .wrap = sizes[i].wrap};
        arena memory = {0};
        pipes_lattice lattice;
        ck_assert_ok(pipes_lattice_init(&lattice, &board, &memory));
        for (int32_t cell = 0; cell < lattice.cell_count; cell++)
            ck_assert_msg(has_neighbours_of_polygons(&board, &lattice, cell), "size %zu, cell %d",
                          i, cell);
        arena_free(&memory);
    }
}
END_TEST

static pipes_point side_point(const pipes_tiling *tiling, pipes_spot spot, unsigned side) {
    const pipes_point centre = pipes_spot_centre(tiling, spot);
    const pipes_point way = pipes_side_middle(&tiling->tiles[spot.tile], side);
    return (pipes_point){centre.x + way.x, centre.y + way.y};
}

static double distance_between(const pipes_symmetry *map, pipes_spot a, pipes_spot b,
                               unsigned side) {
    const pipes_point from = side_point(map->tiling, pipes_map_spot(map, a),
                                        lowest_bit(pipes_map_sides(map, a.tile, 1)));
    const pipes_point to = side_point(map->tiling, pipes_map_spot(map, b),
                                      lowest_bit(pipes_map_sides(map, b.tile, 1U << side)));
    return hypot(from.x - to.x, from.y - to.y);
}

START_TEST(the_symmetries_are_all_there_and_keep_distances) {
    const pipes_tiling *tiling = &pipes_tilings[_i];
    pipes_symmetry maps[PIPES_MAX_SYMMETRIES];
    const size_t count = pipes_list_symmetries(tiling, maps);
    ck_assert_uint_eq(count, known[_i].symmetries);
    rng random = {_i};
    for (size_t i = 0; i < 50 * count; i++) {
        const pipes_spot a = {0, 0, rng_below(&random, tiling->tile_count)};
        const pipes_spot b = {rng_between(&random, -5, 5), rng_between(&random, -5, 5),
                              rng_below(&random, tiling->tile_count)};
        const unsigned side = rng_below(&random, tiling->tiles[b.tile].side_count);
        ck_assert_double_eq_tol(distance_between(&maps[i % count], a, b, side),
                                distance_between(&maps[0], a, b, side), 1e-5);
    }
}
END_TEST

START_TEST(a_board_s_own_symmetry_pairs_off_most_cells) {
    for (int32_t i = 0; i < 8; i++) {
        const pipes_board board = {LONGEST_SIDE + i % 2, LONGEST_SIDE + i / 2 % 2, .grid = _i};
        pipes_symmetry map;
        ck_assert(pipes_find_own_symmetry(&board, i >= 4, &map));
        int32_t paired = 0;
        for (int32_t cell = 0; cell < pipes_cell_count(&board); cell++) {
            const int32_t image = pipes_map_cell(&map, &board, cell, &board);
            ck_assert(image == PIPES_NO_CELL ||
                      pipes_map_cell(&map, &board, image, &board) == cell);
            paired += image != PIPES_NO_CELL;
        }
        ck_assert_int_ge(4 * paired, 3 * pipes_cell_count(&board));
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_tiles_fill_the_unit_and_run_the_stated_way, 0, PIPES_GRID_COUNT);
    tcase_add_loop_test(tests, neighbours_are_the_cells_whose_polygons_share_a_side, 0,
                        PIPES_GRID_COUNT);
    tcase_add_loop_test(tests, the_symmetries_are_all_there_and_keep_distances, 0,
                        PIPES_GRID_COUNT);
    tcase_add_loop_test(tests, a_board_s_own_symmetry_pairs_off_most_cells, 0, PIPES_GRID_COUNT);
}
