// `swdb engine` for Node, to hold the WebAssembly build against the native one.

#include <fmt/format.h>

#include "base/error.h"
#include "cards/card_file.h"
#include "study/engine_session.h"

int main(int count, char** values) {
  const std::vector<std::string_view> words(values + 1, values + count);
  const bool with_cards = words.size() == 3 && words[1] == "--cards";
  if ((words.size() != 1 && !with_cards) || words[0] != "engine") {
    fmt::print(stderr, "Usage: swdb engine [--cards FILE]\nThis build has no other command.\n");
    return 2;
  }
  try {
    swdb::EngineSession session(with_cards ? swdb::load_card_set(words[2]) : swdb::core_set());
    return session.converse(stdin, stdout) ? 0 : 1;
  } catch (const swdb::Error& error) {
    fmt::print(stderr, "swdb: {}\n", error.what());
    return 1;
  }
}
