#include "families/hex/generator/plant.h"

enum {
    SLACK_PERCENT = 30,
    COIN_TRIES = 100,
    /* Changes with no new best, after which it settles for a line that wins, and gives up. */
    PATIENCE = 1000,
    LAST_PATIENCE = 5000,
};

typedef struct faults {
    unsigned of_line; /* these must go */
    unsigned total;
} faults;

/* It may stop counting once the total has passed `most`. */
static faults count_faults(hex_workshop *shop, const hex_sketch *sketch, unsigned most) {
    const unsigned of_line = hex_line_faults(&shop->bench, &shop->falls, sketch, most);
    unsigned total = of_line;
    if (total <= most)
        total += hex_idle_faults(&shop->bench, sketch);
    return (faults){of_line, total};
}

lvl_status hex_plant_line(hex_workshop *shop, bool *planted) {
    rng *random = &shop->request->random;
    faults current = count_faults(shop, &shop->sketch, UINT16_MAX);
    unsigned fewest = current.total;
    for (unsigned idle = 0; idle < LAST_PATIENCE; idle++) {
        if (current.of_line == 0 && (current.total == 0 || idle > PATIENCE)) {
            *planted =
                !hex_learn_fall(&shop->bench, &shop->falls, &shop->sketch, COIN_TRIES, random);
            if (*planted)
                return LVL_OK;
            current = count_faults(shop, &shop->sketch, UINT16_MAX);
        }
        hex_sketch changed = shop->sketch;
        bool is_usable;
        TRY(hex_workshop_change(shop, &changed, &is_usable));
        if (!is_usable)
            continue;
        const unsigned most = current.total + hex_workshop_slack(shop, SLACK_PERCENT);
        const faults next = count_faults(shop, &changed, most);
        if (next.total > most)
            continue;
        shop->sketch = changed;
        current = next;
        if (current.total < fewest) {
            fewest = current.total;
            idle = 0;
        }
    }
    *planted = false;
    return LVL_OK;
}
