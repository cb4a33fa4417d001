#pragma once

#include <stdexcept>

#include "base/translation.h"

namespace swdb {

/// Something that the user can put right, such as bad input or a full disk. The message names the
/// cause and is fit to show as it is: write it with tr().
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace swdb
