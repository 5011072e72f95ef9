/* The format "data": levels as a game loads them, each with its solution. */
#ifndef RUN_DATA_H
#define RUN_DATA_H

#include "base/sink.h"
#include "pack/level.h"

/* A valid level's keys, into an open map. With no solution to be had it fails as level_find_answer
 * does. */
lvl_status level_put_data(const lvl_level *level, budget *work, doc_writer *writer,
                          lvl_diagnostics *problems);

/* A whole file, of valid levels. */
lvl_status pack_write_data(const lvl_pack *pack, text_sink *out, lvl_diagnostics *problems);

#endif
