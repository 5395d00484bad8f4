//! Random inline assembly, for its constraints: classes, ties, early clobbers, fixed registers and immediates.

use wavelc_isel::ir::Type;

use super::body::Body;
use super::types::{self, Operand, Spread, spell};

/// The text, the constraints, and the result's bits. Each input has as many.
const STATEMENTS: [(&str, &str, u32); 12] = [
    ("v_not_b32 $0, $1", "=v,v", 32),
    ("v_mov_b32 $0, $1", "=v,s", 32),
    ("v_xor_b32 $0, $1, $2", "=v,i,v", 32),
    ("v_mul_lo_u32 $0, $0, $2", "=v,0,v", 32),
    ("v_lshlrev_b32 $0, 3, $1\\0Av_xor_b32 $0, $0, $2", "=&v,v,v", 32),
    ("v_not_b32 v3, $1\\0Av_mul_lo_u32 $0, v3, $2", "=v,v,v,~{v3}", 32),
    ("v_xor_b32 v5, v2, $2", "={v5},{v2},v", 32),
    ("v_lshlrev_b64 $0, 5, $1", "=v,v", 64),
    ("s_sub_u32 $0, $1, $2", "=s,s,s,~{scc}", 32),
    ("s_not_b32 $0, $1\\0As_mul_i32 $0, $0, $2", "=&s,s,s,~{scc}", 32),
    ("s_mov_b32 s17, $1\\0As_xor_b32 $0, s17, $2", "=s,s,s,~{s17},~{scc}", 32),
    ("s_not_b64 $0, $0", "=s,0,~{scc}", 64),
];

impl Body<'_> {
    pub fn assembly(&mut self) {
        let (text, constraints, bits) = self.dice.pick(&STATEMENTS);
        let (ty, is_scalar) = (Type::int(bits), text.starts_with('s'));
        let input = |constraint: &str| match constraint {
            "i" => Operand::int32(self.dice.roll(0..=self.dice.pick(&[64, 1 << 30]))),
            _ if is_scalar || constraint == "s" => self.uniform(ty),
            _ => self.any(ty),
        };
        let inputs: Vec<_> = constraints.split(',').filter(|it| !it.starts_with(['=', '~'])).map(input).collect();
        let (effects, list) = (self.dice.pick(&["", "sideeffect "]), types::list(&inputs));
        let call = format!("call {} asm {effects}\"{text}\", \"{constraints}\"({list}) convergent", spell(ty));
        let result = self.emit(ty, &[], call);
        self.keep(result.with_spread(if is_scalar { Spread::Uniform } else { Spread::Varying }));
    }
}
