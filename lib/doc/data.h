/* The API's trees. One is written like any JSON and then read, so that C, JavaScript and files all
 * get the same data from one writer. */
#ifndef DOC_DATA_H
#define DOC_DATA_H

#include "doc/writer.h"

#include <lvlkit/data.h>

struct lvl_data {
    doc_node node;
};

typedef struct data_builder {
    buffer text;
    doc_writer writer;
} data_builder;

/* The writer has a map open. Call data_finish in every case. */
doc_writer *data_begin(data_builder *builder);

/* Makes the tree if `status` is LVL_OK, else leaves it NULL. Returns the first failure. */
lvl_status data_finish(data_builder *builder, lvl_status status, lvl_data **data);

static inline const lvl_data *data_of(const doc_node *node) {
    return (const lvl_data *)node;
}

#endif
