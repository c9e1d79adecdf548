// A lesson's Streamlit component: one player, or two that step together, each with the merge picture.

import { el } from "../player/dom.js";
import { Player, stepTogether } from "../player/player.js";
import { createMergePicture } from "./picture.js";

/**
 * @typedef {{name: string, hidesAnswer: boolean, hidesFindings: boolean, model: Model, pictures: import("./picture.js").Picture[][]}} StagedRun
 * @typedef {{id: string, step: number, key: string | null, tab: string | null, leastHeight: number}} Scene
 */

const TALLEST_FOR_A_NOTICE = 560;

/** What each host shows. Streamlit calls the component again on reruns. @type {WeakMap<ParentNode, {id: string, clear: () => void}>} */
const stagedScenes = new WeakMap();

/** @param {{data: Uint8Array, parentElement: ParentNode}} component */
export default function renderStage({ data, parentElement }) {
  // A line for the scene, then one for each run, which is parsed only when the scene is new.
  const [first, ...runs] = new TextDecoder().decode(data).split("\n");
  /** @type {Scene} */
  const scene = JSON.parse(first);
  if (stagedScenes.get(parentElement)?.id !== scene.id) {
    stagedScenes.get(parentElement)?.clear();
    const parsed = runs.map((line) => JSON.parse(line));
    stagedScenes.set(parentElement, { id: scene.id, clear: setStage(parentElement, scene, parsed) });
  }
  return () => {
    stagedScenes.get(parentElement)?.clear();
    stagedScenes.delete(parentElement);
  };
}

/** @param {ParentNode} parent @param {Scene} scene @param {StagedRun[]} runs */
function setStage(parent, scene, runs) {
  const stage = el("div", runs.length > 1 ? "lesson-stage pair" : "lesson-stage");
  const seats = runs.map(({ name }) => el("div", "seat", runs.length > 1 && el("b", "seat-name", name)));
  stage.style.minHeight = `${scene.leastHeight}px`;
  stage.append(...seats);
  parent.append(stage);
  const parts = runs.map(({ model, pictures, hidesAnswer, hidesFindings }, index) => {
    const player = new Player(seats[index], model, true);
    const picture = createMergePicture(pictures, scene.key);
    player.element.querySelector(".dock")?.before(picture.element);
    if (hidesAnswer) player.element.querySelector(".counter")?.after(el("span", "tag", "so far"));
    for (const tab of hidesFindings ? player.element.querySelectorAll(".tab") : [])
      if (tab.textContent === "Findings") tab.remove(); // it would say that there are none
    // The picture has the dock's room, until a tab is opened.
    if (scene.tab) player.openTab(scene.tab);
    player.setStep(scene.step);
    player.onStep(() => picture.show(player.position));
    picture.show(player.position);
    return { player, picture };
  });
  stepTogether(parts.map(({ player }) => player));
  const page = document.querySelector("[data-testid=stMain]") ?? document.body;
  // The stage fills the window below the lesson's words, which grow when an answer is revealed.
  const fit = () =>
    requestAnimationFrame(() => {
      stage.style.setProperty("--top", `${Math.round(stage.getBoundingClientRect().top + page.scrollTop)}px`);
      const hidden = hiddenByNotice(stage);
      if (hidden > 0)
        stage.style.minHeight = `${Math.min(stage.offsetHeight + hidden, TALLEST_FOR_A_NOTICE)}px`;
    });
  const growth = new ResizeObserver(fit);
  parts[0].player.onStep(fit);
  growth.observe(document.querySelector(".st-key-lesson-top") ?? page);
  return () => {
    growth.disconnect();
    for (const { player, picture } of parts) {
      picture.destroy();
      player.destroy();
    }
    stage.remove();
  };
}

/** How far a finding or an error pushes the table's first row out of sight. @param {HTMLElement} stage */
function hiddenByNotice(stage) {
  const body = stage.querySelector(".inspector:has(.dock.folded) .step-body:has(.notices > *)");
  const row = body?.querySelector("[data-key]");
  if (!body || !row) return 0;
  return Math.ceil(row.getBoundingClientRect().bottom - body.getBoundingClientRect().bottom);
}
