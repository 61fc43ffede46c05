#include "names/draft.hpp"

#include <cstdint>

namespace realmgen {
namespace {

constexpr std::size_t shortest_joined_word = 5;
constexpr std::size_t longest_word = 12;  // in bytes
constexpr int longest_cluster = 3;        // in consonant sounds
constexpr char accent_lead = '\xC3';      // the first byte of every accented letter of Latin-1
constexpr char case_bit = 0x20;

constexpr char lower(char letter) { return static_cast<char>(letter | case_bit); }

/// A set of letters, with bit 1 for a.
constexpr std::uint32_t letter_set(std::string_view letters) {
    std::uint32_t set = 0;
    for (const char letter : letters) set |= 1U << (letter & 31);
    return set;
}

constexpr bool is_in(std::uint32_t set, char letter) { return (set >> (letter & 31) & 1) != 0; }
constexpr bool is_accented(char byte) { return static_cast<std::uint8_t>(byte) >= 0x80; }

constexpr bool is_vowel(char byte) {
    constexpr std::uint32_t vowels = letter_set("aeiou");
    return is_accented(byte) || is_in(vowels, byte);
}

/// For each consonant, those that must not follow it across a join: they would stumble, or be misread as one sound.
constexpr std::array<std::uint32_t, 32> clashes = [] {
    std::array<std::uint32_t, 32> table{};
    for (const std::string_view row :
         {"b:bpdgkfvmh", "c:ckgqhsz", "d:dtjzkp",   "f:fvbph", "g:gkcqhjp", "h:hj",   "j:jyh",
          "k:kcgqj",     "l:l",       "m:mn",       "n:n",     "p:pbfhv",   "q:qkcg", "r:r",
          "s:szhj",      "t:tdhj",    "v:vfwbphmd", "w:wv",    "x:xszckh",  "y:yij",  "z:zshcj"}) {
        table[row[0] & 31] = letter_set(row.substr(2));
    }
    return table;
}();

/// Whether a consonant is a sound of its own after `before`, unlike the second letter of th, ll, ck or ng.
constexpr bool sounds_after(char before, char letter) {
    return letter != 'h' && letter != before && (before != 'c' || letter != 'k') && (before != 'n' || letter != 'g');
}

int closing_sounds(std::string_view word) {
    int sounds = 0;
    for (std::size_t at = word.size() - 1; at > 0 && !is_vowel(word[at]) && word[at] != 'y'; --at) {
        sounds += sounds_after(word[at - 1], word[at]) ? 1 : 0;
    }
    return sounds;
}

int opening_sounds(std::string_view piece) {
    int sounds = 1;
    for (std::size_t at = 1; at < piece.size() && !is_vowel(piece[at]) && piece[at] != 'y'; ++at) {
        sounds += sounds_after(piece[at - 1], piece[at]) ? 1 : 0;
    }
    return sounds;
}

/// Whether a piece that opens with a consonant can only follow a vowel, as -r, -sh, -nthos and -ssa.
bool leans_on_a_vowel(std::string_view piece) {
    if (piece.size() == 1) return true;
    if (is_vowel(piece[1]) || piece[1] == 'y') return false;
    return piece.size() == 2 || piece[0] == piece[1] || piece[0] == 'n' || piece[0] == 'm';
}

bool consonants_meet_well(std::string_view word, std::string_view piece) {
    if (leans_on_a_vowel(piece)) return false;
    if (is_in(clashes[word.back() & 31], piece[0])) return false;
    if (word.ends_with("sh") && piece[0] == 's') return false;
    if (word.ends_with("th") && (piece[0] == 't' || piece.starts_with("ch"))) return false;
    return closing_sounds(word) + opening_sounds(piece) <= longest_cluster;
}

/// Whether the piece opens with two letters that the word has already, as in Marimar, or rhymes, as in Kawagawa.
bool echoes(std::string_view word, std::string_view piece) {
    if (piece.size() < 2) return false;
    if (piece.size() > 3 && word.ends_with(piece.substr(piece.size() - 3))) return true;
    int found = 0;
    for (std::size_t at = 1; at < word.size(); ++at) {
        found |= (lower(word[at - 1]) ^ piece[0]) | (word[at] ^ piece[1]) ? 0 : 1;
    }
    return found != 0;
}

}  // namespace

void Draft::add_piece(std::string_view piece) {
    if (!has_room(piece)) return;
    const bool starts_word = size_ == word_start_;
    if (!starts_word) join(piece);
    piece.copy(&letters_[size_], piece.size());
    if (starts_word) letters_[size_ + (piece[0] == accent_lead ? 1 : 0)] &= ~case_bit;
    size_ += piece.size();
    flows_ = flows_ && (starts_word ? !repeats_first_word() : size_ - word_start_ >= shortest_joined_word);
    flows_ = flows_ && size_ - word_start_ <= longest_word;
}

void Draft::add_literal(std::string_view literal) {
    if (!has_room(literal)) return;
    if (size_ > word_start_ && literal[0] != '_' && literal[0] != '\'') join(literal.substr(0, literal.find('_')));
    for (const char letter : literal) {
        letters_[size_++] = letter == '_' ? ' ' : letter;
        if (letter == '_' || letter == '-') word_start_ = size_;
        flows_ = flows_ && size_ - word_start_ <= longest_word;
    }
}

void Draft::add_verbatim(std::string_view words) {
    if (has_room(words)) size_ += words.copy(&letters_[size_], words.size());
    flows_ = flows_ && !repeats_first_word();
}

/// As in Monte Montano.
bool Draft::repeats_first_word() const {
    return word_start_ > 0 && text().substr(word_start_, 4) == text().substr(0, 4);
}

/// Judges the join, and drops the word's last vowel where the piece opens with another.
void Draft::join(std::string_view piece) {
    const std::string_view word = text().substr(word_start_);
    if (echoes(word, piece)) {
        flows_ = false;
    } else if (!is_vowel(word.back())) {
        flows_ = is_vowel(piece[0]) ? word.back() != 'y' || piece[0] != 'i' : consonants_meet_well(word, piece);
    } else if (is_vowel(piece[0])) {
        size_ -= is_accented(word.back()) ? 2 : 1;
        flows_ = size_ > word_start_ + 1 && !is_vowel(letters_[size_ - 1]);
    }
}

bool Draft::has_room(std::string_view piece) {
    flows_ = flows_ && size_ + piece.size() <= letters_.size();
    return flows_;
}

}  // namespace realmgen
