/* The hex baselines, and the solver beside them.
 *
 * usage: hex_search fast|plain PACK   counts every solution of each level
 *        hex_search draw COUNT        draws random levels until COUNT of them are unique
 *        hex_search deal COUNT        prints COUNT random levels as a pack */
#include "base/random.h"
#include "crosscheck/hex.h"
#include "families/hex/formats/formats.h"
#include "families/hex/rules/physics.h"
#include "families/hex/solver/solver.h"
#include "pack/level.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    COLOURS = 5,
    TRIPLES = 3,
    FEWEST_DROPS = 7,
    MOST_DROPS = 11,
};

static hex_triple random_triple(rng *random) {
    hex_triple triple;
    for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
        triple.colours[i] = (uint8_t)rng_between(random, 1, COLOURS);
    return triple;
}

/* A pile from random play, a random queue, and one of the goals that such a level can meet. */
static hex_level random_level(rng *random) {
    static const hex_goal goals[] = {{.clear = 1U << 1},
                                     {.chain = 2},
                                     {.shape = 1U << HEX_HEXAGON},
                                     {.shape = 1U << HEX_PYRAMID}};
    hex_level level = hex_blank_level();
    for (int drops = rng_between(random, FEWEST_DROPS, MOST_DROPS); drops > 0; drops--) {
        const hex_move move = hex_input(rng_below(random, hex_input_count(&level.board)));
        hex_cascade play = hex_drop(&level.board, random_triple(random), move);
        hex_finish(&level, &play);
        level.board = play.board;
    }
    while (level.queue_length < TRIPLES)
        level.queue[level.queue_length++] = random_triple(random);
    level.goal = goals[rng_below(random, COUNT_OF(goals))];
    return level;
}

static lvl_status fast_count(const void *puzzle, uint64_t wanted, budget *work, uint64_t *count) {
    arena memory = {0};
    const search_request request = {.wanted = wanted, .work = work, .memory = &memory};
    search_result result = {0};
    const lvl_status status = hex_solve(puzzle, &request, &result);
    arena_free(&memory);
    *count = result.count;
    return status;
}

static lvl_status count_pack(const char *path, engine_count *engine) {
    lvl_pack *pack;
    TRY(lvl_pack_read_file(&pack, path, NULL, NULL));
    lvl_status status = LVL_OK;
    for (size_t i = 0; i < pack->size && status == LVL_OK; i++) {
        budget work = {.left = UINT64_MAX};
        uint64_t count = 0;
        const void *puzzle = pack->levels[i]->puzzle;
        status = puzzle ? engine(puzzle, UINT64_MAX, &work, &count) : LVL_ERROR_INVALID;
        printf("%" PRIu64 " solutions, %" PRIu64 " units\n", count, UINT64_MAX - work.left);
    }
    lvl_pack_free(pack);
    return status;
}

static lvl_status draw_until_unique(unsigned long wanted) {
    rng random = {1};
    unsigned long drawn = 0;
    for (unsigned long unique = 0; unique < wanted; drawn++) {
        const hex_level level = random_level(&random);
        budget work = budget_of(0);
        uint64_t count;
        TRY(fast_count(&level, 2, &work, &count));
        unique += count == 1;
    }
    printf("%lu unique of %lu\n", wanted, drawn);
    return LVL_OK;
}

static lvl_status deal(unsigned long count) {
    rng random = {1};
    buffer text = {0};
    doc_writer writer;
    doc_writer_start(&writer, &text, DOC_YAML);
    doc_begin_map(&writer, DOC_STACKED);
    doc_put_integer(&writer, "lvlkit", 1);
    doc_write_key(&writer, "levels");
    doc_begin_list(&writer, DOC_STACKED);
    for (unsigned long i = 0; i < count; i++) {
        const hex_level level = random_level(&random);
        doc_begin_map(&writer, DOC_STACKED);
        doc_put_word(&writer, "family", "hex");
        hex_write_keys(&level, &writer);
        doc_end(&writer);
    }
    doc_end(&writer);
    doc_end(&writer);
    fputs(buffer_string(&text), stdout);
    const lvl_status status = buffer_status(&text);
    buffer_free(&text);
    return status;
}

static lvl_status run(const char *job, const char *argument) {
    if (strcmp(job, "fast") == 0)
        return count_pack(argument, fast_count);
    if (strcmp(job, "plain") == 0)
        return count_pack(argument, hex_plain_count);
    if (strcmp(job, "draw") == 0)
        return draw_until_unique(strtoul(argument, NULL, 10));
    return strcmp(job, "deal") == 0 ? deal(strtoul(argument, NULL, 10)) : LVL_ERROR_USAGE;
}

int main(int argc, char **argv) {
    const lvl_status status = argc == 3 ? run(argv[1], argv[2]) : LVL_ERROR_USAGE;
    if (status != LVL_OK)
        fprintf(stderr, "hex_search: %s\n", lvl_status_message(status));
    return status != LVL_OK;
}
