#include "convert.h"

static bool is_a(PyObject *value, PyTypeObject *type) { return py.PyType_IsSubtype(Py_TYPE(value), type); }

static bool from_text(PyObject *text, Variant *result) {
    Py_ssize_t length;
    const char *utf8 = py.PyUnicode_AsUTF8AndSize(text, &length);
    if (utf8) *result = variant_of_text(utf8, length);
    return utf8 != NULL;
}

static bool from_sequence(PyObject *sequence, Variant *result, int depth) {
    Py_ssize_t size = py.PySequence_Size(sequence);
    bool converted = size >= 0;
    if (converted) *result = variant_sized(TYPE(ARRAY), size);
    for (Py_ssize_t i = 0; converted && i < size; i++) {
        PyObject *item = py.PySequence_GetItem(sequence, i);
        Variant copy = {0};
        GDExtensionBool valid, out_of_bounds;
        converted = item && to_godot(item, &copy, depth + 1);
        gd.variant_set_indexed(result, i, &copy, &valid, &out_of_bounds);
        gd.variant_destroy(&copy);
        py.Py_DecRef(item);
    }
    return converted;
}

static bool from_dict(PyObject *dict, Variant *result, int depth) {
    *result = variant_empty(TYPE(DICTIONARY));
    PyObject *key, *value;
    bool converted = true;
    for (Py_ssize_t place = 0; converted && py.PyDict_Next(dict, &place, &key, &value);) {
        Variant new_key = {0}, new_value = {0};
        converted = to_godot(key, &new_key, depth + 1) && to_godot(value, &new_value, depth + 1);
        dictionary_put(result, new_key, new_value);
    }
    return converted;
}

/* The packed array whose items are laid out as the buffer's are, or NIL. */
static GDExtensionVariantType packed_type(const Py_buffer *buffer) {
    const char *format = buffer->format + (*buffer->format == '@' || *buffer->format == '=');
    if (strlen(format) != 1) return TYPE(NIL);
    if (strchr("B?", *format)) return TYPE(PACKED_BYTE_ARRAY);
    if (strchr("ilq", *format) && buffer->itemsize == 4) return TYPE(PACKED_INT32_ARRAY);
    if (strchr("ilq", *format)) return TYPE(PACKED_INT64_ARRAY);
    if (*format == 'f') return TYPE(PACKED_FLOAT32_ARRAY);
    return *format == 'd' ? TYPE(PACKED_FLOAT64_ARRAY) : TYPE(NIL);
}

static void *first_item(Variant *packed) {
    void *array = variant_inside(packed);
    switch (gd.variant_get_type(packed)) {
    case TYPE(PACKED_INT32_ARRAY): return gd.packed_int32_array_operator_index(array, 0);
    case TYPE(PACKED_INT64_ARRAY): return gd.packed_int64_array_operator_index(array, 0);
    case TYPE(PACKED_FLOAT32_ARRAY): return gd.packed_float32_array_operator_index(array, 0);
    case TYPE(PACKED_FLOAT64_ARRAY): return gd.packed_float64_array_operator_index(array, 0);
    default: return gd.packed_byte_array_operator_index(array, 0);
    }
}

/* An array of any shape and strides arrives flat, row by row. */
static bool from_array(Py_buffer *buffer, Variant *result) {
    GDExtensionVariantType type = packed_type(buffer);
    if (type == TYPE(NIL)) {
        py.PyErr_Format(*py.PyExc_TypeError,
            "Godot has no packed array for items of format '%s': use uint8, int32, int64, float32 or float64",
            buffer->format);
        return false;
    }
    *result = variant_sized(type, buffer->len / buffer->itemsize);
    return buffer->len == 0 || py.PyBuffer_ToContiguous(first_item(result), buffer, buffer->len, 'C') == 0;
}

/* One of numpy's own numbers: a buffer with no dimensions. */
static bool from_scalar(PyObject *scalar, Variant *result, int depth) {
    PyObject *plain = py.PyObject_CallMethod(scalar, "item", NULL);
    bool converted = plain && to_godot(plain, result, depth + 1);
    py.Py_DecRef(plain);
    return converted;
}

static bool from_buffer(PyObject *value, Variant *result, int depth) {
    Py_buffer buffer;
    if (py.PyObject_GetBuffer(value, &buffer, PyBUF_RECORDS_RO) < 0) return false;
    bool converted = buffer.ndim ? from_array(&buffer, result) : from_scalar(value, result, depth);
    py.PyBuffer_Release(&buffer);
    return converted;
}

bool to_godot(PyObject *value, Variant *result, int depth) {
    if (too_deep(depth)) return false;
    if (is_a(value, py.PyUnicode_Type)) return from_text(value, result);
    if (is_a(value, py.PyDict_Type)) return from_dict(value, result, depth);
    if (is_a(value, py.PyList_Type) || is_a(value, py.PyTuple_Type)) return from_sequence(value, result, depth);
    if (is_a(value, py.PyBool_Type)) {
        *result = variant_of(TYPE(BOOL), &(GDExtensionBool){py.PyObject_IsTrue(value)});
    } else if (is_a(value, py.PyLong_Type)) {
        *result = variant_of(TYPE(INT), &(int64_t){py.PyLong_AsLongLong(value)});
    } else if (is_a(value, py.PyFloat_Type)) {
        *result = variant_of(TYPE(FLOAT), &(double){py.PyFloat_AsDouble(value)});
    } else if (py.PyObject_CheckBuffer(value)) {
        return from_buffer(value, result, depth);
    } else if (value != py._Py_NoneStruct) {
        py.PyErr_Format(*py.PyExc_TypeError, "%R cannot be passed to Godot", (PyObject *)Py_TYPE(value));
    }
    return !py.PyErr_Occurred();
}
