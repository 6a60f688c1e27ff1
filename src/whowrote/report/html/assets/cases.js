// One case: the evidence on both sides, and the code that it points into.

const SIGNS = { like: "=", unlike: "≠" };
const AUTHOR_COLOURS = 6;

function drawPane(title, numbers, marks) {
  if (!numbers.length) return { node: h("div.pane", h("div.bar", title), h("p.faint", "No code is at hand.")), show() {} };
  const body = h("div.scroll", { tabindex: 0 }), name = h("span.printed");
  const options = numbers.map((number) => h("option", { value: number }, DATA.files[number].name));
  const reveal = (row) => (body.scrollTop = row ? row.offsetTop - body.clientHeight / 3 : 0);
  const open = (number) => {
    choice.value = number;
    name.replaceChildren(choice.selectedOptions[0].textContent);
    body.replaceChildren(drawCode(DATA.files[number], 1, Infinity, marks.get(number)));
    // Only once it is on the page has it a height.
    queueMicrotask(() => reveal(body.querySelector(".current") ?? body.querySelector(".like, .unlike")));
  };
  const choice = h("select", { "aria-label": title, onchange: () => open(+choice.value) }, options);
  open(numbers[0]);
  const show = ({ file, lines: [first, last] }) => {
    open(file);
    const rows = [...body.querySelectorAll(".line")].slice(first - 1, last);
    rows.forEach((row) => row.classList.add("current"));
  };
  return { node: h("div.pane", h("div.bar", h("strong", title), choice, name), body), show };
}

function marksOf(sides, where) {
  const marks = new Map();
  for (const { side, groups } of sides) {
    for (const place of groups.flatMap((group) => group.lines.map((found) => found[where]))) {
      if (!place) continue;
      if (!marks.has(place.file)) marks.set(place.file, new Map());
      for (let line = place.lines[0]; line <= place.lines[1]; line++) marks.get(place.file).set(line, side);
    }
  }
  return marks;
}

function drawExcerpt(lead, place) {
  const file = DATA.files[place.file];
  return h("div.excerpt", h("div.where", h("b", lead), ` ${file.name}, ${place.name}`), drawCode(file, ...place.lines));
}

function drawExample({ file, lines }) {
  const shown = DATA.files[file];
  return h("div.example", h("span.source", { title: shown.name }, h("bdi", shown.name)), drawCode(shown, ...lines));
}

function drawHabit({ habit, counts, common, here, known }) {
  const rows = counts.map(([uses, occasions], at) => [
    h("span", at ? "Here" : "Known work"),
    h("span.meter", h("span", { style: { width: `${(100 * uses) / occasions}%` } })),
    h("span.count", `${uses} of ${occasions}`),
    drawExample(at ? here : known),
  ]);
  return [h("div.habit", h("span", withCode(habit)), h("span.faint", common)), h("div.counts", rows)];
}

function drawLines({ here, known }) {
  return [drawExcerpt("Here", here), known && drawExcerpt("Known", known)];
}

function drawSide({ side, heading, groups }, show) {
  const card = (found, content) => {
    const onkeydown = (event) => event.key === "Enter" && show(found);
    return h("div.card", { tabindex: 0, role: "button", onclick: () => show(found), onkeydown }, content);
  };
  const parts = groups.map(({ name, habits, lines }) =>
    h("div.group", h("h4", name),
      habits.map((found) => card(found, drawHabit(found))),
      lines.map((found) => card(found, drawLines(found))),
      !habits.length && !lines.length && h("p.faint", "Nothing stands out.")));
  return h(`section.side.${side}`, h("h3", h("b", { "aria-hidden": "true" }, SIGNS[side]), heading), parts);
}

function drawComparison({ sides, files, known }) {
  const panes = [drawPane("Here", files, marksOf(sides, "here")), drawPane("Known work", known, marksOf(sides, "known"))];
  const hasStarter = [...files, ...known].some((number) => DATA.files[number].parts.length > 1);
  const key = h("p.key",
    h("span.unlike", "≠ unlike the known work"), h("span.like", "= like it"),
    hasStarter && h("span.starter", "starter code, which does not count"));
  const viewer = h("div.viewer", key, h("div.panes", panes.map((pane) => pane.node)));
  const show = (found) => {
    viewer.scrollIntoView({ block: "nearest" });
    panes[0].show(found.here);
    if (found.known) panes[1].show(found.known);
  };
  return h("div.comparison", viewer, h("div.sides", sides.map((side) => drawSide(side, show))));
}

function drawSegments({ files: [number], segments }) {
  const file = DATA.files[number], authors = [...new Set(segments.map((part) => part.author).filter(Boolean))];
  const parts = [];
  let done = 0;
  for (const { lines: [first, last], author, label, case: opens } of segments) {
    if (first > done + 1) parts.push(h("div.segment.between", drawCode(file, done + 1, first - 1)));
    const colour = author ? `author-${authors.indexOf(author) % AUTHOR_COLOURS}` : "nobody";
    const head = h("div.label", label, opens !== null && caseLink(opens, "Why?"));
    parts.push(h(`div.segment.${colour}`, head, drawCode(file, first, last)));
    done = last;
  }
  return h("div.sheet.segments", parts, h("div.segment.between", drawCode(file, done + 1)));
}

function drawCase(number) {
  const one = DATA.cases[number];
  return h("article.case",
    h("div.title", h("h2", one.title), one.verdict && badge(one.verdict)),
    h("p.faint", one.about.join(" · ")),
    one.segments ? drawSegments(one) : drawComparison(one));
}
