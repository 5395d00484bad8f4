//! Which of the launch's inputs each function reads, itself or through its callees.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::abi::Input;
use crate::ir::{Function, Intrinsic, Lists, Module, Op, Symbol};

/// Each input that a callee may need, with its intrinsic and the attribute that rules it out.
const ROWS: [(Input, Intrinsic, &str); 10] = [
    (Input::DispatchPointer, Intrinsic::DispatchPointer, "amdgpu-no-dispatch-ptr"),
    (Input::QueuePointer, Intrinsic::QueuePointer, "amdgpu-no-queue-ptr"),
    (Input::ImplicitArguments, Intrinsic::ImplicitArgumentPointer, "amdgpu-no-implicitarg-ptr"),
    (Input::DispatchId, Intrinsic::DispatchId, "amdgpu-no-dispatch-id"),
    (Input::Workgroup(0), Intrinsic::WorkgroupX, "amdgpu-no-workgroup-id-x"),
    (Input::Workgroup(1), Intrinsic::WorkgroupY, "amdgpu-no-workgroup-id-y"),
    (Input::Workgroup(2), Intrinsic::WorkgroupZ, "amdgpu-no-workgroup-id-z"),
    (Input::WorkItem(0), Intrinsic::WorkItemX, "amdgpu-no-workitem-id-x"),
    (Input::WorkItem(1), Intrinsic::WorkItemY, "amdgpu-no-workitem-id-y"),
    (Input::WorkItem(2), Intrinsic::WorkItemZ, "amdgpu-no-workitem-id-z"),
];

/// A bit for each row.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Needs(u16);

impl Needs {
    pub const ALL: Needs = Needs((1 << ROWS.len()) - 1);

    pub fn inputs(self) -> impl Iterator<Item = Input> {
        ROWS.into_iter().enumerate().filter(move |(row, _)| self.0 >> row & 1 != 0).map(|(_, row)| row.0)
    }

    pub fn of_all(module: &Module, functions: &[Function]) -> SecondaryMap<Symbol, Needs> {
        let mut needs: SecondaryMap<Symbol, Needs> = SecondaryMap::new();
        let mut calls = Vec::new();
        for function in functions {
            let values = &function.values;
            for value in function.insts().filter(|&value| matches!(values[value].op, Op::Intrinsic | Op::Call)) {
                if let Some(intrinsic) = values[value].intrinsic() {
                    needs[function.symbol].0 |=
                        ROWS.iter().position(|row| row.1 == intrinsic).map_or(0, |row| 1 << row);
                    continue;
                }
                let callee = Some(&values[values.operands(value)[0]])
                    .filter(|callee| callee.op == Op::Global)
                    .map(|callee| module.aliasee(callee.symbol()));
                let Some((callee, declaration)) = callee.and_then(|callee| Some((callee, module.declaration(callee)?)))
                else {
                    needs[function.symbol] = Needs::ALL;
                    continue;
                };
                calls.push((callee.as_u32(), function.symbol));
                if !declaration.defined || module.symbols[callee].may_be_replaced() {
                    needs[callee].0 |= (0..)
                        .zip(ROWS)
                        .filter(|(_, row)| module.attribute(declaration, row.2).is_none())
                        .map(|(row, _)| 1 << row)
                        .sum::<u16>();
                }
            }
        }
        let mut changed: Vec<Symbol> = calls.iter().map(|call| Symbol::from_u32(call.0)).collect();
        changed.sort_unstable();
        changed.dedup();
        let callers = Lists::group(if calls.is_empty() { 0 } else { module.symbols.len() }, &calls);
        while let Some(callee) = changed.pop() {
            for &caller in &callers[callee.index()] {
                let both = Needs(needs[caller].0 | needs[callee].0);
                changed.extend((std::mem::replace(&mut needs[caller], both) != both).then_some(caller));
            }
        }
        needs
    }
}

impl crate::ir::Global {
    /// Whether the linker may choose another definition.
    pub fn may_be_replaced(&self) -> bool {
        use crate::ir::Linkage::*;
        matches!(self.linkage, Weak | LinkOnce | ExternWeak | Common)
    }
}
