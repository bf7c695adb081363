//! The payloads that the custom forms of named ops leave out.

use tenure_core::prelude::*;

use super::scalar::{Computed, Scalars};
use super::{ELEMENTWISE_KIND, Function, Index, PayloadError, Yield, element_of};

/// Whether a named op takes integers as signed or unsigned when it converts them.
pub static TYPE_FN: EnumDef = EnumDef::new("linalg.type_fn", &["cast_signed", "cast_unsigned"]);

/// The rule of the property `cast`.
pub(super) static CAST: AttrRule = AttrRule::item(&TYPE_FN.item);

/// The interface of an op whose payload follows from its operands' types. It has one output, `out`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipe {
    /// `a`
    Same,
    /// `a`, converted to the output's type.
    Convert,
    /// A function of the inputs.
    Apply(Function),
    /// The function of the inputs that the property `kind` names.
    ApplyKind,
    /// `out + a * b`, in the output's type.
    MultiplyAdd,
    /// `out + (a - a_zero) * (b - b_zero)`, in the output's type.
    QuantizedMultiplyAdd,
    /// `out + (a * a_scale) * (b * b_scale)`, in the output's type.
    ScaledMultiplyAdd,
    /// A function of `out` and `a`. The second input only gives the window its size.
    Pool(Function),
    /// A pseudo-random number between `a` and `b`, from a seed and the indices of two loops.
    Random,
}

impl Recipe {
    /// How many inputs the op has, unless that depends on its `kind`.
    pub fn inputs(self) -> Option<usize> {
        match self {
            Self::Same | Self::Convert => Some(1),
            Self::Apply(function) => Some(function.arity()),
            Self::ApplyKind => None,
            Self::MultiplyAdd | Self::Pool(_) => Some(2),
            Self::Random => Some(3),
            Self::QuantizedMultiplyAdd | Self::ScaledMultiplyAdd => Some(4),
        }
    }
}

/// The function that an `#linalg.elementwise_kind` names.
pub(super) fn function_of(kind: Attr) -> Option<Function> {
    Function::ALL.get(ELEMENTWISE_KIND.value_of(kind)? as usize).copied()
}

/// Adds its payload to a new op that has a [`Recipe`], its operands and its properties.
pub fn with_payload(rewriter: &mut Rewriter<'_>, mut op: NewOp) -> Result<NewOp, PayloadError> {
    let types: TypeList = op.operands.iter().map(|&operand| rewriter.value(operand).ty()).collect();
    let place = rewriter.place();
    let added = add(rewriter, &mut op, &types);
    if let Some(place) = place {
        rewriter.at(place);
    }
    added.map(|()| op)
}

/// Adds its payload to `op`, whose operands have `types`. Moves the rewriter.
pub(super) fn add(rewriter: &mut Rewriter<'_>, op: &mut NewOp, types: &[Type]) -> Result<(), PayloadError> {
    let mut recipe = *op.def.interface::<Recipe>().ok_or(PayloadError::NoRecipe)?;
    if recipe == Recipe::ApplyKind {
        recipe = Recipe::Apply(op.property("kind").and_then(function_of).ok_or(PayloadError::NoRecipe)?);
    }
    let expected = recipe.inputs().ok_or(PayloadError::NoRecipe)? + 1;
    if types.len() != expected {
        return Err(PayloadError::OperandCount { expected, found: types.len() });
    }
    let unsigned = op.property("cast").and_then(|cast| TYPE_FN.value_of(cast)) == Some(1);
    let arguments = open(rewriter, op, types);
    let value = compute(&mut Scalars(rewriter), recipe, &arguments, unsigned)?;
    rewriter.insert(Yield::build(&[value]));
    Ok(())
}

/// Gives `op` an empty payload for operands of `types`, moves the rewriter there, and returns the arguments.
pub(super) fn open(rewriter: &mut Rewriter<'_>, op: &mut NewOp, types: &[Type]) -> ValueList {
    if let Some(location) = op.location {
        rewriter.located(location);
    }
    let region = rewriter.create_region();
    let block = rewriter.append_block(region, types.iter().map(|&ty| element_of(ty)));
    op.regions.push(region);
    rewriter.at(Place::End(block)).block(block).arguments().ids()
}

fn compute(scalars: &mut Scalars<'_, '_>, recipe: Recipe, arguments: &[ValueId], unsigned: bool) -> Computed {
    let (&out, inputs) = arguments.split_last().ok_or(PayloadError::NoRecipe)?;
    let ty = scalars.0.value(out).ty();
    match recipe {
        Recipe::Same => Ok(inputs[0]),
        Recipe::Convert => scalars.cast(inputs[0], ty, unsigned),
        Recipe::Apply(function) => scalars.apply(function, inputs),
        Recipe::ApplyKind => Err(PayloadError::NoRecipe),
        Recipe::MultiplyAdd | Recipe::QuantizedMultiplyAdd | Recipe::ScaledMultiplyAdd => {
            let mut factor = |side: usize| {
                if recipe == Recipe::ScaledMultiplyAdd {
                    return scalars.scale(inputs[2 * side], inputs[2 * side + 1], ty, unsigned);
                }
                let value = scalars.cast(inputs[side], ty, unsigned)?;
                let Some(&zero) = inputs.get(side + 2) else { return Ok(value) };
                let zero = scalars.cast(zero, ty, unsigned)?;
                scalars.apply(Function::Sub, &[value, zero])
            };
            let factors = [factor(0)?, factor(1)?];
            let product = scalars.apply(Function::Mul, &factors)?;
            scalars.apply(Function::Add, &[out, product])
        }
        Recipe::Pool(function) => {
            let unsigned = matches!(function, Function::MaxUnsigned | Function::MinUnsigned);
            let value = scalars.cast(inputs[0], ty, unsigned)?;
            scalars.apply(function, &[out, value])
        }
        Recipe::Random => random(scalars, [inputs[0], inputs[1], inputs[2]], ty),
    }
}

/// Two steps of a linear congruential generator, one for each loop, scaled from 32 bits to the range.
fn random(scalars: &mut Scalars<'_, '_>, [low, high, seed]: [ValueId; 3], ty: Type) -> Computed {
    let constant = |scalars: &mut Scalars<'_, '_>, value, ty| {
        let wide = scalars.constant(Attr::i64(value), Type::I64);
        scalars.cast(wide, ty, false)
    };
    let offset = constant(scalars, i32::MAX.into(), Type::F64)?;
    let mut index = |dim| {
        let index = scalars.0.insert_value(Index::build().with("dim", Attr::i64(dim)));
        scalars.cast(index, Type::I32, false)
    };
    let (column, row) = (index(1)?, index(0)?);
    let mut state = seed;
    for index in [row, column] {
        state = scalars.apply(Function::Add, &[index, state])?;
        for (function, operand) in [(Function::Mul, 1_103_515_245), (Function::Add, 12_345)] {
            let operand = constant(scalars, operand, Type::I32)?;
            state = scalars.apply(function, &[state, operand])?;
        }
    }
    let signed = scalars.cast(state, Type::F64, false)?;
    let positive = scalars.apply(Function::Add, &[offset, signed])?;
    let width = scalars.apply(Function::Sub, &[high, low])?;
    let unit = scalars.constant(Attr::float(2.328_306_4e-10, Type::F64), Type::F64);
    let step = scalars.apply(Function::Mul, &[width, unit])?;
    let scaled = scalars.apply(Function::Mul, &[positive, step])?;
    let value = scalars.apply(Function::Add, &[scaled, low])?;
    scalars.cast(value, ty, false)
}
