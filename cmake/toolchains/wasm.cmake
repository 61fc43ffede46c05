# WebAssembly through Emscripten, run under Node.
find_program(REALMGEN_EMCC emcc REQUIRED)
file(REAL_PATH ${REALMGEN_EMCC} emcc)
get_filename_component(emcc_folder ${emcc} DIRECTORY)
find_file(REALMGEN_EMSCRIPTEN_TOOLCHAIN cmake/Modules/Platform/Emscripten.cmake
    PATHS ${emcc_folder} /usr/share/emscripten NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(CMAKE_CROSSCOMPILING_EMULATOR node)
include(${REALMGEN_EMSCRIPTEN_TOOLCHAIN})

# Debian's Emscripten optimises with Node modules that only Debian's own Node finds unaided.
set(ENV{NODE_PATH} /usr/share/nodejs)
set(CMAKE_CXX_LINKER_LAUNCHER env NODE_PATH=/usr/share/nodejs)
