# realmgen::io: pictures and outside formats. Unlike the core, they use other libraries, and exceptions inside.
realmgen_sources(io_sources src/render src/formats src/unicode)

# Three files call libraries that a standalone build does without, or that its platform lacks. Each has stand-ins.
if(EMSCRIPTEN)
    set(chosen deflate_stb typeface_stb forms_host)
elseif(WIN32 AND REALMGEN_STANDALONE)
    set(chosen deflate_stb typeface_stb typeface_no_host forms_windows)
elseif(REALMGEN_STANDALONE)
    set(chosen deflate_stb typeface_stb typeface_no_host forms)
else()
    set(chosen deflate typeface forms)
endif()
set(others deflate deflate_stb typeface typeface_stb typeface_no_host forms forms_host forms_windows)
list(REMOVE_ITEM others ${chosen})
list(JOIN others | others)
set(stand_ins ${io_sources})
list(FILTER stand_ins INCLUDE REGEX "/(${others})\\.cpp$")
list(REMOVE_ITEM io_sources ${stand_ins})

# Gives `target` the libraries that are only headers. A cross compiler is shown links to these alone, since the host's
# include folder would hide its own C library.
set(REALMGEN_HOST_HEADERS /usr/include CACHE PATH "For a standalone build: the folder that holds fmt/, toml++/ and so on")
function(realmgen_use_host_headers target)
    set(links ${PROJECT_BINARY_DIR}/io_headers)
    file(MAKE_DIRECTORY ${links})
    foreach(library CLI fmt nlohmann toml++ utf8cpp utf8proc.h)
        file(CREATE_LINK ${REALMGEN_HOST_HEADERS}/${library} ${links}/${library} SYMBOLIC)
    endforeach()
    target_include_directories(${target} SYSTEM PRIVATE ${links} ${links}/utf8cpp)
    target_compile_definitions(${target} PRIVATE FMT_HEADER_ONLY)
endfunction()

realmgen_library(realmgen_io ${io_sources})
add_library(realmgen::io ALIAS realmgen_io)
set_target_properties(realmgen_io PROPERTIES EXPORT_NAME io)
target_link_libraries(realmgen_io_code PUBLIC realmgen_code)
target_link_libraries(realmgen_io PUBLIC realmgen)
set(io_targets realmgen_io_code realmgen_io)

if(EMSCRIPTEN)
    foreach(target ${io_targets})
        realmgen_use_host_headers(${target})
        # The parsers of JSON and TOML throw.
        target_compile_options(${target} PUBLIC -fwasm-exceptions)
    endforeach()
    target_link_options(realmgen_io INTERFACE -fwasm-exceptions)
    foreach(name unicode/forms_host render/type/typeface_host)
        set(js_library ${PROJECT_SOURCE_DIR}/src/${name}.js)
        target_link_options(realmgen_io INTERFACE "$<BUILD_INTERFACE:SHELL:--js-library \"${js_library}\">")
        set_property(TARGET realmgen_io APPEND PROPERTY INTERFACE_LINK_DEPENDS $<BUILD_INTERFACE:${js_library}>)
    endforeach()
elseif(REALMGEN_STANDALONE)
    if(WIN32)
        set(unicode_library normaliz)
    else()
        find_library(REALMGEN_UTF8PROC libutf8proc.a PATH_SUFFIXES ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu REQUIRED
            DOC "utf8proc's static library")
        set(unicode_library ${REALMGEN_UTF8PROC})
    endif()
    foreach(target ${io_targets})
        realmgen_use_host_headers(${target})
        target_link_libraries(${target} PRIVATE ${unicode_library})
    endforeach()
    realmgen_position_independent(realmgen_io)
else()
    # Whoever links the installed library needs these too: see realmgen-config.cmake.in.
    set(realmgen_io_modules fmt fontconfig fribidi harfbuzz harfbuzz-subset libisal libutf8proc tomlplusplus)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(realmgen_io_links REQUIRED IMPORTED_TARGET ${realmgen_io_modules})
    # These two are only headers. The name of utfcpp's CMake target differs from version to version.
    find_package(nlohmann_json REQUIRED)
    find_path(REALMGEN_UTFCPP_DIR utf8/unchecked.h PATH_SUFFIXES utf8cpp REQUIRED
        DOC "The folder that holds utfcpp's utf8.h")
    foreach(target ${io_targets})
        target_link_libraries(${target} PRIVATE PkgConfig::realmgen_io_links $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
        target_include_directories(${target} SYSTEM PRIVATE ${REALMGEN_UTFCPP_DIR})
    endforeach()
    realmgen_position_independent(realmgen_io)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/Lettering.cmake)
realmgen_use_lettering(realmgen_io_code)

if(CMAKE_EXPORT_COMPILE_COMMANDS AND NOT EMSCRIPTEN AND NOT REALMGEN_STANDALONE)
    # Never built. It gives clang-tidy and editors a compile command for the stand-ins.
    list(FILTER stand_ins EXCLUDE REGEX _windows)
    add_library(realmgen_stand_ins OBJECT EXCLUDE_FROM_ALL ${stand_ins})
    realmgen_internal_target(realmgen_stand_ins)
    target_link_libraries(realmgen_stand_ins PRIVATE realmgen)
    target_include_directories(realmgen_stand_ins SYSTEM PRIVATE ${REALMGEN_STB_DIR})
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Newer ones raise this falsely, for the alternatives that a std::variant does not hold when it is moved.
    target_compile_options(realmgen_io_code PRIVATE -Wno-maybe-uninitialized)
endif()

if(NOT MSVC)
    # Without these, loops that take square roots or compare floats are not vectorised.
    target_compile_options(realmgen_io_code PRIVATE -fno-math-errno -fno-trapping-math)
    # stb's sums overflow on a damaged file.
    set_source_files_properties(src/formats/heightmaps/jpeg_samples.cpp src/formats/images/png_reader.cpp
        src/formats/images/jpeg.cpp
        PROPERTIES COMPILE_OPTIONS -fwrapv)
endif()
