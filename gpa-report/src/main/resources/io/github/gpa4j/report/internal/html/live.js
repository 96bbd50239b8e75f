// Keeps the page up to date with a recording that grows, and says at all times what it is showing.

const POLL_MILLIS = 250;
const MAX_POLL_MILLIS = 1000;
const LATE_MILLIS = 3000;

const controls = gameControls();
const badge = element("strong", {id: "state"});
const explanation = element("span", {id: "state-note", className: "faint"});
const notice = Object.assign(paragraph("warning"), {id: "notice", hidden: true});
const hold = Object.assign(button("", () => held ? setHeld(false) : holdOn(null)), {id: "hold", hidden: true});
const wholeRun = element("a", {href: "report", target: "_blank", className: "button", hidden: true}, "Whole run");

// Three of the server's answers: its last, the last that brought figures or withdrew them, and the one on the page.
let latest = null;
let newest = {version: ""};
let shown = newest;
let lastShownRecording = null;
let answeredAt = Date.now();
let failure = "";
let held = false;

const timeOfDay = millis => new Date(millis).toLocaleTimeString();

function say(text) {
  Object.assign(notice, {textContent: text, hidden: !text});
}

// Returns the state, its title and a sentence.
function describeState() {
  const since = shown.report ? `The figures are from ${timeOfDay(shown.at)}.` : "";
  if (held && newest.over) {
    return ["held", "Held", "The page stands still, and the run is over."];
  }
  if (failure && latest?.over && shown.version === latest.version) {
    return [latest.state, latest.title, `${latest.sentence} gpa no longer follows the file.`];
  }
  if (failure) {
    return ["offline", "Not connected", `${failure} ${since}`];
  }
  if (!latest || Date.now() - answeredAt > LATE_MILLIS) {
    return ["late", "Updating", since];
  }
  if (held) {
    return ["held", "Held", `The page stands still.${latest.state === "live" ? "" : ` Meanwhile: ${latest.title}.`}`];
  }
  if (shown.version === latest.version) {
    return [latest.state, latest.title, latest.sentence];
  }
  return userIsChoosing()
    ? ["held", "Held", "The page stands still while a list is open or text is selected."]
    : ["late", "Updating", ""];
}

function showState() {
  [badge.className, badge.textContent, explanation.textContent] = describeState();
  hold.textContent = !held ? "Hold" : newest.over ? "Show the whole run" : "Follow live";
  hold.ariaPressed = held;
  hold.hidden = !held && (!report?.recent || Boolean(failure));
  wholeRun.hidden = !report?.recent || Boolean(failure);
  controls.follow(!failure && latest?.game);
}

function setHeld(wanted) {
  held = wanted;
  say("");
  if (!held) {
    showNewest();
  }
  showState();
}

function showNewest() {
  if (!newest.report) {
    clearReport();
  } else {
    if (lastShownRecording !== null && lastShownRecording !== newest.recording) {
      say(`The recording was replaced or cut at about ${timeOfDay(newest.at)}, so the page started again.`);
    }
    lastShownRecording = newest.recording;
    keepingChoices(() => showReport(newest.report));
  }
  shown = newest;
}

async function poll() {
  const askedAt = Date.now();
  try {
    // A page that is held or hidden gets no figures but those of the whole run, which gpa may not stay to give later.
    const update = await (await ask(`${held || document.hidden ? "state" : "update"}?${newest.version}`)).json();
    // An answer that slept with the machine is as old as its question.
    [latest, answeredAt, failure] = [update, update.over ? Date.now() : askedAt, ""];
    if (update.report || update.version === "") {
      newest = {...update, at: answeredAt};
    }
  } catch (error) {
    failure = error instanceof TypeError ? "gpa has ended, or does not answer." : error.message;
  }
  if (!held && !userIsChoosing() && newest !== shown) {
    showNewest();
  }
  showState();
  if (document.hidden && !failure) {
    // Behind a full-screen game, a browser may run timers only once a minute, so the server keeps the pace.
    fetch("wait").then(response => response.text()).then(poll, poll);
  } else {
    // The longer an update takes, the longer the rest, which leaves a slow machine to the game.
    setTimeout(poll, failure ? MAX_POLL_MILLIS : Math.min(Math.max(POLL_MILLIS, Date.now() - askedAt), MAX_POLL_MILLIS));
  }
}

// An update lacks the samples of single frames and the source of shaders, so those are fetched now.
async function holdOn(index) {
  setHeld(true);
  const partial = report;
  try {
    const whole = await (await ask(`frames/${shown.recording}/${points.at(-1)?.index ?? 0}`)).json();
    if (index !== null && !decodePoints(whole.points).some(point => point.index === index)) {
      throw new Error("That frame's samples are no longer kept here. Whole run has the slowest frames.");
    }
    if (held && report === partial) {
      const {min, max} = charts[0]?.scales.x ?? {};
      keepingChoices(() => showReport({...whole, picked: index}));
      charts[0]?.setScale("x", {min, max});
    }
  } catch (error) {
    say(error instanceof TypeError ? "gpa does not answer, so the details cannot be fetched." : error.message);
  }
}

page.addEventListener("pick", ({detail: index}) => {
  if (report.recent && report.picked === undefined) {
    holdOn(index);
  }
});
page.addEventListener("pointerdown", event => report?.recent && event.target.closest(".u-over") && setHeld(true));

page.before(element("div", {id: "live"},
  element("div", {className: "bar"}, badge, explanation, hold, wholeRun),
  controls.buttons, controls.progress, controls.answer, notice));
clearReport();
setInterval(showState, 500);
poll();
