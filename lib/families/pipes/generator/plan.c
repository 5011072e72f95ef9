#include "base/numbers.h"
#include "families/pipes/formats/formats.h"
#include "families/pipes/generator/generator.h"
#include "families/pipes/generator/ground.h"
#include "families/pipes/grade/grade.h"

#include <inttypes.h>

enum {
    MAX_EDGES = 3 * PIPES_MAX_CELLS,
    CELLS_PER_DRAIN = 10,
    CELLS_PER_FIXTURE_OF_A_LESSON = 30,
    /* No proof costs less. */
    UNITS_PER_CELL = 2,
};

typedef enum symmetry_choice {
    NO_SYMMETRY,
    MIRROR,
    ROTATE,
} symmetry_choice;

static const char *const symmetries[] = {
    [NO_SYMMETRY] = "none", [MIRROR] = "mirror", [ROTATE] = "rotate", NULL};

/* The features, and then the techniques. */
static const char *const lessons[] = {PIPES_FEATURE_NAMES, "fit",   "dead-end", "look-ahead",
                                      "long-look-ahead",   "guess", NULL};

static lvl_status check_base_rows(const doc_node *rows, lvl_diagnostics *problems) {
    arena scratch = {0};
    pipes_board *drawn;
    bool *is_free;
    const lvl_status status = pipes_read_base(rows, &scratch, &drawn, &is_free, problems);
    arena_free(&scratch);
    return status;
}

#define COUNT_OPTION(name, help, fallback, least, most)                                            \
    {                                                                                              \
        .info = {name, "N", help, fallback, NULL}, .kind = OPTION_INTEGER, .low = (least),         \
        .high = (most)                                                                             \
    }

const option pipes_generator_options[PIPES_OPTION_COUNT] = {
    [PIPES_OPTION_SIZE] = {.info = {"size", "WxH", "columns and rows of the grid's units", "7x7",
                                    NULL},
                           .kind = OPTION_SIZE,
                           .low = 1,
                           .high = PIPES_MAX_SIDE},
    [PIPES_OPTION_GRID] = {.info = {"grid",
                                    "square|hex|octagonal|cube|etrat|trihexagonal|snubsquare|"
                                    "triangular|rhombitrihexagonal",
                                    "the tiling", "square", NULL},
                           .kind = OPTION_CHOICE,
                           .choices = pipes_grid_names},
    [PIPES_OPTION_KIND] = {.info = {"kind", "network|drains|inlet-outlet|loops",
                                    "the rule for winning", "network", NULL},
                           .kind = OPTION_CHOICE,
                           .choices = pipes_kind_names},
    [PIPES_OPTION_WRAP] = {.info = {"wrap", NULL, "join each rim to the opposite one", NULL, NULL},
                           .kind = OPTION_SWITCH},
    [PIPES_OPTION_PUMPS] = COUNT_OPTION("pumps", "pumps", "1", 1, PIPES_MAX_CELLS),
    [PIPES_OPTION_DRAINS] =
        COUNT_OPTION("drains", "drains; a drains board has one for ten cells by default", NULL, 0,
                     PIPES_MAX_CELLS),
    [PIPES_OPTION_LOCKED] =
        COUNT_OPTION("locked", "pieces that cannot turn", "0", 0, PIPES_MAX_CELLS),
    [PIPES_OPTION_WALLS] = COUNT_OPTION("walls", "walls between cells", "0", 0, MAX_EDGES),
    [PIPES_OPTION_BIGS] = COUNT_OPTION("bigs", "2x2 big pieces", "0", 0, PIPES_MAX_CELLS),
    [PIPES_OPTION_BLOCKS] =
        COUNT_OPTION("blocks", "2x2 blocks that turn as one", "0", 0, PIPES_MAX_CELLS),
    [PIPES_OPTION_CROSSOVERS] = {.info = {.name = "crossovers",
                                          .value_name = "N",
                                          .help = "pieces with two channels that cross",
                                          .fallback = "0"},
                                 .kind = OPTION_INTEGER,
                                 .high = PIPES_MAX_CELLS,
                                 .since = 2},
    [PIPES_OPTION_DOUBLE_BENDS] = {.info = {.name = "double-bends",
                                            .value_name = "N",
                                            .help = "pieces with two channels that do not cross",
                                            .fallback = "0"},
                                   .kind = OPTION_INTEGER,
                                   .high = PIPES_MAX_CELLS,
                                   .since = 2},
    [PIPES_OPTION_LEAKS] = {.info = {.name = "leaks",
                                     .help = "let water run out of a drains board"},
                            .kind = OPTION_SWITCH,
                            .since = 2},
    [PIPES_OPTION_LEGEND] =
        {.info = {.name = "legend",
                  .value_name = "FILE",
                  .help = "take a game's rules, and make only the pieces that it can spell"},
         .kind = OPTION_DOCUMENT,
         .check = pipes_check_legend,
         .since = 2},
    [PIPES_OPTION_SHAPE] = {.info = {"shape", "NAME-or-FILE",
                                     "an outline: circle, ring, hexagon, triangle, diamond, heart, "
                                     "cross, or a text file in which a space or . is outside",
                                     NULL, NULL},
                            .kind = OPTION_ROWS,
                            .choices = pipes_shape_names,
                            .check = pipes_check_shape_rows,
                            .since = 2},
    [PIPES_OPTION_BASE] = {.info = {"base", "FILE",
                                    "a drawing to keep, with ? for each cell to fill in", NULL,
                                    NULL},
                           .kind = OPTION_ROWS,
                           .check = check_base_rows,
                           .since = 2},
    [PIPES_OPTION_SYMMETRY] = {.info = {"symmetry", "none|mirror|rotate",
                                        "the symmetry of solved loops", "none", NULL},
                               .kind = OPTION_CHOICE,
                               .choices = symmetries,
                               .since = 2},
    [PIPES_OPTION_MIN_TECHNIQUE] = {.info = {"min-technique",
                                             "fit|dead-end|look-ahead|long-look-ahead|guess",
                                             "a technique that a level must need, or a harder one",
                                             "fit", NULL},
                                    .kind = OPTION_CHOICE,
                                    .choices = pipes_technique_names,
                                    .since = 2},
    [PIPES_OPTION_MAX_TECHNIQUE] = {.info = {"max-technique",
                                             "fit|dead-end|look-ahead|long-look-ahead|guess",
                                             "the hardest technique that a level may need", "guess",
                                             NULL},
                                    .kind = OPTION_CHOICE,
                                    .choices = pipes_technique_names,
                                    .since = 2},
    [PIPES_OPTION_TEACHES] = {.info = {"teaches", "walls|locks|wrap|channels|TECHNIQUE",
                                       "what each level is to show a player", NULL, NULL},
                              .kind = OPTION_CHOICE,
                              .choices = lessons,
                              .since = 2},
    [PIPES_OPTION_PAR] = {.info = {"par", "N", "the fewest single turns that win", NULL, NULL},
                          .kind = OPTION_INTEGER,
                          .low = 1,
                          .high = PIPES_MAX_DIRECTIONS / 2 * PIPES_MAX_CELLS,
                          .since = 2},
};

static pipes_plan read_options(const option_value *values, uint32_t version) {
    pipes_plan plan = {
        .version = version,
        .blank =
            {
                .width = values[PIPES_OPTION_SIZE].x,
                .height = values[PIPES_OPTION_SIZE].y,
                .grid = (pipes_grid)values[PIPES_OPTION_GRID].number,
                .kind = (pipes_kind)values[PIPES_OPTION_KIND].number,
                .wrap = values[PIPES_OPTION_WRAP].number != 0,
                .leaks = values[PIPES_OPTION_LEAKS].number != 0,
            },
        .pumps = (int32_t)values[PIPES_OPTION_PUMPS].number,
        .drains = (int32_t)values[PIPES_OPTION_DRAINS].number,
        .locks = (int32_t)values[PIPES_OPTION_LOCKED].number,
        .walls = (int32_t)values[PIPES_OPTION_WALLS].number,
        .bigs = (int32_t)values[PIPES_OPTION_BIGS].number,
        .blocks = (int32_t)values[PIPES_OPTION_BLOCKS].number,
        .crossovers = (int32_t)values[PIPES_OPTION_CROSSOVERS].number,
        .double_bends = (int32_t)values[PIPES_OPTION_DOUBLE_BENDS].number,
        .most_arms = {UINT8_MAX, UINT8_MAX, UINT8_MAX},
        .least = (pipes_technique)values[PIPES_OPTION_MIN_TECHNIQUE].number,
        .most = (pipes_technique)values[PIPES_OPTION_MAX_TECHNIQUE].number,
        .lesson = PIPES_FEATURE_COUNT,
        .par = (uint64_t)values[PIPES_OPTION_PAR].number,
    };
    if (plan.blank.leaks && !values[PIPES_OPTION_KIND].given)
        plan.blank.kind = PIPES_DRAINS;
    return plan;
}

static void follow_kind(pipes_plan *plan, const option_value *values) {
    const bool is_loops = plan->blank.kind == PIPES_LOOPS;
    plan->blank.spelling =
        pipes_has_square_cells(&plan->blank) && !is_loops ? PIPES_AS_CODE : PIPES_AS_LAYOUT;
    if (is_loops && !values[PIPES_OPTION_PUMPS].given)
        plan->pumps = 0;
    if (plan->blank.kind == PIPES_INLET_OUTLET && !values[PIPES_OPTION_DRAINS].given)
        plan->drains = 1;
}

/* A lesson turns on what it needs, unless an option forbids that. */
static lvl_status add_lesson(pipes_plan *plan, const option_value *values,
                             lvl_diagnostics *problems) {
    const int64_t lesson = values[PIPES_OPTION_TEACHES].number;
    if (!values[PIPES_OPTION_TEACHES].given)
        return LVL_OK;
    plan->lesson = (pipes_feature)MIN(lesson, PIPES_FEATURE_COUNT);
    bool is_forbidden;
    if (pipes_teaches_fixtures(plan)) {
        const option_value *count =
            &values[lesson == PIPES_TEACHES_WALLS ? PIPES_OPTION_WALLS : PIPES_OPTION_LOCKED];
        is_forbidden = count->given && count->number == 0;
    } else if (lesson == PIPES_TEACHES_WRAP) {
        is_forbidden = values[PIPES_OPTION_WRAP].given && !plan->blank.wrap;
        plan->blank.wrap = true;
    } else if (lesson == PIPES_TEACHES_CHANNELS) {
        is_forbidden =
            values[PIPES_OPTION_CROSSOVERS].given && plan->crossovers + plan->double_bends == 0;
        plan->crossovers += plan->crossovers + plan->double_bends == 0;
    } else {
        const pipes_technique wanted = (pipes_technique)(lesson - PIPES_FEATURE_COUNT);
        is_forbidden = wanted < plan->least || wanted > plan->most;
        plan->least = plan->most = wanted;
    }
    if (is_forbidden)
        return pipes_refuse(problems, "the other options leave no way to teach %s",
                            lessons[lesson]);
    return LVL_OK;
}

/* What goes together */

static lvl_status check_version(const pipes_plan *plan, lvl_diagnostics *problems) {
    const bool was_known = pipes_scale_is_first(&plan->blank, 1) &&
                           (plan->walls == 0 || pipes_has_square_cells(&plan->blank));
    if (plan->version > 1 || was_known)
        return LVL_OK;
    return pipes_refuse(
        problems,
        "version 1 of the pipes generator has no loops, only the square and hex "
        "grids, and walls only on the square one; use a newer version" FLAGS("--generator"));
}

static lvl_status check_kind(const pipes_plan *plan, const option_value *values,
                             lvl_diagnostics *problems) {
    const pipes_kind kind = plan->blank.kind;
    const bool has_squares = plan->bigs + plan->blocks > 0;
    if (has_squares && !pipes_has_square_cells(&plan->blank))
        return pipes_refuse(problems, "a %s board cannot have big pieces or blocks",
                            pipes_grid_names[plan->blank.grid]);
    if (has_squares && kind != PIPES_NETWORK)
        return pipes_refuse(problems, "only a network can have big pieces or blocks");
    if (kind == PIPES_INLET_OUTLET && (plan->pumps != 1 || plan->drains != 1))
        return pipes_refuse(problems, "an inlet-outlet board has exactly one pump and one drain");
    if (kind == PIPES_DRAINS && plan->drains == 0 && values[PIPES_OPTION_DRAINS].given)
        return pipes_refuse(problems, "a drains board needs at least one drain");
    if (kind == PIPES_LOOPS && plan->pumps + plan->drains > 0)
        return pipes_refuse(problems, "a loops board has no pump and no drain");
    if (kind != PIPES_LOOPS && values[PIPES_OPTION_SYMMETRY].number != NO_SYMMETRY)
        return pipes_refuse(problems, "only loops can have a symmetry" FLAGS("--kind loops"));
    return LVL_OK;
}

static lvl_status check_channels(const pipes_board *blank, lvl_diagnostics *problems) {
    if (blank->leaks && blank->kind != PIPES_DRAINS)
        return pipes_refuse(problems, "only a drains board can leak" FLAGS("--kind drains"));
    if (blank->has_channels && (blank->leaks || blank->kind == PIPES_LOOPS))
        return pipes_refuse(problems, "a board %s cannot have crossovers or double bends",
                            blank->leaks ? "that leaks" : "of loops");
    return LVL_OK;
}

static lvl_status check_techniques(const pipes_plan *plan, lvl_diagnostics *problems) {
    if (plan->least > plan->most)
        return pipes_refuse(problems, "no level needs %s and yet no more than %s",
                            pipes_technique_names[plan->least], pipes_technique_names[plan->most]);
    if (plan->blank.kind == PIPES_LOOPS && plan->least == PIPES_DEAD_END &&
        plan->most == PIPES_DEAD_END)
        return pipes_refuse(problems, "loops have no water, and so no dead end to find");
    return LVL_OK;
}

static lvl_status check_size(const pipes_board *blank, uint64_t budget_units,
                             lvl_diagnostics *problems) {
    if (MIN(blank->width, blank->height) < pipes_least_side(blank))
        return pipes_refuse(problems, "a board that wraps needs sides of at least %" PRId32,
                            pipes_least_side(blank));
    if (pipes_cell_count(blank) < 2)
        return pipes_refuse(problems, "a board needs at least two cells");
    if (pipes_cell_count(blank) > PIPES_MAX_CELLS)
        return pipes_refuse(problems,
                            "a board has at most %d cells, and this one would have %" PRId32,
                            PIPES_MAX_CELLS, pipes_cell_count(blank));
    if (budget_of(budget_units).left < UNITS_PER_CELL * (uint64_t)pipes_cell_count(blank))
        return pipes_refuse(
            problems, "the budget is too small to prove a board of this size" FLAGS("--budget"));
    return LVL_OK;
}

/* The ground */

static lvl_status add_symmetry(pipes_plan *plan, const option_value *values, arena *memory,
                               lvl_diagnostics *problems) {
    const int64_t symmetry = values[PIPES_OPTION_SYMMETRY].number;
    if (symmetry == NO_SYMMETRY)
        return LVL_OK;
    return pipes_ground_make_symmetric(&plan->ground, &plan->blank, symmetry == MIRROR, memory,
                                       problems);
}

static lvl_status lay_base(pipes_plan *plan, const option_value *values, uint64_t budget_units,
                           arena *memory, lvl_diagnostics *problems) {
    pipes_board *blank = &plan->blank;
    if (!pipes_has_square_cells(blank) || values[PIPES_OPTION_SHAPE].given)
        return pipes_refuse(problems, "a base is drawn on the square grid, and is its own shape");
    if (blank->kind == PIPES_INLET_OUTLET || blank->leaks)
        return pipes_refuse(problems, "a base cannot make %s; any other kind will do",
                            blank->leaks ? "a board that leaks" : "an inlet-outlet board");
    pipes_board *drawn;
    bool *is_free;
    TRY(pipes_read_base(values[PIPES_OPTION_BASE].node, memory, &drawn, &is_free, problems));
    if (values[PIPES_OPTION_SIZE].given &&
        (blank->width != drawn->width || blank->height != drawn->height))
        return pipes_refuse(problems,
                            "the base is %" PRId32 "x%" PRId32 ", and cannot have another size",
                            drawn->width, drawn->height);
    blank->width = drawn->width;
    blank->height = drawn->height;
    drawn->wrap = blank->wrap;
    drawn->kind = blank->kind;
    TRY(check_size(blank, budget_units, problems));
    TRY(pipes_ground_init(&plan->ground, blank, memory));
    return pipes_ground_keep_base(&plan->ground, drawn, is_free, memory, problems);
}

static lvl_status lay_open_ground(pipes_plan *plan, const option_value *values,
                                  uint64_t budget_units, arena *memory, lvl_diagnostics *problems) {
    const option_value *shape = &values[PIPES_OPTION_SHAPE];
    pipes_outline outline;
    const bool has_size = values[PIPES_OPTION_SIZE].given;
    TRY(pipes_outline_init(&outline, shape,
                           has_size ? 1 : (size_t)pipes_least_drawn_side(&plan->blank), memory));
    if (outline.inside && !has_size)
        pipes_outline_size_board(&outline, &plan->blank);
    TRY(check_size(&plan->blank, budget_units, problems));
    TRY(pipes_ground_init(&plan->ground, &plan->blank, memory));
    if (!shape->given)
        return LVL_OK;
    /* First too, so that the outline is centred on the cells that have an image. */
    TRY(add_symmetry(plan, values, memory, problems));
    return pipes_outline_apply(&outline, &plan->blank, &plan->ground, memory, problems);
}

static lvl_status lay_ground(pipes_plan *plan, const option_value *values, uint64_t budget_units,
                             arena *memory, lvl_diagnostics *problems) {
    if (values[PIPES_OPTION_BASE].given)
        TRY(lay_base(plan, values, budget_units, memory, problems));
    else
        TRY(lay_open_ground(plan, values, budget_units, memory, problems));
    TRY(add_symmetry(plan, values, memory, problems));
    TRY(pipes_ground_measure(&plan->ground, memory));
    if (plan->ground.cell_count == 0)
        return pipes_refuse(
            problems, "no two cells inside the outline touch; try a larger size" FLAGS("--size"));
    return LVL_OK;
}

static lvl_status check_parts(const pipes_plan *plan, lvl_diagnostics *problems) {
    const pipes_ground *ground = &plan->ground;
    const pipes_kind kind = plan->blank.kind;
    const int32_t parts = ground->part_count;
    if (kind == PIPES_LOOPS ||
        parts <= (pipes_has_spares(kind) ? MIN(plan->pumps, plan->drains) : plan->pumps))
        return LVL_OK;
    const char *what = ground->required ? "base" : "shape";
    const int32_t second = ground->part_cells[pipes_part_start(ground, 1)];
    if (kind == PIPES_INLET_OUTLET)
        return pipes_refuse(
            problems,
            "the shape is in %" PRId32
            " parts, each of which would need a pump, and an inlet-outlet board has only one",
            parts);
    return pipes_refuse(problems,
                        "the %s is in %" PRId32
                        " parts that no pipe can join, the second from " PIPES_CELL_FORMAT
                        ", and needs a pump%s for each" FLAGS("--pumps %" PRId32),
                        what, parts, PIPES_CELL_PLACE(&plan->blank, second),
                        kind == PIPES_DRAINS ? " and a drain" : "", parts);
}

/* Counts */

static int32_t default_drains(const pipes_plan *plan) {
    const int32_t cells = plan->ground.cell_count;
    const int32_t wanted = MAX(cells / CELLS_PER_DRAIN, plan->pumps);
    return MAX(1, MIN(wanted, cells - plan->pumps));
}

static lvl_status check_room(const pipes_plan *plan, const char *what, int32_t count, int32_t most,
                             lvl_diagnostics *problems) {
    if (count <= most)
        return LVL_OK;
    return pipes_refuse(problems,
                        "too many %s: with the other options, a %" PRId32 "x%" PRId32
                        " board has room for at most %" PRId32 ", not %" PRId32,
                        what, plan->blank.width, plan->blank.height, MAX(most, 0), count);
}

static int32_t most_walls(const pipes_plan *plan) {
    const int32_t wet =
        pipes_has_spares(plan->blank.kind) ? plan->pumps + plan->drains : plan->ground.cell_count;
    const int32_t for_water = plan->blank.kind == PIPES_LOOPS ? 0 : wet - plan->pumps;
    return pipes_edges_to_share(plan) - MAX(for_water, (wet + 1) / 2);
}

/* Each has a plain piece at the end of each of its four arms. */
static int32_t most_splits(const pipes_ground *ground) {
    int32_t places = 0;
    for (int32_t cell = 0; cell < ground->lattice.cell_count; cell++)
        places += pipes_required_sides(ground, cell) == 0 && bit_count(ground->usable[cell]) >= 4;
    return MIN(places, ground->cell_count / 3);
}

static lvl_status check_counts(const pipes_plan *plan, lvl_diagnostics *problems) {
    const pipes_board *blank = &plan->blank;
    const int32_t cells = plan->ground.cell_count;
    const int32_t squares = plan->bigs + plan->blocks;
    TRY(check_room(plan, "big pieces and blocks", squares,
                   MIN((blank->width / 2) * (blank->height / 2), (cells - 1) / PIPES_SQUARE_CELLS),
                   problems));
    const int32_t splits = plan->crossovers + plan->double_bends;
    if (splits > 0)
        TRY(check_room(plan, "crossovers and double bends", splits, most_splits(&plan->ground),
                       problems));
    const int32_t singles = cells - PIPES_SQUARE_CELLS * squares - splits;
    TRY(check_room(plan, "pumps and drains", plan->pumps + plan->drains, singles, problems));
    /* Something must be left to turn. */
    TRY(check_room(plan, "locked pieces", plan->locks, singles - (squares == 0), problems));
    return check_room(plan, "walls", plan->walls, most_walls(plan), problems);
}

lvl_status pipes_plan_init(pipes_plan *plan, const option_value *values, uint32_t version,
                           uint64_t budget_units, arena *memory, lvl_diagnostics *problems) {
    *plan = read_options(values, version);
    TRY(add_lesson(plan, values, problems));
    if (values[PIPES_OPTION_LEGEND].given)
        TRY(pipes_plan_legend(plan, values, memory, problems));
    follow_kind(plan, values);
    plan->blank.has_channels = plan->crossovers + plan->double_bends > 0;
    TRY(check_version(plan, problems));
    TRY(check_channels(&plan->blank, problems));
    TRY(check_kind(plan, values, problems));
    TRY(check_techniques(plan, problems));
    TRY(lay_ground(plan, values, budget_units, memory, problems));
    if (plan->blank.kind == PIPES_DRAINS && !values[PIPES_OPTION_DRAINS].given)
        plan->drains = default_drains(plan);
    int32_t *taught = plan->lesson == PIPES_TEACHES_WALLS ? &plan->walls : &plan->locks;
    if (pipes_teaches_fixtures(plan) && *taught == 0)
        *taught = 2 + plan->ground.cell_count / CELLS_PER_FIXTURE_OF_A_LESSON;
    if (plan->blank.leaks && plan->pumps > plan->drains)
        return pipes_refuse(problems, "a board that leaks needs a drain for each pump");
    TRY(check_parts(plan, problems));
    return check_counts(plan, problems);
}
