// What a click on a node offers.

import { button, chip, counted, el } from "./dom.js";

/** @param {Session} session @param {number} id @param {() => void} close */
export function nodeMenu(session, id, close) {
  const { model, position, options } = session;
  const box = model.boxes[id];
  const visits = model.runs
    .flatMap(({ steps }, run) =>
      steps.flatMap(({ tasks, span }, step) =>
        tasks.some((task) => task.box === id) ? [{ run, step, tick: span[0] }] : [],
      ),
    )
    .sort((one, other) => one.tick - other.tick);
  const now = model.runs[position.run].steps[position.step]?.span[0] ?? 0;

  /** @param {string} text @param {(() => void) | undefined} action */
  const item = (text, action) => {
    const element = button("", () => (close(), action?.()), text);
    element.disabled = !action;
    return element;
  };
  /** @param {string} text @param {Position | undefined} target */
  const jump = (text, target) =>
    item(text, target && (() => session.go({ run: target.run, step: target.step })));
  /** @param {"before" | "after"} when */
  const pause = (when) => {
    const element = item(`Pause ${when}`, () =>
      options.onEvent?.({ kind: "breakpoint", node: box.path, when }),
    );
    element.ariaPressed = String(options.breakpoints?.[when]?.includes(box.path) ?? false);
    return element;
  };
  const [code] = box.code;
  return el(
    "div",
    "menu",
    el(
      "header",
      "",
      chip(box),
      el("span", "muted", visits.length ? counted(visits.length, "step") : "not run"),
    ),
    ...(options.breakpoints && box.kind === "node" ? [pause("before"), pause("after"), el("hr")] : []),
    jump(
      "Go to its next step",
      visits.find(({ tick }) => tick > now),
    ),
    jump(
      "Go to its previous step",
      visits.findLast(({ tick }) => tick < now),
    ),
    code && item("Show its source", () => session.showSource([code.file, code.first])),
  );
}
