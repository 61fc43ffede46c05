// How realmgen reports failure: as a value. Nothing in the library throws.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>

namespace realmgen {

enum class ErrorKind : std::uint8_t {
    bad_input,   ///< A setting, an argument or a file is wrong.
    impossible,  ///< The request is well formed, but cannot be met.
    cancelled,   ///< The host asked to stop.
};

struct Error {
    ErrorKind kind = ErrorKind::bad_input;
    std::string message;  ///< Names the cause and, where there is one, the mend.
};

/// A value, or an Error. Taking the value of a failed result prints the message and aborts.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }
    /// Its message is empty after a success.
    const Error& error() const { return error_; }

    T& operator*() & { return *operator->(); }
    const T& operator*() const& { return *operator->(); }
    T operator*() && { return std::move(*operator->()); }
    T* operator->() { return value_ ? &*value_ : fail(); }
    const T* operator->() const { return value_ ? &*value_ : fail(); }

private:
    T* fail() const {
        static_cast<void>(std::fprintf(stderr, "realmgen: unchecked error: %s\n", error_.message.c_str()));
        std::abort();
    }

    std::optional<T> value_;
    Error error_;
};

/// Success, or an Error.
template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : error_(std::move(error)), failed_(true) {}

    explicit operator bool() const { return !failed_; }
    /// Its message is empty after a success.
    const Error& error() const { return error_; }

private:
    Error error_;
    bool failed_ = false;
};

}  // namespace realmgen
