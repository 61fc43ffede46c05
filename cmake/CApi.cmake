# The C API. The static library holds it, and the shared one is linked from that, so nothing is compiled twice.
realmgen_sources(capi_sources ${PROJECT_SOURCE_DIR}/src/capi)
target_sources(realmgen PRIVATE ${capi_sources})

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(EMSCRIPTEN OR NOT has_shared_libraries)
    return()
endif()

if(NOT CMAKE_CXX_FLAGS MATCHES -fPIC)
    set_target_properties(realmgen PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
# Or else g++ stops inlining in position-independent code.
target_compile_options(realmgen PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# The header is the one list of exports. The linker takes those functions from the archive, and shows no others.
set(capi_header ${PROJECT_SOURCE_DIR}/include/realmgen/realmgen.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${capi_header})
file(READ ${capi_header} capi_text)
string(REGEX MATCHALL "realmgen_[a-z_]+\\(" capi_functions "${capi_text}")
list(TRANSFORM capi_functions REPLACE "\\(" "")

set(capi_folder ${PROJECT_BINARY_DIR}/capi)
file(CONFIGURE OUTPUT ${capi_folder}/empty.cpp CONTENT "// A CMake target needs a source.\n")
add_library(realmgen_c SHARED ${capi_folder}/empty.cpp)
add_library(realmgen::c ALIAS realmgen_c)
target_link_libraries(realmgen_c PRIVATE realmgen)
target_include_directories(realmgen_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
# The interface only grows, so its number does not follow the release's.
set_target_properties(realmgen_c PROPERTIES EXPORT_NAME c SOVERSION 1)

if(WIN32)
    list(JOIN capi_functions "\n" capi_exports)
    file(CONFIGURE OUTPUT ${capi_folder}/exports.def CONTENT "EXPORTS\n${capi_exports}\n")
    target_sources(realmgen_c PRIVATE ${capi_folder}/exports.def)
    set_target_properties(realmgen_c PROPERTIES PREFIX "")
    if(MINGW)
        target_link_options(realmgen_c PRIVATE -static)
    endif()
elseif(APPLE)
    foreach(function ${capi_functions})
        target_link_options(realmgen_c PRIVATE -Wl,-u,_${function} -Wl,-exported_symbol,_${function})
    endforeach()
else()
    file(CONFIGURE OUTPUT ${capi_folder}/exports.map CONTENT "{ global: ${capi_functions}; local: *; };\n")
    list(TRANSFORM capi_functions PREPEND -Wl,-u, OUTPUT_VARIABLE capi_roots)
    target_link_options(realmgen_c PRIVATE ${capi_roots} LINKER:--version-script=${capi_folder}/exports.map)
endif()
