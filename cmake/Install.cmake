# cmake --install, find_package(realmgen), pkg-config and the .deb. Include it after every target that it installs.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(staging ${PROJECT_BINARY_DIR}/package)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/realmgen)
# The builder's umask must not decide who can read an installed folder.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

install(TARGETS realmgen EXPORT realmgen INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(TARGET realmgen_c)
    install(TARGETS realmgen_c EXPORT realmgen INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endif()
install(DIRECTORY include/realmgen TYPE INCLUDE)
install(EXPORT realmgen NAMESPACE realmgen:: FILE realmgen-targets.cmake DESTINATION ${config_folder})
# An export of its own, so that a game that uses only the core needs none of its libraries.
if(TARGET realmgen_io)
    install(TARGETS realmgen_io EXPORT realmgen-io)
    install(EXPORT realmgen-io NAMESPACE realmgen:: FILE realmgen-io-targets.cmake DESTINATION ${config_folder})
endif()
list(JOIN realmgen_io_modules " " io_modules)

# A static library leaves its private links to whoever uses it.
get_target_property(core_links realmgen LINK_LIBRARIES)
set(needs_highway 0)
if(hwy::hwy IN_LIST core_links)
    set(needs_highway 1)
endif()
configure_file(cmake/realmgen-config.cmake.in ${staging}/realmgen-config.cmake @ONLY)
# A major version changes the default edition, and no API.
write_basic_package_version_file(${staging}/realmgen-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${staging}/realmgen-config.cmake ${staging}/realmgen-config-version.cmake DESTINATION ${config_folder})

# Paths are relative to the .pc file, so that an installed tree can be moved.
function(realmgen_install_pkg_config name libs requires)
    file(RELATIVE_PATH headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(cmake/realmgen.pc.in ${staging}/${name}.pc @ONLY)
    install(FILES ${staging}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# A C compiler does not add the C++ runtime.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(REMOVE_DUPLICATES runtime)
list(TRANSFORM runtime PREPEND -l)
list(APPEND runtime ${CMAKE_THREAD_LIBS_INIT})
list(JOIN runtime " " runtime)
if(needs_highway)
    realmgen_install_pkg_config(realmgen "-lrealmgen ${runtime}" libhwy)
else()
    realmgen_install_pkg_config(realmgen "-lrealmgen ${runtime}" "")
endif()
if(TARGET realmgen_io)
    realmgen_install_pkg_config(realmgen-io -lrealmgen_io "realmgen ${io_modules}")
endif()
if(TARGET realmgen_c)
    realmgen_install_pkg_config(realmgen-c -lrealmgen_c "")
endif()

install(DIRECTORY schema DESTINATION ${CMAKE_INSTALL_DATADIR}/realmgen)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC REGEX "examples/CMakeLists\\.txt$" EXCLUDE)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE copyright)
if(TARGET realmgen_cli)
    install(TARGETS realmgen_cli)
endif()

# Installs what the program prints for those arguments as `file`.
function(realmgen_install_printed file)
    get_filename_component(folder ${file} DIRECTORY)
    get_filename_component(name ${file} NAME)
    list(JOIN ARGN " " arguments)
    install(CODE "execute_process(COMMAND \"$<TARGET_FILE:realmgen_cli>\" ${arguments}
        OUTPUT_FILE \"${staging}/printed-${name}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${staging}/printed-${name} DESTINATION ${folder} RENAME ${name})
endfunction()

if(TARGET realmgen_cli AND NOT CMAKE_CROSSCOMPILING)
    realmgen_install_printed(${CMAKE_INSTALL_MANDIR}/man1/realmgen.1 man)
    realmgen_install_printed(${CMAKE_INSTALL_DATADIR}/bash-completion/completions/realmgen completions bash)
    realmgen_install_printed(${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions/_realmgen completions zsh)
    realmgen_install_printed(${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d/realmgen.fish completions fish)
endif()
if(TARGET realmgen_io)
    string(APPEND copyright "
The program and the library of pictures and formats embed EB Garamond, (c) Georg A. Duffner and Siva Kalyan, under the
SIL Open Font License 1.1, and code from CLI11, nlohmann/json, toml++, fmt, utfcpp, stb and utf8proc. On Debian and
Ubuntu, their notices are in the folder licences.
")
    foreach(package fonts-ebgaramond libcli11-dev nlohmann-json3-dev libtomlplusplus-dev libfmt-dev
            libutfcpp-dev libstb-dev libutf8proc-dev)
        file(REAL_PATH /usr/share/doc/${package}/copyright notice)
        install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package} OPTIONAL)
    endforeach()
endif()
file(WRITE ${staging}/copyright "${copyright}")
install(FILES ${staging}/copyright TYPE DOC)

# A game that asks for these rules packages itself.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The realmgen authors")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PACKAGE_DESCRIPTION "Makes tile worlds with rivers, nations, settlements and roads from a seed, and runs
wars on them. Holds the command line, the C and C++ libraries and the manual.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
if(needs_highway)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libhwy-dev (>= 1.0)")
endif()
if(TARGET realmgen_io)
    # Only a game that links realmgen::io needs these.
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS
        "pkg-config, libfmt-dev, libfontconfig-dev, libfribidi-dev, libharfbuzz-dev, libisal-dev, libutf8proc-dev, \
libtomlplusplus-dev")
endif()
include(CPack)
