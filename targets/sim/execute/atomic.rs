//! The read-modify-write operations of memory and LDS.

use crate::float::{BRAIN, Float, Format, HALF, Lane, Mode, Round};

/// Gives what memory holds afterwards, from what it held and from the instruction's data, all zero-extended.
pub type Atomic = fn(old: u64, data: [u64; 2], mode: Mode) -> u64;

/// By mnemonic, which is the same for every kind of memory but for its prefix.
pub fn named(mnemonic: &str) -> Option<Atomic> {
    let is_prefix = |word: &&str| matches!(*word, "ds" | "flat" | "global" | "buffer" | "atomic" | "pk");
    let operation = mnemonic.split('_').find(|word| !is_prefix(word))?;
    Some(match (operation, mnemonic.rsplit('_').next()?) {
        ("swap" | "storexchg", _) => |_, [new, _], _| new,
        ("add", "f32") => add::<f32>,
        ("add", "f64") => add::<f64>,
        ("add", "f16") => |old, [data, _], _| add_pairs(old, data, HALF),
        ("add", "bf16") => |old, [data, _], _| add_pairs(old, data, BRAIN),
        ("add", _) => |old, [data, _], _| old.wrapping_add(data),
        ("sub", _) => |old, [data, _], _| old.wrapping_sub(data),
        ("rsub", _) => |old, [data, _], _| data.wrapping_sub(old),
        ("csub", _) => |old, [data, _], _| old.saturating_sub(data),
        ("inc", _) => |old, [limit, _], _| if old >= limit { 0 } else { old + 1 },
        ("dec", _) => |old, [limit, _], _| if old == 0 || old > limit { limit } else { old - 1 },
        ("wrap", _) => |old, [less, more], _| if old >= less { old - less } else { old + more },
        ("and", _) => |old, [data, _], _| old & data,
        ("or", _) => |old, [data, _], _| old | data,
        ("xor", _) => |old, [data, _], _| old ^ data,
        ("mskor", _) => |old, [mask, data], _| old & !mask | data,
        ("min", "i32") => |old, [data, _], _| (old as i32).min(data as i32).raw(),
        ("max", "i32") => |old, [data, _], _| (old as i32).max(data as i32).raw(),
        ("min", "i64") => |old, [data, _], _| (old as i64).min(data as i64).raw(),
        ("max", "i64") => |old, [data, _], _| (old as i64).max(data as i64).raw(),
        ("min", "f32") => extreme::<f32, false>,
        ("max", "f32") => extreme::<f32, true>,
        ("min", "f64") => extreme::<f64, false>,
        ("max", "f64") => extreme::<f64, true>,
        ("min", _) => |old, [data, _], _| old.min(data),
        ("max", _) => |old, [data, _], _| old.max(data),
        ("cmpswap" | "cmpstore", "f32") => swap_if_equal::<f32>,
        ("cmpstore", "f64") | ("fcmpswap", _) => swap_if_equal::<f64>,
        ("cmpswap" | "cmpstore", _) => |old, [new, expected], _| if old == expected { new } else { old },
        // Before gfx11, LDS takes the two the other way round.
        ("cmpst", "f32") => |old, [expected, new], mode| swap_if_equal::<f32>(old, [new, expected], mode),
        ("cmpst", "f64") => |old, [expected, new], mode| swap_if_equal::<f64>(old, [new, expected], mode),
        ("cmpst", _) => |old, [expected, new], _| if old == expected { new } else { old },
        _ => return None,
    })
}

fn input<F: Float>(bits: u64, mode: Mode) -> F {
    F::from_raw(bits).flushed_if(mode.flushes_input(F::FORMAT))
}

fn add<F: Float>(old: u64, [data, _]: [u64; 2], mode: Mode) -> u64 {
    input::<F>(old, mode).add(input(data, mode)).flushed_if(mode.flushes_output(F::FORMAT)).raw()
}

fn add_pairs(old: u64, data: u64, format: Format) -> u64 {
    let sum = |shift: u32| format.decode(old >> shift) + format.decode(data >> shift);
    [0, 16].into_iter().map(|shift| format.encode(sum(shift), Round::NearestTiesToEven) << shift).sum()
}

fn extreme<F: Float, const LARGER: bool>(old: u64, [data, _]: [u64; 2], _: Mode) -> u64 {
    F::from_raw(old).extreme(F::from_raw(data), LARGER, true).raw()
}

fn swap_if_equal<F: Float>(old: u64, [new, expected]: [u64; 2], mode: Mode) -> u64 {
    if input::<F>(old, mode).wide() == input::<F>(expected, mode).wide() { new } else { old }
}
