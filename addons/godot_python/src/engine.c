#include "engine.h"

#include <stdlib.h>

struct Engine gd;

bool engine_bind(GDExtensionInterfaceGetProcAddress find) {
#define ENGINE_BIND(type, name) \
    if (!(gd.name = (GDExtensionInterface##type)find(#name))) return false;
    ENGINE_FUNCTIONS(ENGINE_BIND)
    return true;
}

Handle name_new(const char *name) {
    Handle handle;
    gd.string_name_new_with_latin1_chars(&handle, name, false);
    return handle;
}

void name_destroy(Handle *name) { gd.variant_get_ptr_destructor(TYPE(STRING_NAME))(name); }

Variant variant_of(GDExtensionVariantType type, void *value) {
    Variant variant;
    gd.get_variant_from_type_constructor(type)(&variant, value);
    return variant;
}

Variant variant_of_text(const char *utf8, int64_t length) {
    Handle string;
    gd.string_new_with_utf8_chars_and_len2(&string, utf8, length);
    Variant variant = variant_of(TYPE(STRING), &string);
    gd.variant_get_ptr_destructor(TYPE(STRING))(&string);
    return variant;
}

Variant variant_empty(GDExtensionVariantType type) {
    Variant variant;
    GDExtensionCallError error;
    gd.variant_construct(type, &variant, NULL, 0, &error);
    return variant;
}

Variant variant_sized(GDExtensionVariantType array_type, int64_t size) {
    Variant array = variant_empty(array_type), count = variant_of(TYPE(INT), &size);
    variant_method(&array, "resize", &count);
    return array;
}

Variant variant_method(const Variant *self, const char *method, const Variant *argument_or_null) {
    Variant result;
    GDExtensionCallError error;
    GDExtensionConstVariantPtr arguments[] = {argument_or_null};
    Handle name = name_new(method);
    gd.variant_call((Variant *)self, &name, arguments, argument_or_null != NULL, &result, &error);
    name_destroy(&name);
    return result;
}

Variant variant_item(const Variant *array, int64_t index) {
    Variant item;
    GDExtensionBool valid, out_of_bounds;
    gd.variant_get_indexed(array, index, &item, &valid, &out_of_bounds);
    return item;
}

/* Destroys the string. */
static char *take_utf8(Handle *string) {
    GDExtensionInt length = gd.string_to_utf8_chars(string, NULL, 0);
    char *text = calloc(length + 1, 1);
    if (!text) abort();
    gd.string_to_utf8_chars(string, text, length);
    gd.variant_get_ptr_destructor(TYPE(STRING))(string);
    return text;
}

char *variant_text(const Variant *value) {
    Handle string = {0};
    gd.variant_stringify(value, &string);
    return take_utf8(&string);
}

char *variant_type_name(const Variant *value) {
    Handle string = {0};
    gd.variant_get_type_name(gd.variant_get_type(value), &string);
    return take_utf8(&string);
}

int64_t variant_size(const Variant *container) {
    Variant size = variant_method(container, "size", NULL);
    return *(int64_t *)variant_inside(&size);
}

void *variant_inside(const Variant *value) {
    return gd.variant_get_ptr_internal_getter(gd.variant_get_type(value))((Variant *)value);
}

void dictionary_put(Variant *dictionary, Variant key, Variant value) {
    GDExtensionBool valid;
    gd.variant_set(dictionary, &key, &value, &valid);
    gd.variant_destroy(&key);
    gd.variant_destroy(&value);
}
