#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <span>
#include <vector>

namespace swdb {

/// A list that is copied in constant time, for histories. Copies share their items, and the first
/// to grow takes the room after them; any other moves out when it grows. Different threads may use
/// different copies.
template <class Item>
class SharedList {
 public:
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const Item* begin() const { return shelf_ ? shelf_->items.data() : nullptr; }
  const Item* end() const { return begin() + size_; }
  const Item& operator[](std::size_t index) const { return items()[index]; }
  const Item& front() const { return items().front(); }
  const Item& back() const { return items().back(); }
  std::span<const Item> from(std::size_t first) const { return items().subspan(first); }

  void push_back(Item item) {
    std::size_t expected = size_;
    if (!shelf_ || size_ == shelf_->items.size() ||
        !shelf_->taken.compare_exchange_strong(expected, size_ + 1)) {
      move_out();
      ++shelf_->taken;
    }
    shelf_->items[size_++] = std::move(item);
  }

  void keep_first(std::size_t count) { size_ = std::min(size_, count); }

  /// It copies the whole list.
  void replace(std::size_t index, Item item) {
    move_out();
    shelf_->items[index] = std::move(item);
  }

 private:
  struct Shelf {
    std::vector<Item> items;  ///< Never resized, as other copies may be reading it.
    std::atomic<std::size_t> taken;
  };

  std::span<const Item> items() const { return {begin(), size_}; }

  void move_out() {
    auto shelf = std::make_shared<Shelf>();
    shelf->items.resize(size_ + size_ / 2 + 1);
    shelf->taken = size_;
    std::copy(begin(), end(), shelf->items.begin());
    shelf_ = std::move(shelf);
  }

  std::shared_ptr<Shelf> shelf_;
  std::size_t size_ = 0;
};

}  // namespace swdb
