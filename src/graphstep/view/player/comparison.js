// The entry point of the Compare page: two players that move together, under what differs at their step.

import { button, el, fill, pagedList } from "./dom.js";
import { giveKeysTo } from "./keyboard.js";
import { Player } from "./player.js";

/**
 * @typedef {{steps: [number, number], paths: [string, string], differences: [string, string, string][]}} Pair
 * @typedef {{names: string[], models: Model[], pairs: Pair[], divergence: number | null, beside: [pair: number, otherStep: number][][]}} Compared
 */

/** @param {{data: Uint8Array, parentElement: ParentNode}} component */
export default function render({ data, parentElement }) {
  /** @type {Compared} */
  const { names, models, pairs, divergence, beside } = JSON.parse(new TextDecoder().decode(data));
  const table = el("div", "graphstep differences");
  const sides = models.map(() => el("div", "side"));
  const root = el("div", "comparison", table, ...sides);
  parentElement.querySelector(".comparison")?.remove();
  parentElement.append(root);
  const players = models.map((model, side) => new Player(sides[side], model, true));
  let moving = false;

  /** @param {number} index @param {(number | null)[]} steps Null for the player that the user moved. */
  function show(index, steps = pairs[index].steps) {
    moving = true;
    steps.forEach((step, side) => step === null || players[side].setStep(step));
    moving = false;
    const { paths, differences } = pairs[index];
    const away = divergence !== null && divergence !== index;
    const corner = away ? button("more", () => show(divergence), "Go to the first difference") : "";
    fill(
      table,
      differenceRow("names", [corner, ...names]),
      differenceRow(paths[0] === paths[1] ? "same" : "differs", ["ran", ...paths]),
      pagedList(differences, 20, (difference) => differenceRow("differs", difference)),
      !differences.length && differenceRow("same", ["state", "the same", "the same"]),
    );
  }

  players.forEach((player, side) =>
    player.onStep((step) => {
      const [index, other] = beside[side][step];
      if (!moving) show(index, side ? [other, null] : [null, other]);
    }),
  );
  giveKeysTo(players[beside[1].length > beside[0].length ? 1 : 0].element);
  show(divergence ?? 0);
  return () => {
    for (const player of players) player.destroy();
    root.remove();
  };
}

/** @param {string} className @param {Child[]} cells */
function differenceRow(className, cells) {
  return el("div", `difference ${className}`, ...cells.map((cell) => el("span", "", cell)));
}
