// The source of the step's nodes and routers.

import { el, paged, pagedList } from "./dom.js";
import { findingsAt, placesOf } from "./lookup.js";

const AROUND = 3;
const FIRST_LINES = 60;

/** @param {Session} session @param {Place | null} wanted A line to show, wherever it is. */
export function sourcePanel({ model, position }, wanted) {
  /** @type {Step | undefined} */
  const step = model.runs[position.run].steps[position.step];
  const tasks = step?.tasks ?? [];
  /** @type {Map<string, string>} */
  const marks = new Map();
  for (const { key, offers } of step?.rows ?? []) {
    for (const offer of offers.slice(0, 20)) {
      const places = placesOf(model.boxes[tasks[offer.task].box], key, offer);
      if (places.length === 1) marks.set(String(places[0]), "writes"); // of several, which one ran is not known
    }
  }
  const faults = [
    ...findingsAt(model, position).map((finding) => finding.at),
    ...tasks.map((task) => task.failure?.frames.at(-1)?.at),
  ].filter((at) => !!at);
  if (wanted) marks.set(String(wanted), "wanted");
  for (const at of faults) marks.set(String(at), "blamed");

  const own = [...new Set(tasks.map((task) => task.box))].flatMap((box) => model.boxes[box].code);
  const pointed = (wanted ? [wanted] : faults).map(([file, line]) => {
    const holds = (/** @type {CodeSpan} */ span) =>
      span.file === file && span.first <= line && line <= span.last;
    return (
      model.boxes.flatMap((box) => box.code).find(holds) ?? {
        name: "",
        file,
        first: line - AROUND,
        last: line + AROUND,
      }
    );
  });
  const spans = [
    ...new Map([...pointed, ...own].map((span) => [`${span.file}:${span.first}`, span])).values(),
  ];
  if (!spans.length) return el("p", "empty", absence(step));
  const focus = wanted ?? faults[0];
  return el(
    "div",
    "",
    pagedList(spans, 3, (span) => listing(model, span, marks, focus)),
  );
}

/** @param {Step | undefined} step */
function absence(step) {
  if (!step) return "Click a node to see its source.";
  if (step.kind)
    return `This step takes ${step.kind === "input" ? "the input" : "an answer or an edit"}, and runs none of your code.`;
  if (step.tasks.some((task) => task.runs?.length))
    return "This node is a graph. Step into it to see its code.";
  return "This node's source was not recorded. It may be a library's.";
}

/** @param {Model} model @param {CodeSpan} span @param {Map<string, string>} marks @param {Place | undefined} focus */
function listing(model, { name, file, first, last }, marks, focus) {
  const { lines, name: fileName } = model.files[file];
  const numbers = Array.from({ length: last - first + 1 }, (_, index) => first + index).filter(
    (number) => number in lines,
  );
  const focused = focus?.[0] === file ? numbers.indexOf(focus[1]) : -1;
  const render = (/** @type {number} */ index) => {
    const number = numbers[index];
    const pieces = lines[number].map(([style, text]) => (style ? el("span", `token-${style}`, text) : text));
    const className = `code-line ${marks.get(`${file},${number}`) ?? ""} ${index === focused ? "focus" : ""}`;
    return el("div", className, el("span", "line-number", `${number}`), el("span", "", ...pieces));
  };
  const caption = el("div", "caption", name && `${name} · `, `${fileName}:${numbers[0] ?? first}`);
  return el("div", "listing", caption, paged(0, numbers.length, Math.max(FIRST_LINES, focused + 10), render));
}
