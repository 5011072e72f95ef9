/* The editor's engine: edits, history, advice and saving, through the calls that the page makes. */
#include "doc/data.h"
#include "families/families.h"
#include "play/editor.h"
#include "support/allocation.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

#define MOST_EDITS 16

static pack_editor *editor;
static buffer text;

static void tear_down(void) {
    editor_free(editor);
    editor = NULL;
    buffer_free(&text);
}

/* "lay 0 1 2", "slot 1,2 4,2", "min #1 =4", "set size =3x2", "move @2 #0". */
static lvl_status try_edit(pack_editor *subject, const char *words, bool joins) {
    char copy[1024];
    point cells[32];
    edit_command edit = {.cells = cells};
    snprintf(copy, sizeof copy, "%s", words);
    char *value = strstr(copy, " =");
    if (value) {
        *value = '\0';
        edit.value = value + 2;
    }
    edit.kind = strtok(copy, " ");
    for (char *word; (word = strtok(NULL, " "));) {
        char *rest;
        if (word[0] == '@') {
            edit.level = strtoul(word + 1, NULL, 10);
        } else if (word[0] == '#') {
            edit.has_number = true;
            edit.number = strtol(word + 1, NULL, 10);
        } else if (is_ascii_letter(word[0])) {
            edit.key = word;
        } else {
            const long x = strtol(word, &rest, 10);
            cells[edit.cell_count++] = (point){(int32_t)x, *rest ? atoi(rest + 1) : 0};
        }
    }
    edit_outcome outcome;
    return editor_apply(subject, &edit, joins, &outcome, NULL);
}

static void make(const char *words) {
    ck_assert_msg(try_edit(editor, words, false) == LVL_OK, "refused: %s", words);
}

static void make_all(const char *const *edits) {
    for (size_t i = 0; i < MOST_EDITS && edits[i]; i++)
        make(edits[i]);
}

static void open_text(const char *name, const char *file) {
    ck_assert_ok(editor_open(&editor, name, span_of(file), NULL, NULL));
}

static const char *saved(void) {
    editor_saving result;
    ck_assert_ok(editor_save(editor, &text, &result, NULL));
    return result.why_elsewhere ? NULL : buffer_string(&text);
}

static const char *written(const lvl_level *level) {
    buffer_clear(&text);
    draft_write(level, &text);
    return buffer_string(&text);
}

static const char *analysis(const lvl_level *level) {
    doc_writer writer;
    buffer_clear(&text);
    doc_writer_start(&writer, &text, DOC_JSON_LINE);
    doc_begin_map(&writer, DOC_INLINE);
    ck_assert_ok(draft_put_analysis(level, &(analysis_request){true, true, 0}, &writer, NULL));
    return buffer_string(&text);
}

static lvl_status put_view(const lvl_level *level, buffer *out) {
    doc_writer writer;
    buffer_clear(out);
    doc_writer_start(&writer, out, DOC_JSON_LINE);
    doc_begin_map(&writer, DOC_INLINE);
    TRY(draft_put_view(level, NULL, true, 0, &writer));
    return buffer_status(out);
}

#define ck_assert_holds(whole, part)                                                               \
    do {                                                                                           \
        const char *all = (whole);                                                                 \
        ck_assert_msg(strstr(all, part), "no %s in %.3000s", part, all);                           \
    } while (false)

static void assert_passes_strictly(const lvl_level *level) {
    lvl_verdict verdict;
    const lvl_status status =
        lvl_verify_level(&verdict, level, &(lvl_verify_options){.strict = true}, NULL, NULL);
    ck_assert_msg(status == LVL_OK && verdict == LVL_VERDICT_UNIQUE, "%s", written(level));
}

/* Edits */

#define PIPES_3X2 "new =pipes", "set size =3x2"
#define SAND_5X3 "new =sand", "set size =5x3"

static const struct {
    const char *edits[MOST_EDITS];
    const char *result; /* a part of the level's text */
} drawings[] = {
    /* With no pump a board is kept as drawn, and with one the drawing is its solution. */
    {{PIPES_3X2, "lay 0 2 5"}, "\"code\": \"3x2:2ac001\"}"},
    {{PIPES_3X2, "pump 1", "lay 1 4 3"}, "\"solution\": \"3x2:0k0290\""},
    {{PIPES_3X2, "lay 0 2 5", "cut 1 2"}, "3x2:284001"},
    {{PIPES_3X2, "lay 0 2 5", "erase 2"}, "3x2:280000"},
    {{PIPES_3X2, "lay 0 2 5", "set size =2x3"}, "2x3:280000"},
    {{PIPES_3X2, "lay 0 2", "wall 0 #1"}, "3x2:028000;w0"},
    {{PIPES_3X2, "wall 0 #1", "lay 0 1"}, "3x2:280000\""},
    {{PIPES_3X2, "arm 4 #0", "turn 4 #-1"}, "3x2:000080"},
    {{PIPES_3X2, "lay 0 1", "big 1", "block 0 =false"}, "3x2:280000;b1"},
    {{PIPES_3X2, "lay 0 2", "pump 0", "set kind =loops"}, "\"solution\": [2, 10, 8, 0, 0, 0]"},
    {{PIPES_3X2, "set kind =inlet-outlet", "lay 0 2", "pump 0", "pump 2", "drain 0"},
     "3x2i:Cao000"},
    {{"new =pipes", "set size =3x3", "set wrap =true", "lay 0 2", "lay 0 3", "set wrap =false"},
     "3x3:400100000"},
    {{"new =pipes", "set size =3x3", "lay 1 7", "lay 3 5", "channels 4"}, "\"5+10\""},
    {{PIPES_3X2, "lay 0 2", "set leaks =true"}, "\"leaks\": true"},
    {{"new =cave", "brush 3,5 6,5 6,3 =#"}, "\"3,5 -> 6,5\", \"6,3 -> 6,4\"]"},
    {{"new =cave", "brush 3,5 7,5 =#", "brush 5,5 =."}, "\"3,5 -> 4,5\", \"6,5 -> 7,5\"]"},
    {{"new =cave", "set source =4,1", "set floor =true", "set grains =9"},
     "\"4,1\", \"floor\": true, \"grains\": 9"},
    {{"new =cave", "slot 5,2 1,3"}, "[\"1,2 -> 5,2\"], \"place\": 1, \"goal\": []"},
    {{"new =cave", "slot 1,1 1,4", "slot 3,3 5,3", "remove-slot #1", "shift-slot 0,0 1,2 #1"},
     "\"slots\": [\"4,5 -> 6,5\"]"},
    {{"new =cave", "cup 1,1 3,2", "dry 5,5 5,5", "max #1 =2", "area 6,6 7,7 #2"},
     "\"min\": 2, \"max\": 2}, {\"area\": \"6,6 -> 7,7\", \"max\": 0}"},
    {{"new =cave", "cup 1,1 3,2", "remove-goal #1"}, "24,19\"]}"},
    {{SAND_5X3, "brush 0,0 2,2 =#", "brush 4,0 9,0 =7"}, "[\"#...7\", \"##...\", \".##..\"]"},
    {{SAND_5X3, "slot 2,1 4,1", "cup 1,2 4,2", "set size =3x3"},
     "\"place\": 1, \"goal\": [{\"area\": \"1,2 -> 2,2\""},
    {{SAND_5X3, "set rules =water"}, "\"rules\": \"water\""},
    {{SAND_5X3, "set rules =fall", "set stencil =1x3", "new-rule", "rule-when 0,1 #2 =X",
      "rule-add 0,0 #2 =-0.5"},
     "[[[\"*\", \"X\", \"O\"], [\"*\", \"-1\", \"1\"]], [[\"*\", \"X\", \"*\"], [\"-0.5\","},
    {{SAND_5X3, "set rules =fall", "remove-rule #1", "set smoothing =0.25"},
     "true, \"smoothing_factor\": 0.25, \"definition\": []"},
    {{"new =hex", "set size =4x4", "paint 0,0 0,2 =1", "paint 3,1 =2", "settle"},
     "[\" B . .\", \"R R . .\"]"},
    {{"new =hex", "set clear =rb", "set chain =2", "set queue =112 GYR"},
     "[\"RRB\", \"GYR\"], \"goal\": {\"clear\": \"RB\", \"chain\": 2}"},
};

START_TEST(edits_give_the_level_that_was_drawn) {
    ck_assert_ok(editor_new(&editor, "", NULL));
    make_all(drawings[_i].edits);
    ck_assert_holds(written(editor_level(editor, 0)), drawings[_i].result);
    ck_assert_ok(put_view(editor_level(editor, 0), &text));
}
END_TEST

static const char *const refusals[][2] = {
    {"new =pipes", "lay 0 49"},
    {"new =pipes", "lock 3"},
    {"new =pipes", "wall 0 #0"},
    {"new =pipes", "arm 0 #4"},
    {"new =pipes", "set size =1x1"},
    {"new =pipes", "brush 1,1 =#"},
    {"new =pipes", "set colour =red"},
    {"new =pipes", "delete @1"},
    {"new =pipes", "id ="},
    {"new =pipes", "add @1 =nonsense"},
    {"new =cave", "slot 1,1"},
    {"new =cave", "remove-slot #1"},
    {"new =cave", "brush 1,20000 =#"},
    {"new =sand", "slot 1,1 40,1"},
    {"new =sand", "set stencil =2x2"},
    {"new =sand", "rule-add 0,0 #1 =lots"},
    {"new =sand", "set rules ={\"a\""},
    {"new =hex", "set queue =RR"},
    {"new =hex", "set size =20x20"},
    {"new =hex", "new =maze"},
};

START_TEST(a_refused_edit_changes_nothing) {
    ck_assert_ok(editor_new(&editor, "", NULL));
    make(refusals[_i][0]);
    const lvl_level *before = editor_level(editor, 0);
    ck_assert_int_eq(try_edit(editor, refusals[_i][1], false), LVL_ERROR_USAGE);
    ck_assert_ptr_eq(editor_level(editor, 0), before);
    ck_assert(editor_undo(editor).changed);
    ck_assert_uint_eq(editor_size(editor), 0);
}
END_TEST

START_TEST(a_stroke_is_one_step_to_undo) {
    ck_assert_ok(editor_new(&editor, "", NULL));
    make_all((const char *[]){PIPES_3X2, "lay 0", NULL});
    ck_assert_ok(try_edit(editor, "lay 0 1", true));
    ck_assert_ok(try_edit(editor, "lay 1 2", true));
    ck_assert(editor_undo(editor).changed);
    ck_assert_holds(written(editor_level(editor, 0)), "3x2:000000");
    ck_assert(editor_redo(editor).changed);
    ck_assert_holds(written(editor_level(editor, 0)), "3x2:2a8000");
    ck_assert(!editor_redo(editor).changed);
}
END_TEST

START_TEST(an_edit_leaves_the_other_pieces_scrambled_as_they_were) {
    open_text("p.txt", "4x2:haa40000\n");
    make("lock 1");
    ck_assert_holds(written(editor_level(editor, 0)), "\"code\": \"4x2:haa40000;l1\"");
}
END_TEST

/* Any edits leave a level that can be seen, and that reads back from its text. */
START_TEST(any_edits_leave_a_draft) {
    const editor_rules *rules = family_editor(family_at((size_t)_i));
    static const char *const values[] = {"#",     ".",      "o",     "1",     "3",           "true",
                                         "false", "3x4",    "5x5",   "hex",   "RRB",         "all",
                                         "cube",  "drains", "loops", "water", "inlet-outlet"};
    char words[200];
    rng random = {(uint64_t)_i};
    ck_assert_ok(editor_new(&editor, "", NULL));
    snprintf(words, sizeof words, "new =%s", rules->family_name);
    make(words);
    unsigned made = 0;
    for (int i = 0; i < 1500; i++) {
        const edit_kind *kind = rules->kinds[rules->kinds[1] && rng_percent(&random, 50)];
        const level_setting *setting = rules->settings;
        while (kind[1].name && rng_percent(&random, 85))
            kind++;
        while (setting[1].set && rng_percent(&random, 75))
            setting++;
        uint32_t n[5];
        for (size_t k = 0; k < COUNT_OF(n); k++)
            n[k] = rng_below(&random, 12);
        const char *value = values[rng_below(&random, COUNT_OF(values))];
        if (rng_percent(&random, 30))
            snprintf(words, sizeof words, "set %s =%s", setting->row.info.name, value);
        else
            snprintf(words, sizeof words, "%s %u,%u %u,%u #%u %s%s", kind->name, n[0], n[1], n[2],
                     n[3], n[4] / 3, n[4] % 3 ? "=" : "", n[4] % 3 ? value : "");
        const lvl_status status = try_edit(editor, words, false);
        ck_assert_msg(status == LVL_OK || status == LVL_ERROR_USAGE, "%s", words);
        made += status == LVL_OK;
        if (status != LVL_OK)
            continue;
        lvl_level *again;
        ck_assert_ok(put_view(editor_level(editor, 0), &text));
        ck_assert_ok(draft_read(span_of(written(editor_level(editor, 0))), &again, NULL));
        ck_assert(draft_has_same_puzzle(again, editor_level(editor, 0)));
        level_free(again);
    }
    ck_assert_uint_gt(made, 200);
}
END_TEST

/* Advice */

#define LEDGE                                                                                      \
    "family: cave\nrocks: ['498,5 -> 498,8 -> 502,8 -> 502,5', '503,8 -> 503,9 -> 507,9 -> "       \
    "507,7']\nslots: ['490,3 -> 492,3', '494,4 -> 503,4']\nplace: 2\n"

static const struct {
    const char *level;
    const char *findings[3];
} analyses[] = {
    {"2x2:h11h", {"\"multiple\"", "\"difference\": {\"cells\": [0, 1, 2, 3]", "\"technique\""}},
    {"3x2:h51100", {"\"unsolvable\"", "\"first-flaw\"", "\"cells\": ["}},
    {"family: pipes\ncode: '2x2:2800'", {"\"invalid\"", "has no pump"}},
    {LEDGE "goal: [{area: '504,8 -> 506,8', min: 3}]",
     {"\"difference\": {\"slots\": [1]", "the sand's way\", \"slots\": [1], \"goals\": []"}},
    {LEDGE "goal: [{min: 1}, {area: '504,8 -> 506,8', min: 30}]",
     {"\"unsolvable\"", "\"slots\": [], \"goals\": [2]"}},
    {"family: hex\nboard: ['R . .', '. . . .']\nqueue: [RRR]\ngoal: {clear: R}",
     {"\"invalid\"", "\"cells\": [[1, 1]]"}},
};

START_TEST(findings_have_their_places) {
    lvl_level *level;
    ck_assert_ok(draft_read(span_of(analyses[_i].level), &level, NULL));
    for (size_t i = 0; i < 3 && analyses[_i].findings[i]; i++)
        ck_assert_holds(analysis(level), analyses[_i].findings[i]);
    level_free(level);
}
END_TEST

static const char *const sketches[][MOST_EDITS] = {
    {"new =pipes"},
    {"new =pipes", "lay 8 12 26", "pump 8", "wall 30 #1", "lock 10"},
    {"new =pipes", "set grid =octagonal", "set size =4x4", "set wrap =true", "lay 0 2"},
    {"new =pipes", "set kind =drains", "pump 0", "drain 48", "drain 6"},
    {"new =pipes", "set kind =inlet-outlet", "lay 0 3", "pump 0"},
    {"new =pipes", "set kind =loops", "lay 8 12"},
    {"new =cave"},
    {"new =cave", "brush 8,6 13,6 =#", "slot 10,3 14,3"},
    {"new =sand", "brush 10,0 13,0 13,1 10,1 10,2 13,2 =o"},
    {"new =hex", "paint 0,0 0,2 0,4 1,1 =1", "paint 0,6 0,8 1,7 0,10 =2"},
};

START_TEST(a_sketch_is_filled_in_to_a_unique_level) {
    ck_assert_ok(editor_new(&editor, "", NULL));
    make_all(sketches[_i]);
    lvl_level *filled;
    lvl_diagnostics problems = {0};
    const lvl_status status = draft_fill(editor_level(editor, 0), &(advice_request){.seed = 1},
                                         (edit_command){0}, &filled, &problems);
    ck_assert_msg(status == LVL_OK, "%s", diagnostics_first_error(&problems));
    lvl_diagnostics_clear(&problems);
    assert_passes_strictly(filled);
    level_free(filled);
}
END_TEST

START_TEST(a_level_is_drawn_again_by_its_origin) {
    char path[64];
    lvl_pack *pack;
    lvl_level *drawn;
    snprintf(path, sizeof path, "levels/%s.yaml", lvl_family_name((size_t)_i));
    ck_assert_ok(lvl_pack_read_file(&pack, path, NULL, NULL));
    const lvl_level *level = pack->levels[0];
    ck_assert_ok(draft_draw_again(level, &(advice_request){.seed = 5}, &drawn, NULL));
    assert_passes_strictly(drawn);
    ck_assert(!draft_has_same_puzzle(drawn, level));
    ck_assert(doc_equals(doc_find(drawn->origin, "options"), doc_find(level->origin, "options")));
    level_free(drawn);
    lvl_pack_free(pack);
}
END_TEST

/* Saving */

#define A "3x2:h51000"
#define A_LOCKED "3x2:i51000;l0"
#define B "2x2:h100"
#define C "2x2:h010"
#define BLOCK_A "  - id: a  # first\n    family: pipes\n    code: '" A "' # why\n"
#define BLOCK_B "  # about b\n  - {id: b, family: pipes, code: '" B "'}  # flow\n"
#define BLOCK_C "  -\n    id: c\n    family: pipes\n    code: broken\n"
#define HEAD "# top\nlvlkit: 1\nlevels:\n"
#define BLOCKS HEAD BLOCK_A "\n" BLOCK_B "\n" BLOCK_C "# end"
#define ITEM(id, code) "{\"id\": \"" id "\", \"family\": \"pipes\", \"code\": \"" code "\"}"
#define ODD_ITEM "{ \"id\":\"\u00e9]\",\"code\":\"" B "\",\"family\":\"pipes\" }"
#define JSON(items) "{\"lvlkit\": 1, \"levels\": [\n\t" items "\n]}\n"

static const struct {
    const char *file;
    const char *edits[MOST_EDITS];
    const char *result; /* NULL if the file cannot take them */
} savings[] = {
    {BLOCKS, {"lock 0", "lock 0", "replace =" A}, BLOCKS},
    {BLOCKS,
     {"lock 0", "title =One"},
     HEAD "  - id: a  # first\n    title: \"One\"\n    family: pipes\n    code: \"" A_LOCKED
          "\" # why\n\n" BLOCK_B "\n" BLOCK_C "# end"},
    {BLOCKS, {"move @2 #0", "move @2 #1"}, HEAD BLOCK_C "\n" BLOCK_B "\n" BLOCK_A "# end"},
    {BLOCKS, {"delete @1", "delete"}, HEAD "  # about b\n" BLOCK_C "# end"},
    {BLOCKS,
     {"delete @2", "id @1 =d"},
     HEAD BLOCK_A "\n  # about b\n  - id: d  # flow\n    family: pipes\n    code: \"" B
                  "\"\n# end"},
    {BLOCKS,
     {"pack-title =A: b"},
     "# top\nlvlkit: 1\ntitle: \"A: b\"\nlevels:\n" BLOCK_A "\n" BLOCK_B "\n" BLOCK_C "# end"},
    {"\xEF\xBB\xBFlvlkit: 1 #\r\nlevels:\r\n- code: " B "\r\n  family: pipes",
     {"new @1 =hex", "id =b"},
     "\xEF\xBB\xBFlvlkit: 1 #\r\nlevels:\r\n- code: " B "\r\n  id: b\r\n  family: pipes\r\n"
     "- id: hex-2\r\n  family: hex\r\n  board:\r\n    - \". . . . . . . . . .\"\r\n"},
    {HEAD "- {id: a, family: pipes, code: &x " B "}\n- {id: b, family: pipes, code: *x}\n",
     {"delete"},
     NULL},
    {"# one\nfamily: pipes\ncode: " A "\n",
     {"lock 0"},
     "# one\nfamily: pipes\ncode: \"" A_LOCKED "\"\n"},
    {"# one\nfamily: pipes\ncode: " A "\n", {"duplicate"}, NULL},
    {JSON(ITEM("a", A) ",\n\t" ODD_ITEM),
     {"lock 0", "move #1"},
     JSON(ODD_ITEM ",\n\t" ITEM("a", A_LOCKED))},
    {JSON(ODD_ITEM),
     {"pack-title =T"},
     "{\"lvlkit\": 1,\n\"title\": \"T\", \"levels\": [\n\t" ODD_ITEM "\n]}\n"},
    {"# codes\n" A "\n\n# second\n" B "\nbroken\n# end",
     {"lock 0", "add @3 =" C, "move @1 #0"},
     "# codes\n# second\n" B "\n\n" A_LOCKED "\nbroken\n\n" C "\n# end"},
    {"code,notes\n" A ",mine\n" B ",\n", {"lock 0"}, "code,notes\n" A_LOCKED ",mine\n" B ",\n"},
    {A "\n", {"title =One"}, NULL},
    {A "\n", {"new =cave"}, NULL},
    {"[\n  [\"" A "\",  \"113000\", \"\"]\n]\n",
     {"add @1 =" B},
     "[\n  [\"" A "\",  \"113000\", \"\"],\n  [\"" B "\", \"1300\", \"\"]\n]\n"},
    {"# a cave\n1,2 -> 3,2\n", {"brush 5,5 =#"}, "# a cave\n1,2 -> 3,2\n5,5\n"},
    {"#o.#\n#..#\n", {"brush 2,1 =3"}, "#o.#\n#.3#\n"},
    {"{\"width\":2,\"height\":2,\"grid\":\"square\",\"tiles\":[1,4,0,0]}", {"lock 0"}, NULL},
};

START_TEST(saving_changes_only_what_was_edited) {
    open_text("file", savings[_i].file);
    ck_assert_str_eq(saved(), savings[_i].file);
    make_all(savings[_i].edits);
    ck_assert_pstr_eq(saved(), savings[_i].result);
}
END_TEST

START_TEST(changes_bring_unsaved_work_back) {
    buffer changes = {0};
    doc_writer writer;
    arena memory = {0};
    const doc_node *tree;
    open_text("file", savings[_i].file);
    make_all(savings[_i].edits);
    doc_writer_start(&writer, &changes, DOC_JSON_LINE);
    doc_begin_map(&writer, DOC_INLINE);
    editor_write_changes(editor, &writer);
    doc_end(&writer);
    tear_down();
    open_text("file", savings[_i].file);
    ck_assert_ok(doc_parse_written(&changes, &memory, &tree, NULL));
    ck_assert_ok(editor_restore(editor, tree, NULL));
    ck_assert_pstr_eq(saved(), savings[_i].result);
    arena_free(&memory);
}
END_TEST

START_TEST(a_new_file_has_the_same_format_if_that_will_do) {
    editor_saving result;
    open_text("file", "2x2b0.3:1400\n");
    make("lay 1 3");
    ck_assert_ok(editor_save(editor, &text, &result, NULL));
    ck_assert(result.why_elsewhere && result.keeps_format);
    ck_assert(span_starts_with(buffer_view(&text), "2x2:"));
    make("world =One");
    ck_assert_ok(editor_save(editor, &text, &result, NULL));
    ck_assert(!result.keeps_format);
    ck_assert_holds(buffer_string(&text), "world: ");
}
END_TEST

START_TEST(an_unfinished_drawing_is_saved_as_drawn) {
    ck_assert_ok(editor_new(&editor, "", NULL));
    make_all((const char *[]){PIPES_3X2, "lay 0 2", "duplicate", "pump 0", "arm 1 #2", NULL});
    char *file = strdup(saved());
    tear_down();
    open_text("file", file);
    free(file);
    ck_assert_holds(written(editor_level(editor, 0)), "3x2:ie8000\"}");
    make("pump @1 0");
    ck_assert_holds(saved(), "code: \"3x2:ie8000\"");
    assert_passes_strictly(editor_level(editor, 1));
}
END_TEST

START_TEST(only_another_fingerprint_or_id_spoils_saves) {
    static const struct {
        const char *edit;
        const char *spoils;
    } cases[] = {{"title =One", "false"},
                 {"lock 0", "true"},
                 {"id =z", "true"},
                 {"duplicate", "false"},
                 {"move #1", "false"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        open_text("file", BLOCKS);
        make(cases[i].edit);
        doc_writer writer;
        doc_writer_start(&writer, &text, DOC_JSON_LINE);
        doc_begin_map(&writer, DOC_INLINE);
        editor_put_outline(editor, &writer);
        const bool spoils = strstr(buffer_string(&text), "\"spoilsSaves\": true");
        ck_assert_str_eq(spoils ? "true" : "false", cases[i].spoils);
        tear_down();
    }
}
END_TEST

/* Running out of memory */

static lvl_status work_on(pack_editor *subject, buffer *out) {
    static const char *const edits[] = {
        "lock 0",           "new @1 =cave", "brush @1 1,1 2,1 =#", "slot @1 3,3 4,3", "new =sand",
        "set stencil =1x3", "move #2",      "duplicate",           "pack-title =T",   "title =One"};
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        TRY(try_edit(subject, edits[i], i % 2));
    editor_saving result;
    TRY(put_view(editor_level(subject, 2), out));
    TRY(editor_save(subject, out, &result, NULL));
    ck_assert_ptr_null(result.why_elsewhere);
    ck_assert_holds(buffer_string(out), A_LOCKED "\" # why");
    return LVL_OK;
}

static lvl_status edit_and_save(void *unused) {
    (void)unused;
    pack_editor *subject;
    buffer out = {0};
    TRY(editor_open(&subject, "file", span_of(BLOCKS), NULL, NULL));
    const lvl_status status = work_on(subject, &out);
    buffer_free(&out);
    editor_free(subject);
    return status;
}

static lvl_status advise(void *level) {
    data_builder builder;
    lvl_data *found;
    const analysis_request request = {true, true, 0};
    TRY(data_finish(&builder, draft_put_analysis(level, &request, data_begin(&builder), NULL),
                    &found));
    lvl_data_free(found);
    lvl_level *filled;
    TRY(draft_fill(level, &(advice_request){0}, (edit_command){0}, &filled, NULL));
    level_free(filled);
    return LVL_OK;
}

START_TEST(a_failed_allocation_is_reported) {
    lvl_level *level;
    fail_each_allocation(edit_and_save, NULL);
    ck_assert_ok(draft_read(span_of("3x2:h101h0"), &level, NULL));
    fail_each_allocation(advise, level);
    level_free(level);
}
END_TEST

void add_tests(TCase *tests) {
    int families = 0;
    while (lvl_family_name((size_t)families))
        families++;
    tcase_add_checked_fixture(tests, NULL, tear_down);
    tcase_add_loop_test(tests, edits_give_the_level_that_was_drawn, 0, COUNT_OF(drawings));
    tcase_add_loop_test(tests, a_refused_edit_changes_nothing, 0, COUNT_OF(refusals));
    tcase_add_test(tests, a_stroke_is_one_step_to_undo);
    tcase_add_test(tests, an_edit_leaves_the_other_pieces_scrambled_as_they_were);
    tcase_add_loop_test(tests, any_edits_leave_a_draft, 0, families);
    tcase_add_loop_test(tests, findings_have_their_places, 0, COUNT_OF(analyses));
    tcase_add_loop_test(tests, a_sketch_is_filled_in_to_a_unique_level, 0, COUNT_OF(sketches));
    tcase_add_loop_test(tests, a_level_is_drawn_again_by_its_origin, 0, families);
    tcase_add_loop_test(tests, saving_changes_only_what_was_edited, 0, COUNT_OF(savings));
    tcase_add_loop_test(tests, changes_bring_unsaved_work_back, 0, COUNT_OF(savings));
    tcase_add_test(tests, a_new_file_has_the_same_format_if_that_will_do);
    tcase_add_test(tests, an_unfinished_drawing_is_saved_as_drawn);
    tcase_add_test(tests, only_another_fingerprint_or_id_spoils_saves);
    tcase_add_test(tests, a_failed_allocation_is_reported);
}
