; RUN: -mcpu=gfx1100 -filetype=hsaco
@limit = external hidden addrspace(1) global i32 ; ERROR: not defined in this module
@pointer = addrspace(1) global ptr addrspace(1) @limit
