# What all of realmgen's own targets have in common.

# Highway includes the first again for each vector target. The others hold a library's code and its macros.
set(realmgen_compiled_alone src/algo/noise_kernels_highway.cpp src/render/lettering/font.cpp
    src/formats/jpeg_samples.cpp bindings/js/native/library_twins.cpp)

# Sets `variable` to the .cpp files in and below the given folders. Each folder's files form one unity group.
function(realmgen_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    foreach(file IN LISTS files)
        file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${file})
        if(NOT path IN_LIST realmgen_compiled_alone)
            get_filename_component(folder ${path} DIRECTORY)
            string(MAKE_C_IDENTIFIER ${folder} group)
            set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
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
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${REALMGEN_UNITY} UNITY_BUILD_MODE GROUP)
    if(REALMGEN_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # g++ takes each file of a group for a header, in which an unnamed namespace would be a slip.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
endfunction()

# Precompiles the usual standard headers, and any others that are given.
function(realmgen_precompile target)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <array> <functional> <map> <memory> <numeric> <optional> <span> <string> <vector> ${ARGN})
    # A timestamp in the result would defeat ccache.
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()
