// The tabs under the merge table. Only the open one is built.

import { button, counted, el, fill, iconButton } from "./dom.js";
import { findingsPanel } from "./findings.js";
import { historyPanel } from "./history-panel.js";
import { gravest } from "./lookup.js";
import { createSearch } from "./search.js";
import { sourcePanel } from "./source-panel.js";
import { callsPanel, detailsPanel, streamsPanel } from "./step-panels.js";

const STREAMS = "values / updates";

/**
 * @typedef {object} DockState
 * @property {string} tab
 * @property {boolean} folded
 * @property {Subject | null} subject What History is about.
 * @property {Place | null} line What Source was asked to show.
 */

/** @param {Session} session @param {DockState} state Outlives the dock, which is rebuilt as a live run grows. */
export function createDock(session, state) {
  const { model } = session;
  const search = createSearch(session);
  const panel = el("div", "panel");
  panel.role = "tabpanel";
  const hasCalls = model.runs.some(({ steps }) =>
    steps.some(({ tasks }) => tasks.some((task) => task.calls)),
  );
  const hasSteps = model.runs[0].steps.length > 0;
  const stepNow = () => model.runs[session.position.run].steps[session.position.step];
  const callCount = () => stepNow().tasks.reduce((sum, task) => sum + (task.calls?.length ?? 0), 0);

  /** @type {{name: string, shown: () => boolean, build: () => HTMLElement, count?: () => number}[]} */
  const tabs = [
    { name: "Source", shown: () => true, build: () => sourcePanel(session, state.line) },
    { name: STREAMS, shown: () => hasSteps, build: () => streamsPanel(model, session.position) },
    {
      name: "Calls",
      shown: () => hasCalls,
      count: callCount,
      build: () =>
        callCount()
          ? callsPanel(model, stepNow())
          : el("p", "empty", "This step calls no model and no tool."),
    },
    { name: "Details", shown: () => hasSteps, build: () => detailsPanel(session, stepNow()) },
    {
      name: "Findings",
      shown: () => true,
      count: () => model.findings.length,
      build: () => findingsPanel(session),
    },
    {
      name: "History",
      shown: () => !!state.subject,
      build: () => historyPanel(session, /** @type {Subject} */ (state.subject)),
    },
    {
      name: "Search",
      shown: () => state.tab === "Search" || !!search.input.value,
      build: () => search.element,
    },
  ];
  const buttons = tabs.map(({ name }) => {
    const count = el("span", `count ${name === "Findings" ? gravest(model.findings) : ""}`);
    const element = button("tab", () => open(name), name, count);
    element.role = "tab";
    return { element, count };
  });
  const tabList = el("div", "tabs", ...buttons.map(({ element }) => element));
  tabList.role = "tablist";
  const gaps =
    model.gaps.length > 0 && button("tag", () => open("Findings"), `${model.gaps.length} not captured`);
  const hidden = model.hidden > 0 && el("span", "tag", `${counted(model.hidden, "secret")} hidden`);
  const fold = iconButton(
    "fold",
    "Fold or unfold this panel",
    () => ((state.folded = !state.folded), update()),
  );
  const element = el(
    "section",
    "dock",
    el("header", "", tabList, el("span", "spacer"), hidden, gaps, fold),
    panel,
  );

  /** @param {string} name */
  function open(name) {
    [state.tab, state.folded] = [name, false];
    update();
    panel.scrollTop = 0;
    if (name === "Search") search.input.focus();
    showFocusedLine();
  }

  function showFocusedLine() {
    const line = panel.querySelector(".focus");
    if (line instanceof HTMLElement) panel.scrollTop = line.offsetTop - panel.clientHeight / 2;
  }

  function update() {
    const current = tabs.find((tab) => tab.name === state.tab && tab.shown()) ?? tabs[0];
    tabs.forEach((tab, index) => {
      const { element: tabButton, count } = buttons[index];
      tabButton.hidden = !tab.shown();
      tabButton.ariaSelected = String(tab === current && !state.folded);
      count.textContent = `${(tab.shown() && tab.count?.()) || ""}`;
    });
    element.classList.toggle("folded", state.folded);
    const content = state.folded ? null : current.build();
    // In a loop the source is the same at each step, and leaving it be keeps stepping quick.
    const same =
      content === panel.firstChild || (current === tabs[0] && content?.isEqualNode(panel.firstChild));
    if (!same) fill(panel, content);
    showFocusedLine();
  }
  return { element, update, open };
}
