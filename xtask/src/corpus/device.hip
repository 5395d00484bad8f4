// rocPRIM's device-wide algorithms. A host function that calls them makes clang emit their kernels.

#include <iostream>
#include <rocprim/device/device_histogram.hpp>
#include <rocprim/device/device_radix_sort.hpp>
#include <rocprim/device/device_reduce.hpp>
#include <rocprim/device/device_scan.hpp>
#include <rocprim/device/device_select.hpp>

void run_all(void *space, size_t bytes, unsigned *keys, float *values, unsigned *counts, size_t length) {
  rocprim::radix_sort_keys(space, bytes, keys, keys, length);
  rocprim::unique(space, bytes, keys, keys, counts, length);
  rocprim::exclusive_scan(space, bytes, values, values, 0.0f, length, rocprim::plus<float>());
  rocprim::reduce(space, bytes, keys, counts, length, rocprim::maximum<unsigned>());
  rocprim::histogram_even(space, bytes, values, length, counts, 65, -1.0f, 1.0f);
}
