// Changing bytes at random seldom gets past the syntax of JSON or TOML, so most mutations here
// change a word or an item, and leave the brackets as they are.

#include "fuzz/target.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <vector>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t limit);

namespace swdb::fuzz {
namespace {

struct Span {
  std::size_t start;
  std::size_t length;
};

bool in_word(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '-' || c == '*';
}

std::vector<Span> words_in(const std::string& text) {
  std::vector<Span> words;
  for (std::size_t place = 0; place < text.size(); ++place) {
    if (!in_word(text[place])) continue;
    if (place == 0 || !in_word(text[place - 1])) words.push_back({place, 0});
    ++words.back().length;
  }
  return words;
}

/// Lines, and the items of lists and tables, each with the separator that ends it.
std::vector<Span> items_in(const std::string& text) {
  std::vector<Span> items;
  std::vector<std::size_t> starts{0};
  for (std::size_t place = 0; place < text.size(); ++place) {
    const char c = text[place];
    if (c == '[' || c == '{') starts.push_back(place + 1);
    if ((c == ']' || c == '}') && starts.size() > 1) starts.pop_back();
    if (c != ',' && c != '\n') continue;
    items.push_back({starts.back(), place + 1 - starts.back()});
    starts.back() = place + 1;
  }
  return items;
}

template <class Items>
const auto& any_of(const Items& items, Random& random) {
  return *std::next(items.begin(), random.below(static_cast<int>(items.size())));
}

/// The words that follow each word in the samples.
const std::map<std::string, std::set<std::string>>& followers() {
  static const auto all = [] {
    std::map<std::string, std::set<std::string>> found;
    Random random(1);
    for (int count = 0; count < 60; ++count) {
      const std::string text = sample(random);
      std::string previous;
      for (const Span span : words_in(text)) {
        previous = *found[previous].insert(text.substr(span.start, span.length)).first;
      }
    }
    return found;
  }();
  return all;
}

void change_word(std::string& text, Random& random) {
  static const std::vector<std::string> numbers{"0",    "1",     "2",  "3",    "4",
                                                "5",    "9",     "46", "50",   "255",
                                                "9999", "65535", "-1", "null", "4294967296"};
  const std::vector<Span> words = words_in(text);
  if (words.size() < 2) return;
  const std::size_t place = 1 + random.below(static_cast<int>(words.size()) - 1);
  const auto [start, length] = words[place];
  const auto known = followers().find(text.substr(words[place - 1].start, words[place - 1].length));
  const bool plausible = known != followers().end() && random.below(4) > 0;
  const auto& others = plausible ? known->second : any_of(followers(), random).second;
  const bool number = std::isdigit(static_cast<unsigned char>(text[start])) != 0;
  text.replace(start, length, number ? any_of(numbers, random) : any_of(others, random));
}

void change_item(std::string& text, Random& random) {
  const std::vector<Span> items = items_in(text);
  if (items.empty()) return;
  const auto [start, length] = any_of(items, random);
  const std::string item = text.substr(start, length);
  switch (random.below(3)) {
    case 0: text.erase(start, length); break;
    case 1: text.insert(any_of(items, random).start, item); break;
    default:
      for (int copies = 1 << random.below(7); copies > 0; --copies) text.insert(start, item);
  }
}

/// In a binary file, nearly all that steers the reader is at the start.
std::size_t change_bytes(std::string& bytes, Random& random) {
  constexpr std::size_t kHead = 128;
  auto* const data = reinterpret_cast<std::uint8_t*>(bytes.data());
  if (random.below(4) == 0) return LLVMFuzzerMutate(data, bytes.size(), bytes.size());
  const std::size_t head = std::min(kHead, bytes.size());
  LLVMFuzzerMutate(data, head, head);
  return bytes.size();
}

bool is_binary() {
  static const bool binary = [] {
    Random random(1);
    return sample(random).find('\0') != std::string::npos;
  }();
  return binary;
}

}  // namespace
}  // namespace swdb::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t limit, unsigned seed) {
  using namespace swdb::fuzz;
  swdb::Random random(seed);
  const int way = random.below(10);
  if (way == 0) return LLVMFuzzerMutate(data, size, limit);
  std::string text = way == 1 || size < 20 ? sample(random) : std::string(data, data + size);
  if (is_binary()) {
    text.resize(change_bytes(text, random));
  } else {
    (way < 7 ? change_word : change_item)(text, random);
  }
  text.resize(std::min(text.size(), limit));
  std::copy(text.begin(), text.end(), data);
  return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  swdb::fuzz::run({reinterpret_cast<const char*>(data), size});
  return 0;
}
