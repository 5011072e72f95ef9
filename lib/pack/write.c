#include "pack/write.h"

#include "base/numbers.h"
#include "base/parallel.h"
#include "pack/families.h"
#include "pack/ids.h"
#include "pack/search.h"

enum {
    LEVELS_IN_A_STRETCH = 256,
    WAITING_STRETCHES = 32,
};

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

/* A pack's list of levels, which threads write a stretch at a time. */
typedef struct level_list {
    const lvl_pack *pack;
    const doc_writer *writer; /* at the start of the list */
    buffer stretches[WAITING_STRETCHES];
    table ids;
    lvl_diagnostics *problems;
} level_list;

static size_t stretch_end(const level_list *list, size_t index) {
    return MIN((index + 1) * LEVELS_IN_A_STRETCH, list->pack->size);
}

static lvl_status write_stretch(void *context, size_t index) {
    level_list *list = context;
    buffer text = list->stretches[index % WAITING_STRETCHES];
    buffer_clear(&text);
    doc_writer writer = *list->writer;
    writer.out = &text;
    doc_skip_items(&writer, index * LEVELS_IN_A_STRETCH);
    for (size_t i = index * LEVELS_IN_A_STRETCH; i < stretch_end(list, index); i++)
        level_write(list->pack->levels[i], &writer);
    list->stretches[index % WAITING_STRETCHES] = text;
    return buffer_status(&text);
}

static lvl_status append_stretch(void *context, size_t index) {
    level_list *list = context;
    for (size_t i = index * LEVELS_IN_A_STRETCH; i < stretch_end(list, index); i++)
        TRY(check_id(&list->ids, list->pack->levels[i], list->problems));
    buffer_span(list->writer->out, buffer_view(&list->stretches[index % WAITING_STRETCHES]));
    return LVL_OK;
}

static lvl_status write_levels(const lvl_pack *pack, unsigned jobs, doc_writer *writer,
                               lvl_diagnostics *problems) {
    level_list list = {.pack = pack, .writer = writer, .problems = problems};
    const size_t count = (pack->size + LEVELS_IN_A_STRETCH - 1) / LEVELS_IN_A_STRETCH;
    const lvl_status status =
        parallel_ordered(count, jobs, WAITING_STRETCHES, write_stretch, append_stretch, &list);
    doc_skip_items(writer, pack->size);
    for (size_t i = 0; i < WAITING_STRETCHES; i++)
        buffer_free(&list.stretches[i]);
    table_free(&list.ids);
    return status;
}

static lvl_status write_as_pack(const lvl_pack *pack, doc_syntax syntax, unsigned jobs, buffer *out,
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
    const lvl_status status = write_levels(pack, jobs, &writer, problems);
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

lvl_status pack_write_on_threads(const lvl_pack *pack, const char *format_name, unsigned jobs,
                                 buffer *out, lvl_diagnostics *problems) {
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
        TRY(write_as_pack(pack, syntax, jobs, out, problems));
    else
        TRY(write_in_format(pack, format_name, out, problems));
    return buffer_status(out);
}

lvl_status pack_write(const lvl_pack *pack, const char *format_name, buffer *out,
                      lvl_diagnostics *problems) {
    return pack_write_on_threads(pack, format_name, 1, out, problems);
}

lvl_status lvl_pack_write(lvl_text *out, const lvl_pack *pack, const char *format_name,
                          lvl_diagnostics *problems) {
    buffer text = {0};
    const lvl_status status = pack_write(pack, format_name ? format_name : "yaml", &text, problems);
    return buffer_finish(&text, status, out);
}
