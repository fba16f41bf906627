#include "convert.h"

static PyObject *text_of(const Variant *value) {
    char *utf8 = variant_text(value);
    PyObject *text = py.PyUnicode_FromString(utf8);
    free(utf8);
    return text;
}

static PyObject *bytes_of(const Variant *array) {
    int64_t size = variant_size(array);
    const uint8_t *first = size ? gd.packed_byte_array_operator_index_const(variant_inside(array), 0) : NULL;
    return py.PyBytes_FromStringAndSize((const char *)first, size);
}

static PyObject *list_of(const Variant *array, int64_t size, int depth) {
    PyObject *list = py.PyList_New(size);
    for (int64_t i = 0; list && i < size; i++) {
        Variant item = variant_item(array, i);
        PyObject *converted = to_python(&item, depth + 1);
        gd.variant_destroy(&item);
        if (!converted || py.PyList_SetItem(list, i, converted) < 0) {
            py.Py_DecRef(list);
            return NULL;
        }
    }
    return list;
}

static bool copy_entry(const Variant *dictionary, const Variant *key, PyObject *dict, int depth) {
    Variant value;
    GDExtensionBool valid;
    gd.variant_get(dictionary, key, &value, &valid);
    PyObject *new_key = to_python(key, depth + 1);
    PyObject *new_value = new_key ? to_python(&value, depth + 1) : NULL;
    bool copied = new_value && py.PyDict_SetItem(dict, new_key, new_value) == 0;
    py.Py_DecRef(new_key);
    py.Py_DecRef(new_value);
    gd.variant_destroy(&value);
    return copied;
}

static PyObject *dict_of(const Variant *dictionary, int depth) {
    PyObject *dict = py.PyDict_New();
    Variant keys = variant_method(dictionary, "keys", NULL);
    for (int64_t i = 0, size = variant_size(&keys); dict && i < size; i++) {
        Variant key = variant_item(&keys, i);
        if (!copy_entry(dictionary, &key, dict, depth)) {
            py.Py_DecRef(dict);
            dict = NULL;
        }
        gd.variant_destroy(&key);
    }
    gd.variant_destroy(&keys);
    return dict;
}

static PyObject *refuse(const Variant *value) {
    char *type = variant_type_name(value);
    py.PyErr_Format(*py.PyExc_TypeError, "Godot's %s cannot be passed to Python", type);
    free(type);
    return NULL;
}

PyObject *to_python(const Variant *value, int depth) {
    if (too_deep(depth)) return NULL;
    switch (gd.variant_get_type(value)) {
    case TYPE(NIL): return py.Py_BuildValue("");
    case TYPE(BOOL): return py.PyBool_FromLong(*(bool *)variant_inside(value));
    case TYPE(INT): return py.PyLong_FromLongLong(*(int64_t *)variant_inside(value));
    case TYPE(FLOAT): return py.PyFloat_FromDouble(*(double *)variant_inside(value));
    case TYPE(STRING):
    case TYPE(STRING_NAME): return text_of(value);
    case TYPE(VECTOR2):
    case TYPE(VECTOR2I): return list_of(value, 2, depth);
    case TYPE(PACKED_BYTE_ARRAY): return bytes_of(value);
    case TYPE(ARRAY):
    case TYPE(PACKED_INT32_ARRAY):
    case TYPE(PACKED_INT64_ARRAY):
    case TYPE(PACKED_FLOAT32_ARRAY):
    case TYPE(PACKED_FLOAT64_ARRAY):
    case TYPE(PACKED_STRING_ARRAY):
    case TYPE(PACKED_VECTOR2_ARRAY): return list_of(value, variant_size(value), depth);
    case TYPE(DICTIONARY): return dict_of(value, depth);
    default: return refuse(value);
    }
}
