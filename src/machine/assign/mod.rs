//! Turns an allocated program into physical instructions: operands, the allocator's moves, and the frame.

mod assembly;
mod frame;
mod layout;
mod peephole;

pub use frame::Frame;

use smallvec::{SmallVec, smallvec};
use std::ops::Range;
use wavelc_isel::diagnostic::Result;
use wavelc_isel::mir::{self, Class, Effects, Inst, Kind, Marks, Part, Reference, ReferenceKind};
use wavelc_isel::rules::Context;
use wavelc_isel::rules::abi::{self, Launch};
use wavelc_targets::{
    Control, Feature, Format, Generation, Instruction, Opcode, Opcode::*, Operand, OperandType, Reg, Target, Traits,
    shorten,
};

use super::allocate::{Allocation, Location, Move, Place};
use super::code::{Code, RELAXABLE, Usage};
use super::exec::masks::{self, MaskOp};
use super::program::{Graph, Program};
use layout::{Draft, Way};

struct Writer<'a> {
    context: &'a Context<'a>,
    target: &'a Target,
    program: &'a Program,
    allocation: &'a Allocation,
    frame: &'a Frame,
    out: Vec<Instruction>,
    /// Where the open draft starts.
    start: usize,
    tag: u32,
    /// EXEC is all ones, and its true value is in the spare mask.
    in_whole_wave: bool,
    scalar_loads_writable: bool,
}

fn register(reg: Reg) -> Operand {
    Operand::Reg(reg, 1)
}

#[inline(always)]
fn physical(dwords: &[mir::Operand], ty: impl FnOnce() -> OperandType, target: &Target) -> Operand {
    let (first, count) = (dwords[0], dwords.len() as u8);
    let bits = |dword: usize| if let Part::Const(bits) = dwords[dword].part { u64::from(bits) } else { 0 };
    if first.part.vreg().is_some() {
        return Operand::Reg(first.reg, count);
    }
    match first.part {
        Part::Physical(reg) => Operand::Reg(reg, count),
        Part::Reference(index) => Operand::Symbol(index),
        Part::Off => Operand::Off,
        _ => {
            let bits = bits(0) | if count == 2 { bits(1) << 32 } else { 0 };
            Operand::constant(bits, ty(), target).expect("operands were fitted")
        }
    }
}

pub fn assign(
    context: &Context,
    mut program: Program,
    allocation: &Allocation,
    frame: &Frame,
    launch: &Launch,
) -> Result<Code> {
    let resource = context.facts.scratch_symbols.into_iter().flatten().filter(|_| launch.displaced.is_some());
    program.body.references.extend(resource.map(|symbol| Reference {
        symbol,
        kind: ReferenceKind::AbsoluteLow,
        addend: 0,
    }));
    let mut writer = Writer {
        context,
        target: &context.target,
        program: &program,
        allocation,
        frame,
        // Waits and hints will add up to half as many again.
        out: Vec::with_capacity((program.insts.len() + allocation.moves.len()) * 3 / 2 + 2 * program.nodes.len()),
        start: 0,
        tag: 0,
        in_whole_wave: false,
        scalar_loads_writable: false,
    };
    let mut drafts = Vec::with_capacity(program.nodes.len() + 2);
    let mut starts = Vec::with_capacity(program.nodes.len());
    let mut moves = &allocation.moves[..];
    writer.prologue(launch);
    for (index, node) in program.nodes.iter().enumerate() {
        let own;
        (own, moves) = moves.split_at(moves.iter().take_while(|step| step.node as usize == index).count());
        let (branch, edges) = (writer.node(index, own)?, &node.links(Graph::Wave).successors);
        let (first, ways) = (drafts.len(), edges.iter().map(|edge| Way::Node(edge.to)).collect());
        starts.push(first as u32);
        drafts.push(writer.end_draft(branch, ways));
        // The copies of an edge get a block of their own. That of the edge that is not taken comes first.
        for (slot, edge) in edges.iter().enumerate().rev() {
            own.iter().filter(|step| step.place == Place::Edge(slot as u8)).for_each(|step| writer.step(step));
            writer.set_whole_wave(false);
            if !writer.draft().is_empty() {
                drafts[first].ways[slot] = Way::Draft(drafts.len() as u32);
                drafts.push(writer.end_draft(None, smallvec![Way::Node(edge.to)]));
            }
        }
    }

    let Writer { out: mut instructions, scalar_loads_writable, .. } = writer;
    let blocks = layout::lay_out(&mut instructions, &drafts, &starts, |block| {
        let kept = peephole::tidy(block, &context.target);
        block[..kept].iter_mut().for_each(|instruction| shorten(instruction, &context.target));
        kept
    });
    let summary = std::mem::take(&mut program.summary);
    let local = context.facts.local.entries[context.symbol];
    let usage = Usage {
        flat_scratch: launch.flat_scratch_init.is_some(),
        scalar_loads_writable,
        scratch: frame.size + summary.outgoing_size,
        dynamic_stack: summary.dynamic_stack,
        lds: local.bytes as u32,
        dynamic_lds: local.dynamic,
        spilled_sgprs: allocation.slots[Class::Scalar as usize],
        spilled_vgprs: allocation.slots[1..].iter().sum(),
        callees: summary.callees,
        calls_indirectly: summary.calls_indirectly,
        ..Usage::default()
    };
    let mut code = Code {
        symbol: context.symbol,
        is_entry: context.is_entry(),
        instructions,
        blocks,
        references: std::mem::take(&mut program.body.references),
        inputs: launch.inputs,
        usage,
    };
    count_registers(&mut code, &program, &context.target);
    Ok(code)
}

/// The registers that instructions name, and those that the convention or inline assembly prescribes.
fn count_registers(code: &mut Code, program: &Program, target: &Target) {
    // Whether an operand ends before each register. Marking that takes no branch.
    let mut is_end = [false; Reg::COUNT + 1];
    let mut note = |operand: Operand| is_end[operand.registers().end.min(Reg::COUNT)] = true;
    for instruction in &code.instructions {
        instruction.defs.into_iter().for_each(&mut note);
        instruction.sources().iter().copied().for_each(&mut note);
        // The register after the amount of a 64-bit shift must exist.
        if let (VLshlrevB64 | VLshrrevB64 | VAshrrevI64, Operand::Reg(amount, _)) =
            (instruction.opcode, instruction.uses[0])
            && target.has(Feature::Shift64HighRegisterBug)
            && amount.is_vgpr()
        {
            note(Operand::Reg(amount, 2));
        }
    }
    for inst in program.insts.iter().filter(|inst| !matches!(inst.kind, Kind::Machine(_) | Kind::Copy | Kind::Fork)) {
        program.body.operands[inst.operands()]
            .iter()
            .filter(|operand| operand.part.vreg().is_some())
            .for_each(|operand| note(register(operand.reg)));
    }
    let count = |first: Reg, end: Reg| {
        is_end[usize::from(first.0) + 1..=end.0.into()]
            .iter()
            .rposition(|&is_end| is_end)
            .map_or(0, |last| last as u32 + 1)
    };
    code.usage.vcc = count(Reg::VCC, Reg::VCC.plus(2)) > 0;
    let mut ends =
        [count(Reg::sgpr(0), Reg::VCC), count(Reg::vgpr(0), Reg::agpr(0)), count(Reg::agpr(0), Reg(Reg::COUNT as u16))];
    let inputs = code.inputs;
    if code.is_entry {
        let system = (inputs.sgprs.bits() / wavelc_isel::mir::InputSgprs::WORKGROUP_X.bits()).count_ones();
        ends[0] = ends[0].max(u32::from(inputs.user_sgpr_count) + system);
        ends[1] =
            ends[1].max(1 + if target.has(Feature::PackedWorkItemIds) { 0 } else { inputs.last_work_item_id.into() });
    }
    [code.usage.sgprs, code.usage.vgprs, code.usage.agprs] = ends;
}

impl Writer<'_> {
    fn emit(&mut self, opcode: Opcode, defs: &[Operand], uses: &[Operand]) -> &mut Instruction {
        self.out.push_mut(Instruction { tag: self.tag, ..Instruction::new(opcode, defs, uses) })
    }

    fn draft(&self) -> &[Instruction] {
        &self.out[self.start..]
    }

    fn end_draft(&mut self, branch: Option<Opcode>, ways: SmallVec<[Way; 2]>) -> Draft {
        let instructions = self.start..self.out.len();
        self.start = self.out.len() + ways.len();
        self.out.resize(self.start, Instruction::immediate(SNop, 0));
        Draft { instructions, branch, ways }
    }

    fn mask(&self, reg: Reg) -> Operand {
        Operand::Reg(reg, self.target.wave.dwords())
    }

    fn on_masks(&mut self, op: MaskOp, def: Reg, source: Operand) {
        self.emit(masks::sized(op, self.target.wave), &[self.mask(def)], &[source]);
    }

    fn constant(&self, bits: u32) -> Operand {
        Operand::constant(bits.into(), OperandType::I32, self.target).unwrap_or(Operand::Literal(bits))
    }

    /// Neither way touches SCC, which may be live.
    #[inline]
    fn set_whole_wave(&mut self, on: bool) {
        if self.in_whole_wave != on {
            self.toggle_whole_wave();
        }
    }

    #[cold]
    fn toggle_whole_wave(&mut self) {
        self.in_whole_wave ^= true;
        let on = self.in_whole_wave;
        if on {
            self.on_masks(masks::MOVE, self.allocation.spare_mask, self.mask(Reg::EXEC));
        }
        self.on_masks(
            masks::MOVE,
            Reg::EXEC,
            if on { self.constant(u32::MAX) } else { self.mask(self.allocation.spare_mask) },
        );
    }

    /// Writes a node but for its branch, which is returned.
    fn node(&mut self, index: usize, moves: &[Move]) -> Result<Option<Opcode>> {
        let (mut before, mut branch) = (moves.iter().peekable(), None);
        let insts = self.program.insts_of(&self.program.nodes[index]);
        for position in 0..=insts.len() {
            while let Some(step) =
                before.next_if(|step| matches!(step.place, Place::Before(next, _) if next as usize == position))
            {
                self.step(step);
            }
            let Some(inst) = insts.get(position) else { break };
            self.tag = inst.origin.0;
            let is_neutral = self.in_whole_wave
                && inst.opcode().is_some_and(|opcode| opcode.format().is_scalar_alu())
                && !inst.traits().intersects(Traits::READS_EXEC | Traits::BRANCH | Traits::SIDE_EFFECT)
                && self.program.body.operands[inst.operands()]
                    .iter()
                    .all(|operand| !matches!(operand.part, Part::Physical(_)));
            if !is_neutral {
                self.set_whole_wave(inst.effects.contains(Effects::WHOLE_WAVE));
            }
            match inst.kind {
                Kind::Machine(opcode @ (SCbranchScc1 | SCbranchExecz | SCbranchExecnz)) => branch = Some(opcode),
                Kind::BranchIfAny => branch = Some(self.test_mask(inst)),
                Kind::Fork => self.fork(inst, moves),
                Kind::Machine(opcode) if opcode.format().is_scalar_alu() && self.compare_into_exec(inst, opcode) => {}
                _ => self.inst(inst)?,
            }
        }
        self.set_whole_wave(false);
        Ok(branch)
    }

    fn operand(&self, dwords: Range<usize>, ty: impl FnOnce() -> OperandType) -> Operand {
        physical(&self.program.body.operands[dwords], ty, self.target)
    }

    fn inst(&mut self, inst: &Inst) -> Result<()> {
        let body = &self.program.body;
        let nth = |dwords: Range<usize>, index: usize| {
            body.split(dwords).nth(index).map_or(Operand::Off, |operand| self.operand(operand, || OperandType::I32))
        };
        match inst.kind {
            Kind::Machine(opcode) => {
                let tag = if inst.effects.contains(Effects::RELAXABLE) { RELAXABLE } else { self.tag };
                let blank = Instruction { modifiers: inst.modifiers, tag, ..Instruction::new(opcode, &[], &[]) };
                let instruction = self.out.push_mut(blank);
                for (slot, dwords) in instruction.defs.iter_mut().zip(body.split(inst.defs())) {
                    *slot = physical(&body.operands[dwords], || OperandType::I32, self.target);
                }
                for (position, (slot, dwords)) in instruction.uses.iter_mut().zip(body.split(inst.uses())).enumerate() {
                    *slot = physical(&body.operands[dwords], || opcode.info().uses[position].ty, self.target);
                }
                if opcode == SSetregImm32B32 {
                    instruction.uses[0] =
                        Operand::Literal(instruction.uses[0].value(OperandType::I32, self.target).unwrap_or(0) as u32);
                }
                self.scalar_loads_writable |=
                    inst.effects.contains(Effects::READS_GLOBAL) && opcode.format() == Format::Smem;
                instruction.resolve_ties();
            }
            Kind::Copy if body.operands[inst.uses().start].part == Part::Undef => {}
            Kind::Copy => {
                let (to, from) = (nth(inst.defs(), 0), nth(inst.uses(), 0));
                to.reg().into_iter().for_each(|to| self.copy(to, from));
            }
            Kind::Address => {
                let (result, low, high) =
                    (body.operands[inst.defs().start].reg, nth(inst.uses(), 0), nth(inst.uses(), 1));
                self.emit(SGetpcB64, &[Operand::Reg(result, 2)], &[]);
                self.emit(SAddU32, &[register(result)], &[register(result), low]);
                self.emit(SAddcU32, &[register(result.plus(1))], &[register(result.plus(1)), high]);
            }
            Kind::Call => {
                let callee = nth(inst.uses(), 0);
                self.emit(SSwappcB64, &[Operand::Reg(abi::RETURN_ADDRESS, 2)], &[callee]);
            }
            Kind::Return if !self.context.is_entry() => {
                self.epilogue();
                self.emit(SSetpcB64, &[], &[Operand::Reg(abi::RETURN_ADDRESS, 2)]);
            }
            // A shader with results runs on into whatever is placed after it.
            Kind::Return if self.context.declaration.result.ty == wavelc_isel::ir::Type::VOID => {
                _ = self.emit(SEndpgm, &[], &[])
            }
            Kind::Assembly(index) => self.assemble(inst, &self.program.summary.assembly[index as usize])?,
            _ => {}
        }
        Ok(())
    }

    /// VCCZ is right only if one instruction wrote all of VCC.
    fn test_mask(&mut self, inst: &Inst) -> Opcode {
        let mask = self.operand(inst.uses(), || OperandType::Mask);
        let writer = self.draft().iter().rev().find(|earlier| earlier.defs.iter().any(|def| def.overlaps(mask)));
        let is_whole = |writer: &Instruction| {
            writer.defs.contains(&mask) && !writer.opcode.is(Traits::LOADS) && !writer.opcode.is(Traits::CROSS_LANE)
        };
        if mask.reg() == Some(Reg::VCC) && writer.is_some_and(is_whole) {
            return SCbranchVccnz;
        }
        self.emit(masks::sized([SCmpLgU32, SCmpLgU64], self.target.wave), &[], &[mask, Operand::ZERO]);
        SCbranchScc1
    }

    /// If `inst` narrows EXEC to a mask that the last instruction has made for it alone, makes that a `v_cmpx`. This
    /// spares the scalar unit its wait for the vector unit.
    fn compare_into_exec(&mut self, inst: &Inst, opcode: Opcode) -> bool {
        let (operands, wave) = (&self.program.body.operands, self.target.wave);
        let saves = opcode == masks::sized(masks::AND_SAVE, wave);
        let is_exec = |dword: usize| operands[dword].part == Part::Physical(Reg::EXEC);
        let narrows =
            opcode == masks::sized(masks::AND, wave) && is_exec(inst.defs().start) && is_exec(inst.uses().start);
        if !saves && !narrows || !self.context.optimizes || !self.context.since(Generation::Gfx10) {
            return false;
        }
        let mask = &operands[inst.uses().end - usize::from(wave.dwords())..inst.uses().end];
        let saved = if saves { self.mask(operands[inst.defs().start].reg) } else { Operand::Off };
        let is_suitable = |compare: &&Instruction| {
            mask.iter().all(|dword| dword.marks.contains(Marks::LAST))
                && compare.defs[0] == self.mask(mask[0].reg)
                && compare.modifiers.control == Control::None
                && !compare.uses.iter().any(|source| source.overlaps(saved))
        };
        let Some(&compare) = self.draft().last().filter(is_suitable) else { return false };
        let Some(opcode) = compare.opcode.writing_exec() else { return false };
        self.out.pop();
        saved.reg().into_iter().for_each(|saved| self.on_masks(masks::MOVE, saved, self.mask(Reg::EXEC)));
        self.out.push(Instruction { opcode, defs: Default::default(), ..compare });
        true
    }

    fn fork(&mut self, inst: &Inst, moves: &[Move]) {
        let (saved, mask) =
            (self.program.body.operands[inst.defs().start].reg, self.operand(inst.uses(), || OperandType::Mask));
        for (slot, narrow) in [(0, masks::AND_SAVE), (1, masks::AND_NOT_SAVE)] {
            let mut own = moves.iter().filter(|step| step.place == Place::Masked(slot)).peekable();
            if own.peek().is_some() {
                self.on_masks(narrow, saved, mask);
                own.for_each(|step| self.step(step));
                self.on_masks(masks::MOVE, Reg::EXEC, self.mask(saved));
            }
        }
    }

    fn step(&mut self, step: &Move) {
        if step.class != Class::Scalar {
            self.set_whole_wave(step.class == Class::WholeWave);
        }
        match (step.to, step.from) {
            (Location::Reg(to), Location::Reg(from)) if step.swaps => {
                _ = self.emit(VSwapB32, &[register(to), register(from)], &[register(from), register(to)])
            }
            (Location::Reg(to), Location::Reg(from)) => self.copy(to, register(from)),
            (Location::Reg(to), Location::Const(bits)) => self.copy(to, self.constant(bits)),
            (Location::Reg(reg), Location::Slot(slot)) => self.spill(false, step.class, reg, slot),
            (Location::Slot(slot), Location::Reg(reg)) => self.spill(true, step.class, reg, slot),
            _ => unreachable!("the allocator goes from slot to slot through a register"),
        }
    }

    fn copy(&mut self, to: Reg, mut from: Operand) {
        if from == register(to) {
            return;
        }
        if to.is_agpr() && (from.is_literal() || from.is_agpr() && !self.target.supports(VAccvgprMovB32)) {
            self.copy(self.allocation.spare_vgprs[0], from);
            from = register(self.allocation.spare_vgprs[0]);
        }
        let opcode = match (Class::of(to), from.is_agpr()) {
            (Class::Scalar, _) => SMovB32,
            (Class::Accumulator, true) => VAccvgprMovB32,
            (Class::Accumulator, false) => VAccvgprWriteB32,
            (_, true) => VAccvgprReadB32,
            (_, false) => VMovB32,
        };
        self.emit(opcode, &[register(to)], &[from]).modifiers = opcode.default_modifiers(self.target);
    }
}
