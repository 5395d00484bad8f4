//! Inlines the calls that `alwaysinline` asks for, and drops the functions that nothing needs.
//!
//! Only a function that stays is inlined into, from the outermost call inwards, so the work is the size of the result.

use cranelift_entity::{EntityRef, SecondaryMap};
use smallvec::SmallVec;
use std::cell::RefCell;
use wavelc_isel::diagnostic::{Diagnostic, Kind, Part, Result};
use wavelc_isel::ir::*;

use super::writer::Writer;
use crate::check::targets::Targets;

/// The most instructions that inlining may add to a module. Each level of calls can multiply the size.
const MOST_GROWTH: usize = 1 << 22;

pub fn inline(module: &mut Module, functions: &mut Vec<Function>, targets: &Targets) -> Result<()> {
    let asks = |attributes: AttributesId| module.attributes[attributes].flags.contains(FunctionFlags::ALWAYS_INLINE);
    let is_inlined = |function: &Function| {
        module.declaration(function.symbol).is_some_and(|it| it.convention == Convention::C && asks(it.attributes))
    };
    let inlines = !module.call_sites.is_empty()
        && (functions.iter().any(is_inlined) || module.call_sites.values().any(|site| asks(site.attributes)));
    if !inlines && !functions.iter().any(|function| is_optional(module, function)) {
        return Ok(());
    }
    let mut inliner = inlines.then(|| Inliner::new(module, functions, targets));
    let unused = visit_needed(module, functions, |functions, index| {
        inliner.as_mut().map_or(Ok(()), |inliner| inliner.inline_into(functions, index))
    })?;
    for function in functions.extract_if(.., |function| unused[function.symbol].is_some()) {
        let global = &mut module.symbols[function.symbol];
        if let GlobalKind::Function(declaration) = &mut global.kind {
            (declaration.defined, global.linkage) = (false, Linkage::External);
        }
    }
    Ok(())
}

/// Where each symbol's body is.
fn bodies(functions: &[Function]) -> SecondaryMap<Symbol, Option<usize>> {
    let mut bodies = SecondaryMap::new();
    functions.iter().enumerate().for_each(|(index, function)| bodies[function.symbol] = Some(index));
    bodies
}

struct Inliner<'a> {
    module: &'a Module,
    targets: &'a Targets,
    bodies: SecondaryMap<Symbol, Option<usize>>,
    /// The order in which a search of the inlined calls finishes the functions. A call from one that is no higher than
    /// its callee would close a cycle, and stays a call.
    ranks: Vec<u32>,
    has_inlined_calls: Vec<bool>,
    growth: usize,
}

impl<'a> Inliner<'a> {
    fn new(module: &'a Module, functions: &[Function], targets: &'a Targets) -> Inliner<'a> {
        let (bodies, ranks) = (bodies(functions), vec![0; functions.len()]);
        let mut inliner = Inliner { module, targets, bodies, ranks, has_inlined_calls: Vec::new(), growth: 0 };
        let mut callees: Vec<Vec<usize>> = functions
            .iter()
            .map(|caller| caller.insts().filter_map(|call| inliner.callee(caller, call)).collect())
            .collect();
        inliner.has_inlined_calls = callees.iter().map(|callees| !callees.is_empty()).collect();
        let (mut is_seen, mut stack, mut finished) = (vec![false; functions.len()], Vec::new(), 0);
        for root in 0..functions.len() {
            stack.extend((!std::mem::replace(&mut is_seen[root], true)).then_some(root));
            while let Some(&top) = stack.last() {
                if let Some(callee) = callees[top].pop() {
                    stack.extend((!std::mem::replace(&mut is_seen[callee], true)).then_some(callee));
                } else {
                    (inliner.ranks[top], finished) = (finished, finished + 1);
                    stack.pop();
                }
            }
        }
        inliner
    }

    /// The body that should replace an instruction.
    #[inline]
    fn callee(&self, caller: &Function, call: Value) -> Option<usize> {
        let (module, inst) = (self.module, &caller.values[call]);
        let named = &caller.values[*caller.values.operands(call).first().filter(|_| inst.op == Op::Call)?];
        let symbol = module.aliasee((named.op == Op::Global).then(|| named.symbol())?);
        let (callee, site) =
            (module.declaration(symbol)?, &module.call_sites[CallSiteId::from_u32(inst.immediate as u32)]);
        let (own, stated) = (module.attributes[callee.attributes].flags, module.attributes[site.attributes].flags);
        let is_asked =
            (own | stated).contains(FunctionFlags::ALWAYS_INLINE) && !stated.contains(FunctionFlags::NO_INLINE);
        let is_replaceable = |symbol: Symbol| module.symbols[symbol].may_be_replaced();
        let arguments = caller.values.operands(call)[1..].iter().map(|&argument| caller.values[argument].ty);
        let fits = callee.convention == Convention::C
            && !callee.variadic
            && callee.result.ty == inst.ty
            && callee.parameters.iter().map(|parameter| parameter.ty).eq(arguments);
        // The callee's instructions may need features that only it has.
        let has_features = || self.targets.of(caller.symbol).features.contains(self.targets.of(symbol).features);
        self.bodies[symbol].filter(|_| {
            is_asked && fits && !is_replaceable(symbol) && !is_replaceable(named.symbol()) && has_features()
        })
    }

    fn inline_into(&mut self, functions: &mut [Function], index: usize) -> Result<()> {
        if !self.has_inlined_calls[index] {
            return Ok(());
        }
        let empty = Function::new(functions[index].symbol);
        let mut caller = std::mem::replace(&mut functions[index], empty);
        let (mut allocas, mut refused, mut growth) = (Vec::new(), None, self.growth);
        // For each value, the rank of the function that it was copied from.
        let sources = RefCell::new(vec![self.ranks[index]; caller.values.len()]);
        let chosen = |caller: &Function, call: Value| {
            self.callee(caller, call).filter(|&callee| self.ranks[callee] < sources.borrow()[call.index()])
        };
        Writer::replace_each_in_turn(&mut caller, chosen, |writer, call, callee| {
            growth += functions[callee].values.len();
            if growth > MOST_GROWTH {
                refused.get_or_insert(writer.origin);
                sources.borrow_mut()[call.index()] = 0;
                return writer.keep(call);
            }
            // Only a new block is searched for more calls.
            if self.has_inlined_calls[callee] {
                writer.join(&[writer.block]);
            }
            let result = copy_body(self.module, writer, call, &functions[callee], &mut allocas);
            sources.borrow_mut().resize(writer.function.values.len(), self.ranks[callee]);
            result
        });
        self.growth = growth;
        caller.blocks[Block::ENTRY].insts.splice(..0, allocas);
        // What follows a call that never returns is cut off.
        caller.remove_unreachable_blocks();
        functions[index] = caller;
        refused.map_or(Ok(()), |origin| {
            let mut error = Diagnostic::new(
                Kind::Limit,
                format!("inlining adds more than {MOST_GROWTH} instructions to the module"),
            )
            .label(origin, Part::Callee, "this call passes the limit")
            .help("take `alwaysinline` off the larger functions");
            error.0.function = Some(functions[index].symbol);
            Err(error)
        })
    }
}

/// Writes the callee's blocks in place of `call`, and returns its result. `allocas` gets what belongs in the entry.
fn copy_body(
    module: &Module,
    writer: &mut Writer,
    call: Value,
    callee: &Function,
    allocas: &mut Vec<Value>,
) -> Option<Value> {
    let (source, ty) = (&callee.values, writer.ty(call));
    let declaration = module.declaration(callee.symbol).expect("a body belongs to a function");
    let mut arguments: SmallVec<[Value; 8]> = writer.function.values.operands(call)[1..].into();
    for (argument, parameter) in arguments.iter_mut().zip(&declaration.parameters) {
        if let Some(pointee) = parameter.pointee.filter(|_| parameter.flags.contains(ParameterFlags::BY_VALUE)) {
            *argument = copy_argument(module, writer, *argument, parameter, pointee, allocas);
        }
    }
    let is_fixed = |block: Block, inst: &Inst| {
        inst.op == Op::Alloca && block == Block::ENTRY && source.constant(inst.operands()[0]).is_some()
    };
    let grows_stack = |(block, data): (Block, &BlockData)| {
        data.insts.iter().any(|&inst| source[inst].op == Op::Alloca && !is_fixed(block, &source[inst]))
    };
    let stack = callee
        .blocks
        .iter()
        .any(grows_stack)
        .then(|| writer.intrinsic(Intrinsic::StackSave, Type::pointer(Space::PRIVATE), &[]));

    let first = writer.function.values.len() - arguments.len().min(writer.function.values.len());
    let renamed = |value: Value| match arguments.get(value.index()) {
        Some(&argument) => argument,
        None if value == Value::NONE => value,
        None => Value::new(first + value.index()),
    };
    let mut operands = Vec::new();
    for value in source.keys().skip(arguments.len()) {
        operands.clear();
        operands.extend(source.operands(value).iter().copied().map(renamed));
        writer.function.values.add(source[value], &operands);
    }

    // The callee's entry has no predecessor, so it can go on from the call's own block.
    let (entry, others) = (writer.block, writer.function.blocks.len() - 1);
    let moved = |block: &Block| if *block == Block::ENTRY { entry } else { Block::new(others + block.index()) };
    let (mut exits, mut results) = (SmallVec::<[Block; 4]>::new(), SmallVec::<[Value; 4]>::new());
    for (block, data) in &callee.blocks {
        if block != Block::ENTRY {
            let predecessors = data.predecessors.iter().map(moved).collect();
            writer.function.blocks.push(BlockData { predecessors, ..BlockData::default() });
        }
        let copy = &mut writer.function.blocks[moved(&block)];
        copy.successors = data.successors.iter().map(moved).collect();
        for &inst in &data.insts {
            match source[inst].op {
                Op::Return => {
                    exits.push(moved(&block));
                    results.extend(source.operands(inst).iter().copied().map(renamed));
                }
                _ if is_fixed(block, &source[inst]) => allocas.push(renamed(inst)),
                _ => copy.insts.push(renamed(inst)),
            }
        }
    }
    if exits[..] != [entry] {
        writer.join(&exits);
    }
    let result = (ty != Type::VOID).then(|| match results[..] {
        [] => writer.function.undef(ty),
        [only] => only,
        _ => writer.phi(ty, &results),
    });
    if let Some(stack) = stack {
        writer.intrinsic(Intrinsic::StackRestore, Type::VOID, &[stack]);
    }
    result
}

/// The callee may change what it is passed `byval`, so it gets a copy.
fn copy_argument(
    module: &Module,
    writer: &mut Writer,
    argument: Value,
    parameter: &Parameter,
    pointee: Type,
    allocas: &mut Vec<Value>,
) -> Value {
    let align_log2 = parameter.align.map_or(1, u64::from).max(module.types.align(pointee)).trailing_zeros();
    let (private, one) = (Type::pointer(Space::PRIVATE), writer.int(Type::I32, 1));
    let alloca = Inst::new(Op::Alloca, private).with_immediate(pointee.to_bits() | u64::from(align_log2) << 32);
    let copy = writer.function.values.add(alloca.with_origin(writer.origin), &[one]);
    allocas.push(copy);
    let call = IntrinsicCall { align_log2: [align_log2 as u8, 0], ..IntrinsicCall::new(Intrinsic::Memcpy) };
    let operands = [copy, argument, writer.int(Type::I64, module.types.size(pointee)), writer.int(Type::I1, 0)];
    writer.add(Inst::new(Op::Intrinsic, Type::VOID).with_immediate(call.to_bits()), &operands);
    if parameter.ty == private { copy } else { writer.op(Op::AddrSpaceCast, parameter.ty, &[copy]) }
}

/// Whether no other module can ask for it. Kernels always stay.
fn is_optional(module: &Module, function: &Function) -> bool {
    let linkage = module.symbols[function.symbol].linkage;
    (linkage.is_local() || linkage == Linkage::AvailableExternally)
        && module.declaration(function.symbol).is_some_and(|it| it.convention == Convention::C)
}

/// Lets `change` work on each function that must stay, before its references are followed. Returns the others' bodies.
fn visit_needed(
    module: &Module,
    functions: &mut [Function],
    mut change: impl FnMut(&mut [Function], usize) -> Result<()>,
) -> Result<SecondaryMap<Symbol, Option<usize>>> {
    let roots = functions.iter().rev().filter(|function| !is_optional(module, function));
    let mut pending: Vec<Symbol> = roots.map(|function| function.symbol).collect();
    for global in module.symbols.values() {
        match &global.kind {
            GlobalKind::Alias { target, .. } => pending.push(*target),
            GlobalKind::Variable(Variable { initializer: Some(image), .. }) => {
                pending.extend(image.addresses.iter().map(|address| address.symbol))
            }
            _ => {}
        }
    }
    let (mut unvisited, mut constants, mut is_seen) = (bodies(functions), Vec::new(), Vec::new());
    while let Some(symbol) = pending.pop() {
        let Some(index) = unvisited[symbol].take() else { continue };
        change(functions, index)?;
        let (function, values) = (&functions[index], &functions[index].values);
        is_seen.clear();
        is_seen.resize(values.len(), false);
        constants.extend(function.insts());
        while let Some(user) = constants.pop() {
            for &operand in values.operands(user).iter().filter(|&&operand| values[operand].is_constant()) {
                match values[operand].op {
                    Op::Const => {}
                    Op::Global => pending.push(values[operand].symbol()),
                    _ => constants.extend((!std::mem::replace(&mut is_seen[operand.index()], true)).then_some(operand)),
                }
            }
        }
    }
    Ok(unvisited)
}

#[cfg(test)]
mod tests {
    use crate::{Kind, Options};

    #[test]
    fn exponential_growth_is_refused() {
        let mut source = String::from("define void @f0() alwaysinline {\n  fence seq_cst\n  ret void\n}\n");
        for level in 1..=40 {
            let call = format!("  call void @f{}()\n", level - 1);
            source += &format!("define void @f{level}() alwaysinline {{\n{call}{call}  ret void\n}}\n");
        }
        let compiled = crate::compile(source.as_bytes(), &Options { processor: "gfx900".into(), ..Options::default() });
        assert_eq!(compiled.reports.iter().map(|report| report.kind).collect::<Vec<_>>(), [Kind::Limit]);
    }

    #[test]
    fn a_long_chain_is_copied_once() {
        let mut source = String::from("define internal void @f0() alwaysinline {\n  fence seq_cst\n  ret void\n}\n");
        for level in 1..=3000 {
            let linkage = if level < 3000 { "internal" } else { "" };
            source += &format!(
                "define {linkage} void @f{level}() alwaysinline {{\n  call void @f{}()\n  ret void\n}}\n",
                level - 1
            );
        }
        let compiled = crate::compile(source.as_bytes(), &Options { processor: "gfx900".into(), ..Options::default() });
        let assembly = String::from_utf8(compiled.output.unwrap()).unwrap();
        assert!(assembly.contains("buffer_wbinvl1") && !assembly.contains("s_swappc"));
    }
}
