// <lightbox-chart> stands beside a Plotly chart, inside its frame, and handles mouse, finger and
// keys for it. Plotly's own handling keeps a text box from losing focus, stops a swipe from
// scrolling, reports a tap late, and knows nothing of labels.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LONGEST_SLIP = 10;
const FRAME = '[data-testid="stVerticalBlock"]';
const FRAME_ATTRIBUTES = ["tabindex", "role", "aria-label", "data-chart", "data-fitted", "data-outside"];

class Chart extends HTMLElement {
  options = { linked: [] };
  targets = [];

  connectedCallback() {
    this.frame = this.closest(FRAME);
    Object.assign(this.frame, { tabIndex: 0, role: "application" });
    this.frame.dataset.chart = "";
    this.ariaLive = "polite";
    this.listening = new AbortController();
    const { signal } = this.listening;
    const on = (type, handle) =>
      this.frame.addEventListener(type, handle, { capture: true, passive: true, signal });
    on("pointerdown", (event) => this.press(event));
    on("mousedown", (event) => this.shield(event));
    on("touchstart", (event) => this.shield(event));
    on("mousemove", (event) => this.hover(event));
    on("blur", () => this.moveCursor(undefined));
    this.frame.addEventListener("mouseleave", () => this.tell(undefined), { signal });
    this.frame.addEventListener("keydown", (event) => this.key(event), { signal });
    this.watcher = new MutationObserver((changes) => {
      if (changes.some(isRedrawing)) this.dress();
    });
    const redrawn = { childList: true, subtree: true, attributeFilter: ["transform"] };
    this.watcher.observe(this.frame, redrawn);
  }

  disconnectedCallback() {
    this.listening.abort();
    this.watcher.disconnect();
    // Streamlit may use the frame again, for something that is no chart.
    if ([...this.frame.querySelectorAll("lightbox-chart")].some((it) => it.frame === this.frame)) return;
    for (const name of FRAME_ATTRIBUTES) this.frame.removeAttribute(name);
  }

  /** Called by Streamlit when the options or the theme change. */
  update(options, send) {
    Object.assign(this, { options, send });
    const keys = `Arrow keys move${options.clickable ? ", and Enter chooses" : ""}.`;
    this.frame.ariaLabel = `${options.alt}. ${keys}`;
    this.dress();
  }

  get plot() {
    const plot = drawnPlot(this.frame);
    return plot?.closest(FRAME) === this.frame ? plot : null;
  }

  get marked() {
    const { mark } = this.options;
    // In a heatmap, a number alone marks a whole row.
    const first = this.find([mark, 0]);
    if (!first) return this.find(mark);
    return { ...first, box: { ...first.box, width: area(this.plot).width } };
  }

  find(id) {
    return this.targets.find((target) => target.id === String(id));
  }

  dress() {
    const { plot } = this;
    if (!plot || !dataLayer(plot)) return;
    fitCells(this.frame, plot);
    chooseLayout(plot);
    colourValues(plot);
    this.targets = targetsOf(plot);
    this.moveCursor(this.find(this.cursor?.id));
    // Not at once: Plotly may be in the middle of drawing.
    cancelAnimationFrame(this.theming);
    this.theming = requestAnimationFrame(() => {
      const colours = getComputedStyle(this).getPropertyValue("--st-chart-sequential-colors");
      if (this.plot && colours) followTheme(this.plot, colours.trim().split(/\s*,\s*/));
    });
  }

  under(event) {
    if (!this.plot || !this.options.clickable || event.target.closest(CONTROLS)) return undefined;
    return targetAt(this.plot, this.targets, this.marked, event);
  }

  /** Chooses what was there at the press: by the release, a paste may have replaced the chart. */
  press(down) {
    if (down.button !== 0) return;
    const target = this.under(down);
    const held = new AbortController();
    const release = (up) => {
      held.abort();
      const slip = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY);
      if (up.type === "pointerup" && slip <= LONGEST_SLIP) this.choose(target);
    };
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, release, { signal: held.signal });
  }

  /** Plotly gets a press only to pan or zoom. A finger scrolls the page until the map is zoomed. */
  shield(event) {
    const { plot, options } = this;
    if (!plot || event.target.closest(CONTROLS)) return;
    const drags = options.zoom && plot.layout.dragmode;
    if (!(drags && (event.type === "mousedown" || isZoomed(plot)))) event.stopPropagation();
  }

  hover(event) {
    if (!this.options.clickable || event.buttons) return;
    event.stopPropagation();
    const target = this.under(event);
    this.frame.toggleAttribute("data-pointing", Boolean(target));
    this.tell(target);
  }

  key(event) {
    if (event.target !== this.frame || !this.plot) return;
    const from = this.cursor ?? this.marked;
    if (event.key in ARROWS) {
      const next = from ? targetBeside(this.targets, from, ARROWS[event.key]) : this.targets[0];
      this.moveCursor(next ?? from);
      this.tell(this.cursor);
      this.textContent = spoken(this.cursor?.text ?? "");
    } else if (event.key === "Enter" || event.key === " ") this.choose(from);
    else return;
    event.preventDefault();
  }

  moveCursor(target) {
    if (this.cursor && !target) this.tell(undefined);
    this.cursor = target;
    if (!this.plot) return;
    const linked = this.options.linked.map((id) => this.find(id)).filter(Boolean);
    drawMarks(this.plot, this.marked, linked, target);
  }

  /** Shows the target's hover box. */
  tell(target) {
    if (!this.plot || target === this.told) return;
    this.told = target;
    if (!target) return Plotly.Fx.unhover(this.plot);
    const { curveNumber, pointNumber, x, y } = target;
    const isCell = Array.isArray(pointNumber); // which Plotly finds only by its place
    Plotly.Fx.hover(this.plot, isCell ? { xval: x, yval: y } : [{ curveNumber, pointNumber }]);
  }

  choose(target) {
    if (!target || !this.options.clickable) return;
    if (this.cursor) this.moveCursor(target);
    // Leaving a text box sends its text, which must go first.
    if (document.activeElement !== this.frame) document.activeElement?.blur();
    const { name, x, y } = target;
    // The time makes a second click on the same target a change of state too.
    setTimeout(() => this.send({ name, x, y, time: Date.now() }));
  }
}

/** Answering a change of marks with new marks would never end. */
function isRedrawing({ target, addedNodes, removedNodes }) {
  const nodes = [...addedNodes, ...removedNodes];
  const onlyMarks = nodes.length && nodes.every((node) => node.matches?.(MARKS));
  return !onlyMarks && !target.closest(`lightbox-chart, ${PASSING}`);
}

/** Hover text is markup, in which users' words are escaped. */
function spoken(markup) {
  const page = new DOMParser().parseFromString(markup.replaceAll("<br>", ", "), "text/html");
  return page.body.textContent;
}

if (!customElements.get("lightbox-chart")) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: PLOTLY_STYLE }));
  customElements.define("lightbox-chart", Chart);
}
