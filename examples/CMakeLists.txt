add_executable(first_world first_world.cpp)
target_link_libraries(first_world PRIVATE realmgen::realmgen)
realmgen_warnings(first_world)
