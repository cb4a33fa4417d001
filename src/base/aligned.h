#pragma once

#include <boost/align/aligned_allocator.hpp>
#include <vector>

namespace swdb {

/// Starts on a cache line, so that no SIMD load straddles two.
template <class T>
using AlignedVector = std::vector<T, boost::alignment::aligned_allocator<T, 64>>;

}  // namespace swdb
