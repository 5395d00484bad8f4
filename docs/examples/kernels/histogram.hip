// Counts bytes by their low two bits. A ballot counts a whole wave at once, and one lane adds the result.
// With no HIP headers there is no __global__, threadIdx or __ballot, so this uses clang's own spellings.

constexpr unsigned BINS = 4;

extern "C" __attribute__((global)) void histogram(unsigned *counts, const unsigned char *bytes, unsigned length) {
    unsigned index = __builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x()
                   + __builtin_amdgcn_workitem_id_x();
    unsigned lane = __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0));
    unsigned own = index < length ? bytes[index] % BINS : BINS;
    for (unsigned bin = 0; bin < BINS; bin++) {
        unsigned votes = __builtin_popcountll(__builtin_amdgcn_ballot_w64(own == bin));
        if (lane == 0) __atomic_fetch_add(&counts[bin], votes, __ATOMIC_RELAXED);
    }
}
