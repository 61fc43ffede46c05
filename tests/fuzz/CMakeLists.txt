# The targets serve libFuzzer, under the preset fuzz, and a seeded slice that any build can run.
realmgen_sources(fuzz_sources core)
if(TARGET realmgen_io)
    realmgen_sources(fuzz_sources core formats)
endif()
add_library(fuzz_targets OBJECT ${fuzz_sources})
realmgen_internal_target(fuzz_targets)
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_targets PUBLIC realmgen)
if(NOT MSVC)
    # It is all templates, and does little of the work.
    target_compile_options(fuzz_targets PRIVATE -O0)
endif()
if(TARGET realmgen_io)
    target_compile_definitions(fuzz_targets PUBLIC REALMGEN_FUZZ_FORMATS)
    target_link_libraries(fuzz_targets PUBLIC realmgen_io)
    target_include_directories(fuzz_targets SYSTEM PRIVATE ${REALMGEN_STB_DIR})
endif()

add_executable(fuzz_slice slice.cpp)
realmgen_internal_target(fuzz_slice)
target_link_libraries(fuzz_slice PRIVATE fuzz_targets)
add_test(NAME fuzz_slice COMMAND fuzz_slice 400)

# Only clang can link it.
add_executable(fuzz EXCLUDE_FROM_ALL libfuzzer.cpp)
realmgen_internal_target(fuzz)
target_link_libraries(fuzz PRIVATE fuzz_targets)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
