#pragma once

#include <fmt/format.h>

#include <map>
#include <string>
#include <string_view>

// Error messages arise far below any Locale, so they are written in English where they are thrown
// and looked up by that text, as with gettext. Each language's errors.toml has them.

namespace swdb {

using MessageCatalogue = std::map<std::string, std::string, std::less<>>;

/// Sets the messages of every thread that has no MessageScope. `messages` must last for ever.
void set_default_messages(const MessageCatalogue& messages);

/// While it lasts, this thread's messages come from `messages`.
class MessageScope {
 public:
  explicit MessageScope(const MessageCatalogue& messages);
  ~MessageScope();
  MessageScope(const MessageScope&) = delete;
  MessageScope& operator=(const MessageScope&) = delete;

 private:
  const MessageCatalogue* outer_;
};

std::string translate_and_format(fmt::string_view english, fmt::format_args values);

/// fmt::format in the reader's language.
template <class... Values>
std::string tr(fmt::format_string<Values...> english, Values&&... values) {
  // fmt 9 has only the conversion, which fmt 12.2 deprecates.
#if FMT_VERSION < 100000
  return translate_and_format(english, fmt::make_format_args(values...));
#else
  return translate_and_format(english.get(), fmt::make_format_args(values...));
#endif
}

/// What a value of errno means.
std::string system_cause(int code);

}  // namespace swdb
