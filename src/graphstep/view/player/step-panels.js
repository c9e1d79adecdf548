// A step's stream chunks, its model and tool calls, and the details of each task.

import { button, chip, counted, duration, el, longText, pagedList } from "./dom.js";
import { failureCard } from "./findings.js";
import { actor } from "./lookup.js";
import { valueTree } from "./value-tree.js";

const OUTCOMES = {
  pending: "did not finish",
  cached: "did not run: its result came from the cache, or from before the pause",
  failed: "failed",
  interrupted: "paused the run",
};

/** @param {Model} model @param {Position} position */
export function streamsPanel(model, position) {
  // The chunks of a @task belong to the step that called it.
  const { calls, parent } = model.runs[position.run];
  const emitter = calls && parent ? parent : position;
  const step = model.runs[emitter.run].steps[emitter.step];
  /** @param {"values" | "updates"} mode @param {string} meaning */
  const column = (mode, meaning) => {
    const chunks = step[mode] ?? [];
    return el(
      "div",
      `stream ${mode}`,
      el("h4", "", el("code", "", `stream_mode="${mode}"`), el("span", "muted", meaning)),
      chunks.length
        ? pagedList(chunks, 3, (chunk) =>
            el("div", "chunk", valueTree(model, chunk, { depth: mode === "updates" ? 3 : 1, room: 38 })),
          )
        : el("p", "muted", `This step emits no ${mode} chunk.`),
    );
  };
  return el("div", "streams", column("values", "the whole state"), column("updates", "by node"));
}

/** @param {Model} model @param {Step} step */
export function callsPanel(model, step) {
  const calls = step.tasks.flatMap(({ box, calls: own = [] }) => own.map((call) => ({ box, call })));
  const render = (/** @type {{box: number, call: Call}} */ { box, call }) => {
    const tokens =
      call.inputTokens !== undefined &&
      `${counted(call.inputTokens)} in, ${counted(call.outputTokens ?? 0)} out tokens`;
    const [asked, answered] = call.kind === "model" ? ["prompt", "reply"] : ["arguments", "result"];
    return el(
      "article",
      "entry",
      el(
        "header",
        "",
        step.tasks.length > 1 && chip(model.boxes[box]),
        el("span", "tag", call.kind),
        el("b", "", call.name),
        el("span", "muted", [duration(call.seconds), tokens].filter(Boolean).join(" · ")),
      ),
      facts([
        [asked, valueTree(model, call.input)],
        [answered, call.output !== undefined && valueTree(model, call.output)],
        ["error", call.error && el("span", "prose fault-text", longText(call.error, 400))],
      ]),
    );
  };
  return el("div", "stack", pagedList(calls, 4, render));
}

/** @param {Session} session @param {Step} step */
export function detailsPanel(session, step) {
  const { model, position } = session;
  const tree = (/** @type {ValueId | undefined} */ id) => id !== undefined && valueTree(model, id);
  const render = (/** @type {Task} */ task) => {
    const { runs = [], retries = [], routes = [] } = task;
    const enter = (/** @type {number} */ run) =>
      button(
        "quiet",
        () => session.go({ run, step: 0 }),
        `Step into ${counted(model.runs[run].steps.length - Number(!model.runs[run].calls), model.runs[run].calls ? "task" : "step")}`,
      );
    return el(
      "article",
      "entry",
      el(
        "header",
        "",
        chip(actor(model, step, task.box)),
        !step.kind &&
          el(
            "span",
            "muted",
            [task.outcome && OUTCOMES[task.outcome], task.outcome !== "pending" && duration(task.seconds)]
              .filter(Boolean)
              .join(" · "),
          ),
        pagedList(runs, 3, enter),
      ),
      facts([
        [task.send ? "Send payload" : "given", tree(task.payload)],
        [step.kind ? "input" : "returned", tree(task.returned)],
        ["goes to", routes.length > 0 && el("span", "", routes.join(", "))],
        ["raised", task.failure && failureCard(session, task.failure)],
        ["printed", task.printed && el("pre", "printed", longText(task.printed, 1500))],
        [
          "retried",
          retries.length > 0 &&
            el(
              "div",
              "stack",
              pagedList(retries, 3, (failure) =>
                failureCard(session, failure, `Attempt ${retries.indexOf(failure) + 1} raised`),
              ),
            ),
        ],
      ]),
    );
  };
  const [first, last] = [position.step === 0, position.step === model.runs[0].steps.length - 1];
  const whole = facts([
    ["config", first && tree(model.config)],
    ["context", first && tree(model.context)],
    ["run's output", last && tree(model.result)],
  ]);
  return el("div", "stack", pagedList(step.tasks, 5, render), !position.run && whole);
}

/** @param {[string, Child][]} pairs */
function facts(pairs) {
  return el(
    "div",
    "facts",
    ...pairs.flatMap(([label, content]) => (content ? [el("span", "muted", label), content] : [])),
  );
}
