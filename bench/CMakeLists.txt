add_executable(baseline baseline.cpp)
realmgen_warnings(baseline)
target_compile_features(baseline PRIVATE cxx_std_20)
# The yardstick is defined at -O2, whatever the build type.
target_compile_options(baseline PRIVATE -O2)

foreach(tool in_process battlefields campaign_years interest)
    add_executable(${tool} ${tool}.cpp)
    realmgen_warnings(${tool})
    target_link_libraries(${tool} PRIVATE realmgen)
endforeach()

if(REALMGEN_BUILD_TESTS AND TARGET realmgen_cli)
    # Shows that the benchmark still runs. Its figures decide nothing.
    add_test(NAME bench
        COMMAND ${REALMGEN_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/compare.py ${PROJECT_BINARY_DIR} --runs 1 --seeds 1)
endif()
