/* Calls of the C API that must succeed, or be refused with a cause. */
#ifndef EXPECT_H
#define EXPECT_H

#include <realmgen/realmgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static realmgen_error error;

static void expect(int holds, int line, const char* what) {
    if (holds) return;
    fprintf(stderr, "line %d: %s\nlast message: %s\n", line, what, error.message);
    exit(1);
}

#define EXPECT(claim) expect(claim, __LINE__, #claim)
#define GOOD(function, ...) EXPECT(function(__VA_ARGS__, &error) == REALMGEN_OK && error.message[0] == '\0')
/* The message must name the cause, and the status must not depend on there being a place for it. */
#define REFUSED(status, cause, function, ...)                                                      \
    EXPECT(function(__VA_ARGS__, NULL) == (status) && function(__VA_ARGS__, &error) == (status) && \
           strstr(error.message, cause) != NULL)
#define BAD(...) REFUSED(REALMGEN_BAD_INPUT, __VA_ARGS__)
#define IMPOSSIBLE(...) REFUSED(REALMGEN_IMPOSSIBLE, __VA_ARGS__)

/* For function(handle, ..., result). The result is the caller's afterwards. */
#define ASKS(function, handle, ...) BAD("is null", function, NULL, __VA_ARGS__), GOOD(function, handle, __VA_ARGS__)
#define GIVES(function, handle, result) BAD("is null", function, handle, NULL), ASKS(function, handle, result)

/* Results that are the caller's until realmgen_free. */
#define YOURS(function, handle, type, ...)   \
    do {                                     \
        type result;                         \
        ASKS(function, handle, __VA_ARGS__); \
        EXPECT(result != NULL);              \
        realmgen_free(result);               \
    } while (0)

#endif
