#pragma once

#include <string_view>

namespace swdb::server {

/// Tells the operator, on standard error. Never pass a token, a seed or a hidden card.
void log_problem(std::string_view message);

}  // namespace swdb::server
