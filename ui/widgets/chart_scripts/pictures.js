// <lightbox-pictures> offers each chart on the page as a PNG or an SVG, exactly as it is drawn.

const PNG_SCALE = 3;
const MOST_PNG_PIXELS = 16e6; // a phone's canvas holds no more
const BORDER = 12;
const STYLED = ["fill", "fill-opacity", "font-size", "opacity"];

class Pictures extends HTMLElement {
  connectedCallback() {
    this.list();
    // A menu can open before the charts are drawn, and stay open while they change.
    this.listing = setInterval(() => this.list(), 300);
  }

  disconnectedCallback() {
    clearInterval(this.listing);
  }

  list() {
    const charts = [...document.querySelectorAll("lightbox-chart")].filter((it) => it.plot && it.send);
    const names = charts.map((chart) => chart.options.alt).join();
    this.charts = charts;
    if (names === this.names) return;
    this.names = names;
    this.replaceChildren(...charts.map((chart, at) => this.line(chart.options, at)));
  }

  line({ alt, stem }, at) {
    const made = (name, properties) => Object.assign(document.createElement(name), properties);
    const button = (kind) => {
      const download = `${stem}.${kind}`;
      const onclick = async () => {
        const href = URL.createObjectURL(await picture(this.charts[at], kind));
        made("a", { href, download }).click();
        setTimeout(() => URL.revokeObjectURL(href), 10_000);
      };
      return made("button", { textContent: kind.toUpperCase(), ariaLabel: download, onclick });
    };
    const line = made("div");
    line.append(made("span", { textContent: alt }), button("png"), button("svg"));
    return line;
  }
}

async function picture({ plot }, kind) {
  const left = BORDER + (plot.layout.meta?.outside ?? 0);
  const [width, height] = [plot.clientWidth + left + BORDER, plot.clientHeight + 2 * BORDER];
  const whole = { x: -left, y: -BORDER, width, height };
  const svg = clipped(whole);
  const background = shape("rect", { ...whole, fill: layers(plot)[0].style.backgroundColor });
  const font = Object.assign(shape("style"), { textContent: await fontFace(plot) });
  svg.append(font, background, ...layers(plot).flatMap(styledParts));
  const file = new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
  if (kind === "svg") return file;
  const image = Object.assign(new Image(), { src: await dataUrl(file) });
  await image.decode();
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PNG_PIXELS / (width * height)));
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** A copy of a layer's parts that needs none of the page's style sheets. */
function styledParts(layer) {
  const copy = layer.cloneNode(true);
  const copies = copy.querySelectorAll("*");
  layer.querySelectorAll("*").forEach((part, at) => {
    const style = getComputedStyle(part);
    if (part.matches(`${PASSING}, .outline, [data-layout="hidden"]`) || style.display === "none")
      copies[at].remove();
    else if (part.matches("text, [data-layout]"))
      for (const name of STYLED) copies[at].style.setProperty(name, style.getPropertyValue(name));
  });
  return [...copy.children];
}

/** The page's typeface, embedded: in a wider one, labels would overlap. */
async function fontFace(plot) {
  const family = getComputedStyle(plot).fontFamily.split(",")[0];
  const own = [...document.styleSheets].filter((sheet) => sheet.href?.startsWith(location.origin));
  const face = own
    .flatMap((sheet) => [...sheet.cssRules])
    .find(({ style }) => style?.src && style.fontFamily === family && style.fontStyle !== "italic");
  if (!face) return "";
  const [, address] = face.style.src.match(/url\("(.*?)"\)/);
  const file = await fetch(new URL(address, face.parentStyleSheet.href));
  return face.cssText.replace(address, await dataUrl(await file.blob()));
}

function dataUrl(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
}

if (!customElements.get("lightbox-pictures")) customElements.define("lightbox-pictures", Pictures);
