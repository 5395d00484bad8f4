# From OpenCL and HIP source, through clang, to code objects. `make check` runs both kernels on the simulator.

CPU = gfx1100
CLANG = clang-22
WAVELC = wavelc
OUT = build

all: $(OUT)/saxpy.hsaco $(OUT)/histogram.hsaco

$(OUT)/%.bc: %.cl | $(OUT)
	$(CLANG) -target amdgcn-amd-amdhsa -mcpu=$(CPU) -nogpulib -O2 -emit-llvm -c $< -o $@

$(OUT)/%.bc: %.hip | $(OUT)
	$(CLANG) --offload-device-only --offload-arch=$(CPU) -nogpulib -nogpuinc -O2 -emit-llvm -c $< -o $@

# The bitcode names its processor, so there is no -mcpu.
$(OUT)/%.hsaco: $(OUT)/%.bc
	$(WAVELC) -filetype=hsaco $< -o $@

$(OUT):
	mkdir -p $@

check: all
	$(WAVELC) run $(OUT)/saxpy.hsaco -groups=2 -block=2 f32:10,20,30,40 f32:1,2,3,4 f32=0.5 u32=3 \
	  | grep -Fx '[10.5, 21.0, 31.5, 40.0]'
	$(WAVELC) run $(OUT)/histogram.hsaco -groups=2 -block=4 u32:zeros=4 u8:0,1,1,3,3,3,7 u32=7 \
	  | grep -Fx '[1, 2, 0, 4]'

clean:
	rm -rf $(OUT)

.PHONY: all check clean
