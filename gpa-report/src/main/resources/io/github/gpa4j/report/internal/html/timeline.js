// One frame's, or one session's, samples on the CPU and the GPU, on one clock.

const MAX_SLICES = 2000;
const ROW_HEIGHT = 21;

// Gives each sample its depth and path; a parent comes before its children.
function placed(samples) {
  const all = [];
  for (const [name, parentNumber, gpuDoubt] of samples) {
    const parent = all[parentNumber];
    all.push({name, gpuDoubt, depth: parent ? parent.depth + 1 : 0, path: parent ? `${parent.path}/${name}` : name});
  }
  return all;
}

// A name keeps its colour from frame to frame. Steps of the golden angle keep neighbours apart.
const hues = new Map();
const MAX_HUES = 100000;

function hue(name) {
  if (!hues.has(name)) {
    if (hues.size === MAX_HUES) {
      hues.clear();
    }
    hues.set(name, (215 + 137.5 * hues.size) % 360);
  }
  return hues.get(name);
}

function timeline(capture) {
  const samples = placed(capture.samples).map(sample => ({...sample, hue: hue(sample.name)}));
  const lane = (offset, doubtOf) => capture.runs.filter(run => run.length > offset).map(run => {
    const sample = samples[run[0]];
    return {...sample, start: run[offset], end: run[offset + 1], doubt: doubtOf(sample)};
  });
  const whole = {name: "whole frame", path: "whole frame", depth: 0, start: 0, end: capture.duration, whole: true};
  const lanes = [
    ["Frame", capture.duration === undefined ? [] : [{...whole, doubt: capture.doubt}]],
    ["CPU", lane(1, () => capture.doubt)],
    ["GPU", lane(3, sample => capture.doubt || sample.gpuDoubt)],
  ].filter(([, slices]) => slices.length > 0);
  const all = lanes.flatMap(([, slices]) => slices);
  const from = all.reduce((least, slice) => Math.min(least, slice.start), 0);
  const span = all.reduce((most, slice) => Math.max(most, slice.end), from + 1) - from;
  const percent = nanos => `${100 * nanos / span}%`;

  function slice(run) {
    const length = time(run.end - run.start);
    const made = element("div", {
      className: `slice ${run.whole ? "whole" : ""} ${run.doubt ? "suspect" : ""}`,
      title: `${run.path}: ${length}, from ${time(run.start)}${run.doubt ? `. Suspect: ${run.doubt}.` : ""}`,
    }, `${run.name} ${run.doubt ? "?" : ""}${length}`);
    Object.assign(made.style,
      {left: percent(run.start - from), width: percent(run.end - run.start), top: `${run.depth * ROW_HEIGHT}px`});
    made.style.setProperty("--hue", run.hue ?? 0);
    return made;
  }

  function track(name, slices) {
    const longest = [...slices].sort((a, b) => b.end - b.start - (a.end - a.start)).slice(0, MAX_SLICES);
    const made = element("div", {className: "track"}, ...longest.map(slice));
    made.style.height = `${longest.reduce((most, run) => Math.max(most, run.depth + 1), 1) * ROW_HEIGHT}px`;
    return element("div", {className: `lane ${name.toLowerCase()}`}, element("span", {className: "faint"}, name), made);
  }

  const ruler = element("div", {className: "track hint"});
  const power = 10 ** Math.floor(Math.log10(span / 8));
  const step = Math.max(1, [1, 2, 5, 10].find(factor => span / (factor * power) <= 10) * power);
  for (let at = Math.ceil(from / step) * step; at < from + span * 0.96; at += step) {
    const tick = element("span", {className: "tick"}, round("nanoseconds", at));
    tick.style.left = percent(at - from);
    ruler.append(tick);
  }
  return element("div", {},
    element("div", {className: "lane"}, element("span"), ruler),
    ...lanes.map(([name, slices]) => track(name, slices)),
    lanes.some(([, slices]) => slices.length > MAX_SLICES)
      && paragraph("hint", `Only the ${plain(MAX_SLICES)} longest runs are drawn. The trace has them all.`));
}
