//! Inserts the instructions that change only the timing: `s_clause` and `s_delay_alu`. They come last of all.

use wavelc_targets::{Feature, Format, Generation, Instruction, Opcode, Operand, Reg, Target, Traits};

use super::code::Code;
use super::flow::{Edits, positioned_bundles};

/// Keeps other waves from coming between memory accesses that are likely to share cache lines.
pub fn clauses(code: &mut Code, target: &Target) {
    let longest = match target.generation() {
        Generation::Gfx9 => return,
        Generation::Gfx10 => 63,
        Generation::Gfx11 => 32,
    };
    let mut edits = Edits::new(code);
    for (index, block) in code.bodies().enumerate() {
        edits.start_block(index);
        let mut rest = block;
        while let [first, ..] = rest {
            let mut length = 1;
            if let Some(kind) = ClauseKind::of(first, target) {
                let joins = |(count, next): &(usize, &Instruction)| {
                    ClauseKind::of(next, target) == Some(kind)
                        && (!target.xnack.may_be_on() || can_replay(&rest[..=*count]))
                };
                length += rest.iter().enumerate().take(longest).skip(1).take_while(joins).count();
            }
            if length > 1 {
                let clause = Instruction::immediate(Opcode::SClause, length as i32 - 1);
                edits.insert(block.len() - rest.len(), clause);
            }
            rest = &rest[length..];
        }
    }
    edits.apply(code, target);
}

/// Whether a clause that could be replayed without its last instruction still can with it.
fn can_replay(clause: &[Instruction]) -> bool {
    let (first, last) = (&clause[0], &clause[clause.len() - 1]);
    !first.reads(first.defs[0]) && clause.iter().all(|other| !other.reads(last.defs[0]))
}

/// What all instructions of a clause have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ClauseKind {
    /// Buffer, global and scratch accesses count as one format.
    format: Format,
    traits: Traits,
    has_sampler: bool,
}

impl ClauseKind {
    fn of(instruction: &Instruction, target: &Target) -> Option<ClauseKind> {
        let opcode = instruction.opcode;
        let format = match opcode.format() {
            Format::Mimg if opcode.is_ray_tracing() => return None,
            Format::Mimg if instruction.uses[4] != Operand::Off && target.has(Feature::NsaClauseBug) => return None,
            format @ (Format::Smem | Format::Flat | Format::Mimg) => format,
            format if format.is_vector_memory() => Format::Global,
            _ => return None,
        };
        let traits = opcode.traits() & (Traits::LOADS | Traits::STORES);
        let is_store_clause = traits == Traits::STORES && target.generation() == Generation::Gfx11;
        let has_sampler = format == Format::Mimg && instruction.uses[1] != Operand::Off;
        (traits == Traits::LOADS || is_store_clause).then_some(ClauseKind { format, traits, has_sampler })
    }
}

/// A pipeline whose results `s_delay_alu` can wait for.
struct Pipeline {
    /// The code for waiting on its last instruction. The next codes are for those before that.
    first_code: u32,
    /// How many instructions back it can name.
    depth: u32,
    /// About how many instructions are issued before a result is ready.
    latency: u32,
}

const PIPELINES: [Pipeline; 3] = [
    Pipeline { first_code: 1, depth: 4, latency: 5 },
    Pipeline { first_code: 5, depth: 3, latency: 10 },
    Pipeline { first_code: 9, depth: 1, latency: 2 },
];
const VALU: usize = 0;
const TRANSCENDENTAL: usize = 1;
const SALU: usize = 2;

/// The fields of `s_delay_alu` that describe a second wait, and the furthest instruction that it can be for.
const SKIP_SHIFT: u32 = 4;
const SECOND_SHIFT: u32 = 7;
const LONGEST_SKIP: u32 = 5;

/// The last ALU instruction that wrote a register.
#[derive(Clone, Copy, Default)]
struct Writer {
    pipeline: u8,
    /// Its number within its pipeline, and among all instructions.
    number: u32,
    time: u32,
}

/// gfx11 stalls the whole SIMD on a VALU whose source is not ready, unless it is told to run another wave meanwhile.
/// Dependences are followed in layout order only, since a taken branch outlasts them.
pub fn delays(code: &mut Code, target: &Target) {
    if target.generation() != Generation::Gfx11 {
        return;
    }
    let mut edits = Edits::new(code);
    let mut writers = [Writer::default(); Reg::COUNT];
    // For each pipeline: how many instructions it was given, and how many of them are known to be done.
    let (mut issued, mut done, mut time) = ([0; PIPELINES.len()], [0; PIPELINES.len()], 0);
    for (index, block) in code.bodies().enumerate() {
        edits.start_block(index);
        // The time of the instruction after the last `s_delay_alu`, if that has room for a second wait.
        let mut open = None;
        for (position, bundle) in positioned_bundles(block) {
            time += 1;
            let (opcode, format) = (bundle[0].opcode, bundle[0].opcode.format());
            let pipeline = match format {
                _ if opcode.is(Traits::TRANSCENDENTAL) => TRANSCENDENTAL,
                _ if format.is_vector_alu() => VALU,
                _ if format.is_scalar_alu() && opcode != Opcode::SWaitcntDepctr => SALU,
                Format::Smem => continue,
                _ => {
                    done = issued;
                    continue;
                }
            };
            if pipeline != SALU {
                let mut awaited = [0; PIPELINES.len()];
                for source in bundle.iter().flat_map(|instruction| &instruction.uses[..3]).filter_map(|it| it.reg()) {
                    let Writer { pipeline, number, time: then } = writers[usize::from(source.0)];
                    let pipeline = usize::from(pipeline);
                    let Pipeline { depth, latency, .. } = PIPELINES[pipeline];
                    if number > done[pipeline] && issued[pipeline] - number < depth && time - then < latency {
                        awaited[pipeline] = number.max(awaited[pipeline]);
                    }
                }
                // A wait for the SALU is the shortest, so it is dropped if there are more than two.
                for pipeline in [TRANSCENDENTAL, VALU, SALU].into_iter().filter(|&it| awaited[it] != 0).take(2) {
                    let code = PIPELINES[pipeline].first_code + issued[pipeline] - awaited[pipeline];
                    done[pipeline] = awaited[pipeline];
                    match (open.take().map(|then| time - then), edits.last_inserted()) {
                        (Some(skip @ ..=LONGEST_SKIP), Some(delay)) => {
                            delay.modifiers.immediate |= (skip << SKIP_SHIFT | code << SECOND_SHIFT) as i32;
                        }
                        _ => {
                            edits.insert(position, Instruction::immediate(Opcode::SDelayAlu, code as i32));
                            open = Some(time);
                        }
                    }
                }
            }
            issued[pipeline] += 1;
            for result in bundle.iter().flat_map(|instruction| &instruction.defs) {
                writers[result.registers()].fill(Writer { pipeline: pipeline as u8, number: issued[pipeline], time });
            }
        }
    }
    edits.apply(code, target);
}

#[cfg(test)]
mod tests {
    use super::super::listing::check;
    use super::{clauses, delays};

    #[test]
    fn clauses_hold_one_kind() {
        check(
            clauses,
            "gfx1030",
            "
            + s_clause 0x1
              s_load_dword s0, s[4:5], 0x0
              s_load_dword s1, s[4:5], 0x8
            + s_clause 0x2
              global_load_dword v0, v[8:9], off
              buffer_load_dword v1, off, s[8:11], 0
              global_load_dword v8, v[8:9], off
              flat_load_dword v3, v[10:11]
              global_store_dword v[10:11], v4, off
              global_store_dword v[10:11], v5, off offset:4",
        );
    }

    #[test]
    fn clauses_can_be_replayed() {
        check(
            clauses,
            "gfx1010",
            "
            + s_clause 0x1
              global_load_dword v0, v[8:9], off
              global_load_dword v1, v[8:9], off
              global_load_dword v8, v[8:9], off",
        );
    }

    #[test]
    fn clauses_have_a_limit() {
        let stores = |count| "\n global_store_b32 v[0:1], v2, off".repeat(count);
        check(clauses, "gfx1100", &format!("\n + s_clause 0x1f{}\n + s_clause 0x1{}", stores(32), stores(2)));
    }

    #[test]
    fn delays_name_the_producer() {
        check(
            delays,
            "gfx1100",
            "
              v_mov_b32_e32 v0, 0
              v_mov_b32_e32 v1, 0
            + s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(TRANS32_DEP_1)
              v_rcp_f32_e32 v2, v0
              v_mov_b32_e32 v3, v0
              v_mov_b32_e32 v4, v2
              s_mov_b32 s0, 0
            + s_delay_alu instid0(SALU_CYCLE_1)
              v_mov_b32_e32 v5, s0
              ds_store_b32 v6, v7
              v_mov_b32_e32 v6, v5",
        );
    }
}
