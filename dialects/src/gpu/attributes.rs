//! Memory spaces, the mappings of loops to threads, and the enumerations of single ops.

use tenure_core::prelude::*;

/// `#gpu.address_space<...>`: memory that all threads have in common, those of a workgroup, or none.
pub static ADDRESS_SPACE: EnumDef = EnumDef::new("gpu.address_space", SPACES).memory_space();

const SPACES: &[&str] = &["global", "workgroup", "private"];

const AXES: &[&str] = &[
    "x",
    "y",
    "z",
    "linear_dim_0",
    "linear_dim_1",
    "linear_dim_2",
    "linear_dim_3",
    "linear_dim_4",
    "linear_dim_5",
    "linear_dim_6",
    "linear_dim_7",
    "linear_dim_8",
    "linear_dim_9",
];

static MAPPINGS: [EnumDef; 6] = [
    EnumDef::new("gpu.block", AXES),
    EnumDef::new("gpu.warpgroup", AXES),
    EnumDef::new("gpu.warp", AXES),
    EnumDef::new("gpu.thread", AXES),
    EnumDef::new("gpu.lane", AXES),
    EnumDef::new("gpu.memory_space", SPACES),
];

/// `#gpu.select_object<...>`: which object of a binary is embedded; by default, the first.
pub(super) static SELECT_OBJECT: ItemDef = ItemDef::new(
    "gpu.select_object",
    |parser| match parser.eat("<") {
        true => parser.attr().and_then(|target| parser.expect(">").map(|()| vec![target])),
        false => Ok(Vec::new()),
    },
    |writer, params| params.iter().for_each(|&target| _ = writer.text("<").attr(target).text(">")),
);

/// Declares enumerations that are written without brackets, as `#gpu<dim x>`, and lists all attributes as `ALL`.
macro_rules! words {
    ($($(#[doc = $doc:literal])+ $visibility:vis $item:ident = $name:literal $words:expr;)+) => {
        $(
            $(#[doc = $doc])+
            $visibility static $item: ItemDef = ItemDef::new($name, |parser| parse_word(parser, &$words), print_word);
        )+

        pub(super) static ALL: [&ItemDef; 8 + [$($name),+].len()] = [
            &ADDRESS_SPACE.item, &SELECT_OBJECT, &MAPPINGS[0].item, &MAPPINGS[1].item, &MAPPINGS[2].item,
            &MAPPINGS[3].item, &MAPPINGS[4].item, &MAPPINGS[5].item, $(&$item),+
        ];
    };
}

words! {
    /// `#gpu<dim x>`: an axis of a grid.
    pub DIMENSION = "gpu.dim" ["x", "y", "z"];
    /// How threads combine their values.
    pub(super) REDUCTION = "gpu.all_reduce_op" [
        "add", "mul", "minui", "minsi", "minnumf", "maxui", "maxsi", "maxnumf", "and", "or", "xor", "minimumf", "maximumf",
    ];
    /// Which lane a lane gets its value from.
    pub(super) SHUFFLE_MODE = "gpu.shuffle_mode" ["xor", "down", "up", "idx"];
    /// Which lane all lanes get their value from.
    pub(super) BROADCAST = "gpu.broadcast" ["first_active_lane", "specific_lane"];
    /// What is done to each element of a matrix.
    pub(super) ELEMENTWISE = "gpu.mma_element_wise" [
        "addf", "mulf", "subf", "maxf", "minf", "divf", "addi", "muli", "subi", "divs", "divu", "negatef", "negates", "extf",
    ];
    /// How a matrix is made to have two zeros in every four elements.
    pub(super) PRUNING = "gpu.prune_2to4_spmat_flag" ["NONE", "PRUNE_ONLY", "PRUNE_AND_CHECK"];
    /// How a sparse product reads a matrix.
    pub(super) TRANSPOSITION = "gpu.mat_transpose_mode" ["NON_TRANSPOSE", "TRANSPOSE", "CONJUGATE_TRANSPOSE"];
    /// The step of a product of two sparse matrices.
    pub(super) SPGEMM_STEP = "gpu.spgemm_work_estimation_or_compute_kind" ["WORK_ESTIMATION", "COMPUTE"];
}

fn parse_word(parser: &mut Parser<'_>, words: &[&str]) -> PResult<Vec<Attr>> {
    let found = words.iter().find(|word| parser.eat(word));
    Ok(vec![Attr::string(found.ok_or_else(|| parser.error(format!("expected one of: {}", words.join(", "))))?)])
}

fn print_word(writer: &mut Writer<'_>, params: &[Attr]) {
    writer.text(" ").text(params[0].as_str().unwrap_or_default());
}

/// The word of the enumeration that the op's property `name` holds.
pub(super) fn word(op: OpRef<'_>, name: &str) -> Option<&'static str> {
    let AttrKind::Dialect(item) = op.property(name)?.kind() else { return None };
    item.params.first()?.as_str()
}

/// The name of the [`ADDRESS_SPACE`] that `space` is, if it is one.
pub(super) fn address_space(space: Attr) -> Option<&'static str> {
    ADDRESS_SPACE.word(ADDRESS_SPACE.value_of(space)?)
}

/// Whether the threads of a workgroup have the buffers in this memory space in common.
pub(crate) fn is_workgroup(space: Attr) -> bool {
    address_space(space) == Some("workgroup")
}
