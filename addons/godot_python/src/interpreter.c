#include "interpreter.h"

#include "loader.h"

struct Python py;

static const char *bind(const char *path) {
    void *library = loader_open(path);
    if (!library) return loader_error();
#define PYTHON_BIND(name) \
    if (!(py.name = loader_find(library, #name))) return loader_error();
    PYTHON_SYMBOLS(PYTHON_BIND)
    /* PyConfig's layout is that of the minor version whose headers we were built with. */
    const char *ours = Py_STRINGIFY(PY_MAJOR_VERSION) "." Py_STRINGIFY(PY_MINOR_VERSION) ".";
    bool same = strncmp(py.Py_GetVersion(), ours, strlen(ours)) == 0;
    return same ? NULL : "the bridge was built for Python " PY_VERSION ", and this is another";
}

static PyStatus initialize(const char *executable, char **paths, int path_count) {
    PyPreConfig encoding;
    py.PyPreConfig_InitIsolatedConfig(&encoding);
    encoding.utf8_mode = 1;
    PyStatus status = py.Py_PreInitialize(&encoding);
    if (py.PyStatus_Exception(status)) return status;

    PyConfig config;
    py.PyConfig_InitIsolatedConfig(&config);
    config.buffered_stdio = 0; /* Nothing would flush it at exit. */
    config.site_import = 0;    /* The paths are all given, and `site` reads them in the locale's encoding. */
    config.module_search_paths_set = 1;
    status = py.PyConfig_SetBytesString(&config, &config.executable, executable);
    for (int i = 0; i < path_count && !py.PyStatus_Exception(status); i++) {
        wchar_t *path = py.Py_DecodeLocale(paths[i], NULL);
        if (!path) abort();
        status = py.PyWideStringList_Append(&config.module_search_paths, path);
        py.PyMem_RawFree(path);
    }
    if (!py.PyStatus_Exception(status)) status = py.Py_InitializeFromConfig(&config);
    py.PyConfig_Clear(&config);
    return status;
}

const char *interpreter_start(const char *library, const char *executable, char **paths, int path_count) {
    const char *problem = bind(library);
    if (problem) return problem;
    PyStatus status = initialize(executable, paths, path_count);
    if (py.PyStatus_Exception(status)) return status.err_msg ? status.err_msg : "it exited";
    py.PyEval_SaveThread();
    return NULL;
}

PyObject *interpreter_take_traceback(void) {
    PyObject *type, *error, *frames;
    py.PyErr_Fetch(&type, &error, &frames);
    py.PyErr_NormalizeException(&type, &error, &frames);
    PyObject *module = py.PyImport_ImportModule("traceback"), *nothing = py.PyUnicode_FromString("");
    PyObject *lines = NULL, *text = NULL, *bytes = NULL;
    if (module && nothing) {
        PyObject *frames_or_none = frames ? frames : py._Py_NoneStruct;
        lines = py.PyObject_CallMethod(module, "format_exception", "OOO", type, error, frames_or_none);
    }
    if (lines) text = py.PyObject_CallMethod(nothing, "join", "(O)", lines);
    if (text) bytes = py.PyUnicode_AsEncodedString(text, "utf-8", "backslashreplace");
    py.PyErr_Clear();
    PyObject *owned[] = {type, error, frames, module, nothing, lines, text};
    for (size_t i = 0; i < sizeof owned / sizeof *owned; i++) py.Py_DecRef(owned[i]);
    return bytes;
}
