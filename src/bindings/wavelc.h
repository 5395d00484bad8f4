// wavelc: compiles LLVM IR to AMD GPU code. cbindgen writes this file from c.rs; do not edit it.

#ifndef WAVELC_H
#define WAVELC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Assembly text.
#define WAVELC_ASSEMBLY 0

// A relocatable ELF object.
#define WAVELC_OBJECT 1

// A linked code object that a runtime can load.
#define WAVELC_HSACO 2

// Compile and report, but give no bytes.
#define WAVELC_NULL 3

// How a call ended.
typedef enum WavelcStatus {
  // There is output, and perhaps warnings.
  WAVELC_STATUS_OK,
  // The source does not compile for this target. The diagnostics say why.
  WAVELC_STATUS_REFUSED,
  // An argument of the call is not valid. The report says which.
  WAVELC_STATUS_BAD_CALL,
  // wavelc has a bug. It is safe to go on using the library.
  WAVELC_STATUS_INTERNAL_ERROR,
} WavelcStatus;

// How to compile. Start from `wavelc_default_options()`. Strings are UTF-8, and each may be null.
typedef struct WavelcOptions {
  // What reports call the source.
  const char *name;
  // `-mtriple`
  const char *triple;
  // `-mcpu`, such as `gfx1100`.
  const char *processor;
  // `-mattr`, such as `+wavefrontsize64,+cumode`.
  const char *features;
  // The names of warnings to silence, with commas between them.
  const char *silenced_warnings;
  // `WAVELC_HSACO`, which is the default, or one of its kin.
  uint32_t file_type;
  // `-O`, from 0 to 3. The default is 2.
  uint32_t level;
  // 4, 5 or 6, or 0 for the module's.
  uint32_t code_object_version;
  // The most threads to use, or 0 to let the compiler choose.
  uint32_t threads;
  // `-global-isel`
  bool global_isel;
  // `-fp-contract=fast`
  bool contract;
  // `-allow-exec-lo-ballot`
  bool allow_exec_lo_ballot;
  // `-Werror`
  bool warnings_are_errors;
  // `-verify-machineinstrs`
  bool verify;
} WavelcOptions;

// An error or a warning.
typedef struct WavelcDiagnostic {
  // False for a warning.
  bool is_error;
  // Its stable name, such as `narrow-ballot`.
  const char *name;
  // One line that names the fault.
  const char *message;
  // The function that it lies in, or null.
  const char *function;
  // The original source if `!dbg` names one, and else the `name` of the options.
  const char *file;
  // From 1, or 0 for a fault in the options.
  size_t line;
  // From 1, or 0 if it is not known.
  size_t column;
  // The whole report, as the command shows it.
  const char *text;
} WavelcDiagnostic;

// What a kernel uses, with all that it may call.
typedef struct WavelcKernel {
  // The name of its symbol.
  const char *name;
  // 32 or 64.
  uint32_t wave_size;
  // Scalar registers, with VCC and the other special ones.
  uint32_t sgprs;
  // Vector registers. Where AGPRs come from the same file, they are counted too.
  uint32_t vgprs;
  // Accumulation registers.
  uint32_t agprs;
  // Scalar registers that were spilled to lanes of a VGPR.
  uint32_t spilled_sgprs;
  // Vector registers that were spilled.
  uint32_t spilled_vgprs;
  // LDS for each workgroup, less what the launch adds.
  uint32_t lds_bytes;
  // Scratch memory for each lane.
  uint32_t scratch_bytes;
  // The kernel may need more than `scratch_bytes`.
  bool dynamic_stack;
  // The size of the arguments, with the hidden ones.
  uint32_t kernarg_bytes;
  // The most work-items that a workgroup may have.
  uint32_t max_workgroup_size;
  // The waves that one SIMD holds at once.
  uint32_t occupancy;
} WavelcKernel;

// What `wavelc_compile` gives. All that it points to lives until `wavelc_free`.
typedef struct WavelcResult {
  // How the call ended.
  enum WavelcStatus status;
  // Null unless the status is `WAVELC_STATUS_OK`. A zero byte follows it, so assembly is also a string.
  const uint8_t *output;
  // Its bytes, less that zero.
  size_t output_size;
  // Everything that there is to tell the user. It may be empty, but is never null.
  const char *report;
  // In source order.
  const struct WavelcDiagnostic *diagnostics;
  // Their number.
  size_t diagnostic_count;
  // In source order.
  const struct WavelcKernel *kernels;
  // Their number.
  size_t kernel_count;
} WavelcResult;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's version, such as `0.1.0`. Its structures may change from one version to the next.
const char *wavelc_version(void);

// Options that ask for a code object at `-O2`, for the target that the module names.
struct WavelcOptions wavelc_default_options(void);

// Compiles one module of LLVM IR, as text or bitcode. Any number of threads may call this at once.
//
// The result is never null, and must be given to `wavelc_free`. Null `options` mean the defaults.
//
// # Safety
//
// `source` must point to `size` bytes, and each string of `options` must be null or end in a zero byte.
const struct WavelcResult *wavelc_compile(const void *source, size_t size, const struct WavelcOptions *options);

// Frees a result and all that it points to. Null is ignored.
//
// # Safety
//
// `result` must be null, or come from `wavelc_compile` and not yet be freed.
void wavelc_free(const struct WavelcResult *result);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* WAVELC_H */
