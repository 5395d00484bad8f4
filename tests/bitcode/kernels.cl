// Each clangN.bc is this file, unoptimised and with line tables, from that version of clang:
//   clang-N -target amdgcn-amd-amdhsa -mcpu=gfx1030 -nogpulib -cl-no-stdinc -O0 -gline-tables-only \
//     -fdebug-compilation-dir=. -emit-llvm -c kernels.cl -o clangN.bc

typedef unsigned uint;
typedef uint uint4 __attribute__((ext_vector_type(4)));
struct range { uint low, high; };

constant uint weights[4] = {1, 10, 100, 1000};

static struct range around(uint middle) { return (struct range){middle - 1, middle + 1}; }

static uint collatz(uint n) {
  uint steps = 0;
  for (; n != 1; steps++) n = n & 1 ? 3 * n + 1 : n / 2;
  return steps;
}

// How many lanes hold more than 100.
kernel void count(global uint *values) {
  uint lane = __builtin_amdgcn_workitem_id_x();
  values[lane] = __builtin_popcountl(__builtin_amdgcn_uicmp(values[lane], 100, /* greater */ 34));
}

// Calls, structures, private arrays, vectors, floats, a switch, LDS, a barrier and an atomic.
kernel void mixed(global uint *values) {
  local uint shared[8];
  uint lane = __builtin_amdgcn_workitem_id_x(), value = values[lane], digits[4];
  shared[7 - lane] = value;
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  for (uint i = 0; i < 4; i++) digits[i] = value / weights[i] % 10;
  switch (lane) {
  case 0: value = collatz(value); break;
  case 1: value = around(value).low * around(value).high; break;
  case 2: value = digits[lane]; break;
  case 3: value = ((uint4)(value, 2, 3, 4).wzyx * 5).w; break;
  case 4: value = (uint)((float)value * 2.5f + 0.5f); break;
  default: value = shared[lane];
  }
  values[lane] = value;
  __sync_fetch_and_add(&values[8], lane);
}
