#include "server/http/site.h"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/words.h"

namespace swdb::server {
namespace {

std::optional<in6_addr> parse_ipv6(std::string_view text) {
  in6_addr address{};
  if (inet_pton(AF_INET6, std::string(text).c_str(), &address) != 1) return std::nullopt;
  return address;
}

bool is_address(std::string_view text) {
  in_addr address{};
  return inet_pton(AF_INET, std::string(text).c_str(), &address) == 1 || parse_ipv6(text);
}

bool is_loopback(std::string_view text) {
  return text == "::1" || (text.starts_with("127.") && is_address(text));
}

/// "name:port" or "[address]:port" without the port and the brackets.
std::string_view host_name(std::string_view authority) {
  if (authority.starts_with('[')) return authority.substr(1, authority.find(']') - 1);
  return authority.substr(0, authority.find(':'));
}

std::string http_origin(std::string_view address, int port) {
  return parse_ipv6(address) ? fmt::format("http://[{}]:{}", address, port)
                             : fmt::format("http://{}:{}", address, port);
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
  std::string origin = lower_case(url);
  if (origin.ends_with('/')) origin.pop_back();
  const bool secure = origin.starts_with("https://");
  const std::size_t start = secure ? 8 : 7;
  if (!(secure || origin.starts_with("http://")) ||
      origin.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.:[]", start) !=
          std::string::npos ||
      host_name(std::string_view(origin).substr(start)).empty()) {
    throw Error(
        tr("--public-url must be like https://cards.example.org, with no path, but it is {}",
           quote(url)));
  }
  if (origin.ends_with(secure ? ":443" : ":80")) origin.resize(origin.rfind(':'));
  return origin;
}

Site::Site(std::string_view host, const std::string& address, int port, std::string_view public_url)
    : loopback_(is_loopback(address)), names_{"localhost", lower_case(host)} {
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

// Another site can point a name of its own at this machine, but it cannot be an address.
bool Site::answers_to(std::string_view name) const {
  return std::find(names_.begin(), names_.end(), name) != names_.end() ||
         (loopback_ ? is_loopback(name) : is_address(name));
}

void Site::check(const Request& request) const {
  const std::string host = lower_case(request.header("host"));
  const bool direct = answers_to(host_name(host));
  const bool proxied =
      !public_origin_.empty() && host_name(host) == host_name(split(public_origin_, '/').back());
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
  std::string_view address = request.address;
  if (!public_origin_.empty() && is_loopback(address)) {
    // Only the last entry is the proxy's own word.
    const std::string_view last =
        split(split(request.header("x-forwarded-for"), ',').back(), ' ').back();
    if (is_address(last)) address = last;
  }
  // A household has a whole /64 of IPv6 addresses to choose from.
  if (const auto wide = parse_ipv6(address)) return {wide->s6_addr, wide->s6_addr + 8};
  return std::string(address);
}

}  // namespace swdb::server
