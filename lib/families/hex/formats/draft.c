/* What is checked of a level as a whole, whichever format it came in. */
#include "families/hex/formats/formats.h"
#include "families/hex/rules/words.h"

const option hex_read_options[HEX_OVERRIDES] = {
    [HEX_OVERRIDE_RULES] = {.info = {.name = "rules",
                                     .value_name = "NAME",
                                     .help = "play by other rules: classic or arcade"},
                            .kind = OPTION_CHOICE,
                            .choices = hex_preset_names},
    [HEX_OVERRIDE_TIES] = {.info = {.name = "ties",
                                    .value_name = "random|left|right",
                                    .help = "settle ties another way"},
                           .kind = OPTION_CHOICE,
                           .choices = hex_ties_names},
};

static position place_of_row(const hex_places *places, int row) {
    const size_t from_floor = (size_t)row;
    return from_floor < places->rows.count
               ? places->rows.items[places->rows.count - 1 - from_floor].at
               : places->board;
}

static lvl_status check_at_rest(const hex_level *level, const hex_places *places,
                                lvl_diagnostics *problems) {
    hex_cell ball;
    const char *fate = hex_find_restless_ball(level, &ball);
    if (!fate)
        return LVL_OK;
    return report_error(problems, place_of_row(places, ball.row), "not-at-rest",
                        "the %s ball in row %d, column %d would %s before the first move; a level "
                        "with a goal starts at rest, and lvl-sim shows a bare board settled",
                        hex_colour_name(hex_ball_at(&level->board, ball)), ball.row, ball.column,
                        fate);
}

static lvl_status check_goal(const hex_level *level, const hex_places *places,
                             lvl_diagnostics *problems) {
    if (!hex_has_goal(level)) {
        if (level->queue_length > 0)
            report_warning(problems, places->queue, "queue-without-goal",
                           "the level has a queue but no goal, so there is nothing to verify");
        return LVL_OK;
    }
    if (level->queue_length == 0)
        return report_error(problems, places->goal, "goal-without-queue",
                            "a level with a goal needs a queue of triples, such as [RRB, GYR]");
    if (level->goal.shape & ~level->rules.shapes)
        return report_error(problems, places->goal, "bad-goal",
                            "the goal's shape is not one of the rules' shapes");
    return check_at_rest(level, places, problems);
}

lvl_status hex_finish_draft(hex_level level, const hex_places *places, level_draft *draft) {
    const option_value *overrides = draft->overrides;
    if (overrides && overrides[HEX_OVERRIDE_RULES].given)
        level.rules = hex_presets[overrides[HEX_OVERRIDE_RULES].number];
    if (overrides && overrides[HEX_OVERRIDE_TIES].given)
        level.ties = (hex_ties)overrides[HEX_OVERRIDE_TIES].number;
    const hex_level *kept = arena_copy(draft->memory, &level, 1, sizeof level);
    if (!kept)
        return LVL_ERROR_MEMORY;
    const lvl_status status = check_goal(kept, places, draft->problems);
    *(status == LVL_OK ? &draft->puzzle : &draft->flawed_puzzle) = kept;
    return status;
}

static const char *key_beyond_board(const hex_level *level) {
    if (hex_has_goal(level))
        return "goal";
    if (level->queue_length > 0)
        return "queue";
    if (hex_preset_of(level->rules) != HEX_CLASSIC)
        return "rules";
    return level->ties != HEX_TIES_RANDOM ? "ties" : NULL;
}

lvl_status hex_check_bare(const level_content *content, const char *format,
                          lvl_diagnostics *problems) {
    const char *key = key_beyond_board(content->puzzle);
    if (!key)
        return LVL_OK;
    return report_error(problems, content->at, "rules-lost",
                        "the %s format holds only a board, and would lose this level's %s; use "
                        "yaml or json",
                        format, key);
}
