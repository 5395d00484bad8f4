//! Warns of valid code that was almost surely written for the other wave size.
//!
//! A false alarm costs more than a miss, so whatever cannot be followed, such as memory and calls, counts as right.

mod divergent_mask;
mod full_mask;
mod half_ballot;
mod lane_count;
mod lane_modulo;
mod search;

use cranelift_entity::EntityRef;
use wavelc_isel::diagnostic::Diagnostic;
use wavelc_isel::ir::*;
use wavelc_isel::rules::Context;
use wavelc_targets::WaveSize;

use crate::opt::{cleanup, fold::is_wave_operation};

/// The lanes of a wave32, and of each half of a wave64.
const HALF_LANES: u64 = 32;
const LOW_HALF: u64 = u32::MAX as u64;

/// A shaped function, with what the warnings look up in it.
struct Subject<'a> {
    function: &'a Function,
    values: &'a Values,
    structure: &'a Structure,
    uniformity: &'a Uniformity,
    wave: WaveSize,
    /// Whether a launch starts here. If not, nothing is known of the arguments.
    is_entry: bool,
    /// Whether a workgroup is too small to have lanes 32 to 63.
    has_small_groups: bool,
    /// Folding a test of the wave size leaves the other size's instructions behind, unused.
    is_live: Vec<bool>,
    users: Lists<Value>,
    homes: Vec<Block>,
}

/// Finds the faults of a shaped function. The wave folds hide some, so this comes before them.
pub fn check(
    context: &Context,
    function: &Function,
    structure: &Structure,
    uniformity: &Uniformity,
) -> Vec<Diagnostic> {
    let (values, wave, mut warnings) = (&function.values, context.target.wave, Vec::new());
    if !function.insts().any(|inst| is_wave_operation(&values[inst])) {
        return warnings;
    }
    let largest_group = match context.declaration.required_group_size {
        Some(sizes) => sizes.into_iter().fold(1, u32::saturating_mul),
        None => context.module.flat_workgroup_size(context.declaration, wave.lanes()).1,
    };
    let subject = Subject {
        function,
        values,
        structure,
        uniformity,
        wave,
        is_entry: context.is_entry(),
        has_small_groups: u64::from(largest_group) <= HALF_LANES,
        is_live: cleanup::live_values(function),
        users: function.users(),
        homes: function.homes(),
    };
    if wave == WaveSize::Wave64 {
        half_ballot::check(&subject, &mut warnings);
        lane_modulo::check(&subject, &mut warnings);
        lane_count::check(&subject, &mut warnings);
    }
    full_mask::check(&subject, &mut warnings);
    divergent_mask::check(&subject, &mut warnings);
    warnings
}

impl Subject<'_> {
    /// The instructions that matter, in order.
    fn insts(&self) -> impl Iterator<Item = Value> {
        self.function.insts().filter(|inst| self.is_live[inst.index()])
    }

    fn users(&self, value: Value) -> impl Iterator<Item = Value> {
        self.users[value.index()].iter().copied().filter(|user| self.is_live[user.index()])
    }

    /// The operand of a two-operand instruction that is not a constant, and the constant.
    fn with_constant(&self, inst: Value) -> Option<(Value, u64)> {
        let &[left, right] = self.values.operands(inst) else { return None };
        [(left, right), (right, left)]
            .into_iter()
            .find_map(|(value, other)| Some((value, self.values.constant(other)?)))
    }
}
