#include "preview/change.h"

#include "scene/picture.h"

static lvl_status draw_start(const lvl_level *level, const lvl_level *other, budget *work,
                             picture *drawing, lvl_diagnostics *problems) {
    const bool is_comparable = other && other->family == level->family;
    const view_request view = {
        .kind = VIEW_START, .other = is_comparable ? other->puzzle : NULL, .work = work};
    TRY(picture_status(drawing));
    return level_draw(level, &view, drawing, problems);
}

static lvl_status draw_both(const lvl_level *before, const lvl_level *after, budget *work,
                            picture *drawing, lvl_diagnostics *problems) {
    picture *earlier = picture_new_like(drawing);
    picture *later = picture_new_like(drawing);
    lvl_status status = draw_start(before, after, work, earlier, problems);
    if (status == LVL_OK)
        status = draw_start(after, before, work, later, problems);
    if (status == LVL_OK)
        picture_compare(drawing, earlier, later);
    picture_free(earlier);
    picture_free(later);
    return status;
}

lvl_status preview_draw_change(const lvl_level *before, const lvl_level *after, budget *work,
                               picture *drawing, lvl_diagnostics *problems) {
    const char *reason = "The level is new: no earlier one has its id.";
    if (before && before->puzzle) {
        uint64_t fingerprints[2];
        TRY(level_fingerprint(before, &fingerprints[0]));
        TRY(level_fingerprint(after, &fingerprints[1]));
        if (fingerprints[0] != fingerprints[1])
            return draw_both(before, after, work, drawing, problems);
        reason = "The level is unchanged.";
    } else if (before) {
        reason = "The level was invalid before.";
    }
    TRY(draw_start(after, NULL, work, drawing, problems));
    picture_caption(drawing, "%s", reason);
    return LVL_OK;
}
