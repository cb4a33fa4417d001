#pragma once

// What the server asks of glibc's allocator. With any other, these do nothing.

namespace swdb::server {

/// Call it before the threads start.
void tune_heap_for_threads();
void return_memory_to_system();

}  // namespace swdb::server
