/* Putting the levels of a large pack on a shelf, which is the file's own text. */
#include "pack/read/reading.h"

#include "families/families.h"
#include "pack/shelf.h"

enum {
    NO_ID = 0, /* which is no id's hash */
};

static uint32_t note_level(const doc_node *item, void *context) {
    reading *input = context;
    const doc_node *node = pack_item_level(item);
    const family *owner = level_node_family(node);
    for (size_t i = 0; owner && family_at(i); i++)
        input->deferred_families |= (uint32_t)(family_at(i) == owner) << i;
    const char *id = level_node_id(node);
    return id ? id_hash(id) : NO_ID;
}

void shelving_prepare(reading *input) {
    input->file->deferred = (deferred_list){.key = "levels", .mark = note_level, .context = input};
}

static lvl_status read_item(const pack_file *file, const deferred_item *item, lvl_level *level) {
    const doc_node *node = item->size == 0 ? &file->list->items[item->start] : NULL;
    if (!node)
        TRY(doc_parse_item(&file->text, &file->deferred, item, &level->memory, &node));
    level->file = file;
    TRY(read_level_node(pack_item_level(node), level));
    return level_finish_reading(level, item->number, file->level_count);
}

static lvl_status lend_level(const void *context, size_t index, level_loan *loan) {
    const pack_file *file = context;
    *loan = (level_loan){level_new(), true};
    const lvl_status status =
        loan->level ? read_item(file, &file->deferred.items[index], loan->level) : LVL_ERROR_MEMORY;
    if (status != LVL_OK)
        loan_end(loan);
    return status;
}

static lvl_status hash_default_ids(pack_file *file) {
    buffer id = {0};
    for (size_t i = 0; i < file->level_count; i++) {
        if (file->deferred.items[i].mark != NO_ID)
            continue;
        buffer_clear(&id);
        append_default_id(&id, file, i, file->level_count);
        file->deferred.items[i].mark = id_hash(buffer_string(&id));
    }
    const lvl_status status = buffer_status(&id);
    buffer_free(&id);
    return status;
}

lvl_status shelving_add_levels(reading *input) {
    lvl_pack *pack = input->pack;
    pack_file *file = input->file;
    if (!file->list || file->deferred.count == 0)
        return LVL_OK;
    for (size_t i = 0; family_at(i); i++)
        if (input->deferred_families >> i & 1)
            TRY(reading_parse_overrides(input, family_at(i)));
    file->level_count = file->deferred.count;
    TRY(hash_default_ids(file));

    shelf *home = ARENA_NEW(&file->memory, shelf);
    if (!home)
        return LVL_ERROR_MEMORY;
    *home = (shelf){pack->size, lend_level, file, file->deferred.items, pack->last_shelf};
    pack->last_shelf = home;
    pack->shelved_bytes += file->text.text.size;
    for (size_t i = 0; i < file->level_count; i++)
        TRY(pack_append(pack, NULL));
    return LVL_OK;
}
