#include "base/files.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "base/error.h"

namespace swdb {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

class Files : public testing::Test {
 protected:
  void TearDown() override { fs::remove_all(folder); }

  const fs::path folder = fs::temp_directory_path() / ("swdb-files-" + std::to_string(getpid()));
};

TEST_F(Files, AreReplacedWholeAndLeaveNoDraft) {
  write_file(folder / "a/game.json", "the old content");
  write_file(folder / "a/game.json", "new");
  EXPECT_EQ(read_file(folder / "a/game.json", 3), "new");
  EXPECT_THROW(write_file(folder / "a", "over a folder"), Error);
  EXPECT_EQ(std::distance(fs::recursive_directory_iterator(folder), {}), 2);
}

TEST_F(Files, AreWrittenThroughALink) {
  write_file(folder / "real", "old");
  fs::create_symlink("real", folder / "link");
  write_file(folder / "link", "new");
  EXPECT_EQ(read_file(folder / "real", 3), "new");
}

TEST_F(Files, AreMadeWhereALinkPoints) {
  fs::create_directories(folder);
  fs::create_symlink("real", folder / "link");
  write_file(folder / "link", "new");
  EXPECT_EQ(read_file(folder / "real", 3), "new");
}

TEST_F(Files, KeepTheirPermissions) {
  constexpr auto kMode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
  write_file(folder / "own", "old");
  fs::permissions(folder / "own", kMode);
  write_file(folder / "own", "new");
  EXPECT_EQ(fs::status(folder / "own").permissions(), kMode);
}

TEST_F(Files, AreNotReadIfMissingOrTooLong) {
  write_file(folder / "four", "1234");
  EXPECT_THROW(read_file(folder / "four", 3), Error);
  EXPECT_THROW(read_file(folder / "missing", 3), Error);
  EXPECT_THROW(read_file(folder, 3), Error);
}

TEST(Text, EndsItsLinesInOneWay) { EXPECT_EQ(decode_text("a\r\nb\rc\n"), "a\nb\nc\n"); }

TEST(Text, IsReadAsItsByteOrderMarkDeclares) {
  for (const auto bytes :
       {"\xef\xbb\xbfñ🙂"sv, "\xff\xfe\xf1\0\x3d\xd8\x42\xde"sv, "\xfe\xff\0\xf1\xd8\x3d\xde\x42"sv,
        "\xff\xfe\0\0\xf1\0\0\0\x42\xf6\x01\0"sv, "\0\0\xfe\xff\0\0\0\xf1\0\x01\xf6\x42"sv}) {
    EXPECT_EQ(decode_text(bytes), "ñ🙂");
  }
}

TEST(Text, InAnotherEncodingIsRefusedByName) {
  EXPECT_THAT([] { decode_text("a\0b\0"sv); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("UTF-16 with no byte-order mark")));
  EXPECT_THAT([] { decode_text("uno\rdos\r\nda\xf1o"); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("line 3 is not UTF-8")));
}

TEST(Text, IsRefusedIfBroken) {
  for (const auto bytes :
       {"\xff\xfe\x61"sv, "\xff\xfe\x00\xd8\x61\x00"sv, "\xff\xfe\x00\xdc"sv, "ab\0"sv, "\xc3"sv}) {
    EXPECT_THROW(decode_text(bytes), Error);
  }
}

}  // namespace
}  // namespace swdb
