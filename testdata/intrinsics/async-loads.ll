; The wait for a mark must come before the barrier, since other waves read what this one loaded.
; CODE: -mcpu=gfx950
define void @stage(ptr addrspace(1) %source, ptr addrspace(8) inreg %buffer, ptr addrspace(3) inreg %tile, i32 %offset) {
  call void @llvm.amdgcn.global.load.async.lds(ptr addrspace(1) %source, ptr addrspace(3) %tile, i32 16, i32 0, i32 0)
  call void @llvm.amdgcn.asyncmark()
  call void @llvm.amdgcn.raw.ptr.buffer.load.async.lds(ptr addrspace(8) %buffer, ptr addrspace(3) %tile, i32 4, i32 %offset, i32 0, i32 1024, i32 0)
  call void @llvm.amdgcn.asyncmark()
  call void @llvm.amdgcn.wait.asyncmark(i16 0)
  call void @llvm.amdgcn.s.barrier()
  ret void
}
