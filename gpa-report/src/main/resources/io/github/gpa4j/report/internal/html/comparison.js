// Two builds side by side, as ComparisonPage.java writes them.

report = embeddedData();

const SIDES = [
  {label: "Old", runs: report.oldRuns, colour: "--frame"},
  {label: "New", runs: report.newRuns, colour: "--gpu"},
];

function describe({label, runs}) {
  const frames = runs[0].frameCount > 0 ? `, ${counted(runs[0].frameCount, "frame")}` : "";
  const what = runs.length === 1 ? runs[0].name + frames : runs.map(run => run.name).join(", ");
  return paragraph("", element("strong", {}, `${label}: `), what, element("span", {className: "faint"}, ` on ${runs[0].device}`));
}

// One frame of loading would otherwise flatten both runs into a line along the axis.
function usualTop(values) {
  const sorted = values.filter(Number.isFinite).sort((a, b) => a - b);
  return 2 * (sorted[Math.floor(0.98 * sorted.length)] ?? 0);
}

// Each run has a column of its own, since no two share their points in time.
function addRunChart(id, title, figure) {
  const lines = SIDES.flatMap(side => side.runs.map(run => ({
    label: side.runs.length === 1 ? side.label : `${side.label}: ${run.name}`,
    colour: side.colour,
    unfilled: true,
    points: decodePoints(run.points).filter((point, i, all) => !point.disturbed || endsLongGap(all, i)),
  })));
  const value = point => point.disturbed ? null : figure(point) ?? undefined;
  const rows = lines.flatMap(({points}, i) => points.map(point =>
    [point.start - points[0].start, ...lines.map((_, column) => column === i ? value(point) : undefined)]));
  const ceiling = Math.max(...lines.map(({points}) => usualTop(points.map(value)))) || Infinity;
  addChart(id, title, rows, "nanoseconds", lines, {height: 190, ceiling});
}

// A change is written as text with its sign, and should sort by its size.
function changesTable() {
  const table = decodeTable(report.changes);
  const column = table.columns.findIndex(({title}) => title === "change");
  table.columns[column].unit = "ratio";
  table.rows.map(row => row[column])
    .forEach(cell => cell.value = cell.text.endsWith("%") ? parseFloat(cell.text.replaceAll(",", "")) : null);
  return sortableTable(table, undefined, FOLDED_ROWS);
}

function addChanges() {
  const list = (lead, samples) => samples.length > 0 && paragraph("", element("strong", {}, lead), samples.join(", "));
  addSection("changes",
    paragraph(`verdict ${report.regressed ? "regressed" : ""}`, report.conclusion),
    heading("Changes, with what matters most first"),
    report.changes.rows.length > 0 ? changesTable() : paragraph("faint", "Nothing changed by more than the threshold."),
    list("Appeared: ", report.appeared),
    list("Vanished: ", report.vanished),
    ...report.notes.map(note => paragraph("", note)),
    ...report.methods.map(method => paragraph("hint", `Method ${method}`)));
}

document.title = "Comparison \u2013 gpa4j";
page.append(element("header", {},
  element("h1", {}, "Comparison"), ...SIDES.map(describe), ...report.warnings.map(warning => paragraph("warning", warning))));
addChanges();
addRunChart("frames", "Frame times", point => point.duration);
addRunChart("gpu", "GPU time in a frame", point => point.gpu);
if (charts.length > 0) {
  page.append(paragraph("hint", "Drag to zoom in, and double-click to zoom out. Frames slowed by start-up or measuring "
    + "are left out, and a rare, very slow one runs off the top. "
    + "A long run shows the fastest and slowest frames of each stretch."));
}
