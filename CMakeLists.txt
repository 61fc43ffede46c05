cmake_minimum_required(VERSION 3.21)
project(realmgen VERSION 0.1.0 DESCRIPTION "Overworld generator for strategy games and RPGs" LANGUAGES CXX)

# A game that adds this folder to its build gets the core alone, which needs no other library.
option(REALMGEN_BUILD_CLI "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(REALMGEN_BUILD_TESTS "Build the tests and examples" OFF)
option(REALMGEN_BUILD_BENCH "Build the benchmarks" OFF)
option(REALMGEN_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
endif()

include(cmake/Targets.cmake)
include(cmake/Highway.cmake)

realmgen_sources(core_sources src/base src/algo src/names src/recipe src/world src/generate src/save)
add_library(realmgen ${core_sources})
add_library(realmgen::realmgen ALIAS realmgen)
realmgen_internal_target(realmgen)
target_include_directories(realmgen PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(realmgen PUBLIC cxx_std_20)
target_compile_options(realmgen PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-fno-exceptions>)
realmgen_use_highway(realmgen)

if(REALMGEN_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
