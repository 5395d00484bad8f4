//! Finds an equal instruction among those of one [`Values`].
//!
//! Nothing is ever removed and most searches fail, so linear probing takes half the time of a general hash table.

use crate::ir::{Inst, Value, Values};

/// The table starts afresh at this size. It then stays in the cache, and values further apart than this are better
/// computed again than kept in a register.
const MOST_INTERNED: usize = 28_000;
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
const EMPTY: Slot = Slot { hash: 0, value: Value::NONE };

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    value: Value,
}

pub struct Interner {
    /// A power of two of them, at most half in use.
    slots: Vec<Slot>,
    count: usize,
}

impl Interner {
    pub fn with_capacity(values: usize) -> Interner {
        let mut interner = Interner { slots: Vec::new(), count: 0 };
        interner.reset(values);
        interner
    }

    /// Empties it, to take about so many values.
    pub fn reset(&mut self, values: usize) {
        self.slots.clear();
        self.slots.resize((2 * values.clamp(8, MOST_INTERNED)).next_power_of_two(), EMPTY);
        self.count = 0;
    }

    /// The entry for this instruction: the value last recorded there, or [`Value::NONE`] for the caller to fill in.
    /// `salt` tells apart instructions that are equal only among the same lanes, or between the same stores.
    #[inline(always)]
    pub fn entry(&mut self, values: &Values, inst: &Inst, operands: &[Value], salt: u32) -> &mut Value {
        if self.count == MOST_INTERNED.min(self.slots.len() / 2) {
            self.make_room();
        }
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(GOLDEN_RATIO);
        let head = mix(mix(0, inst.immediate), inst.ty.to_bits() << 8 | inst.op as u64);
        let whole = operands.iter().fold(head, |hash, operand| mix(hash, operand.as_u32().into()));
        // The salt is kept in the stored hash, so that equal hashes of equal instructions have equal salts.
        let hash = ((whole >> 32) as u32).wrapping_add(salt.wrapping_mul(GOLDEN_RATIO as u32));
        let at = self.probe(hash, |other| {
            let found = &values[other];
            (found.op, found.ty, found.immediate) == (inst.op, inst.ty, inst.immediate)
                && values.operands(other).iter().eq(operands)
        });
        let slot = &mut self.slots[at];
        self.count += usize::from(slot.value == Value::NONE);
        slot.hash = hash;
        &mut slot.value
    }

    /// The first slot from that of `hash` on that is empty or holds an equal value.
    #[inline(always)]
    fn probe(&self, hash: u32, is_equal: impl Fn(Value) -> bool) -> usize {
        let mut at = ((u64::from(hash) * self.slots.len() as u64) >> u32::BITS) as usize;
        loop {
            let slot = self.slots[at];
            if slot.value == Value::NONE || slot.hash == hash && is_equal(slot.value) {
                return at;
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }

    #[cold]
    fn make_room(&mut self) {
        if self.count == MOST_INTERNED {
            return self.reset(MOST_INTERNED);
        }
        let larger = vec![EMPTY; 2 * self.slots.len()];
        for slot in std::mem::replace(&mut self.slots, larger).into_iter().filter(|slot| slot.value != Value::NONE) {
            let at = self.probe(slot.hash, |_| false);
            self.slots[at] = slot;
        }
    }
}
