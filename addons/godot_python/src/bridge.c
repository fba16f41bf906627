/* The class PythonBridge, whose two static methods python.gd calls:
     start(library: String, executable: String, paths: Array) -> {"value": null} or {"error": text}
     invoke(module: String, function: String, arguments: Array) -> {"value": result} or {"error": traceback} */
#include "convert.h"

#include <stdatomic.h>

#include "loader.h"

#define CLASS_NAME "PythonBridge"

typedef Variant (*Method)(const char *first, const char *second, const Variant *array);

static GDExtensionClassLibraryPtr extension;
static atomic_bool start_was_tried, running;

static Variant outcome(const char *key, Variant value) {
    Variant dictionary = variant_empty(TYPE(DICTIONARY));
    dictionary_put(&dictionary, variant_of_text(key, strlen(key)), value);
    return dictionary;
}

static Variant failure(const char *text) { return outcome("error", variant_of_text(text, strlen(text))); }

static Variant start(const char *library, const char *executable, const Variant *path_array) {
    if (atomic_exchange(&start_was_tried, true)) return failure("Python can be started only once");
    int count = (int)variant_size(path_array);
    char *paths[count + 1];
    for (int i = 0; i < count; i++) {
        Variant path = variant_item(path_array, i);
        paths[i] = variant_text(&path);
        gd.variant_destroy(&path);
    }
    const char *problem = interpreter_start(library, executable, paths, count);
    for (int i = 0; i < count; i++) free(paths[i]);
    running = !problem;
    return problem ? failure(problem) : outcome("value", (Variant){0});
}

static bool call_function(const char *module_name, const char *name, const Variant *array, Variant *result) {
    PyObject *module = py.PyImport_ImportModule(module_name);
    PyObject *function = module ? py.PyObject_GetAttrString(module, name) : NULL;
    PyObject *list = function ? to_python(array, 0) : NULL;
    PyObject *arguments = list ? py.PySequence_Tuple(list) : NULL;
    PyObject *returned = arguments ? py.PyObject_CallObject(function, arguments) : NULL;
    bool succeeded = returned && to_godot(returned, result, 0);
    PyObject *owned[] = {returned, arguments, list, function, module};
    for (size_t i = 0; i < sizeof owned / sizeof *owned; i++) py.Py_DecRef(owned[i]);
    return succeeded;
}

static Variant invoke(const char *module, const char *function, const Variant *arguments) {
    if (!running) return failure("Python is not running");
    PyGILState_STATE gil = py.PyGILState_Ensure();
    Variant value = {0}, result;
    if (call_function(module, function, arguments, &value)) {
        result = outcome("value", value);
    } else {
        gd.variant_destroy(&value);
        PyObject *traceback = interpreter_take_traceback();
        result = failure(traceback ? py.PyBytes_AsString(traceback) : "Python failed, and could not say why");
        py.Py_DecRef(traceback);
    }
    py.PyGILState_Release(gil);
    return result;
}

/* Both methods take two strings and an array. */
static void dispatch(void *method, GDExtensionClassInstancePtr instance,
    const GDExtensionConstVariantPtr *arguments, GDExtensionInt count, GDExtensionVariantPtr returned,
    GDExtensionCallError *error) {
    Variant result;
    if (count == 3 && gd.variant_get_type(arguments[2]) == TYPE(ARRAY)) {
        char *first = variant_text(arguments[0]), *second = variant_text(arguments[1]);
        result = ((Method)method)(first, second, arguments[2]);
        free(first);
        free(second);
    } else {
        result = failure(CLASS_NAME "'s methods take two strings and an array");
    }
    gd.variant_new_copy(returned, &result);
    gd.variant_destroy(&result);
    error->error = GDEXTENSION_CALL_OK;
}

static void register_method(Handle *class_name, const char *name, Method method) {
    Handle method_name = name_new(name), blank = {0};
    GDExtensionPropertyInfo returns = {
        .type = TYPE(DICTIONARY), .name = &blank, .class_name = &blank, .hint_string = &blank};
    GDExtensionClassMethodInfo info = {
        .name = &method_name,
        .method_userdata = method,
        .call_func = dispatch,
        .method_flags =
            GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_STATIC | GDEXTENSION_METHOD_FLAG_VARARG,
        .has_return_value = true,
        .return_value_info = &returns,
    };
    gd.classdb_register_extension_class_method(extension, class_name, &info);
    name_destroy(&method_name);
}

static void register_class(void *unused, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    Handle name = name_new(CLASS_NAME), parent = name_new("Object");
    GDExtensionClassCreationInfo5 info = {.is_abstract = true, .is_exposed = true};
    gd.classdb_register_extension_class5(extension, &name, &parent, &info);
    register_method(&name, "start", start);
    register_method(&name, "invoke", invoke);
    name_destroy(&name);
    name_destroy(&parent);
}

static void unregister_class(void *unused, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    Handle name = name_new(CLASS_NAME);
    gd.classdb_unregister_extension_class(extension, &name);
    name_destroy(&name);
}

EXPORTED GDExtensionBool godot_python_init(GDExtensionInterfaceGetProcAddress find,
    GDExtensionClassLibraryPtr library, GDExtensionInitialization *setup) {
    extension = library;
    setup->minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE;
    setup->initialize = register_class;
    setup->deinitialize = unregister_class;
    return engine_bind(find);
}
