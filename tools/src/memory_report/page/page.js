// Fills the page from the report's JSON. Strings from the report only ever become text nodes.

const report = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const FIRST_LISTED = 8;

const reason = (label, text) => (text === null ? null : element("p", {}, element("em", {}, `${label}: `), text));
const site = (op) => [op.op, op.location].filter(Boolean).join(" at ");

function card(buffer, ...reasons) {
  const facts = [buffer.op, buffer.location, buffer.offset === null ? null : `offset ${buffer.offset} in the arena`];
  return element("div", { className: "buffer" },
    element("b", { title: buffer.bytes === null ? "" : `${buffer.bytes} bytes` }, size(buffer.bytes)),
    element("code", {}, element("b", {}, buffer.name), buffer.type === null ? null : ` : ${buffer.type}`),
    element("p", {}, element("small", {}, facts.filter(Boolean).join(" · "))),
    ...reasons);
}

function describeObstacle(buffer) {
  return card(buffer, reason("Obstacle", buffer.obstacle), reason("Try", buffer.advice));
}

function describeChain(chain, note = "") {
  return element("div", { className: "buffer" }, element("b", {}, size(chain.peak)),
    `A chain of ${chain.ops} ops${note}`, element("p", {}, element("small", {}, `${site(chain.first)} to ${site(chain.last)}`)));
}

function describe(buffer) {
  return card(buffer,
    reason("Not freed earlier", buffer.why_not_freed),
    reason("Not shared", buffer.why_not_shared),
    reason("Not streamed", buffer.why_not_streamed),
    reason("Not planned", buffer.why_not_planned));
}

function list(parent, items, show = describe, count = FIRST_LISTED) {
  parent.append(...items.slice(0, count).map((item) => show(item)));
  if (items.length <= count) return;
  const more = element("button", {}, `Show more (${items.length - count} left)`);
  more.onclick = () => {
    more.remove();
    list(parent, items.slice(count), show, 100);
  };
  parent.append(more);
}

function showFindings({ limit, chains, buffers, remedies, curve }) {
  const chain = chains[limit?.chain];
  const place = chain ? `The chain of ${chain.ops} ops from ${site(chain.first)} to ${site(chain.last)}` : limit && site(limit.op);
  byId("limit").replaceChildren(element("p", {}, place ?? "Nothing is allocated."));
  list(byId("limit"), (limit?.buffers ?? []).map((index) => buffers[index]), describeObstacle, 3);
  const texts = remedies.length ? remedies.map((each) => each.text) : ["No trial has found a way."];
  byId("remedies").replaceChildren(...texts.map((text) => element("li", {}, text)));
  byId("curve").replaceChildren(...(curve.length ? [plotCurve(curve)] : []));
  byId("options").hidden = !curve.length;
  byId("streamed").hidden = !chains.length;
  byId("chains").replaceChildren();
  list(byId("chains"), chains, (each) => describeChain(each, each === chain ? ", which sets the peak" : ""));
}

function figures(profiles) {
  const figure = (label, text, note) => element("div", { className: "figure" },
    element("small", {}, label), element("b", {}, profiles.map(text).join(" → ")), element("small", {}, note));
  const [first, last] = [profiles[0], profiles.at(-1)];
  const plus = (bytes, isPartial) => size(bytes) + (isPartial ? " + ?" : "");
  const ratio = first.peak / last.peak;
  let change = ratio > 1 ? `${ratio.toFixed(2)}× lower` : `${(1 / ratio).toFixed(2)}× higher`;
  if (first.peak === last.peak || !first.peak || !last.peak) change = "most bytes allocated at once";
  if (profiles.some((each) => each.uncounted.length)) change = "the static part only";
  return [
    figure("Peak", (each) => plus(each.peak, each.uncounted.length), change),
    figure("Lower bound", (each) => size(each.lower_bound), "most bytes live at once"),
    figure("Arena", (each) => (each.arena_size === null ? "none" : size(each.arena_size)),
      last.arena_size === null ? "--plan-memory makes one" : `its lower bound is ${size(last.arena_lower_bound)}`),
    figure("Copied", (each) => plus(each.bytes_copied, each.dynamic_copies), profiles.some((each) => each.dynamic_copies) ? "in one call; ? is dynamic" : "in one call"),
    ...(last.extra_work === null ? [] : [figure("Extra work", (each) => `${each.extra_work ?? 0}%`, "at most, for a lower peak")]),
    ...(last.slowdown === null ? [] : [figure("Slower by", (each) => `${each.slowdown ?? 0}%`, "an estimate; the budget needs it")]),
  ];
}

function showFunction() {
  const chosen = report.functions[byId("function").selectedIndex];
  const stages = [["Before", chosen.before], ["After", chosen.after]].filter(([, profile]) => profile);
  const profiles = stages.map(([, profile]) => profile);
  const uncounted = [...new Set(profiles.flatMap((profile) => profile.uncounted))];
  byId("figures").replaceChildren(...figures(profiles));
  const formulas = stages.filter(([, profile]) => profile.peak_formula)
    .map(([stage, profile]) => ` ${stage}, the peak is ${profile.peak_formula} bytes.`);
  byId("uncounted").textContent = (uncounted.length ? `Not counted or drawn: ${uncounted.join("; ")}.` : "") + formulas.join("");
  showFindings(profiles.at(-1));
  ["totals", "buffers", "peaks"].forEach((id) => byId(id).replaceChildren());
  for (const [stage, profile] of stages) {
    const panel = (id, note) => byId(id).appendChild(element("div", {}, element("h3", {}, `${stage} `, element("small", {}, note))));
    const [steps, op] = [stepsOf(profile), profile.peak_op];
    const scaled = byId("same-scale").checked ? profiles : [profile];
    plotTotals(panel("totals", `peak ${size(profile.peak)}`), profile, steps, Math.max(...scaled.map((each) => each.peak)), describeChain);
    const top = profile.buffers.reduce((most, buffer) => Math.max(most, buffer.drawn_at + buffer.bytes), 0);
    const count = profile.buffers.filter((buffer) => buffer.kind !== "arena").length;
    plotBuffers(panel("buffers", `${count.toLocaleString("en")} in all`), profile, steps, top, describe);
    const peak = panel("peaks", op ? site(op) : "nothing is allocated");
    list(peak.appendChild(element("div", {})), profile.at_peak.map((index) => profile.buffers[index]));
    const undrawn = profile.buffers.filter((buffer) => buffer.bytes === null);
    if (undrawn.length) list(peak.appendChild(element("div", {}, element("h3", {}, "All of dynamic size"))), undrawn);
  }
}

byId("input").textContent = report.input;
if (report.functions.length) {
  const peaks = report.functions.map((each) => (each.before ?? each.after).peak);
  report.functions.forEach((each) => byId("function").append(element("option", {}, `@${each.name}`)));
  byId("function").selectedIndex = peaks.reduce((best, peak, index) => (peak > peaks[best] ? index : best), 0);
  byId("function").onchange = byId("same-scale").onchange = showFunction;
  showFunction();
} else {
  byId("report").replaceChildren(element("section", {}, "The input has no function with a body."));
}
