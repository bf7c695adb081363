//! Slots of the `llvm` dialect, which are only bytes: any part may be accessed as any type, copied or filled.

use std::ops::Range;

use super::Writer;

/// The types of slots, with their sizes and the offset of each member.
const SHAPES: [(&str, usize, &[usize]); 8] = [
    ("i32", 4, &[]),
    ("i64", 8, &[]),
    ("f64", 8, &[]),
    ("vector<4xi16>", 8, &[]),
    ("!llvm.struct<(i32, f32)>", 8, &[0, 4]),
    ("!llvm.struct<(i8, i32, i16)>", 12, &[0, 4, 8]),
    ("!llvm.struct<packed (i8, i32, i16, i8)>", 8, &[0, 1, 5, 7]),
    ("!llvm.array<2 x struct<(i16, i32)>>", 16, &[0, 8]),
];

/// The types of accesses, with their sizes.
#[rustfmt::skip]
const VIEWS: [(&str, usize); 10] = [
    ("i8", 1), ("i16", 2), ("i32", 4), ("i32", 4), ("f32", 4), ("vector<2xi16>", 4), ("i64", 8), ("f64", 8),
    ("vector<2xi32>", 8), ("vector<4xi16>", 8),
];

/// What a byte may hold, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Byte {
    Known,
    Arbitrary,
    Poison,
}

struct RawSlot {
    name: String,
    ty: &'static str,
    members: &'static [usize],
    bytes: Vec<Byte>,
}

impl RawSlot {
    /// A write that may not run can only make bytes worse.
    fn write(&mut self, start: usize, new: &[Byte], is_certain: bool) {
        for (old, &new) in self.bytes[start..].iter_mut().zip(new) {
            *old = if is_certain { new } else { new.max(*old) };
        }
    }
}

impl Writer {
    /// Works on two slots, and observes only what is known.
    pub(super) fn raw_slots(&mut self) {
        let (one, first) = (define!(self, "llvm.mlir.constant(1 : i32) : i32"), self.one_of(&SHAPES));
        let mut slots =
            [first, if self.chance(50) { first } else { self.one_of(&SHAPES) }].map(|(ty, size, members)| {
                let name = define!(self, "llvm.alloca {one} x {ty} {{alignment = 8}} : (i32) -> !llvm.ptr");
                if self.chance(20) {
                    emit!(self, "llvm.intr.lifetime.start {name} : !llvm.ptr");
                }
                RawSlot { name, ty, members, bytes: vec![Byte::Arbitrary; size] }
            });
        for _ in 0..self.random.u8(3..12) {
            slots.rotate_left(self.random.usize(..2));
            let [slot, other] = &mut slots;
            match self.random.u8(..8) {
                0 => {
                    emit!(self, "scf.if {} {{", self.condition());
                    self.raw_write(slot, other, false);
                    emit!(self, "}}");
                }
                1 => {
                    self.open_for();
                    self.raw_write(slot, other, false);
                    emit!(self, "}}");
                }
                _ => self.raw_write(slot, other, true),
            }
            (0..self.random.u8(..3)).for_each(|_| self.raw_load(slot));
        }
    }

    /// Most often an aligned run of `length` bytes.
    fn raw_run(&mut self, slot: &RawSlot, length: usize) -> Range<usize> {
        let start = self.random.usize(..=slot.bytes.len() - length);
        let start = if self.chance(90) { start / length * length } else { start };
        start..start + length
    }

    fn raw_address(&mut self, slot: &RawSlot, offset: usize) -> String {
        let RawSlot { name, ty, .. } = slot;
        let (indices, ty) = match slot.members.iter().position(|&start| start == offset) {
            Some(index) if self.chance(60) => (format!("0, {index}"), *ty),
            _ if offset > 0 => (offset.to_string(), "i8"),
            _ if self.chance(10) => return define!(self, "llvm.intr.launder.invariant.group {name} : !llvm.ptr"),
            _ => return name.clone(),
        };
        define!(self, "llvm.getelementptr {name}[{indices}] : (!llvm.ptr) -> !llvm.ptr, {ty}")
    }

    /// A type, and the bytes that are accessed as that.
    fn raw_place(&mut self, slot: &RawSlot) -> (&'static str, Range<usize>) {
        let fitting: Vec<_> = VIEWS.into_iter().filter(|view| view.1 <= slot.bytes.len()).collect();
        let (ty, size) = self.one_of(&fitting);
        (ty, self.raw_run(slot, size))
    }

    fn raw_load(&mut self, slot: &RawSlot) {
        let (ty, run) = self.raw_place(slot);
        if slot.bytes[run.clone()].iter().any(|&byte| byte != Byte::Known) {
            return;
        }
        let (address, bits) = (self.raw_address(slot, run.start), format!("i{}", 8 * run.len()));
        let value = define!(self, "llvm.load {address} {} : !llvm.ptr -> {ty}", alignment(run.start));
        let mut value = define!(self, "llvm.bitcast {value} : {ty} to {bits}");
        if run.len() == 8 {
            let high = define!(self, "arith.shrui {value}, {} : i64", self.constant(29, "i64"));
            value = define!(self, "arith.xori {value}, {high} : i64");
        }
        let value = self.resized(&value, run.len(), 4);
        self.hash(&value);
    }

    /// An integer of `from` bytes as one of `to` bytes.
    fn resized(&mut self, value: &str, from: usize, to: usize) -> String {
        let op = if from < to { "extsi" } else { "trunci" };
        if from == to { value.to_owned() } else { define!(self, "arith.{op} {value} : i{} to i{}", 8 * from, 8 * to) }
    }

    /// A value of a type of `size` bytes, most of which differ.
    fn raw_value(&mut self, ty: &str, size: usize) -> String {
        let scalar = self.scalar();
        let (wide, noise) = (self.resized(&scalar, 4, 8), self.random.i64(..));
        let bits = define!(self, "arith.xori {wide}, {} : i64", self.constant(noise, "i64"));
        let bits = self.resized(&bits, 8, size);
        define!(self, "llvm.bitcast {bits} : i{} to {ty}", 8 * size)
    }

    fn raw_write(&mut self, slot: &mut RawSlot, other: &RawSlot, is_certain: bool) {
        let most = slot.bytes.len().min(other.bytes.len());
        let length = if self.chance(70) { most } else { self.random.usize(1..=most) };
        let (run, choice) = (self.raw_run(slot, length), self.random.u8(..10));
        // A copy that becomes a load may spread poison, as it does in LLVM's own passes.
        let is_copy = choice < 2 && !other.bytes.contains(&Byte::Poison);
        if !is_copy && choice != 2 {
            return self.raw_store(slot, is_certain);
        }
        let (target, count) = (self.raw_address(slot, run.start), self.constant(length as i64, "i64"));
        let (op, source, ty, new) = if is_copy {
            let from = self.raw_run(other, length);
            let source = self.raw_address(other, from.start);
            (self.one_of(&["memcpy", "memmove"]), source, "!llvm.ptr", other.bytes[from].to_vec())
        } else {
            let known = self.one_of(&[0, -86]);
            let byte = if self.chance(50) { self.constant(known, "i8") } else { self.raw_value("i8", 1) };
            ("memset", byte, "i8", vec![Byte::Known; length])
        };
        let types = format!("(!llvm.ptr, {ty}, i64) -> ()");
        emit!(self, "\"llvm.intr.{op}\"({target}, {source}, {count}) <{{isVolatile = false}}> : {types}");
        slot.write(run.start, &new, is_certain);
    }

    /// Some stores have poison in all of the value, or in its first lane.
    fn raw_store(&mut self, slot: &mut RawSlot, is_certain: bool) {
        let (ty, run) = self.raw_place(slot);
        let (mut value, mut new) = (self.raw_value(ty, run.len()), vec![Byte::Known; run.len()]);
        if self.chance(12) {
            let (lane, size) =
                [("i16", 2), ("i32", 4)].into_iter().find(|lane| ty.contains(lane.0)).unwrap_or((ty, run.len()));
            let poison = define!(self, "llvm.mlir.poison : {lane}");
            value = match ty.starts_with("vector") {
                true => define!(self, "llvm.insertelement {poison}, {value}[{} : i32] : {ty}", self.constant(0, "i32")),
                false => poison,
            };
            new[..size].fill(Byte::Poison);
        }
        let (address, volatile) = (self.raw_address(slot, run.start), if self.chance(2) { "volatile " } else { "" });
        emit!(self, "llvm.store {volatile}{value}, {address} {} : {ty}, !llvm.ptr", alignment(run.start));
        slot.write(run.start, &new, is_certain);
    }
}

/// The attribute for an access at `offset`.
fn alignment(offset: usize) -> String {
    format!("{{alignment = {}}}", 1 << (offset | 8).trailing_zeros())
}
