// A graph from top to bottom, a row for each value. An edge that skips rows runs beside them, so none crosses a node.

const NODE = { height: 26, gap: 16, letter: 7.4, padding: 20, longest: 30, lane: 12 };

/** Each operand stands just before its first use. */
function graphNodes({ operands, steps, outputs }) {
  const nodes = [];
  function nodeOf(name) {
    const known = nodes.find((node) => node.names.includes(name));
    if (known) return known;
    const [, text] = operands.find(([each]) => each === name);
    nodes.push({ names: [name], label: `${name}: ${text.split(/ \[| zlib:/)[0]}`, sources: [], kind: "operand" });
    return nodes.at(-1);
  }
  for (const step of steps) {
    const sources = distinct(step.operands.map(nodeOf));
    const kind = step.results.some((name) => outputs.includes(name)) ? "output" : "step";
    nodes.push({ names: step.results, label: `${step.results.join(", ")}: ${step.op}`, sources, kind });
  }
  return nodes;
}

/** Pairs of rows, each in the first lane that is free along its length. Lane 0 is between neighbours. */
function graphEdges(nodes) {
  const edges = nodes.flatMap((node, to) => node.sources.map((source) => ({ from: nodes.indexOf(source), to })));
  for (const edge of edges.sort((one, other) => one.to - one.from - (other.to - other.from))) {
    const taken = edges.filter(({ from, to }) => from < edge.to && to > edge.from).map(({ lane }) => lane);
    let lane = edge.to - edge.from > 1 ? 1 : 0;
    while (lane && taken.includes(lane)) lane++;
    edge.lane = lane;
  }
  return edges;
}

function graphView(evidence) {
  const { height, gap } = NODE;
  const nodes = graphNodes(evidence);
  const edges = graphEdges(nodes);
  const width =
    NODE.padding + NODE.letter * Math.min(NODE.longest, Math.max(...nodes.map(({ label }) => label.length)));
  const top = (row) => 1 + row * (height + gap);
  function arrow({ from, to, lane }) {
    if (!lane) return `M${width / 2} ${top(from) + height}v${gap}m-4 -5l4 5l4 -5`;
    const side = width + 6 + lane * NODE.lane;
    return `M${width} ${top(from) + height * 0.7}H${side}V${top(to) + height * 0.3}H${width + 1}m5 -4l-5 4l5 4`;
  }
  const box = [width + 8 + NODE.lane * Math.max(...edges.map(({ lane }) => lane)), top(nodes.length) - gap + 1];
  const drawing = svg(
    "svg",
    { class: "graph", role: "img", "aria-label": "The graph", width: box[0], viewBox: `0 0 ${box.join(" ")}` },
    edges.map((edge) => svg("path", { d: arrow(edge) })),
    nodes.map(({ label, kind }, row) =>
      svg(
        "g",
        { class: kind },
        svg("rect", { x: 1, y: top(row), width: width - 1, height, rx: 6 }),
        svg("text", { x: width / 2, y: top(row) + 17, "text-anchor": "middle" }, label.slice(0, NODE.longest)),
      ),
    ),
  );
  return [h("h3", "The graph"), h("p.note", "Operands are dashed, and outputs are bold."), drawing];
}
