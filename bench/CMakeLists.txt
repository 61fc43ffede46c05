add_executable(baseline baseline.cpp)
realmgen_warnings(baseline)
target_compile_features(baseline PRIVATE cxx_std_20)
# The yardstick is defined at -O2, whatever the build type.
target_compile_options(baseline PRIVATE -O2)

foreach(tool in_process battlefields campaign_years party_minutes hexes interest strokes)
    add_executable(${tool} ${tool}.cpp)
    realmgen_warnings(${tool})
    target_link_libraries(${tool} PRIVATE realmgen)
endforeach()
target_sources(interest PRIVATE story.cpp)
find_package(Threads REQUIRED)
target_link_libraries(interest PRIVATE Threads::Threads)

# Apart from the rest, since libtcod brings all of SDL with it.
option(REALMGEN_BENCH_LIBTCOD "Build the benchmark against libtcod" OFF)
if(REALMGEN_BENCH_LIBTCOD)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(libtcod REQUIRED IMPORTED_TARGET libtcod)
    add_executable(against_libtcod against_libtcod.cpp)
    realmgen_internal_target(against_libtcod)
    target_link_libraries(against_libtcod PRIVATE realmgen PkgConfig::libtcod)
endif()

option(REALMGEN_BENCH_SIMDJSON "Build the benchmark of JSON readers, which needs simdjson" OFF)
if(REALMGEN_BENCH_SIMDJSON)
    find_package(nlohmann_json REQUIRED)
    find_package(simdjson REQUIRED)
    add_executable(json_readers json_readers.cpp)
    realmgen_internal_target(json_readers)
    target_link_libraries(json_readers PRIVATE realmgen_io nlohmann_json::nlohmann_json simdjson::simdjson)
endif()

if(REALMGEN_BUILD_TESTS AND TARGET realmgen_cli)
    # Shows that the benchmark still runs. Its figures decide nothing.
    add_test(NAME bench
        COMMAND ${REALMGEN_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/compare.py ${PROJECT_BINARY_DIR} --runs 1 --seeds 1 --shrink 8
            --only generation threads scaling memory worst-cases files small-work edits)
endif()
