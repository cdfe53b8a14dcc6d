// The error of one cell against its input, with the limit drawn in.

const PLOT = { width: 440, height: 250, left: 48, right: 12, top: 10, bottom: 38 };
const LEAST_ULPS = 0.1;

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
  const decades = Math.min(
    Math.ceil(
      Math.log10(
        Math.max(...points.map(([, ulps]) => 2 * ulps), 2 * Math.min(...points.map(([, , limit]) => limit)), 1),
      ),
    ),
    18,
  );
  const x = (input) => left + ((placeOf(input, reach) - first) / (last - first)) * (width - left - right);
  const y = (ulps) =>
    top +
    (1 - Math.min(Math.log10(Math.max(ulps, LEAST_ULPS) / LEAST_ULPS) / (decades + 1), 1)) * (height - top - bottom);
  const power = (exponent) => (Math.abs(exponent) < 3 ? String(10 ** exponent) : `1e${exponent}`);

  const levels = Array.from({ length: decades + 2 }, (_, at) => at - 1).filter(
    (exponent) => exponent % Math.ceil((decades + 2) / 8) === 0,
  );
  const marks = [-1, 1].flatMap((sign) =>
    [0, 1, -1, 2, -2, 4, -4, 10, -10, 30, -30, 300, -300].map((exponent) => [
      x(sign * 10 ** exponent),
      (sign < 0 ? "−" : "") + power(exponent),
      exponent,
    ]),
  );
  const ticks = [];
  for (const [at, text, exponent] of marks) {
    const isInside = at >= left && at <= width - right && Math.abs(exponent) * Math.log2(10) < reach;
    if (isInside && ticks.every(([other]) => Math.abs(other - at) > 42)) ticks.push([at, text]);
  }
  return svg(
    "svg",
    {
      viewBox: `0 0 ${width} ${height}`,
      class: "plot",
      role: "img",
      "aria-label": `The error of ${op} against ${operand}`,
    },
    levels.map((exponent) => [
      svg("line", { x1: left, x2: width - right, y1: y(10 ** exponent), y2: y(10 ** exponent) }),
      svg("text", { x: left - 6, y: y(10 ** exponent) + 4, "text-anchor": "end" }, power(exponent)),
    ]),
    ticks.map(([at, text]) => [
      svg("line", { x1: at, x2: at, y1: top, y2: height - bottom }),
      svg("text", { x: at, y: height - bottom + 16, "text-anchor": "middle" }, text),
    ]),
    svg("text", { x: width / 2, y: height - 4, "text-anchor": "middle" }, operand),
    svg("text", { transform: `translate(10 ${height / 2 - 14}) rotate(-90)`, "text-anchor": "middle" }, "error in ulp"),
    svg("polyline", { class: "limit", points: points.map(([input, , limit]) => `${x(input)},${y(limit)}`).join(" ") }),
    points.map(([input, ulps, limit]) => {
      const isOver = ulps > limit && ulps > 0.5;
      return svg(
        "circle",
        { cx: x(input), cy: y(ulps), r: isOver ? 3.5 : 2.2, class: isOver ? "over" : "within" },
        svg("title", {}, `${ulps} ulp at ${input}; the limit is ${limit}`),
      );
    }),
  );
}
