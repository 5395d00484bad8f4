//! Scalar loads, with the witnesses for over-reading and for the stale scalar cache.

use wavelc_targets::{Bits, Opcode, Operand, Reg, Traits};

use super::Machine;
use super::resource::Resource;
use crate::code::Step;
use crate::error::{Checked, ErrorKind, fault};
use crate::garbage::scramble;
use crate::memory::ScalarView;
use crate::waits::Counting;
use crate::wave::Wave;

pub fn handles(opcode: Opcode) -> bool {
    use Opcode::*;
    let name = opcode.info().name;
    name.starts_with("s_load")
        || name.starts_with("s_buffer_load")
        || matches!(opcode, SDcacheInv | SDcacheInvVol | SDcacheWb | SDcacheWbVol | SGl1Inv | SMemtime | SMemrealtime)
}

impl Machine<'_> {
    pub(super) fn scalar_memory(&mut self, step: &Step, wave: &mut Wave) -> Checked {
        match (step.opcode(), step.instruction.defs[0], step.instruction.uses[0]) {
            (opcode, Operand::Reg(first, count), Operand::Reg(base, base_size)) if opcode.is(Traits::LOADS) => {
                let offset = i64::from(wave.uniform(step.instruction.uses[1], self.target))
                    + i64::from(step.instruction.modifiers.immediate);
                let (base, length) = if base_size == 4 {
                    let resource = Resource::read(wave, base);
                    (resource.base(), resource.scalar_length())
                } else {
                    (wave.pair(base), u64::MAX)
                };
                if offset < 0 && (base_size == 4 || step.instruction.uses[1] != Operand::Off) {
                    return fault(ErrorKind::BadInstruction, format_args!("the offset {offset} must not be negative"));
                }
                let in_range = (length.saturating_sub(offset.max(0) as u64).div_ceil(4)).min(count.into()) as u16;
                (in_range..count.into()).for_each(|dword| wave.set_scalar(first.plus(dword), 0));
                if in_range > 0 {
                    self.load_scalars(step, wave, base.wrapping_add_signed(offset), first, in_range)?;
                }
            }
            (Opcode::SMemtime | Opcode::SMemrealtime, result, _) => wave.set(result, self.clock),
            (Opcode::SDcacheInv | Opcode::SDcacheInvVol, ..) => self.memory.invalidate_scalar_cache(),
            _ => {}
        }
        wave.waits.issue(step, Counting::SCALAR, Vec::new(), false);
        self.memory.check_overrun()
    }

    /// A dword of which no byte is good may not be used. One with some good bytes may have been widened from those,
    /// so the others merely hold garbage.
    fn load_scalars(&mut self, step: &Step, wave: &mut Wave, address: u64, first: Reg, count: u16) -> Checked {
        if !address.is_multiple_of(4) {
            return fault(ErrorKind::Memory, format_args!("the address {address:#x} is not a multiple of 4"));
        }
        let ScalarView { bytes, before_padding, stale } = self.memory.read_scalar(address, 4 * usize::from(count))?;
        let stale = if step.instruction.modifiers.bits.contains(Bits::GLC) { 0 } else { stale };
        for (register, start) in (0..count).map(|dword| (first.plus(dword), 4 * usize::from(dword))) {
            let good = [0, 1, 2, 3].map(|byte| bytes.get(start + byte).filter(|_| stale >> (start + byte) & 1 == 0));
            let garbage = scramble(address + start as u64).to_le_bytes();
            let value = std::array::from_fn(|byte| *good[byte].unwrap_or(&garbage[byte]));
            wave.set_scalar(register, u32::from_le_bytes(value));
            if good == [None; 4] {
                let kind = if start < bytes.len() { ErrorKind::StaleScalarLoad } else { ErrorKind::Memory };
                wave.waits.doubt(register, step.id, kind);
            } else if start >= before_padding {
                wave.waits.doubt(register, step.id, ErrorKind::Overrun);
            }
        }
        Ok(())
    }
}
