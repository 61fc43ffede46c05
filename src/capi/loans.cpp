#include "capi/loans.hpp"

#include <cstddef>
#include <new>

namespace realmgen::capi {
namespace {

/// It lies just before what the caller is given.
struct alignas(std::int64_t) Receipt {
    Loans loans;
};

}  // namespace

const char* const* lend_names(const std::vector<ScoreTerm>& terms, Loans& loans) {
    std::vector<const char*> names;
    names.reserve(terms.size());
    for (const ScoreTerm& term : terms) names.push_back(mirror(term.name, loans));
    return terms.empty() ? nullptr : loans.keep(std::move(names)).data();
}

const std::int32_t* lend_scores(const std::vector<ScoreTerm>& terms, Loans& loans) {
    std::vector<std::int32_t> scores;
    scores.reserve(terms.size());
    for (const ScoreTerm& term : terms) scores.push_back(term.score);
    return terms.empty() ? nullptr : loans.keep(std::move(scores)).data();
}

const void* give_bytes(const void* first, std::size_t size, Loans& loans) {
    auto* receipt = new (::operator new(sizeof(Receipt) + size)) Receipt{std::move(loans)};
    return std::memcpy(static_cast<void*>(receipt + 1), first, size);
}

Error no_such(std::string_view kind, int index, std::size_t count) {
    return bad_input("there is no ", kind, " ", index, "; ",
                     count == 0 ? "there are none" : concat("they run from 0 to ", count - 1));
}

}  // namespace realmgen::capi

void realmgen_free(const void* result) {
    if (result == nullptr) return;
    auto* receipt = static_cast<realmgen::capi::Receipt*>(const_cast<void*>(result)) - 1;
    std::destroy_at(receipt);
    ::operator delete(receipt);
}
