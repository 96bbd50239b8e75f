// The live page is built anew for each update. This carries what the user chose over to the new elements.

// An element is known again by its section, its kind and its place among those of its kind.
function keyed(selector) {
  return [...page.querySelectorAll("section[id]")].flatMap(section =>
    [...section.querySelectorAll(selector)].map((found, i) => [`${section.id} ${i}`, found]));
}

function setValue(field, value) {
  const offered = !field.options || [...field.options].some(option => option.value === value);
  if (offered && field.value !== value) {
    field.value = value;
    field.dispatchEvent(new Event(field.options ? "change" : "input"));
  }
}

function sortLike(head, order) {
  for (let clicks = 0; order && head.ariaSort !== order && clicks < 2; clicks++) {
    head.firstChild.click();
  }
}

function unfold(holder, rows) {
  const more = holder.nextSibling;
  while (!more.hidden && holder.querySelector("tbody").rows.length < rows) {
    more.click();
  }
}

function focusLike(field, caret) {
  if (caret) {
    field.focus({preventScroll: true});
    field.setSelectionRange?.(...caret);
  }
}

const plotOf = root => charts.find(plot => plot.root === root);

// In this order, since a list's choice decides which tables there are. Each is a selector, a getter and a setter.
const CHOICES = [
  ["select, input", field => field.value, setValue],
  ["details", details => details.open, (details, open) => details.open = open],
  ["th[scope]", head => head.ariaSort, sortLike],
  [".scroll", holder => holder.querySelector("tbody").rows.length, unfold],
  [".scroll, pre", box => [box.scrollLeft, box.scrollTop], (box, offsets) => box.scrollTo(...offsets)],
  [".uplot", root => plotOf(root).series.map(series => series.hiddenByUser), (root, hidden) =>
    hidden.forEach((off, i) => off !== undefined && plotOf(root).setSeries(i, {show: !off}))],
  ["select, input, button, summary", field => field === document.activeElement && [field.selectionStart, field.selectionEnd],
    focusLike],
];

function keepingChoices(rebuild) {
  const saved = CHOICES.map(([selector, get]) => new Map(keyed(selector).map(([key, found]) => [key, get(found)])));
  // While the page is empty, the browser would scroll to its top.
  page.style.minHeight = `${page.offsetHeight}px`;
  rebuild();
  CHOICES.forEach(([selector, , set], i) =>
    keyed(selector).forEach(([key, found]) => saved[i].has(key) && set(found, saved[i].get(key))));
  page.style.minHeight = "";
}

// A rebuild would swallow a click that has begun, close a list that is open, or drop selected text.
let pressed = false;
let openList = null;
page.addEventListener("pointerdown", event => {
  pressed = true;
  openList = event.target.closest("select");
});
["pointerup", "pointercancel", "blur"].forEach(type => addEventListener(type, () => setTimeout(() => pressed = false)));
["change", "focusout"].forEach(type => page.addEventListener(type, event => openList = event.target === openList ? null : openList));

function userIsChoosing() {
  const selection = getSelection();
  return pressed || openList !== null || (!selection.isCollapsed && page.contains(selection.anchorNode));
}
