// A graph's steps from left to right. Each stands one column after the last of its operands.

const NODE = { height: 28, rowGap: 16, columnGap: 48, letter: 7.4, padding: 20, longest: 28 };

function graphView({ call, steps, outputs }) {
  const nodes = call.map(([name, text]) => ({ names: [name], label: `${name}: ${text.split(" [")[0]}`, sources: [], kind: "operand" }));
  const nodeOf = (name) => nodes.find((node) => node.names.includes(name));
  for (const { op, operands, results } of steps) {
    const kind = results.some((name) => outputs.includes(name)) ? "output" : "step";
    nodes.push({ names: results, label: `${results.join(", ")}: ${op}`, sources: distinct(operands).map(nodeOf), kind });
  }
  for (const node of nodes) node.column = Math.max(-1, ...node.sources.map((source) => source.column)) + 1;
  // An operand stands just before its first use, so that its edge passes behind no step.
  for (const node of nodes.filter(({ kind }) => kind === "operand")) {
    node.column = Math.min(...nodes.filter(({ sources }) => sources.includes(node)).map(({ column }) => column)) - 1;
  }
  let x = 1;
  for (const [, column] of [...groupBy([...nodes.slice(call.length), ...nodes.slice(0, call.length)], (node) => node.column)].sort(([a], [b]) => a - b)) {
    const width = NODE.padding + NODE.letter * Math.min(NODE.longest, Math.max(...column.map(({ label }) => label.length)));
    column.forEach((node, row) => Object.assign(node, { x, y: 1 + row * (NODE.height + NODE.rowGap), width }));
    x += width + NODE.columnGap;
  }
  const height = Math.max(...nodes.map(({ y }) => y)) + NODE.height + NODE.rowGap + 1;
  const drawing = svg(
    "svg",
    { class: "graph", role: "img", "aria-label": "The graph", width: x - NODE.columnGap + 1, height },
    nodes.flatMap((node) => node.sources.map((source) => svg("path", { d: edge(source, node) }))),
    nodes.map(({ x, y, width, label, kind }) =>
      svg("g", { class: kind }, svg("rect", { x, y, width, height: NODE.height, rx: 6 }), svg("text", { x: x + width / 2, y: y + 18, "text-anchor": "middle" }, label.slice(0, NODE.longest))),
    ),
  );
  return [h("h3", "The graph"), h("p", "Operands are dashed, and outputs are bold."), scroller("Graph", drawing)];
}

/** One that skips a column dips below it. */
function edge(from, to) {
  const [start, end, middle] = [from.x + from.width, to.x, NODE.height / 2];
  const dip = to.column - from.column > 1 ? NODE.height * 1.1 : 0;
  return `M${start} ${from.y + middle}C${start + 24} ${from.y + middle + dip} ${end - 24} ${to.y + middle + dip} ${end} ${to.y + middle}`;
}
