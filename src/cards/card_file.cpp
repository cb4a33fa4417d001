#include "cards/card_file.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/files.h"
#include "cards/catalogue.h"
#include "cards/set_reader.h"

namespace swdb {
namespace {

CardSetPtr set_from(std::string text, std::string_view file_name, const Matchup* matchup) {
  auto set = std::make_shared<CardSet>(card_file::read_set(text, file_name, matchup));
  set->source = std::move(text);
  return set;
}

}  // namespace

CardSetPtr parse_card_set(std::string_view bytes, std::string_view file_name) {
  std::string text;
  try {
    text = decode_text(bytes);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", file_name, error.what()));
  }
  if (text.size() > card_file::kLargestFile) {
    throw Error(tr("{} is too large: the limit is {} bytes", file_name, card_file::kLargestFile));
  }
  return set_from(std::move(text), file_name, nullptr);
}

CardSetPtr load_card_set(const std::filesystem::path& path) {
  if (path.empty()) return core_set();
  return parse_card_set(read_file(path, card_file::kLargestFile), path.string());
}

CardSetPtr with_matchup(const CardSetPtr& cards, const Matchup& matchup) {
  if (cards->matchup == matchup) return cards;
  const CardSetPtr& built_in = built_in_set(matchup);
  return cards->is_built_in() ? built_in : set_from(cards->source, cards->name, &built_in->matchup);
}

}  // namespace swdb
