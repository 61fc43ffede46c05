add_executable(baseline baseline.cpp)
realmgen_warnings(baseline)
target_compile_features(baseline PRIVATE cxx_std_20)
# The yardstick is defined at -O2, whatever the build type.
target_compile_options(baseline PRIVATE -O2)

add_executable(in_process in_process.cpp)
realmgen_warnings(in_process)
target_link_libraries(in_process PRIVATE realmgen)

if(REALMGEN_BUILD_TESTS AND TARGET realmgen_cli)
    # Shows that the benchmark still runs. Its figures decide nothing.
    add_test(NAME bench
        COMMAND ${REALMGEN_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/compare.py ${PROJECT_BINARY_DIR} --runs 1 --seeds 1)
endif()
