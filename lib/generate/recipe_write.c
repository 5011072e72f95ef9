/* Writing a recipe, whole in itself: for a shard to carry, or for another machine. */
#include "families/families.h"
#include "generate/recipe.h"

void section_write(const section *part, doc_writer *writer) {
    doc_begin_map(writer, DOC_STACKED);
    if (part->names.name)
        doc_put_text(writer, "name", span_of(part->names.name));
    doc_put_word(writer, "family", part->family->name);
    doc_put_unsigned(writer, "count", part->count);
    for (size_t i = 0; i < part->options->size; i++) {
        doc_write_key(writer, doc_key(part->options, i)->text);
        doc_write_node(writer, doc_value(part->options, i), DOC_INLINE);
    }
    sizes_write(&part->sizes, writer);
    if (band_is_set(part->grades)) {
        char grades[BAND_TEXT_SIZE];
        band_format(part->grades, grades);
        doc_put_text(writer, "difficulty", span_of(grades));
    }
    if (part->ramp)
        doc_put_bool(writer, "ramp", true);
    if (part->expect != LVL_EXPECT_UNIQUE)
        doc_put_word(writer, "expect", expectation_names[part->expect]);
    labels_write(&part->names, writer);
    doc_end(writer);
}

/* 0 if the recipe has no section of that family. */
static uint32_t version_used(const lvl_recipe *recipe, const family *owner) {
    for (size_t i = 0; i < recipe->section_count; i++)
        if (recipe->sections[i].family == owner)
            return recipe->sections[i].version;
    return 0;
}

void recipe_write(const lvl_recipe *recipe, uint64_t seed, doc_writer *writer) {
    doc_begin_map(writer, DOC_STACKED);
    doc_put_integer(writer, "lvlkit-recipe", recipe->format);
    if (recipe->title)
        doc_put_text(writer, "title", span_of(recipe->title));
    if (recipe->meta) {
        doc_write_key(writer, "meta");
        doc_write_node(writer, recipe->meta, DOC_STACKED);
    }
    doc_put_unsigned(writer, "seed", seed);

    doc_write_key(writer, "generators");
    doc_begin_map(writer, DOC_INLINE);
    for (size_t i = 0; family_at(i); i++)
        if (version_used(recipe, family_at(i)) > 0)
            doc_put_unsigned(writer, family_at(i)->name, version_used(recipe, family_at(i)));
    doc_end(writer);

    doc_write_key(writer, "sections");
    doc_begin_list(writer, DOC_STACKED);
    for (size_t i = 0, next = 0; i <= recipe->section_count; i++) {
        for (; next < recipe->inclusion_count && recipe->inclusions[next].before_section == i;
             next++)
            inclusion_write(&recipe->inclusions[next], writer);
        if (i < recipe->section_count)
            section_write(&recipe->sections[i], writer);
    }
    doc_end(writer);
    doc_end(writer);
}

lvl_status lvl_recipe_write(lvl_text *out, const lvl_recipe *recipe, const uint64_t *seed) {
    *out = (lvl_text){0};
    if (!recipe->text.name || (!seed && !recipe->has_seed))
        return LVL_ERROR_USAGE;
    buffer text = {0};
    doc_writer writer;
    doc_writer_start(&writer, &text, DOC_YAML);
    recipe_write(recipe, seed ? *seed : recipe->seed, &writer);
    return buffer_finish(&text, LVL_OK, out);
}
