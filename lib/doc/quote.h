/* Text as a scalar that YAML and JSON read back unchanged. */
#ifndef DOC_QUOTE_H
#define DOC_QUOTE_H

#include "base/buffer.h"

/* In double quotes, with only the escapes that both languages have. */
void quote_text(buffer *out, span text);

/* Whether YAML reads it bare as this one scalar, in any context. It may still be a number. */
bool can_stand_bare(span text);

/* Whether it can stand bare, and every version of YAML then takes it for text. */
bool is_unmistakable_word(span text);

/* A YAML tag, with what a tag cannot hold percent-encoded. */
void quote_tag(buffer *out, const char *tag);

#endif
