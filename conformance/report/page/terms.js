// Explanations that open in place. docs/glossary.md has these words too.

const TERMS = {
  baseline:
    "The file in which the accept command records known fails, and what was tested. Only what departs from it turns a run red.",
  claim:
    "A sort of call that a backend says it handles: dtypes, layouts, forms of operand. Only those calls are made and judged.",
  dialect:
    "The rules of one family of APIs, such as NumPy's or PyTorch's, where families disagree. Each backend is judged by its own.",
  differs: "Behaviour that each backend's rules allow, but that is not the same everywhere. It never turns a run red.",
  "minimal case": "The failing call, shrunk until nothing more can be taken out of it.",
  promotion: "Which dtype a result has when the operands' dtypes are not the same.",
  signature: "The dtypes, shapes, layouts and attributes of a call: all but its values.",
  trigger:
    "The conditions that the fault cannot do without, as the baseline writes them. It shows when all those of one line are met.",
  ulp: "A unit in the last place: the distance from one float to the next.",
  undecided:
    "An element whose bounds are too wide to reject a plainly wrong value. It is counted apart, and proves nothing.",
  upstream:
    "A fault that a backend ships as known. It needs no entry in your baseline, and is red only if it gets worse.",
};

const tip = document.getElementById("tip");

/** A click handler that shows what `content` gives under the control. */
const explaining = (content) =>
  function ({ currentTarget }) {
    fill(tip, content()).showPopover();
    const { left, top, bottom } = currentTarget.getBoundingClientRect();
    const fitsBelow = bottom + tip.offsetHeight + 12 < innerHeight;
    tip.style.left = `${Math.max(8, Math.min(left, document.documentElement.clientWidth - tip.offsetWidth - 8))}px`;
    tip.style.top = `${scrollY + (fitsBelow ? bottom + 6 : top - tip.offsetHeight - 6)}px`;
    currentTarget.addEventListener("blur", () => tip.matches(":hover") || tip.hidePopover(), { once: true });
  };

const term = (word, text = word) => h("button.term", { onclick: explaining(() => TERMS[word]) }, text);

function badge(standing, detail) {
  const { sign, word } = STANDINGS[standing];
  return h(
    `span.badge.${standing}`,
    h("span.sign", { "aria-hidden": "true" }, sign),
    h("span.word", word),
    detail && [" ", h("span.detail", detail)],
  );
}

const legend = (standings) =>
  Object.entries(STANDINGS)
    .filter(([standing]) => standings.has(standing))
    .map(([standing, { meaning }]) => h("span", badge(standing), meaning));

const roleOf = (label) => (backends.get(label)?.compared ? "compared" : backends.get(label)?.yours ? "yours" : "");
const roleTag = (label) => roleOf(label) && [" ", h(`span.tag.role-${roleOf(label)}`, roleOf(label))];
