; RUN: -mcpu=gfx1100 -filetype=null
define void @f() "amdgpu-flat-work-group-size"="256" { ; ERROR: two numbers
  ret void
}
