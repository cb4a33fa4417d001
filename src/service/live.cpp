#include "service/live.h"

#include <fmt/format.h>

#include "base/error.h"
#include "notation/json.h"

namespace swdb::service {

class Live::Follower : public Conversation {
 public:
  Follower(Live& live, std::string id) : live_(live), id_(std::move(id)) {}

  ~Follower() override {
    const std::lock_guard lock(live_.mutex_);
    Channel& channel = live_.channels_.at(id_);
    const PerSeat<bool> before = channel.connected();
    std::erase(channel.followers, this);
    if (channel.connected() != before) channel.broadcast();
    if (channel.followers.empty()) live_.channels_.erase(id_);
  }

  bool hear(std::string_view message, const Sender& sender) override {
    try {
      const json::value value = parse_json(message);
      const json::object& object = read_object(value, "message");
      const std::string_view type = read_string(required(object, "type"), "type");
      if (type != (send ? "ping" : "hello")) return false;
      if (send) {
        send(R"({"type":"pong"})");
      } else {
        const json::value* token = object.if_contains("token");
        greet(token && !token->is_null() ? read_string(*token, "token") : "", sender);
      }
      return true;
    } catch (const Error&) {
      return false;
    }
  }

  Sender send;  ///< Empty until the client has said hello.
  PerSeat<bool> seats;

 private:
  void greet(std::string_view token, const Sender& sender) {
    const std::lock_guard lock(live_.mutex_);
    const Channel& channel = live_.channels_.at(id_);
    const PerSeat<bool> before = channel.connected();
    send = sender;
    if (channel.seating) seats = channel.seating->seats_of(live_.tokens_, token);
    if (channel.connected() == before) {
      send(channel.news());
    } else {
      channel.broadcast();
    }
  }

  Live& live_;
  const std::string id_;
};

PerSeat<bool> Live::Channel::connected() const {
  PerSeat<bool> present;
  for (const Follower* follower : followers) {
    for (const Seat seat : kSeats) present[seat] = present[seat] || follower->seats[seat];
  }
  return present;
}

std::string Live::Channel::news(bool only_moves) const {
  return seating ? fmt::format(R"({{"type":"changed","seq":{},"only_moves":{}}})", seating->seq,
                               only_moves)
                 : R"({"type":"gone"})";
}

void Live::Channel::broadcast(bool only_moves) const {
  const std::string message = news(only_moves);
  for (const Follower* follower : followers) {
    if (follower->send) follower->send(message);
  }
}

std::shared_ptr<Conversation> Live::follow(const std::string& id, const Seating* seating) {
  const std::lock_guard lock(mutex_);
  auto follower = std::make_shared<Follower>(*this, id);
  Channel& channel = channels_[id];
  channel.followers.push_back(follower.get());
  if (seating) channel.seating = *seating;
  return follower;
}

void Live::announce(const std::string& id, const Seating* seating) {
  const std::lock_guard lock(mutex_);
  const auto found = channels_.find(id);
  if (found == channels_.end()) return;
  Channel& channel = found->second;
  const bool only_moves = seating && channel.seating && seating->seq > channel.seating->seq;
  channel.seating = seating ? std::optional(*seating) : std::nullopt;
  channel.broadcast(only_moves);
}

PerSeat<bool> Live::connected(const std::string& id) {
  const std::lock_guard lock(mutex_);
  const auto found = channels_.find(id);
  return found == channels_.end() ? PerSeat<bool>{} : found->second.connected();
}

}  // namespace swdb::service
