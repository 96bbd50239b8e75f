// Keeps the page up to date with a recording that grows, and says at all times what it is showing.

const POLL_MILLIS = 250;
const LATE_MILLIS = 3000;

const controls = gameControls();
const badge = element("strong", {id: "state"});
const explanation = element("span", {id: "state-note", className: "faint"});
const notice = Object.assign(paragraph("warning"), {id: "notice", hidden: true});
const hold = Object.assign(button("", () => held ? setHeld(false) : holdOn(null)), {id: "hold", hidden: true});
const wholeRun = element("a", {href: "report", target: "_blank", className: "button", hidden: true}, "Whole run");

// The server's last answer, and the version and recording of the figures on the page.
let latest = null;
let shown = {version: "", recording: null};
let answeredAt = Date.now();
let failure = "";
let held = false;

const timeOfDay = millis => new Date(millis).toLocaleTimeString();

function say(text) {
  Object.assign(notice, {textContent: text, hidden: !text});
}

// Returns the state, its title and a sentence.
function describeState() {
  const since = `The page is as it was at ${timeOfDay(answeredAt)}.`;
  if (failure && latest?.over && shown.version === latest.version) {
    return [latest.state, latest.title, `${latest.sentence} gpa no longer follows the file.`];
  }
  if (failure) {
    return ["offline", "Not connected", `${failure} ${since}`];
  }
  if (!latest || Date.now() - answeredAt > LATE_MILLIS) {
    return ["late", "Updating", latest ? since : ""];
  }
  if (held) {
    return ["held", "Held", `The page stands still. The recording is: ${latest.title.toLowerCase()}.`];
  }
  return latest.report && shown.version !== latest.version
    ? ["held", "Held", "The page stands still while a list is open or text is selected."]
    : [latest.state, latest.title, latest.sentence];
}

function showState() {
  [badge.className, badge.textContent, explanation.textContent] = describeState();
  hold.textContent = held ? "Follow live" : "Hold";
  hold.ariaPressed = held;
  hold.hidden = !held && (!report?.recent || Boolean(failure));
  wholeRun.hidden = !report?.recent || Boolean(failure);
  controls.follow(!failure && latest?.game);
}

function setHeld(wanted) {
  held = wanted;
  shown.version = "";
  say("");
  showState();
}

function apply(update) {
  if (update.report) {
    if (shown.recording !== null && shown.recording !== update.recording) {
      say(`The recording was replaced or cut at about ${timeOfDay(Date.now())}. This is what the file holds now.`);
    }
    keepingChoices(() => showReport(update.report));
    shown = update;
  } else if (update.version === "") {
    clearReport();
    shown.version = "";
  }
}

async function poll() {
  const askedAt = Date.now();
  try {
    // A page that is held asks for the state alone.
    const update = await (await ask(`update?${held ? "held" : shown.version}`)).json();
    // An answer that slept with the machine is as old as its question.
    [latest, answeredAt, failure] = [update, update.over ? Date.now() : askedAt, ""];
    if (!held && !userIsChoosing()) {
      apply(update);
    }
  } catch (error) {
    failure = error instanceof TypeError ? "gpa has ended, or does not answer." : error.message;
  }
  showState();
  // A slow machine spends no more than half its time on the page.
  setTimeout(poll, failure || document.hidden ? 4 * POLL_MILLIS : Math.min(Math.max(POLL_MILLIS, Date.now() - askedAt), 1000));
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
  element("div", {className: "bar"}, badge, explanation, hold, wholeRun), controls.buttons, controls.answer, notice));
clearReport();
setInterval(showState, 500);
poll();
