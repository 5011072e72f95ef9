#include "generate/inclusion.h"

#include "base/file.h"
#include "families/families.h"
#include "pack/read/values.h"
#include "run/search.h"

static const char *const inclusion_keys[] = {LABEL_KEYS, "include", "select", "teaches", NULL};

static lvl_status add_levels(lvl_pack *pack, const doc_node *included, const char *path,
                             const lvl_read_options *options, lvl_diagnostics *problems) {
    buffer text = {0};
    if (doc_is_scalar(included)) {
        path_beside(&text, path, doc_span(included));
    } else {
        doc_writer writer;
        doc_writer_start(&writer, &text, DOC_YAML);
        doc_begin_map(&writer, DOC_STACKED);
        doc_put_integer(&writer, "lvlkit", PACK_FORMAT_VERSION);
        doc_write_key(&writer, "levels");
        doc_write_node(&writer, included, DOC_STACKED);
        doc_end(&writer);
    }
    const char *content = buffer_string(&text);
    lvl_status status = buffer_status(&text);
    if (status == LVL_OK)
        status = doc_is_scalar(included)
                     ? lvl_pack_add_file(pack, content, options, problems)
                     : lvl_pack_add_bytes(pack, "include", content, text.size, options, problems);
    buffer_free(&text);
    return status;
}

lvl_status inclusion_read(inclusion *part, const doc_node *map, const char *path,
                          const lvl_legend *legend, lvl_diagnostics *problems) {
    part->at = map->at;
    lvl_read_options options = {.legend = legend};
    const doc_node *name;
    TRY(doc_read_keys(map, "a section with 'include'", inclusion_keys, problems));
    TRY(doc_require(map, "name", "a section", &name, problems));
    TRY(read_c_string(doc_find(map, "select"), "select", &options.select, problems));
    part->pack = lvl_pack_new();
    if (!part->pack)
        return LVL_ERROR_MEMORY;
    const doc_node *included = doc_find(map, "include");
    TRY(add_levels(part->pack, included, path, &options, problems));
    if (lvl_pack_size(part->pack) == 0)
        return report_error(problems, included->at, "bad-value", "this includes no level");
    TRY(pack_check_valid(part->pack, problems));
    const char *lesson = NULL;
    TRY(lesson_read(doc_find(map, "teaches"), &lesson, problems));
    for (size_t i = 0; i < part->pack->size; i++)
        if (!part->pack->levels[i]->teaches)
            part->pack->levels[i]->teaches = lesson;
    return labels_read(&part->names, map, (uint32_t)lvl_pack_size(part->pack), problems);
}

void inclusion_write(const inclusion *part, doc_writer *writer) {
    doc_begin_map(writer, DOC_STACKED);
    doc_put_text(writer, "name", span_of(part->names.name));
    labels_write(&part->names, writer);
    doc_write_key(writer, "include");
    doc_begin_list(writer, DOC_STACKED);
    for (size_t i = 0; i < lvl_pack_size(part->pack); i++)
        level_write(lvl_pack_level(part->pack, i), writer);
    doc_end(writer);
    doc_end(writer);
}

lvl_status inclusion_verify(const inclusion *part, uint64_t budget_units,
                            const lvl_run_options *how, lvl_diagnostics *problems) {
    lvl_verify_options options = {0};
    options.budget = budget_units;
    lvl_status first_failure = LVL_OK;
    for (size_t i = 0; i < lvl_pack_size(part->pack); i++) {
        lvl_verdict verdict;
        const lvl_status status =
            lvl_verify_level(&verdict, lvl_pack_level(part->pack, i), &options, how, problems);
        TRY(only_memory_fails(status));
        if (first_failure == LVL_OK)
            first_failure = status;
    }
    return first_failure;
}

static lvl_status fill_in_facts(lvl_level *level, const budget *each_step) {
    budget work = *each_step;
    if (!level->answer)
        TRY(level_find_answer(level, &work, &level->memory, &level->answer, NULL));
    work = *each_step;
    unsigned grade = level->difficulty;
    if (level->answer && grade == 0)
        TRY(level_grade(level, *level->answer, &work, &grade));
    level->difficulty = grade;
    return LVL_OK;
}

lvl_status inclusion_finish_level(const inclusion *part, uint32_t number, lvl_level *level,
                                  const budget *each_step) {
    TRY(only_memory_fails(fill_in_facts(level, each_step)));
    if (part->names.id) {
        buffer id = {0};
        labels_append_id(&id, part->names.id, &part->names, number);
        level->id = id.failed ? NULL : arena_string(&level->memory, id.data, id.size);
        buffer_free(&id);
    }
    return level->id ? labels_apply(&part->names, number, level) : LVL_ERROR_MEMORY;
}
