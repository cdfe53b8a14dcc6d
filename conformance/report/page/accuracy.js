// The accuracy view: each cell's worst error, and for one cell, the error against the input with the limit drawn in.

const PLOT = { width: 900, height: 300, left: 56, right: 16, top: 12, bottom: 40 };
const LEAST_ULPS = 0.1;

function accuracyView() {
  const cells = data.accuracy;
  const ops = distinct(cells.map((cell) => cell.op));
  const backends = data.columns.filter((backend) => cells.some((cell) => cell.backend === backend));
  const dtypes = data.dtypes.filter((dtype) => cells.some((cell) => cell.dtype === dtype));
  const byKey = new Map(cells.map((cell) => [keyOf(cell.op, cell.backend, cell.dtype), cell]));
  const plot = h("div.plotted");
  const buttons = new Map();

  function show(cell) {
    for (const [each, button] of buttons) button.setAttribute("aria-pressed", each === cell);
    fill(plot, errorCard(cell));
  }
  function entry(op, backend, dtype) {
    const cell = byKey.get(keyOf(op, backend, dtype));
    if (!cell) return h("td");
    const onclick = () => (remember({ op, backend, dtype }), show(cell));
    const sign = cell.standing !== "pass" && `${STANDINGS[cell.standing][0]} `;
    const label = `${op} on ${backend}, ${dtype}: ${cell.text} ulp, ${STANDINGS[cell.standing][1]}`;
    buttons.set(cell, h(`button.ulps.${sign ? cell.standing : ""}`, { onclick, "aria-label": label }, sign, cell.text));
    return h("td", buttons.get(cell));
  }

  const columns = backends.map((backend) => [backend, dtypes.filter((dtype) => ops.some((op) => byKey.has(keyOf(op, backend, dtype))))]);
  const head = h(
    "thead",
    h("tr", h("th", { scope: "col", rowspan: 2 }, "op"), columns.map(([backend, own]) => h("th", { scope: "colgroup", colspan: own.length }, backend))),
    h("tr", columns.map(([, own]) => own.map((dtype) => h("th", { scope: "col" }, shortName(dtype))))),
  );
  const rows = ops.map((op) => h("tr", h("th", { scope: "row" }, op), columns.map(([backend, own]) => own.map((dtype) => entry(op, backend, dtype)))));
  const worst = cells.reduce((one, other) => (other.ulps > one.ulps ? other : one));
  show(byKey.get(keyOf(param("op"), param("backend"), param("dtype"))) ?? worst);
  const note = "In ulp, over the inputs that were tested. Subnormals that may be flushed, and inputs with an absolute limit, are left out.";
  return [plot, section("Worst error", note, h("div.card", scroller("Worst error", h("table.errors", head, h("tbody", rows)))))];
}

function errorCard(cell) {
  const about = facts([
    ["Worst", `${cell.text} ulp${cell.swept ? ", of every input" : ""}: ${cell.at}`],
    ["Limit", cell.limit],
    ["Absolute", cell.absolute > 0 && `${cell.absolute.toPrecision(2)} at worst, where the limit is an absolute one`],
  ]);
  return section(`${cell.op} on ${cell.backend}, ${cell.dtype}`, "The worst error in each band of inputs.", h("div.card.padded", scroller("Plot", errorPlot(cell)), about));
}

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return fill(element, children);
}

/** Binades near 1 are evenly spaced, and those further out ever closer. The sign gives the side. */
function placeOf(input, reach) {
  const squeezed = (exponent) => Math.asinh(exponent / 4);
  return input && Math.sign(input) * (1 + squeezed(Math.log2(Math.abs(input))) / squeezed(reach));
}

function errorPlot({ op, dtype, points, operand }) {
  const { width, height, left, right, top, bottom } = PLOT;
  const reach = { float16: 30, float64: 1300 }[dtype] ?? 180;
  const places = points.map(([input]) => placeOf(input, reach));
  const [first, last] = [Math.min(...places) - 0.04, Math.max(...places) + 0.04];
  const decades = Math.min(Math.ceil(Math.log10(Math.max(...points.map(([, ulps]) => 2 * ulps), 2 * Math.min(...points.map(([, , limit]) => limit)), 1))), 18);
  const x = (input) => left + ((placeOf(input, reach) - first) / (last - first)) * (width - left - right);
  const y = (ulps) => top + (1 - Math.min(Math.log10(Math.max(ulps, LEAST_ULPS) / LEAST_ULPS) / (decades + 1), 1)) * (height - top - bottom);
  const power = (exponent) => (Math.abs(exponent) < 3 ? String(10 ** exponent) : `1e${exponent}`);

  const levels = Array.from({ length: decades + 2 }, (_, at) => at - 1).filter((exponent) => exponent % Math.ceil((decades + 2) / 8) === 0);
  const marks = [-1, 1].flatMap((sign) => [0, 1, -1, 2, -2, 4, -4, 10, -10, 30, -30, 300, -300].map((exponent) => [x(sign * 10 ** exponent), (sign < 0 ? "−" : "") + power(exponent), exponent]));
  const ticks = [];
  for (const [at, text, exponent] of marks) {
    const isInside = at >= left && at <= width - right && Math.abs(exponent) * Math.log2(10) < reach;
    if (isInside && ticks.every(([other]) => Math.abs(other - at) > 46)) ticks.push([at, text]);
  }
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, class: "plot", role: "img", "aria-label": `The error of ${op} against ${operand}` },
    levels.map((exponent) => [
      svg("line", { x1: left, x2: width - right, y1: y(10 ** exponent), y2: y(10 ** exponent) }),
      svg("text", { x: left - 6, y: y(10 ** exponent) + 4, "text-anchor": "end" }, power(exponent)),
    ]),
    ticks.map(([at, text]) => [
      svg("line", { x1: at, x2: at, y1: top, y2: height - bottom }),
      svg("text", { x: at, y: height - bottom + 16, "text-anchor": "middle" }, text),
    ]),
    svg("text", { x: width / 2, y: height - 4, "text-anchor": "middle" }, `${operand}. The dashed line is the limit.`),
    svg("text", { transform: `translate(10 ${height / 2 - 14}) rotate(-90)`, "text-anchor": "middle" }, "error in ulp"),
    svg("polyline", { class: "limit", points: points.map(([input, , limit]) => `${x(input)},${y(limit)}`).join(" ") }),
    points.map(([input, ulps, limit]) => {
      const isOver = ulps > limit && ulps > 0.5;
      return svg("circle", { cx: x(input), cy: y(ulps), r: isOver ? 4.5 : 3, class: isOver ? "over" : "within" }, svg("title", {}, `${ulps} ulp at ${input}; the limit is ${limit}`));
    }),
  );
}
