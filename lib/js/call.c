#include "js/call.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_OPTIONS = 16,
};

static const js_named_operation operations[] = {
    {"generate", js_generate}, {"convert", js_convert},
    {"verify", js_verify},     {"solve", js_solve},
    {"repair", js_repair},     {"render", js_render},
    {"judge", js_judge},       {"start", js_start},
    {"move", js_move},         {"tick", js_tick},
    {"status", js_status},     {"state", js_state},
    {"hint", js_hint},         {0},
};

lvl_status js_read_legend(js_call *call) {
    const char *text = call->legend_text;
    return text
               ? lvl_legend_read_bytes(&call->legend, "legend", text, strlen(text), &call->problems)
               : LVL_OK;
}

lvl_status js_read_input(js_call *call, const lvl_read_options *given) {
    TRY(js_read_legend(call));
    lvl_read_options options = given ? *given : (lvl_read_options){0};
    options.legend = call->legend;
    call->pack = lvl_pack_new();
    if (!call->pack)
        return LVL_ERROR_MEMORY;
    return lvl_pack_add_bytes(call->pack, "input", call->input.data, call->input.size, &options,
                              &call->problems);
}

static lvl_status read_option(const js_option *row, const doc_node *node,
                              lvl_diagnostics *problems) {
    if (row->on)
        return doc_read_bool(node, row->name, row->on, problems);
    if (row->number)
        return doc_read_unsigned(node, row->name, row->number, problems);
    if (row->choice)
        return doc_read_choice(node, row->name, row->choices, row->choice, problems);
    if (row->node) {
        *row->node = node;
        return LVL_OK;
    }
    span text;
    TRY(doc_read_text(node, row->name, &text, problems));
    *row->text = node->text;
    return LVL_OK;
}

lvl_status js_read_options(js_call *call, const js_option *wanted) {
    const char *names[MOST_OPTIONS + 1] = {NULL};
    for (size_t i = 0; wanted[i].name && i < MOST_OPTIONS; i++)
        names[i] = wanted[i].name;
    TRY(doc_read_keys(call->options, "the options", names, &call->problems));
    for (const js_option *row = wanted; row->name; row++) {
        const doc_node *node = doc_find(call->options, row->name);
        if (node)
            TRY(read_option(row, node, &call->problems));
    }
    return LVL_OK;
}

static js_operation *find_operation(const js_named_operation *table, const char *name) {
    while (table->name && strcmp(table->name, name) != 0)
        table++;
    return table->run;
}

static lvl_status perform(js_call *call, js_operation *run, const char *options) {
    if (!run)
        return LVL_ERROR_USAGE;
    buffer text = {0};
    buffer_text(&text, options);
    TRY(doc_parse_written(&text, &call->memory, &call->options, &call->problems));
    TRY(run(call));
    return buffer_status(&call->answer);
}

static void write_diagnostic(const lvl_diagnostic *item, doc_writer *writer) {
    doc_begin_map(writer, DOC_INLINE);
    doc_put_word(writer, "severity", severity_name(item->severity));
    doc_put_word(writer, "code", item->code);
    /* A place in the options' JSON would mean nothing to the caller, who wrote an object. */
    if (item->file && item->line > 0) {
        doc_put_unsigned(writer, "line", item->line);
        doc_put_unsigned(writer, "column", item->column);
    }
    doc_put_text(writer, "message", span_of(item->message));
    doc_end(writer);
}

static void write_outcome(js_call *call, lvl_status status) {
    doc_writer writer;
    doc_writer_start(&writer, &call->outcome, DOC_JSON_LINE);
    doc_begin_map(&writer, DOC_INLINE);
    if (status != LVL_OK)
        doc_put_word(&writer, "failure", lvl_status_message(status));
    doc_write_key(&writer, "diagnostics");
    doc_begin_list(&writer, DOC_INLINE);
    for (size_t i = 0; i < call->problems.size; i++)
        write_diagnostic(&call->problems.items[i], &writer);
    doc_end(&writer);
    doc_end(&writer);
}

js_call *js_call_run_with(const js_named_operation *more, const char *operation, span input,
                          const char *options, js_call *owner) {
    js_operation *run = find_operation(more, operation);
    js_call *call = calloc(1, sizeof *call);
    if (!call)
        return NULL;
    call->input = input;
    call->owner = owner;
    write_outcome(call, perform(call, run ? run : find_operation(operations, operation), options));
    if (!call->outcome.failed)
        return call;
    js_call_free(call);
    return NULL;
}

js_call *js_call_run(const char *operation, const char *input, size_t input_size,
                     const char *options, js_call *owner) {
    return js_call_run_with(operations, operation, (span){input, input_size}, options, owner);
}

const char *js_call_outcome(js_call *call) {
    return buffer_string(&call->outcome);
}

const char *js_call_answer(js_call *call) {
    return buffer_string(&call->answer);
}

void js_call_free(js_call *call) {
    lvl_game_free(call->game);
    editor_free(call->editor);
    lvl_pack_free(call->pack);
    lvl_legend_free(call->legend);
    buffer_free(&call->answer);
    buffer_free(&call->outcome);
    lvl_diagnostics_clear(&call->problems);
    arena_free(&call->memory);
    free(call);
}
