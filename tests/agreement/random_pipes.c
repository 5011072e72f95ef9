/* For `make agreement`: prints a pack of the property tests' random boards. */
#include "families/pipes/random_board.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: random_pipes SEED COUNT\n", stderr);
        return 2;
    }
    rng random = {strtoull(argv[1], NULL, 10)};
    puts("lvlkit: 1\nlevels:");
    for (uint64_t left = strtoull(argv[2], NULL, 10); left > 0; left--) {
        random_board made;
        random_board_make(&made, &random, rng_between(&random, 3, RANDOM_BOARD_MAX_SIDE));
        printf("- %s\n", random_board_text(&made.board));
    }
    return fflush(stdout) == 0 ? 0 : 1;
}
