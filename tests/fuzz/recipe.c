/* Recipes: they read or are refused with a reason, and survive being written into a shard. */
#include "generate/recipe.h"

#include "fuzz/folder.h"
#include "fuzz/target.h"

static void write_recipe(const lvl_recipe *recipe, buffer *out) {
    doc_writer writer;
    doc_writer_start(&writer, out, DOC_YAML);
    recipe_write(recipe, recipe->seed, &writer);
}

static lvl_status read_recipe(lvl_recipe **recipe, span text, lvl_diagnostics *problems) {
    const scratch_file file = folder_put("recipe.yaml", text);
    const lvl_status status = lvl_recipe_read_file(recipe, file.path, problems);
    fuzz_check_diagnostics(problems, status != LVL_OK);
    return status;
}

static void check_reading_back(const lvl_recipe *recipe, lvl_diagnostics *problems) {
    buffer written = {0};
    buffer rewritten = {0};
    lvl_recipe *again = NULL;
    write_recipe(recipe, &written);
    const lvl_status status = read_recipe(&again, buffer_view(&written), problems);
    fuzz_require_because(status == LVL_OK, "what is written reads back", problems);
    write_recipe(again, &rewritten);
    fuzz_require(span_equals(buffer_view(&written), buffer_view(&rewritten)),
                 "read, write, read changes nothing", buffer_string(&written));
    lvl_recipe_free(again);
    buffer_free(&rewritten);
    buffer_free(&written);
}

void fuzz_recipe(span input) {
    if (!folder_confines(input))
        return;
    lvl_diagnostics *problems = lvl_diagnostics_new();
    lvl_recipe *recipe = NULL;
    if (read_recipe(&recipe, input, problems) == LVL_OK) {
        check_reading_back(recipe, problems);
        lvl_recipe_free(recipe);
    }
    lvl_diagnostics_free(problems);
}
