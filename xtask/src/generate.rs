//! Turns the opcode tables in `targets/tables` into the Rust in `targets/generated`.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

const FORMATS: [&str; 18] = [
    "sop1", "sop2", "sopk", "sopc", "sopp", "smem", "vop1", "vop2", "vopc", "vop3", "vop3p", "ds", "flat", "global",
    "scratch", "mubuf", "mtbuf", "mimg",
];
const FAMILIES: [&str; 5] = ["gfx9", "gfx90a", "gfx942", "gfx10", "gfx11"];
const FORMS: [&str; 7] = ["long", "sdwa", "dpp", "long-dpp", "clamp", "omod", "op-sel"];
const IMAGE_PARTS: [&str; 8] = ["offset", "bias", "compare", "gradients", "g16", "coordinates", "level", "gather"];
const HEADER: &str = "// @generated from ../tables by `cargo xtask generate`. Do not edit.\n";

pub fn run() -> Result<()> {
    for (path, text) in files()? {
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// Each generated file with what it should hold.
fn files() -> Result<[(PathBuf, String); 2]> {
    let targets = crate::root().join("targets");
    let mut output = Output::default();
    for format in FORMATS {
        let path = targets.join(format!("tables/{format}.txt"));
        let text = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
            let added = Row::parse(line, format).and_then(|row| output.add(&row));
            added.with_context(|| format!("{}:{}", path.display(), index + 1))?;
        }
    }
    Ok([(targets.join("generated/opcodes.rs"), output.opcodes()), (targets.join("generated/rows.rs"), output.rows())])
}

/// One line of a table, split into its columns.
struct Row<'a> {
    name: &'a str,
    format: &'a str,
    codes: Vec<&'a str>,
    defs: Vec<&'a str>,
    uses: Vec<&'a str>,
    properties: Vec<Property<'a>>,
}

/// `key=value@families`.
struct Property<'a> {
    key: &'a str,
    value: &'a str,
    families: Option<&'a str>,
}

impl<'a> Row<'a> {
    fn parse(line: &'a str, format: &'a str) -> Result<Row<'a>> {
        let words = |text: &'a str| text.split_whitespace().collect::<Vec<_>>();
        let [head, operands, properties] = line.split('|').collect::<Vec<_>>()[..] else {
            bail!("expected three columns");
        };
        let head = words(head);
        ensure!(head.len() == 1 + FAMILIES.len(), "expected a mnemonic and a code for each family");
        let (defs, uses) = operands.split_once("<-").unwrap_or_default();
        let properties = properties.split_whitespace().map(|word| {
            let (word, families) = word.split_once('@').map_or((word, None), |(word, list)| (word, Some(list)));
            let (key, value) = word.split_once('=').unwrap_or((word, ""));
            Property { key, value, families }
        });
        let (name, codes) = (head[0], head[1..].to_vec());
        Ok(Row { name, format, codes, defs: words(defs), uses: words(uses), properties: properties.collect() })
    }

    /// The value of a property that holds in this family.
    fn get(&self, key: &str, family: &str) -> Option<&'a str> {
        let holds = |property: &&Property| property.families.is_none_or(|list| list.split(',').any(|f| f == family));
        self.properties.iter().filter(holds).find(|property| property.key == key).map(|property| property.value)
    }

    fn forms(&self, format: &str, family: &str) -> Vec<String> {
        if !format.starts_with("vop") {
            return Vec::new();
        }
        let is_gfx11 = family == "gfx11";
        let is_short = !format.starts_with("vop3");
        let applies = |form| match form {
            "long" | "dpp" => is_short,
            "sdwa" => is_short && !is_gfx11,
            "long-dpp" => is_gfx11,
            _ => true,
        };
        let forms = FORMS.into_iter().filter(|form| applies(form) && self.get(form, family).is_some());
        let mut forms: Vec<String> = forms.map(String::from).collect();
        let sources = self.uses.len() - usize::from(self.get("tied", family).is_some());
        for (index, slot) in self.uses[..sources].iter().enumerate().take(3) {
            let is_float = slot.contains('f') && !slot.starts_with("k:");
            if self.get("signs", family).map_or(is_float, |signs| signs.contains(&index.to_string())) {
                forms.push(format!("signs{index}"));
            }
        }
        let is_half = |slot: &&str| [":i16", ":f16", ":bf16"].iter().any(|ty| slot.ends_with(ty));
        if is_gfx11 && self.defs.iter().chain(&self.uses).any(is_half) {
            forms.push("halves".into());
        }
        forms
    }
}

#[derive(Default)]
struct Output {
    opcodes: Vec<String>,
    rows: String,
    names: Pool,
    /// Each mnemonic of any family, with its operation and its place among the names.
    spellings: BTreeSet<(String, String, String)>,
    slots: Pool,
    /// Sets of flags, each written once as a constant.
    constants: Pool,
}

/// Lines of text, each kept once, with the sum of the sizes of those before it.
#[derive(Default)]
struct Pool {
    lines: Vec<String>,
    starts: HashMap<String, usize>,
    size: usize,
}

impl Pool {
    fn intern(&mut self, line: &str, size: usize) -> usize {
        *self.starts.entry(line.into()).or_insert_with(|| {
            self.lines.push(line.into());
            self.size += size;
            self.size - size
        })
    }
}

impl Output {
    fn add(&mut self, row: &Row) -> Result<()> {
        let slots = row.defs.iter().chain(&row.uses).map(|slot| self.slot(slot)).collect::<Result<Vec<_>>>()?;
        let slots = (self.slots.intern(&slots.concat(), slots.len()), row.defs.len(), row.uses.len());
        let (mut traits, mut image, mut swapped, mut passes) = (vec![], vec![], "None".into(), "[0; 4]".into());
        for &Property { key, value, .. } in &row.properties {
            match key {
                "commutes" => swapped = format!("Some({})", camel_case(row.name)),
                "swapped" => swapped = format!("Some({})", camel_case(value)),
                "passes" => passes = format!("[{}]", value.replace('-', "0")),
                "atomic" => traits.extend(["atomic", "loads", "stores"]),
                "signs" | "needs" | "was" => {}
                _ if FORMS.contains(&key) => {}
                _ if IMAGE_PARTS.contains(&key) => image.push(key),
                _ => traits.push(key),
            }
        }
        let cells = FAMILIES.iter().zip(&row.codes).map(|(family, code)| self.cell(row, family, code));
        let cells = cells.collect::<Vec<_>>().join(", ");
        let (name, format) = (self.name(row.name), camel_case(row.format));
        let (traits, image) = (self.flags("Traits", &traits), self.flags("ImageParts", &image));
        writeln!(self.rows, "    r({name}, {format}, {slots:?}, {traits}, {swapped}, {passes}, {image}, [{cells}]),")?;
        self.opcodes.push(camel_case(row.name));
        Ok(())
    }

    fn cell(&mut self, row: &Row, family: &str, code: &str) -> String {
        if code == "-" {
            return "None".into();
        }
        let (format, code) = code.split_once(':').unwrap_or((row.format, code));
        let spelling = row.get("was", family).filter(|_| family != "gfx11").unwrap_or(row.name);
        let name = self.name(spelling);
        self.spellings.insert((spelling.into(), camel_case(row.name), name.clone()));
        let forms = self.flags("Forms", &row.forms(format, family));
        let needs = row.get("needs", family).map_or("None".into(), |feature| format!("Some(Feature::{feature})"));
        format!("c({}, {code}, {name}, {forms}, {needs})", camel_case(format))
    }

    fn slot(&mut self, slot: &str) -> Result<String> {
        let slot = if slot == "-" { "?:var" } else { slot };
        let (letters, ty) = slot.split_once(':').with_context(|| format!("`{slot}` has no type"))?;
        let kinds = [('s', "sgpr"), ('v', "vgpr"), ('a', "agpr"), ('i', "inline"), ('k', "literal"), ('?', "off")];
        let letters = letters.replace('*', "svik");
        let accepts: Vec<_> = kinds.iter().filter(|kind| letters.contains(kind.0)).map(|kind| kind.1).collect();
        ensure!(accepts.len() == letters.len(), "`{slot}` has an unknown letter");
        let ty = match ty.split_at(1) {
            _ if ty == "acc" => "Accumulator".into(),
            _ if ty == "var" => "Variable".into(),
            ("x", count) => format!("Dwords({count})"),
            ("2", element) => format!("Packed{}", camel_case(element)),
            _ => camel_case(ty),
        };
        Ok(format!(" Slot {{ ty: {ty}, accepts: {} }},", self.flags("Accepts", &accepts)))
    }

    fn name(&mut self, name: &str) -> String {
        format!("Name({}, {})", self.names.intern(name, name.len()), name.len())
    }

    fn flags(&mut self, ty: &str, flags: &[impl AsRef<str>]) -> String {
        let unions =
            flags.iter().map(|flag| format!(".union({ty}::{})", flag.as_ref().to_uppercase().replace('-', "_")));
        format!("K{}", self.constants.intern(&format!("{ty} = {ty}::empty(){}", unions.collect::<String>()), 1))
    }

    fn opcodes(&self) -> String {
        let variants: String = self.opcodes.iter().map(|opcode| format!("    {opcode},\n")).collect();
        let all: String = self.opcodes.chunks(6).map(|chunk| format!("        {},\n", chunk.join(", "))).collect();
        format!(
            "{HEADER}
use Opcode::*;

/// An operation. It is named after its gfx11 mnemonic, or after that of the newest family that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u16)]
pub enum Opcode {{
{variants}}}

impl Opcode {{
    pub const ALL: &[Opcode] = &[
{all}    ];
}}
"
        )
    }

    fn rows(&self) -> String {
        let constants = self.constants.lines.iter().enumerate();
        let constants: String = constants.map(|(index, line)| format!("const K{index}: {line};\n")).collect();
        let names: String = self.names.lines.chunks(6).map(|chunk| format!("    {}\\\n", chunk.concat())).collect();
        let slots = self.slots.lines.iter().filter(|line| !line.is_empty());
        let slots: String = slots.map(|line| format!("   {line}\n")).collect();
        let spellings: Vec<_> = self.spellings.iter().map(|(_, opcode, name)| format!("({name}, {opcode})")).collect();
        let spelling_count = spellings.len();
        let spellings: String = spellings.chunks(4).map(|chunk| format!("    {},\n", chunk.join(", "))).collect();
        let (slot_count, row_count, rows) = (self.slots.size, self.opcodes.len(), &self.rows);
        format!(
            "{HEADER}
use crate::opcode::{{Cell, Name, Row}};
use crate::{{Accepts, Feature, Format, Forms, ImageParts, Opcode, Slot, Traits}};
use crate::{{Format::*, Opcode::*, OperandType::*}};

const fn c(format: Format, code: u16, name: Name, forms: Forms, needs: Option<Feature>) -> Option<Cell> {{
    Some(Cell {{ format, code, name, forms, needs }})
}}

#[allow(clippy::too_many_arguments)]
const fn r(
    name: Name, format: Format, slots: (u16, u8, u8), traits: Traits, swapped: Option<Opcode>, passes: [u8; 4],
    image: ImageParts, cells: [Option<Cell>; 5],
) -> Row {{
    Row {{ name, format, slots, traits, swapped, passes, image, cells }}
}}

{constants}
pub(crate) static NAMES: &str = \"\\
{names}\";

/// In the order of the mnemonics.
pub(crate) static SPELLINGS: [(Name, Opcode); {spelling_count}] = [
{spellings}];

pub(crate) static SLOTS: [Slot; {slot_count}] = [
{slots}];

pub(crate) static ROWS: [Row; {row_count}] = [
{rows}];
"
        )
    }
}

fn camel_case(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

#[test]
fn generated_code_is_fresh() {
    for (path, text) in files().unwrap() {
        let is_fresh = fs::read_to_string(&path).unwrap().lines().eq(text.lines());
        assert!(is_fresh, "{} is stale: run `cargo xtask generate`", path.display());
    }
}
