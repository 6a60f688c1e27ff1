// Charts. Every bar and point also has its number in writing.

function label(x, y, text, anchor = "middle", kind = "tick") {
  return svg("text", { x, y, "text-anchor": anchor, class: kind }, text);
}

function chart(width, height, title, ...parts) {
  const picture = svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title }, parts);
  picture.style.maxWidth = `${width}px`;
  picture.style.minWidth = `${width * 0.7}px`;
  const frame = h("div.frame", picture);
  queueMicrotask(() => (frame.scrollLeft = width));  // where it is narrow, the high end matters most
  return h("figure.sheet", h("figcaption", title), frame);
}

function drawBars({ title, axis, labels, values, flagged }) {
  const step = flagged ? 40 : 110, floor = 250, width = step * values.length + 20;
  const scale = 205 / Math.max(...values, 1);
  const bars = values.map((value, at) => {
    const x = 10 + at * step, middle = x + step / 2, marked = flagged?.[at] ?? 0;
    const bar = (count, kind) => {
      const height = Math.max(count * scale, 2);
      return count > 0 && svg("rect", { x: x + 3, y: floor - height, width: step - 6, height, rx: 2, class: kind });
    };
    const top = floor - Math.max(value * scale, 2);
    return [
      bar(value, "bar"),
      bar(marked, "bar flagged"),
      (value > 0 || !flagged) && label(middle, top - 6, value, "middle", "value"),
      marked > 0 && label(middle, top - 22, `▲${marked}`, "middle", "value flagged"),
      // A histogram's labels are the edges of its bars.
      label(flagged ? x + 3 : middle, floor + 18, labels[at]),
    ];
  });
  const base = svg("line", { x1: 10, x2: width - 10, y1: floor, y2: floor, class: "rule" });
  const caption = flagged ? `${title} (▲ of them flagged)` : title;
  return chart(width, floor + 46, caption, bars, base, label(width / 2, floor + 40, axis));
}

function drawReliability({ points }) {
  const x = (share) => 60 + 360 * share, y = (share) => 330 - 300 * share;
  const rules = [0, 0.25, 0.5, 0.75, 1].map((at) => [
    svg("line", { x1: x(0), x2: x(1), y1: y(at), y2: y(at), class: "rule" }),
    label(x(0) - 10, y(at) + 4, `${100 * at}%`, "end"),
    label(x(at), y(0) + 20, `${100 * at}%`),
  ]);
  const most = Math.max(...points.map((point) => point[2]));
  const dots = points.map(([confidence, accuracy, files]) => {
    const r = 3 + 8 * Math.sqrt(files / most);
    return [
      svg("circle", { cx: x(confidence), cy: y(accuracy), r, class: "bar" }),
      label(x(confidence), y(accuracy) - r - 5, files.toLocaleString("en"), "middle", "value"),
    ];
  });
  const ideal = svg("line", { x1: x(0), x2: x(1), y1: y(0), y2: y(1), class: "ideal" });
  const axis = label(x(0.5), y(0) + 42, "probability of the best candidate");
  return chart(450, 380, "How often it is right (with the number of files)", rules, ideal, dots, axis);
}
