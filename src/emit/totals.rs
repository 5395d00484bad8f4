//! What each function needs with all that it may call.

use cranelift_entity::SecondaryMap;
use wavelc_isel::ir::{Module, Symbol};
use wavelc_targets::Target;

use crate::machine::code::{Code, Usage};

/// The stack that llc assumes where the runtime cannot be told that the size is unknown.
const UNKNOWN_CALLEE_BYTES: u64 = 16384;
const DYNAMIC_ALLOCA_BYTES: u64 = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
    pub vcc: bool,
    pub flat_scratch: bool,
    /// Bytes for each lane, along the deepest chain of calls.
    pub scratch: u64,
    /// `scratch` is not known to be enough.
    pub dynamic_stack: bool,
}

impl Totals {
    fn own(usage: &Usage) -> Totals {
        let &Usage { sgprs, vgprs, agprs, vcc, flat_scratch, dynamic_stack, .. } = usage;
        Totals { sgprs, vgprs, agprs, vcc, flat_scratch, scratch: 0, dynamic_stack }
    }

    fn max(self, other: Totals) -> Totals {
        Totals {
            sgprs: self.sgprs.max(other.sgprs),
            vgprs: self.vgprs.max(other.vgprs),
            agprs: self.agprs.max(other.agprs),
            vcc: self.vcc || other.vcc,
            flat_scratch: self.flat_scratch || other.flat_scratch,
            scratch: self.scratch.max(other.scratch),
            dynamic_stack: self.dynamic_stack || other.dynamic_stack,
        }
    }

    /// With VCC and the other special registers that come from the same file.
    pub fn all_sgprs(&self, target: &Target) -> u32 {
        self.sgprs + target.extra_sgprs(self.vcc, self.flat_scratch)
    }

    pub fn all_vgprs(&self, target: &Target) -> u32 {
        target.total_vgprs(self.vgprs, self.agprs)
    }
}

/// In the order of `codes`. A callee that is unknown, or already running, is taken to be any function of the module.
pub fn of(module: &Module, codes: &[Code], runtime_sizes_stack: bool) -> Vec<Totals> {
    let assumed = |bytes| if runtime_sizes_stack { 0 } else { bytes };
    let unknown = Totals {
        vcc: true,
        flat_scratch: true,
        scratch: assumed(UNKNOWN_CALLEE_BYTES),
        dynamic_stack: true,
        ..Totals::default()
    };
    let any =
        codes.iter().filter(|code| !code.is_entry).map(|code| Totals::own(&code.usage)).fold(unknown, Totals::max);
    let mut index_of: SecondaryMap<Symbol, Option<usize>> = SecondaryMap::new();
    codes.iter().enumerate().for_each(|(index, code)| index_of[code.symbol] = Some(index));
    let callee = |&symbol: &Symbol| index_of[module.aliasee(symbol)];

    // Until a function is finished its entry is `any`, which is what a recursive call to it must count.
    let (mut totals, mut is_entered) = (vec![any; codes.len()], vec![false; codes.len()]);
    let mut stack: Vec<(usize, bool)> = (0..codes.len()).map(|index| (index, false)).collect();
    while let Some((index, has_callees_done)) = stack.pop() {
        let usage = &codes[index].usage;
        if has_callees_done {
            let callees = usage.callees.iter().map(|symbol| callee(symbol).map_or(any, |callee| totals[callee]));
            let mut total = callees.chain(usage.calls_indirectly.then_some(any)).fold(Totals::own(usage), Totals::max);
            total.scratch +=
                u64::from(usage.scratch) + if usage.dynamic_stack { assumed(DYNAMIC_ALLOCA_BYTES) } else { 0 };
            totals[index] = total;
        } else if !std::mem::replace(&mut is_entered[index], true) {
            stack.push((index, true));
            stack.extend(usage.callees.iter().filter_map(callee).map(|callee| (callee, false)));
        }
    }
    totals
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_add_stack_and_share_registers() {
        let names = ["kernel", "middle", "leaf", "even", "odd", "outward", "elsewhere"];
        let module =
            crate::read::read(names.map(|name| format!("declare void @{name}()\n")).concat().as_bytes()).module;
        let rows: [(u32, u32, &[u32]); 6] =
            [(2, 4, &[1, 2]), (8, 16, &[2]), (5, 32, &[]), (3, 8, &[4]), (40, 8, &[3]), (1, 4, &[6])];
        let code = |(number, (vgprs, scratch, callees)): (u32, (u32, u32, &[u32]))| Code {
            symbol: Symbol::from_u32(number),
            is_entry: number == 0,
            instructions: Vec::new(),
            blocks: Vec::new(),
            references: Vec::new(),
            inputs: Default::default(),
            usage: Usage {
                vgprs,
                scratch,
                callees: callees.iter().copied().map(Symbol::from_u32).collect(),
                ..Usage::default()
            },
        };
        let codes: Vec<Code> = (0..).zip(rows).map(code).collect();
        let totals = of(&module, &codes, true);
        let found: Vec<_> = totals.iter().map(|total| (total.vgprs, total.dynamic_stack)).collect();
        assert_eq!(found, [(8, false), (8, false), (5, false), (40, true), (40, true), (40, true)]);
        assert_eq!(totals[0].scratch, 4 + 16 + 32);
        assert_eq!(of(&module, &codes, false)[5].scratch, 4 + UNKNOWN_CALLEE_BYTES);
    }
}
