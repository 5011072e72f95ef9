#include "play/splice.h"

#include "base/utf8.h"

#include <string.h>

/* Without its end. Empty past the last line. */
static span line_at(const source *text, uint32_t number) {
    const span all = buffer_view(&text->text);
    if (number == 0 || number > text->line_count)
        return span_of("");
    const span rest = span_slice(all, text->line_starts[number - 1], all.size);
    const char *end = rest.size > 0 ? memchr(rest.data, '\n', rest.size) : NULL;
    return end ? span_slice(rest, 0, (size_t)(end - rest.data)) : rest;
}

static size_t leading(span line, const char *characters) {
    size_t count = 0;
    while (count < line.size && strchr(characters, line.data[count]))
        count++;
    return count;
}

static bool is_blank_or_comment(span line) {
    const span content = span_trim(line);
    return content.size == 0 || content.data[0] == '#';
}

/* The comment that ends a line of YAML, with the spaces before it; or nothing. */
static span trailing_comment(span line) {
    char quote = '\0';
    size_t filled = 0;
    for (size_t i = 0; i < line.size; i++) {
        const char c = line.data[i];
        const bool starts_value = filled == 0 || strchr("-:,[{'", line.data[filled - 1]);
        if (!quote && c == '#' && i > filled)
            return span_slice(line, filled, line.size);
        if (quote == '"' && c == '\\')
            i++;
        else if (c == quote)
            quote = '\0';
        else if (!quote && starts_value && (c == '"' || c == '\''))
            quote = c;
        if (c != ' ' && c != '\t')
            filled = MIN(i + 1, line.size);
    }
    return span_of("");
}

/* Finding things */

lvl_status file_bytes_init(file_bytes *file, span bytes, const source *text, arena *memory) {
    *file =
        (file_bytes){bytes, text, ARENA_ARRAY(memory, size_t, text->line_count + 1), span_of("\n")};
    if (!file->line_starts)
        return LVL_ERROR_MEMORY;
    const size_t mark =
        span_starts_with(bytes, UTF8_BYTE_ORDER_MARK) ? strlen(UTF8_BYTE_ORDER_MARK) : 0;
    span rest = span_slice(bytes, mark, bytes.size);
    for (size_t line = 0; line <= text->line_count; line++) {
        span ending;
        file->line_starts[line] = bytes.size - rest.size;
        span_next_line(&rest, &ending);
        if (line == 0 && ending.size > 0)
            file->ending = ending;
    }
    return LVL_OK;
}

size_t file_offset(const file_bytes *file, position at) {
    const size_t line = MIN(MAX(at.line, 1) - 1, file->text->line_count);
    span rest = span_slice(file->all, file->line_starts[line], file->all.size);
    uint32_t character;
    for (uint32_t column = 1; column < at.column && rest.size > 0; column++)
        utf8_next(&rest, &character);
    return file->all.size - rest.size;
}

position item_dash(const source *text, position at) {
    while (at.line > 1 && !span_starts_with(span_trim(line_at(text, at.line)), "-"))
        at.line--;
    return (position){at.line, (uint32_t)leading(line_at(text, at.line), " ") + 1};
}

uint32_t item_end(const source *text, position dash) {
    uint32_t end = dash.line + 1;
    for (uint32_t number = end; number <= text->line_count; number++) {
        const span line = line_at(text, number);
        if (span_trim(line).size > 0 && leading(line, " ") >= dash.column)
            end = number + 1;
        else if (!is_blank_or_comment(line))
            break;
    }
    return end;
}

uint32_t content_end(const source *text, uint32_t first, uint32_t end) {
    end = (uint32_t)MIN(end, text->line_count + 1);
    while (end > first + 1 && is_blank_or_comment(line_at(text, end - 1)))
        end--;
    return end;
}

/* The size of the string or comment that `text` starts with, or else 1. */
static size_t token_size(span text, bool *is_comment) {
    const bool is_string = text.data[0] == '"' || text.data[0] == '\'';
    const char *closing = span_starts_with(text, "/*") ? "*/" : "\n";
    *is_comment =
        span_starts_with(text, "/*") || span_starts_with(text, "//") || text.data[0] == '#';
    for (size_t i = 1; i < text.size && (is_string || *is_comment); i++) {
        if (is_string && text.data[i] == text.data[0])
            return i + 1;
        if (*is_comment && span_starts_with(span_slice(text, i, text.size), closing))
            return i + strlen(closing);
        i += is_string && text.data[i] == '\\';
    }
    return 1;
}

size_t bracketed_end(span bytes, size_t start) {
    size_t depth = 0;
    bool is_comment;
    for (size_t i = start; i < bytes.size;
         i += token_size(span_slice(bytes, i, bytes.size), &is_comment)) {
        if (depth == 0 && strchr(",]}\r\n", bytes.data[i]))
            return i;
        depth += bytes.data[i] == '[' || bytes.data[i] == '{';
        if ((bytes.data[i] == ']' || bytes.data[i] == '}') && --depth == 0)
            return i + 1;
    }
    return bytes.size;
}

bool bracketed_has_comment(span value) {
    bool is_comment = false;
    while (value.size > 0 && !is_comment)
        value = span_slice(value, token_size(value, &is_comment), value.size);
    return is_comment;
}

/* Copying lines */

splice splice_begin(const file_bytes *file, span part, uint32_t line, buffer *out) {
    return (splice){.file = file, .rest = part, .line = line, .out = out};
}

/* False at the end of the file. */
static bool pass_line(splice *lines, bool keep) {
    if (lines->rest.size == 0)
        return false;
    span ending;
    const span line = span_next_line(&lines->rest, &ending);
    if (keep) {
        buffer_span(lines->out, (span){line.data, line.size + ending.size});
        lines->line_is_open = ending.size == 0;
    }
    lines->line++;
    return true;
}

static void copy_up_to(splice *lines, uint32_t end) {
    while (lines->line < end && pass_line(lines, true))
        continue;
}

void splice_finish(splice *lines) {
    copy_up_to(lines, UINT32_MAX);
}

static void emit(splice *lines, span text) {
    if (lines->line_is_open)
        buffer_span(lines->out, lines->file->ending);
    lines->line_is_open = false;
    buffer_lines(lines->out, text, lines->file->ending);
}

/* Takes one line off the front of `text`, and writes it without its end. */
static void emit_next_line(splice *lines, span *text, uint32_t indent) {
    size_t size = 0;
    while (size < text->size && text->data[size] != '\n')
        size++;
    for (uint32_t i = 0; i < indent; i++)
        emit(lines, span_of(" "));
    emit(lines, span_slice(*text, 0, size));
    *text = span_slice(*text, size + 1, text->size);
}

void splice_insert(splice *lines, span text, uint32_t indent) {
    while (text.size > 0) {
        emit_next_line(lines, &text, indent);
        emit(lines, span_of("\n"));
    }
}

void splice_insert_item(splice *lines, span text) {
    const span first = line_at(lines->file->text, lines->line);
    for (span ending = {"", 1}; ending.size > 0;) {
        emit(lines, span_next_line(&text, &ending));
        if (ending.size > 0) {
            emit(lines, span_of("\n"));
            emit(lines, span_slice(first, 0, leading(first, " \t")));
        }
    }
}

static span next_filled_line(span *text) {
    span line = span_of("");
    for (span ending; text->size > 0 && span_trim(line).size == 0;)
        line = span_next_line(text, &ending);
    while (line.size > 0 && line.data[line.size - 1] == ' ')
        line.size--;
    return line;
}

/* The size of `text` if `part` is not in it. */
static size_t offset_in(span text, span part) {
    size_t offset = 0;
    while (offset < text.size && !span_equals(span_slice(text, offset, offset + part.size), part))
        offset++;
    return offset;
}

lvl_status splice_replace_within_lines(splice *lines, span old, span new) {
    span wanted = next_filled_line(&old);
    while (wanted.size > 0 && lines->rest.size > 0) {
        const span line = line_at(lines->file->text, lines->line);
        const size_t start = offset_in(line, wanted);
        pass_line(lines, start == line.size);
        if (start == line.size)
            continue;
        const span fresh = next_filled_line(&new);
        if (fresh.size > 0 || span_trim(line).size > wanted.size) {
            emit(lines, span_slice(line, 0, start));
            emit(lines, fresh);
            emit(lines, span_slice(line, start + wanted.size, line.size));
            emit(lines, span_of("\n"));
        }
        wanted = next_filled_line(&old);
    }
    splice_insert(lines, span_trim(new).size > 0 ? new : span_of(""), 0);
    splice_finish(lines);
    return wanted.size == 0 ? LVL_OK : LVL_ERROR_INVALID;
}

/* The characters that are more than layout or a comment. */
static size_t count_content(span text) {
    size_t count = 0;
    for (span ending; text.size > 0;) {
        span line = span_next_line(&text, &ending);
        uint32_t character;
        for (line.size *= !is_blank_or_comment(line); line.size > 0;) {
            utf8_next(&line, &character);
            count += character > '~' || !strchr(" \t,;\"[]", (int)character);
        }
    }
    return count;
}

lvl_status splice_replace_lines(splice *lines, span old, span new) {
    if (count_content(lines->rest) > count_content(old))
        return LVL_ERROR_INVALID;
    while (lines->rest.size > 0) {
        const bool stays = is_blank_or_comment(line_at(lines->file->text, lines->line));
        pass_line(lines, stays);
        if (!stays && new.size > 0) {
            emit_next_line(lines, &new, 0);
            emit(lines, span_of("\n"));
        }
    }
    splice_insert(lines, new, 0);
    return LVL_OK;
}

/* A list, and a closing bracket, may stand as far left as their key. */
static bool continues_value(span line, size_t key_indent) {
    const size_t indent = leading(line, " ");
    return indent > key_indent || (indent == key_indent && strchr("-]}", line.data[indent]) &&
                                   !span_starts_with(line, "---"));
}

/* The line after the last of the value. In a block scalar, any deeper line is part of it. */
static uint32_t entry_end(const source *text, position key, bool is_block) {
    uint32_t end = key.line + 1;
    for (uint32_t number = end; number <= text->line_count; number++) {
        const span line = line_at(text, number);
        const bool is_text =
            is_block && span_trim(line).size > 0 && leading(line, " ") >= key.column;
        if (is_blank_or_comment(line) && !is_text)
            continue;
        if (!continues_value(line, key.column - 1))
            break;
        end = number + 1;
    }
    return end;
}

static lvl_status reach_key(splice *lines, position key) {
    if (key.line < lines->line ||
        leading(line_at(lines->file->text, key.line), " -") != key.column - 1)
        return LVL_ERROR_INVALID;
    copy_up_to(lines, key.line);
    return LVL_OK;
}

static lvl_status keep_entry(splice *lines, position key, bool is_block) {
    TRY(reach_key(lines, key));
    copy_up_to(lines, entry_end(lines->file->text, key, is_block));
    return LVL_OK;
}

/* The next line of `text` takes the place of an old one, between its `lead` and its comment. */
static void replace_line(splice *lines, span lead, span *text, uint32_t indent, span comment) {
    pass_line(lines, false);
    if (text->size == 0 && comment.size == 0 && span_trim(lead).size == 0)
        return;
    emit(lines, lead);
    emit_next_line(lines, text, indent);
    emit(lines, comment);
    emit(lines, span_of("\n"));
}

/* From a key or dash, which is in the next line, up to the line `end`. */
static void replace_value(splice *lines, position key, uint32_t end, bool is_block, span text) {
    const uint32_t indent = key.column - 1;
    const span first = line_at(lines->file->text, key.line);
    replace_line(lines, span_slice(first, 0, indent), &text, 0, trailing_comment(first));

    size_t block_indent = SIZE_MAX;
    for (uint32_t number = key.line + 1; number < end; number++) {
        const span line = line_at(lines->file->text, number);
        if (is_block && block_indent == SIZE_MAX && span_trim(line).size > 0)
            block_indent = leading(line, " ");
        const bool is_text = leading(line, " ") >= block_indent;
        if (is_blank_or_comment(line) && !is_text)
            pass_line(lines, true);
        else
            replace_line(lines, span_of(""), &text, indent,
                         is_text ? span_of("") : trailing_comment(line));
    }
    splice_insert(lines, text, indent);
}

lvl_status splice_replace_entry(splice *lines, position key, bool is_block, span text) {
    TRY(reach_key(lines, key));
    replace_value(lines, key, entry_end(lines->file->text, key, is_block), is_block, text);
    return LVL_OK;
}

void splice_replace_item(splice *lines, position dash, span text) {
    replace_value(lines, dash, item_end(lines->file->text, dash), false, text);
}

/* The keys of a level */

/* A level as the writer gives it, and the tree of that text. */
typedef struct written_level {
    source text;
    document tree;
} written_level;

typedef struct key_revision {
    const lvl_level *level; /* as the file has it */
    written_level old;
    written_level new;
    bool replaces_all;
    splice *lines;
} key_revision;

static lvl_status write_and_parse(const lvl_level *level, arena *memory, written_level *written) {
    buffer bytes = {0};
    doc_writer writer;
    doc_writer_start(&writer, &bytes, DOC_YAML);
    level_write(level, &writer);
    const lvl_status status = buffer_status(&bytes);
    TRY(source_decode(&written->text, "", &bytes, NULL));
    TRY(status);
    return doc_parse(&written->text, memory, &written->tree, NULL);
}

/* The lines of a key and its value; empty if the level has no such key. */
static span written_entry(const written_level *written, const char *key) {
    const doc_node *map = written->tree.root;
    const span text = buffer_view(&written->text.text);
    for (size_t i = 0; i < map->size; i++) {
        if (!span_is_word(doc_span(doc_key(map, i)), key))
            continue;
        const uint32_t *starts = written->text.line_starts;
        const size_t end = i + 1 < map->size ? starts[doc_key(map, i + 1)->at.line - 1] : text.size;
        return span_slice(text, starts[doc_key(map, i)->at.line - 1], end);
    }
    return span_of("");
}

static bool must_replace(const key_revision *state, const char *key) {
    for (const char *const *own = state->level->family->keys; *own && state->replaces_all; own++)
        if (span_is_word(span_of(key), *own))
            return true;
    return !span_equals(written_entry(&state->old, key), written_entry(&state->new, key));
}

/* A key that was merged in from an anchor stands elsewhere, and is another level's too. */
static bool is_own_key(const doc_node *map, size_t index) {
    return doc_key(map, index)->at.line >= map->at.line;
}

static bool has_own_key(const doc_node *map, const char *key) {
    for (size_t i = 0; i < map->size; i++)
        if (is_own_key(map, i) && span_is_word(doc_span(doc_key(map, i)), key))
            return true;
    return false;
}

/* Adds the new keys that the writer puts next after `key`, or for the first, before any. */
static void add_keys_after(key_revision *state, const doc_node *key, bool is_first) {
    const doc_node *written = state->new.tree.root;
    bool follows = is_first;
    for (size_t i = 0; i < written->size; i++) {
        const char *name = doc_key(written, i)->text;
        if (has_own_key(state->level->node, name))
            follows = span_is_word(doc_span(key), name);
        else if (follows && must_replace(state, name))
            splice_insert(state->lines, written_entry(&state->new, name), key->at.column - 1);
    }
}

static lvl_status splice_keys(key_revision *state) {
    const doc_node *map = state->level->node;
    bool is_first = true;
    for (size_t i = 0; i < map->size; i++) {
        const doc_node *key = doc_key(map, i);
        if (!is_own_key(map, i))
            continue;
        const bool is_block = doc_value(map, i)->kind == DOC_BLOCK;
        if (must_replace(state, key->text))
            TRY(splice_replace_entry(state->lines, key->at, is_block,
                                     written_entry(&state->new, key->text)));
        else
            TRY(keep_entry(state->lines, key->at, is_block));
        add_keys_after(state, key, is_first);
        is_first = false;
    }
    splice_finish(state->lines);
    return LVL_OK;
}

lvl_status splice_level(splice *lines, const lvl_level *old, const lvl_level *new,
                        bool replaces_all) {
    key_revision state = {.level = old, .replaces_all = replaces_all, .lines = lines};
    arena memory = {0};
    lvl_status status = write_and_parse(old, &memory, &state.old);
    if (status == LVL_OK)
        status = write_and_parse(new, &memory, &state.new);
    if (status == LVL_OK)
        status = splice_keys(&state);
    source_free(&state.old.text);
    source_free(&state.new.text);
    arena_free(&memory);
    return status;
}

/* The title of a pack */

/* `entry` is the new key and its value, or empty. A new key follows the format's version. */
static lvl_status splice_top_key(const file_bytes *file, const doc_node *root, const char *name,
                                 span entry, buffer *out) {
    const bool is_new = !doc_find_text(root, name);
    const doc_node *value = doc_find_text(root, is_new ? "lvlkit" : name);
    if (!value)
        return LVL_ERROR_INVALID;
    const position key = value[-1].at;
    const size_t start = file_offset(file, key);
    if (!doc_opens_as_json(file->text)) {
        splice lines = splice_begin(file, file->all, 1, out);
        TRY(is_new ? keep_entry(&lines, key, false)
                   : splice_replace_entry(&lines, key, value->kind == DOC_BLOCK, entry));
        splice_insert(&lines, is_new ? entry : span_of(""), key.column - 1);
        splice_finish(&lines);
        return LVL_OK;
    }
    const size_t end = bracketed_end(file->all, file_offset(file, value->at));
    splice lines = splice_begin(file, span_slice(file->all, end, file->all.size), key.line, out);
    buffer_span(out, span_slice(file->all, 0, is_new ? end : start));
    splice_insert_item(&lines, span_of(is_new ? ",\n" : ""));
    splice_insert_item(&lines, span_trim(entry));
    buffer_span(out, span_slice(lines.rest, entry.size == 0, lines.rest.size));
    return LVL_OK;
}

static void write_title_entry(const char *title, bool is_json, buffer *entry) {
    doc_writer writer;
    buffer_text(entry, is_json ? "\"title\": " : "title: ");
    doc_writer_start(&writer, entry, DOC_JSON_LINE);
    doc_write_text(&writer, span_of(title));
    buffer_char(entry, '\n');
}

lvl_status splice_pack_title(buffer *bytes, const char *title) {
    buffer old = *bytes;
    buffer copy = {0};
    buffer entry = {0};
    arena memory = {0};
    source text;
    document tree;
    file_bytes file;
    *bytes = (buffer){0};
    buffer_span(&copy, buffer_view(&old));
    const bool has_failed = copy.failed;
    lvl_status status = source_decode(&text, "", &copy, NULL);
    if (status == LVL_OK)
        status = doc_parse(&text, &memory, &tree, NULL);
    if (status == LVL_OK)
        status = file_bytes_init(&file, buffer_view(&old), &text, &memory);
    if (status == LVL_OK && title)
        write_title_entry(title, doc_opens_as_json(&text), &entry);
    if (status == LVL_OK)
        status = splice_top_key(&file, tree.root, "title", buffer_view(&entry), bytes);
    if (has_failed || entry.failed || bytes->failed)
        status = LVL_ERROR_MEMORY;
    source_free(&text);
    arena_free(&memory);
    buffer_free(&entry);
    buffer_free(&old);
    return status;
}
