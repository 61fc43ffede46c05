foreach(example first_world warband)
    add_executable(${example} ${example}.cpp)
    target_link_libraries(${example} PRIVATE realmgen::realmgen)
    realmgen_warnings(${example})
endforeach()

# The presets that leave out the command line test only the library.
if(TARGET realmgen_cli)
    add_subdirectory(sdl_game)
    realmgen_warnings(sdl_game)
    realmgen_warnings(sdl_game_parts)
    set_target_properties(sdl_game_parts PROPERTIES UNITY_BUILD ${REALMGEN_UNITY})
endif()
