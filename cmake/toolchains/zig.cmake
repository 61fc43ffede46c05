# Any target of Zig's C++ compiler, which brings its own C and C++ libraries. REALMGEN_ZIG_TARGET names it.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES REALMGEN_ZIG_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${REALMGEN_ZIG_TARGET})
if(REALMGEN_ZIG_TARGET MATCHES macos)
    set(CMAKE_SYSTEM_NAME Darwin)
    set(CMAKE_INSTALL_NAME_DIR @rpath)
    set(CMAKE_BUILD_WITH_INSTALL_NAME_DIR ON)
    # CMake asks for it, but a library that is never installed has no use for it.
    set(CMAKE_INSTALL_NAME_TOOL true)
else()
    set(CMAKE_SYSTEM_NAME Linux)
    # Zig's libraries leave their destructors to the program's exit, so they must stay loaded until then.
    add_link_options(-Wl,-z,nodelete)
endif()
set(CMAKE_CXX_COMPILER zig c++ -target ${REALMGEN_ZIG_TARGET})
find_program(CMAKE_AR llvm-ar REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib REQUIRED)
