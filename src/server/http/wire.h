#pragma once

#include <chrono>

#include "server/http/handler.h"

// Spellings of HTTP that Beast leaves to its user.

namespace swdb::server {

/// Turns a target such as "http://host/path" into the path, and its host into the Host header.
void take_host_from_target(Request& request);

std::string http_date(std::chrono::system_clock::time_point time);

/// A part of a chunked body, followed by the body's end if it is the `last`.
std::string chunk_of(std::string_view part, bool last);

}  // namespace swdb::server
