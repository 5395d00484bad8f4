; RUN: -mcpu=gfx90a -mattr=-xnack
@count = addrspace(1) global i32 5
@zeros = protected addrspace(1) global [10 x i32] zeroinitializer
@text = private addrspace(4) constant [7 x i8] c"lanes\0A\00"
@unused = internal addrspace(4) constant i32 1
@table = weak addrspace(4) constant { i8, ptr addrspace(4), ptr addrspace(1), [9 x i32] } { i8 1, ptr addrspace(4) getelementptr (i8, ptr addrspace(4) @text, i64 2), ptr addrspace(1) @optional, [9 x i32] zeroinitializer }
@"odd \22name\22" = addrspace(1) global i8 7, section "my data", align 2
@other = hidden alias i32, ptr addrspace(1) @count
@optional = extern_weak addrspace(1) global i32
@tile = addrspace(3) global [4 x i32] poison
@kept = internal addrspace(1) global i16 3
@llvm.used = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @kept to ptr)], section "llvm.metadata"
