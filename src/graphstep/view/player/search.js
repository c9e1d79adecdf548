// Find the steps where a text enters or leaves the state, or shows up anywhere else.

import { button, chip, counted, el, fill, onClick, pagedList } from "./dom.js";
import { isContainer, positionText, stringOf } from "./lookup.js";

/** @typedef {{position: Position, tick: number, box: number | undefined, what: string, key?: string, gone?: boolean}} Hit */

/** For each value, how many matching texts are in it. One pass does, as entries refer to earlier ones only. @param {Model} model @param {RegExp} pattern @param {number} length */
function matchCounts(model, pattern, length) {
  const counts = new Float64Array(model.values.length);
  const total = (/** @type {ValueId[]} */ ids) => ids.reduce((sum, id) => sum + counts[id], 0);
  model.values.forEach((entry, id) => {
    if (typeof entry === "string") counts[id] = Number(pattern.test(entry));
    else if (isContainer(entry))
      counts[id] = (entry[2] === null ? 0 : counts[entry[2]]) + total(entry[3]) - total(entry[6] ?? []);
    else if (entry[3] === undefined) counts[id] = Number(pattern.test(entry[2]));
    else {
      const base = model.values[entry[3]];
      const own = typeof base === "string" ? base : String(base[2]);
      const tail = own.length >= length ? own : (stringOf(model, entry[3]) ?? "");
      counts[id] =
        counts[entry[3]] + Number(pattern.test(tail.slice(Math.max(0, tail.length - length + 1)) + entry[2]));
    }
  });
  return counts;
}

/** @param {Model} model @param {string} text */
function searchRun(model, text) {
  const pattern = new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
  const counts = matchCounts(model, pattern, text.length);
  const count = (/** @type {MaybeValue} */ id) => (typeof id === "number" ? counts[id] : 0);
  /** @type {Hit[]} */
  const hits = [];
  model.runs.forEach(({ steps }, run) =>
    steps.forEach(({ rows, tasks, span }, step) => {
      const seen = new Set();
      /** @param {unknown} found @param {Task | undefined} task @param {string} what @param {Partial<Hit>} [more] */
      const add = (found, task, what, more) => {
        if (!found) return;
        const name = `${task?.box} ${what} ${more?.key}`;
        if (!seen.has(name))
          hits.push({ position: { run, step }, tick: span[0], box: task?.box, what, ...more });
        seen.add(name);
      };
      for (const { key, before, after, offers } of rows) {
        const growth = count(after) - count(before);
        const holding = offers.filter((offer) => count(offer.value) > count(offer.was));
        const writer =
          (growth > 0 && holding.find((offer) => !offer.lost)) || offers.findLast((offer) => !offer.lost);
        add(growth, writer && tasks[writer.task], growth > 0 ? "put it in" : "removed it from", {
          key,
          gone: growth < 0,
        });
        for (const offer of holding)
          add(offer.lost, tasks[offer.task], "lost it, meant for", { key, gone: true });
        add(offers.length && pattern.test(key), tasks[offers[0]?.task], "wrote", { key });
      }
      for (const task of tasks) {
        const failures = [...(task.retries ?? []), ...(task.failure ? [task.failure] : [])];
        add(pattern.test(model.boxes[task.box].name), task, "ran");
        add(count(task.payload), task, "was given it");
        add(!rows.length && count(task.returned), task, "returned it");
        add(task.printed && pattern.test(task.printed), task, "printed it");
        add(task.interrupts?.some(count), task, "asked it");
        add(
          failures.some(({ type, message }) => pattern.test(`${type}: ${message}`)),
          task,
          "raised it",
        );
        for (const call of task.calls ?? [])
          add(count(call.output) || pattern.test(call.name), task, `got it from ${call.name}`);
      }
    }),
  );
  return hits.sort((one, other) => one.tick - other.tick);
}

/** @param {Session} session */
export function createSearch(session) {
  const { model } = session;
  const input = Object.assign(el("input"), {
    type: "search",
    placeholder: "Search values, keys, nodes, prints and errors",
    ariaLabel: "Search text",
  });
  const [total, results] = [el("span", "muted"), el("div", "hits found")];
  /** @type {Hit[]} */
  let hits = [];
  const render = (/** @type {Hit} */ { position, box, what, key, gone }) => {
    const go = () => session.go(position);
    const element = el(
      "div",
      "hit",
      button("link", go, positionText(model, position)),
      el("span", "", box !== undefined && chip(model.boxes[box])),
      el("span", gone ? "fault-text" : "", what, " ", key !== undefined && el("code", "", key)),
    );
    return onClick(element, go);
  };
  input.addEventListener("input", () => {
    hits = input.value ? searchRun(model, input.value) : [];
    total.textContent =
      input.value && `${counted(hits.length, "place")}${hits.length ? " · Enter goes to the next" : ""}`;
    fill(results, pagedList(hits, 30, render));
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      event.preventDefault(); // which would empty the field
      input.blur();
    }
    if (event.key !== "Enter" || !hits.length) return;
    const now = model.runs[session.position.run].steps[session.position.step].span[0];
    session.go((hits.find(({ tick }) => tick > now) ?? hits[0]).position);
  });
  return { element: el("div", "search-panel", el("header", "", input, total), results), input };
}
