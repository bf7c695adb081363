//! The whole report as plain text.

use tenure_passes::ByteSize;
use tenure_passes::memory_report::{Chain, DYNAMIC_BUFFERS, Entry, Kind, Members, Profile, Site};

use super::{Comparison, summary};

pub(super) fn render(functions: &[Comparison]) -> String {
    let (mut text, mut lines) = (String::new(), Vec::new());
    for function in functions {
        lines.push(summary::headline(function));
        lines.extend(function.stages().next().map(|(_, each)| format!("memory of @{}{}", each.name, at(each.site))));
        for (stage, profile) in function.stages() {
            lines.push(format!("  {stage}:"));
            add_figures(profile, &mut lines);
            add_buffers(profile, &mut lines);
            add_findings(profile, &mut lines);
        }
        lines.drain(..).for_each(|line| text.extend([&escaped(&line), "\n"]));
    }
    text
}

/// A name must not start a line of its own, or steer the terminal.
pub(super) fn escaped(mut line: &str) -> String {
    let mut text = String::new();
    while let Some((at, control)) = line.char_indices().find(|(_, each)| each.is_control()) {
        text.push_str(&line[..at]);
        text.extend(control.escape_default());
        line = &line[at + control.len_utf8()..];
    }
    text + line
}

/// What neither the peak nor its formula counts.
pub(super) fn uncounted(profile: &Profile) -> impl Iterator<Item = &str> {
    profile.uncounted.iter().map(String::as_str).filter(|&each| profile.formula.is_none() || each != DYNAMIC_BUFFERS)
}

fn at(site: Site) -> String {
    site.place().map_or_else(String::new, |place| format!(" at {place}"))
}

fn add_figures(profile: &Profile, lines: &mut Vec<String>) {
    let mut add = |label: &str, value: String| lines.push(format!("    {label:14}{value}"));
    let plus: String = uncounted(profile).map(|each| format!(", plus {each}")).collect();
    match &profile.formula {
        Some(formula) if profile.is_unbounded() => add("peak:", format!("{formula} bytes{plus}")),
        formula => {
            add("peak:", format!("{}{plus}", ByteSize(profile.peak)));
            formula.iter().for_each(|formula| add("", format!("{formula} bytes below the bounds")));
        }
    }
    for (space, peak) in profile.peaks_by_space.iter().filter(|_| profile.peaks_by_space.len() > 1) {
        add("", format!("{} in memory space {space}", ByteSize(*peak)));
    }
    add("lower bound:", ByteSize(profile.lower_bound).to_string());
    let arenas = profile.arenas().map(|(size, bound)| format!("{}, lower bound {}", ByteSize(size), ByteSize(bound)));
    add("arena:", arenas.unwrap_or_else(|| "none".to_owned()));
    let dynamic = Some(profile.copied.dynamic).filter(|&count| count > 0);
    let plus = dynamic.map_or_else(String::new, |count| format!(", plus {count} of dynamic size or count"));
    add("copied:", format!("{}{plus}", ByteSize(profile.copied.bytes)));
    profile.extra_work.into_iter().for_each(|percent| add("extra work:", format!("up to {percent:.1}%")));
    profile.slowdown.into_iter().for_each(|percent| add("slower:", format!("by about {percent}%, for its budget")));
    profile.peak_op.into_iter().for_each(|site| add("op at peak:", format!("{}{}", site.op, at(site))));
}

fn add_buffers(profile: &Profile, lines: &mut Vec<String>) {
    add_list("at the peak", profile.at_peak.iter().map(|&index| &profile.entries[index]).collect(), lines);
    if let Some(limit) = profile.limit.as_ref().filter(|limit| limit.time != profile.peak_time) {
        let title = format!("at {}, which keeps the peak from being lower", limit.op);
        add_list(&title, limit.entries.iter().map(|&index| &profile.entries[index]).collect(), lines);
    }
    let is_left_out = |entry: &&Entry| entry.why_not_planned.is_some() && !entry.allocated.contains(&profile.peak_time);
    let mut others: Vec<_> = profile.entries.iter().filter(is_left_out).collect();
    others.sort_by_key(|entry| std::cmp::Reverse(entry.bytes.unwrap_or(u64::MAX)));
    add_list("others that no arena can hold", others, lines);
}

fn add_list(title: &str, entries: Vec<&Entry>, lines: &mut Vec<String>) {
    lines.extend((!entries.is_empty()).then(|| format!("    {title}:")));
    for entry in entries {
        let size = entry.bytes.map(|bytes| ByteSize(bytes).to_string());
        let size =
            size.or_else(|| Some(format!("{} bytes", entry.formula.as_ref()?))).unwrap_or("dynamic size".to_owned());
        let ty = entry.ty.map_or_else(String::new, |ty| format!(" : {ty}"));
        let place = match entry.kind {
            Kind::Planned { offset, .. } => format!(", offset {offset} in the arena"),
            _ => String::new(),
        };
        lines.push(
            format!("      {}{ty}, {size}{place},{}", entry.name, at(entry.site)).trim_end_matches(',').to_owned(),
        );
        lines.push(format!("        not freed earlier: {}", entry.why_not_freed));
        lines.extend(entry.why_not_shared.iter().map(|why| format!("        not shared: {why}")));
        lines.extend(entry.why_not_streamed.iter().map(|why| format!("        not streamed: {why}")));
        lines.extend(entry.why_not_planned.iter().map(|why| format!("        not planned: {why}")));
        lines.extend(entry.advice.iter().map(|advice| format!("        try: {advice}")));
    }
}

fn add_findings(profile: &Profile, lines: &mut Vec<String>) {
    let limit = profile.limit.as_ref();
    for (index, Chain { members, peak, .. }) in profile.chains.iter().enumerate() {
        let role = if limit.is_some_and(|limit| limit.chain == Some(index)) { "; it sets the peak" } else { "" };
        let Members { first, last, count } = members;
        lines.push(format!("    chain of {count} ops from {first} to {last}: {}{role}", ByteSize(*peak)));
    }
    let point = |&(percent, peak): &(f64, u64)| format!("    with {percent:.1}% extra work: {}", ByteSize(peak));
    lines.extend(profile.curve.iter().map(point));
    lines.extend(profile.remedies.iter().map(|remedy| format!("    try: {remedy}")));
}
