#include "families/hex/generator/tighten.h"

#include "base/numbers.h"

enum {
    STEPS_PER_SEARCH = 300,
    STUMBLE_PERCENT = 40,
    SLACK_PERCENT = 30,
    COIN_TRIES = 4,
    /* Searches with no new best before it gives up, shared among the rivals. Some sketches never
     * get tight, so starting afresh pays better than waiting. */
    PATIENCE = 100,
    MOST_SHARES = 4,
    STEERING_PATIENCE = 150,
    GRADE_DRIFT = 10, /* away from the band, for the sake of removing rivals */
};

typedef bool sketch_test(hex_workshop *shop, const hex_sketch *sketch);

static bool survives_new_coins(hex_workshop *shop, const hex_sketch *sketch) {
    return !hex_learn_fall(&shop->bench, &shop->falls, sketch, COIN_TRIES, &shop->request->random);
}

/* Looks within two changes of the sketch for one whose line wins and that passes `is_wanted`. The
 * first change may spoil the line a little, if the second mends it. */
static lvl_status search_nearby(hex_workshop *shop, sketch_test *is_wanted, hex_sketch *near,
                                bool *found) {
    hex_sketch halfway = shop->sketch;
    bool is_halfway = false;
    *found = false;
    for (unsigned step = 0; step < STEPS_PER_SEARCH && !*found; step++) {
        *near = halfway;
        bool is_usable;
        TRY(hex_workshop_change(shop, near, &is_usable));
        if (!is_usable)
            continue;
        const unsigned most = is_halfway ? 0 : hex_workshop_slack(shop, STUMBLE_PERCENT);
        const unsigned faults = hex_line_faults(&shop->bench, &shop->falls, near, most);
        if (faults > most)
            continue;
        *found = faults == 0 && is_wanted(shop, near) && survives_new_coins(shop, near);
        is_halfway = !is_halfway;
        halfway = is_halfway ? *near : shop->sketch;
    }
    return LVL_OK;
}

static bool beats_a_rival(hex_workshop *shop, const hex_sketch *sketch) {
    const unsigned index = rng_below(&shop->request->random, hex_rivals_kept(&shop->living));
    return !hex_rival_lives(&shop->bench, sketch, &shop->living.items[index]);
}

lvl_status hex_remove_rivals(hex_workshop *shop) {
    hex_find_rivals(&shop->bench, &shop->sketch, &shop->known, UINT16_MAX, &shop->living);
    unsigned fewest = shop->living.added;
    const unsigned most_miss = hex_workshop_miss(shop, &shop->sketch) + GRADE_DRIFT;
    for (unsigned idle = 0; fewest > 0 && idle < PATIENCE / MIN(fewest, MOST_SHARES); idle++) {
        hex_sketch changed;
        bool found;
        TRY(search_nearby(shop, beats_a_rival, &changed, &found));
        if (!found || hex_workshop_miss(shop, &changed) > most_miss)
            continue;
        const unsigned most = shop->living.added + hex_workshop_slack(shop, SLACK_PERCENT);
        hex_rivals living;
        hex_find_rivals(&shop->bench, &changed, &shop->known, most, &living);
        if (living.added > most)
            continue;
        shop->sketch = changed;
        shop->living = living;
        if (living.added < fewest) {
            fewest = living.added;
            idle = 0;
        }
    }
    return LVL_OK;
}

static bool has_no_rival(hex_workshop *shop, const hex_sketch *sketch) {
    hex_rivals living;
    hex_find_rivals(&shop->bench, sketch, &shop->known, 0, &living);
    return living.added == 0;
}

static bool has_no_idle_move(hex_workshop *shop, const hex_sketch *sketch) {
    return hex_idle_faults(&shop->bench, sketch) <= hex_idle_faults(&shop->bench, &shop->sketch);
}

/* A change that comes no nearer is kept too, so that the search can cross level ground. */
static lvl_status steer(hex_workshop *shop, sketch_test *is_allowed) {
    unsigned miss = hex_workshop_miss(shop, &shop->sketch);
    for (unsigned idle = 0; miss > 0 && idle < STEERING_PATIENCE; idle++) {
        hex_sketch changed;
        bool found;
        TRY(search_nearby(shop, is_allowed, &changed, &found));
        const unsigned new_miss = found ? hex_workshop_miss(shop, &changed) : UINT16_MAX;
        if (new_miss > miss)
            continue;
        if (new_miss < miss)
            idle = 0;
        shop->sketch = changed;
        miss = new_miss;
    }
    return LVL_OK;
}

lvl_status hex_steer_freely(hex_workshop *shop) {
    return steer(shop, has_no_idle_move);
}

lvl_status hex_steer_tightly(hex_workshop *shop) {
    return steer(shop, has_no_rival);
}
