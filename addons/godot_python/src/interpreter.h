/* The embedded CPython. It is loaded at run time, so all of its symbols are reached through `py`. */
#pragma once

#include <Python.h>
#include <stdbool.h>

/* The first three lines are the start-up. The rest is Python's stable ABI. */
#define PYTHON_SYMBOLS(X) \
    X(PyPreConfig_InitIsolatedConfig) X(Py_PreInitialize) X(PyConfig_InitIsolatedConfig) \
    X(PyConfig_SetBytesString) X(PyWideStringList_Append) X(Py_InitializeFromConfig) X(PyConfig_Clear) \
    X(PyStatus_Exception) X(PyMem_RawFree) \
    X(Py_DecodeLocale) X(Py_GetVersion) X(PyEval_SaveThread) X(PyGILState_Ensure) X(PyGILState_Release) \
    X(Py_DecRef) X(Py_BuildValue) X(_Py_NoneStruct) X(PyType_IsSubtype) X(PyImport_ImportModule) \
    X(PyObject_GetAttrString) X(PyObject_CallObject) X(PyObject_CallMethod) X(PyObject_IsTrue) \
    X(PyErr_Occurred) X(PyErr_Format) X(PyErr_Fetch) X(PyErr_NormalizeException) X(PyErr_Clear) \
    X(PyExc_TypeError) X(PyExc_ValueError) \
    X(PyBool_Type) X(PyBool_FromLong) X(PyLong_Type) X(PyLong_FromLongLong) X(PyLong_AsLongLong) \
    X(PyFloat_Type) X(PyFloat_FromDouble) X(PyFloat_AsDouble) \
    X(PyUnicode_Type) X(PyUnicode_FromString) X(PyUnicode_AsUTF8AndSize) X(PyUnicode_AsEncodedString) \
    X(PyBytes_FromStringAndSize) X(PyBytes_AsString) \
    X(PyList_Type) X(PyList_New) X(PyList_SetItem) X(PyTuple_Type) \
    X(PySequence_Size) X(PySequence_GetItem) X(PySequence_Tuple) \
    X(PyDict_Type) X(PyDict_New) X(PyDict_SetItem) X(PyDict_Next) \
    X(PyObject_CheckBuffer) X(PyObject_GetBuffer) X(PyBuffer_ToContiguous) X(PyBuffer_Release)

#define PYTHON_FIELD(name) __typeof__(name) *name;
extern struct Python { PYTHON_SYMBOLS(PYTHON_FIELD) } py;

/* Starts Python, isolated and in UTF-8 mode, and lets go of the GIL. Returns NULL, or why it failed.
   It is never finalized: numpy would not survive a second start. */
const char *interpreter_start(const char *library, const char *executable, char **paths, int path_count);

/* Clears the pending exception, and returns its traceback as UTF-8 bytes (NULL if even that fails). */
PyObject *interpreter_take_traceback(void);
