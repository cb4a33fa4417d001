#pragma once

#include "service/service.h"
#include "wasm/mirror_store.h"
#include "wasm/owner_tokens.h"

namespace swdb::wasm {

/// The service on the one thread of a browser's worker. It does nothing unasked: the page gives it
/// one order at a time, and stores the changes in the outcome before it acts on the rest.
/// web/src/site/orders.ts describes both.
class BrowserHost final : public service::Host {
 public:
  BrowserHost();

  /// From JSON to JSON.
  std::string carry_out(std::string_view order);

  service::Store& store() override { return store_; }
  const service::Tokens& tokens() const override { return tokens_; }
  const service::Network* network() const override { return nullptr; }
  void run_later(service::Work work, const std::string& lane, std::function<void()> job) override;
  service::Duration uptime() override { return uptime_; }
  Seed new_seed() override { return random_seed(); }
  bool admit_games(const std::string& /*client*/, int /*games*/) override { return true; }
  void log_problem(std::string_view message) override { problems_.emplace_back(message); }

 private:
  json::object answer(const json::object& order);
  void hear(std::int64_t socket, std::string_view message);
  void update(const json::object& order);
  void run_next_job();

  service::Duration uptime_{};  ///< As the last order gave it.
  MirrorStore store_;
  const OwnerTokens tokens_;
  service::Service service_;
  /// By urgency. A lane has one job waiting at a time, so the order of arrival is fair.
  std::multimap<service::Work, std::function<void()>> jobs_;
  json::array messages_;
  json::array problems_;
  std::map<std::int64_t, std::shared_ptr<service::Conversation>> sockets_;
};

}  // namespace swdb::wasm
