// Charts over the run. They zoom together; dragging zooms in, and a double click zooms out.

const NANOS_PER_SECOND = 1e9;
const charts = [];
const colour = name => () => getComputedStyle(document.documentElement).getPropertyValue(name);

function clock(seconds, places) {
  if (seconds < 60) {
    return `${seconds.toFixed(places)} s`;
  }
  const rounded = Number(seconds.toFixed(places));
  return `${Math.floor(rounded / 60)}:${(rounded % 60).toFixed(places).padStart(places ? places + 3 : 2, "0")}`;
}

const CLOCK_STEPS = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800,
  3600, 7200, 36000, 360000];
const BYTE_STEPS = Array.from({length: 50}, (_, power) => 2 ** power);

// A value between two breaks has no line, so it needs a dot to be seen.
function isolated(values) {
  const drawn = [...values.keys()].filter(i => values[i] !== undefined);
  const present = place => Number.isFinite(values[drawn[place]]);
  return drawn.filter((_, place) => present(place) && !present(place - 1) && !present(place + 1));
}

// uPlot hides a line only from the row before a null to the row after it, so the rows around it must be null too.
function widenBreaks(values) {
  const spread = list => list.forEach((value, i) => list[i] = value === undefined && list[i - 1] === null ? null : value);
  spread(values);
  spread(values.reverse());
  return values.reverse();
}

// In a row, undefined is bridged by the line and null breaks it.
function chart(holder, {rows, series, unit, height, ceiling = Infinity, hooks = {}}) {
  const axis = {stroke: colour("--faint"), grid: {stroke: colour("--rule"), width: 1}, ticks: {show: false}};
  const data = [rows.map(row => row[0] / NANOS_PER_SECOND),
    ...series.map((_, i) => widenBreaks(rows.map(row => row[i + 1])))];
  const alone = data.slice(1).map(isolated);
  const plot = new uPlot({
    width: holder.clientWidth,
    height,
    hooks: {...hooks, setSeries: [(made, i, {show}) => made.series[i].hiddenByUser = !show]},
    cursor: {y: false, sync: {key: "run"}},
    scales: {
      x: {time: false, range: (_, least, most) => least < most ? [least, most] : [least, least + 1]},
      y: {range: (_, least, most) => [0, most > 0 ? Math.min(most * 1.08, ceiling) : 1]},
    },
    axes: [
      {...axis, size: 28, space: 80, incrs: CLOCK_STEPS,
        values: (_, ticks, __, ___, step) => ticks.map(tick => clock(tick, Math.max(0, -Math.floor(Math.log10(step)))))},
      {...axis, size: 68, ...(unit === "bytes" && {incrs: BYTE_STEPS}),
        values: (_, ticks) => ticks.map(tick => round(unit, tick))},
    ],
    series: [
      {label: "At", value: (_, seconds) => seconds === null ? "\u2013" : clock(seconds, 3)},
      ...series.map((one, i) => ({
        label: one.label,
        stroke: colour(one.colour),
        show: !one.hidden && data[i + 1].some(Number.isFinite),
        fill: i === 0 && !one.unfilled ? colour("--area") : undefined,
        width: 1.25,
        points: {size: 4, width: 0, space: 16, fill: colour(one.colour), filter: (_, __, all) => all ? null : alone[i]},
        value: (_, value) => amount(unit, value),
        ...(one.dots && {paths: () => null, points: {show: true, size: 4, width: 0, fill: colour(one.colour)}}),
      })),
    ],
  }, data, holder);
  holder.querySelectorAll(".u-series").forEach((entry, i) => entry.hidden = !data[i].some(Number.isFinite));
  resizes.observe(holder);
  charts.push(plot);
  return plot;
}

const resizes = new ResizeObserver(() => requestAnimationFrame(() => charts.forEach(plot => {
  const width = plot.root.parentNode.clientWidth;
  if (width !== plot.width) {
    plot.setSize({width, height: plot.height});
  }
})));

function removeCharts() {
  resizes.disconnect();
  charts.splice(0).forEach(plot => plot.destroy());
}

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => charts.forEach(plot => plot.redraw()));

// More frames than this in a row are absent: the game was paused, or spike mode left them out.
const MAX_BRIDGED_GAP = 8;

// Whether so many frames up to this one were disturbed, as by experiments, that a line across them would mislead.
const endsLongGap = (points, i) =>
  i >= MAX_BRIDGED_GAP && points.slice(i - MAX_BRIDGED_GAP, i + 1).every(point => point.disturbed);

function frameRows(points) {
  return points.flatMap((point, i) => {
    const gap = endsLongGap(points, i) ? null : undefined;
    const row = point.disturbed
      ? [point.start, gap, gap, point.duration]
      : [point.start, point.duration, point.gpu, undefined];
    const before = points[i - 1];
    const absent = before ? point.index - before.index - (point.ordinal - before.ordinal) : 0;
    return absent > MAX_BRIDGED_GAP ? [[(before.start + point.start) / 2, null, null, null], row] : [row];
  });
}

// Start-up takes seconds, and would flatten the game's own frames into a line along the axis.
function frameCeiling(points) {
  const tallest = points.filter(point => !point.disturbed)
    .reduce((most, point) => Math.max(most, point.duration, point.gpu ?? 0), 0);
  return 1.5 * tallest || Infinity;
}

// Returns a function that marks a point as the picked one.
function frameChart(holder, points, pickable, pick) {
  let picked = null;
  const x = (plot, point, canvas) => plot.valToPos(point.start / NANOS_PER_SECOND, "x", canvas);

  function drawPicked(plot) {
    const {ctx, bbox} = plot;
    const left = picked ? x(plot, picked, true) : -1;
    if (left >= bbox.left - 1 && left <= bbox.left + bbox.width + 1) {
      ctx.save();
      ctx.strokeStyle = colour("--picked")();
      ctx.lineWidth = 2 * devicePixelRatio;
      ctx.beginPath();
      ctx.arc(left, plot.valToPos(picked.duration, "y", true), 5 * devicePixelRatio, 0, 2 * Math.PI);
      ctx.stroke();
      ctx.restore();
    }
  }

  const plot = chart(holder, {
    rows: frameRows(points),
    series: [
      {label: "Frame time", colour: "--frame"},
      {label: "GPU time", colour: "--gpu"},
      {label: "Slowed by start-up or measuring", colour: "--doubt", dots: true},
    ],
    unit: "nanoseconds",
    height: 190,
    ceiling: frameCeiling(points),
    hooks: {draw: [drawPicked]},
  });

  // Height counts too, so that a click near a spike's tip finds it among the frames that share its pixel.
  function distance(point, left, top) {
    const heights = [point.duration, point.gpu ?? point.duration].map(nanos => Math.abs(plot.valToPos(nanos, "y") - top));
    return Math.abs(x(plot, point, false) - left) + 0.1 * Math.min(...heights);
  }

  let pressedAt = 0;
  plot.over.addEventListener("mousedown", event => pressedAt = event.clientX);
  plot.over.addEventListener("mouseup", event => {
    if (event.button === 0 && Math.abs(event.clientX - pressedAt) < 3 && pickable.length > 0) {
      const box = plot.over.getBoundingClientRect();
      const distances = pickable.map(point => distance(point, event.clientX - box.left, event.clientY - box.top));
      pick(pickable[distances.indexOf(distances.reduce((a, b) => Math.min(a, b)))]);
    }
  });
  plot.cursor.drag.dist = 3;
  return point => {
    picked = point;
    plot.redraw(false);
  };
}
