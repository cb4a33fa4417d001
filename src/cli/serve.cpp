#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "base/files.h"
#include "cli/options.h"
#include "server/heap.h"
#include "server/qr_code.h"
#include "server/server.h"
#include "server/store.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it.

namespace swdb::cli {
namespace {

/// Starts `program address`, with no shell and out of the reach of this terminal's Ctrl-C.
bool launch(std::string program, std::string address) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int file : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, file, "/dev/null", O_RDWR, 0);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const std::array<char*, 3> arguments{program.data(), address.data(), nullptr};
  pid_t child = 0;
  const int failure =
      posix_spawnp(&child, program.c_str(), &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (failure != 0) return false;
  std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return true;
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
