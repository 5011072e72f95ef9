/* Trees of maps, lists, numbers and text, in which games get their data.
 *
 * Every function that reads a tree accepts NULL, so that look-ups can be chained:
 *
 *     const lvl_data *cell = lvl_data_item(lvl_data_get(board, "cells"), 12);
 *     int sides = (int)lvl_data_number(lvl_data_get(cell, "start")); */
#ifndef LVLKIT_DATA_H
#define LVLKIT_DATA_H

#include <lvlkit/pack.h>

typedef struct lvl_data lvl_data;

/* The user's own `meta`, which the level owns. NULL if it has none. */
LVL_API const lvl_data *lvl_level_meta(const lvl_level *level);

/* Releases a tree that the caller was given, with all its parts. */
LVL_API void lvl_data_free(lvl_data *data);

/* The items of a list, or the pairs of a map; else 0. */
LVL_API size_t lvl_data_size(const lvl_data *data);

/* Each of these is NULL where there is no such part. */
LVL_API const lvl_data *lvl_data_get(const lvl_data *map, const char *key);
LVL_API const lvl_data *lvl_data_item(const lvl_data *list_or_map, size_t index);
LVL_API const char *lvl_data_key(const lvl_data *map, size_t index);

/* True is 1. False, and all else that is no number, is 0. */
LVL_API double lvl_data_number(const lvl_data *data);

/* Text, or a number or truth value as it is written. NULL for null, a list or a map. */
LVL_API const char *lvl_data_text(const lvl_data *data);

/* As one line of JSON. */
LVL_API lvl_status lvl_data_write(lvl_text *out, const lvl_data *data);

#endif
