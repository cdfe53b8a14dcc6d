// Controls that several views use.

function choice(name, label, options, current, onchange) {
  const items = options.map(([value, text]) => h("option", { value, selected: value === current }, text));
  return h("label", h("span", label), h("select", { name, onchange: (event) => onchange(event.target.value) }, items));
}

function searchBox(label, placeholder, onchange) {
  function oninput({ target }) {
    remember({ q: target.value });
    onchange();
  }
  return h(
    "label.search",
    h("span", label),
    h("input", { type: "search", name: "q", value: param("q"), placeholder, oninput }),
  );
}

const searchWords = () => param("q").toLowerCase().split(/\s+/).filter(Boolean);

/** A row that opens, and says so in the URL. Its body is drawn only then. */
function fold(key, summary, drawBody, atFirst = false) {
  const row = h("details", summary);
  function show(open) {
    if (open && row.children.length === 1) row.append(drawBody());
    row.open = open;
  }
  summary.addEventListener("click", (event) => {
    event.preventDefault();
    show(!row.open);
    setOpen(key, row.open, atFirst);
  });
  show(isOpen(key, atFirst));
  return row;
}

/** The first rows of a long list, and a button for more. */
function paged(items, size, drawItem) {
  const most = Number(param("most")) || size;
  function more(start) {
    function onclick({ target }) {
      const rows = items.slice(start, start + size).map(drawItem);
      target.replaceWith(...[...rows, more(start + size)].filter(Boolean));
      remember({ most: String(start + size) });
      rows[0].querySelector("summary").focus();
    }
    return start < items.length && h("button.more", { onclick }, `Show more (${number(items.length - start)} left)`);
  }
  return [items.slice(0, most).map(drawItem), more(most)];
}

function copyable(text, what) {
  // A command is not broken after the dashes of a flag.
  const code = h(
    "pre",
    text.includes("\n")
      ? text
      : joined(
          text.split(" ").map((word) => h("span", word)),
          " ",
        ),
  );
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard.
      getSelection().selectAllChildren(code);
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 1500);
  }
  const button = h("button", { onclick: copy, "aria-label": `Copy the ${what}` }, "Copy");
  return h("div.copyable", code, button);
}

const quoted = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`);

/** A command that reads this report's folder, wherever that has been copied to. */
function command(text, what) {
  const path = location.pathname.replace(/\/[^/]*$/, "");
  const isElsewhere = location.protocol === "file:" && !path.endsWith("/reports/latest");
  return copyable(isElsewhere ? `${text} --from ${quoted(decodeURIComponent(path))}` : text, what);
}
