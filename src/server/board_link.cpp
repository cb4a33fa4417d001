#include "server/board_link.h"

#include "base/error.h"
#include "server/packed_link.h"

namespace swdb::server {
namespace {

constexpr std::string_view kBoardMark = "#/board/";

}  // namespace

bool is_board_link(std::string_view text) { return text.find(kBoardMark) != text.npos; }

std::string board_link(std::string_view page, std::string_view position) {
  return packed_link(page, kBoardMark, position);
}

std::string position_in_link(std::string_view link) {
  std::optional<std::string> text = text_in_link(link, kBoardMark);
  if (!text) throw Error(tr("it is damaged or cut short"));
  return std::move(*text);
}

}  // namespace swdb::server
