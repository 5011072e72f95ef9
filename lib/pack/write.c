#include "pack/write.h"

#include "base/numbers.h"
#include "families/families.h"
#include "os/parallel.h"

enum {
    LEVELS_IN_A_STRETCH = 256,
    BYTES_IN_A_STRETCH = 64 * 1024,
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

void pack_warn_of_lost_types(const lvl_pack *pack, doc_syntax syntax, lvl_diagnostics *problems) {
    const size_t first = lvl_diagnostics_size(problems);
    doc_warn_of_lost_types(pack->meta, syntax, problems);
    for (size_t i = 0; i < pack->file_count; i++)
        if (pack->files[i]->meta == pack->meta)
            source_annotate(&pack->files[i]->text, problems, first);
}

lvl_status pack_writer_start(pack_writer *writer, const lvl_pack *pack, doc_syntax syntax,
                             text_sink *out, lvl_diagnostics *problems) {
    *writer = (pack_writer){.pack = pack, .out = out, .problems = problems};
    doc_writer *top = &writer->document;
    doc_writer_start(top, out->text, syntax);
    if (syntax == DOC_YAML && pack->modeline.size > 0) {
        buffer_span(out->text, pack->modeline);
        buffer_char(out->text, '\n');
    }
    pack_warn_of_lost_types(pack, syntax, problems);
    doc_begin_map(top, DOC_STACKED);
    put_node(top, "$schema", pack->schema, DOC_STACKED);
    doc_put_integer(top, "lvlkit", PACK_FORMAT_VERSION);
    if (pack->title)
        doc_put_text(top, "title", span_of(pack->title));
    put_node(top, "meta", pack->meta, DOC_STACKED);
    put_node(top, "shard", pack->shard, DOC_STACKED);
    doc_write_key(top, "levels");
    doc_begin_list(top, DOC_STACKED);
    return level_table_init(&writer->ids, pack_lend, pack, pack->size);
}

/* Every level is spelled as if another came before it. */
void pack_writer_spell(const pack_writer *writer, const lvl_level *level, buffer *text) {
    doc_writer own = writer->document;
    own.out = text;
    doc_skip_items(&own, 1);
    level_write(level, &own);
}

static lvl_status report_repeated_id(const lvl_pack *pack, size_t index,
                                     lvl_diagnostics *problems) {
    level_loan loan;
    TRY(pack_lend(pack, index, &loan));
    const size_t first = lvl_diagnostics_size(problems);
    report(problems, LVL_SEVERITY_ERROR, loan.level->at, "repeated-id",
           "two levels have the id '" SPAN_FORMAT
           "'; renumbering gives new ones" FLAGS("lvl-pack merge --renumber"),
           SPAN_QUOTED(span_of(loan.level->id)));
    level_annotate(loan.level, problems, first);
    loan_end(&loan);
    return LVL_ERROR_INVALID;
}

lvl_status pack_claim_id(const lvl_pack *pack, level_table *ids, size_t index, uint32_t hash,
                         lvl_diagnostics *problems) {
    level_loan earlier;
    TRY(level_table_add_id(ids, index, hash, &earlier));
    const bool is_taken = earlier.level != NULL;
    loan_end(&earlier);
    return is_taken ? report_repeated_id(pack, index, problems) : LVL_OK;
}

lvl_status pack_writer_claim_id(pack_writer *writer, size_t index, uint32_t hash) {
    return pack_claim_id(writer->pack, &writer->ids, index, hash, writer->problems);
}

lvl_status pack_writer_add(pack_writer *writer, span text) {
    const bool has_spare_comma = !writer->has_levels && span_starts_with(text, ",");
    buffer_span(writer->out->text, span_slice(text, has_spare_comma, text.size));
    writer->has_levels = true;
    return sink_drain(writer->out, false, writer->problems);
}

lvl_status pack_writer_finish(pack_writer *writer, lvl_status status) {
    level_table_free(&writer->ids);
    TRY(status);
    doc_skip_items(&writer->document, writer->has_levels);
    doc_end(&writer->document);
    doc_end(&writer->document);
    return sink_drain(writer->out, true, writer->problems);
}

/* Levels that one thread has spelled. */
typedef struct stretch {
    buffer text;
    uint32_t id_hashes[LEVELS_IN_A_STRETCH];
    lvl_diagnostics warnings;
} stretch;

typedef struct level_list {
    pack_writer writer;
    size_t length; /* of a stretch */
    stretch stretches[WAITING_STRETCHES];
} level_list;

static size_t stretch_end(const level_list *list, size_t index) {
    return MIN((index + 1) * list->length, list->writer.pack->size);
}

static lvl_status spell_stretch(void *context, size_t index) {
    level_list *list = context;
    stretch *part = &list->stretches[index % WAITING_STRETCHES];
    for (size_t i = index * list->length; i < stretch_end(list, index); i++) {
        level_loan loan;
        TRY(pack_lend(list->writer.pack, i, &loan));
        pack_writer_spell(&list->writer, loan.level, &part->text);
        part->id_hashes[i % list->length] = id_hash(loan.level->id);
        const size_t first = part->warnings.size;
        doc_warn_of_lost_types(loan.level->meta, list->writer.document.syntax, &part->warnings);
        level_annotate(loan.level, &part->warnings, first);
        loan_end(&loan);
    }
    return buffer_status(&part->text);
}

static lvl_status add_stretch(void *context, size_t index) {
    level_list *list = context;
    stretch *part = &list->stretches[index % WAITING_STRETCHES];
    diagnostics_append(list->writer.problems, &part->warnings);
    lvl_diagnostics_clear(&part->warnings);
    for (size_t i = index * list->length; i < stretch_end(list, index); i++)
        TRY(pack_writer_claim_id(&list->writer, i, part->id_hashes[i % list->length]));
    TRY(pack_writer_add(&list->writer, buffer_view(&part->text)));
    buffer_free(&part->text);
    return LVL_OK;
}

lvl_status pack_write_document(const lvl_pack *pack, doc_syntax syntax, unsigned jobs,
                               text_sink *out, lvl_diagnostics *problems) {
    level_list list = {.length = pack_levels_in(pack, BYTES_IN_A_STRETCH, LEVELS_IN_A_STRETCH)};
    const size_t count = (pack->size + list.length - 1) / list.length;
    lvl_status status = pack_writer_start(&list.writer, pack, syntax, out, problems);
    if (status == LVL_OK)
        status =
            parallel_ordered(count, jobs, WAITING_STRETCHES, spell_stretch, add_stretch, &list);
    for (size_t i = 0; i < WAITING_STRETCHES; i++) {
        buffer_free(&list.stretches[i].text);
        lvl_diagnostics_clear(&list.stretches[i].warnings);
    }
    return pack_writer_finish(&list.writer, status);
}
