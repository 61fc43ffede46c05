find_package(GTest REQUIRED)

realmgen_sources(core_test_sources support core)
add_executable(core_tests ${core_test_sources})
realmgen_internal_target(core_tests)
target_include_directories(core_tests PRIVATE .)
target_link_libraries(core_tests PRIVATE realmgen GTest::gmock GTest::gtest_main)
add_test(NAME core COMMAND core_tests --gtest_brief=1)
