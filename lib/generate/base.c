#include "generate/base.h"

#include "doc/read.h"
#include "family/generator.h"
#include "generate/tree.h"

static lvl_status check_file(const lvl_pack *pack, const family *owner, lvl_diagnostics *problems) {
    if (pack->size != 1)
        return report_error(problems, NOWHERE, "bad-base",
                            "a base is one level, and this file holds %zu", pack->size);
    const lvl_level *level = pack->levels[0];
    if (!level->puzzle) {
        lvl_level_diagnostics(level, problems);
        return LVL_ERROR_INVALID;
    }
    if (level->family != owner)
        return report_error(problems, level->at, "bad-base",
                            "this is a %s level, and no base for %s", level->family->name,
                            owner->name);
    return LVL_OK;
}

static lvl_status read_keys_from_file(const family *owner, const char *path, arena *memory,
                                      const doc_node **keys, lvl_diagnostics *problems) {
    const size_t first = lvl_diagnostics_size(problems);
    lvl_pack *pack;
    TRY(lvl_pack_read_file(&pack, path, NULL, problems));
    lvl_status status = check_file(pack, owner, problems);
    diagnostics_set_file(problems, first, path);
    if (status == LVL_OK) {
        buffer text = {0};
        doc_writer writer;
        doc_writer_start(&writer, &text, DOC_JSON_LINE);
        doc_begin_map(&writer, DOC_STACKED);
        owner->write(pack->levels[0]->puzzle, &writer);
        doc_end(&writer);
        status = tree_from_text(&text, memory, keys, problems);
    }
    lvl_pack_free(pack);
    return status;
}

static lvl_status load_level(const family *owner, option_value *value, arena *memory,
                             lvl_diagnostics *problems) {
    if (doc_is_scalar(value->node))
        TRY(read_keys_from_file(owner, value->node->text, memory, &value->node, problems));
    TRY(doc_read_keys(value->node, "a base", owner->keys, problems));
    option_value *no_overrides;
    TRY(option_defaults(&owner->read_options, memory, &no_overrides));
    level_draft draft = {.memory = memory, .problems = problems, .overrides = no_overrides};
    TRY(owner->read(value->node, &draft));
    value->puzzle = draft.puzzle;
    return draft.puzzle ? LVL_OK : LVL_ERROR_INVALID;
}

lvl_status section_load_levels(section *part, arena *memory, lvl_diagnostics *problems) {
    const option_table *options = &part->family->generator->options;
    for (size_t i = 0; i < options->count; i++)
        if (options->rows[i].kind == OPTION_LEVEL && part->values[i].given)
            TRY(load_level(part->family, &part->values[i], memory, problems));
    return LVL_OK;
}
