#include "base/bytes.h"
#include "bots/net/net.h"

namespace swdb::net {
namespace {

constexpr std::string_view kKind = "swdb net";
constexpr std::uint32_t kVersion = 1;

template <class Enum>
Enum get_enum(ByteReader& reader) {
  const auto value = reader.get<std::uint8_t>();
  if (value >= kNames<Enum>.size()) throw Error(tr("one of its cards is of no known sort"));
  return static_cast<Enum>(value);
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
  writer.put_all(net.rows);
  writer.put_all(net.figure_rows);
  writer.put_all(net.hidden);
  writer.put_all(net.hidden_bias);
  writer.put_all(net.output);
  writer.put(net.output_bias);
  return sealed(kKind, kVersion, writer.bytes());
}

Net parse_net(std::string_view bytes) {
  ByteReader reader(unsealed(kKind, kVersion, bytes));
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
  net.hidden.resize(width * kHidden);
  reader.get_all(net.rows);
  reader.get_all(net.figure_rows);
  reader.get_all(net.hidden);
  reader.get_all(net.hidden_bias);
  reader.get_all(net.output);
  net.output_bias = reader.get<std::int32_t>();
  if (!reader.done()) throw Error(tr("it goes on after its last weight"));
  std::fill_n(net.rows.begin(), width, 0);  // The padding row counts for nothing, whatever it held.
  return net;
}

}  // namespace swdb::net
