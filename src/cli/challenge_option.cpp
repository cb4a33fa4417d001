#include "cli/challenge_option.h"

#include "base/error.h"
#include "base/files.h"
#include "challenge/catalogue.h"
#include "challenge/challenge_file.h"
#include "server/packed_link.h"
#include "terminal/challenge_progress.h"

namespace swdb::cli {

Challenge challenge_named(const Locale& locale, const std::string& name) {
  if (name.find(kChallengeMark) != std::string::npos) {
    const std::optional<std::string> text = server::text_in_link(name, kChallengeMark);
    if (!text) throw Error(locale("challenges.bad_link"));
    return parse_challenge(*text, "challenge", locale);
  }
  // No id has these, and UTF-32 takes four bytes for a letter.
  if (std::error_code error; name.find_first_of("./") != std::string::npos ||
                             std::filesystem::is_regular_file(name, error)) {
    return parse_challenge(read_file(name, 4 * kMaxChallengeBytes), name, locale);
  }
  return find_challenge(name, terminal::local_today());
}

}  // namespace swdb::cli
