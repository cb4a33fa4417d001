#include "server/qr_code.h"

#include <qrencode.h>

#include <array>
#include <memory>
#include <new>

#include "base/error.h"

namespace swdb::server {

std::vector<std::string> qr_rows(std::string_view text) {
  if (text.size() > kMaxQrBytes) {
    throw Error(tr("the text of a QR code may have at most {} bytes", kMaxQrBytes));
  }
  // libqrencode refuses an empty text.
  std::vector<unsigned char> bytes(text.begin(), text.end());
  if (bytes.empty()) bytes.push_back(' ');
  const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
      QRcode_encodeData(static_cast<int>(bytes.size()), bytes.data(), 0, QR_ECLEVEL_L),
      QRcode_free);
  if (!code) throw std::bad_alloc();
  std::vector<std::string> rows(code->width);
  const unsigned char* module = code->data;
  for (std::string& row : rows) {
    for (int x = 0; x < code->width; ++x) row += (*module++ & 1) != 0 ? '1' : '0';
  }
  return rows;
}

std::vector<std::string> qr_picture(std::string_view text) {
  constexpr int kMargin = 4;
  constexpr std::array kBlocks{"█", "▄", "▀", " "};  // By the dark halves: 1 upper, 2 lower.
  const std::vector<std::string> rows = qr_rows(text);
  const int size = static_cast<int>(rows.size());
  const auto dark = [&](int x, int y) {
    return x >= 0 && x < size && y >= 0 && y < size && rows[y][x] == '1' ? 1 : 0;
  };
  std::vector<std::string> lines;
  for (int y = -kMargin; y < size + kMargin; y += 2) {
    std::string& line = lines.emplace_back();
    for (int x = -kMargin; x < size + kMargin; ++x) {
      line += kBlocks[dark(x, y) + 2 * dark(x, y + 1)];
    }
  }
  return lines;
}

}  // namespace swdb::server
