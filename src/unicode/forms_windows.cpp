// The stand-in for forms.cpp on Windows, which has Unicode's tables already.
#include <windows.h>

#include "base/text.hpp"
#include "unicode/unicode.hpp"

namespace realmgen {
namespace {

/// convert(buffer, size) is a function of Windows: with a size of 0, it tells how much room will do.
template <class Text, class Convert>
Text converted(Convert convert) {
    Text text(convert(nullptr, 0), {});
    text.resize(std::max(convert(text.data(), static_cast<int>(text.size())), 0));
    return text;
}

std::wstring wide_of(std::string_view text) {
    return converted<std::wstring>([&](wchar_t* buffer, int size) {
        return MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), buffer, size);
    });
}

/// The text as it was, if Windows refuses it, as it does a noncharacter.
std::string in_form(NORM_FORM form, const std::wstring& wide, std::string_view original) {
    // No character grows to more than four in either form.
    std::wstring normal(4 * wide.size(), L'\0');
    const int length = NormalizeString(form, wide.data(), static_cast<int>(wide.size()), normal.data(),
                                       static_cast<int>(normal.size()));
    if (length <= 0) return std::string(original);
    return converted<std::string>([&](char* buffer, int size) {
        return WideCharToMultiByte(CP_UTF8, 0, normal.data(), length, buffer, size, nullptr, nullptr);
    });
}

bool is_convertible(std::string_view text) { return !text.empty() && is_utf8(text); }

}  // namespace

std::string composed(std::string_view text) {
    return is_convertible(text) ? in_form(NormalizationC, wide_of(text), text) : std::string(text);
}

std::string decomposed(std::string_view text) {
    return is_convertible(text) ? in_form(NormalizationD, wide_of(text), text) : std::string(text);
}

std::string in_capitals(std::string_view text) {
    if (!is_convertible(text)) return std::string(text);
    // Windows maps a letter only to one that maps back, which leaves out the sharp s and the final sigma.
    std::wstring folded;
    for (const wchar_t unit : wide_of(decomposed(text))) {
        const bool is_sharp_s = unit == L'\u00DF' || unit == L'\u1E9E';
        folded += is_sharp_s ? L"ss" : std::wstring(1, unit == L'\u03C2' ? L'\u03C3' : unit);
    }
    const auto capitals = converted<std::wstring>([&](wchar_t* buffer, int size) {
        return LCMapStringEx(LOCALE_NAME_INVARIANT, LCMAP_UPPERCASE, folded.data(), static_cast<int>(folded.size()),
                             buffer, size, nullptr, nullptr, 0);
    });
    return in_form(NormalizationC, capitals, text);
}

}  // namespace realmgen
