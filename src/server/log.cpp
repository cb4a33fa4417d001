#include "server/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/dup_filter_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace swdb::server {

void log_problem(std::string_view message) {
  static spdlog::logger logger = [] {
    // A full disk fails every move alike, and the log may be on that disk.
    auto filter = std::make_shared<spdlog::sinks::dup_filter_sink_mt>(std::chrono::seconds(10));
    filter->add_sink(std::make_shared<spdlog::sinks::stderr_sink_mt>());
    return spdlog::logger("swdb", filter);
  }();
  logger.log(spdlog::level::err, spdlog::string_view_t(message.data(), message.size()));
}

}  // namespace swdb::server
