/* realmgen for C99, and for any language that can call C. docs/c.md is the way in. This header has the rules, and
 * generated/c_api.h each record and function.
 *
 * Errors    A call returns REALMGEN_OK, or else says why not in `error`, which may be NULL. A null pointer, a number
 *           out of range or text that is not UTF-8 is REALMGEN_BAD_INPUT. A refused call changes no handle, and sets a
 *           pointer that it would have given to NULL. Running out of memory ends the program.
 * Handles   Free each with its own function, which accepts NULL. No handle needs another to stay alive.
 * Records   A `get` lends a record, with all that it points to, for as long as the handle lives, unless it says
 *           otherwise. A campaign's last until it next changes. Other records, lists and texts are yours until you
 *           pass them to realmgen_free. Later releases may add fields at the end, so a list of records is an array of
 *           pointers, unless they never grow.
 * Forms     A struct that you fill in starts with its size. Begin with its REALMGEN_..._INIT, then set what you need.
 *           Options may be NULL.
 * Threads   Separate handles work on separate threads. Calls that take a handle as const may share it between threads.
 * Values    Text is UTF-8 and ends with a zero. A flag is 0 or 1, and a colour is 0xRRGGBB. An id is the index in its
 *           table. Later releases may add to any list of constants, but never renumber one.
 * Parts     A function that needs realmgen::io is REALMGEN_IMPOSSIBLE in a build that was made without that.
 */
#ifndef REALMGEN_REALMGEN_H
#define REALMGEN_REALMGEN_H

#include <stddef.h>
#include <stdint.h>

#include "version.h"

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(readability-identifier-naming) */

typedef int32_t realmgen_status;
enum {
    REALMGEN_OK,
    REALMGEN_BAD_INPUT, /* A setting, an argument or a file is wrong. */
    REALMGEN_IMPOSSIBLE /* The request is well formed, but cannot be met. */
};

/* Names the cause and, where there is one, the mend. Empty after a success. */
typedef struct realmgen_error {
    char message[1024];
} realmgen_error;

/* For an id or a number: there is none. For a point, both x and y are this. For a record, none is NULL. */
#define REALMGEN_NONE (-1)
/* In the region layer: the tile has no owner. */
#define REALMGEN_NO_REGION 65535

/* The bits of a road or river mask: which edge neighbours the tile is linked to. */
enum { REALMGEN_LINK_NORTH = 1, REALMGEN_LINK_EAST = 2, REALMGEN_LINK_SOUTH = 4, REALMGEN_LINK_WEST = 8 };

/* Must call job(work, 0) to job(work, count - 1) once each, in any order and on any threads, and then return. */
typedef void (*realmgen_parallel_for)(void* host, int32_t count, void (*job)(void* work, int32_t index), void* work);

/* Frees a record, list or text that a function says is yours, with all that it points to. It accepts NULL. */
void realmgen_free(const void* result);

#include "generated/c_api.h"

/* NOLINTEND(readability-identifier-naming) */
#ifdef __cplusplus
}
#endif

#endif
