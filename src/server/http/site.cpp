#include "server/http/site.h"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <boost/url/authority_view.hpp>
#include <boost/url/parse.hpp>

#include "base/error.h"
#include "base/words.h"

namespace swdb::server {
namespace {

namespace urls = boost::urls;

/// An address as a URL has it, with brackets around one of IPv6.
std::string as_host(std::string_view text) {
  return urls::parse_ipv6_address(text) ? fmt::format("[{}]", text) : std::string(text);
}

/// What "name", "name:port" or an address in any spelling, with a port or without, stands for.
struct Peer {
  explicit Peer(std::string_view text) {
    const std::string spelled = as_host(text);
    const auto parsed = urls::parse_authority(spelled);
    if (!parsed || parsed->has_userinfo()) return;
    name = parsed->host_address();
    const auto type = parsed->host_type();
    if (type == urls::host_type::ipv4) address = urls::ipv6_address(parsed->host_ipv4_address());
    if (type == urls::host_type::ipv6) address = parsed->host_ipv6_address();
  }

  bool is_loopback() const {
    return name == "::1" || (address && address->is_v4_mapped() && address->to_bytes()[12] == 127);
  }

  std::string name;
  std::optional<urls::ipv6_address> address;  ///< One of IPv4 is mapped.
};

std::string http_origin(std::string_view address, int port) {
  return fmt::format("http://{}:{}", as_host(address), port);
}

/// The address by which a friend on the same network most likely reaches this machine.
std::optional<std::string> local_network_address() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return std::nullopt;
  std::vector<std::string> found;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    if ((entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    const in_addr& address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr;
    found.emplace_back(inet_ntop(AF_INET, &address, text.data(), text.size()));
  }
  freeifaddrs(first);
  // Home routers hand out these; other ranges are more often containers and tunnels.
  for (const std::string_view prefix : {"192.168.", "10.", ""}) {
    for (const std::string& address : found) {
      if (address.starts_with(prefix)) return address;
    }
  }
  return std::nullopt;
}

std::string machine_name() {
  std::array<char, 256> name{};
  return gethostname(name.data(), name.size() - 1) == 0 ? lower_case(name.data()) : "localhost";
}

}  // namespace

std::string parse_origin(std::string_view url) {
  const std::string text = lower_case(url);
  const auto parsed = urls::parse_absolute_uri(text);
  const bool secure = parsed && parsed->scheme() == "https";
  if (!parsed || !(secure || parsed->scheme() == "http") || parsed->encoded_host().empty() ||
      parsed->has_userinfo() || parsed->encoded_target().size() > 1 || parsed->has_query()) {
    throw Error(
        tr("--public-url must be like https://cards.example.org, with no path, but it is {}",
           quote(url)));
  }
  const bool usual_port = parsed->port_number() == (secure ? 443 : 80);
  return fmt::format(
      "{}://{}", std::string_view(parsed->scheme()),
      std::string_view(usual_port ? parsed->encoded_host() : parsed->encoded_host_and_port()));
}

Site::Site(std::string_view host, const std::string& address, int port, std::string_view public_url)
    : loopback_(Peer(address).is_loopback()), names_{"localhost", lower_case(host)} {
  const bool everywhere = address == "0.0.0.0" || address == "::";
  local_origin_ = http_origin(everywhere ? "127.0.0.1" : address, port);
  shared_origin_ = local_origin_;
  shared_ = !loopback_ && !everywhere;
  if (!loopback_) {
    names_.push_back(machine_name());
    names_.push_back(machine_name() + ".local");
  }
  if (!public_url.empty()) {
    shared_origin_ = public_origin_ = parse_origin(public_url);
    shared_ = true;
  } else if (const auto found = everywhere ? local_network_address() : std::nullopt) {
    shared_origin_ = http_origin(*found, port);
    shared_ = true;
  }
}

void Site::check(const Request& request) const {
  const std::string host = lower_case(request.header("host"));
  const Peer named(host);
  // Another site can point a name of its own at this machine, but it cannot be an address.
  const bool direct = std::ranges::find(names_, named.name) != names_.end() ||
                      (loopback_ ? named.is_loopback() : named.address.has_value());
  const bool proxied =
      !public_origin_.empty() && named.name == Peer(split(public_origin_, '/').back()).name;
  if (!direct && !proxied) throw Refusal(HttpStatus::forbidden, "wrong_host", quote(host));

  const std::string origin = lower_case(request.header("origin"));
  const bool own =
      origin.empty() || origin == public_origin_ || (direct && origin == "http://" + host);
  // An image or a link sends no Origin. A link to the page is welcome, but not one to the API.
  const std::string_view relation = request.header("sec-fetch-site");
  const bool embedded =
      request.path().starts_with("/api/") && (relation == "cross-site" || relation == "same-site");
  if (!own || embedded) throw Refusal(HttpStatus::forbidden, "wrong_origin");
}

std::string Site::client_of(const Request& request) const {
  Peer client(request.address);
  if (!public_origin_.empty() && client.is_loopback()) {
    // Only the last entry is the proxy's own word.
    const Peer reported(split(split(request.header("x-forwarded-for"), ',').back(), ' ').back());
    if (reported.address) client = reported;
  }
  if (!client.address) return request.address;
  auto bytes = client.address->to_bytes();
  // A household has a whole /64 of IPv6 addresses to choose from.
  if (!client.address->is_v4_mapped()) std::fill(bytes.begin() + 8, bytes.end(), 0);
  return urls::ipv6_address(bytes).to_string();
}

}  // namespace swdb::server
