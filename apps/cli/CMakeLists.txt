find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

realmgen_sources(cli_sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(realmgen_cli_code OBJECT ${cli_sources})
realmgen_internal_target(realmgen_cli_code)
target_link_libraries(realmgen_cli_code PRIVATE realmgen_io_code CLI11::CLI11 fmt::fmt)

# Of a template that several objects hold, the linker keeps the first copy. So the fully optimised objects go first, or
# their loops would call the slow copies of the lightly optimised ones.
set(library_objects "$<TARGET_OBJECTS:realmgen_code>;$<TARGET_OBJECTS:realmgen_io_code>")
add_executable(realmgen_cli "$<FILTER:${library_objects},INCLUDE,/unity_src_>" $<TARGET_OBJECTS:realmgen_cli_code>)
set_target_properties(realmgen_cli PROPERTIES OUTPUT_NAME realmgen RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(realmgen_cli PRIVATE realmgen_code realmgen_io_code fmt::fmt Threads::Threads)
