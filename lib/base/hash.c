#include "base/hash.h"

static uint64_t little_endian_word(const unsigned char *bytes, size_t size) {
    uint64_t word = 0;
    for (size_t i = 0; i < size; i++)
        word |= (uint64_t)bytes[i] << (8 * i);
    return word;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    hash = hash_combine(hash, size);
    for (; size >= sizeof(uint64_t); size -= sizeof(uint64_t), next += sizeof(uint64_t))
        hash = hash_combine(hash, little_endian_word(next, sizeof(uint64_t)));
    return hash_combine(hash, little_endian_word(next, size));
}
