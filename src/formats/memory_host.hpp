// The host behind the public functions: its files are those that the caller handed over.
#pragma once

#include <map>

#include "formats/host.hpp"

namespace realmgen {

class MemoryHost final : public Host {
public:
    MemoryHost() = default;
    MemoryHost(std::string_view name, ByteView bytes) { add(name, bytes); }

    /// The bytes must outlive this. Returns false if the name is taken.
    bool add(std::string_view name, ByteView bytes) { return files_.emplace(name, bytes).second; }

    Result<FileBytes> read(const std::string& name, std::uintmax_t most_bytes) const override;
    std::unique_ptr<std::istream> stream(const std::string& name, std::uintmax_t most_bytes) const override;
    // With no folders, a file has one name everywhere.
    std::string resolve(const std::string& /*referrer*/, const std::string& reference) const override {
        return reference;
    }
    std::string reference_to(const std::string& /*referrer*/, const std::string& name) const override { return name; }

private:
    std::map<std::string, ByteView> files_;
};

}  // namespace realmgen
