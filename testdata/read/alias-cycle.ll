; RUN: -mcpu=gfx1100 -filetype=null
@a = alias i8, ptr @b ; ERROR: cycle
@b = alias i8, ptr @a
