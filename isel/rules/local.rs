//! Gives the variables in LDS their addresses.
//!
//! A kernel packs the variables that only kernels name. One that a callable function names has the same address in
//! every kernel, below those, so that the function needs no table to find it. Dynamic LDS follows all of them.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

use crate::ir::{Convention, Function, Linkage, Module, Op, Space, Symbol};

#[derive(Clone, Copy, Default)]
pub struct LocalUse {
    pub bytes: u64,
    pub dynamic: bool,
}

#[derive(Default)]
pub struct LocalLayout {
    shared: SecondaryMap<Symbol, Option<u64>>,
    /// By entry point and variable.
    own: FxHashMap<(Symbol, Symbol), u64>,
    pub entries: SecondaryMap<Symbol, LocalUse>,
}

/// The variables and the functions that one function names.
#[derive(Clone, Default)]
struct Names {
    variables: Vec<Symbol>,
    functions: Vec<Symbol>,
    calls_indirectly: bool,
}

impl LocalLayout {
    pub fn of(module: &Module, functions: &[Function]) -> LocalLayout {
        let mut layout = LocalLayout::default();
        let is_local = |symbol| module.symbols[symbol].space == Space::LOCAL && module.variable(symbol).is_some();
        let stated = |symbol| module.declaration(symbol).map_or(0, |it| u64::from(module.settings(it).lds_bytes));
        if !module.symbols.keys().any(|symbol| is_local(symbol) || stated(symbol) > 0) {
            return layout;
        }
        let size = |symbol| module.variable(symbol).map_or(0, |variable| module.types.size(variable.ty));
        let align = |symbol| {
            module.symbols[symbol]
                .align
                .or(module.variable(symbol).map(|variable| module.types.align(variable.ty)))
                .unwrap_or(1)
        };
        let is_dynamic = |symbol| size(symbol) == 0 && module.symbols[symbol].linkage == Linkage::External;
        let is_entry = |symbol| {
            module
                .declaration(symbol)
                .is_some_and(|function| !matches!(function.convention, Convention::C | Convention::Graphics))
        };
        let fixed_address = |symbol| module.variable(symbol).and_then(|variable| variable.absolute_address);
        let place = |end: &mut u64, symbol| {
            let address = end.next_multiple_of(align(symbol));
            *end = address.saturating_add(size(symbol)).min(1 << 60);
            address
        };

        let mut names: SecondaryMap<Symbol, Names> = SecondaryMap::new();
        let mut shared = Vec::new();
        for function in functions {
            let (values, own) = (&function.values, &mut names[function.symbol]);
            for symbol in values
                .keys()
                .filter(|&value| values[value].op == Op::Global)
                .map(|value| module.aliasee(values[value].symbol()))
            {
                own.variables.extend(is_local(symbol).then_some(symbol));
                own.functions.extend(module.declaration(symbol).map(|_| symbol));
            }
            own.calls_indirectly = function
                .insts()
                .any(|inst| values[inst].op == Op::Call && values[values.operands(inst)[0]].op != Op::Global);
            own.variables.sort_unstable_by_key(|&symbol| (Reverse(align(symbol)), symbol));
            own.variables.dedup();
            shared.extend(
                own.variables.iter().filter(|&&symbol| !is_entry(function.symbol) || fixed_address(symbol).is_some()),
            );
        }
        shared.sort_unstable_by_key(|&symbol| (Reverse(align(symbol)), symbol));
        shared.dedup();
        let mut end = shared
            .iter()
            .filter_map(|&symbol| Some(fixed_address(symbol)?.saturating_add(size(symbol))))
            .max()
            .unwrap_or(0)
            .min(1 << 60);
        for &symbol in shared.iter().filter(|&&symbol| !is_dynamic(symbol)) {
            layout.shared[symbol] = Some(fixed_address(symbol).unwrap_or_else(|| place(&mut end, symbol)).min(1 << 60));
        }

        let mut dynamic_align = 1;
        let (mut visited, mut sharing_dynamic, mut dynamic_start) =
            (SecondaryMap::<Symbol, Option<Symbol>>::new(), Vec::new(), 0);
        for entry in functions.iter().map(|function| function.symbol).filter(|&symbol| is_entry(symbol)) {
            let (mut reached, mut stack) = (Vec::new(), vec![entry]);
            while let Some(function) = stack.pop().filter(|_| !shared.is_empty()) {
                if visited[function].replace(entry) != Some(entry) {
                    reached.extend(if names[function].calls_indirectly { &shared } else { &names[function].variables });
                    stack.extend(&names[function].functions);
                }
            }
            let ends = reached.iter().filter_map(|&symbol| Some(layout.shared[symbol]? + size(symbol)));
            let mut end = ends.fold(stated(entry), u64::max);
            let (dynamic, fixed): (Vec<Symbol>, _) =
                names[entry].variables.iter().partition(|&&symbol| is_dynamic(symbol));
            for symbol in fixed.into_iter().filter(|&symbol| layout.shared[symbol].is_none()) {
                layout.own.insert((entry, symbol), place(&mut end, symbol));
            }
            let shares_dynamic = reached.iter().any(|&symbol| is_dynamic(symbol) && shared.contains(&symbol));
            let all_dynamic = dynamic.iter().chain(&reached).filter(|&&symbol| is_dynamic(symbol));
            let strictest = all_dynamic.map(|&symbol| align(symbol)).max().unwrap_or(1);
            let end = end.next_multiple_of(strictest);
            layout.entries[entry] = LocalUse { bytes: end, dynamic: shares_dynamic || !dynamic.is_empty() };
            if shares_dynamic {
                sharing_dynamic.push(entry);
                (dynamic_start, dynamic_align) = (dynamic_start.max(end), dynamic_align.max(strictest));
            }
        }
        // Kernels whose callees name dynamic LDS all start it at one address.
        let dynamic = || shared.iter().copied().filter(|&symbol| is_dynamic(symbol));
        let dynamic_start = dynamic_start.next_multiple_of(dynamic().map(align).fold(dynamic_align, u64::max));
        sharing_dynamic.into_iter().for_each(|entry| layout.entries[entry].bytes = dynamic_start);
        dynamic().for_each(|symbol| layout.shared[symbol] = Some(dynamic_start));
        layout
    }

    pub fn address(&self, function: Symbol, variable: Symbol) -> u64 {
        let dynamic = || self.entries[function].bytes;
        self.own.get(&(function, variable)).copied().or(self.shared[variable]).unwrap_or_else(dynamic)
    }
}
