find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)

realmgen_sources(cli_sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(realmgen_cli ${cli_sources})
realmgen_internal_target(realmgen_cli)
target_compile_options(realmgen_cli PRIVATE ${REALMGEN_COLD_FLAGS})
set_target_properties(realmgen_cli PROPERTIES OUTPUT_NAME realmgen RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(realmgen_cli PRIVATE realmgen_io CLI11::CLI11 fmt::fmt Threads::Threads)
