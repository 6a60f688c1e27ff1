// Tables that can be searched and sorted. Long ones are drawn a part at a time.

const ROWS_AT_ONCE = 300;
const SHORT_TEXT = 20; // characters; a column of such names is not wrapped
const ORDER = new Intl.Collator("en", { numeric: true });

function cellText(cell) {
  if (cell?.verdict) return VERDICTS[cell.verdict][2];
  return String(cell?.text ?? cell?.hash ?? cell ?? "");
}

function cellNumber(cell) {
  return typeof cell === "number" ? cell : (cell?.number ?? null);
}

function tile(cell) {
  const [tone, sign, words] = VERDICTS[cell.verdict];
  const score = cell.number === null ? "n/a" : cell.number.toFixed(2);
  const content = [h("b", sign), h("span", score)];
  const label = { title: words, "aria-label": `${words}, ${score}` };
  if (cell.case === null) return h(`span.badge.tile.${tone}`, { ...label, role: "img" }, content);
  return h(`a.badge.tile.${tone}`, { ...label, href: `#case-${cell.case}` }, content);
}

function cellContent(cell, digits) {
  if (cell === null) return h("span.faint", "–");
  if (cell.tile) return tile(cell);
  if (cell.verdict) return badge(cell.verdict);
  if (cell.hash !== undefined) return cell.hash ? h("code.hash", cell.hash) : cellContent(null);
  if (typeof cell !== "number") return cellText(cell);
  return cell.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

// Empty cells come last, whichever the direction.
function compareCells(one, other, direction) {
  const [a, b] = [cellNumber(one), cellNumber(other)];
  if (a !== null && b !== null) return direction * (a - b);
  if (a !== null || b !== null) return a === null ? 1 : -1;
  if (one === null || other === null) return (one === null) - (other === null);
  return direction * ORDER.compare(cellText(one), cellText(other));
}

function drawTable({ columns, rows, cases, empty }) {
  if (!rows.length) return h("p.faint", empty);
  const has = (test) => columns.map((_, column) => rows.some((row) => test(row[column])));
  const isGrid = has((cell) => cell?.tile);
  const isNumeric = has((cell) => cellNumber(cell) !== null);
  const digits = has((cell) => typeof cell === "number" && cell % 1).map((is) => (is ? 2 : 0));
  const isLong = has((cell) => cellText(cell).length > SHORT_TEXT);
  const kinds = columns.map((_, at) =>
    isGrid[at] ? "centre" : isNumeric[at] ? "number" : isLong[at] ? "" : "short");
  const order = rows.map((_, number) => number);
  let query = "", limit = ROWS_AT_ONCE, texts;

  const drawRow = (number) => {
    const opens = cases[number] ?? null;
    const cells = rows[number].map((cell, at) => {
      const content = cellContent(cell, digits[at]);
      const shown = at === 0 && opens !== null ? caseLink(opens, content) : content;
      return h(`td.${kinds[at]}`, { "data-column": columns[at] }, shown);
    });
    if (opens === null) return h("tr", cells);
    return h("tr.opens", { onclick: () => (location.hash = `case-${opens}`) }, cells);
  };
  const redraw = () => {
    texts ??= query ? rows.map((row) => row.map(cellText).join(" ").toLowerCase()) : undefined;
    const words = query.split(/\s+/).filter(Boolean);
    const found = order.filter((number) => words.every((word) => texts[number].includes(word)));
    body.replaceChildren(...found.slice(0, limit).map(drawRow));
    const hidden = found.length - limit;
    const showMore = () => { limit *= 4; redraw(); };
    foot.replaceChildren(
      hidden > 0 ? h("button", { onclick: showMore }, `Show more of the other ${hidden}`)
        : found.length ? "" : h("p.faint", "No row matches the search."),
    );
  };
  const sortBy = (at) => {
    const was = heads[at].getAttribute("aria-sort");
    const direction = was === "ascending" || (!was && isNumeric[at]) ? -1 : 1;
    heads.forEach((head) => head.removeAttribute("aria-sort"));
    heads[at].setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    order.sort((a, b) => compareCells(rows[a][at], rows[b][at], direction));
    redraw();
  };

  const heads = columns.map((name, at) =>
    h(`th.${kinds[at]}`, { scope: "col" }, h("button", { onclick: () => sortBy(at) }, name)));
  const body = h("tbody"), foot = h("div.more");
  const table = h(`table.${isGrid.includes(true) ? "grid" : "list"}`, h("thead", h("tr", heads)), body);
  const node = h("div.table", h("div.sheet", table), foot);
  node.search = (text) => { query = text.toLowerCase(); redraw(); };
  redraw();
  return node;
}
