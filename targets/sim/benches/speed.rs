//! Times an arithmetic loop, and the loading and launch of a tiny kernel.

#[path = "../tests/assemble.rs"]
#[allow(dead_code)]
mod assemble;

use std::time::Instant;

use assemble::{Kernel, launch};
use wavelc_sim::{Launch, Program};

const INTEGERS: &str =
    "v_mul_lo_u32 v2, v0, s5; v_cmp_lt_u32 VCC, v2, v0; v_lshrrev_b32 v3, 13, v2; v_xor_b32 v3, v3, v2
    v_cndmask_b32 v0, v3, v2, VCC; v_add_nc_u32 v0, s4, v0";
const FLOATS: &str =
    "v_cvt_f32_u32 v2, v1; v_fma_f32 v3, v2, 0.15915494, v2; v_mul_f32 v4, v3, v3; v_add_f32 v4, v4, v2
    v_fma_f32 v5, v4, 0.15915494, v3; v_sub_f32 v5, v5, v4";
const TRIPS: u32 = 1_000_000;
const LAUNCHES: u32 = 10_000;

fn main() {
    println!("processor  integers (M/s)  floats (M/s)  load and launch");
    for processor in ["gfx900", "gfx942", "gfx1010", "gfx1030", "gfx1100"] {
        let vcc = if processor.starts_with("gfx9") { "vcc" } else { "vcc_lo" };
        let [integers, floats] = [INTEGERS, FLOATS].map(|body| {
            let latch = format!("s_add_i32 s4, s4, 1; s_cmp_lt_u32 s4, {TRIPS}; s_cbranch_scc1 top");
            let kernel = Kernel::with_buffer(
                processor,
                &format!("s_mov_b32 s4, 0; top:; {}; {latch}", body.replace("VCC", vcc)),
            );
            let start = Instant::now();
            let outcome =
                kernel.launch(Launch { step_limit: u64::MAX, ..launch(kernel.target.wave.lanes(), &[]) }).unwrap();
            outcome.instructions as f64 / start.elapsed().as_secs_f64() / 1e6
        });
        let tiny = format!("{}; global_store_b32 v1, v0, s[2:3]", INTEGERS.replace("VCC", vcc));
        let (object, start) = (Kernel::with_buffer(processor, &tiny).object(), Instant::now());
        for _ in 0..LAUNCHES {
            Program::load(&object).unwrap().run(None, launch(64, &[])).unwrap();
        }
        println!("{processor:9}  {integers:14.1}  {floats:12.1}  {:15.0?}", start.elapsed() / LAUNCHES);
    }
}
