// A model's nodes, each with what every backend made of it.

function modelView() {
  if (!data.nodes.length) return null;
  const findings = new Map(data.findings.map((finding) => [finding.id, finding]));
  const backends = distinct(data.nodes.map(([, , backend]) => backend));
  const faultLink = (id) => h("a", { href: link({ view: "findings", id }), title: findings.get(id).summary }, badge(findings.get(id).status), " ", h("code.id", id));
  const cell = ([, , , ids, why]) => h("td", ids.map((id) => h("div", faultLink(id))), why ? [badge("gap"), " ", why] : !ids.length && badge("pass"));
  const table = (nodes) =>
    listing("Nodes", ["node", "type", ...backends], nodes.map(([name, answers]) => h("tr", h("th.node", { scope: "row" }, name), h("td", answers[0][1]), answers.map(cell))));
  const { faulty = [], others = [] } = Object.groupBy(groupBy(data.nodes, ([name]) => name), ([, answers]) => (answers.some(([, , , ids]) => ids.length) ? "faulty" : "others"));
  const folded = (title, nodes, open) => nodes.length > 0 && h("details.nodes", { open: open && "" }, h("summary", `${title}: ${number(nodes.length)}`), table(nodes));
  return [
    section("The model", data.run.model, h("ul.card.lines", data.model.map((line) => h("li", line))), folded("Nodes that meet a fault", faulty, faulty.length <= 12), folded("Other nodes", others, false)),
    lines("Nodes that were not covered", data.uncovered),
  ];
}
