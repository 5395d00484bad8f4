//! How time and memory grow when a generated input grows tenfold.

use anyhow::Result;

use super::modules::Module;
use super::table::{self, ratio, size, time};
use super::{Bench, SELECTORS, shapes};

const FACTOR: usize = 10;

pub fn run(bench: &Bench) -> Result<()> {
    let start_up = bench.wavelc(&bench.empty()?).arg("-filetype=obj").start_up()?;
    table::head(&["Shape", "N", "Text at 10 N", "DAG", "Growth", "Global", "Growth", "Memory", "Growth"]);
    for shape in shapes::ALL.iter().filter(|shape| bench.wants("shape", shape.name)) {
        let generate = |count| bench.write(&format!("{}-{count}.ll", shape.name), shapes::text(shape.write, count));
        let [small, large] = [generate(shape.count)?, generate(FACTOR * shape.count)?].map(Module::generated);
        let mut cells =
            vec![format!("`{}`: {}", shape.name, shape.meaning), shape.count.to_string(), size(large.bytes() as f64)];
        let mut peaks = [0_f64; 2];
        for selector in SELECTORS {
            let cost = |module| bench.wavelc(module).args(["-filetype=obj", selector]).cost();
            let (small, large) = (cost(&small)?, cost(&large)?);
            cells.extend([time(large.cpu - start_up), ratio(large.cpu - start_up, small.cpu - start_up)]);
            peaks = [peaks[0].max(small.peak_bytes), peaks[1].max(large.peak_bytes)];
        }
        table::row(cells.into_iter().chain([size(peaks[1]), ratio(peaks[1], peaks[0])]));
    }
    Ok(())
}
