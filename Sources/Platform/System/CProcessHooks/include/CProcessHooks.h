#ifndef RINGO_PROCESS_HOOKS_H
#define RINGO_PROCESS_HOOKS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// MARK: The app's frames

/// Stores the addresses of the calls on this thread's stack that lie in the executable, innermost first and
/// relative to where it was loaded. Returns how many there were.
size_t ringo_app_frames(uintptr_t *_Nonnull addresses, size_t capacity);

#endif
