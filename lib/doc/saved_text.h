/* A file's bytes as they were saved, for changing some lines and keeping every other byte. Unlike
 * a `source`, it keeps the encoding, the byte order mark, the line ends and any stray bytes. */
#ifndef DOC_SAVED_TEXT_H
#define DOC_SAVED_TEXT_H

#include "base/buffer.h"

typedef enum saved_encoding {
    SAVED_AS_BYTES, /* UTF-8, or any other encoding that extends ASCII */
    SAVED_AS_UTF16_LITTLE_ENDIAN,
    SAVED_AS_UTF16_BIG_ENDIAN,
} saved_encoding;

typedef struct saved_text {
    span bytes;
    saved_encoding encoding;
    size_t start; /* past the byte order mark */
} saved_text;

/* As offsets into the bytes. */
typedef struct saved_line {
    size_t start;
    size_t end;
    size_t next;        /* past the line end */
    const char *ending; /* "\n", "\r\n", "\r", or "" at the end of the file */
} saved_line;

saved_text saved_text_of(span bytes);

/* The line that starts at `offset`. False at the end of the file. */
bool saved_text_line(const saved_text *file, size_t offset, saved_line *line);

/* Appends the line, without its end, as UTF-8 if the file is in any Unicode encoding. */
void saved_text_decode(const saved_text *file, saved_line line, buffer *out);

/* Appends UTF-8 `text` in the file's encoding, with `ending` for each line feed. */
void saved_text_encode(const saved_text *file, span text, const char *ending, buffer *out);

#endif
