; RUN: -mcpu=gfx900
@handle = addrspace(1) externally_initialized constant [16 x i8] zeroinitializer

define amdgpu_kernel void @block() !associated !0 { ; ERROR: `!associated`) is not supported
  ret void
}

!0 = !{ptr addrspace(1) @handle}
