// Prints the seconds that each of COUNT calls of `wavelc_compile` takes on standard input.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "wavelc.h"

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

int main(int count, char **words) {
    char *source = NULL;
    size_t capacity = 0;
    ssize_t size = getdelim(&source, &capacity, '\0', stdin);
    if (count != 2 || size < 0) return 2;
    WavelcOptions options = wavelc_default_options();
    options.processor = "gfx1100";
    options.threads = 1;
    for (int left = atoi(words[1]); left > 0; left--) {
        double start = now();
        const WavelcResult *result = wavelc_compile(source, size, &options);
        if (result->status != WAVELC_STATUS_OK) return 1;
        wavelc_free(result);
        printf("%.9f\n", now() - start);
    }
}
