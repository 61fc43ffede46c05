// What the JSON parser reads from.
#pragma once

#include <cstring>
#include <istream>
#include <string>
#include <string_view>

namespace realmgen {

constexpr bool is_json_space(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

/// Text that is all there, or that comes from a stream in pieces.
class JsonText {
public:
    explicit JsonText(std::string_view whole) : in_hand(whole) {}
    explicit JsonText(std::istream& in) : in_(&in), buffer_(piece_size, '\0') {}

    /// Adds the next piece to what is in hand. False if there is none, or no room for it.
    bool read_more() {
        if (in_ == nullptr) return false;
        const std::size_t kept = in_hand.size();
        if (kept > 0) std::memmove(buffer_.data(), in_hand.data(), kept);
        in_->read(buffer_.data() + kept, static_cast<std::streamsize>(piece_size - kept));
        in_hand = {buffer_.data(), kept + static_cast<std::size_t>(in_->gcount())};
        ended_ = in_hand.empty();
        return in_hand.size() > kept;
    }

    /// Whether more was asked for after the last character.
    bool ended() const { return ended_; }

    /// Drops characters without the parser's knowing.
    void bypass(std::size_t length) {
        in_hand.remove_prefix(length);
        bypassed += length;
    }

    /// The parser keeps the blanks that it reads, and echoes each line end as eight bytes in an error. So those after
    /// a line end or a tab are bypassed, which is safe since no string may hold either.
    bool has_next() {
        do {
            while (among_blanks_ && !in_hand.empty() && is_json_space(in_hand.front())) bypass(1);
        } while (in_hand.empty() && read_more());
        return !in_hand.empty();
    }

    void advance() {
        among_blanks_ = static_cast<unsigned char>(in_hand.front()) < ' ';
        in_hand.remove_prefix(1);
    }

    std::string_view in_hand;  ///< Not yet parsed.
    std::size_t bypassed = 0;

private:
    static constexpr std::size_t piece_size = 1 << 16;

    std::istream* in_ = nullptr;
    std::string buffer_;
    bool ended_ = false;
    bool among_blanks_ = false;
};

}  // namespace realmgen
