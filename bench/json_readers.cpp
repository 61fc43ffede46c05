// usage: json_readers WORLD.json
// Races realmgen's reader of a world's JSON against two libraries. Each puts the layers into arrays and parses the
// rest.
//
// Build it with -DREALMGEN_BUILD_BENCH=ON -DREALMGEN_BENCH_SIMDJSON=ON. It is why realmgen reads a layer's numbers
// itself: on a 2048x2048 continent, nlohmann's SAX took 4.3 times as long, and simdjson twice as long in 5.9 times the
// memory.
#include <simdjson.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <fstream>
#include <nlohmann/json.hpp>
#include <numeric>

#include "formats/json/world_json_syntax.hpp"

namespace {

using Layers = std::vector<std::vector<std::uint16_t>>;

Layers read_with_realmgen(const char* path) {
    std::ifstream in(path, std::ios::binary);
    auto parsed = realmgen::try_parse_world_json(in, [](const std::string&, const nlohmann::json&) {});
    Layers layers;
    if (!parsed || !*parsed) return layers;
    for (auto& [name, layer] : (*parsed)->layers) layers.push_back(std::move(layer.values));
    return layers;
}

/// The events of nlohmann's SAX parser.
struct LayerCollector {
    bool number_integer(std::int64_t number) {
        if (in_layers) layers.back().push_back(static_cast<std::uint16_t>(number));
        return true;
    }
    bool number_unsigned(std::uint64_t number) { return number_integer(static_cast<std::int64_t>(number)); }
    bool key(const std::string& name) {
        if (depth == 1) in_layers = name == "layers";
        if (depth == 2 && in_layers) layers.emplace_back();
        return true;
    }
    bool start_object(std::size_t /*size*/) { return ++depth > 0; }
    bool end_object() { return --depth >= 0; }
    static bool start_array(std::size_t /*size*/) { return true; }
    static bool end_array() { return true; }
    static bool null() { return true; }
    static bool boolean(bool /*flag*/) { return true; }
    static bool number_float(double /*number*/, const std::string& /*text*/) { return true; }
    static bool string(const std::string& /*text*/) { return true; }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return true; }
    static bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const std::exception& /*fault*/) {
        return false;
    }

    Layers layers;
    int depth = 0;
    bool in_layers = false;
};

Layers read_with_nlohmann(const char* path) {
    std::ifstream in(path, std::ios::binary);
    LayerCollector collector;
    nlohmann::json::sax_parse(in, &collector);
    return std::move(collector.layers);
}

/// Its On Demand parser, which takes less memory than its tree. It only indexes what is not asked for.
Layers read_with_simdjson(const char* path) {
    const simdjson::padded_string text = simdjson::padded_string::load(path);
    simdjson::ondemand::parser parser;
    simdjson::ondemand::document world = parser.iterate(text);
    Layers layers;
    for (auto layer : world["layers"].get_object()) {
        layers.emplace_back();
        for (const std::int64_t value : layer.value().get_array())
            layers.back().push_back(static_cast<std::uint16_t>(value));
    }
    return layers;
}

struct Reader {
    const char* name;
    Layers (*read)(const char* path);
    double seconds = 1e9;
    double peak = 0;
    std::uint64_t sum = 0;
};

/// In a process of its own, since a peak of memory never falls.
bool measure(Reader& reader, const char* path) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return false;
    if (fork() == 0) {
        std::uint64_t sum = 0;
        for (const auto& layer : reader.read(path)) sum = std::accumulate(layer.begin(), layer.end(), sum);
        _exit(write(ends[1], &sum, sizeof sum) == sizeof sum ? 0 : 1);
    }
    close(ends[1]);
    const bool answered = read(ends[0], &reader.sum, sizeof reader.sum) == sizeof reader.sum;
    close(ends[0]);
    rusage usage{};
    wait3(nullptr, 0, &usage);
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    reader.seconds = std::min(reader.seconds, seconds(usage.ru_utime) + seconds(usage.ru_stime));
    reader.peak = static_cast<double>(usage.ru_maxrss);
    return answered;
}

}  // namespace

int main(int argc, char** argv) {
    constexpr int runs = 7;
    std::array<Reader, 3> readers{
        {{"realmgen", read_with_realmgen}, {"nlohmann SAX", read_with_nlohmann}, {"simdjson", read_with_simdjson}}};
    const Reader& ours = readers.front();
    for (int run = 0; run < runs; ++run) {
        for (Reader& reader : readers) {
            if (argc == 2 && measure(reader, argv[1]) && reader.sum != 0 && reader.sum == ours.sum) continue;
            std::puts("usage: json_readers WORLD.json, with a file that all the readers read alike");
            return 1;
        }
    }
    for (const Reader& reader : readers) {
        std::printf("%s: %.0f ms, %.2fx; peak %.0f MiB, %.2fx\n", reader.name, reader.seconds * 1000,
                    reader.seconds / ours.seconds, reader.peak / 1024, reader.peak / ours.peak);
    }
}
