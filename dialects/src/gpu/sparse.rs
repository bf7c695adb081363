//! Calls of a library for sparse matrices. Its handles keep their buffers, and each op may do anything.

use tenure_core::prelude::*;

use super::attributes::{PRUNING, SPGEMM_STEP, TRANSPOSITION, has_words};
use super::{TOKEN, TOKEN_TYPE, parse_tokens, print_tokens, queued};
use crate::families::families;

static DENSE_TYPE: ItemDef = ItemDef::without_params("gpu.sparse.dntensor_handle");
static SPARSE_TYPE: ItemDef = ItemDef::without_params("gpu.sparse.spmat_handle");
static PRODUCT_TYPE: ItemDef = ItemDef::without_params("gpu.sparse.spgemmop_handle");

pub(super) static TYPES: [&ItemDef; 3] = [&DENSE_TYPE, &SPARSE_TYPE, &PRODUCT_TYPE];

const DENSE: TypeRule = TypeRule::item(&DENSE_TYPE);
const SPARSE: TypeRule = TypeRule::item(&SPARSE_TYPE);
const PRODUCT: TypeRule = TypeRule::item(&PRODUCT_TYPE);

const MODE: AttrRule = AttrRule::item(&TRANSPOSITION);

/// The first two matrices of a product, each with its mode.
const A_B: &str = "$a (`{` custom<Word>($modeA)^ `}`)? `,` $b (`{` custom<Word>($modeB)^ `}`)?";
const THREE_BUFFERS: &str =
    "$first `,` $second `,` $values attr-dict `:` type($first) `,` type($second) `,` type($values)";

fn as_it_is() -> Attr {
    TRANSPOSITION.attr(&[Attr::string("NON_TRANSPOSE")])
}

/// The op multiplies matrices in a type of its own. Those that it has `modes` for may be transposed.
fn product(modes: &'static [&'static str]) -> impl FnOnce(Declaration) -> Declaration {
    move |op| {
        let op = modes.iter().fold(op, |op, name| op.property(name, Presence::Default(as_it_is()), MODE));
        op.with(has_words).property("computeType", Presence::Required, attrs::TYPE)
    }
}

const BOTH: &[&str] = &["modeA", "modeB"];

families! {
    {
        operands { asyncDependencies: many(TOKEN), memref: one(MEMREF), dims: many(INDEX) }
        results { dnTensor: one(DENSE), asyncToken: optional(TOKEN) }
    } => queued("$memref `,` $dims attr-dict `:` type($dims) `into` type($memref)"), {
        /// Describes a buffer as a dense vector or matrix.
        CreateDnTensor = "gpu.create_dn_tensor";
    }

    {
        operands {
            asyncDependencies: many(TOKEN), rows: one(INDEX), cols: one(INDEX), nnz: one(INDEX),
            first: one(MEMREF), second: one(MEMREF), values: one(MEMREF),
        }
        results { spmat: one(SPARSE), asyncToken: optional(TOKEN) }
    } => queued(&format!("$rows `,` $cols `,` $nnz `,` {THREE_BUFFERS}")), {
        /// Describes a sparse matrix by the row and the column of each value.
        CreateCoo = "gpu.create_coo";
        /// Describes one by where each row starts, and the column of each value.
        CreateCsr = "gpu.create_csr";
        /// Describes one by where each column starts, and the row of each value.
        CreateCsc = "gpu.create_csc";
    }

    {
        operands {
            asyncDependencies: many(TOKEN), rows: one(INDEX), cols: one(INDEX), nnz: one(INDEX),
            indices: one(MEMREF), values: one(MEMREF),
        }
        results { spmat: one(SPARSE), asyncToken: optional(TOKEN) }
    } => queued("$rows `,` $cols `,` $nnz `,` $indices `,` $values attr-dict `:` type($indices) `,` type($values)"), {
        /// Describes one by pairs of a row and a column.
        CreateCooAos = "gpu.create_coo_aos";
    }

    {
        operands {
            asyncDependencies: many(TOKEN), rows: one(INDEX), cols: one(INDEX), nnz: one(INDEX), height: one(INDEX),
            width: one(INDEX), first: one(MEMREF), second: one(MEMREF), values: one(MEMREF),
        }
        results { spmat: one(SPARSE), asyncToken: optional(TOKEN) }
    } => queued(&format!("$rows `,` $cols `,` $nnz `,` $height `,` $width `,` {THREE_BUFFERS}")), {
        /// Describes one as rows of dense blocks.
        CreateBsr = "gpu.create_bsr";
    }

    {
        operands { asyncDependencies: many(TOKEN), rows: one(INDEX), cols: one(INDEX), memref: one(MEMREF) }
        results { spMat: one(SPARSE), asyncToken: optional(TOKEN) }
        properties { pruneFlag: default(AttrRule::item(&PRUNING), PRUNING.attr(&[Attr::string("PRUNE_AND_CHECK")])) }
    } => queued("`{` custom<Word>($pruneFlag) `}` $rows `,` $cols `,` $memref attr-dict `:` type($memref)"), {
        /// Describes a matrix that has two zeros in every four elements.
        Create2To4 = "gpu.create_2to4_spmat" => has_words;
    }

    {
        operands { asyncDependencies: many(TOKEN) }
        results { desc: one(PRODUCT), asyncToken: optional(TOKEN) }
    } => queued("attr-dict"), {
        /// Makes the state for a product of two sparse matrices.
        SpGemmCreateDescr = "gpu.spgemm_create_descr";
    }

    {
        operands { asyncDependencies: many(TOKEN), handle: one(DENSE) } results { asyncToken: optional(TOKEN) }
    } => queued("$handle attr-dict"), {
        /// Releases the description of a dense vector or matrix.
        DestroyDnTensor = "gpu.destroy_dn_tensor";
    }

    {
        operands { asyncDependencies: many(TOKEN), handle: one(SPARSE) } results { asyncToken: optional(TOKEN) }
    } => queued("$handle attr-dict"), {
        /// Releases that of a sparse matrix.
        DestroySpMat = "gpu.destroy_sp_mat";
    }

    {
        operands { asyncDependencies: many(TOKEN), handle: one(PRODUCT) } results { asyncToken: optional(TOKEN) }
    } => queued("$handle attr-dict"), {
        /// Releases the state of a product.
        SpGemmDestroyDescr = "gpu.spgemm_destroy_descr";
    }

    {
        operands { asyncDependencies: many(TOKEN), handle: one(SPARSE) }
        results { rows: one(INDEX), cols: one(INDEX), nnz: one(INDEX), asyncToken: optional(TOKEN) }
    } => queued("$handle attr-dict"), {
        /// The sizes of a sparse matrix, and how many values it has.
        SpMatGetSize = "gpu.spmat_get_size";
    }

    {
        operands { asyncDependencies: many(TOKEN), handle: one(SPARSE), first: one(MEMREF), second: one(MEMREF), values: one(MEMREF) }
        results { asyncToken: optional(TOKEN) }
    } => queued(&format!("$handle `,` {THREE_BUFFERS}")), {
        /// Gives a sparse matrix other buffers.
        SetCsrPointers = "gpu.set_csr_pointers";
    }

    {
        operands { asyncDependencies: many(TOKEN), a: one(SPARSE), x: one(DENSE), y: one(DENSE) }
        results { bufferSz: one(INDEX), asyncToken: optional(TOKEN) }
    } => product(&["modeA"]), {
        /// How much scratch memory a `gpu.spmv` needs.
        SpMvBufferSize = "gpu.spmv_buffer_size" => queued("$a (`{` custom<Word>($modeA)^ `}`)? `,` $x `,` $y attr-dict `into` $computeType");
    }

    {
        operands { asyncDependencies: many(TOKEN), a: one(SPARSE), x: one(DENSE), y: one(DENSE), buffer: one(MEMREF) }
        results { asyncToken: optional(TOKEN) }
    } => product(&["modeA"]), {
        /// Multiplies a sparse matrix and a dense vector.
        SpMv = "gpu.spmv" => queued("$a (`{` custom<Word>($modeA)^ `}`)? `,` $x `,` $y `,` $buffer attr-dict `:` type($buffer) `into` $computeType");
    }

    {
        operands { asyncDependencies: many(TOKEN), a: one(SPARSE), b: one(DENSE), c: one(DENSE) }
        results { results: many(ANY) }
        properties { resultSegmentSizes: required(DENSE_I32S) as &'static [i64] }
    } => product(BOTH), {
        /// How much scratch memory a `gpu.spmm` needs, in each of its buffers. A token may follow those sizes.
        SpMmBufferSize = "gpu.spmm_buffer_size" => |op| op
            .stored("resultSegmentSizes", Stored::Sizes(2))
            .directive(TOKEN_COUNT)
            .directive(SIZE_TYPES)
            .format(format!(
                "custom<TokenCount>($resultSegmentSizes, $asyncDependencies) {A_B} `,` $c attr-dict `:`
                 custom<SizeTypes>($resultSegmentSizes) `into` $computeType"
            ))
            .name_values(name_sizes)
            .verify(verify_sizes);
    }

    {
        operands { asyncDependencies: many(TOKEN), a: one(SPARSE), b: one(DENSE), c: one(DENSE), buffers: many(MEMREF) }
        results { asyncToken: optional(TOKEN) }
    } => product(BOTH), {
        /// Multiplies a sparse and a dense matrix.
        SpMm = "gpu.spmm" => queued(&format!("{A_B} `,` $c `,` $buffers attr-dict `:` type($buffers) `into` $computeType"));
    }

    {
        operands { asyncDependencies: many(TOKEN), a: one(DENSE), b: one(DENSE), c: one(SPARSE) }
        results { bufferSz: one(INDEX), asyncToken: optional(TOKEN) }
    } => product(BOTH), {
        /// How much scratch memory a `gpu.sddmm` needs.
        SddmmBufferSize = "gpu.sddmm_buffer_size" => queued(&format!("{A_B} `,` $c attr-dict `into` $computeType"));
    }

    {
        operands { asyncDependencies: many(TOKEN), a: one(DENSE), b: one(DENSE), c: one(SPARSE), buffer: one(MEMREF) }
        results { asyncToken: optional(TOKEN) }
    } => product(BOTH), {
        /// Multiplies two dense matrices, at the places where a sparse one has values.
        Sddmm = "gpu.sddmm" => queued(&format!("{A_B} `,` $c `,` $buffer attr-dict `:` type($buffer) `into` $computeType"));
    }

    {
        operands {
            asyncDependencies: many(TOKEN), desc: one(PRODUCT), a: one(SPARSE), b: one(SPARSE), c: one(SPARSE),
            bufferSz: one(INDEX), buffer: one(MEMREF),
        }
        results { bufferSzNew: one(INDEX), asyncToken: optional(TOKEN) }
        properties { kind: required(AttrRule::item(&SPGEMM_STEP)) }
    } => product(BOTH), {
        /// Does one step of a product of two sparse matrices, or says how much scratch memory that needs.
        SpGemmStep = "gpu.spgemm_work_estimation_or_compute" => queued(&format!(
            "`{{` custom<Word>($kind) `}}` {A_B} `,` $c `,` $desc `,` $bufferSz `,` $buffer attr-dict `:` $computeType `into` type($buffer)"
        ));
    }

    {
        operands { asyncDependencies: many(TOKEN), desc: one(PRODUCT), a: one(SPARSE), b: one(SPARSE), c: one(SPARSE) }
        results { asyncToken: optional(TOKEN) }
    } => product(BOTH), {
        /// Copies the result of such a product to the third matrix.
        SpGemmCopy = "gpu.spgemm_copy" => queued(&format!("{A_B} `,` $c `,` $desc attr-dict `:` $computeType"));
    }
}

/// `async [%tokens]`, for the one op that records how many of its results are sizes, and how many are tokens.
const TOKEN_COUNT: Directive = Directive {
    name: "TokenCount",
    parse: |parser, draft, slots| {
        parse_tokens(parser, draft).map(|has| draft.set(slots[0], Attr::i32_array(&[0, has.into()])))
    },
    print: |printer, op, _| print_tokens(printer, op),
};

/// The types of those sizes.
const SIZE_TYPES: Directive = Directive {
    name: "SizeTypes",
    parse: |parser, draft, slots| {
        let (mut types, tokens) =
            (parser.type_list()?, draft.get(slots[0]).and_then(Attr::as_ints).map_or(0, |it| it[1]));
        draft.set(slots[0], Attr::i32_array(&[types.len() as i64, tokens]));
        types.extend((0..tokens).map(|_| TOKEN_TYPE.ty(&[])));
        *draft.types(Slot::AllResults) = types;
        Ok(())
    },
    print: |printer, op, _| _ = printer.types(op.results().types().filter(|ty| ty.is_index())),
};

fn name_sizes(op: OpRef<'_>, set: &mut dyn FnMut(ValueRef<'_>, &str)) {
    op.results().first().filter(|first| first.ty().is_index()).inspect(|&first| set(first, "bufferSzs"));
    op.results().filter(|result| !result.ty().is_index()).for_each(|token| set(token, "asyncToken"));
}

fn verify_sizes(op: OpRef<'_>) -> Verdict {
    let sizes = op.results().types().take_while(|ty| ty.is_index()).count();
    let tokens = op.results().slice(sizes..);
    ensure!(tokens.len() <= 1 && tokens.types().all(|ty| TOKEN.accepts(ty)), "must give sizes, and at most one token");
    let counts = [sizes as i64, tokens.len() as i64];
    ensure!(
        *SpMmBufferSize::wrap(op).resultSegmentSizes() == counts,
        "has 'resultSegmentSizes' that don't fit its results"
    );
    Ok(())
}
