//! Instructions that exercise every row of the opcode tables in each encoding, operand kind and modifier.

use wavelc_targets::{
    Accepts, Bits, Control, Dependency, Encoding, Feature, Format, Forms, Instruction, Opcode, Operand, OperandType,
    Reg, Select, Slot, Target, Traits, Unused, Waits, WaveSize, validate, validate_pair,
};

/// One instruction, or a dual-issue pair.
pub type Bundle = Vec<Instruction>;

/// The targets that get every sample. Between them they have every row, family, wave size and encoding feature.
pub fn thorough_targets() -> impl Iterator<Item = Target> {
    let named = |name| Target::named(name).expect("the processor exists");
    let defaults = ["gfx900", "gfx908", "gfx90a", "gfx942", "gfx950", "gfx1012", "gfx1100"].map(named);
    defaults.into_iter().chain(["gfx1030", "gfx1150"].map(|name| Target { wave: WaveSize::Wave64, ..named(name) }))
}

/// The valid samples of an operation, the plainest first.
pub fn of_opcode(opcode: Opcode, target: &Target) -> Vec<Instruction> {
    let mut samples = candidates(opcode, target);
    samples.retain(|sample| validate(sample, target).is_ok());
    samples
}

pub fn all(target: &Target) -> Vec<Bundle> {
    let singles = Opcode::ALL.iter().flat_map(|&opcode| of_opcode(opcode, target));
    singles.map(|sample| vec![sample]).chain(pairs(target)).collect()
}

fn candidates(opcode: Opcode, target: &Target) -> Vec<Instruction> {
    if !target.supports(opcode) {
        return Vec::new();
    }
    let mut samples = Vec::new();
    for base in encodings(plain(opcode, target), target) {
        samples.push(base);
        operand_variants(base, &mut samples, target);
        modifier_variants(base, &mut samples, target);
    }
    for sample in &mut samples {
        sample.complete(target);
    }
    samples.dedup();
    samples
}

/// A different register for each operand, of the first kind that it accepts.
fn plain(opcode: Opcode, target: &Target) -> Instruction {
    let info = opcode.info();
    let in_agprs = opcode.is_mfma(target.family) && !target.has(Feature::UnifiedRegisterFile);
    let operand = |slot: &Slot, place: u16, is_accumulator: bool| match slot.accepts {
        _ if slot.ty == OperandType::Mask => Operand::Reg(Reg::VCC, 1),
        accepts if accepts.contains(Accepts::VGPR) && !(in_agprs && is_accumulator) => {
            Operand::Reg(Reg::vgpr(2 + 32 * place), 1)
        }
        accepts if accepts.contains(Accepts::AGPR) => Operand::Reg(Reg::agpr(2 + 32 * place), 1),
        accepts if accepts.contains(Accepts::SGPR) => Operand::Reg(Reg::sgpr(4 + 16 * place), 1),
        Accepts::LITERAL => Operand::Literal(0x1234),
        _ => Operand::Off,
    };
    let defs: Vec<_> = info.defs.iter().map(|slot| operand(slot, 0, true)).collect();
    let count = if info.format == Format::Mimg { 4 } else { info.uses.len() };
    let uses: Vec<_> =
        info.uses[..count].iter().zip(1..).map(|(slot, place)| operand(slot, place, place == 3)).collect();
    let mut instruction = Instruction::new(opcode, &defs, &uses);
    instruction.modifiers = opcode.default_modifiers(target);
    match &mut instruction.modifiers.control {
        Control::Image { dmask, .. } if opcode.info().name.contains("cmpswap") => *dmask = 3,
        Control::Image { dmask, dim } if opcode == Opcode::ImageMsaaLoad => (*dmask, *dim) = (1, 6),
        Control::Image { dmask, .. } => *dmask |= 1,
        _ => {}
    }
    if opcode == Opcode::VWritelaneB32 {
        instruction.uses[1] = Operand::Reg(Reg::M0, 1);
    }
    if opcode.is(Traits::ONLY_GDS) {
        instruction.modifiers.bits |= Bits::GDS;
    } else if opcode == Opcode::BufferStoreLdsDword {
        instruction.modifiers.bits |= Bits::LDS;
    } else if opcode == Opcode::SWaitcnt {
        instruction.modifiers.immediate = Waits::NONE.pack(target);
    } else if info.name.starts_with("s_waitcnt_") && info.format == Format::Sopk {
        instruction.uses[0] = Operand::Reg(Reg::NULL, 1);
    }
    instruction
}

fn dpp(control: u16, bound_control: bool, fetch_inactive: bool) -> Control {
    Control::Dpp { control, row_mask: 0xa, bank_mask: 0x3, bound_control, fetch_inactive }
}

/// The instruction in each encoding and addressing mode that it might have.
fn encodings(plain: Instruction, target: &Target) -> Vec<Instruction> {
    let (format, forms) = (plain.opcode.format_on(target), plain.opcode.forms(target));
    let mut all = vec![plain];
    let mut add = |change: &dyn Fn(&mut Instruction)| all.push(changed(plain, change));
    let long = if format.is_short_vector() { Encoding::Long } else { Encoding::Native };
    if forms.contains(Forms::LONG) && !plain.opcode.is(Traits::SIDE_EFFECT) {
        add(&|sample| sample.encoding = long);
    }
    if forms.contains(Forms::SDWA) {
        let second = if format == Format::Vop1 { Select::Dword } else { Select::Word1 };
        let (destination, unused) =
            if plain.opcode.sdwa_selects_result() { (Select::Byte3, Unused::Preserve) } else { Default::default() };
        let control = Control::Sdwa { sources: [Select::Byte1, second], sign_extend: [false; 2], destination, unused };
        add(&|sample| sample.modifiers.control = control);
    }
    let dpp8 = |fetch_inactive| Control::Dpp8 { lanes: [0x77, 0x39, 0x05], fetch_inactive };
    let first_dpp = dpp(if target.has(Feature::Dpp64) { 0x153 } else { 0x1b }, true, false);
    for (form, encoding) in [(Forms::DPP, Encoding::Native), (Forms::LONG_DPP, long)] {
        for control in [first_dpp, dpp8(encoding == Encoding::Long)].into_iter().filter(|_| forms.contains(form)) {
            add(&|sample| (sample.encoding, sample.modifiers.control) = (encoding, control));
        }
    }
    match format {
        Format::Smem | Format::Global => add(&|sample| sample.uses[1] = Operand::Off),
        Format::Scratch => (0..3).for_each(|off| add(&|sample| sample.uses[off % 2..=off.min(1)].fill(Operand::Off))),
        Format::Mubuf | Format::Mtbuf if plain.uses[1] != Operand::Off => {
            add(&|sample| sample.modifiers.bits |= Bits::OFFEN);
        }
        Format::Mimg if target.has(Feature::Nsa) => {
            add(&|sample| sample.uses[4..].copy_from_slice(&[9, 200, 77, 140].map(vgpr)))
        }
        _ => {}
    }
    all
}

fn vgpr(number: u16) -> Operand {
    Operand::Reg(Reg::vgpr(number), 1)
}

fn changed(mut instruction: Instruction, change: impl FnOnce(&mut Instruction)) -> Instruction {
    change(&mut instruction);
    instruction
}

fn operand_variants(base: Instruction, samples: &mut Vec<Instruction>, target: &Target) {
    let info = base.opcode.info();
    let is_exhaustive = matches!(base.opcode, Opcode::SMovB32 | Opcode::SMovB64 | Opcode::VAddF32);
    let mut registers = vec![Reg::sgpr(96), Reg::vgpr(222), Reg::agpr(100)];
    let mut constants = vec![Operand::Inline(197), Operand::Literal(0x4321)];
    if is_exhaustive {
        registers.extend((100..256).map(Reg));
        constants.extend((128..=248).map(Operand::Inline));
    }
    let registers = registers.into_iter().map(|reg| Operand::Reg(reg, 1));
    for (index, slot) in info.uses.iter().enumerate().filter(|(index, _)| base.uses[*index] != Operand::Off) {
        let float = (!matches!(slot.ty, OperandType::I16 | OperandType::PackedI16 | OperandType::Accumulator))
            .then_some(Operand::Inline(248));
        for operand in registers.clone().chain(constants.iter().copied()).chain(float) {
            samples.push(changed(base, |sample| sample.uses[index] = operand));
        }
    }
    for index in 0..info.defs.len() {
        samples.extend(registers.clone().map(|operand| changed(base, |sample| sample.defs[index] = operand)));
    }
    if target.has(Feature::Agprs) {
        samples.push(changed(base, |sample| {
            let operands = sample.defs.iter_mut().zip(info.defs).chain(sample.uses.iter_mut().zip(info.uses));
            for (operand, slot) in operands {
                if let (Operand::Reg(reg, _), true) = (operand, slot.accepts.contains(Accepts::AGPR)) {
                    *reg = Reg::agpr(reg.number());
                }
            }
        }));
    }
}

fn modifier_variants(base: Instruction, samples: &mut Vec<Instruction>, target: &Target) {
    let (opcode, format) = (base.opcode, base.format_on(target));
    let mut add = |change: &dyn Fn(&mut wavelc_targets::Modifiers)| {
        samples.push(changed(base, |sample| change(&mut sample.modifiers)));
    };
    for immediate in immediates(&base, target) {
        add(&|modifiers| modifiers.immediate = immediate);
    }
    for bits in Bits::all().iter().chain([
        Bits::GLC | Bits::SLC | Bits::DLC,
        Bits::GLC | Bits::SLC | Bits::SC1,
        Bits::TFE | Bits::LWE,
    ]) {
        add(&|modifiers| modifiers.bits |= bits);
    }
    if format.is_vector_alu() {
        add(&|modifiers| modifiers.omod = 1 + opcode as u8 % 3);
        add(&|modifiers| (modifiers.neg, modifiers.abs) = (1, 1));
        let high_halves = match opcode {
            _ if opcode.is_mixed_precision() => 0b111,
            _ if opcode.is(Traits::SCALED) => 0b011,
            _ if opcode.is(Traits::MATRIX) || !opcode.forms(target).contains(Forms::OP_SEL) => 0,
            _ => base.modifiers.op_sel_hi,
        };
        for bit in [1, 2, 4, 8] {
            add(&|modifiers| modifiers.neg = bit);
            add(&|modifiers| modifiers.abs = bit);
            add(&|modifiers| modifiers.op_sel = bit);
            if high_halves & bit != 0 {
                add(&|modifiers| modifiers.op_sel_hi ^= bit);
            }
        }
    }
    let controls: Vec<Control> = match base.modifiers.control {
        Control::Dpp { .. } if opcode == Opcode::VMovB32 => {
            (0..0x170).map(|at| dpp(at, at % 2 == 0, at % 3 == 0)).collect()
        }
        Control::Sdwa { sources, destination, unused, .. } => [[true, false], [false, true]]
            .map(|sign_extend| Control::Sdwa { sources, sign_extend, destination, unused })
            .into(),
        Control::Matrix { .. } => {
            [(2, 0, 0), (0, 9, 0), (0, 0, 4)].map(|(cbsz, abid, blgp)| Control::Matrix { cbsz, abid, blgp }).into()
        }
        Control::Typed { .. } if opcode == Opcode::TbufferLoadFormatX => {
            (0..128).map(|format| Control::Typed { format }).collect()
        }
        Control::Image { dmask, .. } => {
            let dimensions = (1..8).filter(|_| target.has(Feature::Nsa)).map(|dim| Control::Image { dmask, dim });
            dimensions.chain([3, 4, 13, 15].map(|dmask| Control::Image { dmask, dim: 0 })).collect()
        }
        _ => Vec::new(),
    };
    for control in controls {
        add(&|modifiers| modifiers.control = control);
        if format == Format::Mimg {
            add(&|modifiers| (modifiers.control, modifiers.bits) = (control, modifiers.bits | Bits::A16 | Bits::D16));
        }
    }
}

fn immediates(base: &Instruction, target: &Target) -> Vec<i32> {
    let opcode = base.opcode;
    match opcode {
        Opcode::SWaitcnt => [Waits::ALL, Waits { vm: 35, ..Waits::NONE }, Waits { vm: Waits::ANY, lgkm: 9, exp: 2 }]
            .map(|waits| waits.pack(target))
            .into(),
        Opcode::SWaitcntDepctr => {
            let drains = Dependency::all(target).iter().map(|counter| counter.drain(target).modifiers.immediate);
            drains.chain([Dependency::none(target), 0xfffe]).collect()
        }
        Opcode::SDelayAlu => (0..12).flat_map(|delay| [delay, delay << 7 | (delay % 6) << 4 | 1]).collect(),
        Opcode::SGetregB32 | Opcode::SSetregB32 => {
            (0..64).map(|register| register | 31 << 11).chain([0x1901]).collect()
        }
        Opcode::SSendmsg => (0..0x50).chain([0x122]).collect(),
        Opcode::SSendmsgRtnB32 => (128..136).collect(),
        Opcode::SSetGprIdxOn | Opcode::SSetGprIdxMode => vec![1, 8, 15],
        Opcode::DsSwizzleB32 => vec![0x80e4, 0x41f, 0x1c1f, 0x5c, 0x907, 0x1f, 0xc420, 0xe003, 0x8100],
        _ if opcode.has_signed_immediate() => vec![5, -3],
        _ if opcode.format().is_scalar_alu() || opcode.has_truth_table() => vec![3, 0xc8],
        _ => <[_; 2]>::from(target.offsets(opcode.format()).into_inner()).into(),
    }
}

/// Each operation as either half of a pair with each other, and with each kind of first source.
fn pairs(target: &Target) -> Vec<Bundle> {
    let half = |opcode: Opcode, encoding, first: u16, source: Option<Operand>| {
        let mut half = Instruction { encoding, ..plain(opcode, target) };
        for operand in half.defs.iter_mut().chain(&mut half.uses) {
            if let (true, Operand::Reg(reg, _)) = (operand.is_vgpr(), operand) {
                reg.0 += first;
            }
        }
        half.uses[0] = source.unwrap_or(half.uses[0]);
        half.complete(target);
        half
    };
    let opcodes = || Opcode::ALL.iter().copied().filter(|opcode| opcode.is_dual_y());
    let sources = [None, Some(Operand::Reg(Reg::sgpr(7), 1)), Some(Operand::Literal(0x1234))];
    let mut pairs = Vec::new();
    for (x, y) in opcodes().flat_map(|x| opcodes().map(move |y| (x, y))) {
        for (source, first) in sources.into_iter().zip([0, 1, 2]) {
            pairs.push(vec![half(x, Encoding::DualX, first, None), half(y, Encoding::DualY, first + 1, source)]);
        }
    }
    let is_valid = |half| validate(half, target).is_ok();
    pairs
        .iter()
        .filter(|pair| pair.iter().all(is_valid) && validate_pair(&pair[0], &pair[1]).is_ok())
        .cloned()
        .collect()
}

#[cfg(test)]
mod tests {
    use wavelc_targets::{decode, encode, parse, size, to_text};

    use super::*;

    #[test]
    fn every_row_has_samples() {
        let targets: Vec<_> = thorough_targets().collect();
        for &opcode in Opcode::ALL {
            assert!(targets.iter().any(|target| target.supports(opcode)), "no thorough target has {opcode:?}");
            for target in targets.iter().filter(|target| target.supports(opcode)) {
                let (samples, forms) = (of_opcode(opcode, target), opcode.forms(target));
                let has = |test: fn(&Control) -> bool| samples.iter().any(|sample| test(&sample.modifiers.control));
                let place = (opcode, target.processor.name);
                assert!(!samples.is_empty(), "{place:?}");
                assert_eq!(
                    has(|control| matches!(control, Control::Sdwa { .. })),
                    forms.contains(Forms::SDWA),
                    "{place:?}"
                );
                let has_dpp = forms.intersects(Forms::DPP | Forms::LONG_DPP);
                assert_eq!(has(|control| matches!(control, Control::Dpp { .. })), has_dpp, "{place:?}");
            }
        }
    }

    #[test]
    fn text_and_bytes_read_back() {
        let mut faults = Vec::new();
        for target in thorough_targets() {
            for bundle in all(&target) {
                let (text, mut bytes) = (to_text(&bundle, &target), Vec::new());
                let expected = (bundle[0], bundle.get(1).copied());
                encode(&bundle, &target, &mut bytes);
                let decoded =
                    decode(&bytes, &target).map(|decoded| ((decoded.instruction, decoded.partner), decoded.size));
                let parsed = parse(&text, &target, &mut |_| None).map(|parsed| (parsed.instruction, parsed.partner));
                if decoded != Ok((expected, bytes.len())) || size(&bundle, &target) != bytes.len() {
                    faults.push(format!("{}: {text}: decoded {decoded:?}, not {expected:?}", target.processor.name));
                } else if parsed != Ok(expected) {
                    faults.push(format!("{}: {text}: parsed {parsed:?}, not {expected:?}", target.processor.name));
                }
            }
        }
        assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
    }

    /// Whatever a damaged line or instruction still means must survive being encoded and decoded.
    #[test]
    fn damage_is_refused_or_understood() {
        let mut seed = 1u64;
        let mut below = |limit: usize| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (seed >> 33) as usize % limit
        };
        let pieces =
            ["", "-", "|", "(", "[", "]", ",", ":", "::", " ", "é", "9", "99999999999", "v", ".h", " glc", " lds"];
        let mut understood = 0;
        for target in thorough_targets() {
            for bundle in all(&target).into_iter().step_by(2) {
                let (mut text, mut bytes) = (to_text(&bundle, &target), Vec::new());
                encode(&bundle, &target, &mut bytes);
                let at = below(bytes.len());
                bytes[at] ^= 1 << below(8);
                if let Ok(decoded) = decode(&bytes, &target) {
                    assert!(decoded.size <= bytes.len() && !to_text(&[decoded.instruction], &target).is_empty());
                }
                let at = below(text.len());
                text.replace_range(at..text.len().min(at + below(3)), pieces[below(pieces.len())]);
                match parse(&text, &target, &mut |_| None) {
                    Err(error) => assert!(text.get(error.span).is_some(), "{text}"),
                    Ok(parsed) => {
                        let bundle: Bundle = [parsed.instruction].into_iter().chain(parsed.partner).collect();
                        bytes.clear();
                        encode(&bundle, &target, &mut bytes);
                        let decoded = decode(&bytes, &target).unwrap().instruction;
                        // gfx9 does not encode how many addresses an image has.
                        let is_exact = decoded.opcode.format() != Format::Mimg || target.has(Feature::Nsa);
                        assert!(
                            !is_exact || to_text(&[decoded], &target) == to_text(&bundle[..1], &target),
                            "{text}: {decoded:?}"
                        );
                        understood += 1;
                    }
                }
            }
        }
        assert!(understood > 1000);
    }
}
