# The sanitizers' flags are given for C++, so that compiler links.
function(realmgen_c_program name source library)
    add_executable(${name} ${source})
    realmgen_warnings(${name})
    target_compile_options(${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-pedantic>)
    set_target_properties(${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
    target_link_libraries(${name} PRIVATE ${library})
    add_test(NAME ${name} COMMAND ${name})
    # The first program to run makes Wine's prefix, and must be left to finish it.
    if(CMAKE_CROSSCOMPILING)
        set_tests_properties(${name} PROPERTIES DEPENDS determinism)
    endif()
endfunction()

realmgen_c_program(capi_mistakes mistakes.c realmgen::c)
realmgen_c_program(capi_formats formats.c realmgen::c)
target_compile_definitions(capi_formats PRIVATE $<$<TARGET_EXISTS:realmgen_io>:HAS_IO>)
realmgen_c_program(capi_walk ${PROJECT_SOURCE_DIR}/examples/walk.c realmgen::c)
realmgen_c_program(capi_walk_static ${PROJECT_SOURCE_DIR}/examples/walk.c realmgen::realmgen)

# The shared library comes first, so the C calls go to it and the C++ calls to the static one.
find_package(Threads REQUIRED)
add_executable(capi_threads threads.cpp)
realmgen_warnings(capi_threads)
target_link_libraries(capi_threads PRIVATE realmgen::c realmgen::realmgen Threads::Threads)
add_test(NAME capi_threads COMMAND capi_threads)

if(NOT APPLE AND NOT MSVC)
    add_test(NAME capi_exports COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DOBJDUMP=${CMAKE_OBJDUMP}
        -DLIBRARY=$<TARGET_FILE:realmgen_c> -DHEADERS=${PROJECT_SOURCE_DIR}/include/realmgen
        -P ${CMAKE_CURRENT_SOURCE_DIR}/exports.cmake)
endif()

if(CMAKE_CROSSCOMPILING)
    set_tests_properties(capi_threads PROPERTIES DEPENDS determinism)
endif()
