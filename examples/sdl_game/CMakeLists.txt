# A small SDL2 game. Copy this folder anywhere, and build it against an installed realmgen.
cmake_minimum_required(VERSION 3.21)
project(sdl_game LANGUAGES CXX)

if(NOT TARGET realmgen::realmgen)
    find_package(realmgen REQUIRED)
endif()
find_package(SDL2 2.0.12 REQUIRED)

# All but main(), so that a test can play the game too.
add_library(sdl_game_parts STATIC game.cpp hero.cpp map_view.cpp minimap.cpp skirmish.cpp textures.cpp)
target_include_directories(sdl_game_parts PUBLIC .)
target_link_libraries(sdl_game_parts PUBLIC realmgen::realmgen SDL2::SDL2)

add_executable(sdl_game main.cpp)
target_link_libraries(sdl_game PRIVATE sdl_game_parts)
