# Highway vectorises the hottest loops. Worlds are the same with it and without it.
option(REALMGEN_USE_HIGHWAY "Use Highway where it is found" ON)
set(REALMGEN_HIGHWAY_HEADERS "" CACHE PATH
    "For cross builds with no libhwy: a folder that holds hwy/. The vector target is then fixed at compile time")

function(realmgen_use_highway target)
    if(NOT REALMGEN_USE_HIGHWAY)
        return()
    endif()
    if(REALMGEN_HIGHWAY_HEADERS)
        # The folder may hold the host's C library too, so the compiler is shown a link to hwy/ alone.
        set(links ${PROJECT_BINARY_DIR}/highway)
        file(MAKE_DIRECTORY ${links})
        file(CREATE_LINK ${REALMGEN_HIGHWAY_HEADERS}/hwy ${links}/hwy SYMBOLIC)
        target_include_directories(${target} SYSTEM PRIVATE ${links})
        target_compile_definitions(${target} PRIVATE REALMGEN_HIGHWAY HWY_COMPILE_ONLY_STATIC)
    elseif(NOT CMAKE_CROSSCOMPILING)
        find_package(hwy 1.0 QUIET)
        if(hwy_FOUND)
            target_link_libraries(${target} PRIVATE hwy::hwy)
            target_compile_definitions(${target} PRIVATE REALMGEN_HIGHWAY)
        endif()
    endif()
endfunction()
