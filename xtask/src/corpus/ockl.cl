// Kernels that pull in the wave functions and the allocator of ROCm's device libraries.

ulong __ockl_dm_alloc(ulong bytes);
void __ockl_dm_dealloc(ulong address);
bool __ockl_wfsame_i32(int value);
uint __ockl_activelane_u32(void);
uint __ockl_wfred_min_u32(uint value);
float __ockl_wfscan_add_f32(float value, bool inclusive);

kernel void allocate(global ulong *addresses, global const uint *sizes) {
  addresses[get_global_id(0)] = __ockl_dm_alloc(sizes[get_global_id(0)]);
}

kernel void release(global const ulong *addresses) { __ockl_dm_dealloc(addresses[get_global_id(0)]); }

kernel void compact(global int *kept, global const int *values) {
  int value = values[get_global_id(0)];
  if (value > 0 && !__ockl_wfsame_i32(value > 100))
    kept[__ockl_activelane_u32()] = value;
}

kernel void subtract_least(global uint *values) {
  values[get_global_id(0)] -= __ockl_wfred_min_u32(values[get_global_id(0)]);
}

kernel void running_sum(global float *values) {
  values[get_global_id(0)] = __ockl_wfscan_add_f32(values[get_global_id(0)], false);
}
