//! Holds back what memory operations do until the wave has waited for them.
//!
//! An operation takes effect at once, but until it is certain to have finished, its result may not be touched.
//! A wait for a count of `n` makes that certain if `n` later operations finish after it, or if `n` is 0.

use rustc_hash::FxHashMap;
use wavelc_targets::{Generation, Operand, Reg, Target};

use crate::code::{Step, StepId};
use crate::error::{Checked, ErrorKind, conflict};
use crate::memory::SHARED_APERTURE;
use crate::registers::{Named, RegSet, registers_of};
use crate::statistics::Clock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    /// Vector memory loads, and on gfx9 stores.
    Vm,
    /// LDS, scalar memory and messages.
    Lgkm,
    /// Vector memory stores from gfx10 on.
    Vs,
}

impl Counter {
    const ALL: [Counter; 3] = [Counter::Vm, Counter::Lgkm, Counter::Vs];

    fn name(self) -> &'static str {
        ["vmcnt", "lgkmcnt", "vscnt"][self as usize]
    }
}

/// How an operation counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counting {
    /// By [`Counter`].
    pub counters: [bool; 3],
    /// It may finish before earlier operations, or after later ones.
    pub is_unordered: bool,
}

impl Counting {
    pub const SCALAR: Counting = Counting { is_unordered: true, ..Counting::on(Counter::Lgkm) };

    pub const fn on(counter: Counter) -> Counting {
        let mut counters = [false; 3];
        counters[counter as usize] = true;
        Counting { counters, is_unordered: false }
    }
}

/// Bytes that an operation writes, by their flat address.
pub type Written = Vec<std::ops::Range<u64>>;

pub struct Outstanding {
    pub step: StepId,
    result: Operand,
    /// For each counter that must still be waited on, the operation's place among its ordered operations.
    tickets: [Option<u64>; 3],
    is_unordered: bool,
    written: Written,
    /// It is a load from memory into LDS.
    fills_lds: bool,
    /// On the wave's clock.
    finishes_at: u64,
}

impl Outstanding {
    fn counter(&self) -> &'static str {
        Counter::ALL.into_iter().find(|&counter| self.tickets[counter as usize].is_some()).map_or("", Counter::name)
    }
}

/// A register that a scalar load filled from bytes that it should not rely on.
struct Doubt {
    register: Reg,
    load: StepId,
    kind: ErrorKind,
}

pub struct Waits {
    outstanding: Vec<Outstanding>,
    issued: [u64; 3],
    /// A full counter stalls the wave.
    limits: [u64; 3],
    doubts: Vec<Doubt>,
    /// The results of `outstanding` and the registers of `doubts`.
    guarded: RegSet,
    lds_fills: usize,
    pub clock: Clock,
}

impl Waits {
    pub fn new(target: &Target) -> Waits {
        let limits = [63, if target.generation() == Generation::Gfx9 { 15 } else { 63 }, 63];
        Waits {
            outstanding: vec![],
            issued: [0; 3],
            limits,
            doubts: vec![],
            guarded: RegSet::default(),
            lds_fills: 0,
            clock: Clock::default(),
        }
    }

    pub fn outstanding(&self) -> &[Outstanding] {
        &self.outstanding
    }

    #[inline]
    pub fn check(&mut self, step: &Step) -> Checked {
        if self.guarded.intersects(&step.reads) || self.guarded.intersects(&step.writes) {
            return self.check_guarded(step);
        }
        Ok(())
    }

    fn check_guarded(&mut self, step: &Step) -> Checked {
        for earlier in &self.outstanding {
            let overlap = |set: &RegSet| registers_of(earlier.result).find(|&register| set.contains(register));
            // A later load may overwrite an earlier one's result if it is sure to arrive later.
            let arrives_later = step.action.counting().is_some_and(|later| {
                let covers = |(ticket, counts): (&Option<u64>, bool)| ticket.is_none() || counts;
                !earlier.is_unordered && !later.is_unordered && earlier.tickets.iter().zip(later.counters).all(covers)
            });
            let (verb, register) = match (overlap(&step.reads), overlap(&step.writes)) {
                (Some(register), _) => ("read", register),
                (None, Some(register)) if !arrives_later => ("written", register),
                _ => continue,
            };
            let (register, counter) = (Named(register), earlier.counter());
            let message = format_args!("{register} is {verb} before its load was waited for with {counter}");
            return conflict(ErrorKind::Wait, earlier.step, message);
        }
        let read = self.doubts.iter().filter(|doubt| step.reads.contains(doubt.register));
        let verdict = read.min_by_key(|doubt| doubt.kind == ErrorKind::Overrun).map_or(Ok(()), |doubt| {
            let origin = match doubt.kind {
                ErrorKind::StaleScalarLoad => "from bytes that this launch wrote, which the scalar cache does not see",
                _ => "from outside its buffer",
            };
            conflict(doubt.kind, doubt.load, format_args!("{} was loaded {origin}", Named(doubt.register)))
        });
        self.doubts.retain(|doubt| !step.writes.contains(doubt.register));
        self.guard();
        verdict
    }

    fn guard(&mut self) {
        self.guarded = RegSet::default();
        self.outstanding.iter().for_each(|operation| self.guarded.add(operation.result));
        self.doubts.iter().for_each(|doubt| self.guarded.add(Operand::Reg(doubt.register, 1)));
        self.lds_fills = self.outstanding.iter().filter(|operation| operation.fills_lds).count();
    }

    /// Makes reading a register an error, until it is overwritten. Compilers widen scalar loads and leave the excess
    /// unused, so the load itself is none.
    pub fn doubt(&mut self, register: Reg, load: StepId, kind: ErrorKind) {
        self.doubts.push(Doubt { register, load, kind });
        self.guarded.add(Operand::Reg(register, 1));
    }

    pub fn issue(&mut self, step: &Step, counting: Counting, written: Written, fills_lds: bool) {
        let Counting { counters, is_unordered } = counting;
        let tickets = std::array::from_fn(|counter| {
            self.issued[counter] += u64::from(counters[counter] && !is_unordered);
            counters[counter].then_some(self.issued[counter])
        });
        let result = step.instruction.defs[0];
        // One such entry stands for any number, and no count would ever retire them.
        if is_unordered && result == Operand::Off && self.outstanding.len() > 255 {
            return;
        }
        let finishes_at = self.clock.now + u64::from(step.cost.class.latency());
        self.outstanding.push(Outstanding {
            step: step.id,
            result,
            tickets,
            is_unordered,
            written,
            fills_lds,
            finishes_at,
        });
        self.guarded.add(result);
        self.lds_fills += usize::from(fills_lds);
        for counter in Counter::ALL {
            let limit = self.limits[counter as usize];
            if counters[counter as usize] && self.outstanding.len() as u64 > limit {
                self.wait(counter, limit);
            }
        }
    }

    pub fn wait(&mut self, counter: Counter, count: u64) {
        let (issued, before) = (self.issued[counter as usize], self.outstanding.len());
        self.outstanding.retain_mut(|operation| {
            let is_ordered = !operation.is_unordered;
            operation.tickets[counter as usize].take_if(|ticket| count == 0 || is_ordered && issued - *ticket >= count);
            let goes_on = operation.tickets != [None; 3];
            if !goes_on {
                self.clock.wait_until(operation.finishes_at);
            }
            goes_on
        });
        if self.outstanding.len() < before {
            self.guard();
        }
    }

    /// A wave's own read of LDS is not ordered after its loads from memory into LDS.
    #[inline]
    pub fn check_lds_read(&self, bytes: std::ops::Range<u64>) -> Checked {
        if self.lds_fills == 0 {
            return Ok(());
        }
        let overlaps =
            |fill: &&Outstanding| fill.written.iter().any(|range| range.start < bytes.end && bytes.start < range.end);
        match self.outstanding.iter().filter(|operation| operation.fills_lds).find(overlaps) {
            Some(fill) => conflict(ErrorKind::Wait, fill.step, "LDS is read before its load was waited for with vmcnt"),
            None => Ok(()),
        }
    }
}

/// The bytes whose stores were still outstanding when their waves reached a barrier.
#[derive(Default)]
pub struct LateStores(FxHashMap<u64, (usize, StepId)>);

impl LateStores {
    pub fn add(&mut self, wave: usize, waits: &Waits) {
        for store in &waits.outstanding {
            for range in &store.written {
                // A flat store is on two counters, and only one of them is for these bytes.
                let is_on_lgkm = range.start >= SHARED_APERTURE && !store.fills_lds;
                let [vm, lgkm, vs] = store.tickets.map(|ticket| ticket.is_some());
                if if is_on_lgkm { lgkm } else { vm || vs } {
                    self.0.extend(range.clone().map(|byte| (byte, (wave, store.step))));
                }
            }
        }
    }

    #[inline]
    pub fn check_read(&self, wave: usize, bytes: std::ops::Range<u64>) -> Checked {
        if self.0.is_empty() {
            return Ok(());
        }
        match bytes.filter_map(|byte| self.0.get(&byte)).find(|(writer, _)| *writer != wave) {
            Some(&(writer, store)) => conflict(
                ErrorKind::LateStore,
                store,
                format_args!("reads a store that wave {writer} did not wait for before the barrier"),
            ),
            None => Ok(()),
        }
    }
}
