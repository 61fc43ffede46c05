# Pictures and outside formats. Unlike the core, they touch files and use libraries from the system.
find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_package(ZLIB REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
# The name of its CMake target differs from version to version.
find_path(REALMGEN_UTFCPP_DIR utf8/unchecked.h PATH_SUFFIXES utf8cpp REQUIRED DOC "The folder that holds utfcpp's utf8.h")

realmgen_sources(io_sources src/render src/formats src/unicode)
# The parsers' templates take the longest to compile, so they are a target that can have flags of its own.
set(parser_sources ${io_sources})
set(parser_files "(_toml|/orders_jsonl|/world_json_reader|/world_json_syntax)\\.cpp$")
list(FILTER parser_sources INCLUDE REGEX ${parser_files})
list(FILTER io_sources EXCLUDE REGEX ${parser_files})
add_library(realmgen_parsers OBJECT ${parser_sources})
realmgen_internal_target(realmgen_parsers)
target_compile_options(realmgen_parsers PRIVATE ${REALMGEN_COLD_FLAGS})
target_link_libraries(realmgen_parsers PRIVATE realmgen fmt::fmt nlohmann_json::nlohmann_json PkgConfig::tomlplusplus)

add_library(realmgen_io STATIC ${io_sources} $<TARGET_OBJECTS:realmgen_parsers>)
realmgen_internal_target(realmgen_io)
target_link_libraries(realmgen_io PUBLIC realmgen PRIVATE fmt::fmt nlohmann_json::nlohmann_json
    PkgConfig::cgif PkgConfig::libdeflate PkgConfig::spng PkgConfig::tomlplusplus PkgConfig::utf8proc ZLIB::ZLIB)
target_include_directories(realmgen_io SYSTEM PRIVATE ${REALMGEN_UTFCPP_DIR})

include(${CMAKE_CURRENT_LIST_DIR}/Lettering.cmake)
realmgen_use_lettering(realmgen_io)
# Without these, loops that take square roots or compare floats are not vectorised.
target_compile_options(realmgen_io PRIVATE "$<$<NOT:$<BOOL:${MSVC}>>:-fno-math-errno;-fno-trapping-math>")

if(NOT MSVC)
    # stb's sums overflow on a damaged JPEG.
    set_source_files_properties(${PROJECT_SOURCE_DIR}/src/formats/jpeg_samples.cpp PROPERTIES COMPILE_OPTIONS -fwrapv)
endif()
