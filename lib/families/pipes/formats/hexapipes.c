/* A puzzle of gereleth/hexapipes, as JSON. Its width and height are nominal: each grid has a rule
 * by which the columns and rows of units follow from them. */
#include "families/pipes/formats/shared.h"

#include <math.h>
#include <string.h>

enum {
    /* Past this, a nominal side is too long on any grid. */
    LONGEST_NOMINAL_SIDE = 4 * PIPES_MAX_SIDE,
    ETRAT_TOP_TRIANGLE = 0,
    ETRAT_BOTTOM_TRIANGLE = 2,
};

typedef struct extent {
    int32_t width;
    int32_t height;
} extent;

/* How the game spells one of our grids. */
typedef struct spelling {
    const char *ours;
    const char *theirs;
    extent (*units)(extent nominal, bool wrap);
    /* Without wrap, whether the file must leave that cell empty. Optional. */
    bool (*is_cut_off)(extent nominal, pipes_address address);
    bool has_net_bits;
} spelling;

static extent scaled(extent nominal, double scale) {
    return (extent){(int32_t)(nominal.width * scale + 0.5),
                    (int32_t)(nominal.height * scale + 0.5)};
}

static extent plain_units(extent nominal, bool wrap) {
    (void)wrap;
    return nominal;
}

static extent cube_units(extent nominal, bool wrap) {
    return scaled(nominal, wrap ? 0.58 : 0.67);
}

static extent etrat_units(extent nominal, bool wrap) {
    (void)wrap;
    return (extent){nominal.width, nominal.height / 2 + 1};
}

static extent trihexagonal_units(extent nominal, bool wrap) {
    (void)wrap;
    return scaled(nominal, 1 / sqrt(3));
}

static extent snubsquare_units(extent nominal, bool wrap) {
    (void)wrap;
    return scaled(nominal, 1 / sqrt(6));
}

static extent triangular_units(extent nominal, bool wrap) {
    const extent units = scaled(nominal, 1 / sqrt(2));
    return (extent){units.width + !wrap, units.height + !wrap};
}

static extent rhombitrihexagonal_units(extent nominal, bool wrap) {
    if (wrap)
        return scaled(nominal, 1 / sqrt(6));
    const double rim = (nominal.width + nominal.height) / (4.0 * nominal.width * nominal.height);
    const double scale = rim + sqrt(1.0 / 6 + rim * rim);
    return (extent){(int32_t)ceil(scale * nominal.width), (int32_t)ceil(scale * nominal.height)};
}

static bool etrat_cuts_off(extent nominal, pipes_address address) {
    if (address.y == nominal.height / 2 && address.tile != ETRAT_TOP_TRIANGLE)
        return address.tile == ETRAT_BOTTOM_TRIANGLE || nominal.height % 2 == 0;
    return address.y == 0 && address.tile == ETRAT_TOP_TRIANGLE;
}

/* The first is the default. */
static const spelling spellings[] = {
    {"hex", "hexagonal", plain_units, NULL, false},
    {"square", "square", plain_units, NULL, true},
    {"octagonal", "octagonal", plain_units, NULL, false},
    {"etrat", "etrat", etrat_units, etrat_cuts_off, false},
    {"cube", "cube", cube_units, NULL, false},
    {"trihexagonal", "trihexagonal", trihexagonal_units, NULL, false},
    {"snubsquare", "snubsquare", snubsquare_units, NULL, false},
    {"rhombitrihexagonal", "rhombitrihexagonal", rhombitrihexagonal_units, NULL, false},
    {"triangular", "triangular", triangular_units, NULL, false},
};

static const pipes_network_game hexapipes = {.name = "hexapipes", .has_other_grids = true};

static const char *const keys[] = {"grid", "width", "height", "wrap", "comment", "tiles", NULL};

static bool claims_puzzle(const doc_node *root) {
    return doc_find(root, "tiles") != NULL;
}

static lvl_status read_grid(const doc_node *node, const spelling **form, pipes_grid *grid,
                            lvl_diagnostics *problems) {
    span name = span_of(spellings[0].theirs);
    TRY(doc_read_text(node, "grid", &name, problems));
    name = span_trim(name);
    for (*form = spellings; *form < spellings + COUNT_OF(spellings); ++*form)
        for (*grid = 0; pipes_grid_names[*grid]; ++*grid)
            if (span_is_word(name, (*form)->theirs) &&
                strcmp((*form)->ours, pipes_grid_names[*grid]) == 0)
                return LVL_OK;
    return report_error(problems, node->at, "unsupported-grid",
                        "the grid '" SPAN_FORMAT "' is none of the nine that hexapipes has, such "
                        "as square, hexagonal and octagonal",
                        SPAN_QUOTED(name));
}

static lvl_status read_title(const doc_node *comment, level_draft *draft) {
    if (!comment || doc_is_null(comment))
        return LVL_OK;
    span text;
    TRY(doc_read_text(comment, "comment", &text, draft->problems));
    draft->title = arena_string(draft->memory, text.data, text.size);
    return draft->title ? LVL_OK : LVL_ERROR_MEMORY;
}

/* The first piece from `cell` on that the game would cut off, were it `drop` rows lower. */
static int32_t find_cut_off(const spelling *form, extent nominal, const pipes_board *board,
                            int32_t cell, int32_t drop) {
    for (; form->is_cut_off && !board->wrap && cell < pipes_cell_count(board); cell++) {
        pipes_address address = pipes_address_of(board, cell);
        address.y += drop;
        if (board->pieces[cell] != 0 && form->is_cut_off(nominal, address))
            return cell;
    }
    return PIPES_NO_CELL;
}

static lvl_status read_tiles(const doc_node *tiles, const spelling *form, extent nominal,
                             const pipes_board *model, level_draft *draft, pipes_board **board) {
    TRY(pipes_read_cells(tiles, "tiles", model, draft->memory, board, draft->problems));
    if ((*board)->has_channels)
        return report_error(draft->problems, tiles->at, "pipes-channels",
                            "hexapipes has no piece with several channels; write a layout");
    for (int32_t cell = 0; form->has_net_bits && cell < pipes_cell_count(model); cell++)
        (*board)->pieces[cell] = pipes_swap_net_bits((*board)->pieces[cell]);
    const int32_t stray = find_cut_off(form, nominal, *board, 0, 0);
    if (stray == PIPES_NO_CELL)
        return LVL_OK;
    return report_error(draft->problems, tiles->at, "pipes-cells",
                        "tile %d, at " PIPES_CELL_FORMAT ", must be 0, since hexapipes leaves that "
                        "cell out of a board that does not wrap",
                        (int)stray, PIPES_CELL_PLACE(*board, stray));
}

static lvl_status read_board(const doc_node *root, level_draft *draft, pipes_board **board) {
    const char *what = "a hexapipes puzzle";
    lvl_diagnostics *problems = draft->problems;
    pipes_board model = {0};
    const spelling *form;
    TRY(read_grid(doc_find(root, "grid"), &form, &model.grid, problems));
    model.spelling = form->has_net_bits ? PIPES_AS_CODE : PIPES_AS_LAYOUT;
    TRY(doc_read_keys(root, what, keys, problems));
    TRY(read_title(doc_find(root, "comment"), draft));
    TRY(pipes_read_extent(root, what, pipes_wrap_is_forced(draft), &model, problems));
    model.may_be_meant_to_wrap = form->units == plain_units && !doc_find(root, "wrap");
    const extent nominal = {CLAMP(model.width, 1, LONGEST_NOMINAL_SIDE),
                            CLAMP(model.height, 1, LONGEST_NOMINAL_SIDE)};
    const extent units = form->units(nominal, model.wrap);
    model.width = model.width > 0 ? units.width : 0;
    model.height = model.height > 0 ? units.height : 0;
    TRY(pipes_check_read_extent(root, &model, problems));
    const doc_node *tiles;
    TRY(doc_require(root, "tiles", what, &tiles, problems));
    TRY(read_tiles(tiles, form, nominal, &model, draft, board));
    return pipes_import_network(&hexapipes, *board, root->at, problems);
}

static lvl_status read_puzzle(const doc_node *root, level_sink *sink) {
    level_draft *draft = sink->begin_level(sink, root->at);
    if (!draft)
        return LVL_ERROR_MEMORY;
    pipes_board *board = NULL;
    const lvl_status status = read_board(root, draft, &board);
    return pipes_finish_draft(draft, board, status);
}

static int32_t narrowest_width(const spelling *form, const pipes_board *board, int32_t height) {
    int32_t low = 2;
    for (int32_t high = LONGEST_NOMINAL_SIDE; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (form->units((extent){middle, height}, board->wrap).width >= board->width)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* The least size that holds the board, `drop` rows down. With wrap it fits exactly. */
static extent nominal_size(const spelling *form, const pipes_board *board, int32_t drop) {
    const int32_t last_row = pipes_cell_count(board) - pipes_row_length(board);
    for (int32_t height = 2;; height++) {
        const extent nominal = {narrowest_width(form, board, height), height};
        if (form->units(nominal, board->wrap).height >= board->height + drop &&
            find_cut_off(form, nominal, board, last_row, drop) == PIPES_NO_CELL)
            return nominal;
    }
}

/* Blank units fill what the board leaves of the nominal size. */
static void write_tiles(const spelling *form, const pipes_board *board, doc_writer *writer) {
    /* Two rows, so that the odd ones stay odd. */
    const extent tall = {board->width, LONGEST_NOMINAL_SIDE};
    const int32_t drop = find_cut_off(form, tall, board, 0, 0) == PIPES_NO_CELL ? 0 : 2;
    const extent nominal = nominal_size(form, board, drop);
    const extent units = form->units(nominal, board->wrap);
    const pipes_board padded = {.width = units.width, .height = units.height, .grid = board->grid};
    doc_put_integer(writer, "width", nominal.width);
    doc_put_integer(writer, "height", nominal.height);
    doc_put_bool(writer, "wrap", board->wrap);
    doc_write_key(writer, "tiles");
    doc_begin_grid(writer, (uint32_t)pipes_row_length(&padded));
    for (int32_t cell = 0; cell < pipes_cell_count(&padded); cell++) {
        pipes_address at = pipes_address_of(&padded, cell);
        at.y -= drop;
        const bool is_ours = at.x < board->width && at.y >= 0 && at.y < board->height;
        const uint8_t piece = is_ours ? board->pieces[pipes_cell_at(board, at)] : 0;
        const uint8_t bits = pipes_to_file_bits(&pipes_tiling_of(board)->tiles[at.tile], piece);
        doc_write_integer(writer, form->has_net_bits ? pipes_swap_net_bits(bits) : bits);
    }
    doc_end(writer);
}

static lvl_status write_puzzle(const level_content *level, size_t index, size_t count, buffer *out,
                               lvl_diagnostics *problems) {
    (void)index, (void)count;
    const pipes_board *board = level->puzzle;
    const spelling *form = NULL;
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (strcmp(spellings[i].ours, pipes_grid_names[board->grid]) == 0)
            form = &spellings[i];
    if (!form)
        return report_error(problems, level->at, "rules-lost", "hexapipes has no %s grid",
                            pipes_grid_names[board->grid]);
    TRY(pipes_check_exportable(&hexapipes, board, level->at, problems));
    doc_writer writer;
    doc_writer_start(&writer, out, DOC_JSON);
    doc_begin_map(&writer, DOC_STACKED);
    if (level->title)
        doc_put_text(&writer, "comment", span_of(level->title));
    doc_put_word(&writer, "grid", form->theirs);
    write_tiles(form, board, &writer);
    doc_end(&writer);
    return buffer_status(out);
}

const level_format pipes_hexapipes_format = {
    .name = "hexapipes",
    .claims = claims_puzzle,
    .read_tree = read_puzzle,
    .holds_one_level = true,
    .write = write_puzzle,
};
