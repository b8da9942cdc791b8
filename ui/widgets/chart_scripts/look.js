// What only the browser knows: the theme, and how wide a chart is drawn.

const SMALLEST_FONT = 9;
const MARK = "#E69F00";
const MARKS = ".halo, .outline";

/** Streamlit colours a heatmap once, in the theme of that moment. */
function followTheme(plot, colours) {
  const sequential = colours.map((colour, at) => [at / (colours.length - 1), colour]);
  const spelling = (scale) => scale.map(([, colour]) => colour.toLowerCase()).join();
  for (const { meta, colorscale, index } of traces(plot)) {
    const wanted = {
      sequential,
      diverging: colorscale && [colorscale[0], [0.5, colours[0]], colorscale.at(-1)],
    }[meta?.scale];
    if (wanted && spelling(wanted) !== spelling(colorscale))
      Plotly.restyle(plot, { colorscale: [wanted] }, [index]);
  }
}

/** Black or white, whichever stands out more, is never under 4.5:1. Plotly's grey can be 3:1. */
function colourValues(plot) {
  const { colorscale, zmin, zmax, meta } = traces(plot)[0];
  if (!meta?.scale) return;
  const stops = colorscale.map(([at, hex]) => ({
    at,
    rgb: [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16) / 255),
  }));
  for (const [text, value] of cellValues(plot)) {
    const at = Math.min(1, Math.max(0, (value - zmin) / (zmax - zmin)));
    const next = Math.max(1, stops.findIndex((stop) => stop.at >= at));
    const [low, high] = [stops[next - 1], stops[next]];
    const share = (at - low.at) / (high.at - low.at);
    const rgb = low.rgb.map((part, channel) => part + (high.rgb[channel] - part) * share);
    text.style.fill = luminance(rgb) > 0.179 ? "#000" : "#fff";
  }
}

/** As WCAG defines it. */
function luminance(rgb) {
  const [red, green, blue] = rgb.map((part) =>
    part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Shrinks a heatmap's labels and values to its cells, and hides values that cannot be read. */
function fitCells(frame, plot) {
  const fit = plot.layout.meta;
  frame.toggleAttribute("data-fitted", Boolean(fit?.value_ems));
  frame.toggleAttribute("data-outside", Boolean(fit?.outside));
  if (!fit?.value_ems) return;
  const cell = area(plot).width / fit.columns;
  const valueSize = Math.min(fit.font - 1, cell / fit.value_ems);
  frame.style.setProperty("--value-size", `${valueSize}px`);
  frame.style.setProperty("--values", valueSize < SMALLEST_FONT ? "none" : "inline");
  frame.style.setProperty("--column-size", `${Math.min(fit.font, cell / fit.label_ems)}px`);
  frame.style.setProperty("--outside", `${fit.outside}px`);
}

/** A map comes with its labels laid out for several widths. This shows the widest that fits. */
function chooseLayout(plot) {
  const groups = scatterGroups(plot).filter(([, trace]) => trace.meta?.width);
  const widths = groups.map(([, trace]) => trace.meta.width);
  const best = Math.max(Math.min(...widths), ...widths.filter((it) => it <= area(plot).width));
  for (const [group, trace] of groups)
    group.dataset.layout = trace.meta.width === best ? "shown" : "hidden";
}

/** Draws over the figure, which would be drawn anew if the mark were part of it. */
function drawMarks(plot, marked, linked, cursor) {
  plot.querySelectorAll(MARKS).forEach((old) => old.remove());
  const [under, over] = [clipped(area(plot)), shape("g", { class: "outline" })];
  under.classList.add("halo");
  const outline = (target, style) =>
    target.box
      ? shape("rect", { ...target.box, rx: 2, fill: "none", ...style })
      : shape("circle", { cx: target.left, cy: target.top, r: 13, fill: "none", ...style });
  if (marked?.box) over.append(outline(marked, { stroke: MARK, "stroke-width": 3 }));
  else if (marked) {
    const from = { x1: marked.left, y1: marked.top, stroke: MARK, opacity: 0.5 };
    under.append(outline(marked, { r: 16, fill: MARK, "fill-opacity": 0.35, stroke: MARK }));
    under.append(...linked.map((to) => shape("line", { ...from, x2: to.left, y2: to.top })));
  }
  const dashed = { stroke: "#D55E00", "stroke-width": 3, "stroke-dasharray": "5 3" };
  if (cursor) over.append(outline(cursor, dashed));
  dataLayer(plot).before(under);
  dataLayer(plot).after(over);
}

/** Shows only what lies in `box`. */
const clipped = (box) => shape("svg", { ...box, viewBox: Object.values(box).join(" ") });

function shape(name, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}
