// For the few functions in which a picture spends its time.
#pragma once

// It defines __GLIBC__, where there is one.
#include <cstdint>

// The function, with all that it calls, is also compiled for AVX2, and the processor picks. There is no fused
// multiplication, so both give the same pixels. The pick is made before ThreadSanitizer is ready for it.
// A large function that such code calls in several places has the mark too, or each call would be a copy of it.
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && defined(__GLIBC__) && \
    !defined(__SANITIZE_THREAD__)
#define REALMGEN_WIDE_VECTORS [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define REALMGEN_WIDE_VECTORS
#endif
