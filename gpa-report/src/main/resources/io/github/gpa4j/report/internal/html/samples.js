// The table of samples: statistics over many frames or results, or the values of one.

// Returns the section, and a function that tells it of the picked frame.
function samplesSection(report, showResults) {
  const frameScopes = tree => report.recent
    ? [{title: "The latest frames", tree: report.recent.trees[0] ?? {statistics: {}}}, {title: "All frames", tree}]
    : [{title: `All ${counted(tree.count, "frame")}`, tree}];
  const picked = report.recent && report.picked === undefined ? [] : [{title: "The picked frame"}];
  const scopes = report.trees.flatMap(tree => tree.label
    ? [{title: tree.count > 1 ? `${tree.label} (${plain(tree.count)} times)` : tree.label, tree}]
    : [...frameScopes(tree), ...picked]);
  const scope = chooser("Which samples", scopes.map(one => one.title), () => {
    showResults(scopes[scope.selectedIndex].tree);
    fill();
  });
  const statistic = chooser("Statistic", report.statistics, fill);
  const filter = element("input", {type: "search", placeholder: "Filter", ariaLabel: "Filter by path", oninput: fill});
  const holder = element("div");
  const legend = "Inclusive values count a sample's children, and own values do not. ~ is an estimate, ? is suspect, "
    + "and \u2013 has no value. Point at a counter or a value for more; click a heading to sort.";
  const explanation = paragraph("hint explanation", legend);
  const sorting = {column: -1};
  let frame = null;

  function fill() {
    const tree = scopes[scope.selectedIndex].tree;
    const table = tree?.statistics ? tree.statistics[statistic.value] : (tree?.first ?? frame)?.table;
    const {columns, rows} = table ? decodeTable(table) : {rows: []};
    const wanted = filter.value.toLowerCase();
    const shown = rows.filter(([sample]) => sample.value.toLowerCase().includes(wanted))
      .map(([sample, ...rest]) => [wanted ? {...sample, inTree: null} : sample, ...rest]);
    statistic.hidden = !tree?.statistics;
    holder.replaceChildren(shown.length > 0 ? sortableTable({columns, rows: shown}, sorting) : paragraph("faint", "No sample."));
  }

  const explain = event => explanation.textContent = event.target.closest("[title]")?.title || legend;
  holder.addEventListener("mouseover", explain);
  holder.addEventListener("focusin", explain);
  holder.addEventListener("mouseleave", () => explanation.textContent = legend);
  fill();
  return {
    section: element("section", {id: "samples"}, toolbar(heading("Samples"), filter, scope, statistic), holder, explanation),
    pick(chosen) {
      frame = chosen;
      if (!scopes[scope.selectedIndex].tree) {
        fill();
      }
    },
  };
}
