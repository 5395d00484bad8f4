// y += a * x. With no device library there is no get_global_id, so this uses clang's builtins.

kernel void saxpy(global float *y, global const float *x, float a, uint length) {
    uint index = __builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x()
               + __builtin_amdgcn_workitem_id_x();
    if (index < length) y[index] += a * x[index];
}
