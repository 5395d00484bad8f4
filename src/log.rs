//! What `-print-after` and `-time-passes` collect while passes run, on any thread.

use std::fmt::Write;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use wavelc_isel::ir::{Function, Module, Symbol, print};

use crate::Options;
use crate::read::text::defined_name;

pub(crate) struct Log<'a> {
    /// The text that origins refer to.
    pub source: &'a [u8],
    options: &'a Options,
    entries: Mutex<Entries>,
}

#[derive(Default)]
struct Entries {
    /// In the order in which the passes first ran.
    times: Vec<(&'static str, Duration)>,
    prints: Vec<(Symbol, String)>,
}

impl<'a> Log<'a> {
    pub fn new(source: &'a [u8], options: &'a Options) -> Log<'a> {
        Log { source, options, entries: Mutex::default() }
    }

    /// Runs a pass, and adds its time to the total of that name.
    #[inline]
    pub fn time<T>(&self, pass: &'static str, run: impl FnOnce() -> T) -> T {
        let start = self.options.time_passes.then(Instant::now);
        let result = run();
        if let Some(start) = start {
            self.add_time(pass, start.elapsed());
        }
        result
    }

    #[cold]
    fn add_time(&self, pass: &'static str, time: Duration) {
        let times = &mut self.entries.lock().unwrap_or_else(PoisonError::into_inner).times;
        match times.iter_mut().find(|entry| entry.0 == pass) {
            Some(entry) => entry.1 += time,
            None => times.push((pass, time)),
        }
    }

    /// Keeps the text of a function in any form, if it was asked for after this pass.
    pub fn text_after(&self, pass: &str, function: Symbol, text: impl FnOnce() -> String) {
        debug_assert!(Options::PRINTABLE_PASSES.contains(&pass), "`-print-after` would refuse `{pass}`");
        if self.options.print_after.iter().any(|wanted| wanted == pass || wanted == "all") {
            let entry = (function, format!("; after {pass}\n{}\n", text()));
            self.entries.lock().unwrap_or_else(PoisonError::into_inner).prints.push(entry);
        }
    }

    pub fn ir_after(&self, pass: &str, module: &Module, function: &Function) {
        let names = |origin| defined_name(self.source, origin);
        self.text_after(pass, function.symbol, || print::function(module, function, &names));
    }

    pub fn lowered_after(&self, pass: &str, module: &Module, function: &Function) {
        let names = |origin| defined_name(self.source, origin);
        self.text_after(pass, function.symbol, || print::lowered(module, function, &names));
    }

    pub fn finish(self) -> String {
        let Entries { times, mut prints } = self.entries.into_inner().unwrap_or_else(PoisonError::into_inner);
        prints.sort_by_key(|entry| entry.0);
        let mut text: String = prints.into_iter().map(|entry| entry.1).collect();
        let total: Duration = times.iter().map(|entry| entry.1).sum();
        for (pass, time) in times.iter().chain(self.options.time_passes.then_some(&("total", total))) {
            let _ = writeln!(
                text,
                "{:10.3} ms {:5.1}%  {pass}",
                time.as_secs_f64() * 1e3,
                time.div_duration_f64(total) * 1e2
            );
        }
        text
    }
}
