/* Writing a hex level's keys in a pack. Defaults are left out. */
#include "base/numbers.h"
#include "families/hex/formats/formats.h"

static void write_rules(hex_rules rules, doc_writer *writer) {
    const hex_preset preset = hex_preset_of(rules);
    if (preset != HEX_PRESETS) {
        if (preset != HEX_CLASSIC)
            doc_put_word(writer, "rules", hex_preset_names[preset]);
        return;
    }
    doc_write_key(writer, "rules");
    doc_begin_map(writer, DOC_INLINE);
    doc_put_unsigned(writer, "connect", rules.connect);
    doc_write_key(writer, "shapes");
    doc_begin_list(writer, DOC_INLINE);
    for (hex_shape shape = 0; shape < HEX_SHAPES; shape++)
        if (rules.shapes & hex_shape_bit(shape))
            doc_write_word(writer, hex_shape_names[shape]);
    doc_end(writer);
    doc_end(writer);
}

static void write_queue(const hex_level *level, doc_writer *writer) {
    doc_write_key(writer, "queue");
    doc_begin_list(writer, DOC_INLINE);
    for (unsigned i = 0; i < level->queue_length; i++) {
        char letters[HEX_TRIPLE_SIZE];
        for (int ball = 0; ball < HEX_TRIPLE_SIZE; ball++)
            letters[ball] = hex_colour_letter(level->queue[i].colours[ball]);
        doc_write_text(writer, (span){letters, sizeof letters});
    }
    doc_end(writer);
}

static void write_clear(unsigned colours, doc_writer *writer) {
    char letters[HEX_COLOURS + 1] = {0};
    size_t count = 0;
    for (unsigned colour = 1; colour <= HEX_COLOURS; colour++)
        if (colours & hex_colour_bit(colour))
            letters[count++] = hex_colour_letter(colour);
    doc_put_word(writer, "clear", colours == HEX_ALL_COLOURS ? "all" : letters);
}

static void write_goal(const hex_goal *goal, doc_writer *writer) {
    doc_write_key(writer, "goal");
    doc_begin_map(writer, DOC_INLINE);
    if (goal->clear)
        write_clear(goal->clear, writer);
    if (goal->chain)
        doc_put_unsigned(writer, "chain", goal->chain);
    if (goal->shape)
        doc_put_word(writer, "shape", hex_shape_names[lowest_bit(goal->shape)]);
    doc_end(writer);
}

void hex_write_keys(const void *puzzle, doc_writer *writer) {
    const hex_level *level = puzzle;
    doc_write_key(writer, "board");
    hex_write_rows(&level->board, writer);
    if (level->board.height != HEX_USUAL_HEIGHT)
        doc_put_unsigned(writer, "height", level->board.height);
    write_rules(level->rules, writer);
    if (level->ties != HEX_TIES_RANDOM)
        doc_put_word(writer, "ties", hex_ties_names[level->ties]);
    if (level->queue_length > 0)
        write_queue(level, writer);
    if (hex_has_goal(level))
        write_goal(&level->goal, writer);
}
