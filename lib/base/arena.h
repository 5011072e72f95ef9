/* Memory that is released all at once, and arrays that grow. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

typedef struct arena_block arena_block;

/* Starts as {0}. Used by one thread at a time. */
typedef struct arena {
    arena_block *newest;
    size_t used; /* of the newest block */
} arena;

/* Zeroed room for `count` items, aligned for any type. NULL only if memory ran out. */
void *arena_alloc(arena *memory, size_t count, size_t item_size);

#define ARENA_NEW(memory, type) ((type *)arena_alloc(memory, 1, sizeof(type)))
#define ARENA_ARRAY(memory, type, count) ((type *)arena_alloc(memory, count, sizeof(type)))

/* Both return NULL if memory ran out. arena_string appends a NUL. */
void *arena_copy(arena *memory, const void *items, size_t count, size_t item_size);
char *arena_string(arena *memory, const char *text, size_t size);

/* The bytes that it has taken from the system. */
size_t arena_size(const arena *memory);

/* Releases everything, and leaves the arena ready for use. */
void arena_free(arena *memory);

/* Makes room for `needed` items in a malloc'd array (or NULL) and returns it, perhaps moved.
 * Returns NULL if memory ran out, and leaves the old array and `capacity` as they were. */
void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
