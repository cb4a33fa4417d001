#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "base/bytes.h"
#include "bots/net/net.h"

namespace swdb::net {
namespace {

constexpr std::string_view kKind = "swdb net";
/// Version 1 has plain rows, fewer gauges, fingerprints by ordinals and no supplement.
constexpr std::uint32_t kVersion = 2;
constexpr int kFirstCardRowOfVersion1 = 768;

template <class Enum>
Enum get_enum(ByteReader& reader) {
  const auto value = reader.get<std::uint8_t>();
  if (value >= kNames<Enum>.size()) throw Error(tr("one of its cards is of no known sort"));
  return static_cast<Enum>(value);
}

/// In a form that compresses well: weights are counted in their common step, a row may be given as
/// its difference from the last, the sign is the lowest bit, and all the low bytes come first.
void put_rows(ByteWriter& writer, std::span<const std::int16_t> weights, std::size_t width) {
  int step = 0;
  for (const int weight : weights) step = std::gcd(step, weight);
  step = std::max(step, 1);
  writer.put(static_cast<std::uint16_t>(step));
  std::vector<int> rows(weights.begin(), weights.end());
  for (int& weight : rows) weight /= step;
  std::string low;
  std::string high;
  for (std::size_t first = 0; first < rows.size(); first += width) {
    int gain = 0;
    for (std::size_t at = first; first > 0 && at < first + width; ++at)
      gain += std::abs(rows[at]) - std::abs(rows[at] - rows[at - width]);
    writer.put(gain > 0);
    for (std::size_t at = first; at < first + width; ++at) {
      const auto value = static_cast<std::int16_t>(rows[at] - (gain > 0 ? rows[at - width] : 0));
      const int code = value < 0 ? -2 * value - 1 : 2 * value;
      low.push_back(static_cast<char>(code));
      high.push_back(static_cast<char>(code >> 8));
    }
  }
  writer.put_raw(low);
  writer.put_raw(high);
}

void get_rows(ByteReader& reader, std::span<std::int16_t> rows, std::size_t width) {
  const int step = reader.get<std::uint16_t>();
  const std::string_view relative = reader.get_raw(rows.size() / width);
  const std::string_view low = reader.get_raw(rows.size());
  const std::string_view high = reader.get_raw(rows.size());
  for (std::size_t row = 0; row < relative.size(); ++row) {
    const bool follows = row > 0 && relative[row] != 0;
    for (std::size_t at = row * width; at < (row + 1) * width; ++at) {
      const int code = static_cast<unsigned char>(low[at]) | static_cast<unsigned char>(high[at])
                                                                 << 8;
      const int value = code % 2 == 1 ? -(code + 1) / 2 : code / 2;
      rows[at] =
          static_cast<std::int16_t>(std::int64_t{value} * step + (follows ? rows[at - width] : 0));
    }
  }
}

void put_head(ByteWriter& writer, const Head& head) {
  writer.put_all(head.hidden);
  writer.put_all(head.hidden_bias);
  writer.put_all(head.output);
  writer.put(head.output_bias);
}

Head get_head(ByteReader& reader, std::size_t width) {
  Head head;
  head.hidden.resize(width * kHidden);
  reader.get_all(head.hidden);
  reader.get_all(head.hidden_bias);
  reader.get_all(head.output);
  head.output_bias = reader.get<std::int32_t>();
  return head;
}

void put_supplement(ByteWriter& writer, const Supplement& supplement) {
  writer.put(supplement.games);
  writer.put(static_cast<std::uint16_t>(supplement.cards.size()));
  for (const auto& [id, hash] : supplement.cards) {
    writer.put_text(id);
    writer.put(hash);
  }
  writer.put(static_cast<std::uint16_t>(supplement.terms.size()));
  for (const auto& [name, term] : supplement.terms) {
    writer.put_text(name);
    writer.put(term.step);
  }
  for (const auto& [name, term] : supplement.terms) writer.put_all(term.steps);
  put_head(writer, supplement.head);
}

Supplement get_supplement(ByteReader& reader, std::size_t width) {
  Supplement supplement;
  supplement.games = reader.get<std::int64_t>();
  for (int left = reader.get<std::uint16_t>(); left > 0; --left) {
    std::uint64_t& hash = supplement.cards[reader.get_text()];
    hash = reader.get<std::uint64_t>();
  }
  for (int left = reader.get<std::uint16_t>(); left > 0; --left) {
    Term& term = supplement.terms[reader.get_text()];
    term.step = reader.get<std::uint16_t>();
  }
  for (auto& [name, term] : supplement.terms) {
    term.steps.resize(width);
    reader.get_all(term.steps);
  }
  supplement.head = get_head(reader, width);
  return supplement;
}

}  // namespace

std::string net_bytes(const Net& net) {
  ByteWriter writer;
  writer.put_text(net.card_set);
  writer.put(net.games);
  writer.put(static_cast<std::uint16_t>(net.width));
  writer.put(static_cast<std::uint16_t>(net.cards.size()));
  for (const KnownCard& card : net.cards) {
    writer.put_text(card.id);
    writer.put(card.faction);
    writer.put(card.kind);
    writer.put_all(card.figures);
    writer.put(card.fingerprint);
  }
  writer.put(net.hashing == Hashing::by_names);
  put_rows(writer, net.rows, net.width);
  put_rows(writer, net.figure_rows, net.width);
  put_head(writer, net.head);
  writer.put(net.supplement.has_value());
  if (net.supplement) put_supplement(writer, *net.supplement);
  return sealed(kKind, kVersion, writer.bytes());
}

Net parse_net(std::string_view bytes) {
  ByteReader reader(unsealed(kKind, kVersion, bytes));
  const bool first_version = ByteReader(bytes.substr(kKind.size())).get<std::uint32_t>() < 2;
  Net net;
  net.card_set = reader.get_text();
  net.games = reader.get<std::int64_t>();
  net.width = reader.get<std::uint16_t>();
  const int types = reader.get<std::uint16_t>();
  if (net.width == 0 || net.width > kMaxWidth || net.width % kWidthStep != 0 || types == 0 ||
      types > kMaxCardTypes + 1) {
    throw Error(tr("its width or its number of cards is out of range"));
  }
  net.cards.resize(types);
  for (KnownCard& card : net.cards) {
    card.id = reader.get_text();
    card.faction = get_enum<Faction>(reader);
    card.kind = get_enum<Kind>(reader);
    reader.get_all(card.figures);
    card.fingerprint = reader.get<std::uint64_t>();
  }
  const auto width = static_cast<std::size_t>(net.width);
  net.rows.resize(row_count(types) * width);
  net.figure_rows.resize(width * kPlaces * kFigures);
  if (first_version) {
    net.hashing = Hashing::by_ordinals;
    for (const std::span part : {std::span(net.rows).first(kFirstCardRowOfVersion1 * width),
                                 std::span(net.rows).subspan(kFirstCardRow * width)}) {
      for (std::int16_t& weight : part) weight = reader.get<std::int16_t>();
    }
    reader.get_all(net.figure_rows);
  } else {
    net.hashing = reader.get<bool>() ? Hashing::by_names : Hashing::by_ordinals;
    get_rows(reader, net.rows, width);
    get_rows(reader, net.figure_rows, width);
  }
  net.head = get_head(reader, width);
  if (!first_version && reader.get<bool>()) net.supplement = get_supplement(reader, width);
  if (!reader.done()) throw Error(tr("it goes on after its last weight"));
  std::fill_n(net.rows.begin(), width, 0);  // The padding row counts for nothing, whatever it held.
  return net;
}

}  // namespace swdb::net
