//! A list for each dense index, all in one vector.

use std::ops::Index;

use super::{Function, Value, Values};

#[derive(Default)]
pub struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Lists<T> {
    /// Groups the items by their keys, which are below `keys`. Each list keeps the order of `pairs`.
    pub fn group(keys: usize, pairs: &[(u32, T)]) -> Lists<T> {
        let mut starts = vec![0; keys + 2];
        pairs.iter().for_each(|&(key, _)| starts[key as usize + 2] += 1);
        for key in 2..starts.len() {
            starts[key] += starts[key - 1];
        }
        let mut items = pairs.first().map_or_else(Vec::new, |&(_, filler)| vec![filler; pairs.len()]);
        for &(key, item) in pairs {
            let next = &mut starts[key as usize + 1];
            items[*next as usize] = item;
            *next += 1;
        }
        Lists { starts, items }
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, key: usize) -> &[T] {
        &self.items[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}

impl Function {
    /// The instructions that use each value, once for each use.
    pub fn users(&self) -> Lists<Value> {
        self.values.users_among(self.insts())
    }
}

impl Values {
    /// Those of `users` that use each value, once for each use.
    pub fn users_among(&self, users: impl Iterator<Item = Value>) -> Lists<Value> {
        let mut pairs = Vec::with_capacity(self.len() * 2);
        users.for_each(|user| self.operands(user).iter().for_each(|operand| pairs.push((operand.as_u32(), user))));
        Lists::group(self.len(), &pairs)
    }
}
