"use strict";
// The charts. Those over time draw on a canvas, so that ten thousand buffers cost no elements.

const MARGIN = { left: 66, right: 6, top: 18, bottom: 20 };
const colors = new Map();

function color(name) {
  if (!colors.has(name)) colors.set(name, getComputedStyle(document.body).getPropertyValue(`--${name}`));
  return colors.get(name);
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== null));
  return made;
}

function size(bytes) {
  if (bytes === null) return "dynamic size";
  const unit = Math.min(4, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return `${Number((bytes / 1024 ** unit).toFixed(2))} ${["B", "KiB", "MiB", "GiB", "TiB"][unit]}`;
}

// Gives each time at which a buffer starts or ends the next step, so that ops without buffers take no room.
function stepsOf(profile) {
  const times = new Set([0, profile.end, profile.peak_time, profile.peak_time + 1]);
  for (const buffer of profile.buffers) [...buffer.allocated, ...buffer.live].forEach((time) => times.add(time));
  for (const chain of profile.chains) chain.time.forEach((time) => times.add(time));
  return new Map([...times].sort((a, b) => a - b).map((time, step) => [time, step]));
}

// Axes, zooming and hovering. `paint(plot)` draws the data, and `find(step, bytes, plot)` says what lies at a point.
class Plot {
  constructor(parent, profile, steps, height, paint, find) {
    Object.assign(this, { paint, find, peak: steps.get(profile.peak_time) + 0.5, hasPeak: profile.peak_op !== null });
    this.view = this.whole = { from: 0, to: steps.size - 1, low: 0, high: Math.max(height, 1) };
    this.canvas = element("canvas", { role: "img", ariaLabel: `Chart with a peak of ${size(profile.peak)}` });
    this.marker = element("div", { className: "marker", hidden: true });
    parent.append(element("div", { className: "plot" }, this.canvas, this.marker));
    this.canvas.onmousedown = (event) => (this.anchor = [event.offsetX, event.offsetY]);
    this.canvas.onmousemove = (event) => this.move(event);
    this.canvas.onmouseup = (event) => this.zoom(event);
    this.canvas.onmouseleave = () => this.rest();
    this.canvas.ondblclick = () => this.show(this.whole);
    new ResizeObserver(() => this.show(this.view)).observe(this.canvas);
  }

  x(step) { return MARGIN.left + ((step - this.view.from) / (this.view.to - this.view.from)) * this.width; }
  y(bytes) { return MARGIN.top + ((this.view.high - bytes) / (this.view.high - this.view.low)) * this.height; }
  step(x) { return this.view.from + ((x - MARGIN.left) / this.width) * (this.view.to - this.view.from); }
  bytes(y) { return this.view.high - ((y - MARGIN.top) / this.height) * (this.view.high - this.view.low); }

  // Anything smaller than a pixel is still drawn, and anything large enough gets a gap around it.
  box(from, to, low, high, fill, alpha = 1, gap = 0) {
    const [x, y] = [this.x(from), this.y(high)];
    const extent = (length) => (length > 3 ? length - gap : Math.max(length, 0.6));
    Object.assign(this.context, { fillStyle: fill, globalAlpha: alpha });
    this.context.fillRect(x, y, extent(this.x(to) - x), extent(this.y(low) - y));
  }

  // One filled outline, since boxes side by side would show seams.
  area(points, fill) {
    const context = this.context;
    context.beginPath();
    context.moveTo(this.x(0), this.y(0));
    for (const [from, to, bytes] of points) [from, to].forEach((step) => context.lineTo(this.x(step), this.y(bytes)));
    context.lineTo(this.x(this.whole.to), this.y(0));
    context.fillStyle = fill;
    context.fill();
  }

  show(view) {
    const { clientWidth, clientHeight } = this.canvas;
    this.view = view;
    this.width = clientWidth - MARGIN.left - MARGIN.right;
    this.height = clientHeight - MARGIN.top - MARGIN.bottom;
    Object.assign(this.canvas, { width: clientWidth * devicePixelRatio, height: clientHeight * devicePixelRatio });
    const context = (this.context = this.canvas.getContext("2d"));
    context.scale(devicePixelRatio, devicePixelRatio);
    this.axes();
    context.save();
    context.beginPath();
    context.rect(MARGIN.left, MARGIN.top, this.width, this.height);
    context.clip();
    this.paint(this);
    context.restore();
    if (this.hasPeak && view.from <= this.peak && this.peak <= view.to) {
      Object.assign(context, { fillStyle: color("peak"), textAlign: "center" });
      context.fillRect(this.x(this.peak) - 0.5, MARGIN.top - 4, 1, this.height + 4);
      context.fillText("peak", Math.min(this.x(this.peak), clientWidth - 16), MARGIN.top - 7);
    }
  }

  axes() {
    const { context, view } = this;
    const tick = 2 ** Math.max(0, Math.ceil(Math.log2((view.high - view.low) / 5)));
    Object.assign(context, { font: "11px system-ui, sans-serif", textAlign: "right" });
    for (let line = 0; line < 6; line++) {
      const bytes = (Math.ceil(view.low / tick) + line) * tick;
      if (bytes > view.high) break;
      context.fillStyle = color("rule");
      context.fillRect(MARGIN.left, this.y(bytes), this.width, 1);
      context.fillStyle = color("muted");
      context.fillText(size(bytes), MARGIN.left - 6, this.y(bytes) + 4);
    }
    const label = view === this.whole ? "program order →" : "zoomed in: double-click to reset";
    context.fillText(label, MARGIN.left + this.width, MARGIN.top + this.height + 15);
  }

  mark(xs, ys) {
    const ends = (pair, start, length) => pair.map((at) => Math.min(Math.max(at, start), start + length)).sort((a, b) => a - b);
    const [[left, right], [top, bottom]] = [ends(xs, MARGIN.left, this.width), ends(ys, MARGIN.top, this.height)];
    this.marker.style.cssText = `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
    this.marker.hidden = false;
    return { from: this.step(left), to: this.step(right), low: this.bytes(bottom), high: this.bytes(top) };
  }

  move(event) {
    const tooltip = document.getElementById("tooltip");
    if (this.anchor) {
      tooltip.hidden = true;
      return void this.mark([this.anchor[0], event.offsetX], [this.anchor[1], event.offsetY]);
    }
    const found = this.find(this.step(event.offsetX), this.bytes(event.offsetY), this);
    if (!found) return this.rest();
    this.mark([this.x(found.from), this.x(found.to)], [this.y(found.low), this.y(found.high)]);
    tooltip.replaceChildren(found.details);
    tooltip.hidden = false;
    const beside = (at, length, room) => `${Math.max(0, at + 16 + length > room ? at - 16 - length : at + 16)}px`;
    tooltip.style.left = beside(event.clientX, tooltip.offsetWidth, innerWidth);
    tooltip.style.top = beside(event.clientY, tooltip.offsetHeight, innerHeight);
  }

  zoom(event) {
    const [x, y] = this.anchor ?? [event.offsetX, event.offsetY];
    // A flat drag zooms in on time alone.
    const ys = Math.abs(y - event.offsetY) > 8 ? [y, event.offsetY] : [-Infinity, Infinity];
    const view = this.mark([x, event.offsetX], ys);
    this.rest();
    if (Math.abs(x - event.offsetX) > 4 && view.from < view.to && view.low < view.high) this.show(view);
  }

  rest() {
    this.anchor = null;
    this.marker.hidden = document.getElementById("tooltip").hidden = true;
  }
}

function plotTotals(parent, profile, steps, height, describeChain) {
  const spans = profile.samples.map(([time, allocated, live], index) => (
    { from: steps.get(time), to: steps.get(profile.samples[index + 1]?.[0] ?? profile.end), allocated, live }
  ));
  const chains = profile.chains.map((chain, index) => {
    const [from, to] = chain.time.map((time) => steps.get(time));
    return { chain, from, to, fill: color(index === profile.limit?.chain ? "peak" : "chain") };
  });
  const paint = (plot) => {
    for (const { from, to, fill } of chains) plot.box(from, to, plot.view.low, plot.view.high, fill, 0.13, 1);
    plot.context.globalAlpha = 1;
    plot.area(spans.map((span) => [span.from, span.to, span.allocated]), color("held"));
    plot.area(spans.map((span) => [span.from, span.to, span.live]), color("heap"));
    for (const { from, to, fill } of chains) plot.box(from, to, plot.bytes(MARGIN.top + 5), plot.view.high, fill, 1, 1);
  };
  return new Plot(parent, profile, steps, height, paint, (step) => {
    const span = spans.find((each) => each.from <= step && step < each.to);
    const running = chains.find((each) => each.from <= step && step < each.to);
    const details = span && element("div", {},
      element("div", { className: "buffer" }, `${size(span.allocated)} allocated, ${size(span.live)} live`),
      running ? describeChain(running.chain) : null);
    return span && { ...span, low: 0, high: span.allocated, details };
  });
}

function plotBuffers(parent, profile, steps, height, describe) {
  const boxes = profile.buffers.filter((buffer) => buffer.drawn_at !== null).map((buffer) => {
    const [from, to] = buffer.allocated.map((time) => steps.get(time));
    return { buffer, from, to, low: buffer.drawn_at, high: buffer.drawn_at + buffer.bytes };
  });
  const fills = { heap: "heap", result: "result", planned: "planned", arena: "planned" };
  const paint = (plot) => {
    for (const { buffer, from, to, low, high } of boxes) {
      const fill = color(fills[buffer.kind] ?? "other");
      if (buffer.kind !== "planned") plot.box(from, to, low, high, fill, buffer.kind === "arena" ? 0.12 : 0.25, 1);
      if (buffer.kind !== "arena") plot.box(...buffer.live.map((time) => steps.get(time)), low, high, fill, 1, 1);
    }
  };
  return new Plot(parent, profile, steps, height, paint, (step, bytes, plot) => {
    // The nearest within a few pixels, so that tiny buffers can be hit. An arena yields to what it holds.
    const [x, y] = [plot.x(step), plot.y(bytes)];
    let [nearest, least] = [null, 3];
    for (const box of boxes) {
      const outside = Math.max(0, plot.x(box.from) - x, x - plot.x(box.to), plot.y(box.high) - y, y - plot.y(box.low));
      const distance = outside + (box.buffer.kind === "arena" ? 2.9 : 0);
      if (distance < least) [nearest, least] = [box, distance];
    }
    return nearest && { ...nearest, details: describe(nearest.buffer) };
  });
}

// Steps, since a share between two points buys only the lower one's peak.
function plotCurve(curve) {
  const shape = (tag, attributes, ...children) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
    made.append(...children);
    return made;
  };
  const [most, highest] = [Math.max(100, curve.at(-1)[0]), Math.max(curve[0][1], 1)];
  const x = (percent) => MARGIN.left + (percent / most) * 460;
  const y = (bytes) => 180 - (bytes / highest) * 165;
  const grid = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
    shape("line", { x1: x(0), x2: x(most), y1: y(share * highest), y2: y(share * highest) }),
    shape("text", { x: x(0) - 8, y: y(share * highest) + 4, "text-anchor": "end" }, size(share * highest)),
    shape("text", { x: x(share * most), y: 197, "text-anchor": "middle" }, `${Math.round(share * most)}%`),
  ]);
  const corners = curve.flatMap(([percent, bytes], index) => [percent, curve[index + 1]?.[0] ?? most].map((at) => [x(at), y(bytes)]));
  const dots = curve.map(([percent, bytes]) => (
    shape("circle", { cx: x(percent), cy: y(bytes), r: 4 }, shape("title", {}, `${size(bytes)} for ${percent}% more work`))
  ));
  const attributes = { viewBox: "-16 0 566 202", role: "img", "aria-label": "Peak against extra work" };
  return shape("svg", attributes, ...grid, shape("polyline", { points: corners.join(" ") }), ...dots);
}
