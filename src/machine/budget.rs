//! How many registers a function may use, by its attributes and the size of its workgroups.

use wavelc_isel::mir::Class;
use wavelc_isel::rules::Context;
use wavelc_targets::Feature;

use super::liveness::Pressure;
use super::program::Program;
use crate::options::RegisterLimit;

/// A limit is raised to these, which the widest instructions and a kernel's inputs need.
const FEWEST: RegisterLimit = RegisterLimit { sgprs: 24, vgprs: 14 };
/// And to these where the calling convention prescribes registers.
const FEWEST_WITH_CALLS: RegisterLimit = RegisterLimit { sgprs: 52, vgprs: 48 };

pub struct Budget {
    pub sgprs: u32,
    /// With the AGPRs, where they share a file.
    pub vgprs: u32,
    /// More waves than this cannot be had, however few registers are used.
    pub waves: u32,
    pub is_entry: bool,
    is_unified: bool,
    /// A kernel needs the most VGPRs of any callee beside the most AGPRs of any, so all must divide the file alike.
    splits_evenly: bool,
}

impl Budget {
    pub fn of(context: &Context, program: &Program, limit: Option<RegisterLimit>) -> Budget {
        let (target, settings) = (&context.target, context.module.settings(context.declaration));
        let size = context.module.flat_workgroup_size(context.declaration, target.wave.lanes()).1;
        let wanted = settings
            .waves_per_eu
            .filter(|&(fewest, most)| fewest <= most.unwrap_or(target.max_waves()).min(target.max_waves()));
        let fewest = target.min_waves(size).max(wanted.map_or(1, |wanted| wanted.0));
        let lds = context.facts.local.entries[context.symbol].bytes.min(u32::MAX.into()) as u32;
        let waves = target
            .waves_for_workgroup(lds, size)
            .min(wanted.and_then(|wanted| wanted.1).unwrap_or(u32::MAX))
            .max(fewest);

        let extra = target.extra_sgprs(true, true);
        let is_unified = target.has(Feature::UnifiedRegisterFile);
        let stated_sgprs = settings.max_sgprs.filter(|&count| count > 0).map(|count| count.saturating_sub(extra));
        let stated_vgprs =
            settings.max_vgprs.filter(|&count| count > 0).map(|count| count.saturating_mul(1 + u32::from(is_unified)));
        let has_calls = !context.is_entry() || program.summary.has_calls();
        let mut floor = if has_calls { FEWEST_WITH_CALLS } else { FEWEST };
        let has = |wanted: Class| program.body.classes.values().any(|&class| class == wanted);
        if limit.is_some() && has(Class::WholeWave) {
            floor.vgprs += FEWEST.vgprs;
        }
        if is_unified && has(Class::Accumulator) {
            floor.vgprs += FEWEST.vgprs;
        }
        let lowest = |most: u32, wishes: [Option<u32>; 2], floor: u32| {
            wishes.into_iter().flatten().fold(most, u32::min).max(floor)
        };
        Budget {
            sgprs: lowest(
                target.addressable_sgprs().min(target.sgprs_for_waves(fewest) - extra),
                [stated_sgprs, limit.map(|limit| limit.sgprs)],
                floor.sgprs,
            ),
            vgprs: lowest(target.vgprs_for_waves(fewest), [stated_vgprs, limit.map(|limit| limit.vgprs)], floor.vgprs),
            waves,
            is_entry: context.is_entry(),
            is_unified,
            splits_evenly: is_unified && has_calls && context.facts.names_agprs,
        }
    }

    /// The AGPRs that are set aside for values of that class, with one to spare.
    pub fn accumulators(&self, pressure: Pressure) -> u32 {
        match pressure.of(Class::Accumulator) {
            _ if self.splits_evenly => (self.vgprs / 2).min(self.vgprs - FEWEST_WITH_CALLS.vgprs) & !3,
            0 => 0,
            _ if !self.is_unified => self.vgprs,
            needed => (needed + 1)
                .next_multiple_of(4)
                .max(self.vgprs.saturating_sub(256))
                .min(self.vgprs.saturating_sub(FEWEST.vgprs))
                .min(256),
        }
    }
}
