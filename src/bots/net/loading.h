#pragma once

#include <filesystem>
#include <memory>

#include "bots/net/net.h"

namespace swdb::net {

/// The net in a file, or the embedded one for an empty path. Throws Error, naming the file.
Net read_net(const std::filesystem::path& path);

/// That net fitted to `cards`. The last few are kept, so asking again costs nothing.
std::shared_ptr<const Net> fitted_net(const std::filesystem::path& path, const CardSetPtr& cards);

}  // namespace swdb::net
