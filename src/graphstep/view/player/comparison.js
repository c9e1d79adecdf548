// The entry point of the Compare page: two players that move together, under what differs at their step.

import { button, el, fill, pagedList } from "./dom.js";
import { giveKeysTo } from "./keyboard.js";
import { Player } from "./player.js";

/**
 * @typedef {{steps: [number, number], paths: [string, string], differences: [string, string, string][]}} Pair
 * @typedef {{names: string[], models: Model[], pairs: Pair[], divergence: number | null, pairOf: number[][]}} Compared
 */

/** @param {{data: Uint8Array, parentElement: ParentNode}} component */
export default function render({ data, parentElement }) {
  /** @type {Compared} */
  const { names, models, pairs, divergence, pairOf } = JSON.parse(new TextDecoder().decode(data));
  const table = el("div", "graphstep differences");
  const sides = models.map(() => el("div", "side"));
  const root = el("div", "comparison", table, ...sides);
  parentElement.querySelector(".comparison")?.remove();
  parentElement.append(root);
  const players = models.map((model, side) => new Player(sides[side], model, true));
  let moving = false;

  /** @param {number} index @param {Player} [leader] The one that the user moved. */
  function show(index, leader) {
    moving = true;
    players.forEach((player, side) => player === leader || player.setStep(pairs[index].steps[side]));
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

  players.forEach((player, side) => player.onStep((step) => moving || show(pairOf[side][step], player)));
  giveKeysTo(players[pairOf[1].length > pairOf[0].length ? 1 : 0].element);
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
