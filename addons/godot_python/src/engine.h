/* The few things that the bridge asks of Godot. Everything goes through Variants, by method name. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "gdextension_interface.h"

/* Room for a Variant of a single- or double-precision engine. All zeros is null. */
typedef struct { uint64_t opaque[5]; } Variant;
/* A String or a StringName. */
typedef struct { void *opaque; } Handle;

#define TYPE(name) GDEXTENSION_VARIANT_TYPE_##name

#define ENGINE_FUNCTIONS(X) \
    X(ClassdbRegisterExtensionClass5, classdb_register_extension_class5) \
    X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method) \
    X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class) \
    X(GetVariantFromTypeConstructor, get_variant_from_type_constructor) \
    X(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter) \
    X(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const) \
    X(PackedByteArrayOperatorIndex, packed_byte_array_operator_index) \
    X(PackedFloat32ArrayOperatorIndex, packed_float32_array_operator_index) \
    X(PackedFloat64ArrayOperatorIndex, packed_float64_array_operator_index) \
    X(PackedInt32ArrayOperatorIndex, packed_int32_array_operator_index) \
    X(PackedInt64ArrayOperatorIndex, packed_int64_array_operator_index) \
    X(StringNameNewWithLatin1Chars, string_name_new_with_latin1_chars) \
    X(StringNewWithUtf8CharsAndLen2, string_new_with_utf8_chars_and_len2) \
    X(StringToUtf8Chars, string_to_utf8_chars) \
    X(VariantCall, variant_call) \
    X(VariantConstruct, variant_construct) \
    X(VariantDestroy, variant_destroy) \
    X(VariantGet, variant_get) \
    X(VariantGetIndexed, variant_get_indexed) \
    X(VariantGetPtrDestructor, variant_get_ptr_destructor) \
    X(VariantGetType, variant_get_type) \
    X(VariantGetTypeName, variant_get_type_name) \
    X(VariantNewCopy, variant_new_copy) \
    X(VariantSet, variant_set) \
    X(VariantSetIndexed, variant_set_indexed) \
    X(VariantStringify, variant_stringify)

#define ENGINE_FIELD(type, name) GDExtensionInterface##type name;
extern struct Engine { ENGINE_FUNCTIONS(ENGINE_FIELD) } gd;

bool engine_bind(GDExtensionInterfaceGetProcAddress find);

/* Whoever gets a Variant or a Handle destroys it, and whoever gets a char * frees it. */
Handle name_new(const char *name);
void name_destroy(Handle *name);
Variant variant_of(GDExtensionVariantType type, void *value);
Variant variant_of_text(const char *utf8, int64_t length);
Variant variant_sized(GDExtensionVariantType array_type, int64_t size);
Variant variant_empty(GDExtensionVariantType type);
Variant variant_method(const Variant *self, const char *method, const Variant *argument_or_null);
Variant variant_item(const Variant *array, int64_t index);
char *variant_text(const Variant *value);
char *variant_type_name(const Variant *value);
int64_t variant_size(const Variant *container);
/* The bool, int64_t, double or packed array inside. */
void *variant_inside(const Variant *value);
/* Destroys the key and the value. */
void dictionary_put(Variant *dictionary, Variant key, Variant value);
