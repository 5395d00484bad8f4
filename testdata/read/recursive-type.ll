; RUN: -mcpu=gfx1100 -filetype=null
%outer = type { i32, %inner }
%inner = type { %outer } ; ERROR: contains itself
