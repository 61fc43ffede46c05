# What all of realmgen's own targets have in common.

# Highway includes the first again for each vector target. The others hold a library's code and its macros.
set(realmgen_compiled_alone src/algo/noise_kernels_highway.cpp src/render/type/typeface_stb.cpp
    src/formats/heightmaps/jpeg_samples.cpp src/formats/images/png_reader.cpp src/formats/images/deflate_stb.cpp
    src/formats/images/jpeg.cpp src/unicode/forms_windows.cpp)

# Code that runs once a call, and never once a tile. It is grouped apart, and only lightly optimised.
set(realmgen_cold_core
    "recipe/(editions|globe|presets|recipe|setting_|story_rules|terrain_rules|tile_length|unused_)"
    "art/(api/|framing|moment|hexes/(field_hex_art|hex_land_art|hex_sheet))"
    "battlefield/great_camp"
    "campaign/(building/|edits/|orders/|people/(courts|houses|succession)|phases/(beginning|milestones|peace|secession))"
    "campaign/(api/|check/|generated/|history/annals|goods_table|rules|table_settings|troop_table)"
    "campaign/party/(contracts|encounters|fiefs|offers|parties|rumors|services|spoils|standing)"
    "generate/(generator|pipeline)"
    "hex/(field_hexes|hex_map)"
    "save/campaign_save")
set(realmgen_cold_io
    "unicode/"
    "formats/([a-z_]+\\.cpp|drawing/|exports/|readers/|toml/|vtt/|text/typed_text|images/png_chunks)"
    "formats/(json/hex_json|tiled/(hex_map|importers|mapping|wang_sets|world_objects))"
    "formats/json/(battlefield_json|campaign_json|edit_names|name_lookup|order_names|settings_json)"
    "formats/(book/|styles/|images/(svg|web_parts))"
    "render/(caption|compose/|hexes/|picture|shown|style/|symbols/|ink/(ink_look|motifs))"
    "render/(film/making|politics/(balance_bar|banners|political_map))"
    "render/lettering/(annotate|layout|legend|missing_letters|panels|place_ornaments|type_styles)"
    "render/type/(fonts|typeface)")

# Code that loops, but over too little to show in a profile. It is optimised, but not vectorised.
set(realmgen_warm_core
    "edit/"
    "art/(hexes/hex_(course|frame|look)|tiles/(own_tiles|stand_art|town_art))"
    "art/field/([a-z]+_art|field_sheet|field_tiles|scenery|structures)"
    "battlefield/(capital|ruins|ships|strongholds|town|villages)"
    "campaign/(outlaws/|people/|history/|phases/(battles|commanders|diplomacy|hordes|odds|realms|sieges))"
    "generate/(story/(pins|site)|settle/(nomad_range|roles)|naming/naming)"
    "generate/realms/(allegiance|balance|ring_regions)"
    "generate/roads/(ferries|highways|road_plan|sea_lanes)"
    "hex/derivation"
    "save/world_save"
    "world/(check/check_(lieges|story)|generated/|world_data)")
set(realmgen_warm_io
    "formats/(geojson/|json/(edits_|field_writer|json_[lw]|orders_|recipe_|world_json\\.)|outlines/|text/(literals|text_input))"
    "formats/(heightmaps/(heightmap_file|png_samples|raw_samples)|tiled/(assembly|field_map|own_sheet|tmx|world_map))"
    "render/(artwork/brush|ink/landscape|type/(glyph_outline|text)|shapes/(realms|strands|ways))"
    "render/lettering/(hidden_ground|place_(panels|rivers|settlements))")

# Sets `variable` to the unity group of a file. Most folders are a group each. But every group compiles the same
# strings and vectors again, which takes seconds, so in src related folders share one.
function(realmgen_group_of path variable)
    foreach(group cold_core cold_io warm_core warm_io)
        # One at a time, since a pattern of CMake's can have only nine groups.
        foreach(pattern IN LISTS realmgen_${group})
            if(path MATCHES "^src/${pattern}")
                set(${variable} ${group} PARENT_SCOPE)
                return()
            endif()
        endforeach()
    endforeach()
    get_filename_component(group ${path} DIRECTORY)
    if(path MATCHES "^src/(campaign|capi)/")
        set(group src/${CMAKE_MATCH_1})
    elseif(path MATCHES "^src/(art|battlefield|save|world)/")
        set(group src/world)
    elseif(path MATCHES "^src/(algo|base|generate|hex|names|recipe|shaping)/")
        set(group src/generate)
    elseif(path MATCHES "^src/(formats|render)/")
        set(group src/render)
    endif()
    string(MAKE_C_IDENTIFIER ${group} group)
    set(${variable} ${group} PARENT_SCOPE)
endfunction()

# Sets `variable` to the .cpp files in and below the given folders, and puts each in its unity group.
function(realmgen_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    foreach(file IN LISTS files)
        file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${file})
        if(NOT path IN_LIST realmgen_compiled_alone)
            realmgen_group_of(${path} group)
            set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

function(realmgen_warnings target)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ${REALMGEN_WERROR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # When it optimises C++20, g++ 12 raises these falsely inside std::string and std::optional.
        target_compile_options(${target} PRIVATE -Wno-array-bounds -Wno-restrict -Wno-stringop-overread -Wno-stringop-overflow
            -Wno-maybe-uninitialized)
    endif()
endfunction()

# A target that may include the headers in src/.
function(realmgen_internal_target target)
    realmgen_warnings(${target})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${REALMGEN_UNITY} UNITY_BUILD_MODE GROUP)
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # There g++ counts on the registers that its own copy of a template leaves alone, though the linker may keep
        # another file's copy.
        target_compile_options(${target} PRIVATE -fno-ipa-ra)
    endif()
    if(REALMGEN_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # g++ takes each file of a group for a header, in which an unnamed namespace would be a slip.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
endfunction()

# The static library `name`, and the object library `name`_code that holds `sources` for it. CApi.cmake adds the C API
# to the first. The command line never calls that, so it links the second, and its build is shorter.
function(realmgen_library name)
    add_library(${name}_code OBJECT ${ARGN})
    add_library(${name} STATIC $<TARGET_OBJECTS:${name}_code>)
    foreach(target ${name}_code ${name})
        realmgen_internal_target(${target})
    endforeach()
endfunction()

# So that the library can go into a shared one.
function(realmgen_position_independent name)
    foreach(target ${name}_code ${name})
        if(NOT CMAKE_CXX_FLAGS MATCHES -fPIC)
            set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
        endif()
        # Or else g++ stops inlining in such code.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    endforeach()
endfunction()

# Precompiles the usual standard headers, and any others that are given.
function(realmgen_precompile target)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <array> <functional> <map> <memory> <numeric> <optional> <span> <string> <vector> ${ARGN})
    # A timestamp in the result would defeat ccache.
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()
