#ifndef RINGO_DISPATCH_H
#define RINGO_DISPATCH_H

// The part of libdispatch that is used here. The toolchain keeps its headers off the C compiler's search path.

#include "CProcessHooks.h"

typedef struct DispatchObject *Queue, *Group, *Semaphore, *Source;
typedef uint64_t DispatchTime;
typedef void (*DispatchFunction)(void *);
struct timespec;

static const DispatchTime TIME_NOW = 0;
static const DispatchTime TIME_FOREVER = UINT64_MAX;

extern struct DispatchObject _dispatch_main_q;
int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *message);

void dispatch_retain(struct DispatchObject *object);
void dispatch_release(struct DispatchObject *object);
void dispatch_activate(struct DispatchObject *object);
void *dispatch_get_context(struct DispatchObject *object);

DispatchTime dispatch_time(DispatchTime base, int64_t delta);
DispatchTime dispatch_walltime(const struct timespec *base, int64_t delta);

Queue dispatch_get_current_queue(void);
Queue dispatch_queue_create(const char *label, void *attributes);
void dispatch_async(Queue queue, RingoWork work);
void dispatch_async_f(Queue queue, void *context, DispatchFunction function);
void dispatch_sync(Queue queue, RingoWork work);
void dispatch_barrier_async(Queue queue, RingoWork work);
void dispatch_after(DispatchTime time, Queue queue, RingoWork work);
void dispatch_after_f(DispatchTime time, Queue queue, void *context, DispatchFunction function);

Group dispatch_group_create(void);
void dispatch_group_enter(Group group);
void dispatch_group_leave(Group group);
void dispatch_group_async(Group group, Queue queue, RingoWork work);
void dispatch_group_notify(Group group, Queue queue, RingoWork work);
intptr_t dispatch_group_wait(Group group, DispatchTime timeout);
intptr_t dispatch_semaphore_wait(Semaphore semaphore, DispatchTime timeout);
intptr_t dispatch_block_wait(RingoWork work, DispatchTime timeout);

Source dispatch_source_create(const void *type, uintptr_t handle, uintptr_t mask, Queue queue);
void dispatch_source_set_timer(Source source, DispatchTime start, uint64_t interval, uint64_t leeway);
void dispatch_source_set_event_handler_f(Source source, DispatchFunction handler);

#endif
