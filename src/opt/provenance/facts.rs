//! The space, object and alignment of every pointer, by optimistic propagation through phis.

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;
use wavelc_isel::ir::*;

use super::{FLAT, addresses, is_address};

/// No instruction gains from more than 16 bytes of alignment.
const MOST_ALIGN_LOG2: u8 = 4;
/// How far the low zero bits of an index are traced.
const INDEX_DEPTH: u32 = 5;
/// The object of a pointer that came from memory, a call or an integer. It can be a distinct one only if that escapes.
const OPAQUE: Object = Object(Object::LIMIT);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fact {
    /// Flat if it is not known.
    pub space: Space,
    pub object: Object,
    /// The address is `residue` modulo two to the power of `modulus_log2`.
    modulus_log2: u8,
    residue: u8,
    /// Nothing writes the object while the kernel runs.
    pub never_written: bool,
    pub never_null: bool,
}

impl Fact {
    fn new(space: Space, object: Object, align: u64) -> Fact {
        let modulus_log2 = (align.trailing_zeros() as u8).min(MOST_ALIGN_LOG2);
        Fact { space, object, modulus_log2, residue: 0, never_written: false, never_null: false }
    }

    pub fn align_log2(self) -> u8 {
        self.modulus_log2.min(self.residue.trailing_zeros() as u8)
    }

    /// Moved by `constant` and by some multiple of two to the power of `zeros`.
    fn moved(self, constant: u64, zeros: u32) -> Fact {
        let modulus_log2 = u32::from(self.modulus_log2).min(zeros) as u8;
        Fact { modulus_log2, residue: self.residue.wrapping_add(constant as u8) & ((1 << modulus_log2) - 1), ..self }
    }

    fn merge(self, other: Fact) -> Fact {
        let object = match (self.object, other.object) {
            (Object::SHARED, OPAQUE) | (OPAQUE, Object::SHARED) => OPAQUE,
            (first, second) if first == second => first,
            _ => Object::UNKNOWN,
        };
        Fact {
            space: if self.space == other.space { self.space } else { Space::FLAT },
            object,
            never_written: self.never_written && other.never_written,
            never_null: self.never_null && other.never_null,
            ..self.moved(0, (self.residue ^ other.residue).trailing_zeros().min(other.modulus_log2.into()))
        }
    }
}

/// A pointer with no fact is undefined or a flat null, which no access may use.
pub struct Facts {
    facts: Vec<Option<Fact>>,
    /// Whether an opaque pointer to global memory may be based on a `noalias` argument.
    argument_escapes: bool,
}

impl Facts {
    /// `pointers` are the instructions that give one.
    pub fn of(module: &Module, function: &Function, pointers: &[Value]) -> Facts {
        let values = &function.values;
        let facts = vec![None; values.len()];
        let mut solver =
            Solver { module, values, facts, variables: FxHashMap::default(), objects: Object::FIRST_DISTINCT };
        solver.arguments(module.declaration(function.symbol).expect("a body belongs to a function"));
        let has_distinct_argument = solver.objects > Object::FIRST_DISTINCT;
        solver.solve(pointers);

        let mut facts = Facts { facts: solver.facts, argument_escapes: false };
        let is_opaque = |fact: Fact| fact.object == OPAQUE && fact.space == Space::GLOBAL;
        if has_distinct_argument && pointers.iter().any(|pointer| facts.facts[pointer.index()].is_some_and(is_opaque)) {
            facts.argument_escapes = function.insts().any(|inst| facts.lets_argument_escape(values, inst));
        }
        facts
    }

    pub fn has(&self, pointer: Value) -> bool {
        self.facts.get(pointer.index()).is_some_and(Option::is_some)
    }

    #[inline]
    pub fn get(&self, pointer: Value) -> Fact {
        match self.facts.get(pointer.index()).copied().flatten() {
            Some(fact) if fact.object != OPAQUE => fact,
            Some(fact) if fact.space == Space::GLOBAL && !self.argument_escapes => {
                Fact { object: Object::SHARED, ..fact }
            }
            Some(fact) => Fact { object: Object::UNKNOWN, ..fact },
            None => Fact::new(Space::FLAT, Object::UNKNOWN, 1),
        }
    }

    fn lets_argument_escape(&self, values: &Values, user: Value) -> bool {
        let may_be_argument = |fact: Fact| {
            !matches!(fact.object, Object::SHARED | OPAQUE) && !matches!(fact.space, Space::LOCAL | Space::PRIVATE)
        };
        let inst = &values[user];
        let is_followed =
            inst.op == Op::ICmp || inst.op != Op::Load && is_address(inst.ty) && !sources(values, user).is_empty();
        let mut others = values.operands(user)[addresses(inst)..].iter();
        !is_followed && others.any(|operand| self.facts[operand.index()].is_some_and(may_be_argument))
    }
}

/// The pointers whose facts decide that of `pointer`.
#[inline]
fn sources(values: &Values, pointer: Value) -> &[Value] {
    let operands = values.operands(pointer);
    match values[pointer].op {
        Op::Phi => operands,
        Op::Select => &operands[1..],
        Op::Gep | Op::Bitcast | Op::Freeze | Op::AddrSpaceCast | Op::Load if is_address(values[operands[0]].ty) => {
            &operands[..1]
        }
        _ => &[],
    }
}

struct Solver<'a> {
    module: &'a Module,
    values: &'a Values,
    facts: Vec<Option<Fact>>,
    /// The objects of variables in LDS.
    variables: FxHashMap<Symbol, Object>,
    objects: u16,
}

impl Solver<'_> {
    fn new_object(&mut self) -> Object {
        if self.objects == Object::LIMIT {
            return Object::UNKNOWN;
        }
        self.objects += 1;
        Object(self.objects - 1)
    }

    fn arguments(&mut self, declaration: &Declaration) {
        use ParameterFlags as Flag;
        let is_kernel = declaration.convention == Convention::Kernel;
        for (index, parameter) in declaration.parameters.iter().enumerate().filter(|it| is_address(it.1.ty)) {
            let (flags, stated) = (parameter.flags, parameter.ty.space());
            let space = match stated {
                Space::FLAT if is_kernel && flags.contains(Flag::BY_REFERENCE) => Space::CONSTANT,
                Space::FLAT if is_kernel => Space::GLOBAL,
                _ => stated,
            };
            let is_distinct = is_kernel && flags.contains(Flag::NO_ALIAS);
            let object = match space {
                _ if is_distinct => self.new_object(),
                // A caller may pass the address of a variable in LDS, which is a distinct object here.
                Space::FLAT | Space::LOCAL if !is_kernel => Object::UNKNOWN,
                _ => Object::SHARED,
            };
            // On the stack, an argument has the alignment of its place whatever it asks for.
            let align = parameter.align.filter(|_| !flags.contains(Flag::BY_VALUE)).unwrap_or(1);
            let never_written = is_distinct && flags.intersects(Flag::READ_ONLY | Flag::READ_NONE);
            self.facts[index] = Some(Fact { never_written, ..Fact::new(space, object, align.into()) });
        }
    }

    /// One sweep settles everything unless a pointer is used before the sweep reaches it, as in a loop.
    fn solve(&mut self, pointers: &[Value]) {
        let values = self.values;
        // Most constants are variables, and there are few.
        for constant in values.keys().filter(|&value| values[value].is_constant() && is_address(values[value].ty)) {
            self.constant(constant);
        }
        let mut pending = Vec::new();
        for &pointer in pointers {
            let is_early = |source: &Value| self.facts[source.index()].is_none() && !values[*source].is_constant();
            if sources(values, pointer).iter().any(is_early) {
                pending.push(pointer);
            }
            self.facts[pointer.index()] = self.evaluate(pointer);
        }
        let mut users = None;
        // In rounds, so that a phi of many pointers is not evaluated again for each.
        let mut next = Vec::new();
        while !pending.is_empty() {
            for &pointer in &pending {
                let old = self.facts[pointer.index()];
                let new = old.into_iter().chain(self.evaluate(pointer)).reduce(Fact::merge);
                if new != old {
                    self.facts[pointer.index()] = new;
                    next.extend_from_slice(
                        &users.get_or_insert_with(|| users_among(values, pointers))[pointer.index()],
                    );
                }
            }
            next.sort_unstable();
            next.dedup();
            pending.clear();
            std::mem::swap(&mut pending, &mut next);
        }
    }

    fn constant(&mut self, constant: Value) {
        if self.facts[constant.index()].is_none() {
            sources(self.values, constant).iter().for_each(|&source| self.constant(source));
            self.facts[constant.index()] = self.evaluate(constant);
        }
    }

    #[inline]
    fn evaluate(&mut self, pointer: Value) -> Option<Fact> {
        let (inst, sources) = (&self.values[pointer], sources(self.values, pointer));
        let stated = inst.ty.space();
        let opaque = Fact::new(stated, OPAQUE, 1);
        let first = sources.first().and_then(|source| self.facts[source.index()]);
        // An address made from null is as good as one made from an integer.
        let of_nothing = || sources.first().is_none_or(|&source| self.values[source].is_constant()).then_some(opaque);
        match inst.op {
            Op::Gep => first.map(|base| self.element(base, pointer)).or_else(of_nothing),
            Op::Phi | Op::Select => {
                let known = sources.iter().filter_map(|source| self.facts[source.index()]).reduce(Fact::merge)?;
                // What has no fact yet may turn out to be null.
                Some(Fact {
                    never_null: known.never_null && sources.iter().all(|source| self.facts[source.index()].is_some()),
                    ..known
                })
            }
            Op::Bitcast | Op::Freeze => first.or_else(of_nothing),
            Op::AddrSpaceCast => first
                .map(|fact| match (inst.ty, fact.space) {
                    (FLAT, Space::GLOBAL | Space::CONSTANT | Space::LOCAL | Space::PRIVATE) => fact,
                    _ => Fact { space: stated, ..fact },
                })
                .or_else(of_nothing),
            // Only the host writes constant memory, and it has no address of LDS or scratch to put there.
            Op::Load
                if first.is_some_and(|fact| fact.space == Space::CONSTANT)
                    && matches!(stated, Space::FLAT | Space::GLOBAL) =>
            {
                Some(Fact::new(Space::GLOBAL, Object::SHARED, 1))
            }
            Op::Alloca => {
                let align = 1 << (inst.immediate >> 32).min(MOST_ALIGN_LOG2.into());
                Some(Fact { never_null: true, ..Fact::new(stated, self.new_object(), align) })
            }
            Op::Global => Some(self.variable(inst.symbol())),
            Op::Undef => None,
            Op::Const if inst.ty == FLAT && inst.immediate == 0 => None,
            _ => Some(opaque),
        }
    }

    fn variable(&mut self, symbol: Symbol) -> Fact {
        let (global, types) = (&self.module.symbols[symbol], &self.module.types);
        let Some(variable) = self.module.variable(symbol) else { return Fact::new(global.space, Object::UNKNOWN, 1) };
        let object = match global.space {
            Space::LOCAL if variable.absolute_address.is_some() => Object::UNKNOWN,
            // All variables of no size name the one block that the launch adds.
            Space::LOCAL if types.size(variable.ty) > 0 => self.variables.get(&symbol).copied().unwrap_or_else(|| {
                let object = self.new_object();
                self.variables.insert(symbol, object);
                object
            }),
            _ => Object::SHARED,
        };
        let space = if global.space == Space::FLAT { Space::GLOBAL } else { global.space };
        let align = global.align.unwrap_or_else(|| if global.is_defined() { types.align(variable.ty) } else { 1 });
        let never_null = global.linkage != Linkage::ExternWeak;
        Fact { never_written: variable.constant, never_null, ..Fact::new(space, object, align) }
    }

    fn element(&self, mut fact: Fact, pointer: Value) -> Fact {
        let (values, types) = (self.values, &self.module.types);
        let mut pointee = Type::from_bits(values[pointer].immediate);
        for (level, &index) in values.operands(pointer)[1..].iter().enumerate() {
            let bits = values.constant(index);
            match types.shape(pointee).filter(|_| level > 0) {
                Some(Shape::Struct { .. }) => {
                    let Some((field, offset)) = bits.and_then(|bits| types.member(pointee, bits)) else {
                        return fact.moved(0, 0);
                    };
                    (pointee, fact) = (field, fact.moved(offset, u32::MAX));
                    continue;
                }
                Some(Shape::Array { element, .. }) => pointee = *element,
                _ if level > 0 => pointee = pointee.element(),
                _ => {}
            }
            let stride = types.size(pointee);
            fact = match bits {
                Some(bits) if values[index].ty.bits() >= MOST_ALIGN_LOG2.into() => {
                    fact.moved(bits.wrapping_mul(stride), u32::MAX)
                }
                _ if stride.trailing_zeros() >= fact.modulus_log2.into() => fact,
                _ => fact.moved(0, stride.trailing_zeros() + low_zeros(values, index, INDEX_DEPTH)),
            };
        }
        fact
    }
}

fn users_among(values: &Values, pointers: &[Value]) -> Lists<Value> {
    let edges =
        pointers.iter().flat_map(|&user| sources(values, user).iter().map(move |source| (source.as_u32(), user)));
    Lists::group(values.len(), &edges.collect::<Vec<_>>())
}

/// How many of the low bits of an integer are surely zero.
fn low_zeros(values: &Values, value: Value, depth: u32) -> u32 {
    let inst = &values[value];
    let [first, second, _] = inst.operands();
    let of = |operand| low_zeros(values, operand, depth - 1);
    let zeros = match inst.op {
        Op::Const => inst.immediate.trailing_zeros(),
        _ if depth == 0 => 0,
        Op::SExt | Op::ZExt | Op::Trunc => of(first),
        Op::Shl => of(first) + values.constant(second).map_or(0, |amount| amount.min(64) as u32),
        Op::Mul => of(first) + of(second),
        Op::And => of(first).max(of(second)),
        Op::Add | Op::Sub | Op::Or | Op::Xor => {
            Some(of(second)).filter(|&zeros| zeros > 0).map_or(0, |zeros| zeros.min(of(first)))
        }
        _ => 0,
    };
    zeros.min(MOST_ALIGN_LOG2.into())
}
