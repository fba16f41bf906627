#include "loader.h"

#ifdef _WIN32

#include <stdio.h>
#include <windows.h>

void *loader_open(const char *path) {
    wchar_t wide[4096];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, ARRAYSIZE(wide))) return NULL;
    for (wchar_t *letter = wide; *letter; letter++)
        if (*letter == L'/') *letter = L'\\';
    /* The C runtime that Python needs lies beside it. */
    return LoadLibraryExW(wide, NULL, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
}

void *loader_find(void *library, const char *symbol) { return (void *)GetProcAddress(library, symbol); }

const char *loader_error(void) {
    static char text[80];
    snprintf(text, sizeof text, "its library could not be loaded (Windows error %lu)", GetLastError());
    return text;
}

#else

#include <dlfcn.h>

/* Global, because Python's extension modules expect to find its symbols in the process. */
void *loader_open(const char *path) { return dlopen(path, RTLD_NOW | RTLD_GLOBAL); }

void *loader_find(void *library, const char *symbol) { return dlsym(library, symbol); }

const char *loader_error(void) { return dlerror(); }

#endif
