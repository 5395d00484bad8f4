// rocPRIM's warp and block primitives, each in a kernel of its own for three types.

// The other headers use this one without including it.
#include <rocprim/functional.hpp>

#include <rocprim/block/block_radix_sort.hpp>
#include <rocprim/block/block_reduce.hpp>
#include <rocprim/block/block_scan.hpp>
#include <rocprim/warp/warp_reduce.hpp>
#include <rocprim/warp/warp_scan.hpp>
#include <rocprim/warp/warp_sort.hpp>

constexpr unsigned items = 256, lanes = __AMDGCN_WAVEFRONT_SIZE;

template <class T> __device__ T &own(T *data) { return data[blockIdx.x * items + threadIdx.x]; }

template <class T> __global__ __launch_bounds__(items) void scan_waves(T *data) {
  using Scan = rocprim::warp_scan<T, lanes>;
  __shared__ typename Scan::storage_type storage[items / lanes];
  Scan().exclusive_scan(own(data), own(data), T(0), storage[threadIdx.x / lanes]);
}

template <class T> __global__ __launch_bounds__(items) void reduce_segments(T *data) {
  using Reduce = rocprim::warp_reduce<T, lanes>;
  __shared__ typename Reduce::storage_type storage[items / lanes];
  Reduce().tail_segmented_reduce(own(data), own(data), own(data) < 0, storage[threadIdx.x / lanes]);
}

template <class T> __global__ __launch_bounds__(items) void sort_waves(T *data) {
  rocprim::warp_sort<T, lanes>().sort(own(data));
}

template <class T> __global__ __launch_bounds__(items) void scan_block(T *data) {
  rocprim::block_scan<T, items>().inclusive_scan(own(data), own(data));
}

template <class T> __global__ __launch_bounds__(items) void reduce_block(T *data) {
  rocprim::block_reduce<T, items>().reduce(own(data), own(data), rocprim::maximum<T>());
}

template <class T> __global__ __launch_bounds__(items) void sort_block(T *data) {
  T keys[] = {own(data), own(data + items * gridDim.x)};
  rocprim::block_radix_sort<T, items, 2>().sort(keys);
  own(data) = keys[0] - keys[1];
}

template <class T>
void (*kernels[])(T *) = {scan_waves<T>, reduce_segments<T>, sort_waves<T>, scan_block<T>, reduce_block<T>, sort_block<T>};

const void *instances[] = {kernels<int>, kernels<float>, kernels<double>};
