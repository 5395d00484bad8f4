; Other waves may read what this one loaded into LDS once it has released it. A release of global memory need not wait.
; CODE: -mcpu=gfx942
define void @published(ptr addrspace(1) %source, ptr addrspace(3) inreg %tile) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %source, ptr addrspace(3) %tile, i32 4, i32 0, i32 0)
  fence syncscope("workgroup") release, !mmra !0
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  ret void
}

!0 = !{!"amdgpu-synchronize-as", !"global"}
!1 = !{!"amdgpu-synchronize-as", !"local"}
