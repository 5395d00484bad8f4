// The C interface as a C program sees it. `.ci/run` builds this with AddressSanitizer, which also finds leaks.

#undef NDEBUG
#include <assert.h>
#include <pthread.h>
#include <string.h>

#include "wavelc.h"

static const char VOTE[] =
    "define amdgpu_kernel void @vote(ptr addrspace(1) %out, i1 %c) {\n"
    "  %mask = call i32 @llvm.amdgcn.ballot.i32(i1 %c)\n"
    "  store i32 %mask, ptr addrspace(1) %out\n"
    "  ret void\n"
    "}\n";

static WavelcOptions target(const char *processor) {
    WavelcOptions options = wavelc_default_options();
    options.processor = processor;
    return options;
}

static const WavelcResult *compile(const char *source, WavelcOptions options) {
    return wavelc_compile(source, strlen(source), &options);
}

// Also frees the result.
static void expect(const WavelcResult *result, WavelcStatus status, const char *report) {
    assert(result->status == status && (result->output != NULL) == (status == WAVELC_STATUS_OK));
    assert(*report ? strstr(result->report, report) != NULL : *result->report == 0);
    wavelc_free(result);
}

static void assembly_is_a_string(void) {
    WavelcOptions options = target("gfx1100");
    options.file_type = WAVELC_ASSEMBLY;
    const WavelcResult *result = compile(VOTE, options);
    const char *text = (const char *)result->output;
    assert(strlen(text) == result->output_size && strstr(text, "s_endpgm"));
    assert(result->kernel_count == 1 && strcmp(result->kernels->name, "vote") == 0);
    assert(result->kernels->wave_size == 32 && result->kernels->occupancy == 16);
    expect(result, WAVELC_STATUS_OK, "");
}

static void an_error_is_located(void) {
    WavelcOptions options = target("gfx900");
    options.name = "vote.ll";
    const WavelcResult *result = compile(VOTE, options);
    assert(result->diagnostic_count == 1 && result->kernel_count == 0);
    const WavelcDiagnostic *error = result->diagnostics;
    assert(error->is_error && strcmp(error->name, "narrow-ballot") == 0 && strcmp(error->function, "vote") == 0);
    assert(strcmp(error->file, "vote.ll") == 0 && error->line == 2 && error->column == 16);
    assert(strcmp(error->text, result->report) == 0);
    expect(result, WAVELC_STATUS_REFUSED, "^^^ 32 bits for 64 lanes");
}

static void warnings_are_silenced_or_made_errors(void) {
    WavelcOptions options = target("gfx1100");
    options.features = "+no-such-feature";
    expect(compile(VOTE, options), WAVELC_STATUS_OK, "warning: ");
    options.warnings_are_errors = true;
    expect(compile(VOTE, options), WAVELC_STATUS_REFUSED, "error: ");
    options.silenced_warnings = "half-ballot,unknown-feature";
    expect(compile(VOTE, options), WAVELC_STATUS_OK, "");
    options.silenced_warnings = "half-balot";
    expect(compile(VOTE, options), WAVELC_STATUS_BAD_CALL, "did you mean `half-ballot`");
}

static void bad_calls_are_named(void) {
    WavelcOptions options = target("gfx1100");
    expect(wavelc_compile(NULL, 0, &options), WAVELC_STATUS_OK, "");
    expect(wavelc_compile(NULL, 5, &options), WAVELC_STATUS_BAD_CALL, "`source` is null");
    expect(wavelc_compile(VOTE, (size_t)-1, &options), WAVELC_STATUS_BAD_CALL, "`size`");
    expect(wavelc_compile(VOTE, strlen(VOTE), NULL), WAVELC_STATUS_REFUSED, "[no-processor]");
    expect(compile(VOTE, target("gfx\xff")), WAVELC_STATUS_BAD_CALL, "`processor` is not UTF-8");
    options.level = 4;
    expect(compile(VOTE, options), WAVELC_STATUS_BAD_CALL, "`level`");
    options.file_type = 9;
    expect(compile(VOTE, options), WAVELC_STATUS_BAD_CALL, "`file_type`");
    wavelc_free(NULL);
}

// `sizeof` in the place of `strlen` is an easy slip.
static void a_final_zero_byte_is_named(void) {
    WavelcOptions options = target("gfx1100");
    expect(wavelc_compile(VOTE, sizeof VOTE, &options), WAVELC_STATUS_REFUSED, "found `\\u{0}`");
}

static void *agree(void *argument) {
    const WavelcResult *expected = argument;
    for (int round = 0; round < 50; round++) {
        const WavelcResult *result = compile(VOTE, target("gfx1030"));
        assert(result->output_size == expected->output_size);
        assert(memcmp(result->output, expected->output, result->output_size) == 0);
        wavelc_free(result);
    }
    return NULL;
}

static void threads_agree(void) {
    const WavelcResult *expected = compile(VOTE, target("gfx1030"));
    pthread_t threads[4];
    for (int index = 0; index < 4; index++) assert(!pthread_create(&threads[index], NULL, agree, (void *)expected));
    for (int index = 0; index < 4; index++) assert(!pthread_join(threads[index], NULL));
    expect(expected, WAVELC_STATUS_OK, "");
}

int main(void) {
    assert(strchr(wavelc_version(), '.'));
    assembly_is_a_string();
    an_error_is_located();
    warnings_are_silenced_or_made_errors();
    bad_calls_are_named();
    a_final_zero_byte_is_named();
    threads_agree();
}
