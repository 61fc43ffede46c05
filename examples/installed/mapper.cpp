// Makes a world, and writes it in the format that the file name's ending picks. It needs realmgen::io.
#include <fstream>
#include <iostream>
#include <realmgen/formats.hpp>
#include <realmgen/generate.hpp>

static int report(const std::string& message) {
    std::cerr << message << '\n';
    return 1;
}

int main(int argc, char** argv) {
    if (argc != 3) return report("usage: mapper SEED FILE");
    const auto world = realmgen::generate({.seed = argv[1]});
    if (!world) return report(world.error().message);
    const auto files = realmgen::export_files(*world, argv[2]);
    if (!files) return report(files.error().message);
    for (const realmgen::NamedFile& file : *files) {
        std::ofstream out(file.name, std::ios::binary);
        out.write(reinterpret_cast<const char*>(file.bytes.data()), std::ssize(file.bytes));
        if (!out.flush()) return report(file.name + " could not be written");
    }
}
