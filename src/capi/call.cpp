#include "capi/call.hpp"

#include <cstddef>

namespace realmgen::capi {

Call::Call(realmgen_error* error) : error_(error) {
    if (error_ != nullptr) error_->message[0] = '\0';
}

bool Call::refuse(const Error& error) {
    status_ = error.kind == ErrorKind::bad_input ? REALMGEN_BAD_INPUT : REALMGEN_IMPOSSIBLE;
    if (error_ == nullptr) return false;
    std::string message = error.message;
    if (message.size() >= sizeof(error_->message)) {
        // A message is long because it quotes its input. The cause comes before that and the mend after, so keep both.
        const auto start_of_character = [&](std::size_t at) {
            while (at > 0 && (static_cast<std::uint8_t>(message[at]) & 0xc0) == 0x80) --at;
            return at;
        };
        const std::size_t kept = sizeof(error_->message) / 2 - 8;
        const std::size_t cut = start_of_character(kept);
        message.replace(cut, start_of_character(message.size() - kept) - cut, "...");
    }
    error_->message[message.copy(error_->message, sizeof(error_->message) - 1)] = '\0';
    return false;
}

bool Call::has(const void* pointer, std::string_view name) {
    return pointer != nullptr || refuse(bad_input(name, " is null"));
}

bool Call::between(std::int64_t value, std::int64_t least, std::int64_t most, std::string_view name) {
    return (value >= least && value <= most) ||
           refuse(bad_input(name, " cannot be ", value, "; use a number from ", least, " to ", most));
}

bool Call::array(const void* first, std::size_t count, std::string_view name) {
    if (count > static_cast<std::size_t>(PTRDIFF_MAX)) return refuse(bad_input("the size of ", name, " is negative"));
    return count == 0 || has(first, name);
}

realmgen_status Call::refuse_without_io() {
    refuse(impossible("this realmgen has no pictures and formats; build it with -DREALMGEN_BUILD_IO=ON"));
    return status_;
}

bool Call::sized(std::size_t size, std::size_t known, std::string_view name) {
    if (size > sizeof size && size <= known && size % sizeof(std::int32_t) == 0) return true;
    return refuse(bad_input(name, " gives its size as ", size, ", and this library's has ", known,
                            "; begin with its INIT macro, and use a library as new as the header"));
}

}  // namespace realmgen::capi
