#include "families/pipes/game/editing.h"

#include "families/pipes/formats/formats.h"
#include "families/pipes/formats/validity.h"
#include "families/pipes/grade/player.h"

#include <stdio.h>

enum {
    LONGEST_EDITED_SIDE = 200,
    MOST_SCRAMBLES = 32, /* all but a board with hardly anything to turn needs just one */
    PIECE_MARKS = PIPES_PUMP | PIPES_DRAIN | PIPES_LOCKED,
};

/* From the level to its drawing, and back */

/* The board with other pieces, which are a whole set for it. */
static pipes_board *board_with(const pipes_board *board, const uint8_t *pieces, bool has_channels,
                               arena *memory) {
    pipes_board model = *board;
    model.has_channels = has_channels;
    pipes_board *made = pipes_blank_board(memory, &model);
    if (!made)
        return NULL;
    pipes_copy_cells(made, board);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        pipes_put_piece(made, made->pieces, cell, pipes_piece_at(board, pieces, cell));
    return made;
}

static const uint8_t *drawn_pieces(design level) {
    const pipes_board *board = level.puzzle;
    const bool is_drawn = level.answer && pipes_can_reach(board, *level.answer, NULL);
    return is_drawn ? level.answer->bytes : board->pieces;
}

static lvl_status design_of(const pipes_board *board, const pipes_board *drawn, arena *memory,
                            design *level) {
    const solution answer = {drawn->pieces, pipes_pieces_size(drawn)};
    *level = (design){board, arena_copy(memory, &answer, 1, sizeof answer)};
    return level->answer ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status stand_solved(design *level, arena *memory) {
    const pipes_board *board = level->puzzle;
    const pipes_board *drawn = board_with(board, drawn_pieces(*level), board->has_channels, memory);
    return drawn ? design_of(drawn, drawn, memory, level) : LVL_ERROR_MEMORY;
}

static lvl_status begin(edit_job *job) {
    const pipes_board *board = job->level.puzzle;
    for (size_t i = 0; i < job->edit->cell_count; i++)
        if (job->edit->cells[i].x < 0 || job->edit->cells[i].x >= pipes_cell_count(board))
            return report_bad_edit(job->problems, "there is no cell %d; they run from 0 to %d",
                                   job->edit->cells[i].x, pipes_cell_count(board) - 1);
    job->copy = board_with(board, drawn_pieces(job->level), true, job->memory);
    return job->copy ? LVL_OK : LVL_ERROR_MEMORY;
}

/* A piece that can face as it does in `before`, which may be NULL, stays so. */
static void turn_at_random(pipes_board *board, const pipes_board *before, uint64_t seed) {
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        if (board->marks[cell] & PIPES_LOCKED || pipes_corner_of(board, cell) != cell)
            continue;
        int turns = before && !(before->marks[cell] & PIPES_LOCKED)
                        ? pipes_turns_between(board, cell, board->pieces, before->pieces)
                        : -1;
        if (turns < 0)
            turns = (int)(hash_combine(seed, (uint64_t)cell) % pipes_side_count(board, cell));
        pipes_turn_by(board, cell, turns, board->pieces);
    }
}

/* The level's own start, if the edit has left its cells where they were and it was scrambled. */
static lvl_status find_old_start(const edit_job *job, const pipes_board *drawn,
                                 const pipes_board **start) {
    const pipes_board *old = job->level.puzzle;
    *start = NULL;
    if (old->grid != drawn->grid || old->width != drawn->width || old->height != drawn->height ||
        memcmp(old->pieces, drawn_pieces(job->level), pipes_pieces_size(old)) == 0 ||
        strcmp(job->edit->kind, "scramble") == 0)
        return LVL_OK;
    *start = board_with(old, old->pieces, true, job->memory);
    return *start ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status scramble(edit_job *job, pipes_board *board) {
    const pipes_board *before;
    pipes_flow flow;
    TRY(find_old_start(job, board, &before));
    TRY(pipes_flow_start(&flow, board, job->memory));
    for (uint64_t i = 0; i < MOST_SCRAMBLES; i++) {
        turn_at_random(board, i == 0 ? before : NULL, hash_combine((uint64_t)job->edit->number, i));
        pipes_flood(board, board->pieces, &flow);
        if (!pipes_flow_wins(board, board->pieces, &flow, NULL))
            break;
    }
    return LVL_OK;
}

/* A pump or drain cannot stand on blank ground. */
static void give_lone_arm(pipes_board *board, int32_t cell) {
    for (unsigned side = 0; side < pipes_side_count(board, cell); side++)
        if (board->pieces[cell] == 0 &&
            pipes_reachable_neighbour(board, cell, side) != PIPES_NO_CELL)
            pipes_set_arm(board, cell, side, true);
}

/* A board that lacks its ends cannot have a solution, so it is kept as drawn. */
static lvl_status finish(edit_job *job) {
    pipes_board *drawn = job->copy;
    for (int32_t cell = 0; cell < pipes_cell_count(drawn); cell++) {
        if (drawn->marks[cell] & (PIPES_PUMP | PIPES_DRAIN))
            give_lone_arm(drawn, cell);
        if (drawn->pieces[cell] == 0)
            drawn->marks[cell] &= (uint8_t)~PIECE_MARKS;
    }
    if (pipes_check_ends(drawn, NOWHERE, NULL) != LVL_OK) {
        job->level = (design){drawn, NULL};
        return LVL_OK;
    }
    pipes_board *board = board_with(drawn, drawn->pieces, true, job->memory);
    if (!board)
        return LVL_ERROR_MEMORY;
    TRY(scramble(job, board));
    const bool has_channels = pipes_uses_channels(drawn);
    board = board_with(board, board->pieces, has_channels, job->memory);
    drawn = board_with(drawn, drawn->pieces, has_channels, job->memory);
    return board && drawn ? design_of(board, drawn, job->memory, &job->level) : LVL_ERROR_MEMORY;
}

/* Pieces */

void pipes_set_arm(pipes_board *board, int32_t cell, unsigned side, bool is_open) {
    if (pipes_opens(board->pieces[cell], side) != is_open)
        pipes_put_piece(board, board->pieces, cell, board->pieces[cell] ^ 1U << side);
}

void pipes_set_joint(pipes_board *board, int32_t cell, unsigned side, bool is_joined) {
    pipes_set_arm(board, cell, side, is_joined);
    pipes_set_arm(board, pipes_neighbour(board, cell, side), pipes_back(board, cell, side),
                  is_joined);
}

static bool is_met(const pipes_board *board, int32_t cell, unsigned side) {
    const int32_t next = pipes_neighbour(board, cell, side);
    return next != PIPES_NO_CELL && pipes_opens(board->pieces[next], pipes_back(board, cell, side));
}

/* A pump or drain on its own has an arm only because it must, so that turns to the first pipe. */
static void drop_lone_arm(pipes_board *board, int32_t cell) {
    const uint8_t arms = board->pieces[cell];
    if (board->marks[cell] & (PIPES_PUMP | PIPES_DRAIN) && bit_count(arms) == 1 &&
        !is_met(board, cell, lowest_bit(arms)))
        pipes_put_piece(board, board->pieces, cell, 0);
}

static double squared_distance(const pipes_board *board, int32_t a, int32_t b) {
    const pipes_point from = pipes_centre_of(board, a);
    const pipes_point to = pipes_centre_of(board, b);
    return (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
}

/* The side whose neighbour is nearest to `goal`; or -1 if none is nearer than the cell. */
static int side_toward(const pipes_board *board, int32_t cell, int32_t goal) {
    int best = -1;
    double least = squared_distance(board, cell, goal);
    for (unsigned side = 0; side < pipes_side_count(board, cell); side++) {
        const int32_t next = pipes_neighbour(board, cell, side);
        if (next != PIPES_NO_CELL && squared_distance(board, next, goal) < least) {
            least = squared_distance(board, next, goal);
            best = (int)side;
        }
    }
    return best;
}

static lvl_status lay_or_cut(edit_job *job) {
    pipes_board *board = job->copy;
    const bool lays = strcmp(job->edit->kind, "lay") == 0;
    for (size_t i = 1; i < job->edit->cell_count; i++) {
        int32_t cell = job->edit->cells[i - 1].x;
        for (int side; (side = side_toward(board, cell, job->edit->cells[i].x)) >= 0;) {
            const int32_t next = pipes_neighbour(board, cell, (unsigned)side);
            if (lays) {
                drop_lone_arm(board, cell);
                drop_lone_arm(board, next);
                pipes_set_wall(board, cell, (unsigned)side, false);
            }
            pipes_set_joint(board, cell, (unsigned)side, lays);
            cell = next;
        }
    }
    return LVL_OK;
}

static lvl_status erase(edit_job *job) {
    pipes_board *board = job->copy;
    for (size_t i = 0; i < job->edit->cell_count; i++) {
        const int32_t cell = job->edit->cells[i].x;
        for (unsigned arms = board->pieces[cell]; arms != 0; arms &= arms - 1)
            if (is_met(board, cell, lowest_bit(arms)))
                pipes_set_joint(board, cell, lowest_bit(arms), false);
        pipes_put_piece(board, board->pieces, cell, 0);
        board->marks[cell] &= (uint8_t)~PIECE_MARKS;
    }
    return LVL_OK;
}

/* An edit numbers sides as the format "data" does. */
static lvl_status read_side(const edit_job *job, pipes_side *side) {
    const pipes_board *board = job->copy;
    const int32_t cell = job->edit->cells[0].x;
    const int64_t number = job->edit->number;
    if (number < 0 || number >= pipes_side_count(board, cell))
        return report_bad_edit(job->problems, "this cell has %u sides",
                               pipes_side_count(board, cell));
    *side = (pipes_side){cell, (uint8_t)pipes_data_side(board, cell, (unsigned)number)};
    return LVL_OK;
}

static lvl_status switch_arm(edit_job *job) {
    pipes_board *board = job->copy;
    pipes_side arm;
    TRY(read_side(job, &arm));
    const bool is_open = pipes_opens(board->pieces[arm.cell], arm.direction);
    pipes_set_arm(board, arm.cell, arm.direction, edit_switches_on(job->edit, is_open));
    return LVL_OK;
}

static lvl_status turn(edit_job *job) {
    pipes_board *board = job->copy;
    const int32_t cell = job->edit->cells[0].x;
    pipes_turn_by(board, cell, (int32_t)CLAMP(job->edit->number, INT32_MIN, INT32_MAX),
                  board->pieces);
    return LVL_OK;
}

/* Lists each way to part the arms in two channels of at least two, the crossing ones first. */
static size_t list_partings(uint8_t arms, pipes_piece *pieces) {
    size_t count = 0;
    for (int crosses = 1; crosses >= 0; crosses--) {
        for (unsigned part = arms; part != 0; part = (part - 1) & arms) {
            const uint8_t rest = (uint8_t)(arms & ~part);
            if (part < rest && bit_count(part) >= 2 && bit_count(rest) >= 2 &&
                pipes_channels_cross((uint8_t)part, rest) == crosses)
                pieces[count++] = pipes_add_channel(part, rest);
        }
    }
    return count;
}

static lvl_status next_channels(edit_job *job) {
    pipes_board *board = job->copy;
    const int32_t cell = job->edit->cells[0].x;
    pipes_piece pieces[1 << PIPES_MAX_DIRECTIONS] = {board->pieces[cell]};
    const size_t count = 1 + list_partings(board->pieces[cell], pieces + 1);
    if (count == 1)
        return report_bad_edit(job->problems, "two channels need a piece with four arms or more");
    size_t now = 0;
    while (now + 1 < count && pieces[now] != pipes_piece_at(board, board->pieces, cell))
        now++;
    pipes_put_piece(board, board->pieces, cell, pieces[now + 1 < count ? now + 1 : 0]);
    return LVL_OK;
}

/* Marks and walls */

static lvl_status switch_wall(edit_job *job) {
    pipes_board *board = job->copy;
    pipes_side wall;
    TRY(read_side(job, &wall));
    const bool stands = pipes_opens(pipes_walls_of(board, wall.cell), wall.direction);
    if (edit_switches_on(job->edit, stands) == stands)
        return LVL_OK;
    if (stands) {
        pipes_set_wall(board, wall.cell, wall.direction, false);
        return LVL_OK;
    }
    TRY(pipes_add_checked_wall(board, wall, NOWHERE, job->problems));
    if (pipes_opens(board->pieces[wall.cell], wall.direction) &&
        is_met(board, wall.cell, wall.direction))
        pipes_set_joint(board, wall.cell, wall.direction, false);
    return LVL_OK;
}

/* It takes the place of the other end there, and on an inlet-outlet board, of its like elsewhere.
 */
static void make_room_for_end(pipes_board *board, int32_t cell, uint8_t mark) {
    board->marks[cell] &= (uint8_t) ~(PIPES_PUMP | PIPES_DRAIN);
    for (int32_t other = 0; other < pipes_cell_count(board); other++)
        if (board->kind == PIPES_INLET_OUTLET)
            board->marks[other] &= (uint8_t)~mark;
    give_lone_arm(board, cell);
}

static lvl_status switch_mark(edit_job *job, pipes_list_name list) {
    pipes_board *board = job->copy;
    const uint8_t mark = pipes_lists[list].marks;
    for (size_t i = 0; i < job->edit->cell_count; i++) {
        const int32_t cell = job->edit->cells[i].x;
        const bool is_on = board->marks[cell] & mark;
        if (!edit_switches_on(job->edit, is_on)) {
            board->marks[cell] &= (uint8_t)~mark;
        } else if (!is_on) {
            if (mark != PIPES_LOCKED)
                make_room_for_end(board, cell, mark);
            TRY(pipes_add_mark(board, list, cell, NOWHERE, job->problems));
        }
    }
    return LVL_OK;
}

static lvl_status switch_pump(edit_job *job) {
    return switch_mark(job, PIPES_LIST_SOURCES);
}

static lvl_status switch_drain(edit_job *job) {
    return switch_mark(job, PIPES_LIST_DRAINS);
}

static lvl_status switch_lock(edit_job *job) {
    return switch_mark(job, PIPES_LIST_LOCKED);
}

static lvl_status switch_square(edit_job *job) {
    pipes_board *board = job->copy;
    const int32_t cell = job->edit->cells[0].x;
    const bool is_on = board->marks[cell] & PIPES_IN_SQUARE;
    if (edit_switches_on(job->edit, is_on) == is_on)
        return LVL_OK;
    if (!is_on)
        return pipes_add_mark(
            board, strcmp(job->edit->kind, "big") == 0 ? PIPES_LIST_BIGS : PIPES_LIST_BLOCKS, cell,
            NOWHERE, job->problems);
    int32_t cells[PIPES_SQUARE_CELLS];
    pipes_square_cells(board, pipes_corner_of(board, cell), cells);
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        board->marks[cells[i]] &= (uint8_t) ~(PIPES_BIG | PIPES_BLOCK | PIPES_IN_SQUARE);
    return LVL_OK;
}

static lvl_status leave_to_finish(edit_job *job) {
    (void)job;
    return LVL_OK;
}

static const edit_kind kinds[] = {
    {"lay", lay_or_cut, 1},
    {"cut", lay_or_cut, 1},
    {"erase", erase, 1},
    {"arm", switch_arm, 1},
    {"turn", turn, 1},
    {"channels", next_channels, 1},
    {"wall", switch_wall, 1},
    {"pump", switch_pump, 1},
    {"drain", switch_drain, 1},
    {"lock", switch_lock, 1},
    {"big", switch_square, 1},
    {"block", switch_square, 1},
    {"fill", pipes_fill, 0},
    {"scramble", leave_to_finish, 0},
    {0},
};

/* Settings */

/* The cell of `board` with the address that `cell` has on `other`, if both exist. */
static int32_t same_cell(const pipes_board *board, const pipes_board *other, int32_t cell) {
    if (cell == PIPES_NO_CELL)
        return PIPES_NO_CELL;
    const pipes_address at = pipes_address_of(other, cell);
    return at.x < board->width && at.y < board->height ? pipes_cell_at(board, at) : PIPES_NO_CELL;
}

/* A joint or wall goes if the cell across it is now another. */
static void carry_cell(pipes_board *board, int32_t cell, const pipes_board *old, int32_t was) {
    const bool keeps_channels = board->kind != PIPES_LOOPS && !board->leaks;
    pipes_put_piece(board, board->pieces, cell,
                    keeps_channels ? pipes_piece_at(old, old->pieces, was) : old->pieces[was]);
    for (unsigned side = 0; side < pipes_side_count(board, cell); side++) {
        const int32_t next = pipes_neighbour(board, cell, side);
        const bool stays =
            next != PIPES_NO_CELL && next == same_cell(board, old, pipes_neighbour(old, was, side));
        if (stays && pipes_opens(pipes_walls_of(old, was), side))
            pipes_set_wall(board, cell, side, true);
        if (!stays && is_met(old, was, side))
            pipes_set_arm(board, cell, side, false);
    }
}

/* Moves the drawing to a board like `model`, and leaves behind what that cannot hold. */
static lvl_status reshape(edit_job *job, pipes_board model) {
    const pipes_board *old = job->copy;
    TRY(pipes_check_extent(&model, NOWHERE, job->problems));
    pipes_board *board = pipes_blank_board(job->memory, &model);
    if (!board)
        return LVL_ERROR_MEMORY;
    job->copy = board;
    if (board->grid != old->grid)
        return LVL_OK;
    for (int32_t was = 0; was < pipes_cell_count(old); was++)
        if (same_cell(board, old, was) != PIPES_NO_CELL)
            carry_cell(board, same_cell(board, old, was), old, was);
    for (pipes_list_name list = 0; list < PIPES_LIST_COUNT; list++)
        for (int32_t was = -1; list != PIPES_LIST_WALLS && pipes_list_next(old, list, &was);)
            if (same_cell(board, old, was) != PIPES_NO_CELL)
                TRY(only_memory_fails(
                    pipes_add_mark(board, list, same_cell(board, old, was), NOWHERE, NULL)));
    return LVL_OK;
}

static void spell_size(const void *puzzle, buffer *text) {
    const pipes_board *board = puzzle;
    buffer_format(text, "%dx%d", board->width, board->height);
}

static lvl_status set_size(edit_job *job, const option_value *value) {
    pipes_board model = *(pipes_board *)job->copy;
    model.width = value->x;
    model.height = value->y;
    return reshape(job, model);
}

static void spell_grid(const void *puzzle, buffer *text) {
    buffer_text(text, pipes_grid_names[((const pipes_board *)puzzle)->grid]);
}

static lvl_status set_grid(edit_job *job, const option_value *value) {
    pipes_board model = *(pipes_board *)job->copy;
    model.grid = (pipes_grid)value->number;
    return reshape(job, model);
}

static void spell_kind(const void *puzzle, buffer *text) {
    buffer_text(text, pipes_kind_names[((const pipes_board *)puzzle)->kind]);
}

static lvl_status set_kind(edit_job *job, const option_value *value) {
    pipes_board model = *(pipes_board *)job->copy;
    model.kind = (pipes_kind)value->number;
    model.leaks &= model.kind == PIPES_DRAINS;
    return reshape(job, model);
}

static void spell_wrap(const void *puzzle, buffer *text) {
    buffer_text(text, ((const pipes_board *)puzzle)->wrap ? "true" : "false");
}

static lvl_status set_wrap(edit_job *job, const option_value *value) {
    pipes_board model = *(pipes_board *)job->copy;
    model.wrap = value->number != 0;
    return reshape(job, model);
}

static void spell_leaks(const void *puzzle, buffer *text) {
    buffer_text(text, ((const pipes_board *)puzzle)->leaks ? "true" : "false");
}

static lvl_status set_leaks(edit_job *job, const option_value *value) {
    pipes_board model = *(pipes_board *)job->copy;
    model.leaks = value->number != 0;
    if (model.leaks)
        model.kind = PIPES_DRAINS;
    return reshape(job, model);
}

static const level_setting settings[] = {
    {{.info = {.name = "size", .help = "columns and rows of the grid's units"},
      .kind = OPTION_SIZE,
      .low = 1,
      .high = LONGEST_EDITED_SIDE},
     spell_size,
     set_size},
    {{.info = {.name = "grid", .help = "the tiling; another one clears the board"},
      .kind = OPTION_CHOICE,
      .choices = pipes_grid_names},
     spell_grid,
     set_grid},
    {{.info = {.name = "kind", .help = "the rule for winning"},
      .kind = OPTION_CHOICE,
      .choices = pipes_kind_names},
     spell_kind,
     set_kind},
    {{.info = {.name = "wrap", .help = "join each rim to the opposite one"}, .kind = OPTION_SWITCH},
     spell_wrap,
     set_wrap},
    {{.info = {.name = "leaks", .help = "water may run out, and wetting every drain wins"},
      .kind = OPTION_SWITCH},
     spell_leaks,
     set_leaks},
    {.set = NULL},
};

/* Views and places */

static lvl_status show(design level, bool pours, void **game) {
    (void)pours;
    return pipes_game.start(level.puzzle, 0, game);
}

static uint64_t hash_ground(const void *puzzle) {
    const pipes_board *board = puzzle;
    uint64_t hash = hash_combine(hash_combine(board->grid, board->wrap), (uint64_t)board->width);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        hash = hash_combine(hash, pipes_walls_of(board, cell));
    return hash;
}

static lvl_status place_difference(const void *puzzle, solution a, solution b, arena *scratch,
                                   doc_writer *places) {
    bool *differs;
    TRY(pipes_find_differences(puzzle, a, b, scratch, &differs));
    doc_write_key(places, "cells");
    doc_begin_list(places, DOC_INLINE);
    for (int32_t cell = 0; cell < pipes_cell_count(puzzle); cell++)
        if (differs[cell])
            doc_write_integer(places, cell);
    doc_end(places);
    return LVL_OK;
}

static lvl_status place_note(const void *puzzle, const lvl_diagnostic *note, budget *work,
                             doc_writer *places) {
    if (strcmp(note->code, "first-flaw") != 0)
        return LVL_OK;
    pipes_player player;
    lvl_status status = pipes_player_start(&player, puzzle, PIPES_LOOK_AHEAD, work);
    if (status == LVL_OK)
        status = pipes_player_play(&player);
    if (status == LVL_OK && player.notes.flaw.kind != PIPES_NO_FLAW) {
        doc_write_key(places, "cells");
        doc_begin_list(places, DOC_INLINE);
        doc_write_integer(places, player.notes.flaw.cell);
        doc_end(places);
    }
    pipes_player_free(&player);
    return only_memory_fails(status);
}

static void write_options(const void *puzzle, bool as_base, doc_writer *options) {
    (void)as_base;
    const pipes_board *board = puzzle;
    char size[32];
    snprintf(size, sizeof size, "%dx%d", board->width, board->height);
    doc_put_word(options, "size", size);
    doc_put_word(options, "grid", pipes_grid_names[board->grid]);
    doc_put_word(options, "kind", pipes_kind_names[board->kind]);
    doc_put_bool(options, "wrap", board->wrap);
    if (board->leaks)
        doc_put_bool(options, "leaks", true);
}

const editor_rules pipes_editor = {
    .family_name = "pipes",
    .blank = "code: '7x7:0000000000000000000000000000000000000000000000000'\n",
    .begin = begin,
    .kinds = {kinds},
    .settings = settings,
    .finish = finish,
    .stand_solved = stand_solved,
    .show = show,
    .hash_ground = hash_ground,
    .write_groundless_data = pipes_write_groundless_data,
    .place_difference = place_difference,
    .place_note = place_note,
    .write_options = write_options,
    .fill_edit = "fill",
    .help = pipes_edit_help,
    .press = pipes_editor_press,
    .draw = pipes_editor_draw,
};
