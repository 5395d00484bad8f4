; Descriptors, and the metadata of each kind of argument, in the oldest and newest versions and outside HSA.
; RUN: -mcpu=gfx1100
; RUN: -mcpu=gfx90a -amdhsa-code-object-version=4
; RUN: -mcpu=gfx900 -mtriple=amdgcn
define amdgpu_kernel void @arguments(ptr addrspace(1) noalias readonly %in, i8 %n, ptr addrspace(4) %image, ptr addrspace(3) align 8 %tile, ptr addrspace(4) byref({ i32, i64 }) align 32 %pair) #0
    !kernel_arg_access_qual !{!"none", !"none", !"read_only"} !kernel_arg_type !0 !kernel_arg_base_type !0
    !kernel_arg_type_qual !{!"const restrict"} !reqd_work_group_size !{i32 8, i32 2, i32 1} {
  ret void
}

define amdgpu_kernel void @"odd \22name\22: #1"() "amdgpu-no-implicitarg-ptr" {
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="16,16" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "denormal-fp-math-f32"="preserve-sign" "uniform-work-group-size"="true" }
!opencl.ocl.version = !{!1}
!0 = !{!"int*", !"char", !"image2d_t"}
!1 = !{i32 2, i32 0}
