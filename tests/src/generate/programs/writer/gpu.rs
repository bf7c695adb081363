//! Work for a GPU: buffers of its own, transfers and kernels, one at a time or in queues that tokens order.

use super::Writer;
use crate::generate::programs::text::list;
use crate::generate::programs::view::View;

/// The work that has been started and not waited for.
struct Queue {
    is_asynchronous: bool,
    /// The token of the last op.
    last: Option<String>,
}

impl Writer {
    /// Opens a `gpu.launch` of one-dimensional grids, and gives the ids of the workgroup and the thread.
    pub(super) fn open_launch(&mut self, start: &str, groups: i64, threads: i64) -> [String; 2] {
        let (one, names) = (self.index(1), [(); 12].map(|()| self.text.name()));
        let mut level = |word: &str, names: &[String], size: i64| {
            let sizes = [self.maybe_hidden(size), one.clone(), one.clone()];
            let sizes = list(names[3..].iter().zip(sizes).map(|(name, size)| format!("{name} = {size}")));
            format!("{word}({}) in ({sizes})", list(&names[..3]))
        };
        let levels = [level("blocks", &names[..6], groups), level("threads", &names[6..], threads)];
        emit!(self, "{start} {} {{", levels.join(" "));
        [("block", &names[0]), ("thread", &names[6])]
            .map(|(level, name)| if self.random.bool() { name.clone() } else { define!(self, "gpu.{level}_id x") })
    }

    /// The start of the op `name` in `queue`, up to its operands. It has the `results`, and perhaps a token.
    fn enqueue(&mut self, queue: &mut Queue, name: &str, results: &[&str]) -> String {
        let awaited = queue.last.take().map_or(String::new(), |token| format!("[{token}]"));
        // Without a token of its own, the op waits for all before it.
        queue.last = (queue.is_asynchronous && self.chance(93)).then(|| self.text.name());
        let names = list(results.iter().copied().chain(queue.last.as_deref()));
        let (equals, word) = (if names.is_empty() { "" } else { "=" }, if queue.last.is_some() { "async" } else { "" });
        format!("{names} {equals} gpu.{name} {word} {awaited}")
    }

    fn drain(&mut self, queue: &mut Queue) {
        let Some(token) = queue.last.take() else { return };
        match self.random.u8(..12) {
            0 => emit!(self, "scf.if {} {{\ngpu.wait [{token}]\n}} else {{\ngpu.wait [{token}]\n}}", self.condition()),
            1 => self.wait_in_callee("gpu.wait [%handle]", &token, "!gpu.async.token"),
            _ => emit!(self, "gpu.wait [{token}]"),
        }
    }

    /// Calls a function that does `wait` to its argument `%handle`.
    pub(super) fn wait_in_callee(&mut self, wait: &str, handle: &str, ty: &str) {
        let callee = format!("@wait{}", self.text.number());
        self.symbols.push(format!("func.func private {callee}(%handle: {ty}) {{\n{wait}\nreturn\n}}"));
        emit!(self, "func.call {callee}({handle}) : ({ty}) -> ()");
    }

    fn memcpy(&mut self, queue: &mut Queue, source: &View, target: &View) {
        emit!(self, "{} {target}, {source} : {}, {}", self.enqueue(queue, "memcpy", &[]), target.ty(), source.ty());
    }

    fn device_buffer(&mut self, queue: &mut Queue, like: &View) -> View {
        let (name, sizes) = (
            self.text.name(),
            list((0..like.rank()).filter(|&at| like.dynamic[at]).map(|at| self.hidden(like.shape[at]))),
        );
        let kind = if self.chance(15) { "host_shared" } else { "" };
        emit!(self, "{} {kind} ({sizes}) : {}", self.enqueue(queue, "alloc", &[&name]), like.ty());
        like.named(name)
    }

    /// The body of a kernel that computes the matrix `target` from `source`. If it `flips`, the two must differ.
    fn kernel_body(&mut self, [row, column]: &[String; 2], source: &View, target: &View, flips: bool) {
        let last = define!(self, "arith.constant {} : index", source.shape[0] - 1);
        let other = if flips { define!(self, "arith.subi {last}, {row} : index") } else { row.clone() };
        let (value, factor) =
            (define!(self, "memref.load {source}[{other}, {column}] : {}", source.ty()), self.random.u8(2..9));
        let factor = define!(self, "arith.constant {factor} : i32");
        emit!(
            self,
            "memref.store {}, {target}[{row}, {column}] : {}",
            define!(self, "arith.muli {value}, {factor} : i32"),
            target.ty()
        );
    }

    fn run_kernel(&mut self, queue: &mut Queue, source: &View, target: &View) {
        let (flips, [rows, columns]) =
            (!source.may_overlap(target) && self.random.bool(), [0, 1].map(|at| target.shape[at]));
        if self.random.bool() {
            let start = self.enqueue(queue, "launch", &[]);
            let ids = self.open_launch(&start, rows, columns);
            self.kernel_body(&ids, source, target, flips);
            return emit!(self, "gpu.terminator\n}}");
        }
        let (module, host) = (format!("@kernels{}", self.text.number()), std::mem::take(&mut self.text.lines));
        let ids = ["block", "thread"].map(|level| define!(self, "gpu.{level}_id x"));
        self.kernel_body(&ids, &source.named("%source".into()), &target.named("%target".into()), flips);
        let (body, parameters) = (
            std::mem::replace(&mut self.text.lines, host).join("\n"),
            format!("%source: {}, %target: {}", source.ty(), target.ty()),
        );
        let is_inline = self.chance(70);
        self.symbols.push(match is_inline {
            true => format!("gpu.module {module} {{\ngpu.func @run({parameters}) kernel {{\n{body}\ngpu.return\n}}\n}}"),
            false => format!(
                "gpu.module {module} {{\nfunc.func private @work({parameters}) {{\n{body}\nreturn\n}}\n\
                 gpu.func @run({parameters}) kernel {{\nfunc.call @work(%source, %target) : ({}, {}) -> ()\ngpu.return\n}}\n}}",
                source.ty(),
                target.ty()
            ),
        });
        let [rows, columns, one] = [rows, columns, 1].map(|size| self.index(size));
        let grids = format!("blocks in ({rows}, {one}, {one}) threads in ({columns}, {one}, {one})");
        emit!(
            self,
            "{} {module}::@run {grids} args({}, {})",
            self.enqueue(queue, "launch_func", &[]),
            source.typed(),
            target.typed()
        );
    }

    /// Moves a matrix to the device, works on it there, and moves the result back.
    pub(super) fn device_work(&mut self) {
        self.use_device("gpu");
        let fits =
            |view: &View| view.rank() == 2 && view.element == "i32" && view.layout.is_none() && view.count() <= 64;
        let source = self.source_where(2, fits);
        let used = self
            .pick(|view| view.is_writable && view.ty() == source.ty() && view.shape == source.shape)
            .filter(|_| self.chance(40));
        let target = used.unwrap_or_else(|| self.allocate_as(&source));
        let like = View { space: self.one_of(&["", "", ", 1", ", #gpu.address_space<global>"]), ..source.clone() };
        let mut queue = Queue { is_asynchronous: self.random.bool(), last: None };
        let (mut written, mut spare) = (Vec::<View>::new(), Vec::new());
        self.note_read(&source);
        for _ in 0..self.random.u8(1..6) {
            spare.extend(
                (0..self.random.usize(..3))
                    .map(|_| View { roots: self.new_root(), ..self.device_buffer(&mut queue, &like) }),
            );
            let old = (!written.is_empty()).then(|| written[self.recent(written.len())].clone());
            let new = match spare.pop() {
                Some(new) => new,
                None if old.is_some() && self.chance(30) => written.remove(self.random.usize(..written.len())),
                None => View { roots: self.new_root(), ..self.device_buffer(&mut queue, &like) },
            };
            match (self.random.u8(..8), old) {
                (0, _) => emit!(
                    self,
                    "{} {new}, {} : {}, i32",
                    self.enqueue(&mut queue, "memset", &[]),
                    self.constant(7, "i32"),
                    new.ty()
                ),
                (1, _) => self.run_kernel(&mut queue, &source, &new),
                (2 | 3, Some(old)) if old.name != new.name => self.memcpy(&mut queue, &old, &new),
                (3.., Some(old)) => self.run_kernel(&mut queue, &old, &new),
                _ => self.memcpy(&mut queue, &source, &new),
            }
            written.push(new);
            if self.chance(20) {
                self.drain(&mut queue);
            }
            if queue.last.is_none() {
                self.interrupt();
            }
        }
        let result = written[self.recent(written.len())].clone();
        // A second queue starts where the first is, and either may be waited for first.
        let mut side = Queue { last: queue.last.clone(), ..queue };
        let is_forked = self.chance(30);
        match self.random.u8(..4) {
            0 => self.run_kernel(if is_forked { &mut side } else { &mut queue }, &result, &target),
            _ => self.memcpy(if is_forked { &mut side } else { &mut queue }, &result, &target),
        }
        if is_forked {
            let other = View { roots: self.new_root(), ..self.device_buffer(&mut queue, &like) };
            self.run_kernel(&mut queue, &result, &other);
            written.push(other);
            let both = list(queue.last.iter().chain(&side.last));
            queue.last = Some(define!(self, "gpu.wait async [{both}]"));
        }
        if self.chance(40) {
            self.drain(&mut queue);
        }
        written.append(&mut spare);
        self.random.shuffle(&mut written);
        written
            .iter()
            .for_each(|buffer| emit!(self, "{} {}", self.enqueue(&mut queue, "dealloc", &[]), buffer.typed()));
        self.drain(&mut queue);
        self.note_write(&target);
        self.offer(&target);
    }
}
