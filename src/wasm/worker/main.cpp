// What the page's worker calls.

#include "wasm/browser_host.h"

/// The outcome lasts until the next call.
extern "C" const char* swdb_carry_out(const char* order) {
  static swdb::wasm::BrowserHost host;
  static std::string outcome;
  outcome = host.carry_out(order);
  return outcome.c_str();
}
