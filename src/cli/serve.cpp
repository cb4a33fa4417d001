#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "base/files.h"
#include "base/spawn.h"
#include "cli/options.h"
#include "server/heap.h"
#include "server/qr_code.h"
#include "server/server.h"
#include "server/sqlite_store.h"

namespace swdb::cli {
namespace {

bool launch(const std::string& program, const std::string& address) {
  try {
    const pid_t child = spawn({program, address}, {kNoStream, kNoStream, kNoStream});
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
    return true;
  } catch (const Error&) {
    return false;
  }
}

bool open_browser(const std::string& address) {
  if (const char* browser = std::getenv("BROWSER"); browser && launch(browser, address))
    return true;
#ifdef __APPLE__
  return launch("open", address);
#else
  if (std::getenv("WSL_DISTRO_NAME")) {
    return launch("wslview", address) || launch("explorer.exe", address);
  }
  return (std::getenv("DISPLAY") || std::getenv("WAYLAND_DISPLAY")) && launch("xdg-open", address);
#endif
}

void print_qr_code(const std::string& link) {
  // White on black whatever the terminal's colours, since a camera needs the contrast that way.
  const bool coloured = isatty(STDOUT_FILENO) != 0 && !std::getenv("NO_COLOR");
  for (const std::string& line : server::qr_picture(link)) {
    fmt::print("{}{}{}\n", coloured ? "\x1b[97;40m" : "", line, coloured ? "\x1b[0m" : "");
  }
}

class Serve : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.flag("--open", open_);
    parameters.flag("--share", share_);
    parameters.text("--host", "ADDRESS", host_);
    parameters.number("--port", options_.port, 0, 65535);
    parameters.text("--data", "DIR", data_);
    parameters.text("--public-url", "URL", options_.public_url);
    cards_.declare(parameters);
    parameters.number("--max-connections", options_.connections.connections, 1, 1'000'000);
    parameters.number("--games-per-minute", options_.games_per_minute, 1, 100'000'000);
    parameters.number("--idle-seconds", idle_seconds_, 1, 86'400);
  }

  int run(const Locale& locale) override {
    server::tune_heap_for_threads();
    if (share_) options_.host = "0.0.0.0";
    if (!host_.empty()) options_.host = host_;
    options_.data = data_.empty() ? data_folder() : std::filesystem::path(data_);
    options_.cards = cards_.load();
    options_.idle = std::chrono::seconds(idle_seconds_);
    // A closed log or a quota on file size is an error to report, not a reason to die.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);

    try {
      server::Server server(options_);
      server.listener.stop_on_signals();
      announce(locale, server.site);
      server.run();
    } catch (const server::PortInUse&) {
      throw Error(locale("serve.port_in_use", {{"detail", options_.port}}));
    } catch (const server::FolderInUse&) {
      throw Error(locale("serve.folder_in_use", {{"detail", options_.data.string()}}));
    } catch (const Error& error) {
      throw Error(locale("serve.cannot_start", {{"detail", error.what()}}));
    }
    return 0;
  }

 private:
  void announce(const Locale& locale, const server::Site& site) const {
    const auto say = [&](std::string_view key, const std::string& detail = {}) {
      fmt::print("{}\n", locale(key, {{"detail", detail}}));
    };
    say("serve.address", site.local_origin());
    if (site.is_shared()) {
      say("serve.shared", site.shared_origin());
      if (share_ || isatty(STDOUT_FILENO) != 0) print_qr_code(site.shared_origin());
    } else if (share_) {
      say("serve.no_network");
    }
    if (open_ && !open_browser(site.local_origin())) say("serve.no_browser");
    say("serve.how_to_stop", options_.data.string());
    std::fflush(stdout);
  }

  server::Options options_;
  bool open_ = false;
  bool share_ = false;
  std::string host_;
  std::string data_;
  std::int64_t idle_seconds_ = options_.idle.count();
  CardsOption cards_;
};

}  // namespace

std::unique_ptr<Command> serve_command() { return std::make_unique<Serve>(); }

}  // namespace swdb::cli
