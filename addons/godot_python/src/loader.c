#include "loader.h"

#include <dlfcn.h>

/* Global, because Python's extension modules expect to find its symbols in the process. */
void *loader_open(const char *path) { return dlopen(path, RTLD_NOW | RTLD_GLOBAL); }

void *loader_find(void *library, const char *symbol) { return dlsym(library, symbol); }

const char *loader_error(void) { return dlerror(); }
