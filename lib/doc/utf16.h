/* Files saved as UTF-16, which a byte order mark gives away. Inside the library all is UTF-8. */
#ifndef DOC_UTF16_H
#define DOC_UTF16_H

#include "base/buffer.h"

/* As iconv names it. NULL for bytes that are not UTF-16. */
const char *utf16_encoding_of(span bytes);

/* Both convert in place, mark included, and do nothing if `encoding` is NULL. At a broken
 * character they fail with LVL_ERROR_INVALID, and `text` ends before it. */
lvl_status utf16_decode(buffer *text, const char *encoding);
lvl_status utf16_encode(buffer *text, const char *encoding);

#endif
