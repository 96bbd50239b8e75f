// The buttons that steer the game, as gpa control does.

async function ask(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) {
    throw new Error(await response.text());
  }
  return response;
}

// Returns the buttons, the place for the game's answers, and a function that tells them of the game's status.
function gameControls() {
  const answer = element("div", {id: "answer", role: "status"});
  const progress = element("p", {id: "experiments-progress", className: "faint", role: "status", hidden: true});
  const control = (id, text, title) => Object.assign(button(text, () => send(id)), {id, title});
  const pause = control("pause", "Pause", "End the interval and stop measuring. The game goes on.");
  const resume = control("resume", "Resume", "Begin a new interval.");
  const names = element("input", {id: "counter-names", ariaLabel: "Counters", spellcheck: false, required: true,
    placeholder: "GPUTime, Fragment*", title: "Names or patterns, with commas between. gpa counters lists them."});
  const counters = element("form", {}, names, element("button", {id: "read", className: "button"}, "Read these counters"));
  const buttons = element("fieldset", {className: "bar", hidden: true},
    pause, resume,
    control("reset", "Reset interval", "End the interval, show its figures, and begin the next with empty totals of calls."),
    control("draws", "Capture draws", "Sample the next frame draw by draw."),
    control("experiments", "Run experiments", "Find what limits the dearest passes. The picture flickers; hold the scene still."),
    counters);
  let shownNames = "";

  counters.onsubmit = event => {
    event.preventDefault();
    send("counters", names.value);
  };

  async function send(action, body) {
    buttons.disabled = true;
    try {
      const text = await (await ask(`control/${action}`, {method: "POST", body})).text();
      // The game's status tells of the experiments from now on, and this answer would outlast them.
      if (action === "experiments") {
        answer.replaceChildren();
      } else {
        show(text, "");
      }
    } catch (failure) {
      show(failure instanceof TypeError ? "gpa does not answer, so nothing may have happened." : failure.message, "warning");
    }
    buttons.disabled = false;
  }

  // The last line is the outcome, and any before it are the summary of an interval.
  function show(text, className) {
    const lines = text.trimEnd().split("\n");
    const outcome = lines.pop();
    const tables = element("pre", {tabIndex: 0}, lines.join("\n"));
    // The summary is written for a terminal, so its verdict comes last.
    const ontoggle = () => tables.scrollTo(0, tables.scrollHeight);
    answer.replaceChildren(element("div", {}, paragraph(className, outcome),
      lines.length > 0 && element("details", {ontoggle}, element("summary", {}, "The interval that ended"), tables)));
  }

  function follow(game) {
    buttons.hidden = !game;
    progress.hidden = !game?.experiments;
    if (!game) {
      answer.replaceChildren();
      return;
    }
    if (progress.textContent !== game.experiments) {
      progress.textContent = game.experiments;
    }
    pause.hidden = !game.watching;
    resume.hidden = game.watching;
    if (game.counters.join(", ") !== shownNames) {
      names.value = shownNames = game.counters.join(", ");
    }
  }

  return {buttons, progress, answer, follow};
}
