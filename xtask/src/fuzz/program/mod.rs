//! Makes random kernels as IR text. Each ends, has no undefined behaviour, and gives one result under every right
//! compiler.

mod arithmetic;
mod assembly;
mod atomics;
mod body;
mod buffers;
mod calls;
mod constants;
mod dice;
mod fields;
mod floats;
mod function;
mod graph;
mod kernel;
mod memory;
mod products;
mod prologue;
mod regions;
mod types;
mod waves;

use std::fmt::Write;

use wavelc::RegisterLimit;
use wavelc_isel::ir::Type;
use wavelc_sim::Launch;
use wavelc_targets::{Generation, Target, WaveSize};

use super::Features;
use calls::Signature;
use dice::Dice;
use types::{Operand, Spread, spell};

/// One or two processors of each family.
pub const PROCESSORS: [&str; 10] =
    ["gfx900", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950", "gfx1010", "gfx1030", "gfx1100", "gfx1151"];

/// A kernel with all that is needed to run it.
#[derive(Clone)]
pub struct Program {
    pub text: String,
    pub target: Target,
    pub launch: Launch,
    pub max_registers: Option<RegisterLimit>,
}

/// What is chosen once for a whole program. Programs that differ in these find more than programs that are all alike.
pub struct Plan {
    dice: Dice,
    features: Features,
    target: Target,
    block: [u32; 3],
    /// The percentage of statements and conditions that may use values that vary between lanes.
    divergence: u32,
    /// The percentage of observed values that are stored at once, and not hashed.
    direct_stores: u32,
    empty_blocks: u32,
    /// The most statements in a block.
    block_length: u32,
}

impl Plan {
    fn new(seed: u64, allowed: Features, processors: &[Target]) -> Plan {
        let dice = Dice::new(seed);
        // However many are allowed, a program has only a few features beyond the core.
        let extras = (allowed - Features::CORE).iter().count().max(1) as u32;
        let density = (dice.pick(&[200, 400, 800, 1500]) / extras).min(80);
        let is_chosen = |feature: &Features| dice.chance(if Features::CORE.contains(*feature) { 75 } else { density });
        let mut features: Features = allowed.iter().filter(is_chosen).collect();
        if features.intersects(Features::RECURSION | Features::INDIRECT_CALLS) {
            features |= allowed & Features::CALLS;
        }
        if features.contains(Features::FLUSHING) {
            features = (features | allowed & Features::FLOATS) - Features::BFLOATS;
        }
        if features.contains(Features::DYNAMIC_LDS) {
            features |= allowed & Features::LDS;
        }
        let mut target = dice.pick(processors);
        if target.generation() > Generation::Gfx9 && dice.chance(50) {
            target.wave = WaveSize::Wave64;
        }
        let whole = target.wave.lanes();
        let block = dice.weighted(&[
            (10, [whole, 1, 1]),
            (4, [dice.roll(1..=whole), 1, 1]),
            (2, [whole + 32, 1, 1]),
            (1, [12, 5, 1]),
        ]);
        let (divergence, direct_stores) = (dice.pick(&[15, 50, 70, 95]), dice.pick(&[0, 10, 40, 100]));
        let (empty_blocks, block_length) = (dice.pick(&[0, 20, 60]), dice.pick(&[2, 4, 8]));
        Plan { dice, features, target, block, divergence, direct_stores, empty_blocks, block_length }
    }

    fn has(&self, feature: Features) -> bool {
        self.features.contains(feature)
    }

    /// `weight` if the feature is on, and else 0.
    fn weight(&self, feature: Features, weight: u32) -> u32 {
        if self.has(feature) { weight } else { 0 }
    }

    /// Whether atomics have counters in LDS.
    fn has_shared_counters(&self) -> bool {
        self.has(Features::ATOMICS | Features::LDS)
    }

    fn items(&self) -> u32 {
        self.block.iter().product()
    }

    fn spread(&self) -> Spread {
        if self.dice.chance(self.divergence) { Spread::Varying } else { Spread::Likely }
    }

    fn variables(&self) -> String {
        let table: Vec<_> = (0..memory::TABLE_WORDS).map(|_| self.constant(Type::I32)).collect();
        let mut text = format!(
            "@table = internal addrspace(4) constant [{} x i32] [{}], align 16\n",
            table.len(),
            types::list(&table)
        );
        if self.has(Features::CONSTANT_EXPRESSIONS) {
            text += &self.pointer_table();
        }
        if self.has_shared_counters() {
            let _ = writeln!(text, "@counters = internal addrspace(3) global [{} x i64] poison", atomics::ROW_SLOTS);
        }
        if self.has(Features::LDS | Features::DYNAMIC_LDS) {
            text += "@shared = external addrspace(3) global [0 x i8], align 16\n";
        } else if self.has(Features::LDS) {
            let bytes = self.items() * memory::AREA_BYTES;
            let _ = writeln!(text, "@shared = internal addrspace(3) global [{bytes} x i8] poison, align 16");
        }
        text
    }

    /// A function that may call those in `earlier`.
    fn callee(&self, earlier: &[Signature], signature: &Signature) -> String {
        let parameter = |(number, &(ty, is_in_register)): (usize, &(Type, bool))| {
            Operand::new(format!("%a{number}"), ty, if is_in_register { Spread::Uniform } else { Spread::Varying })
        };
        let own: Vec<_> = signature.parameters.iter().enumerate().map(parameter).collect();
        let list = signature.list(&Operand::new("%depth", Type::I32, Spread::Varying), &own);
        let inlining =
            if signature.is_recursive { "" } else { self.dice.pick(&["", "noinline ", "noinline ", "alwaysinline "]) };
        let (linkage, blocks) =
            (self.dice.word("internal hidden"), function::blocks(self, earlier, Some(signature), own));
        format!("\ndefine {linkage} {} {}{list} {inlining}#0 {{\n{blocks}}}\n", spell(signature.result), signature.name)
    }
}

/// The same arguments give the same program. Each of `processors` has its default wave size.
pub fn generate(seed: u64, allowed: Features, processors: &[Target]) -> Program {
    let plan = Plan::new(seed, allowed, processors);
    let dice = &plan.dice;
    let mut text = format!("target triple = \"amdgcn-amd-amdhsa\"\n\n{}", plan.variables());
    let mut callees: Vec<Signature> = Vec::new();
    for number in 0..plan.weight(Features::CALLS, dice.roll(1..=2)) {
        let name = format!("@f{number}");
        let signature = match callees.last() {
            Some(last) if plan.has(Features::INDIRECT_CALLS) => Signature { name, is_recursive: false, ..last.clone() },
            _ => Signature::random(&plan, name),
        };
        text += &plan.callee(if signature.is_recursive { &[] } else { &callees }, &signature);
        callees.push(signature);
    }

    let groups = dice.pick(&[1, 1, 1, 1, 1, 2]);
    let (kernel, arguments) = plan.kernel(&callees, groups);
    let _ = write!(text, "{kernel}\nattributes #0 = {{ {} }}\n\n!0 = !{{}}\n", plan.attributes());
    let launch =
        Launch { groups: [groups, 1, 1], block: plan.block, arguments, seed, perturb: true, ..Launch::default() };
    // Calls need the registers of their convention, and a matrix product those of its operands.
    let (sgprs, vgprs) = if callees.is_empty() { (24, 12) } else { (48, 48) };
    let vgprs = vgprs + plan.weight(Features::MATRICES, 40);
    let limit = RegisterLimit { sgprs: sgprs + dice.roll(0..=16), vgprs: vgprs + dice.roll(0..=16) };
    Program { text, target: plan.target, launch, max_registers: plan.has(Features::FEW_REGISTERS).then_some(limit) }
}
