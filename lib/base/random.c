#include "base/random.h"

static void swap_bytes(unsigned char *a, unsigned char *b, size_t size) {
    for (size_t i = 0; i < size; i++) {
        const unsigned char kept = a[i];
        a[i] = b[i];
        b[i] = kept;
    }
}

void rng_shuffle(rng *random, void *items, size_t count, size_t item_size) {
    unsigned char *bytes = items;
    for (size_t left = count; left > 1; left--) {
        const size_t chosen = rng_below(random, (uint32_t)left);
        swap_bytes(bytes + chosen * item_size, bytes + (left - 1) * item_size, item_size);
    }
}
