//! Loading code objects, and what a launch gives a kernel.

use rmpv::Value;
use wavelc_sim::{Argument, ErrorKind, Launch, Launcher, Program};

use crate::assemble::{DATUM, Kernel, lanes_after, launch, words_of};

fn map(entries: Vec<(&str, Value)>) -> Value {
    Value::Map(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
}

/// Copies its arguments to its buffer.
fn described() -> Kernel {
    let parameters = [
        ("global_buffer", 0, 8),
        ("by_value", 8, 4),
        ("dynamic_shared_pointer", 12, 4),
        ("dynamic_shared_pointer", 16, 4),
        ("hidden_block_count_y", 20, 4),
        ("hidden_global_offset_x", 24, 8),
        ("hidden_group_size_x", 32, 2),
        ("hidden_grid_dims", 34, 2),
    ];
    let parameters = parameters.map(|(kind, offset, size)| {
        map(vec![
            (".value_kind", kind.into()),
            (".offset", offset.into()),
            (".size", size.into()),
            (".pointee_align", 16.into()),
        ])
    });
    let entry = vec![
        (".symbol", "k.kd".into()),
        (".args", parameters.to_vec().into()),
        (".max_flat_workgroup_size", 64.into()),
    ];
    let metadata = Some(map(vec![("amdhsa.kernels", vec![map(entry)].into())]));
    let lines = "global_load_b32 v2, v1, s[0:1]; s_waitcnt 0; global_store_b32 v1, v2, s[2:3]";
    Kernel { metadata, ..Kernel::with_buffer("gfx1100", lines) }
}

fn described_launch() -> Launch {
    let mut launch = Launch { groups: [1, 3, 1], offset: [70, 0, 0], dimensions: 2, ..launch(9, &[]) };
    launch.arguments.extend([Argument::Value(vec![5, 0, 0, 0]), Argument::Local(4), Argument::Local(4)]);
    launch
}

#[test]
fn arguments_go_where_the_metadata_says() {
    let words = words_of(&described().launch(described_launch()).unwrap());
    assert_eq!(words[2..9], [5, 1024, 1040, 3, 70, 0, 2 << 16 | 9]);
}

#[test]
fn a_launch_that_does_not_fit_is_refused() {
    let changes: [fn(&mut Launch); 7] = [
        |launch| launch.block = [65, 1, 1],
        |launch| launch.groups = [0, 1, 1],
        |launch| launch.groups = [u32::MAX, 1, 1],
        |launch| launch.arguments.truncate(3),
        |launch| launch.arguments[1] = Argument::Value(vec![0; 8]),
        |launch| launch.arguments[1] = Argument::Buffer(vec![0; 8]),
        |launch| launch.arguments[2] = Argument::Local(u32::MAX),
    ];
    for change in changes {
        let mut launch = described_launch();
        change(&mut launch);
        assert_eq!(described().launch(launch).unwrap_err().kind, ErrorKind::BadLaunch);
    }
}

#[test]
fn ids_and_the_dispatch_packet_describe_the_grid() {
    let unpacked = "v_lshl_or_b32 v0, v1, 10, v0; v_lshl_or_b32 v0, v2, 20, v0";
    for (processor, pack) in [("gfx900", unpacked), ("gfx90a", "")] {
        let lines = format!(
            "{pack}; s_load_b64 s[4:5], s[2:3]; s_load_b128 s[8:11], s[0:1], 0x4; s_waitcnt 0; v_mov_b32 v4, v0
            v_mov_b32 v5, s15; v_mov_b32 v6, s8; v_mov_b32 v7, s10; v_mov_b32 v3, 0; global_store_b128 v3, v[4:7], s[4:5]"
        );
        let kernel = Kernel::new(processor, &lines).with(|it| (it.dispatch_pointer, it.workitem_id) = (true, 2));
        let outcome = kernel.launch(Launch { groups: [7, 1, 1], block: [5, 4, 6], ..launch(1, &[]) }).unwrap();
        assert_eq!(words_of(&outcome)[..4], [5 << 20 | 3 << 10 | 4, 6, 4 << 16 | 5, 35]);
    }
}

#[test]
fn preloaded_arguments_skip_the_prologue() {
    let lines =
        format!("{} v_mov_b32 v1, 0; v_mov_b32 v2, s4; global_store_b32 v1, v2, s[2:3]", "s_trap 2;".repeat(64));
    let mut launch = launch(1, &[]);
    launch.arguments.push(Argument::Value(vec![42, 0, 0, 0]));
    let outcome = Kernel::new("gfx942", &lines).with(|descriptor| descriptor.preload_length = 3).launch(launch);
    assert_eq!(words_of(&outcome.unwrap())[0], 42);
}

#[test]
fn tinygrad_supplies_no_queue_pointer() {
    let kernel = Kernel::new("gfx1100", "s_load_b64 s[4:5], s[2:3]").with(|descriptor| descriptor.queue_pointer = true);
    let verdict = |launcher| kernel.launch(Launch { launcher, ..launch(1, &[]) }).map(drop).map_err(|error| error.kind);
    assert_eq!([Launcher::Hsa, Launcher::Tinygrad].map(verdict), [Ok(()), Err(ErrorKind::Memory)]);
}

#[test]
fn relocations_find_a_global() {
    let relative = |low, high| {
        format!("s_getpc_b64 s[4:5]; s_add_u32 s4, s4, relocation{low}; s_addc_u32 s5, s5, relocation{high}")
    };
    let through_table = relative(8, 9) + "; s_load_b64 s[4:5], s[4:5]; s_waitcnt 0";
    for address in ["s_mov_b32 s4, relocation1; s_mov_b32 s5, relocation2", &relative(10, 11), &through_table] {
        assert_eq!(
            lanes_after("gfx900", &format!("{address}; s_load_b32 s6, s[4:5]; s_waitcnt 0; v_mov_b32 v2, s6"))[0],
            DATUM
        );
    }
}

#[test]
fn damaged_objects_never_panic() {
    let object = described().object();
    assert!((0..object.len()).all(|length| Program::load(&object[..length]).is_err()));
    let mut refused = 0;
    for (at, value) in (0..object.len()).flat_map(|at| [0, 0x7f, 0xff].map(|value| (at, value))) {
        let mut damaged = object.clone();
        damaged[at] = value;
        refused +=
            usize::from(Program::load(&damaged).and_then(|program| program.run(None, described_launch())).is_err());
    }
    assert!(refused > 100);
}

#[test]
fn random_code_never_panics() {
    let mut state = 1u64;
    for processor in ["gfx900", "gfx908", "gfx950", "gfx1010", "gfx1030/64", "gfx1150", "gfx1100/64"] {
        let kernel = Kernel::with_buffer(processor, ".long 0x12345678; s_nop 0; s_nop 0");
        let object =
            kernel.with(|descriptor| (descriptor.next_free_vgpr, descriptor.next_free_sgpr) = (256, 100)).object();
        let at = object.windows(4).position(|word| word == 0x1234_5678u32.to_le_bytes()).unwrap();
        let mut executed = 0;
        for _ in 0..3000 {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            // Few bits in the modifiers and the top ones of a long format, so that much of the noise is valid.
            let sparse = state & state.rotate_left(21) | state.rotate_left(7) & 0x3fff_0000 | 0xc000_0000;
            let mut random = object.clone();
            random[at..at + 8].copy_from_slice(&if state >> 63 == 0 { sparse } else { state >> 24 }.to_le_bytes());
            executed += usize::from(Program::load(&random).unwrap().run(None, launch(64, &[])).is_ok());
        }
        assert!(executed > 30, "{processor}: {executed}");
    }
}
