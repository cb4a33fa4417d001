#include "server/heap.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace swdb::server {

void tune_heap_for_threads() {
#ifdef __GLIBC__
  // With an arena for each thread, no move waits on the lock of a bot that has lost its core.
  constexpr int kArenas = 256;
  mallopt(M_ARENA_MAX, kArenas);
  // A reply frees hundreds of small blocks, and fast bins would only put off merging them.
  mallopt(M_MXFAST, 0);
#endif
}

void return_memory_to_system() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace swdb::server
