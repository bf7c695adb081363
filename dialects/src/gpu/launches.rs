//! Running a kernel on a grid of workgroups, each of which is a grid of threads.

use tenure_core::ir::Symbols;
use tenure_core::prelude::*;

use super::kernels::{self, KERNEL};
use super::{Binary, Func, ModuleOp, TOKEN, TOKEN_TYPE, execute, has_tokens, parse_tokens, print_tokens, queued};
use crate::common::{SYMBOL, regions};
use crate::func::verify_types;

const SIZE: TypeRule = TypeRule::new("index, i32 or i64", |ty| [Type::INDEX, Type::I32, Type::I64].contains(&ty));

ops! {
    /// Runs its body on each thread. The arguments are the ids of the workgroup and the thread, the sizes of the two
    /// grids, the same for clusters if there are any, and then the kernel's own buffers.
    Launch = "gpu.launch" {
        operands {
            asyncDependencies: many(TOKEN),
            gridSizeX: one(INDEX), gridSizeY: one(INDEX), gridSizeZ: one(INDEX),
            blockSizeX: one(INDEX), blockSizeY: one(INDEX), blockSizeZ: one(INDEX),
            clusterSizeX: optional(INDEX), clusterSizeY: optional(INDEX), clusterSizeZ: optional(INDEX),
            dynamicSharedMemorySize: optional(I32),
        }
        results { asyncToken: optional(TOKEN) }
        properties { module: optional(FLAT_SYMBOL), function: optional(FLAT_SYMBOL) }
        regions { body: one(AnyBlocks) }
    } => |op| op
        .with(has_tokens)
        .property_since_24("cooperative", Presence::Optional, attrs::UNIT)
        .promoted_in_24(&[kernels::WORKGROUP_COUNT])
        .empty_group_since_24()
        .spelled_for_24_if(|op| op.property(GROUP_SIZES).and_then(Attr::as_ints).is_some_and(|sizes| sizes.len() == 12))
        .respelled_for(MlirVersion::V22, |rewriter, op| list_groups(rewriter, op, 11))
        .respelled_for(MlirVersion::V24, |rewriter, op| list_groups(rewriter, op, 12))
        .traits(Traits::STACK_SCOPE | Traits::AFFINE_SCOPE)
        .syntax(parse_launch, print_launch)
        .verify(verify_launch)
        .runs_regions(Execution::Concurrently)
        .executes(|machine, op| machine.run_in_order(op, execute::launch));

    /// Ends a thread of a `gpu.launch`.
    Terminator = "gpu.terminator" {} => |op| op.traits(Traits::TERMINATOR).inside(&["gpu.launch"]).format("attr-dict").pure();

    /// Calls a kernel of a `gpu.module` or a `gpu.binary` on each thread.
    LaunchFunc = "gpu.launch_func" {
        operands {
            asyncDependencies: many(TOKEN),
            gridSizeX: one(SIZE), gridSizeY: one(SIZE), gridSizeZ: one(SIZE),
            blockSizeX: one(SIZE), blockSizeY: one(SIZE), blockSizeZ: one(SIZE),
            clusterSizeX: optional(SIZE), clusterSizeY: optional(SIZE), clusterSizeZ: optional(SIZE),
            dynamicSharedMemorySize: optional(I32),
            kernelOperands: many(ANY),
            asyncObject: optional(ANY),
        }
        results { asyncToken: optional(TOKEN) }
        properties { kernel: required(SYMBOL) }
    } => |op| op
        .property_since_24("cooperative", Presence::Optional, attrs::UNIT)
        .directive(SIZE_TYPE)
        .directive(ARGUMENTS)
        .with(queued(
            "(`<` $asyncObject^ `:` type($asyncObject) `>`)? $kernel
             (`clusters` `in` ` ` `(` $clusterSizeX^ `,` $clusterSizeY `,` $clusterSizeZ `)`)?
             `blocks` `in` ` ` `(` $gridSizeX `,` $gridSizeY `,` $gridSizeZ `)`
             `threads` `in` ` ` `(` $blockSizeX `,` $blockSizeY `,` $blockSizeZ `)` custom<SizeType>()
             (`dynamic_shared_memory_size` $dynamicSharedMemorySize^)? (`cooperative` $cooperative^)?
             custom<Arguments>($kernelOperands) attr-dict",
        ))
        .same_type(&SIZES)
        .verify(verify_clusters)
        .verify_symbols(verify_kernel)
        .launches("kernel", "kernelOperands")
        // On a stream of the program's own, only calls that nothing here describes wait for the kernel.
        .callee_unknown_if(|op| LaunchFunc::wrap(op).asyncObject().is_some())
        .executes(|machine, op| machine.run_in_order(op, execute::launch_function));
}

/// The operands that give the sizes of the grid of workgroups, of a workgroup, and of a cluster.
pub(super) const SIZES: [&str; 9] = [
    "gridSizeX",
    "gridSizeY",
    "gridSizeZ",
    "blockSizeX",
    "blockSizeY",
    "blockSizeZ",
    "clusterSizeX",
    "clusterSizeY",
    "clusterSizeZ",
];

/// For each level of a `gpu.launch`, its word, and where its three sizes are in [`SIZES`], its ids among the body's
/// arguments, and its sizes among those.
const LEVELS: [(&str, usize, usize, usize); 3] = [("clusters", 6, 12, 15), ("blocks", 0, 0, 6), ("threads", 3, 3, 9)];

/// `: type`, unless the sizes are of type `index`.
const SIZE_TYPE: Directive = Directive {
    name: "SizeType",
    parse: |parser, draft, _| {
        let ty = if parser.at(":") { parser.colon_type()? } else { Type::INDEX };
        draft.types(SIZES[0]).push(ty);
        Ok(())
    },
    print: |printer, op, _| {
        Some(op.value(SIZES[0]).ty()).filter(|ty| !ty.is_index()).inspect(|&ty| _ = printer.text(": ").ty(ty));
    },
};

/// `args(%value : type, ...)`, unless there are none.
const ARGUMENTS: Directive = Directive {
    name: "Arguments",
    parse: |parser, draft, slots| {
        if !parser.eat("args") {
            return Ok(());
        }
        parser.expect("(")?;
        parser.list_until(")", |parser| {
            draft.operands(slots[0]).push(parser.operand()?);
            parser.colon_type().map(|ty| draft.types(slots[0]).push(ty))
        })
    },
    print: |printer, op, slots| {
        if !slots[0].values(op).is_empty() {
            printer
                .text("args(")
                .list(slots[0].values(op), |printer, it| printer.value(it).text(" : ").ty(it.ty()))
                .text(")");
        }
    },
};

impl Launch<'_> {
    /// How many of the body's arguments are ids and sizes.
    pub(super) fn index_count(self) -> usize {
        if self.clusterSizeX().is_some() { 18 } else { 12 }
    }
}

const GROUP_SIZES: &str = "operandSegmentSizes";

/// Has the op list the sizes of `count` groups of operands. MLIR 24 has one more, for a stream.
fn list_groups(rewriter: &mut Rewriter<'_>, op: OpId, count: usize) -> Option<()> {
    let mut sizes = rewriter.op(op).property(GROUP_SIZES)?.as_ints()?.to_vec();
    sizes.resize(count, 0);
    rewriter.set_attr(op, GROUP_SIZES, Attr::i32_array(&sizes));
    Some(())
}

fn parse_launch(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let is_asynchronous = parse_tokens(parser, draft)?;
    draft.types("asyncToken").extend(is_asynchronous.then(|| TOKEN_TYPE.ty(&[])));
    let mut arguments = [None; 18];
    for (word, operands, ids, sizes) in LEVELS.into_iter().skip(usize::from(!parser.at("clusters"))) {
        parser.expect(word)?;
        let (position, mut named) = (parser.position(), regions::parse_induction_variables(parser)?);
        parser.expect("in")?;
        let given = regions::parse_assignments(parser, &mut named)?;
        if given.len() != 3 || named.len() != 6 {
            return Err(parser.error_at(position, "expected three ids and three sizes"));
        }
        for axis in 0..3 {
            (arguments[ids + axis], arguments[sizes + axis]) = (Some(named[axis]), Some(named[3 + axis]));
            draft.operands(SIZES[operands + axis]).push(given[axis]);
        }
    }
    if parser.eat("dynamic_shared_memory_size") {
        draft.operands("dynamicSharedMemorySize").push(parser.operand()?);
    }
    for name in ["module", "function"] {
        if parser.eat(name) {
            parser.expect("(")?;
            draft.set(name, Attr::symbol_ref(parser.symbol_name()?));
            parser.expect(")")?;
        }
    }
    if parser.eat("cooperative") {
        draft.set("cooperative", Attr::UNIT);
    }
    let mut arguments = arguments.into_iter().flatten().collect();
    kernels::parse_attributions(parser, draft, &mut arguments)?;
    draft.op.regions.push(parser.region(&arguments)?);
    parser.attr_dict(draft)
}

fn print_launch(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let (this, arguments) = (Launch::wrap(op), op.region(0).arguments());
    if op.is_asynchronous() || op.blocks() {
        print_tokens(printer.text(" "), op);
    }
    for (word, operands, ids, sizes) in LEVELS.into_iter().skip(usize::from(this.clusterSizeX().is_none())) {
        printer.text(" ").text(word).text("(").values(arguments.slice(ids..ids + 3)).text(") in (");
        printer.list(0..3, |printer, axis| {
            printer.value(arguments.at(sizes + axis)).text(" = ").value(op.value(SIZES[operands + axis]))
        });
        printer.text(")");
    }
    if let Some(size) = this.dynamicSharedMemorySize() {
        printer.text(" dynamic_shared_memory_size ").value(size);
    }
    for name in ["module", "function"] {
        op.property(name).inspect(|&symbol| _ = printer.text(" ").text(name).text("(").attr(symbol).text(")"));
    }
    printer.text(if op.property("cooperative").is_some() { " cooperative" } else { "" });
    kernels::print_attributions(printer, op, this.index_count());
    printer.text(" ").region(this.body(), RegionStyle::without_arguments(true));
    kernels::print_other_attributes(printer, op, &["module", "function", "cooperative", GROUP_SIZES], " {");
}

fn verify_clusters(op: OpRef<'_>) -> Verdict {
    let given = SIZES[6..].iter().filter(|name| !op.values(name).is_empty()).count();
    ensure!(given % 3 == 0, "expects all three sizes of a cluster, or none");
    Ok(())
}

fn verify_launch(op: OpRef<'_>) -> Verdict {
    let count = Launch::wrap(op).index_count();
    verify_clusters(op)?;
    kernels::verify_attributions(op, count)?;
    ensure!(
        op.region(0).arguments().slice(..count).types().all(Type::is_index),
        "expects ids and sizes of type 'index'"
    );
    let ends = |exit: OpRef<'_>| exit.is::<Terminator>() || !exit.def().is_registered();
    ensure!(op.region(0).exits().all(ends), "expected 'gpu.terminator' or a terminator with successors");
    Ok(())
}

fn verify_kernel(op: OpRef<'_>, symbols: &Symbols<'_>) -> Verdict {
    let (this, name) = (LaunchFunc::wrap(op), LaunchFunc::wrap(op).kernel());
    let Some(owner) = symbols.owner().filter(|owner| owner.name() == "builtin.module") else { return Ok(()) };
    let is_container = owner.attribute("gpu.container_module").is_some();
    ensure!(is_container, "expected the closest surrounding module to have the 'gpu.container_module' attribute");
    let home = Attr::symbol_ref(name.as_symbol_ref().expect("the op's properties are verified")[0]);
    match symbols.lookup(home) {
        Some(binary) if binary.is::<Binary>() => return Ok(()),
        module => ensure!(module.is_some_and(OpRef::is::<ModuleOp>), "kernel module '{home}' is undefined"),
    }
    let kernel = symbols.lookup(name).ok_or_else(|| format!("kernel function '{name}' is undefined"))?;
    ensure!(kernels::is_kernel(kernel), "kernel function '{name}' is missing the '{KERNEL}' attribute");
    // Another kind of function may have had its arguments lowered.
    let signature = kernel.signature().filter(|_| kernel.is::<Func>());
    signature.map_or(Ok(()), |signature| verify_types(this.kernelOperands(), &signature.inputs, "argument", &name))
}
