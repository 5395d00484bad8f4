; RUN: -filetype=null ; ERROR: no processor
; RUN: -mcpu=gfx1109 ; ERROR: not a supported processor
; RUN: -mcpu=gfx90a:xnack+ ; ERROR: not a supported processor
; RUN: -mtriple=x86_64-linux-gnu -mcpu=gfx900 ; ERROR: x86_64
; RUN: -mtriple=amdgcn--amdpal -mcpu=gfx900 ; ERROR: graphics ABI
; RUN: -mtriple=amdgpu12.00 ; ERROR: amdgpu12.00
; RUN: -mtriple=amdgpu9 -mcpu=gfx908 ; ERROR: both gfx9-generic and gfx908
; RUN: -mcpu=gfx900 -mattr=+wavefrontsize32 ; ERROR: does not have wavefrontsize32
; RUN: -mcpu=gfx1100 -mattr=+wavefrontsize32 -mattr=+wavefrontsize64 ; ERROR: both on
; RUN: -mcpu=gfx1100 -mattr=-wavefrontsize32 ; ERROR: no other wave size
; RUN: -mcpu=gfx11-generic -amdhsa-code-object-version=5 ; ERROR: version 5
; RUN: -mcpu=gfx900 -mattr=+xnak -stop-after=read ; WARNING: xnak
; RUN: -mcpu=gfx900 -mattr=+xnak -Werror -stop-after=read ; ERROR: xnak
; RUN: -mcpu=gfx900 -mattr=+xnak -Werror -Wno-unknown-feature -stop-after=read
define amdgpu_kernel void @k() {
  ret void
}
