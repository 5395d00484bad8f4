//! Makes a failing program small. An edit may break the program; the caller's test, which interprets it, says so.

use wavelc::shrinking::{Input, read, remove_dead_code};
use wavelc_isel::ir::{Block, Function, GlobalKind, Intrinsic, Linkage, Op, Replacements, Type, Value, print};

use super::program::Program;

/// Changes a function at the place with this number. `None` means that there are no more places, and `Some(false)`
/// that this one offers nothing.
type Edit = fn(&mut Function, usize) -> Option<bool>;

/// Each leaves fewer edges or instructions, so shrinking ends.
const EDITS: [Edit; 7] =
    [choose_edge, drop_run::<64>, drop_run::<8>, drop_run::<1>, forward_operand, merge_blocks, bypass_block];

/// The smallest program found for which `fails` still holds.
pub fn shrink(mut program: Program, fails: impl Fn(&Program) -> bool) -> Program {
    let attempt = |program: &mut Program, change: &dyn Fn(&mut Program)| {
        let mut candidate = program.clone();
        change(&mut candidate);
        fails(&candidate).then(|| *program = candidate).is_some()
    };
    attempt(&mut program, &|program| program.max_registers = None);
    attempt(&mut program, &|program| program.launch.groups = [1; 3]);
    loop {
        let before = program.text.clone();
        let items: u32 = program.launch.block.iter().product();
        let mut fewer = [1, 2, 4, 8, 32, 64].into_iter().filter(|&fewer| fewer < items);
        fewer.any(|fewer| attempt(&mut program, &|program| program.launch.block = [fewer, 1, 1]));
        for function in (0..read(before.as_bytes()).functions.len()).rev() {
            let text = without_function(&program.text, function);
            if attempt(&mut program, &|program| program.text.clone_from(&text)) {
                continue;
            }
            for edit in EDITS {
                let mut place = 0;
                while let Some(edited) = edited(&program.text, function, edit, place) {
                    let kept =
                        edited.is_some_and(|text| attempt(&mut program, &|program| program.text.clone_from(&text)));
                    place += usize::from(!kept);
                }
            }
        }
        if program.text == before {
            attempt(&mut program, &|program| program.text = without_unused_symbols(&program.text));
            return program;
        }
    }
}

fn printed(input: &Input) -> String {
    print::module(&input.module, &input.functions, "amdgcn-amd-amdhsa", &|_| None)
}

fn edited(text: &str, function: usize, edit: Edit, place: usize) -> Option<Option<String>> {
    let mut input = read(text.as_bytes());
    let function = input.functions.get_mut(function)?;
    if !edit(function, place)? {
        return Some(None);
    }
    function.remove_unreachable_blocks();
    remove_dead_code(function);
    Some(Some(printed(&input)))
}

fn without_function(text: &str, function: usize) -> String {
    let mut input = read(text.as_bytes());
    let global = &mut input.module.symbols[input.functions.remove(function).symbol];
    if let GlobalKind::Function(declaration) = &mut global.kind {
        (declaration.defined, global.linkage) = (false, Linkage::External);
    }
    printed(&input)
}

fn without_unused_symbols(text: &str) -> String {
    let is_unused = |line: &&str| {
        let name = line.split([' ', '(']).find(|word| word.starts_with('@'));
        (line.starts_with('@') || line.starts_with("declare"))
            && name.is_some_and(|name| text.matches(name).count() == 1)
    };
    text.lines().filter(|line| !is_unused(line)).flat_map(|line| [line, "\n"]).collect()
}

/// Makes a branch or a switch a jump.
fn choose_edge(function: &mut Function, place: usize) -> Option<bool> {
    let forks = function.blocks.iter().filter(|(_, data)| data.successors.len() > 1);
    let mut edges = forks.flat_map(|(block, data)| data.successors.iter().rev().map(move |&target| (block, target)));
    let (block, target) = edges.nth(place)?;
    function.make_jump(block, target);
    Some(true)
}

/// The instructions that are no terminators, last first.
fn candidates(function: &Function) -> Vec<Value> {
    let mut insts: Vec<_> = function.insts().filter(|&inst| !function.values[inst].op.is_terminator()).collect();
    insts.reverse();
    insts
}

/// Puts zeros in the place of so many instructions.
fn drop_run<const LENGTH: usize>(function: &mut Function, place: usize) -> Option<bool> {
    // Without its fences a barrier orders nothing, which the interpreter would not notice.
    let has_barrier = function.insts().any(|inst| function.values[inst].intrinsic() == Some(Intrinsic::Barrier));
    let (mut replacements, mut changed) = (Replacements::default(), false);
    for &inst in candidates(function).chunks(LENGTH).nth(place)? {
        let (op, ty) = (function.values[inst].op, function.values[inst].ty);
        if !(ty.is_pointer() || op == Op::Fence && has_barrier) {
            replacements.replace(inst, function.constant(ty, 0));
            changed = true;
        }
    }
    function.substitute(&mut replacements);
    Some(changed)
}

/// Puts one of an instruction's first operands in its place, or `true`.
fn forward_operand(function: &mut Function, place: usize) -> Option<bool> {
    const CHOICES: usize = 4;
    let inst = *candidates(function).get(place / CHOICES)?;
    let ty = function.values[inst].ty;
    let operand = match place % CHOICES {
        0 => (ty == Type::I1).then(|| function.constant(ty, 1)),
        choice => function.values.operands(inst).get(choice - 1).copied(),
    };
    let Some(operand) = operand.filter(|&operand| operand != inst && function.values[operand].ty == ty) else {
        return Some(false);
    };
    let mut replacements = Replacements::default();
    replacements.replace(inst, operand);
    function.substitute(&mut replacements);
    Some(true)
}

/// The block with this number and the one other block that it jumps to.
fn jump(function: &Function, place: usize) -> Option<Option<(Block, Block)>> {
    let (block, data) = function.blocks.iter().nth(place)?;
    Some(if let [next] = data.successors[..] { (next != block).then_some((block, next)) } else { None })
}

fn merge_blocks(function: &mut Function, place: usize) -> Option<bool> {
    let is_only_way =
        |&(_, next): &(Block, Block)| function.blocks[next].predecessors.len() == 1 && function.phis(next).is_empty();
    let Some((block, next)) = jump(function, place)?.filter(is_only_way) else { return Some(false) };
    let insts = std::mem::take(&mut function.blocks[next].insts);
    function.blocks[block].insts.pop();
    function.blocks[block].insts.extend(insts);
    function.move_successors(next, block);
    Some(true)
}

/// Leads the edges into an empty block to its successor.
fn bypass_block(function: &mut Function, place: usize) -> Option<bool> {
    let Some((block, next)) = jump(function, place)? else { return Some(false) };
    let sources = function.blocks[block].predecessors.clone();
    let is_joined = sources.iter().any(|from| function.blocks[next].predecessors.contains(from));
    if function.blocks[block].insts.len() > 1 || sources.is_empty() || is_joined {
        return Some(false);
    }
    function.replace_predecessor(next, block, &sources);
    sources.into_iter().for_each(|from| function.redirect(from, block, next));
    Some(true)
}
