; RUN(own): -mcpu=gfx900
; RUN: -mtriple=amdgpu9.0a -stop-after=read
target triple = "nvptx64-nvidia-cuda" ; ERROR(own): nvptx64
