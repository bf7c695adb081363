//! A dialect for a DMA engine, written as someone outside Tenure would. `docs/tutorial.md` walks through it.

pub mod largest_transfer;
pub mod ops;
pub mod transfer_size;

use tenure_core::prelude::*;

/// `!dma.channel`: one of the engine's queues.
pub static CHANNEL: ItemDef = ItemDef::without_params("dma.channel");

/// `#dma.priority<high>`: how urgent a transfer is.
pub static PRIORITY: EnumDef = EnumDef::new("dma.priority", &["low", "high"]);

/// The dialect.
pub fn dialect() -> Dialect {
    transfer_size::attach_to_builtin_ops(Dialect::new("dma").ty(&CHANNEL).attr(&PRIORITY).ops(ops::OPS))
}

#[test]
fn every_declaration_is_sound() {
    assert_eq!(Registry::new().with(dialect()).check(), Ok(()));
}
