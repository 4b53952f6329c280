#ifndef RINGO_VIRTUAL_TIME_H
#define RINGO_VIRTUAL_TIME_H

#include <stdatomic.h>

#include "dispatch.h"

#define DISPATCH_LIBRARY "libswiftDispatch.so"
#define CONCURRENCY_LIBRARY "libswift_Concurrency.so"

extern RingoClock ringo_clock;
extern atomic_bool ringo_time_is_virtual;

/// Has the work that the system libraries submit go through `ringo_submit`.
void ringo_track_work(void);

/// Submits work so that settling can run it or wait for it.
void ringo_submit(Queue queue, RingoWork work);

#endif
