; RUN:
define void @f() "target-cpu"="gfx900" {
  ret void
}
define void @g() "target-cpu"="gfx906" { ; ERROR: both gfx900 and gfx906
  ret void
}
