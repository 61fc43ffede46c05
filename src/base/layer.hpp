// One value for each tile of a grid.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <span>
#include <type_traits>

#include "base/grid.hpp"
#include "base/zeroed_memory.hpp"

namespace realmgen {

/// Starts as all zero bytes. Copying is explicit, since a layer can be hundreds of megabytes.
template <class T>
class Layer {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    Layer() = default;
    explicit Layer(Extent extent) : extent_(extent), memory_(sizeof(T) * size()) {}

    explicit Layer(const Layer& other) : extent_(other.extent_), memory_(other.data(), sizeof(T) * size()) {}
    Layer(Layer&& other) noexcept = default;
    Layer& operator=(const Layer& other) = delete;
    Layer& operator=(Layer&& other) noexcept = default;
    ~Layer() = default;

    Extent extent() const { return extent_; }
    std::size_t size() const { return static_cast<std::size_t>(extent_.area()); }
    T* data() { return static_cast<T*>(memory_.data()); }
    const T* data() const { return static_cast<const T*>(memory_.data()); }
    std::span<T> values() { return {data(), size()}; }
    std::span<const T> values() const { return {data(), size()}; }
    std::span<T> row(int y) { return {&(*this)[Point{0, y}], static_cast<std::size_t>(extent_.width)}; }
    std::span<const T> row(int y) const { return {&(*this)[Point{0, y}], static_cast<std::size_t>(extent_.width)}; }

    T& operator[](int index) { return data()[checked(index)]; }
    const T& operator[](int index) const { return data()[checked(index)]; }
    T& operator[](Point at) { return data()[checked(at)]; }
    const T& operator[](Point at) const { return data()[checked(at)]; }

    void fill(T value) { std::fill_n(data(), size(), value); }

private:
    int checked(int index) const {
        assert(index >= 0 && index < extent_.area());
        return index;
    }
    int checked(Point at) const {
        assert(extent_.contains(at));
        return extent_.index(at);
    }

    Extent extent_;
    ZeroedMemory memory_;
};

}  // namespace realmgen
