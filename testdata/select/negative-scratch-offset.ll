; The address register must stay at or above the address, so what is left for the instruction is negative too.
; CODE: -mcpu=gfx1100
define void @below(ptr addrspace(5) %end) {
  %place = getelementptr inbounds i8, ptr addrspace(5) %end, i32 -5000
  store i32 1, ptr addrspace(5) %place
  ret void
}
