# A game's own build, in C++ and in C. Copy this folder anywhere.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C CXX)

set(REALMGEN_GIT "" CACHE STRING "A Git URL to build realmgen from. Without it, an installed realmgen is used")
set(REALMGEN_TAG main CACHE STRING "The commit, tag or branch to build")
if(REALMGEN_GIT)
    include(FetchContent)
    FetchContent_Declare(realmgen GIT_REPOSITORY ${REALMGEN_GIT} GIT_TAG ${REALMGEN_TAG})
    FetchContent_MakeAvailable(realmgen)
else()
    find_package(realmgen 1.0 REQUIRED OPTIONAL_COMPONENTS io)
endif()

add_executable(game_cpp game.cpp)
target_link_libraries(game_cpp PRIVATE realmgen::realmgen)

add_executable(game_c game.c)
target_link_libraries(game_c PRIVATE realmgen::c)

if(TARGET realmgen::io)
    add_executable(mapper mapper.cpp)
    target_link_libraries(mapper PRIVATE realmgen::io)
endif()
