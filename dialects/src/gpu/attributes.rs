//! Memory spaces, the mappings of loops to threads, and the enumerations of single ops.

use tenure_core::prelude::*;

/// `#gpu.address_space<...>`: memory that all threads have in common, those of a workgroup, or none.
pub static ADDRESS_SPACE: EnumDef = EnumDef::new("gpu.address_space", SPACES).memory_space();

const SPACES: &[&str] = &["global", "workgroup", "private", "constant"];

/// `#gpu.barrier_scope<...>`: which threads a barrier waits for.
pub(super) static BARRIER_SCOPE: EnumDef = EnumDef::new("gpu.barrier_scope", &["workgroup", "subgroup", "cluster"]);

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

/// Declares enumerations that MLIR 22 writes as `#gpu<dim x>` and 24 as `#gpu.dim<x>`, and lists all attributes as
/// `ALL`. The first parameter is the word. A second says that it has brackets.
macro_rules! words {
    ($($(#[doc = $doc:literal])+ $visibility:vis $item:ident = $name:literal $words:expr;)+) => {
        $(
            $(#[doc = $doc])+
            $visibility static $item: ItemDef = ItemDef::new($name, |parser| parse_word(parser, &$words), print_word);
        )+

        pub(super) static ALL: [&ItemDef; 9 + [$($name),+].len()] = [
            &ADDRESS_SPACE.item, &BARRIER_SCOPE.item, &SELECT_OBJECT, &MAPPINGS[0].item, &MAPPINGS[1].item, &MAPPINGS[2].item,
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
    let has_brackets = parser.eat("<");
    let found = words.iter().find(|word| parser.eat(word));
    let word = Attr::string(found.ok_or_else(|| parser.error(format!("expected one of: {}", words.join(", "))))?);
    if has_brackets { parser.expect(">").map(|()| vec![word, Attr::UNIT]) } else { Ok(vec![word]) }
}

fn print_word(writer: &mut Writer<'_>, params: &[Attr]) {
    let [open, close] = if params.len() > 1 { ["<", ">"] } else { [" ", ""] };
    writer.text(open).text(params[0].as_str().unwrap_or_default()).text(close);
}

/// The op has such enumerations, which its format writes as `custom<Word>($name)`. An optional one is left out before
/// an operand.
pub(super) fn has_words(op: Declaration) -> Declaration {
    let parse = |parser: &mut OpParser<'_>, draft: &mut Draft, slots: &[Slot]| match draft.op.def.properties()
        [property_index(slots[0])]
    {
        Property { presence: Presence::Optional, .. } if parser.peek() == b'%' => Ok(()),
        property => parser.attr_as(property.rule.syntax).map(|word| draft.set(slots[0], word)),
    };
    let print = |printer: &mut OpPrinter<'_>, op: OpRef<'_>, slots: &[Slot]| {
        let space = if printer.version() == MlirVersion::V22 { " " } else { "" };
        word(op, op.def().properties()[property_index(slots[0])].name)
            .inspect(|word| _ = printer.text(space).text(word));
    };
    op.directive(Directive { name: "Word", parse, print })
        .spelled_for_24_if(|op| words(op).any(|(_, item)| item.params.len() > 1))
        .respelled_for(MlirVersion::V22, |rewriter, op| respell_words(rewriter, op, 1))
        .respelled_for(MlirVersion::V24, |rewriter, op| respell_words(rewriter, op, 2))
}

fn property_index(slot: Slot) -> usize {
    if let Slot::Property(index) = slot { index } else { unreachable!("a word is a property") }
}

fn words(op: OpRef<'_>) -> impl Iterator<Item = (Ident, &'static DialectItem)> {
    op.properties().filter_map(|(name, value)| match value.kind() {
        AttrKind::Dialect(item) if item.params.first().is_some_and(|word| word.as_str().is_some()) => {
            Some((name, item))
        }
        _ => None,
    })
}

/// Gives each word of `op` so many `parameters`.
fn respell_words(rewriter: &mut Rewriter<'_>, op: OpId, parameters: usize) -> Option<()> {
    for (name, item) in words(rewriter.op(op)).collect::<Vec<_>>() {
        rewriter.set_attr(op, name.as_str(), item.def.attr(&[item.params[0], Attr::UNIT][..parameters]));
    }
    Some(())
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
