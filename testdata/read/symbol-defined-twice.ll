; RUN: -mcpu=gfx1100 -filetype=null
declare void @f()
define void @f() { ; ERROR: defined twice
  ret void
}
