// Shows the tables that PageTables.java writes, sortable by any column.

const ROWS_AT_ONCE = 300;
const FOLDED_ROWS = 12;
const LONG_TEXT = 24;
const MARKS = {estimated: "~", suspect: "?"};

const markedAmount = (unit, value, status) => (MARKS[status] ?? "") + amount(unit, value);

function decodeCell(column, stored) {
  if (typeof stored === "string") {
    return {value: stored, text: stored, note: stored};
  }
  const [value, {unit, status, reason}] = Array.isArray(stored)
    ? [stored[0], report.qualifiers[stored[1]]]
    : [stored, {unit: column.unit, status: "measured", reason: ""}];
  const note = column.group || reason ? `${[column.group, status, reason].filter(Boolean).join(": ")}.` : "";
  return {value, status, note, text: markedAmount(unit, value, status)};
}

// A row's first cell sorts by its path in the tree, and shows its own name while the table is unsorted.
function decodeTable(table) {
  const columns = report.headings[table.columns].columns;
  const names = [];
  const rows = table.rows.map(([depth, ...stored]) => {
    const [first, ...rest] = stored.map((cell, i) => decodeCell(columns[i], cell));
    names.splice(depth, Infinity, first.text);
    const path = depth === 0 ? first : decodeCell(columns[0], names.join("/"));
    return [{...path, inTree: {text: first.text, depth}}, ...rest];
  });
  return {columns, rows};
}

function sectionBody({sentences, tables}) {
  return element("div", {},
    ...sentences.map(sentence => paragraph("", sentence)),
    ...tables.flatMap(table => [
      sortableTable(decodeTable(table), undefined, FOLDED_ROWS),
      ...(table.notes ?? []).map(note => paragraph("hint", note))]));
}

function sortableTable({columns, rows}, state = {column: -1}, limit = ROWS_AT_ONCE) {
  const body = element("tbody");
  const classes = columns.map((column, i) => (column.unit ? "" : "text ") + (startsGroup(columns, i) ? "first " : ""));
  const heads = columns.map((column, number) => headCell(column, classes[number], () => sortBy(number)));
  const largest = columns.map((_, i) => rows.reduce((most, row) => Math.max(most, trusted(row[i]) || 0), 0));
  const more = button("", () => {
    limit = Math.max(4 * limit, ROWS_AT_ONCE);
    fill();
  });

  // A third click brings back the first order.
  function sortBy(number) {
    const descendingFirst = Boolean(columns[number].unit);
    if (state.column !== number) {
      Object.assign(state, {column: number, descending: descendingFirst});
    } else if (state.descending === descendingFirst) {
      state.descending = !descendingFirst;
    } else {
      state.column = -1;
    }
    fill();
  }

  function fill() {
    const sorted = state.column >= 0 && state.column < columns.length;
    const ordered = sorted ? [...rows].sort(rowOrder(state)) : rows;
    body.replaceChildren();
    for (const row of ordered.slice(0, limit)) {
      body.append(element("tr", {}, ...row.map((cell, i) => bodyCell(columns[i], classes[i], cell, sorted, largest[i]))));
    }
    heads.forEach((head, i) => head.ariaSort = i !== state.column ? null : state.descending ? "descending" : "ascending");
    more.hidden = rows.length <= limit;
    more.textContent = `Show more: ${plain(limit)} of ${plain(rows.length)} rows are shown`;
  }

  fill();
  const head = element("thead", {}, groupRow(columns), element("tr", {}, ...heads));
  return element("div", {}, element("div", {className: "scroll"}, element("table", {className: "data"}, head, body)), more);
}

const trusted = cell => cell.status === "suspect" ? null : cell.value;

// Cells with no trustworthy value come last, whichever way the table is sorted.
const rowOrder = ({column, descending}) => (one, other) => {
  const [a, b] = [trusted(one[column]), trusted(other[column])];
  if (a === null || b === null) {
    return (a === null) - (b === null);
  }
  return (descending ? -1 : 1) * (typeof a === "string" ? a.localeCompare(b, "en", {numeric: true}) : a - b);
};

const startsGroup = (columns, i) => Boolean(columns[i].group) && columns[i].group !== columns[i - 1]?.group;

function headCell(column, className, onclick) {
  return element("th", {className, scope: "col"}, element("button", {onclick}, column.title));
}

function groupRow(columns) {
  if (!columns.some(column => column.group)) {
    return null;
  }
  const row = element("tr");
  columns.forEach(({group, description}, i) => {
    if (startsGroup(columns, i)) {
      row.append(element("th", {className: "group first", title: description, tabIndex: 0}, element("span", {}, group)));
    } else if (group) {
      row.lastChild.colSpan++;
    } else {
      row.append(element("th"));
    }
  });
  return row;
}

function bodyCell(column, className, cell, sorted, largest) {
  const made = element("td", {className: className + (cell.status ?? ""), title: cell.note});
  const inTree = !sorted && cell.inTree;
  made.textContent = inTree ? inTree.text : cell.text;
  made.classList.toggle("long", made.textContent.length > LONG_TEXT);
  if (inTree) {
    made.style.paddingLeft = `${9 + 16 * Math.min(inTree.depth, 24)}px`;
  }
  const share = column.unit === "percentage";
  if ((share || column.group) && largest > 0 && trusted(cell) > 0) {
    made.style.setProperty("--share", `${100 * cell.value / (share ? 100 : largest)}%`);
  }
  return made;
}
