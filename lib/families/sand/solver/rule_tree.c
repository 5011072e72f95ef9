#include "families/sand/solver/rule_tree.h"

#include <stdlib.h>
#include <string.h>

/* A rule's condition, with its symbols in the order in which the tree tests them. */
typedef struct ordered_rule {
    char symbols[STENCIL_AREA_LIMIT + 1];
    uint32_t number;
} ordered_rule;

typedef struct tree_builder {
    const sand_rules *rules;
    size_t stride;
    int32_t order[STENCIL_AREA_LIMIT];
    tree_node *nodes;
    uint32_t count;
    uint32_t path[STENCIL_AREA_LIMIT]; /* the nodes of the latest rule */
    uint32_t path_size;
} tree_builder;

static int64_t find_unit(const sand_rules *rules) {
    uint64_t unit = SAND_UNIT;
    for (uint32_t r = 0; r < rules->count; r++)
        for (int32_t i = 0; i < stencil_area(rules); i++)
            unit = common_divisor(unit, (uint64_t)llabs(rules->items[r].apply[i].amount));
    return (int64_t)unit;
}

/* The centre first, and then the symbols that most rules ask about. */
static void choose_order(tree_builder *builder) {
    const sand_rules *rules = builder->rules;
    uint32_t uses[STENCIL_AREA_LIMIT] = {0};
    for (int32_t i = 0; i < stencil_area(rules); i++) {
        for (uint32_t r = 0; r < rules->count; r++)
            uses[i] += rules->items[r].condition[i] != MATCH_ANY;
        if (i == stencil_centre(rules))
            uses[i] = UINT32_MAX;
        int32_t rank = i;
        for (; rank > 0 && uses[builder->order[rank - 1]] < uses[i]; rank--)
            builder->order[rank] = builder->order[rank - 1];
        builder->order[rank] = i;
    }
}

static int compare_rules(const void *first, const void *second) {
    const ordered_rule *a = first;
    const ordered_rule *b = second;
    const int order = strcmp(a->symbols, b->symbols);
    return order != 0 ? order : (int)a->number - (int)b->number;
}

/* Leaves the latest rule's path at `depth`. */
static void close_path(tree_builder *builder, uint32_t depth) {
    while (builder->path_size > depth)
        builder->nodes[builder->path[--builder->path_size]].end = builder->count;
}

/* Returns the node of the rule's last test, which is always a new one. */
static tree_node *add_tests(tree_builder *builder, const ordered_rule *rule) {
    ptrdiff_t places[STENCIL_AREA_LIMIT];
    uint32_t count = 0;
    for (int32_t i = 0; i < stencil_area(builder->rules); i++) {
        const ptrdiff_t offset = stencil_offset(builder->rules, builder->order[i], builder->stride);
        if (i == 0 || rule->symbols[i] != MATCH_ANY)
            places[count++] = offset * PLANE_COUNT + (ptrdiff_t)plane_of(rule->symbols[i]);
    }
    uint32_t shared = 0;
    while (shared + 1 < count && shared < builder->path_size &&
           builder->nodes[builder->path[shared]].place == places[shared])
        shared++;
    close_path(builder, shared);
    for (uint32_t depth = shared; depth < count; depth++) {
        builder->path[builder->path_size++] = builder->count;
        builder->nodes[builder->count++] = (tree_node){.place = places[depth], .depth = depth};
    }
    return &builder->nodes[builder->count - 1];
}

static lvl_status add_rule(tree_builder *builder, const ordered_rule *ordered, int64_t unit,
                           arena *memory) {
    const sand_rules *rules = builder->rules;
    const sand_rule *rule = &rules->items[ordered->number];
    tree_change changes[STENCIL_AREA_LIMIT];
    uint32_t count = 0;
    for (int32_t i = 0; i < stencil_area(rules); i++)
        if (rule->apply[i].amount != 0 && rule->condition[i] != MATCH_ABSENT)
            changes[count++] =
                (tree_change){stencil_offset(rules, i, builder->stride),
                              rule->apply[i].amount / unit, rule->apply[i].needs_heads};
    if (count == 0 || rule->condition[stencil_centre(rules)] == MATCH_ABSENT)
        return LVL_OK;
    tree_node *last = add_tests(builder, ordered);
    last->changes = arena_copy(memory, changes, count, sizeof *changes);
    last->change_count = count;
    last->rule = ordered->number;
    last->tosses = sand_rule_tosses(rules, rule);
    return last->changes ? LVL_OK : LVL_ERROR_MEMORY;
}

lvl_status rule_tree_build(const sand_rules *rules, size_t stride, arena *memory, rule_tree *tree) {
    const size_t area = (size_t)stencil_area(rules);
    tree_builder builder = {.rules = rules,
                            .stride = stride,
                            .nodes = ARENA_ARRAY(memory, tree_node, rules->count * area)};
    ordered_rule *ordered = ARENA_ARRAY(memory, ordered_rule, rules->count);
    if (!builder.nodes || !ordered)
        return LVL_ERROR_MEMORY;
    choose_order(&builder);
    for (uint32_t r = 0; r < rules->count; r++) {
        ordered[r].number = r;
        for (size_t i = 0; i < area; i++)
            ordered[r].symbols[i] = rules->items[r].condition[builder.order[i]];
    }
    qsort(ordered, rules->count, sizeof *ordered, compare_rules);

    const int64_t unit = find_unit(rules);
    for (uint32_t r = 0; r < rules->count; r++)
        TRY(add_rule(&builder, &ordered[r], unit, memory));
    close_path(&builder, 0);
    *tree = (rule_tree){builder.nodes, builder.count, unit};
    return LVL_OK;
}
