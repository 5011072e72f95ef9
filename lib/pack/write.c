#include "pack/write.h"

#include "pack/families.h"
#include "pack/ids.h"
#include "pack/search.h"

static void put_node(doc_writer *writer, const char *key, const doc_node *node, doc_layout layout) {
    if (!node)
        return;
    doc_write_key(writer, key);
    doc_write_node(writer, node, layout);
}

void level_write(const lvl_level *level, doc_writer *writer) {
    doc_begin_map(writer, DOC_STACKED);
    doc_put_word(writer, "id", level->id);
    if (level->title)
        doc_put_text(writer, "title", span_of(level->title));
    doc_put_word(writer, "family", level->family->name);
    level->family->write(level->puzzle, writer);
    if (level->states_expect)
        doc_put_word(writer, "expect", expectation_names[level->expect]);
    if (level->answer) {
        doc_write_key(writer, "solution");
        level->family->write_solution(level->puzzle, *level->answer, writer);
    }
    if (level->difficulty > 0)
        doc_put_unsigned(writer, "difficulty", level->difficulty);
    put_node(writer, "origin", level->origin, DOC_INLINE);
    put_node(writer, "meta", level->meta, DOC_STACKED);
    doc_end(writer);
}

static lvl_status check_id(table *seen, const lvl_level *level, lvl_diagnostics *problems) {
    const lvl_level *earlier;
    TRY(ids_find_or_add(seen, level, &earlier));
    if (!earlier)
        return LVL_OK;
    const size_t first = lvl_diagnostics_size(problems);
    report(problems, LVL_SEVERITY_ERROR, level->at, "repeated-id",
           "two levels have the id '" SPAN_FORMAT "'; lvl-pack merge --renumber gives new ones",
           SPAN_QUOTED(span_of(level->id)));
    level_annotate(level, problems, first);
    return LVL_ERROR_INVALID;
}

static lvl_status write_as_pack(const lvl_pack *pack, doc_syntax syntax, buffer *out,
                                lvl_diagnostics *problems) {
    doc_writer writer;
    doc_writer_start(&writer, out, syntax);
    doc_begin_map(&writer, DOC_STACKED);
    doc_put_integer(&writer, "lvlkit", PACK_FORMAT_VERSION);
    if (pack->title)
        doc_put_text(&writer, "title", span_of(pack->title));
    put_node(&writer, "meta", pack->meta, DOC_STACKED);
    put_node(&writer, "shard", pack->shard, DOC_STACKED);
    doc_write_key(&writer, "levels");
    doc_begin_list(&writer, DOC_STACKED);
    table ids = {0};
    lvl_status status = LVL_OK;
    for (size_t i = 0; i < pack->size && status == LVL_OK; i++) {
        status = check_id(&ids, pack->levels[i], problems);
        level_write(pack->levels[i], &writer);
    }
    table_free(&ids);
    doc_end(&writer);
    doc_end(&writer);
    return status;
}

static lvl_status write_level(const lvl_pack *pack, size_t index, const level_format *format,
                              const family *owner, buffer *out, lvl_diagnostics *problems) {
    const lvl_level *level = pack->levels[index];
    if (level->family != owner)
        return report_error(problems, level->at, "wrong-format",
                            "the %s format holds %s levels, and this is a %s level", format->name,
                            owner->name, level->family->name);
    level_content content = {level->puzzle, level->answer, level->title, level->at};
    arena scratch = {0};
    budget work = budget_of(0);
    lvl_status status = LVL_OK;
    if (format->stores_solutions)
        status = level_find_answer(level, &work, &scratch, &content.answer, problems);
    if (status == LVL_OK)
        status = format->write(&content, index, pack->size, out, problems);
    arena_free(&scratch);
    return status;
}

static lvl_status write_in_format(const lvl_pack *pack, const char *format_name, buffer *out,
                                  lvl_diagnostics *problems) {
    const family *owner;
    const level_format *format = format_named(format_name, &owner);
    if (format->holds_one_level && pack->size > 1)
        return report_error(problems, NOWHERE, "wrong-format",
                            "the %s format holds one level, and there are %zu; pick one with "
                            "--select",
                            format->name, pack->size);
    for (size_t i = 0; i < pack->size; i++) {
        const size_t first = lvl_diagnostics_size(problems);
        const lvl_status status = write_level(pack, i, format, owner, out, problems);
        level_annotate(pack->levels[i], problems, first);
        TRY(status);
    }
    return LVL_OK;
}

lvl_status format_check_writable(const char *format_name, lvl_diagnostics *problems) {
    TRY(format_check_name(format_name, problems));
    const family *owner;
    const level_format *format = format_named(format_name, &owner);
    if (format && !format->write)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "unknown-format",
                              "the %s format can be read, but not written", format->name);
    return LVL_OK;
}

lvl_status pack_write(const lvl_pack *pack, const char *format_name, buffer *out,
                      lvl_diagnostics *problems) {
    TRY(format_check_writable(format_name, problems));
    lvl_status validity = LVL_OK;
    for (size_t i = 0; i < pack->size; i++) {
        if (!pack->levels[i]->puzzle) {
            lvl_level_diagnostics(pack->levels[i], problems);
            validity = LVL_ERROR_INVALID;
        }
    }
    TRY(validity);
    doc_syntax syntax;
    if (format_is_pack(format_name, &syntax))
        TRY(write_as_pack(pack, syntax, out, problems));
    else
        TRY(write_in_format(pack, format_name, out, problems));
    return buffer_status(out);
}

lvl_status lvl_pack_write(lvl_text *out, const lvl_pack *pack, const char *format_name,
                          lvl_diagnostics *problems) {
    buffer text = {0};
    const lvl_status status = pack_write(pack, format_name ? format_name : "yaml", &text, problems);
    return buffer_finish(&text, status, out);
}
