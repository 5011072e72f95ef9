#include "base/arena.h"

#include "base/numbers.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#if defined(__SANITIZE_ADDRESS__)
#define ARENA_BLOCK_PER_ITEM 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ARENA_BLOCK_PER_ITEM 1
#endif
#endif
#ifndef ARENA_BLOCK_PER_ITEM
#define ARENA_BLOCK_PER_ITEM 0
#endif

enum {
    FIRST_BLOCK_SIZE = 448,
    LARGEST_SHARED_BLOCK_SIZE = 64 * 1024,
    FIRST_ARRAY_CAPACITY = 8,
};

struct arena_block {
    arena_block *older;
    size_t size;
    alignas(max_align_t) unsigned char bytes[];
};

static arena_block *block_new(size_t size, arena_block *older) {
    arena_block *block = malloc(offsetof(arena_block, bytes) + size);
    if (block) {
        block->older = older;
        block->size = size;
    }
    return block;
}

static void *take_from_new_block(arena *memory, size_t size) {
    arena_block *newest = memory->newest;
    const size_t shared_size =
        newest ? CLAMP(newest->size * 2, FIRST_BLOCK_SIZE, LARGEST_SHARED_BLOCK_SIZE)
               : FIRST_BLOCK_SIZE;
    /* With a block for each item, AddressSanitizer sees every overrun. */
    const bool alone = ARENA_BLOCK_PER_ITEM || size > shared_size / 2;

    if (alone && newest) {
        /* Filed behind the newest block, whose free room stays in use. */
        arena_block *block = block_new(size, newest->older);
        if (!block)
            return NULL;
        newest->older = block;
        return block->bytes;
    }
    arena_block *block = block_new(alone ? size : shared_size, newest);
    if (!block)
        return NULL;
    memory->newest = block;
    memory->used = size;
    return block->bytes;
}

static void *take(arena *memory, size_t count, size_t item_size) {
    size_t size;
    if (__builtin_mul_overflow(count, item_size, &size) || size > SIZE_MAX / 2)
        return NULL;
    const size_t alignment = alignof(max_align_t);
    const size_t start = (memory->used + alignment - 1) / alignment * alignment;
    if (!memory->newest || start + size > memory->newest->size)
        return take_from_new_block(memory, size);
    memory->used = start + size;
    return memory->newest->bytes + start;
}

void *arena_alloc(arena *memory, size_t count, size_t item_size) {
    void *items = take(memory, count, item_size);
    return items ? memset(items, 0, count * item_size) : NULL;
}

void *arena_copy(arena *memory, const void *items, size_t count, size_t item_size) {
    void *copy = take(memory, count, item_size);
    return copy && count > 0 ? memcpy(copy, items, count * item_size) : copy;
}

char *arena_string(arena *memory, const char *text, size_t size) {
    char *copy = take(memory, size + 1, 1);
    if (!copy)
        return NULL;
    if (size > 0)
        memcpy(copy, text, size);
    copy[size] = '\0';
    return copy;
}

size_t arena_size(const arena *memory) {
    size_t size = 0;
    for (const arena_block *block = memory->newest; block; block = block->older)
        size += block->size;
    return size;
}

void arena_free(arena *memory) {
    arena_block *block = memory->newest;
    *memory = (arena){0};
    while (block) {
        arena_block *older = block->older;
        free(block);
        block = older;
    }
}

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity)
        return items;
    const size_t wanted = MAX(MAX(needed, *capacity * 2), FIRST_ARRAY_CAPACITY);
    size_t size;
    if (__builtin_mul_overflow(wanted, item_size, &size))
        return NULL;
    void *grown = realloc(items, size);
    if (grown)
        *capacity = wanted;
    return grown;
}
