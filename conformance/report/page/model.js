// A model's nodes, each with what every backend made of it.

const MOST_NODES_DRAWN = 100;

const nodes = [...Map.groupBy(data.nodes, ([name]) => name)].map(([name, rows]) => {
  const met = rows.flatMap(([, , , ids]) => ids.map((id) => findingsById.get(id).status));
  const byBackend = new Map(rows.map(([, , backend, ids, why]) => [backend, { ids, why }]));
  const isCovered = rows.every(([, , , , why]) => !why);
  const rank = Math.min(...met.map(gravity), gravity("pass") + isCovered);
  return { name, type: rows[0][1], byBackend, rank, isCovered, isFaulty: met.length > 0 };
});

function modelSummary() {
  const faulty = nodes.filter((node) => node.isFaulty).length;
  const every = h(
    "a",
    { href: link({ view: "model" }) },
    `Nodes that meet a fault: ${number(faulty)} of ${number(nodes.length)}`,
  );
  return nodes.length > 0 && lines("The model", [every, ...data.model], data.run.model);
}

function modelView() {
  const labels = distinct(data.nodes.map(([, , backend]) => backend));
  const sorted = nodes.toSorted((one, other) => one.rank - other.rank);
  const table = h("div");
  const row = ({ name, type, byBackend }) =>
    h(
      "tr",
      h("th.node", { scope: "row" }, name),
      h("td", type),
      labels.map((label) => nodeCell(byBackend.get(label))),
    );

  function draw() {
    const words = searchWords();
    const found = sorted.filter(({ name, type }) =>
      words.every((word) => `${name} ${type}`.toLowerCase().includes(word)),
    );
    fill(
      table,
      found.length
        ? longListing("Nodes", ["node", "type", ...labels], found, row, MOST_NODES_DRAWN)
        : h("p.card.empty", "No node matches."),
    );
  }
  draw();
  return [
    lines("The model", data.model, data.run.model),
    section(
      "Nodes",
      "Those that meet a fault come first, and then those that were not covered.",
      h("div.filters", searchBox("find nodes", "Names or types", draw)),
      table,
    ),
    lines("Nodes that were not covered", data.uncovered),
  ];
}

function nodeCell(node) {
  if (!node) return h("td");
  const faults = node.ids.map((id) => {
    const { status, severity, summary } = findingsById.get(id);
    return h("a.fault", { href: findingsLink({ id }), title: summary }, badge(status, severity), " ", h("code.id", id));
  });
  return h("td", faults, node.why ? [badge("gap"), h("small", node.why)] : !faults.length && badge("pass"));
}
