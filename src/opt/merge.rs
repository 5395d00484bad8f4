//! Merges the loads, and the stores, of neighbouring bytes within a block.
//!
//! Accesses with the same base and index gather in a group until something that may overlap them comes between. A
//! merged load stands where its first member did, and a merged store where its last did.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use wavelc_isel::ir::{Access, AccessFlags, Bank, Effect, Inst, Op, Space, Type, Value};
use wavelc_isel::rules::lower::{access_type, widest_access};
use wavelc_isel::rules::{Build, Context, Graph, Inspect, Known, Lowered, Parts, bank, sign_extend};

const MOST_OPEN_GROUPS: usize = 24;
const LARGEST_GROUP: usize = 64;
const WIDEST_SCALAR: i64 = 64;

#[derive(Clone, Copy)]
struct Member {
    value: Value,
    position: u32,
    offset: i64,
    bytes: i64,
}

impl Member {
    fn end(&self) -> i64 {
        self.offset + self.bytes
    }
}

struct Group {
    op: Op,
    address: [Value; 2],
    access: Access,
    is_scalar: bool,
    members: SmallVec<[Member; 8]>,
}

struct Merger<'a> {
    context: &'a Context<'a>,
    graph: Graph,
    open: Vec<Group>,
    /// New instructions, each with the position that it goes before.
    added: Vec<(u32, Value)>,
    position: u32,
    origin: wavelc_isel::ir::Origin,
    merged_parts_of_dwords: bool,
}

impl Inspect for Merger<'_> {
    fn context(&self) -> &Context<'_> {
        self.context
    }

    fn graph(&self) -> &Graph {
        &self.graph
    }
}

impl Build for Merger<'_> {
    fn build(&mut self, inst: Inst, operands: &[Value]) -> Value {
        let value = self.graph.push(inst.with_origin(self.origin), operands, Known::of(self, &inst, operands));
        self.added.extend((!inst.is_constant()).then_some((self.position, value)));
        value
    }
}

/// Returns whether it left shifts and masks that are worth simplifying.
pub fn merge_accesses(context: &Context, lowered: &mut Lowered) -> bool {
    let graph = Graph {
        values: std::mem::take(&mut lowered.function.values),
        known: std::mem::take(&mut lowered.known),
        banks: std::mem::take(&mut lowered.banks),
    };
    let mut merger = Merger {
        context,
        graph,
        open: Vec::new(),
        added: Vec::new(),
        position: 0,
        origin: Default::default(),
        merged_parts_of_dwords: false,
    };
    for block in lowered.function.blocks.values_mut() {
        for (position, &value) in (0..).zip(&block.insts) {
            if merger.def(value).op > Op::Gep {
                merger.visit(value, position);
            }
        }
        merger.close_where(|_| true);
        if !merger.added.is_empty() {
            merger.added.sort_by_key(|added| added.0);
            let (mut added, mut insts) = (merger.added.drain(..).peekable(), Vec::with_capacity(block.insts.len() + 8));
            for (position, &value) in (0..).zip(&block.insts) {
                insts.extend(std::iter::from_fn(|| added.next_if(|added| added.0 == position)).map(|added| added.1));
                insts.extend(Some(value).filter(|&value| merger.graph.values[value].op != Op::Undef));
            }
            block.insts = insts;
        }
    }
    (lowered.function.values, lowered.known, lowered.banks) =
        (merger.graph.values, merger.graph.known, merger.graph.banks);
    merger.merged_parts_of_dwords
}

impl Merger<'_> {
    fn visit(&mut self, value: Value, position: u32) {
        let inst = *self.def(value);
        if !matches!(inst.op, Op::Load | Op::Store) || !inst.access().is_plain() {
            match inst.effect() {
                Effect::Writes => self.close_where(|group| !is_constant(group.access)),
                Effect::Reads => self.close_where(|group| group.op == Op::Store),
                _ => {}
            }
            return;
        }
        let (access, &[base, index, offset, ..]) = (inst.access(), self.operands(value)) else { return };
        let member = Member {
            value,
            position,
            offset: sign_extend(self.bits(offset).unwrap_or(0), 32),
            bytes: (inst.ty.bits() / 8).into(),
        };
        let is_scalar =
            inst.op == Op::Load && bank::is_scalar_load(access, inst.ty) && self.bank(value) == Bank::Scalar;
        let is_alike = |group: &Group| {
            group.op == inst.op
                && group.address == [base, index]
                && group.is_scalar == is_scalar
                && Access { align_log2: 0, ..access } == group.access
        };
        self.close_where(|group| {
            let is_apart = group.op == Op::Store
                && group.address == [base, index]
                && group.members.iter().all(|other| other.end() <= member.offset || member.end() <= other.offset);
            let conflicts = (group.op == Op::Store || inst.op == Op::Store)
                && !is_constant(group.access)
                && !is_constant(access)
                && group.access.may_overlap(access);
            conflicts && !is_apart || is_alike(group) && group.members.len() == LARGEST_GROUP
        });
        match self.open.iter_mut().rev().find(|group| is_alike(group)) {
            Some(group) => group.members.push(member),
            None => {
                if self.open.len() == MOST_OPEN_GROUPS {
                    let oldest = self.open.remove(0);
                    self.close(oldest);
                }
                self.open.push(Group {
                    op: inst.op,
                    address: [base, index],
                    access: Access { align_log2: 0, ..access },
                    is_scalar,
                    members: [member][..].into(),
                });
            }
        }
    }

    fn close_where(&mut self, test: impl Fn(&Group) -> bool) {
        let mut index = 0;
        while let Some(group) = self.open.get(index) {
            if test(group) {
                let group = self.open.remove(index);
                self.close(group);
            } else {
                index += 1;
            }
        }
    }

    /// The access at `offset`, as aligned as its address or any member shows it to be.
    fn access_at(&self, group: &Group, offset: i64) -> Access {
        let known = group
            .address
            .iter()
            .map(|&part| self.known(part).trailing_zeros())
            .fold(offset.trailing_zeros().min(6), u32::min) as u8;
        let stated = group
            .members
            .iter()
            .take(8)
            .map(|member| self.def(member.value).access().at_offset(offset.abs_diff(member.offset)).align_log2);
        Access { align_log2: stated.fold(known, u8::max), ..group.access }
    }

    fn close(&mut self, mut group: Group) {
        if group.members.len() < 2 {
            return;
        }
        group.members.sort_by_key(|member| member.offset);
        let (mut start, mut single) = (0, None);
        while start < group.members.len() {
            let (count, bytes) = self.run_from(&group, start);
            let run = &group.members[start..start + count];
            start += count;
            // In LDS, two elements that are not neighbours can still be accessed together.
            let pairs = group.access.space == Space::LOCAL
                && matches!(bytes, 4 | 8)
                && self.access_at(&group, run[0].offset).align() >= bytes as u64;
            match single.take() {
                Some((earlier, size)) if pairs && size == bytes && can_pair(earlier, run, bytes) => {
                    self.merge(&group, &[earlier, run], bytes)
                }
                earlier => {
                    earlier.into_iter().for_each(|(earlier, size)| self.merge(&group, &[earlier], size));
                    if pairs { single = Some((run, bytes)) } else { self.merge(&group, &[run], bytes) }
                }
            }
        }
        single.into_iter().for_each(|(run, bytes)| self.merge(&group, &[run], bytes));
    }

    /// How many members from `start` on make one access, and its size.
    fn run_from(&self, group: &Group, start: usize) -> (usize, i64) {
        let (first, access) = (group.members[start], self.access_at(group, group.members[start].offset));
        let (mut best, mut end, mut used) = ((1, first.bytes), first.end(), first.bytes);
        for (count, member) in (2..).zip(&group.members[start + 1..]) {
            // The scalar cache may read what lies between fields of constant memory.
            let may_skip = group.is_scalar && group.access.space == Space::CONSTANT && member.offset - end <= used;
            let within = member.offset - first.offset;
            let repeats = group.op == Op::Load && member.end() <= first.end();
            if member.offset > end && !may_skip
                || repeats
                || within % member.bytes.min(4) != 0
                || member.end() - first.offset > if group.is_scalar { WIDEST_SCALAR } else { 16 }
            {
                break;
            }
            (end, used) = (end.max(member.end()), used + member.bytes);
            let bytes = end - first.offset;
            let is_one = if group.is_scalar {
                (bytes as u64).is_power_of_two()
            } else {
                widest_access(self.context, access, bytes as u64) == bytes as u64
            };
            best = if is_one { (count, bytes) } else { best };
        }
        best
    }

    /// Makes one access of one run, or of two runs of `bytes` each.
    fn merge(&mut self, group: &Group, runs: &[&[Member]], bytes: i64) {
        let members = || {
            (0..).zip(runs).flat_map(|(number, run)| {
                run.iter().map(move |member| (member, number * bytes + member.offset - run[0].offset))
            })
        };
        if members().count() < 2 {
            return;
        }
        let (first, ty) = (runs[0][0], access_type(bytes as u64 * runs.len() as u64));
        let positions = members().map(|(member, _)| member.position);
        self.position = if group.op == Op::Load { positions.min() } else { positions.max() }.unwrap_or(0);
        self.origin = self.def(first.value).origin;
        self.merged_parts_of_dwords |= members().any(|(member, _)| member.bytes < 4);
        let mut operands: Parts = [group.address[0], group.address[1], self.dword(first.offset as u32)][..].into();
        if group.op == Op::Store {
            let mut fields: SmallVec<[(Value, i64); 16]> = SmallVec::new();
            for (member, _) in members() {
                let data = self.operands(member.value)[3];
                let pieces = if self.def(data).op == Op::Join { self.operands(data).into() } else { self.pieces(data) };
                fields.extend(pieces.into_iter().map(|piece| (piece, member.bytes.min(4))));
                while let [.., (low, size @ ..4), (high, other)] = fields[..]
                    && size == other
                {
                    fields.truncate(fields.len() - 2);
                    fields.push((self.pack(8 * size as u32, low, high), 2 * size));
                }
                self.graph.values.replace(member.value, Inst::undef(Type::VOID), &[]);
            }
            operands.push(self.join(&fields.iter().map(|field| field.0).collect::<Parts>()));
        }
        operands.extend(runs.get(1).map(|second| self.dword((second[0].offset - first.offset) as u32)));
        let access = self
            .build(Inst::new(group.op, ty).with_immediate(self.access_at(group, first.offset).to_bits()), &operands);
        for (member, within) in members().filter(|_| group.op == Op::Load) {
            self.position = member.position;
            let dwords: Parts =
                (0..(member.bytes + 3) / 4).map(|dword| self.piece(access, (within / 4 + dword) as u32)).collect();
            let (op, operands): (Op, Parts) = match member.bytes {
                _ if member.bytes < 4 || dwords[0] == access => (
                    Op::And,
                    [
                        if within % 4 == 0 { dwords[0] } else { self.lshr_by(dwords[0], 8 * (within % 4) as u64) },
                        self.dword(u32::MAX >> (32 - 8 * member.bytes)),
                    ][..]
                        .into(),
                ),
                _ => (Op::Join, dwords),
            };
            let inst = Inst::new(op, self.container(member.value)).with_origin(self.def(member.value).origin);
            match (op, &operands[..]) {
                (Op::Join, &[piece]) => {
                    let (piece, whole) = (*self.def(piece), self.operands(piece)[0]);
                    self.graph.values.replace(member.value, piece, &[whole]);
                    self.added.pop();
                }
                _ => self.graph.values.replace(member.value, inst, &operands),
            }
            self.graph.banks[member.value.index()] = self.bank(access);
        }
    }
}

fn is_constant(access: Access) -> bool {
    access.space == Space::CONSTANT || access.flags.contains(AccessFlags::INVARIANT)
}

/// Whether a two-address instruction can span the distance between two runs.
fn can_pair(first: &[Member], second: &[Member], bytes: i64) -> bool {
    let gap = second[0].offset - first[0].offset;
    [bytes, 64 * bytes].iter().any(|unit| {
        gap > 0 && gap % unit == 0 && (second[0].offset / unit <= u8::MAX.into() && first[0].offset % unit == 0)
    })
}
