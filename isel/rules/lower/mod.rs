//! Lowers a function's types and its interface, so that every value fits registers.
//!
//! A lowered value is a lane mask (`i1`), a dword, 64 bits, or a tuple of dwords. Its type says how its own instruction
//! reads its operands, and any value of the right size may be an operand, so there are no casts between floats, pointers
//! and integers. A narrow integer or a half has garbage above its bits, and is extended where that would show. Vectors
//! of 8-bit and 16-bit elements stay packed in dwords; all other vectors, and aggregates, become their members.

mod arguments;
mod assembly;
mod buffer;
mod calls;
mod data_share;
mod elementwise;
mod image;
mod integer;
mod intrinsics;
mod lanes;
mod layout;
mod limbs;
mod matrix;
mod memory;
mod mode;
mod pointers;
mod rows;
mod stack;
mod target;
mod vector;

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use std::cell::OnceCell;

use super::{Build, Context, Inspect, Known, Lowered, Parts, Rebuilder, Tables, copied, low_bits, single};
use crate::diagnostic::{Diagnostic, Result};
use crate::ir::{Block, Counter, Function, Inst, Lists, Module, Op, Structure, Type, Uniformity, Value};

pub use memory::{access_type, widest_access};
pub use pointers::frame_address;
pub use target::scalar_operands;

/// Where the parts of a source value are: the part itself if there is one, or else a range of the pool.
#[derive(Clone, Copy)]
struct Mapped {
    first: Value,
    count: u32,
}

struct Lowerer<'a> {
    b: Rebuilder<'a>,
    context: &'a Context<'a>,
    module: &'a Module,
    source: &'a Function,
    structure: &'a Structure,
    uniformity: &'a Uniformity,
    map: Vec<Mapped>,
    pool: Vec<Value>,
    /// The phis of the open loops: each source phi with its lowered ones.
    open_phis: Vec<(Value, Parts)>,
    /// Where a result that is too large for registers goes.
    result_pointer: Option<Value>,
    /// Whether the stack pointer changes while the function runs.
    moves_stack: bool,
    /// For [`Lowerer::used_elements`], made when first asked for.
    used_elements: OnceCell<Vec<u32>>,
    /// The block of each `llvm.stacksave` so far.
    stack_saves: FxHashMap<Value, Block>,
    /// Those of the source, made when first asked for.
    users: OnceCell<Lists<Value>>,
}

/// `uniformity` is that of `source`, and only guides the choice of addressing modes. All errors are returned.
pub fn lower(
    context: &Context,
    source: &Function,
    structure: &Structure,
    uniformity: &Uniformity,
) -> Result<Lowered, Vec<Diagnostic>> {
    let mut lowerer = Lowerer {
        b: Rebuilder::new(context, source, structure, Tables::default()),
        context,
        module: context.module,
        source,
        structure,
        uniformity,
        map: vec![Mapped { first: Value::NONE, count: 0 }; source.values.len()],
        pool: Vec::new(),
        open_phis: Vec::new(),
        result_pointer: None,
        moves_stack: moves_stack(source, structure),
        used_elements: OnceCell::new(),
        stack_saves: FxHashMap::default(),
        users: OnceCell::new(),
    };
    lowerer.b.origin = context.module.symbols[context.symbol].origin;
    lowerer.arguments().map_err(|error| vec![error])?;
    let changes_mode = mode::is_changed(context.module, source);
    let lower = if changes_mode { Lowerer::in_current_mode } else { Lowerer::instruction };
    let mut errors = Vec::new();
    for (block, data) in &source.blocks {
        lowerer.b.start(block);
        for &value in &data.insts {
            let inst = &source.values[value];
            lowerer.b.origin = if inst.origin.0 == 0 { lowerer.b.origin } else { inst.origin };
            if !changes_mode && let Some(first) = lowerer.directly(inst) {
                lowerer.map[value.index()] = Mapped { first, count: 1 };
                continue;
            }
            let parts = lowerer.check_type(inst.ty).and_then(|()| lower(&mut lowerer, value, inst)).or_else(|error| {
                errors.push(error);
                lowerer.undefined(inst.ty)
            });
            match parts {
                Ok(parts) if !inst.op.is_terminator() || errors.is_empty() => lowerer.bind(value, &parts),
                Ok(_) => {}
                Err(_) => return Err(errors),
            }
        }
        if let Err(error) = lowerer.close_loop(block) {
            errors.push(error);
        }
    }
    if errors.is_empty() { Ok(lowerer.b.finish()) } else { Err(errors) }
}

fn moves_stack(source: &Function, structure: &Structure) -> bool {
    let values = &source.values;
    let moves = |block: Block, inst: &Inst| match inst.op {
        Op::Alloca => structure.depth(block) > 0 || values.constant(inst.operands()[0]).is_none(),
        _ => inst.intrinsic() == Some(crate::ir::Intrinsic::StackRestore),
    };
    source.blocks.iter().any(|(block, data)| data.insts.iter().any(|&inst| moves(block, &values[inst])))
}

impl Lowerer<'_> {
    fn unsupported<T>(&self, construct: impl std::fmt::Display) -> Result<T> {
        Err(Diagnostic::unsupported(self.b.origin, construct))
    }

    fn spell(&self, ty: Type) -> String {
        self.module.types.spell(ty)
    }

    #[inline]
    fn ty(&self, value: Value) -> Type {
        self.source.values[value].ty
    }

    #[inline]
    fn bind(&mut self, value: Value, parts: &[Value]) {
        self.map[value.index()] = match *parts {
            [first] => Mapped { first, count: 1 },
            _ => {
                self.pool.extend_from_slice(parts);
                Mapped { first: Value::new(self.pool.len() - parts.len()), count: parts.len() as u32 }
            }
        };
    }

    #[inline]
    fn parts(&mut self, value: Value) -> Result<Parts> {
        match self.map[value.index()] {
            Mapped { first: Value::NONE, .. } => self.constant(value),
            Mapped { first, count: 1 } => Ok(single(first)),
            Mapped { first, count } => Ok(copied(&self.pool[first.index()..][..count as usize])),
        }
    }

    /// The first part of a value that has one.
    #[inline]
    fn one(&mut self, value: Value) -> Result<Value> {
        match self.map[value.index()] {
            Mapped { first, count: 1 } => Ok(first),
            _ => self.first_of(value),
        }
    }

    #[inline(never)]
    fn first_of(&mut self, value: Value) -> Result<Value> {
        let inst = &self.source.values[value];
        if inst.op == Op::Const && matches!(inst.ty, Type::I32 | Type::F32 | Type::I64) {
            return Ok(self.b.constant(inst.ty, inst.immediate));
        }
        Ok(self.parts(value)?[0])
    }

    /// The bits of an operand that must be a constant.
    fn immediate(&self, value: Value) -> Result<u64> {
        match self.source.values[value].op {
            Op::Undef => Ok(0),
            _ => self
                .source
                .values
                .constant(value)
                .map_or_else(|| self.unsupported("an operand that is not a constant here"), Ok),
        }
    }

    fn constant(&mut self, value: Value) -> Result<Parts> {
        let inst = &self.source.values[value];
        self.check_type(inst.ty)?;
        let parts = match inst.op {
            Op::Const if !inst.ty.is_composite() && !inst.ty.is_vector() && inst.ty.bits() <= 64 => {
                smallvec![self.b.constant(inst.ty, inst.immediate)]
            }
            Op::Const => self
                .containers(inst.ty)
                .into_iter()
                .enumerate()
                .map(|(index, ty)| self.b.constant(ty, if index == 0 { inst.immediate } else { 0 }))
                .collect(),
            Op::Undef => self.undefined(inst.ty)?,
            Op::Global => self.address_of(inst.symbol())?,
            Op::Aggregate => {
                let members = self
                    .source
                    .values
                    .operands(value)
                    .iter()
                    .map(|&member| self.parts(member))
                    .collect::<Result<Vec<_>>>()?;
                if inst.ty.is_vector() {
                    self.assemble(inst.ty, &members)
                } else {
                    members.into_iter().flatten().collect()
                }
            }
            _ => self.instruction(value, inst)?,
        };
        // An instruction that a constant needs stands in this block, and others may not see it.
        if parts.iter().all(|&part| self.b.def(part).is_constant()) {
            self.bind(value, &parts);
        }
        Ok(parts)
    }

    fn undefined(&mut self, ty: Type) -> Result<Parts> {
        self.check_type(ty)?;
        Ok(self.containers(ty).into_iter().map(|ty| self.b.undef(ty)).collect())
    }

    /// The one part of an instruction that needs no taking apart. Any other is left to [`Lowerer::instruction`].
    #[inline]
    fn directly(&mut self, inst: &Inst) -> Option<Value> {
        let mut operands = Some(inst.operands()).filter(|_| (Op::Add..=Op::ExtractElement).contains(&inst.op))?;
        let from = self.ty(operands[0]);
        if inst.op == Op::ExtractElement {
            let (Mapped { first, count }, index) =
                (self.map[operands[0].index()], self.source.values.constant(operands[1])?);
            let is_part = matches!(inst.ty, Type::I32 | Type::F32) && count > 1 && index < count.into();
            return is_part.then(|| self.pool[first.index() + index as usize]);
        }
        if !elementwise::is_direct(inst.op, inst.ty, from) {
            return None;
        }
        let mut count = 0;
        for operand in operands.iter_mut().take_while(|operand| **operand != Value::NONE) {
            *operand = self.one(*operand).ok()?;
            count += 1;
        }
        Some(self.direct(inst, from, &operands[..count]))
    }

    fn instruction(&mut self, value: Value, inst: &Inst) -> Result<Parts> {
        let operands = self.source.values.operands(value);
        match inst.op {
            Op::Phi => self.phi(value, inst.ty),
            Op::Freeze => Ok(self.parts(operands[0])?.into_iter().map(|part| self.frozen(part)).collect()),
            Op::Select if !self.ty(operands[0]).is_vector() => {
                let (condition, if_true, if_false) =
                    (self.one(operands[0])?, self.parts(operands[1])?, self.parts(operands[2])?);
                Ok(if_true
                    .into_iter()
                    .zip(if_false)
                    .map(|(if_true, if_false)| self.b.select(condition, if_true, if_false))
                    .collect())
            }
            Op::Bitcast => self.bitcast(operands[0], inst.ty),
            Op::ExtractElement | Op::InsertElement | Op::Shuffle | Op::ExtractValue | Op::InsertValue => {
                self.rearrange(inst, operands)
            }
            Op::Gep => self.element_pointer(inst, operands),
            op if op < Op::Gep => self.elementwise(inst, operands),
            Op::Alloca => self.alloca(inst, operands[0]),
            Op::Load | Op::Store | Op::AtomicRmw | Op::CmpXchg | Op::Fence => self.memory(inst, operands),
            Op::Call => self.call(inst, operands),
            Op::InlineAssembly => self.assembly(inst, operands),
            Op::Ballot | Op::InverseBallot => self.ballot(inst, operands[0]).map(|value| smallvec![value]),
            Op::Intrinsic => self.intrinsic(value, inst, operands),
            Op::Jump | Op::Branch => {
                let condition = operands.first().map(|&condition| self.one(condition)).transpose()?;
                self.b.terminate(Inst::new(inst.op, Type::VOID), condition.as_slice());
                Ok(Parts::new())
            }
            Op::Return | Op::Unreachable => self.leave(operands.first().copied()).map(|()| Parts::new()),
            Op::Foreign => self.unsupported(format!(
                "`{}`",
                self.module.names[crate::ir::Name::from_u32(inst.immediate as u32)].escape_ascii()
            )),
            op => unreachable!("{op:?} does not stand in a shaped function"),
        }
    }

    /// What is known of a value holds only if it is not poison, so no rule may look through this. It takes no code.
    fn frozen(&mut self, part: Value) -> Value {
        if self.b.def(part).ty == Type::I1 {
            // A compare has no flags once it is lowered, so only an undefined operand could make two copies disagree.
            let is_undefined = |&value: &Value| self.b.def(value).op == Op::Undef;
            let is_open = is_undefined(&part)
                || matches!(self.b.def(part).op, Op::ICmp | Op::FCmp) && self.b.operands(part).iter().any(is_undefined);
            return if is_open { self.b.boolean(false) } else { part };
        }
        self.b.freeze(part)
    }

    /// What `phi` takes from one predecessor, with 64-bit values in halves so that each can die or be constant alone.
    fn incoming(&mut self, phi: Value, block: Block, index: usize) -> Result<Parts> {
        let from = self.source.blocks[block].predecessors[index];
        let current = std::mem::replace(&mut self.b.block, from);
        let parts = self.parts(self.source.values.operands(phi)[index]);
        let halves = parts.map(|parts| match parts[..] {
            [only] => self.b.pieces(only),
            _ => parts.into_iter().flat_map(|part| self.b.pieces(part)).collect(),
        });
        self.b.block = current;
        halves
    }

    fn phi(&mut self, phi: Value, ty: Type) -> Result<Parts> {
        let (block, diverges) = (self.b.block, self.uniformity.is_divergent(phi));
        let mut halves = Parts::new();
        if let Some(around) = self.structure.loop_around(block).filter(|around| around.header == block) {
            let first = self.incoming(phi, block, 0)?;
            let counter =
                Counter::of(self.source, self.structure, around, phi).filter(|_| matches!(ty, Type::I32 | Type::I64));
            let range = counter.map(|counter| counter.known(ty));
            for (index, &early) in first.iter().enumerate() {
                let container = self.b.container(early);
                let known = range.map_or(Known::nothing(container), |range| {
                    if index == 0 {
                        Known::new(range.zeros, range.max.min(u32::MAX.into()))
                    } else {
                        Known::at_most(range.max >> 32)
                    }
                });
                halves.push(if known.max == 0 && index == 1 {
                    early
                } else {
                    self.b.open_phi(container, &[early], known, diverges)
                });
            }
            self.open_phis.push((phi, halves.clone()));
        } else {
            let count = self.source.blocks[block].predecessors.len();
            let incoming =
                (0..count).map(|index| self.incoming(phi, block, index)).collect::<Result<SmallVec<[Parts; 4]>>>()?;
            for index in 0..incoming[0].len() {
                let operands: SmallVec<[Value; 4]> = incoming.iter().map(|parts| parts[index]).collect();
                halves.push(self.b.phi(self.b.container(operands[0]), &operands, diverges));
            }
        }
        Ok(self.regroup(ty, &halves))
    }

    fn close_loop(&mut self, latch: Block) -> Result<()> {
        let Some(around) = self.structure.loop_around(latch).filter(|around| around.latch == latch) else {
            return Ok(());
        };
        let count = self.source.phis(around.header).len();
        for (phi, halves) in self.open_phis.split_off(self.open_phis.len().saturating_sub(count)) {
            let (first, next) = (self.incoming(phi, around.header, 0)?, self.incoming(phi, around.header, 1)?);
            for ((half, first), next) in
                halves.into_iter().zip(first).zip(next).filter(|((half, first), _)| half != first)
            {
                self.b.close_phi(half, &[first, next]);
            }
        }
        Ok(())
    }
}

impl Counter {
    pub fn known(&self, ty: Type) -> Known {
        let most = self.limit.map_or(low_bits(ty.bits() - 1), |(_, trips)| self.start + trips * self.step);
        Known::new(low_bits((self.start | self.step).trailing_zeros()), most.max(self.step))
    }
}
