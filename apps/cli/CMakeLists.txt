find_package(Threads REQUIRED)

realmgen_sources(cli_sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(realmgen_cli_code OBJECT ${cli_sources})
realmgen_internal_target(realmgen_cli_code)
target_link_libraries(realmgen_cli_code PRIVATE realmgen_io_code)
if(REALMGEN_STANDALONE)
    realmgen_use_host_headers(realmgen_cli_code)
else()
    find_package(CLI11 REQUIRED)
    find_package(fmt REQUIRED)
    set(formatter fmt::fmt)
    target_link_libraries(realmgen_cli_code PRIVATE CLI11::CLI11 ${formatter})
endif()

# Of a template that several objects hold, the linker keeps the first copy. So the fully optimised objects go first, or
# their loops would call the slow copies of the lightly optimised ones.
set(library_objects "$<TARGET_OBJECTS:realmgen_code>;$<TARGET_OBJECTS:realmgen_io_code>")
add_executable(realmgen_cli "$<FILTER:${library_objects},INCLUDE,/unity_src_>" $<TARGET_OBJECTS:realmgen_cli_code>)
set_target_properties(realmgen_cli PROPERTIES OUTPUT_NAME realmgen RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(realmgen_cli PRIVATE realmgen_code realmgen_io_code ${formatter} Threads::Threads)

if(MINGW)
    enable_language(RC)
    set(resources ${CMAKE_CURRENT_BINARY_DIR}/resources.rc)
    # Resource 1 of type 24 is the manifest.
    file(CONFIGURE OUTPUT ${resources} CONTENT "1 24 \"${CMAKE_CURRENT_SOURCE_DIR}/windows.manifest\"\n")
    target_sources(realmgen_cli PRIVATE ${resources})
endif()
