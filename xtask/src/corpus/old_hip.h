// Lets Debian 12's HIP 5.2 and rocPRIM 5.3 compile with clang 22 and the device libraries of ROCm 6.4.

#define __HIP_PLATFORM_AMD__
#ifdef __GFX9__
#define __AMDGCN_WAVEFRONT_SIZE 64
#else
#define __AMDGCN_WAVEFRONT_SIZE 32
#endif

// rocPRIM does not know gfx11, whose DPP controls are those of gfx10.3.
#ifdef __GFX11__
#define __gfx1030__ 1
#endif

// The headers name these, and no kernel here reaches them.
#define __llvm_amdgcn_rcp_f16(x) (x)
#define __llvm_amdgcn_rcp_2f16(x) (x)

#include <hip/hip_runtime.h>

#define FENCE(order)                                   \
  switch (scope) {                                     \
  case __memory_scope_sub_group:                       \
    return __builtin_amdgcn_fence(order, "wavefront"); \
  case __memory_scope_work_group:                      \
    return __builtin_amdgcn_fence(order, "workgroup"); \
  case __memory_scope_device:                          \
    return __builtin_amdgcn_fence(order, "agent");     \
  default:                                             \
    return __builtin_amdgcn_fence(order, "");          \
  }

// The device libraries used to define this.
extern "C" __device__ void __atomic_work_item_fence(__cl_mem_fence_flags, __memory_order order, __memory_scope scope) {
  switch (order) {
  case __memory_order_acquire:
    FENCE(__ATOMIC_ACQUIRE)
  case __memory_order_release:
    FENCE(__ATOMIC_RELEASE)
  default:
    FENCE(__ATOMIC_SEQ_CST)
  }
}
