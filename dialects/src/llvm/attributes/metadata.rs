//! The table of metadata: debug information, loop hints, and what tells accesses apart.
//!
//! To add a kind of metadata, give it a row here.

use tenure_core::prelude::*;

use super::EXPRESSION;
use super::record::{Field, Kind, parse, print, records};

records! {
    LOCAL_VARIABLE = "llvm.di_local_variable" aliased {
        scope: Any!, name: Any, file: Of(FILE), line: Number, arg: Number, alignInBits: Number, type: Any, flags: Word
    }
    DERIVED_TYPE = "llvm.di_derived_type" aliased {
        tag: Word, name: Any, baseType: Any, sizeInBits: Number, alignInBits: Number, offsetInBits: Number,
        dwarfAddressSpace: Index, extraData: Any
    }
    LEXICAL_BLOCK = "llvm.di_lexical_block" aliased { scope: Any!, file: Of(FILE), line: Number, column: Number }
    COMPOSITE_TYPE = "llvm.di_composite_type" aliased {
        recId: Any, isRecSelf: Flag, tag: Word, name: Any, file: Of(FILE), line: Number, scope: Any, baseType: Any,
        flags: Word, sizeInBits: Number, alignInBits: Number, dataLocation: Of(EXPRESSION), rank: Of(EXPRESSION),
        allocated: Of(EXPRESSION), associated: Of(EXPRESSION), elements: List
    }
    SUBPROGRAM = "llvm.di_subprogram" aliased {
        recId: Any, isRecSelf: Flag, id: Any, compileUnit: Of(COMPILE_UNIT), scope: Any, name: Any, linkageName: Any,
        file: Of(FILE), line: Number, scopeLine: Number, subprogramFlags: Word, type: Of(SUBROUTINE_TYPE),
        retainedNodes: List, annotations: List
    }
    SUBROUTINE_TYPE = "llvm.di_subroutine_type" aliased { callingConvention: Word, types: List }
    GLOBAL_VARIABLE = "llvm.di_global_variable" aliased {
        scope: Any, name: Any, linkageName: Any, file: Of(FILE)!, line: Number!, type: Any!, isLocalToUnit: Flag,
        isDefined: Flag, alignInBits: Number
    }
    GLOBAL_EXPRESSION = "llvm.di_global_variable_expression" aliased { var: Of(GLOBAL_VARIABLE)!, expr: Of(EXPRESSION) }
    BASIC_TYPE = "llvm.di_basic_type" aliased { tag: Word, name: Any, sizeInBits: Number, encoding: Word }
    COMPILE_UNIT = "llvm.di_compile_unit" aliased {
        id: Any, sourceLanguage: Word, file: Of(FILE), producer: Any, isOptimized: Any, emissionKind: Word,
        nameTableKind: Word, splitDebugFilename: Any
    }
    COMMON_BLOCK = "llvm.di_common_block" aliased {
        scope: Any!, decl: Of(GLOBAL_VARIABLE), name: Any!, file: Of(FILE), line: Number
    }
    IMPORTED_ENTITY = "llvm.di_imported_entity" aliased {
        tag: Word, scope: Any!, entity: Any!, file: Of(FILE), line: Number, name: Any, elements: List
    }
    LABEL = "llvm.di_label" aliased { scope: Any!, name: Any, file: Of(FILE), line: Number }
    LEXICAL_BLOCK_FILE = "llvm.di_lexical_block_file" aliased { scope: Any!, file: Of(FILE), discriminator: Number! }
    MODULE = "llvm.di_module" aliased {
        file: Of(FILE), scope: Any, name: Any, configMacros: Any, includePath: Any, apinotes: Any, line: Number,
        isDecl: Flag
    }
    NAMESPACE = "llvm.di_namespace" aliased { name: Any, scope: Any, exportSymbols: Flag! }
    STRING_TYPE = "llvm.di_string_type" aliased {
        tag: Word, name: Any, sizeInBits: Number, alignInBits: Number, stringLength: Any,
        stringLengthExp: Of(EXPRESSION), stringLocationExp: Of(EXPRESSION), encoding: Word
    }
    SUBRANGE = "llvm.di_subrange" { count: Any, lowerBound: Any, upperBound: Any, stride: Any }
    GENERIC_SUBRANGE = "llvm.di_generic_subrange" { count: Any, lowerBound: Any!, upperBound: Any, stride: Any! }
    ANNOTATION = "llvm.di_annotation" { name: Any!, value: Any! }

    LOOP = "llvm.loop_annotation" aliased {
        disableNonforced: Any, vectorize: Of(VECTORIZE), interleave: Of(INTERLEAVE), unroll: Of(UNROLL),
        unrollAndJam: Of(UNROLL_AND_JAM), licm: Of(LICM), distribute: Of(DISTRIBUTE), pipeline: Of(PIPELINE),
        peeled: Of(PEELED), unswitch: Of(UNSWITCH), mustProgress: Any, isVectorized: Any, startLoc: Any, endLoc: Any,
        parallelAccesses: ListOf(ACCESS_GROUP)
    }
    VECTORIZE = "llvm.loop_vectorize" aliased {
        disable: Any, predicateEnable: Any, scalableEnable: Any, width: Any, followupVectorized: Of(LOOP),
        followupEpilogue: Of(LOOP), followupAll: Of(LOOP)
    }
    INTERLEAVE = "llvm.loop_interleave" aliased { count: Any! }
    UNROLL = "llvm.loop_unroll" aliased {
        disable: Any, count: Any, runtimeDisable: Any, full: Any, followupUnrolled: Of(LOOP),
        followupRemainder: Of(LOOP), followupAll: Of(LOOP)
    }
    UNROLL_AND_JAM = "llvm.loop_unroll_and_jam" aliased {
        disable: Any, count: Any, followupOuter: Of(LOOP), followupInner: Of(LOOP), followupRemainderOuter: Of(LOOP),
        followupRemainderInner: Of(LOOP), followupAll: Of(LOOP)
    }
    LICM = "llvm.loop_licm" aliased { disable: Any, versioningDisable: Any }
    DISTRIBUTE = "llvm.loop_distribute" aliased {
        disable: Any, followupCoincident: Of(LOOP), followupSequential: Of(LOOP), followupFallback: Of(LOOP),
        followupAll: Of(LOOP)
    }
    PIPELINE = "llvm.loop_pipeline" aliased { disable: Any, initiationinterval: Any }
    PEELED = "llvm.loop_peeled" aliased { count: Any }
    UNSWITCH = "llvm.loop_unswitch" aliased { partialDisable: Any }

    ACCESS_GROUP = "llvm.access_group" aliased { id: Any! }
    ALIAS_SCOPE = "llvm.alias_scope" aliased { id: Any!, domain: Of(ALIAS_DOMAIN)!, description: Any }
    ALIAS_DOMAIN = "llvm.alias_scope_domain" aliased { id: Any!, description: Any }
    TBAA_TYPE = "llvm.tbaa_type_desc" aliased { id: Any!, members: SetOf(TBAA_MEMBER)! }
    TBAA_TAG = "llvm.tbaa_tag" aliased {
        base_type: Of(TBAA_TYPE)!, access_type: Of(TBAA_TYPE)!, offset: Number!, constant: Flag
    }

    MEMORY_EFFECTS = "llvm.memory_effects" {
        other: Word!, argMem: Word!, inaccessibleMem: Word!, errnoMem: Word, targetMem0: Word, targetMem1: Word
    }
    DEREFERENCEABLE = "llvm.dereferenceable" { bytes: Number!, mayBeNull: Flag }
    VSCALE_RANGE = "llvm.vscale_range" { minRange: Any!, maxRange: Any! }
    BLOCK_TAG = "llvm.blocktag" { id: Number! }
    BLOCK_ADDRESS = "llvm.blockaddress" { function: Any!, tag: Of(BLOCK_TAG)! }
}

/// The metadata that has a syntax of its own.
pub(super) static OTHERS: [&ItemDef; 6] = [&FILE, &NULL_TYPE, &TBAA_ROOT, &TBAA_MEMBER, &MMRA_TAG, &MODULE_FLAG];

static NULL_TYPE: ItemDef = ItemDef::without_params("llvm.di_null_type").aliased();

pub(super) static FILE: ItemDef = ItemDef::new(
    "llvm.di_file",
    |parser| parse_strings(parser, "in"),
    |writer, params| _ = writer.text("<").attr(params[0]).text(" in ").attr(params[1]).text(">"),
)
.aliased();

static MMRA_TAG: ItemDef = ItemDef::new(
    "llvm.mmra_tag",
    |parser| parse_strings(parser, ":"),
    |writer, params| _ = writer.text("<").attr(params[0]).text(":").attr(params[1]).text(">"),
)
.aliased();

static TBAA_ROOT: ItemDef = {
    static FIELDS: &[Field] = &[Field { name: "id", kind: Kind::Any, is_required: true }];
    ItemDef::new(
        "llvm.tbaa_root",
        |parser| if parser.at("<") { parse(parser, FIELDS) } else { Ok(Vec::new()) },
        |writer, params| params.first().into_iter().for_each(|_| print(writer, FIELDS, params)),
    )
    .aliased()
};

static TBAA_MEMBER: ItemDef = ItemDef::new(
    "llvm.tbaa_member",
    |parser| {
        let node = parser.expect("<").and_then(|()| parser.attr())?;
        let offset = parser.expect(",").and_then(|()| parser.integer())?;
        parser.expect(">").map(|()| vec![node, Attr::i64(offset)])
    },
    |writer, params| _ = writer.text("<").attr(params[0]).text(", ").attr_without_type(params[1]).text(">"),
);

/// How flags of this name merge, the name, and the value.
pub(in crate::llvm) static MODULE_FLAG: ItemDef = ItemDef::new(
    "llvm.mlir.module_flag",
    |parser| {
        let behaviour = parser.expect("<").and_then(|()| parser.keyword())?;
        let name = parser.expect(",").and_then(|()| parser.string())?;
        let value = parser.expect(",").and_then(|()| parser.attr())?;
        parser.expect(">").map(|()| vec![Attr::string(behaviour), Attr::string(&name), value])
    },
    |writer, params| {
        writer.text("<").text(params[0].as_str().unwrap_or_default()).text(", ");
        writer.list(&params[1..], |writer, &param| _ = writer.attr(param)).text(">");
    },
);

/// Reads two strings in angle brackets.
fn parse_strings(parser: &mut Parser<'_>, between: &str) -> PResult<Vec<Attr>> {
    let first = parser.expect("<").and_then(|()| parser.string())?;
    let second = parser.expect(between).and_then(|()| parser.string())?;
    parser.expect(">").map(|()| vec![Attr::string(&first), Attr::string(&second)])
}
