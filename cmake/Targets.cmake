# What all of realmgen's own targets have in common.

# Sets `variable` to the .cpp files in and below the given folders.
function(realmgen_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

function(realmgen_warnings target)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ${REALMGEN_WERROR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # When it optimises C++20, g++ 12 raises these falsely inside std::string.
        target_compile_options(${target} PRIVATE -Wno-array-bounds -Wno-restrict -Wno-stringop-overread -Wno-stringop-overflow)
    endif()
endfunction()

# A target that may include the headers in src/.
function(realmgen_internal_target target)
    realmgen_warnings(${target})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()

# Precompiles the usual standard headers, and any others that are given.
function(realmgen_precompile target)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <array> <functional> <map> <memory> <numeric> <optional> <span> <string> <vector> ${ARGN})
    # A timestamp in the result would defeat ccache.
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()
