#include "doc/data.h"

#include "doc/number.h"
#include "doc/read.h"

#include <stdlib.h>

typedef struct owned_data {
    lvl_data root; /* first, so that it leads back here */
    source text;
    arena memory;
} owned_data;

doc_writer *data_begin(data_builder *builder) {
    builder->text = (buffer){0};
    doc_writer_start(&builder->writer, &builder->text, DOC_JSON_LINE);
    doc_begin_map(&builder->writer, DOC_INLINE);
    return &builder->writer;
}

static lvl_status read_tree(data_builder *builder, owned_data *owned) {
    doc_end(&builder->writer);
    TRY(buffer_status(&builder->text));
    TRY(source_decode(&owned->text, "data", &builder->text, NULL));
    document parsed;
    TRY(doc_parse(&owned->text, &owned->memory, &parsed, NULL));
    owned->root.node = *parsed.root;
    return LVL_OK;
}

lvl_status data_finish(data_builder *builder, lvl_status status, lvl_data **data) {
    owned_data *owned = calloc(1, sizeof *owned);
    if (status == LVL_OK)
        status = owned ? read_tree(builder, owned) : LVL_ERROR_MEMORY;
    buffer_free(&builder->text);
    *data = (lvl_data *)owned;
    if (status != LVL_OK) {
        lvl_data_free(*data);
        *data = NULL;
    }
    return status;
}

void lvl_data_free(lvl_data *data) {
    owned_data *owned = (owned_data *)data;
    if (!owned)
        return;
    source_free(&owned->text);
    arena_free(&owned->memory);
    free(owned);
}

size_t lvl_data_size(const lvl_data *data) {
    return data && !doc_is_scalar(&data->node) ? data->node.size : 0;
}

const lvl_data *lvl_data_item(const lvl_data *list_or_map, size_t index) {
    if (index >= lvl_data_size(list_or_map))
        return NULL;
    const doc_node *node = &list_or_map->node;
    return data_of(node->kind == DOC_MAP ? doc_value(node, index) : &node->items[index]);
}

const char *lvl_data_key(const lvl_data *map, size_t index) {
    const bool exists = index < lvl_data_size(map) && map->node.kind == DOC_MAP;
    return exists ? doc_key(&map->node, index)->text : NULL;
}

/* Not doc_find, since letter case matters in a user's meta. */
const lvl_data *lvl_data_get(const lvl_data *map, const char *key) {
    for (size_t i = 0; lvl_data_key(map, i); i++)
        if (strcmp(lvl_data_key(map, i), key) == 0)
            return lvl_data_item(map, i);
    return NULL;
}

double lvl_data_number(const lvl_data *data) {
    if (!data || !doc_is_scalar(&data->node))
        return 0;
    const scalar_type type = scalar_type_of(&data->node);
    double value = type == SCALAR_TRUE;
    if (type == SCALAR_NUMBER && doc_read_real(&data->node, "a number", &value, NULL) != LVL_OK)
        return 0;
    return value;
}

const char *lvl_data_text(const lvl_data *data) {
    return data && doc_is_scalar(&data->node) && !doc_is_null(&data->node) ? data->node.text : NULL;
}

lvl_status lvl_data_write(lvl_text *out, const lvl_data *data) {
    buffer text = {0};
    doc_writer writer;
    doc_writer_start(&writer, &text, DOC_JSON_LINE);
    if (data)
        doc_write_node(&writer, &data->node, DOC_INLINE);
    else
        doc_write_null(&writer);
    return buffer_finish(&text, LVL_OK, out);
}
