#include "pack/write.h"

#include "base/numbers.h"
#include "base/parallel.h"
#include "families/families.h"
#include "pack/ids.h"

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
           "two levels have the id '" SPAN_FORMAT
           "'; renumbering gives new ones" FLAGS("lvl-pack merge --renumber"),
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

static lvl_status check_level(level_list *list, const lvl_level *level) {
    const size_t first = lvl_diagnostics_size(list->problems);
    doc_warn_of_lost_types(level->meta, list->writer->syntax, list->problems);
    level_annotate(level, list->problems, first);
    return check_id(&list->ids, level, list->problems);
}

static lvl_status append_stretch(void *context, size_t index) {
    level_list *list = context;
    for (size_t i = index * LEVELS_IN_A_STRETCH; i < stretch_end(list, index); i++)
        TRY(check_level(list, list->pack->levels[i]));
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

void pack_warn_of_lost_types(const lvl_pack *pack, doc_syntax syntax, lvl_diagnostics *problems) {
    const size_t first = lvl_diagnostics_size(problems);
    doc_warn_of_lost_types(pack->meta, syntax, problems);
    for (size_t i = 0; i < pack->file_count; i++)
        if (pack->files[i]->meta == pack->meta)
            source_annotate(&pack->files[i]->text, problems, first);
}

lvl_status pack_write_document(const lvl_pack *pack, doc_syntax syntax, unsigned jobs, buffer *out,
                               lvl_diagnostics *problems) {
    doc_writer writer;
    doc_writer_start(&writer, out, syntax);
    if (syntax == DOC_YAML && pack->modeline.size > 0) {
        buffer_span(out, pack->modeline);
        buffer_char(out, '\n');
    }
    pack_warn_of_lost_types(pack, syntax, problems);
    doc_begin_map(&writer, DOC_STACKED);
    put_node(&writer, "$schema", pack->schema, DOC_STACKED);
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
