//! The `ops!` macro.

/// Declares ops. Each gets a typed wrapper with accessors, `build` and `def`; `OPS` lists them for a
/// [`Dialect`](crate::define::Dialect).
///
/// The braces name the op's parts, and every section is optional:
///
/// | Section | Entries | Accessor gives |
/// |---|---|---|
/// | `operands`, `results` | `one(R)`, `optional(R)`, `many(R)` with a [`TypeRule`](crate::define::TypeRule) | a value, an option, values |
/// | `properties` | `required(R)`, `optional(R)`, `default(R, attr)`, `unset_means(R, attr)` with an [`AttrRule`](crate::define::AttrRule) | an attribute, or the [`FromAttr`](crate::define::FromAttr) type after `as` |
/// | `regions` | `one(B)`, `many(B)` with a [`BlockCount`](crate::define::BlockCount) | a region, an iterator |
/// | `successors` | `one`, `many` | a block, an iterator |
///
/// The names in [`types`](crate::define::types) and [`attrs`](crate::define::attrs) are in scope there. After
/// `=>` comes a function that finishes the [`Declaration`](crate::define::Declaration); a family of ops shares one.
///
/// ```
/// use tenure_core::prelude::*;
///
/// ops! {
///     /// Reads one element of a buffer.
///     Peek = "demo.peek" {
///         operands { buffer: one(MEMREF), indices: many(INDEX) }
///         results { value: one(ANY) }
///         properties { cached: unset_means(BOOL, Attr::TRUE) as bool }
///     } => |op| op
///         .format("$buffer `[` $indices `]` attr-dict `:` type($buffer)")
///         .derive_type("value", "buffer", Type::element_type)
///         .reads("buffer", Extent::Part);
/// }
///
/// let registry = Registry::new().with(Dialect::new("demo").ops(OPS));
/// assert_eq!(registry.check(), Ok(()));
/// assert_eq!(Peek::def().operands()[1].name, "indices");
/// ```
#[macro_export]
macro_rules! ops {
    ($(
        $(#[doc = $doc:literal])+
        $wrapper:ident = $name:literal {
            $(operands { $($operand:ident: $operand_arity:ident($operand_rule:expr)),* $(,)? })?
            $(results { $($result:ident: $result_arity:ident($result_rule:expr)),* $(,)? })?
            $(properties {
                $($property:ident: $presence:ident($property_rule:expr $(, $default:expr)?) $(as $typed:ty)?),* $(,)?
            })?
            $(regions { $($region:ident: $region_arity:ident($blocks:ident)),* $(,)? })?
            $(successors { $($successor:ident: $successor_arity:ident),* $(,)? })?
        } => $rest:expr;
    )+) => {
        /// The ops that this module declares.
        pub const OPS: &[$crate::define::OpEntry] = &[$($crate::define::OpEntry::Lazy($name, $wrapper::def)),+];

        $(
            $(#[doc = $doc])+
            #[derive(Clone, Copy, Debug)]
            pub struct $wrapper<'a>($crate::ir::OpRef<'a>);

            #[allow(dead_code, non_snake_case, clippy::too_many_arguments, clippy::wrong_self_convention)]
            impl<'a> $wrapper<'a> {
                /// The op's definition.
                #[inline]
                pub fn def() -> &'static $crate::define::OpDef {
                    // A `LazyLock` would hold an address, and the loader would fault in a page to write it.
                    static DEF: ::std::sync::OnceLock<$crate::define::OpDef> = ::std::sync::OnceLock::new();
                    #[allow(unused_imports)]
                    DEF.get_or_init(|| {
                        use $crate::define::support as s;
                        let op = $crate::define::OpDef::declare($name).summary(concat!($($doc),+));
                        $($(let op = op.operand(s::name(stringify!($operand)), s::arity::$operand_arity(), {
                            use $crate::define::types::*;
                            $operand_rule
                        });)*)?
                        $($(let op = op.result(s::name(stringify!($result)), s::arity::$result_arity(), {
                            use $crate::define::types::*;
                            $result_rule
                        });)*)?
                        $($(let op = op.property(s::name(stringify!($property)), s::presence::$presence($($default)?), {
                            use $crate::define::attrs::*;
                            $property_rule
                        });)*)?
                        $($(let op = op.region(
                            stringify!($region), s::arity::$region_arity(), $crate::define::BlockCount::$blocks,
                        );)*)?
                        $($(let op = op.successor(stringify!($successor), s::arity::$successor_arity());)*)?
                        s::finish(op.with($rest))
                    })
                }

                /// Describes a new op with these operands.
                pub fn build($($($operand: $crate::ops!(@ids $operand_arity)),*)?) -> $crate::ir::NewOp {
                    $crate::ir::NewOp::new(Self::def()) $($(.group($crate::ops!(@group $operand_arity $operand)))*)?
                }

                $($crate::ops!(@values 'a Operands (0) $($operand $operand_arity)*);)?
                $($crate::ops!(@values 'a Results (0) $($result $result_arity)*);)?
                $($crate::ops!(@properties (0) $($property $presence ($($typed)?))*);)?
                $($crate::ops!(@parts 'a region regions RegionRef (0) $($region $region_arity)*);)?
                $($crate::ops!(@parts 'a successor successors BlockRef (0) $($successor $successor_arity)*);)?
            }

            impl<'a> $crate::define::Op<'a> for $wrapper<'a> {
                #[inline]
                fn def() -> &'static $crate::define::OpDef {
                    Self::def()
                }

                #[inline]
                fn wrap(op: $crate::ir::OpRef<'a>) -> Self {
                    Self(op)
                }
            }

            impl<'a> ::std::ops::Deref for $wrapper<'a> {
                type Target = $crate::ir::OpRef<'a>;

                #[inline]
                fn deref(&self) -> &Self::Target {
                    &self.0
                }
            }
        )+
    };

    (@ids one) => { $crate::ir::ValueId };
    (@ids optional) => { Option<$crate::ir::ValueId> };
    (@ids many) => { &[$crate::ir::ValueId] };
    (@group one $value:ident) => { [$value] };
    (@group optional $value:ident) => { $value };
    (@group many $value:ident) => { $value.iter().copied() };

    (@refs $a:lifetime one) => { $crate::ir::ValueRef<$a> };
    (@refs $a:lifetime optional) => { Option<$crate::ir::ValueRef<$a>> };
    (@refs $a:lifetime many) => { $crate::ir::Values<$a> };
    (@values $a:lifetime $slot:ident ($index:expr)) => {};
    (@values $a:lifetime $slot:ident ($index:expr) $name:ident $arity:ident $($rest:tt)*) => {
        #[doc = concat!("The value or values called `", stringify!($name), "`.")]
        #[inline]
        pub fn $name(self) -> $crate::ops!(@refs $a $arity) {
            $crate::define::support::values::$arity($crate::define::Slot::$slot($index).values(self.0))
        }
        $crate::ops!(@values $a $slot ($index + 1) $($rest)*);
    };

    (@attr optional $ty:ty) => { Option<$ty> };
    (@attr $presence:ident $ty:ty) => { $ty };
    (@properties ($index:expr)) => {};
    (@properties ($index:expr) $name:ident $presence:ident () $($rest:tt)*) => {
        $crate::ops!(@properties ($index) $name $presence ($crate::ir::Attr) $($rest)*);
    };
    (@properties ($index:expr) $name:ident $presence:ident ($ty:ty) $($rest:tt)*) => {
        #[doc = concat!("The property `", stringify!($name), "`.")]
        #[inline]
        pub fn $name(self) -> $crate::ops!(@attr $presence $ty) {
            $crate::define::support::property::$presence($crate::define::Slot::Property($index).attr(self.0))
        }
        $crate::ops!(@properties ($index + 1) $($rest)*);
    };

    (@parts $a:lifetime $one:ident $all:ident $ty:ident ($index:expr)) => {};
    (@parts $a:lifetime $one:ident $all:ident $ty:ident ($index:expr) $name:ident one $($rest:tt)*) => {
        #[doc = concat!("The ", stringify!($one), " `", stringify!($name), "`.")]
        pub fn $name(self) -> $crate::ir::$ty<$a> {
            self.0.$one($index)
        }
        $crate::ops!(@parts $a $one $all $ty ($index + 1) $($rest)*);
    };
    (@parts $a:lifetime $one:ident $all:ident $ty:ident ($index:expr) $name:ident many) => {
        #[doc = concat!("The ", stringify!($all), " `", stringify!($name), "`.")]
        pub fn $name(self) -> impl ExactSizeIterator<Item = $crate::ir::$ty<$a>> + Clone {
            self.0.$all().skip($index)
        }
    };
}

/// What the expansion of `ops!` calls. The functions are named after the words of its syntax.
#[allow(missing_docs)]
pub mod support {
    use crate::define::{Declaration, OpDef};

    pub fn name(identifier: &'static str) -> &'static str {
        identifier.trim_start_matches("r#")
    }

    pub fn finish(op: Declaration) -> OpDef {
        op.finish().unwrap_or_else(|error| panic!("{error}"))
    }

    pub mod arity {
        use crate::define::Arity;

        pub fn one() -> Arity {
            Arity::One
        }
        pub fn optional() -> Arity {
            Arity::Optional
        }
        pub fn many() -> Arity {
            Arity::Many
        }
    }

    pub mod presence {
        use crate::define::Presence;
        use crate::ir::Attr;

        pub fn required() -> Presence {
            Presence::Required
        }
        pub fn optional() -> Presence {
            Presence::Optional
        }
        pub fn default(value: Attr) -> Presence {
            Presence::Default(value)
        }
        pub fn unset_means(value: Attr) -> Presence {
            Presence::UnsetMeans(value)
        }
    }

    pub mod values {
        use crate::ir::{ValueRef, Values};

        #[inline]
        pub fn one(values: Values<'_>) -> ValueRef<'_> {
            values.at(0)
        }
        #[inline]
        pub fn optional(values: Values<'_>) -> Option<ValueRef<'_>> {
            values.first()
        }
        #[inline]
        pub fn many(values: Values<'_>) -> Values<'_> {
            values
        }
    }

    pub mod property {
        pub use self::{required as default, required as unset_means};
        use crate::define::FromAttr;
        use crate::ir::Attr;

        #[inline]
        pub fn optional<T: FromAttr>(attr: Option<Attr>) -> Option<T> {
            attr.and_then(T::from_attr)
        }
        #[inline]
        #[track_caller]
        pub fn required<T: FromAttr>(attr: Option<Attr>) -> T {
            optional(attr).expect("the op's properties are verified")
        }
    }
}
