/* Opening a shared library: the only part of the bridge that depends on the operating system. */
#pragma once

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

/* The path is UTF-8. Both return NULL on failure, and loader_error() then says why. */
void *loader_open(const char *path);
void *loader_find(void *library, const char *symbol);
const char *loader_error(void);
