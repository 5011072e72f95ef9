/* Which of a ruler's columns or rows get a number, for both writers. */
#ifndef SCENE_RULERS_H
#define SCENE_RULERS_H

#include "scene/scene.h"

enum {
    RULER_LABEL_SIZE = sizeof "-2147483648",
};

/* The number of column or row `index`, from 0. Returns its length. */
int32_t ruler_label(ruler axis, int32_t index, char label[RULER_LABEL_SIZE]);

int32_t ruler_longest_label(ruler axis);

/* Whether `index` gets a number, where numbers must stand `apart` columns or rows from each other.
 * The multiples of a round step do, and the first if there is room. */
bool ruler_is_labelled(ruler axis, int32_t index, int64_t apart);

#endif
