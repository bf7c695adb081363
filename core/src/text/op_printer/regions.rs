//! Regions and their blocks.

use std::convert::Infallible;

use super::OpPrinter;
use crate::define::Traits;
use crate::ir::{Attr, BlockRef, Cfg, OpRef, RegionRef, ValueRef, map_in_turn, with_stack, worth_threads};
use crate::text::Writer;

/// Many shares for each thread even out functions of different sizes.
const SHARES_PER_THREAD: usize = 16;

/// Which parts of a region's entry block are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegionStyle {
    /// Its header, if it has arguments.
    pub arguments: bool,
    /// Its terminator.
    pub terminator: bool,
    /// Its header, if it has no ops.
    pub empty_block: bool,
}

impl RegionStyle {
    /// The arguments and the terminator.
    pub const FULL: Self = Self { arguments: true, terminator: true, empty_block: false };

    /// For an op whose own syntax shows the arguments; the terminator only if `terminator`.
    pub const fn without_arguments(terminator: bool) -> Self {
        Self { arguments: false, terminator, empty_block: false }
    }

    /// Everything but an implicit terminator that says nothing.
    pub fn for_format(region: RegionRef<'_>) -> Self {
        let implicit = region.parent().is_some_and(|op| op.def().implicit_terminator.is_some());
        let bare = |op: OpRef<'_>| op.operands().is_empty() && op.results().is_empty() && op.attributes().is_empty();
        Self { terminator: !implicit || !region.entry().and_then(BlockRef::last).is_some_and(bare), ..Self::FULL }
    }
}

impl OpPrinter<'_> {
    /// Prints `{ ... }`.
    pub fn region(&mut self, region: RegionRef<'_>, style: RegionStyle) -> &mut Self {
        let dialect = region.parent().map_or("", |op| op.def().default_dialect);
        let outer = std::mem::replace(&mut self.default_dialect, dialect);
        let cfg = (region.entry() != region.last()).then(|| Cfg::new(region));
        self.text("{");
        for (node, block) in region.blocks().enumerate() {
            let shown =
                (style.arguments && !block.arguments().is_empty()) || (style.empty_block && block.first().is_none());
            if node > 0 || shown {
                self.block_header(block);
            }
            if let Some(cfg) = cfg.as_ref().filter(|_| node > 0) {
                self.predecessors(cfg, node);
            }
            let hidden = block.last().filter(|op| node == 0 && !style.terminator && op.has(Traits::TERMINATOR));
            let ops = block.ops().filter(|&op| Some(op) != hidden);
            let holds_bodies = region.parent().is_some_and(|op| op.has(Traits::SYMBOL_TABLE));
            self.indented(|printer| {
                if holds_bodies && worth_threads(block.ops().filter_map(OpRef::nested_body)) {
                    printer.ops_in_parallel(&ops.collect::<Vec<_>>());
                } else {
                    with_stack(|| ops.for_each(|op| printer.newline().op(op)));
                }
            });
        }
        self.default_dialect = outer;
        self.newline().text("}")
    }

    fn ops_in_parallel(&mut self, ops: &[OpRef<'_>]) {
        let shares: Vec<_> = ops.chunks(ops.len().div_ceil(SHARES_PER_THREAD * rayon::current_num_threads())).collect();
        let Self { indent, default_dialect, version, .. } = *self;
        let (options, names) = (self.options(), self.names.clone());
        let print = |share: &&[OpRef<'_>]| {
            let (writer, names) = (Writer::new(options), names.clone());
            let mut part = OpPrinter { writer, names, indent, default_dialect, version, starts_file: false };
            for &op in *share {
                op.nested_body().inspect(|body| body.prefetch());
                part.newline().op(op);
            }
            part.writer
        };
        let Ok(()) = map_in_turn(&shares, print, |part| {
            self.append(part);
            if self.starts_file {
                self.order_aliases();
            }
            Ok::<_, Infallible>(())
        });
    }

    fn block_header(&mut self, block: BlockRef<'_>) {
        self.newline().successor(block);
        if !block.arguments().is_empty() {
            self.text("(").list(block.arguments(), |printer, value| printer.argument(value, None)).text(")");
        }
        self.text(":");
    }

    fn predecessors(&mut self, cfg: &Cfg, node: usize) {
        match cfg.predecessors(node).len() {
            0 => self.text("  // no predecessors"),
            1 => self.text("  // pred: "),
            count => self.text("  // ").int(count as i64).text(" preds: "),
        };
        self.list(cfg.predecessors(node), |printer, from| printer.text("^bb").int(from as i64));
    }

    /// Prints `%name: type`, then `attributes` if that is a dictionary with entries, then the location if asked for.
    pub fn argument(&mut self, argument: ValueRef<'_>, attributes: Option<Attr>) -> &mut Self {
        self.value(argument).text(": ").ty(argument.ty());
        // `mlir-opt` finds no aliases in an argument's attributes.
        if let Some(attributes) =
            attributes.filter(|attributes| attributes.as_dictionary().is_some_and(|entries| !entries.is_empty()))
        {
            self.without_visits(|writer| _ = writer.text(" ").attr(attributes));
        }
        self.argument_location(argument)
    }

    /// Prints ` loc(...)` for a block argument, if locations are asked for.
    pub fn argument_location(&mut self, argument: ValueRef<'_>) -> &mut Self {
        if self.options().debug_info {
            self.text(" ").inline_location(argument.location());
        }
        self
    }

    /// Prints `^name`.
    pub fn successor(&mut self, block: BlockRef<'_>) -> &mut Self {
        let number = self.names.block_number(block.id());
        self.text("^bb").int(number.into())
    }
}
