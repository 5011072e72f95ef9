/* Reading a legend, and what it can spell.  */
#include "families/pipes/formats/legend.h"

#include "families/pipes/formats/shared.h"

#include <stdlib.h>

enum {
    LEGEND_VERSION = 1,
    MOST_WORDS = 512,       /* of one field */
    MOST_SPELLINGS = 16384, /* of a cell */
    LONGEST_WORD = 32,
    LONGEST_TEMPLATE = 256,
};

static const char *const legend_keys[] = {
    "lvlkit-legend", "pieces", "cell",    "turns", "marks",   "between",
    "header",        "meta",   "trailer", "rules", "endings", NULL,
};
static const char *const rule_keys[] = {"kind", "wrap", "leaks", "grid", NULL};
/* After "arms", in the order of their bits. */
static const char *const piece_keys[] = {"arms", "pump", "drain", "locked", NULL};
static const char *const *const mark_keys = piece_keys + 1;
_Static_assert(PIPES_PUMP == 1 && PIPES_DRAIN == 2 && PIPES_LOCKED == 4, "as piece_keys has them");

static const char *const cell_names[PIPES_CELL_FIELDS] = {"piece", "turn", "mark"};
static const char *const word_keys[PIPES_CELL_FIELDS] = {"pieces", "turns", "marks"};

typedef struct reader {
    const doc_node *root;
    pipes_legend *legend;
    arena *memory;
    lvl_diagnostics *problems;
} reader;

#define refuse(in, at, ...) report_error((in)->problems, at, "bad-legend", __VA_ARGS__)

/* Unlike other keys' texts, it may be empty or all spaces. */
static lvl_status read_text(const reader *in, const doc_node *node, const char *what,
                            size_t longest, span *text) {
    if (!doc_is_scalar(node))
        return refuse(in, node->at, "%s must be a text; put it in quotes", what);
    *text = doc_span(node);
    if (text->size > longest)
        return report_error(in->problems, node->at, "limit", "%s is limited to %zu bytes", what,
                            longest);
    return LVL_OK;
}

static bool has_line_break(span text) {
    return memchr(text.data, '\n', text.size) || memchr(text.data, '\r', text.size);
}

/* Templates */

/* The size of "{name}" at the start of a text that ends in a NUL, or 0. Other braces are text. */
static size_t field_size(const char *text) {
    const size_t size = text[0] == '{' ? strcspn(text + 1, "{} \t\n,:\"") : 0;
    return size > 0 && text[size + 1] == '}' ? size + 2 : 0;
}

static lvl_status find_cell_field(const reader *in, span name, position at, size_t *field) {
    for (*field = 0; *field < PIPES_CELL_FIELDS; ++*field)
        if (span_equals(name, span_of(cell_names[*field])))
            return LVL_OK;
    return refuse(in, at, "a cell has {piece}, {turn} and {mark}, but no {" SPAN_FORMAT "}",
                  SPAN_QUOTED(name));
}

static lvl_status find_header_field(const reader *in, span name, position at, size_t *field) {
    pipes_legend *legend = in->legend;
    for (*field = 0; *field < legend->name_count; ++*field)
        if (span_equals(name, span_of(legend->names[*field])))
            return LVL_OK;
    if (*field == PIPES_MOST_FIELDS)
        return report_error(in->problems, at, "limit", "a header is limited to %d names",
                            PIPES_MOST_FIELDS);
    legend->names[legend->name_count++] = arena_string(in->memory, name.data, name.size);
    return legend->names[*field] ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status read_template(const reader *in, const doc_node *node, bool is_cell,
                                pipes_template *made) {
    TRY(read_text(in, node, is_cell ? "cell" : "a line of the header", LONGEST_TEMPLATE,
                  &made->source));
    if (!is_cell && has_line_break(made->source))
        return refuse(in, node->at, "give the header as a list, with an item for each line");
    size_t start = 0;
    for (size_t i = 0; i < node->size; i++) {
        const size_t size = field_size(node->text + i);
        if (size == 0)
            continue;
        const position at = doc_position_in(node, i);
        if (made->field_count == PIPES_MOST_FIELDS)
            return report_error(in->problems, at, "limit", "a line is limited to %d fields",
                                PIPES_MOST_FIELDS);
        made->texts[made->field_count] = span_slice(made->source, start, i);
        start = i + size;
        TRY((is_cell ? find_cell_field
                     : find_header_field)(in, span_slice(made->source, i + 1, start - 1), at,
                                          &made->fields[made->field_count++]));
    }
    made->texts[made->field_count] = span_slice(made->source, start, node->size);
    return LVL_OK;
}

static size_t count_field(const pipes_template *cell, pipes_field field) {
    size_t count = 0;
    for (size_t i = 0; i < cell->field_count; i++)
        count += cell->fields[i] == field;
    return count;
}

static lvl_status read_cell(const reader *in) {
    static const doc_node usual = {
        .kind = DOC_QUOTED, .text = "{piece}", .size = sizeof "{piece}" - 1};
    const doc_node *node = doc_find(in->root, "cell");
    node = node ? node : &usual;
    TRY(read_template(in, node, true, &in->legend->cell));
    for (pipes_field field = 0; field < PIPES_CELL_FIELDS; field++) {
        const doc_node *words = doc_find(in->root, word_keys[field]);
        const size_t count = count_field(&in->legend->cell, field);
        if (count > 1)
            return refuse(in, node->at, "cell has {%s} more than once", cell_names[field]);
        if (count == 0 && words)
            return refuse(in, node == &usual ? words->at : node->at,
                          "the legend has %s, so its cell needs {%s}", word_keys[field],
                          cell_names[field]);
        if (count == 1 && !words && field != PIPES_FIELD_TURN)
            return refuse(in, node->at, "cell has {%s}, so the legend needs %s", cell_names[field],
                          word_keys[field]);
    }
    return LVL_OK;
}

static lvl_status read_header(const reader *in) {
    pipes_legend *legend = in->legend;
    const doc_node *node = doc_find(in->root, "header");
    if (!node)
        return LVL_OK;
    const bool is_list = node->kind == DOC_LIST;
    if (is_list)
        TRY(doc_read_list(node, "header", PIPES_MOST_HEADER_LINES, in->problems));
    legend->header_lines = is_list ? node->size : 1;
    legend->header = ARENA_ARRAY(in->memory, pipes_template, legend->header_lines);
    if (!legend->header)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < legend->header_lines; i++)
        TRY(read_template(in, is_list ? &node->items[i] : node, false, &legend->header[i]));
    return LVL_OK;
}

bool pipes_legend_has(const pipes_legend *legend, const char *name) {
    for (size_t i = 0; i < legend->name_count; i++)
        if (strcmp(legend->names[i], name) == 0)
            return true;
    return false;
}

bool pipes_legend_has_size(const pipes_legend *legend) {
    return pipes_legend_has(legend, "size") ||
           (pipes_legend_has(legend, "width") && pipes_legend_has(legend, "height"));
}

/* Words */

static lvl_status read_marks(const reader *in, const doc_node *map, pipes_word *word) {
    for (unsigned i = 0; mark_keys[i]; i++) {
        bool is_on = false;
        TRY(doc_read_bool(doc_find(map, mark_keys[i]), mark_keys[i], &is_on, in->problems));
        word->marks |= (uint8_t)(is_on << i);
    }
    if (word->marks & PIPES_PUMP && word->marks & PIPES_DRAIN)
        return refuse(in, map->at, "no cell is both a pump and a drain");
    if (word->marks & (PIPES_PUMP | PIPES_DRAIN) && in->legend->rules.kind == PIPES_LOOPS)
        return refuse(in, map->at, "a board of loops has no pump or drain");
    return LVL_OK;
}

static bool may_bear(pipes_piece piece, unsigned marks, pipes_kind kind) {
    if (!(marks & (PIPES_PUMP | PIPES_DRAIN)))
        return true;
    return piece != 0 && !pipes_is_split(piece) && !(marks & PIPES_PUMP && marks & PIPES_DRAIN) &&
           (kind != PIPES_INLET_OUTLET || bit_count(piece) == 1);
}

static lvl_status read_piece(const reader *in, const doc_node *node, pipes_word *word) {
    const pipes_board *rules = &in->legend->rules;
    const doc_node *arms = node;
    if (node->kind == DOC_MAP) {
        TRY(doc_read_keys(node, "a piece", piece_keys, in->problems));
        TRY(doc_require(node, "arms", "a piece", &arms, in->problems));
        TRY(read_marks(in, node, word));
    }
    TRY(pipes_read_sums(arms, UINT8_MAX, &word->sums, in->problems));
    TRY(pipes_check_piece(rules, word->sums, arms->at, in->problems));
    if (!may_bear(word->sums, word->marks, rules->kind))
        return refuse(in, node->at, "a pump or drain needs a piece with %s",
                      rules->kind == PIPES_INLET_OUTLET ? "one arm, since the kind is inlet-outlet"
                                                        : "arms, all in one channel");
    const pipes_tiling *tiling = pipes_tiling_of(rules);
    pipes_piece piece;
    for (unsigned tile = 0; tile < tiling->tile_count; tile++)
        if (pipes_piece_of_sums(&tiling->tiles[tile], word->sums, &piece))
            return LVL_OK;
    return refuse(in, arms->at, "no tile of the %s grid has the sides %s",
                  pipes_grid_names[rules->grid], arms->text);
}

static lvl_status read_word(const reader *in, pipes_field field, const doc_node *list,
                            size_t index) {
    const pipes_words *words = &in->legend->words[field];
    pipes_word *word = &words->items[index];
    const doc_node *text = field == PIPES_FIELD_TURN ? &list->items[index] : doc_key(list, index);
    TRY(read_text(in, text, "a symbol", LONGEST_WORD, &word->text));
    if (has_line_break(word->text) || (field == PIPES_FIELD_PIECE && word->text.size == 0))
        return refuse(in, text->at, "a %s cannot be spelt as %s", cell_names[field],
                      word->text.size == 0 ? "nothing" : "a line break");
    for (size_t i = 0; i < index; i++)
        if (span_equals(words->items[i].text, word->text))
            return refuse(in, text->at, "%s has '%s' twice", word_keys[field], text->text);
    if (field == PIPES_FIELD_TURN)
        return LVL_OK;
    const doc_node *value = doc_value(list, index);
    if (field == PIPES_FIELD_PIECE)
        return read_piece(in, value, word);
    if (doc_is_null(value))
        return LVL_OK;
    TRY(doc_read_keys(value, "a mark", mark_keys, in->problems));
    return read_marks(in, value, word);
}

static unsigned most_sides(const pipes_tiling *tiling) {
    unsigned most = 0;
    for (unsigned tile = 0; tile < tiling->tile_count; tile++)
        most = MAX(most, tiling->tiles[tile].side_count);
    return most;
}

/* Where every mark means something, a cell may also go without. */
static void add_usual_words(pipes_legend *legend) {
    pipes_words *turns = &legend->words[PIPES_FIELD_TURN];
    if (turns->count == 0 && count_field(&legend->cell, PIPES_FIELD_TURN) > 0)
        for (; turns->count < most_sides(pipes_tiling_of(&legend->rules)); turns->count++)
            turns->items[turns->count].text = (span){&"01234567"[turns->count], 1};
    if (turns->count == 0)
        turns->items[turns->count++].text = span_of("");

    pipes_words *marks = &legend->words[PIPES_FIELD_MARK];
    for (size_t i = 0; i < marks->count; i++)
        if (marks->items[i].marks == 0 || marks->items[i].text.size == 0)
            return;
    marks->items[marks->count++].text = span_of("");
}

static lvl_status read_words(const reader *in, pipes_field field) {
    const doc_node *list = doc_find(in->root, word_keys[field]);
    const bool is_list = field == PIPES_FIELD_TURN;
    if (list && (list->kind != (is_list ? DOC_LIST : DOC_MAP) || list->size == 0))
        return refuse(in, list->at, "%s must be a %s with one text or more", word_keys[field],
                      is_list ? "list" : "mapping");
    if (list && list->size > MOST_WORDS)
        return report_error(in->problems, list->at, "limit", "a legend is limited to %d %s",
                            MOST_WORDS, word_keys[field]);
    pipes_words *words = &in->legend->words[field];
    words->count = list ? list->size : 0;
    words->items = ARENA_ARRAY(in->memory, pipes_word, words->count + PIPES_MAX_DIRECTIONS);
    if (!words->items)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < words->count; i++)
        TRY(read_word(in, field, list, i));
    return LVL_OK;
}

/* Symbols */

bool pipes_symbol_of(const pipes_legend *legend, pipes_phrase phrase, unsigned tile,
                     pipes_symbol *symbol) {
    const pipes_tiling *tiling = pipes_tiling_of(&legend->rules);
    const pipes_word *word =
        &legend->words[PIPES_FIELD_PIECE].items[phrase.words[PIPES_FIELD_PIECE]];
    const pipes_word *mark = &legend->words[PIPES_FIELD_MARK].items[phrase.words[PIPES_FIELD_MARK]];
    const unsigned sides = tiling->tiles[tile].side_count;
    const unsigned turns = phrase.words[PIPES_FIELD_TURN] % sides;
    pipes_piece piece;
    const bool fits = pipes_piece_of_sums(&tiling->tiles[tile], word->sums, &piece);
    symbol->piece = pipes_rotate_piece(piece, tiling->is_clockwise ? turns : sides - turns, sides);
    /* A game may well lock its blank ground. */
    symbol->marks = (uint8_t)((word->marks | mark->marks) & ~(piece == 0 ? PIPES_LOCKED : 0));
    symbol->tile = (uint8_t)tile;
    symbol->phrase = phrase;
    return fits;
}

static int compare_symbols(const void *first, const void *second) {
    const pipes_symbol *a = first;
    const pipes_symbol *b = second;
    if (a->piece != b->piece)
        return a->piece < b->piece ? -1 : 1;
    return a->tile != b->tile ? a->tile - b->tile : a->marks - b->marks;
}

/* Of two spellings, that with fewer turns is preferred, and then the earlier piece and mark. */
static int compare_spellings(const void *first, const void *second) {
    static const pipes_field fields[] = {PIPES_FIELD_TURN, PIPES_FIELD_PIECE, PIPES_FIELD_MARK};
    const pipes_symbol *a = first;
    const pipes_symbol *b = second;
    int order = compare_symbols(a, b);
    for (size_t i = 0; order == 0 && i < COUNT_OF(fields); i++)
        order = a->phrase.words[fields[i]] - b->phrase.words[fields[i]];
    return order;
}

static pipes_phrase phrase_numbered(const pipes_legend *legend, size_t number) {
    pipes_phrase phrase;
    for (pipes_field field = 0; field < PIPES_CELL_FIELDS; number /= legend->words[field++].count)
        phrase.words[field] = (uint16_t)(number % legend->words[field].count);
    return phrase;
}

static void keep_first_spellings(pipes_legend *legend, pipes_symbol *symbols, size_t count) {
    qsort(symbols, count, sizeof *symbols, compare_spellings);
    legend->symbols = symbols;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || compare_symbols(&symbols[i], &symbols[legend->symbol_count - 1]) != 0)
            symbols[legend->symbol_count++] = symbols[i];
        legend->marks |= symbols[i].marks;
        legend->rules.has_channels |= pipes_is_split(symbols[i].piece);
    }
}

static lvl_status list_symbols(const reader *in) {
    pipes_legend *legend = in->legend;
    size_t spellings = 1;
    for (pipes_field field = 0; field < PIPES_CELL_FIELDS; field++)
        spellings *= legend->words[field].count;
    if (spellings > MOST_SPELLINGS)
        return report_error(in->problems, in->root->at, "limit",
                            "pieces, turns and marks are limited to %d combinations",
                            MOST_SPELLINGS);
    const unsigned tiles = pipes_tiling_of(&legend->rules)->tile_count;
    pipes_symbol *symbols = ARENA_ARRAY(in->memory, pipes_symbol, spellings * tiles);
    if (!symbols)
        return LVL_ERROR_MEMORY;
    size_t count = 0;
    for (size_t i = 0; i < spellings; i++) {
        for (unsigned tile = 0; tile < tiles; tile++) {
            pipes_symbol symbol;
            if (pipes_symbol_of(legend, phrase_numbered(legend, i), tile, &symbol) &&
                may_bear(symbol.piece, symbol.marks, legend->rules.kind))
                symbols[count++] = symbol;
        }
    }
    keep_first_spellings(legend, symbols, count);
    return LVL_OK;
}

/* The whole legend */

static lvl_status read_rules(const reader *in) {
    pipes_board *rules = &in->legend->rules;
    const doc_node *node = doc_find(in->root, "rules");
    if (node)
        TRY(doc_read_keys(node, "rules", rule_keys, in->problems));
    rules->spelling = PIPES_AS_LAYOUT;
    rules->may_be_meant_to_wrap = !doc_find(node, "wrap");
    TRY(doc_read_bool(doc_find(node, "wrap"), "wrap", &rules->wrap, in->problems));
    return pipes_read_rules(node, rules, in->problems);
}

static lvl_status read_ending(const reader *in, const doc_node *node, const char **ending) {
    span text;
    TRY(read_text(in, node, "an ending", LONGEST_WORD, &text));
    if (strpbrk(node->text, "/\\*?\n") || (text.size > 0 && node->text[0] != '.'))
        return refuse(in, node->at,
                      "an ending is a dot and the end of a file's name, such as .txt");
    *ending = node->text;
    return LVL_OK;
}

static lvl_status read_endings(const reader *in) {
    const doc_node *node = doc_find(in->root, "endings");
    const bool is_list = node && node->kind == DOC_LIST;
    const size_t count = is_list ? node->size : node != NULL;
    const char **endings = ARENA_ARRAY(in->memory, const char *, count + 2);
    if (!endings)
        return LVL_ERROR_MEMORY;
    in->legend->endings = endings;
    endings[0] = ".txt";
    for (size_t i = 0; i < count; i++)
        TRY(read_ending(in, is_list ? &node->items[i] : node, &endings[i]));
    return LVL_OK;
}

static lvl_status read_spacing(const reader *in) {
    pipes_legend *legend = in->legend;
    const doc_node *between = doc_find_text(in->root, "between");
    legend->between = span_of("");
    if (between && !doc_is_null(between))
        TRY(read_text(in, between, "between", LONGEST_WORD, &legend->between));
    const doc_node *broken = has_line_break(legend->cell.source) ? doc_find(in->root, "cell")
                             : has_line_break(legend->between)   ? between
                                                                 : NULL;
    if (broken && !pipes_legend_has_size(legend))
        return refuse(
            in, broken->at,
            "a line is a row, so a line break here needs {width} and {height} in the header");
    return doc_read_bool(doc_find(in->root, "trailer"), "trailer", &legend->has_trailer,
                         in->problems);
}

static lvl_status read_meta(const reader *in) {
    const doc_node *meta = doc_find(in->root, "meta");
    if (meta && meta->kind != DOC_MAP)
        return doc_report_unexpected(meta, "meta", "a mapping", in->problems);
    span text;
    for (size_t i = 0; meta && i < meta->size; i++)
        TRY(read_text(in, doc_value(meta, i), "a value of meta", LONGEST_TEMPLATE, &text));
    in->legend->meta = meta;
    return meta ? doc_check_repeats(meta, in->problems) : LVL_OK;
}

static lvl_status check_keys(const doc_node *root, lvl_diagnostics *problems) {
    const doc_node *node;
    int64_t version = 0;
    if (root->kind != DOC_MAP || !doc_find(root, "lvlkit-legend"))
        return report_error(problems, root->at, "bad-legend",
                            "a legend is a mapping that starts with 'lvlkit-legend: 1'");
    node = doc_find(root, "lvlkit-legend");
    TRY(doc_read_integer(node, "lvlkit-legend", 1, INT64_MAX, &version, problems));
    if (version > LEGEND_VERSION)
        return report_error(problems, node->at, "newer-version",
                            "this lvlkit reads legends of version %d; use a later release",
                            LEGEND_VERSION);
    TRY(doc_read_keys(root, "a legend", legend_keys, problems));
    return doc_require(root, "pieces", "a legend", &node, problems);
}

static lvl_status check_ends(const reader *in) {
    const pipes_legend *legend = in->legend;
    const unsigned ends = PIPES_PUMP | PIPES_DRAIN;
    if (!pipes_has_spares(legend->rules.kind) || (legend->marks & ends) == ends)
        return LVL_OK;
    return refuse(
        in, doc_find(in->root, "pieces")->at, "the kind %s needs a piece or a mark with '%s: true'",
        pipes_kind_names[legend->rules.kind], legend->marks & PIPES_PUMP ? "drain" : "pump");
}

lvl_status pipes_read_legend(const doc_node *root, arena *memory, const pipes_legend **legend,
                             lvl_diagnostics *problems) {
    const reader in = {root, ARENA_NEW(memory, pipes_legend), memory, problems};
    *legend = in.legend;
    if (!in.legend)
        return LVL_ERROR_MEMORY;
    TRY(check_keys(root, problems));
    TRY(read_rules(&in));
    TRY(read_header(&in));
    TRY(read_cell(&in));
    for (pipes_field field = 0; field < PIPES_CELL_FIELDS; field++)
        TRY(read_words(&in, field));
    add_usual_words(in.legend);
    TRY(list_symbols(&in));
    TRY(check_ends(&in));
    TRY(read_spacing(&in));
    TRY(read_meta(&in));
    return read_endings(&in);
}

lvl_status pipes_check_legend(const doc_node *root, lvl_diagnostics *problems) {
    arena scratch = {0};
    const pipes_legend *legend;
    const lvl_status status = pipes_read_legend(root, &scratch, &legend, problems);
    arena_free(&scratch);
    return status;
}

/* What it can spell */

static const pipes_symbol *find_facing(const pipes_legend *legend, pipes_symbol wanted) {
    const pipes_tiling *tiling = pipes_tiling_of(&legend->rules);
    const unsigned sides = tiling->tiles[wanted.tile].side_count;
    const pipes_symbol *found = NULL;
    for (unsigned i = 0; !found && i < (wanted.marks & PIPES_LOCKED ? 1 : sides); i++) {
        found =
            bsearch(&wanted, legend->symbols, legend->symbol_count, sizeof wanted, compare_symbols);
        wanted.piece =
            pipes_rotate_piece(wanted.piece, tiling->is_clockwise ? 1 : sides - 1, sides);
    }
    return found;
}

const pipes_symbol *pipes_find_symbol(const pipes_legend *legend, unsigned tile, pipes_piece piece,
                                      unsigned marks) {
    pipes_symbol wanted = {
        .piece = piece, .marks = marks & PIPES_LEGEND_MARKS, .tile = (uint8_t)tile};
    const pipes_symbol *found = find_facing(legend, wanted);
    if (found || legend->rules.kind != PIPES_NETWORK)
        return found;
    wanted.marks &= (uint8_t)(PIPES_LOCKED | (legend->marks & PIPES_PUMP));
    return find_facing(legend, wanted);
}

static lvl_status refuse_rule(const char *rule, const char *ours, const char *its, position at,
                              lvl_diagnostics *problems) {
    return report_error(problems, at, "rules-lost",
                        "the level has '%s: %s', but the legend's rules have '%s: %s'", rule, ours,
                        rule, its);
}

static const char *truth(bool value) {
    return value ? "true" : "false";
}

lvl_status pipes_check_legend_rules(const pipes_legend *legend, const pipes_board *board,
                                    position at, lvl_diagnostics *problems) {
    const pipes_board *rules = &legend->rules;
    if (board->grid != rules->grid)
        return refuse_rule("grid", pipes_grid_names[board->grid], pipes_grid_names[rules->grid], at,
                           problems);
    if (board->kind != rules->kind)
        return refuse_rule("kind", pipes_kind_names[board->kind], pipes_kind_names[rules->kind], at,
                           problems);
    if (board->wrap != rules->wrap)
        return refuse_rule("wrap", truth(board->wrap), truth(rules->wrap), at, problems);
    if (board->leaks != rules->leaks)
        return refuse_rule("leaks", truth(board->leaks), truth(rules->leaks), at, problems);
    const unsigned marks = pipes_marks_in_use(board);
    const char *lost = marks & PIPES_WALLED  ? "walls"
                       : marks & PIPES_BIG   ? "big pieces"
                       : marks & PIPES_BLOCK ? "blocks"
                                             : NULL;
    if (!(legend->marks & PIPES_PUMP) && pipes_count_marked(board, PIPES_PUMP) > 1)
        lost = "several pumps";
    if (lost)
        return report_error(problems, at, "rules-lost", "the legend cannot spell the level's %s",
                            lost);
    if (pipes_legend_has(legend, "size") && board->width != board->height)
        return report_error(problems, at, "rules-lost",
                            "the legend's {size} is for square boards, and this one is %dx%d",
                            (int)board->width, (int)board->height);
    return LVL_OK;
}

bool pipes_legend_holds(const pipes_legend *legend, const pipes_board *board) {
    bool holds = pipes_check_legend_rules(legend, board, NOWHERE, NULL) == LVL_OK;
    for (int32_t cell = 0; holds && cell < pipes_cell_count(board); cell++)
        holds = pipes_find_symbol(legend, pipes_address_of(board, cell).tile,
                                  pipes_piece_at(board, board->pieces, cell), board->marks[cell]);
    return holds;
}
