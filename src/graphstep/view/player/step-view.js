// One step: who ran, what went wrong, and what became of the state.

import { button, chip, counted, duration, el, fill, pagedList } from "./dom.js";
import { failureBehind, failureCard, stepFindings } from "./findings.js";
import { actor, findingsAt, lineage } from "./lookup.js";
import { keysTable, mergeTable } from "./merge-table.js";
import { valueTree } from "./value-tree.js";

const ENDINGS = new Map([
  ["running", "The run has got this far."],
  ["interrupted", "The run is paused."],
  ["stopped", "The run was cut short here."],
]);

/** @param {Session} session */
export function createStepView(session) {
  const [header, body] = [el("header", "step-header"), el("div", "step-body")];
  function update() {
    const { model, position } = session;
    const run = model.runs[position.run];
    /** @type {Step | undefined} */
    const step = run.steps[position.step];
    const title = el(
      "span",
      "muted",
      run.status === "not-run" ? "This graph has not run yet." : "No step has finished.",
    );
    fill(header, ...(step ? heading(session, step) : [title]));
    const state = step ? (mergeTable(session) ?? results(model, step)) : keysTable(model);
    fill(body, el("div", "notices", stepFindings(session), ...notices(session, run, step)), state);
  }
  return { element: el("section", "step", header, body), update };
}

/** @param {Step} step */
function isUnderWay({ tasks }) {
  return (
    tasks.some(({ outcome }) => outcome === "pending") &&
    !tasks.some((task) => task.failure || task.interrupts)
  );
}

/** @param {Session} session @param {Step} step */
function heading(session, step) {
  const { model, position, options } = session;
  const crumbs = lineage(model, position).flatMap(({ run }) => {
    const { parent } = model.runs[run];
    if (!parent) return [];
    const crumb = button(
      "crumb",
      () => session.go({ run: parent.run, step: parent.step }),
      model.boxes[parent.box].name,
    );
    crumb.title = "Step out";
    return [crumb, el("span", "muted", "/")];
  });
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const { box } of step.tasks) counts.set(box, (counts.get(box) ?? 0) + 1);
  const chips = [...counts]
    .slice(0, 3)
    .map(([box, count]) => chip(actor(model, step, box), count > 1 && ` ×${counted(count)}`));
  const retries = step.tasks.reduce((sum, task) => sum + (task.retries?.length ?? 0), 0);
  const routes = [...new Set(step.tasks.flatMap((task) => task.routes ?? []))];
  const [inner] = step.tasks.flatMap((task) => task.runs ?? []);
  const tag = (/** @type {string} */ text) => button("tag", () => session.openTab("Details"), text);
  const fork = () => options.onEvent?.({ kind: "fork", step: position.step });
  return [
    ...crumbs,
    ...chips,
    counts.size > 3 && tag(`+${counts.size - 3}`),
    step.kind && el("span", "muted", step.kind === "input" ? "the input" : "from outside the graph"),
    routes.length > 0 && el("span", "routes muted", `→ ${routes.slice(0, 6).join(", ")}`),
    step.tasks.some((task) => task.outcome === "cached") && tag("cached"),
    retries > 0 && tag(retries === 1 ? "1 retry" : `${retries} retries`),
    step.tasks.some((task) => task.printed) && tag("printed"),
    el("span", "spacer"),
    !step.kind && !isUnderWay(step) && el("span", "muted", duration(step.seconds)),
    inner !== undefined && button("quiet", () => session.go({ run: inner, step: 0 }), "Step into"),
    crumbs.length > 0 &&
      button("quiet", () => session.go(lineage(model, position).at(-2) ?? position), "Step out"),
    !position.run &&
      options.actions?.includes("fork") &&
      !isUnderWay(step) &&
      button("quiet", fork, "Fork from here"),
  ];
}

/** Failures, interrupts, and how an unfinished run ended. @param {Session} session @param {Run} run @param {Step | undefined} step */
function notices(session, run, step) {
  const { model, position } = session;
  const tasks = step?.tasks ?? [];
  const failed = tasks.filter((task) => task.failure);
  const reported = findingsAt(model, position).map((finding) => failureBehind(model, finding));
  const paused = tasks.flatMap(({ box, interrupts = [] }) => interrupts.map((value) => ({ box, value })));
  const isLast = position.step >= run.steps.length - 1;
  const ending = isLast && !paused.length && ENDINGS.get(run.status);
  return [
    pagedList(
      failed.filter((task) => !reported.includes(task.failure)),
      2,
      (task) =>
        failureCard(session, /** @type {Failure} */ (task.failure), chip(model.boxes[task.box]), "raised"),
    ),
    isLast && !failed.length && run.failure && failureCard(session, run.failure, "The run failed with"),
    pagedList(paused, 3, ({ box, value }) =>
      el(
        "article",
        "card note",
        el("header", "", chip(model.boxes[box]), "paused the run, and asks"),
        valueTree(model, value),
      ),
    ),
    pagedList(step?.answers ?? [], 3, (answer) =>
      el("article", "card note", el("header", "", "The answer was"), valueTree(model, answer)),
    ),
    ending &&
      el(
        "article",
        "card note",
        el(
          "header",
          "",
          ending,
          run.pending.length > 0 && (step && isUnderWay(step) ? " Not finished:" : " Due next:"),
          pagedList(run.pending, 4, (box) => chip(model.boxes[box])),
        ),
      ),
  ];
}

/** With no state keys, as in the functional API, a step is its arguments and its result. @param {Model} model @param {Step} step */
function results(model, step) {
  return pagedList(step.tasks, 3, ({ payload, returned }) =>
    el(
      "div",
      "facts padded",
      ...(payload === undefined ? [] : [el("span", "muted", "given"), valueTree(model, payload)]),
      ...(returned === undefined
        ? []
        : [el("span", "muted", step.kind ? "input" : "returned"), valueTree(model, returned)]),
    ),
  );
}
