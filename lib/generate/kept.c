/* Setting the kept levels beside what the recipe now says of them. */
#include "generate/production.h"
#include "os/parallel.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_WARNINGS = 20,
    MOST_NAMED = 3,
};

typedef enum aspect {
    ASPECT_BOARD,
    ASPECT_TITLE,
    ASPECT_WORLD,
    ASPECT_INTRO,
    ASPECT_META,
    ASPECT_COUNT,
} aspect;

static const char *const aspect_names[ASPECT_COUNT] = {"board", "title", "world", "intro", "meta"};

/* What gives a kept level's id: an included level, a level of a section, or neither. */
typedef struct counterpart {
    const lvl_level *included;
    const batch *levels;
    uint32_t number;
    position at;
    bool differs[ASPECT_COUNT];
} counterpart;

typedef struct review {
    production *run;
    counterpart *counterparts; /* by kept level */
} review;

static lvl_status find_counterparts(const production *run, counterpart *counterparts) {
    const existing *old = &run->old;
    size_t next_copy = old->kept_count;
    for (size_t i = 0; i < run->recipe->inclusion_count; i++) {
        const inclusion *part = &run->recipe->inclusions[i];
        for (size_t left = lvl_pack_size(part->pack); left > 0; left--) {
            const lvl_level *level = old->copies.levels[next_copy++];
            counterparts[existing_find_kept(old, level->id)] =
                (counterpart){.included = level, .at = part->at};
        }
    }
    for (size_t i = 0; i < run->recipe->section_count; i++) {
        const batch *levels = &run->batches[i];
        for (uint32_t number = 1; number <= levels->part->count; number++) {
            size_t kept;
            TRY(production_find_kept(run, i, number, &kept));
            counterparts[kept] =
                (counterpart){.levels = levels, .number = number, .at = levels->part->at};
        }
    }
    return LVL_OK;
}

static lvl_status compare_boards(const lvl_level *kept, const lvl_level *other, bool *differ) {
    uint64_t fingerprints[2];
    TRY(level_fingerprint(kept, &fingerprints[0]));
    TRY(level_fingerprint(other, &fingerprints[1]));
    *differ = fingerprints[0] != fingerprints[1];
    return LVL_OK;
}

/* Draws the one candidate that the level's origin names. Making the whole recipe afresh would take
 * longer, and would not give the levels that an earlier run added beside kept ones. */
static lvl_status redraw(const production *run, const lvl_level *kept, counterpart *other) {
    const section *part = other->levels->part;
    bool *differs = &other->differs[ASPECT_BOARD];
    origin made;
    *differs = kept->family != part->family;
    if (*differs || origin_read(kept, &made, NULL) != LVL_OK)
        return LVL_OK;
    TRY(recipe_rejects(run->recipe, part, kept, differs));
    *differs |= made.number > part->count || (!part->ramp && made.number != other->number) ||
                section_step(part, made.number) != section_step(part, other->number);
    if (*differs)
        return LVL_OK;
    attempts state;
    lvl_level *drawn;
    attempts_start(&state, other->levels, made.number, made.attempt);
    TRY(attempts_try_one(&state, &drawn));
    *differs = true;
    const lvl_status status = drawn ? compare_boards(kept, drawn, differs) : LVL_OK;
    level_free(drawn);
    return status;
}

static bool texts_differ(const char *a, const char *b) {
    return a && b ? strcmp(a, b) != 0 : a != b;
}

/* A title or meta that only the kept level has was added by hand, and stays. */
static lvl_status compare_words(lvl_level *kept, const lvl_level *fresh, bool reword,
                                bool differs[ASPECT_COUNT]) {
    const char *title = fresh->title ? fresh->title : kept->title;
    const doc_node *meta = fresh->meta ? fresh->meta : kept->meta;
    if (reword) {
        kept->title = title;
        kept->world = fresh->world;
        kept->intro = fresh->intro;
        kept->meta = meta;
        return level_detach(kept);
    }
    differs[ASPECT_TITLE] = texts_differ(kept->title, title);
    differs[ASPECT_WORLD] = texts_differ(kept->world, fresh->world);
    differs[ASPECT_INTRO] = texts_differ(kept->intro, fresh->intro);
    differs[ASPECT_META] = !doc_equals(kept->meta, meta);
    return LVL_OK;
}

static lvl_status review_level(void *context, size_t index) {
    const review *shared = context;
    const production *run = shared->run;
    lvl_level *kept = run->old.copies.levels[index];
    counterpart *other = &shared->counterparts[index];
    if (other->included) {
        TRY(compare_boards(kept, other->included, &other->differs[ASPECT_BOARD]));
        return compare_words(kept, other->included, run->options.reword, other->differs);
    }
    if (!other->levels)
        return LVL_OK;
    /* A seed that is drawn anew for each run says nothing about earlier boards. */
    if (run->recipe->has_seed || run->options.overrides_seed)
        TRY(redraw(run, kept, other));
    /* The patterns take their facts from the board that stays. */
    lvl_level fresh = {.family = kept->family,
                       .puzzle = kept->puzzle,
                       .expect = kept->expect,
                       .answer = kept->answer,
                       .difficulty = kept->difficulty,
                       .origin = kept->origin};
    lvl_status status = labels_apply(&other->levels->part->names, other->number, &fresh);
    if (status == LVL_OK)
        status = compare_words(kept, &fresh, run->options.reword, other->differs);
    arena_free(&fresh.memory);
    return status;
}

static size_t count_differences(const counterpart *other) {
    size_t count = 0;
    for (size_t i = 0; i < ASPECT_COUNT; i++)
        count += other->differs[i];
    return count;
}

static lvl_status warn(const production *run, const lvl_level *kept, const counterpart *other) {
    const size_t count = count_differences(other);
    buffer names = {0};
    for (size_t i = 0, named = 0; i < ASPECT_COUNT; i++) {
        if (!other->differs[i])
            continue;
        buffer_separator(&names, named++, count, "and");
        buffer_text(&names, aspect_names[i]);
    }
    report_warning(run->problems, other->at, "kept-differs",
                   "'" SPAN_FORMAT "' is kept as it is, though it would now get another %s; "
                   "rewording takes the new words" FLAGS("--reword"),
                   SPAN_QUOTED(span_of(kept->id)), buffer_string(&names));
    const lvl_status status = buffer_status(&names);
    buffer_free(&names);
    return status;
}

static bool differs_only_in_board(const counterpart *other) {
    return other->differs[ASPECT_BOARD] && count_differences(other) == 1;
}

/* One warning for this level and the like ones of its section, which then no longer count. */
static lvl_status warn_of_boards(const production *run, counterpart *counterparts, size_t first) {
    const position at = counterparts[first].at;
    buffer ids = {0};
    size_t count = 0;
    for (size_t i = first; i < run->old.kept_count; i++) {
        counterpart *other = &counterparts[i];
        if (other->at.line != at.line || other->at.column != at.column ||
            !differs_only_in_board(other))
            continue;
        other->differs[ASPECT_BOARD] = false;
        if (count++ < MOST_NAMED)
            buffer_format(&ids, "%s'" SPAN_FORMAT "'", count > 1 ? ", " : "",
                          SPAN_QUOTED(span_of(run->old.copies.levels[i]->id)));
    }
    if (count > MOST_NAMED)
        buffer_format(&ids, " and %zu more", count - MOST_NAMED);
    report_warning(run->problems, at, "kept-differs",
                   "%s %s would now get another board; a new board needs a new id",
                   buffer_string(&ids),
                   count > 1 ? "are kept as they are, though each" : "is kept as it is, though it");
    const lvl_status status = buffer_status(&ids);
    buffer_free(&ids);
    return status;
}

static lvl_status review_all(review *shared) {
    production *run = shared->run;
    TRY(find_counterparts(run, shared->counterparts));
    TRY(parallel_for(run->old.kept_count, parallel_jobs(run->how.jobs), review_level, shared));
    size_t differing = 0;
    for (size_t i = 0; i < run->old.kept_count; i++) {
        const counterpart *other = &shared->counterparts[i];
        if (differs_only_in_board(other))
            TRY(warn_of_boards(run, shared->counterparts, i));
        else if (count_differences(other) > 0 && differing++ < MOST_WARNINGS)
            TRY(warn(run, run->old.copies.levels[i], other));
    }
    if (differing > MOST_WARNINGS)
        report_warning(run->problems, NOWHERE, "kept-differs",
                       "%zu more kept levels would now get other words", differing - MOST_WARNINGS);
    return LVL_OK;
}

lvl_status production_review_kept(production *run) {
    if (run->old.kept_count == 0)
        return LVL_OK;
    /* The one past the last takes the ids that are not kept. */
    review shared = {run, calloc(run->old.kept_count + 1, sizeof *shared.counterparts)};
    const lvl_status status = shared.counterparts ? review_all(&shared) : LVL_ERROR_MEMORY;
    free(shared.counterparts);
    return status;
}
