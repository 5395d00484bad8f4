// Takes a count, and calls `wavelc_compile` that many times on standard input.

#include <stdio.h>
#include <stdlib.h>

#include "wavelc.h"

int main(int count, char **words) {
    char *source = NULL;
    size_t capacity = 0;
    ssize_t size = getdelim(&source, &capacity, '\0', stdin);
    if (count != 2 || size < 0) return 2;
    WavelcOptions options = wavelc_default_options();
    options.processor = "gfx1100";
    options.threads = 1;
    for (int left = atoi(words[1]); left > 0; left--) {
        const WavelcResult *result = wavelc_compile(source, size, &options);
        if (result->status != WAVELC_STATUS_OK) return 1;
        wavelc_free(result);
    }
}
