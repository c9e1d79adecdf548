// The player: it holds the position, and has its parts show it.

import { createDock } from "./dock.js";
import { el, fill } from "./dom.js";
import { createGraphView } from "./graph-view.js";
import { giveKeysTo, listenToKeys } from "./keyboard.js";
import { findingsAt, gravest, lineage } from "./lookup.js";
import { createStepView } from "./step-view.js";
import { createToolbar } from "./toolbar.js";

/**
 * Its element fires a "graphstep:step" event, whose detail is the position, after each move. Dispatching
 * "graphstep:go" on it, with a top-level step as the detail, moves it.
 */
export class Player {
  /** @type {Position} */
  position = { run: 0, step: 0 };
  /** @type {PlayerOptions} */
  options = {};
  element = el("div", "graphstep");
  /** @type {import("./dock.js").DockState} */
  #dockState = { tab: "Source", folded: false, subject: null, line: null };
  #parts;
  #stopListening;

  /** @param {ParentNode} parent @param {Model} model @param {boolean} folded Start with the tabs closed. */
  constructor(parent, model, folded = false) {
    this.#dockState.folded = folded;
    this.model = model;
    this.element.dataset.testid = "player";
    this.#parts = this.#build();
    parent.append(this.element);
    this.element.addEventListener("graphstep:go", (event) =>
      this.setStep(/** @type {CustomEvent<number>} */ (event).detail),
    );
    this.#stopListening = listenToKeys(
      this.element,
      new Map([
        ["ArrowLeft", () => this.#move(-1)],
        ["ArrowRight", () => this.#move(1)],
        ["Home", () => this.setStep(0)],
        ["End", () => this.setStep(Infinity)],
        ["i", () => this.#stepInto()],
        ["o", () => this.#stepOut()],
        ["/", () => this.openTab("Search")],
      ]),
    );
    this.element.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && this.#parts.graph.closeMenu(),
    );
    this.#paint();
  }

  /** The top-level step. */
  get step() {
    return lineage(this.model, this.position)[0].step;
  }

  /** Go to a top-level step, or the nearest that there is. @param {number} step */
  setStep(step) {
    this.go({ run: 0, step });
  }

  /** @param {(step: number) => void} listener Called with the top-level step after each move. */
  onStep(listener) {
    this.element.addEventListener("graphstep:step", () => listener(this.step));
  }

  /** @param {PlayerOptions} options */
  setOptions(options) {
    const changed = JSON.stringify(options) !== JSON.stringify(this.options);
    this.options = options;
    if (changed) this.#paint();
  }

  /** Show a later state of the same run, from the same position. @param {Model} model */
  setModel(model) {
    this.#release();
    this.model = model;
    const exists = (/** @type {Position | null} */ at) => !!at && !!model.runs[at.run]?.steps[at.step];
    if (!exists(this.position)) this.position = { run: 0, step: 0 };
    if (!exists(this.#dockState.subject)) this.#dockState.subject = null;
    this.#dockState.line = null;
    this.#parts = this.#build();
    this.#paint();
  }

  destroy() {
    this.#release();
    this.#stopListening();
    this.element.remove();
  }

  /** @param {Position} position */
  go = ({ run, step: wanted }) => {
    if (!this.model.runs[run]) return;
    const step = Math.max(0, Math.min(wanted, this.model.runs[run].steps.length - 1));
    if (run === this.position.run && step === this.position.step) return;
    this.position = { run, step };
    this.#dockState.line = null;
    this.#paint();
    this.element.dispatchEvent(
      new CustomEvent("graphstep:step", { detail: this.position, bubbles: true, composed: true }),
    );
  };

  /** @param {Subject} subject */
  blame(subject) {
    this.#dockState.subject = subject;
    this.openTab("History");
  }

  /** @param {Place} at */
  showSource(at) {
    this.#dockState.line = at;
    this.openTab("Source");
  }

  /** @param {Finding} finding */
  showFinding({ position, at }) {
    this.go(position ?? { run: 0, step: 0 });
    if (at && this.#dockState.tab !== "Findings") this.showSource(at);
  }

  /** @param {string} name */
  openTab(name) {
    this.#parts.dock.open(name);
  }

  /** Past either end of a subgraph is the step that ran it. @param {number} by */
  #move(by) {
    const { run, step } = this.position;
    if (this.model.runs[run].steps[step + by]) this.go({ run, step: step + by });
    else this.#stepOut();
  }

  #stepInto() {
    const { run, step } = this.position;
    const [inner] = this.model.runs[run].steps[step]?.tasks.flatMap((task) => task.runs ?? []) ?? [];
    if (inner !== undefined) this.go({ run: inner, step: 0 });
  }

  #stepOut() {
    this.go(this.model.runs[this.position.run].parent ?? this.position);
  }

  #build() {
    const toolbar = createToolbar(
      this,
      (by) => this.#move(by),
      () => this.openTab("Search"),
    );
    const [graph, step, dock] = [
      createGraphView(this),
      createStepView(this),
      createDock(this, this.#dockState),
    ];
    this.element.style.setProperty("--graph-width", `${this.model.size[0] + 48}px`);
    fill(
      this.element,
      toolbar.element,
      el("div", "panes", graph.element, el("div", "inspector", step.element, dock.element)),
    );
    return { toolbar, graph, step, dock };
  }

  #release() {
    this.#parts.toolbar.stop();
    this.#parts.graph.destroy();
  }

  #paint() {
    for (const part of Object.values(this.#parts)) part.update();
    this.element.dataset.severity = gravest(findingsAt(this.model, this.position));
    this.element.dataset.step = `${this.step}`;
    this.element.dataset.position = lineage(this.model, this.position)
      .map(({ step }) => step)
      .join(".");
  }
}

/** Keep players on the same top-level step. The longest takes the keys, and a shorter one waits at its end. @param {Player[]} players */
export function stepTogether(players) {
  const length = (/** @type {Player} */ player) => player.model.runs[0].steps.length;
  giveKeysTo(
    players.reduce((longest, player) => (length(player) > length(longest) ? player : longest)).element,
  );
  let moving = false;
  for (const leader of players) {
    leader.onStep((step) => {
      if (moving) return;
      moving = true;
      for (const player of players) if (player !== leader) player.setStep(step);
      moving = false;
    });
  }
}
