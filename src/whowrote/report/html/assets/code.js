// Code with colour and line numbers. It is coloured here, when it is opened, which keeps the file small.

const KEYWORDS = new Set(
  `and as assert auto bool boolean break case catch char class const continue def default del delete
  do double elif else enum except extends false False final finally float fn for from func function
  if implements import in inline int interface is lambda let long namespace new None not null nullptr
  or package pass private protected public raise return self short sizeof static string String struct
  switch template this throw throws true True try typedef typename unsigned using var void while with
  yield`.split(/\s+/),
);
const HASH_COMMENTS = new Set("elixir julia nim perl powershell python r ruby shell".split(" "));
const COMMON_TOKENS = String.raw`("""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|(\b\d[\w.]*)|(#?[A-Za-z_]\w*)`;
const TOKENS = [String.raw`(\/\/.*|\/\*[^]*?\*\/)`, "(#.*)"].map((comment) => new RegExp(`${comment}|${COMMON_TOKENS}`, "g"));
const STYLES = ["", "comment", "string", "literal", "keyword", "starter"];

// For each line, its runs of [style, text].
function linesOf(file) {
  if (file.lines) return file.lines;
  const code = file.parts.join(""), styles = new Uint8Array(code.length);
  for (const match of code.matchAll(TOKENS[+HASH_COMMENTS.has(file.language)])) {
    const style = match.findIndex((group, at) => at && group);
    const isPlain = style === 4 && match[0][0] !== "#" && !KEYWORDS.has(match[0]);
    if (!isPlain) styles.fill(style, match.index, match.index + match[0].length);
  }
  let at = 0;
  file.parts.forEach((part, number) => {
    if (number % 2) styles.fill(5, at, at + part.length);
    at += part.length;
  });
  at = 0;
  return (file.lines = code.split("\n").map((line) => {
    const runs = [];
    for (let start = 0, end = 1; start < line.length; end++) {
      if (end === line.length || styles[at + end] !== styles[at + start]) {
        runs.push([STYLES[styles[at + start]], line.slice(start, end)]);
        start = end;
      }
    }
    at += line.length + 1;
    return runs;
  }));
}

// As the user's own editor has it: in a notebook, the cell and the line.
function lineName(file, line) {
  const [from, cell, there] = file.origins.findLast((origin) => origin[0] <= line) ?? [1, null, 1];
  return (cell ? `${cell}:` : "") + (there + line - from);
}

// Tabs, and spaces at the end of a line, can be the evidence.
function withBlanks(text, isLast) {
  const parts = text.split(isLast ? /(\t|(?<! ) +$)/ : /(\t)/);
  return parts.map((part, at) => (at % 2 ? h(part === "\t" ? "span.tab" : "span.trailing", part) : part));
}

// `marks` gives some lines a side: "like" or "unlike".
function drawCode(file, first = 1, last = Infinity, marks = new Map()) {
  const rows = linesOf(file).slice(first - 1, last).map((runs, offset) => {
    const line = first + offset, side = marks.get(line) ?? "";
    const spans = runs.map(([style, text], at) => h(`span.${style}`, withBlanks(text, at === runs.length - 1)));
    return h(`div.line.${side}`, { "data-line": line, "data-name": lineName(file, line) }, h("span.text", spans));
  });
  return h("div.code", rows);
}
