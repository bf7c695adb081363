//! The report in one screen: the gain, what sets the peak, and what would lower it.

use std::cmp::Reverse;

use tenure_passes::ByteSize;
use tenure_passes::memory_report::{Entry, Limit, Profile, Site, TENSORS};

use super::Comparison;
use super::text::{escaped, uncounted};

const MOST_LINES: usize = 30;
const WIDTH: usize = 120;

/// At most so many buffers are listed, and so many other functions.
const MOST_LISTED: usize = 6;

/// The width of the column of sizes, with its margins.
const INDENT: usize = 14;

type Lines = Vec<String>;

pub(super) fn render(functions: &[Comparison]) -> String {
    let mut order: Vec<_> = functions.iter().collect();
    order.sort_by_key(|function| Reverse(function.after.as_ref().map(|it| (it.formula.is_some(), it.peak))));
    let Some((main, others)) = order.split_first() else { return "the input has no function with a body\n".to_owned() };
    let profile = main.latest();
    let mut lines = wrapped("", &headline(main));
    lines.extend(figures(profile).iter().flat_map(|figure| wrapped("  ", figure)));

    let mut rest = Lines::new();
    if !others.is_empty() {
        rest.push(String::new());
        rest.extend(others.iter().take(MOST_LISTED - 1).map(|function| clipped(&headline(function))));
        rest.extend(
            others
                .get(MOST_LISTED - 1..)
                .filter(|it| !it.is_empty())
                .map(|it| format!("and {}", count(it.len(), "more function"))),
        );
    }
    let remedies = |shown: &[&Entry]| {
        let mut remedies: Vec<_> = profile.remedies.iter().map(ToString::to_string).collect();
        remedies.retain(|remedy| shown.iter().all(|entry| entry.advice.as_ref() != Some(remedy)));
        let title = (!remedies.is_empty()).then(|| [String::new(), "For a lower peak:".to_owned()]);
        title.into_iter().flatten().chain(remedies.iter().flat_map(|it| wrapped("  ", it))).collect::<Lines>()
    };
    if let Some(limit) = &profile.limit {
        lines.push(String::new());
        lines.extend(wrapped("", &place(profile, limit)));
        let entries: Vec<_> = limit.entries.iter().map(|&index| &profile.entries[index]).collect();
        let list = |shown: usize| [buffers(&entries, shown), remedies(&entries[..shown])].concat();
        let room = (MOST_LINES - 2).saturating_sub(lines.len() + rest.len());
        let lists = (2..=entries.len().min(MOST_LISTED)).rev().map(list);
        lines.extend(lists.into_iter().find(|list| list.len() <= room).unwrap_or_else(|| list(1)));
    }
    lines.extend(rest);
    lines.truncate(MOST_LINES - 2);
    lines.join("\n")
        + "\n\n--memory-report-all lists every figure and reason; --memory-report=report.html draws them.\n"
}

/// The peak before and after, and the factor.
pub(super) fn headline(function: &Comparison) -> String {
    let is_on_tensors = |profile: &Profile| profile.uncounted.iter().any(|each| each == TENSORS);
    let peak = |profile: &Profile| match &profile.formula {
        _ if is_on_tensors(profile) => "unknown (on tensors)".to_owned(),
        Some(formula) if profile.is_unbounded() => format!("{formula} bytes"),
        _ if profile.uncounted.is_empty() => ByteSize(profile.peak).rounded(),
        _ => format!("at least {}", ByteSize(profile.peak).rounded()),
    };
    let stages: Vec<_> = function.stages().map(|(stage, profile)| format!("{} {stage}", peak(profile))).collect();
    let both = function.before.as_ref().zip(function.after.as_ref());
    let are_comparable = |(before, after): &(&Profile, &Profile)| {
        before.uncounted == after.uncounted && !after.is_unbounded() && !is_on_tensors(after)
    };
    let peaks = both.filter(are_comparable).map(|(before, after)| (before.peak, after.peak));
    let factor = match peaks {
        Some((before, after)) if before == after => ", the same".to_owned(),
        Some((before, after @ 1..)) if after < before => format!(", {:.2}x lower", before as f64 / after as f64),
        Some((before @ 1.., after @ 1..)) => format!(", {:.2}x higher", after as f64 / before as f64),
        _ => String::new(),
    };
    format!("@{}: peak {}{factor}", function.latest().name, stages.join(", "))
}

/// What else the reader must know to take the peak for what it is.
fn figures(profile: &Profile) -> Lines {
    let left_out = uncounted(profile).collect::<Vec<_>>().join("; ");
    let space = |(space, peak): &(String, u64)| format!("{} in space {space}", ByteSize(*peak).rounded());
    let spaces: Vec<_> = profile.peaks_by_space.iter().map(space).collect();
    let figures = [
        (!left_out.is_empty()).then(|| format!("not counted: {left_out}")),
        (spaces.len() > 1).then(|| format!("by memory space: {}", spaces.join(", "))),
        profile.arenas().map(|(size, _)| format!("arena: {}", ByteSize(size))),
        profile.extra_work.map(|percent| format!("extra work: up to {percent:.1}%")),
        profile.slowdown.map(|percent| format!("slower: by about {percent}%, for its budget")),
    ];
    figures.into_iter().flatten().collect()
}

fn place(profile: &Profile, limit: &Limit) -> String {
    let Some(members) = limit.chain.map(|index| profile.chains[index].members).filter(|it| it.count > 1) else {
        return format!("The peak is set at {}, by:", limit.op);
    };
    format!("The peak is set in the chain of {} ops from {} to {}, by:", members.count, members.first, members.last)
}

/// The first `shown` of `entries`, and the sum of the others.
fn buffers(entries: &[&Entry], shown: usize) -> Lines {
    let (mut lines, indent) = (Lines::new(), " ".repeat(INDENT));
    let row = |size: &str, text: String| clipped(&format!("{size:>0$}  {text}", INDENT - 2));
    for (index, entry) in entries[..shown].iter().enumerate() {
        let ty = entry.ty.map_or_else(String::new, |ty| format!(" : {ty}"));
        let size = entry.bytes.map_or_else(|| "dynamic".to_owned(), |bytes| ByteSize(bytes).rounded());
        let formula = entry.formula.as_ref().map_or_else(String::new, |formula| format!(", {formula} bytes"));
        lines.push(row(&size, format!("{}{}{ty}{formula}", entry.name, line_of(entry.site))));
        lines.extend(entry.obstacle.iter().flat_map(|obstacle| wrapped(&indent, obstacle)));
        let is_new = |advice: &&String| entries[..index].iter().all(|other| other.advice.as_ref() != Some(advice));
        lines.extend(entry.advice.iter().filter(is_new).flat_map(|advice| wrapped(&indent, &format!("try: {advice}"))));
    }
    if let others @ [_, ..] = &entries[shown..] {
        let bytes = others.iter().try_fold(0, |sum: u64, entry| sum.checked_add(entry.bytes?));
        lines.push(row(
            &bytes.map_or_else(String::new, |it| ByteSize(it).rounded()),
            format!("in {}", count(others.len(), "more buffer")),
        ));
    }
    lines
}

fn line_of(site: Site) -> String {
    site.location.file_position().map_or_else(String::new, |(_, line, _)| format!(" (line {line})"))
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn wrapped(indent: &str, text: &str) -> Lines {
    let further = format!("{indent}  ");
    let options = textwrap::Options::new(WIDTH).initial_indent(indent).subsequent_indent(&further);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&escaped(text), options).into_iter().map(Into::into).collect()
}

fn clipped(text: &str) -> String {
    let text = escaped(text);
    match text.chars().nth(WIDTH) {
        Some(_) => text.chars().take(WIDTH - 3).chain("...".chars()).collect(),
        None => text,
    }
}
