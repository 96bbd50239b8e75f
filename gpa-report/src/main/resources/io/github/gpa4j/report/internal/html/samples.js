// The table of samples: statistics over many frames or results, or the values of one.

const STATISTICS = ["mean", "median", "p95", "p99", "max"];
const MARKS = {estimated: "~", suspect: "?"};

function distribution(numbers) {
  const [count, leftOut, estimated] = numbers.slice(STATISTICS.length);
  return {figures: numbers.slice(0, STATISTICS.length), count, leftOut, estimated};
}

const describeDoubt = doubt => `${plain(doubt.count)} ${doubt.status}: ${doubt.reason}.`;
const describeStatuses = counter => [`${plain(counter.measured)} measured.`, ...counter.doubts.map(describeDoubt)];

function describeCounter(counter) {
  return [`${counter.name}:`, counter.summary, counter.reading, counter.caveat, "Of its values:",
    ...describeStatuses(counter)].filter(Boolean).join(" ");
}

function valueCell(counter, value, status, note) {
  return {value, status, note: `${counter.name}: ${note}`, text: (MARKS[status] ?? "") + amount(counter.unit, value)};
}

function rowsOfCapture(capture, counters) {
  function cell(counter, stored) {
    const [value, doubt] = Array.isArray(stored) ? [stored[0], capture.doubts[stored[1]]] : [stored, null];
    return valueCell(counter, value, doubt?.status, doubt ? `${doubt.status}: ${doubt.reason}.` : "measured.");
  }
  const rows = placed(capture.samples).map((sample, number) => ({
    ...sample,
    count: sample.count ?? 1,
    busiest: capture.busiest[number] ?? "",
    cells: counters.flatMap((counter, i) => [sample.values, sample.self ?? sample.values].map(all => cell(counter, all[i]))),
    children: [],
  }));
  // A frame lists its samples as they first began, which need not keep a parent's children together.
  rows.forEach(row => rows[row.parent]?.children.push(row));
  const withChildren = row => [row, ...row.children.flatMap(withChildren)];
  return rows.filter(row => row.depth === 0).flatMap(withChildren);
}

function rowsOfTree(tree, counters, statistic) {
  function cell(counter, {figures, count, leftOut, estimated}) {
    const left = leftOut > 0 ? `; ${plain(leftOut)} more are left out as suspect, undefined or missing` : "";
    const note = count === 0 ? "no trustworthy value" : `${STATISTICS[statistic]} of ${counted(count, "value")}`;
    const status = count === 0 ? "missing" : estimated ? "estimated" : undefined;
    return valueCell(counter, figures[statistic], status, `${note}${estimated ? ", with estimates" : ""}${left}.`);
  }
  const names = [];
  return tree.samples.map(sample => {
    names.splice(sample.depth, Infinity, sample.name);
    const cells = sample.values.map((numbers, i) => cell(counters[i >> 1], distribution(numbers)));
    return {...sample, path: names.join("/"), cells};
  });
}

function samplesTable(counters, rows, sorting) {
  const busy = rows.some(row => row.busiest);
  const columns = [
    {title: "Sample"},
    ...(busy ? [{title: "Busiest unit"}] : []),
    {title: "Runs", unit: "items"},
    ...counters.flatMap(counter => [
      {title: "inclusive", unit: counter.unit, bars: true, group: {title: counter.name, span: 2, note: describeCounter(counter)}},
      {title: "own", unit: counter.unit, bars: true},
    ]),
  ];
  return sortableTable(columns, rows.map(row => [
    {value: row.path, inTree: {text: row.name, depth: row.depth}},
    ...(busy ? [{value: row.busiest}] : []),
    {value: row.count},
    ...row.cells,
  ]), sorting);
}

// Returns the section, and a function that tells it of the picked frame.
function samplesSection(report, showResults) {
  const byName = new Map(report.counters.map(counter => [counter.name, counter]));
  const unknown = name => ({name, unit: "items", measured: 0, doubts: []});
  const countersOf = source => source.counters.map(name => byName.get(name) ?? unknown(name));
  const scopes = report.trees.flatMap(tree => tree.label
    ? [{title: tree.count > 1 ? `${tree.label} (${plain(tree.count)} times)` : tree.label, tree}]
    : [{title: `All ${counted(tree.count, "frame")}`, tree}, {title: "The picked frame"}]);
  const scope = chooser("Which samples", scopes.map(one => one.title), () => {
    showResults(scopes[scope.selectedIndex].tree);
    fill();
  });
  const statistic = chooser("Statistic", STATISTICS, fill);
  const filter = element("input", {type: "search", placeholder: "Filter", ariaLabel: "Filter by path", oninput: fill});
  const holder = element("div");
  const legend = "Inclusive values count a sample's children, and own values do not. ~ is an estimate, ? is suspect, "
    + "and \u2013 has no value. Point at a counter or a value for more; click a heading to sort.";
  const explanation = paragraph("hint explanation", legend);
  const sorting = {column: -1};
  let frame = null;

  function fill() {
    const tree = scopes[scope.selectedIndex].tree;
    const source = tree ? (tree.samples ? tree : tree.first) : frame;
    const counters = countersOf(source);
    const rows = source === tree ? rowsOfTree(tree, counters, statistic.selectedIndex) : rowsOfCapture(source, counters);
    const wanted = filter.value.toLowerCase();
    const shown = rows.filter(row => row.path.toLowerCase().includes(wanted))
      .map(row => wanted ? {...row, name: row.path, depth: 0} : row);
    statistic.hidden = source !== tree;
    holder.replaceChildren(shown.length > 0 ? samplesTable(counters, shown, sorting) : paragraph("faint", "No sample."));
  }

  const explain = event => explanation.textContent = event.target.closest("[title]")?.title || legend;
  holder.addEventListener("mouseover", explain);
  holder.addEventListener("focusin", explain);
  holder.addEventListener("mouseleave", () => explanation.textContent = legend);
  fill();
  return {
    section: element("section", {id: "samples"}, toolbar(heading("Samples"), filter, scope, statistic), holder, explanation),
    pick(picked) {
      frame = picked;
      if (!scopes[scope.selectedIndex].tree) {
        fill();
      }
    },
  };
}
