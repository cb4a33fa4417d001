#include "server/qr_code.h"

#include <fmt/format.h>

#include <array>
#include <qrcodegen.hpp>

#include "base/error.h"

namespace swdb::server {
namespace {

qrcodegen::QrCode qr_code_of(std::string_view text) {
  if (text.size() > kMaxQrBytes) {
    throw Error(tr("the text of a QR code may have at most {} bytes", kMaxQrBytes));
  }
  return qrcodegen::QrCode::encodeBinary({text.begin(), text.end()}, qrcodegen::QrCode::Ecc::LOW);
}

}  // namespace

std::vector<std::string> qr_rows(std::string_view text) {
  const auto code = qr_code_of(text);
  std::vector<std::string> rows(code.getSize());
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) rows[y] += code.getModule(x, y) ? '1' : '0';
  }
  return rows;
}

std::vector<std::string> qr_picture(std::string_view text) {
  constexpr int kMargin = 4;
  constexpr std::array kBlocks{"█", "▄", "▀", " "};  // By the dark halves: 1 upper, 2 lower.
  const auto code = qr_code_of(text);
  std::vector<std::string> lines;
  for (int y = -kMargin; y < code.getSize() + kMargin; y += 2) {
    std::string& line = lines.emplace_back();
    for (int x = -kMargin; x < code.getSize() + kMargin; ++x) {
      line += kBlocks[code.getModule(x, y) + 2 * code.getModule(x, y + 1)];
    }
  }
  return lines;
}

}  // namespace swdb::server
