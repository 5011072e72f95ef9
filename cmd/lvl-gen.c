#include "gen/generation.h"

static const char details[] =
    "Every level is proved unique, is not solved as it stands, and duplicates no other in the "
    "run. The same options and seed give the same bytes on any machine. Without a seed, one is "
    "drawn and printed.\n"
    "A recipe that is written with -o FILE keeps its finished levels in FILE.journal meanwhile. "
    "To resume an interrupted run, give the same command again.\n"
    "With -o DIR/ each level gets a file named after its id.";

int main(int argc, char **argv) {
    static const char *const expectations[] = {
        [LVL_EXPECT_UNIQUE] = "unique", [LVL_EXPECT_SOLVABLE] = "solvable", NULL};
    generation asked = {0};
    const cli_flag flags[] = {
        {"count", 'n', "N", "how many levels to make (default: 1)", .number = &asked.count,
         .low = 1, .high = UINT64_MAX},
        {"seed", 0, "S", "the seed (default: the recipe's, else a fresh one)",
         .number = &asked.seed, .high = UINT64_MAX, .given = &asked.has_seed},
        {"difficulty", 0, "LOW-HIGH", "steer toward this band of grades, within 1-100",
         .text = &asked.difficulty},
        {"ramp", 0, NULL, "climb through the band in order", .on = &asked.ramp},
        {"expect", 0, "WHAT", "whether a level may have several solutions (default: unique)",
         .choice = &asked.expect, .choices = expectations, .given = &asked.has_expect},
        {"id", 0, "PATTERN", "ids, where {n} is a level's number (default: FAMILY-SEED-{n})",
         .text = &asked.id},
        {"generator", 0, "N",
         "the generator's version (default: the newest, or that of --check's pack or the journal)",
         .number = &asked.generator, .low = 1, .high = UINT32_MAX},
        {"recipe", 0, "FILE", "make the pack that a recipe describes", .text = &asked.recipe_path},
        {"check", 0, "PACK", "write nothing, and fail if PACK is not what would be made",
         .text = &asked.check_path},
        {"keep", 0, "PACK",
         "leave each level of PACK under its id, and make only the others; may be repeated",
         .texts = &asked.kept},
        {"reword", 0, NULL,
         "give kept levels the title, world, intro and meta that the recipe now has",
         .on = &asked.reword},
        {"avoid", 0, "PACK",
         "make no duplicate of a level of PACK, or of a folder; may be repeated",
         .texts = &asked.avoided},
        {"expand", 0, NULL, "make nothing, and print the recipe with its pins and rule sets",
         .on = &asked.expand},
        {"to", 0, "FORMAT", "the format to write (default: json if -o ends that way, else yaml)",
         .text = &asked.format},
        {"journal", 0, "FILE", "keep finished levels here, and resume from them",
         .text = &asked.journal_path},
        {"quiet", 'q', NULL, "leave out the summary", .on = &asked.quiet},
        {0},
    };
    const cli_tool tool = {
        .name = "lvl-gen",
        .summary = "make levels, or a whole pack from a recipe",
        .usage = "FAMILY [OPTION]...\n"
                 "--recipe FILE [OPTION]...",
        .details = details,
        .examples = "lvl-gen pipes --size 12x12 --wrap --count 100 --seed 7 -o pack.yaml\n"
                    "lvl-gen pipes --size 13x11 --count 5 --to net\n"
                    "lvl-gen pipes --legend game.yaml --count 50 --to legend -o levels/\n"
                    "lvl-gen hex --count 12 --difficulty 20-80 --ramp -o hex.yaml\n"
                    "lvl-gen --recipe world1.recipe.yaml -o world1.yaml\n"
                    "lvl-gen --recipe world1.recipe.yaml --keep world1.yaml -o world1.yaml\n"
                    "lvl-gen --recipe world1.recipe.yaml --check world1.yaml",
        .features = CLI_GENERATES | CLI_WRITES | CLI_JSON | CLI_SEARCHES | CLI_SHARDS,
        .flags = flags,
    };
    cli run;
    if (cli_start(&run, &tool, argc, argv))
        generate(&run, &asked);
    return cli_finish(&run);
}
