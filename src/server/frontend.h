#pragma once

#include <atomic>
#include <memory>

#include "server/http/content.h"
#include "server/http/site.h"
#include "server/options.h"

namespace swdb::server {

class Backend;

/// Checks where each request comes from, and answers it with a file of the client or from the
/// service. It knows no socket, so tests can call it directly.
class Frontend : public Handler {
 public:
  /// Throws Error if the data folder cannot be used.
  Frontend(const Options& options, const Site& site);
  ~Frontend() override;

  /// Waits for the disk if need be. Any thread may call it.
  Response handle(Request request);
  Backend& backend() { return *backend_; }

  std::size_t body_limit(const Request& head) const override;
  void submit(Request request, Reply reply) override;
  void submit_rest(const Request& head, std::function<Response()> rest, Reply reply) override;
  Response refuse(const Request& head, const Refusal& refusal) const override;
  void wind_down() override { winding_down_ = true; }

 private:
  Response answer(const Request& request);

  const Assets assets_;
  std::atomic<bool> winding_down_ = false;
  std::unique_ptr<Backend> backend_;
};

}  // namespace swdb::server
