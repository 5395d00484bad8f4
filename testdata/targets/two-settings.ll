; RUN: -mcpu=gfx90a
define void @f() "target-features"="+xnack" { ; ERROR: both on and off
  ret void
}
define void @g() "target-features"="-xnack" {
  ret void
}
