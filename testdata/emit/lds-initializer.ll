; RUN: -mcpu=gfx1100 -filetype=null
@tile = addrspace(3) global i32 1 ; ERROR: initializer
