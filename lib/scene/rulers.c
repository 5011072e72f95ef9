#include "scene/rulers.h"

#include "scene/model.h"

#include <inttypes.h>
#include <stdio.h>

bool picture_has_rulers(const picture *drawing) {
    return drawing->detail.rulers;
}

void panel_rulers(panel *area, ruler across, ruler down) {
    if (!area || !area->owner->detail.rulers || across.count <= 0 || down.count <= 0)
        return;
    area->across = across;
    area->down = down;
    area->has_rulers = true;
}

int32_t ruler_label(ruler axis, int32_t index, char label[RULER_LABEL_SIZE]) {
    return snprintf(label, RULER_LABEL_SIZE, "%" PRId32, axis.first + index);
}

int32_t ruler_longest_label(ruler axis) {
    char label[RULER_LABEL_SIZE];
    const int32_t first = ruler_label(axis, 0, label);
    const int32_t last = ruler_label(axis, axis.count - 1, label);
    return MAX(first, last);
}

/* The first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`. */
static int64_t round_step(int64_t least) {
    int64_t power = 1;
    while (5 * power < least)
        power *= 10;
    return least <= power ? power : least <= 2 * power ? 2 * power : 5 * power;
}

bool ruler_is_labelled(ruler axis, int32_t index, int64_t apart) {
    const int64_t step = round_step(apart);
    const int64_t to_round = (step - (axis.first + index) % step) % step;
    return to_round == 0 || (index == 0 && to_round >= MIN(apart, axis.count));
}
