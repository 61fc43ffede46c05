# How hard the compiler works on each unity group. -O3 everywhere makes the first build far longer, and most code gains
# nothing from it. Include this after the libraries and the command line have all their sources.

# Adds `flags` to the files of `target` whose unity group matches `pattern`.
function(realmgen_group_flags target pattern flags)
    if(NOT TARGET ${target})
        return()
    endif()
    get_target_property(binary_folder ${target} BINARY_DIR)
    get_target_property(sources ${target} SOURCES)
    set(files "")
    foreach(source IN LISTS sources)
        get_source_file_property(group ${source} TARGET_DIRECTORY ${target} UNITY_GROUP)
        if(NOT group MATCHES "^(${pattern})$")
            continue()
        elseif(REALMGEN_UNITY)
            # An option on a file would take it out of its group, so it goes on the file that CMake makes of the group.
            list(APPEND files ${binary_folder}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx)
        else()
            list(APPEND files ${source})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES files)
    set_property(SOURCE ${files} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS ${flags})
endfunction()

if(NOT MSVC)
    # g++'s -O1 is barely quicker to compile than its -O2.
    set(light $<$<CONFIG:Release>:$<IF:$<CXX_COMPILER_ID:GNU>,-Og,-O1>>)
    foreach(target realmgen_code realmgen realmgen_io_code realmgen_io realmgen_cli_code)
        realmgen_group_flags(${target} "cold_core|cold_io|src_capi|apps_cli" ${light})
        realmgen_group_flags(${target} "warm_core|warm_io" $<$<CONFIG:Release>:-O1>)
    endforeach()
    # Elsewhere -O2 costs a tenth of the speed or more, but a campaign has no loops that -O3 would vectorise.
    realmgen_group_flags(realmgen_code src_campaign $<$<CONFIG:Release>:-O2>)
endif()

if(EMSCRIPTEN)
    # Every visitor of a page downloads the module.
    foreach(target realmgen_code realmgen realmgen_io_code realmgen_io)
        realmgen_group_flags(${target} "cold_core|cold_io|src_capi" -Oz)
        realmgen_group_flags(${target} "warm_core|warm_io" -Os)
    endforeach()
endif()

# Leaves these passes of g++ out of a release build of the groups that match.
function(realmgen_skip_passes pattern)
    list(TRANSFORM ARGN REPLACE ".+" "$<$<CONFIG:Release>:\\0>" OUTPUT_VARIABLE flags)
    foreach(target realmgen_code realmgen_io_code)
        realmgen_group_flags(${target} "${pattern}" "${flags}")
    endforeach()
endfunction()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Each of these takes time, and gains nothing that the benchmark can show. -fno-expensive-optimizations is not
    # one of them: it drops the vzeroupper after AVX code, which makes the SSE code that follows three times as slow.
    realmgen_skip_passes("src_(campaign|generate|render|world)" -fno-schedule-insns2 -fira-region=one)
    realmgen_skip_passes("src_(campaign|render|world)" -fno-gcse -fno-gcse-after-reload -fno-split-paths
        -fno-tree-partial-pre --param=vect-epilogues-nomask=0)
    realmgen_skip_passes("warm_(core|io)" -fira-region=one -fno-dse -fno-thread-jumps)
endif()

if(REALMGEN_COLD_FLAGS)
    realmgen_group_flags(realmgen_io_code cold_io "${REALMGEN_COLD_FLAGS}")
    realmgen_group_flags(realmgen_cli_code apps_cli "${REALMGEN_COLD_FLAGS}")
endif()
