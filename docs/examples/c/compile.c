// Compiles a module that is held in memory, and writes its code object: compile PROCESSOR OUTPUT

#include <stdio.h>

#include "wavelc.h"

static const char SOURCE[] =
    "define amdgpu_kernel void @vote(ptr addrspace(1) %out, i32 %limit) {\n"
    "  %item = call i32 @llvm.amdgcn.workitem.id.x()\n"
    "  %below = icmp ult i32 %item, %limit\n"
    "  %mask = call i32 @llvm.amdgcn.ballot.i32(i1 %below)\n"
    "  store i32 %mask, ptr addrspace(1) %out\n"
    "  ret void\n"
    "}\n";

static bool save(const char *path, const uint8_t *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) != 0) written = false;
    if (!written) perror(path);
    return written;
}

int main(int count, char **words) {
    if (count != 3) {
        fputs("usage: compile PROCESSOR OUTPUT\n", stderr);
        return 2;
    }
    WavelcOptions options = wavelc_default_options();
    options.name = "vote.ll";
    options.processor = words[1];

    const WavelcResult *result = wavelc_compile(SOURCE, sizeof SOURCE - 1, &options);
    fputs(result->report, stderr);
    for (size_t index = 0; index < result->kernel_count; index++) {
        const WavelcKernel *kernel = &result->kernels[index];
        printf("%s: %u SGPRs, %u VGPRs, %u waves per SIMD\n", kernel->name, kernel->sgprs, kernel->vgprs,
               kernel->occupancy);
    }
    bool saved = result->status == WAVELC_STATUS_OK && save(words[2], result->output, result->output_size);
    wavelc_free(result);
    return saved ? 0 : 1;
}
