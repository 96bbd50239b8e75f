// A sortable table. A column has a title, a unit unless it is text, and perhaps a group above it. A cell has a value to
// sort by, and perhaps the text to show, the text and depth to show while unsorted, a status and a note.

const ROWS_AT_ONCE = 300;

function sortableTable(columns, rows, state = {column: -1}) {
  const body = element("tbody");
  const heads = columns.map((column, number) => headCell(column, () => sortBy(number)));
  const largest = columns.map((_, i) => rows.reduce((most, row) => Math.max(most, trusted(row[i]) || 0), 0));
  let limit = ROWS_AT_ONCE;
  const more = button("", () => {
    limit *= 4;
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
      body.append(element("tr", {}, ...row.map((cell, i) => bodyCell(columns[i], cell, sorted, largest[i]))));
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

const cellClass = column => (column.unit ? "" : "text ") + (column.group ? "first " : "");

function headCell(column, onclick) {
  return element("th", {className: cellClass(column), scope: "col"}, element("button", {onclick}, column.title));
}

function groupRow(columns) {
  if (!columns.some(column => column.group)) {
    return null;
  }
  const row = element("tr");
  for (let i = 0; i < columns.length; i += columns[i].group?.span ?? 1) {
    const group = columns[i].group;
    row.append(group
      ? element("th", {className: "group first", colSpan: group.span, title: group.note, tabIndex: 0},
        element("span", {}, group.title))
      : element("th"));
  }
  return row;
}

function bodyCell(column, cell, sorted, largest) {
  const made = element("td", {className: cellClass(column) + (cell.status ?? "")});
  const inTree = !sorted && cell.inTree;
  made.textContent = inTree ? inTree.text : cell.text ?? (column.unit ? amount(column.unit, cell.value) : cell.value);
  made.title = cell.note ?? (column.unit ? "" : cell.value);
  if (inTree) {
    made.style.paddingLeft = `${9 + 16 * Math.min(inTree.depth, 24)}px`;
  }
  if (column.bars && largest > 0 && trusted(cell) > 0) {
    made.style.setProperty("--share", `${100 * cell.value / (column.unit === "percentage" ? 100 : largest)}%`);
  }
  return made;
}
