#include "doc/deferred.h"

#include <stdlib.h>

void deferred_list_free(deferred_list *list) {
    if (!list)
        return;
    free(list->items);
    anchors_free(&list->anchors);
    *list = (deferred_list){.key = list->key, .mark = list->mark, .context = list->context};
}
