// Elements and amounts. Text from the recording only ever becomes a text node or a property, never markup.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(child => child !== null && child !== false && child !== ""));
  return made;
}

const paragraph = (className, ...children) => element("p", {className}, ...children);
const toolbar = (...children) => element("div", {className: "bar"}, ...children);
const heading = text => element("h2", {}, text);
const button = (text, onclick) => element("button", {className: "button", onclick}, text);

function chooser(label, options, onchange) {
  const select = element("select", {ariaLabel: label, onchange});
  options.forEach(text => select.append(element("option", {}, text)));
  return select;
}

const digits = places => new Intl.NumberFormat("en-US", {minimumFractionDigits: places, maximumFractionDigits: places});
const [WHOLE, TENTHS, HUNDREDTHS] = [0, 1, 2].map(digits);
const fraction = value => value !== 0 && Math.abs(value) < 0.01 ? value.toPrecision(2) : HUNDREDTHS.format(value);
const plain = value => Number.isInteger(value) || Math.abs(value) >= 1000 ? WHOLE.format(value) : fraction(value);

function scaled(value, step, names) {
  let size = 0;
  for (; Math.abs(value) >= step && size < names.length - 1; size++) {
    value /= step;
  }
  return `${size === 0 ? plain(value) : fraction(value)} ${names[size]}`;
}

const UNITS = {
  nanoseconds: value => scaled(value, 1000, ["ns", "\u00B5s", "ms", "s"]),
  bytes: value => scaled(value, 1024, ["B", "KiB", "MiB", "GiB"]),
  cycles: value => `${plain(value)} cycles`,
  items: plain,
  percentage: value => `${TENTHS.format(value)}%`,
  ratio: fraction,
};

const amount = (unit, value) => value === null || value === undefined ? "\u2013" : UNITS[unit](value);
const time = nanos => amount("nanoseconds", nanos);
const round = (unit, value) => value === 0 ? "0" : amount(unit, value).replace(/(\.\d*?)0+ /, "$1 ").replace(". ", " ");
const counted = (count, noun) => `${plain(count)} ${noun}${count === 1 ? "" : "s"}`;
