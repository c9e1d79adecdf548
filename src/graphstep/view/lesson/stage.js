// A lesson's Streamlit component: one player, or two that step together, each with the merge picture.

import { el } from "../player/dom.js";
import { Player, stepTogether } from "../player/player.js";
import { createMergePicture } from "./picture.js";

/**
 * @typedef {{name: string, model: Model, pictures: import("./picture.js").Picture[][]}} StagedRun
 * @typedef {{id: string, step: number, key: string | null, tab: string | null}} Scene
 */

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
  stage.append(...seats);
  parent.append(stage);
  const parts = runs.map(({ model, pictures }, index) => {
    const player = new Player(seats[index], model);
    const picture = createMergePicture(pictures, scene.key);
    player.element.querySelector(".dock")?.before(picture.element);
    // The picture has the dock's room, until a tab is opened.
    if (scene.tab) player.openTab(scene.tab);
    else player.element.querySelector(".dock:not(.folded) .fold")?.closest("button")?.click();
    player.setStep(scene.step);
    player.onStep(() => picture.show(player.position));
    picture.show(player.position);
    return { player, picture };
  });
  stepTogether(parts.map(({ player }) => player));
  return () => {
    for (const { player, picture } of parts) {
      picture.destroy();
      player.destroy();
    }
    stage.remove();
  };
}
