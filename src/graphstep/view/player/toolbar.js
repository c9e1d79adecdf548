// The transport buttons and the timeline.

import { counted, el, fill, icon, iconButton, titled } from "./dom.js";
import { lineage } from "./lookup.js";

const MOST_DOTS = 48;
const SLOWEST_PLAY = 900; // milliseconds a step
const LONGEST_PLAY = 30_000; // milliseconds for a whole run

/** @param {Session} session @param {(by: number) => void} move @param {() => void} search */
export function createToolbar(session, move, search) {
  const { model } = session;
  const lastStep = () => Math.max(0, model.runs[session.position.run].steps.length - 1);
  const goTo = (/** @type {number} */ step) => session.go({ run: session.position.run, step });

  let timer = 0;
  function stop() {
    if (!timer) return;
    clearInterval(timer);
    timer = 0;
    showPlaying();
  }
  function togglePlay() {
    if (timer) return stop();
    const advance = () => {
      const running = timer;
      timer = 0; // any other move stops the playing
      goTo(session.position.step < lastStep() ? session.position.step + 1 : 0);
      timer = running;
      if (session.position.step >= lastStep()) stop();
    };
    timer = setInterval(advance, Math.max(30, Math.min(SLOWEST_PLAY, LONGEST_PLAY / lastStep())));
    showPlaying();
    advance();
  }
  function showPlaying() {
    play.title = play.ariaLabel = timer ? "Pause" : "Play";
    fill(play, icon(timer ? "pause" : "play"));
  }

  const play = iconButton("play", "Play", togglePlay);
  play.classList.add("primary");
  const backward = [
    iconButton("first", "First step", () => goTo(0)),
    iconButton("back", "Previous step", () => move(-1)),
  ];
  const forward = [
    iconButton("next", "Next step", () => move(1)),
    iconButton("last", "Last step", () => goTo(lastStep())),
  ];
  const [progress, marks, thumb] = [el("div", "progress"), el("div", "marks"), el("div", "thumb")];
  const track = el("div", "track", progress, marks, thumb);
  const timeline = el("div", "timeline", track);
  Object.assign(timeline, { role: "slider", tabIndex: 0, ariaLabel: "Step", ariaValueMin: "0" });
  const scrub = (/** @type {PointerEvent} */ event) => {
    const { left, width } = track.getBoundingClientRect();
    const marked =
      event.type === "pointerdown" && event.target instanceof HTMLElement && event.target.dataset.at;
    goTo(marked ? Number(marked) : Math.round(((event.clientX - left) / width) * lastStep()));
  };
  timeline.addEventListener(
    "pointerdown",
    (event) => (scrub(event), timeline.setPointerCapture(event.pointerId)),
  );
  timeline.addEventListener(
    "pointermove",
    (event) => timeline.hasPointerCapture(event.pointerId) && scrub(event),
  );
  const counter = el("span", "counter");
  const transport = el("div", "transport", ...backward, play, ...forward);
  const element = el(
    "header",
    "toolbar",
    transport,
    timeline,
    counter,
    iconButton("search", "Search the run", search),
  );

  let markedRun = -1;
  function update() {
    stop();
    const { run, step } = session.position;
    const { steps, calls, parent } = model.runs[run];
    if (run !== markedRun) {
      fill(marks, ...timelineMarks(model, (markedRun = run)));
      track.style.setProperty("--steps", `${steps.length}`);
    }
    progress.style.width = thumb.style.left = percent(step, lastStep());
    const [number, total] = [step + Number(calls), lastStep() + Number(calls)];
    counter.textContent = steps.length
      ? `${calls ? "Task" : "Step"} ${counted(number)} of ${counted(total)}`
      : "No steps";
    counter.style.minWidth = `${8 + 2 * counted(total).length}ch`;
    Object.assign(timeline, {
      ariaValueMax: `${lastStep()}`,
      ariaValueNow: `${step}`,
      ariaValueText: counter.textContent,
    });
    for (const control of backward) control.disabled = step === 0 && !parent;
    for (const control of forward) control.disabled = step === lastStep() && !parent;
    play.disabled = lastStep() === 0;
    thumb.hidden = !steps.length;
  }
  return { element, update, stop };
}

/** @param {number} step @param {number} last */
function percent(step, last) {
  return `${last ? (100 * step) / last : 0}%`;
}

/** A dot for each step of a short run, and a mark for each finding and for how the run ended. @param {Model} model @param {number} run */
function timelineMarks(model, run) {
  const { steps, status } = model.runs[run];
  const last = steps.length - 1;
  /** @param {string} className @param {number} step @param {string} title @param {string} [text] */
  const mark = (className, step, title, text) => {
    const element = titled(el("span", className, text), title);
    element.style.left = percent(step, last);
    element.dataset.at = `${step}`;
    return element;
  };
  const dots = (steps.length > MOST_DOTS ? [] : steps).map(({ tasks }, step) => {
    const boxes = [...new Set(tasks.map((task) => model.boxes[task.box]))];
    const dot = mark("dot", step, boxes.map((box) => box.name).join(", "));
    if (boxes.length) dot.style.setProperty("--node", boxes[0].colour);
    return dot;
  });
  /** @type {Map<number, HTMLElement>} */
  const flags = new Map();
  if (last >= 0 && status === "failed") flags.set(last, mark("flag error", last, "The run failed", "✕"));
  if (last >= 0 && status === "interrupted")
    flags.set(last, mark("flag note", last, "The run is paused", "‖"));
  for (const severity of ["note", "warning", "error"]) {
    for (const { position, rule } of model.findings.filter((finding) => finding.severity === severity)) {
      const step = position && lineage(model, position).find((each) => each.run === run)?.step;
      if (typeof step === "number")
        flags.set(step, mark(`flag ${severity}`, step, rule, severity === "note" ? "i" : "!"));
    }
  }
  return [...dots, ...flags.values()];
}
