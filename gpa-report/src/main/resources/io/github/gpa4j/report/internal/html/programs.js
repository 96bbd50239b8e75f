// The shader programs and the captured calls that PagePrograms.java writes: a table, and the details of one row.

function programSource(program) {
  const cost = program.work === null ? "" : `: ${markedAmount("nanoseconds", program.work, program.status)} of GPU work in a typical frame`;
  return [
    paragraph("", element("strong", {}, program.title), cost),
    program.shaders.length === 0
      ? paragraph("hint", `It has no source, since ${program.whyNoSource}.`)
      : paragraph("hint", "To write it out for gpa shader: ", element("code", {}, `gpa program FILE ${program.id}`)),
    // The last stage is the fragment shader, which most often is what costs.
    ...program.shaders.map(({stage, text}, i) => element("details", {open: i === program.shaders.length - 1},
      element("summary", {}, `${stage} shader`), element("pre", {tabIndex: 0}, text)))];
}

function callDetails(call) {
  const program = report.programs.find(({id}) => id === call.program);
  return [
    element("details", {open: true}, element("summary", {}, "Java stack"), element("pre", {tabIndex: 0}, report.stacks[call.stack])),
    ...(program ? programSource(program) : [])];
}

// The names are those in the table's first column, so that a click on a row chooses it.
function addTableWithDetails(id, section, names, details) {
  const shown = element("div", {className: "details"});
  const show = () => shown.replaceChildren(...details(which.selectedIndex));
  const which = chooser("Show the details of", names, show);
  const choose = name => {
    which.selectedIndex = Math.max(0, names.indexOf(name));
    show();
  };
  const body = sectionBody(section);
  body.className = "choosable";
  body.onclick = event => {
    const row = event.target.closest("tbody tr");
    if (row) {
      choose(row.cells[0].textContent);
    }
  };
  addSection(id, heading(section.title), body, toolbar(which), shown);
  choose(body.querySelector("tbody td").textContent);
}

function addPrograms(sections) {
  sections.forEach(section => addTableWithDetails(
    "programs", section, report.programs.map(({title}) => title), i => programSource(report.programs[i])));
}

function addCapturedCalls(sections) {
  sections.forEach((section, frame) => {
    const {calls} = report.captured[frame];
    if (calls.length > 0) {
      addTableWithDetails(`captured-${frame}`, section, calls.map(({sample}) => sample), i => callDetails(calls[i]));
    }
  });
}
