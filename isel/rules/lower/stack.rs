//! Saves and restores the stack pointer, which all the lanes of a wave share.
//!
//! Lanes that wait elsewhere may still need what lies above a saved pointer. So a restore takes effect only if all the
//! lanes that saved are there. Otherwise the space stays taken until a later restore, or the return.

use cranelift_entity::EntityRef;

use super::Lowerer;
use crate::diagnostic::Result;
use crate::ir::{Block, Op, Predicate, Space, Value};
use crate::rules::{Build, Parts};

impl Lowerer<'_> {
    pub(super) fn save_stack(&mut self, save: Value) -> Result<Parts> {
        self.stack_saves.insert(save, self.b.block);
        let top = self.stack_top();
        self.stack_pointer_in(self.ty(save).space(), top)
    }

    pub(super) fn restore_stack(&mut self, pointer: Value) -> Result<()> {
        let (mut address, space) = (self.one(pointer)?, self.ty(pointer).space());
        if space != Space::PRIVATE {
            address = self.cast_space(&[address], space, Space::PRIVATE, true)?[0];
        }
        let (here, saved_in) = (self.b.block, self.block_of_save(pointer));
        if saved_in.is_none() && self.uniformity.is_divergent(pointer) {
            address = self.reduce_wave(Op::UMax, address)?;
        }
        let (then, now) = (self.lanes_of(saved_in.unwrap_or(Block::ENTRY)), self.lanes_of(here));
        if then != now {
            let (are_all_here, top) = (self.b.icmp(Predicate::EQ, then, now), self.stack_top());
            address = self.b.select(are_all_here, address, top);
        }
        self.set_stack_top(address);
        Ok(())
    }

    /// The block that `pointer` was saved in. Unoptimised code passes it through a variable of its own.
    fn block_of_save(&self, pointer: Value) -> Option<Block> {
        let values = &self.source.values;
        if values[pointer].op != Op::Load {
            return self.stack_saves.get(&pointer).copied().filter(|&block| self.structure.sees(self.b.block, block));
        }
        let variable = Some(values.operands(pointer)[0]).filter(|&variable| values[variable].op == Op::Alloca)?;
        let users = self.users.get_or_init(|| self.source.users());
        let is_dead = |user: Value| values[user].op == Op::AddrSpaceCast && users[user.index()].is_empty();
        let mut others = users[variable.index()].iter().filter(|&&user| values[user].op != Op::Load && !is_dead(user));
        let store = others.next().filter(|&&user| values[user].op == Op::Store && others.next().is_none())?;
        let block = *values.operands(*store).iter().find_map(|operand| self.stack_saves.get(operand))?;
        (self.structure.sees(self.b.block, block) && self.source.blocks[block].insts.contains(store)).then_some(block)
    }

    /// The mask of the lanes that ran `block`.
    fn lanes_of(&mut self, block: Block) -> Value {
        let (current, all) = (std::mem::replace(&mut self.b.block, block), self.b.boolean(true));
        let lanes = self.b.op(Op::Ballot, self.context.mask_type(), &[all]);
        self.b.block = current;
        lanes
    }
}
