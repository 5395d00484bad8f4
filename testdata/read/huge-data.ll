; RUN: -mcpu=gfx1100 -filetype=null
@g = addrspace(4) constant [900000000000 x i32] zeroinitializer ; ERROR: 512 MiB
