# The C++ and C games of every release. tests/consumers runs the others.
file(GLOB releases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} [0-9]*)
foreach(release IN LISTS releases)
    string(MAKE_C_IDENTIFIER surface_${release} name)
    # A release has a game only for each language that it added to.
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${release}/game.c)
        realmgen_c_program(${name}_c ${release}/game.c realmgen::c)
    endif()
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${release}/game.cpp AND NOT REALMGEN_DETERMINISM_ONLY)
        add_executable(${name}_cpp ${release}/game.cpp)
        realmgen_warnings(${name}_cpp)
        # Optimising it would take longer than running it.
        target_compile_options(${name}_cpp PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
        target_link_libraries(${name}_cpp PRIVATE realmgen::realmgen)
        add_test(NAME ${name}_cpp COMMAND ${name}_cpp)
    endif()
endforeach()
