//! Random constant expressions, and a variable that holds addresses. No result depends on where a variable lies.

use wavelc_isel::ir::{Space, Type};

use super::Plan;
use super::body::Body;
use super::memory::TABLE_WORDS;
use super::types::{self, Operand, Spread};

const POINTERS: u32 = 4;

impl Plan {
    /// The address of a word in the first half of the table.
    fn table_address(&self) -> Operand {
        let (word, flags) = (self.dice.roll(0..=TABLE_WORDS / 2 - 1), self.dice.pick(&["", "inbounds "]));
        let name = match self.dice.chance(50) {
            true => format!("getelementptr {flags}(i8, ptr addrspace(4) @table, i64 {})", 4 * word),
            false => {
                format!("getelementptr {flags}([{TABLE_WORDS} x i32], ptr addrspace(4) @table, i32 0, i32 {word})")
            }
        };
        Operand::new(name, Type::pointer(Space::CONSTANT), Spread::Uniform)
    }

    pub fn pointer_table(&self) -> String {
        let pointers = types::list(&[(); POINTERS as usize].map(|()| self.table_address()));
        format!("@pointers = internal addrspace(1) global [{POINTERS} x ptr addrspace(4)] [{pointers}]\n")
    }
}

fn expression(op: &str, value: &Operand, ty: Type) -> Operand {
    Operand::new(format!("{op} ({value} to {})", types::spell(ty)), ty, Spread::Uniform)
}

impl Body<'_> {
    pub fn constant_expression(&mut self) {
        let (address, other) = (self.plan.table_address(), self.plan.table_address());
        let pointer = match self.dice.roll(0..=5) {
            0 => {
                let [first, second] = [address, other].map(|address| expression("ptrtoint", &address, Type::I64));
                let distance = Operand::new(format!("sub ({first}, {second})"), Type::I64, Spread::Uniform);
                let distance = if self.dice.chance(50) { expression("trunc", &distance, Type::I32) } else { distance };
                let value = self.variable(distance.ty);
                let sum = self.binary("add", &value, &distance);
                return self.keep(sum);
            }
            1 => expression("addrspacecast", &address, Type::pointer(Space::FLAT)),
            2 => expression("inttoptr", &expression("ptrtoint", &address, Type::I64), address.ty),
            3 => {
                let condition = self.condition();
                self.select(&condition, &address, &other)
            }
            4 => {
                let (table, index) =
                    (super::memory::global("@pointers", Spread::Uniform), self.index(Type::I32, POINTERS));
                let slot = self.offset(&table, 8, &index);
                self.emit(address.ty, &[&slot], format_args!("load ptr addrspace(4), {slot}"))
            }
            _ => address,
        };
        let index = self.index(Type::I32, TABLE_WORDS / 2);
        let word = if self.dice.chance(50) { pointer } else { self.offset(&pointer, 4, &index) };
        let loaded = self.digest(&word);
        self.keep(loaded);
    }
}
