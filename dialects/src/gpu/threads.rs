//! What the threads of a kernel do: ask where they are, wait for each other, and exchange values.

use tenure_core::prelude::*;

use super::attributes::{BARRIER_SCOPE, BROADCAST, DIMENSION, REDUCTION, SHUFFLE_MODE, has_words, is_workgroup, word};
use super::execute;
use crate::common::{RETURN, regions};
use crate::families::families;

const NUMBER: TypeRule = TypeRule::new("integer or float", |ty| ty.is_signless_integer() || ty.is_float());
const NUMBERS: TypeRule = TypeRule::new("integer or float, or a fixed vector of those with one dimension", |ty| {
    let is_list = ty.as_vector().is_some_and(|vector| vector.shape.len() == 1 && !vector.is_scalable());
    NUMBER.accepts(if is_list { ty.element_or_self() } else { ty })
});
const PRINTABLE: TypeRule = TypeRule::new("integer, index or float", |ty| ty.is_integer_or_index() || ty.is_float());
const WORKGROUP_BYTES: TypeRule = TypeRule::new("memref<?xi8, #gpu.address_space<workgroup>>", |ty| {
    let is_bytes = ty.as_memref().is_some_and(|memref| *memref.shape == [DYNAMIC] && memref.element == Type::I8);
    is_bytes && ty.memory_space().is_some_and(is_workgroup)
});

families! {
    {
        results { result: one(INDEX) }
        properties { dimension: required(AttrRule::item(&DIMENSION)), upper_bound: optional(INDEX) }
    } => along_axis, {
        /// The thread's place in its workgroup.
        ThreadId = "gpu.thread_id";
        /// The size of a workgroup.
        BlockDim = "gpu.block_dim";
        /// The workgroup's place in the grid.
        BlockId = "gpu.block_id";
        /// The size of the grid, in workgroups.
        GridDim = "gpu.grid_dim";
        /// The thread's place among all threads.
        GlobalId = "gpu.global_id";
        /// The cluster's place in the grid.
        ClusterId = "gpu.cluster_id";
        /// The size of the grid, in clusters.
        ClusterDim = "gpu.cluster_dim";
        /// The workgroup's place in its cluster.
        ClusterBlockId = "gpu.cluster_block_id";
        /// The size of a cluster, in workgroups.
        ClusterDimBlocks = "gpu.cluster_dim_blocks";
    }

    {
        results { result: one(INDEX) }
        properties { upper_bound: optional(INDEX) }
    } => |op| op.format("(`upper_bound` $upper_bound^)? attr-dict `:` type($result)").pure(), {
        /// The thread's place in its subgroup.
        LaneId = "gpu.lane_id" => |op| op.format("(`upper_bound` $upper_bound^)? attr-dict");
        /// The size of a subgroup.
        SubgroupSize = "gpu.subgroup_size";
        /// The subgroup's place in its workgroup.
        SubgroupId = "gpu.subgroup_id";
        /// How many subgroups a workgroup has.
        NumSubgroups = "gpu.num_subgroups";
    }

    { operands { named: optional(ANY) } } => Declaration::synchronizes, {
        /// Waits for all threads of the workgroup, and sees what they wrote.
        Barrier = "gpu.barrier" => |op| op
            .property_since_24("address_spaces", Presence::Optional, attrs::ARRAY)
            .property_since_24("scope", Presence::Default(BARRIER_SCOPE.attr(0)), AttrRule::item(&BARRIER_SCOPE))
            .since_24_if(|op| op.operands().first().map(|_| "named barriers"))
            .format("(`named` `(` $named^ `:` type($named) `)`)? (`memfence` $address_spaces^)? (`scope` $scope^)? attr-dict")
            .executes(execute::barrier);
    }

    { operands { input: one(ANY) } results { result: one(ANY) } } => Declaration::since_24, {
        /// Gives a bit for each lane whose condition holds.
        Ballot = "gpu.ballot" => |op| op
            .with(exchanges)
            .format("$input attr-dict `:` type($result)")
            .derive_type("input", "result", |_| Some(Type::I1));
        /// Makes a barrier for so many subgroups.
        InitializeNamedBarrier = "gpu.initialize_named_barrier" => |op| op
            .format("$input attr-dict `:` type($input) `->` type($result)");
    }

    { results { result: one(WORKGROUP_BYTES) } } => Declaration::pure, {
        /// Gives the workgroup memory whose size the launch has chosen.
        DynamicSharedMemory = "gpu.dynamic_shared_memory" => |op| op.format("attr-dict `:` type($result)");
    }

    { operands { args: many(PRINTABLE) } properties { format: required(STRING) } } => |op| op.observable().unordered(), {
        /// Prints values as C's `printf` does.
        Printf = "gpu.printf" => |op| op.format("$format attr-dict (`,` $args^ `:` type($args))?");
    }

    {
        operands { value: one(NUMBER) }
        results { result: one(NUMBER) }
        properties { op: optional(AttrRule::item(&REDUCTION)), uniform: optional(UNIT) }
        regions { body: one(AnyBlocks) }
    } => reduces, {
        /// Combines a value of each thread of the workgroup, as a word or the region says, and gives all the result.
        AllReduce = "gpu.all_reduce" => |op| op
            .traits(Traits::ISOLATED)
            .format("custom<Word>($op) $value (`uniform` $uniform^)? $body attr-dict `:` functional-type(operands, results)")
            .verify(verify_all_reduce)
            .runs_regions(Execution::Repeatedly)
            .synchronizes();
    }

    {
        operands { value: one(NUMBERS) }
        results { result: one(NUMBERS) }
        properties {
            op: required(AttrRule::item(&REDUCTION)),
            uniform: optional(UNIT),
            cluster_size: optional(I32) as i64,
            cluster_stride: default(I32, Attr::int(1, Type::I32)) as i64,
        }
    } => reduces, {
        /// Combines a value of each lane of the subgroup, or of a cluster of its lanes.
        SubgroupReduce = "gpu.subgroup_reduce" => |op| op
            .format(
                "custom<Word>($op) $value (`uniform` $uniform^)?
                 (`cluster` `(` `size` `=` $cluster_size^ (`,` `stride` `=` $cluster_stride^)? `)`)?
                 attr-dict `:` functional-type(operands, results)",
            )
            .verify(verify_clusters);
    }

    {
        operands { value: one(NUMBERS), offset: one(I32), width: one(I32) }
        results { shuffleResult: one(NUMBERS), valid: one(I1) }
        properties { mode: required(AttrRule::item(&SHUFFLE_MODE)) }
    } => exchanges, {
        /// Gives the value of another lane, and whether there is such a lane.
        Shuffle = "gpu.shuffle" => |op| op
            .format("custom<Word>($mode) $value `,` $offset `,` $width attr-dict `:` type($value)")
            .same_type(&["value", "shuffleResult"])
            .named_results();
    }

    {
        operands { value: one(NUMBERS) }
        results { rotateResult: one(NUMBERS), valid: one(I1) }
        properties { offset: required(I32) as i64, width: required(I32) as i64 }
    } => exchanges, {
        /// Gives the value of the lane that is so many further on, in a ring of lanes.
        Rotate = "gpu.rotate" => |op| op
            .format("$value `,` $offset `,` $width attr-dict `:` type($value)")
            .same_type(&["value", "rotateResult"])
            .named_results()
            .verify(verify_rotation);
    }

    {
        operands { src: one(ANY), lane: optional(I32) }
        results { result: one(ANY) }
        properties { broadcast_type: required(AttrRule::item(&BROADCAST)) }
    } => exchanges, {
        /// Gives all lanes the value of one.
        SubgroupBroadcast = "gpu.subgroup_broadcast" => |op| op
            .format("$src `,` custom<Word>($broadcast_type) ($lane^)? attr-dict `:` type($result)")
            .same_type(&["src", "result"])
            .verify(verify_broadcast);
    }

    {
        operands { laneid: one(INDEX), args: many(ANY) }
        results { results: many(ANY) }
        properties { warp_size: required(I64) as i64 }
        regions { region: one(OneBlock) }
    } => Declaration::synchronizes, {
        /// Runs its region on the first lane alone. Vectors are gathered from the lanes, and divided among them again.
        WarpExecuteOnLane0 = "gpu.warp_execute_on_lane_0" => |op| op
            .implicit_terminator(Yield::def)
            .syntax(parse_warp, print_warp)
            .verify(verify_warp)
            .runs_regions(Execution::Maybe);
    }

    { operands { operands: many(ANY) } } => Declaration::pure, {
        /// Ends the region of a reduction or of a single lane, and gives its values.
        Yield = "gpu.yield" => |op| op.traits(Traits::TERMINATOR).format(RETURN);
    }
}

fn along_axis(op: Declaration) -> Declaration {
    op.with(has_words)
        .format("custom<Word>($dimension) (`upper_bound` $upper_bound^)? attr-dict")
        .pure()
        .executes(execute::locate)
        .name_values(|op, set| {
            set(op.result(0), &format!("{}_{}", &op.name()["gpu.".len()..], word(op, "dimension").unwrap_or_default()));
        })
}

/// The result depends on which other threads get to the op, so it stays where it is.
fn exchanges(op: Declaration) -> Declaration {
    op.with(has_words).observable().unordered()
}

fn reduces(op: Declaration) -> Declaration {
    op.with(exchanges).same_type(&["value", "result"]).verify(|op| {
        let (kind, ty) = (word(op, "op").unwrap_or("add"), op.operand(0).ty().element_or_self());
        ensure!(
            matches!(kind, "add" | "mul") || kind.ends_with('f') == ty.is_float(),
            "cannot reduce '{ty}' with '{kind}'"
        );
        Ok(())
    })
}

fn verify_all_reduce(op: OpRef<'_>) -> Verdict {
    let (body, ty) = (op.region(0), op.result(0).ty());
    ensure!(body.is_empty() == op.property("op").is_some(), "expected either an op attribute or a non-empty body");
    let mut yields = body.exits().filter(|exit| exit.is::<Yield>()).peekable();
    let combines = yields.peek().is_some() && yields.all(|exit| exit.operands().types().eq([ty]));
    let fits = body.is_empty() || (combines && body.arguments().types().eq([ty, ty]));
    ensure!(fits, "expected a region that takes two of '{ty}', and yields one");
    Ok(())
}

fn is_power_of_two(number: i64) -> bool {
    number > 0 && number.count_ones() == 1
}

fn verify_clusters(op: OpRef<'_>) -> Verdict {
    let (size, stride) = (SubgroupReduce::wrap(op).cluster_size(), SubgroupReduce::wrap(op).cluster_stride());
    ensure!(size.is_some() || stride == 1, "can only have a cluster stride if it has a cluster size");
    ensure!(
        size.into_iter().chain([stride]).all(is_power_of_two),
        "needs powers of two as its cluster size and stride"
    );
    Ok(())
}

fn verify_rotation(op: OpRef<'_>) -> Verdict {
    let (offset, width) = (Rotate::wrap(op).offset(), Rotate::wrap(op).width());
    ensure!(
        is_power_of_two(width) && (0..width).contains(&offset),
        "needs a power of two as its width, and an offset below that"
    );
    Ok(())
}

fn verify_broadcast(op: OpRef<'_>) -> Verdict {
    let names_lane = word(op, "broadcast_type") == Some("specific_lane");
    ensure!(names_lane == (op.operands().len() == 2), "takes a lane if and only if it is 'specific_lane'");
    Ok(())
}

fn parse_warp(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    *draft.operands("laneid") = parser.operands_in("(", ")")?;
    parser.expect("[")?;
    draft.set("warp_size", Attr::i64(parser.integer()?));
    parser.expect("]")?;
    if parser.eat("args") {
        parser.expect("(")?;
        *draft.operands("args") = parser.operands()?;
        parser.expect(":")?;
        *draft.types("args") = parser.type_list()?;
        parser.expect(")")?;
    }
    *draft.types("results") = parser.optional_arrow_types()?;
    regions::parse_body(parser, draft, &[], Yield::def())?;
    parser.attr_dict(draft)
}

fn print_warp(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let this = WarpExecuteOnLane0::wrap(op);
    printer.text("(").value(this.laneid()).text(")[").int(this.warp_size()).text("]");
    if !this.args().is_empty() {
        printer.text(" args(").values(this.args()).text(" : ").types(this.args().types()).text(")");
    }
    regions::print_result_types(printer, op);
    let style = RegionStyle { terminator: !op.results().is_empty(), ..RegionStyle::FULL };
    printer.text(" ").region(this.region(), style).attr_dict(op, &["warp_size"]);
}

fn verify_warp(op: OpRef<'_>) -> Verdict {
    let this = WarpExecuteOnLane0::wrap(op);
    let yielded = regions::yielded(this.region()).expect("the region is verified");
    for (what, inside, outside) in
        [("arguments", this.region().arguments(), this.args()), ("results", yielded, op.results())]
    {
        ensure!(inside.len() == outside.len(), "has {} {what}, but its region has {}", outside.len(), inside.len());
        for (whole, share) in inside.types().zip(outside.types()).filter(|(whole, share)| whole != share) {
            let lanes = count_shares(whole, share);
            ensure!(lanes == Some(this.warp_size()), "cannot divide '{whole}' into {} of '{share}'", this.warp_size());
        }
    }
    Ok(())
}

/// How many vectors of type `share` tile one of type `whole`.
fn count_shares(whole: Type, share: Type) -> Option<i64> {
    let (whole, share) = (whole.as_vector()?, share.as_vector()?);
    let mut sizes = whole.shape.iter().zip(&share.shape);
    let count =
        sizes.try_fold(1i64, |count, (&all, &own)| count.checked_mul(all.checked_div(own).filter(|_| all % own == 0)?));
    count.filter(|_| whole.element == share.element && whole.shape.len() == share.shape.len())
}
