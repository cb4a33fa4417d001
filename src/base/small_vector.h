#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <type_traits>

namespace swdb {

/// A vector of fixed capacity that stays trivially copyable, which Boost's static_vector does not.
/// Unused places are left uninitialised, so that making one costs nothing.
template <class T, int Capacity>
class SmallVector {
 public:
  using value_type = T;
  using iterator = T*;
  using const_iterator = const T*;
  static constexpr int kCapacity = Capacity;

  SmallVector() {}  // Not "= default", which would let `{}` zero every place.

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == Capacity; }

  T* data() { return items_.data(); }
  const T* data() const { return items_.data(); }
  T* begin() { return data(); }
  T* end() { return data() + size_; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }

  T& operator[](int index) {
    assert(index >= 0 && index < size_);
    return items_[index];
  }
  const T& operator[](int index) const {
    assert(index >= 0 && index < size_);
    return items_[index];
  }
  T& back() { return (*this)[size_ - 1]; }
  const T& back() const { return (*this)[size_ - 1]; }

  /// The first place that holds `item`, or -1.
  int find(const T& item) const {
    for (int index = 0; index < size_; ++index) {
      if (items_[index] == item) return index;
    }
    return -1;
  }
  bool contains(const T& item) const { return find(item) >= 0; }

  void push_back(const T& item) {
    assert(!full());
    items_[size_++] = item;
  }
  T pop_back() {
    assert(!empty());
    return items_[--size_];
  }
  void insert(int index, T item) {
    assert(!full() && index >= 0 && index <= size_);
    for (int place = size_++; place > index; --place) items_[place] = items_[place - 1];
    items_[index] = item;
  }
  /// Removes and returns an item, keeping the order of the others.
  T take(int index) {
    const T item = (*this)[index];
    std::copy(begin() + index + 1, end(), begin() + index);
    --size_;
    return item;
  }
  void truncate(int size) {
    assert(size >= 0 && size <= size_);
    size_ = static_cast<Size>(size);
  }
  /// Takes in the items that were written through data(), up to `last`.
  void end_at(const T* last) {
    assert(last >= data() && last <= data() + Capacity);
    size_ = static_cast<Size>(last - data());
  }
  void clear() { size_ = 0; }

  friend bool operator==(const SmallVector& left, const SmallVector& right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end());
  }

 private:
  using Size = std::conditional_t<(Capacity < 256), std::uint8_t, std::uint16_t>;

  Size size_ = 0;
  std::array<T, Capacity> items_;
};

}  // namespace swdb
