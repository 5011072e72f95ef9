#include "run/data.h"

#include "family/game.h"
#include "pack/shelf.h"
#include "pack/write.h"
#include "run/search.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    DATA_FORMAT_VERSION = 1,
};

/* Every key is always there, so that a game's loader can have fixed types. */
static void put_title_and_meta(const char *title, const doc_node *meta, doc_writer *writer) {
    doc_write_key(writer, "title");
    if (title)
        doc_write_text(writer, span_of(title));
    else
        doc_write_null(writer);
    doc_write_key(writer, "meta");
    if (meta)
        doc_write_node(writer, meta, DOC_STACKED);
    else
        doc_write_null(writer);
}

static lvl_status put_common_keys(const lvl_level *level, doc_writer *writer) {
    uint64_t fingerprint;
    TRY(level_fingerprint(level, &fingerprint));
    char digits[2 * sizeof fingerprint + 1];
    snprintf(digits, sizeof digits, "%016" PRIx64, fingerprint);

    doc_put_text(writer, "id", span_of(level->id));
    doc_put_word(writer, "family", level->family->name);
    put_title_and_meta(level->title, level->meta, writer);
    level_put_campaign_keys(level, writer);
    doc_put_optional(writer, "difficulty", level->difficulty > 0, level->difficulty);
    doc_put_text(writer, "fingerprint", span_of(digits));
    return LVL_OK;
}

lvl_status level_put_data(const lvl_level *level, budget *work, doc_writer *writer,
                          lvl_diagnostics *problems) {
    if (!level->family->game)
        return report_missing_part(level->family, "data for games", level->at, problems);
    TRY(put_common_keys(level, writer));
    arena scratch = {0};
    const solution *answer;
    const lvl_status status = level_find_answer(level, work, &scratch, &answer, problems);
    if (status == LVL_OK)
        level->family->game->write_data(level->puzzle, answer, writer);
    arena_free(&scratch);
    return status;
}

static lvl_status write_level(const lvl_pack *pack, size_t index, level_table *ids,
                              doc_writer *writer, lvl_diagnostics *problems) {
    level_loan loan;
    TRY(pack_lend(pack, index, &loan));
    const size_t first = lvl_diagnostics_size(problems);
    budget work = budget_of(0);
    doc_begin_map(writer, DOC_STACKED);
    lvl_status status = pack_claim_id(pack, ids, index, id_hash(loan.level->id), problems);
    if (status == LVL_OK)
        status = level_put_data(loan.level, &work, writer, problems);
    doc_end(writer);
    level_annotate(loan.level, problems, first);
    loan_end(&loan);
    return status;
}

lvl_status pack_write_data(const lvl_pack *pack, text_sink *out, lvl_diagnostics *problems) {
    doc_writer writer;
    doc_writer_start(&writer, out->text, DOC_JSON);
    doc_begin_map(&writer, DOC_STACKED);
    doc_put_integer(&writer, "lvlkit-data", DATA_FORMAT_VERSION);
    put_title_and_meta(pack->title, pack->meta, &writer);
    doc_write_key(&writer, "levels");
    doc_begin_list(&writer, DOC_STACKED);
    level_table ids;
    lvl_status status = level_table_init(&ids, pack_lend, pack, pack->size);
    for (size_t i = 0; status == LVL_OK && i < pack->size; i++) {
        status = write_level(pack, i, &ids, &writer, problems);
        if (status == LVL_OK)
            status = sink_drain(out, false, problems);
    }
    level_table_free(&ids);
    TRY(status);
    doc_end(&writer);
    doc_end(&writer);
    return LVL_OK;
}
