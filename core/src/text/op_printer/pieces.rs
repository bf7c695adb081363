//! Pieces of syntax that many ops share.

use super::OpPrinter;
use super::generic::merged;
use crate::define::AttrSyntax;
use crate::ir::{AffineExpr, Attr, Ident, OpRef, Type, ValueRef, Values};

/// Repeats methods of the [`Writer`](crate::text::Writer), so that a chain of calls stays on the op printer.
macro_rules! forward {
    ($($name:ident($argument:ty)),*) => {$(
        #[doc = concat!("See [`Writer::", stringify!($name), "`](crate::text::Writer::", stringify!($name), ").")]
        #[inline]
        pub fn $name(&mut self, value: $argument) -> &mut Self {
            self.writer.$name(value);
            self
        }
    )*};
}

impl OpPrinter<'_> {
    forward!(text(&str), int(i64), ty(Type), attr(Attr), symbol_name(Ident));

    /// Prints each item, with `, ` between them.
    #[inline]
    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (position, item) in items.into_iter().enumerate() {
            print(if position > 0 { self.text(", ") } else { self }, item);
        }
        self
    }

    /// Prints a value's name.
    #[inline]
    pub fn value(&mut self, value: ValueRef<'_>) -> &mut Self {
        self.names.write_use(value.id(), |text| _ = self.writer.text(text));
        self
    }

    /// Prints the names of values, with commas between them.
    #[inline]
    pub fn values<'a>(&mut self, values: impl IntoIterator<Item = ValueRef<'a>>) -> &mut Self {
        self.list(values, Self::value)
    }

    /// Prints types, with commas between them.
    #[inline]
    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        self.list(types, Self::ty)
    }

    /// Prints `[1, 2, 3]`.
    pub fn integers(&mut self, values: &[i64]) -> &mut Self {
        self.text("[").list(values.iter().copied(), Self::int).text("]")
    }

    /// Prints `(types) -> types`.
    pub fn functional_type(&mut self, inputs: Values<'_>, results: Values<'_>) -> &mut Self {
        self.writer.function_type(&inputs.type_list(), &results.type_list());
        self
    }

    /// Prints ` -> type` or ` -> (types)`, unless there are no values.
    pub fn optional_arrow_types(&mut self, values: Values<'_>) -> &mut Self {
        if !values.is_empty() {
            self.writer.text(" -> ").result_types(&values.type_list());
        }
        self
    }

    /// Prints an affine expression over values: `%i + symbol(%n)`.
    pub fn affine_expr_of(&mut self, expr: AffineExpr, dims: Values<'_>, symbols: Values<'_>) -> &mut Self {
        let names = &self.names;
        self.writer.affine_expr_with(expr, &mut |writer, is_symbol, position| {
            let (open, values, close) = if is_symbol { ("symbol(", symbols, ")") } else { ("", dims, "") };
            writer.text(open);
            names.write_use(values.at(position as usize).id(), |text| _ = writer.text(text));
            writer.text(close);
        });
        self
    }

    /// Prints an attribute as `syntax` says.
    pub fn attr_as(&mut self, attr: Attr, syntax: AttrSyntax) -> &mut Self {
        const VERIFIED: &str = "the attribute fits its syntax";
        match syntax {
            AttrSyntax::Full => _ = self.attr(attr),
            AttrSyntax::Typed(_) => _ = self.attr_without_type(attr),
            AttrSyntax::Unit => {}
            AttrSyntax::SymbolName => _ = self.symbol_name(attr.as_ident().expect(VERIFIED)),
            AttrSyntax::Keyword(_, words) => _ = self.text(words[attr.as_int().expect(VERIFIED) as usize]),
            AttrSyntax::Item(_) => _ = self.item_body(attr),
            AttrSyntax::List(_) => _ = self.integers(attr.as_ints().expect(VERIFIED)),
        }
        self
    }

    /// Prints `open`, the entries and `}`, unless there are none.
    #[inline]
    pub fn entries(&mut self, entries: &[(Ident, Attr)], open: &str) -> &mut Self {
        if !entries.is_empty() {
            self.writer.text(open).list(entries, |writer, entry| _ = writer.named_attr(entry.0, entry.1)).text("}");
        }
        self
    }

    /// Prints ` {name = value, ...}` with the op's attributes and its properties but for those in `written`, which
    /// the rest of the syntax shows, and the record of group sizes. Prints nothing if none are left.
    pub fn attr_dict(&mut self, op: OpRef<'_>, written: &[&str]) -> &mut Self {
        self.dictionary_of(op, false, |index, _| !written.contains(&op.def().properties()[index].name))
    }

    /// Like [`OpPrinter::attr_dict`], after the word `attributes`.
    pub fn attr_dict_with_keyword(&mut self, op: OpRef<'_>, written: &[&str]) -> &mut Self {
        self.dictionary_of(op, true, |index, _| !written.contains(&op.def().properties()[index].name))
    }

    #[inline]
    pub(crate) fn dictionary_of(
        &mut self,
        op: OpRef<'_>,
        keyword: bool,
        shown: impl Fn(usize, Attr) -> bool,
    ) -> &mut Self {
        let (def, slots) = (op.def(), op.property_slots());
        let properties = def.property_order().iter().filter_map(|&index| {
            let value =
                slots[index].filter(|&value| shown(index, value) && def.operands().sizes_property() != Some(index));
            Some((def.properties()[index].ident, value?))
        });
        self.entries(&merged(properties.collect(), op.attributes()), if keyword { " attributes {" } else { " {" })
    }
}
