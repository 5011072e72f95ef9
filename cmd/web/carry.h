/* What the editor's page carries of lvl-web's inputs. edit/start.ts reads it. */
#ifndef WEB_CARRY_H
#define WEB_CARRY_H

#include "cli/cli.h"

#include <lvlkit/edit.h>

/* Writes the one input file, or else all inputs merged into a pack. It is JSON in which every text
 * is hexadecimal, since a file may be any bytes. */
void carry_inputs(cli *run, lvl_pack *pack, const lvl_edit_options *options);

#endif
