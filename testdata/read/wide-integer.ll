; RUN: -mcpu=gfx1100 -filetype=null
declare i8000000 @f() ; ERROR: 1 to 16383 bits
