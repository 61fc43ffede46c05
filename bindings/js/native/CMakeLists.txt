# The WebAssembly module behind the JavaScript package: the core, the pictures, the formats, and this folder's calls.
realmgen_sources(js_sources ${CMAKE_CURRENT_SOURCE_DIR})

if(NOT EMSCRIPTEN)
    # Only for its compile commands, which clang-tidy reads.
    add_library(realmgen_js OBJECT EXCLUDE_FROM_ALL ${js_sources})
    realmgen_internal_target(realmgen_js)
    target_include_directories(realmgen_js SYSTEM PRIVATE ${REALMGEN_STB_DIR})
    target_link_libraries(realmgen_js PRIVATE realmgen)
    return()
endif()

realmgen_sources(io_sources ${PROJECT_SOURCE_DIR}/src/render ${PROJECT_SOURCE_DIR}/src/formats
    ${PROJECT_SOURCE_DIR}/src/unicode)
list(FILTER io_sources EXCLUDE REGEX "/(formats/(deflate|gif|png_samples)|unicode/forms)\\.cpp$")
add_executable(realmgen_js ${js_sources} ${io_sources})
realmgen_internal_target(realmgen_js)
set_target_properties(realmgen_js PROPERTIES OUTPUT_NAME emscripten)
target_link_libraries(realmgen_js PRIVATE realmgen)
set(js_library ${CMAKE_CURRENT_SOURCE_DIR}/unicode_twin.js)
target_link_options(realmgen_js PRIVATE "SHELL:--js-library \"${js_library}\"")
set_target_properties(realmgen_js PROPERTIES LINK_DEPENDS ${js_library})

include(${PROJECT_SOURCE_DIR}/cmake/Lettering.cmake)
realmgen_use_lettering(realmgen_js)

# The host's include folder would hide Emscripten's C library, so the compiler is shown links to these alone.
set(REALMGEN_HOST_HEADERS /usr/include CACHE PATH "The folder that holds fmt/, nlohmann/, toml++/ and utf8cpp/")
set(links ${CMAKE_CURRENT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${links})
foreach(library fmt nlohmann toml++ utf8cpp)
    file(CREATE_LINK ${REALMGEN_HOST_HEADERS}/${library} ${links}/${library} SYMBOLIC)
endforeach()
target_include_directories(realmgen_js SYSTEM PRIVATE ${links} ${links}/utf8cpp)
target_compile_definitions(realmgen_js PRIVATE FMT_HEADER_ONLY)

# The parsers of JSON and TOML throw.
target_compile_options(realmgen_js PRIVATE -fwasm-exceptions -fno-math-errno -fno-trapping-math)

# Emscripten 4's own ES module seeks a .wasm file through import.meta.url, which troubles bundlers and throws in an
# inline worker. So a plain script is made into a module. The variables hide CommonJS and AMD from its last lines.
set(as_module ${CMAKE_CURRENT_BINARY_DIR}/as_module.js)
file(CONFIGURE OUTPUT ${as_module} CONTENT "var exports, module, define;\nexport default Module;\n")
# Emscripten 4 exports HEAPU8 only if asked, and its own stack has 64 KB.
target_link_options(realmgen_js PRIVATE -fwasm-exceptions --no-entry
    -sMODULARIZE --extern-post-js=${as_module} -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=5MB -sFORCE_FILESYSTEM -sINCOMING_MODULE_JS_API=wasmBinary
    -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8 -sEXPORTED_FUNCTIONS=_realmgen_call,_malloc,_free)
