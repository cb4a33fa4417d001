#pragma once

#include <future>
#include <thread>

#include "server/http/site.h"
#include "server/options.h"
#include "server/rate_limit.h"
#include "server/sqlite_store.h"
#include "server/tokens.h"
#include "server/uptime.h"
#include "server/workers.h"
#include "service/service.h"

namespace swdb::server {

/// The service, with the database and the threads that a server gives it.
class Backend final : public service::Host, service::Network {
 public:
  Backend(const Options& chosen, Site where);
  ~Backend() override;

  SqliteStore& store() override { return store_; }
  const service::Tokens& tokens() const override { return tokens_; }
  const service::Network* network() const override { return this; }
  service::Lockers* lockers() override { return &store_; }
  void run_later(service::Work work, const std::string& lane, Workers::Job job) override;
  service::Duration uptime() override { return uptime_.read(); }
  Seed new_seed() override { return options.new_seed(); }
  bool admit_games(const std::string& client, int games) override;
  void log_problem(std::string_view message) override;

  const Options options;
  const Site site;

 private:
  std::string shared_origin() const override { return site.shared_origin(); }
  bool is_shared() const override { return site.is_shared(); }
  std::vector<std::string> qr_code(std::string_view text) const override;

  void keep_house(const std::future<void>& closing);

  const SecretTokens tokens_;
  RateLimit new_games_;
  SqliteStore store_;
  Uptime uptime_;
  std::promise<void> closing_;
  std::thread housekeeper_;

 public:
  service::Service service;
  /// They answer requests and save the bots' moves, so they mostly wait for the disk.
  Workers responders;
  /// For bots and for the requests that take a while.
  Workers thinkers;
  Workers reviewers;
};

}  // namespace swdb::server
