// A map of a result's wrong elements, ruled where tiles of a usual width would meet.

const MAP = { most: 360, largestMark: 14, left: 36, top: 20, margin: 16 };

function errorMapView({ call, axes, shape, steps, rows }) {
  const columns = rows[0].length;
  const size = Math.min(MAP.largestMark, MAP.most / Math.max(columns, rows.length));
  const tall = rows.length === 1 ? MAP.largestMark * 2 : size;
  const [width, height] = [columns * size, rows.length * tall];
  const runs = rows.flatMap((row, at) =>
    [...row.matchAll(/x+/g)].map(
      (run) => `M${run.index * size} ${at * tall}h${run[0].length * size}v${tall}h${-run[0].length * size}z`,
    ),
  );
  const rulings = (axis, mark) => {
    const every = 2 ** Math.max(3, Math.ceil(Math.log2((40 * steps[axis]) / mark)));
    return Array.from({ length: Math.ceil(shape[axis] / every) }, (_, at) => [
      at * every,
      (at * every * mark) / steps[axis],
    ]);
  };
  const box = [width + MAP.left + MAP.margin, height + MAP.top + 1];
  const drawing = svg(
    "svg",
    {
      class: "map",
      role: "img",
      "aria-label": "A map of the wrong elements",
      width: box[0],
      viewBox: `0 0 ${box.join(" ")}`,
    },
    svg(
      "g",
      { transform: `translate(${MAP.left} ${MAP.top})` },
      svg("rect", { width, height }),
      svg("path", { d: runs.join("") }),
      rulings(0, tall).map(([index, y]) => [
        svg("line", { x1: -4, x2: width, y1: y, y2: y }),
        svg("text", { x: -6, y: y + 10, "text-anchor": "end" }, String(index)),
      ]),
      rulings(1, size).map(([index, x]) => [
        svg("line", { x1: x, x2: x, y1: -4, y2: height }),
        svg("text", { x, y: -7 }, String(index)),
      ]),
    ),
  );
  const [down, across] = axes.map((name, axis) => `${name ? `${name} of ` : ""}${number(shape[axis])}`);
  return [
    h("h3", "Where it is wrong"),
    h("p.note", `In a call with ${call}. Down: ${down}. Across: ${across}. Wrong elements are red.`),
    drawing,
  ];
}
