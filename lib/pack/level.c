#include "pack/level.h"

#include "doc/data.h"
#include "family/generator.h"
#include "family/grade.h"

#include <stdlib.h>
#include <string.h>

const char *const expectation_names[] = {
    [LVL_EXPECT_UNIQUE] = "unique", [LVL_EXPECT_SOLVABLE] = "solvable", NULL};

lvl_level *level_new(void) {
    return calloc(1, sizeof(lvl_level));
}

void level_free(lvl_level *level) {
    if (!level)
        return;
    lvl_diagnostics_clear(&level->problems);
    arena_free(&level->memory);
    free(level);
}

static lvl_status own_text(lvl_level *level, const char **text) {
    if (!*text)
        return LVL_OK;
    *text = arena_string(&level->memory, *text, strlen(*text));
    return *text ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status own_tree(lvl_level *level, const doc_node **tree) {
    if (!*tree)
        return LVL_OK;
    *tree = doc_copy(&level->memory, *tree);
    return *tree ? LVL_OK : LVL_ERROR_MEMORY;
}

lvl_status level_detach(lvl_level *level) {
    level->file = NULL;
    level->node = NULL;
    level->at = NOWHERE;
    level->answer_at = NOWHERE;
    lvl_diagnostics_clear(&level->problems);
    TRY(own_text(level, &level->id));
    TRY(own_text(level, &level->title));
    TRY(own_text(level, &level->world));
    TRY(own_text(level, &level->intro));
    TRY(own_tree(level, &level->origin));
    return own_tree(level, &level->meta);
}

void level_annotate(const lvl_level *level, lvl_diagnostics *problems, size_t first) {
    if (level->file && first < lvl_diagnostics_size(problems))
        source_annotate(&level->file->text, problems, first);
}

uint32_t lvl_level_generator(const lvl_level *level) {
    int64_t version = 0;
    const doc_node *node = doc_find(level->origin, "generator");
    return doc_read_integer(node, "", 1, UINT32_MAX, &version, NULL) == LVL_OK ? (uint32_t)version
                                                                               : 0;
}

lvl_status level_assess(const lvl_level *level, solution answer, budget *work, grading *found) {
    const family *owner = level->family;
    *found = (grading){0};
    if (!owner->grade)
        return LVL_OK;
    const uint32_t newest = owner->generator ? owner->generator->version : 1;
    const uint32_t own = lvl_level_generator(level);
    return owner->grade->rank(level->puzzle, answer, own > 0 ? MIN(own, newest) : newest, work,
                              found);
}

lvl_status level_grade(const lvl_level *level, solution answer, budget *work, unsigned *grade) {
    grading found;
    TRY(level_assess(level, answer, work, &found));
    *grade = found.grade;
    return LVL_OK;
}

lvl_status level_draw(const lvl_level *level, const view_request *view, picture *drawing,
                      lvl_diagnostics *problems) {
    if (!level->family->view)
        return report_missing_part(level->family, "pictures", level->at, problems);
    return level->family->view->draw(level->puzzle, view, drawing, problems);
}

lvl_status level_require_valid(const lvl_level *level, lvl_diagnostics *problems) {
    if (level->puzzle)
        return LVL_OK;
    lvl_level_diagnostics(level, problems);
    return LVL_ERROR_INVALID;
}

void level_write_puzzle(const lvl_level *level, buffer *out) {
    doc_writer writer;
    doc_writer_start(&writer, out, DOC_JSON_LINE);
    doc_begin_map(&writer, DOC_INLINE);
    level->family->write(level->puzzle, &writer);
    doc_end(&writer);
}

lvl_status level_fingerprint(const lvl_level *level, uint64_t *fingerprint) {
    buffer text = {0};
    level_write_puzzle(level, &text);
    *fingerprint = hash_bytes(0, text.data, text.size);
    const lvl_status status = buffer_status(&text);
    buffer_free(&text);
    return status;
}

const lvl_data *lvl_level_meta(const lvl_level *level) {
    return data_of(level->meta);
}

const char *lvl_level_id(const lvl_level *level) {
    return level->id;
}

const char *lvl_level_title(const lvl_level *level) {
    return level->title;
}

const char *lvl_level_world(const lvl_level *level) {
    return level->world;
}

const char *lvl_level_intro(const lvl_level *level) {
    return level->intro;
}

const char *lvl_level_teaches(const lvl_level *level) {
    return level->teaches;
}

const char *lvl_level_family(const lvl_level *level) {
    return level->family ? level->family->name : NULL;
}

const char *lvl_level_file(const lvl_level *level) {
    return level->file ? level->file->text.name : NULL;
}

const char *lvl_level_format(const lvl_level *level) {
    return level->file ? level->file->format_name : NULL;
}

uint32_t lvl_level_line(const lvl_level *level) {
    return level->at.line;
}

unsigned lvl_level_difficulty(const lvl_level *level) {
    return level->difficulty;
}

bool lvl_level_is_valid(const lvl_level *level) {
    return level->puzzle != NULL;
}

void lvl_level_diagnostics(const lvl_level *level, lvl_diagnostics *problems) {
    diagnostics_append(problems, &level->problems);
}
