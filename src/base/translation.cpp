#include "base/translation.h"

#include <atomic>
#include <cerrno>
#include <system_error>
#include <utility>

namespace swdb {
namespace {

std::atomic<const MessageCatalogue*> default_messages = nullptr;
thread_local const MessageCatalogue* thread_messages = nullptr;

}  // namespace

void set_default_messages(const MessageCatalogue& messages) { default_messages = &messages; }

MessageScope::MessageScope(const MessageCatalogue& messages)
    : outer_(std::exchange(thread_messages, &messages)) {}

MessageScope::~MessageScope() { thread_messages = outer_; }

std::string translate_and_format(fmt::string_view english, fmt::format_args values) {
  if (const auto* messages = thread_messages ? thread_messages : default_messages.load()) {
    const auto found = messages->find(std::string_view(english.data(), english.size()));
    if (found != messages->end()) return fmt::vformat(found->second, values);
  }
  return fmt::vformat(english, values);
}

std::string system_cause(int code) {
  switch (code) {
    case ENOENT: return tr("No such file or directory");
    case EACCES: return tr("Permission denied");
    case EEXIST: return tr("File exists");
    case EISDIR: return tr("Is a directory");
    case ENOTDIR: return tr("Not a directory");
    case ENOSPC: return tr("No space left on device");
    case EROFS: return tr("Read-only file system");
    default: return std::generic_category().message(code);
  }
}

}  // namespace swdb
