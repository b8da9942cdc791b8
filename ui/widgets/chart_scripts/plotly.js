// All that rests on Plotly's private names. requirements.txt holds it to the tested version.

const PLOT = ".js-plotly-plot";
const CONTROLS = ".modebar, .updatemenu-container, .legend";
const PASSING = ".hoverlayer, .modebar";
const PLOTLY_STYLE = `
  ${PLOT} :is(.xtick, .ytick, .textpoint, .cbaxis, .cbtitle) text, ${PLOT} .bartext-outside {
    fill: currentColor !important; fill-opacity: 0.88 !important; }
  ${PLOT} .heatmap-label text { font-size: var(--value-size) !important; display: var(--values); }
  [data-fitted] .xtick text { font-size: var(--column-size) !important; }
  [data-outside] .ytick { visibility: var(--outside-labels, hidden); }
  [data-outside] :is(${PLOT}, .main-svg) { overflow: visible !important; }
  [data-layout="shown"] { opacity: 1 !important; }
  [data-layout="hidden"] { visibility: hidden; }
  [data-pointing] .nsewdrag { cursor: pointer !important; }`;

/** The plot in `frame`, once it is drawn. */
function drawnPlot(frame) {
  const plot = frame.querySelector(PLOT);
  return plot?._fullLayout?.xaxis?._length ? plot : null;
}

/** With Plotly's defaults filled in. */
const traces = (plot) => plot._fullData;
const layers = (plot) => [...plot.querySelectorAll("svg.main-svg")];
const dataLayer = (plot) => plot.querySelector(".cartesianlayer");

/** The part inside the axes, in pixels from the plot's corner. */
function area(plot) {
  const { l, t, w, h } = plot._fullLayout._size;
  return { x: l, y: t, width: w, height: h };
}

function pixel(plot, trace, letter, value) {
  const axis = plot._fullLayout[trace[`${letter}axis`].replace(letter, `${letter}axis`)];
  return axis._offset + axis.d2p(value);
}

function isZoomed(plot) {
  const { autorange, range, _rangeInitial0 } = plot._fullLayout.xaxis;
  return !autorange && range[0] !== _rangeInitial0;
}

function cellValues(plot) {
  return [...plot.querySelectorAll(".heatmap-label text")].map((text) => [text, text.__data__.z]);
}

function scatterGroups(plot) {
  const groups = [...plot.querySelectorAll(".scatterlayer .trace")];
  return groups.map((group) => [group, group.__data__[0].trace]);
}

/** Each label in a trace's group, with its point's place in the trace. */
function pointLabels(group) {
  return [...group.querySelectorAll(".textpoint text")].map((text) => [text, text.__data__.i]);
}
