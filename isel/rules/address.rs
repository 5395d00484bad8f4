//! Splits an address into what a memory instruction adds for free: a base, a 32-bit index and a constant.
//!
//! Every lowered access has these three as its first operands. Where there is no index, it is the constant 0.

use smallvec::SmallVec;
use wavelc_targets::{Feature, Format};

use super::{Build, Context, Inspect, bank, low_bits, sign_extend};
use crate::ir::{Access, Bank, Flags, Inst, Op, Space, Type, Value};

/// The format of the vector instructions for an address space.
pub fn format(context: &Context, space: Space) -> Format {
    match space {
        Space::LOCAL | Space::REGION => Format::Ds,
        Space::PRIVATE if context.has_flat_scratch() => Format::Scratch,
        Space::PRIVATE => Format::Mubuf,
        Space::FLAT => Format::Flat,
        _ => Format::Global,
    }
}

/// A value less the constant that it adds, in its own width.
pub fn peel_constant(graph: &impl Inspect, value: Value) -> (Value, i64) {
    let sum = graph.as_sum(value).and_then(|(base, constant)| Some((base, graph.bits(constant)?)));
    sum.map_or((value, 0), |(base, constant)| (base, sign_extend(constant, graph.container(value).bits())))
}

/// The operands for an access of `ty` at `pointer` plus `offset`. `is_load` allows the scalar cache's wider range.
pub fn split(
    builder: &mut impl Build,
    pointer: Value,
    offset: i64,
    access: Access,
    ty: Type,
    is_load: bool,
) -> [Value; 3] {
    let width = builder.container(pointer);
    let (mut base, constant) = match builder.bits(pointer) {
        Some(bits) => (builder.constant(width, 0), sign_extend(bits, width.bits())),
        None => peel_constant(builder, pointer),
    };
    let offset = sign_extend(offset.wrapping_add(constant) as u64, width.bits());
    let is_scalar = is_load && bank::is_scalar_load(access, ty) && builder.bank(base) != Bank::Divergent;
    let format = if is_scalar { Format::Smem } else { format(builder.context(), access.space) };

    let mut index = builder.dword(0);
    if let (Format::Global | Format::Smem, Some((left, right))) = (format, builder.as_binary(base, Op::Add)) {
        let pair = |base, index| Some((base, builder.as_zero_extension(index)?)).filter(|_| builder.is_scalar(base));
        let found = pair(left, right).or_else(|| pair(right, left));
        (base, index) = found.filter(|&(_, index)| is_scalar || !builder.is_scalar(index)).unwrap_or((base, index));
    }

    let target = builder.context().target;
    let (mut lowest, highest) = (i64::from(*target.offsets(format).start()), i64::from(*target.offsets(format).end()));
    let has_negative_bug =
        target.has(Feature::NegativeScratchOffsetBug) || target.has(Feature::NegativeUnalignedScratchOffsetBug);
    if format == Format::Smem || format == Format::Scratch && has_negative_bug {
        lowest = 0;
    }
    let promises = |flags| base == pointer || builder.def(pointer).flags.intersects(flags);
    let needs_whole_address = match format {
        // The base is taken as unsigned before the offset is added.
        Format::Scratch => offset > 0 && !promises(Flags::NUW | Flags::DISJOINT) && !builder.known(base).fits(31),
        // The base alone decides between LDS, scratch and global memory.
        Format::Flat => !promises(Flags::INBOUNDS),
        _ => false,
    };
    // The part that does not fit is rounded, so that neighbouring accesses share it.
    let immediate = match offset {
        _ if needs_whole_address || format == Format::Smem && offset % 4 != 0 => 0,
        _ if (lowest..=highest).contains(&offset) => offset,
        ..0 if lowest == 0 => 0,
        // The base must not go below the whole address, or it could turn negative.
        ..0 if format == Format::Scratch => offset % lowest,
        _ => (offset - lowest).rem_euclid(highest - lowest + 1) + lowest,
    };
    [builder.add_bits(base, (offset - immediate) as u64), index, builder.dword(immediate as u32)]
}

/// The pointer and the constant that [`split`] was given, as far as they can be told apart.
pub fn rejoin(builder: &mut impl Build, operands: &[Value]) -> (Value, i64) {
    let offset = sign_extend(builder.bits(operands[2]).unwrap_or(0), 32);
    if builder.bits(operands[1]) == Some(0) {
        return (operands[0], offset);
    }
    let (base, constant) = peel_constant(builder, operands[0]);
    let index = builder.widen(operands[1], false);
    (builder.add(base, index), offset.wrapping_add(constant))
}

/// A pointer taken apart into its terms and summed again, for the sake of indexes that have become simpler.
///
/// An index that cannot overflow equals the sum of its extended terms. If its varying terms are small, that turns a
/// 64-bit address for each lane into a scalar base and an offset.
pub fn regroup(builder: &mut impl Build, pointer: Value) -> Value {
    let (mut terms, width) = (SmallVec::<[Value; 8]>::new(), builder.container(pointer));
    addends(
        builder,
        pointer,
        &|builder, value| builder.as_binary(value, Op::Add).filter(|_| !builder.is_scalar(value) || value == pointer),
        &mut terms,
    );
    let mut sum = Sum { width, terms: SmallVec::new(), constant: 0, stays_inside: false };
    for term in terms {
        let shifted = builder.as_constant_op(term, Op::Shl).map(|(index, amount)| (index, 1 << amount));
        let (index, scale) = shifted.or(builder.as_constant_op(term, Op::Mul)).unwrap_or((term, 1));
        let narrow = builder.as_sign_extension(index).filter(|_| width == Type::I64);
        match narrow.and_then(|narrow| exact_terms(builder, narrow)) {
            Some(parts) => parts.into_iter().for_each(|part| sum.add_index(builder, part, scale)),
            None => sum.add_index(builder, index, scale),
        }
    }
    sum.terms.sort_unstable();
    sum.finish(builder, Flags::empty())
}

/// The terms of a signed dword whose extension is the sum of theirs, if there are several and those that vary are small.
fn exact_terms<B: Build>(builder: &B, index: Value) -> Option<SmallVec<[Value; 8]>> {
    let split = |builder: &B, value| {
        let def = builder.def(value);
        let is_exact = def.op == Op::Or || def.flags.contains(Flags::NSW);
        // A uniform sum is cheaper to extend whole, unless it has a constant or a counter to give up.
        builder.as_sum(value).filter(|&(_, right)| {
            is_exact && (!builder.is_scalar(value) || builder.bits(right).is_some() || builder.changes_in_loop(value))
        })
    };
    let mut terms = SmallVec::new();
    addends(builder, index, &split, &mut terms);
    let is_suitable = |&term: &Value| builder.is_scalar(term) || builder.known(term).fits(24);
    (terms.len() > 1 && terms.iter().all(is_suitable)).then_some(terms)
}

fn addends<B: Inspect>(
    graph: &B,
    value: Value,
    split: &impl Fn(&B, Value) -> Option<(Value, Value)>,
    terms: &mut SmallVec<[Value; 8]>,
) {
    const MOST_TERMS: usize = 8;
    let mut pending: SmallVec<[Value; 8]> = SmallVec::from_slice(&[value]);
    while let Some(value) = pending.pop() {
        match split(graph, value).filter(|_| terms.len() + pending.len() < MOST_TERMS) {
            Some((left, right)) => pending.extend([right, left]),
            None => terms.push(value),
        }
    }
}

/// A pointer as a sum of scaled indexes and a constant, gathered from `getelementptr`s.
pub struct Sum {
    width: Type,
    terms: SmallVec<[Value; 4]>,
    constant: u64,
    /// Whether the terms without the constant are known to point into the same object as the whole.
    stays_inside: bool,
}

/// Any number of terms that an address has, each of so many bits, fit a 32-bit offset together.
const SMALL_TERM_BITS: u32 = 28;

/// How deep an index is searched for constants to take out.
const INDEX_DEPTH: u32 = 4;

impl Sum {
    pub fn new(builder: &mut impl Build, pointer: Value) -> Sum {
        let width = builder.container(pointer);
        let (base, constant) = peel_constant(builder, pointer);
        let stays_inside = base == pointer || builder.def(pointer).flags.contains(Flags::INBOUNDS);
        match builder.bits(base) {
            Some(bits) => Sum { width, terms: SmallVec::new(), constant: bits, stays_inside },
            None => Sum { width, terms: SmallVec::from_slice(&[base]), constant: constant as u64, stays_inside },
        }
    }

    pub fn add_constant(&mut self, bytes: u64) {
        self.constant = self.constant.wrapping_add(bytes);
    }

    /// Adds `index`, a signed dword or 64-bit value, times `scale`.
    pub fn add_index(&mut self, builder: &mut impl Build, index: Value, scale: u64) {
        let index = if self.width == Type::I32 { builder.piece(index, 0) } else { index };
        let (index, signed) = match (builder.as_sign_extension(index), builder.as_zero_extension(index)) {
            (Some(low), _) => (low, true),
            (_, Some(low)) => (low, false),
            _ => (index, true),
        };
        if let Some(bits) = builder.bits(index) {
            return self.add_constant(extended(bits, builder.container(index), signed).wrapping_mul(scale));
        }
        self.stays_inside = false;
        let wraps_alike = builder.container(index) == self.width;
        let (mut index, mut constant) = without_constant(builder, index, (!wraps_alike).then_some(signed), INDEX_DEPTH);
        // A sum that may wrap still cannot do so in the low bits that its other terms leave zero.
        if !wraps_alike && constant == 0 {
            let (rest, wrapping) = without_constant(builder, index, None, INDEX_DEPTH);
            constant = wrapping & low_bits(builder.known(rest).trailing_zeros().min(30));
            if signed
                && wrapping != constant
                && let Some(terms) = exact_terms(builder, index)
            {
                return terms.into_iter().for_each(|term| self.add_index(builder, term, scale));
            }
            index = if wrapping == 0 { index } else { builder.add_bits(rest, wrapping - constant) };
        }
        self.add_constant(constant.wrapping_mul(scale));
        if !wraps_alike && let Some(terms) = separable(builder, index, signed) {
            return terms.into_iter().for_each(|term| {
                let term = builder.widen(term, signed);
                self.add_index(builder, term, scale)
            });
        }
        let index = if wraps_alike { index } else { builder.widen(index, signed) };
        self.terms.push(builder.mul_bits(index, scale));
    }

    /// Adds the uniform terms first, so that the scalar unit sums them, and the constant last.
    pub fn finish(mut self, builder: &mut impl Build, flags: Flags) -> Value {
        if let Some(&base) = self.terms.first()
            && self.terms.len() > 1
            && let Some((left, right)) = builder.as_binary(base, Op::Add)
            && builder.is_scalar(left) != builder.is_scalar(right)
            && self.terms[1..].iter().any(|&term| builder.is_scalar(term) || builder.as_zero_extension(term).is_some())
        {
            self.terms[0] = left;
            self.terms.insert(1, right);
        }
        self.terms.sort_by_key(|&term| builder.changes_in_loop(term));
        // A loop's small steps go with the lanes' offset, in one addition, and the scalar base stays as it is.
        let is_small =
            |term: Value| builder.as_zero_extension(term).is_some() && builder.known(term).fits(SMALL_TERM_BITS);
        let mut varying = self.terms.iter().copied().filter(|&term| !builder.is_scalar(term)).peekable();
        let has_offset = varying.peek().is_some() && varying.all(is_small);
        let is_in_base =
            |term: Value| builder.is_scalar(term) && !(has_offset && is_small(term) && builder.changes_in_loop(term));
        let terms: SmallVec<[(Value, bool); 4]> = self.terms.iter().map(|&term| (term, is_in_base(term))).collect();
        let total = |builder: &mut _, scalar: bool| {
            let terms = terms.iter().filter(|term| term.1 == scalar).map(|term| term.0);
            terms.reduce(|sum, term| Build::add(builder, sum, term))
        };
        let (uniform, varying) = (total(builder, true), total(builder, false));
        let constant = builder.constant(self.width, self.constant);
        let flags = if self.stays_inside { flags } else { flags.difference(Flags::INBOUNDS) };
        match uniform.into_iter().chain(varying).reduce(|uniform, varying| builder.add(uniform, varying)) {
            Some(sum) => builder.build(Inst::new(Op::Add, self.width).with_flags(flags), &[sum, constant]),
            None => constant,
        }
    }
}

/// The terms of a sum that cannot overflow, if one is the same on every trip of the loop and the other is small. The
/// first can then join the base outside the loop.
fn separable(graph: &impl Build, index: Value, signed: bool) -> Option<[Value; 2]> {
    let is_exact = graph.def(index).flags.contains(if signed { Flags::NSW } else { Flags::NUW });
    let (left, right) =
        graph.as_binary(index, Op::Add).filter(|&(_, right)| is_exact && graph.bits(right).is_none())?;
    let (fixed, moving) = if graph.changes_in_loop(left) { (right, left) } else { (left, right) };
    let is_worthwhile = graph.is_scalar(fixed) || graph.is_scalar(moving) && graph.known(fixed).fits(24);
    (!graph.changes_in_loop(fixed) && graph.changes_in_loop(moving) && graph.known(moving).fits(24) && is_worthwhile)
        .then_some([fixed, moving])
}

fn extended(bits: u64, ty: Type, signed: bool) -> u64 {
    if signed { sign_extend(bits, ty.bits()) as u64 } else { bits }
}

/// Writes `value` as another plus a constant. With `extension`, which says whether it is signed, that holds of their
/// extensions too.
fn without_constant(builder: &mut impl Build, value: Value, extension: Option<bool>, depth: u32) -> (Value, u64) {
    let (def, ty) = (*builder.def(value), builder.container(value));
    let [left, right, _] = def.operands();
    if depth == 0 || !matches!(def.op, Op::Add | Op::Or | Op::Shl | Op::Mul | Op::Join) || def.ty != ty {
        return (value, 0);
    }
    let sum = builder.as_sum(value);
    let is_exact = |signed: bool| {
        let promised = def.flags.contains(if signed { Flags::NSW } else { Flags::NUW });
        let (a, b) = (builder.known(left).max, builder.known(right).max);
        let most = if def.op == Op::Add {
            a.checked_add(b)
        } else if def.op == Op::Mul {
            a.checked_mul(b)
        } else {
            a.checked_mul(1 << (b % 32))
        };
        promised || def.op == Op::Or || most.is_some_and(|most| most < 1 << (32 - u32::from(signed)))
    };
    if def.op == Op::Join {
        let narrow = builder
            .as_sign_extension(value)
            .map(|low| (low, true))
            .or(builder.as_zero_extension(value).map(|low| (low, false)));
        let Some((low, signed)) = narrow else { return (value, 0) };
        let (rest, constant) = without_constant(builder, low, Some(signed), depth - 1);
        return (if constant == 0 { value } else { builder.widen(rest, signed) }, constant);
    }
    if extension.is_some_and(|signed| !is_exact(signed)) {
        return (value, 0);
    }
    // What is left must not overflow either. It is smaller than the whole if nothing is negative.
    let stays_exact = |builder: &_, operand: Value, rest: Value| {
        extension != Some(true)
            || [operand, rest, right, left].iter().all(|&part| Inspect::known(builder, part).fits(31))
    };
    match (sum, builder.bits(right)) {
        (Some(_), Some(bits)) => {
            let (rest, constant) = without_constant(builder, left, extension, depth - 1);
            (rest, constant.wrapping_add(extended(bits, ty, extension != Some(false))))
        }
        (Some(_), None) => {
            let (left_rest, left_constant) = without_constant(builder, left, extension, depth - 1);
            let (right_rest, right_constant) = without_constant(builder, right, extension, depth - 1);
            let constant = left_constant.wrapping_add(right_constant);
            let shrinks = extension.is_none() || (left_constant | right_constant) < 1 << 32;
            if constant == 0 || !shrinks || !stays_exact(builder, left_rest, right_rest) {
                return (value, 0);
            }
            (builder.build(Inst::new(Op::Add, ty).with_flags(exactness(extension)), &[left_rest, right_rest]), constant)
        }
        (None, Some(bits)) if def.op != Op::Or => {
            let (rest, constant) = without_constant(builder, left, extension, depth - 1);
            if constant == 0 || extension.is_some() && constant >= 1 << 32 || !stays_exact(builder, left, rest) {
                return (value, 0);
            }
            let factor = if def.op == Op::Shl { 1 << (bits % u64::from(ty.bits())) } else { bits };
            (
                builder.build(Inst::new(def.op, ty).with_flags(exactness(extension)), &[rest, right]),
                constant.wrapping_mul(factor),
            )
        }
        _ => (value, 0),
    }
}

fn exactness(extension: Option<bool>) -> Flags {
    extension.map_or(Flags::empty(), |signed| if signed { Flags::NSW } else { Flags::NUW })
}
