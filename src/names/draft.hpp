// A name being put together from pieces, which knows whether they join well.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace realmgen {

class Draft {
public:
    /// Adds letters as a new word, with a capital, or joins them to the word under way.
    void add_piece(std::string_view piece);
    /// Adds a pattern's own text: the same, but its case is kept and '_' is a space.
    void add_literal(std::string_view literal);
    /// Adds a finished name, untouched.
    void add_verbatim(std::string_view words);

    /// False if a join is hard to say or a word is too long.
    bool flows() const { return flows_; }
    std::string_view text() const { return {letters_.data(), size_}; }

private:
    void join(std::string_view piece);
    bool repeats_first_word() const;
    bool has_room(std::string_view piece);

    std::array<char, 64> letters_{};
    std::size_t size_ = 0;
    std::size_t word_start_ = 0;
    bool flows_ = true;
};

}  // namespace realmgen
