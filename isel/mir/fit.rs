//! Makes every operand one that its instruction can encode.
//!
//! Selection rules name the values that they want and leave the rest to this pass: the constant bus, literals, and
//! operands in the wrong register file. The copies that it adds are shared, and hoisted out of loops.

use cranelift_entity::{EntityRef, SecondaryMap};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::ops::Range;
use wavelc_targets::{
    self as targets, Accepts, Bits, Control, Feature, Format, Modifiers, Opcode, OperandType, Reg, Slot, Target, Traits,
};

use super::{Body, Class, Effects, Exit, Inst, Kind, Marks, Part, Selected, SelectedBlock, VReg};
use crate::ir::{Block, Function, LoopId, Origin, Structure};

/// A copy that has gone unused for this many instructions is made again, to keep its register free meanwhile.
const VECTOR_REUSE_DISTANCE: u32 = 120;
const SCALAR_REUSE_DISTANCE: u32 = 400;
/// The most registers of each file that copies hoisted out of one loop nest may take.
const HOISTED_VECTORS: u32 = 12;
const HOISTED_SCALARS: u32 = 32;

type Parts = SmallVec<[Part; 4]>;

struct Shared {
    first: VReg,
    block: Block,
    last_used: u32,
}

struct Fitter<'a> {
    body: &'a mut Body,
    blocks: &'a mut [SelectedBlock],
    structure: &'a Structure,
    target: &'a Target,
    homes: SecondaryMap<VReg, u32>,
    /// The last block in which each register is read.
    last_read: SecondaryMap<VReg, u32>,
    shared: FxHashMap<(Parts, Class, u8), Shared>,
    hoisted: SecondaryMap<LoopId, [u32; 2]>,
    /// A callable function has fewer registers that cost it nothing.
    is_callable: bool,
    block: Block,
    clock: u32,
    origin: Origin,
    effects: Effects,
    output: Vec<Inst>,
}

/// What is left of an instruction's room for scalar sources.
struct Bus {
    free: u8,
    scalars: SmallVec<[Part; 3]>,
    literal: Option<targets::Operand>,
}

pub fn fit_operands(selected: &mut Selected, function: &Function, structure: &Structure, target: &Target) {
    let registers = selected.body.classes.len();
    let mut fitter = Fitter {
        is_callable: selected.summary.inputs.contains(&crate::rules::abi::Input::ReturnAddress),
        body: &mut selected.body,
        blocks: &mut selected.blocks,
        structure,
        target,
        homes: SecondaryMap::new(),
        last_read: SecondaryMap::new(),
        shared: FxHashMap::default(),
        hoisted: SecondaryMap::new(),
        block: Block::ENTRY,
        clock: 0,
        origin: Origin(0),
        effects: Effects::empty(),
        output: Vec::new(),
    };
    fitter.homes.resize(registers + registers / 2);
    fitter.last_read.resize(registers + registers / 2);
    function.blocks.keys().for_each(|block| fitter.fit_block(block));
    fitter.fit_phis(function);
}

impl Fitter<'_> {
    fn fit_block(&mut self, block: Block) {
        self.block = block;
        let (index, mask_dwords) = (block.index(), self.target.wave.dwords().into());
        let data = &mut self.blocks[index];
        let masks = data.mask_phis.iter().flat_map(|phi| (0..mask_dwords).map(|dword| phi.def.plus(dword)));
        data.phis.iter().map(|phi| phi.def).chain(masks).for_each(|def| self.homes[def] = index as u32);
        let insts = std::mem::take(&mut data.insts);
        self.output.reserve_exact(insts.len() + insts.len() / 4 + 4);
        insts.into_iter().for_each(|inst| self.fit(inst));
        self.effects = Effects::empty();
        let mut exit = self.blocks[index].exit;
        if let Exit::Any { mask: parts, .. } | Exit::Divergent { mask: super::Mask { parts, .. }, .. } = &mut exit {
            self.fit_mask(parts);
        }
        self.blocks[index].exit = exit;
        self.blocks[index].insts = std::mem::take(&mut self.output);
    }

    fn fit_mask(&mut self, mask: &mut [Part; 2]) {
        let parts = &mut mask[..self.target.wave.dwords().into()];
        if parts.iter().any(|&part| !matches!(part, Part::Virtual(vreg) if self.body.classes[vreg] == Class::Scalar)) {
            let first = self.copy_all(parts, Class::Scalar, self.block);
            (0..).zip(parts).for_each(|(dword, part)| *part = Part::Virtual(first.plus(dword)));
        }
    }

    fn fit(&mut self, mut inst: Inst) {
        (self.origin, self.effects) = (inst.origin, inst.effects & Effects::WHOLE_WAVE);
        self.clock += 1;
        match inst.kind {
            Kind::Machine(opcode) if self.are_fit(&inst, opcode) => {}
            Kind::Machine(opcode) => self.fit_sources(&mut inst, opcode),
            Kind::Copy => {
                let (def, source) =
                    (self.body.operands[inst.defs().start].part, self.body.operands[inst.uses().start].part);
                if let Some(def) = def.vreg() {
                    let copy = self.copy(def, source, self.block);
                    self.output.push(copy);
                    self.homes[def] = self.block.as_u32();
                    source.vreg().into_iter().for_each(|vreg| self.last_read[vreg] = self.block.as_u32());
                    return;
                }
            }
            _ => self.fit_fixed(&inst),
        }
        for vreg in self.body.operands[inst.uses()].iter().filter_map(|operand| operand.part.vreg()) {
            self.last_read[vreg] = self.block.as_u32();
        }
        self.output.push(inst);
        self.fit_results(&inst);
    }

    /// Arguments and results of calls go to the file of their register.
    fn fit_fixed(&mut self, inst: &Inst) {
        let mut index = inst.uses().start;
        while index < inst.uses().end {
            let operand = self.body.operands[index];
            let range = index..index + usize::from(operand.width);
            index = range.end;
            if operand.marks.contains(Marks::FIXED) {
                self.convert(range, Class::of(operand.reg), false);
            } else if matches!(inst.kind, Kind::Call | Kind::Return) && operand.part != Part::Off {
                self.convert(range, Class::Scalar, false);
            }
        }
    }

    /// A result that the instruction cannot write where it is wanted is written elsewhere, then copied.
    fn fit_results(&mut self, inst: &Inst) {
        let slots = inst.opcode().map_or(&[][..], |opcode| opcode.info().defs);
        let mut slot = usize::MAX;
        for index in inst.defs() {
            let operand = self.body.operands[index];
            slot = slot.wrapping_add(usize::from(operand.width != 0));
            let Part::Virtual(def) = operand.part else { continue };
            self.homes[def] = self.block.as_u32();
            let Some(accepts) = slots.get(slot).map(|slot| slot.accepts) else { continue };
            if !accepts.contains(file(self.body.classes[def])) {
                let class = if accepts.contains(Accepts::SGPR) { Class::Scalar } else { self.vector_class(accepts) };
                let temporary = Part::Virtual(self.body.add_registers(class, 1));
                self.body.operands[index].part = temporary;
                let copy = self.copy(def, temporary, self.block);
                self.output.push(copy);
            }
        }
    }

    fn vector_class(&self, accepts: Accepts) -> Class {
        match accepts.contains(Accepts::VGPR) {
            true if self.effects.contains(Effects::WHOLE_WAVE) => Class::WholeWave,
            true => Class::Vector,
            false => Class::Accumulator,
        }
    }

    /// Whether the sources are all registers of the right file or constants that it can encode, and few enough for the bus.
    #[inline]
    fn are_fit(&self, inst: &Inst, opcode: Opcode) -> bool {
        let info = opcode.info();
        let (mut slots, mut class) = (info.uses.iter(), None);
        let mut takes_literal = info.format.is_scalar_alu() || self.target.has(Feature::Vop3Literal);
        let mut scalars = u8::from(info.traits.contains(Traits::READS_VCC));
        for operand in &self.body.operands[inst.uses()] {
            let own = operand.part.vreg().map(|vreg| self.body.classes[vreg]);
            if operand.width == 0 {
                if own.is_none() || own != class {
                    return false;
                }
                continue;
            }
            let Some(&Slot { accepts, ty }) = slots.next().filter(|_| operand.marks.is_empty()) else { return false };
            class = own;
            scalars += u8::from(own == Some(Class::Scalar));
            let fits = match (own, operand.part) {
                (Some(Class::Vector), _) => accepts.contains(Accepts::VGPR),
                (Some(Class::Scalar), _) => accepts.contains(Accepts::SGPR),
                (_, Part::Const(bits)) => match targets::Operand::constant(bits.into(), ty, self.target) {
                    Some(targets::Operand::Inline(_)) => accepts.contains(Accepts::INLINE),
                    literal => {
                        scalars += 1;
                        literal.is_some()
                            && accepts.contains(Accepts::LITERAL)
                            && inst.modifiers.control == Control::None
                            && std::mem::take(&mut takes_literal)
                    }
                },
                (_, part) => part == Part::Off,
            };
            if !fits {
                return false;
            }
        }
        !info.traits.intersects(Traits::MATRIX | Traits::TIED)
            && matches!(inst.modifiers.control, Control::None | Control::Sdwa { .. } | Control::Image { .. })
            && !inst.modifiers.bits.contains(Bits::TFE)
            && (scalars <= 1 || !info.format.is_vector_alu() || scalars <= self.target.constant_bus_limit(opcode))
    }

    #[inline(never)]
    fn fit_sources(&mut self, inst: &mut Inst, opcode: Opcode) {
        let info = opcode.info();
        let is_vector_alu = info.format.is_vector_alu();
        let mut ranges = SmallVec::<[Range<usize>; 8]>::new();
        self.body.split(inst.uses()).for_each(|range| ranges.push(range));
        let limit = if is_vector_alu { self.target.constant_bus_limit(opcode) } else { u8::MAX };
        let mut bus = Bus {
            free: limit - u8::from(info.traits.contains(Traits::READS_VCC)),
            scalars: SmallVec::new(),
            literal: None,
        };
        // Operands that can only be scalar take their share of the bus first.
        let may_be_vector = |slot: &Slot| slot.accepts.intersects(Accepts::VGPR | Accepts::AGPR);
        let has_scalar = ranges.len() > info.uses.len() || !info.uses.iter().all(may_be_vector);
        for only_scalar in [true, false].into_iter().skip(usize::from(!has_scalar)) {
            for turn in 0..ranges.len() {
                // Of two literals, the addend's gives `v_fma` a short form.
                let position = if opcode == Opcode::VFmaF32 { ranges.len() - 1 - turn } else { turn };
                let range = &ranges[position];
                let slot = self.slot(inst, opcode, position, range);
                if !has_scalar || may_be_vector(&slot) != only_scalar {
                    self.fit_source(inst, position, range.clone(), slot, &mut bus, &ranges);
                }
            }
        }
    }

    /// What may stand in a position of this very instruction.
    fn slot(&self, inst: &Inst, opcode: Opcode, position: usize, range: &Range<usize>) -> Slot {
        let operand = self.body.operands[range.start];
        // What the opcode does not list is the old value that DPP keeps, or VCC.
        let (ty, accepts) = if operand.marks.contains(Marks::TIED) {
            (OperandType::I32, Accepts::VGPR)
        } else {
            (OperandType::Mask, Accepts::SGPR)
        };
        let implicit = Slot { ty, accepts };
        let mut slot = opcode.info().uses.get(position).copied().unwrap_or(implicit);
        let result = inst.defs().next().and_then(|def| self.body.class(self.body.operands[def].part));
        let is_addend = opcode.is(Traits::MATRIX) && range.end == inst.uses().end;
        let vector = match result {
            Some(Class::Accumulator) if is_addend || operand.marks.contains(Marks::TIED) => Accepts::AGPR,
            _ if is_addend || !opcode.is(Traits::MATRIX) && slot.accepts.contains(Accepts::VGPR) => Accepts::VGPR,
            _ => Accepts::VGPR | Accepts::AGPR,
        };
        slot.accepts &= vector | !(Accepts::VGPR | Accepts::AGPR);
        match inst.modifiers.control {
            _ if operand.marks.contains(Marks::TIED) && inst.modifiers.bits.contains(Bits::TFE) => {
                slot.accepts = Accepts::VGPR
            }
            _ if operand.marks.contains(Marks::TIED) => slot.accepts &= !(Accepts::INLINE | Accepts::LITERAL),
            Control::Dpp { .. } | Control::Dpp8 { .. } if slot.ty != OperandType::Mask => slot.accepts = Accepts::VGPR,
            Control::Sdwa { .. } => slot.accepts -= Accepts::LITERAL,
            _ if is_addend && self.target.has(Feature::MfmaInlineConstantBug) => slot.accepts -= Accepts::INLINE,
            _ => {}
        }
        slot
    }

    fn fit_source(
        &mut self,
        inst: &mut Inst,
        position: usize,
        range: Range<usize>,
        slot: Slot,
        bus: &mut Bus,
        all: &[Range<usize>],
    ) {
        let first = self.body.operands[range.start];
        if matches!(first.part, Part::Off | Part::Reference(_)) {
            return;
        }
        if let Some(constant) = self.constant(range.clone(), slot.ty) {
            let fits = match constant {
                _ if slot.accepts == Accepts::LITERAL => true,
                targets::Operand::Inline(_) => slot.accepts.contains(Accepts::INLINE),
                _ => slot.accepts.contains(Accepts::LITERAL) && self.take_literal(inst, position, constant, bus, all),
            };
            if fits {
                if slot.ty == OperandType::PackedF32 {
                    inst.modifiers.op_sel &= !(1 << position);
                    inst.modifiers.op_sel_hi &= !(1 << position);
                }
                let filler = self.body.operands[range.clone()]
                    .iter()
                    .map(|operand| operand.part)
                    .find(|&part| part != Part::Undef);
                let filler = filler
                    .filter(|_| !matches!(slot.ty, OperandType::I64 | OperandType::F64))
                    .unwrap_or(Part::Const(0));
                self.body.operands[range]
                    .iter_mut()
                    .filter(|operand| operand.part == Part::Undef)
                    .for_each(|operand| operand.part = filler);
                return;
            }
        }
        let class = self.body.operands[range.clone()]
            .iter()
            .filter_map(|operand| self.body.class(operand.part))
            .find(|&class| class != Class::Scalar);
        let on_bus = bus.scalars.contains(&first.part) && range.len() == 1;
        let is_tied = first.marks.contains(Marks::TIED);
        let wanted = match class {
            _ if !slot.accepts.intersects(Accepts::VGPR | Accepts::AGPR) => Class::Scalar,
            Some(class) if slot.accepts.contains(file(class)) && !is_tied => class,
            None if slot.accepts.contains(Accepts::SGPR) && (bus.free > 0 || on_bus) => Class::Scalar,
            _ => self.vector_class(slot.accepts),
        };
        let is_m0 = first.part == Part::Physical(Reg::M0) && inst.opcode() == Some(Opcode::VWritelaneB32);
        let is_implicit = inst.opcode().is_some_and(|opcode| position >= opcode.info().uses.len());
        if wanted == Class::Scalar && !on_bus && !is_m0 && !is_implicit {
            bus.free = bus.free.saturating_sub(1);
            bus.scalars.extend((range.len() == 1).then_some(first.part));
        }
        self.convert(range, wanted, !is_tied);
    }

    /// The encoding of an operand that is a constant in all its dwords.
    fn constant(&self, range: Range<usize>, ty: OperandType) -> Option<targets::Operand> {
        let operands = &self.body.operands[range];
        let bits = |operand: &super::Operand| match operand.part {
            Part::Const(bits) => Some(u64::from(bits)),
            Part::Undef => Some(0),
            _ => None,
        };
        let low = bits(&operands[0])?;
        match (operands, ty) {
            ([_], _) => targets::Operand::constant(low, ty, self.target),
            ([_, high], OperandType::I64 | OperandType::F64 | OperandType::Mask) => {
                targets::Operand::constant(low | bits(high)? << 32, ty, self.target)
            }
            _ if !operands.iter().all(|operand| bits(operand) == Some(low)) => None,
            (_, OperandType::PackedF32) => {
                targets::Operand::constant(low, ty, self.target).filter(|constant| !constant.is_literal())
            }
            // Zero reads the same whatever the width of the elements.
            _ => (low == 0).then_some(targets::Operand::ZERO),
        }
    }

    fn take_literal(
        &mut self,
        inst: &Inst,
        position: usize,
        literal: targets::Operand,
        bus: &mut Bus,
        all: &[Range<usize>],
    ) -> bool {
        let Some(opcode) = inst.opcode() else { return false };
        if bus.literal.is_some() || bus.free == 0 {
            return bus.literal == Some(literal)
                && (self.target.has(Feature::Vop3Literal) || opcode.format().is_scalar_alu());
        }
        if opcode.format().is_vector_alu()
            && !self.target.has(Feature::Vop3Literal)
            && !self.force_short(inst, opcode, position, all)
        {
            return false;
        }
        bus.literal = Some(literal);
        bus.free -= 1;
        true
    }

    /// Where only the short encodings hold a literal: whether `inst` can take one, with the literal first and any mask
    /// that it writes in VCC.
    fn force_short(&mut self, inst: &Inst, opcode: Opcode, position: usize, all: &[Range<usize>]) -> bool {
        let is_vector =
            |range: &Range<usize>| self.body.class(self.body.operands[range.start].part) == Some(Class::Vector);

        let can_lead =
            position == 0 || position == 1 && opcode.info().swapped.is_some_and(|other| self.target.supports(other));
        let is_short = matches!(opcode.format_on(self.target), Format::Vop1 | Format::Vop2 | Format::Vopc);

        if !is_short
            || !can_lead
            || inst.modifiers != Modifiers::default()
            || !all.iter().enumerate().all(|(other, range)| other == position || is_vector(range))
        {
            return false;
        }
        if opcode.info().defs.last().is_some_and(|slot| slot.ty == OperandType::Mask) {
            let mask = inst.defs().end - usize::from(self.target.wave.dwords());
            self.body.operands[mask].reg = Reg::VCC;
            self.body.operands[mask].marks |= Marks::FIXED;
        }
        true
    }

    /// Brings the dwords of an operand into `class`.
    fn convert(&mut self, range: Range<usize>, class: Class, may_share: bool) {
        let is_whole = range.len() == 1
            || self.body.operands[range.clone()].iter().all(|operand| matches!(operand.part, Part::Physical(_)));
        let is_there = |body: &Body, part| match part {
            Part::Virtual(vreg) => body.classes[vreg] == class,
            Part::Physical(reg) => is_whole && Class::of(reg) == class,
            _ => false,
        };
        if self.body.operands[range.clone()].iter().all(|operand| is_there(self.body, operand.part)) {
            return;
        }
        let parts: Parts = self.body.operands[range.clone()].iter().map(|operand| operand.part).collect();
        if !parts.iter().any(|&part| is_there(self.body, part)) {
            let first = self.shared_copy(&parts, &parts, 0, class, may_share);
            return (0..)
                .zip(range)
                .for_each(|(dword, index)| self.body.operands[index].part = Part::Virtual(first.plus(dword)));
        }
        for (dword, &part) in parts.iter().enumerate() {
            if !is_there(self.body, part) {
                // Half of a pair serves any other half. In a longer tuple, a copy serves that tuple alone.
                let copy = self.shared_copy(
                    &[part],
                    if parts.len() == 2 { &parts[dword..=dword] } else { &parts },
                    dword as u8,
                    class,
                    may_share,
                );
                self.body.operands[range.start + dword].part = Part::Virtual(copy);
            }
        }
    }

    /// The copy stands at `dword` in `operand`. Sharing it with other places would only force moves later.
    fn shared_copy(&mut self, parts: &[Part], operand: &[Part], dword: u8, class: Class, may_share: bool) -> VReg {
        let is_stable = |&part: &Part| {
            !matches!(part, Part::Physical(_)) && self.body.class(part).is_none_or(|class| class == Class::Scalar)
        };
        if !may_share
            || class == Class::WholeWave
            || !parts.iter().all(is_stable)
            || parts.iter().all(|&part| part == Part::Undef)
        {
            return self.copy_all(parts, class, self.block);
        }
        let key = (Parts::from_slice(operand), class, dword + u8::from(parts.len() < operand.len()) * 128);
        let distance =
            if class == Class::Scalar && !self.is_callable { SCALAR_REUSE_DISTANCE } else { VECTOR_REUSE_DISTANCE };
        if let Some(shared) = self.shared.get_mut(&key)
            && self.structure.sees(self.block, shared.block)
            && (self.clock - shared.last_used <= distance
                || self.structure.depth(shared.block) < self.structure.depth(self.block))
        {
            shared.last_used = self.clock;
            return shared.first;
        }
        let block = self.hoist(parts, class);
        let first = self.copy_all(parts, class, block);
        self.shared.insert(key, Shared { first, block, last_used: self.clock });
        first
    }

    /// The block for a copy of `parts`: before the outermost loop in which they do not change, while there is room.
    fn hoist(&mut self, parts: &[Part], class: Class) -> Block {
        let home = parts.iter().filter_map(|part| Some(self.homes[part.vreg()?])).max().unwrap_or(0);
        let around = std::iter::successors(self.structure.innermost(self.block), |&id| self.structure.loops[id].outer);
        let Some(id) = around.take_while(|&id| self.structure.loops[id].header.as_u32() > home).last() else {
            return self.block;
        };
        let (file, limit) = if class == Class::Scalar { (0, HOISTED_SCALARS) } else { (1, HOISTED_VECTORS) };
        self.hoisted[id][file] += parts.len() as u32;
        if self.hoisted[id][file] <= if self.is_callable { limit / 4 } else { limit } {
            self.structure.loops[id].preheader()
        } else {
            self.block
        }
    }

    /// Copies at the current point, or at the end of an earlier `block`.
    fn copy_all(&mut self, parts: &[Part], class: Class, block: Block) -> VReg {
        let first = self.body.add_registers(class, parts.len() as u32);
        for (dword, &part) in (0..).zip(parts) {
            part.vreg().into_iter().for_each(|vreg| self.last_read[vreg] = self.last_read[vreg].max(block.as_u32()));
            let copy = self.copy(first.plus(dword), part, block);
            self.homes[first.plus(dword)] = block.as_u32();
            if block == self.block { &mut self.output } else { &mut self.blocks[block.index()].insts }.push(copy);
        }
        first
    }

    /// The caller puts the copy into `block`, after any that it needs first.
    fn copy(&mut self, def: VReg, mut source: Part, block: Block) -> Inst {
        let (to, from) = (self.body.classes[def], self.body.class(source));
        let needs_vector = match to {
            Class::Scalar => from == Some(Class::Accumulator),
            Class::Accumulator => match source {
                Part::Const(bits) => targets::Operand::constant(bits.into(), OperandType::I32, self.target)
                    .is_none_or(|constant| constant.is_literal()),
                _ => from == Some(Class::Scalar) && !self.target.has(Feature::UnifiedRegisterFile),
            },
            Class::Vector | Class::WholeWave => false,
        };
        if needs_vector {
            source = Part::Virtual(self.copy_all(&[source], Class::Vector, block));
        }
        let reads_lane = to == Class::Scalar && from.is_some_and(|class| class != Class::Scalar);
        let kind = if reads_lane { Kind::Machine(Opcode::VReadfirstlaneB32) } else { Kind::Copy };
        let mut copy = self.body.inst(kind, self.origin, &[&[Part::Virtual(def)]], &[&[source]]);
        copy.effects = if to == Class::WholeWave { self.effects } else { Effects::empty() };
        copy
    }

    /// A phi's operand is copied in its predecessor if it is in another file, or if it could never share the phi's
    /// register and the edge has no place of its own for the copy.
    fn fit_phis(&mut self, function: &Function) {
        let mut feeds: SecondaryMap<VReg, u64> = SecondaryMap::new();
        for (block, data) in &function.blocks {
            for (position, &from) in data.predecessors.iter().enumerate() {
                self.block = from;
                self.origin = self.blocks[from.index()].origin;
                self.output = std::mem::take(&mut self.blocks[from.index()].insts);
                let is_critical = data.predecessors.len() > 1 && function.blocks[from].successors.len() > 1;
                let edge = 1 + (u64::from(block.as_u32()) << 32 | position as u64);
                for index in 0..self.blocks[block.index()].phis.len() {
                    let phi = self.blocks[block.index()].phis[index];
                    let (operand, class) = (phi.operands as usize + position, self.body.classes[phi.def]);
                    let part = self.body.operands[operand].part;
                    let needs_copy = match part {
                        Part::Undef => false,
                        Part::Virtual(vreg) if self.body.classes[vreg] == class => {
                            let repeats = std::mem::replace(&mut feeds[vreg], edge) == edge;
                            is_critical && (repeats || self.outlives(vreg, block, from))
                        }
                        Part::Const(_) => is_critical || class == Class::Accumulator,
                        _ => true,
                    };
                    if needs_copy {
                        self.body.operands[operand].part = Part::Virtual(self.copy_all(&[part], class, from));
                    }
                }
                for index in 0..self.blocks[block.index()].mask_phis.len() {
                    let mut parts = self.blocks[block.index()].mask_phis[index].operands[position].parts;
                    let dwords = &parts[..self.target.wave.dwords().into()];
                    if ![Part::Undef, Part::Const(0), Part::Const(u32::MAX)]
                        .iter()
                        .any(|plain| dwords.iter().all(|part| part == plain))
                    {
                        self.fit_mask(&mut parts);
                    }
                    self.blocks[block.index()].mask_phis[index].operands[position].parts = parts;
                }
                self.blocks[from.index()].insts = std::mem::take(&mut self.output);
            }
        }
    }

    /// Whether `vreg` seems to be needed still in `block`, which it reaches from `from`.
    fn outlives(&self, vreg: VReg, block: Block, from: Block) -> bool {
        let is_invariant =
            self.structure.loop_around(block).is_some_and(|around| self.homes[vreg] < around.header.as_u32());
        is_invariant || from < block && self.last_read[vreg] >= block.as_u32()
    }
}

fn file(class: Class) -> Accepts {
    match class {
        Class::Scalar => Accepts::SGPR,
        Class::Vector | Class::WholeWave => Accepts::VGPR,
        Class::Accumulator => Accepts::AGPR,
    }
}
