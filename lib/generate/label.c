#define _DEFAULT_SOURCE /* NOLINT: for timegm, which POSIX gained only in 2024 */

#include "generate/label.h"

#include "base/utf8.h"
#include "pack/read/values.h"
#include "run/grade.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

/* Dates. No clock or time zone has a part in them. */

enum {
    SECONDS_IN_A_DAY = 24 * 60 * 60,
    DAY_OF_9999_12_31 = 2932896,
    DATE_TEXT_SIZE = sizeof "2027-01-31",
};

static void date_format(day_number day, char text[DATE_TEXT_SIZE]) {
    const time_t seconds = (time_t)day * SECONDS_IN_A_DAY;
    struct tm date;
    if (!gmtime_r(&seconds, &date) || strftime(text, DATE_TEXT_SIZE, "%Y-%m-%d", &date) == 0)
        text[0] = '\0';
}

/* Only a real date comes back as the same text: 30 February does not. */
static bool parse_date(const char *text, day_number *day) {
    struct tm date = {0};
    if (!strptime(text, "%Y-%m-%d", &date))
        return false;
    *day = (day_number)(timegm(&date) / SECONDS_IN_A_DAY);
    char again[DATE_TEXT_SIZE];
    date_format(*day, again);
    return *day >= 0 && strcmp(again, text) == 0;
}

static lvl_status date_read(const doc_node *node, uint32_t count, day_number *day,
                            lvl_diagnostics *problems) {
    if (!doc_is_scalar(node) || !parse_date(node->text, day))
        return doc_report_unexpected(node, "first-date", "a day such as 2027-01-31", problems);
    if (count - 1 > (uint32_t)(DAY_OF_9999_12_31 - *day))
        return report_error(problems, node->at, "limit", "the dates would run past the year 9999");
    return LVL_OK;
}

/* Placeholders */

typedef enum placeholder {
    PLACEHOLDER_N,
    PLACEHOLDER_NUMBER,
    PLACEHOLDER_NAME,
    PLACEHOLDER_DATE,
    /* An id is settled before its level is made, so it cannot have the rest. */
    PLACEHOLDER_SIZE,
    PLACEHOLDER_DIFFICULTY,
    PLACEHOLDER_EFFORT,
    PLACEHOLDER_PAR,
    PLACEHOLDER_NONE,
} placeholder;

static const char *const placeholders[] = {"{n}",    "{number}",     "{name}",   "{date}",
                                           "{size}", "{difficulty}", "{effort}", "{par}"};

static placeholder placeholder_at(const char *text) {
    placeholder found = PLACEHOLDER_N;
    while (found < PLACEHOLDER_NONE &&
           strncmp(text, placeholders[found], strlen(placeholders[found])) != 0)
        found++;
    return found;
}

static bool holds(const char *text, placeholder wanted) {
    return strstr(text, placeholders[wanted]) != NULL;
}

static bool tree_holds(const doc_node *node, placeholder wanted) {
    if (doc_is_scalar(node))
        return holds(node->text, wanted);
    for (size_t i = 0; i < node->size; i++)
        if (tree_holds(node->kind == DOC_MAP ? doc_value(node, i) : &node->items[i], wanted))
            return true;
    return false;
}

/* Checking */

/* Bytes that are no UTF-8 would not come back from a pack as they went in. */
static bool is_utf8(span text) {
    uint32_t character;
    while (text.size > 0)
        if (!utf8_next(&text, &character))
            return false;
    return true;
}

static lvl_status check_pattern(const labels *names, const char *text, placeholder end, position at,
                                lvl_diagnostics *problems) {
    for (const char *brace = strchr(text, '{'); brace; brace = strchr(brace + 1, '{')) {
        const placeholder found = placeholder_at(brace);
        if (found >= end || (found == PLACEHOLDER_NAME && !names->name))
            return report_error(problems, at, "bad-value",
                                "the pattern '" SPAN_FORMAT
                                "' has an unknown placeholder; there are {n} and "
                                "{number}, in a recipe {name} and {date}, and in all but an id "
                                "{size}, {difficulty}, {effort} and {par}",
                                SPAN_QUOTED(span_of(text)));
        if (found == PLACEHOLDER_DATE && !names->has_dates)
            return report_error(problems, at, "bad-value",
                                "{date} needs a section with a 'first-date'");
    }
    return LVL_OK;
}

lvl_status labels_check_id(const labels *names, uint32_t count, position at,
                           lvl_diagnostics *problems) {
    const char *text = names->id;
    if (text[0] == '\0' || !is_utf8(span_of(text)))
        return report_error(problems, at, "bad-value", "the id pattern is empty, or is not UTF-8");
    TRY(check_pattern(names, text, PLACEHOLDER_SIZE, at, problems));
    if (count == 1 || holds(text, PLACEHOLDER_N) || holds(text, PLACEHOLDER_NUMBER) ||
        holds(text, PLACEHOLDER_DATE))
        return LVL_OK;
    return report_error(problems, at, "bad-value",
                        "the id pattern '" SPAN_FORMAT "' would give every level one id; add "
                        "{n} for the level's number",
                        SPAN_QUOTED(span_of(text)));
}

static lvl_status read_pattern(const labels *names, const doc_node *map, const char *key,
                               const char **text, lvl_diagnostics *problems) {
    const doc_node *node = doc_find(map, key);
    TRY(read_c_string(node, key, text, problems));
    return node ? check_pattern(names, *text, PLACEHOLDER_NONE, node->at, problems) : LVL_OK;
}

lvl_status labels_read(labels *names, const doc_node *map, uint32_t count,
                       lvl_diagnostics *problems) {
    const doc_node *node = doc_find_text(map, "name");
    TRY(read_c_string(node, "name", &names->name, problems));
    if (node && names->name[0] == '\0')
        return report_error(problems, node->at, "bad-value", "name is empty");

    node = doc_find(map, "first-date");
    names->has_dates = node != NULL;
    if (node)
        TRY(date_read(node, count, &names->first_date, problems));

    node = doc_find_text(map, "id");
    TRY(read_c_string(node, "id", &names->id, problems));
    if (node)
        TRY(labels_check_id(names, count, node->at, problems));
    else if (names->has_dates && names->name)
        names->id = "{name}-{date}";

    TRY(read_pattern(names, map, "title", &names->title, problems));
    TRY(read_pattern(names, map, "world", &names->world, problems));
    TRY(read_pattern(names, map, "intro", &names->intro, problems));
    names->meta = doc_find(map, "meta");
    if (!names->meta)
        return LVL_OK;
    TRY(doc_check_repeats(names->meta, problems));
    /* Other braces are the user's own, since a meta may hold anything. */
    if (!tree_holds(names->meta, PLACEHOLDER_DATE))
        return LVL_OK;
    return check_pattern(names, placeholders[PLACEHOLDER_DATE], PLACEHOLDER_NONE, names->meta->at,
                         problems);
}

/* All but the name, which leads a section. */
void labels_write(const labels *names, doc_writer *writer) {
    if (names->id)
        doc_put_text(writer, "id", span_of(names->id));
    if (names->title)
        doc_put_text(writer, "title", span_of(names->title));
    if (names->world)
        doc_put_text(writer, "world", span_of(names->world));
    if (names->intro)
        doc_put_text(writer, "intro", span_of(names->intro));
    if (names->has_dates) {
        char date[DATE_TEXT_SIZE];
        date_format(names->first_date, date);
        doc_put_text(writer, "first-date", span_of(date));
    }
    if (names->meta) {
        doc_write_key(writer, "meta");
        doc_write_node(writer, names->meta, DOC_STACKED);
    }
}

static bool uses(const labels *names, placeholder wanted) {
    const char *const texts[] = {names->title, names->world, names->intro};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (texts[i] && holds(texts[i], wanted))
            return true;
    return names->meta && tree_holds(names->meta, wanted);
}

bool labels_use_par(const labels *names) {
    return uses(names, PLACEHOLDER_PAR);
}

/* Expanding */

/* What the placeholders stand for. A fact that a level lacks is left out. */
typedef struct facts {
    const labels *names;
    uint32_t number;
    lvl_level *level; /* NULL for an id */
    uint64_t effort;  /* or 0 */
    uint64_t par;     /* or NO_PAR */
} facts;

static void append_fact(buffer *out, placeholder fact, const facts *known) {
    char date[DATE_TEXT_SIZE];
    uint32_t width;
    uint32_t height;
    switch (known->level || fact < PLACEHOLDER_SIZE ? fact : PLACEHOLDER_NONE) {
    case PLACEHOLDER_N:
        if (known->number < 100)
            buffer_text(out, known->number < 10 ? "00" : "0");
        buffer_unsigned(out, known->number);
        break;
    case PLACEHOLDER_NUMBER:
        buffer_unsigned(out, known->number);
        break;
    case PLACEHOLDER_NAME:
        buffer_text(out, known->names->name ? known->names->name : "");
        break;
    case PLACEHOLDER_DATE:
        date_format(known->names->first_date + (day_number)known->number - 1, date);
        buffer_text(out, date);
        break;
    case PLACEHOLDER_SIZE:
        if (!known->level->family->measure)
            break;
        known->level->family->measure(known->level->puzzle, &width, &height);
        buffer_format(out, "%" PRIu32 "x%" PRIu32, width, height);
        break;
    case PLACEHOLDER_DIFFICULTY:
        buffer_unsigned(out, known->level->difficulty);
        break;
    case PLACEHOLDER_EFFORT:
        if (known->effort > 0)
            buffer_unsigned(out, known->effort);
        break;
    case PLACEHOLDER_PAR:
        if (known->par != NO_PAR)
            buffer_unsigned(out, known->par);
        break;
    case PLACEHOLDER_NONE:
        buffer_char(out, '{');
        break;
    }
}

static void expand(buffer *out, const char *pattern_text, const facts *known) {
    const char *rest = pattern_text;
    for (const char *brace; (brace = strchr(rest, '{'));) {
        const placeholder fact = placeholder_at(brace);
        buffer_span(out, (span){rest, (size_t)(brace - rest)});
        append_fact(out, fact, known);
        rest = brace + (fact == PLACEHOLDER_NONE ? 1 : strlen(placeholders[fact]));
    }
    buffer_text(out, rest);
}

void labels_append_id(buffer *out, const char *pattern_text, const labels *names, uint32_t number) {
    expand(out, pattern_text, &(facts){.names = names, .number = number});
}

/* Into the level's memory. */
static lvl_status expand_text(const char **made, const char *pattern_text, const facts *known) {
    buffer text = {0};
    expand(&text, pattern_text, known);
    *made =
        text.failed ? NULL : arena_string(&known->level->memory, buffer_string(&text), text.size);
    buffer_free(&text);
    return *made ? LVL_OK : LVL_ERROR_MEMORY;
}

static bool stands_for_a_number(const char *text) {
    const placeholder fact = placeholder_at(text);
    return (fact == PLACEHOLDER_NUMBER || fact == PLACEHOLDER_DIFFICULTY ||
            fact == PLACEHOLDER_EFFORT || fact == PLACEHOLDER_PAR) &&
           strcmp(text, placeholders[fact]) == 0;
}

/* `node` starts as the level's own copy of a part of the pattern. */
static lvl_status expand_tree(doc_node *node, const facts *known) {
    if (doc_is_scalar(node)) {
        if (!strchr(node->text, '{'))
            return LVL_OK;
        const bool is_number = stands_for_a_number(node->text);
        TRY(expand_text(&node->text, node->text, known));
        if (is_number) {
            node->kind = DOC_PLAIN;
            node->text = node->text[0] ? node->text : "null";
        }
        node->size = (uint32_t)strlen(node->text);
        return LVL_OK;
    }
    const size_t step = node->kind == DOC_MAP ? 2 : 1;
    doc_node *items =
        arena_copy(&known->level->memory, node->items, step * node->size, sizeof *items);
    if (!items)
        return LVL_ERROR_MEMORY;
    node->items = items;
    for (size_t i = 1; i <= node->size; i++)
        TRY(expand_tree(&items[step * i - 1], known));
    return LVL_OK;
}

static lvl_status add_missing_keys(doc_node *map, const doc_node *more, arena *memory) {
    doc_node *pair = ARENA_ARRAY(memory, doc_node, 2 * ((size_t)map->size + more->size));
    if (!pair)
        return LVL_ERROR_MEMORY;
    const doc_node own = *map;
    map->items = pair;
    for (size_t i = 0; i < 2 * (size_t)own.size; i++)
        *pair++ = own.items[i];
    for (size_t i = 0; i < more->size; i++) {
        bool is_there = false;
        for (size_t j = 0; j < own.size; j++)
            is_there |= doc_equals(doc_key(&own, j), doc_key(more, i));
        if (is_there)
            continue;
        *pair++ = *doc_key(more, i);
        *pair++ = *doc_value(more, i);
        map->size++;
    }
    return LVL_OK;
}

static lvl_status apply_meta(const facts *known) {
    lvl_level *level = known->level;
    const doc_node *own = level->meta;
    if (own && (own->kind != DOC_MAP || known->names->meta->kind != DOC_MAP))
        return LVL_OK;
    const doc_node *copy = doc_copy(&level->memory, known->names->meta);
    doc_node *meta = ARENA_NEW(&level->memory, doc_node);
    if (!copy || !meta)
        return LVL_ERROR_MEMORY;
    doc_node made = *copy;
    TRY(expand_tree(&made, known));
    *meta = own ? *own : made;
    level->meta = meta;
    return own ? add_missing_keys(meta, &made, &level->memory) : LVL_OK;
}

/* These two are not stored, so they are worked out where a pattern asks for them. */
static lvl_status find_effort_and_par(facts *known) {
    const lvl_level *level = known->level;
    budget work = budget_of(0);
    grading found = {0};
    if (level->answer && uses(known->names, PLACEHOLDER_EFFORT))
        TRY(only_memory_fails(level_assess(level, *level->answer, &work, &found)));
    known->effort = found.effort;
    work = budget_of(0);
    if (level->answer && uses(known->names, PLACEHOLDER_PAR))
        TRY(only_memory_fails(level_find_par(
            level, level->expect == LVL_EXPECT_UNIQUE ? level->answer : NULL, &work, &known->par)));
    return LVL_OK;
}

lvl_status labels_apply(const labels *names, uint32_t number, lvl_level *level) {
    facts known = {.names = names, .number = number, .level = level, .par = NO_PAR};
    TRY(find_effort_and_par(&known));
    if (names->title && !level->title)
        TRY(expand_text(&level->title, names->title, &known));
    if (names->world && !level->world)
        TRY(expand_text(&level->world, names->world, &known));
    if (names->intro && !level->intro)
        TRY(expand_text(&level->intro, names->intro, &known));
    return names->meta ? apply_meta(&known) : LVL_OK;
}
