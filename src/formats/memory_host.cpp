#include "formats/memory_host.hpp"

#include <istream>

#include "base/errors.hpp"

namespace realmgen {
namespace {

class ViewStream final : private std::streambuf, public std::istream {
public:
    explicit ViewStream(ByteView bytes) : std::istream(this) {
        // A stream's buffer is not const, but reading never writes to it.
        char* const first = const_cast<char*>(reinterpret_cast<const char*>(bytes.data()));
        setg(first, first, first + bytes.size());
    }
};

}  // namespace

Result<FileBytes> MemoryHost::read(const std::string& name, std::uintmax_t most_bytes) const {
    auto file = files_.find(name);
    // A NamedFile has no folder, but a tileset may name its image with one.
    if (file == files_.end()) file = files_.find(name.substr(name.rfind('/') + 1));
    if (file == files_.end()) return bad_input(name, ": no such file is among the inputs; add it");
    if (file->second.size() > most_bytes) return too_large(name, most_bytes);
    return FileBytes(file->second);
}

std::unique_ptr<std::istream> MemoryHost::stream(const std::string& name, std::uintmax_t most_bytes) const {
    const Result<FileBytes> file = read(name, most_bytes);
    return file ? std::make_unique<ViewStream>(file->view()) : nullptr;
}

}  // namespace realmgen
