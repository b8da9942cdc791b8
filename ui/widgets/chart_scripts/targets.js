// What can be chosen in a chart: cells, bars and dots. Places are pixels from the plot's corner.
// A target's `id` is what `mark` calls it, and core/figures/targets.py reads its name, x and y.

const REACH = 24;

function targetsOf(plot) {
  const listers = { heatmap: cells, bar: bars, scatter: dots };
  return traces(plot)
    .filter((trace) => trace.visible === true && trace.hoverinfo !== "skip")
    .flatMap((trace) => listers[trace.type]?.(plot, trace) ?? [])
    .filter(({ left, top }) => Number.isFinite(left + top));
}

function target(plot, trace, pointNumber, x, y, hovertext) {
  const text = String(hovertext ?? "");
  const [left, top] = [pixel(plot, trace, "x", x), pixel(plot, trace, "y", y)];
  const name = text.split("<br>")[0];
  return { curveNumber: trace.index, pointNumber, x, y, left, top, text, name };
}

const each = (values, at) => (typeof values === "object" ? values[at] : values);
const step = (plot, trace, letter) =>
  Math.abs(pixel(plot, trace, letter, 1) - pixel(plot, trace, letter, 0));

function cells(plot, trace) {
  const [width, height] = [step(plot, trace, "x"), step(plot, trace, "y")];
  return trace.z.flatMap((row, y) =>
    Array.from(row, (_, x) => {
      const cell = target(plot, trace, [y, x], x, y, trace.hovertext?.[y]?.[x]);
      const box = { x: cell.left - width / 2, y: cell.top - height / 2, width, height };
      return { ...cell, id: String([y, x]), box };
    }),
  );
}

/** A bar owns its row, or its column and label: a short one is as easy to hit as a long one. */
function bars(plot, trace) {
  const [width, height] = [step(plot, trace, "x"), step(plot, trace, "y")];
  return Array.from(trace.x, (x, at) => {
    const bar = target(plot, trace, at, x, trace.y[at], each(trace.hovertext, at));
    const [id, lane] =
      trace.orientation === "h"
        ? [bar.y, { y: bar.top - height / 2, height }]
        : [bar.x, { x: bar.left - width / 2, width, height: plot.clientHeight - area(plot).y - 2 }];
    const box = { ...area(plot), ...lane };
    const middle = { left: box.x + box.width / 2, top: box.y + box.height / 2 };
    return { ...bar, ...middle, id: String(id), box };
  });
}

function dots(plot, trace) {
  return Array.from(trace.x, (x, at) => ({
    ...target(plot, trace, at, x, trace.y[at], each(trace.hovertext, at)),
    id: String(trace.customdata?.[at] ?? at),
    radius: (each(trace.marker?.size, at) ?? 6) / 2,
  })).filter((dot) => dot.x !== null);
}

const holds = (box, left, top) =>
  box.x <= left && left < box.x + box.width && box.y <= top && top < box.y + box.height;

function least(items, cost, most = Infinity) {
  let best;
  for (const item of items) if (cost(item) < most) [best, most] = [item, cost(item)];
  return best;
}

/** A label comes first, since it is drawn on top; then a cell or bar; then the nearest dot. */
function targetAt(plot, targets, marked, { clientX, clientY }) {
  const corner = plot.getBoundingClientRect();
  let [left, top] = [clientX - corner.x, clientY - corner.y];
  const inside = area(plot);
  if (targets[0]?.box) {
    // A row's label chooses that row in the marked column, and a column's label the other way.
    const kept = marked ?? targets[0];
    if (left < inside.x) left = kept.left;
    else if (top < inside.y) top = kept.top;
    return targets.find(({ box }) => box && holds(box, left, top));
  }
  const distance = (dot) => Math.hypot(dot.left - left, dot.top - top);
  const visible = targets.filter((dot) => holds(inside, dot.left, dot.top));
  const touched = visible.filter((dot) => distance(dot) <= dot.radius);
  return (
    labelledAt(plot, targets, clientX, clientY) ??
    least(touched, distance) ??
    least(visible, (dot) => distance(dot) - dot.radius, REACH)
  );
}

function labelledAt(plot, targets, clientX, clientY) {
  const labels = scatterGroups(plot)
    .filter(([group]) => group.dataset.layout !== "hidden")
    .flatMap(([group, trace]) =>
      pointLabels(group).map(([text, at]) => ({ box: text.getBoundingClientRect(), trace, at })),
    )
    .filter(({ box }) => holds(box, clientX, clientY));
  // The boxes of two lines of text overlap where their letters do not.
  const label = least(labels, ({ box }) => Math.abs(box.y + box.height / 2 - clientY));
  if (!label) return undefined;
  const { trace, at } = label;
  return targets.find((dot) =>
    trace.ids ? dot.id === trace.ids[at] : dot.curveNumber === trace.index && dot.pointNumber === at,
  );
}

/** The next target in a direction. One that lies straight ahead beats a nearer one aside. */
function targetBeside(targets, from, [across, down]) {
  return least(targets, (to) => {
    const [x, y] = [to.left - from.left, to.top - from.top];
    const ahead = x * across + y * down;
    return ahead > 0.01 ? ahead + 2 * Math.abs(x * down + y * across) : Infinity;
  });
}
