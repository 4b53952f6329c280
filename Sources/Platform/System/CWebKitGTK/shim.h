#include <glib-unix.h>
#include <webkit2/webkit2.h>
