//! Does two like float operations in one packed instruction (Larsen and Amarasinghe, *Exploiting Superword Level
//! Parallelism with Multimedia Instruction Sets*).
//!
//! Pairs grow from values that end side by side, through their operands and through phis. Unlike the paper, this never
//! reorders: a pair stands where its later member did, so the earlier must not be needed before that.

use cranelift_entity::EntityRef;
use wavelc_isel::ir::{Bank, Block, Flags, Inst, Op, Type, Value};
use wavelc_isel::rules::{Context, Known, Lowered, Parts};
use wavelc_targets::Opcode;

/// How far operands are followed from one pair of results.
const DEEPEST: u32 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bond {
    /// The two are made apart, in one pair of registers.
    Neighbours,
    /// One instruction makes both. If `is_crossed`, the high member's first two operands change places.
    Packed { is_crossed: bool },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Free,
    /// It was part of a tree that did not pay.
    Rejected,
    Low {
        high: Value,
        bond: Bond,
    },
    High {
        low: Value,
    },
}

#[derive(Clone, Copy)]
struct Standing {
    block: Block,
    position: u32,
    /// The position of its first user in its own block, phis aside.
    needed_at: u32,
    uses: u32,
    role: Role,
}

struct Packer<'a> {
    lowered: &'a Lowered,
    standings: Vec<Standing>,
    /// The low members of the tree that is being grown.
    tree: Vec<Value>,
}

/// Returns whether anything was packed. The function must then be rebuilt.
pub fn pack_pairs(context: &Context, lowered: &mut Lowered) -> bool {
    let (function, packs_singles) = (&lowered.function, context.target.supports(Opcode::VPkFmaF32));
    let mut seeds = Vec::new();
    for value in function.insts() {
        let ty = match function.values[value] {
            Inst { op: Op::Join, .. } if packs_singles => Type::F32,
            Inst { op: Op::Pack, immediate: 16, .. } => Type::F16,
            _ => continue,
        };
        let may_grow =
            |member: &Value| is_packable(&function.values[*member], ty) || function.values[*member].op == Op::Phi;
        let pairs = function.values.operands(value).as_chunks().0.iter().filter(|pair| pair.iter().all(may_grow));
        seeds.extend(pairs.map(|&pair: &[Value; 2]| (pair, ty)));
    }
    if seeds.is_empty() {
        return false;
    }

    let mut packer = Packer { lowered, standings: standings(lowered), tree: Vec::new() };
    let mut has_packed = false;
    for ([low, high], ty) in seeds.into_iter().rev() {
        // Halves that are computed together need no instruction to join them.
        let saved = packer.grow(low, high, ty, false, DEEPEST) + i32::from(ty == Type::F16);
        has_packed |= saved > 0 && !packer.tree.is_empty();
        for low in packer.tree.drain(..).filter(|_| saved <= 0) {
            if let Role::Low { high, .. } = std::mem::replace(&mut packer.standings[low.index()].role, Role::Rejected) {
                packer.standings[high.index()].role = Role::Rejected;
            }
        }
    }
    if has_packed {
        let standings = packer.standings;
        rewrite(lowered, &standings);
    }
    has_packed
}

fn is_packable(inst: &Inst, ty: Type) -> bool {
    inst.ty == ty && matches!(inst.op, Op::FAdd | Op::FMul | Op::Fma | Op::FMulAdd | Op::FNeg)
}

fn standings(Lowered { function, .. }: &Lowered) -> Vec<Standing> {
    let nowhere = Standing { block: Block::NONE, position: 0, needed_at: u32::MAX, uses: 0, role: Role::Free };
    let mut standings = vec![nowhere; function.values.len()];
    for (block, data) in &function.blocks {
        for (position, &value) in (0..).zip(&data.insts) {
            (standings[value.index()].block, standings[value.index()].position) = (block, position);
            for operand in function.values.operands(value) {
                let operand = &mut standings[operand.index()];
                operand.uses += 1;
                if operand.block == block && function.values[value].op != Op::Phi {
                    operand.needed_at = operand.needed_at.min(position);
                }
            }
        }
    }
    standings
}

impl Packer<'_> {
    fn def(&self, value: Value) -> &Inst {
        &self.lowered.function.values[value]
    }

    /// The register of a load or an operation that `value` is part of, and which part.
    fn part_of(&self, value: Value, ty: Type) -> (Value, u64) {
        let (def, values) = (self.def(value), &self.lowered.function.values);
        let [whole, amount, _] = def.operands();
        match def.op {
            Op::Piece if ty == Type::F32 => (whole, def.immediate),
            Op::LShr if ty == Type::F16 && values.constant(amount) == Some(16) => (whole, 1),
            Op::And if ty == Type::F16 && values.constant(amount) == Some(0xffff) => (whole, 0),
            _ => (value, 0),
        }
    }

    /// Whether a packed instruction can read both from where they are.
    fn are_at_hand(&self, low: Value, high: Value, ty: Type) -> bool {
        let ((low_whole, low_part), (high_whole, high_part)) = (self.part_of(low, ty), self.part_of(high, ty));
        low_whole == high_whole && low_part / 2 == high_part / 2
    }

    /// How promising two operands are as a pair, judged by themselves alone.
    fn likeness(&self, low: Value, high: Value, ty: Type) -> u32 {
        let is_paired = matches!(self.standings[low.index()].role, Role::Low { high: other, .. } if other == high);
        2 * u32::from(is_paired || self.are_at_hand(low, high, ty)) + u32::from(self.def(low).op == self.def(high).op)
    }

    fn bind(&mut self, low: Value, high: Value, bond: Bond) {
        self.standings[low.index()].role = Role::Low { high, bond };
        self.standings[high.index()].role = Role::High { low };
        self.tree.push(low);
    }

    /// Pairs the two values and what they are made of. Returns the instructions that this saves. `is_fused` says that
    /// their users would each take a product into an fma.
    fn grow(&mut self, low: Value, high: Value, ty: Type, is_fused: bool, depth: u32) -> i32 {
        let members = [low, high];
        let (defs, standings) =
            (members.map(|member| *self.def(member)), members.map(|member| self.standings[member.index()]));
        if self.are_at_hand(low, high, ty)
            || matches!(standings[0].role, Role::Low { high: other, .. } if other == high)
        {
            return 0;
        }
        let are_free = standings.iter().all(|standing| standing.role == Role::Free);
        let are_alike = are_free && depth > 0 && defs[0].op == defs[1].op && standings[0].block == standings[1].block;
        let fuses = |def: &Inst| is_fused && def.op == Op::FMul && def.flags.contains(Flags::CONTRACT);
        let values = &self.lowered.function.values;
        if are_alike && defs[0].op == Op::Phi && ty == Type::F32 {
            self.bind(low, high, Bond::Neighbours);
            // Whatever does not arrive as a pair is copied on its edge anyway.
            let arrivals = values.operands(low).iter().zip(values.operands(high));
            let is_computed = |&(&low, &high): &(&Value, &Value)| {
                [low, high].iter().all(|&member| is_packable(&values[member], ty) || values[member].op == Op::Phi)
            };
            return arrivals.filter(is_computed).map(|(&low, &high)| self.grow(low, high, ty, false, depth - 1)).sum();
        }
        // A sole user is the pair that this grew from, which stands after both.
        let can_wait = |own: &Standing| {
            own.uses == 1 && depth < DEEPEST || own.needed_at > standings[0].position.max(standings[1].position)
        };
        if are_alike && defs.iter().all(|def| is_packable(def, ty)) && standings.iter().all(can_wait) {
            let (lows, mut highs) = (values.operands(low), defs[1].operands());
            let is_crossed = defs[0].op.commutes()
                && self.likeness(lows[0], highs[1], ty) + self.likeness(lows[1], highs[0], ty)
                    > self.likeness(lows[0], highs[0], ty) + self.likeness(lows[1], highs[1], ty);
            highs.swap(0, is_crossed.into());
            self.bind(low, high, Bond::Packed { is_crossed });
            let contracts = defs.iter().all(|def| def.op == Op::FAdd && def.flags.contains(Flags::CONTRACT));
            let mut saved = i32::from(defs[0].op != Op::FNeg && !defs.iter().all(fuses));
            for (position, (&low, high)) in lows.iter().zip(highs).enumerate() {
                let is_fused = contracts && (position == 0 || values[lows[0]].op != Op::FMul);
                saved += self.grow(low, high, ty, is_fused, depth - 1);
            }
            return saved;
        }
        // A dword of its own can be made in the pair's register. Anything else is moved there.
        let is_placeable = |member: Value| {
            self.standings[member.index()].role == Role::Free
                && self.def(member).op != Op::Piece
                && self.lowered.banks[member.index()] != Bank::Scalar
        };
        let moves =
            if ty == Type::F16 { 1 } else { members.into_iter().filter(|&member| !is_placeable(member)).count() };
        if moves == 0 {
            self.bind(low, high, Bond::Neighbours);
        }
        -((moves + defs.iter().filter(|def| fuses(def)).count()) as i32)
    }
}

/// Makes each packed pair one operation, and its members the halves of that.
fn rewrite(Lowered { function, known, banks, .. }: &mut Lowered, standings: &[Standing]) {
    let values = &mut function.values;
    for block in function.blocks.values_mut() {
        for value in std::mem::take(&mut block.insts) {
            let low = if let Role::High { low } = standings[value.index()].role { low } else { value };
            let Role::Low { high, bond: Bond::Packed { is_crossed } } = standings[low.index()].role else {
                block.insts.push(value);
                continue;
            };
            if [low, high].iter().any(|member| standings[member.index()].position > standings[value.index()].position) {
                continue;
            }
            let (inst, lows, mut highs) = (values[low], Parts::from(values.operands(low)), values[high].operands());
            highs.swap(0, is_crossed.into());
            let packed = Inst::new(inst.op, inst.ty.vector(2)).with_flags(inst.flags & values[high].flags);
            let mut add = |new: Inst, operands: &[Value]| {
                let new = values.add(new.with_origin(inst.origin), operands);
                block.insts.extend(Some(new).filter(|_| !operands.is_empty()));
                new
            };
            let both = match inst.ty {
                Type::F32 => Inst::new(Op::Join, Type::I64),
                _ => Inst::new(Op::Pack, Type::I32).with_immediate(16),
            };
            let operands: Parts = lows.iter().zip(highs).map(|(&low, high)| add(both, &[low, high])).collect();
            let packed = add(packed, &operands);
            let halves =
                [(Op::And, 0xffff), (Op::LShr, 16)].map(|(op, bits)| (op, add(Inst::constant(Type::I32, bits), &[])));
            for ((index, member), (op, constant)) in (0..).zip([low, high]).zip(halves) {
                let half = |op| Inst::new(op, Type::I32).with_origin(inst.origin);
                match inst.ty {
                    Type::F32 => values.replace(member, half(Op::Piece).with_immediate(index), &[packed]),
                    _ => values.replace(member, half(op), &[packed, constant]),
                }
                block.insts.push(member);
            }
        }
    }
    known.resize(values.len(), Known::nothing(Type::I64));
    banks.resize(values.len(), Bank::Divergent);
}
