// A finding's minimal case: what went in, what was allowed, and what came back.

const FIRST_ELEMENTS = 8;

const caseRemarks = ({ repeats, steady }) => ({
  repeat: repeats > 1 && `up to ${number(repeats)} times`,
  unsteady: !steady && "varies from run to run",
});

function caseView(evidence) {
  const { repeat, unsteady } = caseRemarks(evidence);
  const calls = (texts) => texts.length > 0 && texts.map((text) => h("code.value", text));
  const value = (tone, text, note) => [h(`code.value.${tone}`, text), note && h("span.gloss", note)];
  return [
    h("h3", term("minimal case", "Minimal case")),
    facts([
      ["First", calls(evidence.earlier)],
      ...[...evidence.operands, ...evidence.attributes].map(([name, text, note]) => [
        h("code", name),
        value("", text, note),
      ]),
      ["Steps", calls(evidence.steps.map((step) => step.text))],
      ["Then", calls(evidence.later)],
      ["Repeat", repeat],
      ["Allowed", value("allowed", evidence.allowed, evidence.allowedNote)],
      ["Got", [value("actual", evidence.actual, evidence.actualNote), unsteady && h("span.flag", unsteady)]],
    ]),
  ];
}

function figuresOf(id, evidence) {
  const figures = [
    evidence.steps.length > 0 && graphView(evidence),
    evidence.elements.length > 0 && elementsView(`${id}-elements`, evidence),
    evidence.error_map && errorMapView(evidence.error_map),
  ];
  return h(
    "div.halves",
    figures.map((figure) => figure && h("div", figure)),
  );
}

function elementsView(key, { elements, operands, wrong_elements: wrongCount }) {
  const value = ({ text, bits }) => h("span.number", text, bits && h("span.bits", bits));
  const names = operands.slice(0, elements[0].operands.length).map(([name]) => name);
  const start = Math.max(
    0,
    Math.min(elements.findIndex((element) => element.wrong) - 3, elements.length - FIRST_ELEMENTS),
  );
  const rows = elements.map((element) =>
    h(
      `tr.${element.wrong ? "wrong" : ""}`,
      h("th", { scope: "row" }, `[${element.index.join(", ")}]`),
      element.operands.map((operand) => h("td", value(operand))),
      h("td", joined(element.allowed.map(value), " or ")),
      h("td.got", value(element.actual)),
      h("td.mark", element.wrong && "✕ wrong"),
    ),
  );
  function toggle() {
    setOpen(key, !isOpen(key));
    draw();
  }
  function draw() {
    const open = isOpen(key);
    rows.forEach((row, place) => (row.hidden = !open && (place < start || place >= start + FIRST_ELEMENTS)));
    more.textContent = open ? "Show fewer" : `Show ${rows.length - FIRST_ELEMENTS} more`;
  }
  const more = h("button.small", { onclick: toggle });
  const bits = h("input", { type: "checkbox", name: "bits", checked: Boolean(param("bits")), onchange: showBits });
  draw();
  return [
    h(
      "div.title",
      h("h3", wrongCount ? counted(wrongCount, "wrong element") : "Elements"),
      h("label.check", bits, "Show bits"),
      rows.length > FIRST_ELEMENTS && more,
    ),
    scroller("Elements", h("table.elements", headRow(["index", ...names, "allowed", "got", ""]), h("tbody", rows))),
  ];
}

function showBits({ target: { checked } }) {
  remember({ bits: checked && "1" });
  document.body.classList.toggle("with-bits", checked);
  for (const box of document.getElementsByName("bits")) box.checked = checked;
}
