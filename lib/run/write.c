#include "run/write.h"

#include "families/families.h"
#include "family/format.h"
#include "pack/write.h"
#include "run/data.h"
#include "run/search.h"

static lvl_status write_level(const lvl_level *level, size_t index, size_t count,
                              const level_format *format, const family *owner, buffer *out,
                              lvl_diagnostics *problems) {
    if (level->family != owner)
        return report_error(problems, level->at, "wrong-format",
                            "the %s format holds %s levels, and this is a %s level", format->name,
                            owner->name, level->family->name);
    level_content content = {level->puzzle, level->answer, level->title, level->at};
    arena scratch = {0};
    budget work = budget_of(0);
    lvl_status status = LVL_OK;
    if (format->stores_solutions)
        status = level_find_answer(level, &work, &scratch, &content.answer, problems);
    if (status == LVL_OK)
        status = format->write(&content, index, count, out, problems);
    arena_free(&scratch);
    return status;
}

static lvl_status write_in_format(const lvl_pack *pack, const char *format_name, text_sink *out,
                                  lvl_diagnostics *problems) {
    const family *owner;
    const level_format *format = format_named(format_name, &owner);
    if (format->holds_one_level && pack->size > 1)
        return report_error(
            problems, NOWHERE, "wrong-format",
            "the %s format holds one level, and there are %zu; pick one" FLAGS("--select"),
            format->name, pack->size);
    for (size_t i = 0; i < pack->size; i++) {
        const size_t first = lvl_diagnostics_size(problems);
        level_loan loan;
        TRY(pack_lend(pack, i, &loan));
        const lvl_status status =
            write_level(loan.level, i, pack->size, format, owner, out->text, problems);
        level_annotate(loan.level, problems, first);
        loan_end(&loan);
        TRY(status);
        TRY(sink_drain(out, false, problems));
    }
    return LVL_OK;
}

lvl_status format_check_writable(const char *format_name, lvl_diagnostics *problems) {
    TRY(format_check_name(format_name, problems));
    const family *owner;
    const level_format *format = format_named(format_name, &owner);
    if (format && !format->write)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "unknown-format",
                              "the %s format can be read, but not written", format->name);
    return LVL_OK;
}

text_sink sink_for(const lvl_run_options *run, const char *format_name, buffer *text) {
    return (text_sink){text, run->on_text, run->context, !format_is_data(format_name), 0};
}

lvl_status pack_write_to(const lvl_pack *pack, const char *format_name, unsigned jobs,
                         text_sink *out, lvl_diagnostics *problems) {
    TRY(format_check_writable(format_name, problems));
    TRY(pack_check_valid(pack, problems));
    doc_syntax syntax;
    if (format_is_pack(format_name, &syntax))
        return pack_write_document(pack, syntax, jobs, out, problems);
    TRY(format_is_data(format_name) ? pack_write_data(pack, out, problems)
                                    : write_in_format(pack, format_name, out, problems));
    return sink_drain(out, true, problems);
}

lvl_status pack_write(const lvl_pack *pack, const char *format_name, buffer *out,
                      lvl_diagnostics *problems) {
    return pack_write_to(pack, format_name, 1, &(text_sink){.text = out}, problems);
}

lvl_status lvl_pack_write(lvl_text *out, const lvl_pack *pack, const char *format_name,
                          lvl_diagnostics *problems) {
    buffer text = {0};
    const lvl_status status = pack_write(pack, format_name ? format_name : "yaml", &text, problems);
    return buffer_finish(&text, status, out);
}
