/* The format "legend": levels in a game's own spelling, read and written. */
#include "doc/number.h"
#include "families/pipes/formats/legend_scanner.h"
#include "families/pipes/formats/shared.h"

#include <inttypes.h>
#include <stdio.h>

static lvl_status copy_value(const text_line *value, arena *memory, const char **copy) {
    if (!value || value->text.size == 0)
        return LVL_OK;
    *copy = arena_string(memory, value->text.data, value->text.size);
    return *copy ? LVL_OK : LVL_ERROR_MEMORY;
}

static bool is_meta(const char *name) {
    return !pipes_names_a_side(name) && strcmp(name, "id") != 0 && strcmp(name, "title") != 0;
}

static lvl_status make_scalar(span text, position at, arena *memory, doc_node *node) {
    *node = (doc_node){
        .size = (uint32_t)text.size, .at = at, .text = arena_string(memory, text.data, text.size)};
    if (!node->text)
        return LVL_ERROR_MEMORY;
    node->kind = number_is_spelled(doc_span(node)) ? DOC_PLAIN : DOC_QUOTED;
    return LVL_OK;
}

static lvl_status keep_header(const pipes_scanner *in, level_draft *draft) {
    const pipes_legend *legend = in->legend;
    TRY(copy_value(pipes_scanned_value(in, "id"), draft->memory, &draft->id));
    TRY(copy_value(pipes_scanned_value(in, "title"), draft->memory, &draft->title));
    doc_node *map = ARENA_ARRAY(draft->memory, doc_node, 1 + 2 * legend->name_count);
    if (!map)
        return LVL_ERROR_MEMORY;
    doc_node *pair = map + 1;
    *map = (doc_node){.kind = DOC_MAP, .at = in->at, .items = pair};
    for (size_t i = 0; i < legend->name_count; i++) {
        const text_line value = in->values[i];
        if (!is_meta(legend->names[i]) || value.at.line == 0)
            continue;
        TRY(make_scalar(span_of(legend->names[i]), value.at, draft->memory, &pair[0]));
        TRY(make_scalar(value.text, value.at, draft->memory, &pair[1]));
        pair += 2;
        map->size++;
    }
    draft->meta = map->size > 0 ? map : NULL;
    return LVL_OK;
}

static lvl_status read_level(pipes_scanner *in, level_draft *draft) {
    pipes_board model = in->legend->rules;
    model.wrap |= pipes_wrap_is_forced(draft);
    in->problems = draft->problems;
    const lvl_status taken = pipes_scan_board(in, &model);
    TRY(only_memory_fails(taken));
    TRY(keep_header(in, draft));
    if (taken != LVL_OK)
        return pipes_scan_past_fault(in);
    pipes_board *board = NULL;
    const lvl_status status = pipes_scanned_board(in, model, draft->memory, &board);
    return pipes_finish_draft(draft, board, status);
}

static lvl_status read_levels(pipes_scanner *in, level_sink *sink) {
    for (bool goes_on = true; goes_on && pipes_scan_to_board(in);
         goes_on = !in->legend->has_trailer) {
        level_draft *draft = sink->begin_level(sink, in->at);
        if (!draft)
            return LVL_ERROR_MEMORY;
        TRY(read_level(in, draft));
    }
    return LVL_OK;
}

static lvl_status read_text(const source *text, level_sink *sink) {
    pipes_scanner in;
    lvl_status status = pipes_scanner_start(&in, sink->legend->spelling);
    in.rest = (text_line){buffer_view(&text->text), {1, 1}};
    if (status == LVL_OK)
        status = read_levels(&in, sink);
    pipes_scanner_free(&in);
    return status;
}

/* Writing */

typedef struct speller {
    pipes_scanner in;
    const level_content *level;
    const pipes_board *board;
    arena memory;
    span values[PIPES_MOST_FIELDS];
    pipes_phrase *phrases; /* by cell */
    lvl_diagnostics *problems;
} speller;

static lvl_status spell_side(speller *job, const char *name, span *value) {
    char digits[16];
    snprintf(digits, sizeof digits, "%" PRId32,
             strcmp(name, "height") == 0 ? job->board->height : job->board->width);
    *value = (span){arena_string(&job->memory, digits, strlen(digits)), strlen(digits)};
    return value->data ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status find_in_meta(const speller *job, const char *name, span *value) {
    const doc_node *node = doc_find(job->level->meta, name);
    node = node ? node : doc_find_text(job->in.legend->meta, name);
    if (!node || !doc_is_scalar(node))
        return report_error(
            job->problems, job->level->at, "missing-meta",
            node ? "the header needs one value for {%s}, and the level's meta has several"
                 : "the header needs {%s}, which neither the level's meta has nor the legend's",
            name);
    *value = span_trim(doc_span(node));
    return LVL_OK;
}

/* A level with no title goes by the legend's, or else by its id, unless its own header had none. */
static lvl_status find_value(speller *job, const char *name, span *value) {
    const level_content *level = job->level;
    if (pipes_names_a_side(name))
        return spell_side(job, name, value);
    const bool is_title = strcmp(name, "title") == 0;
    *value = span_of("");
    if (is_title && !level->title && level->original.size > 0)
        return LVL_OK;
    if (is_meta(name) || (is_title && !level->title && doc_find_text(job->in.legend->meta, name)))
        return find_in_meta(job, name, value);
    *value = span_trim(span_of(is_title && level->title ? level->title : level->id));
    return LVL_OK;
}

static lvl_status refuse_cell(const speller *job, int32_t cell) {
    const pipes_board *board = job->board;
    const unsigned marks = board->marks[cell];
    buffer sums = {0};
    pipes_spell_piece(pipes_tile_of(board, cell), pipes_piece_at(board, board->pieces, cell),
                      &sums);
    report(job->problems, LVL_SEVERITY_ERROR, job->level->at, "rules-lost",
           "the legend cannot spell the %s%s at " PIPES_CELL_FORMAT ", whose arms are %s",
           marks & PIPES_LOCKED                 ? "locked "
           : marks & (PIPES_PUMP | PIPES_DRAIN) ? "unlocked "
                                                : "",
           marks & PIPES_PUMP    ? "pump"
           : marks & PIPES_DRAIN ? "drain"
           : board->pieces[cell] ? "piece"
                                 : "blank ground",
           PIPES_CELL_PLACE(board, cell), buffer_string(&sums));
    const lvl_status status = sums.failed ? LVL_ERROR_MEMORY : LVL_ERROR_INVALID;
    buffer_free(&sums);
    return status;
}

/* The board as its file spelt it, with its cells in the scanner; or NULL. */
static lvl_status read_original(speller *job, pipes_board **original) {
    pipes_board model = job->in.legend->rules;
    job->in.rest = (text_line){job->level->original, {1, 1}};
    lvl_status status =
        pipes_scan_to_board(&job->in) ? pipes_scan_board(&job->in, &model) : LVL_ERROR_INVALID;
    if (status == LVL_OK)
        status = pipes_scanned_board(&job->in, model, &job->memory, original);
    if (status != LVL_OK || model.width != job->board->width || model.height != job->board->height)
        *original = NULL;
    return only_memory_fails(status);
}

/* A game may draw two spellings of one piece differently, so a cell that is unchanged keeps its
 * own. */
static lvl_status choose_phrases(speller *job) {
    const pipes_board *board = job->board;
    pipes_board *original;
    TRY(read_original(job, &original));
    job->phrases = ARENA_ARRAY(&job->memory, pipes_phrase, (size_t)pipes_cell_count(board));
    if (!job->phrases)
        return LVL_ERROR_MEMORY;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const pipes_piece piece = pipes_piece_at(board, board->pieces, cell);
        if (original && pipes_piece_at(original, original->pieces, cell) == piece &&
            original->marks[cell] == board->marks[cell]) {
            job->phrases[cell] = job->in.cells[cell].phrase;
            continue;
        }
        const pipes_symbol *symbol = pipes_find_symbol(
            job->in.legend, pipes_address_of(board, cell).tile, piece, board->marks[cell]);
        if (!symbol)
            return refuse_cell(job, cell);
        job->phrases[cell] = symbol->phrase;
    }
    return LVL_OK;
}

static void fill_template(const pipes_template *form, const span *values, buffer *out) {
    for (size_t i = 0; i < form->field_count; i++) {
        buffer_span(out, form->texts[i]);
        buffer_span(out, values[form->fields[i]]);
    }
    buffer_span(out, form->texts[form->field_count]);
}

static void write_board(const speller *job, buffer *out) {
    const pipes_legend *legend = job->in.legend;
    for (size_t i = 0; i < legend->header_lines; i++) {
        fill_template(&legend->header[i], job->values, out);
        buffer_char(out, '\n');
    }
    for (int32_t cell = 0; cell < pipes_cell_count(job->board); cell++) {
        span words[PIPES_CELL_FIELDS];
        for (pipes_field field = 0; field < PIPES_CELL_FIELDS; field++)
            words[field] = legend->words[field].items[job->phrases[cell].words[field]].text;
        fill_template(&legend->cell, words, out);
        if ((cell + 1) % pipes_row_length(job->board) != 0)
            buffer_span(out, legend->between);
        else if (!span_ends_with(buffer_view(out), "\n"))
            buffer_char(out, '\n');
    }
}

/* Texts that run together, as "1" and "1" do beside a piece "11", would spell another level. */
static lvl_status check_reads_back(speller *job, span text) {
    pipes_scanner *in = &job->in;
    pipes_board model = in->legend->rules;
    in->rest = (text_line){text, {1, 1}};
    const lvl_status status =
        pipes_scan_to_board(in) ? pipes_scan_board(in, &model) : LVL_ERROR_INVALID;
    TRY(only_memory_fails(status));
    for (size_t i = 0; i < in->legend->name_count; i++)
        if (!span_equals(in->values[i].text, job->values[i]) && in->values[i].at.line != 0)
            return report_error(job->problems, job->level->at, "rules-lost",
                                "the header would not give '" SPAN_FORMAT "' back as its {%s}",
                                SPAN_QUOTED(job->values[i]), in->legend->names[i]);
    bool is_same =
        status == LVL_OK && model.width == job->board->width && model.height == job->board->height;
    for (size_t i = 0; is_same && i < in->count; i++)
        is_same = memcmp(&in->cells[i].phrase, &job->phrases[i], sizeof *job->phrases) == 0;
    if (is_same)
        return LVL_OK;
    return report_error(
        job->problems, job->level->at, "rules-lost",
        "the text would be read back as another board; the legend may need 'between'");
}

static lvl_status spell_level(speller *job, bool is_first, buffer *out) {
    const pipes_legend *legend = job->in.legend;
    TRY(pipes_check_legend_rules(legend, job->board, job->level->at, job->problems));
    for (size_t i = 0; i < legend->name_count; i++)
        TRY(find_value(job, legend->names[i], &job->values[i]));
    TRY(choose_phrases(job));
    if (!is_first && !job->in.has_size)
        buffer_char(out, '\n');
    const size_t start = out->size;
    write_board(job, out);
    TRY(buffer_status(out));
    return check_reads_back(job, span_slice(buffer_view(out), start, out->size));
}

static lvl_status write_level(const level_content *level, size_t index, size_t count, buffer *out,
                              lvl_diagnostics *problems) {
    (void)count;
    speller job = {.level = level, .board = level->puzzle, .problems = problems};
    lvl_status status = pipes_scanner_start(&job.in, level->legend->spelling);
    if (status == LVL_OK)
        status = spell_level(&job, index == 0, out);
    pipes_scanner_free(&job.in);
    arena_free(&job.memory);
    return status;
}

static lvl_status read_legend(lvl_legend *legend, arena *memory, lvl_diagnostics *problems) {
    const pipes_legend *spelling;
    TRY(pipes_read_legend(legend->tree, memory, &spelling, problems));
    legend->spelling = spelling;
    legend->endings = spelling->endings;
    legend->holds_one_level = spelling->has_trailer;
    return LVL_OK;
}

const level_format pipes_legend_format = {
    .name = "legend",
    .read_legend = read_legend,
    .read_text = read_text,
    .write = write_level,
};
