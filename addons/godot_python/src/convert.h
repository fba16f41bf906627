/* Plain data, copied both ways. The caller holds the GIL, and a failure leaves a Python exception set. */
#pragma once

#include "interpreter.h"

#include "engine.h"

/* A new reference, or NULL. `depth` starts at 0. */
PyObject *to_python(const Variant *value, int depth);

/* `result` must start null, and is the caller's to destroy even after a failure. */
bool to_godot(PyObject *value, Variant *result, int depth);

/* Stops data that contains itself, before it overflows the stack. */
static inline bool too_deep(int depth) {
    if (depth > 100) py.PyErr_Format(*py.PyExc_ValueError, "the data is nested too deeply to pass on");
    return depth > 100;
}
