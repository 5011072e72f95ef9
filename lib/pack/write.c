#include "pack/write.h"

#include "families/families.h"

static void put_node(doc_writer *writer, const char *key, const doc_node *node, doc_layout layout) {
    if (!node)
        return;
    doc_write_key(writer, key);
    doc_write_node(writer, node, layout);
}

void level_put_campaign_keys(const lvl_level *level, doc_writer *writer) {
    if (level->world)
        doc_put_text(writer, "world", span_of(level->world));
    if (level->intro)
        doc_put_text(writer, "intro", span_of(level->intro));
    if (level->teaches)
        doc_put_word(writer, "teaches", level->teaches);
}

void level_write(const lvl_level *level, doc_writer *writer) {
    doc_begin_map(writer, DOC_STACKED);
    doc_put_word(writer, "id", level->id);
    if (level->title)
        doc_put_text(writer, "title", span_of(level->title));
    level_put_campaign_keys(level, writer);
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

void pack_write_top(const lvl_pack *pack, doc_writer *top) {
    if (top->syntax == DOC_YAML && pack->modeline.size > 0) {
        buffer_span(top->out, pack->modeline);
        buffer_char(top->out, '\n');
    }
    doc_begin_map(top, DOC_STACKED);
    put_node(top, "$schema", pack->schema, DOC_STACKED);
    doc_put_integer(top, "lvlkit", PACK_FORMAT_VERSION);
    if (pack->title)
        doc_put_text(top, "title", span_of(pack->title));
    put_node(top, "meta", pack->meta, DOC_STACKED);
    put_node(top, "shard", pack->shard, DOC_STACKED);
    doc_write_key(top, "levels");
    doc_begin_list(top, DOC_STACKED);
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
