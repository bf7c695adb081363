//! What a running pass can ask for and report.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{Mutex, MutexGuard};

use super::notes::Note;
use super::pipeline::any_pass;
use super::{Notes, PassInfo, Pipeline};
use crate::analysis::{Analyses, Analysis};
use crate::interfaces::Builders;
use crate::ir::{Body, Diagnostic, Resources, Rewriter};

/// Something that a pass has to say.
#[derive(Clone, Debug)]
pub enum Message {
    /// The lines of a report.
    Report(String),
    /// IR that was asked for before or after a pass.
    Dump(String),
    /// An error, warning or remark.
    Diagnostic(Diagnostic),
}

pub(super) type Counters = Mutex<BTreeMap<&'static str, u64>>;

/// The surroundings of one pass running on one function or module.
pub struct PassContext<'a> {
    pub(super) analyses: &'a Analyses<'a>,
    pub(super) builders: &'a Builders,
    pub(super) pipeline: &'a Pipeline,
    pub(super) counters: Option<&'a Counters>,
    pub(super) resources: Option<&'a Mutex<Resources>>,
    pub(super) messages: RefCell<Vec<Message>>,
    /// `None` in a trial.
    pub(super) notes: Option<&'a RefCell<Vec<Note>>>,
}

impl<'a> PassContext<'a> {
    /// The analysis `A` of `body`, which must be the body that the pass runs on. It is computed again only if the
    /// body has changed; the result that a pass holds while it makes changes does not follow them.
    pub fn analysis<A: Analysis>(&self, body: &Body) -> Rc<A> {
        self.analyses.get(body)
    }

    /// The cache of analyses, and the summaries of the module's symbols.
    pub fn analyses(&self) -> &'a Analyses<'a> {
        self.analyses
    }

    /// The builders that the dialects offer.
    pub fn builders(&self) -> &'a Builders {
        self.builders
    }

    /// The first builder of the kind `B`, as in `builder::<dyn BufferBuilder>()`.
    pub fn builder<B: ?Sized + 'static>(&self) -> Option<&'static B> {
        self.builders.get()
    }

    /// The blobs of the file, for a pass on its top module in [`run_module`](super::PassManager::run_module).
    pub fn resources(&self) -> Option<MutexGuard<'a, Resources>> {
        Some(self.resources?.lock().expect("no panic under this lock"))
    }

    /// Whether `pass` is anywhere in the pipeline that is running.
    pub fn pipeline_has(&self, pass: &PassInfo) -> bool {
        any_pass(&self.pipeline.steps, &|instance| instance.info.name == pass.name)
    }

    /// Whether statistics are kept, so that it is worth counting.
    pub fn keeps_statistics(&self) -> bool {
        self.counters.is_some()
    }

    /// Adds to one of the pass's statistics. Count zeros too, so that the statistic is listed.
    pub fn count(&self, statistic: &'static str, amount: usize) {
        if let Some(counters) = self.counters {
            *counters.lock().expect("no panic under this lock").entry(statistic).or_default() += amount as u64;
        }
    }

    /// Runs `trial`, whose changes may be undone, and gives its statistics in place of counting them. Its messages are
    /// lost, and it takes no notes.
    pub fn tentatively<R>(&self, trial: impl FnOnce(&PassContext<'_>) -> R) -> (R, Vec<(&'static str, usize)>) {
        let (counters, messages) = (Counters::default(), RefCell::default());
        let result =
            trial(&PassContext { counters: self.counters.and(Some(&counters)), messages, notes: None, ..*self });
        let counters = counters.into_inner().expect("no panic under this lock");
        (result, counters.into_iter().map(|(statistic, amount)| (statistic, amount as usize)).collect())
    }

    /// Runs `trial` on a copy of `body`, of which nothing remains.
    pub fn on_copy<R>(&self, body: &Body, trial: impl FnOnce(&mut Rewriter<'_>, &PassContext<'_>) -> R) -> R {
        let (analyses, messages) = (&Analyses::new(self.analyses.summaries()), RefCell::default());
        let context = PassContext { analyses, counters: None, resources: None, messages, notes: None, ..*self };
        trial(&mut Rewriter::new(&mut body.clone()), &context)
    }

    /// How much is worth noting.
    pub fn wanted_notes(&self) -> Notes {
        self.notes.map_or(Notes::None, |_| self.pipeline.notes)
    }

    /// Keeps `note` for whoever [asks for its type](super::Outcome::take_notes).
    pub fn note(&self, note: impl Any + Send) {
        if let Some(notes) = self.notes {
            notes.borrow_mut().push(Box::new(note));
        }
    }

    /// Runs `trial`, whose statistics and messages count only if it gives something. If it `takes_notes`, those stay
    /// either way.
    pub fn attempt<R>(&self, takes_notes: bool, trial: impl FnOnce(&PassContext<'_>) -> Option<R>) -> Option<R> {
        let ((result, messages), statistics) = self.tentatively(|context| {
            let context =
                PassContext { notes: self.notes.filter(|_| takes_notes), messages: RefCell::default(), ..*context };
            (trial(&context), context.messages.take())
        });
        if result.is_some() {
            statistics.into_iter().for_each(|(statistic, amount)| self.count(statistic, amount));
            self.messages.borrow_mut().extend(messages);
        }
        result
    }

    /// Adds lines to the tool's report. They come out in the order of the functions, whatever the threads do.
    pub fn report(&self, lines: String) {
        self.messages.borrow_mut().push(Message::Report(lines));
    }

    /// Emits a warning or a remark.
    pub fn emit(&self, diagnostic: Diagnostic) {
        self.messages.borrow_mut().push(Message::Diagnostic(diagnostic));
    }
}
