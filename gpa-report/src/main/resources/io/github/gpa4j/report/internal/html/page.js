// Puts the page together from the parts that the recording has.

const page = document.getElementById("page");
const embeddedData = () => JSON.parse(document.getElementById("data").textContent);

// What the page shows. While a recording grows, its frames are only the latest, and it has their figures as 'recent'.
let report = null;
let points = [];

const decodePoints = rows => rows
  .map(([ordinal, index, start, duration, gpu, disturbed]) => ({ordinal, index, start, duration, gpu, disturbed}))
  .sort((a, b) => a.start - b.start);

function addSection(id, ...children) {
  return page.appendChild(element("section", {id}, ...children));
}

function addHeader() {
  document.title = `${report.name} \u2013 gpa4j`;
  page.append(element("header", {},
    element("h1", {}, report.name),
    paragraph("", report.device),
    paragraph("hint", `${report.started && `Started ${report.started}. `}Clocks ${report.clocks}.`),
    ...report.warnings.map(warning => paragraph("warning", warning)),
    report.empty && !report.recent && paragraph("warning", "Nothing was measured: there is no frame and no result.")));
}

// The verdict and the findings, which come before all figures.
function addAnswer() {
  const items = report.findings.map(({kind, where, cost, evidence, advice}) => element("li", {},
    paragraph("", element("span", {className: "kind"}, kind), " ", element("strong", {}, where), `: ${cost}`),
    paragraph("faint", evidence),
    paragraph("", advice)));
  if (!report.empty) {
    addSection("findings",
      Boolean(report.recent) && paragraph("hint", `From here on, the figures are of all ${counted(report.frameCount, "frame")} so far.`),
      report.verdict && paragraph("verdict", report.verdict),
      heading("Findings"),
      items.length > 0 && element("ol", {}, ...items),
      ...report.findingNotes.map(note => paragraph("faint", note)));
  }
}

function addTiles() {
  const tile = (name, figure, detail) => element("section", {},
    element("span", {className: "faint"}, name), element("strong", {}, figure), element("span", {className: "hint"}, detail));
  const tiles = report.frameMeasures.map(({name, unit, median, p99, max, status, count, leftOut}) => {
    const figure = value => markedAmount(unit, value, status);
    const tight = value => figure(value).replace(" ", "\u00A0");
    const made = tile(`${name}, median`, figure(median), `p99\u00A0${tight(p99)}, max\u00A0${tight(max)}`);
    made.title = `Of ${counted(count, "frame")}; ${plain(leftOut)} more are left out as suspect or missing.`;
    return made;
  });
  if (report.recent) {
    page.append(element("p", {id: "now"},
      element("strong", {}, `The latest ${counted(report.recent.frameCount, "frame")}. `), report.recent.verdict));
  } else {
    const last = points.at(-1);
    const absent = report.absentFrames > 0 ? `; ${plain(report.absentFrames)} absent` : "";
    tiles.unshift(tile("Frames", plain(report.frameCount), `in ${time(last.start + last.duration - points[0].start)}${absent}`));
    tiles[0].title = "A frame is absent if it was dropped, the profiler was paused, or spike mode did not keep it.";
  }
  page.append(element("div", {className: "tiles", id: "tiles"}, ...tiles));
}

// The chart of frame times, the timeline and the table of samples, which follow one another's choices.
function addFramesAndSamples() {
  if (points.length > 0 && !report.recent) {
    addTiles();
  }
  const profiled = Object.keys(report.frames).length > 0;
  const pickable = profiled && !report.recent ? points.filter(point => report.frames[point.ordinal]) : points;
  const samples = report.trees.length > 0 ? samplesSection(report, showResults) : null;
  const shown = element("section", {id: "timeline"});
  const slowest = report.slowest.map(ordinal => pickable.find(point => point.ordinal === ordinal)).filter(Boolean);
  const typical = report.recent ? null : pickable.find(point => point.ordinal === report.typical) ?? pickable[0];
  const named = [typical, ...slowest].filter(Boolean);
  const shortcuts = named.map(point => button((point.disturbed ? "?" : "") + time(point.duration), () => choose(point)));
  let mark = null;
  let picked = null;

  function choose(point) {
    pick(point);
    page.dispatchEvent(new CustomEvent("pick", {detail: point.index}));
  }

  function pick(point) {
    const frame = report.frames[point.ordinal];
    const step = (text, by) => {
      const next = pickable[pickable.indexOf(point) + by];
      return Object.assign(button(text, () => {
        choose(next);
        shown.querySelector(by < 0 ? "#earlier" : "#later").focus();
      }), {disabled: !next, id: by < 0 ? "earlier" : "later"});
    };
    const gpu = point.gpu === null ? "" : `, ${time(point.gpu)} on the GPU`;
    const title = `Frame ${plain(point.index)}: ${time(point.duration)}${gpu}`;
    shown.hidden = false;
    shown.replaceChildren(element("div", {},
      toolbar(heading(title), step("\u2190 Earlier", -1), step("Later \u2192", 1)),
      Boolean(frame?.doubt) && paragraph("warning", `Its times are suspect: ${frame.doubt}.`),
      frame ? timeline(frame) : paragraph("hint", whyNoSamples())));
    shortcuts.forEach((shortcut, i) => shortcut.ariaPressed = named[i] === point);
    picked = point;
    mark(point);
    samples?.pick(frame);
  }

  function whyNoSamples() {
    if (report.recent && report.picked === undefined) {
      return "Its samples have not been fetched.";
    }
    return profiled ? "No samples of this frame have been recorded." : "Run with --counters GPUTime for each frame's samples.";
  }

  function showResults(tree) {
    if (tree?.first) {
      const title = tree.count > 1 ? `${tree.label}: the first of ${plain(tree.count)}` : tree.label;
      shown.hidden = false;
      shown.replaceChildren(toolbar(heading(`Timeline of ${title}`)), timeline(tree.first));
    } else if (picked) {
      pick(picked);
    } else {
      shown.hidden = true;
    }
  }

  if (points.length > 0) {
    const holder = element("div");
    const thinned = (points.length < report.frameCount
      ? " The chart has the fastest and slowest frames of each stretch, never an average. The CSV has every frame." : "")
      + (pickable.length < report.frameCount ? ` Of the frames, ${plain(pickable.length)} have a timeline here.` : "");
    const ceiling = frameCeiling(points);
    const offTop = points.some(point => point.duration > ceiling) ? " A frame slowed by start-up or measuring is off the top." : "";
    const label = text => element("span", {className: "faint"}, text);
    addSection("frames",
      toolbar(heading("Frame times"), ...(typical ? [label("Typical:"), shortcuts[0]] : []),
        label("Slowest:"), ...shortcuts.slice(typical ? 1 : 0)),
      holder,
      paragraph("hint", report.recent
        ? "The latest frames. Click one to hold the page and see its timeline."
        : `Click a frame for its timeline. Drag to zoom in, and double-click to zoom out.${thinned}${offTop}`));
    mark = frameChart(holder, points, pickable, choose);
    const first = typical ?? pickable.find(point => point.index === report.picked);
    if (first) {
      pick(first);
    }
  } else {
    showResults(report.trees[0]);
  }
  shown.hidden = !shown.hasChildNodes();
  page.append(shown);
  if (points.length > 0 && report.recent) {
    addTiles();
  }
  page.append(samples?.section ?? "");
}

function addChart(id, title, rows, unit, series, {height = 130, ceiling} = {}) {
  if (rows.some(row => row.slice(1).some(Number.isFinite))) {
    const holder = element("div");
    addSection(id, toolbar(heading(title)), holder);
    chart(holder, {rows: rows.sort((a, b) => a[0] - b[0]), series, unit, height, ceiling});
  }
}

const bridged = rows => rows.map(row => row.map(value => value ?? undefined));

function addMemory() {
  // Free memory dwarfs the rest, so it is off at first where there is a better figure.
  const hidden = report.memory.some(([, used, , live]) => used !== null || live !== null);
  addChart("memory", "GPU memory", bridged(report.memory), "bytes", [
    {label: "In use, by all programs", colour: "--frame"},
    {label: "Free", colour: "--third", hidden},
    {label: "The game's objects, estimated", colour: "--gpu"},
  ]);
}

function addCalls(sections) {
  addChart("swaps", `${report.api} calls and draws in a frame`, bridged(report.swaps), "items",
    [{label: `${report.api} calls`, colour: "--frame"}, {label: "Draws", colour: "--gpu"}]);
  if (sections.length > 0) {
    const holder = element("div");
    const show = () => holder.replaceChildren(sectionBody(sections[which.selectedIndex]));
    const which = chooser("Which interval", sections.map(section => section.title), show);
    addSection("calls", toolbar(heading(`${report.api} calls`), which), holder);
    show();
  }
}

function addPlainSections(sections, id) {
  sections.forEach((section, i) => addSection(`${id}-${i}`, heading(section.title), sectionBody(section)));
}

function addCounters() {
  const list = element("dl");
  for (const counter of report.counters) {
    list.append(element("dt", {}, counter.name), element("dd", {},
      paragraph("", counter.meaning),
      counter.formula && counter.formula !== counter.name && paragraph("faint", element("code", {}, counter.formula)),
      paragraph("hint", counter.statuses)));
  }
  if (list.hasChildNodes()) {
    addSection("counters", element("details", {}, element("summary", {}, heading("What the counters mean")), list));
  }
}

// Any other topic is shown as its sections are written.
const VIEWS = {findings: addAnswer, frames: addFramesAndSamples, memory: addMemory, calls: addCalls,
  programs: addPrograms, captured: addCapturedCalls};

function clearReport() {
  removeCharts();
  page.replaceChildren();
  report = null;
}

function showReport(figures) {
  clearReport();
  report = figures;
  points = decodePoints(report.points);
  // Live, the chart comes first, so that nothing above it grows and moves it from under the pointer.
  const isFirst = ({id}) => Boolean(report.recent) && id === "frames";
  addHeader();
  [...report.topics].sort((a, b) => isFirst(b) - isFirst(a))
    .forEach(({id, sections}) => (VIEWS[id] ?? addPlainSections)(sections, id));
  addCounters();
}
