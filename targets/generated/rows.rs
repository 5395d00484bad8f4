// @generated from ../tables by `cargo xtask generate`. Do not edit.

use crate::opcode::{Cell, Name, Row};
use crate::{Accepts, Feature, Format, Forms, ImageParts, Opcode, Slot, Traits};
use crate::{Format::*, Opcode::*, OperandType::*};

const fn c(format: Format, code: u16, name: Name, forms: Forms, needs: Option<Feature>) -> Option<Cell> {
    Some(Cell { format, code, name, forms, needs })
}

#[allow(clippy::too_many_arguments)]
const fn r(
    name: Name, format: Format, slots: (u16, u8, u8), traits: Traits, swapped: Option<Opcode>, passes: [u8; 4],
    image: ImageParts, cells: [Option<Cell>; 5],
) -> Row {
    Row { name, format, slots, traits, swapped, passes, image, cells }
}

const K0: Accepts = Accepts::empty().union(Accepts::SGPR);
const K1: Accepts = Accepts::empty().union(Accepts::SGPR).union(Accepts::INLINE).union(Accepts::LITERAL);
const K2: Forms = Forms::empty();
const K3: Traits = Traits::empty();
const K4: ImageParts = ImageParts::empty();
const K5: Traits = Traits::empty().union(Traits::TIED).union(Traits::READS_SCC);
const K6: Traits = Traits::empty().union(Traits::TIED);
const K7: Traits = Traits::empty().union(Traits::WRITES_SCC).union(Traits::SCC_IS_NONZERO);
const K8: Traits = Traits::empty().union(Traits::WRITES_SCC).union(Traits::READS_EXEC).union(Traits::WRITES_EXEC);
const K9: Traits = Traits::empty().union(Traits::READS_M0);
const K10: Traits = Traits::empty().union(Traits::BRANCH);
const K11: Traits = Traits::empty().union(Traits::SIDE_EFFECT);
const K12: Traits = Traits::empty().union(Traits::READS_M0).union(Traits::WRITES_M0).union(Traits::SIDE_EFFECT);
const K13: Traits = Traits::empty().union(Traits::WRITES_SCC);
const K14: Traits = Traits::empty().union(Traits::READS_SCC).union(Traits::WRITES_SCC);
const K15: Traits = Traits::empty().union(Traits::READS_SCC);
const K16: Accepts = Accepts::empty().union(Accepts::LITERAL);
const K17: Traits = Traits::empty().union(Traits::TIED).union(Traits::WRITES_SCC);
const K18: Accepts = Accepts::empty().union(Accepts::LITERAL).union(Accepts::OFF);
const K19: Traits = Traits::empty().union(Traits::WRITES_SCC).union(Traits::SIDE_EFFECT);
const K20: Traits = Traits::empty().union(Traits::READS_SCC).union(Traits::BRANCH);
const K21: Traits = Traits::empty().union(Traits::READS_VCC).union(Traits::BRANCH);
const K22: Traits = Traits::empty().union(Traits::READS_EXEC).union(Traits::BRANCH);
const K23: Traits = Traits::empty().union(Traits::READS_EXEC).union(Traits::READS_M0).union(Traits::SIDE_EFFECT);
const K24: Traits = Traits::empty().union(Traits::READS_M0).union(Traits::SIDE_EFFECT);
const K25: Traits = Traits::empty().union(Traits::WRITES_M0).union(Traits::SIDE_EFFECT);
const K26: Accepts = Accepts::empty().union(Accepts::SGPR).union(Accepts::OFF);
const K27: Traits = Traits::empty().union(Traits::LOADS);
const K28: Traits = Traits::empty().union(Traits::STORES);
const K29: Traits = Traits::empty().union(Traits::ATOMIC).union(Traits::LOADS).union(Traits::STORES);
const K30: Forms = Forms::empty().union(Forms::LONG);
const K31: Accepts = Accepts::empty().union(Accepts::VGPR);
const K32: Accepts = Accepts::empty().union(Accepts::SGPR).union(Accepts::VGPR).union(Accepts::INLINE).union(Accepts::LITERAL);
const K33: Forms = Forms::empty().union(Forms::LONG).union(Forms::SDWA).union(Forms::DPP);
const K34: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP);
const K35: Traits = Traits::empty().union(Traits::CROSS_LANE);
const K36: Forms = Forms::empty().union(Forms::LONG).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0);
const K37: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0);
const K38: Forms = Forms::empty().union(Forms::LONG).union(Forms::CLAMP).union(Forms::OMOD);
const K39: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::CLAMP).union(Forms::OMOD);
const K40: Forms = Forms::empty().union(Forms::LONG).union(Forms::SDWA).union(Forms::DPP).union(Forms::CLAMP).union(Forms::OMOD);
const K41: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::OMOD);
const K42: Forms = Forms::empty().union(Forms::LONG).union(Forms::SDWA).union(Forms::DPP).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0);
const K43: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0);
const K44: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0).union(Forms::HALVES);
const K45: Forms = Forms::empty().union(Forms::LONG).union(Forms::SDWA).union(Forms::DPP).union(Forms::CLAMP).union(Forms::SIGNS0);
const K46: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::SIGNS0);
const K47: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP).union(Forms::HALVES);
const K48: Traits = Traits::empty().union(Traits::TRANSCENDENTAL);
const K49: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::HALVES);
const K50: Forms = Forms::empty().union(Forms::HALVES);
const K51: Traits = Traits::empty().union(Traits::TIED).union(Traits::READS_M0);
const K52: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP);
const K53: Accepts = Accepts::empty().union(Accepts::AGPR);
const K54: Forms = Forms::empty().union(Forms::LONG).union(Forms::OP_SEL);
const K55: Traits = Traits::empty().union(Traits::TIED).union(Traits::CROSS_LANE);
const K56: Forms = Forms::empty().union(Forms::LONG).union(Forms::SDWA).union(Forms::DPP).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K57: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K58: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K59: Forms = Forms::empty().union(Forms::DPP).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K60: Traits = Traits::empty().union(Traits::TIED).union(Traits::DOT);
const K61: Forms = Forms::empty().union(Forms::LONG).union(Forms::SDWA).union(Forms::DPP).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K62: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K63: Forms = Forms::empty().union(Forms::LONG).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K64: Forms = Forms::empty().union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K65: Forms = Forms::empty().union(Forms::LONG).union(Forms::SDWA).union(Forms::DPP).union(Forms::CLAMP);
const K66: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP).union(Forms::CLAMP);
const K67: Forms = Forms::empty().union(Forms::SIGNS0).union(Forms::SIGNS2);
const K68: Forms = Forms::empty().union(Forms::SIGNS0).union(Forms::SIGNS1);
const K69: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::HALVES);
const K70: Forms = Forms::empty().union(Forms::SIGNS0).union(Forms::SIGNS2).union(Forms::HALVES);
const K71: Forms = Forms::empty().union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::HALVES);
const K72: Accepts = Accepts::empty().union(Accepts::SGPR).union(Accepts::VGPR);
const K73: Forms = Forms::empty().union(Forms::DPP).union(Forms::CLAMP).union(Forms::OMOD);
const K74: Forms = Forms::empty().union(Forms::CLAMP).union(Forms::OMOD);
const K75: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::CLAMP);
const K76: Forms = Forms::empty().union(Forms::DPP).union(Forms::CLAMP);
const K77: Forms = Forms::empty().union(Forms::LONG).union(Forms::SDWA).union(Forms::CLAMP).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K78: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::HALVES);
const K79: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K80: Forms = Forms::empty().union(Forms::LONG).union(Forms::CLAMP).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K81: Forms = Forms::empty().union(Forms::LONG).union(Forms::SDWA);
const K82: Forms = Forms::empty().union(Forms::LONG).union(Forms::SDWA).union(Forms::SIGNS0);
const K83: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP).union(Forms::SIGNS0).union(Forms::HALVES);
const K84: Forms = Forms::empty().union(Forms::LONG).union(Forms::DPP).union(Forms::LONG_DPP).union(Forms::SIGNS0);
const K85: Forms = Forms::empty().union(Forms::LONG).union(Forms::SIGNS0);
const K86: Traits = Traits::empty().union(Traits::WRITES_EXEC);
const K87: Forms = Forms::empty().union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::SIGNS2);
const K88: Forms = Forms::empty().union(Forms::CLAMP);
const K89: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::CLAMP);
const K90: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::SIGNS2);
const K91: Forms = Forms::empty().union(Forms::LONG_DPP);
const K92: Forms = Forms::empty().union(Forms::OP_SEL);
const K93: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::OP_SEL).union(Forms::HALVES);
const K94: Forms = Forms::empty().union(Forms::CLAMP).union(Forms::SIGNS0);
const K95: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::SIGNS0);
const K96: Traits = Traits::empty().union(Traits::READS_VCC);
const K97: Forms = Forms::empty().union(Forms::CLAMP).union(Forms::OP_SEL);
const K98: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::OP_SEL).union(Forms::HALVES);
const K99: Forms = Forms::empty().union(Forms::CLAMP).union(Forms::OMOD).union(Forms::OP_SEL).union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::SIGNS2);
const K100: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::OP_SEL).union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::SIGNS2).union(Forms::HALVES);
const K101: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::HALVES);
const K102: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::SIGNS2).union(Forms::HALVES);
const K103: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::SIGNS2).union(Forms::HALVES);
const K104: Traits = Traits::empty().union(Traits::DOT);
const K105: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::HALVES);
const K106: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::HALVES);
const K107: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K108: Forms = Forms::empty().union(Forms::CLAMP).union(Forms::OP_SEL).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K109: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::OP_SEL).union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::HALVES);
const K110: Forms = Forms::empty().union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0);
const K111: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::OMOD).union(Forms::SIGNS0);
const K112: Forms = Forms::empty().union(Forms::CLAMP).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K113: Accepts = Accepts::empty().union(Accepts::SGPR).union(Accepts::INLINE);
const K114: Forms = Forms::empty().union(Forms::OP_SEL).union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::SIGNS2);
const K115: Forms = Forms::empty().union(Forms::OP_SEL).union(Forms::SIGNS0).union(Forms::SIGNS2);
const K116: Forms = Forms::empty().union(Forms::OP_SEL).union(Forms::SIGNS1);
const K117: Forms = Forms::empty().union(Forms::OP_SEL).union(Forms::SIGNS0).union(Forms::SIGNS1);
const K118: Traits = Traits::empty().union(Traits::SELECTS_BYTE).union(Traits::TIED);
const K119: Forms = Forms::empty().union(Forms::OP_SEL).union(Forms::SIGNS0);
const K120: Forms = Forms::empty().union(Forms::CLAMP).union(Forms::OP_SEL).union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::SIGNS2);
const K121: Forms = Forms::empty().union(Forms::LONG_DPP).union(Forms::CLAMP).union(Forms::OP_SEL).union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::SIGNS2);
const K122: Forms = Forms::empty().union(Forms::CLAMP).union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::SIGNS2);
const K123: Accepts = Accepts::empty().union(Accepts::SGPR).union(Accepts::VGPR).union(Accepts::INLINE);
const K124: Accepts = Accepts::empty().union(Accepts::VGPR).union(Accepts::INLINE);
const K125: Forms = Forms::empty().union(Forms::SIGNS0).union(Forms::SIGNS1).union(Forms::SIGNS2);
const K126: Traits = Traits::empty().union(Traits::MATRIX);
const K127: Accepts = Accepts::empty().union(Accepts::VGPR).union(Accepts::AGPR);
const K128: Accepts = Accepts::empty().union(Accepts::VGPR).union(Accepts::AGPR).union(Accepts::INLINE);
const K129: Traits = Traits::empty().union(Traits::SCALED).union(Traits::MATRIX);
const K130: Traits = Traits::empty().union(Traits::MATRIX).union(Traits::TIED);
const K131: Traits = Traits::empty().union(Traits::TWO_OFFSETS).union(Traits::STORES);
const K132: Traits = Traits::empty().union(Traits::SIDE_EFFECT).union(Traits::NO_GDS);
const K133: Traits = Traits::empty().union(Traits::ONLY_GDS).union(Traits::LOADS).union(Traits::STORES).union(Traits::READS_M0).union(Traits::SIDE_EFFECT);
const K134: Traits = Traits::empty().union(Traits::ONLY_GDS).union(Traits::STORES).union(Traits::READS_M0).union(Traits::SIDE_EFFECT);
const K135: Traits = Traits::empty().union(Traits::TWO_OFFSETS).union(Traits::ATOMIC).union(Traits::LOADS).union(Traits::STORES);
const K136: Traits = Traits::empty().union(Traits::TWO_OFFSETS).union(Traits::LOADS);
const K137: Traits = Traits::empty().union(Traits::ATOMIC).union(Traits::LOADS).union(Traits::STORES).union(Traits::READS_M0);
const K138: Traits = Traits::empty().union(Traits::ONLY_GDS).union(Traits::ATOMIC).union(Traits::LOADS).union(Traits::STORES).union(Traits::READS_M0);
const K139: Traits = Traits::empty().union(Traits::LOADS).union(Traits::TIED);
const K140: Traits = Traits::empty().union(Traits::LOADS).union(Traits::STORES).union(Traits::READS_M0).union(Traits::NO_GDS);
const K141: Accepts = Accepts::empty().union(Accepts::OFF);
const K142: Traits = Traits::empty().union(Traits::STORES).union(Traits::READS_M0);
const K143: Traits = Traits::empty().union(Traits::LOADS).union(Traits::READS_M0);
const K144: Traits = Traits::empty().union(Traits::CROSS_LANE).union(Traits::NO_GDS);
const K145: Accepts = Accepts::empty().union(Accepts::VGPR).union(Accepts::AGPR).union(Accepts::OFF);
const K146: Traits = Traits::empty().union(Traits::ATOMIC).union(Traits::LOADS).union(Traits::STORES).union(Traits::FLOAT_ATOMIC);
const K147: Traits = Traits::empty().union(Traits::LOADS).union(Traits::STORES).union(Traits::READS_M0);
const K148: Accepts = Accepts::empty().union(Accepts::VGPR).union(Accepts::OFF);
const K149: ImageParts = ImageParts::empty().union(ImageParts::COORDINATES);
const K150: ImageParts = ImageParts::empty().union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K151: Traits = Traits::empty().union(Traits::LOADS).union(Traits::NO_D16);
const K152: Traits = Traits::empty().union(Traits::STORES).union(Traits::NO_D16);
const K153: Traits = Traits::empty().union(Traits::ATOMIC).union(Traits::LOADS).union(Traits::STORES).union(Traits::NO_D16);
const K154: ImageParts = ImageParts::empty().union(ImageParts::LEVEL);
const K155: ImageParts = ImageParts::empty().union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K156: ImageParts = ImageParts::empty().union(ImageParts::GRADIENTS).union(ImageParts::COORDINATES);
const K157: ImageParts = ImageParts::empty().union(ImageParts::BIAS).union(ImageParts::COORDINATES);
const K158: ImageParts = ImageParts::empty().union(ImageParts::COMPARE).union(ImageParts::COORDINATES);
const K159: ImageParts = ImageParts::empty().union(ImageParts::COMPARE).union(ImageParts::GRADIENTS).union(ImageParts::COORDINATES);
const K160: ImageParts = ImageParts::empty().union(ImageParts::COMPARE).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K161: ImageParts = ImageParts::empty().union(ImageParts::BIAS).union(ImageParts::COMPARE).union(ImageParts::COORDINATES);
const K162: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::COORDINATES);
const K163: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::GRADIENTS).union(ImageParts::COORDINATES);
const K164: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K165: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::BIAS).union(ImageParts::COORDINATES);
const K166: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::COMPARE).union(ImageParts::COORDINATES);
const K167: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::COMPARE).union(ImageParts::GRADIENTS).union(ImageParts::COORDINATES);
const K168: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::COMPARE).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K169: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::BIAS).union(ImageParts::COMPARE).union(ImageParts::COORDINATES);
const K170: ImageParts = ImageParts::empty().union(ImageParts::LEVEL).union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K171: ImageParts = ImageParts::empty().union(ImageParts::BIAS).union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K172: ImageParts = ImageParts::empty().union(ImageParts::COMPARE).union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K173: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K174: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::COMPARE).union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K175: ImageParts = ImageParts::empty().union(ImageParts::GRADIENTS).union(ImageParts::G16).union(ImageParts::COORDINATES);
const K176: ImageParts = ImageParts::empty().union(ImageParts::COMPARE).union(ImageParts::GRADIENTS).union(ImageParts::G16).union(ImageParts::COORDINATES);
const K177: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::GRADIENTS).union(ImageParts::G16).union(ImageParts::COORDINATES);
const K178: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::COMPARE).union(ImageParts::GRADIENTS).union(ImageParts::G16).union(ImageParts::COORDINATES);
const K179: ImageParts = ImageParts::empty().union(ImageParts::GRADIENTS).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K180: ImageParts = ImageParts::empty().union(ImageParts::BIAS).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K181: ImageParts = ImageParts::empty().union(ImageParts::COMPARE).union(ImageParts::GRADIENTS).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K182: ImageParts = ImageParts::empty().union(ImageParts::BIAS).union(ImageParts::COMPARE).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K183: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::GRADIENTS).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K184: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::BIAS).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K185: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::COMPARE).union(ImageParts::GRADIENTS).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K186: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::BIAS).union(ImageParts::COMPARE).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K187: ImageParts = ImageParts::empty().union(ImageParts::COMPARE).union(ImageParts::GRADIENTS).union(ImageParts::G16).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K188: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::GRADIENTS).union(ImageParts::G16).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K189: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::COMPARE).union(ImageParts::GRADIENTS).union(ImageParts::G16).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K190: ImageParts = ImageParts::empty().union(ImageParts::GRADIENTS).union(ImageParts::G16).union(ImageParts::LEVEL).union(ImageParts::COORDINATES);
const K191: ImageParts = ImageParts::empty().union(ImageParts::BIAS).union(ImageParts::LEVEL).union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K192: ImageParts = ImageParts::empty().union(ImageParts::COMPARE).union(ImageParts::LEVEL).union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K193: ImageParts = ImageParts::empty().union(ImageParts::BIAS).union(ImageParts::COMPARE).union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K194: ImageParts = ImageParts::empty().union(ImageParts::BIAS).union(ImageParts::COMPARE).union(ImageParts::LEVEL).union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K195: Traits = Traits::empty().union(Traits::ATOMIC).union(Traits::LOADS).union(Traits::STORES).union(Traits::FLOAT_ATOMIC).union(Traits::NO_D16);
const K196: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::LEVEL).union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K197: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::BIAS).union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K198: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::BIAS).union(ImageParts::LEVEL).union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K199: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::COMPARE).union(ImageParts::LEVEL).union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K200: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::BIAS).union(ImageParts::COMPARE).union(ImageParts::COORDINATES).union(ImageParts::GATHER);
const K201: ImageParts = ImageParts::empty().union(ImageParts::OFFSET).union(ImageParts::BIAS).union(ImageParts::COMPARE).union(ImageParts::LEVEL).union(ImageParts::COORDINATES).union(ImageParts::GATHER);

pub(crate) static NAMES: &str = "\
    s_mov_b32s_mov_b64s_cmov_b32s_cmov_b64s_brev_b32s_brev_b64\
    s_ff1_i32_b32s_ctz_i32_b32s_ff1_i32_b64s_ctz_i32_b64s_flbit_i32_b32s_clz_i32_u32\
    s_flbit_i32_b64s_clz_i32_u64s_flbit_i32s_cls_i32s_flbit_i32_i64s_cls_i32_i64\
    s_sext_i32_i8s_sext_i32_i16s_bitset0_b32s_bitset0_b64s_bitset1_b32s_bitset1_b64\
    s_bitreplicate_b64_b32s_abs_i32s_bcnt0_i32_b32s_bcnt0_i32_b64s_bcnt1_i32_b32s_bcnt1_i32_b64\
    s_quadmask_b32s_quadmask_b64s_wqm_b32s_wqm_b64s_not_b32s_not_b64\
    s_and_saveexec_b32s_and_saveexec_b64s_or_saveexec_b32s_or_saveexec_b64s_xor_saveexec_b32s_xor_saveexec_b64\
    s_nand_saveexec_b32s_nand_saveexec_b64s_nor_saveexec_b32s_nor_saveexec_b64s_xnor_saveexec_b32s_xnor_saveexec_b64\
    s_andn1_saveexec_b32s_and_not0_saveexec_b32s_andn1_saveexec_b64s_and_not0_saveexec_b64s_orn1_saveexec_b32s_or_not0_saveexec_b32\
    s_orn1_saveexec_b64s_or_not0_saveexec_b64s_andn2_saveexec_b32s_and_not1_saveexec_b32s_andn2_saveexec_b64s_and_not1_saveexec_b64\
    s_orn2_saveexec_b32s_or_not1_saveexec_b32s_orn2_saveexec_b64s_or_not1_saveexec_b64s_andn1_wrexec_b32s_and_not0_wrexec_b32\
    s_andn1_wrexec_b64s_and_not0_wrexec_b64s_andn2_wrexec_b32s_and_not1_wrexec_b32s_andn2_wrexec_b64s_and_not1_wrexec_b64\
    s_movrels_b32s_movrels_b64s_movreld_b32s_movreld_b64s_movrelsd_2_b32s_getpc_b64\
    s_setpc_b64s_swappc_b64s_rfe_b64s_sendmsg_rtn_b32s_sendmsg_rtn_b64s_ceil_f32\
    s_floor_f32s_trunc_f32s_rndne_f32s_cvt_f32_i32s_cvt_f32_u32s_cvt_i32_f32\
    s_cvt_u32_f32s_cvt_f16_f32s_cvt_f32_f16s_cvt_hi_f32_f16s_ceil_f16s_floor_f16\
    s_trunc_f16s_rndne_f16s_ff0_i32_b32s_ff0_i32_b64s_set_gpr_idx_idxs_add_u32\
    s_sub_u32s_add_i32s_sub_i32s_addc_u32s_subb_u32s_absdiff_i32\
    s_lshl_b32s_lshl_b64s_lshr_b32s_lshr_b64s_ashr_i32s_ashr_i64\
    s_lshl1_add_u32s_lshl2_add_u32s_lshl3_add_u32s_lshl4_add_u32s_min_i32s_min_u32\
    s_max_i32s_max_u32s_and_b32s_and_b64s_or_b32s_or_b64\
    s_xor_b32s_xor_b64s_nand_b32s_nand_b64s_nor_b32s_nor_b64\
    s_xnor_b32s_xnor_b64s_andn2_b32s_and_not1_b32s_andn2_b64s_and_not1_b64\
    s_orn2_b32s_or_not1_b32s_orn2_b64s_or_not1_b64s_bfe_u32s_bfe_i32\
    s_bfe_u64s_bfe_i64s_bfm_b32s_bfm_b64s_mul_i32s_mul_hi_u32\
    s_mul_hi_i32s_cselect_b32s_cselect_b64s_pack_ll_b32_b16s_pack_lh_b32_b16s_pack_hh_b32_b16\
    s_pack_hl_b32_b16s_add_f32s_sub_f32s_min_f32s_max_f32s_mul_f32\
    s_fmaak_f32s_fmamk_f32s_fmac_f32s_cvt_pk_rtz_f16_f32s_add_f16s_sub_f16\
    s_min_f16s_max_f16s_mul_f16s_fmac_f16s_movk_i32s_cmovk_i32\
    s_cmpk_eq_i32s_cmpk_lg_i32s_cmpk_gt_i32s_cmpk_ge_i32s_cmpk_lt_i32s_cmpk_le_i32\
    s_cmpk_eq_u32s_cmpk_lg_u32s_cmpk_gt_u32s_cmpk_ge_u32s_cmpk_lt_u32s_cmpk_le_u32\
    s_addk_i32s_mulk_i32s_getreg_b32s_setreg_b32s_setreg_imm32_b32s_call_b64\
    s_waitcnt_vscnts_waitcnt_vmcnts_waitcnt_expcnts_waitcnt_lgkmcnts_cmp_eq_i32s_cmp_lg_i32\
    s_cmp_gt_i32s_cmp_ge_i32s_cmp_lt_i32s_cmp_le_i32s_cmp_eq_u32s_cmp_lg_u32\
    s_cmp_gt_u32s_cmp_ge_u32s_cmp_lt_u32s_cmp_le_u32s_bitcmp0_b32s_bitcmp1_b32\
    s_bitcmp0_b64s_bitcmp1_b64s_cmp_eq_u64s_cmp_lg_u64s_cmp_lt_f32s_cmp_eq_f32\
    s_cmp_le_f32s_cmp_gt_f32s_cmp_lg_f32s_cmp_ge_f32s_cmp_o_f32s_cmp_u_f32\
    s_cmp_nge_f32s_cmp_nlg_f32s_cmp_ngt_f32s_cmp_nle_f32s_cmp_neq_f32s_cmp_nlt_f32\
    s_cmp_lt_f16s_cmp_eq_f16s_cmp_le_f16s_cmp_gt_f16s_cmp_lg_f16s_cmp_ge_f16\
    s_cmp_o_f16s_cmp_u_f16s_cmp_nge_f16s_cmp_nlg_f16s_cmp_ngt_f16s_cmp_nle_f16\
    s_cmp_neq_f16s_cmp_nlt_f16s_setvskips_set_gpr_idx_ons_nops_setkill\
    s_sethalts_sleeps_inst_prefetchs_set_inst_prefetch_distances_clauses_delay_alu\
    s_waitcnt_depctrs_waitcnts_wait_idles_wait_events_traps_round_mode\
    s_denorm_modes_code_ends_branchs_cbranch_scc0s_cbranch_scc1s_cbranch_vccz\
    s_cbranch_vccnzs_cbranch_execzs_cbranch_execnzs_endpgms_endpgm_saveds_endpgm_ordered_ps_done\
    s_wakeups_setprios_sendmsgs_sendmsghalts_incperflevels_decperflevel\
    s_ttracedatas_ttracedata_imms_icache_invs_barriers_set_gpr_idx_offs_set_gpr_idx_mode\
    s_load_dwords_load_b32s_load_dwordx2s_load_b64s_load_dwordx4s_load_b128\
    s_load_dwordx8s_load_b256s_load_dwordx16s_load_b512s_buffer_load_dwords_buffer_load_b32\
    s_buffer_load_dwordx2s_buffer_load_b64s_buffer_load_dwordx4s_buffer_load_b128s_buffer_load_dwordx8s_buffer_load_b256\
    s_buffer_load_dwordx16s_buffer_load_b512s_gl1_invs_dcache_invs_scratch_load_dwords_scratch_load_dwordx2\
    s_scratch_load_dwordx4s_store_dwords_store_dwordx2s_store_dwordx4s_scratch_store_dwords_scratch_store_dwordx2\
    s_scratch_store_dwordx4s_buffer_store_dwords_buffer_store_dwordx2s_buffer_store_dwordx4s_dcache_wbs_memtime\
    s_memrealtimes_dcache_discards_dcache_discard_x2s_get_waveid_in_workgroups_buffer_atomic_swaps_buffer_atomic_cmpswap\
    s_buffer_atomic_adds_buffer_atomic_subs_buffer_atomic_smins_buffer_atomic_umins_buffer_atomic_smaxs_buffer_atomic_umax\
    s_buffer_atomic_ands_buffer_atomic_ors_buffer_atomic_xors_buffer_atomic_incs_buffer_atomic_decs_buffer_atomic_swap_x2\
    s_buffer_atomic_cmpswap_x2s_buffer_atomic_add_x2s_buffer_atomic_sub_x2s_buffer_atomic_smin_x2s_buffer_atomic_umin_x2s_buffer_atomic_smax_x2\
    s_buffer_atomic_umax_x2s_buffer_atomic_and_x2s_buffer_atomic_or_x2s_buffer_atomic_xor_x2s_buffer_atomic_inc_x2s_buffer_atomic_dec_x2\
    s_atomic_swaps_atomic_cmpswaps_atomic_adds_atomic_subs_atomic_smins_atomic_umin\
    s_atomic_smaxs_atomic_umaxs_atomic_ands_atomic_ors_atomic_xors_atomic_inc\
    s_atomic_decs_atomic_swap_x2s_atomic_cmpswap_x2s_atomic_add_x2s_atomic_sub_x2s_atomic_smin_x2\
    s_atomic_umin_x2s_atomic_smax_x2s_atomic_umax_x2s_atomic_and_x2s_atomic_or_x2s_atomic_xor_x2\
    s_atomic_inc_x2s_atomic_dec_x2s_dcache_inv_vols_dcache_wb_volv_nopv_mov_b32\
    v_readfirstlane_b32v_cvt_i32_f64v_cvt_f64_i32v_cvt_f32_i32v_cvt_f32_u32v_cvt_u32_f32\
    v_cvt_i32_f32v_cvt_f16_f32v_cvt_f32_f16v_cvt_rpi_i32_f32v_cvt_nearest_i32_f32v_cvt_flr_i32_f32\
    v_cvt_floor_i32_f32v_cvt_off_f32_i4v_cvt_f32_f64v_cvt_f64_f32v_cvt_f32_ubyte0v_cvt_f32_ubyte1\
    v_cvt_f32_ubyte2v_cvt_f32_ubyte3v_cvt_u32_f64v_cvt_f64_u32v_trunc_f64v_ceil_f64\
    v_rndne_f64v_floor_f64v_pipeflushv_mov_b16v_fract_f32v_trunc_f32\
    v_ceil_f32v_rndne_f32v_floor_f32v_exp_f32v_log_f32v_rcp_f32\
    v_rcp_iflag_f32v_rsq_f32v_rcp_f64v_rsq_f64v_sqrt_f32v_sqrt_f64\
    v_sin_f32v_cos_f32v_not_b32v_bfrev_b32v_ffbh_u32v_clz_i32_u32\
    v_ffbl_b32v_ctz_i32_b32v_ffbh_i32v_cls_i32v_frexp_exp_i32_f64v_frexp_mant_f64\
    v_fract_f64v_frexp_exp_i32_f32v_frexp_mant_f32v_movreld_b32v_movrels_b32v_movrelsd_b32\
    v_movrelsd_2_b32v_cvt_f16_u16v_cvt_f16_i16v_cvt_u16_f16v_cvt_i16_f16v_rcp_f16\
    v_sqrt_f16v_rsq_f16v_log_f16v_exp_f16v_frexp_mant_f16v_frexp_exp_i16_f16\
    v_floor_f16v_ceil_f16v_trunc_f16v_rndne_f16v_fract_f16v_sin_f16\
    v_cos_f16v_sat_pk_u8_i16v_cvt_norm_i16_f16v_cvt_norm_u16_f16v_swap_b32v_swap_b16\
    v_permlane64_b32v_swaprel_b32v_not_b16v_cvt_i32_i16v_cvt_u32_u16v_clrexcp\
    v_screen_partition_4se_b32v_mov_b64v_exp_legacy_f32v_log_legacy_f32v_accvgpr_mov_b32v_cvt_f32_fp8\
    v_cvt_f32_bf8v_cvt_pk_f32_fp8v_cvt_pk_f32_bf8v_prng_b32v_permlane16_swap_b32v_permlane32_swap_b32\
    v_cvt_f32_bf16v_cndmask_b32v_dot2c_f32_f16v_dot2acc_f32_f16v_add_f32v_sub_f32\
    v_subrev_f32v_fmac_legacy_f32v_fmac_dx9_zero_f32v_mul_legacy_f32v_mul_dx9_zero_f32v_mul_f32\
    v_mul_i32_i24v_mul_hi_i32_i24v_mul_u32_u24v_mul_hi_u32_u24v_min_f32v_max_f32\
    v_min_i32v_max_i32v_min_u32v_max_u32v_lshlrev_b32v_lshrrev_b32\
    v_ashrrev_i32v_and_b32v_or_b32v_xor_b32v_xnor_b32v_addc_co_u32\
    v_add_co_ci_u32v_subb_co_u32v_sub_co_ci_u32v_subbrev_co_u32v_subrev_co_ci_u32v_add_u32\
    v_add_nc_u32v_sub_u32v_sub_nc_u32v_subrev_u32v_subrev_nc_u32v_fmac_f32\
    v_fmamk_f32v_fmaak_f32v_cvt_pkrtz_f16_f32v_cvt_pk_rtz_f16_f32v_add_f16v_sub_f16\
    v_subrev_f16v_mul_f16v_fmac_f16v_fmamk_f16v_fmaak_f16v_max_f16\
    v_min_f16v_ldexp_f16v_pk_fmac_f16v_mac_legacy_f32v_dot4c_i32_i8v_mac_f32\
    v_madmk_f32v_madak_f32v_fmac_f64v_dot2c_f32_bf16v_mac_f16v_madmk_f16\
    v_madak_f16v_subrev_u16v_dot2c_i32_i16v_dot8c_i32_i4v_cmp_f_f16v_cmp_lt_f16\
    v_cmp_eq_f16v_cmp_le_f16v_cmp_gt_f16v_cmp_lg_f16v_cmp_ge_f16v_cmp_o_f16\
    v_cmp_u_f16v_cmp_nge_f16v_cmp_nlg_f16v_cmp_ngt_f16v_cmp_nle_f16v_cmp_neq_f16\
    v_cmp_nlt_f16v_cmp_tru_f16v_cmp_t_f16v_cmp_f_f32v_cmp_lt_f32v_cmp_eq_f32\
    v_cmp_le_f32v_cmp_gt_f32v_cmp_lg_f32v_cmp_ge_f32v_cmp_o_f32v_cmp_u_f32\
    v_cmp_nge_f32v_cmp_nlg_f32v_cmp_ngt_f32v_cmp_nle_f32v_cmp_neq_f32v_cmp_nlt_f32\
    v_cmp_tru_f32v_cmp_t_f32v_cmp_f_f64v_cmp_lt_f64v_cmp_eq_f64v_cmp_le_f64\
    v_cmp_gt_f64v_cmp_lg_f64v_cmp_ge_f64v_cmp_o_f64v_cmp_u_f64v_cmp_nge_f64\
    v_cmp_nlg_f64v_cmp_ngt_f64v_cmp_nle_f64v_cmp_neq_f64v_cmp_nlt_f64v_cmp_tru_f64\
    v_cmp_t_f64v_cmp_lt_i16v_cmp_eq_i16v_cmp_le_i16v_cmp_gt_i16v_cmp_ne_i16\
    v_cmp_ge_i16v_cmp_lt_u16v_cmp_eq_u16v_cmp_le_u16v_cmp_gt_u16v_cmp_ne_u16\
    v_cmp_ge_u16v_cmp_f_i32v_cmp_lt_i32v_cmp_eq_i32v_cmp_le_i32v_cmp_gt_i32\
    v_cmp_ne_i32v_cmp_ge_i32v_cmp_t_i32v_cmp_f_u32v_cmp_lt_u32v_cmp_eq_u32\
    v_cmp_le_u32v_cmp_gt_u32v_cmp_ne_u32v_cmp_ge_u32v_cmp_t_u32v_cmp_f_i64\
    v_cmp_lt_i64v_cmp_eq_i64v_cmp_le_i64v_cmp_gt_i64v_cmp_ne_i64v_cmp_ge_i64\
    v_cmp_t_i64v_cmp_f_u64v_cmp_lt_u64v_cmp_eq_u64v_cmp_le_u64v_cmp_gt_u64\
    v_cmp_ne_u64v_cmp_ge_u64v_cmp_t_u64v_cmp_class_f16v_cmp_class_f32v_cmp_class_f64\
    v_cmpx_f_f16v_cmpx_lt_f16v_cmpx_eq_f16v_cmpx_le_f16v_cmpx_gt_f16v_cmpx_lg_f16\
    v_cmpx_ge_f16v_cmpx_o_f16v_cmpx_u_f16v_cmpx_nge_f16v_cmpx_nlg_f16v_cmpx_ngt_f16\
    v_cmpx_nle_f16v_cmpx_neq_f16v_cmpx_nlt_f16v_cmpx_tru_f16v_cmpx_t_f16v_cmpx_f_f32\
    v_cmpx_lt_f32v_cmpx_eq_f32v_cmpx_le_f32v_cmpx_gt_f32v_cmpx_lg_f32v_cmpx_ge_f32\
    v_cmpx_o_f32v_cmpx_u_f32v_cmpx_nge_f32v_cmpx_nlg_f32v_cmpx_ngt_f32v_cmpx_nle_f32\
    v_cmpx_neq_f32v_cmpx_nlt_f32v_cmpx_tru_f32v_cmpx_t_f32v_cmpx_f_f64v_cmpx_lt_f64\
    v_cmpx_eq_f64v_cmpx_le_f64v_cmpx_gt_f64v_cmpx_lg_f64v_cmpx_ge_f64v_cmpx_o_f64\
    v_cmpx_u_f64v_cmpx_nge_f64v_cmpx_nlg_f64v_cmpx_ngt_f64v_cmpx_nle_f64v_cmpx_neq_f64\
    v_cmpx_nlt_f64v_cmpx_tru_f64v_cmpx_t_f64v_cmpx_lt_i16v_cmpx_eq_i16v_cmpx_le_i16\
    v_cmpx_gt_i16v_cmpx_ne_i16v_cmpx_ge_i16v_cmpx_lt_u16v_cmpx_eq_u16v_cmpx_le_u16\
    v_cmpx_gt_u16v_cmpx_ne_u16v_cmpx_ge_u16v_cmpx_f_i32v_cmpx_lt_i32v_cmpx_eq_i32\
    v_cmpx_le_i32v_cmpx_gt_i32v_cmpx_ne_i32v_cmpx_ge_i32v_cmpx_t_i32v_cmpx_f_u32\
    v_cmpx_lt_u32v_cmpx_eq_u32v_cmpx_le_u32v_cmpx_gt_u32v_cmpx_ne_u32v_cmpx_ge_u32\
    v_cmpx_t_u32v_cmpx_f_i64v_cmpx_lt_i64v_cmpx_eq_i64v_cmpx_le_i64v_cmpx_gt_i64\
    v_cmpx_ne_i64v_cmpx_ge_i64v_cmpx_t_i64v_cmpx_f_u64v_cmpx_lt_u64v_cmpx_eq_u64\
    v_cmpx_le_u64v_cmpx_gt_u64v_cmpx_ne_u64v_cmpx_ge_u64v_cmpx_t_u64v_cmpx_class_f16\
    v_cmpx_class_f32v_cmpx_class_f64v_cmp_f_i16v_cmp_t_i16v_cmp_f_u16v_cmp_t_u16\
    v_cmpx_f_i16v_cmpx_t_i16v_cmpx_f_u16v_cmpx_t_u16v_fma_legacy_f32v_fma_dx9_zero_f32\
    v_mad_i32_i24v_mad_u32_u24v_cubeid_f32v_cubesc_f32v_cubetc_f32v_cubema_f32\
    v_bfe_u32v_bfe_i32v_bfi_b32v_fma_f32v_fma_f64v_lerp_u8\
    v_alignbit_b32v_alignbyte_b32v_mullit_f32v_min3_f32v_min3_i32v_min3_u32\
    v_max3_f32v_max3_i32v_max3_u32v_med3_f32v_med3_i32v_med3_u32\
    v_sad_u8v_sad_hi_u8v_sad_u16v_sad_u32v_cvt_pk_u8_f32v_div_fixup_f32\
    v_div_fixup_f64v_div_fmas_f32v_div_fmas_f64v_msad_u8v_qsad_pk_u16_u8v_mqsad_pk_u16_u8\
    v_mqsad_u32_u8v_xor3_b32v_mad_u16v_perm_b32v_xad_u32v_lshl_add_u32\
    v_add_lshl_u32v_fma_f16v_min3_f16v_min3_i16v_min3_u16v_max3_f16\
    v_max3_i16v_max3_u16v_med3_f16v_med3_i16v_med3_u16v_mad_i16\
    v_div_fixup_f16v_add3_u32v_lshl_or_b32v_and_or_b32v_or3_b32v_mad_u32_u16\
    v_mad_i32_i16v_permlane16_b32v_permlanex16_b32v_cndmask_b16v_maxmin_f32v_minmax_f32\
    v_maxmin_f16v_minmax_f16v_maxmin_u32v_minmax_u32v_maxmin_i32v_minmax_i32\
    v_dot2_f16_f16v_dot2_bf16_bf16v_div_scale_f32v_div_scale_f64v_mad_u64_u32v_mad_i64_i32\
    v_add_co_u32v_sub_co_u32v_subrev_co_u32v_add_u16v_add_nc_u16v_sub_u16\
    v_sub_nc_u16v_mul_lo_u16v_cvt_pk_i16_f32v_cvt_pk_u16_f32v_max_u16v_max_i16\
    v_min_u16v_min_i16v_add_i16v_add_nc_i16v_sub_i16v_sub_nc_i16\
    v_pack_b32_f16v_cvt_pknorm_i16_f16v_cvt_pk_norm_i16_f16v_cvt_pknorm_u16_f16v_cvt_pk_norm_u16_f16v_ldexp_f32\
    v_bfm_b32v_bcnt_u32_b32v_mbcnt_lo_u32_b32v_mbcnt_hi_u32_b32v_cvt_pknorm_i16_f32v_cvt_pk_norm_i16_f32\
    v_cvt_pknorm_u16_f32v_cvt_pk_norm_u16_f32v_cvt_pk_u16_u32v_cvt_pk_i16_i32v_sub_i32v_sub_nc_i32\
    v_add_i32v_add_nc_i32v_add_f64v_mul_f64v_min_f64v_max_f64\
    v_ldexp_f64v_mul_lo_u32v_mul_hi_u32v_mul_hi_i32v_trig_preop_f64v_lshlrev_b16\
    v_lshrrev_b16v_ashrrev_i16v_lshlrev_b64v_lshrrev_b64v_ashrrev_i64v_readlane_b32\
    v_writelane_b32v_and_b16v_or_b16v_xor_b16v_mad_legacy_f32v_mad_f32\
    v_mul_lo_i32v_mad_legacy_f16v_mad_legacy_u16v_mad_legacy_i16v_fma_legacy_f16v_div_fixup_legacy_f16\
    v_cvt_pkaccum_u8_f32v_mad_f16v_lshl_add_u64v_bitop3_b16v_bitop3_b32v_cvt_scalef32_pk_fp8_f32\
    v_cvt_scalef32_pk_bf8_f32v_cvt_scalef32_sr_fp8_f32v_cvt_scalef32_sr_bf8_f32v_cvt_scalef32_pk_f32_fp8v_cvt_scalef32_pk_f32_bf8v_cvt_scalef32_f32_fp8\
    v_cvt_scalef32_f32_bf8v_cvt_scalef32_pk_fp4_f32v_cvt_scalef32_sr_pk_fp4_f32v_cvt_scalef32_pk_f32_fp4v_cvt_scalef32_pk_fp8_f16v_cvt_scalef32_pk_bf8_f16\
    v_cvt_scalef32_sr_fp8_f16v_cvt_scalef32_sr_bf8_f16v_cvt_scalef32_pk_fp8_bf16v_cvt_scalef32_pk_bf8_bf16v_cvt_scalef32_sr_fp8_bf16v_cvt_scalef32_sr_bf8_bf16\
    v_cvt_scalef32_pk_f16_fp8v_cvt_scalef32_pk_f16_bf8v_cvt_scalef32_f16_fp8v_cvt_scalef32_f16_bf8v_cvt_scalef32_pk_fp4_f16v_cvt_scalef32_pk_fp4_bf16\
    v_cvt_scalef32_sr_pk_fp4_f16v_cvt_scalef32_sr_pk_fp4_bf16v_cvt_scalef32_pk_f16_fp4v_cvt_scalef32_pk_bf16_fp4v_cvt_scalef32_2xpk16_fp6_f32v_cvt_scalef32_2xpk16_bf6_f32\
    v_cvt_scalef32_sr_pk32_fp6_f32v_cvt_scalef32_sr_pk32_bf6_f32v_cvt_scalef32_pk32_f32_fp6v_cvt_scalef32_pk32_f32_bf6v_cvt_scalef32_pk32_fp6_f16v_cvt_scalef32_pk32_fp6_bf16\
    v_cvt_scalef32_pk32_bf6_f16v_cvt_scalef32_pk32_bf6_bf16v_cvt_scalef32_sr_pk32_fp6_f16v_cvt_scalef32_sr_pk32_fp6_bf16v_cvt_scalef32_sr_pk32_bf6_f16v_cvt_scalef32_sr_pk32_bf6_bf16\
    v_cvt_scalef32_pk32_f16_fp6v_cvt_scalef32_pk32_bf16_fp6v_cvt_scalef32_pk32_f16_bf6v_cvt_scalef32_pk32_bf16_bf6v_ashr_pk_i8_i32v_ashr_pk_u8_i32\
    v_cvt_pk_f16_f32v_cvt_pk_bf16_f32v_cvt_scalef32_pk_bf16_fp8v_cvt_scalef32_pk_bf16_bf8v_cvt_pk_fp8_f32v_cvt_pk_bf8_f32\
    v_cvt_sr_fp8_f32v_cvt_sr_bf8_f32v_cvt_sr_f16_f32v_cvt_sr_bf16_f32v_minimum3_f32v_maximum3_f32\
    v_pk_mad_i16v_pk_mul_lo_u16v_pk_add_i16v_pk_sub_i16v_pk_lshlrev_b16v_pk_lshrrev_b16\
    v_pk_ashrrev_i16v_pk_max_i16v_pk_min_i16v_pk_mad_u16v_pk_add_u16v_pk_sub_u16\
    v_pk_max_u16v_pk_min_u16v_pk_fma_f16v_pk_add_f16v_pk_mul_f16v_pk_min_f16\
    v_pk_max_f16v_dot2_f32_f16v_dot4_i32_iu8v_dot4_u32_u8v_dot8_i32_iu4v_dot8_u32_u4\
    v_dot2_f32_bf16v_fma_mix_f32v_fma_mixlo_f16v_fma_mixhi_f16v_wmma_f32_16x16x16_f16v_wmma_f32_16x16x16_bf16\
    v_wmma_f16_16x16x16_f16v_wmma_bf16_16x16x16_bf16v_wmma_i32_16x16x16_iu8v_wmma_i32_16x16x16_iu4v_dot2_i32_i16v_dot2_u32_u16\
    v_dot4_i32_i8v_dot8_i32_i4v_pk_minimum3_f16v_pk_maximum3_f16v_mfma_f32_16x16x128_f8f6f4v_mfma_scale_f32_16x16x128_f8f6f4\
    v_mfma_f32_32x32x64_f8f6f4v_mfma_scale_f32_32x32x64_f8f6f4v_pk_fma_f32v_pk_mul_f32v_pk_add_f32v_pk_mov_b32\
    v_mfma_f32_16x16x32_bf16v_mfma_i32_16x16x64_i8v_mfma_f32_32x32x16_bf16v_mfma_i32_32x32x32_i8v_smfmac_f32_16x16x64_bf16v_smfmac_i32_16x16x128_i8\
    v_smfmac_f32_16x16x128_bf8_bf8v_smfmac_f32_16x16x128_bf8_fp8v_smfmac_f32_16x16x128_fp8_bf8v_mfma_f32_16x16x8_xf32v_mfma_f32_32x32x4_xf32v_mfma_f32_32x32x1f32\
    v_mfma_f32_32x32x1_2b_f32v_mfma_f32_16x16x1f32v_mfma_f32_16x16x1_4b_f32v_mfma_f32_4x4x1f32v_mfma_f32_4x4x1_16b_f32v_smfmac_f32_16x16x128_fp8_fp8\
    v_mfma_f32_32x32x2f32v_mfma_f32_32x32x2_f32v_mfma_f32_16x16x4f32v_mfma_f32_16x16x4_f32v_smfmac_f32_32x32x32_bf16v_smfmac_i32_32x32x64_i8\
    v_mfma_f32_32x32x4f16v_mfma_f32_32x32x4_2b_f16v_mfma_f32_16x16x4f16v_mfma_f32_16x16x4_4b_f16v_mfma_f32_4x4x4f16v_mfma_f32_4x4x4_16b_f16\
    v_smfmac_f32_32x32x64_bf8_bf8v_mfma_f32_32x32x8f16v_mfma_f32_32x32x8_f16v_mfma_f32_16x16x16f16v_mfma_f32_16x16x16_f16v_smfmac_f32_32x32x64_bf8_fp8\
    v_smfmac_f32_32x32x64_fp8_bf8v_mfma_i32_32x32x4i8v_mfma_i32_32x32x4_2b_i8v_mfma_i32_16x16x4i8v_mfma_i32_16x16x4_4b_i8v_mfma_i32_4x4x4i8\
    v_mfma_i32_4x4x4_16b_i8v_smfmac_f32_32x32x64_fp8_fp8v_mfma_f32_16x16x32_f16v_mfma_f32_32x32x16_f16v_mfma_i32_32x32x16_i8v_mfma_i32_16x16x32_i8\
    v_accvgpr_read_b32v_accvgpr_write_b32v_smfmac_f32_16x16x64_f16v_smfmac_f32_32x32x32_f16v_mfma_f32_32x32x4bf16_1kv_mfma_f32_32x32x4_2b_bf16\
    v_mfma_f32_16x16x4bf16_1kv_mfma_f32_16x16x4_4b_bf16v_mfma_f32_4x4x4bf16_1kv_mfma_f32_4x4x4_16b_bf16v_mfma_f32_32x32x8bf16_1kv_mfma_f32_32x32x8_bf16\
    v_mfma_f32_16x16x16bf16_1kv_mfma_f32_16x16x16_bf16v_smfmac_f32_16x16x32_f16v_smfmac_f32_32x32x16_f16v_smfmac_f32_16x16x32_bf16v_smfmac_f32_32x32x16_bf16\
    v_smfmac_i32_16x16x64_i8v_smfmac_i32_32x32x32_i8v_mfma_f64_16x16x4f64v_mfma_f64_16x16x4_f64v_mfma_f64_4x4x4f64v_mfma_f64_4x4x4_4b_f64\
    v_mfma_f32_16x16x32_bf8_bf8v_mfma_f32_16x16x32_bf8_fp8v_mfma_f32_16x16x32_fp8_bf8v_mfma_f32_16x16x32_fp8_fp8v_mfma_f32_32x32x16_bf8_bf8v_mfma_f32_32x32x16_bf8_fp8\
    v_mfma_f32_32x32x16_fp8_bf8v_mfma_f32_32x32x16_fp8_fp8v_smfmac_f32_16x16x64_bf8_bf8v_smfmac_f32_16x16x64_bf8_fp8v_smfmac_f32_16x16x64_fp8_bf8v_smfmac_f32_16x16x64_fp8_fp8\
    v_smfmac_f32_32x32x32_bf8_bf8v_smfmac_f32_32x32x32_bf8_fp8v_smfmac_f32_32x32x32_fp8_bf8v_smfmac_f32_32x32x32_fp8_fp8v_mfma_i32_32x32x8i8v_mfma_i32_16x16x16i8\
    v_mfma_f32_32x32x2bf16v_mfma_f32_16x16x2bf16v_mfma_f32_4x4x2bf16v_mfma_f32_32x32x4bf16v_mfma_f32_16x16x8bf16v_mad_mix_f32\
    v_mad_mixlo_f16v_mad_mixhi_f16ds_add_u32ds_sub_u32ds_rsub_u32ds_inc_u32\
    ds_dec_u32ds_min_i32ds_max_i32ds_min_u32ds_max_u32ds_and_b32\
    ds_or_b32ds_xor_b32ds_mskor_b32ds_write_b32ds_store_b32ds_write2_b32\
    ds_store_2addr_b32ds_write2st64_b32ds_store_2addr_stride64_b32ds_cmpstore_b32ds_cmpstore_f32ds_min_f32\
    ds_max_f32ds_nopds_add_f32ds_gws_sema_release_allds_gws_initds_gws_sema_v\
    ds_gws_sema_brds_gws_sema_pds_gws_barrierds_write_b8ds_store_b8ds_write_b16\
    ds_store_b16ds_add_rtn_u32ds_sub_rtn_u32ds_rsub_rtn_u32ds_inc_rtn_u32ds_dec_rtn_u32\
    ds_min_rtn_i32ds_max_rtn_i32ds_min_rtn_u32ds_max_rtn_u32ds_and_rtn_b32ds_or_rtn_b32\
    ds_xor_rtn_b32ds_mskor_rtn_b32ds_wrxchg_rtn_b32ds_storexchg_rtn_b32ds_wrxchg2_rtn_b32ds_storexchg_2addr_rtn_b32\
    ds_wrxchg2st64_rtn_b32ds_storexchg_2addr_stride64_rtn_b32ds_cmpstore_rtn_b32ds_cmpstore_rtn_f32ds_min_rtn_f32ds_max_rtn_f32\
    ds_wrap_rtn_b32ds_swizzle_b32ds_read_b32ds_load_b32ds_read2_b32ds_load_2addr_b32\
    ds_read2st64_b32ds_load_2addr_stride64_b32ds_read_i8ds_load_i8ds_read_u8ds_load_u8\
    ds_read_i16ds_load_i16ds_read_u16ds_load_u16ds_consumeds_append\
    ds_ordered_countds_add_u64ds_sub_u64ds_rsub_u64ds_inc_u64ds_dec_u64\
    ds_min_i64ds_max_i64ds_min_u64ds_max_u64ds_and_b64ds_or_b64\
    ds_xor_b64ds_mskor_b64ds_write_b64ds_store_b64ds_write2_b64ds_store_2addr_b64\
    ds_write2st64_b64ds_store_2addr_stride64_b64ds_cmpstore_b64ds_cmpstore_f64ds_min_f64ds_max_f64\
    ds_add_rtn_u64ds_sub_rtn_u64ds_rsub_rtn_u64ds_inc_rtn_u64ds_dec_rtn_u64ds_min_rtn_i64\
    ds_max_rtn_i64ds_min_rtn_u64ds_max_rtn_u64ds_and_rtn_b64ds_or_rtn_b64ds_xor_rtn_b64\
    ds_mskor_rtn_b64ds_wrxchg_rtn_b64ds_storexchg_rtn_b64ds_wrxchg2_rtn_b64ds_storexchg_2addr_rtn_b64ds_wrxchg2st64_rtn_b64\
    ds_storexchg_2addr_stride64_rtn_b64ds_cmpstore_rtn_b64ds_cmpstore_rtn_f64ds_min_rtn_f64ds_max_rtn_f64ds_read_b64\
    ds_load_b64ds_read2_b64ds_load_2addr_b64ds_read2st64_b64ds_load_2addr_stride64_b64ds_add_rtn_f32\
    ds_condxchg32_rtn_b64ds_write_b8_d16_hids_store_b8_d16_hids_write_b16_d16_hids_store_b16_d16_hids_read_u8_d16\
    ds_load_u8_d16ds_read_u8_d16_hids_load_u8_d16_hids_read_i8_d16ds_load_i8_d16ds_read_i8_d16_hi\
    ds_load_i8_d16_hids_read_u16_d16ds_load_u16_d16ds_read_u16_d16_hids_load_u16_d16_hids_bvh_stack_rtn_b32\
    ds_write_addtid_b32ds_store_addtid_b32ds_read_addtid_b32ds_load_addtid_b32ds_permute_b32ds_bpermute_b32\
    ds_write_b96ds_store_b96ds_write_b128ds_store_b128ds_read_b96ds_load_b96\
    ds_read_b128ds_load_b128ds_cmpst_b32ds_cmpst_f32ds_cmpst_rtn_b32ds_cmpst_rtn_f32\
    ds_cmpst_b64ds_cmpst_f64ds_cmpst_rtn_b64ds_cmpst_rtn_f64ds_add_src2_u32ds_sub_src2_u32\
    ds_rsub_src2_u32ds_inc_src2_u32ds_dec_src2_u32ds_min_src2_i32ds_max_src2_i32ds_min_src2_u32\
    ds_max_src2_u32ds_and_src2_b32ds_or_src2_b32ds_xor_src2_b32ds_write_src2_b32ds_min_src2_f32\
    ds_max_src2_f32ds_add_src2_f32ds_add_src2_u64ds_sub_src2_u64ds_rsub_src2_u64ds_inc_src2_u64\
    ds_dec_src2_u64ds_min_src2_i64ds_max_src2_i64ds_min_src2_u64ds_max_src2_u64ds_and_src2_b64\
    ds_or_src2_b64ds_xor_src2_b64ds_write_src2_b64ds_min_src2_f64ds_max_src2_f64ds_pk_add_f16\
    ds_pk_add_bf16ds_add_f64ds_add_rtn_f64ds_pk_add_rtn_f16ds_pk_add_rtn_bf16ds_read_b64_tr_b4\
    ds_read_b96_tr_b6ds_read_b64_tr_b8ds_read_b64_tr_b16flat_load_ubyteflat_load_u8flat_load_sbyte\
    flat_load_i8flat_load_ushortflat_load_u16flat_load_sshortflat_load_i16flat_load_dword\
    flat_load_b32flat_load_dwordx2flat_load_b64flat_load_dwordx3flat_load_b96flat_load_dwordx4\
    flat_load_b128flat_store_byteflat_store_b8flat_store_shortflat_store_b16flat_store_dword\
    flat_store_b32flat_store_dwordx2flat_store_b64flat_store_dwordx3flat_store_b96flat_store_dwordx4\
    flat_store_b128flat_load_ubyte_d16flat_load_d16_u8flat_load_sbyte_d16flat_load_d16_i8flat_load_short_d16\
    flat_load_d16_b16flat_load_ubyte_d16_hiflat_load_d16_hi_u8flat_load_sbyte_d16_hiflat_load_d16_hi_i8flat_load_short_d16_hi\
    flat_load_d16_hi_b16flat_store_byte_d16_hiflat_store_d16_hi_b8flat_store_short_d16_hiflat_store_d16_hi_b16flat_atomic_swap\
    flat_atomic_swap_b32flat_atomic_cmpswapflat_atomic_cmpswap_b32flat_atomic_addflat_atomic_add_u32flat_atomic_sub\
    flat_atomic_sub_u32flat_atomic_sminflat_atomic_min_i32flat_atomic_uminflat_atomic_min_u32flat_atomic_smax\
    flat_atomic_max_i32flat_atomic_umaxflat_atomic_max_u32flat_atomic_andflat_atomic_and_b32flat_atomic_or\
    flat_atomic_or_b32flat_atomic_xorflat_atomic_xor_b32flat_atomic_incflat_atomic_inc_u32flat_atomic_dec\
    flat_atomic_dec_u32flat_atomic_swap_x2flat_atomic_swap_b64flat_atomic_cmpswap_x2flat_atomic_cmpswap_b64flat_atomic_add_x2\
    flat_atomic_add_u64flat_atomic_sub_x2flat_atomic_sub_u64flat_atomic_smin_x2flat_atomic_min_i64flat_atomic_umin_x2\
    flat_atomic_min_u64flat_atomic_smax_x2flat_atomic_max_i64flat_atomic_umax_x2flat_atomic_max_u64flat_atomic_and_x2\
    flat_atomic_and_b64flat_atomic_or_x2flat_atomic_or_b64flat_atomic_xor_x2flat_atomic_xor_b64flat_atomic_inc_x2\
    flat_atomic_inc_u64flat_atomic_dec_x2flat_atomic_dec_u64flat_atomic_fcmpswapflat_atomic_cmpswap_f32flat_atomic_fmin\
    flat_atomic_min_f32flat_atomic_fmaxflat_atomic_max_f32flat_atomic_add_f32flat_atomic_fcmpswap_x2flat_atomic_min_f64\
    flat_atomic_fmin_x2flat_atomic_max_f64flat_atomic_fmax_x2flat_atomic_pk_add_f16flat_atomic_add_f64flat_atomic_pk_add_bf16\
    global_load_ubyteglobal_load_u8global_load_sbyteglobal_load_i8global_load_ushortglobal_load_u16\
    global_load_sshortglobal_load_i16global_load_dwordglobal_load_b32global_load_dwordx2global_load_b64\
    global_load_dwordx3global_load_b96global_load_dwordx4global_load_b128global_store_byteglobal_store_b8\
    global_store_shortglobal_store_b16global_store_dwordglobal_store_b32global_store_dwordx2global_store_b64\
    global_store_dwordx3global_store_b96global_store_dwordx4global_store_b128global_load_ubyte_d16global_load_d16_u8\
    global_load_sbyte_d16global_load_d16_i8global_load_short_d16global_load_d16_b16global_load_ubyte_d16_higlobal_load_d16_hi_u8\
    global_load_sbyte_d16_higlobal_load_d16_hi_i8global_load_short_d16_higlobal_load_d16_hi_b16global_store_byte_d16_higlobal_store_d16_hi_b8\
    global_store_short_d16_higlobal_store_d16_hi_b16global_load_dword_addtidglobal_load_addtid_b32global_store_dword_addtidglobal_store_addtid_b32\
    global_atomic_swapglobal_atomic_swap_b32global_atomic_cmpswapglobal_atomic_cmpswap_b32global_atomic_addglobal_atomic_add_u32\
    global_atomic_subglobal_atomic_sub_u32global_atomic_csubglobal_atomic_csub_u32global_atomic_sminglobal_atomic_min_i32\
    global_atomic_uminglobal_atomic_min_u32global_atomic_smaxglobal_atomic_max_i32global_atomic_umaxglobal_atomic_max_u32\
    global_atomic_andglobal_atomic_and_b32global_atomic_orglobal_atomic_or_b32global_atomic_xorglobal_atomic_xor_b32\
    global_atomic_incglobal_atomic_inc_u32global_atomic_decglobal_atomic_dec_u32global_atomic_swap_x2global_atomic_swap_b64\
    global_atomic_cmpswap_x2global_atomic_cmpswap_b64global_atomic_add_x2global_atomic_add_u64global_atomic_sub_x2global_atomic_sub_u64\
    global_atomic_smin_x2global_atomic_min_i64global_atomic_umin_x2global_atomic_min_u64global_atomic_smax_x2global_atomic_max_i64\
    global_atomic_umax_x2global_atomic_max_u64global_atomic_and_x2global_atomic_and_b64global_atomic_or_x2global_atomic_or_b64\
    global_atomic_xor_x2global_atomic_xor_b64global_atomic_inc_x2global_atomic_inc_u64global_atomic_dec_x2global_atomic_dec_u64\
    global_atomic_fcmpswapglobal_atomic_cmpswap_f32global_atomic_fminglobal_atomic_min_f32global_atomic_fmaxglobal_atomic_max_f32\
    global_atomic_add_f32global_atomic_fcmpswap_x2global_atomic_min_f64global_atomic_fmin_x2global_atomic_max_f64global_atomic_fmax_x2\
    global_load_lds_ubyteglobal_load_lds_sbyteglobal_load_lds_ushortglobal_load_lds_sshortglobal_load_lds_dwordglobal_atomic_pk_add_f16\
    global_atomic_add_f64global_atomic_pk_add_bf16global_load_lds_dwordx4global_load_lds_dwordx3scratch_load_ubytescratch_load_u8\
    scratch_load_sbytescratch_load_i8scratch_load_ushortscratch_load_u16scratch_load_sshortscratch_load_i16\
    scratch_load_dwordscratch_load_b32scratch_load_dwordx2scratch_load_b64scratch_load_dwordx3scratch_load_b96\
    scratch_load_dwordx4scratch_load_b128scratch_store_bytescratch_store_b8scratch_store_shortscratch_store_b16\
    scratch_store_dwordscratch_store_b32scratch_store_dwordx2scratch_store_b64scratch_store_dwordx3scratch_store_b96\
    scratch_store_dwordx4scratch_store_b128scratch_load_ubyte_d16scratch_load_d16_u8scratch_load_sbyte_d16scratch_load_d16_i8\
    scratch_load_short_d16scratch_load_d16_b16scratch_load_ubyte_d16_hiscratch_load_d16_hi_u8scratch_load_sbyte_d16_hiscratch_load_d16_hi_i8\
    scratch_load_short_d16_hiscratch_load_d16_hi_b16scratch_store_byte_d16_hiscratch_store_d16_hi_b8scratch_store_short_d16_hiscratch_store_d16_hi_b16\
    scratch_load_lds_ubytescratch_load_lds_sbytescratch_load_lds_ushortscratch_load_lds_sshortscratch_load_lds_dwordbuffer_load_format_x\
    buffer_load_format_xybuffer_load_format_xyzbuffer_load_format_xyzwbuffer_store_format_xbuffer_store_format_xybuffer_store_format_xyz\
    buffer_store_format_xyzwbuffer_load_format_d16_xbuffer_load_d16_format_xbuffer_load_format_d16_xybuffer_load_d16_format_xybuffer_load_format_d16_xyz\
    buffer_load_d16_format_xyzbuffer_load_format_d16_xyzwbuffer_load_d16_format_xyzwbuffer_store_format_d16_xbuffer_store_d16_format_xbuffer_store_format_d16_xy\
    buffer_store_d16_format_xybuffer_store_format_d16_xyzbuffer_store_d16_format_xyzbuffer_store_format_d16_xyzwbuffer_store_d16_format_xyzwbuffer_load_ubyte\
    buffer_load_u8buffer_load_sbytebuffer_load_i8buffer_load_ushortbuffer_load_u16buffer_load_sshort\
    buffer_load_i16buffer_load_dwordbuffer_load_b32buffer_load_dwordx2buffer_load_b64buffer_load_dwordx3\
    buffer_load_b96buffer_load_dwordx4buffer_load_b128buffer_store_bytebuffer_store_b8buffer_store_short\
    buffer_store_b16buffer_store_dwordbuffer_store_b32buffer_store_dwordx2buffer_store_b64buffer_store_dwordx3\
    buffer_store_b96buffer_store_dwordx4buffer_store_b128buffer_load_ubyte_d16buffer_load_d16_u8buffer_load_sbyte_d16\
    buffer_load_d16_i8buffer_load_short_d16buffer_load_d16_b16buffer_load_ubyte_d16_hibuffer_load_d16_hi_u8buffer_load_sbyte_d16_hi\
    buffer_load_d16_hi_i8buffer_load_short_d16_hibuffer_load_d16_hi_b16buffer_store_byte_d16_hibuffer_store_d16_hi_b8buffer_store_short_d16_hi\
    buffer_store_d16_hi_b16buffer_load_format_d16_hi_xbuffer_load_d16_hi_format_xbuffer_store_format_d16_hi_xbuffer_store_d16_hi_format_xbuffer_gl0_inv\
    buffer_gl1_invbuffer_atomic_swapbuffer_atomic_swap_b32buffer_atomic_cmpswapbuffer_atomic_cmpswap_b32buffer_atomic_add\
    buffer_atomic_add_u32buffer_atomic_subbuffer_atomic_sub_u32buffer_atomic_csubbuffer_atomic_csub_u32buffer_atomic_smin\
    buffer_atomic_min_i32buffer_atomic_uminbuffer_atomic_min_u32buffer_atomic_smaxbuffer_atomic_max_i32buffer_atomic_umax\
    buffer_atomic_max_u32buffer_atomic_andbuffer_atomic_and_b32buffer_atomic_orbuffer_atomic_or_b32buffer_atomic_xor\
    buffer_atomic_xor_b32buffer_atomic_incbuffer_atomic_inc_u32buffer_atomic_decbuffer_atomic_dec_u32buffer_atomic_swap_x2\
    buffer_atomic_swap_b64buffer_atomic_cmpswap_x2buffer_atomic_cmpswap_b64buffer_atomic_add_x2buffer_atomic_add_u64buffer_atomic_sub_x2\
    buffer_atomic_sub_u64buffer_atomic_smin_x2buffer_atomic_min_i64buffer_atomic_umin_x2buffer_atomic_min_u64buffer_atomic_smax_x2\
    buffer_atomic_max_i64buffer_atomic_umax_x2buffer_atomic_max_u64buffer_atomic_and_x2buffer_atomic_and_b64buffer_atomic_or_x2\
    buffer_atomic_or_b64buffer_atomic_xor_x2buffer_atomic_xor_b64buffer_atomic_inc_x2buffer_atomic_inc_u64buffer_atomic_dec_x2\
    buffer_atomic_dec_u64buffer_atomic_fcmpswapbuffer_atomic_cmpswap_f32buffer_atomic_fminbuffer_atomic_min_f32buffer_atomic_fmax\
    buffer_atomic_max_f32buffer_atomic_add_f32buffer_atomic_fcmpswap_x2buffer_atomic_min_f64buffer_atomic_fmin_x2buffer_atomic_max_f64\
    buffer_atomic_fmax_x2buffer_wbl2buffer_invbuffer_atomic_pk_add_f16buffer_atomic_add_f64buffer_atomic_pk_add_bf16\
    buffer_invl2buffer_store_lds_dwordbuffer_wbinvl1buffer_wbinvl1_voltbuffer_load_format_xtbuffer_load_format_xy\
    tbuffer_load_format_xyztbuffer_load_format_xyzwtbuffer_store_format_xtbuffer_store_format_xytbuffer_store_format_xyztbuffer_store_format_xyzw\
    tbuffer_load_format_d16_xtbuffer_load_d16_format_xtbuffer_load_format_d16_xytbuffer_load_d16_format_xytbuffer_load_format_d16_xyztbuffer_load_d16_format_xyz\
    tbuffer_load_format_d16_xyzwtbuffer_load_d16_format_xyzwtbuffer_store_format_d16_xtbuffer_store_d16_format_xtbuffer_store_format_d16_xytbuffer_store_d16_format_xy\
    tbuffer_store_format_d16_xyztbuffer_store_d16_format_xyztbuffer_store_format_d16_xyzwtbuffer_store_d16_format_xyzwimage_loadimage_load_mip\
    image_load_pckimage_load_pck_sgnimage_load_mip_pckimage_load_mip_pck_sgnimage_storeimage_store_mip\
    image_store_pckimage_store_mip_pckimage_atomic_swapimage_atomic_cmpswapimage_atomic_addimage_atomic_sub\
    image_atomic_sminimage_atomic_uminimage_atomic_smaximage_atomic_umaximage_atomic_andimage_atomic_or\
    image_atomic_xorimage_atomic_incimage_atomic_decimage_get_resinfoimage_msaa_loadimage_bvh_intersect_ray\
    image_bvh64_intersect_rayimage_sampleimage_sample_dimage_sample_limage_sample_bimage_sample_lz\
    image_sample_cimage_sample_c_dimage_sample_c_limage_sample_c_bimage_sample_c_lzimage_sample_o\
    image_sample_d_oimage_sample_l_oimage_sample_b_oimage_sample_lz_oimage_sample_c_oimage_sample_c_d_o\
    image_sample_c_l_oimage_sample_c_b_oimage_sample_c_lz_oimage_gather4image_gather4_limage_gather4_b\
    image_gather4_lzimage_gather4_cimage_gather4_c_lzimage_gather4_oimage_gather4_lz_oimage_gather4_c_lz_o\
    image_get_lodimage_sample_d_g16image_sample_c_d_g16image_sample_d_o_g16image_sample_c_d_o_g16image_sample_cl\
    image_sample_d_climage_sample_b_climage_sample_c_climage_sample_c_d_climage_sample_c_b_climage_sample_cl_o\
    image_sample_d_cl_oimage_sample_b_cl_oimage_sample_c_cl_oimage_sample_c_d_cl_oimage_sample_c_b_cl_oimage_sample_c_d_cl_g16\
    image_sample_d_cl_o_g16image_sample_c_d_cl_o_g16image_sample_d_cl_g16image_gather4_climage_gather4_b_climage_gather4_c_cl\
    image_gather4_c_limage_gather4_c_bimage_gather4_c_b_climage_gather4himage_atomic_fcmpswapimage_atomic_fmin\
    image_atomic_fmaximage_gather4_cl_oimage_gather4_l_oimage_gather4_b_oimage_gather4_b_cl_oimage_gather4_c_o\
    image_gather4_c_cl_oimage_gather4_c_l_oimage_gather4_c_b_oimage_gather4_c_b_cl_oimage_sample_cdimage_sample_cd_cl\
    image_sample_c_cdimage_sample_c_cd_climage_sample_cd_oimage_sample_cd_cl_oimage_sample_c_cd_oimage_sample_c_cd_cl_o\
    image_sample_cd_g16image_sample_cd_cl_g16image_sample_c_cd_g16image_sample_c_cd_cl_g16image_sample_cd_o_g16image_sample_cd_cl_o_g16\
    image_sample_c_cd_o_g16image_sample_c_cd_cl_o_g16\
";

pub(crate) static SLOTS: [Slot; 992] = [
    Slot { ty: I32, accepts: K0 }, Slot { ty: I32, accepts: K1 },
    Slot { ty: I64, accepts: K0 }, Slot { ty: I64, accepts: K1 },
    Slot { ty: I32, accepts: K0 }, Slot { ty: I32, accepts: K1 }, Slot { ty: I32, accepts: K0 },
    Slot { ty: I64, accepts: K0 }, Slot { ty: I64, accepts: K1 }, Slot { ty: I64, accepts: K0 },
    Slot { ty: I32, accepts: K0 }, Slot { ty: I64, accepts: K1 },
    Slot { ty: I64, accepts: K0 }, Slot { ty: I32, accepts: K1 }, Slot { ty: I64, accepts: K0 },
    Slot { ty: I64, accepts: K0 }, Slot { ty: I32, accepts: K1 },
    Slot { ty: I32, accepts: K0 }, Slot { ty: I32, accepts: K0 },
    Slot { ty: I64, accepts: K0 }, Slot { ty: I64, accepts: K0 },
    Slot { ty: I64, accepts: K0 },
    Slot { ty: I32, accepts: K0 },
    Slot { ty: F32, accepts: K0 }, Slot { ty: F32, accepts: K1 },
    Slot { ty: F32, accepts: K0 }, Slot { ty: I32, accepts: K1 },
    Slot { ty: I32, accepts: K0 }, Slot { ty: F32, accepts: K1 },
    Slot { ty: F16, accepts: K0 }, Slot { ty: F32, accepts: K1 },
    Slot { ty: F32, accepts: K0 }, Slot { ty: F16, accepts: K1 },
    Slot { ty: F16, accepts: K0 }, Slot { ty: F16, accepts: K1 },
    Slot { ty: I32, accepts: K1 },
    Slot { ty: I32, accepts: K0 }, Slot { ty: I32, accepts: K1 }, Slot { ty: I32, accepts: K1 },
    Slot { ty: I64, accepts: K0 }, Slot { ty: I64, accepts: K1 }, Slot { ty: I32, accepts: K1 },
    Slot { ty: I64, accepts: K0 }, Slot { ty: I64, accepts: K1 }, Slot { ty: I64, accepts: K1 },
    Slot { ty: I64, accepts: K0 }, Slot { ty: I32, accepts: K1 }, Slot { ty: I32, accepts: K1 },
    Slot { ty: F32, accepts: K0 }, Slot { ty: F32, accepts: K1 }, Slot { ty: F32, accepts: K1 },
    Slot { ty: F32, accepts: K0 }, Slot { ty: F32, accepts: K1 }, Slot { ty: F32, accepts: K1 }, Slot { ty: F32, accepts: K16 },
    Slot { ty: F32, accepts: K0 }, Slot { ty: F32, accepts: K1 }, Slot { ty: F32, accepts: K16 }, Slot { ty: F32, accepts: K1 },
    Slot { ty: F32, accepts: K0 }, Slot { ty: F32, accepts: K1 }, Slot { ty: F32, accepts: K1 }, Slot { ty: F32, accepts: K0 },
    Slot { ty: I32, accepts: K0 }, Slot { ty: F32, accepts: K1 }, Slot { ty: F32, accepts: K1 },
    Slot { ty: F16, accepts: K0 }, Slot { ty: F16, accepts: K1 }, Slot { ty: F16, accepts: K1 },
    Slot { ty: F16, accepts: K0 }, Slot { ty: F16, accepts: K1 }, Slot { ty: F16, accepts: K1 }, Slot { ty: F16, accepts: K0 },
    Slot { ty: I32, accepts: K16 },
    Slot { ty: I64, accepts: K0 }, Slot { ty: I32, accepts: K18 },
    Slot { ty: I32, accepts: K1 }, Slot { ty: I32, accepts: K1 },
    Slot { ty: I64, accepts: K1 }, Slot { ty: I32, accepts: K1 },
    Slot { ty: I64, accepts: K1 }, Slot { ty: I64, accepts: K1 },
    Slot { ty: F32, accepts: K1 }, Slot { ty: F32, accepts: K1 },
    Slot { ty: F16, accepts: K1 }, Slot { ty: F16, accepts: K1 },
    Slot { ty: I32, accepts: K18 },
    Slot { ty: Dwords(1), accepts: K0 }, Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(8), accepts: K0 }, Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(16), accepts: K0 }, Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(1), accepts: K0 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(8), accepts: K0 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(16), accepts: K0 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(1), accepts: K0 },
    Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(2), accepts: K0 },
    Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(4), accepts: K0 },
    Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(1), accepts: K0 },
    Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(2), accepts: K0 },
    Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(4), accepts: K0 },
    Slot { ty: Dwords(2), accepts: K0 },
    Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(1), accepts: K0 },
    Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(1), accepts: K0 },
    Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(2), accepts: K0 },
    Slot { ty: Dwords(2), accepts: K26 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(2), accepts: K0 },
    Slot { ty: Dwords(2), accepts: K26 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(4), accepts: K0 },
    Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(1), accepts: K0 },
    Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(2), accepts: K0 },
    Slot { ty: Dwords(2), accepts: K26 }, Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(2), accepts: K0 },
    Slot { ty: Dwords(2), accepts: K26 }, Slot { ty: Dwords(2), accepts: K0 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(4), accepts: K0 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: I32, accepts: K0 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: F64, accepts: K32 },
    Slot { ty: F64, accepts: K31 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: F16, accepts: K31 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: F16, accepts: K32 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: F64, accepts: K32 },
    Slot { ty: F64, accepts: K31 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: F64, accepts: K31 }, Slot { ty: F64, accepts: K32 },
    Slot { ty: I16, accepts: K31 }, Slot { ty: I16, accepts: K32 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: F16, accepts: K31 }, Slot { ty: I16, accepts: K32 },
    Slot { ty: I16, accepts: K31 }, Slot { ty: F16, accepts: K32 },
    Slot { ty: F16, accepts: K31 }, Slot { ty: F16, accepts: K32 },
    Slot { ty: I16, accepts: K31 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: I16, accepts: K31 }, Slot { ty: I16, accepts: K31 }, Slot { ty: I16, accepts: K31 }, Slot { ty: I16, accepts: K31 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I16, accepts: K32 },
    Slot { ty: I64, accepts: K31 }, Slot { ty: I64, accepts: K32 },
    Slot { ty: I32, accepts: K53 }, Slot { ty: I32, accepts: K53 },
    Slot { ty: PackedF32, accepts: K31 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: Bf16, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: Mask, accepts: K0 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: PackedF16, accepts: K32 }, Slot { ty: PackedF16, accepts: K31 }, Slot { ty: F32, accepts: K31 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K31 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: Mask, accepts: K0 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: Mask, accepts: K0 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K16 }, Slot { ty: F32, accepts: K31 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K31 }, Slot { ty: F32, accepts: K16 },
    Slot { ty: PackedF16, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: F16, accepts: K31 }, Slot { ty: F16, accepts: K32 }, Slot { ty: F16, accepts: K32 },
    Slot { ty: F16, accepts: K31 }, Slot { ty: F16, accepts: K32 }, Slot { ty: F16, accepts: K32 }, Slot { ty: F16, accepts: K31 },
    Slot { ty: F16, accepts: K31 }, Slot { ty: F16, accepts: K32 }, Slot { ty: F16, accepts: K16 }, Slot { ty: F16, accepts: K31 },
    Slot { ty: F16, accepts: K31 }, Slot { ty: F16, accepts: K32 }, Slot { ty: F16, accepts: K31 }, Slot { ty: F16, accepts: K16 },
    Slot { ty: F16, accepts: K31 }, Slot { ty: F16, accepts: K32 }, Slot { ty: I16, accepts: K32 },
    Slot { ty: PackedF16, accepts: K31 }, Slot { ty: PackedF16, accepts: K72 }, Slot { ty: PackedF16, accepts: K31 }, Slot { ty: PackedF16, accepts: K31 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: F64, accepts: K31 }, Slot { ty: F64, accepts: K32 }, Slot { ty: F64, accepts: K32 }, Slot { ty: F64, accepts: K31 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: PackedBf16, accepts: K32 }, Slot { ty: PackedBf16, accepts: K32 }, Slot { ty: F32, accepts: K31 },
    Slot { ty: I16, accepts: K31 }, Slot { ty: I16, accepts: K32 }, Slot { ty: I16, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: Mask, accepts: K0 }, Slot { ty: F16, accepts: K32 }, Slot { ty: F16, accepts: K32 },
    Slot { ty: Mask, accepts: K0 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: Mask, accepts: K0 }, Slot { ty: F64, accepts: K32 }, Slot { ty: F64, accepts: K32 },
    Slot { ty: Mask, accepts: K0 }, Slot { ty: I16, accepts: K32 }, Slot { ty: I16, accepts: K32 },
    Slot { ty: Mask, accepts: K0 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: Mask, accepts: K0 }, Slot { ty: I64, accepts: K32 }, Slot { ty: I64, accepts: K32 },
    Slot { ty: Mask, accepts: K0 }, Slot { ty: F16, accepts: K32 }, Slot { ty: I16, accepts: K32 },
    Slot { ty: Mask, accepts: K0 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: Mask, accepts: K0 }, Slot { ty: F64, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: Mask, accepts: K26 }, Slot { ty: F16, accepts: K32 }, Slot { ty: F16, accepts: K32 },
    Slot { ty: Mask, accepts: K26 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: Mask, accepts: K26 }, Slot { ty: F64, accepts: K32 }, Slot { ty: F64, accepts: K32 },
    Slot { ty: Mask, accepts: K26 }, Slot { ty: I16, accepts: K32 }, Slot { ty: I16, accepts: K32 },
    Slot { ty: Mask, accepts: K26 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: Mask, accepts: K26 }, Slot { ty: I64, accepts: K32 }, Slot { ty: I64, accepts: K32 },
    Slot { ty: Mask, accepts: K26 }, Slot { ty: F16, accepts: K32 }, Slot { ty: I16, accepts: K32 },
    Slot { ty: Mask, accepts: K26 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: Mask, accepts: K26 }, Slot { ty: F64, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: F64, accepts: K31 }, Slot { ty: F64, accepts: K32 }, Slot { ty: F64, accepts: K32 }, Slot { ty: F64, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I16, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: I64, accepts: K31 }, Slot { ty: I64, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I64, accepts: K32 },
    Slot { ty: Dwords(4), accepts: K31 }, Slot { ty: I64, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: Dwords(4), accepts: K31 },
    Slot { ty: I16, accepts: K31 }, Slot { ty: I16, accepts: K32 }, Slot { ty: I16, accepts: K32 }, Slot { ty: I16, accepts: K32 },
    Slot { ty: F16, accepts: K31 }, Slot { ty: F16, accepts: K32 }, Slot { ty: F16, accepts: K32 }, Slot { ty: F16, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I16, accepts: K32 }, Slot { ty: I16, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K1 }, Slot { ty: I32, accepts: K1 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: I16, accepts: K31 }, Slot { ty: I16, accepts: K32 }, Slot { ty: I16, accepts: K32 }, Slot { ty: Mask, accepts: K0 },
    Slot { ty: F16, accepts: K31 }, Slot { ty: PackedF16, accepts: K32 }, Slot { ty: PackedF16, accepts: K32 }, Slot { ty: F16, accepts: K32 },
    Slot { ty: Bf16, accepts: K31 }, Slot { ty: PackedBf16, accepts: K32 }, Slot { ty: PackedBf16, accepts: K32 }, Slot { ty: Bf16, accepts: K32 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: Mask, accepts: K0 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: F64, accepts: K31 }, Slot { ty: Mask, accepts: K0 }, Slot { ty: F64, accepts: K32 }, Slot { ty: F64, accepts: K32 }, Slot { ty: F64, accepts: K32 },
    Slot { ty: I64, accepts: K31 }, Slot { ty: Mask, accepts: K0 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I64, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: Mask, accepts: K0 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: PackedI16, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: F16, accepts: K32 }, Slot { ty: F16, accepts: K32 },
    Slot { ty: PackedI16, accepts: K31 }, Slot { ty: F16, accepts: K32 }, Slot { ty: F16, accepts: K32 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: PackedI16, accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: F64, accepts: K31 }, Slot { ty: F64, accepts: K32 }, Slot { ty: F64, accepts: K32 },
    Slot { ty: F64, accepts: K31 }, Slot { ty: F64, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: I64, accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I64, accepts: K32 },
    Slot { ty: I32, accepts: K0 }, Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K113 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K1 }, Slot { ty: I32, accepts: K113 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: PackedF32, accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I64, accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: PackedF16, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: F16, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: PackedBf16, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: Bf16, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: PackedF16, accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: PackedF16, accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: PackedF16, accepts: K31 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: PackedF16, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: PackedBf16, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: PackedBf16, accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: Dwords(6), accepts: K31 }, Slot { ty: Dwords(16), accepts: K31 }, Slot { ty: Dwords(16), accepts: K31 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: Dwords(6), accepts: K31 }, Slot { ty: Dwords(32), accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: Dwords(32), accepts: K31 }, Slot { ty: Dwords(6), accepts: K31 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: Dwords(6), accepts: K31 }, Slot { ty: Dwords(16), accepts: K31 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: Dwords(6), accepts: K31 }, Slot { ty: Dwords(16), accepts: K31 }, Slot { ty: I32, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: Dwords(16), accepts: K31 }, Slot { ty: Dwords(6), accepts: K31 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: PackedBf16, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: PackedF16, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: PackedF16, accepts: K31 },
    Slot { ty: PackedBf16, accepts: K31 }, Slot { ty: F32, accepts: K32 }, Slot { ty: I32, accepts: K32 }, Slot { ty: PackedBf16, accepts: K31 },
    Slot { ty: PackedI16, accepts: K31 }, Slot { ty: PackedI16, accepts: K32 }, Slot { ty: PackedI16, accepts: K32 }, Slot { ty: PackedI16, accepts: K32 },
    Slot { ty: PackedI16, accepts: K31 }, Slot { ty: PackedI16, accepts: K32 }, Slot { ty: PackedI16, accepts: K32 },
    Slot { ty: PackedF16, accepts: K31 }, Slot { ty: PackedF16, accepts: K32 }, Slot { ty: PackedF16, accepts: K32 }, Slot { ty: PackedF16, accepts: K32 },
    Slot { ty: PackedF16, accepts: K31 }, Slot { ty: PackedF16, accepts: K32 }, Slot { ty: PackedF16, accepts: K32 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: PackedF16, accepts: K32 }, Slot { ty: PackedF16, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: PackedBf16, accepts: K32 }, Slot { ty: PackedBf16, accepts: K32 }, Slot { ty: F32, accepts: K32 },
    Slot { ty: F32, accepts: K31 }, Slot { ty: F32, accepts: K123 }, Slot { ty: F32, accepts: K123 }, Slot { ty: F32, accepts: K123 },
    Slot { ty: PackedF16, accepts: K31 }, Slot { ty: F32, accepts: K123 }, Slot { ty: F32, accepts: K123 }, Slot { ty: F32, accepts: K123 }, Slot { ty: PackedF16, accepts: K31 },
    Slot { ty: Accumulator, accepts: K31 }, Slot { ty: Dwords(8), accepts: K31 }, Slot { ty: Dwords(8), accepts: K31 }, Slot { ty: Accumulator, accepts: K124 },
    Slot { ty: Accumulator, accepts: K31 }, Slot { ty: Dwords(4), accepts: K31 }, Slot { ty: Dwords(4), accepts: K31 }, Slot { ty: Accumulator, accepts: K124 },
    Slot { ty: Accumulator, accepts: K31 }, Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Accumulator, accepts: K124 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: PackedI16, accepts: K32 }, Slot { ty: PackedI16, accepts: K32 }, Slot { ty: I32, accepts: K32 },
    Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Variable, accepts: K127 }, Slot { ty: Variable, accepts: K127 }, Slot { ty: Dwords(4), accepts: K128 },
    Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Variable, accepts: K127 }, Slot { ty: Variable, accepts: K127 }, Slot { ty: Dwords(4), accepts: K128 }, Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: Dwords(16), accepts: K127 }, Slot { ty: Variable, accepts: K127 }, Slot { ty: Variable, accepts: K127 }, Slot { ty: Dwords(16), accepts: K128 },
    Slot { ty: Dwords(16), accepts: K127 }, Slot { ty: Variable, accepts: K127 }, Slot { ty: Variable, accepts: K127 }, Slot { ty: Dwords(16), accepts: K128 }, Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K31 },
    Slot { ty: PackedF32, accepts: K31 }, Slot { ty: PackedF32, accepts: K32 }, Slot { ty: PackedF32, accepts: K32 }, Slot { ty: PackedF32, accepts: K32 },
    Slot { ty: PackedF32, accepts: K31 }, Slot { ty: PackedF32, accepts: K32 }, Slot { ty: PackedF32, accepts: K32 },
    Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(4), accepts: K128 },
    Slot { ty: Dwords(16), accepts: K127 }, Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(16), accepts: K128 },
    Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(8), accepts: K127 }, Slot { ty: I32, accepts: K31 }, Slot { ty: Dwords(4), accepts: K127 },
    Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(4), accepts: K128 },
    Slot { ty: Dwords(16), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(16), accepts: K128 },
    Slot { ty: Dwords(32), accepts: K127 }, Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(32), accepts: K128 },
    Slot { ty: Dwords(16), accepts: K127 }, Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(16), accepts: K128 },
    Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(4), accepts: K128 },
    Slot { ty: Dwords(16), accepts: K127 }, Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(8), accepts: K127 }, Slot { ty: I32, accepts: K31 }, Slot { ty: Dwords(16), accepts: K127 },
    Slot { ty: Dwords(32), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(32), accepts: K128 },
    Slot { ty: I32, accepts: K31 }, Slot { ty: I32, accepts: K53 },
    Slot { ty: I32, accepts: K53 }, Slot { ty: I32, accepts: K123 },
    Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: I32, accepts: K31 }, Slot { ty: Dwords(4), accepts: K127 },
    Slot { ty: Dwords(16), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: I32, accepts: K31 }, Slot { ty: Dwords(16), accepts: K127 },
    Slot { ty: Dwords(8), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(8), accepts: K128 },
    Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(2), accepts: K128 },
    Slot { ty: Dwords(1), accepts: K31 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K31 }, Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(1), accepts: K31 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(1), accepts: K31 }, Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(1), accepts: K31 }, Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(1), accepts: K31 },
    Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(1), accepts: K31 },
    Slot { ty: Dwords(1), accepts: K31 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K31 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(1), accepts: K31 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(1), accepts: K31 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(1), accepts: K31 }, Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(1), accepts: K31 },
    Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(1), accepts: K31 }, Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(4), accepts: K127 },
    Slot { ty: Variable, accepts: K141 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K31 }, Slot { ty: Dwords(3), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K31 }, Slot { ty: Dwords(4), accepts: K127 },
    Slot { ty: Dwords(3), accepts: K127 }, Slot { ty: Dwords(1), accepts: K31 },
    Slot { ty: Dwords(1), accepts: K31 },
    Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Variable, accepts: K141 },
    Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Variable, accepts: K141 },
    Slot { ty: Dwords(3), accepts: K127 }, Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Variable, accepts: K141 },
    Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Variable, accepts: K141 },
    Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Dwords(3), accepts: K127 },
    Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Dwords(4), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K145 }, Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K145 }, Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Dwords(2), accepts: K145 }, Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Dwords(2), accepts: K145 }, Slot { ty: Dwords(2), accepts: K31 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Dwords(4), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K145 }, Slot { ty: Variable, accepts: K31 }, Slot { ty: Dwords(2), accepts: K26 },
    Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Variable, accepts: K31 }, Slot { ty: Dwords(2), accepts: K26 },
    Slot { ty: Dwords(3), accepts: K127 }, Slot { ty: Variable, accepts: K31 }, Slot { ty: Dwords(2), accepts: K26 },
    Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Variable, accepts: K31 }, Slot { ty: Dwords(2), accepts: K26 },
    Slot { ty: Variable, accepts: K31 }, Slot { ty: Dwords(2), accepts: K26 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Variable, accepts: K31 }, Slot { ty: Dwords(2), accepts: K26 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Variable, accepts: K31 }, Slot { ty: Dwords(2), accepts: K26 }, Slot { ty: Dwords(3), accepts: K127 },
    Slot { ty: Variable, accepts: K31 }, Slot { ty: Dwords(2), accepts: K26 }, Slot { ty: Dwords(4), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Variable, accepts: K31 }, Slot { ty: Dwords(2), accepts: K26 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Dwords(2), accepts: K26 },
    Slot { ty: Variable, accepts: K141 }, Slot { ty: Dwords(2), accepts: K26 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K145 }, Slot { ty: Variable, accepts: K31 }, Slot { ty: Dwords(2), accepts: K26 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K145 }, Slot { ty: Variable, accepts: K31 }, Slot { ty: Dwords(2), accepts: K26 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Dwords(2), accepts: K145 }, Slot { ty: Variable, accepts: K31 }, Slot { ty: Dwords(2), accepts: K26 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Dwords(2), accepts: K145 }, Slot { ty: Variable, accepts: K31 }, Slot { ty: Dwords(2), accepts: K26 }, Slot { ty: Dwords(4), accepts: K127 },
    Slot { ty: Variable, accepts: K31 }, Slot { ty: Dwords(2), accepts: K26 },
    Slot { ty: Dwords(1), accepts: K145 }, Slot { ty: Dwords(1), accepts: K148 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(1), accepts: K148 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(3), accepts: K127 }, Slot { ty: Dwords(1), accepts: K148 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(1), accepts: K148 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(1), accepts: K148 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K148 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K148 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(3), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K148 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(4), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(1), accepts: K148 }, Slot { ty: Dwords(1), accepts: K26 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K148 }, Slot { ty: Dwords(1), accepts: K26 },
    Slot { ty: Dwords(1), accepts: K145 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 },
    Slot { ty: Dwords(2), accepts: K127 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 },
    Slot { ty: Dwords(3), accepts: K127 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 },
    Slot { ty: Dwords(4), accepts: K127 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 },
    Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 }, Slot { ty: Dwords(3), accepts: K127 },
    Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 }, Slot { ty: Dwords(4), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 },
    Slot { ty: Dwords(3), accepts: K145 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 },
    Slot { ty: Dwords(4), accepts: K145 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 },
    Slot { ty: Dwords(1), accepts: K127 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K145 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 }, Slot { ty: Dwords(1), accepts: K127 },
    Slot { ty: Dwords(1), accepts: K145 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Dwords(2), accepts: K145 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 }, Slot { ty: Dwords(2), accepts: K127 },
    Slot { ty: Dwords(2), accepts: K145 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: I32, accepts: K113 }, Slot { ty: Dwords(4), accepts: K127 },
    Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: I32, accepts: K113 },
    Slot { ty: Variable, accepts: K127 }, Slot { ty: Dwords(8), accepts: K0 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Variable, accepts: K31 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 },
    Slot { ty: Dwords(8), accepts: K0 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Variable, accepts: K127 }, Slot { ty: Variable, accepts: K31 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 },
    Slot { ty: Variable, accepts: K145 }, Slot { ty: Dwords(8), accepts: K0 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Variable, accepts: K127 }, Slot { ty: Variable, accepts: K31 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 },
    Slot { ty: Variable, accepts: K127 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Variable, accepts: K31 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 },
    Slot { ty: Variable, accepts: K127 }, Slot { ty: Dwords(8), accepts: K0 }, Slot { ty: Dwords(4), accepts: K0 }, Slot { ty: Variable, accepts: K141 }, Slot { ty: Variable, accepts: K31 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 }, Slot { ty: Variable, accepts: K148 },
];

pub(crate) static ROWS: [Row; 1566] = [
    r(Name(0, 9), Sop1, (0, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 0, Name(0, 9), K2, None), c(Sop1, 0, Name(0, 9), K2, None), c(Sop1, 0, Name(0, 9), K2, None), c(Sop1, 3, Name(0, 9), K2, None), c(Sop1, 0, Name(0, 9), K2, None)]),
    r(Name(9, 9), Sop1, (2, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 1, Name(9, 9), K2, None), c(Sop1, 1, Name(9, 9), K2, None), c(Sop1, 1, Name(9, 9), K2, None), c(Sop1, 4, Name(9, 9), K2, None), c(Sop1, 1, Name(9, 9), K2, None)]),
    r(Name(18, 10), Sop1, (4, 1, 2), K5, None, [0; 4], K4, [c(Sop1, 2, Name(18, 10), K2, None), c(Sop1, 2, Name(18, 10), K2, None), c(Sop1, 2, Name(18, 10), K2, None), c(Sop1, 5, Name(18, 10), K2, None), c(Sop1, 2, Name(18, 10), K2, None)]),
    r(Name(28, 10), Sop1, (7, 1, 2), K5, None, [0; 4], K4, [c(Sop1, 3, Name(28, 10), K2, None), c(Sop1, 3, Name(28, 10), K2, None), c(Sop1, 3, Name(28, 10), K2, None), c(Sop1, 6, Name(28, 10), K2, None), c(Sop1, 3, Name(28, 10), K2, None)]),
    r(Name(38, 10), Sop1, (0, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 8, Name(38, 10), K2, None), c(Sop1, 8, Name(38, 10), K2, None), c(Sop1, 8, Name(38, 10), K2, None), c(Sop1, 11, Name(38, 10), K2, None), c(Sop1, 4, Name(38, 10), K2, None)]),
    r(Name(48, 10), Sop1, (2, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 9, Name(48, 10), K2, None), c(Sop1, 9, Name(48, 10), K2, None), c(Sop1, 9, Name(48, 10), K2, None), c(Sop1, 12, Name(48, 10), K2, None), c(Sop1, 5, Name(48, 10), K2, None)]),
    r(Name(71, 13), Sop1, (0, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 16, Name(58, 13), K2, None), c(Sop1, 16, Name(58, 13), K2, None), c(Sop1, 16, Name(58, 13), K2, None), c(Sop1, 19, Name(58, 13), K2, None), c(Sop1, 8, Name(71, 13), K2, None)]),
    r(Name(97, 13), Sop1, (10, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 17, Name(84, 13), K2, None), c(Sop1, 17, Name(84, 13), K2, None), c(Sop1, 17, Name(84, 13), K2, None), c(Sop1, 20, Name(84, 13), K2, None), c(Sop1, 9, Name(97, 13), K2, None)]),
    r(Name(125, 13), Sop1, (0, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 18, Name(110, 15), K2, None), c(Sop1, 18, Name(110, 15), K2, None), c(Sop1, 18, Name(110, 15), K2, None), c(Sop1, 21, Name(110, 15), K2, None), c(Sop1, 10, Name(125, 13), K2, None)]),
    r(Name(153, 13), Sop1, (10, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 19, Name(138, 15), K2, None), c(Sop1, 19, Name(138, 15), K2, None), c(Sop1, 19, Name(138, 15), K2, None), c(Sop1, 22, Name(138, 15), K2, None), c(Sop1, 11, Name(153, 13), K2, None)]),
    r(Name(177, 9), Sop1, (0, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 20, Name(166, 11), K2, None), c(Sop1, 20, Name(166, 11), K2, None), c(Sop1, 20, Name(166, 11), K2, None), c(Sop1, 23, Name(166, 11), K2, None), c(Sop1, 12, Name(177, 9), K2, None)]),
    r(Name(201, 13), Sop1, (10, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 21, Name(186, 15), K2, None), c(Sop1, 21, Name(186, 15), K2, None), c(Sop1, 21, Name(186, 15), K2, None), c(Sop1, 24, Name(186, 15), K2, None), c(Sop1, 13, Name(201, 13), K2, None)]),
    r(Name(214, 13), Sop1, (0, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 22, Name(214, 13), K2, None), c(Sop1, 22, Name(214, 13), K2, None), c(Sop1, 22, Name(214, 13), K2, None), c(Sop1, 25, Name(214, 13), K2, None), c(Sop1, 14, Name(214, 13), K2, None)]),
    r(Name(227, 14), Sop1, (0, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 23, Name(227, 14), K2, None), c(Sop1, 23, Name(227, 14), K2, None), c(Sop1, 23, Name(227, 14), K2, None), c(Sop1, 26, Name(227, 14), K2, None), c(Sop1, 15, Name(227, 14), K2, None)]),
    r(Name(241, 13), Sop1, (4, 1, 2), K6, None, [0; 4], K4, [c(Sop1, 24, Name(241, 13), K2, None), c(Sop1, 24, Name(241, 13), K2, None), c(Sop1, 24, Name(241, 13), K2, None), c(Sop1, 27, Name(241, 13), K2, None), c(Sop1, 16, Name(241, 13), K2, None)]),
    r(Name(254, 13), Sop1, (12, 1, 2), K6, None, [0; 4], K4, [c(Sop1, 25, Name(254, 13), K2, None), c(Sop1, 25, Name(254, 13), K2, None), c(Sop1, 25, Name(254, 13), K2, None), c(Sop1, 28, Name(254, 13), K2, None), c(Sop1, 17, Name(254, 13), K2, None)]),
    r(Name(267, 13), Sop1, (4, 1, 2), K6, None, [0; 4], K4, [c(Sop1, 26, Name(267, 13), K2, None), c(Sop1, 26, Name(267, 13), K2, None), c(Sop1, 26, Name(267, 13), K2, None), c(Sop1, 29, Name(267, 13), K2, None), c(Sop1, 18, Name(267, 13), K2, None)]),
    r(Name(280, 13), Sop1, (12, 1, 2), K6, None, [0; 4], K4, [c(Sop1, 27, Name(280, 13), K2, None), c(Sop1, 27, Name(280, 13), K2, None), c(Sop1, 27, Name(280, 13), K2, None), c(Sop1, 30, Name(280, 13), K2, None), c(Sop1, 19, Name(280, 13), K2, None)]),
    r(Name(293, 22), Sop1, (15, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 55, Name(293, 22), K2, None), c(Sop1, 55, Name(293, 22), K2, None), c(Sop1, 55, Name(293, 22), K2, None), c(Sop1, 59, Name(293, 22), K2, None), c(Sop1, 20, Name(293, 22), K2, None)]),
    r(Name(315, 9), Sop1, (0, 1, 1), K7, None, [0; 4], K4, [c(Sop1, 48, Name(315, 9), K2, None), c(Sop1, 48, Name(315, 9), K2, None), c(Sop1, 48, Name(315, 9), K2, None), c(Sop1, 52, Name(315, 9), K2, None), c(Sop1, 21, Name(315, 9), K2, None)]),
    r(Name(324, 15), Sop1, (0, 1, 1), K7, None, [0; 4], K4, [c(Sop1, 10, Name(324, 15), K2, None), c(Sop1, 10, Name(324, 15), K2, None), c(Sop1, 10, Name(324, 15), K2, None), c(Sop1, 13, Name(324, 15), K2, None), c(Sop1, 22, Name(324, 15), K2, None)]),
    r(Name(339, 15), Sop1, (10, 1, 1), K7, None, [0; 4], K4, [c(Sop1, 11, Name(339, 15), K2, None), c(Sop1, 11, Name(339, 15), K2, None), c(Sop1, 11, Name(339, 15), K2, None), c(Sop1, 14, Name(339, 15), K2, None), c(Sop1, 23, Name(339, 15), K2, None)]),
    r(Name(354, 15), Sop1, (0, 1, 1), K7, None, [0; 4], K4, [c(Sop1, 12, Name(354, 15), K2, None), c(Sop1, 12, Name(354, 15), K2, None), c(Sop1, 12, Name(354, 15), K2, None), c(Sop1, 15, Name(354, 15), K2, None), c(Sop1, 24, Name(354, 15), K2, None)]),
    r(Name(369, 15), Sop1, (10, 1, 1), K7, None, [0; 4], K4, [c(Sop1, 13, Name(369, 15), K2, None), c(Sop1, 13, Name(369, 15), K2, None), c(Sop1, 13, Name(369, 15), K2, None), c(Sop1, 16, Name(369, 15), K2, None), c(Sop1, 25, Name(369, 15), K2, None)]),
    r(Name(384, 14), Sop1, (0, 1, 1), K7, None, [0; 4], K4, [c(Sop1, 40, Name(384, 14), K2, None), c(Sop1, 40, Name(384, 14), K2, None), c(Sop1, 40, Name(384, 14), K2, None), c(Sop1, 44, Name(384, 14), K2, None), c(Sop1, 26, Name(384, 14), K2, None)]),
    r(Name(398, 14), Sop1, (2, 1, 1), K7, None, [0; 4], K4, [c(Sop1, 41, Name(398, 14), K2, None), c(Sop1, 41, Name(398, 14), K2, None), c(Sop1, 41, Name(398, 14), K2, None), c(Sop1, 45, Name(398, 14), K2, None), c(Sop1, 27, Name(398, 14), K2, None)]),
    r(Name(412, 9), Sop1, (0, 1, 1), K7, None, [0; 4], K4, [c(Sop1, 6, Name(412, 9), K2, None), c(Sop1, 6, Name(412, 9), K2, None), c(Sop1, 6, Name(412, 9), K2, None), c(Sop1, 9, Name(412, 9), K2, None), c(Sop1, 28, Name(412, 9), K2, None)]),
    r(Name(421, 9), Sop1, (2, 1, 1), K7, None, [0; 4], K4, [c(Sop1, 7, Name(421, 9), K2, None), c(Sop1, 7, Name(421, 9), K2, None), c(Sop1, 7, Name(421, 9), K2, None), c(Sop1, 10, Name(421, 9), K2, None), c(Sop1, 29, Name(421, 9), K2, None)]),
    r(Name(430, 9), Sop1, (0, 1, 1), K7, None, [0; 4], K4, [c(Sop1, 4, Name(430, 9), K2, None), c(Sop1, 4, Name(430, 9), K2, None), c(Sop1, 4, Name(430, 9), K2, None), c(Sop1, 7, Name(430, 9), K2, None), c(Sop1, 30, Name(430, 9), K2, None)]),
    r(Name(439, 9), Sop1, (2, 1, 1), K7, None, [0; 4], K4, [c(Sop1, 5, Name(439, 9), K2, None), c(Sop1, 5, Name(439, 9), K2, None), c(Sop1, 5, Name(439, 9), K2, None), c(Sop1, 8, Name(439, 9), K2, None), c(Sop1, 31, Name(439, 9), K2, None)]),
    r(Name(448, 18), Sop1, (0, 1, 1), K8, None, [0; 4], K4, [None, None, None, c(Sop1, 60, Name(448, 18), K2, None), c(Sop1, 32, Name(448, 18), K2, None)]),
    r(Name(466, 18), Sop1, (2, 1, 1), K8, None, [0; 4], K4, [c(Sop1, 32, Name(466, 18), K2, None), c(Sop1, 32, Name(466, 18), K2, None), c(Sop1, 32, Name(466, 18), K2, None), c(Sop1, 36, Name(466, 18), K2, None), c(Sop1, 33, Name(466, 18), K2, None)]),
    r(Name(484, 17), Sop1, (0, 1, 1), K8, None, [0; 4], K4, [None, None, None, c(Sop1, 61, Name(484, 17), K2, None), c(Sop1, 34, Name(484, 17), K2, None)]),
    r(Name(501, 17), Sop1, (2, 1, 1), K8, None, [0; 4], K4, [c(Sop1, 33, Name(501, 17), K2, None), c(Sop1, 33, Name(501, 17), K2, None), c(Sop1, 33, Name(501, 17), K2, None), c(Sop1, 37, Name(501, 17), K2, None), c(Sop1, 35, Name(501, 17), K2, None)]),
    r(Name(518, 18), Sop1, (0, 1, 1), K8, None, [0; 4], K4, [None, None, None, c(Sop1, 62, Name(518, 18), K2, None), c(Sop1, 36, Name(518, 18), K2, None)]),
    r(Name(536, 18), Sop1, (2, 1, 1), K8, None, [0; 4], K4, [c(Sop1, 34, Name(536, 18), K2, None), c(Sop1, 34, Name(536, 18), K2, None), c(Sop1, 34, Name(536, 18), K2, None), c(Sop1, 38, Name(536, 18), K2, None), c(Sop1, 37, Name(536, 18), K2, None)]),
    r(Name(554, 19), Sop1, (0, 1, 1), K8, None, [0; 4], K4, [None, None, None, c(Sop1, 65, Name(554, 19), K2, None), c(Sop1, 38, Name(554, 19), K2, None)]),
    r(Name(573, 19), Sop1, (2, 1, 1), K8, None, [0; 4], K4, [c(Sop1, 37, Name(573, 19), K2, None), c(Sop1, 37, Name(573, 19), K2, None), c(Sop1, 37, Name(573, 19), K2, None), c(Sop1, 41, Name(573, 19), K2, None), c(Sop1, 39, Name(573, 19), K2, None)]),
    r(Name(592, 18), Sop1, (0, 1, 1), K8, None, [0; 4], K4, [None, None, None, c(Sop1, 66, Name(592, 18), K2, None), c(Sop1, 40, Name(592, 18), K2, None)]),
    r(Name(610, 18), Sop1, (2, 1, 1), K8, None, [0; 4], K4, [c(Sop1, 38, Name(610, 18), K2, None), c(Sop1, 38, Name(610, 18), K2, None), c(Sop1, 38, Name(610, 18), K2, None), c(Sop1, 42, Name(610, 18), K2, None), c(Sop1, 41, Name(610, 18), K2, None)]),
    r(Name(628, 19), Sop1, (0, 1, 1), K8, None, [0; 4], K4, [None, None, None, c(Sop1, 67, Name(628, 19), K2, None), c(Sop1, 42, Name(628, 19), K2, None)]),
    r(Name(647, 19), Sop1, (2, 1, 1), K8, None, [0; 4], K4, [c(Sop1, 39, Name(647, 19), K2, None), c(Sop1, 39, Name(647, 19), K2, None), c(Sop1, 39, Name(647, 19), K2, None), c(Sop1, 43, Name(647, 19), K2, None), c(Sop1, 43, Name(647, 19), K2, None)]),
    r(Name(686, 23), Sop1, (0, 1, 1), K8, None, [0; 4], K4, [None, None, None, c(Sop1, 68, Name(666, 20), K2, None), c(Sop1, 44, Name(686, 23), K2, None)]),
    r(Name(729, 23), Sop1, (2, 1, 1), K8, None, [0; 4], K4, [c(Sop1, 51, Name(709, 20), K2, None), c(Sop1, 51, Name(709, 20), K2, None), c(Sop1, 51, Name(709, 20), K2, None), c(Sop1, 55, Name(709, 20), K2, None), c(Sop1, 45, Name(729, 23), K2, None)]),
    r(Name(771, 22), Sop1, (0, 1, 1), K8, None, [0; 4], K4, [None, None, None, c(Sop1, 69, Name(752, 19), K2, None), c(Sop1, 46, Name(771, 22), K2, None)]),
    r(Name(812, 22), Sop1, (2, 1, 1), K8, None, [0; 4], K4, [c(Sop1, 52, Name(793, 19), K2, None), c(Sop1, 52, Name(793, 19), K2, None), c(Sop1, 52, Name(793, 19), K2, None), c(Sop1, 56, Name(793, 19), K2, None), c(Sop1, 47, Name(812, 22), K2, None)]),
    r(Name(854, 23), Sop1, (0, 1, 1), K8, None, [0; 4], K4, [None, None, None, c(Sop1, 63, Name(834, 20), K2, None), c(Sop1, 48, Name(854, 23), K2, None)]),
    r(Name(897, 23), Sop1, (2, 1, 1), K8, None, [0; 4], K4, [c(Sop1, 35, Name(877, 20), K2, None), c(Sop1, 35, Name(877, 20), K2, None), c(Sop1, 35, Name(877, 20), K2, None), c(Sop1, 39, Name(877, 20), K2, None), c(Sop1, 49, Name(897, 23), K2, None)]),
    r(Name(939, 22), Sop1, (0, 1, 1), K8, None, [0; 4], K4, [None, None, None, c(Sop1, 64, Name(920, 19), K2, None), c(Sop1, 50, Name(939, 22), K2, None)]),
    r(Name(980, 22), Sop1, (2, 1, 1), K8, None, [0; 4], K4, [c(Sop1, 36, Name(961, 19), K2, None), c(Sop1, 36, Name(961, 19), K2, None), c(Sop1, 36, Name(961, 19), K2, None), c(Sop1, 40, Name(961, 19), K2, None), c(Sop1, 51, Name(980, 22), K2, None)]),
    r(Name(1020, 21), Sop1, (0, 1, 1), K8, None, [0; 4], K4, [None, None, None, c(Sop1, 70, Name(1002, 18), K2, None), c(Sop1, 52, Name(1020, 21), K2, None)]),
    r(Name(1059, 21), Sop1, (2, 1, 1), K8, None, [0; 4], K4, [c(Sop1, 53, Name(1041, 18), K2, None), c(Sop1, 53, Name(1041, 18), K2, None), c(Sop1, 53, Name(1041, 18), K2, None), c(Sop1, 57, Name(1041, 18), K2, None), c(Sop1, 53, Name(1059, 21), K2, None)]),
    r(Name(1098, 21), Sop1, (0, 1, 1), K8, None, [0; 4], K4, [None, None, None, c(Sop1, 71, Name(1080, 18), K2, None), c(Sop1, 54, Name(1098, 21), K2, None)]),
    r(Name(1137, 21), Sop1, (2, 1, 1), K8, None, [0; 4], K4, [c(Sop1, 54, Name(1119, 18), K2, None), c(Sop1, 54, Name(1119, 18), K2, None), c(Sop1, 54, Name(1119, 18), K2, None), c(Sop1, 58, Name(1119, 18), K2, None), c(Sop1, 55, Name(1137, 21), K2, None)]),
    r(Name(1158, 13), Sop1, (17, 1, 1), K9, None, [0; 4], K4, [c(Sop1, 42, Name(1158, 13), K2, None), c(Sop1, 42, Name(1158, 13), K2, None), c(Sop1, 42, Name(1158, 13), K2, None), c(Sop1, 46, Name(1158, 13), K2, None), c(Sop1, 64, Name(1158, 13), K2, None)]),
    r(Name(1171, 13), Sop1, (19, 1, 1), K9, None, [0; 4], K4, [c(Sop1, 43, Name(1171, 13), K2, None), c(Sop1, 43, Name(1171, 13), K2, None), c(Sop1, 43, Name(1171, 13), K2, None), c(Sop1, 47, Name(1171, 13), K2, None), c(Sop1, 65, Name(1171, 13), K2, None)]),
    r(Name(1184, 13), Sop1, (0, 1, 1), K9, None, [0; 4], K4, [c(Sop1, 44, Name(1184, 13), K2, None), c(Sop1, 44, Name(1184, 13), K2, None), c(Sop1, 44, Name(1184, 13), K2, None), c(Sop1, 48, Name(1184, 13), K2, None), c(Sop1, 66, Name(1184, 13), K2, None)]),
    r(Name(1197, 13), Sop1, (2, 1, 1), K9, None, [0; 4], K4, [c(Sop1, 45, Name(1197, 13), K2, None), c(Sop1, 45, Name(1197, 13), K2, None), c(Sop1, 45, Name(1197, 13), K2, None), c(Sop1, 49, Name(1197, 13), K2, None), c(Sop1, 67, Name(1197, 13), K2, None)]),
    r(Name(1210, 16), Sop1, (17, 1, 1), K9, None, [0; 4], K4, [None, None, None, c(Sop1, 73, Name(1210, 16), K2, None), c(Sop1, 68, Name(1210, 16), K2, None)]),
    r(Name(1226, 11), Sop1, (21, 1, 0), K3, None, [0; 4], K4, [c(Sop1, 28, Name(1226, 11), K2, None), c(Sop1, 28, Name(1226, 11), K2, None), c(Sop1, 28, Name(1226, 11), K2, None), c(Sop1, 31, Name(1226, 11), K2, None), c(Sop1, 71, Name(1226, 11), K2, None)]),
    r(Name(1237, 11), Sop1, (21, 0, 1), K10, None, [0; 4], K4, [c(Sop1, 29, Name(1237, 11), K2, None), c(Sop1, 29, Name(1237, 11), K2, None), c(Sop1, 29, Name(1237, 11), K2, None), c(Sop1, 32, Name(1237, 11), K2, None), c(Sop1, 72, Name(1237, 11), K2, None)]),
    r(Name(1248, 12), Sop1, (2, 1, 1), K10, None, [0; 4], K4, [c(Sop1, 30, Name(1248, 12), K2, None), c(Sop1, 30, Name(1248, 12), K2, None), c(Sop1, 30, Name(1248, 12), K2, None), c(Sop1, 33, Name(1248, 12), K2, None), c(Sop1, 73, Name(1248, 12), K2, None)]),
    r(Name(1260, 9), Sop1, (21, 0, 1), K10, None, [0; 4], K4, [c(Sop1, 31, Name(1260, 9), K2, None), c(Sop1, 31, Name(1260, 9), K2, None), c(Sop1, 31, Name(1260, 9), K2, None), c(Sop1, 34, Name(1260, 9), K2, None), c(Sop1, 74, Name(1260, 9), K2, None)]),
    r(Name(1269, 17), Sop1, (22, 1, 0), K11, None, [0; 4], K4, [None, None, None, None, c(Sop1, 76, Name(1269, 17), K2, None)]),
    r(Name(1286, 17), Sop1, (21, 1, 0), K11, None, [0; 4], K4, [None, None, None, None, c(Sop1, 77, Name(1286, 17), K2, None)]),
    r(Name(1303, 10), Sop1, (23, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 96, Name(1303, 10), K2, Some(Feature::ScalarFloat))]),
    r(Name(1313, 11), Sop1, (23, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 97, Name(1313, 11), K2, Some(Feature::ScalarFloat))]),
    r(Name(1324, 11), Sop1, (23, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 98, Name(1324, 11), K2, Some(Feature::ScalarFloat))]),
    r(Name(1335, 11), Sop1, (23, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 99, Name(1335, 11), K2, Some(Feature::ScalarFloat))]),
    r(Name(1346, 13), Sop1, (25, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 100, Name(1346, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(1359, 13), Sop1, (25, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 101, Name(1359, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(1372, 13), Sop1, (27, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 102, Name(1372, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(1385, 13), Sop1, (27, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 103, Name(1385, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(1398, 13), Sop1, (29, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 104, Name(1398, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(1411, 13), Sop1, (31, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 105, Name(1411, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(1424, 16), Sop1, (25, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 106, Name(1424, 16), K2, Some(Feature::ScalarFloat))]),
    r(Name(1440, 10), Sop1, (33, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 107, Name(1440, 10), K2, Some(Feature::ScalarFloat))]),
    r(Name(1450, 11), Sop1, (33, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 108, Name(1450, 11), K2, Some(Feature::ScalarFloat))]),
    r(Name(1461, 11), Sop1, (33, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 109, Name(1461, 11), K2, Some(Feature::ScalarFloat))]),
    r(Name(1472, 11), Sop1, (33, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Sop1, 110, Name(1472, 11), K2, Some(Feature::ScalarFloat))]),
    r(Name(1483, 13), Sop1, (0, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 14, Name(1483, 13), K2, None), c(Sop1, 14, Name(1483, 13), K2, None), c(Sop1, 14, Name(1483, 13), K2, None), c(Sop1, 17, Name(1483, 13), K2, None), None]),
    r(Name(1496, 13), Sop1, (10, 1, 1), K3, None, [0; 4], K4, [c(Sop1, 15, Name(1496, 13), K2, None), c(Sop1, 15, Name(1496, 13), K2, None), c(Sop1, 15, Name(1496, 13), K2, None), c(Sop1, 18, Name(1496, 13), K2, None), None]),
    r(Name(1509, 17), Sop1, (35, 0, 1), K12, None, [0; 4], K4, [c(Sop1, 50, Name(1509, 17), K2, None), c(Sop1, 50, Name(1509, 17), K2, None), c(Sop1, 50, Name(1509, 17), K2, None), None, None]),
    r(Name(1526, 9), Sop2, (36, 1, 2), K13, Some(SAddU32), [0; 4], K4, [c(Sop2, 0, Name(1526, 9), K2, None), c(Sop2, 0, Name(1526, 9), K2, None), c(Sop2, 0, Name(1526, 9), K2, None), c(Sop2, 0, Name(1526, 9), K2, None), c(Sop2, 0, Name(1526, 9), K2, None)]),
    r(Name(1535, 9), Sop2, (36, 1, 2), K13, None, [0; 4], K4, [c(Sop2, 1, Name(1535, 9), K2, None), c(Sop2, 1, Name(1535, 9), K2, None), c(Sop2, 1, Name(1535, 9), K2, None), c(Sop2, 1, Name(1535, 9), K2, None), c(Sop2, 1, Name(1535, 9), K2, None)]),
    r(Name(1544, 9), Sop2, (36, 1, 2), K13, Some(SAddI32), [0; 4], K4, [c(Sop2, 2, Name(1544, 9), K2, None), c(Sop2, 2, Name(1544, 9), K2, None), c(Sop2, 2, Name(1544, 9), K2, None), c(Sop2, 2, Name(1544, 9), K2, None), c(Sop2, 2, Name(1544, 9), K2, None)]),
    r(Name(1553, 9), Sop2, (36, 1, 2), K13, None, [0; 4], K4, [c(Sop2, 3, Name(1553, 9), K2, None), c(Sop2, 3, Name(1553, 9), K2, None), c(Sop2, 3, Name(1553, 9), K2, None), c(Sop2, 3, Name(1553, 9), K2, None), c(Sop2, 3, Name(1553, 9), K2, None)]),
    r(Name(1562, 10), Sop2, (36, 1, 2), K14, Some(SAddcU32), [0; 4], K4, [c(Sop2, 4, Name(1562, 10), K2, None), c(Sop2, 4, Name(1562, 10), K2, None), c(Sop2, 4, Name(1562, 10), K2, None), c(Sop2, 4, Name(1562, 10), K2, None), c(Sop2, 4, Name(1562, 10), K2, None)]),
    r(Name(1572, 10), Sop2, (36, 1, 2), K14, None, [0; 4], K4, [c(Sop2, 5, Name(1572, 10), K2, None), c(Sop2, 5, Name(1572, 10), K2, None), c(Sop2, 5, Name(1572, 10), K2, None), c(Sop2, 5, Name(1572, 10), K2, None), c(Sop2, 5, Name(1572, 10), K2, None)]),
    r(Name(1582, 13), Sop2, (36, 1, 2), K7, Some(SAbsdiffI32), [0; 4], K4, [c(Sop2, 42, Name(1582, 13), K2, None), c(Sop2, 42, Name(1582, 13), K2, None), c(Sop2, 42, Name(1582, 13), K2, None), c(Sop2, 44, Name(1582, 13), K2, None), c(Sop2, 6, Name(1582, 13), K2, None)]),
    r(Name(1595, 10), Sop2, (36, 1, 2), K7, None, [0; 4], K4, [c(Sop2, 28, Name(1595, 10), K2, None), c(Sop2, 28, Name(1595, 10), K2, None), c(Sop2, 28, Name(1595, 10), K2, None), c(Sop2, 30, Name(1595, 10), K2, None), c(Sop2, 8, Name(1595, 10), K2, None)]),
    r(Name(1605, 10), Sop2, (39, 1, 2), K7, None, [0; 4], K4, [c(Sop2, 29, Name(1605, 10), K2, None), c(Sop2, 29, Name(1605, 10), K2, None), c(Sop2, 29, Name(1605, 10), K2, None), c(Sop2, 31, Name(1605, 10), K2, None), c(Sop2, 9, Name(1605, 10), K2, None)]),
    r(Name(1615, 10), Sop2, (36, 1, 2), K7, None, [0; 4], K4, [c(Sop2, 30, Name(1615, 10), K2, None), c(Sop2, 30, Name(1615, 10), K2, None), c(Sop2, 30, Name(1615, 10), K2, None), c(Sop2, 32, Name(1615, 10), K2, None), c(Sop2, 10, Name(1615, 10), K2, None)]),
    r(Name(1625, 10), Sop2, (39, 1, 2), K7, None, [0; 4], K4, [c(Sop2, 31, Name(1625, 10), K2, None), c(Sop2, 31, Name(1625, 10), K2, None), c(Sop2, 31, Name(1625, 10), K2, None), c(Sop2, 33, Name(1625, 10), K2, None), c(Sop2, 11, Name(1625, 10), K2, None)]),
    r(Name(1635, 10), Sop2, (36, 1, 2), K7, None, [0; 4], K4, [c(Sop2, 32, Name(1635, 10), K2, None), c(Sop2, 32, Name(1635, 10), K2, None), c(Sop2, 32, Name(1635, 10), K2, None), c(Sop2, 34, Name(1635, 10), K2, None), c(Sop2, 12, Name(1635, 10), K2, None)]),
    r(Name(1645, 10), Sop2, (39, 1, 2), K7, None, [0; 4], K4, [c(Sop2, 33, Name(1645, 10), K2, None), c(Sop2, 33, Name(1645, 10), K2, None), c(Sop2, 33, Name(1645, 10), K2, None), c(Sop2, 35, Name(1645, 10), K2, None), c(Sop2, 13, Name(1645, 10), K2, None)]),
    r(Name(1655, 15), Sop2, (36, 1, 2), K13, None, [0; 4], K4, [c(Sop2, 46, Name(1655, 15), K2, None), c(Sop2, 46, Name(1655, 15), K2, None), c(Sop2, 46, Name(1655, 15), K2, None), c(Sop2, 46, Name(1655, 15), K2, None), c(Sop2, 14, Name(1655, 15), K2, None)]),
    r(Name(1670, 15), Sop2, (36, 1, 2), K13, None, [0; 4], K4, [c(Sop2, 47, Name(1670, 15), K2, None), c(Sop2, 47, Name(1670, 15), K2, None), c(Sop2, 47, Name(1670, 15), K2, None), c(Sop2, 47, Name(1670, 15), K2, None), c(Sop2, 15, Name(1670, 15), K2, None)]),
    r(Name(1685, 15), Sop2, (36, 1, 2), K13, None, [0; 4], K4, [c(Sop2, 48, Name(1685, 15), K2, None), c(Sop2, 48, Name(1685, 15), K2, None), c(Sop2, 48, Name(1685, 15), K2, None), c(Sop2, 48, Name(1685, 15), K2, None), c(Sop2, 16, Name(1685, 15), K2, None)]),
    r(Name(1700, 15), Sop2, (36, 1, 2), K13, None, [0; 4], K4, [c(Sop2, 49, Name(1700, 15), K2, None), c(Sop2, 49, Name(1700, 15), K2, None), c(Sop2, 49, Name(1700, 15), K2, None), c(Sop2, 49, Name(1700, 15), K2, None), c(Sop2, 17, Name(1700, 15), K2, None)]),
    r(Name(1715, 9), Sop2, (36, 1, 2), K13, Some(SMinI32), [0; 4], K4, [c(Sop2, 6, Name(1715, 9), K2, None), c(Sop2, 6, Name(1715, 9), K2, None), c(Sop2, 6, Name(1715, 9), K2, None), c(Sop2, 6, Name(1715, 9), K2, None), c(Sop2, 18, Name(1715, 9), K2, None)]),
    r(Name(1724, 9), Sop2, (36, 1, 2), K13, Some(SMinU32), [0; 4], K4, [c(Sop2, 7, Name(1724, 9), K2, None), c(Sop2, 7, Name(1724, 9), K2, None), c(Sop2, 7, Name(1724, 9), K2, None), c(Sop2, 7, Name(1724, 9), K2, None), c(Sop2, 19, Name(1724, 9), K2, None)]),
    r(Name(1733, 9), Sop2, (36, 1, 2), K13, Some(SMaxI32), [0; 4], K4, [c(Sop2, 8, Name(1733, 9), K2, None), c(Sop2, 8, Name(1733, 9), K2, None), c(Sop2, 8, Name(1733, 9), K2, None), c(Sop2, 8, Name(1733, 9), K2, None), c(Sop2, 20, Name(1733, 9), K2, None)]),
    r(Name(1742, 9), Sop2, (36, 1, 2), K13, Some(SMaxU32), [0; 4], K4, [c(Sop2, 9, Name(1742, 9), K2, None), c(Sop2, 9, Name(1742, 9), K2, None), c(Sop2, 9, Name(1742, 9), K2, None), c(Sop2, 9, Name(1742, 9), K2, None), c(Sop2, 21, Name(1742, 9), K2, None)]),
    r(Name(1751, 9), Sop2, (36, 1, 2), K7, Some(SAndB32), [0; 4], K4, [c(Sop2, 12, Name(1751, 9), K2, None), c(Sop2, 12, Name(1751, 9), K2, None), c(Sop2, 12, Name(1751, 9), K2, None), c(Sop2, 14, Name(1751, 9), K2, None), c(Sop2, 22, Name(1751, 9), K2, None)]),
    r(Name(1760, 9), Sop2, (42, 1, 2), K7, Some(SAndB64), [0; 4], K4, [c(Sop2, 13, Name(1760, 9), K2, None), c(Sop2, 13, Name(1760, 9), K2, None), c(Sop2, 13, Name(1760, 9), K2, None), c(Sop2, 15, Name(1760, 9), K2, None), c(Sop2, 23, Name(1760, 9), K2, None)]),
    r(Name(1769, 8), Sop2, (36, 1, 2), K7, Some(SOrB32), [0; 4], K4, [c(Sop2, 14, Name(1769, 8), K2, None), c(Sop2, 14, Name(1769, 8), K2, None), c(Sop2, 14, Name(1769, 8), K2, None), c(Sop2, 16, Name(1769, 8), K2, None), c(Sop2, 24, Name(1769, 8), K2, None)]),
    r(Name(1777, 8), Sop2, (42, 1, 2), K7, Some(SOrB64), [0; 4], K4, [c(Sop2, 15, Name(1777, 8), K2, None), c(Sop2, 15, Name(1777, 8), K2, None), c(Sop2, 15, Name(1777, 8), K2, None), c(Sop2, 17, Name(1777, 8), K2, None), c(Sop2, 25, Name(1777, 8), K2, None)]),
    r(Name(1785, 9), Sop2, (36, 1, 2), K7, Some(SXorB32), [0; 4], K4, [c(Sop2, 16, Name(1785, 9), K2, None), c(Sop2, 16, Name(1785, 9), K2, None), c(Sop2, 16, Name(1785, 9), K2, None), c(Sop2, 18, Name(1785, 9), K2, None), c(Sop2, 26, Name(1785, 9), K2, None)]),
    r(Name(1794, 9), Sop2, (42, 1, 2), K7, Some(SXorB64), [0; 4], K4, [c(Sop2, 17, Name(1794, 9), K2, None), c(Sop2, 17, Name(1794, 9), K2, None), c(Sop2, 17, Name(1794, 9), K2, None), c(Sop2, 19, Name(1794, 9), K2, None), c(Sop2, 27, Name(1794, 9), K2, None)]),
    r(Name(1803, 10), Sop2, (36, 1, 2), K7, Some(SNandB32), [0; 4], K4, [c(Sop2, 22, Name(1803, 10), K2, None), c(Sop2, 22, Name(1803, 10), K2, None), c(Sop2, 22, Name(1803, 10), K2, None), c(Sop2, 24, Name(1803, 10), K2, None), c(Sop2, 28, Name(1803, 10), K2, None)]),
    r(Name(1813, 10), Sop2, (42, 1, 2), K7, Some(SNandB64), [0; 4], K4, [c(Sop2, 23, Name(1813, 10), K2, None), c(Sop2, 23, Name(1813, 10), K2, None), c(Sop2, 23, Name(1813, 10), K2, None), c(Sop2, 25, Name(1813, 10), K2, None), c(Sop2, 29, Name(1813, 10), K2, None)]),
    r(Name(1823, 9), Sop2, (36, 1, 2), K7, Some(SNorB32), [0; 4], K4, [c(Sop2, 24, Name(1823, 9), K2, None), c(Sop2, 24, Name(1823, 9), K2, None), c(Sop2, 24, Name(1823, 9), K2, None), c(Sop2, 26, Name(1823, 9), K2, None), c(Sop2, 30, Name(1823, 9), K2, None)]),
    r(Name(1832, 9), Sop2, (42, 1, 2), K7, Some(SNorB64), [0; 4], K4, [c(Sop2, 25, Name(1832, 9), K2, None), c(Sop2, 25, Name(1832, 9), K2, None), c(Sop2, 25, Name(1832, 9), K2, None), c(Sop2, 27, Name(1832, 9), K2, None), c(Sop2, 31, Name(1832, 9), K2, None)]),
    r(Name(1841, 10), Sop2, (36, 1, 2), K7, Some(SXnorB32), [0; 4], K4, [c(Sop2, 26, Name(1841, 10), K2, None), c(Sop2, 26, Name(1841, 10), K2, None), c(Sop2, 26, Name(1841, 10), K2, None), c(Sop2, 28, Name(1841, 10), K2, None), c(Sop2, 32, Name(1841, 10), K2, None)]),
    r(Name(1851, 10), Sop2, (42, 1, 2), K7, Some(SXnorB64), [0; 4], K4, [c(Sop2, 27, Name(1851, 10), K2, None), c(Sop2, 27, Name(1851, 10), K2, None), c(Sop2, 27, Name(1851, 10), K2, None), c(Sop2, 29, Name(1851, 10), K2, None), c(Sop2, 33, Name(1851, 10), K2, None)]),
    r(Name(1872, 14), Sop2, (36, 1, 2), K7, None, [0; 4], K4, [c(Sop2, 18, Name(1861, 11), K2, None), c(Sop2, 18, Name(1861, 11), K2, None), c(Sop2, 18, Name(1861, 11), K2, None), c(Sop2, 20, Name(1861, 11), K2, None), c(Sop2, 34, Name(1872, 14), K2, None)]),
    r(Name(1897, 14), Sop2, (42, 1, 2), K7, None, [0; 4], K4, [c(Sop2, 19, Name(1886, 11), K2, None), c(Sop2, 19, Name(1886, 11), K2, None), c(Sop2, 19, Name(1886, 11), K2, None), c(Sop2, 21, Name(1886, 11), K2, None), c(Sop2, 35, Name(1897, 14), K2, None)]),
    r(Name(1921, 13), Sop2, (36, 1, 2), K7, None, [0; 4], K4, [c(Sop2, 20, Name(1911, 10), K2, None), c(Sop2, 20, Name(1911, 10), K2, None), c(Sop2, 20, Name(1911, 10), K2, None), c(Sop2, 22, Name(1911, 10), K2, None), c(Sop2, 36, Name(1921, 13), K2, None)]),
    r(Name(1944, 13), Sop2, (42, 1, 2), K7, None, [0; 4], K4, [c(Sop2, 21, Name(1934, 10), K2, None), c(Sop2, 21, Name(1934, 10), K2, None), c(Sop2, 21, Name(1934, 10), K2, None), c(Sop2, 23, Name(1934, 10), K2, None), c(Sop2, 37, Name(1944, 13), K2, None)]),
    r(Name(1957, 9), Sop2, (36, 1, 2), K7, None, [0; 4], K4, [c(Sop2, 37, Name(1957, 9), K2, None), c(Sop2, 37, Name(1957, 9), K2, None), c(Sop2, 37, Name(1957, 9), K2, None), c(Sop2, 39, Name(1957, 9), K2, None), c(Sop2, 38, Name(1957, 9), K2, None)]),
    r(Name(1966, 9), Sop2, (36, 1, 2), K7, None, [0; 4], K4, [c(Sop2, 38, Name(1966, 9), K2, None), c(Sop2, 38, Name(1966, 9), K2, None), c(Sop2, 38, Name(1966, 9), K2, None), c(Sop2, 40, Name(1966, 9), K2, None), c(Sop2, 39, Name(1966, 9), K2, None)]),
    r(Name(1975, 9), Sop2, (39, 1, 2), K7, None, [0; 4], K4, [c(Sop2, 39, Name(1975, 9), K2, None), c(Sop2, 39, Name(1975, 9), K2, None), c(Sop2, 39, Name(1975, 9), K2, None), c(Sop2, 41, Name(1975, 9), K2, None), c(Sop2, 40, Name(1975, 9), K2, None)]),
    r(Name(1984, 9), Sop2, (39, 1, 2), K7, None, [0; 4], K4, [c(Sop2, 40, Name(1984, 9), K2, None), c(Sop2, 40, Name(1984, 9), K2, None), c(Sop2, 40, Name(1984, 9), K2, None), c(Sop2, 42, Name(1984, 9), K2, None), c(Sop2, 41, Name(1984, 9), K2, None)]),
    r(Name(1993, 9), Sop2, (36, 1, 2), K3, None, [0; 4], K4, [c(Sop2, 34, Name(1993, 9), K2, None), c(Sop2, 34, Name(1993, 9), K2, None), c(Sop2, 34, Name(1993, 9), K2, None), c(Sop2, 36, Name(1993, 9), K2, None), c(Sop2, 42, Name(1993, 9), K2, None)]),
    r(Name(2002, 9), Sop2, (45, 1, 2), K3, None, [0; 4], K4, [c(Sop2, 35, Name(2002, 9), K2, None), c(Sop2, 35, Name(2002, 9), K2, None), c(Sop2, 35, Name(2002, 9), K2, None), c(Sop2, 37, Name(2002, 9), K2, None), c(Sop2, 43, Name(2002, 9), K2, None)]),
    r(Name(2011, 9), Sop2, (36, 1, 2), K3, Some(SMulI32), [0; 4], K4, [c(Sop2, 36, Name(2011, 9), K2, None), c(Sop2, 36, Name(2011, 9), K2, None), c(Sop2, 36, Name(2011, 9), K2, None), c(Sop2, 38, Name(2011, 9), K2, None), c(Sop2, 44, Name(2011, 9), K2, None)]),
    r(Name(2020, 12), Sop2, (36, 1, 2), K3, Some(SMulHiU32), [0; 4], K4, [c(Sop2, 44, Name(2020, 12), K2, None), c(Sop2, 44, Name(2020, 12), K2, None), c(Sop2, 44, Name(2020, 12), K2, None), c(Sop2, 53, Name(2020, 12), K2, None), c(Sop2, 45, Name(2020, 12), K2, None)]),
    r(Name(2032, 12), Sop2, (36, 1, 2), K3, Some(SMulHiI32), [0; 4], K4, [c(Sop2, 45, Name(2032, 12), K2, None), c(Sop2, 45, Name(2032, 12), K2, None), c(Sop2, 45, Name(2032, 12), K2, None), c(Sop2, 54, Name(2032, 12), K2, None), c(Sop2, 46, Name(2032, 12), K2, None)]),
    r(Name(2044, 13), Sop2, (36, 1, 2), K15, None, [0; 4], K4, [c(Sop2, 10, Name(2044, 13), K2, None), c(Sop2, 10, Name(2044, 13), K2, None), c(Sop2, 10, Name(2044, 13), K2, None), c(Sop2, 10, Name(2044, 13), K2, None), c(Sop2, 48, Name(2044, 13), K2, None)]),
    r(Name(2057, 13), Sop2, (42, 1, 2), K15, None, [0; 4], K4, [c(Sop2, 11, Name(2057, 13), K2, None), c(Sop2, 11, Name(2057, 13), K2, None), c(Sop2, 11, Name(2057, 13), K2, None), c(Sop2, 11, Name(2057, 13), K2, None), c(Sop2, 49, Name(2057, 13), K2, None)]),
    r(Name(2070, 17), Sop2, (36, 1, 2), K3, None, [0; 4], K4, [c(Sop2, 50, Name(2070, 17), K2, None), c(Sop2, 50, Name(2070, 17), K2, None), c(Sop2, 50, Name(2070, 17), K2, None), c(Sop2, 50, Name(2070, 17), K2, None), c(Sop2, 50, Name(2070, 17), K2, None)]),
    r(Name(2087, 17), Sop2, (36, 1, 2), K3, None, [0; 4], K4, [c(Sop2, 51, Name(2087, 17), K2, None), c(Sop2, 51, Name(2087, 17), K2, None), c(Sop2, 51, Name(2087, 17), K2, None), c(Sop2, 51, Name(2087, 17), K2, None), c(Sop2, 51, Name(2087, 17), K2, None)]),
    r(Name(2104, 17), Sop2, (36, 1, 2), K3, None, [0; 4], K4, [c(Sop2, 52, Name(2104, 17), K2, None), c(Sop2, 52, Name(2104, 17), K2, None), c(Sop2, 52, Name(2104, 17), K2, None), c(Sop2, 52, Name(2104, 17), K2, None), c(Sop2, 52, Name(2104, 17), K2, None)]),
    r(Name(2121, 17), Sop2, (36, 1, 2), K3, None, [0; 4], K4, [None, None, None, None, c(Sop2, 53, Name(2121, 17), K2, None)]),
    r(Name(2138, 9), Sop2, (48, 1, 2), K3, Some(SAddF32), [0; 4], K4, [None, None, None, None, c(Sop2, 64, Name(2138, 9), K2, Some(Feature::ScalarFloat))]),
    r(Name(2147, 9), Sop2, (48, 1, 2), K3, None, [0; 4], K4, [None, None, None, None, c(Sop2, 65, Name(2147, 9), K2, Some(Feature::ScalarFloat))]),
    r(Name(2156, 9), Sop2, (48, 1, 2), K3, Some(SMinF32), [0; 4], K4, [None, None, None, None, c(Sop2, 66, Name(2156, 9), K2, Some(Feature::ScalarFloat))]),
    r(Name(2165, 9), Sop2, (48, 1, 2), K3, Some(SMaxF32), [0; 4], K4, [None, None, None, None, c(Sop2, 67, Name(2165, 9), K2, Some(Feature::ScalarFloat))]),
    r(Name(2174, 9), Sop2, (48, 1, 2), K3, Some(SMulF32), [0; 4], K4, [None, None, None, None, c(Sop2, 68, Name(2174, 9), K2, Some(Feature::ScalarFloat))]),
    r(Name(2183, 11), Sop2, (51, 1, 3), K3, Some(SFmaakF32), [0; 4], K4, [None, None, None, None, c(Sop2, 69, Name(2183, 11), K2, Some(Feature::ScalarFloat))]),
    r(Name(2194, 11), Sop2, (55, 1, 3), K3, None, [0; 4], K4, [None, None, None, None, c(Sop2, 70, Name(2194, 11), K2, Some(Feature::ScalarFloat))]),
    r(Name(2205, 10), Sop2, (59, 1, 3), K6, Some(SFmacF32), [0; 4], K4, [None, None, None, None, c(Sop2, 71, Name(2205, 10), K2, Some(Feature::ScalarFloat))]),
    r(Name(2215, 20), Sop2, (63, 1, 2), K3, None, [0; 4], K4, [None, None, None, None, c(Sop2, 72, Name(2215, 20), K2, Some(Feature::ScalarFloat))]),
    r(Name(2235, 9), Sop2, (66, 1, 2), K3, Some(SAddF16), [0; 4], K4, [None, None, None, None, c(Sop2, 73, Name(2235, 9), K2, Some(Feature::ScalarFloat))]),
    r(Name(2244, 9), Sop2, (66, 1, 2), K3, None, [0; 4], K4, [None, None, None, None, c(Sop2, 74, Name(2244, 9), K2, Some(Feature::ScalarFloat))]),
    r(Name(2253, 9), Sop2, (66, 1, 2), K3, Some(SMinF16), [0; 4], K4, [None, None, None, None, c(Sop2, 75, Name(2253, 9), K2, Some(Feature::ScalarFloat))]),
    r(Name(2262, 9), Sop2, (66, 1, 2), K3, Some(SMaxF16), [0; 4], K4, [None, None, None, None, c(Sop2, 76, Name(2262, 9), K2, Some(Feature::ScalarFloat))]),
    r(Name(2271, 9), Sop2, (66, 1, 2), K3, Some(SMulF16), [0; 4], K4, [None, None, None, None, c(Sop2, 77, Name(2271, 9), K2, Some(Feature::ScalarFloat))]),
    r(Name(2280, 10), Sop2, (69, 1, 3), K6, Some(SFmacF16), [0; 4], K4, [None, None, None, None, c(Sop2, 78, Name(2280, 10), K2, Some(Feature::ScalarFloat))]),
    r(Name(2290, 10), Sopk, (22, 1, 0), K3, None, [0; 4], K4, [c(Sopk, 0, Name(2290, 10), K2, None), c(Sopk, 0, Name(2290, 10), K2, None), c(Sopk, 0, Name(2290, 10), K2, None), c(Sopk, 0, Name(2290, 10), K2, None), c(Sopk, 0, Name(2290, 10), K2, None)]),
    r(Name(2300, 11), Sopk, (17, 1, 1), K5, None, [0; 4], K4, [c(Sopk, 1, Name(2300, 11), K2, None), c(Sopk, 1, Name(2300, 11), K2, None), c(Sopk, 1, Name(2300, 11), K2, None), c(Sopk, 2, Name(2300, 11), K2, None), c(Sopk, 2, Name(2300, 11), K2, None)]),
    r(Name(2311, 13), Sopk, (22, 0, 1), K13, None, [0; 4], K4, [c(Sopk, 2, Name(2311, 13), K2, None), c(Sopk, 2, Name(2311, 13), K2, None), c(Sopk, 2, Name(2311, 13), K2, None), c(Sopk, 3, Name(2311, 13), K2, None), c(Sopk, 3, Name(2311, 13), K2, None)]),
    r(Name(2324, 13), Sopk, (22, 0, 1), K13, None, [0; 4], K4, [c(Sopk, 3, Name(2324, 13), K2, None), c(Sopk, 3, Name(2324, 13), K2, None), c(Sopk, 3, Name(2324, 13), K2, None), c(Sopk, 4, Name(2324, 13), K2, None), c(Sopk, 4, Name(2324, 13), K2, None)]),
    r(Name(2337, 13), Sopk, (22, 0, 1), K13, None, [0; 4], K4, [c(Sopk, 4, Name(2337, 13), K2, None), c(Sopk, 4, Name(2337, 13), K2, None), c(Sopk, 4, Name(2337, 13), K2, None), c(Sopk, 5, Name(2337, 13), K2, None), c(Sopk, 5, Name(2337, 13), K2, None)]),
    r(Name(2350, 13), Sopk, (22, 0, 1), K13, None, [0; 4], K4, [c(Sopk, 5, Name(2350, 13), K2, None), c(Sopk, 5, Name(2350, 13), K2, None), c(Sopk, 5, Name(2350, 13), K2, None), c(Sopk, 6, Name(2350, 13), K2, None), c(Sopk, 6, Name(2350, 13), K2, None)]),
    r(Name(2363, 13), Sopk, (22, 0, 1), K13, None, [0; 4], K4, [c(Sopk, 6, Name(2363, 13), K2, None), c(Sopk, 6, Name(2363, 13), K2, None), c(Sopk, 6, Name(2363, 13), K2, None), c(Sopk, 7, Name(2363, 13), K2, None), c(Sopk, 7, Name(2363, 13), K2, None)]),
    r(Name(2376, 13), Sopk, (22, 0, 1), K13, None, [0; 4], K4, [c(Sopk, 7, Name(2376, 13), K2, None), c(Sopk, 7, Name(2376, 13), K2, None), c(Sopk, 7, Name(2376, 13), K2, None), c(Sopk, 8, Name(2376, 13), K2, None), c(Sopk, 8, Name(2376, 13), K2, None)]),
    r(Name(2389, 13), Sopk, (22, 0, 1), K13, None, [0; 4], K4, [c(Sopk, 8, Name(2389, 13), K2, None), c(Sopk, 8, Name(2389, 13), K2, None), c(Sopk, 8, Name(2389, 13), K2, None), c(Sopk, 9, Name(2389, 13), K2, None), c(Sopk, 9, Name(2389, 13), K2, None)]),
    r(Name(2402, 13), Sopk, (22, 0, 1), K13, None, [0; 4], K4, [c(Sopk, 9, Name(2402, 13), K2, None), c(Sopk, 9, Name(2402, 13), K2, None), c(Sopk, 9, Name(2402, 13), K2, None), c(Sopk, 10, Name(2402, 13), K2, None), c(Sopk, 10, Name(2402, 13), K2, None)]),
    r(Name(2415, 13), Sopk, (22, 0, 1), K13, None, [0; 4], K4, [c(Sopk, 10, Name(2415, 13), K2, None), c(Sopk, 10, Name(2415, 13), K2, None), c(Sopk, 10, Name(2415, 13), K2, None), c(Sopk, 11, Name(2415, 13), K2, None), c(Sopk, 11, Name(2415, 13), K2, None)]),
    r(Name(2428, 13), Sopk, (22, 0, 1), K13, None, [0; 4], K4, [c(Sopk, 11, Name(2428, 13), K2, None), c(Sopk, 11, Name(2428, 13), K2, None), c(Sopk, 11, Name(2428, 13), K2, None), c(Sopk, 12, Name(2428, 13), K2, None), c(Sopk, 12, Name(2428, 13), K2, None)]),
    r(Name(2441, 13), Sopk, (22, 0, 1), K13, None, [0; 4], K4, [c(Sopk, 12, Name(2441, 13), K2, None), c(Sopk, 12, Name(2441, 13), K2, None), c(Sopk, 12, Name(2441, 13), K2, None), c(Sopk, 13, Name(2441, 13), K2, None), c(Sopk, 13, Name(2441, 13), K2, None)]),
    r(Name(2454, 13), Sopk, (22, 0, 1), K13, None, [0; 4], K4, [c(Sopk, 13, Name(2454, 13), K2, None), c(Sopk, 13, Name(2454, 13), K2, None), c(Sopk, 13, Name(2454, 13), K2, None), c(Sopk, 14, Name(2454, 13), K2, None), c(Sopk, 14, Name(2454, 13), K2, None)]),
    r(Name(2467, 10), Sopk, (17, 1, 1), K17, None, [0; 4], K4, [c(Sopk, 14, Name(2467, 10), K2, None), c(Sopk, 14, Name(2467, 10), K2, None), c(Sopk, 14, Name(2467, 10), K2, None), c(Sopk, 15, Name(2467, 10), K2, None), c(Sopk, 15, Name(2467, 10), K2, None)]),
    r(Name(2477, 10), Sopk, (17, 1, 1), K6, None, [0; 4], K4, [c(Sopk, 15, Name(2477, 10), K2, None), c(Sopk, 15, Name(2477, 10), K2, None), c(Sopk, 15, Name(2477, 10), K2, None), c(Sopk, 16, Name(2477, 10), K2, None), c(Sopk, 16, Name(2477, 10), K2, None)]),
    r(Name(2487, 12), Sopk, (22, 1, 0), K11, None, [0; 4], K4, [c(Sopk, 17, Name(2487, 12), K2, None), c(Sopk, 17, Name(2487, 12), K2, None), c(Sopk, 17, Name(2487, 12), K2, None), c(Sopk, 18, Name(2487, 12), K2, None), c(Sopk, 17, Name(2487, 12), K2, None)]),
    r(Name(2499, 12), Sopk, (22, 0, 1), K11, None, [0; 4], K4, [c(Sopk, 18, Name(2499, 12), K2, None), c(Sopk, 18, Name(2499, 12), K2, None), c(Sopk, 18, Name(2499, 12), K2, None), c(Sopk, 19, Name(2499, 12), K2, None), c(Sopk, 18, Name(2499, 12), K2, None)]),
    r(Name(2511, 18), Sopk, (73, 0, 1), K11, None, [0; 4], K4, [c(Sopk, 20, Name(2511, 18), K2, None), c(Sopk, 20, Name(2511, 18), K2, None), c(Sopk, 20, Name(2511, 18), K2, None), c(Sopk, 21, Name(2511, 18), K2, None), c(Sopk, 19, Name(2511, 18), K2, None)]),
    r(Name(2529, 10), Sopk, (74, 1, 1), K10, None, [0; 4], K4, [c(Sopk, 21, Name(2529, 10), K2, None), c(Sopk, 21, Name(2529, 10), K2, None), c(Sopk, 21, Name(2529, 10), K2, None), c(Sopk, 22, Name(2529, 10), K2, None), c(Sopk, 20, Name(2529, 10), K2, None)]),
    r(Name(2539, 15), Sopk, (22, 0, 1), K11, None, [0; 4], K4, [None, None, None, c(Sopk, 23, Name(2539, 15), K2, None), c(Sopk, 24, Name(2539, 15), K2, None)]),
    r(Name(2554, 15), Sopk, (22, 0, 1), K11, None, [0; 4], K4, [None, None, None, c(Sopk, 24, Name(2554, 15), K2, None), c(Sopk, 25, Name(2554, 15), K2, None)]),
    r(Name(2569, 16), Sopk, (22, 0, 1), K11, None, [0; 4], K4, [None, None, None, c(Sopk, 25, Name(2569, 16), K2, None), c(Sopk, 26, Name(2569, 16), K2, None)]),
    r(Name(2585, 17), Sopk, (22, 0, 1), K11, None, [0; 4], K4, [None, None, None, c(Sopk, 26, Name(2585, 17), K2, None), c(Sopk, 27, Name(2585, 17), K2, None)]),
    r(Name(2602, 12), Sopc, (76, 0, 2), K13, Some(SCmpEqI32), [0; 4], K4, [c(Sopc, 0, Name(2602, 12), K2, None), c(Sopc, 0, Name(2602, 12), K2, None), c(Sopc, 0, Name(2602, 12), K2, None), c(Sopc, 0, Name(2602, 12), K2, None), c(Sopc, 0, Name(2602, 12), K2, None)]),
    r(Name(2614, 12), Sopc, (76, 0, 2), K13, Some(SCmpLgI32), [0; 4], K4, [c(Sopc, 1, Name(2614, 12), K2, None), c(Sopc, 1, Name(2614, 12), K2, None), c(Sopc, 1, Name(2614, 12), K2, None), c(Sopc, 1, Name(2614, 12), K2, None), c(Sopc, 1, Name(2614, 12), K2, None)]),
    r(Name(2626, 12), Sopc, (76, 0, 2), K13, Some(SCmpLtI32), [0; 4], K4, [c(Sopc, 2, Name(2626, 12), K2, None), c(Sopc, 2, Name(2626, 12), K2, None), c(Sopc, 2, Name(2626, 12), K2, None), c(Sopc, 2, Name(2626, 12), K2, None), c(Sopc, 2, Name(2626, 12), K2, None)]),
    r(Name(2638, 12), Sopc, (76, 0, 2), K13, Some(SCmpLeI32), [0; 4], K4, [c(Sopc, 3, Name(2638, 12), K2, None), c(Sopc, 3, Name(2638, 12), K2, None), c(Sopc, 3, Name(2638, 12), K2, None), c(Sopc, 3, Name(2638, 12), K2, None), c(Sopc, 3, Name(2638, 12), K2, None)]),
    r(Name(2650, 12), Sopc, (76, 0, 2), K13, Some(SCmpGtI32), [0; 4], K4, [c(Sopc, 4, Name(2650, 12), K2, None), c(Sopc, 4, Name(2650, 12), K2, None), c(Sopc, 4, Name(2650, 12), K2, None), c(Sopc, 4, Name(2650, 12), K2, None), c(Sopc, 4, Name(2650, 12), K2, None)]),
    r(Name(2662, 12), Sopc, (76, 0, 2), K13, Some(SCmpGeI32), [0; 4], K4, [c(Sopc, 5, Name(2662, 12), K2, None), c(Sopc, 5, Name(2662, 12), K2, None), c(Sopc, 5, Name(2662, 12), K2, None), c(Sopc, 5, Name(2662, 12), K2, None), c(Sopc, 5, Name(2662, 12), K2, None)]),
    r(Name(2674, 12), Sopc, (76, 0, 2), K13, Some(SCmpEqU32), [0; 4], K4, [c(Sopc, 6, Name(2674, 12), K2, None), c(Sopc, 6, Name(2674, 12), K2, None), c(Sopc, 6, Name(2674, 12), K2, None), c(Sopc, 6, Name(2674, 12), K2, None), c(Sopc, 6, Name(2674, 12), K2, None)]),
    r(Name(2686, 12), Sopc, (76, 0, 2), K13, Some(SCmpLgU32), [0; 4], K4, [c(Sopc, 7, Name(2686, 12), K2, None), c(Sopc, 7, Name(2686, 12), K2, None), c(Sopc, 7, Name(2686, 12), K2, None), c(Sopc, 7, Name(2686, 12), K2, None), c(Sopc, 7, Name(2686, 12), K2, None)]),
    r(Name(2698, 12), Sopc, (76, 0, 2), K13, Some(SCmpLtU32), [0; 4], K4, [c(Sopc, 8, Name(2698, 12), K2, None), c(Sopc, 8, Name(2698, 12), K2, None), c(Sopc, 8, Name(2698, 12), K2, None), c(Sopc, 8, Name(2698, 12), K2, None), c(Sopc, 8, Name(2698, 12), K2, None)]),
    r(Name(2710, 12), Sopc, (76, 0, 2), K13, Some(SCmpLeU32), [0; 4], K4, [c(Sopc, 9, Name(2710, 12), K2, None), c(Sopc, 9, Name(2710, 12), K2, None), c(Sopc, 9, Name(2710, 12), K2, None), c(Sopc, 9, Name(2710, 12), K2, None), c(Sopc, 9, Name(2710, 12), K2, None)]),
    r(Name(2722, 12), Sopc, (76, 0, 2), K13, Some(SCmpGtU32), [0; 4], K4, [c(Sopc, 10, Name(2722, 12), K2, None), c(Sopc, 10, Name(2722, 12), K2, None), c(Sopc, 10, Name(2722, 12), K2, None), c(Sopc, 10, Name(2722, 12), K2, None), c(Sopc, 10, Name(2722, 12), K2, None)]),
    r(Name(2734, 12), Sopc, (76, 0, 2), K13, Some(SCmpGeU32), [0; 4], K4, [c(Sopc, 11, Name(2734, 12), K2, None), c(Sopc, 11, Name(2734, 12), K2, None), c(Sopc, 11, Name(2734, 12), K2, None), c(Sopc, 11, Name(2734, 12), K2, None), c(Sopc, 11, Name(2734, 12), K2, None)]),
    r(Name(2746, 13), Sopc, (76, 0, 2), K13, None, [0; 4], K4, [c(Sopc, 12, Name(2746, 13), K2, None), c(Sopc, 12, Name(2746, 13), K2, None), c(Sopc, 12, Name(2746, 13), K2, None), c(Sopc, 12, Name(2746, 13), K2, None), c(Sopc, 12, Name(2746, 13), K2, None)]),
    r(Name(2759, 13), Sopc, (76, 0, 2), K13, None, [0; 4], K4, [c(Sopc, 13, Name(2759, 13), K2, None), c(Sopc, 13, Name(2759, 13), K2, None), c(Sopc, 13, Name(2759, 13), K2, None), c(Sopc, 13, Name(2759, 13), K2, None), c(Sopc, 13, Name(2759, 13), K2, None)]),
    r(Name(2772, 13), Sopc, (78, 0, 2), K13, None, [0; 4], K4, [c(Sopc, 14, Name(2772, 13), K2, None), c(Sopc, 14, Name(2772, 13), K2, None), c(Sopc, 14, Name(2772, 13), K2, None), c(Sopc, 14, Name(2772, 13), K2, None), c(Sopc, 14, Name(2772, 13), K2, None)]),
    r(Name(2785, 13), Sopc, (78, 0, 2), K13, None, [0; 4], K4, [c(Sopc, 15, Name(2785, 13), K2, None), c(Sopc, 15, Name(2785, 13), K2, None), c(Sopc, 15, Name(2785, 13), K2, None), c(Sopc, 15, Name(2785, 13), K2, None), c(Sopc, 15, Name(2785, 13), K2, None)]),
    r(Name(2798, 12), Sopc, (80, 0, 2), K13, Some(SCmpEqU64), [0; 4], K4, [c(Sopc, 18, Name(2798, 12), K2, None), c(Sopc, 18, Name(2798, 12), K2, None), c(Sopc, 18, Name(2798, 12), K2, None), c(Sopc, 18, Name(2798, 12), K2, None), c(Sopc, 16, Name(2798, 12), K2, None)]),
    r(Name(2810, 12), Sopc, (80, 0, 2), K13, Some(SCmpLgU64), [0; 4], K4, [c(Sopc, 19, Name(2810, 12), K2, None), c(Sopc, 19, Name(2810, 12), K2, None), c(Sopc, 19, Name(2810, 12), K2, None), c(Sopc, 19, Name(2810, 12), K2, None), c(Sopc, 17, Name(2810, 12), K2, None)]),
    r(Name(2822, 12), Sopc, (82, 0, 2), K13, Some(SCmpGtF32), [0; 4], K4, [None, None, None, None, c(Sopc, 65, Name(2822, 12), K2, Some(Feature::ScalarFloat))]),
    r(Name(2834, 12), Sopc, (82, 0, 2), K13, Some(SCmpEqF32), [0; 4], K4, [None, None, None, None, c(Sopc, 66, Name(2834, 12), K2, Some(Feature::ScalarFloat))]),
    r(Name(2846, 12), Sopc, (82, 0, 2), K13, Some(SCmpGeF32), [0; 4], K4, [None, None, None, None, c(Sopc, 67, Name(2846, 12), K2, Some(Feature::ScalarFloat))]),
    r(Name(2858, 12), Sopc, (82, 0, 2), K13, Some(SCmpLtF32), [0; 4], K4, [None, None, None, None, c(Sopc, 68, Name(2858, 12), K2, Some(Feature::ScalarFloat))]),
    r(Name(2870, 12), Sopc, (82, 0, 2), K13, Some(SCmpLgF32), [0; 4], K4, [None, None, None, None, c(Sopc, 69, Name(2870, 12), K2, Some(Feature::ScalarFloat))]),
    r(Name(2882, 12), Sopc, (82, 0, 2), K13, Some(SCmpLeF32), [0; 4], K4, [None, None, None, None, c(Sopc, 70, Name(2882, 12), K2, Some(Feature::ScalarFloat))]),
    r(Name(2894, 11), Sopc, (82, 0, 2), K13, Some(SCmpOF32), [0; 4], K4, [None, None, None, None, c(Sopc, 71, Name(2894, 11), K2, Some(Feature::ScalarFloat))]),
    r(Name(2905, 11), Sopc, (82, 0, 2), K13, Some(SCmpUF32), [0; 4], K4, [None, None, None, None, c(Sopc, 72, Name(2905, 11), K2, Some(Feature::ScalarFloat))]),
    r(Name(2916, 13), Sopc, (82, 0, 2), K13, Some(SCmpNleF32), [0; 4], K4, [None, None, None, None, c(Sopc, 73, Name(2916, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(2929, 13), Sopc, (82, 0, 2), K13, Some(SCmpNlgF32), [0; 4], K4, [None, None, None, None, c(Sopc, 74, Name(2929, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(2942, 13), Sopc, (82, 0, 2), K13, Some(SCmpNltF32), [0; 4], K4, [None, None, None, None, c(Sopc, 75, Name(2942, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(2955, 13), Sopc, (82, 0, 2), K13, Some(SCmpNgeF32), [0; 4], K4, [None, None, None, None, c(Sopc, 76, Name(2955, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(2968, 13), Sopc, (82, 0, 2), K13, Some(SCmpNeqF32), [0; 4], K4, [None, None, None, None, c(Sopc, 77, Name(2968, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(2981, 13), Sopc, (82, 0, 2), K13, Some(SCmpNgtF32), [0; 4], K4, [None, None, None, None, c(Sopc, 78, Name(2981, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(2994, 12), Sopc, (84, 0, 2), K13, Some(SCmpGtF16), [0; 4], K4, [None, None, None, None, c(Sopc, 81, Name(2994, 12), K2, Some(Feature::ScalarFloat))]),
    r(Name(3006, 12), Sopc, (84, 0, 2), K13, Some(SCmpEqF16), [0; 4], K4, [None, None, None, None, c(Sopc, 82, Name(3006, 12), K2, Some(Feature::ScalarFloat))]),
    r(Name(3018, 12), Sopc, (84, 0, 2), K13, Some(SCmpGeF16), [0; 4], K4, [None, None, None, None, c(Sopc, 83, Name(3018, 12), K2, Some(Feature::ScalarFloat))]),
    r(Name(3030, 12), Sopc, (84, 0, 2), K13, Some(SCmpLtF16), [0; 4], K4, [None, None, None, None, c(Sopc, 84, Name(3030, 12), K2, Some(Feature::ScalarFloat))]),
    r(Name(3042, 12), Sopc, (84, 0, 2), K13, Some(SCmpLgF16), [0; 4], K4, [None, None, None, None, c(Sopc, 85, Name(3042, 12), K2, Some(Feature::ScalarFloat))]),
    r(Name(3054, 12), Sopc, (84, 0, 2), K13, Some(SCmpLeF16), [0; 4], K4, [None, None, None, None, c(Sopc, 86, Name(3054, 12), K2, Some(Feature::ScalarFloat))]),
    r(Name(3066, 11), Sopc, (84, 0, 2), K13, Some(SCmpOF16), [0; 4], K4, [None, None, None, None, c(Sopc, 87, Name(3066, 11), K2, Some(Feature::ScalarFloat))]),
    r(Name(3077, 11), Sopc, (84, 0, 2), K13, Some(SCmpUF16), [0; 4], K4, [None, None, None, None, c(Sopc, 88, Name(3077, 11), K2, Some(Feature::ScalarFloat))]),
    r(Name(3088, 13), Sopc, (84, 0, 2), K13, Some(SCmpNleF16), [0; 4], K4, [None, None, None, None, c(Sopc, 89, Name(3088, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(3101, 13), Sopc, (84, 0, 2), K13, Some(SCmpNlgF16), [0; 4], K4, [None, None, None, None, c(Sopc, 90, Name(3101, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(3114, 13), Sopc, (84, 0, 2), K13, Some(SCmpNltF16), [0; 4], K4, [None, None, None, None, c(Sopc, 91, Name(3114, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(3127, 13), Sopc, (84, 0, 2), K13, Some(SCmpNgeF16), [0; 4], K4, [None, None, None, None, c(Sopc, 92, Name(3127, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(3140, 13), Sopc, (84, 0, 2), K13, Some(SCmpNeqF16), [0; 4], K4, [None, None, None, None, c(Sopc, 93, Name(3140, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(3153, 13), Sopc, (84, 0, 2), K13, Some(SCmpNgtF16), [0; 4], K4, [None, None, None, None, c(Sopc, 94, Name(3153, 13), K2, Some(Feature::ScalarFloat))]),
    r(Name(3166, 10), Sopc, (76, 0, 2), K19, None, [0; 4], K4, [c(Sopc, 16, Name(3166, 10), K2, None), c(Sopc, 16, Name(3166, 10), K2, None), c(Sopc, 16, Name(3166, 10), K2, None), None, None]),
    r(Name(3176, 16), Sopc, (35, 0, 1), K12, None, [0; 4], K4, [c(Sopc, 17, Name(3176, 16), K2, None), c(Sopc, 17, Name(3176, 16), K2, None), c(Sopc, 17, Name(3176, 16), K2, None), None, None]),
    r(Name(3192, 5), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [c(Sopp, 0, Name(3192, 5), K2, None), c(Sopp, 0, Name(3192, 5), K2, None), c(Sopp, 0, Name(3192, 5), K2, None), c(Sopp, 0, Name(3192, 5), K2, None), c(Sopp, 0, Name(3192, 5), K2, None)]),
    r(Name(3197, 9), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [c(Sopp, 11, Name(3197, 9), K2, None), c(Sopp, 11, Name(3197, 9), K2, None), c(Sopp, 11, Name(3197, 9), K2, None), c(Sopp, 11, Name(3197, 9), K2, None), c(Sopp, 1, Name(3197, 9), K2, None)]),
    r(Name(3206, 9), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [c(Sopp, 13, Name(3206, 9), K2, None), c(Sopp, 13, Name(3206, 9), K2, None), c(Sopp, 13, Name(3206, 9), K2, None), c(Sopp, 13, Name(3206, 9), K2, None), c(Sopp, 2, Name(3206, 9), K2, None)]),
    r(Name(3215, 7), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [c(Sopp, 14, Name(3215, 7), K2, None), c(Sopp, 14, Name(3215, 7), K2, None), c(Sopp, 14, Name(3215, 7), K2, None), c(Sopp, 14, Name(3215, 7), K2, None), c(Sopp, 3, Name(3215, 7), K2, None)]),
    r(Name(3237, 28), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [None, None, None, c(Sopp, 32, Name(3222, 15), K2, None), c(Sopp, 4, Name(3237, 28), K2, None)]),
    r(Name(3265, 8), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [None, None, None, c(Sopp, 33, Name(3265, 8), K2, None), c(Sopp, 5, Name(3265, 8), K2, None)]),
    r(Name(3273, 11), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [None, None, None, None, c(Sopp, 7, Name(3273, 11), K2, None)]),
    r(Name(3284, 16), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [None, None, None, c(Sopp, 35, Name(3284, 16), K2, None), c(Sopp, 8, Name(3284, 16), K2, None)]),
    r(Name(3300, 9), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [c(Sopp, 12, Name(3300, 9), K2, None), c(Sopp, 12, Name(3300, 9), K2, None), c(Sopp, 12, Name(3300, 9), K2, None), c(Sopp, 12, Name(3300, 9), K2, None), c(Sopp, 9, Name(3300, 9), K2, None)]),
    r(Name(3309, 11), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [None, None, None, c(Sopp, 34, Name(3309, 11), K2, None), c(Sopp, 10, Name(3309, 11), K2, None)]),
    r(Name(3320, 12), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [None, None, None, None, c(Sopp, 11, Name(3320, 12), K2, None)]),
    r(Name(3332, 6), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [c(Sopp, 18, Name(3332, 6), K2, None), c(Sopp, 18, Name(3332, 6), K2, None), c(Sopp, 18, Name(3332, 6), K2, None), c(Sopp, 18, Name(3332, 6), K2, None), c(Sopp, 16, Name(3332, 6), K2, None)]),
    r(Name(3338, 12), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [None, None, None, c(Sopp, 36, Name(3338, 12), K2, None), c(Sopp, 17, Name(3338, 12), K2, None)]),
    r(Name(3350, 13), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [None, None, None, c(Sopp, 37, Name(3350, 13), K2, None), c(Sopp, 18, Name(3350, 13), K2, None)]),
    r(Name(3363, 10), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [None, None, None, c(Sopp, 31, Name(3363, 10), K2, None), c(Sopp, 31, Name(3363, 10), K2, None)]),
    r(Name(3373, 8), Sopp, (86, 0, 1), K10, None, [0; 4], K4, [c(Sopp, 2, Name(3373, 8), K2, None), c(Sopp, 2, Name(3373, 8), K2, None), c(Sopp, 2, Name(3373, 8), K2, None), c(Sopp, 2, Name(3373, 8), K2, None), c(Sopp, 32, Name(3373, 8), K2, None)]),
    r(Name(3381, 14), Sopp, (86, 0, 1), K20, None, [0; 4], K4, [c(Sopp, 4, Name(3381, 14), K2, None), c(Sopp, 4, Name(3381, 14), K2, None), c(Sopp, 4, Name(3381, 14), K2, None), c(Sopp, 4, Name(3381, 14), K2, None), c(Sopp, 33, Name(3381, 14), K2, None)]),
    r(Name(3395, 14), Sopp, (86, 0, 1), K20, None, [0; 4], K4, [c(Sopp, 5, Name(3395, 14), K2, None), c(Sopp, 5, Name(3395, 14), K2, None), c(Sopp, 5, Name(3395, 14), K2, None), c(Sopp, 5, Name(3395, 14), K2, None), c(Sopp, 34, Name(3395, 14), K2, None)]),
    r(Name(3409, 14), Sopp, (86, 0, 1), K21, None, [0; 4], K4, [c(Sopp, 6, Name(3409, 14), K2, None), c(Sopp, 6, Name(3409, 14), K2, None), c(Sopp, 6, Name(3409, 14), K2, None), c(Sopp, 6, Name(3409, 14), K2, None), c(Sopp, 35, Name(3409, 14), K2, None)]),
    r(Name(3423, 15), Sopp, (86, 0, 1), K21, None, [0; 4], K4, [c(Sopp, 7, Name(3423, 15), K2, None), c(Sopp, 7, Name(3423, 15), K2, None), c(Sopp, 7, Name(3423, 15), K2, None), c(Sopp, 7, Name(3423, 15), K2, None), c(Sopp, 36, Name(3423, 15), K2, None)]),
    r(Name(3438, 15), Sopp, (86, 0, 1), K22, None, [0; 4], K4, [c(Sopp, 8, Name(3438, 15), K2, None), c(Sopp, 8, Name(3438, 15), K2, None), c(Sopp, 8, Name(3438, 15), K2, None), c(Sopp, 8, Name(3438, 15), K2, None), c(Sopp, 37, Name(3438, 15), K2, None)]),
    r(Name(3453, 16), Sopp, (86, 0, 1), K22, None, [0; 4], K4, [c(Sopp, 9, Name(3453, 16), K2, None), c(Sopp, 9, Name(3453, 16), K2, None), c(Sopp, 9, Name(3453, 16), K2, None), c(Sopp, 9, Name(3453, 16), K2, None), c(Sopp, 38, Name(3453, 16), K2, None)]),
    r(Name(3469, 8), Sopp, (86, 0, 0), K10, None, [0; 4], K4, [c(Sopp, 1, Name(3469, 8), K2, None), c(Sopp, 1, Name(3469, 8), K2, None), c(Sopp, 1, Name(3469, 8), K2, None), c(Sopp, 1, Name(3469, 8), K2, None), c(Sopp, 48, Name(3469, 8), K2, None)]),
    r(Name(3477, 14), Sopp, (86, 0, 0), K10, None, [0; 4], K4, [c(Sopp, 27, Name(3477, 14), K2, None), c(Sopp, 27, Name(3477, 14), K2, None), c(Sopp, 27, Name(3477, 14), K2, None), c(Sopp, 27, Name(3477, 14), K2, None), c(Sopp, 49, Name(3477, 14), K2, None)]),
    r(Name(3491, 24), Sopp, (86, 0, 0), K10, None, [0; 4], K4, [c(Sopp, 30, Name(3491, 24), K2, None), c(Sopp, 30, Name(3491, 24), K2, None), c(Sopp, 30, Name(3491, 24), K2, None), c(Sopp, 30, Name(3491, 24), K2, None), c(Sopp, 50, Name(3491, 24), K2, None)]),
    r(Name(3515, 8), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [c(Sopp, 3, Name(3515, 8), K2, None), c(Sopp, 3, Name(3515, 8), K2, None), c(Sopp, 3, Name(3515, 8), K2, None), c(Sopp, 3, Name(3515, 8), K2, None), c(Sopp, 52, Name(3515, 8), K2, None)]),
    r(Name(3523, 9), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [c(Sopp, 15, Name(3523, 9), K2, None), c(Sopp, 15, Name(3523, 9), K2, None), c(Sopp, 15, Name(3523, 9), K2, None), c(Sopp, 15, Name(3523, 9), K2, None), c(Sopp, 53, Name(3523, 9), K2, None)]),
    r(Name(3532, 9), Sopp, (86, 0, 0), K23, None, [0; 4], K4, [c(Sopp, 16, Name(3532, 9), K2, None), c(Sopp, 16, Name(3532, 9), K2, None), c(Sopp, 16, Name(3532, 9), K2, None), c(Sopp, 16, Name(3532, 9), K2, None), c(Sopp, 54, Name(3532, 9), K2, None)]),
    r(Name(3541, 13), Sopp, (86, 0, 0), K23, None, [0; 4], K4, [c(Sopp, 17, Name(3541, 13), K2, None), c(Sopp, 17, Name(3541, 13), K2, None), c(Sopp, 17, Name(3541, 13), K2, None), c(Sopp, 17, Name(3541, 13), K2, None), c(Sopp, 55, Name(3541, 13), K2, None)]),
    r(Name(3554, 14), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [c(Sopp, 20, Name(3554, 14), K2, None), c(Sopp, 20, Name(3554, 14), K2, None), c(Sopp, 20, Name(3554, 14), K2, None), c(Sopp, 20, Name(3554, 14), K2, None), c(Sopp, 56, Name(3554, 14), K2, None)]),
    r(Name(3568, 14), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [c(Sopp, 21, Name(3568, 14), K2, None), c(Sopp, 21, Name(3568, 14), K2, None), c(Sopp, 21, Name(3568, 14), K2, None), c(Sopp, 21, Name(3568, 14), K2, None), c(Sopp, 57, Name(3568, 14), K2, None)]),
    r(Name(3582, 12), Sopp, (86, 0, 0), K24, None, [0; 4], K4, [c(Sopp, 22, Name(3582, 12), K2, None), c(Sopp, 22, Name(3582, 12), K2, None), c(Sopp, 22, Name(3582, 12), K2, None), c(Sopp, 22, Name(3582, 12), K2, None), c(Sopp, 58, Name(3582, 12), K2, None)]),
    r(Name(3594, 16), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [None, None, None, c(Sopp, 40, Name(3594, 16), K2, None), c(Sopp, 59, Name(3594, 16), K2, None)]),
    r(Name(3610, 12), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [c(Sopp, 19, Name(3610, 12), K2, None), c(Sopp, 19, Name(3610, 12), K2, None), c(Sopp, 19, Name(3610, 12), K2, None), c(Sopp, 19, Name(3610, 12), K2, None), c(Sopp, 60, Name(3610, 12), K2, None)]),
    r(Name(3622, 9), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [c(Sopp, 10, Name(3622, 9), K2, None), c(Sopp, 10, Name(3622, 9), K2, None), c(Sopp, 10, Name(3622, 9), K2, None), c(Sopp, 10, Name(3622, 9), K2, None), c(Sopp, 61, Name(3622, 9), K2, None)]),
    r(Name(3631, 17), Sopp, (86, 0, 0), K11, None, [0; 4], K4, [c(Sopp, 28, Name(3631, 17), K2, None), c(Sopp, 28, Name(3631, 17), K2, None), c(Sopp, 28, Name(3631, 17), K2, None), None, None]),
    r(Name(3648, 18), Sopp, (86, 0, 0), K25, None, [0; 4], K4, [c(Sopp, 29, Name(3648, 18), K2, None), c(Sopp, 29, Name(3648, 18), K2, None), c(Sopp, 29, Name(3648, 18), K2, None), None, None]),
    r(Name(3678, 10), Smem, (87, 1, 2), K27, None, [0; 4], K4, [c(Smem, 0, Name(3666, 12), K2, None), c(Smem, 0, Name(3666, 12), K2, None), c(Smem, 0, Name(3666, 12), K2, None), c(Smem, 0, Name(3666, 12), K2, None), c(Smem, 0, Name(3678, 10), K2, None)]),
    r(Name(3702, 10), Smem, (90, 1, 2), K27, None, [0; 4], K4, [c(Smem, 1, Name(3688, 14), K2, None), c(Smem, 1, Name(3688, 14), K2, None), c(Smem, 1, Name(3688, 14), K2, None), c(Smem, 1, Name(3688, 14), K2, None), c(Smem, 1, Name(3702, 10), K2, None)]),
    r(Name(3726, 11), Smem, (93, 1, 2), K27, None, [0; 4], K4, [c(Smem, 2, Name(3712, 14), K2, None), c(Smem, 2, Name(3712, 14), K2, None), c(Smem, 2, Name(3712, 14), K2, None), c(Smem, 2, Name(3712, 14), K2, None), c(Smem, 2, Name(3726, 11), K2, None)]),
    r(Name(3751, 11), Smem, (96, 1, 2), K27, None, [0; 4], K4, [c(Smem, 3, Name(3737, 14), K2, None), c(Smem, 3, Name(3737, 14), K2, None), c(Smem, 3, Name(3737, 14), K2, None), c(Smem, 3, Name(3737, 14), K2, None), c(Smem, 3, Name(3751, 11), K2, None)]),
    r(Name(3777, 11), Smem, (99, 1, 2), K27, None, [0; 4], K4, [c(Smem, 4, Name(3762, 15), K2, None), c(Smem, 4, Name(3762, 15), K2, None), c(Smem, 4, Name(3762, 15), K2, None), c(Smem, 4, Name(3762, 15), K2, None), c(Smem, 4, Name(3777, 11), K2, None)]),
    r(Name(3807, 17), Smem, (102, 1, 2), K27, None, [0; 4], K4, [c(Smem, 8, Name(3788, 19), K2, None), c(Smem, 8, Name(3788, 19), K2, None), c(Smem, 8, Name(3788, 19), K2, None), c(Smem, 8, Name(3788, 19), K2, None), c(Smem, 8, Name(3807, 17), K2, None)]),
    r(Name(3845, 17), Smem, (105, 1, 2), K27, None, [0; 4], K4, [c(Smem, 9, Name(3824, 21), K2, None), c(Smem, 9, Name(3824, 21), K2, None), c(Smem, 9, Name(3824, 21), K2, None), c(Smem, 9, Name(3824, 21), K2, None), c(Smem, 9, Name(3845, 17), K2, None)]),
    r(Name(3883, 18), Smem, (108, 1, 2), K27, None, [0; 4], K4, [c(Smem, 10, Name(3862, 21), K2, None), c(Smem, 10, Name(3862, 21), K2, None), c(Smem, 10, Name(3862, 21), K2, None), c(Smem, 10, Name(3862, 21), K2, None), c(Smem, 10, Name(3883, 18), K2, None)]),
    r(Name(3922, 18), Smem, (111, 1, 2), K27, None, [0; 4], K4, [c(Smem, 11, Name(3901, 21), K2, None), c(Smem, 11, Name(3901, 21), K2, None), c(Smem, 11, Name(3901, 21), K2, None), c(Smem, 11, Name(3901, 21), K2, None), c(Smem, 11, Name(3922, 18), K2, None)]),
    r(Name(3962, 18), Smem, (114, 1, 2), K27, None, [0; 4], K4, [c(Smem, 12, Name(3940, 22), K2, None), c(Smem, 12, Name(3940, 22), K2, None), c(Smem, 12, Name(3940, 22), K2, None), c(Smem, 12, Name(3940, 22), K2, None), c(Smem, 12, Name(3962, 18), K2, None)]),
    r(Name(3980, 9), Smem, (86, 0, 0), K11, None, [0; 4], K4, [None, None, None, c(Smem, 31, Name(3980, 9), K2, None), c(Smem, 32, Name(3980, 9), K2, None)]),
    r(Name(3989, 12), Smem, (86, 0, 0), K11, None, [0; 4], K4, [c(Smem, 32, Name(3989, 12), K2, None), c(Smem, 32, Name(3989, 12), K2, None), c(Smem, 32, Name(3989, 12), K2, None), c(Smem, 32, Name(3989, 12), K2, None), c(Smem, 33, Name(3989, 12), K2, None)]),
    r(Name(4001, 20), Smem, (87, 1, 2), K27, None, [0; 4], K4, [c(Smem, 5, Name(4001, 20), K2, Some(Feature::ScalarStores)), c(Smem, 5, Name(4001, 20), K2, Some(Feature::ScalarStores)), c(Smem, 5, Name(4001, 20), K2, Some(Feature::ScalarStores)), c(Smem, 5, Name(4001, 20), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4021, 22), Smem, (90, 1, 2), K27, None, [0; 4], K4, [c(Smem, 6, Name(4021, 22), K2, Some(Feature::ScalarStores)), c(Smem, 6, Name(4021, 22), K2, Some(Feature::ScalarStores)), c(Smem, 6, Name(4021, 22), K2, Some(Feature::ScalarStores)), c(Smem, 6, Name(4021, 22), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4043, 22), Smem, (93, 1, 2), K27, None, [0; 4], K4, [c(Smem, 7, Name(4043, 22), K2, Some(Feature::ScalarStores)), c(Smem, 7, Name(4043, 22), K2, Some(Feature::ScalarStores)), c(Smem, 7, Name(4043, 22), K2, Some(Feature::ScalarStores)), c(Smem, 7, Name(4043, 22), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4065, 13), Smem, (117, 0, 3), K28, None, [0; 4], K4, [c(Smem, 16, Name(4065, 13), K2, Some(Feature::ScalarStores)), c(Smem, 16, Name(4065, 13), K2, Some(Feature::ScalarStores)), c(Smem, 16, Name(4065, 13), K2, Some(Feature::ScalarStores)), c(Smem, 16, Name(4065, 13), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4078, 15), Smem, (120, 0, 3), K28, None, [0; 4], K4, [c(Smem, 17, Name(4078, 15), K2, Some(Feature::ScalarStores)), c(Smem, 17, Name(4078, 15), K2, Some(Feature::ScalarStores)), c(Smem, 17, Name(4078, 15), K2, Some(Feature::ScalarStores)), c(Smem, 17, Name(4078, 15), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4093, 15), Smem, (123, 0, 3), K28, None, [0; 4], K4, [c(Smem, 18, Name(4093, 15), K2, Some(Feature::ScalarStores)), c(Smem, 18, Name(4093, 15), K2, Some(Feature::ScalarStores)), c(Smem, 18, Name(4093, 15), K2, Some(Feature::ScalarStores)), c(Smem, 18, Name(4093, 15), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4108, 21), Smem, (117, 0, 3), K28, None, [0; 4], K4, [c(Smem, 21, Name(4108, 21), K2, Some(Feature::ScalarStores)), c(Smem, 21, Name(4108, 21), K2, Some(Feature::ScalarStores)), c(Smem, 21, Name(4108, 21), K2, Some(Feature::ScalarStores)), c(Smem, 21, Name(4108, 21), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4129, 23), Smem, (120, 0, 3), K28, None, [0; 4], K4, [c(Smem, 22, Name(4129, 23), K2, Some(Feature::ScalarStores)), c(Smem, 22, Name(4129, 23), K2, Some(Feature::ScalarStores)), c(Smem, 22, Name(4129, 23), K2, Some(Feature::ScalarStores)), c(Smem, 22, Name(4129, 23), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4152, 23), Smem, (123, 0, 3), K28, None, [0; 4], K4, [c(Smem, 23, Name(4152, 23), K2, Some(Feature::ScalarStores)), c(Smem, 23, Name(4152, 23), K2, Some(Feature::ScalarStores)), c(Smem, 23, Name(4152, 23), K2, Some(Feature::ScalarStores)), c(Smem, 23, Name(4152, 23), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4175, 20), Smem, (126, 0, 3), K28, None, [0; 4], K4, [c(Smem, 24, Name(4175, 20), K2, Some(Feature::ScalarStores)), c(Smem, 24, Name(4175, 20), K2, Some(Feature::ScalarStores)), c(Smem, 24, Name(4175, 20), K2, Some(Feature::ScalarStores)), c(Smem, 24, Name(4175, 20), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4195, 22), Smem, (129, 0, 3), K28, None, [0; 4], K4, [c(Smem, 25, Name(4195, 22), K2, Some(Feature::ScalarStores)), c(Smem, 25, Name(4195, 22), K2, Some(Feature::ScalarStores)), c(Smem, 25, Name(4195, 22), K2, Some(Feature::ScalarStores)), c(Smem, 25, Name(4195, 22), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4217, 22), Smem, (132, 0, 3), K28, None, [0; 4], K4, [c(Smem, 26, Name(4217, 22), K2, Some(Feature::ScalarStores)), c(Smem, 26, Name(4217, 22), K2, Some(Feature::ScalarStores)), c(Smem, 26, Name(4217, 22), K2, Some(Feature::ScalarStores)), c(Smem, 26, Name(4217, 22), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4239, 11), Smem, (86, 0, 0), K11, None, [0; 4], K4, [c(Smem, 33, Name(4239, 11), K2, Some(Feature::ScalarStores)), c(Smem, 33, Name(4239, 11), K2, Some(Feature::ScalarStores)), c(Smem, 33, Name(4239, 11), K2, Some(Feature::ScalarStores)), c(Smem, 33, Name(4239, 11), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4250, 9), Smem, (135, 1, 0), K11, None, [0; 4], K4, [c(Smem, 36, Name(4250, 9), K2, None), c(Smem, 36, Name(4250, 9), K2, None), c(Smem, 36, Name(4250, 9), K2, None), c(Smem, 36, Name(4250, 9), K2, None), None]),
    r(Name(4259, 13), Smem, (135, 1, 0), K11, None, [0; 4], K4, [c(Smem, 37, Name(4259, 13), K2, None), c(Smem, 37, Name(4259, 13), K2, None), c(Smem, 37, Name(4259, 13), K2, None), c(Smem, 37, Name(4259, 13), K2, None), None]),
    r(Name(4272, 16), Smem, (136, 0, 2), K11, None, [0; 4], K4, [c(Smem, 40, Name(4272, 16), K2, Some(Feature::ScalarStores)), c(Smem, 40, Name(4272, 16), K2, Some(Feature::ScalarStores)), c(Smem, 40, Name(4272, 16), K2, Some(Feature::ScalarStores)), c(Smem, 40, Name(4272, 16), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4288, 19), Smem, (136, 0, 2), K11, None, [0; 4], K4, [c(Smem, 41, Name(4288, 19), K2, Some(Feature::ScalarStores)), c(Smem, 41, Name(4288, 19), K2, Some(Feature::ScalarStores)), c(Smem, 41, Name(4288, 19), K2, Some(Feature::ScalarStores)), c(Smem, 41, Name(4288, 19), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4307, 25), Smem, (138, 1, 0), K11, None, [0; 4], K4, [None, None, None, c(Smem, 42, Name(4307, 25), K2, Some(Feature::Gfx101Instructions)), None]),
    r(Name(4332, 20), Smem, (139, 1, 3), K29, None, [0; 4], K4, [c(Smem, 64, Name(4332, 20), K2, Some(Feature::ScalarStores)), c(Smem, 64, Name(4332, 20), K2, Some(Feature::ScalarStores)), c(Smem, 64, Name(4332, 20), K2, Some(Feature::ScalarStores)), c(Smem, 64, Name(4332, 20), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4352, 23), Smem, (143, 1, 3), K29, None, [0; 4], K4, [c(Smem, 65, Name(4352, 23), K2, Some(Feature::ScalarStores)), c(Smem, 65, Name(4352, 23), K2, Some(Feature::ScalarStores)), c(Smem, 65, Name(4352, 23), K2, Some(Feature::ScalarStores)), c(Smem, 65, Name(4352, 23), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4375, 19), Smem, (139, 1, 3), K29, None, [0; 4], K4, [c(Smem, 66, Name(4375, 19), K2, Some(Feature::ScalarStores)), c(Smem, 66, Name(4375, 19), K2, Some(Feature::ScalarStores)), c(Smem, 66, Name(4375, 19), K2, Some(Feature::ScalarStores)), c(Smem, 66, Name(4375, 19), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4394, 19), Smem, (139, 1, 3), K29, None, [0; 4], K4, [c(Smem, 67, Name(4394, 19), K2, Some(Feature::ScalarStores)), c(Smem, 67, Name(4394, 19), K2, Some(Feature::ScalarStores)), c(Smem, 67, Name(4394, 19), K2, Some(Feature::ScalarStores)), c(Smem, 67, Name(4394, 19), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4413, 20), Smem, (139, 1, 3), K29, None, [0; 4], K4, [c(Smem, 68, Name(4413, 20), K2, Some(Feature::ScalarStores)), c(Smem, 68, Name(4413, 20), K2, Some(Feature::ScalarStores)), c(Smem, 68, Name(4413, 20), K2, Some(Feature::ScalarStores)), c(Smem, 68, Name(4413, 20), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4433, 20), Smem, (139, 1, 3), K29, None, [0; 4], K4, [c(Smem, 69, Name(4433, 20), K2, Some(Feature::ScalarStores)), c(Smem, 69, Name(4433, 20), K2, Some(Feature::ScalarStores)), c(Smem, 69, Name(4433, 20), K2, Some(Feature::ScalarStores)), c(Smem, 69, Name(4433, 20), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4453, 20), Smem, (139, 1, 3), K29, None, [0; 4], K4, [c(Smem, 70, Name(4453, 20), K2, Some(Feature::ScalarStores)), c(Smem, 70, Name(4453, 20), K2, Some(Feature::ScalarStores)), c(Smem, 70, Name(4453, 20), K2, Some(Feature::ScalarStores)), c(Smem, 70, Name(4453, 20), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4473, 20), Smem, (139, 1, 3), K29, None, [0; 4], K4, [c(Smem, 71, Name(4473, 20), K2, Some(Feature::ScalarStores)), c(Smem, 71, Name(4473, 20), K2, Some(Feature::ScalarStores)), c(Smem, 71, Name(4473, 20), K2, Some(Feature::ScalarStores)), c(Smem, 71, Name(4473, 20), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4493, 19), Smem, (139, 1, 3), K29, None, [0; 4], K4, [c(Smem, 72, Name(4493, 19), K2, Some(Feature::ScalarStores)), c(Smem, 72, Name(4493, 19), K2, Some(Feature::ScalarStores)), c(Smem, 72, Name(4493, 19), K2, Some(Feature::ScalarStores)), c(Smem, 72, Name(4493, 19), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4512, 18), Smem, (139, 1, 3), K29, None, [0; 4], K4, [c(Smem, 73, Name(4512, 18), K2, Some(Feature::ScalarStores)), c(Smem, 73, Name(4512, 18), K2, Some(Feature::ScalarStores)), c(Smem, 73, Name(4512, 18), K2, Some(Feature::ScalarStores)), c(Smem, 73, Name(4512, 18), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4530, 19), Smem, (139, 1, 3), K29, None, [0; 4], K4, [c(Smem, 74, Name(4530, 19), K2, Some(Feature::ScalarStores)), c(Smem, 74, Name(4530, 19), K2, Some(Feature::ScalarStores)), c(Smem, 74, Name(4530, 19), K2, Some(Feature::ScalarStores)), c(Smem, 74, Name(4530, 19), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4549, 19), Smem, (139, 1, 3), K29, None, [0; 4], K4, [c(Smem, 75, Name(4549, 19), K2, Some(Feature::ScalarStores)), c(Smem, 75, Name(4549, 19), K2, Some(Feature::ScalarStores)), c(Smem, 75, Name(4549, 19), K2, Some(Feature::ScalarStores)), c(Smem, 75, Name(4549, 19), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4568, 19), Smem, (139, 1, 3), K29, None, [0; 4], K4, [c(Smem, 76, Name(4568, 19), K2, Some(Feature::ScalarStores)), c(Smem, 76, Name(4568, 19), K2, Some(Feature::ScalarStores)), c(Smem, 76, Name(4568, 19), K2, Some(Feature::ScalarStores)), c(Smem, 76, Name(4568, 19), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4587, 23), Smem, (147, 1, 3), K29, None, [0; 4], K4, [c(Smem, 96, Name(4587, 23), K2, Some(Feature::ScalarStores)), c(Smem, 96, Name(4587, 23), K2, Some(Feature::ScalarStores)), c(Smem, 96, Name(4587, 23), K2, Some(Feature::ScalarStores)), c(Smem, 96, Name(4587, 23), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4610, 26), Smem, (151, 1, 3), K29, None, [0; 4], K4, [c(Smem, 97, Name(4610, 26), K2, Some(Feature::ScalarStores)), c(Smem, 97, Name(4610, 26), K2, Some(Feature::ScalarStores)), c(Smem, 97, Name(4610, 26), K2, Some(Feature::ScalarStores)), c(Smem, 97, Name(4610, 26), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4636, 22), Smem, (147, 1, 3), K29, None, [0; 4], K4, [c(Smem, 98, Name(4636, 22), K2, Some(Feature::ScalarStores)), c(Smem, 98, Name(4636, 22), K2, Some(Feature::ScalarStores)), c(Smem, 98, Name(4636, 22), K2, Some(Feature::ScalarStores)), c(Smem, 98, Name(4636, 22), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4658, 22), Smem, (147, 1, 3), K29, None, [0; 4], K4, [c(Smem, 99, Name(4658, 22), K2, Some(Feature::ScalarStores)), c(Smem, 99, Name(4658, 22), K2, Some(Feature::ScalarStores)), c(Smem, 99, Name(4658, 22), K2, Some(Feature::ScalarStores)), c(Smem, 99, Name(4658, 22), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4680, 23), Smem, (147, 1, 3), K29, None, [0; 4], K4, [c(Smem, 100, Name(4680, 23), K2, Some(Feature::ScalarStores)), c(Smem, 100, Name(4680, 23), K2, Some(Feature::ScalarStores)), c(Smem, 100, Name(4680, 23), K2, Some(Feature::ScalarStores)), c(Smem, 100, Name(4680, 23), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4703, 23), Smem, (147, 1, 3), K29, None, [0; 4], K4, [c(Smem, 101, Name(4703, 23), K2, Some(Feature::ScalarStores)), c(Smem, 101, Name(4703, 23), K2, Some(Feature::ScalarStores)), c(Smem, 101, Name(4703, 23), K2, Some(Feature::ScalarStores)), c(Smem, 101, Name(4703, 23), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4726, 23), Smem, (147, 1, 3), K29, None, [0; 4], K4, [c(Smem, 102, Name(4726, 23), K2, Some(Feature::ScalarStores)), c(Smem, 102, Name(4726, 23), K2, Some(Feature::ScalarStores)), c(Smem, 102, Name(4726, 23), K2, Some(Feature::ScalarStores)), c(Smem, 102, Name(4726, 23), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4749, 23), Smem, (147, 1, 3), K29, None, [0; 4], K4, [c(Smem, 103, Name(4749, 23), K2, Some(Feature::ScalarStores)), c(Smem, 103, Name(4749, 23), K2, Some(Feature::ScalarStores)), c(Smem, 103, Name(4749, 23), K2, Some(Feature::ScalarStores)), c(Smem, 103, Name(4749, 23), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4772, 22), Smem, (147, 1, 3), K29, None, [0; 4], K4, [c(Smem, 104, Name(4772, 22), K2, Some(Feature::ScalarStores)), c(Smem, 104, Name(4772, 22), K2, Some(Feature::ScalarStores)), c(Smem, 104, Name(4772, 22), K2, Some(Feature::ScalarStores)), c(Smem, 104, Name(4772, 22), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4794, 21), Smem, (147, 1, 3), K29, None, [0; 4], K4, [c(Smem, 105, Name(4794, 21), K2, Some(Feature::ScalarStores)), c(Smem, 105, Name(4794, 21), K2, Some(Feature::ScalarStores)), c(Smem, 105, Name(4794, 21), K2, Some(Feature::ScalarStores)), c(Smem, 105, Name(4794, 21), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4815, 22), Smem, (147, 1, 3), K29, None, [0; 4], K4, [c(Smem, 106, Name(4815, 22), K2, Some(Feature::ScalarStores)), c(Smem, 106, Name(4815, 22), K2, Some(Feature::ScalarStores)), c(Smem, 106, Name(4815, 22), K2, Some(Feature::ScalarStores)), c(Smem, 106, Name(4815, 22), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4837, 22), Smem, (147, 1, 3), K29, None, [0; 4], K4, [c(Smem, 107, Name(4837, 22), K2, Some(Feature::ScalarStores)), c(Smem, 107, Name(4837, 22), K2, Some(Feature::ScalarStores)), c(Smem, 107, Name(4837, 22), K2, Some(Feature::ScalarStores)), c(Smem, 107, Name(4837, 22), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4859, 22), Smem, (147, 1, 3), K29, None, [0; 4], K4, [c(Smem, 108, Name(4859, 22), K2, Some(Feature::ScalarStores)), c(Smem, 108, Name(4859, 22), K2, Some(Feature::ScalarStores)), c(Smem, 108, Name(4859, 22), K2, Some(Feature::ScalarStores)), c(Smem, 108, Name(4859, 22), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4881, 13), Smem, (155, 1, 3), K29, None, [0; 4], K4, [c(Smem, 128, Name(4881, 13), K2, Some(Feature::ScalarStores)), c(Smem, 128, Name(4881, 13), K2, Some(Feature::ScalarStores)), c(Smem, 128, Name(4881, 13), K2, Some(Feature::ScalarStores)), c(Smem, 128, Name(4881, 13), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4894, 16), Smem, (159, 1, 3), K29, None, [0; 4], K4, [c(Smem, 129, Name(4894, 16), K2, Some(Feature::ScalarStores)), c(Smem, 129, Name(4894, 16), K2, Some(Feature::ScalarStores)), c(Smem, 129, Name(4894, 16), K2, Some(Feature::ScalarStores)), c(Smem, 129, Name(4894, 16), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4910, 12), Smem, (155, 1, 3), K29, None, [0; 4], K4, [c(Smem, 130, Name(4910, 12), K2, Some(Feature::ScalarStores)), c(Smem, 130, Name(4910, 12), K2, Some(Feature::ScalarStores)), c(Smem, 130, Name(4910, 12), K2, Some(Feature::ScalarStores)), c(Smem, 130, Name(4910, 12), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4922, 12), Smem, (155, 1, 3), K29, None, [0; 4], K4, [c(Smem, 131, Name(4922, 12), K2, Some(Feature::ScalarStores)), c(Smem, 131, Name(4922, 12), K2, Some(Feature::ScalarStores)), c(Smem, 131, Name(4922, 12), K2, Some(Feature::ScalarStores)), c(Smem, 131, Name(4922, 12), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4934, 13), Smem, (155, 1, 3), K29, None, [0; 4], K4, [c(Smem, 132, Name(4934, 13), K2, Some(Feature::ScalarStores)), c(Smem, 132, Name(4934, 13), K2, Some(Feature::ScalarStores)), c(Smem, 132, Name(4934, 13), K2, Some(Feature::ScalarStores)), c(Smem, 132, Name(4934, 13), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4947, 13), Smem, (155, 1, 3), K29, None, [0; 4], K4, [c(Smem, 133, Name(4947, 13), K2, Some(Feature::ScalarStores)), c(Smem, 133, Name(4947, 13), K2, Some(Feature::ScalarStores)), c(Smem, 133, Name(4947, 13), K2, Some(Feature::ScalarStores)), c(Smem, 133, Name(4947, 13), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4960, 13), Smem, (155, 1, 3), K29, None, [0; 4], K4, [c(Smem, 134, Name(4960, 13), K2, Some(Feature::ScalarStores)), c(Smem, 134, Name(4960, 13), K2, Some(Feature::ScalarStores)), c(Smem, 134, Name(4960, 13), K2, Some(Feature::ScalarStores)), c(Smem, 134, Name(4960, 13), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4973, 13), Smem, (155, 1, 3), K29, None, [0; 4], K4, [c(Smem, 135, Name(4973, 13), K2, Some(Feature::ScalarStores)), c(Smem, 135, Name(4973, 13), K2, Some(Feature::ScalarStores)), c(Smem, 135, Name(4973, 13), K2, Some(Feature::ScalarStores)), c(Smem, 135, Name(4973, 13), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4986, 12), Smem, (155, 1, 3), K29, None, [0; 4], K4, [c(Smem, 136, Name(4986, 12), K2, Some(Feature::ScalarStores)), c(Smem, 136, Name(4986, 12), K2, Some(Feature::ScalarStores)), c(Smem, 136, Name(4986, 12), K2, Some(Feature::ScalarStores)), c(Smem, 136, Name(4986, 12), K2, Some(Feature::ScalarStores)), None]),
    r(Name(4998, 11), Smem, (155, 1, 3), K29, None, [0; 4], K4, [c(Smem, 137, Name(4998, 11), K2, Some(Feature::ScalarStores)), c(Smem, 137, Name(4998, 11), K2, Some(Feature::ScalarStores)), c(Smem, 137, Name(4998, 11), K2, Some(Feature::ScalarStores)), c(Smem, 137, Name(4998, 11), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5009, 12), Smem, (155, 1, 3), K29, None, [0; 4], K4, [c(Smem, 138, Name(5009, 12), K2, Some(Feature::ScalarStores)), c(Smem, 138, Name(5009, 12), K2, Some(Feature::ScalarStores)), c(Smem, 138, Name(5009, 12), K2, Some(Feature::ScalarStores)), c(Smem, 138, Name(5009, 12), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5021, 12), Smem, (155, 1, 3), K29, None, [0; 4], K4, [c(Smem, 139, Name(5021, 12), K2, Some(Feature::ScalarStores)), c(Smem, 139, Name(5021, 12), K2, Some(Feature::ScalarStores)), c(Smem, 139, Name(5021, 12), K2, Some(Feature::ScalarStores)), c(Smem, 139, Name(5021, 12), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5033, 12), Smem, (155, 1, 3), K29, None, [0; 4], K4, [c(Smem, 140, Name(5033, 12), K2, Some(Feature::ScalarStores)), c(Smem, 140, Name(5033, 12), K2, Some(Feature::ScalarStores)), c(Smem, 140, Name(5033, 12), K2, Some(Feature::ScalarStores)), c(Smem, 140, Name(5033, 12), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5045, 16), Smem, (163, 1, 3), K29, None, [0; 4], K4, [c(Smem, 160, Name(5045, 16), K2, Some(Feature::ScalarStores)), c(Smem, 160, Name(5045, 16), K2, Some(Feature::ScalarStores)), c(Smem, 160, Name(5045, 16), K2, Some(Feature::ScalarStores)), c(Smem, 160, Name(5045, 16), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5061, 19), Smem, (167, 1, 3), K29, None, [0; 4], K4, [c(Smem, 161, Name(5061, 19), K2, Some(Feature::ScalarStores)), c(Smem, 161, Name(5061, 19), K2, Some(Feature::ScalarStores)), c(Smem, 161, Name(5061, 19), K2, Some(Feature::ScalarStores)), c(Smem, 161, Name(5061, 19), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5080, 15), Smem, (163, 1, 3), K29, None, [0; 4], K4, [c(Smem, 162, Name(5080, 15), K2, Some(Feature::ScalarStores)), c(Smem, 162, Name(5080, 15), K2, Some(Feature::ScalarStores)), c(Smem, 162, Name(5080, 15), K2, Some(Feature::ScalarStores)), c(Smem, 162, Name(5080, 15), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5095, 15), Smem, (163, 1, 3), K29, None, [0; 4], K4, [c(Smem, 163, Name(5095, 15), K2, Some(Feature::ScalarStores)), c(Smem, 163, Name(5095, 15), K2, Some(Feature::ScalarStores)), c(Smem, 163, Name(5095, 15), K2, Some(Feature::ScalarStores)), c(Smem, 163, Name(5095, 15), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5110, 16), Smem, (163, 1, 3), K29, None, [0; 4], K4, [c(Smem, 164, Name(5110, 16), K2, Some(Feature::ScalarStores)), c(Smem, 164, Name(5110, 16), K2, Some(Feature::ScalarStores)), c(Smem, 164, Name(5110, 16), K2, Some(Feature::ScalarStores)), c(Smem, 164, Name(5110, 16), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5126, 16), Smem, (163, 1, 3), K29, None, [0; 4], K4, [c(Smem, 165, Name(5126, 16), K2, Some(Feature::ScalarStores)), c(Smem, 165, Name(5126, 16), K2, Some(Feature::ScalarStores)), c(Smem, 165, Name(5126, 16), K2, Some(Feature::ScalarStores)), c(Smem, 165, Name(5126, 16), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5142, 16), Smem, (163, 1, 3), K29, None, [0; 4], K4, [c(Smem, 166, Name(5142, 16), K2, Some(Feature::ScalarStores)), c(Smem, 166, Name(5142, 16), K2, Some(Feature::ScalarStores)), c(Smem, 166, Name(5142, 16), K2, Some(Feature::ScalarStores)), c(Smem, 166, Name(5142, 16), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5158, 16), Smem, (163, 1, 3), K29, None, [0; 4], K4, [c(Smem, 167, Name(5158, 16), K2, Some(Feature::ScalarStores)), c(Smem, 167, Name(5158, 16), K2, Some(Feature::ScalarStores)), c(Smem, 167, Name(5158, 16), K2, Some(Feature::ScalarStores)), c(Smem, 167, Name(5158, 16), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5174, 15), Smem, (163, 1, 3), K29, None, [0; 4], K4, [c(Smem, 168, Name(5174, 15), K2, Some(Feature::ScalarStores)), c(Smem, 168, Name(5174, 15), K2, Some(Feature::ScalarStores)), c(Smem, 168, Name(5174, 15), K2, Some(Feature::ScalarStores)), c(Smem, 168, Name(5174, 15), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5189, 14), Smem, (163, 1, 3), K29, None, [0; 4], K4, [c(Smem, 169, Name(5189, 14), K2, Some(Feature::ScalarStores)), c(Smem, 169, Name(5189, 14), K2, Some(Feature::ScalarStores)), c(Smem, 169, Name(5189, 14), K2, Some(Feature::ScalarStores)), c(Smem, 169, Name(5189, 14), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5203, 15), Smem, (163, 1, 3), K29, None, [0; 4], K4, [c(Smem, 170, Name(5203, 15), K2, Some(Feature::ScalarStores)), c(Smem, 170, Name(5203, 15), K2, Some(Feature::ScalarStores)), c(Smem, 170, Name(5203, 15), K2, Some(Feature::ScalarStores)), c(Smem, 170, Name(5203, 15), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5218, 15), Smem, (163, 1, 3), K29, None, [0; 4], K4, [c(Smem, 171, Name(5218, 15), K2, Some(Feature::ScalarStores)), c(Smem, 171, Name(5218, 15), K2, Some(Feature::ScalarStores)), c(Smem, 171, Name(5218, 15), K2, Some(Feature::ScalarStores)), c(Smem, 171, Name(5218, 15), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5233, 15), Smem, (163, 1, 3), K29, None, [0; 4], K4, [c(Smem, 172, Name(5233, 15), K2, Some(Feature::ScalarStores)), c(Smem, 172, Name(5233, 15), K2, Some(Feature::ScalarStores)), c(Smem, 172, Name(5233, 15), K2, Some(Feature::ScalarStores)), c(Smem, 172, Name(5233, 15), K2, Some(Feature::ScalarStores)), None]),
    r(Name(5248, 16), Smem, (86, 0, 0), K11, None, [0; 4], K4, [c(Smem, 34, Name(5248, 16), K2, None), c(Smem, 34, Name(5248, 16), K2, None), c(Smem, 34, Name(5248, 16), K2, None), None, None]),
    r(Name(5264, 15), Smem, (86, 0, 0), K11, None, [0; 4], K4, [c(Smem, 35, Name(5264, 15), K2, None), c(Smem, 35, Name(5264, 15), K2, None), c(Smem, 35, Name(5264, 15), K2, None), None, None]),
    r(Name(5279, 5), Vop1, (86, 0, 0), K11, None, [0; 4], K4, [c(Vop1, 0, Name(5279, 5), K30, None), c(Vop1, 0, Name(5279, 5), K30, None), c(Vop1, 0, Name(5279, 5), K30, None), c(Vop1, 0, Name(5279, 5), K30, None), c(Vop1, 0, Name(5279, 5), K30, None)]),
    r(Name(5284, 9), Vop1, (171, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 1, Name(5284, 9), K33, None), c(Vop1, 1, Name(5284, 9), K33, None), c(Vop1, 1, Name(5284, 9), K33, None), c(Vop1, 1, Name(5284, 9), K33, None), c(Vop1, 1, Name(5284, 9), K34, None)]),
    r(Name(5293, 19), Vop1, (173, 1, 1), K35, None, [0; 4], K4, [c(Vop1, 2, Name(5293, 19), K2, None), c(Vop1, 2, Name(5293, 19), K2, None), c(Vop1, 2, Name(5293, 19), K2, None), c(Vop1, 2, Name(5293, 19), K2, None), c(Vop1, 2, Name(5293, 19), K2, None)]),
    r(Name(5312, 13), Vop1, (175, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 3, Name(5312, 13), K36, None), c(Vop1, 3, Name(5312, 13), K37, None), c(Vop1, 3, Name(5312, 13), K37, None), c(Vop1, 3, Name(5312, 13), K36, None), c(Vop1, 3, Name(5312, 13), K36, None)]),
    r(Name(5325, 13), Vop1, (177, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 4, Name(5325, 13), K38, None), c(Vop1, 4, Name(5325, 13), K39, None), c(Vop1, 4, Name(5325, 13), K39, None), c(Vop1, 4, Name(5325, 13), K38, None), c(Vop1, 4, Name(5325, 13), K38, None)]),
    r(Name(5338, 13), Vop1, (179, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 5, Name(5338, 13), K40, None), c(Vop1, 5, Name(5338, 13), K40, None), c(Vop1, 5, Name(5338, 13), K40, None), c(Vop1, 5, Name(5338, 13), K40, None), c(Vop1, 5, Name(5338, 13), K41, None)]),
    r(Name(5351, 13), Vop1, (179, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 6, Name(5351, 13), K40, None), c(Vop1, 6, Name(5351, 13), K40, None), c(Vop1, 6, Name(5351, 13), K40, None), c(Vop1, 6, Name(5351, 13), K40, None), c(Vop1, 6, Name(5351, 13), K41, None)]),
    r(Name(5364, 13), Vop1, (181, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 7, Name(5364, 13), K42, None), c(Vop1, 7, Name(5364, 13), K42, None), c(Vop1, 7, Name(5364, 13), K42, None), c(Vop1, 7, Name(5364, 13), K42, None), c(Vop1, 7, Name(5364, 13), K43, None)]),
    r(Name(5377, 13), Vop1, (181, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 8, Name(5377, 13), K42, None), c(Vop1, 8, Name(5377, 13), K42, None), c(Vop1, 8, Name(5377, 13), K42, None), c(Vop1, 8, Name(5377, 13), K42, None), c(Vop1, 8, Name(5377, 13), K43, None)]),
    r(Name(5390, 13), Vop1, (183, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 10, Name(5390, 13), K42, None), c(Vop1, 10, Name(5390, 13), K42, None), c(Vop1, 10, Name(5390, 13), K42, None), c(Vop1, 10, Name(5390, 13), K42, None), c(Vop1, 10, Name(5390, 13), K44, None)]),
    r(Name(5403, 13), Vop1, (185, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 11, Name(5403, 13), K42, None), c(Vop1, 11, Name(5403, 13), K42, None), c(Vop1, 11, Name(5403, 13), K42, None), c(Vop1, 11, Name(5403, 13), K42, None), c(Vop1, 11, Name(5403, 13), K44, None)]),
    r(Name(5433, 21), Vop1, (181, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 12, Name(5416, 17), K45, None), c(Vop1, 12, Name(5416, 17), K45, None), c(Vop1, 12, Name(5416, 17), K45, None), c(Vop1, 12, Name(5416, 17), K45, None), c(Vop1, 12, Name(5433, 21), K46, None)]),
    r(Name(5471, 19), Vop1, (181, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 13, Name(5454, 17), K45, None), c(Vop1, 13, Name(5454, 17), K45, None), c(Vop1, 13, Name(5454, 17), K45, None), c(Vop1, 13, Name(5454, 17), K45, None), c(Vop1, 13, Name(5471, 19), K46, None)]),
    r(Name(5490, 16), Vop1, (179, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 14, Name(5490, 16), K40, None), c(Vop1, 14, Name(5490, 16), K40, None), c(Vop1, 14, Name(5490, 16), K40, None), c(Vop1, 14, Name(5490, 16), K40, None), c(Vop1, 14, Name(5490, 16), K41, None)]),
    r(Name(5506, 13), Vop1, (187, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 15, Name(5506, 13), K36, None), c(Vop1, 15, Name(5506, 13), K37, None), c(Vop1, 15, Name(5506, 13), K37, None), c(Vop1, 15, Name(5506, 13), K36, None), c(Vop1, 15, Name(5506, 13), K36, None)]),
    r(Name(5519, 13), Vop1, (189, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 16, Name(5519, 13), K36, None), c(Vop1, 16, Name(5519, 13), K37, None), c(Vop1, 16, Name(5519, 13), K37, None), c(Vop1, 16, Name(5519, 13), K36, None), c(Vop1, 16, Name(5519, 13), K36, None)]),
    r(Name(5532, 16), Vop1, (179, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 17, Name(5532, 16), K40, None), c(Vop1, 17, Name(5532, 16), K40, None), c(Vop1, 17, Name(5532, 16), K40, None), c(Vop1, 17, Name(5532, 16), K40, None), c(Vop1, 17, Name(5532, 16), K41, None)]),
    r(Name(5548, 16), Vop1, (179, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 18, Name(5548, 16), K40, None), c(Vop1, 18, Name(5548, 16), K40, None), c(Vop1, 18, Name(5548, 16), K40, None), c(Vop1, 18, Name(5548, 16), K40, None), c(Vop1, 18, Name(5548, 16), K41, None)]),
    r(Name(5564, 16), Vop1, (179, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 19, Name(5564, 16), K40, None), c(Vop1, 19, Name(5564, 16), K40, None), c(Vop1, 19, Name(5564, 16), K40, None), c(Vop1, 19, Name(5564, 16), K40, None), c(Vop1, 19, Name(5564, 16), K41, None)]),
    r(Name(5580, 16), Vop1, (179, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 20, Name(5580, 16), K40, None), c(Vop1, 20, Name(5580, 16), K40, None), c(Vop1, 20, Name(5580, 16), K40, None), c(Vop1, 20, Name(5580, 16), K40, None), c(Vop1, 20, Name(5580, 16), K41, None)]),
    r(Name(5596, 13), Vop1, (175, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 21, Name(5596, 13), K36, None), c(Vop1, 21, Name(5596, 13), K37, None), c(Vop1, 21, Name(5596, 13), K37, None), c(Vop1, 21, Name(5596, 13), K36, None), c(Vop1, 21, Name(5596, 13), K36, None)]),
    r(Name(5609, 13), Vop1, (177, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 22, Name(5609, 13), K38, None), c(Vop1, 22, Name(5609, 13), K39, None), c(Vop1, 22, Name(5609, 13), K39, None), c(Vop1, 22, Name(5609, 13), K38, None), c(Vop1, 22, Name(5609, 13), K38, None)]),
    r(Name(5622, 11), Vop1, (191, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 23, Name(5622, 11), K36, None), c(Vop1, 23, Name(5622, 11), K37, None), c(Vop1, 23, Name(5622, 11), K37, None), c(Vop1, 23, Name(5622, 11), K36, None), c(Vop1, 23, Name(5622, 11), K36, None)]),
    r(Name(5633, 10), Vop1, (191, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 24, Name(5633, 10), K36, None), c(Vop1, 24, Name(5633, 10), K37, None), c(Vop1, 24, Name(5633, 10), K37, None), c(Vop1, 24, Name(5633, 10), K36, None), c(Vop1, 24, Name(5633, 10), K36, None)]),
    r(Name(5643, 11), Vop1, (191, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 25, Name(5643, 11), K36, None), c(Vop1, 25, Name(5643, 11), K37, None), c(Vop1, 25, Name(5643, 11), K37, None), c(Vop1, 25, Name(5643, 11), K36, None), c(Vop1, 25, Name(5643, 11), K36, None)]),
    r(Name(5654, 11), Vop1, (191, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 26, Name(5654, 11), K36, None), c(Vop1, 26, Name(5654, 11), K37, None), c(Vop1, 26, Name(5654, 11), K37, None), c(Vop1, 26, Name(5654, 11), K36, None), c(Vop1, 26, Name(5654, 11), K36, None)]),
    r(Name(5665, 11), Vop1, (86, 0, 0), K11, None, [0; 4], K4, [None, None, None, c(Vop1, 27, Name(5665, 11), K30, None), c(Vop1, 27, Name(5665, 11), K30, None)]),
    r(Name(5676, 9), Vop1, (193, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Vop1, 28, Name(5676, 9), K47, None)]),
    r(Name(5685, 11), Vop1, (195, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 27, Name(5685, 11), K42, None), c(Vop1, 27, Name(5685, 11), K42, None), c(Vop1, 27, Name(5685, 11), K42, None), c(Vop1, 32, Name(5685, 11), K42, None), c(Vop1, 32, Name(5685, 11), K43, None)]),
    r(Name(5696, 11), Vop1, (195, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 28, Name(5696, 11), K42, None), c(Vop1, 28, Name(5696, 11), K42, None), c(Vop1, 28, Name(5696, 11), K42, None), c(Vop1, 33, Name(5696, 11), K42, None), c(Vop1, 33, Name(5696, 11), K43, None)]),
    r(Name(5707, 10), Vop1, (195, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 29, Name(5707, 10), K42, None), c(Vop1, 29, Name(5707, 10), K42, None), c(Vop1, 29, Name(5707, 10), K42, None), c(Vop1, 34, Name(5707, 10), K42, None), c(Vop1, 34, Name(5707, 10), K43, None)]),
    r(Name(5717, 11), Vop1, (195, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 30, Name(5717, 11), K42, None), c(Vop1, 30, Name(5717, 11), K42, None), c(Vop1, 30, Name(5717, 11), K42, None), c(Vop1, 35, Name(5717, 11), K42, None), c(Vop1, 35, Name(5717, 11), K43, None)]),
    r(Name(5728, 11), Vop1, (195, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 31, Name(5728, 11), K42, None), c(Vop1, 31, Name(5728, 11), K42, None), c(Vop1, 31, Name(5728, 11), K42, None), c(Vop1, 36, Name(5728, 11), K42, None), c(Vop1, 36, Name(5728, 11), K43, None)]),
    r(Name(5739, 9), Vop1, (195, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 32, Name(5739, 9), K42, None), c(Vop1, 32, Name(5739, 9), K42, None), c(Vop1, 32, Name(5739, 9), K42, None), c(Vop1, 37, Name(5739, 9), K42, None), c(Vop1, 37, Name(5739, 9), K43, None)]),
    r(Name(5748, 9), Vop1, (195, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 33, Name(5748, 9), K42, None), c(Vop1, 33, Name(5748, 9), K42, None), c(Vop1, 33, Name(5748, 9), K42, None), c(Vop1, 39, Name(5748, 9), K42, None), c(Vop1, 39, Name(5748, 9), K43, None)]),
    r(Name(5757, 9), Vop1, (195, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 34, Name(5757, 9), K42, None), c(Vop1, 34, Name(5757, 9), K42, None), c(Vop1, 34, Name(5757, 9), K42, None), c(Vop1, 42, Name(5757, 9), K42, None), c(Vop1, 42, Name(5757, 9), K43, None)]),
    r(Name(5766, 15), Vop1, (195, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 35, Name(5766, 15), K42, None), c(Vop1, 35, Name(5766, 15), K42, None), c(Vop1, 35, Name(5766, 15), K42, None), c(Vop1, 43, Name(5766, 15), K42, None), c(Vop1, 43, Name(5766, 15), K43, None)]),
    r(Name(5781, 9), Vop1, (195, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 36, Name(5781, 9), K42, None), c(Vop1, 36, Name(5781, 9), K42, None), c(Vop1, 36, Name(5781, 9), K42, None), c(Vop1, 46, Name(5781, 9), K42, None), c(Vop1, 46, Name(5781, 9), K43, None)]),
    r(Name(5790, 9), Vop1, (191, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 37, Name(5790, 9), K36, None), c(Vop1, 37, Name(5790, 9), K37, None), c(Vop1, 37, Name(5790, 9), K37, None), c(Vop1, 47, Name(5790, 9), K36, None), c(Vop1, 47, Name(5790, 9), K36, None)]),
    r(Name(5799, 9), Vop1, (191, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 38, Name(5799, 9), K36, None), c(Vop1, 38, Name(5799, 9), K37, None), c(Vop1, 38, Name(5799, 9), K37, None), c(Vop1, 49, Name(5799, 9), K36, None), c(Vop1, 49, Name(5799, 9), K36, None)]),
    r(Name(5808, 10), Vop1, (195, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 39, Name(5808, 10), K42, None), c(Vop1, 39, Name(5808, 10), K42, None), c(Vop1, 39, Name(5808, 10), K42, None), c(Vop1, 51, Name(5808, 10), K42, None), c(Vop1, 51, Name(5808, 10), K43, None)]),
    r(Name(5818, 10), Vop1, (191, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 40, Name(5818, 10), K36, None), c(Vop1, 40, Name(5818, 10), K37, None), c(Vop1, 40, Name(5818, 10), K37, None), c(Vop1, 52, Name(5818, 10), K36, None), c(Vop1, 52, Name(5818, 10), K36, None)]),
    r(Name(5828, 9), Vop1, (195, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 41, Name(5828, 9), K42, None), c(Vop1, 41, Name(5828, 9), K42, None), c(Vop1, 41, Name(5828, 9), K42, None), c(Vop1, 53, Name(5828, 9), K42, None), c(Vop1, 53, Name(5828, 9), K43, None)]),
    r(Name(5837, 9), Vop1, (195, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 42, Name(5837, 9), K42, None), c(Vop1, 42, Name(5837, 9), K42, None), c(Vop1, 42, Name(5837, 9), K42, None), c(Vop1, 54, Name(5837, 9), K42, None), c(Vop1, 54, Name(5837, 9), K43, None)]),
    r(Name(5846, 9), Vop1, (171, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 43, Name(5846, 9), K33, None), c(Vop1, 43, Name(5846, 9), K33, None), c(Vop1, 43, Name(5846, 9), K33, None), c(Vop1, 55, Name(5846, 9), K33, None), c(Vop1, 55, Name(5846, 9), K34, None)]),
    r(Name(5855, 11), Vop1, (171, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 44, Name(5855, 11), K33, None), c(Vop1, 44, Name(5855, 11), K33, None), c(Vop1, 44, Name(5855, 11), K33, None), c(Vop1, 56, Name(5855, 11), K33, None), c(Vop1, 56, Name(5855, 11), K34, None)]),
    r(Name(5876, 13), Vop1, (171, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 45, Name(5866, 10), K33, None), c(Vop1, 45, Name(5866, 10), K33, None), c(Vop1, 45, Name(5866, 10), K33, None), c(Vop1, 57, Name(5866, 10), K33, None), c(Vop1, 57, Name(5876, 13), K34, None)]),
    r(Name(5899, 13), Vop1, (171, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 46, Name(5889, 10), K33, None), c(Vop1, 46, Name(5889, 10), K33, None), c(Vop1, 46, Name(5889, 10), K33, None), c(Vop1, 58, Name(5889, 10), K33, None), c(Vop1, 58, Name(5899, 13), K34, None)]),
    r(Name(5922, 9), Vop1, (171, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 47, Name(5912, 10), K33, None), c(Vop1, 47, Name(5912, 10), K33, None), c(Vop1, 47, Name(5912, 10), K33, None), c(Vop1, 59, Name(5912, 10), K33, None), c(Vop1, 59, Name(5922, 9), K34, None)]),
    r(Name(5931, 19), Vop1, (175, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 48, Name(5931, 19), K36, None), c(Vop1, 48, Name(5931, 19), K37, None), c(Vop1, 48, Name(5931, 19), K37, None), c(Vop1, 60, Name(5931, 19), K36, None), c(Vop1, 60, Name(5931, 19), K36, None)]),
    r(Name(5950, 16), Vop1, (191, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 49, Name(5950, 16), K36, None), c(Vop1, 49, Name(5950, 16), K37, None), c(Vop1, 49, Name(5950, 16), K37, None), c(Vop1, 61, Name(5950, 16), K36, None), c(Vop1, 61, Name(5950, 16), K36, None)]),
    r(Name(5966, 11), Vop1, (191, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 50, Name(5966, 11), K36, None), c(Vop1, 50, Name(5966, 11), K37, None), c(Vop1, 50, Name(5966, 11), K37, None), c(Vop1, 62, Name(5966, 11), K36, None), c(Vop1, 62, Name(5966, 11), K36, None)]),
    r(Name(5977, 19), Vop1, (181, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 51, Name(5977, 19), K45, None), c(Vop1, 51, Name(5977, 19), K45, None), c(Vop1, 51, Name(5977, 19), K45, None), c(Vop1, 63, Name(5977, 19), K45, None), c(Vop1, 63, Name(5977, 19), K46, None)]),
    r(Name(5996, 16), Vop1, (195, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 52, Name(5996, 16), K42, None), c(Vop1, 52, Name(5996, 16), K42, None), c(Vop1, 52, Name(5996, 16), K42, None), c(Vop1, 64, Name(5996, 16), K42, None), c(Vop1, 64, Name(5996, 16), K43, None)]),
    r(Name(6012, 13), Vop1, (171, 1, 1), K9, None, [0; 4], K4, [None, None, None, c(Vop1, 66, Name(6012, 13), K33, None), c(Vop1, 66, Name(6012, 13), K34, None)]),
    r(Name(6025, 13), Vop1, (197, 1, 1), K9, None, [0; 4], K4, [None, None, None, c(Vop1, 67, Name(6025, 13), K33, None), c(Vop1, 67, Name(6025, 13), K34, None)]),
    r(Name(6038, 14), Vop1, (197, 1, 1), K9, None, [0; 4], K4, [None, None, None, c(Vop1, 68, Name(6038, 14), K33, None), c(Vop1, 68, Name(6038, 14), K34, None)]),
    r(Name(6052, 16), Vop1, (197, 1, 1), K9, None, [0; 4], K4, [None, None, None, c(Vop1, 72, Name(6052, 16), K33, None), c(Vop1, 72, Name(6052, 16), K34, None)]),
    r(Name(6068, 13), Vop1, (199, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 57, Name(6068, 13), K40, None), c(Vop1, 57, Name(6068, 13), K40, None), c(Vop1, 57, Name(6068, 13), K40, None), c(Vop1, 80, Name(6068, 13), K40, None), c(Vop1, 80, Name(6068, 13), K49, None)]),
    r(Name(6081, 13), Vop1, (199, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 58, Name(6081, 13), K40, None), c(Vop1, 58, Name(6081, 13), K40, None), c(Vop1, 58, Name(6081, 13), K40, None), c(Vop1, 81, Name(6081, 13), K40, None), c(Vop1, 81, Name(6081, 13), K49, None)]),
    r(Name(6094, 13), Vop1, (201, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 59, Name(6094, 13), K42, None), c(Vop1, 59, Name(6094, 13), K42, None), c(Vop1, 59, Name(6094, 13), K42, None), c(Vop1, 82, Name(6094, 13), K42, None), c(Vop1, 82, Name(6094, 13), K44, None)]),
    r(Name(6107, 13), Vop1, (201, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 60, Name(6107, 13), K42, None), c(Vop1, 60, Name(6107, 13), K42, None), c(Vop1, 60, Name(6107, 13), K42, None), c(Vop1, 83, Name(6107, 13), K42, None), c(Vop1, 83, Name(6107, 13), K44, None)]),
    r(Name(6120, 9), Vop1, (203, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 61, Name(6120, 9), K42, None), c(Vop1, 61, Name(6120, 9), K42, None), c(Vop1, 61, Name(6120, 9), K42, None), c(Vop1, 84, Name(6120, 9), K42, None), c(Vop1, 84, Name(6120, 9), K44, None)]),
    r(Name(6129, 10), Vop1, (203, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 62, Name(6129, 10), K42, None), c(Vop1, 62, Name(6129, 10), K42, None), c(Vop1, 62, Name(6129, 10), K42, None), c(Vop1, 85, Name(6129, 10), K42, None), c(Vop1, 85, Name(6129, 10), K44, None)]),
    r(Name(6139, 9), Vop1, (203, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 63, Name(6139, 9), K42, None), c(Vop1, 63, Name(6139, 9), K42, None), c(Vop1, 63, Name(6139, 9), K42, None), c(Vop1, 86, Name(6139, 9), K42, None), c(Vop1, 86, Name(6139, 9), K44, None)]),
    r(Name(6148, 9), Vop1, (203, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 64, Name(6148, 9), K42, None), c(Vop1, 64, Name(6148, 9), K42, None), c(Vop1, 64, Name(6148, 9), K42, None), c(Vop1, 87, Name(6148, 9), K42, None), c(Vop1, 87, Name(6148, 9), K44, None)]),
    r(Name(6157, 9), Vop1, (203, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 65, Name(6157, 9), K42, None), c(Vop1, 65, Name(6157, 9), K42, None), c(Vop1, 65, Name(6157, 9), K42, None), c(Vop1, 88, Name(6157, 9), K42, None), c(Vop1, 88, Name(6157, 9), K44, None)]),
    r(Name(6166, 16), Vop1, (203, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 66, Name(6166, 16), K42, None), c(Vop1, 66, Name(6166, 16), K42, None), c(Vop1, 66, Name(6166, 16), K42, None), c(Vop1, 89, Name(6166, 16), K42, None), c(Vop1, 89, Name(6166, 16), K44, None)]),
    r(Name(6182, 19), Vop1, (201, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 67, Name(6182, 19), K42, None), c(Vop1, 67, Name(6182, 19), K42, None), c(Vop1, 67, Name(6182, 19), K42, None), c(Vop1, 90, Name(6182, 19), K42, None), c(Vop1, 90, Name(6182, 19), K44, None)]),
    r(Name(6201, 11), Vop1, (203, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 68, Name(6201, 11), K42, None), c(Vop1, 68, Name(6201, 11), K42, None), c(Vop1, 68, Name(6201, 11), K42, None), c(Vop1, 91, Name(6201, 11), K42, None), c(Vop1, 91, Name(6201, 11), K44, None)]),
    r(Name(6212, 10), Vop1, (203, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 69, Name(6212, 10), K42, None), c(Vop1, 69, Name(6212, 10), K42, None), c(Vop1, 69, Name(6212, 10), K42, None), c(Vop1, 92, Name(6212, 10), K42, None), c(Vop1, 92, Name(6212, 10), K44, None)]),
    r(Name(6222, 11), Vop1, (203, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 70, Name(6222, 11), K42, None), c(Vop1, 70, Name(6222, 11), K42, None), c(Vop1, 70, Name(6222, 11), K42, None), c(Vop1, 93, Name(6222, 11), K42, None), c(Vop1, 93, Name(6222, 11), K44, None)]),
    r(Name(6233, 11), Vop1, (203, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 71, Name(6233, 11), K42, None), c(Vop1, 71, Name(6233, 11), K42, None), c(Vop1, 71, Name(6233, 11), K42, None), c(Vop1, 94, Name(6233, 11), K42, None), c(Vop1, 94, Name(6233, 11), K44, None)]),
    r(Name(6244, 11), Vop1, (203, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 72, Name(6244, 11), K42, None), c(Vop1, 72, Name(6244, 11), K42, None), c(Vop1, 72, Name(6244, 11), K42, None), c(Vop1, 95, Name(6244, 11), K42, None), c(Vop1, 95, Name(6244, 11), K44, None)]),
    r(Name(6255, 9), Vop1, (203, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 73, Name(6255, 9), K42, None), c(Vop1, 73, Name(6255, 9), K42, None), c(Vop1, 73, Name(6255, 9), K42, None), c(Vop1, 96, Name(6255, 9), K42, None), c(Vop1, 96, Name(6255, 9), K44, None)]),
    r(Name(6264, 9), Vop1, (203, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 74, Name(6264, 9), K42, None), c(Vop1, 74, Name(6264, 9), K42, None), c(Vop1, 74, Name(6264, 9), K42, None), c(Vop1, 97, Name(6264, 9), K42, None), c(Vop1, 97, Name(6264, 9), K44, None)]),
    r(Name(6273, 15), Vop1, (205, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 79, Name(6273, 15), K33, None), c(Vop1, 79, Name(6273, 15), K33, None), c(Vop1, 79, Name(6273, 15), K33, None), c(Vop1, 98, Name(6273, 15), K33, None), c(Vop1, 98, Name(6273, 15), K47, None)]),
    r(Name(6288, 18), Vop1, (201, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 77, Name(6288, 18), K42, None), c(Vop1, 77, Name(6288, 18), K42, None), c(Vop1, 77, Name(6288, 18), K42, None), c(Vop1, 99, Name(6288, 18), K42, None), c(Vop1, 99, Name(6288, 18), K44, None)]),
    r(Name(6306, 18), Vop1, (201, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 78, Name(6306, 18), K42, None), c(Vop1, 78, Name(6306, 18), K42, None), c(Vop1, 78, Name(6306, 18), K42, None), c(Vop1, 100, Name(6306, 18), K42, None), c(Vop1, 100, Name(6306, 18), K44, None)]),
    r(Name(6324, 10), Vop1, (207, 2, 2), K6, None, [0; 4], K4, [c(Vop1, 81, Name(6324, 10), K2, None), c(Vop1, 81, Name(6324, 10), K2, None), c(Vop1, 81, Name(6324, 10), K2, None), c(Vop1, 101, Name(6324, 10), K2, None), c(Vop1, 101, Name(6324, 10), K2, None)]),
    r(Name(6334, 10), Vop1, (211, 2, 2), K6, None, [0; 4], K4, [None, None, None, None, c(Vop1, 102, Name(6334, 10), K50, None)]),
    r(Name(6344, 16), Vop1, (197, 1, 1), K35, None, [0; 4], K4, [None, None, None, None, c(Vop1, 103, Name(6344, 16), K2, None)]),
    r(Name(6360, 13), Vop1, (207, 2, 2), K51, None, [0; 4], K4, [None, None, None, c(Vop1, 104, Name(6360, 13), K2, None), c(Vop1, 104, Name(6360, 13), K2, None)]),
    r(Name(6373, 9), Vop1, (193, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Vop1, 105, Name(6373, 9), K47, None)]),
    r(Name(6382, 13), Vop1, (215, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Vop1, 106, Name(6382, 13), K47, None)]),
    r(Name(6395, 13), Vop1, (215, 1, 1), K3, None, [0; 4], K4, [None, None, None, None, c(Vop1, 107, Name(6395, 13), K47, None)]),
    r(Name(6408, 9), Vop1, (86, 0, 0), K11, None, [0; 4], K4, [c(Vop1, 53, Name(6408, 9), K30, None), c(Vop1, 53, Name(6408, 9), K30, None), c(Vop1, 53, Name(6408, 9), K30, None), c(Vop1, 65, Name(6408, 9), K30, None), None]),
    r(Name(6417, 26), Vop1, (171, 1, 1), K3, None, [0; 4], K4, [c(Vop1, 55, Name(6417, 26), K33, None), c(Vop1, 55, Name(6417, 26), K33, None), c(Vop1, 55, Name(6417, 26), K33, None), None, None]),
    r(Name(6443, 9), Vop1, (217, 1, 1), K3, None, [0; 4], K4, [None, None, c(Vop1, 56, Name(6443, 9), K52, None), None, None]),
    r(Name(6452, 16), Vop1, (195, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 75, Name(6452, 16), K42, None), c(Vop1, 75, Name(6452, 16), K42, None), c(Vop1, 75, Name(6452, 16), K42, None), None, None]),
    r(Name(6468, 16), Vop1, (195, 1, 1), K48, None, [0; 4], K4, [c(Vop1, 76, Name(6468, 16), K42, None), c(Vop1, 76, Name(6468, 16), K42, None), c(Vop1, 76, Name(6468, 16), K42, None), None, None]),
    r(Name(6484, 17), Vop1, (219, 1, 1), K3, None, [0; 4], K4, [None, c(Vop1, 82, Name(6484, 17), K2, None), c(Vop1, 82, Name(6484, 17), K2, None), None, None]),
    r(Name(6501, 13), Vop1, (179, 1, 1), K3, None, [0; 4], K4, [None, None, c(Vop1, 84, Name(6501, 13), K40, Some(Feature::Fp8)), None, None]),
    r(Name(6514, 13), Vop1, (179, 1, 1), K3, None, [0; 4], K4, [None, None, c(Vop1, 85, Name(6514, 13), K40, Some(Feature::Fp8)), None, None]),
    r(Name(6527, 16), Vop1, (221, 1, 1), K3, None, [0; 4], K4, [None, None, c(Vop1, 86, Name(6527, 16), K40, Some(Feature::Fp8)), None, None]),
    r(Name(6543, 16), Vop1, (221, 1, 1), K3, None, [0; 4], K4, [None, None, c(Vop1, 87, Name(6543, 16), K40, Some(Feature::Fp8)), None, None]),
    r(Name(6559, 10), Vop1, (171, 1, 1), K3, None, [0; 4], K4, [None, None, c(Vop1, 88, Name(6559, 10), K33, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(6569, 21), Vop1, (207, 2, 2), K55, None, [0; 4], K4, [None, None, c(Vop1, 89, Name(6569, 21), K54, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(6590, 21), Vop1, (207, 2, 2), K55, None, [0; 4], K4, [None, None, c(Vop1, 90, Name(6590, 21), K54, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(6611, 14), Vop1, (223, 1, 1), K3, None, [0; 4], K4, [None, None, c(Vop1, 91, Name(6611, 14), K42, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(6625, 13), Vop2, (225, 1, 3), K3, None, [0; 4], K4, [c(Vop2, 0, Name(6625, 13), K56, None), c(Vop2, 0, Name(6625, 13), K56, None), c(Vop2, 0, Name(6625, 13), K56, None), c(Vop2, 1, Name(6625, 13), K56, None), c(Vop2, 1, Name(6625, 13), K57, None)]),
    r(Name(6653, 17), Vop2, (229, 1, 3), K60, Some(VDot2accF32F16), [0; 4], K4, [c(Vop2, 55, Name(6638, 15), K58, Some(Feature::Dot5)), c(Vop2, 55, Name(6638, 15), K58, Some(Feature::Dot5)), c(Vop2, 55, Name(6638, 15), K58, Some(Feature::Dot5)), c(Vop2, 2, Name(6638, 15), K59, Some(Feature::Dot5)), c(Vop2, 2, Name(6653, 17), K59, Some(Feature::Dot5))]),
    r(Name(6670, 9), Vop2, (233, 1, 2), K3, Some(VAddF32), [0; 4], K4, [c(Vop2, 1, Name(6670, 9), K61, None), c(Vop2, 1, Name(6670, 9), K61, None), c(Vop2, 1, Name(6670, 9), K61, None), c(Vop2, 3, Name(6670, 9), K61, None), c(Vop2, 3, Name(6670, 9), K62, None)]),
    r(Name(6679, 9), Vop2, (233, 1, 2), K3, Some(VSubrevF32), [0; 4], K4, [c(Vop2, 2, Name(6679, 9), K61, None), c(Vop2, 2, Name(6679, 9), K61, None), c(Vop2, 2, Name(6679, 9), K61, None), c(Vop2, 4, Name(6679, 9), K61, None), c(Vop2, 4, Name(6679, 9), K62, None)]),
    r(Name(6688, 12), Vop2, (233, 1, 2), K3, Some(VSubF32), [0; 4], K4, [c(Vop2, 3, Name(6688, 12), K61, None), c(Vop2, 3, Name(6688, 12), K61, None), c(Vop2, 3, Name(6688, 12), K61, None), c(Vop2, 5, Name(6688, 12), K61, None), c(Vop2, 5, Name(6688, 12), K62, None)]),
    r(Name(6717, 19), Vop2, (236, 1, 3), K6, Some(VFmacDx9ZeroF32), [0; 4], K4, [None, None, None, c(Vop2, 6, Name(6700, 17), K63, Some(Feature::Gfx103Instructions)), c(Vop2, 6, Name(6717, 19), K63, Some(Feature::Gfx103Instructions))]),
    r(Name(6752, 18), Vop2, (233, 1, 2), K3, Some(VMulDx9ZeroF32), [0; 4], K4, [c(Vop2, 4, Name(6736, 16), K61, None), c(Vop3, 673, Name(6736, 16), K64, None), c(Vop3, 673, Name(6736, 16), K64, None), c(Vop2, 7, Name(6736, 16), K61, None), c(Vop2, 7, Name(6752, 18), K62, None)]),
    r(Name(6770, 9), Vop2, (233, 1, 2), K3, Some(VMulF32), [0; 4], K4, [c(Vop2, 5, Name(6770, 9), K61, None), c(Vop2, 5, Name(6770, 9), K61, None), c(Vop2, 5, Name(6770, 9), K61, None), c(Vop2, 8, Name(6770, 9), K61, None), c(Vop2, 8, Name(6770, 9), K62, None)]),
    r(Name(6779, 13), Vop2, (240, 1, 2), K3, Some(VMulI32I24), [0; 4], K4, [c(Vop2, 6, Name(6779, 13), K65, None), c(Vop2, 6, Name(6779, 13), K65, None), c(Vop2, 6, Name(6779, 13), K65, None), c(Vop2, 9, Name(6779, 13), K65, None), c(Vop2, 9, Name(6779, 13), K66, None)]),
    r(Name(6792, 16), Vop2, (240, 1, 2), K3, Some(VMulHiI32I24), [0; 4], K4, [c(Vop2, 7, Name(6792, 16), K33, None), c(Vop2, 7, Name(6792, 16), K33, None), c(Vop2, 7, Name(6792, 16), K33, None), c(Vop2, 10, Name(6792, 16), K33, None), c(Vop2, 10, Name(6792, 16), K34, None)]),
    r(Name(6808, 13), Vop2, (240, 1, 2), K3, Some(VMulU32U24), [0; 4], K4, [c(Vop2, 8, Name(6808, 13), K65, None), c(Vop2, 8, Name(6808, 13), K65, None), c(Vop2, 8, Name(6808, 13), K65, None), c(Vop2, 11, Name(6808, 13), K65, None), c(Vop2, 11, Name(6808, 13), K66, None)]),
    r(Name(6821, 16), Vop2, (240, 1, 2), K3, Some(VMulHiU32U24), [0; 4], K4, [c(Vop2, 9, Name(6821, 16), K33, None), c(Vop2, 9, Name(6821, 16), K33, None), c(Vop2, 9, Name(6821, 16), K33, None), c(Vop2, 12, Name(6821, 16), K33, None), c(Vop2, 12, Name(6821, 16), K34, None)]),
    r(Name(6837, 9), Vop2, (233, 1, 2), K3, Some(VMinF32), [0; 4], K4, [c(Vop2, 10, Name(6837, 9), K61, None), c(Vop2, 10, Name(6837, 9), K61, None), c(Vop2, 10, Name(6837, 9), K61, None), c(Vop2, 15, Name(6837, 9), K61, None), c(Vop2, 15, Name(6837, 9), K62, None)]),
    r(Name(6846, 9), Vop2, (233, 1, 2), K3, Some(VMaxF32), [0; 4], K4, [c(Vop2, 11, Name(6846, 9), K61, None), c(Vop2, 11, Name(6846, 9), K61, None), c(Vop2, 11, Name(6846, 9), K61, None), c(Vop2, 16, Name(6846, 9), K61, None), c(Vop2, 16, Name(6846, 9), K62, None)]),
    r(Name(6855, 9), Vop2, (240, 1, 2), K3, Some(VMinI32), [0; 4], K4, [c(Vop2, 12, Name(6855, 9), K33, None), c(Vop2, 12, Name(6855, 9), K33, None), c(Vop2, 12, Name(6855, 9), K33, None), c(Vop2, 17, Name(6855, 9), K33, None), c(Vop2, 17, Name(6855, 9), K34, None)]),
    r(Name(6864, 9), Vop2, (240, 1, 2), K3, Some(VMaxI32), [0; 4], K4, [c(Vop2, 13, Name(6864, 9), K33, None), c(Vop2, 13, Name(6864, 9), K33, None), c(Vop2, 13, Name(6864, 9), K33, None), c(Vop2, 18, Name(6864, 9), K33, None), c(Vop2, 18, Name(6864, 9), K34, None)]),
    r(Name(6873, 9), Vop2, (240, 1, 2), K3, Some(VMinU32), [0; 4], K4, [c(Vop2, 14, Name(6873, 9), K33, None), c(Vop2, 14, Name(6873, 9), K33, None), c(Vop2, 14, Name(6873, 9), K33, None), c(Vop2, 19, Name(6873, 9), K33, None), c(Vop2, 19, Name(6873, 9), K34, None)]),
    r(Name(6882, 9), Vop2, (240, 1, 2), K3, Some(VMaxU32), [0; 4], K4, [c(Vop2, 15, Name(6882, 9), K33, None), c(Vop2, 15, Name(6882, 9), K33, None), c(Vop2, 15, Name(6882, 9), K33, None), c(Vop2, 20, Name(6882, 9), K33, None), c(Vop2, 20, Name(6882, 9), K34, None)]),
    r(Name(6891, 13), Vop2, (240, 1, 2), K3, None, [0; 4], K4, [c(Vop2, 18, Name(6891, 13), K33, None), c(Vop2, 18, Name(6891, 13), K33, None), c(Vop2, 18, Name(6891, 13), K33, None), c(Vop2, 26, Name(6891, 13), K33, None), c(Vop2, 24, Name(6891, 13), K34, None)]),
    r(Name(6904, 13), Vop2, (240, 1, 2), K3, None, [0; 4], K4, [c(Vop2, 16, Name(6904, 13), K33, None), c(Vop2, 16, Name(6904, 13), K33, None), c(Vop2, 16, Name(6904, 13), K33, None), c(Vop2, 22, Name(6904, 13), K33, None), c(Vop2, 25, Name(6904, 13), K34, None)]),
    r(Name(6917, 13), Vop2, (240, 1, 2), K3, None, [0; 4], K4, [c(Vop2, 17, Name(6917, 13), K33, None), c(Vop2, 17, Name(6917, 13), K33, None), c(Vop2, 17, Name(6917, 13), K33, None), c(Vop2, 24, Name(6917, 13), K33, None), c(Vop2, 26, Name(6917, 13), K34, None)]),
    r(Name(6930, 9), Vop2, (240, 1, 2), K3, Some(VAndB32), [0; 4], K4, [c(Vop2, 19, Name(6930, 9), K33, None), c(Vop2, 19, Name(6930, 9), K33, None), c(Vop2, 19, Name(6930, 9), K33, None), c(Vop2, 27, Name(6930, 9), K33, None), c(Vop2, 27, Name(6930, 9), K34, None)]),
    r(Name(6939, 8), Vop2, (240, 1, 2), K3, Some(VOrB32), [0; 4], K4, [c(Vop2, 20, Name(6939, 8), K33, None), c(Vop2, 20, Name(6939, 8), K33, None), c(Vop2, 20, Name(6939, 8), K33, None), c(Vop2, 28, Name(6939, 8), K33, None), c(Vop2, 28, Name(6939, 8), K34, None)]),
    r(Name(6947, 9), Vop2, (240, 1, 2), K3, Some(VXorB32), [0; 4], K4, [c(Vop2, 21, Name(6947, 9), K33, None), c(Vop2, 21, Name(6947, 9), K33, None), c(Vop2, 21, Name(6947, 9), K33, None), c(Vop2, 29, Name(6947, 9), K33, None), c(Vop2, 29, Name(6947, 9), K34, None)]),
    r(Name(6956, 10), Vop2, (240, 1, 2), K3, Some(VXnorB32), [0; 4], K4, [c(Vop2, 61, Name(6956, 10), K33, Some(Feature::DeepLearning)), c(Vop2, 61, Name(6956, 10), K33, Some(Feature::DeepLearning)), c(Vop2, 61, Name(6956, 10), K33, Some(Feature::DeepLearning)), c(Vop2, 30, Name(6956, 10), K33, Some(Feature::DeepLearning)), c(Vop2, 30, Name(6956, 10), K34, Some(Feature::DeepLearning))]),
    r(Name(6979, 15), Vop2, (243, 2, 3), K3, Some(VAddCoCiU32), [0; 4], K4, [c(Vop2, 28, Name(6966, 13), K65, None), c(Vop2, 28, Name(6966, 13), K65, None), c(Vop2, 28, Name(6966, 13), K65, None), c(Vop2, 40, Name(6979, 15), K65, None), c(Vop2, 32, Name(6979, 15), K66, None)]),
    r(Name(7007, 15), Vop2, (243, 2, 3), K3, Some(VSubrevCoCiU32), [0; 4], K4, [c(Vop2, 29, Name(6994, 13), K65, None), c(Vop2, 29, Name(6994, 13), K65, None), c(Vop2, 29, Name(6994, 13), K65, None), c(Vop2, 41, Name(7007, 15), K65, None), c(Vop2, 33, Name(7007, 15), K66, None)]),
    r(Name(7038, 18), Vop2, (243, 2, 3), K3, Some(VSubCoCiU32), [0; 4], K4, [c(Vop2, 30, Name(7022, 16), K65, None), c(Vop2, 30, Name(7022, 16), K65, None), c(Vop2, 30, Name(7022, 16), K65, None), c(Vop2, 42, Name(7038, 18), K65, None), c(Vop2, 34, Name(7038, 18), K66, None)]),
    r(Name(7065, 12), Vop2, (240, 1, 2), K3, Some(VAddNcU32), [0; 4], K4, [c(Vop2, 52, Name(7056, 9), K65, None), c(Vop2, 52, Name(7056, 9), K65, None), c(Vop2, 52, Name(7056, 9), K65, None), c(Vop2, 37, Name(7065, 12), K65, None), c(Vop2, 37, Name(7065, 12), K66, None)]),
    r(Name(7086, 12), Vop2, (240, 1, 2), K3, Some(VSubrevNcU32), [0; 4], K4, [c(Vop2, 53, Name(7077, 9), K65, None), c(Vop2, 53, Name(7077, 9), K65, None), c(Vop2, 53, Name(7077, 9), K65, None), c(Vop2, 38, Name(7086, 12), K65, None), c(Vop2, 38, Name(7086, 12), K66, None)]),
    r(Name(7110, 15), Vop2, (240, 1, 2), K3, Some(VSubNcU32), [0; 4], K4, [c(Vop2, 54, Name(7098, 12), K65, None), c(Vop2, 54, Name(7098, 12), K65, None), c(Vop2, 54, Name(7098, 12), K65, None), c(Vop2, 39, Name(7110, 15), K65, None), c(Vop2, 39, Name(7110, 15), K66, None)]),
    r(Name(7125, 10), Vop2, (236, 1, 3), K6, Some(VFmacF32), [0; 4], K4, [c(Vop2, 59, Name(7125, 10), K58, Some(Feature::DeepLearning)), c(Vop2, 59, Name(7125, 10), K58, Some(Feature::DeepLearning)), c(Vop2, 59, Name(7125, 10), K58, Some(Feature::DeepLearning)), c(Vop2, 43, Name(7125, 10), K58, Some(Feature::DeepLearning)), c(Vop2, 43, Name(7125, 10), K62, Some(Feature::DeepLearning))]),
    r(Name(7135, 11), Vop2, (248, 1, 3), K3, None, [0; 4], K4, [None, None, c(Vop2, 23, Name(7135, 11), K67, None), c(Vop2, 44, Name(7135, 11), K67, None), c(Vop2, 44, Name(7135, 11), K67, None)]),
    r(Name(7146, 11), Vop2, (252, 1, 3), K3, Some(VFmaakF32), [0; 4], K4, [None, None, c(Vop2, 24, Name(7146, 11), K68, None), c(Vop2, 45, Name(7146, 11), K68, None), c(Vop2, 45, Name(7146, 11), K68, None)]),
    r(Name(7176, 20), Vop2, (256, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 662, Name(7157, 19), K64, None), c(Vop3, 662, Name(7157, 19), K64, None), c(Vop3, 662, Name(7157, 19), K64, None), c(Vop2, 47, Name(7157, 19), K61, None), c(Vop2, 47, Name(7176, 20), K62, None)]),
    r(Name(7196, 9), Vop2, (259, 1, 2), K3, Some(VAddF16), [0; 4], K4, [c(Vop2, 31, Name(7196, 9), K61, None), c(Vop2, 31, Name(7196, 9), K61, None), c(Vop2, 31, Name(7196, 9), K61, None), c(Vop2, 50, Name(7196, 9), K61, None), c(Vop2, 50, Name(7196, 9), K69, None)]),
    r(Name(7205, 9), Vop2, (259, 1, 2), K3, Some(VSubrevF16), [0; 4], K4, [c(Vop2, 32, Name(7205, 9), K61, None), c(Vop2, 32, Name(7205, 9), K61, None), c(Vop2, 32, Name(7205, 9), K61, None), c(Vop2, 51, Name(7205, 9), K61, None), c(Vop2, 51, Name(7205, 9), K69, None)]),
    r(Name(7214, 12), Vop2, (259, 1, 2), K3, Some(VSubF16), [0; 4], K4, [c(Vop2, 33, Name(7214, 12), K61, None), c(Vop2, 33, Name(7214, 12), K61, None), c(Vop2, 33, Name(7214, 12), K61, None), c(Vop2, 52, Name(7214, 12), K61, None), c(Vop2, 52, Name(7214, 12), K69, None)]),
    r(Name(7226, 9), Vop2, (259, 1, 2), K3, Some(VMulF16), [0; 4], K4, [c(Vop2, 34, Name(7226, 9), K61, None), c(Vop2, 34, Name(7226, 9), K61, None), c(Vop2, 34, Name(7226, 9), K61, None), c(Vop2, 53, Name(7226, 9), K61, None), c(Vop2, 53, Name(7226, 9), K69, None)]),
    r(Name(7235, 10), Vop2, (262, 1, 3), K6, Some(VFmacF16), [0; 4], K4, [None, None, None, c(Vop2, 54, Name(7235, 10), K58, None), c(Vop2, 54, Name(7235, 10), K69, None)]),
    r(Name(7245, 11), Vop2, (266, 1, 3), K3, None, [0; 4], K4, [None, None, None, c(Vop2, 55, Name(7245, 11), K67, None), c(Vop2, 55, Name(7245, 11), K70, None)]),
    r(Name(7256, 11), Vop2, (270, 1, 3), K3, Some(VFmaakF16), [0; 4], K4, [None, None, None, c(Vop2, 56, Name(7256, 11), K68, None), c(Vop2, 56, Name(7256, 11), K71, None)]),
    r(Name(7267, 9), Vop2, (259, 1, 2), K3, Some(VMaxF16), [0; 4], K4, [c(Vop2, 45, Name(7267, 9), K61, None), c(Vop2, 45, Name(7267, 9), K61, None), c(Vop2, 45, Name(7267, 9), K61, None), c(Vop2, 57, Name(7267, 9), K61, None), c(Vop2, 57, Name(7267, 9), K69, None)]),
    r(Name(7276, 9), Vop2, (259, 1, 2), K3, Some(VMinF16), [0; 4], K4, [c(Vop2, 46, Name(7276, 9), K61, None), c(Vop2, 46, Name(7276, 9), K61, None), c(Vop2, 46, Name(7276, 9), K61, None), c(Vop2, 58, Name(7276, 9), K61, None), c(Vop2, 58, Name(7276, 9), K69, None)]),
    r(Name(7285, 11), Vop2, (274, 1, 2), K3, None, [0; 4], K4, [c(Vop2, 51, Name(7285, 11), K42, None), c(Vop2, 51, Name(7285, 11), K42, None), c(Vop2, 51, Name(7285, 11), K42, None), c(Vop2, 59, Name(7285, 11), K42, None), c(Vop2, 59, Name(7285, 11), K44, None)]),
    r(Name(7296, 13), Vop2, (277, 1, 3), K6, Some(VPkFmacF16), [0; 4], K4, [c(Vop2, 60, Name(7296, 13), K39, Some(Feature::PackedFmacF16)), c(Vop2, 60, Name(7296, 13), K39, Some(Feature::PackedFmacF16)), c(Vop2, 60, Name(7296, 13), K39, Some(Feature::PackedFmacF16)), c(Vop2, 60, Name(7296, 13), K73, Some(Feature::PackedFmacF16)), c(Vop2, 60, Name(7296, 13), K74, Some(Feature::PackedFmacF16))]),
    r(Name(7309, 16), Vop2, (236, 1, 3), K6, Some(VMacLegacyF32), [0; 4], K4, [None, None, None, c(Vop2, 6, Name(7309, 16), K63, Some(Feature::MadF32)), None]),
    r(Name(7325, 14), Vop2, (281, 1, 3), K60, Some(VDot4cI32I8), [0; 4], K4, [c(Vop2, 57, Name(7325, 14), K75, Some(Feature::Dot6)), c(Vop2, 57, Name(7325, 14), K75, Some(Feature::Dot6)), c(Vop2, 57, Name(7325, 14), K75, Some(Feature::Dot6)), c(Vop2, 13, Name(7325, 14), K76, Some(Feature::Dot6)), None]),
    r(Name(7339, 9), Vop2, (236, 1, 3), K6, Some(VMacF32), [0; 4], K4, [c(Vop2, 22, Name(7339, 9), K58, Some(Feature::MadF32)), c(Vop2, 22, Name(7339, 9), K58, Some(Feature::MadF32)), None, c(Vop2, 31, Name(7339, 9), K58, Some(Feature::MadF32)), None]),
    r(Name(7348, 11), Vop2, (248, 1, 3), K3, None, [0; 4], K4, [c(Vop2, 23, Name(7348, 11), K67, Some(Feature::MadF32)), c(Vop2, 23, Name(7348, 11), K67, Some(Feature::MadF32)), None, c(Vop2, 32, Name(7348, 11), K67, Some(Feature::MadF32)), None]),
    r(Name(7359, 11), Vop2, (252, 1, 3), K3, Some(VMadakF32), [0; 4], K4, [c(Vop2, 24, Name(7359, 11), K68, Some(Feature::MadF32)), c(Vop2, 24, Name(7359, 11), K68, Some(Feature::MadF32)), None, c(Vop2, 33, Name(7359, 11), K68, Some(Feature::MadF32)), None]),
    r(Name(7370, 10), Vop2, (285, 1, 3), K6, Some(VFmacF64), [0; 4], K4, [None, c(Vop2, 4, Name(7370, 10), K58, None), c(Vop2, 4, Name(7370, 10), K58, None), None, None]),
    r(Name(7380, 16), Vop2, (289, 1, 3), K60, Some(VDot2cF32Bf16), [0; 4], K4, [None, None, c(Vop2, 22, Name(7380, 16), K58, Some(Feature::Dot13)), None, None]),
    r(Name(7396, 9), Vop2, (262, 1, 3), K6, Some(VMacF16), [0; 4], K4, [c(Vop2, 35, Name(7396, 9), K58, None), c(Vop2, 35, Name(7396, 9), K58, None), c(Vop2, 35, Name(7396, 9), K58, None), None, None]),
    r(Name(7405, 11), Vop2, (266, 1, 3), K3, None, [0; 4], K4, [c(Vop2, 36, Name(7405, 11), K67, None), c(Vop2, 36, Name(7405, 11), K67, None), c(Vop2, 36, Name(7405, 11), K67, None), None, None]),
    r(Name(7416, 11), Vop2, (270, 1, 3), K3, Some(VMadakF16), [0; 4], K4, [c(Vop2, 37, Name(7416, 11), K68, None), c(Vop2, 37, Name(7416, 11), K68, None), c(Vop2, 37, Name(7416, 11), K68, None), None, None]),
    r(Name(7427, 12), Vop2, (293, 1, 2), K3, Some(VSubNcU16), [0; 4], K4, [c(Vop2, 40, Name(7427, 12), K65, None), c(Vop2, 40, Name(7427, 12), K65, None), c(Vop2, 40, Name(7427, 12), K65, None), None, None]),
    r(Name(7439, 15), Vop2, (296, 1, 3), K60, Some(VDot2cI32I16), [0; 4], K4, [c(Vop2, 56, Name(7439, 15), K75, Some(Feature::Dot4)), c(Vop2, 56, Name(7439, 15), K75, Some(Feature::Dot4)), c(Vop2, 56, Name(7439, 15), K75, Some(Feature::Dot4)), None, None]),
    r(Name(7454, 14), Vop2, (296, 1, 3), K60, Some(VDot8cI32I4), [0; 4], K4, [c(Vop2, 58, Name(7454, 14), K75, Some(Feature::Dot3)), c(Vop2, 58, Name(7454, 14), K75, Some(Feature::Dot3)), c(Vop2, 58, Name(7454, 14), K75, Some(Feature::Dot3)), None, None]),
    r(Name(7468, 11), Vopc, (300, 1, 2), K3, Some(VCmpFF16), [0; 4], K4, [c(Vopc, 32, Name(7468, 11), K77, None), c(Vopc, 32, Name(7468, 11), K77, None), c(Vopc, 32, Name(7468, 11), K77, None), c(Vopc, 200, Name(7468, 11), K77, None), c(Vopc, 0, Name(7468, 11), K78, None)]),
    r(Name(7479, 12), Vopc, (300, 1, 2), K3, Some(VCmpGtF16), [0; 4], K4, [c(Vopc, 33, Name(7479, 12), K77, None), c(Vopc, 33, Name(7479, 12), K77, None), c(Vopc, 33, Name(7479, 12), K77, None), c(Vopc, 201, Name(7479, 12), K77, None), c(Vopc, 1, Name(7479, 12), K78, None)]),
    r(Name(7491, 12), Vopc, (300, 1, 2), K3, Some(VCmpEqF16), [0; 4], K4, [c(Vopc, 34, Name(7491, 12), K77, None), c(Vopc, 34, Name(7491, 12), K77, None), c(Vopc, 34, Name(7491, 12), K77, None), c(Vopc, 202, Name(7491, 12), K77, None), c(Vopc, 2, Name(7491, 12), K78, None)]),
    r(Name(7503, 12), Vopc, (300, 1, 2), K3, Some(VCmpGeF16), [0; 4], K4, [c(Vopc, 35, Name(7503, 12), K77, None), c(Vopc, 35, Name(7503, 12), K77, None), c(Vopc, 35, Name(7503, 12), K77, None), c(Vopc, 203, Name(7503, 12), K77, None), c(Vopc, 3, Name(7503, 12), K78, None)]),
    r(Name(7515, 12), Vopc, (300, 1, 2), K3, Some(VCmpLtF16), [0; 4], K4, [c(Vopc, 36, Name(7515, 12), K77, None), c(Vopc, 36, Name(7515, 12), K77, None), c(Vopc, 36, Name(7515, 12), K77, None), c(Vopc, 204, Name(7515, 12), K77, None), c(Vopc, 4, Name(7515, 12), K78, None)]),
    r(Name(7527, 12), Vopc, (300, 1, 2), K3, Some(VCmpLgF16), [0; 4], K4, [c(Vopc, 37, Name(7527, 12), K77, None), c(Vopc, 37, Name(7527, 12), K77, None), c(Vopc, 37, Name(7527, 12), K77, None), c(Vopc, 205, Name(7527, 12), K77, None), c(Vopc, 5, Name(7527, 12), K78, None)]),
    r(Name(7539, 12), Vopc, (300, 1, 2), K3, Some(VCmpLeF16), [0; 4], K4, [c(Vopc, 38, Name(7539, 12), K77, None), c(Vopc, 38, Name(7539, 12), K77, None), c(Vopc, 38, Name(7539, 12), K77, None), c(Vopc, 206, Name(7539, 12), K77, None), c(Vopc, 6, Name(7539, 12), K78, None)]),
    r(Name(7551, 11), Vopc, (300, 1, 2), K3, Some(VCmpOF16), [0; 4], K4, [c(Vopc, 39, Name(7551, 11), K77, None), c(Vopc, 39, Name(7551, 11), K77, None), c(Vopc, 39, Name(7551, 11), K77, None), c(Vopc, 207, Name(7551, 11), K77, None), c(Vopc, 7, Name(7551, 11), K78, None)]),
    r(Name(7562, 11), Vopc, (300, 1, 2), K3, Some(VCmpUF16), [0; 4], K4, [c(Vopc, 40, Name(7562, 11), K77, None), c(Vopc, 40, Name(7562, 11), K77, None), c(Vopc, 40, Name(7562, 11), K77, None), c(Vopc, 232, Name(7562, 11), K77, None), c(Vopc, 8, Name(7562, 11), K78, None)]),
    r(Name(7573, 13), Vopc, (300, 1, 2), K3, Some(VCmpNleF16), [0; 4], K4, [c(Vopc, 41, Name(7573, 13), K77, None), c(Vopc, 41, Name(7573, 13), K77, None), c(Vopc, 41, Name(7573, 13), K77, None), c(Vopc, 233, Name(7573, 13), K77, None), c(Vopc, 9, Name(7573, 13), K78, None)]),
    r(Name(7586, 13), Vopc, (300, 1, 2), K3, Some(VCmpNlgF16), [0; 4], K4, [c(Vopc, 42, Name(7586, 13), K77, None), c(Vopc, 42, Name(7586, 13), K77, None), c(Vopc, 42, Name(7586, 13), K77, None), c(Vopc, 234, Name(7586, 13), K77, None), c(Vopc, 10, Name(7586, 13), K78, None)]),
    r(Name(7599, 13), Vopc, (300, 1, 2), K3, Some(VCmpNltF16), [0; 4], K4, [c(Vopc, 43, Name(7599, 13), K77, None), c(Vopc, 43, Name(7599, 13), K77, None), c(Vopc, 43, Name(7599, 13), K77, None), c(Vopc, 235, Name(7599, 13), K77, None), c(Vopc, 11, Name(7599, 13), K78, None)]),
    r(Name(7612, 13), Vopc, (300, 1, 2), K3, Some(VCmpNgeF16), [0; 4], K4, [c(Vopc, 44, Name(7612, 13), K77, None), c(Vopc, 44, Name(7612, 13), K77, None), c(Vopc, 44, Name(7612, 13), K77, None), c(Vopc, 236, Name(7612, 13), K77, None), c(Vopc, 12, Name(7612, 13), K78, None)]),
    r(Name(7625, 13), Vopc, (300, 1, 2), K3, Some(VCmpNeqF16), [0; 4], K4, [c(Vopc, 45, Name(7625, 13), K77, None), c(Vopc, 45, Name(7625, 13), K77, None), c(Vopc, 45, Name(7625, 13), K77, None), c(Vopc, 237, Name(7625, 13), K77, None), c(Vopc, 13, Name(7625, 13), K78, None)]),
    r(Name(7638, 13), Vopc, (300, 1, 2), K3, Some(VCmpNgtF16), [0; 4], K4, [c(Vopc, 46, Name(7638, 13), K77, None), c(Vopc, 46, Name(7638, 13), K77, None), c(Vopc, 46, Name(7638, 13), K77, None), c(Vopc, 238, Name(7638, 13), K77, None), c(Vopc, 14, Name(7638, 13), K78, None)]),
    r(Name(7664, 11), Vopc, (300, 1, 2), K3, Some(VCmpTF16), [0; 4], K4, [c(Vopc, 47, Name(7651, 13), K77, None), c(Vopc, 47, Name(7651, 13), K77, None), c(Vopc, 47, Name(7651, 13), K77, None), c(Vopc, 239, Name(7651, 13), K77, None), c(Vopc, 15, Name(7664, 11), K78, None)]),
    r(Name(7675, 11), Vopc, (303, 1, 2), K3, Some(VCmpFF32), [0; 4], K4, [c(Vopc, 64, Name(7675, 11), K77, None), c(Vopc, 64, Name(7675, 11), K77, None), c(Vopc, 64, Name(7675, 11), K77, None), c(Vopc, 0, Name(7675, 11), K77, None), c(Vopc, 16, Name(7675, 11), K79, None)]),
    r(Name(7686, 12), Vopc, (303, 1, 2), K3, Some(VCmpGtF32), [0; 4], K4, [c(Vopc, 65, Name(7686, 12), K77, None), c(Vopc, 65, Name(7686, 12), K77, None), c(Vopc, 65, Name(7686, 12), K77, None), c(Vopc, 1, Name(7686, 12), K77, None), c(Vopc, 17, Name(7686, 12), K79, None)]),
    r(Name(7698, 12), Vopc, (303, 1, 2), K3, Some(VCmpEqF32), [0; 4], K4, [c(Vopc, 66, Name(7698, 12), K77, None), c(Vopc, 66, Name(7698, 12), K77, None), c(Vopc, 66, Name(7698, 12), K77, None), c(Vopc, 2, Name(7698, 12), K77, None), c(Vopc, 18, Name(7698, 12), K79, None)]),
    r(Name(7710, 12), Vopc, (303, 1, 2), K3, Some(VCmpGeF32), [0; 4], K4, [c(Vopc, 67, Name(7710, 12), K77, None), c(Vopc, 67, Name(7710, 12), K77, None), c(Vopc, 67, Name(7710, 12), K77, None), c(Vopc, 3, Name(7710, 12), K77, None), c(Vopc, 19, Name(7710, 12), K79, None)]),
    r(Name(7722, 12), Vopc, (303, 1, 2), K3, Some(VCmpLtF32), [0; 4], K4, [c(Vopc, 68, Name(7722, 12), K77, None), c(Vopc, 68, Name(7722, 12), K77, None), c(Vopc, 68, Name(7722, 12), K77, None), c(Vopc, 4, Name(7722, 12), K77, None), c(Vopc, 20, Name(7722, 12), K79, None)]),
    r(Name(7734, 12), Vopc, (303, 1, 2), K3, Some(VCmpLgF32), [0; 4], K4, [c(Vopc, 69, Name(7734, 12), K77, None), c(Vopc, 69, Name(7734, 12), K77, None), c(Vopc, 69, Name(7734, 12), K77, None), c(Vopc, 5, Name(7734, 12), K77, None), c(Vopc, 21, Name(7734, 12), K79, None)]),
    r(Name(7746, 12), Vopc, (303, 1, 2), K3, Some(VCmpLeF32), [0; 4], K4, [c(Vopc, 70, Name(7746, 12), K77, None), c(Vopc, 70, Name(7746, 12), K77, None), c(Vopc, 70, Name(7746, 12), K77, None), c(Vopc, 6, Name(7746, 12), K77, None), c(Vopc, 22, Name(7746, 12), K79, None)]),
    r(Name(7758, 11), Vopc, (303, 1, 2), K3, Some(VCmpOF32), [0; 4], K4, [c(Vopc, 71, Name(7758, 11), K77, None), c(Vopc, 71, Name(7758, 11), K77, None), c(Vopc, 71, Name(7758, 11), K77, None), c(Vopc, 7, Name(7758, 11), K77, None), c(Vopc, 23, Name(7758, 11), K79, None)]),
    r(Name(7769, 11), Vopc, (303, 1, 2), K3, Some(VCmpUF32), [0; 4], K4, [c(Vopc, 72, Name(7769, 11), K77, None), c(Vopc, 72, Name(7769, 11), K77, None), c(Vopc, 72, Name(7769, 11), K77, None), c(Vopc, 8, Name(7769, 11), K77, None), c(Vopc, 24, Name(7769, 11), K79, None)]),
    r(Name(7780, 13), Vopc, (303, 1, 2), K3, Some(VCmpNleF32), [0; 4], K4, [c(Vopc, 73, Name(7780, 13), K77, None), c(Vopc, 73, Name(7780, 13), K77, None), c(Vopc, 73, Name(7780, 13), K77, None), c(Vopc, 9, Name(7780, 13), K77, None), c(Vopc, 25, Name(7780, 13), K79, None)]),
    r(Name(7793, 13), Vopc, (303, 1, 2), K3, Some(VCmpNlgF32), [0; 4], K4, [c(Vopc, 74, Name(7793, 13), K77, None), c(Vopc, 74, Name(7793, 13), K77, None), c(Vopc, 74, Name(7793, 13), K77, None), c(Vopc, 10, Name(7793, 13), K77, None), c(Vopc, 26, Name(7793, 13), K79, None)]),
    r(Name(7806, 13), Vopc, (303, 1, 2), K3, Some(VCmpNltF32), [0; 4], K4, [c(Vopc, 75, Name(7806, 13), K77, None), c(Vopc, 75, Name(7806, 13), K77, None), c(Vopc, 75, Name(7806, 13), K77, None), c(Vopc, 11, Name(7806, 13), K77, None), c(Vopc, 27, Name(7806, 13), K79, None)]),
    r(Name(7819, 13), Vopc, (303, 1, 2), K3, Some(VCmpNgeF32), [0; 4], K4, [c(Vopc, 76, Name(7819, 13), K77, None), c(Vopc, 76, Name(7819, 13), K77, None), c(Vopc, 76, Name(7819, 13), K77, None), c(Vopc, 12, Name(7819, 13), K77, None), c(Vopc, 28, Name(7819, 13), K79, None)]),
    r(Name(7832, 13), Vopc, (303, 1, 2), K3, Some(VCmpNeqF32), [0; 4], K4, [c(Vopc, 77, Name(7832, 13), K77, None), c(Vopc, 77, Name(7832, 13), K77, None), c(Vopc, 77, Name(7832, 13), K77, None), c(Vopc, 13, Name(7832, 13), K77, None), c(Vopc, 29, Name(7832, 13), K79, None)]),
    r(Name(7845, 13), Vopc, (303, 1, 2), K3, Some(VCmpNgtF32), [0; 4], K4, [c(Vopc, 78, Name(7845, 13), K77, None), c(Vopc, 78, Name(7845, 13), K77, None), c(Vopc, 78, Name(7845, 13), K77, None), c(Vopc, 14, Name(7845, 13), K77, None), c(Vopc, 30, Name(7845, 13), K79, None)]),
    r(Name(7871, 11), Vopc, (303, 1, 2), K3, Some(VCmpTF32), [0; 4], K4, [c(Vopc, 79, Name(7858, 13), K77, None), c(Vopc, 79, Name(7858, 13), K77, None), c(Vopc, 79, Name(7858, 13), K77, None), c(Vopc, 15, Name(7858, 13), K77, None), c(Vopc, 31, Name(7871, 11), K79, None)]),
    r(Name(7882, 11), Vopc, (306, 1, 2), K3, Some(VCmpFF64), [0; 4], K4, [c(Vopc, 96, Name(7882, 11), K80, None), c(Vopc, 96, Name(7882, 11), K80, None), c(Vopc, 96, Name(7882, 11), K80, None), c(Vopc, 32, Name(7882, 11), K80, None), c(Vopc, 32, Name(7882, 11), K80, None)]),
    r(Name(7893, 12), Vopc, (306, 1, 2), K3, Some(VCmpGtF64), [0; 4], K4, [c(Vopc, 97, Name(7893, 12), K80, None), c(Vopc, 97, Name(7893, 12), K80, None), c(Vopc, 97, Name(7893, 12), K80, None), c(Vopc, 33, Name(7893, 12), K80, None), c(Vopc, 33, Name(7893, 12), K80, None)]),
    r(Name(7905, 12), Vopc, (306, 1, 2), K3, Some(VCmpEqF64), [0; 4], K4, [c(Vopc, 98, Name(7905, 12), K80, None), c(Vopc, 98, Name(7905, 12), K80, None), c(Vopc, 98, Name(7905, 12), K80, None), c(Vopc, 34, Name(7905, 12), K80, None), c(Vopc, 34, Name(7905, 12), K80, None)]),
    r(Name(7917, 12), Vopc, (306, 1, 2), K3, Some(VCmpGeF64), [0; 4], K4, [c(Vopc, 99, Name(7917, 12), K80, None), c(Vopc, 99, Name(7917, 12), K80, None), c(Vopc, 99, Name(7917, 12), K80, None), c(Vopc, 35, Name(7917, 12), K80, None), c(Vopc, 35, Name(7917, 12), K80, None)]),
    r(Name(7929, 12), Vopc, (306, 1, 2), K3, Some(VCmpLtF64), [0; 4], K4, [c(Vopc, 100, Name(7929, 12), K80, None), c(Vopc, 100, Name(7929, 12), K80, None), c(Vopc, 100, Name(7929, 12), K80, None), c(Vopc, 36, Name(7929, 12), K80, None), c(Vopc, 36, Name(7929, 12), K80, None)]),
    r(Name(7941, 12), Vopc, (306, 1, 2), K3, Some(VCmpLgF64), [0; 4], K4, [c(Vopc, 101, Name(7941, 12), K80, None), c(Vopc, 101, Name(7941, 12), K80, None), c(Vopc, 101, Name(7941, 12), K80, None), c(Vopc, 37, Name(7941, 12), K80, None), c(Vopc, 37, Name(7941, 12), K80, None)]),
    r(Name(7953, 12), Vopc, (306, 1, 2), K3, Some(VCmpLeF64), [0; 4], K4, [c(Vopc, 102, Name(7953, 12), K80, None), c(Vopc, 102, Name(7953, 12), K80, None), c(Vopc, 102, Name(7953, 12), K80, None), c(Vopc, 38, Name(7953, 12), K80, None), c(Vopc, 38, Name(7953, 12), K80, None)]),
    r(Name(7965, 11), Vopc, (306, 1, 2), K3, Some(VCmpOF64), [0; 4], K4, [c(Vopc, 103, Name(7965, 11), K80, None), c(Vopc, 103, Name(7965, 11), K80, None), c(Vopc, 103, Name(7965, 11), K80, None), c(Vopc, 39, Name(7965, 11), K80, None), c(Vopc, 39, Name(7965, 11), K80, None)]),
    r(Name(7976, 11), Vopc, (306, 1, 2), K3, Some(VCmpUF64), [0; 4], K4, [c(Vopc, 104, Name(7976, 11), K80, None), c(Vopc, 104, Name(7976, 11), K80, None), c(Vopc, 104, Name(7976, 11), K80, None), c(Vopc, 40, Name(7976, 11), K80, None), c(Vopc, 40, Name(7976, 11), K80, None)]),
    r(Name(7987, 13), Vopc, (306, 1, 2), K3, Some(VCmpNleF64), [0; 4], K4, [c(Vopc, 105, Name(7987, 13), K80, None), c(Vopc, 105, Name(7987, 13), K80, None), c(Vopc, 105, Name(7987, 13), K80, None), c(Vopc, 41, Name(7987, 13), K80, None), c(Vopc, 41, Name(7987, 13), K80, None)]),
    r(Name(8000, 13), Vopc, (306, 1, 2), K3, Some(VCmpNlgF64), [0; 4], K4, [c(Vopc, 106, Name(8000, 13), K80, None), c(Vopc, 106, Name(8000, 13), K80, None), c(Vopc, 106, Name(8000, 13), K80, None), c(Vopc, 42, Name(8000, 13), K80, None), c(Vopc, 42, Name(8000, 13), K80, None)]),
    r(Name(8013, 13), Vopc, (306, 1, 2), K3, Some(VCmpNltF64), [0; 4], K4, [c(Vopc, 107, Name(8013, 13), K80, None), c(Vopc, 107, Name(8013, 13), K80, None), c(Vopc, 107, Name(8013, 13), K80, None), c(Vopc, 43, Name(8013, 13), K80, None), c(Vopc, 43, Name(8013, 13), K80, None)]),
    r(Name(8026, 13), Vopc, (306, 1, 2), K3, Some(VCmpNgeF64), [0; 4], K4, [c(Vopc, 108, Name(8026, 13), K80, None), c(Vopc, 108, Name(8026, 13), K80, None), c(Vopc, 108, Name(8026, 13), K80, None), c(Vopc, 44, Name(8026, 13), K80, None), c(Vopc, 44, Name(8026, 13), K80, None)]),
    r(Name(8039, 13), Vopc, (306, 1, 2), K3, Some(VCmpNeqF64), [0; 4], K4, [c(Vopc, 109, Name(8039, 13), K80, None), c(Vopc, 109, Name(8039, 13), K80, None), c(Vopc, 109, Name(8039, 13), K80, None), c(Vopc, 45, Name(8039, 13), K80, None), c(Vopc, 45, Name(8039, 13), K80, None)]),
    r(Name(8052, 13), Vopc, (306, 1, 2), K3, Some(VCmpNgtF64), [0; 4], K4, [c(Vopc, 110, Name(8052, 13), K80, None), c(Vopc, 110, Name(8052, 13), K80, None), c(Vopc, 110, Name(8052, 13), K80, None), c(Vopc, 46, Name(8052, 13), K80, None), c(Vopc, 46, Name(8052, 13), K80, None)]),
    r(Name(8078, 11), Vopc, (306, 1, 2), K3, Some(VCmpTF64), [0; 4], K4, [c(Vopc, 111, Name(8065, 13), K80, None), c(Vopc, 111, Name(8065, 13), K80, None), c(Vopc, 111, Name(8065, 13), K80, None), c(Vopc, 47, Name(8065, 13), K80, None), c(Vopc, 47, Name(8078, 11), K80, None)]),
    r(Name(8089, 12), Vopc, (309, 1, 2), K3, Some(VCmpGtI16), [0; 4], K4, [c(Vopc, 161, Name(8089, 12), K81, None), c(Vopc, 161, Name(8089, 12), K81, None), c(Vopc, 161, Name(8089, 12), K81, None), c(Vopc, 137, Name(8089, 12), K81, None), c(Vopc, 49, Name(8089, 12), K47, None)]),
    r(Name(8101, 12), Vopc, (309, 1, 2), K3, Some(VCmpEqI16), [0; 4], K4, [c(Vopc, 162, Name(8101, 12), K81, None), c(Vopc, 162, Name(8101, 12), K81, None), c(Vopc, 162, Name(8101, 12), K81, None), c(Vopc, 138, Name(8101, 12), K81, None), c(Vopc, 50, Name(8101, 12), K47, None)]),
    r(Name(8113, 12), Vopc, (309, 1, 2), K3, Some(VCmpGeI16), [0; 4], K4, [c(Vopc, 163, Name(8113, 12), K81, None), c(Vopc, 163, Name(8113, 12), K81, None), c(Vopc, 163, Name(8113, 12), K81, None), c(Vopc, 139, Name(8113, 12), K81, None), c(Vopc, 51, Name(8113, 12), K47, None)]),
    r(Name(8125, 12), Vopc, (309, 1, 2), K3, Some(VCmpLtI16), [0; 4], K4, [c(Vopc, 164, Name(8125, 12), K81, None), c(Vopc, 164, Name(8125, 12), K81, None), c(Vopc, 164, Name(8125, 12), K81, None), c(Vopc, 140, Name(8125, 12), K81, None), c(Vopc, 52, Name(8125, 12), K47, None)]),
    r(Name(8137, 12), Vopc, (309, 1, 2), K3, Some(VCmpNeI16), [0; 4], K4, [c(Vopc, 165, Name(8137, 12), K81, None), c(Vopc, 165, Name(8137, 12), K81, None), c(Vopc, 165, Name(8137, 12), K81, None), c(Vopc, 141, Name(8137, 12), K81, None), c(Vopc, 53, Name(8137, 12), K47, None)]),
    r(Name(8149, 12), Vopc, (309, 1, 2), K3, Some(VCmpLeI16), [0; 4], K4, [c(Vopc, 166, Name(8149, 12), K81, None), c(Vopc, 166, Name(8149, 12), K81, None), c(Vopc, 166, Name(8149, 12), K81, None), c(Vopc, 142, Name(8149, 12), K81, None), c(Vopc, 54, Name(8149, 12), K47, None)]),
    r(Name(8161, 12), Vopc, (309, 1, 2), K3, Some(VCmpGtU16), [0; 4], K4, [c(Vopc, 169, Name(8161, 12), K81, None), c(Vopc, 169, Name(8161, 12), K81, None), c(Vopc, 169, Name(8161, 12), K81, None), c(Vopc, 169, Name(8161, 12), K81, None), c(Vopc, 57, Name(8161, 12), K47, None)]),
    r(Name(8173, 12), Vopc, (309, 1, 2), K3, Some(VCmpEqU16), [0; 4], K4, [c(Vopc, 170, Name(8173, 12), K81, None), c(Vopc, 170, Name(8173, 12), K81, None), c(Vopc, 170, Name(8173, 12), K81, None), c(Vopc, 170, Name(8173, 12), K81, None), c(Vopc, 58, Name(8173, 12), K47, None)]),
    r(Name(8185, 12), Vopc, (309, 1, 2), K3, Some(VCmpGeU16), [0; 4], K4, [c(Vopc, 171, Name(8185, 12), K81, None), c(Vopc, 171, Name(8185, 12), K81, None), c(Vopc, 171, Name(8185, 12), K81, None), c(Vopc, 171, Name(8185, 12), K81, None), c(Vopc, 59, Name(8185, 12), K47, None)]),
    r(Name(8197, 12), Vopc, (309, 1, 2), K3, Some(VCmpLtU16), [0; 4], K4, [c(Vopc, 172, Name(8197, 12), K81, None), c(Vopc, 172, Name(8197, 12), K81, None), c(Vopc, 172, Name(8197, 12), K81, None), c(Vopc, 172, Name(8197, 12), K81, None), c(Vopc, 60, Name(8197, 12), K47, None)]),
    r(Name(8209, 12), Vopc, (309, 1, 2), K3, Some(VCmpNeU16), [0; 4], K4, [c(Vopc, 173, Name(8209, 12), K81, None), c(Vopc, 173, Name(8209, 12), K81, None), c(Vopc, 173, Name(8209, 12), K81, None), c(Vopc, 173, Name(8209, 12), K81, None), c(Vopc, 61, Name(8209, 12), K47, None)]),
    r(Name(8221, 12), Vopc, (309, 1, 2), K3, Some(VCmpLeU16), [0; 4], K4, [c(Vopc, 174, Name(8221, 12), K81, None), c(Vopc, 174, Name(8221, 12), K81, None), c(Vopc, 174, Name(8221, 12), K81, None), c(Vopc, 174, Name(8221, 12), K81, None), c(Vopc, 62, Name(8221, 12), K47, None)]),
    r(Name(8233, 11), Vopc, (312, 1, 2), K3, Some(VCmpFI32), [0; 4], K4, [c(Vopc, 192, Name(8233, 11), K81, None), c(Vopc, 192, Name(8233, 11), K81, None), c(Vopc, 192, Name(8233, 11), K81, None), c(Vopc, 128, Name(8233, 11), K81, None), c(Vopc, 64, Name(8233, 11), K34, None)]),
    r(Name(8244, 12), Vopc, (312, 1, 2), K3, Some(VCmpGtI32), [0; 4], K4, [c(Vopc, 193, Name(8244, 12), K81, None), c(Vopc, 193, Name(8244, 12), K81, None), c(Vopc, 193, Name(8244, 12), K81, None), c(Vopc, 129, Name(8244, 12), K81, None), c(Vopc, 65, Name(8244, 12), K34, None)]),
    r(Name(8256, 12), Vopc, (312, 1, 2), K3, Some(VCmpEqI32), [0; 4], K4, [c(Vopc, 194, Name(8256, 12), K81, None), c(Vopc, 194, Name(8256, 12), K81, None), c(Vopc, 194, Name(8256, 12), K81, None), c(Vopc, 130, Name(8256, 12), K81, None), c(Vopc, 66, Name(8256, 12), K34, None)]),
    r(Name(8268, 12), Vopc, (312, 1, 2), K3, Some(VCmpGeI32), [0; 4], K4, [c(Vopc, 195, Name(8268, 12), K81, None), c(Vopc, 195, Name(8268, 12), K81, None), c(Vopc, 195, Name(8268, 12), K81, None), c(Vopc, 131, Name(8268, 12), K81, None), c(Vopc, 67, Name(8268, 12), K34, None)]),
    r(Name(8280, 12), Vopc, (312, 1, 2), K3, Some(VCmpLtI32), [0; 4], K4, [c(Vopc, 196, Name(8280, 12), K81, None), c(Vopc, 196, Name(8280, 12), K81, None), c(Vopc, 196, Name(8280, 12), K81, None), c(Vopc, 132, Name(8280, 12), K81, None), c(Vopc, 68, Name(8280, 12), K34, None)]),
    r(Name(8292, 12), Vopc, (312, 1, 2), K3, Some(VCmpNeI32), [0; 4], K4, [c(Vopc, 197, Name(8292, 12), K81, None), c(Vopc, 197, Name(8292, 12), K81, None), c(Vopc, 197, Name(8292, 12), K81, None), c(Vopc, 133, Name(8292, 12), K81, None), c(Vopc, 69, Name(8292, 12), K34, None)]),
    r(Name(8304, 12), Vopc, (312, 1, 2), K3, Some(VCmpLeI32), [0; 4], K4, [c(Vopc, 198, Name(8304, 12), K81, None), c(Vopc, 198, Name(8304, 12), K81, None), c(Vopc, 198, Name(8304, 12), K81, None), c(Vopc, 134, Name(8304, 12), K81, None), c(Vopc, 70, Name(8304, 12), K34, None)]),
    r(Name(8316, 11), Vopc, (312, 1, 2), K3, Some(VCmpTI32), [0; 4], K4, [c(Vopc, 199, Name(8316, 11), K81, None), c(Vopc, 199, Name(8316, 11), K81, None), c(Vopc, 199, Name(8316, 11), K81, None), c(Vopc, 135, Name(8316, 11), K81, None), c(Vopc, 71, Name(8316, 11), K34, None)]),
    r(Name(8327, 11), Vopc, (312, 1, 2), K3, Some(VCmpFU32), [0; 4], K4, [c(Vopc, 200, Name(8327, 11), K81, None), c(Vopc, 200, Name(8327, 11), K81, None), c(Vopc, 200, Name(8327, 11), K81, None), c(Vopc, 192, Name(8327, 11), K81, None), c(Vopc, 72, Name(8327, 11), K34, None)]),
    r(Name(8338, 12), Vopc, (312, 1, 2), K3, Some(VCmpGtU32), [0; 4], K4, [c(Vopc, 201, Name(8338, 12), K81, None), c(Vopc, 201, Name(8338, 12), K81, None), c(Vopc, 201, Name(8338, 12), K81, None), c(Vopc, 193, Name(8338, 12), K81, None), c(Vopc, 73, Name(8338, 12), K34, None)]),
    r(Name(8350, 12), Vopc, (312, 1, 2), K3, Some(VCmpEqU32), [0; 4], K4, [c(Vopc, 202, Name(8350, 12), K81, None), c(Vopc, 202, Name(8350, 12), K81, None), c(Vopc, 202, Name(8350, 12), K81, None), c(Vopc, 194, Name(8350, 12), K81, None), c(Vopc, 74, Name(8350, 12), K34, None)]),
    r(Name(8362, 12), Vopc, (312, 1, 2), K3, Some(VCmpGeU32), [0; 4], K4, [c(Vopc, 203, Name(8362, 12), K81, None), c(Vopc, 203, Name(8362, 12), K81, None), c(Vopc, 203, Name(8362, 12), K81, None), c(Vopc, 195, Name(8362, 12), K81, None), c(Vopc, 75, Name(8362, 12), K34, None)]),
    r(Name(8374, 12), Vopc, (312, 1, 2), K3, Some(VCmpLtU32), [0; 4], K4, [c(Vopc, 204, Name(8374, 12), K81, None), c(Vopc, 204, Name(8374, 12), K81, None), c(Vopc, 204, Name(8374, 12), K81, None), c(Vopc, 196, Name(8374, 12), K81, None), c(Vopc, 76, Name(8374, 12), K34, None)]),
    r(Name(8386, 12), Vopc, (312, 1, 2), K3, Some(VCmpNeU32), [0; 4], K4, [c(Vopc, 205, Name(8386, 12), K81, None), c(Vopc, 205, Name(8386, 12), K81, None), c(Vopc, 205, Name(8386, 12), K81, None), c(Vopc, 197, Name(8386, 12), K81, None), c(Vopc, 77, Name(8386, 12), K34, None)]),
    r(Name(8398, 12), Vopc, (312, 1, 2), K3, Some(VCmpLeU32), [0; 4], K4, [c(Vopc, 206, Name(8398, 12), K81, None), c(Vopc, 206, Name(8398, 12), K81, None), c(Vopc, 206, Name(8398, 12), K81, None), c(Vopc, 198, Name(8398, 12), K81, None), c(Vopc, 78, Name(8398, 12), K34, None)]),
    r(Name(8410, 11), Vopc, (312, 1, 2), K3, Some(VCmpTU32), [0; 4], K4, [c(Vopc, 207, Name(8410, 11), K81, None), c(Vopc, 207, Name(8410, 11), K81, None), c(Vopc, 207, Name(8410, 11), K81, None), c(Vopc, 199, Name(8410, 11), K81, None), c(Vopc, 79, Name(8410, 11), K34, None)]),
    r(Name(8421, 11), Vopc, (315, 1, 2), K3, Some(VCmpFI64), [0; 4], K4, [c(Vopc, 224, Name(8421, 11), K30, None), c(Vopc, 224, Name(8421, 11), K30, None), c(Vopc, 224, Name(8421, 11), K30, None), c(Vopc, 160, Name(8421, 11), K30, None), c(Vopc, 80, Name(8421, 11), K30, None)]),
    r(Name(8432, 12), Vopc, (315, 1, 2), K3, Some(VCmpGtI64), [0; 4], K4, [c(Vopc, 225, Name(8432, 12), K30, None), c(Vopc, 225, Name(8432, 12), K30, None), c(Vopc, 225, Name(8432, 12), K30, None), c(Vopc, 161, Name(8432, 12), K30, None), c(Vopc, 81, Name(8432, 12), K30, None)]),
    r(Name(8444, 12), Vopc, (315, 1, 2), K3, Some(VCmpEqI64), [0; 4], K4, [c(Vopc, 226, Name(8444, 12), K30, None), c(Vopc, 226, Name(8444, 12), K30, None), c(Vopc, 226, Name(8444, 12), K30, None), c(Vopc, 162, Name(8444, 12), K30, None), c(Vopc, 82, Name(8444, 12), K30, None)]),
    r(Name(8456, 12), Vopc, (315, 1, 2), K3, Some(VCmpGeI64), [0; 4], K4, [c(Vopc, 227, Name(8456, 12), K30, None), c(Vopc, 227, Name(8456, 12), K30, None), c(Vopc, 227, Name(8456, 12), K30, None), c(Vopc, 163, Name(8456, 12), K30, None), c(Vopc, 83, Name(8456, 12), K30, None)]),
    r(Name(8468, 12), Vopc, (315, 1, 2), K3, Some(VCmpLtI64), [0; 4], K4, [c(Vopc, 228, Name(8468, 12), K30, None), c(Vopc, 228, Name(8468, 12), K30, None), c(Vopc, 228, Name(8468, 12), K30, None), c(Vopc, 164, Name(8468, 12), K30, None), c(Vopc, 84, Name(8468, 12), K30, None)]),
    r(Name(8480, 12), Vopc, (315, 1, 2), K3, Some(VCmpNeI64), [0; 4], K4, [c(Vopc, 229, Name(8480, 12), K30, None), c(Vopc, 229, Name(8480, 12), K30, None), c(Vopc, 229, Name(8480, 12), K30, None), c(Vopc, 165, Name(8480, 12), K30, None), c(Vopc, 85, Name(8480, 12), K30, None)]),
    r(Name(8492, 12), Vopc, (315, 1, 2), K3, Some(VCmpLeI64), [0; 4], K4, [c(Vopc, 230, Name(8492, 12), K30, None), c(Vopc, 230, Name(8492, 12), K30, None), c(Vopc, 230, Name(8492, 12), K30, None), c(Vopc, 166, Name(8492, 12), K30, None), c(Vopc, 86, Name(8492, 12), K30, None)]),
    r(Name(8504, 11), Vopc, (315, 1, 2), K3, Some(VCmpTI64), [0; 4], K4, [c(Vopc, 231, Name(8504, 11), K30, None), c(Vopc, 231, Name(8504, 11), K30, None), c(Vopc, 231, Name(8504, 11), K30, None), c(Vopc, 167, Name(8504, 11), K30, None), c(Vopc, 87, Name(8504, 11), K30, None)]),
    r(Name(8515, 11), Vopc, (315, 1, 2), K3, Some(VCmpFU64), [0; 4], K4, [c(Vopc, 232, Name(8515, 11), K30, None), c(Vopc, 232, Name(8515, 11), K30, None), c(Vopc, 232, Name(8515, 11), K30, None), c(Vopc, 224, Name(8515, 11), K30, None), c(Vopc, 88, Name(8515, 11), K30, None)]),
    r(Name(8526, 12), Vopc, (315, 1, 2), K3, Some(VCmpGtU64), [0; 4], K4, [c(Vopc, 233, Name(8526, 12), K30, None), c(Vopc, 233, Name(8526, 12), K30, None), c(Vopc, 233, Name(8526, 12), K30, None), c(Vopc, 225, Name(8526, 12), K30, None), c(Vopc, 89, Name(8526, 12), K30, None)]),
    r(Name(8538, 12), Vopc, (315, 1, 2), K3, Some(VCmpEqU64), [0; 4], K4, [c(Vopc, 234, Name(8538, 12), K30, None), c(Vopc, 234, Name(8538, 12), K30, None), c(Vopc, 234, Name(8538, 12), K30, None), c(Vopc, 226, Name(8538, 12), K30, None), c(Vopc, 90, Name(8538, 12), K30, None)]),
    r(Name(8550, 12), Vopc, (315, 1, 2), K3, Some(VCmpGeU64), [0; 4], K4, [c(Vopc, 235, Name(8550, 12), K30, None), c(Vopc, 235, Name(8550, 12), K30, None), c(Vopc, 235, Name(8550, 12), K30, None), c(Vopc, 227, Name(8550, 12), K30, None), c(Vopc, 91, Name(8550, 12), K30, None)]),
    r(Name(8562, 12), Vopc, (315, 1, 2), K3, Some(VCmpLtU64), [0; 4], K4, [c(Vopc, 236, Name(8562, 12), K30, None), c(Vopc, 236, Name(8562, 12), K30, None), c(Vopc, 236, Name(8562, 12), K30, None), c(Vopc, 228, Name(8562, 12), K30, None), c(Vopc, 92, Name(8562, 12), K30, None)]),
    r(Name(8574, 12), Vopc, (315, 1, 2), K3, Some(VCmpNeU64), [0; 4], K4, [c(Vopc, 237, Name(8574, 12), K30, None), c(Vopc, 237, Name(8574, 12), K30, None), c(Vopc, 237, Name(8574, 12), K30, None), c(Vopc, 229, Name(8574, 12), K30, None), c(Vopc, 93, Name(8574, 12), K30, None)]),
    r(Name(8586, 12), Vopc, (315, 1, 2), K3, Some(VCmpLeU64), [0; 4], K4, [c(Vopc, 238, Name(8586, 12), K30, None), c(Vopc, 238, Name(8586, 12), K30, None), c(Vopc, 238, Name(8586, 12), K30, None), c(Vopc, 230, Name(8586, 12), K30, None), c(Vopc, 94, Name(8586, 12), K30, None)]),
    r(Name(8598, 11), Vopc, (315, 1, 2), K3, Some(VCmpTU64), [0; 4], K4, [c(Vopc, 239, Name(8598, 11), K30, None), c(Vopc, 239, Name(8598, 11), K30, None), c(Vopc, 239, Name(8598, 11), K30, None), c(Vopc, 231, Name(8598, 11), K30, None), c(Vopc, 95, Name(8598, 11), K30, None)]),
    r(Name(8609, 15), Vopc, (318, 1, 2), K3, None, [0; 4], K4, [c(Vopc, 20, Name(8609, 15), K82, None), c(Vopc, 20, Name(8609, 15), K82, None), c(Vopc, 20, Name(8609, 15), K82, None), c(Vopc, 143, Name(8609, 15), K82, None), c(Vopc, 125, Name(8609, 15), K83, None)]),
    r(Name(8624, 15), Vopc, (321, 1, 2), K3, None, [0; 4], K4, [c(Vopc, 16, Name(8624, 15), K82, None), c(Vopc, 16, Name(8624, 15), K82, None), c(Vopc, 16, Name(8624, 15), K82, None), c(Vopc, 136, Name(8624, 15), K82, None), c(Vopc, 126, Name(8624, 15), K84, None)]),
    r(Name(8639, 15), Vopc, (324, 1, 2), K3, None, [0; 4], K4, [c(Vopc, 18, Name(8639, 15), K85, None), c(Vopc, 18, Name(8639, 15), K85, None), c(Vopc, 18, Name(8639, 15), K85, None), c(Vopc, 168, Name(8639, 15), K85, None), c(Vopc, 127, Name(8639, 15), K85, None)]),
    r(Name(8654, 12), Vopc, (327, 1, 2), K86, Some(VCmpxFF16), [0; 4], K4, [c(Vopc, 48, Name(8654, 12), K77, None), c(Vopc, 48, Name(8654, 12), K77, None), c(Vopc, 48, Name(8654, 12), K77, None), c(Vopc, 216, Name(8654, 12), K77, None), c(Vopc, 128, Name(8654, 12), K78, None)]),
    r(Name(8666, 13), Vopc, (327, 1, 2), K86, Some(VCmpxGtF16), [0; 4], K4, [c(Vopc, 49, Name(8666, 13), K77, None), c(Vopc, 49, Name(8666, 13), K77, None), c(Vopc, 49, Name(8666, 13), K77, None), c(Vopc, 217, Name(8666, 13), K77, None), c(Vopc, 129, Name(8666, 13), K78, None)]),
    r(Name(8679, 13), Vopc, (327, 1, 2), K86, Some(VCmpxEqF16), [0; 4], K4, [c(Vopc, 50, Name(8679, 13), K77, None), c(Vopc, 50, Name(8679, 13), K77, None), c(Vopc, 50, Name(8679, 13), K77, None), c(Vopc, 218, Name(8679, 13), K77, None), c(Vopc, 130, Name(8679, 13), K78, None)]),
    r(Name(8692, 13), Vopc, (327, 1, 2), K86, Some(VCmpxGeF16), [0; 4], K4, [c(Vopc, 51, Name(8692, 13), K77, None), c(Vopc, 51, Name(8692, 13), K77, None), c(Vopc, 51, Name(8692, 13), K77, None), c(Vopc, 219, Name(8692, 13), K77, None), c(Vopc, 131, Name(8692, 13), K78, None)]),
    r(Name(8705, 13), Vopc, (327, 1, 2), K86, Some(VCmpxLtF16), [0; 4], K4, [c(Vopc, 52, Name(8705, 13), K77, None), c(Vopc, 52, Name(8705, 13), K77, None), c(Vopc, 52, Name(8705, 13), K77, None), c(Vopc, 220, Name(8705, 13), K77, None), c(Vopc, 132, Name(8705, 13), K78, None)]),
    r(Name(8718, 13), Vopc, (327, 1, 2), K86, Some(VCmpxLgF16), [0; 4], K4, [c(Vopc, 53, Name(8718, 13), K77, None), c(Vopc, 53, Name(8718, 13), K77, None), c(Vopc, 53, Name(8718, 13), K77, None), c(Vopc, 221, Name(8718, 13), K77, None), c(Vopc, 133, Name(8718, 13), K78, None)]),
    r(Name(8731, 13), Vopc, (327, 1, 2), K86, Some(VCmpxLeF16), [0; 4], K4, [c(Vopc, 54, Name(8731, 13), K77, None), c(Vopc, 54, Name(8731, 13), K77, None), c(Vopc, 54, Name(8731, 13), K77, None), c(Vopc, 222, Name(8731, 13), K77, None), c(Vopc, 134, Name(8731, 13), K78, None)]),
    r(Name(8744, 12), Vopc, (327, 1, 2), K86, Some(VCmpxOF16), [0; 4], K4, [c(Vopc, 55, Name(8744, 12), K77, None), c(Vopc, 55, Name(8744, 12), K77, None), c(Vopc, 55, Name(8744, 12), K77, None), c(Vopc, 223, Name(8744, 12), K77, None), c(Vopc, 135, Name(8744, 12), K78, None)]),
    r(Name(8756, 12), Vopc, (327, 1, 2), K86, Some(VCmpxUF16), [0; 4], K4, [c(Vopc, 56, Name(8756, 12), K77, None), c(Vopc, 56, Name(8756, 12), K77, None), c(Vopc, 56, Name(8756, 12), K77, None), c(Vopc, 248, Name(8756, 12), K77, None), c(Vopc, 136, Name(8756, 12), K78, None)]),
    r(Name(8768, 14), Vopc, (327, 1, 2), K86, Some(VCmpxNleF16), [0; 4], K4, [c(Vopc, 57, Name(8768, 14), K77, None), c(Vopc, 57, Name(8768, 14), K77, None), c(Vopc, 57, Name(8768, 14), K77, None), c(Vopc, 249, Name(8768, 14), K77, None), c(Vopc, 137, Name(8768, 14), K78, None)]),
    r(Name(8782, 14), Vopc, (327, 1, 2), K86, Some(VCmpxNlgF16), [0; 4], K4, [c(Vopc, 58, Name(8782, 14), K77, None), c(Vopc, 58, Name(8782, 14), K77, None), c(Vopc, 58, Name(8782, 14), K77, None), c(Vopc, 250, Name(8782, 14), K77, None), c(Vopc, 138, Name(8782, 14), K78, None)]),
    r(Name(8796, 14), Vopc, (327, 1, 2), K86, Some(VCmpxNltF16), [0; 4], K4, [c(Vopc, 59, Name(8796, 14), K77, None), c(Vopc, 59, Name(8796, 14), K77, None), c(Vopc, 59, Name(8796, 14), K77, None), c(Vopc, 251, Name(8796, 14), K77, None), c(Vopc, 139, Name(8796, 14), K78, None)]),
    r(Name(8810, 14), Vopc, (327, 1, 2), K86, Some(VCmpxNgeF16), [0; 4], K4, [c(Vopc, 60, Name(8810, 14), K77, None), c(Vopc, 60, Name(8810, 14), K77, None), c(Vopc, 60, Name(8810, 14), K77, None), c(Vopc, 252, Name(8810, 14), K77, None), c(Vopc, 140, Name(8810, 14), K78, None)]),
    r(Name(8824, 14), Vopc, (327, 1, 2), K86, Some(VCmpxNeqF16), [0; 4], K4, [c(Vopc, 61, Name(8824, 14), K77, None), c(Vopc, 61, Name(8824, 14), K77, None), c(Vopc, 61, Name(8824, 14), K77, None), c(Vopc, 253, Name(8824, 14), K77, None), c(Vopc, 141, Name(8824, 14), K78, None)]),
    r(Name(8838, 14), Vopc, (327, 1, 2), K86, Some(VCmpxNgtF16), [0; 4], K4, [c(Vopc, 62, Name(8838, 14), K77, None), c(Vopc, 62, Name(8838, 14), K77, None), c(Vopc, 62, Name(8838, 14), K77, None), c(Vopc, 254, Name(8838, 14), K77, None), c(Vopc, 142, Name(8838, 14), K78, None)]),
    r(Name(8866, 12), Vopc, (327, 1, 2), K86, Some(VCmpxTF16), [0; 4], K4, [c(Vopc, 63, Name(8852, 14), K77, None), c(Vopc, 63, Name(8852, 14), K77, None), c(Vopc, 63, Name(8852, 14), K77, None), c(Vopc, 255, Name(8852, 14), K77, None), c(Vopc, 143, Name(8866, 12), K78, None)]),
    r(Name(8878, 12), Vopc, (330, 1, 2), K86, Some(VCmpxFF32), [0; 4], K4, [c(Vopc, 80, Name(8878, 12), K77, None), c(Vopc, 80, Name(8878, 12), K77, None), c(Vopc, 80, Name(8878, 12), K77, None), c(Vopc, 16, Name(8878, 12), K77, None), c(Vopc, 144, Name(8878, 12), K79, None)]),
    r(Name(8890, 13), Vopc, (330, 1, 2), K86, Some(VCmpxGtF32), [0; 4], K4, [c(Vopc, 81, Name(8890, 13), K77, None), c(Vopc, 81, Name(8890, 13), K77, None), c(Vopc, 81, Name(8890, 13), K77, None), c(Vopc, 17, Name(8890, 13), K77, None), c(Vopc, 145, Name(8890, 13), K79, None)]),
    r(Name(8903, 13), Vopc, (330, 1, 2), K86, Some(VCmpxEqF32), [0; 4], K4, [c(Vopc, 82, Name(8903, 13), K77, None), c(Vopc, 82, Name(8903, 13), K77, None), c(Vopc, 82, Name(8903, 13), K77, None), c(Vopc, 18, Name(8903, 13), K77, None), c(Vopc, 146, Name(8903, 13), K79, None)]),
    r(Name(8916, 13), Vopc, (330, 1, 2), K86, Some(VCmpxGeF32), [0; 4], K4, [c(Vopc, 83, Name(8916, 13), K77, None), c(Vopc, 83, Name(8916, 13), K77, None), c(Vopc, 83, Name(8916, 13), K77, None), c(Vopc, 19, Name(8916, 13), K77, None), c(Vopc, 147, Name(8916, 13), K79, None)]),
    r(Name(8929, 13), Vopc, (330, 1, 2), K86, Some(VCmpxLtF32), [0; 4], K4, [c(Vopc, 84, Name(8929, 13), K77, None), c(Vopc, 84, Name(8929, 13), K77, None), c(Vopc, 84, Name(8929, 13), K77, None), c(Vopc, 20, Name(8929, 13), K77, None), c(Vopc, 148, Name(8929, 13), K79, None)]),
    r(Name(8942, 13), Vopc, (330, 1, 2), K86, Some(VCmpxLgF32), [0; 4], K4, [c(Vopc, 85, Name(8942, 13), K77, None), c(Vopc, 85, Name(8942, 13), K77, None), c(Vopc, 85, Name(8942, 13), K77, None), c(Vopc, 21, Name(8942, 13), K77, None), c(Vopc, 149, Name(8942, 13), K79, None)]),
    r(Name(8955, 13), Vopc, (330, 1, 2), K86, Some(VCmpxLeF32), [0; 4], K4, [c(Vopc, 86, Name(8955, 13), K77, None), c(Vopc, 86, Name(8955, 13), K77, None), c(Vopc, 86, Name(8955, 13), K77, None), c(Vopc, 22, Name(8955, 13), K77, None), c(Vopc, 150, Name(8955, 13), K79, None)]),
    r(Name(8968, 12), Vopc, (330, 1, 2), K86, Some(VCmpxOF32), [0; 4], K4, [c(Vopc, 87, Name(8968, 12), K77, None), c(Vopc, 87, Name(8968, 12), K77, None), c(Vopc, 87, Name(8968, 12), K77, None), c(Vopc, 23, Name(8968, 12), K77, None), c(Vopc, 151, Name(8968, 12), K79, None)]),
    r(Name(8980, 12), Vopc, (330, 1, 2), K86, Some(VCmpxUF32), [0; 4], K4, [c(Vopc, 88, Name(8980, 12), K77, None), c(Vopc, 88, Name(8980, 12), K77, None), c(Vopc, 88, Name(8980, 12), K77, None), c(Vopc, 24, Name(8980, 12), K77, None), c(Vopc, 152, Name(8980, 12), K79, None)]),
    r(Name(8992, 14), Vopc, (330, 1, 2), K86, Some(VCmpxNleF32), [0; 4], K4, [c(Vopc, 89, Name(8992, 14), K77, None), c(Vopc, 89, Name(8992, 14), K77, None), c(Vopc, 89, Name(8992, 14), K77, None), c(Vopc, 25, Name(8992, 14), K77, None), c(Vopc, 153, Name(8992, 14), K79, None)]),
    r(Name(9006, 14), Vopc, (330, 1, 2), K86, Some(VCmpxNlgF32), [0; 4], K4, [c(Vopc, 90, Name(9006, 14), K77, None), c(Vopc, 90, Name(9006, 14), K77, None), c(Vopc, 90, Name(9006, 14), K77, None), c(Vopc, 26, Name(9006, 14), K77, None), c(Vopc, 154, Name(9006, 14), K79, None)]),
    r(Name(9020, 14), Vopc, (330, 1, 2), K86, Some(VCmpxNltF32), [0; 4], K4, [c(Vopc, 91, Name(9020, 14), K77, None), c(Vopc, 91, Name(9020, 14), K77, None), c(Vopc, 91, Name(9020, 14), K77, None), c(Vopc, 27, Name(9020, 14), K77, None), c(Vopc, 155, Name(9020, 14), K79, None)]),
    r(Name(9034, 14), Vopc, (330, 1, 2), K86, Some(VCmpxNgeF32), [0; 4], K4, [c(Vopc, 92, Name(9034, 14), K77, None), c(Vopc, 92, Name(9034, 14), K77, None), c(Vopc, 92, Name(9034, 14), K77, None), c(Vopc, 28, Name(9034, 14), K77, None), c(Vopc, 156, Name(9034, 14), K79, None)]),
    r(Name(9048, 14), Vopc, (330, 1, 2), K86, Some(VCmpxNeqF32), [0; 4], K4, [c(Vopc, 93, Name(9048, 14), K77, None), c(Vopc, 93, Name(9048, 14), K77, None), c(Vopc, 93, Name(9048, 14), K77, None), c(Vopc, 29, Name(9048, 14), K77, None), c(Vopc, 157, Name(9048, 14), K79, None)]),
    r(Name(9062, 14), Vopc, (330, 1, 2), K86, Some(VCmpxNgtF32), [0; 4], K4, [c(Vopc, 94, Name(9062, 14), K77, None), c(Vopc, 94, Name(9062, 14), K77, None), c(Vopc, 94, Name(9062, 14), K77, None), c(Vopc, 30, Name(9062, 14), K77, None), c(Vopc, 158, Name(9062, 14), K79, None)]),
    r(Name(9090, 12), Vopc, (330, 1, 2), K86, Some(VCmpxTF32), [0; 4], K4, [c(Vopc, 95, Name(9076, 14), K77, None), c(Vopc, 95, Name(9076, 14), K77, None), c(Vopc, 95, Name(9076, 14), K77, None), c(Vopc, 31, Name(9076, 14), K77, None), c(Vopc, 159, Name(9090, 12), K79, None)]),
    r(Name(9102, 12), Vopc, (333, 1, 2), K86, Some(VCmpxFF64), [0; 4], K4, [c(Vopc, 112, Name(9102, 12), K80, None), c(Vopc, 112, Name(9102, 12), K80, None), c(Vopc, 112, Name(9102, 12), K80, None), c(Vopc, 48, Name(9102, 12), K80, None), c(Vopc, 160, Name(9102, 12), K80, None)]),
    r(Name(9114, 13), Vopc, (333, 1, 2), K86, Some(VCmpxGtF64), [0; 4], K4, [c(Vopc, 113, Name(9114, 13), K80, None), c(Vopc, 113, Name(9114, 13), K80, None), c(Vopc, 113, Name(9114, 13), K80, None), c(Vopc, 49, Name(9114, 13), K80, None), c(Vopc, 161, Name(9114, 13), K80, None)]),
    r(Name(9127, 13), Vopc, (333, 1, 2), K86, Some(VCmpxEqF64), [0; 4], K4, [c(Vopc, 114, Name(9127, 13), K80, None), c(Vopc, 114, Name(9127, 13), K80, None), c(Vopc, 114, Name(9127, 13), K80, None), c(Vopc, 50, Name(9127, 13), K80, None), c(Vopc, 162, Name(9127, 13), K80, None)]),
    r(Name(9140, 13), Vopc, (333, 1, 2), K86, Some(VCmpxGeF64), [0; 4], K4, [c(Vopc, 115, Name(9140, 13), K80, None), c(Vopc, 115, Name(9140, 13), K80, None), c(Vopc, 115, Name(9140, 13), K80, None), c(Vopc, 51, Name(9140, 13), K80, None), c(Vopc, 163, Name(9140, 13), K80, None)]),
    r(Name(9153, 13), Vopc, (333, 1, 2), K86, Some(VCmpxLtF64), [0; 4], K4, [c(Vopc, 116, Name(9153, 13), K80, None), c(Vopc, 116, Name(9153, 13), K80, None), c(Vopc, 116, Name(9153, 13), K80, None), c(Vopc, 52, Name(9153, 13), K80, None), c(Vopc, 164, Name(9153, 13), K80, None)]),
    r(Name(9166, 13), Vopc, (333, 1, 2), K86, Some(VCmpxLgF64), [0; 4], K4, [c(Vopc, 117, Name(9166, 13), K80, None), c(Vopc, 117, Name(9166, 13), K80, None), c(Vopc, 117, Name(9166, 13), K80, None), c(Vopc, 53, Name(9166, 13), K80, None), c(Vopc, 165, Name(9166, 13), K80, None)]),
    r(Name(9179, 13), Vopc, (333, 1, 2), K86, Some(VCmpxLeF64), [0; 4], K4, [c(Vopc, 118, Name(9179, 13), K80, None), c(Vopc, 118, Name(9179, 13), K80, None), c(Vopc, 118, Name(9179, 13), K80, None), c(Vopc, 54, Name(9179, 13), K80, None), c(Vopc, 166, Name(9179, 13), K80, None)]),
    r(Name(9192, 12), Vopc, (333, 1, 2), K86, Some(VCmpxOF64), [0; 4], K4, [c(Vopc, 119, Name(9192, 12), K80, None), c(Vopc, 119, Name(9192, 12), K80, None), c(Vopc, 119, Name(9192, 12), K80, None), c(Vopc, 55, Name(9192, 12), K80, None), c(Vopc, 167, Name(9192, 12), K80, None)]),
    r(Name(9204, 12), Vopc, (333, 1, 2), K86, Some(VCmpxUF64), [0; 4], K4, [c(Vopc, 120, Name(9204, 12), K80, None), c(Vopc, 120, Name(9204, 12), K80, None), c(Vopc, 120, Name(9204, 12), K80, None), c(Vopc, 56, Name(9204, 12), K80, None), c(Vopc, 168, Name(9204, 12), K80, None)]),
    r(Name(9216, 14), Vopc, (333, 1, 2), K86, Some(VCmpxNleF64), [0; 4], K4, [c(Vopc, 121, Name(9216, 14), K80, None), c(Vopc, 121, Name(9216, 14), K80, None), c(Vopc, 121, Name(9216, 14), K80, None), c(Vopc, 57, Name(9216, 14), K80, None), c(Vopc, 169, Name(9216, 14), K80, None)]),
    r(Name(9230, 14), Vopc, (333, 1, 2), K86, Some(VCmpxNlgF64), [0; 4], K4, [c(Vopc, 122, Name(9230, 14), K80, None), c(Vopc, 122, Name(9230, 14), K80, None), c(Vopc, 122, Name(9230, 14), K80, None), c(Vopc, 58, Name(9230, 14), K80, None), c(Vopc, 170, Name(9230, 14), K80, None)]),
    r(Name(9244, 14), Vopc, (333, 1, 2), K86, Some(VCmpxNltF64), [0; 4], K4, [c(Vopc, 123, Name(9244, 14), K80, None), c(Vopc, 123, Name(9244, 14), K80, None), c(Vopc, 123, Name(9244, 14), K80, None), c(Vopc, 59, Name(9244, 14), K80, None), c(Vopc, 171, Name(9244, 14), K80, None)]),
    r(Name(9258, 14), Vopc, (333, 1, 2), K86, Some(VCmpxNgeF64), [0; 4], K4, [c(Vopc, 124, Name(9258, 14), K80, None), c(Vopc, 124, Name(9258, 14), K80, None), c(Vopc, 124, Name(9258, 14), K80, None), c(Vopc, 60, Name(9258, 14), K80, None), c(Vopc, 172, Name(9258, 14), K80, None)]),
    r(Name(9272, 14), Vopc, (333, 1, 2), K86, Some(VCmpxNeqF64), [0; 4], K4, [c(Vopc, 125, Name(9272, 14), K80, None), c(Vopc, 125, Name(9272, 14), K80, None), c(Vopc, 125, Name(9272, 14), K80, None), c(Vopc, 61, Name(9272, 14), K80, None), c(Vopc, 173, Name(9272, 14), K80, None)]),
    r(Name(9286, 14), Vopc, (333, 1, 2), K86, Some(VCmpxNgtF64), [0; 4], K4, [c(Vopc, 126, Name(9286, 14), K80, None), c(Vopc, 126, Name(9286, 14), K80, None), c(Vopc, 126, Name(9286, 14), K80, None), c(Vopc, 62, Name(9286, 14), K80, None), c(Vopc, 174, Name(9286, 14), K80, None)]),
    r(Name(9314, 12), Vopc, (333, 1, 2), K86, Some(VCmpxTF64), [0; 4], K4, [c(Vopc, 127, Name(9300, 14), K80, None), c(Vopc, 127, Name(9300, 14), K80, None), c(Vopc, 127, Name(9300, 14), K80, None), c(Vopc, 63, Name(9300, 14), K80, None), c(Vopc, 175, Name(9314, 12), K80, None)]),
    r(Name(9326, 13), Vopc, (336, 1, 2), K86, Some(VCmpxGtI16), [0; 4], K4, [c(Vopc, 177, Name(9326, 13), K81, None), c(Vopc, 177, Name(9326, 13), K81, None), c(Vopc, 177, Name(9326, 13), K81, None), c(Vopc, 153, Name(9326, 13), K81, None), c(Vopc, 177, Name(9326, 13), K47, None)]),
    r(Name(9339, 13), Vopc, (336, 1, 2), K86, Some(VCmpxEqI16), [0; 4], K4, [c(Vopc, 178, Name(9339, 13), K81, None), c(Vopc, 178, Name(9339, 13), K81, None), c(Vopc, 178, Name(9339, 13), K81, None), c(Vopc, 154, Name(9339, 13), K81, None), c(Vopc, 178, Name(9339, 13), K47, None)]),
    r(Name(9352, 13), Vopc, (336, 1, 2), K86, Some(VCmpxGeI16), [0; 4], K4, [c(Vopc, 179, Name(9352, 13), K81, None), c(Vopc, 179, Name(9352, 13), K81, None), c(Vopc, 179, Name(9352, 13), K81, None), c(Vopc, 155, Name(9352, 13), K81, None), c(Vopc, 179, Name(9352, 13), K47, None)]),
    r(Name(9365, 13), Vopc, (336, 1, 2), K86, Some(VCmpxLtI16), [0; 4], K4, [c(Vopc, 180, Name(9365, 13), K81, None), c(Vopc, 180, Name(9365, 13), K81, None), c(Vopc, 180, Name(9365, 13), K81, None), c(Vopc, 156, Name(9365, 13), K81, None), c(Vopc, 180, Name(9365, 13), K47, None)]),
    r(Name(9378, 13), Vopc, (336, 1, 2), K86, Some(VCmpxNeI16), [0; 4], K4, [c(Vopc, 181, Name(9378, 13), K81, None), c(Vopc, 181, Name(9378, 13), K81, None), c(Vopc, 181, Name(9378, 13), K81, None), c(Vopc, 157, Name(9378, 13), K81, None), c(Vopc, 181, Name(9378, 13), K47, None)]),
    r(Name(9391, 13), Vopc, (336, 1, 2), K86, Some(VCmpxLeI16), [0; 4], K4, [c(Vopc, 182, Name(9391, 13), K81, None), c(Vopc, 182, Name(9391, 13), K81, None), c(Vopc, 182, Name(9391, 13), K81, None), c(Vopc, 158, Name(9391, 13), K81, None), c(Vopc, 182, Name(9391, 13), K47, None)]),
    r(Name(9404, 13), Vopc, (336, 1, 2), K86, Some(VCmpxGtU16), [0; 4], K4, [c(Vopc, 185, Name(9404, 13), K81, None), c(Vopc, 185, Name(9404, 13), K81, None), c(Vopc, 185, Name(9404, 13), K81, None), c(Vopc, 185, Name(9404, 13), K81, None), c(Vopc, 185, Name(9404, 13), K47, None)]),
    r(Name(9417, 13), Vopc, (336, 1, 2), K86, Some(VCmpxEqU16), [0; 4], K4, [c(Vopc, 186, Name(9417, 13), K81, None), c(Vopc, 186, Name(9417, 13), K81, None), c(Vopc, 186, Name(9417, 13), K81, None), c(Vopc, 186, Name(9417, 13), K81, None), c(Vopc, 186, Name(9417, 13), K47, None)]),
    r(Name(9430, 13), Vopc, (336, 1, 2), K86, Some(VCmpxGeU16), [0; 4], K4, [c(Vopc, 187, Name(9430, 13), K81, None), c(Vopc, 187, Name(9430, 13), K81, None), c(Vopc, 187, Name(9430, 13), K81, None), c(Vopc, 187, Name(9430, 13), K81, None), c(Vopc, 187, Name(9430, 13), K47, None)]),
    r(Name(9443, 13), Vopc, (336, 1, 2), K86, Some(VCmpxLtU16), [0; 4], K4, [c(Vopc, 188, Name(9443, 13), K81, None), c(Vopc, 188, Name(9443, 13), K81, None), c(Vopc, 188, Name(9443, 13), K81, None), c(Vopc, 188, Name(9443, 13), K81, None), c(Vopc, 188, Name(9443, 13), K47, None)]),
    r(Name(9456, 13), Vopc, (336, 1, 2), K86, Some(VCmpxNeU16), [0; 4], K4, [c(Vopc, 189, Name(9456, 13), K81, None), c(Vopc, 189, Name(9456, 13), K81, None), c(Vopc, 189, Name(9456, 13), K81, None), c(Vopc, 189, Name(9456, 13), K81, None), c(Vopc, 189, Name(9456, 13), K47, None)]),
    r(Name(9469, 13), Vopc, (336, 1, 2), K86, Some(VCmpxLeU16), [0; 4], K4, [c(Vopc, 190, Name(9469, 13), K81, None), c(Vopc, 190, Name(9469, 13), K81, None), c(Vopc, 190, Name(9469, 13), K81, None), c(Vopc, 190, Name(9469, 13), K81, None), c(Vopc, 190, Name(9469, 13), K47, None)]),
    r(Name(9482, 12), Vopc, (339, 1, 2), K86, Some(VCmpxFI32), [0; 4], K4, [c(Vopc, 208, Name(9482, 12), K81, None), c(Vopc, 208, Name(9482, 12), K81, None), c(Vopc, 208, Name(9482, 12), K81, None), c(Vopc, 144, Name(9482, 12), K81, None), c(Vopc, 192, Name(9482, 12), K34, None)]),
    r(Name(9494, 13), Vopc, (339, 1, 2), K86, Some(VCmpxGtI32), [0; 4], K4, [c(Vopc, 209, Name(9494, 13), K81, None), c(Vopc, 209, Name(9494, 13), K81, None), c(Vopc, 209, Name(9494, 13), K81, None), c(Vopc, 145, Name(9494, 13), K81, None), c(Vopc, 193, Name(9494, 13), K34, None)]),
    r(Name(9507, 13), Vopc, (339, 1, 2), K86, Some(VCmpxEqI32), [0; 4], K4, [c(Vopc, 210, Name(9507, 13), K81, None), c(Vopc, 210, Name(9507, 13), K81, None), c(Vopc, 210, Name(9507, 13), K81, None), c(Vopc, 146, Name(9507, 13), K81, None), c(Vopc, 194, Name(9507, 13), K34, None)]),
    r(Name(9520, 13), Vopc, (339, 1, 2), K86, Some(VCmpxGeI32), [0; 4], K4, [c(Vopc, 211, Name(9520, 13), K81, None), c(Vopc, 211, Name(9520, 13), K81, None), c(Vopc, 211, Name(9520, 13), K81, None), c(Vopc, 147, Name(9520, 13), K81, None), c(Vopc, 195, Name(9520, 13), K34, None)]),
    r(Name(9533, 13), Vopc, (339, 1, 2), K86, Some(VCmpxLtI32), [0; 4], K4, [c(Vopc, 212, Name(9533, 13), K81, None), c(Vopc, 212, Name(9533, 13), K81, None), c(Vopc, 212, Name(9533, 13), K81, None), c(Vopc, 148, Name(9533, 13), K81, None), c(Vopc, 196, Name(9533, 13), K34, None)]),
    r(Name(9546, 13), Vopc, (339, 1, 2), K86, Some(VCmpxNeI32), [0; 4], K4, [c(Vopc, 213, Name(9546, 13), K81, None), c(Vopc, 213, Name(9546, 13), K81, None), c(Vopc, 213, Name(9546, 13), K81, None), c(Vopc, 149, Name(9546, 13), K81, None), c(Vopc, 197, Name(9546, 13), K34, None)]),
    r(Name(9559, 13), Vopc, (339, 1, 2), K86, Some(VCmpxLeI32), [0; 4], K4, [c(Vopc, 214, Name(9559, 13), K81, None), c(Vopc, 214, Name(9559, 13), K81, None), c(Vopc, 214, Name(9559, 13), K81, None), c(Vopc, 150, Name(9559, 13), K81, None), c(Vopc, 198, Name(9559, 13), K34, None)]),
    r(Name(9572, 12), Vopc, (339, 1, 2), K86, Some(VCmpxTI32), [0; 4], K4, [c(Vopc, 215, Name(9572, 12), K81, None), c(Vopc, 215, Name(9572, 12), K81, None), c(Vopc, 215, Name(9572, 12), K81, None), c(Vopc, 151, Name(9572, 12), K81, None), c(Vopc, 199, Name(9572, 12), K34, None)]),
    r(Name(9584, 12), Vopc, (339, 1, 2), K86, Some(VCmpxFU32), [0; 4], K4, [c(Vopc, 216, Name(9584, 12), K81, None), c(Vopc, 216, Name(9584, 12), K81, None), c(Vopc, 216, Name(9584, 12), K81, None), c(Vopc, 208, Name(9584, 12), K81, None), c(Vopc, 200, Name(9584, 12), K34, None)]),
    r(Name(9596, 13), Vopc, (339, 1, 2), K86, Some(VCmpxGtU32), [0; 4], K4, [c(Vopc, 217, Name(9596, 13), K81, None), c(Vopc, 217, Name(9596, 13), K81, None), c(Vopc, 217, Name(9596, 13), K81, None), c(Vopc, 209, Name(9596, 13), K81, None), c(Vopc, 201, Name(9596, 13), K34, None)]),
    r(Name(9609, 13), Vopc, (339, 1, 2), K86, Some(VCmpxEqU32), [0; 4], K4, [c(Vopc, 218, Name(9609, 13), K81, None), c(Vopc, 218, Name(9609, 13), K81, None), c(Vopc, 218, Name(9609, 13), K81, None), c(Vopc, 210, Name(9609, 13), K81, None), c(Vopc, 202, Name(9609, 13), K34, None)]),
    r(Name(9622, 13), Vopc, (339, 1, 2), K86, Some(VCmpxGeU32), [0; 4], K4, [c(Vopc, 219, Name(9622, 13), K81, None), c(Vopc, 219, Name(9622, 13), K81, None), c(Vopc, 219, Name(9622, 13), K81, None), c(Vopc, 211, Name(9622, 13), K81, None), c(Vopc, 203, Name(9622, 13), K34, None)]),
    r(Name(9635, 13), Vopc, (339, 1, 2), K86, Some(VCmpxLtU32), [0; 4], K4, [c(Vopc, 220, Name(9635, 13), K81, None), c(Vopc, 220, Name(9635, 13), K81, None), c(Vopc, 220, Name(9635, 13), K81, None), c(Vopc, 212, Name(9635, 13), K81, None), c(Vopc, 204, Name(9635, 13), K34, None)]),
    r(Name(9648, 13), Vopc, (339, 1, 2), K86, Some(VCmpxNeU32), [0; 4], K4, [c(Vopc, 221, Name(9648, 13), K81, None), c(Vopc, 221, Name(9648, 13), K81, None), c(Vopc, 221, Name(9648, 13), K81, None), c(Vopc, 213, Name(9648, 13), K81, None), c(Vopc, 205, Name(9648, 13), K34, None)]),
    r(Name(9661, 13), Vopc, (339, 1, 2), K86, Some(VCmpxLeU32), [0; 4], K4, [c(Vopc, 222, Name(9661, 13), K81, None), c(Vopc, 222, Name(9661, 13), K81, None), c(Vopc, 222, Name(9661, 13), K81, None), c(Vopc, 214, Name(9661, 13), K81, None), c(Vopc, 206, Name(9661, 13), K34, None)]),
    r(Name(9674, 12), Vopc, (339, 1, 2), K86, Some(VCmpxTU32), [0; 4], K4, [c(Vopc, 223, Name(9674, 12), K81, None), c(Vopc, 223, Name(9674, 12), K81, None), c(Vopc, 223, Name(9674, 12), K81, None), c(Vopc, 215, Name(9674, 12), K81, None), c(Vopc, 207, Name(9674, 12), K34, None)]),
    r(Name(9686, 12), Vopc, (342, 1, 2), K86, Some(VCmpxFI64), [0; 4], K4, [c(Vopc, 240, Name(9686, 12), K30, None), c(Vopc, 240, Name(9686, 12), K30, None), c(Vopc, 240, Name(9686, 12), K30, None), c(Vopc, 176, Name(9686, 12), K30, None), c(Vopc, 208, Name(9686, 12), K30, None)]),
    r(Name(9698, 13), Vopc, (342, 1, 2), K86, Some(VCmpxGtI64), [0; 4], K4, [c(Vopc, 241, Name(9698, 13), K30, None), c(Vopc, 241, Name(9698, 13), K30, None), c(Vopc, 241, Name(9698, 13), K30, None), c(Vopc, 177, Name(9698, 13), K30, None), c(Vopc, 209, Name(9698, 13), K30, None)]),
    r(Name(9711, 13), Vopc, (342, 1, 2), K86, Some(VCmpxEqI64), [0; 4], K4, [c(Vopc, 242, Name(9711, 13), K30, None), c(Vopc, 242, Name(9711, 13), K30, None), c(Vopc, 242, Name(9711, 13), K30, None), c(Vopc, 178, Name(9711, 13), K30, None), c(Vopc, 210, Name(9711, 13), K30, None)]),
    r(Name(9724, 13), Vopc, (342, 1, 2), K86, Some(VCmpxGeI64), [0; 4], K4, [c(Vopc, 243, Name(9724, 13), K30, None), c(Vopc, 243, Name(9724, 13), K30, None), c(Vopc, 243, Name(9724, 13), K30, None), c(Vopc, 179, Name(9724, 13), K30, None), c(Vopc, 211, Name(9724, 13), K30, None)]),
    r(Name(9737, 13), Vopc, (342, 1, 2), K86, Some(VCmpxLtI64), [0; 4], K4, [c(Vopc, 244, Name(9737, 13), K30, None), c(Vopc, 244, Name(9737, 13), K30, None), c(Vopc, 244, Name(9737, 13), K30, None), c(Vopc, 180, Name(9737, 13), K30, None), c(Vopc, 212, Name(9737, 13), K30, None)]),
    r(Name(9750, 13), Vopc, (342, 1, 2), K86, Some(VCmpxNeI64), [0; 4], K4, [c(Vopc, 245, Name(9750, 13), K30, None), c(Vopc, 245, Name(9750, 13), K30, None), c(Vopc, 245, Name(9750, 13), K30, None), c(Vopc, 181, Name(9750, 13), K30, None), c(Vopc, 213, Name(9750, 13), K30, None)]),
    r(Name(9763, 13), Vopc, (342, 1, 2), K86, Some(VCmpxLeI64), [0; 4], K4, [c(Vopc, 246, Name(9763, 13), K30, None), c(Vopc, 246, Name(9763, 13), K30, None), c(Vopc, 246, Name(9763, 13), K30, None), c(Vopc, 182, Name(9763, 13), K30, None), c(Vopc, 214, Name(9763, 13), K30, None)]),
    r(Name(9776, 12), Vopc, (342, 1, 2), K86, Some(VCmpxTI64), [0; 4], K4, [c(Vopc, 247, Name(9776, 12), K30, None), c(Vopc, 247, Name(9776, 12), K30, None), c(Vopc, 247, Name(9776, 12), K30, None), c(Vopc, 183, Name(9776, 12), K30, None), c(Vopc, 215, Name(9776, 12), K30, None)]),
    r(Name(9788, 12), Vopc, (342, 1, 2), K86, Some(VCmpxFU64), [0; 4], K4, [c(Vopc, 248, Name(9788, 12), K30, None), c(Vopc, 248, Name(9788, 12), K30, None), c(Vopc, 248, Name(9788, 12), K30, None), c(Vopc, 240, Name(9788, 12), K30, None), c(Vopc, 216, Name(9788, 12), K30, None)]),
    r(Name(9800, 13), Vopc, (342, 1, 2), K86, Some(VCmpxGtU64), [0; 4], K4, [c(Vopc, 249, Name(9800, 13), K30, None), c(Vopc, 249, Name(9800, 13), K30, None), c(Vopc, 249, Name(9800, 13), K30, None), c(Vopc, 241, Name(9800, 13), K30, None), c(Vopc, 217, Name(9800, 13), K30, None)]),
    r(Name(9813, 13), Vopc, (342, 1, 2), K86, Some(VCmpxEqU64), [0; 4], K4, [c(Vopc, 250, Name(9813, 13), K30, None), c(Vopc, 250, Name(9813, 13), K30, None), c(Vopc, 250, Name(9813, 13), K30, None), c(Vopc, 242, Name(9813, 13), K30, None), c(Vopc, 218, Name(9813, 13), K30, None)]),
    r(Name(9826, 13), Vopc, (342, 1, 2), K86, Some(VCmpxGeU64), [0; 4], K4, [c(Vopc, 251, Name(9826, 13), K30, None), c(Vopc, 251, Name(9826, 13), K30, None), c(Vopc, 251, Name(9826, 13), K30, None), c(Vopc, 243, Name(9826, 13), K30, None), c(Vopc, 219, Name(9826, 13), K30, None)]),
    r(Name(9839, 13), Vopc, (342, 1, 2), K86, Some(VCmpxLtU64), [0; 4], K4, [c(Vopc, 252, Name(9839, 13), K30, None), c(Vopc, 252, Name(9839, 13), K30, None), c(Vopc, 252, Name(9839, 13), K30, None), c(Vopc, 244, Name(9839, 13), K30, None), c(Vopc, 220, Name(9839, 13), K30, None)]),
    r(Name(9852, 13), Vopc, (342, 1, 2), K86, Some(VCmpxNeU64), [0; 4], K4, [c(Vopc, 253, Name(9852, 13), K30, None), c(Vopc, 253, Name(9852, 13), K30, None), c(Vopc, 253, Name(9852, 13), K30, None), c(Vopc, 245, Name(9852, 13), K30, None), c(Vopc, 221, Name(9852, 13), K30, None)]),
    r(Name(9865, 13), Vopc, (342, 1, 2), K86, Some(VCmpxLeU64), [0; 4], K4, [c(Vopc, 254, Name(9865, 13), K30, None), c(Vopc, 254, Name(9865, 13), K30, None), c(Vopc, 254, Name(9865, 13), K30, None), c(Vopc, 246, Name(9865, 13), K30, None), c(Vopc, 222, Name(9865, 13), K30, None)]),
    r(Name(9878, 12), Vopc, (342, 1, 2), K86, Some(VCmpxTU64), [0; 4], K4, [c(Vopc, 255, Name(9878, 12), K30, None), c(Vopc, 255, Name(9878, 12), K30, None), c(Vopc, 255, Name(9878, 12), K30, None), c(Vopc, 247, Name(9878, 12), K30, None), c(Vopc, 223, Name(9878, 12), K30, None)]),
    r(Name(9890, 16), Vopc, (345, 1, 2), K86, None, [0; 4], K4, [c(Vopc, 21, Name(9890, 16), K82, None), c(Vopc, 21, Name(9890, 16), K82, None), c(Vopc, 21, Name(9890, 16), K82, None), c(Vopc, 159, Name(9890, 16), K82, None), c(Vopc, 253, Name(9890, 16), K83, None)]),
    r(Name(9906, 16), Vopc, (348, 1, 2), K86, None, [0; 4], K4, [c(Vopc, 17, Name(9906, 16), K82, None), c(Vopc, 17, Name(9906, 16), K82, None), c(Vopc, 17, Name(9906, 16), K82, None), c(Vopc, 152, Name(9906, 16), K82, None), c(Vopc, 254, Name(9906, 16), K84, None)]),
    r(Name(9922, 16), Vopc, (351, 1, 2), K86, None, [0; 4], K4, [c(Vopc, 19, Name(9922, 16), K85, None), c(Vopc, 19, Name(9922, 16), K85, None), c(Vopc, 19, Name(9922, 16), K85, None), c(Vopc, 184, Name(9922, 16), K85, None), c(Vopc, 255, Name(9922, 16), K85, None)]),
    r(Name(9938, 11), Vopc, (309, 1, 2), K3, Some(VCmpFI16), [0; 4], K4, [c(Vopc, 160, Name(9938, 11), K81, None), c(Vopc, 160, Name(9938, 11), K81, None), c(Vopc, 160, Name(9938, 11), K81, None), None, None]),
    r(Name(9949, 11), Vopc, (309, 1, 2), K3, Some(VCmpTI16), [0; 4], K4, [c(Vopc, 167, Name(9949, 11), K81, None), c(Vopc, 167, Name(9949, 11), K81, None), c(Vopc, 167, Name(9949, 11), K81, None), None, None]),
    r(Name(9960, 11), Vopc, (309, 1, 2), K3, Some(VCmpFU16), [0; 4], K4, [c(Vopc, 168, Name(9960, 11), K81, None), c(Vopc, 168, Name(9960, 11), K81, None), c(Vopc, 168, Name(9960, 11), K81, None), None, None]),
    r(Name(9971, 11), Vopc, (309, 1, 2), K3, Some(VCmpTU16), [0; 4], K4, [c(Vopc, 175, Name(9971, 11), K81, None), c(Vopc, 175, Name(9971, 11), K81, None), c(Vopc, 175, Name(9971, 11), K81, None), None, None]),
    r(Name(9982, 12), Vopc, (336, 1, 2), K86, Some(VCmpxFI16), [0; 4], K4, [c(Vopc, 176, Name(9982, 12), K81, None), c(Vopc, 176, Name(9982, 12), K81, None), c(Vopc, 176, Name(9982, 12), K81, None), None, None]),
    r(Name(9994, 12), Vopc, (336, 1, 2), K86, Some(VCmpxTI16), [0; 4], K4, [c(Vopc, 183, Name(9994, 12), K81, None), c(Vopc, 183, Name(9994, 12), K81, None), c(Vopc, 183, Name(9994, 12), K81, None), None, None]),
    r(Name(10006, 12), Vopc, (336, 1, 2), K86, Some(VCmpxFU16), [0; 4], K4, [c(Vopc, 184, Name(10006, 12), K81, None), c(Vopc, 184, Name(10006, 12), K81, None), c(Vopc, 184, Name(10006, 12), K81, None), None, None]),
    r(Name(10018, 12), Vopc, (336, 1, 2), K86, Some(VCmpxTU16), [0; 4], K4, [c(Vopc, 191, Name(10018, 12), K81, None), c(Vopc, 191, Name(10018, 12), K81, None), c(Vopc, 191, Name(10018, 12), K81, None), None, None]),
    r(Name(10046, 18), Vop3, (354, 1, 3), K3, Some(VFmaDx9ZeroF32), [0; 4], K4, [None, None, None, c(Vop3, 320, Name(10030, 16), K87, Some(Feature::Gfx103Instructions)), c(Vop3, 521, Name(10046, 18), K87, Some(Feature::Gfx103Instructions))]),
    r(Name(10064, 13), Vop3, (358, 1, 3), K3, Some(VMadI32I24), [0; 4], K4, [c(Vop3, 450, Name(10064, 13), K88, None), c(Vop3, 450, Name(10064, 13), K88, None), c(Vop3, 450, Name(10064, 13), K88, None), c(Vop3, 322, Name(10064, 13), K88, None), c(Vop3, 522, Name(10064, 13), K89, None)]),
    r(Name(10077, 13), Vop3, (358, 1, 3), K3, Some(VMadU32U24), [0; 4], K4, [c(Vop3, 451, Name(10077, 13), K88, None), c(Vop3, 451, Name(10077, 13), K88, None), c(Vop3, 451, Name(10077, 13), K88, None), c(Vop3, 323, Name(10077, 13), K88, None), c(Vop3, 523, Name(10077, 13), K89, None)]),
    r(Name(10090, 12), Vop3, (354, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 452, Name(10090, 12), K87, None), c(Vop3, 452, Name(10090, 12), K87, None), c(Vop3, 452, Name(10090, 12), K87, None), c(Vop3, 324, Name(10090, 12), K87, None), c(Vop3, 524, Name(10090, 12), K90, None)]),
    r(Name(10102, 12), Vop3, (354, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 453, Name(10102, 12), K87, None), c(Vop3, 453, Name(10102, 12), K87, None), c(Vop3, 453, Name(10102, 12), K87, None), c(Vop3, 325, Name(10102, 12), K87, None), c(Vop3, 525, Name(10102, 12), K90, None)]),
    r(Name(10114, 12), Vop3, (354, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 454, Name(10114, 12), K87, None), c(Vop3, 454, Name(10114, 12), K87, None), c(Vop3, 454, Name(10114, 12), K87, None), c(Vop3, 326, Name(10114, 12), K87, None), c(Vop3, 526, Name(10114, 12), K90, None)]),
    r(Name(10126, 12), Vop3, (354, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 455, Name(10126, 12), K87, None), c(Vop3, 455, Name(10126, 12), K87, None), c(Vop3, 455, Name(10126, 12), K87, None), c(Vop3, 327, Name(10126, 12), K87, None), c(Vop3, 527, Name(10126, 12), K90, None)]),
    r(Name(10138, 9), Vop3, (358, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 456, Name(10138, 9), K2, None), c(Vop3, 456, Name(10138, 9), K2, None), c(Vop3, 456, Name(10138, 9), K2, None), c(Vop3, 328, Name(10138, 9), K2, None), c(Vop3, 528, Name(10138, 9), K91, None)]),
    r(Name(10147, 9), Vop3, (358, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 457, Name(10147, 9), K2, None), c(Vop3, 457, Name(10147, 9), K2, None), c(Vop3, 457, Name(10147, 9), K2, None), c(Vop3, 329, Name(10147, 9), K2, None), c(Vop3, 529, Name(10147, 9), K91, None)]),
    r(Name(10156, 9), Vop3, (358, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 458, Name(10156, 9), K2, None), c(Vop3, 458, Name(10156, 9), K2, None), c(Vop3, 458, Name(10156, 9), K2, None), c(Vop3, 330, Name(10156, 9), K2, None), c(Vop3, 530, Name(10156, 9), K91, None)]),
    r(Name(10165, 9), Vop3, (354, 1, 3), K3, Some(VFmaF32), [0; 4], K4, [c(Vop3, 459, Name(10165, 9), K87, None), c(Vop3, 459, Name(10165, 9), K87, None), c(Vop3, 459, Name(10165, 9), K87, None), c(Vop3, 331, Name(10165, 9), K87, None), c(Vop3, 531, Name(10165, 9), K90, None)]),
    r(Name(10174, 9), Vop3, (362, 1, 3), K3, Some(VFmaF64), [0; 4], K4, [c(Vop3, 460, Name(10174, 9), K87, None), c(Vop3, 460, Name(10174, 9), K87, None), c(Vop3, 460, Name(10174, 9), K87, None), c(Vop3, 332, Name(10174, 9), K87, None), c(Vop3, 532, Name(10174, 9), K87, None)]),
    r(Name(10183, 9), Vop3, (358, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 461, Name(10183, 9), K2, None), c(Vop3, 461, Name(10183, 9), K2, None), c(Vop3, 461, Name(10183, 9), K2, None), c(Vop3, 333, Name(10183, 9), K2, None), c(Vop3, 533, Name(10183, 9), K91, None)]),
    r(Name(10192, 14), Vop3, (366, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 462, Name(10192, 14), K92, None), c(Vop3, 462, Name(10192, 14), K92, None), c(Vop3, 462, Name(10192, 14), K92, None), c(Vop3, 334, Name(10192, 14), K92, None), c(Vop3, 534, Name(10192, 14), K93, None)]),
    r(Name(10206, 15), Vop3, (366, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 463, Name(10206, 15), K92, None), c(Vop3, 463, Name(10206, 15), K92, None), c(Vop3, 463, Name(10206, 15), K92, None), c(Vop3, 335, Name(10206, 15), K92, None), c(Vop3, 535, Name(10206, 15), K93, None)]),
    r(Name(10221, 12), Vop3, (354, 1, 3), K3, None, [0; 4], K4, [None, None, None, c(Vop3, 336, Name(10221, 12), K87, None), c(Vop3, 536, Name(10221, 12), K90, None)]),
    r(Name(10233, 10), Vop3, (354, 1, 3), K3, Some(VMin3F32), [0; 4], K4, [c(Vop3, 464, Name(10233, 10), K87, None), c(Vop3, 464, Name(10233, 10), K87, None), c(Vop3, 464, Name(10233, 10), K87, None), c(Vop3, 337, Name(10233, 10), K87, None), c(Vop3, 537, Name(10233, 10), K90, None)]),
    r(Name(10243, 10), Vop3, (358, 1, 3), K3, Some(VMin3I32), [0; 4], K4, [c(Vop3, 465, Name(10243, 10), K2, None), c(Vop3, 465, Name(10243, 10), K2, None), c(Vop3, 465, Name(10243, 10), K2, None), c(Vop3, 338, Name(10243, 10), K2, None), c(Vop3, 538, Name(10243, 10), K91, None)]),
    r(Name(10253, 10), Vop3, (358, 1, 3), K3, Some(VMin3U32), [0; 4], K4, [c(Vop3, 466, Name(10253, 10), K2, None), c(Vop3, 466, Name(10253, 10), K2, None), c(Vop3, 466, Name(10253, 10), K2, None), c(Vop3, 339, Name(10253, 10), K2, None), c(Vop3, 539, Name(10253, 10), K91, None)]),
    r(Name(10263, 10), Vop3, (354, 1, 3), K3, Some(VMax3F32), [0; 4], K4, [c(Vop3, 467, Name(10263, 10), K87, None), c(Vop3, 467, Name(10263, 10), K87, None), c(Vop3, 467, Name(10263, 10), K87, None), c(Vop3, 340, Name(10263, 10), K87, None), c(Vop3, 540, Name(10263, 10), K90, None)]),
    r(Name(10273, 10), Vop3, (358, 1, 3), K3, Some(VMax3I32), [0; 4], K4, [c(Vop3, 468, Name(10273, 10), K2, None), c(Vop3, 468, Name(10273, 10), K2, None), c(Vop3, 468, Name(10273, 10), K2, None), c(Vop3, 341, Name(10273, 10), K2, None), c(Vop3, 541, Name(10273, 10), K91, None)]),
    r(Name(10283, 10), Vop3, (358, 1, 3), K3, Some(VMax3U32), [0; 4], K4, [c(Vop3, 469, Name(10283, 10), K2, None), c(Vop3, 469, Name(10283, 10), K2, None), c(Vop3, 469, Name(10283, 10), K2, None), c(Vop3, 342, Name(10283, 10), K2, None), c(Vop3, 542, Name(10283, 10), K91, None)]),
    r(Name(10293, 10), Vop3, (354, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 470, Name(10293, 10), K87, None), c(Vop3, 470, Name(10293, 10), K87, None), c(Vop3, 470, Name(10293, 10), K87, None), c(Vop3, 343, Name(10293, 10), K87, None), c(Vop3, 543, Name(10293, 10), K90, None)]),
    r(Name(10303, 10), Vop3, (358, 1, 3), K3, Some(VMed3I32), [0; 4], K4, [c(Vop3, 471, Name(10303, 10), K2, None), c(Vop3, 471, Name(10303, 10), K2, None), c(Vop3, 471, Name(10303, 10), K2, None), c(Vop3, 344, Name(10303, 10), K2, None), c(Vop3, 544, Name(10303, 10), K91, None)]),
    r(Name(10313, 10), Vop3, (358, 1, 3), K3, Some(VMed3U32), [0; 4], K4, [c(Vop3, 472, Name(10313, 10), K2, None), c(Vop3, 472, Name(10313, 10), K2, None), c(Vop3, 472, Name(10313, 10), K2, None), c(Vop3, 345, Name(10313, 10), K2, None), c(Vop3, 545, Name(10313, 10), K91, None)]),
    r(Name(10323, 8), Vop3, (358, 1, 3), K3, Some(VSadU8), [0; 4], K4, [c(Vop3, 473, Name(10323, 8), K88, None), c(Vop3, 473, Name(10323, 8), K88, None), c(Vop3, 473, Name(10323, 8), K88, None), c(Vop3, 346, Name(10323, 8), K88, None), c(Vop3, 546, Name(10323, 8), K89, None)]),
    r(Name(10331, 11), Vop3, (358, 1, 3), K3, Some(VSadHiU8), [0; 4], K4, [c(Vop3, 474, Name(10331, 11), K88, None), c(Vop3, 474, Name(10331, 11), K88, None), c(Vop3, 474, Name(10331, 11), K88, None), c(Vop3, 347, Name(10331, 11), K88, None), c(Vop3, 547, Name(10331, 11), K89, None)]),
    r(Name(10342, 9), Vop3, (358, 1, 3), K3, Some(VSadU16), [0; 4], K4, [c(Vop3, 475, Name(10342, 9), K88, None), c(Vop3, 475, Name(10342, 9), K88, None), c(Vop3, 475, Name(10342, 9), K88, None), c(Vop3, 348, Name(10342, 9), K88, None), c(Vop3, 548, Name(10342, 9), K89, None)]),
    r(Name(10351, 9), Vop3, (358, 1, 3), K3, Some(VSadU32), [0; 4], K4, [c(Vop3, 476, Name(10351, 9), K88, None), c(Vop3, 476, Name(10351, 9), K88, None), c(Vop3, 476, Name(10351, 9), K88, None), c(Vop3, 349, Name(10351, 9), K88, None), c(Vop3, 549, Name(10351, 9), K89, None)]),
    r(Name(10360, 15), Vop3, (370, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 477, Name(10360, 15), K94, None), c(Vop3, 477, Name(10360, 15), K94, None), c(Vop3, 477, Name(10360, 15), K94, None), c(Vop3, 350, Name(10360, 15), K94, None), c(Vop3, 550, Name(10360, 15), K95, None)]),
    r(Name(10375, 15), Vop3, (354, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 478, Name(10375, 15), K87, None), c(Vop3, 478, Name(10375, 15), K87, None), c(Vop3, 478, Name(10375, 15), K87, None), c(Vop3, 351, Name(10375, 15), K87, None), c(Vop3, 551, Name(10375, 15), K87, None)]),
    r(Name(10390, 15), Vop3, (362, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 479, Name(10390, 15), K87, None), c(Vop3, 479, Name(10390, 15), K87, None), c(Vop3, 479, Name(10390, 15), K87, None), c(Vop3, 352, Name(10390, 15), K87, None), c(Vop3, 552, Name(10390, 15), K87, None)]),
    r(Name(10405, 14), Vop3, (354, 1, 3), K96, None, [0; 4], K4, [c(Vop3, 482, Name(10405, 14), K87, None), c(Vop3, 482, Name(10405, 14), K87, None), c(Vop3, 482, Name(10405, 14), K87, None), c(Vop3, 367, Name(10405, 14), K87, None), c(Vop3, 567, Name(10405, 14), K87, None)]),
    r(Name(10419, 14), Vop3, (362, 1, 3), K96, None, [0; 4], K4, [c(Vop3, 483, Name(10419, 14), K87, None), c(Vop3, 483, Name(10419, 14), K87, None), c(Vop3, 483, Name(10419, 14), K87, None), c(Vop3, 368, Name(10419, 14), K87, None), c(Vop3, 568, Name(10419, 14), K87, None)]),
    r(Name(10433, 9), Vop3, (358, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 484, Name(10433, 9), K88, None), c(Vop3, 484, Name(10433, 9), K88, None), c(Vop3, 484, Name(10433, 9), K88, None), c(Vop3, 369, Name(10433, 9), K88, None), c(Vop3, 569, Name(10433, 9), K89, None)]),
    r(Name(10442, 16), Vop3, (374, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 485, Name(10442, 16), K88, None), c(Vop3, 485, Name(10442, 16), K88, None), c(Vop3, 485, Name(10442, 16), K88, None), c(Vop3, 370, Name(10442, 16), K88, None), c(Vop3, 570, Name(10442, 16), K88, None)]),
    r(Name(10458, 17), Vop3, (374, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 486, Name(10458, 17), K88, None), c(Vop3, 486, Name(10458, 17), K88, None), c(Vop3, 486, Name(10458, 17), K88, None), c(Vop3, 371, Name(10458, 17), K88, None), c(Vop3, 571, Name(10458, 17), K88, None)]),
    r(Name(10475, 14), Vop3, (378, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 487, Name(10475, 14), K88, None), c(Vop3, 487, Name(10475, 14), K88, None), c(Vop3, 487, Name(10475, 14), K88, None), c(Vop3, 373, Name(10475, 14), K88, None), c(Vop3, 573, Name(10475, 14), K88, None)]),
    r(Name(10489, 10), Vop3, (358, 1, 3), K3, Some(VXor3B32), [0; 4], K4, [None, None, None, c(Vop3, 376, Name(10489, 10), K2, None), c(Vop3, 576, Name(10489, 10), K91, None)]),
    r(Name(10499, 9), Vop3, (382, 1, 3), K3, Some(VMadU16), [0; 4], K4, [c(Vop3, 516, Name(10499, 9), K97, None), c(Vop3, 516, Name(10499, 9), K97, None), c(Vop3, 516, Name(10499, 9), K97, None), c(Vop3, 832, Name(10499, 9), K97, None), c(Vop3, 577, Name(10499, 9), K98, None)]),
    r(Name(10508, 10), Vop3, (358, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 493, Name(10508, 10), K2, None), c(Vop3, 493, Name(10508, 10), K2, None), c(Vop3, 493, Name(10508, 10), K2, None), c(Vop3, 836, Name(10508, 10), K2, None), c(Vop3, 580, Name(10508, 10), K91, None)]),
    r(Name(10518, 9), Vop3, (358, 1, 3), K3, Some(VXadU32), [0; 4], K4, [c(Vop3, 499, Name(10518, 9), K2, None), c(Vop3, 499, Name(10518, 9), K2, None), c(Vop3, 499, Name(10518, 9), K2, None), c(Vop3, 837, Name(10518, 9), K2, None), c(Vop3, 581, Name(10518, 9), K91, None)]),
    r(Name(10527, 14), Vop3, (358, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 509, Name(10527, 14), K2, None), c(Vop3, 509, Name(10527, 14), K2, None), c(Vop3, 509, Name(10527, 14), K2, None), c(Vop3, 838, Name(10527, 14), K2, None), c(Vop3, 582, Name(10527, 14), K91, None)]),
    r(Name(10541, 14), Vop3, (358, 1, 3), K3, Some(VAddLshlU32), [0; 4], K4, [c(Vop3, 510, Name(10541, 14), K2, None), c(Vop3, 510, Name(10541, 14), K2, None), c(Vop3, 510, Name(10541, 14), K2, None), c(Vop3, 839, Name(10541, 14), K2, None), c(Vop3, 583, Name(10541, 14), K91, None)]),
    r(Name(10555, 9), Vop3, (386, 1, 3), K3, Some(VFmaF16), [0; 4], K4, [c(Vop3, 518, Name(10555, 9), K99, None), c(Vop3, 518, Name(10555, 9), K99, None), c(Vop3, 518, Name(10555, 9), K99, None), c(Vop3, 843, Name(10555, 9), K99, None), c(Vop3, 584, Name(10555, 9), K100, None)]),
    r(Name(10564, 10), Vop3, (386, 1, 3), K3, Some(VMin3F16), [0; 4], K4, [c(Vop3, 500, Name(10564, 10), K99, None), c(Vop3, 500, Name(10564, 10), K99, None), c(Vop3, 500, Name(10564, 10), K99, None), c(Vop3, 849, Name(10564, 10), K99, None), c(Vop3, 585, Name(10564, 10), K100, None)]),
    r(Name(10574, 10), Vop3, (382, 1, 3), K3, Some(VMin3I16), [0; 4], K4, [c(Vop3, 501, Name(10574, 10), K97, None), c(Vop3, 501, Name(10574, 10), K97, None), c(Vop3, 501, Name(10574, 10), K97, None), c(Vop3, 850, Name(10574, 10), K97, None), c(Vop3, 586, Name(10574, 10), K98, None)]),
    r(Name(10584, 10), Vop3, (382, 1, 3), K3, Some(VMin3U16), [0; 4], K4, [c(Vop3, 502, Name(10584, 10), K97, None), c(Vop3, 502, Name(10584, 10), K97, None), c(Vop3, 502, Name(10584, 10), K97, None), c(Vop3, 851, Name(10584, 10), K97, None), c(Vop3, 587, Name(10584, 10), K98, None)]),
    r(Name(10594, 10), Vop3, (386, 1, 3), K3, Some(VMax3F16), [0; 4], K4, [c(Vop3, 503, Name(10594, 10), K99, None), c(Vop3, 503, Name(10594, 10), K99, None), c(Vop3, 503, Name(10594, 10), K99, None), c(Vop3, 852, Name(10594, 10), K99, None), c(Vop3, 588, Name(10594, 10), K100, None)]),
    r(Name(10604, 10), Vop3, (382, 1, 3), K3, Some(VMax3I16), [0; 4], K4, [c(Vop3, 504, Name(10604, 10), K97, None), c(Vop3, 504, Name(10604, 10), K97, None), c(Vop3, 504, Name(10604, 10), K97, None), c(Vop3, 853, Name(10604, 10), K97, None), c(Vop3, 589, Name(10604, 10), K98, None)]),
    r(Name(10614, 10), Vop3, (382, 1, 3), K3, Some(VMax3U16), [0; 4], K4, [c(Vop3, 505, Name(10614, 10), K97, None), c(Vop3, 505, Name(10614, 10), K97, None), c(Vop3, 505, Name(10614, 10), K97, None), c(Vop3, 854, Name(10614, 10), K97, None), c(Vop3, 590, Name(10614, 10), K98, None)]),
    r(Name(10624, 10), Vop3, (386, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 506, Name(10624, 10), K99, None), c(Vop3, 506, Name(10624, 10), K99, None), c(Vop3, 506, Name(10624, 10), K99, None), c(Vop3, 855, Name(10624, 10), K99, None), c(Vop3, 591, Name(10624, 10), K100, None)]),
    r(Name(10634, 10), Vop3, (382, 1, 3), K3, Some(VMed3I16), [0; 4], K4, [c(Vop3, 507, Name(10634, 10), K97, None), c(Vop3, 507, Name(10634, 10), K97, None), c(Vop3, 507, Name(10634, 10), K97, None), c(Vop3, 856, Name(10634, 10), K97, None), c(Vop3, 592, Name(10634, 10), K98, None)]),
    r(Name(10644, 10), Vop3, (382, 1, 3), K3, Some(VMed3U16), [0; 4], K4, [c(Vop3, 508, Name(10644, 10), K97, None), c(Vop3, 508, Name(10644, 10), K97, None), c(Vop3, 508, Name(10644, 10), K97, None), c(Vop3, 857, Name(10644, 10), K97, None), c(Vop3, 593, Name(10644, 10), K98, None)]),
    r(Name(10654, 9), Vop3, (382, 1, 3), K3, Some(VMadI16), [0; 4], K4, [c(Vop3, 517, Name(10654, 9), K97, None), c(Vop3, 517, Name(10654, 9), K97, None), c(Vop3, 517, Name(10654, 9), K97, None), c(Vop3, 862, Name(10654, 9), K97, None), c(Vop3, 595, Name(10654, 9), K98, None)]),
    r(Name(10663, 15), Vop3, (386, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 519, Name(10663, 15), K99, None), c(Vop3, 519, Name(10663, 15), K99, None), c(Vop3, 519, Name(10663, 15), K99, None), c(Vop3, 863, Name(10663, 15), K99, None), c(Vop3, 596, Name(10663, 15), K100, None)]),
    r(Name(10678, 10), Vop3, (358, 1, 3), K3, Some(VAdd3U32), [0; 4], K4, [c(Vop3, 511, Name(10678, 10), K2, None), c(Vop3, 511, Name(10678, 10), K2, None), c(Vop3, 511, Name(10678, 10), K2, None), c(Vop3, 877, Name(10678, 10), K2, None), c(Vop3, 597, Name(10678, 10), K91, None)]),
    r(Name(10688, 13), Vop3, (358, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 512, Name(10688, 13), K2, None), c(Vop3, 512, Name(10688, 13), K2, None), c(Vop3, 512, Name(10688, 13), K2, None), c(Vop3, 879, Name(10688, 13), K2, None), c(Vop3, 598, Name(10688, 13), K91, None)]),
    r(Name(10701, 12), Vop3, (358, 1, 3), K3, Some(VAndOrB32), [0; 4], K4, [c(Vop3, 513, Name(10701, 12), K2, None), c(Vop3, 513, Name(10701, 12), K2, None), c(Vop3, 513, Name(10701, 12), K2, None), c(Vop3, 881, Name(10701, 12), K2, None), c(Vop3, 599, Name(10701, 12), K91, None)]),
    r(Name(10713, 9), Vop3, (358, 1, 3), K3, Some(VOr3B32), [0; 4], K4, [c(Vop3, 514, Name(10713, 9), K2, None), c(Vop3, 514, Name(10713, 9), K2, None), c(Vop3, 514, Name(10713, 9), K2, None), c(Vop3, 882, Name(10713, 9), K2, None), c(Vop3, 600, Name(10713, 9), K91, None)]),
    r(Name(10722, 13), Vop3, (390, 1, 3), K3, Some(VMadU32U16), [0; 4], K4, [c(Vop3, 497, Name(10722, 13), K97, None), c(Vop3, 497, Name(10722, 13), K97, None), c(Vop3, 497, Name(10722, 13), K97, None), c(Vop3, 883, Name(10722, 13), K97, None), c(Vop3, 601, Name(10722, 13), K98, None)]),
    r(Name(10735, 13), Vop3, (390, 1, 3), K3, Some(VMadI32I16), [0; 4], K4, [c(Vop3, 498, Name(10735, 13), K97, None), c(Vop3, 498, Name(10735, 13), K97, None), c(Vop3, 498, Name(10735, 13), K97, None), c(Vop3, 885, Name(10735, 13), K97, None), c(Vop3, 602, Name(10735, 13), K98, None)]),
    r(Name(10748, 16), Vop3, (394, 1, 4), K55, None, [0; 4], K4, [None, None, None, c(Vop3, 887, Name(10748, 16), K92, None), c(Vop3, 603, Name(10748, 16), K92, None)]),
    r(Name(10764, 17), Vop3, (394, 1, 4), K55, None, [0; 4], K4, [None, None, None, c(Vop3, 888, Name(10764, 17), K92, None), c(Vop3, 604, Name(10764, 17), K92, None)]),
    r(Name(10781, 13), Vop3, (399, 1, 3), K3, None, [0; 4], K4, [None, None, None, None, c(Vop3, 605, Name(10781, 13), K101, None)]),
    r(Name(10794, 12), Vop3, (354, 1, 3), K3, Some(VMaxminF32), [0; 4], K4, [None, None, None, None, c(Vop3, 606, Name(10794, 12), K90, None)]),
    r(Name(10806, 12), Vop3, (354, 1, 3), K3, Some(VMinmaxF32), [0; 4], K4, [None, None, None, None, c(Vop3, 607, Name(10806, 12), K90, None)]),
    r(Name(10818, 12), Vop3, (386, 1, 3), K3, Some(VMaxminF16), [0; 4], K4, [None, None, None, None, c(Vop3, 608, Name(10818, 12), K102, None)]),
    r(Name(10830, 12), Vop3, (386, 1, 3), K3, Some(VMinmaxF16), [0; 4], K4, [None, None, None, None, c(Vop3, 609, Name(10830, 12), K102, None)]),
    r(Name(10842, 12), Vop3, (358, 1, 3), K3, Some(VMaxminU32), [0; 4], K4, [None, None, None, None, c(Vop3, 610, Name(10842, 12), K91, None)]),
    r(Name(10854, 12), Vop3, (358, 1, 3), K3, Some(VMinmaxU32), [0; 4], K4, [None, None, None, None, c(Vop3, 611, Name(10854, 12), K91, None)]),
    r(Name(10866, 12), Vop3, (358, 1, 3), K3, Some(VMaxminI32), [0; 4], K4, [None, None, None, None, c(Vop3, 612, Name(10866, 12), K91, None)]),
    r(Name(10878, 12), Vop3, (358, 1, 3), K3, Some(VMinmaxI32), [0; 4], K4, [None, None, None, None, c(Vop3, 613, Name(10878, 12), K91, None)]),
    r(Name(10890, 14), Vop3, (403, 1, 3), K104, Some(VDot2F16F16), [0; 4], K4, [None, None, None, None, c(Vop3, 614, Name(10890, 14), K103, Some(Feature::Dot9))]),
    r(Name(10904, 16), Vop3, (407, 1, 3), K104, Some(VDot2Bf16Bf16), [0; 4], K4, [None, None, None, None, c(Vop3, 615, Name(10904, 16), K103, Some(Feature::Dot9))]),
    r(Name(10920, 15), Vop3, (411, 2, 3), K3, None, [0; 4], K4, [c(Vop3, 480, Name(10920, 15), K87, None), c(Vop3, 480, Name(10920, 15), K87, None), c(Vop3, 480, Name(10920, 15), K87, None), c(Vop3, 365, Name(10920, 15), K87, None), c(Vop3, 764, Name(10920, 15), K87, None)]),
    r(Name(10935, 15), Vop3, (416, 2, 3), K3, None, [0; 4], K4, [c(Vop3, 481, Name(10935, 15), K87, None), c(Vop3, 481, Name(10935, 15), K87, None), c(Vop3, 481, Name(10935, 15), K87, None), c(Vop3, 366, Name(10935, 15), K87, None), c(Vop3, 765, Name(10935, 15), K87, None)]),
    r(Name(10950, 13), Vop3, (421, 2, 3), K3, Some(VMadU64U32), [0; 4], K4, [c(Vop3, 488, Name(10950, 13), K88, None), c(Vop3, 488, Name(10950, 13), K88, None), c(Vop3, 488, Name(10950, 13), K88, None), c(Vop3, 374, Name(10950, 13), K88, None), c(Vop3, 766, Name(10950, 13), K88, None)]),
    r(Name(10963, 13), Vop3, (421, 2, 3), K3, Some(VMadI64I32), [0; 4], K4, [c(Vop3, 489, Name(10963, 13), K88, None), c(Vop3, 489, Name(10963, 13), K88, None), c(Vop3, 489, Name(10963, 13), K88, None), c(Vop3, 375, Name(10963, 13), K88, None), c(Vop3, 767, Name(10963, 13), K88, None)]),
    r(Name(10976, 12), Vop3, (426, 2, 2), K3, Some(VAddCoU32), [0; 4], K4, [c(Vop2, 25, Name(10976, 12), K65, None), c(Vop2, 25, Name(10976, 12), K65, None), c(Vop2, 25, Name(10976, 12), K65, None), c(Vop3, 783, Name(10976, 12), K88, None), c(Vop3, 768, Name(10976, 12), K89, None)]),
    r(Name(10988, 12), Vop3, (426, 2, 2), K3, Some(VSubrevCoU32), [0; 4], K4, [c(Vop2, 26, Name(10988, 12), K65, None), c(Vop2, 26, Name(10988, 12), K65, None), c(Vop2, 26, Name(10988, 12), K65, None), c(Vop3, 784, Name(10988, 12), K88, None), c(Vop3, 769, Name(10988, 12), K89, None)]),
    r(Name(11000, 15), Vop3, (426, 2, 2), K3, Some(VSubCoU32), [0; 4], K4, [c(Vop2, 27, Name(11000, 15), K65, None), c(Vop2, 27, Name(11000, 15), K65, None), c(Vop2, 27, Name(11000, 15), K65, None), c(Vop3, 793, Name(11000, 15), K88, None), c(Vop3, 770, Name(11000, 15), K89, None)]),
    r(Name(11024, 12), Vop3, (293, 1, 2), K3, Some(VAddNcU16), [0; 4], K4, [c(Vop2, 38, Name(11015, 9), K65, None), c(Vop2, 38, Name(11015, 9), K65, None), c(Vop2, 38, Name(11015, 9), K65, None), c(Vop3, 771, Name(11024, 12), K97, None), c(Vop3, 771, Name(11024, 12), K105, None)]),
    r(Name(11045, 12), Vop3, (293, 1, 2), K3, Some(VSubrevU16), [0; 4], K4, [c(Vop2, 39, Name(11036, 9), K65, None), c(Vop2, 39, Name(11036, 9), K65, None), c(Vop2, 39, Name(11036, 9), K65, None), c(Vop3, 772, Name(11045, 12), K97, None), c(Vop3, 772, Name(11045, 12), K105, None)]),
    r(Name(11057, 12), Vop3, (293, 1, 2), K3, Some(VMulLoU16), [0; 4], K4, [c(Vop2, 41, Name(11057, 12), K33, None), c(Vop2, 41, Name(11057, 12), K33, None), c(Vop2, 41, Name(11057, 12), K33, None), c(Vop3, 773, Name(11057, 12), K97, None), c(Vop3, 773, Name(11057, 12), K106, None)]),
    r(Name(11069, 16), Vop3, (430, 1, 2), K3, None, [0; 4], K4, [None, None, None, None, c(Vop3, 774, Name(11069, 16), K107, None)]),
    r(Name(11085, 16), Vop3, (430, 1, 2), K3, None, [0; 4], K4, [None, None, None, None, c(Vop3, 775, Name(11085, 16), K107, None)]),
    r(Name(11101, 9), Vop3, (293, 1, 2), K3, Some(VMaxU16), [0; 4], K4, [c(Vop2, 47, Name(11101, 9), K33, None), c(Vop2, 47, Name(11101, 9), K33, None), c(Vop2, 47, Name(11101, 9), K33, None), c(Vop3, 777, Name(11101, 9), K97, None), c(Vop3, 777, Name(11101, 9), K106, None)]),
    r(Name(11110, 9), Vop3, (293, 1, 2), K3, Some(VMaxI16), [0; 4], K4, [c(Vop2, 48, Name(11110, 9), K33, None), c(Vop2, 48, Name(11110, 9), K33, None), c(Vop2, 48, Name(11110, 9), K33, None), c(Vop3, 778, Name(11110, 9), K97, None), c(Vop3, 778, Name(11110, 9), K106, None)]),
    r(Name(11119, 9), Vop3, (293, 1, 2), K3, Some(VMinU16), [0; 4], K4, [c(Vop2, 49, Name(11119, 9), K33, None), c(Vop2, 49, Name(11119, 9), K33, None), c(Vop2, 49, Name(11119, 9), K33, None), c(Vop3, 779, Name(11119, 9), K97, None), c(Vop3, 779, Name(11119, 9), K106, None)]),
    r(Name(11128, 9), Vop3, (293, 1, 2), K3, Some(VMinI16), [0; 4], K4, [c(Vop2, 50, Name(11128, 9), K33, None), c(Vop2, 50, Name(11128, 9), K33, None), c(Vop2, 50, Name(11128, 9), K33, None), c(Vop3, 780, Name(11128, 9), K97, None), c(Vop3, 780, Name(11128, 9), K106, None)]),
    r(Name(11146, 12), Vop3, (293, 1, 2), K3, Some(VAddNcI16), [0; 4], K4, [c(Vop3, 670, Name(11137, 9), K97, None), c(Vop3, 670, Name(11137, 9), K97, None), c(Vop3, 670, Name(11137, 9), K97, None), c(Vop3, 781, Name(11146, 12), K97, None), c(Vop3, 781, Name(11146, 12), K98, None)]),
    r(Name(11167, 12), Vop3, (293, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 671, Name(11158, 9), K97, None), c(Vop3, 671, Name(11158, 9), K97, None), c(Vop3, 671, Name(11158, 9), K97, None), c(Vop3, 782, Name(11167, 12), K97, None), c(Vop3, 782, Name(11167, 12), K98, None)]),
    r(Name(11179, 14), Vop3, (433, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 672, Name(11179, 14), K108, None), c(Vop3, 672, Name(11179, 14), K108, None), c(Vop3, 672, Name(11179, 14), K108, None), c(Vop3, 785, Name(11179, 14), K108, None), c(Vop3, 785, Name(11179, 14), K109, None)]),
    r(Name(11213, 21), Vop3, (436, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 665, Name(11193, 20), K108, None), c(Vop3, 665, Name(11193, 20), K108, None), c(Vop3, 665, Name(11193, 20), K108, None), c(Vop3, 786, Name(11193, 20), K108, None), c(Vop3, 786, Name(11213, 21), K109, None)]),
    r(Name(11254, 21), Vop3, (436, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 666, Name(11234, 20), K108, None), c(Vop3, 666, Name(11234, 20), K108, None), c(Vop3, 666, Name(11234, 20), K108, None), c(Vop3, 787, Name(11234, 20), K108, None), c(Vop3, 787, Name(11254, 21), K109, None)]),
    r(Name(11275, 11), Vop3, (439, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 648, Name(11275, 11), K110, None), c(Vop3, 648, Name(11275, 11), K110, None), c(Vop3, 648, Name(11275, 11), K110, None), c(Vop3, 866, Name(11275, 11), K110, None), c(Vop3, 796, Name(11275, 11), K111, None)]),
    r(Name(11286, 9), Vop3, (240, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 659, Name(11286, 9), K2, None), c(Vop3, 659, Name(11286, 9), K2, None), c(Vop3, 659, Name(11286, 9), K2, None), c(Vop3, 867, Name(11286, 9), K2, None), c(Vop3, 797, Name(11286, 9), K91, None)]),
    r(Name(11295, 14), Vop3, (240, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 651, Name(11295, 14), K2, None), c(Vop3, 651, Name(11295, 14), K2, None), c(Vop3, 651, Name(11295, 14), K2, None), c(Vop3, 868, Name(11295, 14), K2, None), c(Vop3, 798, Name(11295, 14), K91, None)]),
    r(Name(11309, 18), Vop3, (240, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 652, Name(11309, 18), K2, None), c(Vop3, 652, Name(11309, 18), K2, None), c(Vop3, 652, Name(11309, 18), K2, None), c(Vop3, 869, Name(11309, 18), K2, None), c(Vop3, 799, Name(11309, 18), K91, None)]),
    r(Name(11327, 18), Vop3, (240, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 653, Name(11327, 18), K2, None), c(Vop3, 653, Name(11327, 18), K2, None), c(Vop3, 653, Name(11327, 18), K2, None), c(Vop3, 870, Name(11327, 18), K2, None), c(Vop3, 800, Name(11327, 18), K91, None)]),
    r(Name(11365, 21), Vop3, (430, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 660, Name(11345, 20), K112, None), c(Vop3, 660, Name(11345, 20), K112, None), c(Vop3, 660, Name(11345, 20), K112, None), c(Vop3, 872, Name(11345, 20), K112, None), c(Vop3, 801, Name(11365, 21), K107, None)]),
    r(Name(11406, 21), Vop3, (430, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 661, Name(11386, 20), K112, None), c(Vop3, 661, Name(11386, 20), K112, None), c(Vop3, 661, Name(11386, 20), K112, None), c(Vop3, 873, Name(11386, 20), K112, None), c(Vop3, 802, Name(11406, 21), K107, None)]),
    r(Name(11427, 16), Vop3, (442, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 663, Name(11427, 16), K2, None), c(Vop3, 663, Name(11427, 16), K2, None), c(Vop3, 663, Name(11427, 16), K2, None), c(Vop3, 874, Name(11427, 16), K2, None), c(Vop3, 803, Name(11427, 16), K91, None)]),
    r(Name(11443, 16), Vop3, (442, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 664, Name(11443, 16), K2, None), c(Vop3, 664, Name(11443, 16), K2, None), c(Vop3, 664, Name(11443, 16), K2, None), c(Vop3, 875, Name(11443, 16), K2, None), c(Vop3, 804, Name(11443, 16), K91, None)]),
    r(Name(11468, 12), Vop3, (240, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 669, Name(11459, 9), K88, None), c(Vop3, 669, Name(11459, 9), K88, None), c(Vop3, 669, Name(11459, 9), K88, None), c(Vop3, 886, Name(11468, 12), K88, None), c(Vop3, 805, Name(11468, 12), K89, None)]),
    r(Name(11489, 12), Vop3, (240, 1, 2), K3, Some(VAddNcI32), [0; 4], K4, [c(Vop3, 668, Name(11480, 9), K88, None), c(Vop3, 668, Name(11480, 9), K88, None), c(Vop3, 668, Name(11480, 9), K88, None), c(Vop3, 895, Name(11489, 12), K88, None), c(Vop3, 806, Name(11489, 12), K89, None)]),
    r(Name(11501, 9), Vop3, (445, 1, 2), K3, Some(VAddF64), [0; 4], K4, [c(Vop3, 640, Name(11501, 9), K64, None), c(Vop3, 640, Name(11501, 9), K64, None), c(Vop3, 640, Name(11501, 9), K64, None), c(Vop3, 356, Name(11501, 9), K64, None), c(Vop3, 807, Name(11501, 9), K64, None)]),
    r(Name(11510, 9), Vop3, (445, 1, 2), K3, Some(VMulF64), [0; 4], K4, [c(Vop3, 641, Name(11510, 9), K64, None), c(Vop3, 641, Name(11510, 9), K64, None), c(Vop3, 641, Name(11510, 9), K64, None), c(Vop3, 357, Name(11510, 9), K64, None), c(Vop3, 808, Name(11510, 9), K64, None)]),
    r(Name(11519, 9), Vop3, (445, 1, 2), K3, Some(VMinF64), [0; 4], K4, [c(Vop3, 642, Name(11519, 9), K64, None), c(Vop3, 642, Name(11519, 9), K64, None), c(Vop3, 642, Name(11519, 9), K64, None), c(Vop3, 358, Name(11519, 9), K64, None), c(Vop3, 809, Name(11519, 9), K64, None)]),
    r(Name(11528, 9), Vop3, (445, 1, 2), K3, Some(VMaxF64), [0; 4], K4, [c(Vop3, 643, Name(11528, 9), K64, None), c(Vop3, 643, Name(11528, 9), K64, None), c(Vop3, 643, Name(11528, 9), K64, None), c(Vop3, 359, Name(11528, 9), K64, None), c(Vop3, 810, Name(11528, 9), K64, None)]),
    r(Name(11537, 11), Vop3, (448, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 644, Name(11537, 11), K110, None), c(Vop3, 644, Name(11537, 11), K110, None), c(Vop3, 644, Name(11537, 11), K110, None), c(Vop3, 360, Name(11537, 11), K110, None), c(Vop3, 811, Name(11537, 11), K110, None)]),
    r(Name(11548, 12), Vop3, (240, 1, 2), K3, Some(VMulLoU32), [0; 4], K4, [c(Vop3, 645, Name(11548, 12), K2, None), c(Vop3, 645, Name(11548, 12), K2, None), c(Vop3, 645, Name(11548, 12), K2, None), c(Vop3, 361, Name(11548, 12), K2, None), c(Vop3, 812, Name(11548, 12), K2, None)]),
    r(Name(11560, 12), Vop3, (240, 1, 2), K3, Some(VMulHiU32), [0; 4], K4, [c(Vop3, 646, Name(11560, 12), K2, None), c(Vop3, 646, Name(11560, 12), K2, None), c(Vop3, 646, Name(11560, 12), K2, None), c(Vop3, 362, Name(11560, 12), K2, None), c(Vop3, 813, Name(11560, 12), K2, None)]),
    r(Name(11572, 12), Vop3, (240, 1, 2), K3, Some(VMulHiI32), [0; 4], K4, [c(Vop3, 647, Name(11572, 12), K2, None), c(Vop3, 647, Name(11572, 12), K2, None), c(Vop3, 647, Name(11572, 12), K2, None), c(Vop3, 364, Name(11572, 12), K2, None), c(Vop3, 814, Name(11572, 12), K2, None)]),
    r(Name(11584, 16), Vop3, (448, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 658, Name(11584, 16), K110, None), c(Vop3, 658, Name(11584, 16), K110, None), c(Vop3, 658, Name(11584, 16), K110, None), c(Vop3, 372, Name(11584, 16), K110, None), c(Vop3, 815, Name(11584, 16), K110, None)]),
    r(Name(11600, 13), Vop3, (293, 1, 2), K3, None, [0; 4], K4, [c(Vop2, 42, Name(11600, 13), K33, None), c(Vop2, 42, Name(11600, 13), K33, None), c(Vop2, 42, Name(11600, 13), K33, None), c(Vop3, 788, Name(11600, 13), K97, None), c(Vop3, 824, Name(11600, 13), K106, None)]),
    r(Name(11613, 13), Vop3, (293, 1, 2), K3, None, [0; 4], K4, [c(Vop2, 43, Name(11613, 13), K33, None), c(Vop2, 43, Name(11613, 13), K33, None), c(Vop2, 43, Name(11613, 13), K33, None), c(Vop3, 775, Name(11613, 13), K97, None), c(Vop3, 825, Name(11613, 13), K106, None)]),
    r(Name(11626, 13), Vop3, (293, 1, 2), K3, None, [0; 4], K4, [c(Vop2, 44, Name(11626, 13), K33, None), c(Vop2, 44, Name(11626, 13), K33, None), c(Vop2, 44, Name(11626, 13), K33, None), c(Vop3, 776, Name(11626, 13), K97, None), c(Vop3, 826, Name(11626, 13), K106, None)]),
    r(Name(11639, 13), Vop3, (451, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 655, Name(11639, 13), K2, None), c(Vop3, 655, Name(11639, 13), K2, None), c(Vop3, 655, Name(11639, 13), K2, None), c(Vop3, 767, Name(11639, 13), K2, None), c(Vop3, 828, Name(11639, 13), K2, None)]),
    r(Name(11652, 13), Vop3, (451, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 656, Name(11652, 13), K2, None), c(Vop3, 656, Name(11652, 13), K2, None), c(Vop3, 656, Name(11652, 13), K2, None), c(Vop3, 768, Name(11652, 13), K2, None), c(Vop3, 829, Name(11652, 13), K2, None)]),
    r(Name(11665, 13), Vop3, (451, 1, 2), K3, None, [0; 4], K4, [c(Vop3, 657, Name(11665, 13), K2, None), c(Vop3, 657, Name(11665, 13), K2, None), c(Vop3, 657, Name(11665, 13), K2, None), c(Vop3, 769, Name(11665, 13), K2, None), c(Vop3, 830, Name(11665, 13), K2, None)]),
    r(Name(11678, 14), Vop3, (454, 1, 2), K35, None, [0; 4], K4, [c(Vop3, 649, Name(11678, 14), K2, None), c(Vop3, 649, Name(11678, 14), K2, None), c(Vop3, 649, Name(11678, 14), K2, None), c(Vop3, 864, Name(11678, 14), K2, None), c(Vop3, 864, Name(11678, 14), K2, None)]),
    r(Name(11692, 15), Vop3, (457, 1, 3), K55, None, [0; 4], K4, [c(Vop3, 650, Name(11692, 15), K2, None), c(Vop3, 650, Name(11692, 15), K2, None), c(Vop3, 650, Name(11692, 15), K2, None), c(Vop3, 865, Name(11692, 15), K2, None), c(Vop3, 865, Name(11692, 15), K2, None)]),
    r(Name(11707, 9), Vop3, (293, 1, 2), K3, Some(VAndB16), [0; 4], K4, [None, None, None, None, c(Vop3, 866, Name(11707, 9), K106, None)]),
    r(Name(11716, 8), Vop3, (293, 1, 2), K3, Some(VOrB16), [0; 4], K4, [None, None, None, None, c(Vop3, 867, Name(11716, 8), K106, None)]),
    r(Name(11724, 9), Vop3, (293, 1, 2), K3, Some(VXorB16), [0; 4], K4, [None, None, None, None, c(Vop3, 868, Name(11724, 9), K106, None)]),
    r(Name(11733, 16), Vop3, (354, 1, 3), K3, Some(VMadLegacyF32), [0; 4], K4, [c(Vop3, 448, Name(11733, 16), K87, Some(Feature::MadF32)), c(Vop3, 448, Name(11733, 16), K87, Some(Feature::MadF32)), None, c(Vop3, 320, Name(11733, 16), K87, Some(Feature::MadF32)), None]),
    r(Name(11749, 9), Vop3, (354, 1, 3), K3, Some(VMadF32), [0; 4], K4, [c(Vop3, 449, Name(11749, 9), K87, Some(Feature::MadF32)), c(Vop3, 449, Name(11749, 9), K87, Some(Feature::MadF32)), None, c(Vop3, 321, Name(11749, 9), K87, Some(Feature::MadF32)), None]),
    r(Name(11758, 12), Vop3, (240, 1, 2), K3, Some(VMulLoI32), [0; 4], K4, [None, None, None, c(Vop3, 363, Name(11758, 12), K2, Some(Feature::Gfx101Instructions)), None]),
    r(Name(11770, 16), Vop3, (386, 1, 3), K3, Some(VMadLegacyF16), [0; 4], K4, [c(Vop3, 490, Name(11770, 16), K87, None), c(Vop3, 490, Name(11770, 16), K87, None), c(Vop3, 490, Name(11770, 16), K87, None), None, None]),
    r(Name(11786, 16), Vop3, (382, 1, 3), K3, Some(VMadLegacyU16), [0; 4], K4, [c(Vop3, 491, Name(11786, 16), K88, None), c(Vop3, 491, Name(11786, 16), K88, None), c(Vop3, 491, Name(11786, 16), K88, None), None, None]),
    r(Name(11802, 16), Vop3, (382, 1, 3), K3, Some(VMadLegacyI16), [0; 4], K4, [c(Vop3, 492, Name(11802, 16), K88, None), c(Vop3, 492, Name(11802, 16), K88, None), c(Vop3, 492, Name(11802, 16), K88, None), None, None]),
    r(Name(11818, 16), Vop3, (386, 1, 3), K3, Some(VFmaLegacyF16), [0; 4], K4, [c(Vop3, 494, Name(11818, 16), K87, None), c(Vop3, 494, Name(11818, 16), K87, None), c(Vop3, 494, Name(11818, 16), K87, None), None, None]),
    r(Name(11834, 22), Vop3, (386, 1, 3), K3, None, [0; 4], K4, [c(Vop3, 495, Name(11834, 22), K87, None), c(Vop3, 495, Name(11834, 22), K87, None), c(Vop3, 495, Name(11834, 22), K87, None), None, None]),
    r(Name(11856, 20), Vop3, (461, 1, 3), K6, None, [0; 4], K4, [c(Vop3, 496, Name(11856, 20), K94, None), c(Vop3, 496, Name(11856, 20), K94, None), c(Vop3, 496, Name(11856, 20), K94, None), None, None]),
    r(Name(11876, 9), Vop3, (386, 1, 3), K3, Some(VMadF16), [0; 4], K4, [c(Vop3, 515, Name(11876, 9), K99, None), c(Vop3, 515, Name(11876, 9), K99, None), c(Vop3, 515, Name(11876, 9), K99, None), None, None]),
    r(Name(11885, 14), Vop3, (374, 1, 3), K3, None, [0; 4], K4, [None, None, c(Vop3, 520, Name(11885, 14), K2, None), None, None]),
    r(Name(11899, 12), Vop3, (382, 1, 3), K3, None, [0; 4], K4, [None, None, c(Vop3, 563, Name(11899, 12), K92, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(11911, 12), Vop3, (358, 1, 3), K3, None, [0; 4], K4, [None, None, c(Vop3, 564, Name(11911, 12), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(11923, 25), Vop3, (465, 1, 4), K6, None, [0; 4], K4, [None, None, c(Vop3, 565, Name(11923, 25), K114, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(11948, 25), Vop3, (465, 1, 4), K6, None, [0; 4], K4, [None, None, c(Vop3, 566, Name(11948, 25), K114, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(11973, 25), Vop3, (470, 1, 4), K6, None, [0; 4], K4, [None, None, c(Vop3, 567, Name(11973, 25), K115, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(11998, 25), Vop3, (470, 1, 4), K6, None, [0; 4], K4, [None, None, c(Vop3, 568, Name(11998, 25), K115, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12023, 25), Vop3, (475, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 569, Name(12023, 25), K116, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12048, 25), Vop3, (475, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 570, Name(12048, 25), K116, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12073, 22), Vop3, (478, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 571, Name(12073, 22), K116, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12095, 22), Vop3, (478, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 572, Name(12095, 22), K116, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12117, 25), Vop3, (465, 1, 4), K6, None, [0; 4], K4, [None, None, c(Vop3, 573, Name(12117, 25), K114, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12142, 28), Vop3, (481, 1, 4), K6, None, [0; 4], K4, [None, None, c(Vop3, 574, Name(12142, 28), K115, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12170, 25), Vop3, (475, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 575, Name(12170, 25), K116, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12195, 25), Vop3, (486, 1, 3), K6, None, [0; 4], K4, [None, None, c(Vop3, 576, Name(12195, 25), K117, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12220, 25), Vop3, (486, 1, 3), K6, None, [0; 4], K4, [None, None, c(Vop3, 577, Name(12220, 25), K117, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12245, 25), Vop3, (490, 1, 4), K6, None, [0; 4], K4, [None, None, c(Vop3, 578, Name(12245, 25), K115, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12270, 25), Vop3, (490, 1, 4), K6, None, [0; 4], K4, [None, None, c(Vop3, 579, Name(12270, 25), K115, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12295, 26), Vop3, (495, 1, 3), K6, None, [0; 4], K4, [None, None, c(Vop3, 580, Name(12295, 26), K117, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12321, 26), Vop3, (495, 1, 3), K6, None, [0; 4], K4, [None, None, c(Vop3, 581, Name(12321, 26), K117, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12347, 26), Vop3, (499, 1, 4), K6, None, [0; 4], K4, [None, None, c(Vop3, 582, Name(12347, 26), K115, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12373, 26), Vop3, (499, 1, 4), K6, None, [0; 4], K4, [None, None, c(Vop3, 583, Name(12373, 26), K115, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12399, 25), Vop3, (504, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 584, Name(12399, 25), K116, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12424, 25), Vop3, (504, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 585, Name(12424, 25), K116, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12449, 22), Vop3, (507, 1, 3), K6, None, [0; 4], K4, [None, None, c(Vop3, 586, Name(12449, 22), K116, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12471, 22), Vop3, (507, 1, 3), K6, None, [0; 4], K4, [None, None, c(Vop3, 587, Name(12471, 22), K116, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12493, 25), Vop3, (486, 1, 3), K118, None, [0; 4], K4, [None, None, c(Vop3, 588, Name(12493, 25), K117, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12518, 26), Vop3, (495, 1, 3), K118, None, [0; 4], K4, [None, None, c(Vop3, 589, Name(12518, 26), K117, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12544, 28), Vop3, (511, 1, 4), K6, None, [0; 4], K4, [None, None, c(Vop3, 590, Name(12544, 28), K115, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12572, 29), Vop3, (516, 1, 4), K6, None, [0; 4], K4, [None, None, c(Vop3, 591, Name(12572, 29), K115, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12601, 25), Vop3, (504, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 592, Name(12601, 25), K116, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12626, 26), Vop3, (521, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 593, Name(12626, 26), K116, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12652, 29), Vop3, (524, 1, 3), K3, None, [0; 4], K4, [None, None, c(Vop3, 594, Name(12652, 29), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12681, 29), Vop3, (524, 1, 3), K3, None, [0; 4], K4, [None, None, c(Vop3, 595, Name(12681, 29), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12710, 30), Vop3, (528, 1, 3), K3, None, [0; 4], K4, [None, None, c(Vop3, 596, Name(12710, 30), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12740, 30), Vop3, (528, 1, 3), K3, None, [0; 4], K4, [None, None, c(Vop3, 597, Name(12740, 30), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12770, 27), Vop3, (532, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 598, Name(12770, 27), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12797, 27), Vop3, (532, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 599, Name(12797, 27), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12824, 27), Vop3, (535, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 600, Name(12824, 27), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12851, 28), Vop3, (535, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 601, Name(12851, 28), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12879, 27), Vop3, (535, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 602, Name(12879, 27), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12906, 28), Vop3, (535, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 603, Name(12906, 28), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12934, 30), Vop3, (538, 1, 3), K3, None, [0; 4], K4, [None, None, c(Vop3, 604, Name(12934, 30), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12964, 31), Vop3, (538, 1, 3), K3, None, [0; 4], K4, [None, None, c(Vop3, 605, Name(12964, 31), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(12995, 30), Vop3, (538, 1, 3), K3, None, [0; 4], K4, [None, None, c(Vop3, 606, Name(12995, 30), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13025, 31), Vop3, (538, 1, 3), K3, None, [0; 4], K4, [None, None, c(Vop3, 607, Name(13025, 31), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13056, 27), Vop3, (542, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 608, Name(13056, 27), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13083, 28), Vop3, (542, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 609, Name(13083, 28), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13111, 27), Vop3, (542, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 610, Name(13111, 27), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13138, 28), Vop3, (542, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 611, Name(13138, 28), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13166, 16), Vop3, (358, 1, 3), K3, None, [0; 4], K4, [None, None, c(Vop3, 613, Name(13166, 16), K92, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13182, 16), Vop3, (358, 1, 3), K3, None, [0; 4], K4, [None, None, c(Vop3, 614, Name(13182, 16), K92, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13198, 16), Vop3, (256, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 615, Name(13198, 16), K64, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13214, 17), Vop3, (545, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 616, Name(13214, 17), K64, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13231, 26), Vop3, (521, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 617, Name(13231, 26), K116, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13257, 26), Vop3, (521, 1, 2), K3, None, [0; 4], K4, [None, None, c(Vop3, 618, Name(13257, 26), K116, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13283, 16), Vop3, (548, 1, 3), K6, None, [0; 4], K4, [None, None, c(Vop3, 674, Name(13283, 16), K117, Some(Feature::Fp8)), None, None]),
    r(Name(13299, 16), Vop3, (548, 1, 3), K6, None, [0; 4], K4, [None, None, c(Vop3, 675, Name(13299, 16), K117, Some(Feature::Fp8)), None, None]),
    r(Name(13315, 16), Vop3, (461, 1, 3), K118, None, [0; 4], K4, [None, None, c(Vop3, 676, Name(13315, 16), K119, Some(Feature::Fp8)), None, None]),
    r(Name(13331, 16), Vop3, (461, 1, 3), K118, None, [0; 4], K4, [None, None, c(Vop3, 677, Name(13331, 16), K119, Some(Feature::Fp8)), None, None]),
    r(Name(13347, 16), Vop3, (552, 1, 3), K6, None, [0; 4], K4, [None, None, c(Vop3, 678, Name(13347, 16), K119, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13363, 17), Vop3, (556, 1, 3), K6, None, [0; 4], K4, [None, None, c(Vop3, 679, Name(13363, 17), K119, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13380, 14), Vop3, (354, 1, 3), K3, Some(VMinimum3F32), [0; 4], K4, [None, None, c(Vop3, 680, Name(13380, 14), K87, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13394, 14), Vop3, (354, 1, 3), K3, Some(VMaximum3F32), [0; 4], K4, [None, None, c(Vop3, 681, Name(13394, 14), K87, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13408, 12), Vop3p, (560, 1, 3), K3, Some(VPkMadI16), [0; 4], K4, [c(Vop3p, 0, Name(13408, 12), K120, None), c(Vop3p, 0, Name(13408, 12), K120, None), c(Vop3p, 0, Name(13408, 12), K120, None), c(Vop3p, 0, Name(13408, 12), K120, None), c(Vop3p, 0, Name(13408, 12), K120, None)]),
    r(Name(13420, 15), Vop3p, (564, 1, 2), K3, Some(VPkMulLoU16), [0; 4], K4, [c(Vop3p, 1, Name(13420, 15), K108, None), c(Vop3p, 1, Name(13420, 15), K108, None), c(Vop3p, 1, Name(13420, 15), K108, None), c(Vop3p, 1, Name(13420, 15), K108, None), c(Vop3p, 1, Name(13420, 15), K108, None)]),
    r(Name(13435, 12), Vop3p, (564, 1, 2), K3, Some(VPkAddI16), [0; 4], K4, [c(Vop3p, 2, Name(13435, 12), K108, None), c(Vop3p, 2, Name(13435, 12), K108, None), c(Vop3p, 2, Name(13435, 12), K108, None), c(Vop3p, 2, Name(13435, 12), K108, None), c(Vop3p, 2, Name(13435, 12), K108, None)]),
    r(Name(13447, 12), Vop3p, (564, 1, 2), K3, None, [0; 4], K4, [c(Vop3p, 3, Name(13447, 12), K108, None), c(Vop3p, 3, Name(13447, 12), K108, None), c(Vop3p, 3, Name(13447, 12), K108, None), c(Vop3p, 3, Name(13447, 12), K108, None), c(Vop3p, 3, Name(13447, 12), K108, None)]),
    r(Name(13459, 16), Vop3p, (564, 1, 2), K3, None, [0; 4], K4, [c(Vop3p, 4, Name(13459, 16), K108, None), c(Vop3p, 4, Name(13459, 16), K108, None), c(Vop3p, 4, Name(13459, 16), K108, None), c(Vop3p, 4, Name(13459, 16), K108, None), c(Vop3p, 4, Name(13459, 16), K108, None)]),
    r(Name(13475, 16), Vop3p, (564, 1, 2), K3, None, [0; 4], K4, [c(Vop3p, 5, Name(13475, 16), K108, None), c(Vop3p, 5, Name(13475, 16), K108, None), c(Vop3p, 5, Name(13475, 16), K108, None), c(Vop3p, 5, Name(13475, 16), K108, None), c(Vop3p, 5, Name(13475, 16), K108, None)]),
    r(Name(13491, 16), Vop3p, (564, 1, 2), K3, None, [0; 4], K4, [c(Vop3p, 6, Name(13491, 16), K108, None), c(Vop3p, 6, Name(13491, 16), K108, None), c(Vop3p, 6, Name(13491, 16), K108, None), c(Vop3p, 6, Name(13491, 16), K108, None), c(Vop3p, 6, Name(13491, 16), K108, None)]),
    r(Name(13507, 12), Vop3p, (564, 1, 2), K3, Some(VPkMaxI16), [0; 4], K4, [c(Vop3p, 7, Name(13507, 12), K108, None), c(Vop3p, 7, Name(13507, 12), K108, None), c(Vop3p, 7, Name(13507, 12), K108, None), c(Vop3p, 7, Name(13507, 12), K108, None), c(Vop3p, 7, Name(13507, 12), K108, None)]),
    r(Name(13519, 12), Vop3p, (564, 1, 2), K3, Some(VPkMinI16), [0; 4], K4, [c(Vop3p, 8, Name(13519, 12), K108, None), c(Vop3p, 8, Name(13519, 12), K108, None), c(Vop3p, 8, Name(13519, 12), K108, None), c(Vop3p, 8, Name(13519, 12), K108, None), c(Vop3p, 8, Name(13519, 12), K108, None)]),
    r(Name(13531, 12), Vop3p, (560, 1, 3), K3, Some(VPkMadU16), [0; 4], K4, [c(Vop3p, 9, Name(13531, 12), K120, None), c(Vop3p, 9, Name(13531, 12), K120, None), c(Vop3p, 9, Name(13531, 12), K120, None), c(Vop3p, 9, Name(13531, 12), K120, None), c(Vop3p, 9, Name(13531, 12), K120, None)]),
    r(Name(13543, 12), Vop3p, (564, 1, 2), K3, Some(VPkAddU16), [0; 4], K4, [c(Vop3p, 10, Name(13543, 12), K108, None), c(Vop3p, 10, Name(13543, 12), K108, None), c(Vop3p, 10, Name(13543, 12), K108, None), c(Vop3p, 10, Name(13543, 12), K108, None), c(Vop3p, 10, Name(13543, 12), K108, None)]),
    r(Name(13555, 12), Vop3p, (564, 1, 2), K3, None, [0; 4], K4, [c(Vop3p, 11, Name(13555, 12), K108, None), c(Vop3p, 11, Name(13555, 12), K108, None), c(Vop3p, 11, Name(13555, 12), K108, None), c(Vop3p, 11, Name(13555, 12), K108, None), c(Vop3p, 11, Name(13555, 12), K108, None)]),
    r(Name(13567, 12), Vop3p, (564, 1, 2), K3, Some(VPkMaxU16), [0; 4], K4, [c(Vop3p, 12, Name(13567, 12), K108, None), c(Vop3p, 12, Name(13567, 12), K108, None), c(Vop3p, 12, Name(13567, 12), K108, None), c(Vop3p, 12, Name(13567, 12), K108, None), c(Vop3p, 12, Name(13567, 12), K108, None)]),
    r(Name(13579, 12), Vop3p, (564, 1, 2), K3, Some(VPkMinU16), [0; 4], K4, [c(Vop3p, 13, Name(13579, 12), K108, None), c(Vop3p, 13, Name(13579, 12), K108, None), c(Vop3p, 13, Name(13579, 12), K108, None), c(Vop3p, 13, Name(13579, 12), K108, None), c(Vop3p, 13, Name(13579, 12), K108, None)]),
    r(Name(13591, 12), Vop3p, (567, 1, 3), K3, Some(VPkFmaF16), [0; 4], K4, [c(Vop3p, 14, Name(13591, 12), K120, None), c(Vop3p, 14, Name(13591, 12), K120, None), c(Vop3p, 14, Name(13591, 12), K120, None), c(Vop3p, 14, Name(13591, 12), K120, None), c(Vop3p, 14, Name(13591, 12), K120, None)]),
    r(Name(13603, 12), Vop3p, (571, 1, 2), K3, Some(VPkAddF16), [0; 4], K4, [c(Vop3p, 15, Name(13603, 12), K108, None), c(Vop3p, 15, Name(13603, 12), K108, None), c(Vop3p, 15, Name(13603, 12), K108, None), c(Vop3p, 15, Name(13603, 12), K108, None), c(Vop3p, 15, Name(13603, 12), K108, None)]),
    r(Name(13615, 12), Vop3p, (571, 1, 2), K3, Some(VPkMulF16), [0; 4], K4, [c(Vop3p, 16, Name(13615, 12), K108, None), c(Vop3p, 16, Name(13615, 12), K108, None), c(Vop3p, 16, Name(13615, 12), K108, None), c(Vop3p, 16, Name(13615, 12), K108, None), c(Vop3p, 16, Name(13615, 12), K108, None)]),
    r(Name(13627, 12), Vop3p, (571, 1, 2), K3, Some(VPkMinF16), [0; 4], K4, [c(Vop3p, 17, Name(13627, 12), K108, None), c(Vop3p, 17, Name(13627, 12), K108, None), c(Vop3p, 17, Name(13627, 12), K108, None), c(Vop3p, 17, Name(13627, 12), K108, None), c(Vop3p, 17, Name(13627, 12), K108, None)]),
    r(Name(13639, 12), Vop3p, (571, 1, 2), K3, Some(VPkMaxF16), [0; 4], K4, [c(Vop3p, 18, Name(13639, 12), K108, None), c(Vop3p, 18, Name(13639, 12), K108, None), c(Vop3p, 18, Name(13639, 12), K108, None), c(Vop3p, 18, Name(13639, 12), K108, None), c(Vop3p, 18, Name(13639, 12), K108, None)]),
    r(Name(13651, 14), Vop3p, (574, 1, 3), K104, Some(VDot2F32F16), [0; 4], K4, [c(Vop3p, 35, Name(13651, 14), K120, Some(Feature::Dot10)), c(Vop3p, 35, Name(13651, 14), K120, Some(Feature::Dot10)), c(Vop3p, 35, Name(13651, 14), K120, Some(Feature::Dot10)), c(Vop3p, 19, Name(13651, 14), K120, Some(Feature::Dot10)), c(Vop3p, 19, Name(13651, 14), K121, Some(Feature::Dot10))]),
    r(Name(13665, 14), Vop3p, (358, 1, 3), K104, Some(VDot4I32Iu8), [0; 4], K4, [None, None, None, None, c(Vop3p, 22, Name(13665, 14), K122, Some(Feature::Dot8))]),
    r(Name(13679, 13), Vop3p, (358, 1, 3), K104, Some(VDot4U32U8), [0; 4], K4, [c(Vop3p, 41, Name(13679, 13), K122, Some(Feature::Dot7)), c(Vop3p, 41, Name(13679, 13), K122, Some(Feature::Dot7)), c(Vop3p, 41, Name(13679, 13), K122, Some(Feature::Dot7)), c(Vop3p, 23, Name(13679, 13), K122, Some(Feature::Dot7)), c(Vop3p, 23, Name(13679, 13), K122, Some(Feature::Dot7))]),
    r(Name(13692, 14), Vop3p, (358, 1, 3), K104, Some(VDot8I32Iu4), [0; 4], K4, [None, None, None, None, c(Vop3p, 24, Name(13692, 14), K122, Some(Feature::Dot8))]),
    r(Name(13706, 13), Vop3p, (358, 1, 3), K104, Some(VDot8U32U4), [0; 4], K4, [c(Vop3p, 43, Name(13706, 13), K122, Some(Feature::Dot7)), c(Vop3p, 43, Name(13706, 13), K122, Some(Feature::Dot7)), c(Vop3p, 43, Name(13706, 13), K122, Some(Feature::Dot7)), c(Vop3p, 25, Name(13706, 13), K122, Some(Feature::Dot7)), c(Vop3p, 25, Name(13706, 13), K122, Some(Feature::Dot7))]),
    r(Name(13719, 15), Vop3p, (578, 1, 3), K104, Some(VDot2F32Bf16), [0; 4], K4, [None, None, c(Vop3p, 26, Name(13719, 15), K120, Some(Feature::Dot12)), None, c(Vop3p, 26, Name(13719, 15), K121, Some(Feature::Dot12))]),
    r(Name(13734, 13), Vop3p, (582, 1, 3), K3, Some(VFmaMixF32), [0; 4], K4, [c(Vop3p, 32, Name(13734, 13), K120, Some(Feature::FmaMix)), c(Vop3p, 32, Name(13734, 13), K120, Some(Feature::FmaMix)), c(Vop3p, 32, Name(13734, 13), K120, Some(Feature::FmaMix)), c(Vop3p, 32, Name(13734, 13), K120, Some(Feature::FmaMix)), c(Vop3p, 32, Name(13734, 13), K121, Some(Feature::FmaMix))]),
    r(Name(13747, 15), Vop3p, (586, 1, 4), K6, Some(VFmaMixloF16), [0; 4], K4, [c(Vop3p, 33, Name(13747, 15), K120, Some(Feature::FmaMix)), c(Vop3p, 33, Name(13747, 15), K120, Some(Feature::FmaMix)), c(Vop3p, 33, Name(13747, 15), K120, Some(Feature::FmaMix)), c(Vop3p, 33, Name(13747, 15), K120, Some(Feature::FmaMix)), c(Vop3p, 33, Name(13747, 15), K121, Some(Feature::FmaMix))]),
    r(Name(13762, 15), Vop3p, (586, 1, 4), K6, Some(VFmaMixhiF16), [0; 4], K4, [c(Vop3p, 34, Name(13762, 15), K120, Some(Feature::FmaMix)), c(Vop3p, 34, Name(13762, 15), K120, Some(Feature::FmaMix)), c(Vop3p, 34, Name(13762, 15), K120, Some(Feature::FmaMix)), c(Vop3p, 34, Name(13762, 15), K120, Some(Feature::FmaMix)), c(Vop3p, 34, Name(13762, 15), K121, Some(Feature::FmaMix))]),
    r(Name(13777, 23), Vop3p, (591, 1, 3), K126, None, [0; 4], K4, [None, None, None, None, c(Vop3p, 64, Name(13777, 23), K125, None)]),
    r(Name(13800, 24), Vop3p, (591, 1, 3), K126, None, [0; 4], K4, [None, None, None, None, c(Vop3p, 65, Name(13800, 24), K125, None)]),
    r(Name(13824, 23), Vop3p, (591, 1, 3), K126, None, [0; 4], K4, [None, None, None, None, c(Vop3p, 66, Name(13824, 23), K114, None)]),
    r(Name(13847, 25), Vop3p, (591, 1, 3), K126, None, [0; 4], K4, [None, None, None, None, c(Vop3p, 67, Name(13847, 25), K114, None)]),
    r(Name(13872, 23), Vop3p, (595, 1, 3), K126, None, [0; 4], K4, [None, None, None, None, c(Vop3p, 68, Name(13872, 23), K122, None)]),
    r(Name(13895, 23), Vop3p, (599, 1, 3), K126, None, [0; 4], K4, [None, None, None, None, c(Vop3p, 69, Name(13895, 23), K122, None)]),
    r(Name(13918, 14), Vop3p, (603, 1, 3), K104, Some(VDot2I32I16), [0; 4], K4, [c(Vop3p, 38, Name(13918, 14), K120, Some(Feature::Dot2)), c(Vop3p, 38, Name(13918, 14), K120, Some(Feature::Dot2)), c(Vop3p, 38, Name(13918, 14), K120, Some(Feature::Dot2)), c(Vop3p, 20, Name(13918, 14), K120, Some(Feature::Dot2)), None]),
    r(Name(13932, 14), Vop3p, (603, 1, 3), K104, Some(VDot2U32U16), [0; 4], K4, [c(Vop3p, 39, Name(13932, 14), K120, Some(Feature::Dot2)), c(Vop3p, 39, Name(13932, 14), K120, Some(Feature::Dot2)), c(Vop3p, 39, Name(13932, 14), K120, Some(Feature::Dot2)), c(Vop3p, 21, Name(13932, 14), K120, Some(Feature::Dot2)), None]),
    r(Name(13946, 13), Vop3p, (358, 1, 3), K104, Some(VDot4I32I8), [0; 4], K4, [c(Vop3p, 40, Name(13946, 13), K122, Some(Feature::Dot1)), c(Vop3p, 40, Name(13946, 13), K122, Some(Feature::Dot1)), c(Vop3p, 40, Name(13946, 13), K122, Some(Feature::Dot1)), c(Vop3p, 22, Name(13946, 13), K122, Some(Feature::Dot1)), None]),
    r(Name(13959, 13), Vop3p, (358, 1, 3), K104, Some(VDot8I32I4), [0; 4], K4, [c(Vop3p, 42, Name(13959, 13), K122, Some(Feature::Dot1)), c(Vop3p, 42, Name(13959, 13), K122, Some(Feature::Dot1)), c(Vop3p, 42, Name(13959, 13), K122, Some(Feature::Dot1)), c(Vop3p, 24, Name(13959, 13), K122, Some(Feature::Dot1)), None]),
    r(Name(13972, 17), Vop3p, (567, 1, 3), K3, Some(VPkMinimum3F16), [0; 4], K4, [None, None, c(Vop3p, 27, Name(13972, 17), K120, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(13989, 17), Vop3p, (567, 1, 3), K3, Some(VPkMaximum3F16), [0; 4], K4, [None, None, c(Vop3p, 28, Name(13989, 17), K120, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14006, 27), Vop3p, (607, 1, 3), K126, None, [0,0,0,4], K4, [None, None, c(Vop3p, 45, Name(14006, 27), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14033, 33), Vop3p, (611, 1, 5), K129, None, [0,0,0,4], K4, [None, None, c(Vop3p, 45, Name(14033, 33), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14066, 26), Vop3p, (617, 1, 3), K126, None, [0,0,0,8], K4, [None, None, c(Vop3p, 46, Name(14066, 26), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14092, 32), Vop3p, (621, 1, 5), K129, None, [0,0,0,8], K4, [None, None, c(Vop3p, 46, Name(14092, 32), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14124, 12), Vop3p, (627, 1, 3), K3, Some(VPkFmaF32), [0; 4], K4, [None, c(Vop3p, 48, Name(14124, 12), K120, Some(Feature::PackedF32)), c(Vop3p, 48, Name(14124, 12), K120, Some(Feature::PackedF32)), None, None]),
    r(Name(14136, 12), Vop3p, (631, 1, 2), K3, Some(VPkMulF32), [0; 4], K4, [None, c(Vop3p, 49, Name(14136, 12), K108, Some(Feature::PackedF32)), c(Vop3p, 49, Name(14136, 12), K108, Some(Feature::PackedF32)), None, None]),
    r(Name(14148, 12), Vop3p, (631, 1, 2), K3, Some(VPkAddF32), [0; 4], K4, [None, c(Vop3p, 50, Name(14148, 12), K108, Some(Feature::PackedF32)), c(Vop3p, 50, Name(14148, 12), K108, Some(Feature::PackedF32)), None, None]),
    r(Name(14160, 12), Vop3p, (631, 1, 2), K3, None, [0; 4], K4, [None, c(Vop3p, 51, Name(14160, 12), K108, None), c(Vop3p, 51, Name(14160, 12), K108, None), None, None]),
    r(Name(14172, 24), Vop3p, (634, 1, 3), K126, None, [0,0,0,4], K4, [None, None, c(Vop3p, 53, Name(14172, 24), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14196, 22), Vop3p, (634, 1, 3), K126, None, [0,0,0,4], K4, [None, None, c(Vop3p, 54, Name(14196, 22), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14218, 24), Vop3p, (638, 1, 3), K126, None, [0,0,0,8], K4, [None, None, c(Vop3p, 55, Name(14218, 24), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14242, 22), Vop3p, (638, 1, 3), K126, None, [0,0,0,8], K4, [None, None, c(Vop3p, 56, Name(14242, 22), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14264, 26), Vop3p, (642, 1, 4), K130, None, [0,0,0,4], K4, [None, None, c(Vop3p, 57, Name(14264, 26), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14290, 25), Vop3p, (642, 1, 4), K130, None, [0,0,0,4], K4, [None, None, c(Vop3p, 58, Name(14290, 25), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14315, 30), Vop3p, (642, 1, 4), K130, None, [0,0,0,4], K4, [None, None, c(Vop3p, 59, Name(14315, 30), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14345, 30), Vop3p, (642, 1, 4), K130, None, [0,0,0,4], K4, [None, None, c(Vop3p, 60, Name(14345, 30), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14375, 30), Vop3p, (642, 1, 4), K130, None, [0,0,0,4], K4, [None, None, c(Vop3p, 61, Name(14375, 30), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14405, 23), Vop3p, (647, 1, 3), K126, None, [0,0,4,0], K4, [None, None, c(Vop3p, 62, Name(14405, 23), K2, Some(Feature::Xf32)), None, None]),
    r(Name(14428, 23), Vop3p, (651, 1, 3), K126, None, [0,0,8,0], K4, [None, None, c(Vop3p, 63, Name(14428, 23), K2, Some(Feature::Xf32)), None, None]),
    r(Name(14472, 25), Vop3p, (655, 1, 3), K126, None, [16,16,16,16], K4, [c(Vop3p, 64, Name(14451, 21), K2, Some(Feature::Agprs)), c(Vop3p, 64, Name(14451, 21), K2, Some(Feature::Agprs)), c(Vop3p, 64, Name(14472, 25), K2, Some(Feature::Agprs)), None, None]),
    r(Name(14518, 25), Vop3p, (659, 1, 3), K126, None, [8,8,8,8], K4, [c(Vop3p, 65, Name(14497, 21), K2, Some(Feature::Agprs)), c(Vop3p, 65, Name(14497, 21), K2, Some(Feature::Agprs)), c(Vop3p, 65, Name(14518, 25), K2, Some(Feature::Agprs)), None, None]),
    r(Name(14562, 24), Vop3p, (663, 1, 3), K126, None, [2,2,2,2], K4, [c(Vop3p, 66, Name(14543, 19), K2, Some(Feature::Agprs)), c(Vop3p, 66, Name(14543, 19), K2, Some(Feature::Agprs)), c(Vop3p, 66, Name(14562, 24), K2, Some(Feature::Agprs)), None, None]),
    r(Name(14586, 30), Vop3p, (642, 1, 4), K130, None, [0,0,0,4], K4, [None, None, c(Vop3p, 67, Name(14586, 30), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14637, 22), Vop3p, (659, 1, 3), K126, None, [16,16,16,16], K4, [c(Vop3p, 68, Name(14616, 21), K2, Some(Feature::Agprs)), c(Vop3p, 68, Name(14616, 21), K2, Some(Feature::Agprs)), c(Vop3p, 68, Name(14637, 22), K2, Some(Feature::Agprs)), None, None]),
    r(Name(14680, 22), Vop3p, (663, 1, 3), K126, None, [8,8,8,8], K4, [c(Vop3p, 69, Name(14659, 21), K2, Some(Feature::Agprs)), c(Vop3p, 69, Name(14659, 21), K2, Some(Feature::Agprs)), c(Vop3p, 69, Name(14680, 22), K2, Some(Feature::Agprs)), None, None]),
    r(Name(14702, 26), Vop3p, (667, 1, 4), K130, None, [0,0,0,8], K4, [None, None, c(Vop3p, 70, Name(14702, 26), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14728, 24), Vop3p, (667, 1, 4), K130, None, [0,0,0,8], K4, [None, None, c(Vop3p, 71, Name(14728, 24), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14773, 25), Vop3p, (672, 1, 3), K126, None, [16,16,16,16], K4, [c(Vop3p, 72, Name(14752, 21), K2, Some(Feature::Agprs)), c(Vop3p, 72, Name(14752, 21), K2, Some(Feature::Agprs)), c(Vop3p, 72, Name(14773, 25), K2, Some(Feature::Agprs)), None, None]),
    r(Name(14819, 25), Vop3p, (651, 1, 3), K126, None, [8,8,8,8], K4, [c(Vop3p, 73, Name(14798, 21), K2, Some(Feature::Agprs)), c(Vop3p, 73, Name(14798, 21), K2, Some(Feature::Agprs)), c(Vop3p, 73, Name(14819, 25), K2, Some(Feature::Agprs)), None, None]),
    r(Name(14863, 24), Vop3p, (647, 1, 3), K126, None, [2,2,2,2], K4, [c(Vop3p, 74, Name(14844, 19), K2, Some(Feature::Agprs)), c(Vop3p, 74, Name(14844, 19), K2, Some(Feature::Agprs)), c(Vop3p, 74, Name(14863, 24), K2, Some(Feature::Agprs)), None, None]),
    r(Name(14887, 29), Vop3p, (667, 1, 4), K130, None, [0,0,0,8], K4, [None, None, c(Vop3p, 75, Name(14887, 29), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(14937, 22), Vop3p, (651, 1, 3), K126, None, [16,16,8,8], K4, [c(Vop3p, 76, Name(14916, 21), K2, Some(Feature::Agprs)), c(Vop3p, 76, Name(14916, 21), K2, Some(Feature::Agprs)), c(Vop3p, 76, Name(14937, 22), K2, Some(Feature::Agprs)), None, None]),
    r(Name(14981, 23), Vop3p, (647, 1, 3), K126, None, [8,8,4,4], K4, [c(Vop3p, 77, Name(14959, 22), K2, Some(Feature::Agprs)), c(Vop3p, 77, Name(14959, 22), K2, Some(Feature::Agprs)), c(Vop3p, 77, Name(14981, 23), K2, Some(Feature::Agprs)), None, None]),
    r(Name(15004, 29), Vop3p, (667, 1, 4), K130, None, [0,0,0,8], K4, [None, None, c(Vop3p, 78, Name(15004, 29), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(15033, 29), Vop3p, (667, 1, 4), K130, None, [0,0,0,8], K4, [None, None, c(Vop3p, 79, Name(15033, 29), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(15082, 24), Vop3p, (655, 1, 3), K126, None, [16,16,16,16], K4, [c(Vop3p, 80, Name(15062, 20), K2, Some(Feature::Agprs)), c(Vop3p, 80, Name(15062, 20), K2, Some(Feature::Agprs)), c(Vop3p, 80, Name(15082, 24), K2, Some(Feature::Agprs)), None, None]),
    r(Name(15126, 24), Vop3p, (659, 1, 3), K126, None, [8,8,8,8], K4, [c(Vop3p, 81, Name(15106, 20), K2, Some(Feature::Agprs)), c(Vop3p, 81, Name(15106, 20), K2, Some(Feature::Agprs)), c(Vop3p, 81, Name(15126, 24), K2, Some(Feature::Agprs)), None, None]),
    r(Name(15168, 23), Vop3p, (663, 1, 3), K126, None, [2,2,2,2], K4, [c(Vop3p, 82, Name(15150, 18), K2, Some(Feature::Agprs)), c(Vop3p, 82, Name(15150, 18), K2, Some(Feature::Agprs)), c(Vop3p, 82, Name(15168, 23), K2, Some(Feature::Agprs)), None, None]),
    r(Name(15191, 29), Vop3p, (667, 1, 4), K130, None, [0,0,0,8], K4, [None, None, c(Vop3p, 83, Name(15191, 29), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(15220, 23), Vop3p, (634, 1, 3), K126, None, [0,0,0,4], K4, [None, None, c(Vop3p, 84, Name(15220, 23), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(15243, 23), Vop3p, (638, 1, 3), K126, None, [0,0,0,8], K4, [None, None, c(Vop3p, 85, Name(15243, 23), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(15266, 22), Vop3p, (651, 1, 3), K126, None, [0,0,8,8], K4, [None, None, c(Vop3p, 86, Name(15266, 22), K2, None), None, None]),
    r(Name(15288, 22), Vop3p, (647, 1, 3), K126, None, [0,0,4,4], K4, [None, None, c(Vop3p, 87, Name(15288, 22), K2, None), None, None]),
    r(Name(15310, 18), Vop3p, (676, 1, 1), K3, None, [0; 4], K4, [c(Vop3p, 88, Name(15310, 18), K2, Some(Feature::Agprs)), c(Vop3p, 88, Name(15310, 18), K2, Some(Feature::Agprs)), c(Vop3p, 88, Name(15310, 18), K2, Some(Feature::Agprs)), None, None]),
    r(Name(15328, 19), Vop3p, (678, 1, 1), K3, None, [0; 4], K4, [c(Vop3p, 89, Name(15328, 19), K2, Some(Feature::Agprs)), c(Vop3p, 89, Name(15328, 19), K2, Some(Feature::Agprs)), c(Vop3p, 89, Name(15328, 19), K2, Some(Feature::Agprs)), None, None]),
    r(Name(15347, 25), Vop3p, (642, 1, 4), K130, None, [0,0,0,4], K4, [None, None, c(Vop3p, 90, Name(15347, 25), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(15372, 25), Vop3p, (667, 1, 4), K130, None, [0,0,0,8], K4, [None, None, c(Vop3p, 91, Name(15372, 25), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(15422, 26), Vop3p, (672, 1, 3), K126, None, [0,16,16,16], K4, [None, c(Vop3p, 99, Name(15397, 25), K2, None), c(Vop3p, 93, Name(15422, 26), K2, None), None, None]),
    r(Name(15473, 26), Vop3p, (651, 1, 3), K126, None, [0,8,8,8], K4, [None, c(Vop3p, 100, Name(15448, 25), K2, None), c(Vop3p, 94, Name(15473, 26), K2, None), None, None]),
    r(Name(15522, 25), Vop3p, (647, 1, 3), K126, None, [0,2,2,2], K4, [None, c(Vop3p, 101, Name(15499, 23), K2, None), c(Vop3p, 95, Name(15522, 25), K2, None), None, None]),
    r(Name(15572, 23), Vop3p, (651, 1, 3), K126, None, [0,16,8,8], K4, [None, c(Vop3p, 102, Name(15547, 25), K2, None), c(Vop3p, 96, Name(15572, 23), K2, None), None, None]),
    r(Name(15621, 24), Vop3p, (647, 1, 3), K126, None, [0,8,4,4], K4, [None, c(Vop3p, 103, Name(15595, 26), K2, None), c(Vop3p, 97, Name(15621, 24), K2, None), None, None]),
    r(Name(15645, 25), Vop3p, (680, 1, 4), K130, None, [0,0,4,4], K4, [None, None, c(Vop3p, 98, Name(15645, 25), K2, None), None, None]),
    r(Name(15670, 25), Vop3p, (685, 1, 4), K130, None, [0,0,8,8], K4, [None, None, c(Vop3p, 100, Name(15670, 25), K2, None), None, None]),
    r(Name(15695, 26), Vop3p, (680, 1, 4), K130, None, [0,0,4,4], K4, [None, None, c(Vop3p, 102, Name(15695, 26), K2, None), None, None]),
    r(Name(15721, 26), Vop3p, (685, 1, 4), K130, None, [0,0,8,8], K4, [None, None, c(Vop3p, 104, Name(15721, 26), K2, None), None, None]),
    r(Name(15747, 24), Vop3p, (680, 1, 4), K130, None, [0,0,4,4], K4, [None, None, c(Vop3p, 106, Name(15747, 24), K2, None), None, None]),
    r(Name(15771, 24), Vop3p, (685, 1, 4), K130, None, [0,0,8,8], K4, [None, None, c(Vop3p, 108, Name(15771, 24), K2, None), None, None]),
    r(Name(15816, 22), Vop3p, (690, 1, 3), K126, None, [0,8,8,16], K4, [None, c(Vop3p, 110, Name(15795, 21), K2, None), c(Vop3p, 110, Name(15816, 22), K2, None), None, None]),
    r(Name(15857, 23), Vop3p, (694, 1, 3), K126, None, [0,4,4,4], K4, [None, c(Vop3p, 111, Name(15838, 19), K2, None), c(Vop3p, 111, Name(15857, 23), K2, None), None, None]),
    r(Name(15880, 27), Vop3p, (647, 1, 3), K126, None, [0,0,4,4], K4, [None, None, c(Vop3p, 112, Name(15880, 27), K2, Some(Feature::Fp8)), None, None]),
    r(Name(15907, 27), Vop3p, (647, 1, 3), K126, None, [0,0,4,4], K4, [None, None, c(Vop3p, 113, Name(15907, 27), K2, Some(Feature::Fp8)), None, None]),
    r(Name(15934, 27), Vop3p, (647, 1, 3), K126, None, [0,0,4,4], K4, [None, None, c(Vop3p, 114, Name(15934, 27), K2, Some(Feature::Fp8)), None, None]),
    r(Name(15961, 27), Vop3p, (647, 1, 3), K126, None, [0,0,4,4], K4, [None, None, c(Vop3p, 115, Name(15961, 27), K2, Some(Feature::Fp8)), None, None]),
    r(Name(15988, 27), Vop3p, (651, 1, 3), K126, None, [0,0,8,8], K4, [None, None, c(Vop3p, 116, Name(15988, 27), K2, Some(Feature::Fp8)), None, None]),
    r(Name(16015, 27), Vop3p, (651, 1, 3), K126, None, [0,0,8,8], K4, [None, None, c(Vop3p, 117, Name(16015, 27), K2, Some(Feature::Fp8)), None, None]),
    r(Name(16042, 27), Vop3p, (651, 1, 3), K126, None, [0,0,8,8], K4, [None, None, c(Vop3p, 118, Name(16042, 27), K2, Some(Feature::Fp8)), None, None]),
    r(Name(16069, 27), Vop3p, (651, 1, 3), K126, None, [0,0,8,8], K4, [None, None, c(Vop3p, 119, Name(16069, 27), K2, Some(Feature::Fp8)), None, None]),
    r(Name(16096, 29), Vop3p, (680, 1, 4), K130, None, [0,0,4,4], K4, [None, None, c(Vop3p, 120, Name(16096, 29), K2, Some(Feature::Fp8)), None, None]),
    r(Name(16125, 29), Vop3p, (680, 1, 4), K130, None, [0,0,4,4], K4, [None, None, c(Vop3p, 121, Name(16125, 29), K2, Some(Feature::Fp8)), None, None]),
    r(Name(16154, 29), Vop3p, (680, 1, 4), K130, None, [0,0,4,4], K4, [None, None, c(Vop3p, 122, Name(16154, 29), K2, Some(Feature::Fp8)), None, None]),
    r(Name(16183, 29), Vop3p, (680, 1, 4), K130, None, [0,0,4,4], K4, [None, None, c(Vop3p, 123, Name(16183, 29), K2, Some(Feature::Fp8)), None, None]),
    r(Name(16212, 29), Vop3p, (685, 1, 4), K130, None, [0,0,8,8], K4, [None, None, c(Vop3p, 124, Name(16212, 29), K2, Some(Feature::Fp8)), None, None]),
    r(Name(16241, 29), Vop3p, (685, 1, 4), K130, None, [0,0,8,8], K4, [None, None, c(Vop3p, 125, Name(16241, 29), K2, Some(Feature::Fp8)), None, None]),
    r(Name(16270, 29), Vop3p, (685, 1, 4), K130, None, [0,0,8,8], K4, [None, None, c(Vop3p, 126, Name(16270, 29), K2, Some(Feature::Fp8)), None, None]),
    r(Name(16299, 29), Vop3p, (685, 1, 4), K130, None, [0,0,8,8], K4, [None, None, c(Vop3p, 127, Name(16299, 29), K2, Some(Feature::Fp8)), None, None]),
    r(Name(16328, 20), Vop3p, (659, 1, 3), K126, None, [16,16,0,0], K4, [c(Vop3p, 84, Name(16328, 20), K2, Some(Feature::Agprs)), c(Vop3p, 84, Name(16328, 20), K2, Some(Feature::Agprs)), None, None, None]),
    r(Name(16348, 21), Vop3p, (663, 1, 3), K126, None, [8,8,0,0], K4, [c(Vop3p, 85, Name(16348, 21), K2, Some(Feature::Agprs)), c(Vop3p, 85, Name(16348, 21), K2, Some(Feature::Agprs)), None, None, None]),
    r(Name(16369, 22), Vop3p, (655, 1, 3), K126, None, [16,16,0,0], K4, [c(Vop3p, 104, Name(16369, 22), K2, Some(Feature::Agprs)), c(Vop3p, 104, Name(16369, 22), K2, Some(Feature::Agprs)), None, None, None]),
    r(Name(16391, 22), Vop3p, (659, 1, 3), K126, None, [8,8,0,0], K4, [c(Vop3p, 105, Name(16391, 22), K2, Some(Feature::Agprs)), c(Vop3p, 105, Name(16391, 22), K2, Some(Feature::Agprs)), None, None, None]),
    r(Name(16413, 20), Vop3p, (663, 1, 3), K126, None, [2,2,0,0], K4, [c(Vop3p, 107, Name(16413, 20), K2, Some(Feature::Agprs)), c(Vop3p, 107, Name(16413, 20), K2, Some(Feature::Agprs)), None, None, None]),
    r(Name(16433, 22), Vop3p, (659, 1, 3), K126, None, [16,16,0,0], K4, [c(Vop3p, 108, Name(16433, 22), K2, Some(Feature::Agprs)), c(Vop3p, 108, Name(16433, 22), K2, Some(Feature::Agprs)), None, None, None]),
    r(Name(16455, 22), Vop3p, (663, 1, 3), K126, None, [8,8,0,0], K4, [c(Vop3p, 109, Name(16455, 22), K2, Some(Feature::Agprs)), c(Vop3p, 109, Name(16455, 22), K2, Some(Feature::Agprs)), None, None, None]),
    r(Name(16477, 13), Vop3p, (582, 1, 3), K3, Some(VMadMixF32), [0; 4], K4, [c(Vop3p, 32, Name(16477, 13), K120, Some(Feature::MadMix)), None, None, None, None]),
    r(Name(16490, 15), Vop3p, (586, 1, 4), K6, Some(VMadMixloF16), [0; 4], K4, [c(Vop3p, 33, Name(16490, 15), K120, Some(Feature::MadMix)), None, None, None, None]),
    r(Name(16505, 15), Vop3p, (586, 1, 4), K6, Some(VMadMixhiF16), [0; 4], K4, [c(Vop3p, 34, Name(16505, 15), K120, Some(Feature::MadMix)), None, None, None, None]),
    r(Name(16520, 10), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 0, Name(16520, 10), K2, None), c(Ds, 0, Name(16520, 10), K2, None), c(Ds, 0, Name(16520, 10), K2, None), c(Ds, 0, Name(16520, 10), K2, None), c(Ds, 0, Name(16520, 10), K2, None)]),
    r(Name(16530, 10), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 1, Name(16530, 10), K2, None), c(Ds, 1, Name(16530, 10), K2, None), c(Ds, 1, Name(16530, 10), K2, None), c(Ds, 1, Name(16530, 10), K2, None), c(Ds, 1, Name(16530, 10), K2, None)]),
    r(Name(16540, 11), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 2, Name(16540, 11), K2, None), c(Ds, 2, Name(16540, 11), K2, None), c(Ds, 2, Name(16540, 11), K2, None), c(Ds, 2, Name(16540, 11), K2, None), c(Ds, 2, Name(16540, 11), K2, None)]),
    r(Name(16551, 10), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 3, Name(16551, 10), K2, None), c(Ds, 3, Name(16551, 10), K2, None), c(Ds, 3, Name(16551, 10), K2, None), c(Ds, 3, Name(16551, 10), K2, None), c(Ds, 3, Name(16551, 10), K2, None)]),
    r(Name(16561, 10), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 4, Name(16561, 10), K2, None), c(Ds, 4, Name(16561, 10), K2, None), c(Ds, 4, Name(16561, 10), K2, None), c(Ds, 4, Name(16561, 10), K2, None), c(Ds, 4, Name(16561, 10), K2, None)]),
    r(Name(16571, 10), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 5, Name(16571, 10), K2, None), c(Ds, 5, Name(16571, 10), K2, None), c(Ds, 5, Name(16571, 10), K2, None), c(Ds, 5, Name(16571, 10), K2, None), c(Ds, 5, Name(16571, 10), K2, None)]),
    r(Name(16581, 10), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 6, Name(16581, 10), K2, None), c(Ds, 6, Name(16581, 10), K2, None), c(Ds, 6, Name(16581, 10), K2, None), c(Ds, 6, Name(16581, 10), K2, None), c(Ds, 6, Name(16581, 10), K2, None)]),
    r(Name(16591, 10), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 7, Name(16591, 10), K2, None), c(Ds, 7, Name(16591, 10), K2, None), c(Ds, 7, Name(16591, 10), K2, None), c(Ds, 7, Name(16591, 10), K2, None), c(Ds, 7, Name(16591, 10), K2, None)]),
    r(Name(16601, 10), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 8, Name(16601, 10), K2, None), c(Ds, 8, Name(16601, 10), K2, None), c(Ds, 8, Name(16601, 10), K2, None), c(Ds, 8, Name(16601, 10), K2, None), c(Ds, 8, Name(16601, 10), K2, None)]),
    r(Name(16611, 10), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 9, Name(16611, 10), K2, None), c(Ds, 9, Name(16611, 10), K2, None), c(Ds, 9, Name(16611, 10), K2, None), c(Ds, 9, Name(16611, 10), K2, None), c(Ds, 9, Name(16611, 10), K2, None)]),
    r(Name(16621, 9), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 10, Name(16621, 9), K2, None), c(Ds, 10, Name(16621, 9), K2, None), c(Ds, 10, Name(16621, 9), K2, None), c(Ds, 10, Name(16621, 9), K2, None), c(Ds, 10, Name(16621, 9), K2, None)]),
    r(Name(16630, 10), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 11, Name(16630, 10), K2, None), c(Ds, 11, Name(16630, 10), K2, None), c(Ds, 11, Name(16630, 10), K2, None), c(Ds, 11, Name(16630, 10), K2, None), c(Ds, 11, Name(16630, 10), K2, None)]),
    r(Name(16640, 12), Ds, (700, 0, 3), K29, None, [0; 4], K4, [c(Ds, 12, Name(16640, 12), K2, None), c(Ds, 12, Name(16640, 12), K2, None), c(Ds, 12, Name(16640, 12), K2, None), c(Ds, 12, Name(16640, 12), K2, None), c(Ds, 12, Name(16640, 12), K2, None)]),
    r(Name(16664, 12), Ds, (698, 0, 2), K28, None, [0; 4], K4, [c(Ds, 13, Name(16652, 12), K2, None), c(Ds, 13, Name(16652, 12), K2, None), c(Ds, 13, Name(16652, 12), K2, None), c(Ds, 13, Name(16652, 12), K2, None), c(Ds, 13, Name(16664, 12), K2, None)]),
    r(Name(16689, 18), Ds, (700, 0, 3), K131, None, [0; 4], K4, [c(Ds, 14, Name(16676, 13), K2, None), c(Ds, 14, Name(16676, 13), K2, None), c(Ds, 14, Name(16676, 13), K2, None), c(Ds, 14, Name(16676, 13), K2, None), c(Ds, 14, Name(16689, 18), K2, None)]),
    r(Name(16724, 27), Ds, (700, 0, 3), K131, None, [0; 4], K4, [c(Ds, 15, Name(16707, 17), K2, None), c(Ds, 15, Name(16707, 17), K2, None), c(Ds, 15, Name(16707, 17), K2, None), c(Ds, 15, Name(16707, 17), K2, None), c(Ds, 15, Name(16724, 27), K2, None)]),
    r(Name(16751, 15), Ds, (700, 0, 3), K29, None, [0; 4], K4, [None, None, None, None, c(Ds, 16, Name(16751, 15), K2, None)]),
    r(Name(16766, 15), Ds, (700, 0, 3), K29, None, [0; 4], K4, [None, None, None, None, c(Ds, 17, Name(16766, 15), K2, None)]),
    r(Name(16781, 10), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 18, Name(16781, 10), K2, None), c(Ds, 18, Name(16781, 10), K2, None), c(Ds, 18, Name(16781, 10), K2, None), c(Ds, 18, Name(16781, 10), K2, None), c(Ds, 18, Name(16781, 10), K2, None)]),
    r(Name(16791, 10), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 19, Name(16791, 10), K2, None), c(Ds, 19, Name(16791, 10), K2, None), c(Ds, 19, Name(16791, 10), K2, None), c(Ds, 19, Name(16791, 10), K2, None), c(Ds, 19, Name(16791, 10), K2, None)]),
    r(Name(16801, 6), Ds, (86, 0, 0), K132, None, [0; 4], K4, [c(Ds, 20, Name(16801, 6), K2, None), c(Ds, 20, Name(16801, 6), K2, None), c(Ds, 20, Name(16801, 6), K2, None), c(Ds, 20, Name(16801, 6), K2, None), c(Ds, 20, Name(16801, 6), K2, None)]),
    r(Name(16807, 10), Ds, (698, 0, 2), K29, None, [0; 4], K4, [c(Ds, 21, Name(16807, 10), K2, None), c(Ds, 21, Name(16807, 10), K2, None), c(Ds, 21, Name(16807, 10), K2, None), c(Ds, 21, Name(16807, 10), K2, None), c(Ds, 21, Name(16807, 10), K2, None)]),
    r(Name(16817, 23), Ds, (86, 0, 0), K133, None, [0; 4], K4, [c(Ds, 152, Name(16817, 23), K2, None), c(Ds, 152, Name(16817, 23), K2, None), c(Ds, 152, Name(16817, 23), K2, None), c(Ds, 24, Name(16817, 23), K2, None), c(Ds, 24, Name(16817, 23), K2, None)]),
    r(Name(16840, 11), Ds, (703, 0, 1), K134, None, [0; 4], K4, [c(Ds, 153, Name(16840, 11), K2, None), c(Ds, 153, Name(16840, 11), K2, None), c(Ds, 153, Name(16840, 11), K2, None), c(Ds, 25, Name(16840, 11), K2, None), c(Ds, 25, Name(16840, 11), K2, None)]),
    r(Name(16851, 13), Ds, (86, 0, 0), K133, None, [0; 4], K4, [c(Ds, 154, Name(16851, 13), K2, None), c(Ds, 154, Name(16851, 13), K2, None), c(Ds, 154, Name(16851, 13), K2, None), c(Ds, 26, Name(16851, 13), K2, None), c(Ds, 26, Name(16851, 13), K2, None)]),
    r(Name(16864, 14), Ds, (703, 0, 1), K133, None, [0; 4], K4, [c(Ds, 155, Name(16864, 14), K2, None), c(Ds, 155, Name(16864, 14), K2, None), c(Ds, 155, Name(16864, 14), K2, None), c(Ds, 27, Name(16864, 14), K2, None), c(Ds, 27, Name(16864, 14), K2, None)]),
    r(Name(16878, 13), Ds, (86, 0, 0), K133, None, [0; 4], K4, [c(Ds, 156, Name(16878, 13), K2, None), c(Ds, 156, Name(16878, 13), K2, None), c(Ds, 156, Name(16878, 13), K2, None), c(Ds, 28, Name(16878, 13), K2, None), c(Ds, 28, Name(16878, 13), K2, None)]),
    r(Name(16891, 14), Ds, (703, 0, 1), K133, None, [0; 4], K4, [c(Ds, 157, Name(16891, 14), K2, None), c(Ds, 157, Name(16891, 14), K2, None), c(Ds, 157, Name(16891, 14), K2, None), c(Ds, 29, Name(16891, 14), K2, None), c(Ds, 29, Name(16891, 14), K2, None)]),
    r(Name(16916, 11), Ds, (698, 0, 2), K28, None, [0; 4], K4, [c(Ds, 30, Name(16905, 11), K2, None), c(Ds, 30, Name(16905, 11), K2, None), c(Ds, 30, Name(16905, 11), K2, None), c(Ds, 30, Name(16905, 11), K2, None), c(Ds, 30, Name(16916, 11), K2, None)]),
    r(Name(16939, 12), Ds, (698, 0, 2), K28, None, [0; 4], K4, [c(Ds, 31, Name(16927, 12), K2, None), c(Ds, 31, Name(16927, 12), K2, None), c(Ds, 31, Name(16927, 12), K2, None), c(Ds, 31, Name(16927, 12), K2, None), c(Ds, 31, Name(16939, 12), K2, None)]),
    r(Name(16951, 14), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 32, Name(16951, 14), K2, None), c(Ds, 32, Name(16951, 14), K2, None), c(Ds, 32, Name(16951, 14), K2, None), c(Ds, 32, Name(16951, 14), K2, None), c(Ds, 32, Name(16951, 14), K2, None)]),
    r(Name(16965, 14), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 33, Name(16965, 14), K2, None), c(Ds, 33, Name(16965, 14), K2, None), c(Ds, 33, Name(16965, 14), K2, None), c(Ds, 33, Name(16965, 14), K2, None), c(Ds, 33, Name(16965, 14), K2, None)]),
    r(Name(16979, 15), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 34, Name(16979, 15), K2, None), c(Ds, 34, Name(16979, 15), K2, None), c(Ds, 34, Name(16979, 15), K2, None), c(Ds, 34, Name(16979, 15), K2, None), c(Ds, 34, Name(16979, 15), K2, None)]),
    r(Name(16994, 14), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 35, Name(16994, 14), K2, None), c(Ds, 35, Name(16994, 14), K2, None), c(Ds, 35, Name(16994, 14), K2, None), c(Ds, 35, Name(16994, 14), K2, None), c(Ds, 35, Name(16994, 14), K2, None)]),
    r(Name(17008, 14), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 36, Name(17008, 14), K2, None), c(Ds, 36, Name(17008, 14), K2, None), c(Ds, 36, Name(17008, 14), K2, None), c(Ds, 36, Name(17008, 14), K2, None), c(Ds, 36, Name(17008, 14), K2, None)]),
    r(Name(17022, 14), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 37, Name(17022, 14), K2, None), c(Ds, 37, Name(17022, 14), K2, None), c(Ds, 37, Name(17022, 14), K2, None), c(Ds, 37, Name(17022, 14), K2, None), c(Ds, 37, Name(17022, 14), K2, None)]),
    r(Name(17036, 14), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 38, Name(17036, 14), K2, None), c(Ds, 38, Name(17036, 14), K2, None), c(Ds, 38, Name(17036, 14), K2, None), c(Ds, 38, Name(17036, 14), K2, None), c(Ds, 38, Name(17036, 14), K2, None)]),
    r(Name(17050, 14), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 39, Name(17050, 14), K2, None), c(Ds, 39, Name(17050, 14), K2, None), c(Ds, 39, Name(17050, 14), K2, None), c(Ds, 39, Name(17050, 14), K2, None), c(Ds, 39, Name(17050, 14), K2, None)]),
    r(Name(17064, 14), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 40, Name(17064, 14), K2, None), c(Ds, 40, Name(17064, 14), K2, None), c(Ds, 40, Name(17064, 14), K2, None), c(Ds, 40, Name(17064, 14), K2, None), c(Ds, 40, Name(17064, 14), K2, None)]),
    r(Name(17078, 14), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 41, Name(17078, 14), K2, None), c(Ds, 41, Name(17078, 14), K2, None), c(Ds, 41, Name(17078, 14), K2, None), c(Ds, 41, Name(17078, 14), K2, None), c(Ds, 41, Name(17078, 14), K2, None)]),
    r(Name(17092, 13), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 42, Name(17092, 13), K2, None), c(Ds, 42, Name(17092, 13), K2, None), c(Ds, 42, Name(17092, 13), K2, None), c(Ds, 42, Name(17092, 13), K2, None), c(Ds, 42, Name(17092, 13), K2, None)]),
    r(Name(17105, 14), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 43, Name(17105, 14), K2, None), c(Ds, 43, Name(17105, 14), K2, None), c(Ds, 43, Name(17105, 14), K2, None), c(Ds, 43, Name(17105, 14), K2, None), c(Ds, 43, Name(17105, 14), K2, None)]),
    r(Name(17119, 16), Ds, (707, 1, 3), K29, None, [0; 4], K4, [c(Ds, 44, Name(17119, 16), K2, None), c(Ds, 44, Name(17119, 16), K2, None), c(Ds, 44, Name(17119, 16), K2, None), c(Ds, 44, Name(17119, 16), K2, None), c(Ds, 44, Name(17119, 16), K2, None)]),
    r(Name(17152, 20), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 45, Name(17135, 17), K2, None), c(Ds, 45, Name(17135, 17), K2, None), c(Ds, 45, Name(17135, 17), K2, None), c(Ds, 45, Name(17135, 17), K2, None), c(Ds, 45, Name(17152, 20), K2, None)]),
    r(Name(17190, 26), Ds, (711, 1, 3), K135, None, [0; 4], K4, [c(Ds, 46, Name(17172, 18), K2, None), c(Ds, 46, Name(17172, 18), K2, None), c(Ds, 46, Name(17172, 18), K2, None), c(Ds, 46, Name(17172, 18), K2, None), c(Ds, 46, Name(17190, 26), K2, None)]),
    r(Name(17238, 35), Ds, (711, 1, 3), K135, None, [0; 4], K4, [c(Ds, 47, Name(17216, 22), K2, None), c(Ds, 47, Name(17216, 22), K2, None), c(Ds, 47, Name(17216, 22), K2, None), c(Ds, 47, Name(17216, 22), K2, None), c(Ds, 47, Name(17238, 35), K2, None)]),
    r(Name(17273, 19), Ds, (707, 1, 3), K29, None, [0; 4], K4, [None, None, None, None, c(Ds, 48, Name(17273, 19), K2, None)]),
    r(Name(17292, 19), Ds, (707, 1, 3), K29, None, [0; 4], K4, [None, None, None, None, c(Ds, 49, Name(17292, 19), K2, None)]),
    r(Name(17311, 14), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 50, Name(17311, 14), K2, None), c(Ds, 50, Name(17311, 14), K2, None), c(Ds, 50, Name(17311, 14), K2, None), c(Ds, 50, Name(17311, 14), K2, None), c(Ds, 50, Name(17311, 14), K2, None)]),
    r(Name(17325, 14), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 51, Name(17325, 14), K2, None), c(Ds, 51, Name(17325, 14), K2, None), c(Ds, 51, Name(17325, 14), K2, None), c(Ds, 51, Name(17325, 14), K2, None), c(Ds, 51, Name(17325, 14), K2, None)]),
    r(Name(17339, 15), Ds, (707, 1, 3), K29, None, [0; 4], K4, [c(Ds, 52, Name(17339, 15), K2, None), c(Ds, 52, Name(17339, 15), K2, None), c(Ds, 52, Name(17339, 15), K2, None), c(Ds, 52, Name(17339, 15), K2, None), c(Ds, 52, Name(17339, 15), K2, None)]),
    r(Name(17354, 14), Ds, (715, 1, 1), K35, None, [0; 4], K4, [c(Ds, 61, Name(17354, 14), K2, None), c(Ds, 61, Name(17354, 14), K2, None), c(Ds, 61, Name(17354, 14), K2, None), c(Ds, 53, Name(17354, 14), K2, None), c(Ds, 53, Name(17354, 14), K2, None)]),
    r(Name(17379, 11), Ds, (715, 1, 1), K27, None, [0; 4], K4, [c(Ds, 54, Name(17368, 11), K2, None), c(Ds, 54, Name(17368, 11), K2, None), c(Ds, 54, Name(17368, 11), K2, None), c(Ds, 54, Name(17368, 11), K2, None), c(Ds, 54, Name(17379, 11), K2, None)]),
    r(Name(17402, 17), Ds, (717, 1, 1), K136, None, [0; 4], K4, [c(Ds, 55, Name(17390, 12), K2, None), c(Ds, 55, Name(17390, 12), K2, None), c(Ds, 55, Name(17390, 12), K2, None), c(Ds, 55, Name(17390, 12), K2, None), c(Ds, 55, Name(17402, 17), K2, None)]),
    r(Name(17435, 26), Ds, (717, 1, 1), K136, None, [0; 4], K4, [c(Ds, 56, Name(17419, 16), K2, None), c(Ds, 56, Name(17419, 16), K2, None), c(Ds, 56, Name(17419, 16), K2, None), c(Ds, 56, Name(17419, 16), K2, None), c(Ds, 56, Name(17435, 26), K2, None)]),
    r(Name(17471, 10), Ds, (715, 1, 1), K27, None, [0; 4], K4, [c(Ds, 57, Name(17461, 10), K2, None), c(Ds, 57, Name(17461, 10), K2, None), c(Ds, 57, Name(17461, 10), K2, None), c(Ds, 57, Name(17461, 10), K2, None), c(Ds, 57, Name(17471, 10), K2, None)]),
    r(Name(17491, 10), Ds, (715, 1, 1), K27, None, [0; 4], K4, [c(Ds, 58, Name(17481, 10), K2, None), c(Ds, 58, Name(17481, 10), K2, None), c(Ds, 58, Name(17481, 10), K2, None), c(Ds, 58, Name(17481, 10), K2, None), c(Ds, 58, Name(17491, 10), K2, None)]),
    r(Name(17512, 11), Ds, (715, 1, 1), K27, None, [0; 4], K4, [c(Ds, 59, Name(17501, 11), K2, None), c(Ds, 59, Name(17501, 11), K2, None), c(Ds, 59, Name(17501, 11), K2, None), c(Ds, 59, Name(17501, 11), K2, None), c(Ds, 59, Name(17512, 11), K2, None)]),
    r(Name(17534, 11), Ds, (715, 1, 1), K27, None, [0; 4], K4, [c(Ds, 60, Name(17523, 11), K2, None), c(Ds, 60, Name(17523, 11), K2, None), c(Ds, 60, Name(17523, 11), K2, None), c(Ds, 60, Name(17523, 11), K2, None), c(Ds, 60, Name(17534, 11), K2, None)]),
    r(Name(17545, 10), Ds, (703, 1, 0), K137, None, [0; 4], K4, [c(Ds, 189, Name(17545, 10), K2, None), c(Ds, 189, Name(17545, 10), K2, None), c(Ds, 189, Name(17545, 10), K2, None), c(Ds, 61, Name(17545, 10), K2, None), c(Ds, 61, Name(17545, 10), K2, None)]),
    r(Name(17555, 9), Ds, (703, 1, 0), K137, None, [0; 4], K4, [c(Ds, 190, Name(17555, 9), K2, None), c(Ds, 190, Name(17555, 9), K2, None), c(Ds, 190, Name(17555, 9), K2, None), c(Ds, 62, Name(17555, 9), K2, None), c(Ds, 62, Name(17555, 9), K2, None)]),
    r(Name(17564, 16), Ds, (715, 1, 1), K138, None, [0; 4], K4, [c(Ds, 191, Name(17564, 16), K2, None), None, None, c(Ds, 63, Name(17564, 16), K2, None), c(Ds, 63, Name(17564, 16), K2, None)]),
    r(Name(17580, 10), Ds, (719, 0, 2), K29, None, [0; 4], K4, [c(Ds, 64, Name(17580, 10), K2, None), c(Ds, 64, Name(17580, 10), K2, None), c(Ds, 64, Name(17580, 10), K2, None), c(Ds, 64, Name(17580, 10), K2, None), c(Ds, 64, Name(17580, 10), K2, None)]),
    r(Name(17590, 10), Ds, (719, 0, 2), K29, None, [0; 4], K4, [c(Ds, 65, Name(17590, 10), K2, None), c(Ds, 65, Name(17590, 10), K2, None), c(Ds, 65, Name(17590, 10), K2, None), c(Ds, 65, Name(17590, 10), K2, None), c(Ds, 65, Name(17590, 10), K2, None)]),
    r(Name(17600, 11), Ds, (719, 0, 2), K29, None, [0; 4], K4, [c(Ds, 66, Name(17600, 11), K2, None), c(Ds, 66, Name(17600, 11), K2, None), c(Ds, 66, Name(17600, 11), K2, None), c(Ds, 66, Name(17600, 11), K2, None), c(Ds, 66, Name(17600, 11), K2, None)]),
    r(Name(17611, 10), Ds, (719, 0, 2), K29, None, [0; 4], K4, [c(Ds, 67, Name(17611, 10), K2, None), c(Ds, 67, Name(17611, 10), K2, None), c(Ds, 67, Name(17611, 10), K2, None), c(Ds, 67, Name(17611, 10), K2, None), c(Ds, 67, Name(17611, 10), K2, None)]),
    r(Name(17621, 10), Ds, (719, 0, 2), K29, None, [0; 4], K4, [c(Ds, 68, Name(17621, 10), K2, None), c(Ds, 68, Name(17621, 10), K2, None), c(Ds, 68, Name(17621, 10), K2, None), c(Ds, 68, Name(17621, 10), K2, None), c(Ds, 68, Name(17621, 10), K2, None)]),
    r(Name(17631, 10), Ds, (719, 0, 2), K29, None, [0; 4], K4, [c(Ds, 69, Name(17631, 10), K2, None), c(Ds, 69, Name(17631, 10), K2, None), c(Ds, 69, Name(17631, 10), K2, None), c(Ds, 69, Name(17631, 10), K2, None), c(Ds, 69, Name(17631, 10), K2, None)]),
    r(Name(17641, 10), Ds, (719, 0, 2), K29, None, [0; 4], K4, [c(Ds, 70, Name(17641, 10), K2, None), c(Ds, 70, Name(17641, 10), K2, None), c(Ds, 70, Name(17641, 10), K2, None), c(Ds, 70, Name(17641, 10), K2, None), c(Ds, 70, Name(17641, 10), K2, None)]),
    r(Name(17651, 10), Ds, (719, 0, 2), K29, None, [0; 4], K4, [c(Ds, 71, Name(17651, 10), K2, None), c(Ds, 71, Name(17651, 10), K2, None), c(Ds, 71, Name(17651, 10), K2, None), c(Ds, 71, Name(17651, 10), K2, None), c(Ds, 71, Name(17651, 10), K2, None)]),
    r(Name(17661, 10), Ds, (719, 0, 2), K29, None, [0; 4], K4, [c(Ds, 72, Name(17661, 10), K2, None), c(Ds, 72, Name(17661, 10), K2, None), c(Ds, 72, Name(17661, 10), K2, None), c(Ds, 72, Name(17661, 10), K2, None), c(Ds, 72, Name(17661, 10), K2, None)]),
    r(Name(17671, 10), Ds, (719, 0, 2), K29, None, [0; 4], K4, [c(Ds, 73, Name(17671, 10), K2, None), c(Ds, 73, Name(17671, 10), K2, None), c(Ds, 73, Name(17671, 10), K2, None), c(Ds, 73, Name(17671, 10), K2, None), c(Ds, 73, Name(17671, 10), K2, None)]),
    r(Name(17681, 9), Ds, (719, 0, 2), K29, None, [0; 4], K4, [c(Ds, 74, Name(17681, 9), K2, None), c(Ds, 74, Name(17681, 9), K2, None), c(Ds, 74, Name(17681, 9), K2, None), c(Ds, 74, Name(17681, 9), K2, None), c(Ds, 74, Name(17681, 9), K2, None)]),
    r(Name(17690, 10), Ds, (719, 0, 2), K29, None, [0; 4], K4, [c(Ds, 75, Name(17690, 10), K2, None), c(Ds, 75, Name(17690, 10), K2, None), c(Ds, 75, Name(17690, 10), K2, None), c(Ds, 75, Name(17690, 10), K2, None), c(Ds, 75, Name(17690, 10), K2, None)]),
    r(Name(17700, 12), Ds, (721, 0, 3), K29, None, [0; 4], K4, [c(Ds, 76, Name(17700, 12), K2, None), c(Ds, 76, Name(17700, 12), K2, None), c(Ds, 76, Name(17700, 12), K2, None), c(Ds, 76, Name(17700, 12), K2, None), c(Ds, 76, Name(17700, 12), K2, None)]),
    r(Name(17724, 12), Ds, (719, 0, 2), K28, None, [0; 4], K4, [c(Ds, 77, Name(17712, 12), K2, None), c(Ds, 77, Name(17712, 12), K2, None), c(Ds, 77, Name(17712, 12), K2, None), c(Ds, 77, Name(17712, 12), K2, None), c(Ds, 77, Name(17724, 12), K2, None)]),
    r(Name(17749, 18), Ds, (721, 0, 3), K131, None, [0; 4], K4, [c(Ds, 78, Name(17736, 13), K2, None), c(Ds, 78, Name(17736, 13), K2, None), c(Ds, 78, Name(17736, 13), K2, None), c(Ds, 78, Name(17736, 13), K2, None), c(Ds, 78, Name(17749, 18), K2, None)]),
    r(Name(17784, 27), Ds, (721, 0, 3), K131, None, [0; 4], K4, [c(Ds, 79, Name(17767, 17), K2, None), c(Ds, 79, Name(17767, 17), K2, None), c(Ds, 79, Name(17767, 17), K2, None), c(Ds, 79, Name(17767, 17), K2, None), c(Ds, 79, Name(17784, 27), K2, None)]),
    r(Name(17811, 15), Ds, (721, 0, 3), K29, None, [0; 4], K4, [None, None, None, None, c(Ds, 80, Name(17811, 15), K2, None)]),
    r(Name(17826, 15), Ds, (721, 0, 3), K29, None, [0; 4], K4, [None, None, None, None, c(Ds, 81, Name(17826, 15), K2, None)]),
    r(Name(17841, 10), Ds, (719, 0, 2), K29, None, [0; 4], K4, [c(Ds, 82, Name(17841, 10), K2, None), c(Ds, 82, Name(17841, 10), K2, None), c(Ds, 82, Name(17841, 10), K2, None), c(Ds, 82, Name(17841, 10), K2, None), c(Ds, 82, Name(17841, 10), K2, None)]),
    r(Name(17851, 10), Ds, (719, 0, 2), K29, None, [0; 4], K4, [c(Ds, 83, Name(17851, 10), K2, None), c(Ds, 83, Name(17851, 10), K2, None), c(Ds, 83, Name(17851, 10), K2, None), c(Ds, 83, Name(17851, 10), K2, None), c(Ds, 83, Name(17851, 10), K2, None)]),
    r(Name(17861, 14), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 96, Name(17861, 14), K2, None), c(Ds, 96, Name(17861, 14), K2, None), c(Ds, 96, Name(17861, 14), K2, None), c(Ds, 96, Name(17861, 14), K2, None), c(Ds, 96, Name(17861, 14), K2, None)]),
    r(Name(17875, 14), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 97, Name(17875, 14), K2, None), c(Ds, 97, Name(17875, 14), K2, None), c(Ds, 97, Name(17875, 14), K2, None), c(Ds, 97, Name(17875, 14), K2, None), c(Ds, 97, Name(17875, 14), K2, None)]),
    r(Name(17889, 15), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 98, Name(17889, 15), K2, None), c(Ds, 98, Name(17889, 15), K2, None), c(Ds, 98, Name(17889, 15), K2, None), c(Ds, 98, Name(17889, 15), K2, None), c(Ds, 98, Name(17889, 15), K2, None)]),
    r(Name(17904, 14), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 99, Name(17904, 14), K2, None), c(Ds, 99, Name(17904, 14), K2, None), c(Ds, 99, Name(17904, 14), K2, None), c(Ds, 99, Name(17904, 14), K2, None), c(Ds, 99, Name(17904, 14), K2, None)]),
    r(Name(17918, 14), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 100, Name(17918, 14), K2, None), c(Ds, 100, Name(17918, 14), K2, None), c(Ds, 100, Name(17918, 14), K2, None), c(Ds, 100, Name(17918, 14), K2, None), c(Ds, 100, Name(17918, 14), K2, None)]),
    r(Name(17932, 14), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 101, Name(17932, 14), K2, None), c(Ds, 101, Name(17932, 14), K2, None), c(Ds, 101, Name(17932, 14), K2, None), c(Ds, 101, Name(17932, 14), K2, None), c(Ds, 101, Name(17932, 14), K2, None)]),
    r(Name(17946, 14), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 102, Name(17946, 14), K2, None), c(Ds, 102, Name(17946, 14), K2, None), c(Ds, 102, Name(17946, 14), K2, None), c(Ds, 102, Name(17946, 14), K2, None), c(Ds, 102, Name(17946, 14), K2, None)]),
    r(Name(17960, 14), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 103, Name(17960, 14), K2, None), c(Ds, 103, Name(17960, 14), K2, None), c(Ds, 103, Name(17960, 14), K2, None), c(Ds, 103, Name(17960, 14), K2, None), c(Ds, 103, Name(17960, 14), K2, None)]),
    r(Name(17974, 14), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 104, Name(17974, 14), K2, None), c(Ds, 104, Name(17974, 14), K2, None), c(Ds, 104, Name(17974, 14), K2, None), c(Ds, 104, Name(17974, 14), K2, None), c(Ds, 104, Name(17974, 14), K2, None)]),
    r(Name(17988, 14), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 105, Name(17988, 14), K2, None), c(Ds, 105, Name(17988, 14), K2, None), c(Ds, 105, Name(17988, 14), K2, None), c(Ds, 105, Name(17988, 14), K2, None), c(Ds, 105, Name(17988, 14), K2, None)]),
    r(Name(18002, 13), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 106, Name(18002, 13), K2, None), c(Ds, 106, Name(18002, 13), K2, None), c(Ds, 106, Name(18002, 13), K2, None), c(Ds, 106, Name(18002, 13), K2, None), c(Ds, 106, Name(18002, 13), K2, None)]),
    r(Name(18015, 14), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 107, Name(18015, 14), K2, None), c(Ds, 107, Name(18015, 14), K2, None), c(Ds, 107, Name(18015, 14), K2, None), c(Ds, 107, Name(18015, 14), K2, None), c(Ds, 107, Name(18015, 14), K2, None)]),
    r(Name(18029, 16), Ds, (727, 1, 3), K29, None, [0; 4], K4, [c(Ds, 108, Name(18029, 16), K2, None), c(Ds, 108, Name(18029, 16), K2, None), c(Ds, 108, Name(18029, 16), K2, None), c(Ds, 108, Name(18029, 16), K2, None), c(Ds, 108, Name(18029, 16), K2, None)]),
    r(Name(18062, 20), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 109, Name(18045, 17), K2, None), c(Ds, 109, Name(18045, 17), K2, None), c(Ds, 109, Name(18045, 17), K2, None), c(Ds, 109, Name(18045, 17), K2, None), c(Ds, 109, Name(18062, 20), K2, None)]),
    r(Name(18100, 26), Ds, (731, 1, 3), K135, None, [0; 4], K4, [c(Ds, 110, Name(18082, 18), K2, None), c(Ds, 110, Name(18082, 18), K2, None), c(Ds, 110, Name(18082, 18), K2, None), c(Ds, 110, Name(18082, 18), K2, None), c(Ds, 110, Name(18100, 26), K2, None)]),
    r(Name(18148, 35), Ds, (731, 1, 3), K135, None, [0; 4], K4, [c(Ds, 111, Name(18126, 22), K2, None), c(Ds, 111, Name(18126, 22), K2, None), c(Ds, 111, Name(18126, 22), K2, None), c(Ds, 111, Name(18126, 22), K2, None), c(Ds, 111, Name(18148, 35), K2, None)]),
    r(Name(18183, 19), Ds, (727, 1, 3), K29, None, [0; 4], K4, [None, None, None, None, c(Ds, 112, Name(18183, 19), K2, None)]),
    r(Name(18202, 19), Ds, (727, 1, 3), K29, None, [0; 4], K4, [None, None, None, None, c(Ds, 113, Name(18202, 19), K2, None)]),
    r(Name(18221, 14), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 114, Name(18221, 14), K2, None), c(Ds, 114, Name(18221, 14), K2, None), c(Ds, 114, Name(18221, 14), K2, None), c(Ds, 114, Name(18221, 14), K2, None), c(Ds, 114, Name(18221, 14), K2, None)]),
    r(Name(18235, 14), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 115, Name(18235, 14), K2, None), c(Ds, 115, Name(18235, 14), K2, None), c(Ds, 115, Name(18235, 14), K2, None), c(Ds, 115, Name(18235, 14), K2, None), c(Ds, 115, Name(18235, 14), K2, None)]),
    r(Name(18260, 11), Ds, (717, 1, 1), K27, None, [0; 4], K4, [c(Ds, 118, Name(18249, 11), K2, None), c(Ds, 118, Name(18249, 11), K2, None), c(Ds, 118, Name(18249, 11), K2, None), c(Ds, 118, Name(18249, 11), K2, None), c(Ds, 118, Name(18260, 11), K2, None)]),
    r(Name(18283, 17), Ds, (735, 1, 1), K136, None, [0; 4], K4, [c(Ds, 119, Name(18271, 12), K2, None), c(Ds, 119, Name(18271, 12), K2, None), c(Ds, 119, Name(18271, 12), K2, None), c(Ds, 119, Name(18271, 12), K2, None), c(Ds, 119, Name(18283, 17), K2, None)]),
    r(Name(18316, 26), Ds, (735, 1, 1), K136, None, [0; 4], K4, [c(Ds, 120, Name(18300, 16), K2, None), c(Ds, 120, Name(18300, 16), K2, None), c(Ds, 120, Name(18300, 16), K2, None), c(Ds, 120, Name(18300, 16), K2, None), c(Ds, 120, Name(18316, 26), K2, None)]),
    r(Name(18342, 14), Ds, (704, 1, 2), K29, None, [0; 4], K4, [c(Ds, 53, Name(18342, 14), K2, None), c(Ds, 53, Name(18342, 14), K2, None), c(Ds, 53, Name(18342, 14), K2, None), c(Ds, 85, Name(18342, 14), K2, None), c(Ds, 121, Name(18342, 14), K2, None)]),
    r(Name(18356, 21), Ds, (724, 1, 2), K29, None, [0; 4], K4, [c(Ds, 126, Name(18356, 21), K2, None), c(Ds, 126, Name(18356, 21), K2, None), c(Ds, 126, Name(18356, 21), K2, None), c(Ds, 126, Name(18356, 21), K2, None), c(Ds, 126, Name(18356, 21), K2, None)]),
    r(Name(18395, 18), Ds, (698, 0, 2), K28, None, [0; 4], K4, [c(Ds, 84, Name(18377, 18), K2, None), c(Ds, 84, Name(18377, 18), K2, None), c(Ds, 84, Name(18377, 18), K2, None), c(Ds, 160, Name(18377, 18), K2, None), c(Ds, 160, Name(18395, 18), K2, None)]),
    r(Name(18432, 19), Ds, (698, 0, 2), K28, None, [0; 4], K4, [c(Ds, 85, Name(18413, 19), K2, None), c(Ds, 85, Name(18413, 19), K2, None), c(Ds, 85, Name(18413, 19), K2, None), c(Ds, 161, Name(18413, 19), K2, None), c(Ds, 161, Name(18432, 19), K2, None)]),
    r(Name(18465, 14), Ds, (704, 1, 2), K139, None, [0; 4], K4, [c(Ds, 86, Name(18451, 14), K2, None), c(Ds, 86, Name(18451, 14), K2, None), c(Ds, 86, Name(18451, 14), K2, None), c(Ds, 162, Name(18451, 14), K2, None), c(Ds, 162, Name(18465, 14), K2, None)]),
    r(Name(18496, 17), Ds, (704, 1, 2), K139, None, [0; 4], K4, [c(Ds, 87, Name(18479, 17), K2, None), c(Ds, 87, Name(18479, 17), K2, None), c(Ds, 87, Name(18479, 17), K2, None), c(Ds, 163, Name(18479, 17), K2, None), c(Ds, 163, Name(18496, 17), K2, None)]),
    r(Name(18527, 14), Ds, (704, 1, 2), K139, None, [0; 4], K4, [c(Ds, 88, Name(18513, 14), K2, None), c(Ds, 88, Name(18513, 14), K2, None), c(Ds, 88, Name(18513, 14), K2, None), c(Ds, 164, Name(18513, 14), K2, None), c(Ds, 164, Name(18527, 14), K2, None)]),
    r(Name(18558, 17), Ds, (704, 1, 2), K139, None, [0; 4], K4, [c(Ds, 89, Name(18541, 17), K2, None), c(Ds, 89, Name(18541, 17), K2, None), c(Ds, 89, Name(18541, 17), K2, None), c(Ds, 165, Name(18541, 17), K2, None), c(Ds, 165, Name(18558, 17), K2, None)]),
    r(Name(18590, 15), Ds, (704, 1, 2), K139, None, [0; 4], K4, [c(Ds, 90, Name(18575, 15), K2, None), c(Ds, 90, Name(18575, 15), K2, None), c(Ds, 90, Name(18575, 15), K2, None), c(Ds, 166, Name(18575, 15), K2, None), c(Ds, 166, Name(18590, 15), K2, None)]),
    r(Name(18623, 18), Ds, (704, 1, 2), K139, None, [0; 4], K4, [c(Ds, 91, Name(18605, 18), K2, None), c(Ds, 91, Name(18605, 18), K2, None), c(Ds, 91, Name(18605, 18), K2, None), c(Ds, 167, Name(18605, 18), K2, None), c(Ds, 167, Name(18623, 18), K2, None)]),
    r(Name(18641, 20), Ds, (737, 1, 3), K140, None, [0; 4], K4, [None, None, None, None, c(Ds, 173, Name(18641, 20), K2, None)]),
    r(Name(18680, 19), Ds, (741, 0, 2), K142, None, [0; 4], K4, [c(Ds, 29, Name(18661, 19), K2, None), c(Ds, 29, Name(18661, 19), K2, None), c(Ds, 29, Name(18661, 19), K2, None), c(Ds, 176, Name(18661, 19), K2, None), c(Ds, 176, Name(18680, 19), K2, None)]),
    r(Name(18717, 18), Ds, (703, 1, 0), K143, None, [0; 4], K4, [c(Ds, 182, Name(18699, 18), K2, None), c(Ds, 182, Name(18699, 18), K2, None), c(Ds, 182, Name(18699, 18), K2, None), c(Ds, 177, Name(18699, 18), K2, None), c(Ds, 177, Name(18717, 18), K2, None)]),
    r(Name(18735, 14), Ds, (704, 1, 2), K144, None, [0; 4], K4, [c(Ds, 62, Name(18735, 14), K2, None), c(Ds, 62, Name(18735, 14), K2, None), c(Ds, 62, Name(18735, 14), K2, None), c(Ds, 178, Name(18735, 14), K2, None), c(Ds, 178, Name(18735, 14), K2, None)]),
    r(Name(18749, 15), Ds, (704, 1, 2), K144, None, [0; 4], K4, [c(Ds, 63, Name(18749, 15), K2, None), c(Ds, 63, Name(18749, 15), K2, None), c(Ds, 63, Name(18749, 15), K2, None), c(Ds, 179, Name(18749, 15), K2, None), c(Ds, 179, Name(18749, 15), K2, None)]),
    r(Name(18776, 12), Ds, (743, 0, 2), K28, None, [0; 4], K4, [c(Ds, 222, Name(18764, 12), K2, None), c(Ds, 222, Name(18764, 12), K2, None), c(Ds, 222, Name(18764, 12), K2, None), c(Ds, 222, Name(18764, 12), K2, None), c(Ds, 222, Name(18776, 12), K2, None)]),
    r(Name(18801, 13), Ds, (745, 0, 2), K28, None, [0; 4], K4, [c(Ds, 223, Name(18788, 13), K2, None), c(Ds, 223, Name(18788, 13), K2, None), c(Ds, 223, Name(18788, 13), K2, None), c(Ds, 223, Name(18788, 13), K2, None), c(Ds, 223, Name(18801, 13), K2, None)]),
    r(Name(18825, 11), Ds, (747, 1, 1), K27, None, [0; 4], K4, [c(Ds, 254, Name(18814, 11), K2, None), c(Ds, 254, Name(18814, 11), K2, None), c(Ds, 254, Name(18814, 11), K2, None), c(Ds, 254, Name(18814, 11), K2, None), c(Ds, 254, Name(18825, 11), K2, None)]),
    r(Name(18848, 12), Ds, (735, 1, 1), K27, None, [0; 4], K4, [c(Ds, 255, Name(18836, 12), K2, None), c(Ds, 255, Name(18836, 12), K2, None), c(Ds, 255, Name(18836, 12), K2, None), c(Ds, 255, Name(18836, 12), K2, None), c(Ds, 255, Name(18848, 12), K2, None)]),
    r(Name(18860, 12), Ds, (700, 0, 3), K29, None, [0; 4], K4, [c(Ds, 16, Name(18860, 12), K2, None), c(Ds, 16, Name(18860, 12), K2, None), c(Ds, 16, Name(18860, 12), K2, None), c(Ds, 16, Name(18860, 12), K2, None), None]),
    r(Name(18872, 12), Ds, (700, 0, 3), K29, None, [0; 4], K4, [c(Ds, 17, Name(18872, 12), K2, None), c(Ds, 17, Name(18872, 12), K2, None), c(Ds, 17, Name(18872, 12), K2, None), c(Ds, 17, Name(18872, 12), K2, None), None]),
    r(Name(18884, 16), Ds, (707, 1, 3), K29, None, [0; 4], K4, [c(Ds, 48, Name(18884, 16), K2, None), c(Ds, 48, Name(18884, 16), K2, None), c(Ds, 48, Name(18884, 16), K2, None), c(Ds, 48, Name(18884, 16), K2, None), None]),
    r(Name(18900, 16), Ds, (707, 1, 3), K29, None, [0; 4], K4, [c(Ds, 49, Name(18900, 16), K2, None), c(Ds, 49, Name(18900, 16), K2, None), c(Ds, 49, Name(18900, 16), K2, None), c(Ds, 49, Name(18900, 16), K2, None), None]),
    r(Name(18916, 12), Ds, (721, 0, 3), K29, None, [0; 4], K4, [c(Ds, 80, Name(18916, 12), K2, None), c(Ds, 80, Name(18916, 12), K2, None), c(Ds, 80, Name(18916, 12), K2, None), c(Ds, 80, Name(18916, 12), K2, None), None]),
    r(Name(18928, 12), Ds, (721, 0, 3), K29, None, [0; 4], K4, [c(Ds, 81, Name(18928, 12), K2, None), c(Ds, 81, Name(18928, 12), K2, None), c(Ds, 81, Name(18928, 12), K2, None), c(Ds, 81, Name(18928, 12), K2, None), None]),
    r(Name(18940, 16), Ds, (727, 1, 3), K29, None, [0; 4], K4, [c(Ds, 112, Name(18940, 16), K2, None), c(Ds, 112, Name(18940, 16), K2, None), c(Ds, 112, Name(18940, 16), K2, None), c(Ds, 112, Name(18940, 16), K2, None), None]),
    r(Name(18956, 16), Ds, (727, 1, 3), K29, None, [0; 4], K4, [c(Ds, 113, Name(18956, 16), K2, None), c(Ds, 113, Name(18956, 16), K2, None), c(Ds, 113, Name(18956, 16), K2, None), c(Ds, 113, Name(18956, 16), K2, None), None]),
    r(Name(18972, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 128, Name(18972, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 128, Name(18972, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(18987, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 129, Name(18987, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 129, Name(18987, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19002, 16), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 130, Name(19002, 16), K2, Some(Feature::DsSource2)), None, None, c(Ds, 130, Name(19002, 16), K2, Some(Feature::DsSource2)), None]),
    r(Name(19018, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 131, Name(19018, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 131, Name(19018, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19033, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 132, Name(19033, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 132, Name(19033, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19048, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 133, Name(19048, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 133, Name(19048, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19063, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 134, Name(19063, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 134, Name(19063, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19078, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 135, Name(19078, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 135, Name(19078, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19093, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 136, Name(19093, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 136, Name(19093, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19108, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 137, Name(19108, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 137, Name(19108, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19123, 14), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 138, Name(19123, 14), K2, Some(Feature::DsSource2)), None, None, c(Ds, 138, Name(19123, 14), K2, Some(Feature::DsSource2)), None]),
    r(Name(19137, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 139, Name(19137, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 139, Name(19137, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19152, 17), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 141, Name(19152, 17), K2, Some(Feature::DsSource2)), None, None, c(Ds, 141, Name(19152, 17), K2, Some(Feature::DsSource2)), None]),
    r(Name(19169, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 146, Name(19169, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 146, Name(19169, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19184, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 147, Name(19184, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 147, Name(19184, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19199, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 149, Name(19199, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 149, Name(19199, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19214, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 192, Name(19214, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 192, Name(19214, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19229, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 193, Name(19229, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 193, Name(19229, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19244, 16), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 194, Name(19244, 16), K2, Some(Feature::DsSource2)), None, None, c(Ds, 194, Name(19244, 16), K2, Some(Feature::DsSource2)), None]),
    r(Name(19260, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 195, Name(19260, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 195, Name(19260, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19275, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 196, Name(19275, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 196, Name(19275, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19290, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 197, Name(19290, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 197, Name(19290, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19305, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 198, Name(19305, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 198, Name(19305, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19320, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 199, Name(19320, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 199, Name(19320, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19335, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 200, Name(19335, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 200, Name(19335, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19350, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 201, Name(19350, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 201, Name(19350, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19365, 14), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 202, Name(19365, 14), K2, Some(Feature::DsSource2)), None, None, c(Ds, 202, Name(19365, 14), K2, Some(Feature::DsSource2)), None]),
    r(Name(19379, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 203, Name(19379, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 203, Name(19379, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19394, 17), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 205, Name(19394, 17), K2, Some(Feature::DsSource2)), None, None, c(Ds, 205, Name(19394, 17), K2, Some(Feature::DsSource2)), None]),
    r(Name(19411, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 210, Name(19411, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 210, Name(19411, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19426, 15), Ds, (749, 0, 1), K29, None, [0; 4], K4, [c(Ds, 211, Name(19426, 15), K2, Some(Feature::DsSource2)), None, None, c(Ds, 211, Name(19426, 15), K2, Some(Feature::DsSource2)), None]),
    r(Name(19441, 13), Ds, (698, 0, 2), K29, None, [0; 4], K4, [None, None, c(Ds, 23, Name(19441, 13), K2, None), None, None]),
    r(Name(19454, 14), Ds, (698, 0, 2), K29, None, [0; 4], K4, [None, None, c(Ds, 24, Name(19454, 14), K2, None), None, None]),
    r(Name(19468, 10), Ds, (719, 0, 2), K29, None, [0; 4], K4, [None, c(Ds, 92, Name(19468, 10), K2, None), c(Ds, 92, Name(19468, 10), K2, None), None, None]),
    r(Name(19478, 14), Ds, (724, 1, 2), K29, None, [0; 4], K4, [None, c(Ds, 124, Name(19478, 14), K2, None), c(Ds, 124, Name(19478, 14), K2, None), None, None]),
    r(Name(19492, 17), Ds, (704, 1, 2), K29, None, [0; 4], K4, [None, None, c(Ds, 183, Name(19492, 17), K2, None), None, None]),
    r(Name(19509, 18), Ds, (704, 1, 2), K29, None, [0; 4], K4, [None, None, c(Ds, 184, Name(19509, 18), K2, None), None, None]),
    r(Name(19527, 17), Ds, (717, 1, 1), K27, None, [0; 4], K4, [None, None, c(Ds, 224, Name(19527, 17), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(19544, 17), Ds, (747, 1, 1), K27, None, [0; 4], K4, [None, None, c(Ds, 225, Name(19544, 17), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(19561, 17), Ds, (717, 1, 1), K27, None, [0; 4], K4, [None, None, c(Ds, 226, Name(19561, 17), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(19578, 18), Ds, (717, 1, 1), K27, None, [0; 4], K4, [None, None, c(Ds, 227, Name(19578, 18), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(19611, 12), Flat, (750, 1, 2), K27, None, [0; 4], K4, [c(Flat, 16, Name(19596, 15), K2, None), c(Flat, 16, Name(19596, 15), K2, None), c(Flat, 16, Name(19596, 15), K2, None), c(Flat, 8, Name(19596, 15), K2, None), c(Flat, 16, Name(19611, 12), K2, None)]),
    r(Name(19638, 12), Flat, (750, 1, 2), K27, None, [0; 4], K4, [c(Flat, 17, Name(19623, 15), K2, None), c(Flat, 17, Name(19623, 15), K2, None), c(Flat, 17, Name(19623, 15), K2, None), c(Flat, 9, Name(19623, 15), K2, None), c(Flat, 17, Name(19638, 12), K2, None)]),
    r(Name(19666, 13), Flat, (750, 1, 2), K27, None, [0; 4], K4, [c(Flat, 18, Name(19650, 16), K2, None), c(Flat, 18, Name(19650, 16), K2, None), c(Flat, 18, Name(19650, 16), K2, None), c(Flat, 10, Name(19650, 16), K2, None), c(Flat, 18, Name(19666, 13), K2, None)]),
    r(Name(19695, 13), Flat, (750, 1, 2), K27, None, [0; 4], K4, [c(Flat, 19, Name(19679, 16), K2, None), c(Flat, 19, Name(19679, 16), K2, None), c(Flat, 19, Name(19679, 16), K2, None), c(Flat, 11, Name(19679, 16), K2, None), c(Flat, 19, Name(19695, 13), K2, None)]),
    r(Name(19723, 13), Flat, (750, 1, 2), K27, None, [0; 4], K4, [c(Flat, 20, Name(19708, 15), K2, None), c(Flat, 20, Name(19708, 15), K2, None), c(Flat, 20, Name(19708, 15), K2, None), c(Flat, 12, Name(19708, 15), K2, None), c(Flat, 20, Name(19723, 13), K2, None)]),
    r(Name(19753, 13), Flat, (753, 1, 2), K27, None, [0; 4], K4, [c(Flat, 21, Name(19736, 17), K2, None), c(Flat, 21, Name(19736, 17), K2, None), c(Flat, 21, Name(19736, 17), K2, None), c(Flat, 13, Name(19736, 17), K2, None), c(Flat, 21, Name(19753, 13), K2, None)]),
    r(Name(19783, 13), Flat, (756, 1, 2), K27, None, [0; 4], K4, [c(Flat, 22, Name(19766, 17), K2, None), c(Flat, 22, Name(19766, 17), K2, None), c(Flat, 22, Name(19766, 17), K2, None), c(Flat, 15, Name(19766, 17), K2, None), c(Flat, 22, Name(19783, 13), K2, None)]),
    r(Name(19813, 14), Flat, (759, 1, 2), K27, None, [0; 4], K4, [c(Flat, 23, Name(19796, 17), K2, None), c(Flat, 23, Name(19796, 17), K2, None), c(Flat, 23, Name(19796, 17), K2, None), c(Flat, 14, Name(19796, 17), K2, None), c(Flat, 23, Name(19813, 14), K2, None)]),
    r(Name(19842, 13), Flat, (762, 0, 3), K28, None, [0; 4], K4, [c(Flat, 24, Name(19827, 15), K2, None), c(Flat, 24, Name(19827, 15), K2, None), c(Flat, 24, Name(19827, 15), K2, None), c(Flat, 24, Name(19827, 15), K2, None), c(Flat, 24, Name(19842, 13), K2, None)]),
    r(Name(19871, 14), Flat, (762, 0, 3), K28, None, [0; 4], K4, [c(Flat, 26, Name(19855, 16), K2, None), c(Flat, 26, Name(19855, 16), K2, None), c(Flat, 26, Name(19855, 16), K2, None), c(Flat, 26, Name(19855, 16), K2, None), c(Flat, 25, Name(19871, 14), K2, None)]),
    r(Name(19901, 14), Flat, (762, 0, 3), K28, None, [0; 4], K4, [c(Flat, 28, Name(19885, 16), K2, None), c(Flat, 28, Name(19885, 16), K2, None), c(Flat, 28, Name(19885, 16), K2, None), c(Flat, 28, Name(19885, 16), K2, None), c(Flat, 26, Name(19901, 14), K2, None)]),
    r(Name(19933, 14), Flat, (765, 0, 3), K28, None, [0; 4], K4, [c(Flat, 29, Name(19915, 18), K2, None), c(Flat, 29, Name(19915, 18), K2, None), c(Flat, 29, Name(19915, 18), K2, None), c(Flat, 29, Name(19915, 18), K2, None), c(Flat, 27, Name(19933, 14), K2, None)]),
    r(Name(19965, 14), Flat, (768, 0, 3), K28, None, [0; 4], K4, [c(Flat, 30, Name(19947, 18), K2, None), c(Flat, 30, Name(19947, 18), K2, None), c(Flat, 30, Name(19947, 18), K2, None), c(Flat, 31, Name(19947, 18), K2, None), c(Flat, 28, Name(19965, 14), K2, None)]),
    r(Name(19997, 15), Flat, (771, 0, 3), K28, None, [0; 4], K4, [c(Flat, 31, Name(19979, 18), K2, None), c(Flat, 31, Name(19979, 18), K2, None), c(Flat, 31, Name(19979, 18), K2, None), c(Flat, 30, Name(19979, 18), K2, None), c(Flat, 29, Name(19997, 15), K2, None)]),
    r(Name(20031, 16), Flat, (774, 1, 3), K139, None, [0; 4], K4, [c(Flat, 32, Name(20012, 19), K2, None), c(Flat, 32, Name(20012, 19), K2, None), c(Flat, 32, Name(20012, 19), K2, None), c(Flat, 32, Name(20012, 19), K2, None), c(Flat, 30, Name(20031, 16), K2, None)]),
    r(Name(20066, 16), Flat, (774, 1, 3), K139, None, [0; 4], K4, [c(Flat, 34, Name(20047, 19), K2, None), c(Flat, 34, Name(20047, 19), K2, None), c(Flat, 34, Name(20047, 19), K2, None), c(Flat, 34, Name(20047, 19), K2, None), c(Flat, 31, Name(20066, 16), K2, None)]),
    r(Name(20101, 17), Flat, (774, 1, 3), K139, None, [0; 4], K4, [c(Flat, 36, Name(20082, 19), K2, None), c(Flat, 36, Name(20082, 19), K2, None), c(Flat, 36, Name(20082, 19), K2, None), c(Flat, 36, Name(20082, 19), K2, None), c(Flat, 32, Name(20101, 17), K2, None)]),
    r(Name(20140, 19), Flat, (774, 1, 3), K139, None, [0; 4], K4, [c(Flat, 33, Name(20118, 22), K2, None), c(Flat, 33, Name(20118, 22), K2, None), c(Flat, 33, Name(20118, 22), K2, None), c(Flat, 33, Name(20118, 22), K2, None), c(Flat, 33, Name(20140, 19), K2, None)]),
    r(Name(20181, 19), Flat, (774, 1, 3), K139, None, [0; 4], K4, [c(Flat, 35, Name(20159, 22), K2, None), c(Flat, 35, Name(20159, 22), K2, None), c(Flat, 35, Name(20159, 22), K2, None), c(Flat, 35, Name(20159, 22), K2, None), c(Flat, 34, Name(20181, 19), K2, None)]),
    r(Name(20222, 20), Flat, (774, 1, 3), K139, None, [0; 4], K4, [c(Flat, 37, Name(20200, 22), K2, None), c(Flat, 37, Name(20200, 22), K2, None), c(Flat, 37, Name(20200, 22), K2, None), c(Flat, 37, Name(20200, 22), K2, None), c(Flat, 35, Name(20222, 20), K2, None)]),
    r(Name(20264, 20), Flat, (762, 0, 3), K28, None, [0; 4], K4, [c(Flat, 25, Name(20242, 22), K2, None), c(Flat, 25, Name(20242, 22), K2, None), c(Flat, 25, Name(20242, 22), K2, None), c(Flat, 25, Name(20242, 22), K2, None), c(Flat, 36, Name(20264, 20), K2, None)]),
    r(Name(20307, 21), Flat, (762, 0, 3), K28, None, [0; 4], K4, [c(Flat, 27, Name(20284, 23), K2, None), c(Flat, 27, Name(20284, 23), K2, None), c(Flat, 27, Name(20284, 23), K2, None), c(Flat, 27, Name(20284, 23), K2, None), c(Flat, 37, Name(20307, 21), K2, None)]),
    r(Name(20344, 20), Flat, (778, 1, 3), K29, None, [0; 4], K4, [c(Flat, 64, Name(20328, 16), K2, None), c(Flat, 64, Name(20328, 16), K2, None), c(Flat, 64, Name(20328, 16), K2, None), c(Flat, 48, Name(20328, 16), K2, None), c(Flat, 51, Name(20344, 20), K2, None)]),
    r(Name(20383, 23), Flat, (782, 1, 3), K29, None, [0; 4], K4, [c(Flat, 65, Name(20364, 19), K2, None), c(Flat, 65, Name(20364, 19), K2, None), c(Flat, 65, Name(20364, 19), K2, None), c(Flat, 49, Name(20364, 19), K2, None), c(Flat, 52, Name(20383, 23), K2, None)]),
    r(Name(20421, 19), Flat, (778, 1, 3), K29, None, [0; 4], K4, [c(Flat, 66, Name(20406, 15), K2, None), c(Flat, 66, Name(20406, 15), K2, None), c(Flat, 66, Name(20406, 15), K2, None), c(Flat, 50, Name(20406, 15), K2, None), c(Flat, 53, Name(20421, 19), K2, None)]),
    r(Name(20455, 19), Flat, (778, 1, 3), K29, None, [0; 4], K4, [c(Flat, 67, Name(20440, 15), K2, None), c(Flat, 67, Name(20440, 15), K2, None), c(Flat, 67, Name(20440, 15), K2, None), c(Flat, 51, Name(20440, 15), K2, None), c(Flat, 54, Name(20455, 19), K2, None)]),
    r(Name(20490, 19), Flat, (778, 1, 3), K29, None, [0; 4], K4, [c(Flat, 68, Name(20474, 16), K2, None), c(Flat, 68, Name(20474, 16), K2, None), c(Flat, 68, Name(20474, 16), K2, None), c(Flat, 53, Name(20474, 16), K2, None), c(Flat, 56, Name(20490, 19), K2, None)]),
    r(Name(20525, 19), Flat, (778, 1, 3), K29, None, [0; 4], K4, [c(Flat, 69, Name(20509, 16), K2, None), c(Flat, 69, Name(20509, 16), K2, None), c(Flat, 69, Name(20509, 16), K2, None), c(Flat, 54, Name(20509, 16), K2, None), c(Flat, 57, Name(20525, 19), K2, None)]),
    r(Name(20560, 19), Flat, (778, 1, 3), K29, None, [0; 4], K4, [c(Flat, 70, Name(20544, 16), K2, None), c(Flat, 70, Name(20544, 16), K2, None), c(Flat, 70, Name(20544, 16), K2, None), c(Flat, 55, Name(20544, 16), K2, None), c(Flat, 58, Name(20560, 19), K2, None)]),
    r(Name(20595, 19), Flat, (778, 1, 3), K29, None, [0; 4], K4, [c(Flat, 71, Name(20579, 16), K2, None), c(Flat, 71, Name(20579, 16), K2, None), c(Flat, 71, Name(20579, 16), K2, None), c(Flat, 56, Name(20579, 16), K2, None), c(Flat, 59, Name(20595, 19), K2, None)]),
    r(Name(20629, 19), Flat, (778, 1, 3), K29, None, [0; 4], K4, [c(Flat, 72, Name(20614, 15), K2, None), c(Flat, 72, Name(20614, 15), K2, None), c(Flat, 72, Name(20614, 15), K2, None), c(Flat, 57, Name(20614, 15), K2, None), c(Flat, 60, Name(20629, 19), K2, None)]),
    r(Name(20662, 18), Flat, (778, 1, 3), K29, None, [0; 4], K4, [c(Flat, 73, Name(20648, 14), K2, None), c(Flat, 73, Name(20648, 14), K2, None), c(Flat, 73, Name(20648, 14), K2, None), c(Flat, 58, Name(20648, 14), K2, None), c(Flat, 61, Name(20662, 18), K2, None)]),
    r(Name(20695, 19), Flat, (778, 1, 3), K29, None, [0; 4], K4, [c(Flat, 74, Name(20680, 15), K2, None), c(Flat, 74, Name(20680, 15), K2, None), c(Flat, 74, Name(20680, 15), K2, None), c(Flat, 59, Name(20680, 15), K2, None), c(Flat, 62, Name(20695, 19), K2, None)]),
    r(Name(20729, 19), Flat, (778, 1, 3), K29, None, [0; 4], K4, [c(Flat, 75, Name(20714, 15), K2, None), c(Flat, 75, Name(20714, 15), K2, None), c(Flat, 75, Name(20714, 15), K2, None), c(Flat, 60, Name(20714, 15), K2, None), c(Flat, 63, Name(20729, 19), K2, None)]),
    r(Name(20763, 19), Flat, (778, 1, 3), K29, None, [0; 4], K4, [c(Flat, 76, Name(20748, 15), K2, None), c(Flat, 76, Name(20748, 15), K2, None), c(Flat, 76, Name(20748, 15), K2, None), c(Flat, 61, Name(20748, 15), K2, None), c(Flat, 64, Name(20763, 19), K2, None)]),
    r(Name(20801, 20), Flat, (786, 1, 3), K29, None, [0; 4], K4, [c(Flat, 96, Name(20782, 19), K2, None), c(Flat, 96, Name(20782, 19), K2, None), c(Flat, 96, Name(20782, 19), K2, None), c(Flat, 80, Name(20782, 19), K2, None), c(Flat, 65, Name(20801, 20), K2, None)]),
    r(Name(20843, 23), Flat, (790, 1, 3), K29, None, [0; 4], K4, [c(Flat, 97, Name(20821, 22), K2, None), c(Flat, 97, Name(20821, 22), K2, None), c(Flat, 97, Name(20821, 22), K2, None), c(Flat, 81, Name(20821, 22), K2, None), c(Flat, 66, Name(20843, 23), K2, None)]),
    r(Name(20884, 19), Flat, (786, 1, 3), K29, None, [0; 4], K4, [c(Flat, 98, Name(20866, 18), K2, None), c(Flat, 98, Name(20866, 18), K2, None), c(Flat, 98, Name(20866, 18), K2, None), c(Flat, 82, Name(20866, 18), K2, None), c(Flat, 67, Name(20884, 19), K2, None)]),
    r(Name(20921, 19), Flat, (786, 1, 3), K29, None, [0; 4], K4, [c(Flat, 99, Name(20903, 18), K2, None), c(Flat, 99, Name(20903, 18), K2, None), c(Flat, 99, Name(20903, 18), K2, None), c(Flat, 83, Name(20903, 18), K2, None), c(Flat, 68, Name(20921, 19), K2, None)]),
    r(Name(20959, 19), Flat, (786, 1, 3), K29, None, [0; 4], K4, [c(Flat, 100, Name(20940, 19), K2, None), c(Flat, 100, Name(20940, 19), K2, None), c(Flat, 100, Name(20940, 19), K2, None), c(Flat, 85, Name(20940, 19), K2, None), c(Flat, 69, Name(20959, 19), K2, None)]),
    r(Name(20997, 19), Flat, (786, 1, 3), K29, None, [0; 4], K4, [c(Flat, 101, Name(20978, 19), K2, None), c(Flat, 101, Name(20978, 19), K2, None), c(Flat, 101, Name(20978, 19), K2, None), c(Flat, 86, Name(20978, 19), K2, None), c(Flat, 70, Name(20997, 19), K2, None)]),
    r(Name(21035, 19), Flat, (786, 1, 3), K29, None, [0; 4], K4, [c(Flat, 102, Name(21016, 19), K2, None), c(Flat, 102, Name(21016, 19), K2, None), c(Flat, 102, Name(21016, 19), K2, None), c(Flat, 87, Name(21016, 19), K2, None), c(Flat, 71, Name(21035, 19), K2, None)]),
    r(Name(21073, 19), Flat, (786, 1, 3), K29, None, [0; 4], K4, [c(Flat, 103, Name(21054, 19), K2, None), c(Flat, 103, Name(21054, 19), K2, None), c(Flat, 103, Name(21054, 19), K2, None), c(Flat, 88, Name(21054, 19), K2, None), c(Flat, 72, Name(21073, 19), K2, None)]),
    r(Name(21110, 19), Flat, (786, 1, 3), K29, None, [0; 4], K4, [c(Flat, 104, Name(21092, 18), K2, None), c(Flat, 104, Name(21092, 18), K2, None), c(Flat, 104, Name(21092, 18), K2, None), c(Flat, 89, Name(21092, 18), K2, None), c(Flat, 73, Name(21110, 19), K2, None)]),
    r(Name(21146, 18), Flat, (786, 1, 3), K29, None, [0; 4], K4, [c(Flat, 105, Name(21129, 17), K2, None), c(Flat, 105, Name(21129, 17), K2, None), c(Flat, 105, Name(21129, 17), K2, None), c(Flat, 90, Name(21129, 17), K2, None), c(Flat, 74, Name(21146, 18), K2, None)]),
    r(Name(21182, 19), Flat, (786, 1, 3), K29, None, [0; 4], K4, [c(Flat, 106, Name(21164, 18), K2, None), c(Flat, 106, Name(21164, 18), K2, None), c(Flat, 106, Name(21164, 18), K2, None), c(Flat, 91, Name(21164, 18), K2, None), c(Flat, 75, Name(21182, 19), K2, None)]),
    r(Name(21219, 19), Flat, (786, 1, 3), K29, None, [0; 4], K4, [c(Flat, 107, Name(21201, 18), K2, None), c(Flat, 107, Name(21201, 18), K2, None), c(Flat, 107, Name(21201, 18), K2, None), c(Flat, 92, Name(21201, 18), K2, None), c(Flat, 76, Name(21219, 19), K2, None)]),
    r(Name(21256, 19), Flat, (786, 1, 3), K29, None, [0; 4], K4, [c(Flat, 108, Name(21238, 18), K2, None), c(Flat, 108, Name(21238, 18), K2, None), c(Flat, 108, Name(21238, 18), K2, None), c(Flat, 93, Name(21238, 18), K2, None), c(Flat, 77, Name(21256, 19), K2, None)]),
    r(Name(21295, 23), Flat, (782, 1, 3), K146, None, [0; 4], K4, [None, None, None, c(Flat, 62, Name(21275, 20), K2, None), c(Flat, 80, Name(21295, 23), K2, None)]),
    r(Name(21334, 19), Flat, (778, 1, 3), K146, None, [0; 4], K4, [None, None, None, c(Flat, 63, Name(21318, 16), K2, None), c(Flat, 81, Name(21334, 19), K2, None)]),
    r(Name(21369, 19), Flat, (778, 1, 3), K146, None, [0; 4], K4, [None, None, None, c(Flat, 64, Name(21353, 16), K2, None), c(Flat, 82, Name(21369, 19), K2, None)]),
    r(Name(21388, 19), Flat, (778, 1, 3), K146, None, [0; 4], K4, [None, None, c(Flat, 77, Name(21388, 19), K2, None), None, c(Flat, 86, Name(21388, 19), K2, None)]),
    r(Name(21407, 23), Flat, (790, 1, 3), K146, None, [0; 4], K4, [None, None, None, c(Flat, 94, Name(21407, 23), K2, None), None]),
    r(Name(21430, 19), Flat, (786, 1, 3), K146, None, [0; 4], K4, [None, c(Flat, 80, Name(21430, 19), K2, None), c(Flat, 80, Name(21430, 19), K2, None), c(Flat, 95, Name(21449, 19), K2, None), None]),
    r(Name(21468, 19), Flat, (786, 1, 3), K146, None, [0; 4], K4, [None, c(Flat, 81, Name(21468, 19), K2, None), c(Flat, 81, Name(21468, 19), K2, None), c(Flat, 96, Name(21487, 19), K2, None), None]),
    r(Name(21506, 22), Flat, (778, 1, 3), K146, None, [0; 4], K4, [None, None, c(Flat, 78, Name(21506, 22), K2, None), None, None]),
    r(Name(21528, 19), Flat, (786, 1, 3), K146, None, [0; 4], K4, [None, c(Flat, 79, Name(21528, 19), K2, None), c(Flat, 79, Name(21528, 19), K2, None), None, None]),
    r(Name(21547, 23), Flat, (778, 1, 3), K146, None, [0; 4], K4, [None, None, c(Flat, 82, Name(21547, 23), K2, None), None, None]),
    r(Name(21587, 14), Global, (794, 1, 2), K27, None, [0; 4], K4, [c(Global, 16, Name(21570, 17), K2, None), c(Global, 16, Name(21570, 17), K2, None), c(Global, 16, Name(21570, 17), K2, None), c(Global, 8, Name(21570, 17), K2, None), c(Global, 16, Name(21587, 14), K2, None)]),
    r(Name(21618, 14), Global, (794, 1, 2), K27, None, [0; 4], K4, [c(Global, 17, Name(21601, 17), K2, None), c(Global, 17, Name(21601, 17), K2, None), c(Global, 17, Name(21601, 17), K2, None), c(Global, 9, Name(21601, 17), K2, None), c(Global, 17, Name(21618, 14), K2, None)]),
    r(Name(21650, 15), Global, (794, 1, 2), K27, None, [0; 4], K4, [c(Global, 18, Name(21632, 18), K2, None), c(Global, 18, Name(21632, 18), K2, None), c(Global, 18, Name(21632, 18), K2, None), c(Global, 10, Name(21632, 18), K2, None), c(Global, 18, Name(21650, 15), K2, None)]),
    r(Name(21683, 15), Global, (794, 1, 2), K27, None, [0; 4], K4, [c(Global, 19, Name(21665, 18), K2, None), c(Global, 19, Name(21665, 18), K2, None), c(Global, 19, Name(21665, 18), K2, None), c(Global, 11, Name(21665, 18), K2, None), c(Global, 19, Name(21683, 15), K2, None)]),
    r(Name(21715, 15), Global, (794, 1, 2), K27, None, [0; 4], K4, [c(Global, 20, Name(21698, 17), K2, None), c(Global, 20, Name(21698, 17), K2, None), c(Global, 20, Name(21698, 17), K2, None), c(Global, 12, Name(21698, 17), K2, None), c(Global, 20, Name(21715, 15), K2, None)]),
    r(Name(21749, 15), Global, (797, 1, 2), K27, None, [0; 4], K4, [c(Global, 21, Name(21730, 19), K2, None), c(Global, 21, Name(21730, 19), K2, None), c(Global, 21, Name(21730, 19), K2, None), c(Global, 13, Name(21730, 19), K2, None), c(Global, 21, Name(21749, 15), K2, None)]),
    r(Name(21783, 15), Global, (800, 1, 2), K27, None, [0; 4], K4, [c(Global, 22, Name(21764, 19), K2, None), c(Global, 22, Name(21764, 19), K2, None), c(Global, 22, Name(21764, 19), K2, None), c(Global, 15, Name(21764, 19), K2, None), c(Global, 22, Name(21783, 15), K2, None)]),
    r(Name(21817, 16), Global, (803, 1, 2), K27, None, [0; 4], K4, [c(Global, 23, Name(21798, 19), K2, None), c(Global, 23, Name(21798, 19), K2, None), c(Global, 23, Name(21798, 19), K2, None), c(Global, 14, Name(21798, 19), K2, None), c(Global, 23, Name(21817, 16), K2, None)]),
    r(Name(21850, 15), Global, (806, 0, 3), K28, None, [0; 4], K4, [c(Global, 24, Name(21833, 17), K2, None), c(Global, 24, Name(21833, 17), K2, None), c(Global, 24, Name(21833, 17), K2, None), c(Global, 24, Name(21833, 17), K2, None), c(Global, 24, Name(21850, 15), K2, None)]),
    r(Name(21883, 16), Global, (806, 0, 3), K28, None, [0; 4], K4, [c(Global, 26, Name(21865, 18), K2, None), c(Global, 26, Name(21865, 18), K2, None), c(Global, 26, Name(21865, 18), K2, None), c(Global, 26, Name(21865, 18), K2, None), c(Global, 25, Name(21883, 16), K2, None)]),
    r(Name(21917, 16), Global, (806, 0, 3), K28, None, [0; 4], K4, [c(Global, 28, Name(21899, 18), K2, None), c(Global, 28, Name(21899, 18), K2, None), c(Global, 28, Name(21899, 18), K2, None), c(Global, 28, Name(21899, 18), K2, None), c(Global, 26, Name(21917, 16), K2, None)]),
    r(Name(21953, 16), Global, (809, 0, 3), K28, None, [0; 4], K4, [c(Global, 29, Name(21933, 20), K2, None), c(Global, 29, Name(21933, 20), K2, None), c(Global, 29, Name(21933, 20), K2, None), c(Global, 29, Name(21933, 20), K2, None), c(Global, 27, Name(21953, 16), K2, None)]),
    r(Name(21989, 16), Global, (812, 0, 3), K28, None, [0; 4], K4, [c(Global, 30, Name(21969, 20), K2, None), c(Global, 30, Name(21969, 20), K2, None), c(Global, 30, Name(21969, 20), K2, None), c(Global, 31, Name(21969, 20), K2, None), c(Global, 28, Name(21989, 16), K2, None)]),
    r(Name(22025, 17), Global, (815, 0, 3), K28, None, [0; 4], K4, [c(Global, 31, Name(22005, 20), K2, None), c(Global, 31, Name(22005, 20), K2, None), c(Global, 31, Name(22005, 20), K2, None), c(Global, 30, Name(22005, 20), K2, None), c(Global, 29, Name(22025, 17), K2, None)]),
    r(Name(22063, 18), Global, (818, 1, 3), K139, None, [0; 4], K4, [c(Global, 32, Name(22042, 21), K2, None), c(Global, 32, Name(22042, 21), K2, None), c(Global, 32, Name(22042, 21), K2, None), c(Global, 32, Name(22042, 21), K2, None), c(Global, 30, Name(22063, 18), K2, None)]),
    r(Name(22102, 18), Global, (818, 1, 3), K139, None, [0; 4], K4, [c(Global, 34, Name(22081, 21), K2, None), c(Global, 34, Name(22081, 21), K2, None), c(Global, 34, Name(22081, 21), K2, None), c(Global, 34, Name(22081, 21), K2, None), c(Global, 31, Name(22102, 18), K2, None)]),
    r(Name(22141, 19), Global, (818, 1, 3), K139, None, [0; 4], K4, [c(Global, 36, Name(22120, 21), K2, None), c(Global, 36, Name(22120, 21), K2, None), c(Global, 36, Name(22120, 21), K2, None), c(Global, 36, Name(22120, 21), K2, None), c(Global, 32, Name(22141, 19), K2, None)]),
    r(Name(22184, 21), Global, (818, 1, 3), K139, None, [0; 4], K4, [c(Global, 33, Name(22160, 24), K2, None), c(Global, 33, Name(22160, 24), K2, None), c(Global, 33, Name(22160, 24), K2, None), c(Global, 33, Name(22160, 24), K2, None), c(Global, 33, Name(22184, 21), K2, None)]),
    r(Name(22229, 21), Global, (818, 1, 3), K139, None, [0; 4], K4, [c(Global, 35, Name(22205, 24), K2, None), c(Global, 35, Name(22205, 24), K2, None), c(Global, 35, Name(22205, 24), K2, None), c(Global, 35, Name(22205, 24), K2, None), c(Global, 34, Name(22229, 21), K2, None)]),
    r(Name(22274, 22), Global, (818, 1, 3), K139, None, [0; 4], K4, [c(Global, 37, Name(22250, 24), K2, None), c(Global, 37, Name(22250, 24), K2, None), c(Global, 37, Name(22250, 24), K2, None), c(Global, 37, Name(22250, 24), K2, None), c(Global, 35, Name(22274, 22), K2, None)]),
    r(Name(22320, 22), Global, (806, 0, 3), K28, None, [0; 4], K4, [c(Global, 25, Name(22296, 24), K2, None), c(Global, 25, Name(22296, 24), K2, None), c(Global, 25, Name(22296, 24), K2, None), c(Global, 25, Name(22296, 24), K2, None), c(Global, 36, Name(22320, 22), K2, None)]),
    r(Name(22367, 23), Global, (806, 0, 3), K28, None, [0; 4], K4, [c(Global, 27, Name(22342, 25), K2, None), c(Global, 27, Name(22342, 25), K2, None), c(Global, 27, Name(22342, 25), K2, None), c(Global, 27, Name(22342, 25), K2, None), c(Global, 37, Name(22367, 23), K2, None)]),
    r(Name(22414, 22), Global, (822, 1, 2), K27, None, [0; 4], K4, [None, None, None, c(Global, 22, Name(22390, 24), K2, Some(Feature::Gfx103Instructions)), c(Global, 40, Name(22414, 22), K2, Some(Feature::Gfx103Instructions))]),
    r(Name(22461, 23), Global, (825, 0, 3), K28, None, [0; 4], K4, [None, None, None, c(Global, 23, Name(22436, 25), K2, Some(Feature::Gfx103Instructions)), c(Global, 41, Name(22461, 23), K2, Some(Feature::Gfx103Instructions))]),
    r(Name(22502, 22), Global, (828, 1, 3), K29, None, [0; 4], K4, [c(Global, 64, Name(22484, 18), K2, None), c(Global, 64, Name(22484, 18), K2, None), c(Global, 64, Name(22484, 18), K2, None), c(Global, 48, Name(22484, 18), K2, None), c(Global, 51, Name(22502, 22), K2, None)]),
    r(Name(22545, 25), Global, (832, 1, 3), K29, None, [0; 4], K4, [c(Global, 65, Name(22524, 21), K2, None), c(Global, 65, Name(22524, 21), K2, None), c(Global, 65, Name(22524, 21), K2, None), c(Global, 49, Name(22524, 21), K2, None), c(Global, 52, Name(22545, 25), K2, None)]),
    r(Name(22587, 21), Global, (828, 1, 3), K29, None, [0; 4], K4, [c(Global, 66, Name(22570, 17), K2, None), c(Global, 66, Name(22570, 17), K2, None), c(Global, 66, Name(22570, 17), K2, None), c(Global, 50, Name(22570, 17), K2, None), c(Global, 53, Name(22587, 21), K2, None)]),
    r(Name(22625, 21), Global, (828, 1, 3), K29, None, [0; 4], K4, [c(Global, 67, Name(22608, 17), K2, None), c(Global, 67, Name(22608, 17), K2, None), c(Global, 67, Name(22608, 17), K2, None), c(Global, 51, Name(22608, 17), K2, None), c(Global, 54, Name(22625, 21), K2, None)]),
    r(Name(22664, 22), Global, (828, 1, 3), K29, None, [0; 4], K4, [None, None, None, c(Global, 52, Name(22646, 18), K2, Some(Feature::Gfx103Instructions)), c(Global, 55, Name(22664, 22), K2, Some(Feature::Gfx103Instructions))]),
    r(Name(22704, 21), Global, (828, 1, 3), K29, None, [0; 4], K4, [c(Global, 68, Name(22686, 18), K2, None), c(Global, 68, Name(22686, 18), K2, None), c(Global, 68, Name(22686, 18), K2, None), c(Global, 53, Name(22686, 18), K2, None), c(Global, 56, Name(22704, 21), K2, None)]),
    r(Name(22743, 21), Global, (828, 1, 3), K29, None, [0; 4], K4, [c(Global, 69, Name(22725, 18), K2, None), c(Global, 69, Name(22725, 18), K2, None), c(Global, 69, Name(22725, 18), K2, None), c(Global, 54, Name(22725, 18), K2, None), c(Global, 57, Name(22743, 21), K2, None)]),
    r(Name(22782, 21), Global, (828, 1, 3), K29, None, [0; 4], K4, [c(Global, 70, Name(22764, 18), K2, None), c(Global, 70, Name(22764, 18), K2, None), c(Global, 70, Name(22764, 18), K2, None), c(Global, 55, Name(22764, 18), K2, None), c(Global, 58, Name(22782, 21), K2, None)]),
    r(Name(22821, 21), Global, (828, 1, 3), K29, None, [0; 4], K4, [c(Global, 71, Name(22803, 18), K2, None), c(Global, 71, Name(22803, 18), K2, None), c(Global, 71, Name(22803, 18), K2, None), c(Global, 56, Name(22803, 18), K2, None), c(Global, 59, Name(22821, 21), K2, None)]),
    r(Name(22859, 21), Global, (828, 1, 3), K29, None, [0; 4], K4, [c(Global, 72, Name(22842, 17), K2, None), c(Global, 72, Name(22842, 17), K2, None), c(Global, 72, Name(22842, 17), K2, None), c(Global, 57, Name(22842, 17), K2, None), c(Global, 60, Name(22859, 21), K2, None)]),
    r(Name(22896, 20), Global, (828, 1, 3), K29, None, [0; 4], K4, [c(Global, 73, Name(22880, 16), K2, None), c(Global, 73, Name(22880, 16), K2, None), c(Global, 73, Name(22880, 16), K2, None), c(Global, 58, Name(22880, 16), K2, None), c(Global, 61, Name(22896, 20), K2, None)]),
    r(Name(22933, 21), Global, (828, 1, 3), K29, None, [0; 4], K4, [c(Global, 74, Name(22916, 17), K2, None), c(Global, 74, Name(22916, 17), K2, None), c(Global, 74, Name(22916, 17), K2, None), c(Global, 59, Name(22916, 17), K2, None), c(Global, 62, Name(22933, 21), K2, None)]),
    r(Name(22971, 21), Global, (828, 1, 3), K29, None, [0; 4], K4, [c(Global, 75, Name(22954, 17), K2, None), c(Global, 75, Name(22954, 17), K2, None), c(Global, 75, Name(22954, 17), K2, None), c(Global, 60, Name(22954, 17), K2, None), c(Global, 63, Name(22971, 21), K2, None)]),
    r(Name(23009, 21), Global, (828, 1, 3), K29, None, [0; 4], K4, [c(Global, 76, Name(22992, 17), K2, None), c(Global, 76, Name(22992, 17), K2, None), c(Global, 76, Name(22992, 17), K2, None), c(Global, 61, Name(22992, 17), K2, None), c(Global, 64, Name(23009, 21), K2, None)]),
    r(Name(23051, 22), Global, (836, 1, 3), K29, None, [0; 4], K4, [c(Global, 96, Name(23030, 21), K2, None), c(Global, 96, Name(23030, 21), K2, None), c(Global, 96, Name(23030, 21), K2, None), c(Global, 80, Name(23030, 21), K2, None), c(Global, 65, Name(23051, 22), K2, None)]),
    r(Name(23097, 25), Global, (840, 1, 3), K29, None, [0; 4], K4, [c(Global, 97, Name(23073, 24), K2, None), c(Global, 97, Name(23073, 24), K2, None), c(Global, 97, Name(23073, 24), K2, None), c(Global, 81, Name(23073, 24), K2, None), c(Global, 66, Name(23097, 25), K2, None)]),
    r(Name(23142, 21), Global, (836, 1, 3), K29, None, [0; 4], K4, [c(Global, 98, Name(23122, 20), K2, None), c(Global, 98, Name(23122, 20), K2, None), c(Global, 98, Name(23122, 20), K2, None), c(Global, 82, Name(23122, 20), K2, None), c(Global, 67, Name(23142, 21), K2, None)]),
    r(Name(23183, 21), Global, (836, 1, 3), K29, None, [0; 4], K4, [c(Global, 99, Name(23163, 20), K2, None), c(Global, 99, Name(23163, 20), K2, None), c(Global, 99, Name(23163, 20), K2, None), c(Global, 83, Name(23163, 20), K2, None), c(Global, 68, Name(23183, 21), K2, None)]),
    r(Name(23225, 21), Global, (836, 1, 3), K29, None, [0; 4], K4, [c(Global, 100, Name(23204, 21), K2, None), c(Global, 100, Name(23204, 21), K2, None), c(Global, 100, Name(23204, 21), K2, None), c(Global, 85, Name(23204, 21), K2, None), c(Global, 69, Name(23225, 21), K2, None)]),
    r(Name(23267, 21), Global, (836, 1, 3), K29, None, [0; 4], K4, [c(Global, 101, Name(23246, 21), K2, None), c(Global, 101, Name(23246, 21), K2, None), c(Global, 101, Name(23246, 21), K2, None), c(Global, 86, Name(23246, 21), K2, None), c(Global, 70, Name(23267, 21), K2, None)]),
    r(Name(23309, 21), Global, (836, 1, 3), K29, None, [0; 4], K4, [c(Global, 102, Name(23288, 21), K2, None), c(Global, 102, Name(23288, 21), K2, None), c(Global, 102, Name(23288, 21), K2, None), c(Global, 87, Name(23288, 21), K2, None), c(Global, 71, Name(23309, 21), K2, None)]),
    r(Name(23351, 21), Global, (836, 1, 3), K29, None, [0; 4], K4, [c(Global, 103, Name(23330, 21), K2, None), c(Global, 103, Name(23330, 21), K2, None), c(Global, 103, Name(23330, 21), K2, None), c(Global, 88, Name(23330, 21), K2, None), c(Global, 72, Name(23351, 21), K2, None)]),
    r(Name(23392, 21), Global, (836, 1, 3), K29, None, [0; 4], K4, [c(Global, 104, Name(23372, 20), K2, None), c(Global, 104, Name(23372, 20), K2, None), c(Global, 104, Name(23372, 20), K2, None), c(Global, 89, Name(23372, 20), K2, None), c(Global, 73, Name(23392, 21), K2, None)]),
    r(Name(23432, 20), Global, (836, 1, 3), K29, None, [0; 4], K4, [c(Global, 105, Name(23413, 19), K2, None), c(Global, 105, Name(23413, 19), K2, None), c(Global, 105, Name(23413, 19), K2, None), c(Global, 90, Name(23413, 19), K2, None), c(Global, 74, Name(23432, 20), K2, None)]),
    r(Name(23472, 21), Global, (836, 1, 3), K29, None, [0; 4], K4, [c(Global, 106, Name(23452, 20), K2, None), c(Global, 106, Name(23452, 20), K2, None), c(Global, 106, Name(23452, 20), K2, None), c(Global, 91, Name(23452, 20), K2, None), c(Global, 75, Name(23472, 21), K2, None)]),
    r(Name(23513, 21), Global, (836, 1, 3), K29, None, [0; 4], K4, [c(Global, 107, Name(23493, 20), K2, None), c(Global, 107, Name(23493, 20), K2, None), c(Global, 107, Name(23493, 20), K2, None), c(Global, 92, Name(23493, 20), K2, None), c(Global, 76, Name(23513, 21), K2, None)]),
    r(Name(23554, 21), Global, (836, 1, 3), K29, None, [0; 4], K4, [c(Global, 108, Name(23534, 20), K2, None), c(Global, 108, Name(23534, 20), K2, None), c(Global, 108, Name(23534, 20), K2, None), c(Global, 93, Name(23534, 20), K2, None), c(Global, 77, Name(23554, 21), K2, None)]),
    r(Name(23597, 25), Global, (832, 1, 3), K146, None, [0; 4], K4, [None, None, None, c(Global, 62, Name(23575, 22), K2, None), c(Global, 80, Name(23597, 25), K2, None)]),
    r(Name(23640, 21), Global, (828, 1, 3), K146, None, [0; 4], K4, [None, None, None, c(Global, 63, Name(23622, 18), K2, None), c(Global, 81, Name(23640, 21), K2, None)]),
    r(Name(23679, 21), Global, (828, 1, 3), K146, None, [0; 4], K4, [None, None, None, c(Global, 64, Name(23661, 18), K2, None), c(Global, 82, Name(23679, 21), K2, None)]),
    r(Name(23700, 21), Global, (828, 1, 3), K146, None, [0; 4], K4, [c(Global, 77, Name(23700, 21), K2, Some(Feature::AtomicAddF32NoReturn)), c(Global, 77, Name(23700, 21), K2, Some(Feature::AtomicAddF32NoReturn)), c(Global, 77, Name(23700, 21), K2, Some(Feature::AtomicAddF32NoReturn)), None, c(Global, 86, Name(23700, 21), K2, Some(Feature::AtomicAddF32NoReturn))]),
    r(Name(23721, 25), Global, (840, 1, 3), K146, None, [0; 4], K4, [None, None, None, c(Global, 94, Name(23721, 25), K2, None), None]),
    r(Name(23746, 21), Global, (836, 1, 3), K146, None, [0; 4], K4, [None, c(Global, 80, Name(23746, 21), K2, None), c(Global, 80, Name(23746, 21), K2, None), c(Global, 95, Name(23767, 21), K2, None), None]),
    r(Name(23788, 21), Global, (836, 1, 3), K146, None, [0; 4], K4, [None, c(Global, 81, Name(23788, 21), K2, None), c(Global, 81, Name(23788, 21), K2, None), c(Global, 96, Name(23809, 21), K2, None), None]),
    r(Name(23830, 21), Global, (844, 0, 2), K147, None, [0; 4], K4, [None, None, c(Global, 38, Name(23830, 21), K2, None), None, None]),
    r(Name(23851, 21), Global, (844, 0, 2), K147, None, [0; 4], K4, [None, None, c(Global, 39, Name(23851, 21), K2, None), None, None]),
    r(Name(23872, 22), Global, (844, 0, 2), K147, None, [0; 4], K4, [None, None, c(Global, 40, Name(23872, 22), K2, None), None, None]),
    r(Name(23894, 22), Global, (844, 0, 2), K147, None, [0; 4], K4, [None, None, c(Global, 41, Name(23894, 22), K2, None), None, None]),
    r(Name(23916, 21), Global, (844, 0, 2), K147, None, [0; 4], K4, [None, None, c(Global, 42, Name(23916, 21), K2, None), None, None]),
    r(Name(23937, 24), Global, (828, 1, 3), K146, None, [0; 4], K4, [c(Global, 78, Name(23937, 24), K2, Some(Feature::AtomicPackedF16NoReturn)), c(Global, 78, Name(23937, 24), K2, Some(Feature::AtomicPackedF16NoReturn)), c(Global, 78, Name(23937, 24), K2, Some(Feature::AtomicPackedF16NoReturn)), None, None]),
    r(Name(23961, 21), Global, (836, 1, 3), K146, None, [0; 4], K4, [None, c(Global, 79, Name(23961, 21), K2, None), c(Global, 79, Name(23961, 21), K2, None), None, None]),
    r(Name(23982, 25), Global, (828, 1, 3), K146, None, [0; 4], K4, [None, None, c(Global, 82, Name(23982, 25), K2, None), None, None]),
    r(Name(24007, 23), Global, (844, 0, 2), K147, None, [0; 4], K4, [None, None, c(Global, 125, Name(24007, 23), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(24030, 23), Global, (844, 0, 2), K147, None, [0; 4], K4, [None, None, c(Global, 126, Name(24030, 23), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(24071, 15), Scratch, (846, 1, 2), K27, None, [0; 4], K4, [c(Scratch, 16, Name(24053, 18), K2, None), c(Scratch, 16, Name(24053, 18), K2, None), c(Scratch, 16, Name(24053, 18), K2, None), c(Scratch, 8, Name(24053, 18), K2, None), c(Scratch, 16, Name(24071, 15), K2, None)]),
    r(Name(24104, 15), Scratch, (846, 1, 2), K27, None, [0; 4], K4, [c(Scratch, 17, Name(24086, 18), K2, None), c(Scratch, 17, Name(24086, 18), K2, None), c(Scratch, 17, Name(24086, 18), K2, None), c(Scratch, 9, Name(24086, 18), K2, None), c(Scratch, 17, Name(24104, 15), K2, None)]),
    r(Name(24138, 16), Scratch, (846, 1, 2), K27, None, [0; 4], K4, [c(Scratch, 18, Name(24119, 19), K2, None), c(Scratch, 18, Name(24119, 19), K2, None), c(Scratch, 18, Name(24119, 19), K2, None), c(Scratch, 10, Name(24119, 19), K2, None), c(Scratch, 18, Name(24138, 16), K2, None)]),
    r(Name(24173, 16), Scratch, (846, 1, 2), K27, None, [0; 4], K4, [c(Scratch, 19, Name(24154, 19), K2, None), c(Scratch, 19, Name(24154, 19), K2, None), c(Scratch, 19, Name(24154, 19), K2, None), c(Scratch, 11, Name(24154, 19), K2, None), c(Scratch, 19, Name(24173, 16), K2, None)]),
    r(Name(24207, 16), Scratch, (846, 1, 2), K27, None, [0; 4], K4, [c(Scratch, 20, Name(24189, 18), K2, None), c(Scratch, 20, Name(24189, 18), K2, None), c(Scratch, 20, Name(24189, 18), K2, None), c(Scratch, 12, Name(24189, 18), K2, None), c(Scratch, 20, Name(24207, 16), K2, None)]),
    r(Name(24243, 16), Scratch, (849, 1, 2), K27, None, [0; 4], K4, [c(Scratch, 21, Name(24223, 20), K2, None), c(Scratch, 21, Name(24223, 20), K2, None), c(Scratch, 21, Name(24223, 20), K2, None), c(Scratch, 13, Name(24223, 20), K2, None), c(Scratch, 21, Name(24243, 16), K2, None)]),
    r(Name(24279, 16), Scratch, (852, 1, 2), K27, None, [0; 4], K4, [c(Scratch, 22, Name(24259, 20), K2, None), c(Scratch, 22, Name(24259, 20), K2, None), c(Scratch, 22, Name(24259, 20), K2, None), c(Scratch, 15, Name(24259, 20), K2, None), c(Scratch, 22, Name(24279, 16), K2, None)]),
    r(Name(24315, 17), Scratch, (855, 1, 2), K27, None, [0; 4], K4, [c(Scratch, 23, Name(24295, 20), K2, None), c(Scratch, 23, Name(24295, 20), K2, None), c(Scratch, 23, Name(24295, 20), K2, None), c(Scratch, 14, Name(24295, 20), K2, None), c(Scratch, 23, Name(24315, 17), K2, None)]),
    r(Name(24350, 16), Scratch, (858, 0, 3), K28, None, [0; 4], K4, [c(Scratch, 24, Name(24332, 18), K2, None), c(Scratch, 24, Name(24332, 18), K2, None), c(Scratch, 24, Name(24332, 18), K2, None), c(Scratch, 24, Name(24332, 18), K2, None), c(Scratch, 24, Name(24350, 16), K2, None)]),
    r(Name(24385, 17), Scratch, (858, 0, 3), K28, None, [0; 4], K4, [c(Scratch, 26, Name(24366, 19), K2, None), c(Scratch, 26, Name(24366, 19), K2, None), c(Scratch, 26, Name(24366, 19), K2, None), c(Scratch, 26, Name(24366, 19), K2, None), c(Scratch, 25, Name(24385, 17), K2, None)]),
    r(Name(24421, 17), Scratch, (858, 0, 3), K28, None, [0; 4], K4, [c(Scratch, 28, Name(24402, 19), K2, None), c(Scratch, 28, Name(24402, 19), K2, None), c(Scratch, 28, Name(24402, 19), K2, None), c(Scratch, 28, Name(24402, 19), K2, None), c(Scratch, 26, Name(24421, 17), K2, None)]),
    r(Name(24459, 17), Scratch, (861, 0, 3), K28, None, [0; 4], K4, [c(Scratch, 29, Name(24438, 21), K2, None), c(Scratch, 29, Name(24438, 21), K2, None), c(Scratch, 29, Name(24438, 21), K2, None), c(Scratch, 29, Name(24438, 21), K2, None), c(Scratch, 27, Name(24459, 17), K2, None)]),
    r(Name(24497, 17), Scratch, (864, 0, 3), K28, None, [0; 4], K4, [c(Scratch, 30, Name(24476, 21), K2, None), c(Scratch, 30, Name(24476, 21), K2, None), c(Scratch, 30, Name(24476, 21), K2, None), c(Scratch, 31, Name(24476, 21), K2, None), c(Scratch, 28, Name(24497, 17), K2, None)]),
    r(Name(24535, 18), Scratch, (867, 0, 3), K28, None, [0; 4], K4, [c(Scratch, 31, Name(24514, 21), K2, None), c(Scratch, 31, Name(24514, 21), K2, None), c(Scratch, 31, Name(24514, 21), K2, None), c(Scratch, 30, Name(24514, 21), K2, None), c(Scratch, 29, Name(24535, 18), K2, None)]),
    r(Name(24575, 19), Scratch, (870, 1, 3), K139, None, [0; 4], K4, [c(Scratch, 32, Name(24553, 22), K2, None), c(Scratch, 32, Name(24553, 22), K2, None), c(Scratch, 32, Name(24553, 22), K2, None), c(Scratch, 32, Name(24553, 22), K2, None), c(Scratch, 30, Name(24575, 19), K2, None)]),
    r(Name(24616, 19), Scratch, (870, 1, 3), K139, None, [0; 4], K4, [c(Scratch, 34, Name(24594, 22), K2, None), c(Scratch, 34, Name(24594, 22), K2, None), c(Scratch, 34, Name(24594, 22), K2, None), c(Scratch, 34, Name(24594, 22), K2, None), c(Scratch, 31, Name(24616, 19), K2, None)]),
    r(Name(24657, 20), Scratch, (870, 1, 3), K139, None, [0; 4], K4, [c(Scratch, 36, Name(24635, 22), K2, None), c(Scratch, 36, Name(24635, 22), K2, None), c(Scratch, 36, Name(24635, 22), K2, None), c(Scratch, 36, Name(24635, 22), K2, None), c(Scratch, 32, Name(24657, 20), K2, None)]),
    r(Name(24702, 22), Scratch, (870, 1, 3), K139, None, [0; 4], K4, [c(Scratch, 33, Name(24677, 25), K2, None), c(Scratch, 33, Name(24677, 25), K2, None), c(Scratch, 33, Name(24677, 25), K2, None), c(Scratch, 33, Name(24677, 25), K2, None), c(Scratch, 33, Name(24702, 22), K2, None)]),
    r(Name(24749, 22), Scratch, (870, 1, 3), K139, None, [0; 4], K4, [c(Scratch, 35, Name(24724, 25), K2, None), c(Scratch, 35, Name(24724, 25), K2, None), c(Scratch, 35, Name(24724, 25), K2, None), c(Scratch, 35, Name(24724, 25), K2, None), c(Scratch, 34, Name(24749, 22), K2, None)]),
    r(Name(24796, 23), Scratch, (870, 1, 3), K139, None, [0; 4], K4, [c(Scratch, 37, Name(24771, 25), K2, None), c(Scratch, 37, Name(24771, 25), K2, None), c(Scratch, 37, Name(24771, 25), K2, None), c(Scratch, 37, Name(24771, 25), K2, None), c(Scratch, 35, Name(24796, 23), K2, None)]),
    r(Name(24844, 23), Scratch, (858, 0, 3), K28, None, [0; 4], K4, [c(Scratch, 25, Name(24819, 25), K2, None), c(Scratch, 25, Name(24819, 25), K2, None), c(Scratch, 25, Name(24819, 25), K2, None), c(Scratch, 25, Name(24819, 25), K2, None), c(Scratch, 36, Name(24844, 23), K2, None)]),
    r(Name(24893, 24), Scratch, (858, 0, 3), K28, None, [0; 4], K4, [c(Scratch, 27, Name(24867, 26), K2, None), c(Scratch, 27, Name(24867, 26), K2, None), c(Scratch, 27, Name(24867, 26), K2, None), c(Scratch, 27, Name(24867, 26), K2, None), c(Scratch, 37, Name(24893, 24), K2, None)]),
    r(Name(24917, 22), Scratch, (874, 0, 2), K147, None, [0; 4], K4, [None, None, c(Scratch, 38, Name(24917, 22), K2, None), None, None]),
    r(Name(24939, 22), Scratch, (874, 0, 2), K147, None, [0; 4], K4, [None, None, c(Scratch, 39, Name(24939, 22), K2, None), None, None]),
    r(Name(24961, 23), Scratch, (874, 0, 2), K147, None, [0; 4], K4, [None, None, c(Scratch, 40, Name(24961, 23), K2, None), None, None]),
    r(Name(24984, 23), Scratch, (874, 0, 2), K147, None, [0; 4], K4, [None, None, c(Scratch, 41, Name(24984, 23), K2, None), None, None]),
    r(Name(25007, 22), Scratch, (874, 0, 2), K147, None, [0; 4], K4, [None, None, c(Scratch, 42, Name(25007, 22), K2, None), None, None]),
    r(Name(25029, 20), Mubuf, (876, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 0, Name(25029, 20), K2, None), c(Mubuf, 0, Name(25029, 20), K2, None), c(Mubuf, 0, Name(25029, 20), K2, None), c(Mubuf, 0, Name(25029, 20), K2, None), c(Mubuf, 0, Name(25029, 20), K2, None)]),
    r(Name(25049, 21), Mubuf, (880, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 1, Name(25049, 21), K2, None), c(Mubuf, 1, Name(25049, 21), K2, None), c(Mubuf, 1, Name(25049, 21), K2, None), c(Mubuf, 1, Name(25049, 21), K2, None), c(Mubuf, 1, Name(25049, 21), K2, None)]),
    r(Name(25070, 22), Mubuf, (884, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 2, Name(25070, 22), K2, None), c(Mubuf, 2, Name(25070, 22), K2, None), c(Mubuf, 2, Name(25070, 22), K2, None), c(Mubuf, 2, Name(25070, 22), K2, None), c(Mubuf, 2, Name(25070, 22), K2, None)]),
    r(Name(25092, 23), Mubuf, (888, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 3, Name(25092, 23), K2, None), c(Mubuf, 3, Name(25092, 23), K2, None), c(Mubuf, 3, Name(25092, 23), K2, None), c(Mubuf, 3, Name(25092, 23), K2, None), c(Mubuf, 3, Name(25092, 23), K2, None)]),
    r(Name(25115, 21), Mubuf, (892, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 4, Name(25115, 21), K2, None), c(Mubuf, 4, Name(25115, 21), K2, None), c(Mubuf, 4, Name(25115, 21), K2, None), c(Mubuf, 4, Name(25115, 21), K2, None), c(Mubuf, 4, Name(25115, 21), K2, None)]),
    r(Name(25136, 22), Mubuf, (896, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 5, Name(25136, 22), K2, None), c(Mubuf, 5, Name(25136, 22), K2, None), c(Mubuf, 5, Name(25136, 22), K2, None), c(Mubuf, 5, Name(25136, 22), K2, None), c(Mubuf, 5, Name(25136, 22), K2, None)]),
    r(Name(25158, 23), Mubuf, (900, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 6, Name(25158, 23), K2, None), c(Mubuf, 6, Name(25158, 23), K2, None), c(Mubuf, 6, Name(25158, 23), K2, None), c(Mubuf, 6, Name(25158, 23), K2, None), c(Mubuf, 6, Name(25158, 23), K2, None)]),
    r(Name(25181, 24), Mubuf, (904, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 7, Name(25181, 24), K2, None), c(Mubuf, 7, Name(25181, 24), K2, None), c(Mubuf, 7, Name(25181, 24), K2, None), c(Mubuf, 7, Name(25181, 24), K2, None), c(Mubuf, 7, Name(25181, 24), K2, None)]),
    r(Name(25229, 24), Mubuf, (908, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 8, Name(25205, 24), K2, None), c(Mubuf, 8, Name(25205, 24), K2, None), c(Mubuf, 8, Name(25205, 24), K2, None), c(Mubuf, 128, Name(25205, 24), K2, None), c(Mubuf, 8, Name(25229, 24), K2, None)]),
    r(Name(25278, 25), Mubuf, (908, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 9, Name(25253, 25), K2, None), c(Mubuf, 9, Name(25253, 25), K2, None), c(Mubuf, 9, Name(25253, 25), K2, None), c(Mubuf, 129, Name(25253, 25), K2, None), c(Mubuf, 9, Name(25278, 25), K2, None)]),
    r(Name(25329, 26), Mubuf, (880, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 10, Name(25303, 26), K2, None), c(Mubuf, 10, Name(25303, 26), K2, None), c(Mubuf, 10, Name(25303, 26), K2, None), c(Mubuf, 130, Name(25303, 26), K2, None), c(Mubuf, 10, Name(25329, 26), K2, None)]),
    r(Name(25382, 27), Mubuf, (880, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 11, Name(25355, 27), K2, None), c(Mubuf, 11, Name(25355, 27), K2, None), c(Mubuf, 11, Name(25355, 27), K2, None), c(Mubuf, 131, Name(25355, 27), K2, None), c(Mubuf, 11, Name(25382, 27), K2, None)]),
    r(Name(25434, 25), Mubuf, (892, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 12, Name(25409, 25), K2, None), c(Mubuf, 12, Name(25409, 25), K2, None), c(Mubuf, 12, Name(25409, 25), K2, None), c(Mubuf, 132, Name(25409, 25), K2, None), c(Mubuf, 12, Name(25434, 25), K2, None)]),
    r(Name(25485, 26), Mubuf, (892, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 13, Name(25459, 26), K2, None), c(Mubuf, 13, Name(25459, 26), K2, None), c(Mubuf, 13, Name(25459, 26), K2, None), c(Mubuf, 133, Name(25459, 26), K2, None), c(Mubuf, 13, Name(25485, 26), K2, None)]),
    r(Name(25538, 27), Mubuf, (896, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 14, Name(25511, 27), K2, None), c(Mubuf, 14, Name(25511, 27), K2, None), c(Mubuf, 14, Name(25511, 27), K2, None), c(Mubuf, 134, Name(25511, 27), K2, None), c(Mubuf, 14, Name(25538, 27), K2, None)]),
    r(Name(25593, 28), Mubuf, (896, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 15, Name(25565, 28), K2, None), c(Mubuf, 15, Name(25565, 28), K2, None), c(Mubuf, 15, Name(25565, 28), K2, None), c(Mubuf, 135, Name(25565, 28), K2, None), c(Mubuf, 15, Name(25593, 28), K2, None)]),
    r(Name(25638, 14), Mubuf, (876, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 16, Name(25621, 17), K2, None), c(Mubuf, 16, Name(25621, 17), K2, None), c(Mubuf, 16, Name(25621, 17), K2, None), c(Mubuf, 8, Name(25621, 17), K2, None), c(Mubuf, 16, Name(25638, 14), K2, None)]),
    r(Name(25669, 14), Mubuf, (876, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 17, Name(25652, 17), K2, None), c(Mubuf, 17, Name(25652, 17), K2, None), c(Mubuf, 17, Name(25652, 17), K2, None), c(Mubuf, 9, Name(25652, 17), K2, None), c(Mubuf, 17, Name(25669, 14), K2, None)]),
    r(Name(25701, 15), Mubuf, (876, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 18, Name(25683, 18), K2, None), c(Mubuf, 18, Name(25683, 18), K2, None), c(Mubuf, 18, Name(25683, 18), K2, None), c(Mubuf, 10, Name(25683, 18), K2, None), c(Mubuf, 18, Name(25701, 15), K2, None)]),
    r(Name(25734, 15), Mubuf, (876, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 19, Name(25716, 18), K2, None), c(Mubuf, 19, Name(25716, 18), K2, None), c(Mubuf, 19, Name(25716, 18), K2, None), c(Mubuf, 11, Name(25716, 18), K2, None), c(Mubuf, 19, Name(25734, 15), K2, None)]),
    r(Name(25766, 15), Mubuf, (876, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 20, Name(25749, 17), K2, None), c(Mubuf, 20, Name(25749, 17), K2, None), c(Mubuf, 20, Name(25749, 17), K2, None), c(Mubuf, 12, Name(25749, 17), K2, None), c(Mubuf, 20, Name(25766, 15), K2, None)]),
    r(Name(25800, 15), Mubuf, (880, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 21, Name(25781, 19), K2, None), c(Mubuf, 21, Name(25781, 19), K2, None), c(Mubuf, 21, Name(25781, 19), K2, None), c(Mubuf, 13, Name(25781, 19), K2, None), c(Mubuf, 21, Name(25800, 15), K2, None)]),
    r(Name(25834, 15), Mubuf, (912, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 22, Name(25815, 19), K2, None), c(Mubuf, 22, Name(25815, 19), K2, None), c(Mubuf, 22, Name(25815, 19), K2, None), c(Mubuf, 15, Name(25815, 19), K2, None), c(Mubuf, 22, Name(25834, 15), K2, None)]),
    r(Name(25868, 16), Mubuf, (916, 1, 3), K27, None, [0; 4], K4, [c(Mubuf, 23, Name(25849, 19), K2, None), c(Mubuf, 23, Name(25849, 19), K2, None), c(Mubuf, 23, Name(25849, 19), K2, None), c(Mubuf, 14, Name(25849, 19), K2, None), c(Mubuf, 23, Name(25868, 16), K2, None)]),
    r(Name(25901, 15), Mubuf, (892, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 24, Name(25884, 17), K2, None), c(Mubuf, 24, Name(25884, 17), K2, None), c(Mubuf, 24, Name(25884, 17), K2, None), c(Mubuf, 24, Name(25884, 17), K2, None), c(Mubuf, 24, Name(25901, 15), K2, None)]),
    r(Name(25934, 16), Mubuf, (892, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 26, Name(25916, 18), K2, None), c(Mubuf, 26, Name(25916, 18), K2, None), c(Mubuf, 26, Name(25916, 18), K2, None), c(Mubuf, 26, Name(25916, 18), K2, None), c(Mubuf, 25, Name(25934, 16), K2, None)]),
    r(Name(25968, 16), Mubuf, (892, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 28, Name(25950, 18), K2, None), c(Mubuf, 28, Name(25950, 18), K2, None), c(Mubuf, 28, Name(25950, 18), K2, None), c(Mubuf, 28, Name(25950, 18), K2, None), c(Mubuf, 26, Name(25968, 16), K2, None)]),
    r(Name(26004, 16), Mubuf, (896, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 29, Name(25984, 20), K2, None), c(Mubuf, 29, Name(25984, 20), K2, None), c(Mubuf, 29, Name(25984, 20), K2, None), c(Mubuf, 29, Name(25984, 20), K2, None), c(Mubuf, 27, Name(26004, 16), K2, None)]),
    r(Name(26040, 16), Mubuf, (900, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 30, Name(26020, 20), K2, None), c(Mubuf, 30, Name(26020, 20), K2, None), c(Mubuf, 30, Name(26020, 20), K2, None), c(Mubuf, 31, Name(26020, 20), K2, None), c(Mubuf, 28, Name(26040, 16), K2, None)]),
    r(Name(26076, 17), Mubuf, (904, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 31, Name(26056, 20), K2, None), c(Mubuf, 31, Name(26056, 20), K2, None), c(Mubuf, 31, Name(26056, 20), K2, None), c(Mubuf, 30, Name(26056, 20), K2, None), c(Mubuf, 29, Name(26076, 17), K2, None)]),
    r(Name(26114, 18), Mubuf, (920, 1, 4), K139, None, [0; 4], K4, [c(Mubuf, 32, Name(26093, 21), K2, None), c(Mubuf, 32, Name(26093, 21), K2, None), c(Mubuf, 32, Name(26093, 21), K2, None), c(Mubuf, 32, Name(26093, 21), K2, None), c(Mubuf, 30, Name(26114, 18), K2, None)]),
    r(Name(26153, 18), Mubuf, (920, 1, 4), K139, None, [0; 4], K4, [c(Mubuf, 34, Name(26132, 21), K2, None), c(Mubuf, 34, Name(26132, 21), K2, None), c(Mubuf, 34, Name(26132, 21), K2, None), c(Mubuf, 34, Name(26132, 21), K2, None), c(Mubuf, 31, Name(26153, 18), K2, None)]),
    r(Name(26192, 19), Mubuf, (920, 1, 4), K139, None, [0; 4], K4, [c(Mubuf, 36, Name(26171, 21), K2, None), c(Mubuf, 36, Name(26171, 21), K2, None), c(Mubuf, 36, Name(26171, 21), K2, None), c(Mubuf, 36, Name(26171, 21), K2, None), c(Mubuf, 32, Name(26192, 19), K2, None)]),
    r(Name(26235, 21), Mubuf, (920, 1, 4), K139, None, [0; 4], K4, [c(Mubuf, 33, Name(26211, 24), K2, None), c(Mubuf, 33, Name(26211, 24), K2, None), c(Mubuf, 33, Name(26211, 24), K2, None), c(Mubuf, 33, Name(26211, 24), K2, None), c(Mubuf, 33, Name(26235, 21), K2, None)]),
    r(Name(26280, 21), Mubuf, (920, 1, 4), K139, None, [0; 4], K4, [c(Mubuf, 35, Name(26256, 24), K2, None), c(Mubuf, 35, Name(26256, 24), K2, None), c(Mubuf, 35, Name(26256, 24), K2, None), c(Mubuf, 35, Name(26256, 24), K2, None), c(Mubuf, 34, Name(26280, 21), K2, None)]),
    r(Name(26325, 22), Mubuf, (920, 1, 4), K139, None, [0; 4], K4, [c(Mubuf, 37, Name(26301, 24), K2, None), c(Mubuf, 37, Name(26301, 24), K2, None), c(Mubuf, 37, Name(26301, 24), K2, None), c(Mubuf, 37, Name(26301, 24), K2, None), c(Mubuf, 35, Name(26325, 22), K2, None)]),
    r(Name(26371, 22), Mubuf, (892, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 25, Name(26347, 24), K2, None), c(Mubuf, 25, Name(26347, 24), K2, None), c(Mubuf, 25, Name(26347, 24), K2, None), c(Mubuf, 25, Name(26347, 24), K2, None), c(Mubuf, 36, Name(26371, 22), K2, None)]),
    r(Name(26418, 23), Mubuf, (892, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 27, Name(26393, 25), K2, None), c(Mubuf, 27, Name(26393, 25), K2, None), c(Mubuf, 27, Name(26393, 25), K2, None), c(Mubuf, 27, Name(26393, 25), K2, None), c(Mubuf, 37, Name(26418, 23), K2, None)]),
    r(Name(26468, 27), Mubuf, (920, 1, 4), K139, None, [0; 4], K4, [c(Mubuf, 38, Name(26441, 27), K2, None), c(Mubuf, 38, Name(26441, 27), K2, None), c(Mubuf, 38, Name(26441, 27), K2, None), c(Mubuf, 38, Name(26441, 27), K2, None), c(Mubuf, 38, Name(26468, 27), K2, None)]),
    r(Name(26523, 28), Mubuf, (892, 0, 4), K28, None, [0; 4], K4, [c(Mubuf, 39, Name(26495, 28), K2, None), c(Mubuf, 39, Name(26495, 28), K2, None), c(Mubuf, 39, Name(26495, 28), K2, None), c(Mubuf, 39, Name(26495, 28), K2, None), c(Mubuf, 39, Name(26523, 28), K2, None)]),
    r(Name(26551, 14), Mubuf, (86, 0, 0), K11, None, [0; 4], K4, [None, None, None, c(Mubuf, 113, Name(26551, 14), K2, None), c(Mubuf, 43, Name(26551, 14), K2, None)]),
    r(Name(26565, 14), Mubuf, (86, 0, 0), K11, None, [0; 4], K4, [None, None, None, c(Mubuf, 114, Name(26565, 14), K2, None), c(Mubuf, 44, Name(26565, 14), K2, None)]),
    r(Name(26597, 22), Mubuf, (925, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 64, Name(26579, 18), K2, None), c(Mubuf, 64, Name(26579, 18), K2, None), c(Mubuf, 64, Name(26579, 18), K2, None), c(Mubuf, 48, Name(26579, 18), K2, None), c(Mubuf, 51, Name(26597, 22), K2, None)]),
    r(Name(26640, 25), Mubuf, (930, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 65, Name(26619, 21), K2, None), c(Mubuf, 65, Name(26619, 21), K2, None), c(Mubuf, 65, Name(26619, 21), K2, None), c(Mubuf, 49, Name(26619, 21), K2, None), c(Mubuf, 52, Name(26640, 25), K2, None)]),
    r(Name(26682, 21), Mubuf, (925, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 66, Name(26665, 17), K2, None), c(Mubuf, 66, Name(26665, 17), K2, None), c(Mubuf, 66, Name(26665, 17), K2, None), c(Mubuf, 50, Name(26665, 17), K2, None), c(Mubuf, 53, Name(26682, 21), K2, None)]),
    r(Name(26720, 21), Mubuf, (925, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 67, Name(26703, 17), K2, None), c(Mubuf, 67, Name(26703, 17), K2, None), c(Mubuf, 67, Name(26703, 17), K2, None), c(Mubuf, 51, Name(26703, 17), K2, None), c(Mubuf, 54, Name(26720, 21), K2, None)]),
    r(Name(26759, 22), Mubuf, (925, 1, 4), K29, None, [0; 4], K4, [None, None, None, c(Mubuf, 52, Name(26741, 18), K2, Some(Feature::Gfx103Instructions)), c(Mubuf, 55, Name(26759, 22), K2, Some(Feature::Gfx103Instructions))]),
    r(Name(26799, 21), Mubuf, (925, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 68, Name(26781, 18), K2, None), c(Mubuf, 68, Name(26781, 18), K2, None), c(Mubuf, 68, Name(26781, 18), K2, None), c(Mubuf, 53, Name(26781, 18), K2, None), c(Mubuf, 56, Name(26799, 21), K2, None)]),
    r(Name(26838, 21), Mubuf, (925, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 69, Name(26820, 18), K2, None), c(Mubuf, 69, Name(26820, 18), K2, None), c(Mubuf, 69, Name(26820, 18), K2, None), c(Mubuf, 54, Name(26820, 18), K2, None), c(Mubuf, 57, Name(26838, 21), K2, None)]),
    r(Name(26877, 21), Mubuf, (925, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 70, Name(26859, 18), K2, None), c(Mubuf, 70, Name(26859, 18), K2, None), c(Mubuf, 70, Name(26859, 18), K2, None), c(Mubuf, 55, Name(26859, 18), K2, None), c(Mubuf, 58, Name(26877, 21), K2, None)]),
    r(Name(26916, 21), Mubuf, (925, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 71, Name(26898, 18), K2, None), c(Mubuf, 71, Name(26898, 18), K2, None), c(Mubuf, 71, Name(26898, 18), K2, None), c(Mubuf, 56, Name(26898, 18), K2, None), c(Mubuf, 59, Name(26916, 21), K2, None)]),
    r(Name(26954, 21), Mubuf, (925, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 72, Name(26937, 17), K2, None), c(Mubuf, 72, Name(26937, 17), K2, None), c(Mubuf, 72, Name(26937, 17), K2, None), c(Mubuf, 57, Name(26937, 17), K2, None), c(Mubuf, 60, Name(26954, 21), K2, None)]),
    r(Name(26991, 20), Mubuf, (925, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 73, Name(26975, 16), K2, None), c(Mubuf, 73, Name(26975, 16), K2, None), c(Mubuf, 73, Name(26975, 16), K2, None), c(Mubuf, 58, Name(26975, 16), K2, None), c(Mubuf, 61, Name(26991, 20), K2, None)]),
    r(Name(27028, 21), Mubuf, (925, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 74, Name(27011, 17), K2, None), c(Mubuf, 74, Name(27011, 17), K2, None), c(Mubuf, 74, Name(27011, 17), K2, None), c(Mubuf, 59, Name(27011, 17), K2, None), c(Mubuf, 62, Name(27028, 21), K2, None)]),
    r(Name(27066, 21), Mubuf, (925, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 75, Name(27049, 17), K2, None), c(Mubuf, 75, Name(27049, 17), K2, None), c(Mubuf, 75, Name(27049, 17), K2, None), c(Mubuf, 60, Name(27049, 17), K2, None), c(Mubuf, 63, Name(27066, 21), K2, None)]),
    r(Name(27104, 21), Mubuf, (925, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 76, Name(27087, 17), K2, None), c(Mubuf, 76, Name(27087, 17), K2, None), c(Mubuf, 76, Name(27087, 17), K2, None), c(Mubuf, 61, Name(27087, 17), K2, None), c(Mubuf, 64, Name(27104, 21), K2, None)]),
    r(Name(27146, 22), Mubuf, (935, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 96, Name(27125, 21), K2, None), c(Mubuf, 96, Name(27125, 21), K2, None), c(Mubuf, 96, Name(27125, 21), K2, None), c(Mubuf, 80, Name(27125, 21), K2, None), c(Mubuf, 65, Name(27146, 22), K2, None)]),
    r(Name(27192, 25), Mubuf, (940, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 97, Name(27168, 24), K2, None), c(Mubuf, 97, Name(27168, 24), K2, None), c(Mubuf, 97, Name(27168, 24), K2, None), c(Mubuf, 81, Name(27168, 24), K2, None), c(Mubuf, 66, Name(27192, 25), K2, None)]),
    r(Name(27237, 21), Mubuf, (935, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 98, Name(27217, 20), K2, None), c(Mubuf, 98, Name(27217, 20), K2, None), c(Mubuf, 98, Name(27217, 20), K2, None), c(Mubuf, 82, Name(27217, 20), K2, None), c(Mubuf, 67, Name(27237, 21), K2, None)]),
    r(Name(27278, 21), Mubuf, (935, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 99, Name(27258, 20), K2, None), c(Mubuf, 99, Name(27258, 20), K2, None), c(Mubuf, 99, Name(27258, 20), K2, None), c(Mubuf, 83, Name(27258, 20), K2, None), c(Mubuf, 68, Name(27278, 21), K2, None)]),
    r(Name(27320, 21), Mubuf, (935, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 100, Name(27299, 21), K2, None), c(Mubuf, 100, Name(27299, 21), K2, None), c(Mubuf, 100, Name(27299, 21), K2, None), c(Mubuf, 85, Name(27299, 21), K2, None), c(Mubuf, 69, Name(27320, 21), K2, None)]),
    r(Name(27362, 21), Mubuf, (935, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 101, Name(27341, 21), K2, None), c(Mubuf, 101, Name(27341, 21), K2, None), c(Mubuf, 101, Name(27341, 21), K2, None), c(Mubuf, 86, Name(27341, 21), K2, None), c(Mubuf, 70, Name(27362, 21), K2, None)]),
    r(Name(27404, 21), Mubuf, (935, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 102, Name(27383, 21), K2, None), c(Mubuf, 102, Name(27383, 21), K2, None), c(Mubuf, 102, Name(27383, 21), K2, None), c(Mubuf, 87, Name(27383, 21), K2, None), c(Mubuf, 71, Name(27404, 21), K2, None)]),
    r(Name(27446, 21), Mubuf, (935, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 103, Name(27425, 21), K2, None), c(Mubuf, 103, Name(27425, 21), K2, None), c(Mubuf, 103, Name(27425, 21), K2, None), c(Mubuf, 88, Name(27425, 21), K2, None), c(Mubuf, 72, Name(27446, 21), K2, None)]),
    r(Name(27487, 21), Mubuf, (935, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 104, Name(27467, 20), K2, None), c(Mubuf, 104, Name(27467, 20), K2, None), c(Mubuf, 104, Name(27467, 20), K2, None), c(Mubuf, 89, Name(27467, 20), K2, None), c(Mubuf, 73, Name(27487, 21), K2, None)]),
    r(Name(27527, 20), Mubuf, (935, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 105, Name(27508, 19), K2, None), c(Mubuf, 105, Name(27508, 19), K2, None), c(Mubuf, 105, Name(27508, 19), K2, None), c(Mubuf, 90, Name(27508, 19), K2, None), c(Mubuf, 74, Name(27527, 20), K2, None)]),
    r(Name(27567, 21), Mubuf, (935, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 106, Name(27547, 20), K2, None), c(Mubuf, 106, Name(27547, 20), K2, None), c(Mubuf, 106, Name(27547, 20), K2, None), c(Mubuf, 91, Name(27547, 20), K2, None), c(Mubuf, 75, Name(27567, 21), K2, None)]),
    r(Name(27608, 21), Mubuf, (935, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 107, Name(27588, 20), K2, None), c(Mubuf, 107, Name(27588, 20), K2, None), c(Mubuf, 107, Name(27588, 20), K2, None), c(Mubuf, 92, Name(27588, 20), K2, None), c(Mubuf, 76, Name(27608, 21), K2, None)]),
    r(Name(27649, 21), Mubuf, (935, 1, 4), K29, None, [0; 4], K4, [c(Mubuf, 108, Name(27629, 20), K2, None), c(Mubuf, 108, Name(27629, 20), K2, None), c(Mubuf, 108, Name(27629, 20), K2, None), c(Mubuf, 93, Name(27629, 20), K2, None), c(Mubuf, 77, Name(27649, 21), K2, None)]),
    r(Name(27692, 25), Mubuf, (930, 1, 4), K146, None, [0; 4], K4, [None, None, None, c(Mubuf, 62, Name(27670, 22), K2, None), c(Mubuf, 80, Name(27692, 25), K2, None)]),
    r(Name(27735, 21), Mubuf, (925, 1, 4), K146, None, [0; 4], K4, [None, None, None, c(Mubuf, 63, Name(27717, 18), K2, None), c(Mubuf, 81, Name(27735, 21), K2, None)]),
    r(Name(27774, 21), Mubuf, (925, 1, 4), K146, None, [0; 4], K4, [None, None, None, c(Mubuf, 64, Name(27756, 18), K2, None), c(Mubuf, 82, Name(27774, 21), K2, None)]),
    r(Name(27795, 21), Mubuf, (925, 1, 4), K146, None, [0; 4], K4, [c(Mubuf, 77, Name(27795, 21), K2, Some(Feature::AtomicAddF32NoReturn)), c(Mubuf, 77, Name(27795, 21), K2, Some(Feature::AtomicAddF32NoReturn)), c(Mubuf, 77, Name(27795, 21), K2, Some(Feature::AtomicAddF32NoReturn)), None, c(Mubuf, 86, Name(27795, 21), K2, Some(Feature::AtomicAddF32NoReturn))]),
    r(Name(27816, 25), Mubuf, (940, 1, 4), K146, None, [0; 4], K4, [None, None, None, c(Mubuf, 94, Name(27816, 25), K2, None), None]),
    r(Name(27841, 21), Mubuf, (935, 1, 4), K146, None, [0; 4], K4, [None, c(Mubuf, 80, Name(27841, 21), K2, None), c(Mubuf, 80, Name(27841, 21), K2, None), c(Mubuf, 95, Name(27862, 21), K2, None), None]),
    r(Name(27883, 21), Mubuf, (935, 1, 4), K146, None, [0; 4], K4, [None, c(Mubuf, 81, Name(27883, 21), K2, None), c(Mubuf, 81, Name(27883, 21), K2, None), c(Mubuf, 96, Name(27904, 21), K2, None), None]),
    r(Name(27925, 11), Mubuf, (86, 0, 0), K11, None, [0; 4], K4, [None, c(Mubuf, 40, Name(27925, 11), K2, None), c(Mubuf, 40, Name(27925, 11), K2, None), None, None]),
    r(Name(27936, 10), Mubuf, (86, 0, 0), K11, None, [0; 4], K4, [None, None, c(Mubuf, 41, Name(27936, 10), K2, None), None, None]),
    r(Name(27946, 24), Mubuf, (925, 1, 4), K146, None, [0; 4], K4, [c(Mubuf, 78, Name(27946, 24), K2, Some(Feature::AtomicPackedF16NoReturn)), c(Mubuf, 78, Name(27946, 24), K2, Some(Feature::AtomicPackedF16NoReturn)), c(Mubuf, 78, Name(27946, 24), K2, Some(Feature::AtomicPackedF16NoReturn)), None, None]),
    r(Name(27970, 21), Mubuf, (935, 1, 4), K146, None, [0; 4], K4, [None, c(Mubuf, 79, Name(27970, 21), K2, None), c(Mubuf, 79, Name(27970, 21), K2, None), None, None]),
    r(Name(27991, 25), Mubuf, (925, 1, 4), K146, None, [0; 4], K4, [None, None, c(Mubuf, 82, Name(27991, 25), K2, Some(Feature::Gfx950Instructions)), None, None]),
    r(Name(28016, 12), Mubuf, (86, 0, 0), K11, None, [0; 4], K4, [None, c(Mubuf, 41, Name(28016, 12), K2, None), None, None, None]),
    r(Name(28028, 22), Mubuf, (945, 0, 3), K147, None, [0; 4], K4, [c(Mubuf, 61, Name(28028, 22), K2, None), c(Mubuf, 61, Name(28028, 22), K2, None), None, None, None]),
    r(Name(28050, 14), Mubuf, (86, 0, 0), K11, None, [0; 4], K4, [c(Mubuf, 62, Name(28050, 14), K2, None), c(Mubuf, 62, Name(28050, 14), K2, None), None, None, None]),
    r(Name(28064, 18), Mubuf, (86, 0, 0), K11, None, [0; 4], K4, [c(Mubuf, 63, Name(28064, 18), K2, None), c(Mubuf, 63, Name(28064, 18), K2, None), None, None, None]),
    r(Name(28082, 21), Mtbuf, (908, 1, 3), K27, None, [0; 4], K4, [c(Mtbuf, 0, Name(28082, 21), K2, None), c(Mtbuf, 0, Name(28082, 21), K2, None), c(Mtbuf, 0, Name(28082, 21), K2, None), c(Mtbuf, 0, Name(28082, 21), K2, None), c(Mtbuf, 0, Name(28082, 21), K2, None)]),
    r(Name(28103, 22), Mtbuf, (880, 1, 3), K27, None, [0; 4], K4, [c(Mtbuf, 1, Name(28103, 22), K2, None), c(Mtbuf, 1, Name(28103, 22), K2, None), c(Mtbuf, 1, Name(28103, 22), K2, None), c(Mtbuf, 1, Name(28103, 22), K2, None), c(Mtbuf, 1, Name(28103, 22), K2, None)]),
    r(Name(28125, 23), Mtbuf, (884, 1, 3), K27, None, [0; 4], K4, [c(Mtbuf, 2, Name(28125, 23), K2, None), c(Mtbuf, 2, Name(28125, 23), K2, None), c(Mtbuf, 2, Name(28125, 23), K2, None), c(Mtbuf, 2, Name(28125, 23), K2, None), c(Mtbuf, 2, Name(28125, 23), K2, None)]),
    r(Name(28148, 24), Mtbuf, (888, 1, 3), K27, None, [0; 4], K4, [c(Mtbuf, 3, Name(28148, 24), K2, None), c(Mtbuf, 3, Name(28148, 24), K2, None), c(Mtbuf, 3, Name(28148, 24), K2, None), c(Mtbuf, 3, Name(28148, 24), K2, None), c(Mtbuf, 3, Name(28148, 24), K2, None)]),
    r(Name(28172, 22), Mtbuf, (892, 0, 4), K28, None, [0; 4], K4, [c(Mtbuf, 4, Name(28172, 22), K2, None), c(Mtbuf, 4, Name(28172, 22), K2, None), c(Mtbuf, 4, Name(28172, 22), K2, None), c(Mtbuf, 4, Name(28172, 22), K2, None), c(Mtbuf, 4, Name(28172, 22), K2, None)]),
    r(Name(28194, 23), Mtbuf, (896, 0, 4), K28, None, [0; 4], K4, [c(Mtbuf, 5, Name(28194, 23), K2, None), c(Mtbuf, 5, Name(28194, 23), K2, None), c(Mtbuf, 5, Name(28194, 23), K2, None), c(Mtbuf, 5, Name(28194, 23), K2, None), c(Mtbuf, 5, Name(28194, 23), K2, None)]),
    r(Name(28217, 24), Mtbuf, (900, 0, 4), K28, None, [0; 4], K4, [c(Mtbuf, 6, Name(28217, 24), K2, None), c(Mtbuf, 6, Name(28217, 24), K2, None), c(Mtbuf, 6, Name(28217, 24), K2, None), c(Mtbuf, 6, Name(28217, 24), K2, None), c(Mtbuf, 6, Name(28217, 24), K2, None)]),
    r(Name(28241, 25), Mtbuf, (904, 0, 4), K28, None, [0; 4], K4, [c(Mtbuf, 7, Name(28241, 25), K2, None), c(Mtbuf, 7, Name(28241, 25), K2, None), c(Mtbuf, 7, Name(28241, 25), K2, None), c(Mtbuf, 7, Name(28241, 25), K2, None), c(Mtbuf, 7, Name(28241, 25), K2, None)]),
    r(Name(28291, 25), Mtbuf, (908, 1, 3), K27, None, [0; 4], K4, [c(Mtbuf, 8, Name(28266, 25), K2, None), c(Mtbuf, 8, Name(28266, 25), K2, None), c(Mtbuf, 8, Name(28266, 25), K2, None), c(Mtbuf, 8, Name(28266, 25), K2, None), c(Mtbuf, 8, Name(28291, 25), K2, None)]),
    r(Name(28342, 26), Mtbuf, (908, 1, 3), K27, None, [0; 4], K4, [c(Mtbuf, 9, Name(28316, 26), K2, None), c(Mtbuf, 9, Name(28316, 26), K2, None), c(Mtbuf, 9, Name(28316, 26), K2, None), c(Mtbuf, 9, Name(28316, 26), K2, None), c(Mtbuf, 9, Name(28342, 26), K2, None)]),
    r(Name(28395, 27), Mtbuf, (880, 1, 3), K27, None, [0; 4], K4, [c(Mtbuf, 10, Name(28368, 27), K2, None), c(Mtbuf, 10, Name(28368, 27), K2, None), c(Mtbuf, 10, Name(28368, 27), K2, None), c(Mtbuf, 10, Name(28368, 27), K2, None), c(Mtbuf, 10, Name(28395, 27), K2, None)]),
    r(Name(28450, 28), Mtbuf, (880, 1, 3), K27, None, [0; 4], K4, [c(Mtbuf, 11, Name(28422, 28), K2, None), c(Mtbuf, 11, Name(28422, 28), K2, None), c(Mtbuf, 11, Name(28422, 28), K2, None), c(Mtbuf, 11, Name(28422, 28), K2, None), c(Mtbuf, 11, Name(28450, 28), K2, None)]),
    r(Name(28504, 26), Mtbuf, (892, 0, 4), K28, None, [0; 4], K4, [c(Mtbuf, 12, Name(28478, 26), K2, None), c(Mtbuf, 12, Name(28478, 26), K2, None), c(Mtbuf, 12, Name(28478, 26), K2, None), c(Mtbuf, 12, Name(28478, 26), K2, None), c(Mtbuf, 12, Name(28504, 26), K2, None)]),
    r(Name(28557, 27), Mtbuf, (892, 0, 4), K28, None, [0; 4], K4, [c(Mtbuf, 13, Name(28530, 27), K2, None), c(Mtbuf, 13, Name(28530, 27), K2, None), c(Mtbuf, 13, Name(28530, 27), K2, None), c(Mtbuf, 13, Name(28530, 27), K2, None), c(Mtbuf, 13, Name(28557, 27), K2, None)]),
    r(Name(28612, 28), Mtbuf, (896, 0, 4), K28, None, [0; 4], K4, [c(Mtbuf, 14, Name(28584, 28), K2, None), c(Mtbuf, 14, Name(28584, 28), K2, None), c(Mtbuf, 14, Name(28584, 28), K2, None), c(Mtbuf, 14, Name(28584, 28), K2, None), c(Mtbuf, 14, Name(28612, 28), K2, None)]),
    r(Name(28669, 29), Mtbuf, (896, 0, 4), K28, None, [0; 4], K4, [c(Mtbuf, 15, Name(28640, 29), K2, None), c(Mtbuf, 15, Name(28640, 29), K2, None), c(Mtbuf, 15, Name(28640, 29), K2, None), c(Mtbuf, 15, Name(28640, 29), K2, None), c(Mtbuf, 15, Name(28669, 29), K2, None)]),
    r(Name(28698, 10), Mimg, (948, 1, 8), K27, None, [0; 4], K149, [c(Mimg, 0, Name(28698, 10), K2, None), c(Mimg, 0, Name(28698, 10), K2, None), None, c(Mimg, 0, Name(28698, 10), K2, None), c(Mimg, 0, Name(28698, 10), K2, None)]),
    r(Name(28708, 14), Mimg, (948, 1, 8), K27, None, [0; 4], K150, [c(Mimg, 1, Name(28708, 14), K2, None), c(Mimg, 1, Name(28708, 14), K2, None), None, c(Mimg, 1, Name(28708, 14), K2, None), c(Mimg, 1, Name(28708, 14), K2, None)]),
    r(Name(28722, 14), Mimg, (948, 1, 8), K151, None, [0; 4], K149, [c(Mimg, 2, Name(28722, 14), K2, None), c(Mimg, 2, Name(28722, 14), K2, None), None, c(Mimg, 2, Name(28722, 14), K2, None), c(Mimg, 2, Name(28722, 14), K2, None)]),
    r(Name(28736, 18), Mimg, (948, 1, 8), K151, None, [0; 4], K149, [c(Mimg, 3, Name(28736, 18), K2, None), c(Mimg, 3, Name(28736, 18), K2, None), None, c(Mimg, 3, Name(28736, 18), K2, None), c(Mimg, 3, Name(28736, 18), K2, None)]),
    r(Name(28754, 18), Mimg, (948, 1, 8), K151, None, [0; 4], K150, [c(Mimg, 4, Name(28754, 18), K2, None), c(Mimg, 4, Name(28754, 18), K2, None), None, c(Mimg, 4, Name(28754, 18), K2, None), c(Mimg, 4, Name(28754, 18), K2, None)]),
    r(Name(28772, 22), Mimg, (948, 1, 8), K151, None, [0; 4], K150, [c(Mimg, 5, Name(28772, 22), K2, None), c(Mimg, 5, Name(28772, 22), K2, None), None, c(Mimg, 5, Name(28772, 22), K2, None), c(Mimg, 5, Name(28772, 22), K2, None)]),
    r(Name(28794, 11), Mimg, (957, 0, 8), K28, None, [0; 4], K149, [c(Mimg, 8, Name(28794, 11), K2, None), c(Mimg, 8, Name(28794, 11), K2, None), None, c(Mimg, 8, Name(28794, 11), K2, None), c(Mimg, 6, Name(28794, 11), K2, None)]),
    r(Name(28805, 15), Mimg, (957, 0, 8), K28, None, [0; 4], K150, [c(Mimg, 9, Name(28805, 15), K2, None), c(Mimg, 9, Name(28805, 15), K2, None), None, c(Mimg, 9, Name(28805, 15), K2, None), c(Mimg, 7, Name(28805, 15), K2, None)]),
    r(Name(28820, 15), Mimg, (957, 0, 8), K152, None, [0; 4], K149, [c(Mimg, 10, Name(28820, 15), K2, None), c(Mimg, 10, Name(28820, 15), K2, None), None, c(Mimg, 10, Name(28820, 15), K2, None), c(Mimg, 8, Name(28820, 15), K2, None)]),
    r(Name(28835, 19), Mimg, (957, 0, 8), K152, None, [0; 4], K150, [c(Mimg, 11, Name(28835, 19), K2, None), c(Mimg, 11, Name(28835, 19), K2, None), None, c(Mimg, 11, Name(28835, 19), K2, None), c(Mimg, 9, Name(28835, 19), K2, None)]),
    r(Name(28854, 17), Mimg, (965, 1, 8), K153, None, [0; 4], K149, [c(Mimg, 16, Name(28854, 17), K2, None), c(Mimg, 16, Name(28854, 17), K2, None), None, c(Mimg, 15, Name(28854, 17), K2, None), c(Mimg, 10, Name(28854, 17), K2, None)]),
    r(Name(28871, 20), Mimg, (965, 1, 8), K153, None, [0; 4], K149, [c(Mimg, 17, Name(28871, 20), K2, None), c(Mimg, 17, Name(28871, 20), K2, None), None, c(Mimg, 16, Name(28871, 20), K2, None), c(Mimg, 11, Name(28871, 20), K2, None)]),
    r(Name(28891, 16), Mimg, (965, 1, 8), K153, None, [0; 4], K149, [c(Mimg, 18, Name(28891, 16), K2, None), c(Mimg, 18, Name(28891, 16), K2, None), None, c(Mimg, 17, Name(28891, 16), K2, None), c(Mimg, 12, Name(28891, 16), K2, None)]),
    r(Name(28907, 16), Mimg, (965, 1, 8), K153, None, [0; 4], K149, [c(Mimg, 19, Name(28907, 16), K2, None), c(Mimg, 19, Name(28907, 16), K2, None), None, c(Mimg, 18, Name(28907, 16), K2, None), c(Mimg, 13, Name(28907, 16), K2, None)]),
    r(Name(28923, 17), Mimg, (965, 1, 8), K153, None, [0; 4], K149, [c(Mimg, 20, Name(28923, 17), K2, None), c(Mimg, 20, Name(28923, 17), K2, None), None, c(Mimg, 20, Name(28923, 17), K2, None), c(Mimg, 14, Name(28923, 17), K2, None)]),
    r(Name(28940, 17), Mimg, (965, 1, 8), K153, None, [0; 4], K149, [c(Mimg, 21, Name(28940, 17), K2, None), c(Mimg, 21, Name(28940, 17), K2, None), None, c(Mimg, 21, Name(28940, 17), K2, None), c(Mimg, 15, Name(28940, 17), K2, None)]),
    r(Name(28957, 17), Mimg, (965, 1, 8), K153, None, [0; 4], K149, [c(Mimg, 22, Name(28957, 17), K2, None), c(Mimg, 22, Name(28957, 17), K2, None), None, c(Mimg, 22, Name(28957, 17), K2, None), c(Mimg, 16, Name(28957, 17), K2, None)]),
    r(Name(28974, 17), Mimg, (965, 1, 8), K153, None, [0; 4], K149, [c(Mimg, 23, Name(28974, 17), K2, None), c(Mimg, 23, Name(28974, 17), K2, None), None, c(Mimg, 23, Name(28974, 17), K2, None), c(Mimg, 17, Name(28974, 17), K2, None)]),
    r(Name(28991, 16), Mimg, (965, 1, 8), K153, None, [0; 4], K149, [c(Mimg, 24, Name(28991, 16), K2, None), c(Mimg, 24, Name(28991, 16), K2, None), None, c(Mimg, 24, Name(28991, 16), K2, None), c(Mimg, 18, Name(28991, 16), K2, None)]),
    r(Name(29007, 15), Mimg, (965, 1, 8), K153, None, [0; 4], K149, [c(Mimg, 25, Name(29007, 15), K2, None), c(Mimg, 25, Name(29007, 15), K2, None), None, c(Mimg, 25, Name(29007, 15), K2, None), c(Mimg, 19, Name(29007, 15), K2, None)]),
    r(Name(29022, 16), Mimg, (965, 1, 8), K153, None, [0; 4], K149, [c(Mimg, 26, Name(29022, 16), K2, None), c(Mimg, 26, Name(29022, 16), K2, None), None, c(Mimg, 26, Name(29022, 16), K2, None), c(Mimg, 20, Name(29022, 16), K2, None)]),
    r(Name(29038, 16), Mimg, (965, 1, 8), K153, None, [0; 4], K149, [c(Mimg, 27, Name(29038, 16), K2, None), c(Mimg, 27, Name(29038, 16), K2, None), None, c(Mimg, 27, Name(29038, 16), K2, None), c(Mimg, 21, Name(29038, 16), K2, None)]),
    r(Name(29054, 16), Mimg, (965, 1, 8), K153, None, [0; 4], K149, [c(Mimg, 28, Name(29054, 16), K2, None), c(Mimg, 28, Name(29054, 16), K2, None), None, c(Mimg, 28, Name(29054, 16), K2, None), c(Mimg, 22, Name(29054, 16), K2, None)]),
    r(Name(29070, 17), Mimg, (948, 1, 8), K151, None, [0; 4], K154, [c(Mimg, 14, Name(29070, 17), K2, None), c(Mimg, 14, Name(29070, 17), K2, None), None, c(Mimg, 14, Name(29070, 17), K2, None), c(Mimg, 23, Name(29070, 17), K2, None)]),
    r(Name(29087, 15), Mimg, (948, 1, 8), K27, None, [0; 4], K155, [None, None, None, c(Mimg, 128, Name(29087, 15), K2, Some(Feature::RayTracing)), c(Mimg, 24, Name(29087, 15), K2, Some(Feature::RayTracing))]),
    r(Name(29102, 23), Mimg, (974, 1, 8), K151, None, [0; 4], K4, [None, None, None, c(Mimg, 230, Name(29102, 23), K2, Some(Feature::RayTracing)), c(Mimg, 25, Name(29102, 23), K2, Some(Feature::RayTracing))]),
    r(Name(29125, 25), Mimg, (974, 1, 8), K151, None, [0; 4], K4, [None, None, None, c(Mimg, 231, Name(29125, 25), K2, Some(Feature::RayTracing)), c(Mimg, 26, Name(29125, 25), K2, Some(Feature::RayTracing))]),
    r(Name(29150, 12), Mimg, (983, 1, 8), K27, None, [0; 4], K149, [c(Mimg, 32, Name(29150, 12), K2, None), c(Mimg, 32, Name(29150, 12), K2, None), None, c(Mimg, 32, Name(29150, 12), K2, None), c(Mimg, 27, Name(29150, 12), K2, None)]),
    r(Name(29162, 14), Mimg, (983, 1, 8), K27, None, [0; 4], K156, [c(Mimg, 34, Name(29162, 14), K2, None), None, None, c(Mimg, 34, Name(29162, 14), K2, None), c(Mimg, 28, Name(29162, 14), K2, None)]),
    r(Name(29176, 14), Mimg, (983, 1, 8), K27, None, [0; 4], K150, [c(Mimg, 36, Name(29176, 14), K2, None), None, None, c(Mimg, 36, Name(29176, 14), K2, None), c(Mimg, 29, Name(29176, 14), K2, None)]),
    r(Name(29190, 14), Mimg, (983, 1, 8), K27, None, [0; 4], K157, [c(Mimg, 37, Name(29190, 14), K2, None), None, None, c(Mimg, 37, Name(29190, 14), K2, None), c(Mimg, 30, Name(29190, 14), K2, None)]),
    r(Name(29204, 15), Mimg, (983, 1, 8), K27, None, [0; 4], K149, [c(Mimg, 39, Name(29204, 15), K2, None), None, None, c(Mimg, 39, Name(29204, 15), K2, None), c(Mimg, 31, Name(29204, 15), K2, None)]),
    r(Name(29219, 14), Mimg, (983, 1, 8), K27, None, [0; 4], K158, [c(Mimg, 40, Name(29219, 14), K2, None), None, None, c(Mimg, 40, Name(29219, 14), K2, None), c(Mimg, 32, Name(29219, 14), K2, None)]),
    r(Name(29233, 16), Mimg, (983, 1, 8), K27, None, [0; 4], K159, [c(Mimg, 42, Name(29233, 16), K2, None), None, None, c(Mimg, 42, Name(29233, 16), K2, None), c(Mimg, 33, Name(29233, 16), K2, None)]),
    r(Name(29249, 16), Mimg, (983, 1, 8), K27, None, [0; 4], K160, [c(Mimg, 44, Name(29249, 16), K2, None), None, None, c(Mimg, 44, Name(29249, 16), K2, None), c(Mimg, 34, Name(29249, 16), K2, None)]),
    r(Name(29265, 16), Mimg, (983, 1, 8), K27, None, [0; 4], K161, [c(Mimg, 45, Name(29265, 16), K2, None), None, None, c(Mimg, 45, Name(29265, 16), K2, None), c(Mimg, 35, Name(29265, 16), K2, None)]),
    r(Name(29281, 17), Mimg, (983, 1, 8), K27, None, [0; 4], K158, [c(Mimg, 47, Name(29281, 17), K2, None), None, None, c(Mimg, 47, Name(29281, 17), K2, None), c(Mimg, 36, Name(29281, 17), K2, None)]),
    r(Name(29298, 14), Mimg, (983, 1, 8), K27, None, [0; 4], K162, [c(Mimg, 48, Name(29298, 14), K2, None), None, None, c(Mimg, 48, Name(29298, 14), K2, None), c(Mimg, 37, Name(29298, 14), K2, None)]),
    r(Name(29312, 16), Mimg, (983, 1, 8), K27, None, [0; 4], K163, [c(Mimg, 50, Name(29312, 16), K2, None), None, None, c(Mimg, 50, Name(29312, 16), K2, None), c(Mimg, 38, Name(29312, 16), K2, None)]),
    r(Name(29328, 16), Mimg, (983, 1, 8), K27, None, [0; 4], K164, [c(Mimg, 52, Name(29328, 16), K2, None), None, None, c(Mimg, 52, Name(29328, 16), K2, None), c(Mimg, 39, Name(29328, 16), K2, None)]),
    r(Name(29344, 16), Mimg, (983, 1, 8), K27, None, [0; 4], K165, [c(Mimg, 53, Name(29344, 16), K2, None), None, None, c(Mimg, 53, Name(29344, 16), K2, None), c(Mimg, 40, Name(29344, 16), K2, None)]),
    r(Name(29360, 17), Mimg, (983, 1, 8), K27, None, [0; 4], K162, [c(Mimg, 55, Name(29360, 17), K2, None), None, None, c(Mimg, 55, Name(29360, 17), K2, None), c(Mimg, 41, Name(29360, 17), K2, None)]),
    r(Name(29377, 16), Mimg, (983, 1, 8), K27, None, [0; 4], K166, [c(Mimg, 56, Name(29377, 16), K2, None), None, None, c(Mimg, 56, Name(29377, 16), K2, None), c(Mimg, 42, Name(29377, 16), K2, None)]),
    r(Name(29393, 18), Mimg, (983, 1, 8), K27, None, [0; 4], K167, [c(Mimg, 58, Name(29393, 18), K2, None), None, None, c(Mimg, 58, Name(29393, 18), K2, None), c(Mimg, 43, Name(29393, 18), K2, None)]),
    r(Name(29411, 18), Mimg, (983, 1, 8), K27, None, [0; 4], K168, [c(Mimg, 60, Name(29411, 18), K2, None), None, None, c(Mimg, 60, Name(29411, 18), K2, None), c(Mimg, 44, Name(29411, 18), K2, None)]),
    r(Name(29429, 18), Mimg, (983, 1, 8), K27, None, [0; 4], K169, [c(Mimg, 61, Name(29429, 18), K2, None), None, None, c(Mimg, 61, Name(29429, 18), K2, None), c(Mimg, 45, Name(29429, 18), K2, None)]),
    r(Name(29447, 19), Mimg, (983, 1, 8), K27, None, [0; 4], K166, [c(Mimg, 63, Name(29447, 19), K2, None), None, None, c(Mimg, 63, Name(29447, 19), K2, None), c(Mimg, 46, Name(29447, 19), K2, None)]),
    r(Name(29466, 13), Mimg, (983, 1, 8), K27, None, [0; 4], K155, [c(Mimg, 64, Name(29466, 13), K2, None), None, None, c(Mimg, 64, Name(29466, 13), K2, None), c(Mimg, 47, Name(29466, 13), K2, None)]),
    r(Name(29479, 15), Mimg, (983, 1, 8), K27, None, [0; 4], K170, [c(Mimg, 68, Name(29479, 15), K2, None), None, None, c(Mimg, 68, Name(29479, 15), K2, None), c(Mimg, 48, Name(29479, 15), K2, None)]),
    r(Name(29494, 15), Mimg, (983, 1, 8), K27, None, [0; 4], K171, [c(Mimg, 69, Name(29494, 15), K2, None), None, None, c(Mimg, 69, Name(29494, 15), K2, None), c(Mimg, 49, Name(29494, 15), K2, None)]),
    r(Name(29509, 16), Mimg, (983, 1, 8), K27, None, [0; 4], K155, [c(Mimg, 71, Name(29509, 16), K2, None), None, None, c(Mimg, 71, Name(29509, 16), K2, None), c(Mimg, 50, Name(29509, 16), K2, None)]),
    r(Name(29525, 15), Mimg, (983, 1, 8), K27, None, [0; 4], K172, [c(Mimg, 72, Name(29525, 15), K2, None), None, None, c(Mimg, 72, Name(29525, 15), K2, None), c(Mimg, 51, Name(29525, 15), K2, None)]),
    r(Name(29540, 18), Mimg, (983, 1, 8), K27, None, [0; 4], K172, [c(Mimg, 79, Name(29540, 18), K2, None), None, None, c(Mimg, 79, Name(29540, 18), K2, None), c(Mimg, 52, Name(29540, 18), K2, None)]),
    r(Name(29558, 15), Mimg, (983, 1, 8), K27, None, [0; 4], K173, [c(Mimg, 80, Name(29558, 15), K2, None), None, None, c(Mimg, 80, Name(29558, 15), K2, None), c(Mimg, 53, Name(29558, 15), K2, None)]),
    r(Name(29573, 18), Mimg, (983, 1, 8), K27, None, [0; 4], K173, [c(Mimg, 87, Name(29573, 18), K2, None), None, None, c(Mimg, 87, Name(29573, 18), K2, None), c(Mimg, 54, Name(29573, 18), K2, None)]),
    r(Name(29591, 20), Mimg, (983, 1, 8), K27, None, [0; 4], K174, [c(Mimg, 95, Name(29591, 20), K2, None), None, None, c(Mimg, 95, Name(29591, 20), K2, None), c(Mimg, 55, Name(29591, 20), K2, None)]),
    r(Name(29611, 13), Mimg, (983, 1, 8), K151, None, [0; 4], K149, [c(Mimg, 96, Name(29611, 13), K2, None), None, None, c(Mimg, 96, Name(29611, 13), K2, None), c(Mimg, 56, Name(29611, 13), K2, None)]),
    r(Name(29624, 18), Mimg, (983, 1, 8), K27, None, [0; 4], K175, [None, None, None, c(Mimg, 162, Name(29624, 18), K2, None), c(Mimg, 57, Name(29624, 18), K2, None)]),
    r(Name(29642, 20), Mimg, (983, 1, 8), K27, None, [0; 4], K176, [None, None, None, c(Mimg, 170, Name(29642, 20), K2, None), c(Mimg, 58, Name(29642, 20), K2, None)]),
    r(Name(29662, 20), Mimg, (983, 1, 8), K27, None, [0; 4], K177, [None, None, None, c(Mimg, 178, Name(29662, 20), K2, None), c(Mimg, 59, Name(29662, 20), K2, None)]),
    r(Name(29682, 22), Mimg, (983, 1, 8), K27, None, [0; 4], K178, [None, None, None, c(Mimg, 186, Name(29682, 22), K2, None), c(Mimg, 60, Name(29682, 22), K2, None)]),
    r(Name(29704, 15), Mimg, (983, 1, 8), K27, None, [0; 4], K150, [c(Mimg, 33, Name(29704, 15), K2, None), None, None, c(Mimg, 33, Name(29704, 15), K2, None), c(Mimg, 64, Name(29704, 15), K2, None)]),
    r(Name(29719, 17), Mimg, (983, 1, 8), K27, None, [0; 4], K179, [c(Mimg, 35, Name(29719, 17), K2, None), None, None, c(Mimg, 35, Name(29719, 17), K2, None), c(Mimg, 65, Name(29719, 17), K2, None)]),
    r(Name(29736, 17), Mimg, (983, 1, 8), K27, None, [0; 4], K180, [c(Mimg, 38, Name(29736, 17), K2, None), None, None, c(Mimg, 38, Name(29736, 17), K2, None), c(Mimg, 66, Name(29736, 17), K2, None)]),
    r(Name(29753, 17), Mimg, (983, 1, 8), K27, None, [0; 4], K160, [c(Mimg, 41, Name(29753, 17), K2, None), None, None, c(Mimg, 41, Name(29753, 17), K2, None), c(Mimg, 67, Name(29753, 17), K2, None)]),
    r(Name(29770, 19), Mimg, (983, 1, 8), K27, None, [0; 4], K181, [c(Mimg, 43, Name(29770, 19), K2, None), None, None, c(Mimg, 43, Name(29770, 19), K2, None), c(Mimg, 68, Name(29770, 19), K2, None)]),
    r(Name(29789, 19), Mimg, (983, 1, 8), K27, None, [0; 4], K182, [c(Mimg, 46, Name(29789, 19), K2, None), None, None, c(Mimg, 46, Name(29789, 19), K2, None), c(Mimg, 69, Name(29789, 19), K2, None)]),
    r(Name(29808, 17), Mimg, (983, 1, 8), K27, None, [0; 4], K164, [c(Mimg, 49, Name(29808, 17), K2, None), None, None, c(Mimg, 49, Name(29808, 17), K2, None), c(Mimg, 70, Name(29808, 17), K2, None)]),
    r(Name(29825, 19), Mimg, (983, 1, 8), K27, None, [0; 4], K183, [c(Mimg, 51, Name(29825, 19), K2, None), None, None, c(Mimg, 51, Name(29825, 19), K2, None), c(Mimg, 71, Name(29825, 19), K2, None)]),
    r(Name(29844, 19), Mimg, (983, 1, 8), K27, None, [0; 4], K184, [c(Mimg, 54, Name(29844, 19), K2, None), None, None, c(Mimg, 54, Name(29844, 19), K2, None), c(Mimg, 72, Name(29844, 19), K2, None)]),
    r(Name(29863, 19), Mimg, (983, 1, 8), K27, None, [0; 4], K168, [c(Mimg, 57, Name(29863, 19), K2, None), None, None, c(Mimg, 57, Name(29863, 19), K2, None), c(Mimg, 73, Name(29863, 19), K2, None)]),
    r(Name(29882, 21), Mimg, (983, 1, 8), K27, None, [0; 4], K185, [c(Mimg, 59, Name(29882, 21), K2, None), None, None, c(Mimg, 59, Name(29882, 21), K2, None), c(Mimg, 74, Name(29882, 21), K2, None)]),
    r(Name(29903, 21), Mimg, (983, 1, 8), K27, None, [0; 4], K186, [c(Mimg, 62, Name(29903, 21), K2, None), None, None, c(Mimg, 62, Name(29903, 21), K2, None), c(Mimg, 75, Name(29903, 21), K2, None)]),
    r(Name(29924, 23), Mimg, (983, 1, 8), K27, None, [0; 4], K187, [None, None, None, c(Mimg, 171, Name(29924, 23), K2, None), c(Mimg, 84, Name(29924, 23), K2, None)]),
    r(Name(29947, 23), Mimg, (983, 1, 8), K27, None, [0; 4], K188, [None, None, None, c(Mimg, 179, Name(29947, 23), K2, None), c(Mimg, 85, Name(29947, 23), K2, None)]),
    r(Name(29970, 25), Mimg, (983, 1, 8), K27, None, [0; 4], K189, [None, None, None, c(Mimg, 187, Name(29970, 25), K2, None), c(Mimg, 86, Name(29970, 25), K2, None)]),
    r(Name(29995, 21), Mimg, (983, 1, 8), K27, None, [0; 4], K190, [None, None, None, c(Mimg, 163, Name(29995, 21), K2, None), c(Mimg, 95, Name(29995, 21), K2, None)]),
    r(Name(30016, 16), Mimg, (983, 1, 8), K27, None, [0; 4], K170, [c(Mimg, 65, Name(30016, 16), K2, None), None, None, c(Mimg, 65, Name(30016, 16), K2, None), c(Mimg, 96, Name(30016, 16), K2, None)]),
    r(Name(30032, 18), Mimg, (983, 1, 8), K27, None, [0; 4], K191, [c(Mimg, 70, Name(30032, 18), K2, None), None, None, c(Mimg, 70, Name(30032, 18), K2, None), c(Mimg, 97, Name(30032, 18), K2, None)]),
    r(Name(30050, 18), Mimg, (983, 1, 8), K27, None, [0; 4], K192, [c(Mimg, 73, Name(30050, 18), K2, None), None, None, c(Mimg, 73, Name(30050, 18), K2, None), c(Mimg, 98, Name(30050, 18), K2, None)]),
    r(Name(30068, 17), Mimg, (983, 1, 8), K27, None, [0; 4], K192, [c(Mimg, 76, Name(30068, 17), K2, None), None, None, c(Mimg, 76, Name(30068, 17), K2, None), c(Mimg, 99, Name(30068, 17), K2, None)]),
    r(Name(30085, 17), Mimg, (983, 1, 8), K27, None, [0; 4], K193, [c(Mimg, 77, Name(30085, 17), K2, None), None, None, c(Mimg, 77, Name(30085, 17), K2, None), c(Mimg, 100, Name(30085, 17), K2, None)]),
    r(Name(30102, 20), Mimg, (983, 1, 8), K27, None, [0; 4], K194, [c(Mimg, 78, Name(30102, 20), K2, None), None, None, c(Mimg, 78, Name(30102, 20), K2, None), c(Mimg, 101, Name(30102, 20), K2, None)]),
    r(Name(30122, 14), Mimg, (983, 1, 8), K27, None, [0; 4], K155, [c(Mimg, 66, Name(30122, 14), K2, None), None, None, c(Mimg, 97, Name(30122, 14), K2, None), c(Mimg, 144, Name(30122, 14), K2, None)]),
    r(Name(30136, 21), Mimg, (965, 1, 8), K195, None, [0; 4], K149, [None, None, None, c(Mimg, 29, Name(30136, 21), K2, None), None]),
    r(Name(30157, 17), Mimg, (965, 1, 8), K195, None, [0; 4], K149, [None, None, None, c(Mimg, 30, Name(30157, 17), K2, None), None]),
    r(Name(30174, 17), Mimg, (965, 1, 8), K195, None, [0; 4], K149, [None, None, None, c(Mimg, 31, Name(30174, 17), K2, None), None]),
    r(Name(30191, 18), Mimg, (983, 1, 8), K27, None, [0; 4], K196, [c(Mimg, 81, Name(30191, 18), K2, None), None, None, c(Mimg, 81, Name(30191, 18), K2, None), None]),
    r(Name(30209, 17), Mimg, (983, 1, 8), K27, None, [0; 4], K196, [c(Mimg, 84, Name(30209, 17), K2, None), None, None, c(Mimg, 84, Name(30209, 17), K2, None), None]),
    r(Name(30226, 17), Mimg, (983, 1, 8), K27, None, [0; 4], K197, [c(Mimg, 85, Name(30226, 17), K2, None), None, None, c(Mimg, 85, Name(30226, 17), K2, None), None]),
    r(Name(30243, 20), Mimg, (983, 1, 8), K27, None, [0; 4], K198, [c(Mimg, 86, Name(30243, 20), K2, None), None, None, c(Mimg, 86, Name(30243, 20), K2, None), None]),
    r(Name(30263, 17), Mimg, (983, 1, 8), K27, None, [0; 4], K174, [c(Mimg, 88, Name(30263, 17), K2, None), None, None, c(Mimg, 88, Name(30263, 17), K2, None), None]),
    r(Name(30280, 20), Mimg, (983, 1, 8), K27, None, [0; 4], K199, [c(Mimg, 89, Name(30280, 20), K2, None), None, None, c(Mimg, 89, Name(30280, 20), K2, None), None]),
    r(Name(30300, 19), Mimg, (983, 1, 8), K27, None, [0; 4], K199, [c(Mimg, 92, Name(30300, 19), K2, None), None, None, c(Mimg, 92, Name(30300, 19), K2, None), None]),
    r(Name(30319, 19), Mimg, (983, 1, 8), K27, None, [0; 4], K200, [c(Mimg, 93, Name(30319, 19), K2, None), None, None, c(Mimg, 93, Name(30319, 19), K2, None), None]),
    r(Name(30338, 22), Mimg, (983, 1, 8), K27, None, [0; 4], K201, [c(Mimg, 94, Name(30338, 22), K2, None), None, None, c(Mimg, 94, Name(30338, 22), K2, None), None]),
    r(Name(30360, 15), Mimg, (983, 1, 8), K27, None, [0; 4], K156, [c(Mimg, 104, Name(30360, 15), K2, None), None, None, c(Mimg, 104, Name(30360, 15), K2, None), None]),
    r(Name(30375, 18), Mimg, (983, 1, 8), K27, None, [0; 4], K179, [c(Mimg, 105, Name(30375, 18), K2, None), None, None, c(Mimg, 105, Name(30375, 18), K2, None), None]),
    r(Name(30393, 17), Mimg, (983, 1, 8), K27, None, [0; 4], K159, [c(Mimg, 106, Name(30393, 17), K2, None), None, None, c(Mimg, 106, Name(30393, 17), K2, None), None]),
    r(Name(30410, 20), Mimg, (983, 1, 8), K27, None, [0; 4], K181, [c(Mimg, 107, Name(30410, 20), K2, None), None, None, c(Mimg, 107, Name(30410, 20), K2, None), None]),
    r(Name(30430, 17), Mimg, (983, 1, 8), K27, None, [0; 4], K163, [c(Mimg, 108, Name(30430, 17), K2, None), None, None, c(Mimg, 108, Name(30430, 17), K2, None), None]),
    r(Name(30447, 20), Mimg, (983, 1, 8), K27, None, [0; 4], K183, [c(Mimg, 109, Name(30447, 20), K2, None), None, None, c(Mimg, 109, Name(30447, 20), K2, None), None]),
    r(Name(30467, 19), Mimg, (983, 1, 8), K27, None, [0; 4], K167, [c(Mimg, 110, Name(30467, 19), K2, None), None, None, c(Mimg, 110, Name(30467, 19), K2, None), None]),
    r(Name(30486, 22), Mimg, (983, 1, 8), K27, None, [0; 4], K185, [c(Mimg, 111, Name(30486, 22), K2, None), None, None, c(Mimg, 111, Name(30486, 22), K2, None), None]),
    r(Name(30508, 19), Mimg, (983, 1, 8), K27, None, [0; 4], K175, [None, None, None, c(Mimg, 232, Name(30508, 19), K2, None), None]),
    r(Name(30527, 22), Mimg, (983, 1, 8), K27, None, [0; 4], K190, [None, None, None, c(Mimg, 233, Name(30527, 22), K2, None), None]),
    r(Name(30549, 21), Mimg, (983, 1, 8), K27, None, [0; 4], K176, [None, None, None, c(Mimg, 234, Name(30549, 21), K2, None), None]),
    r(Name(30570, 24), Mimg, (983, 1, 8), K27, None, [0; 4], K187, [None, None, None, c(Mimg, 235, Name(30570, 24), K2, None), None]),
    r(Name(30594, 21), Mimg, (983, 1, 8), K27, None, [0; 4], K177, [None, None, None, c(Mimg, 236, Name(30594, 21), K2, None), None]),
    r(Name(30615, 24), Mimg, (983, 1, 8), K27, None, [0; 4], K188, [None, None, None, c(Mimg, 237, Name(30615, 24), K2, None), None]),
    r(Name(30639, 23), Mimg, (983, 1, 8), K27, None, [0; 4], K178, [None, None, None, c(Mimg, 238, Name(30639, 23), K2, None), None]),
    r(Name(30662, 26), Mimg, (983, 1, 8), K27, None, [0; 4], K189, [None, None, None, c(Mimg, 239, Name(30662, 26), K2, None), None]),
];
