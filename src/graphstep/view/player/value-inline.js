// A value as one short run of text, at a cost that does not depend on its size.

import { counted, el, onClick } from "./dom.js";
import { changesBetween, childAt, containerOf, isConversation, isMapping, stringOf } from "./lookup.js";

/**
 * @typedef {object} Look
 * @property {MaybeValue} [other] The value to mark differences from. Null marks all; undefined marks nothing.
 * @property {boolean} [isOld] The value shown came before `other`.
 * @property {(path: number[]) => void} [pick] Called with the indexes that lead to a clicked item.
 */

const BRACKETS = new Map([
  ["list", "[]"],
  ["tuple", "()"],
  ["set", "{}"],
  ["dict", "{}"],
]);
const MOST_MARKED = 30;

/** @param {Container} container */
export function bracketsOf([kind, type, , , size]) {
  return kind === "set" && !size ? ["set(", ")"] : [...(BRACKETS.get(kind) ?? [`${type}(`, ")"])];
}

/** Such as "3 items". @param {Model} model @param {Container} container */
export function sizeText(model, container) {
  return counted(
    container[4],
    isMapping(container) ? "key" : isConversation(model, container) ? "message" : "item",
  );
}

/** @param {Look["pick"]} pick @param {number} index @returns {Look["pick"]} */
export function pickInside(pick, index) {
  return pick && ((path) => pick([index, ...path]));
}

/**
 * @template {HTMLElement} Target
 * @param {Target} element @param {Look["pick"]} pick
 */
export function pickable(element, pick) {
  if (!pick) return element;
  element.classList.add("pickable");
  return onClick(element, () => pick([]));
}

/**
 * @param {Model} model @param {ValueId} id @param {number} room In characters.
 * @param {Look} [look]
 * @returns {{element: HTMLElement, whole: boolean, cut: boolean}} `cut` is false if all that it omits is an unchanged start.
 */
export function inlineValue(model, id, room, look = {}) {
  const budget = { room, cut: false, skipped: false };
  const element = el("span", "value", inlinePart(model, id, budget, look));
  return { element, whole: !budget.cut && !budget.skipped, cut: budget.cut };
}

/** @typedef {{room: number, cut: boolean, skipped: boolean}} Budget */

/** @param {Model} model @param {ValueId} id @param {Budget} budget @param {Look} look @returns {HTMLElement} */
function inlinePart(model, id, budget, look) {
  const container = containerOf(model, id);
  const differs = look.other !== undefined && look.other !== id;
  const changes = differs
    ? changesBetween(model, look.isOld ? id : look.other, look.isOld ? look.other : id)
    : undefined;
  let element;
  if (!container) element = inlineLeaf(model, id, budget);
  else if (id in model.messages) element = inlineMessage(model, model.messages[id], budget);
  else if (container[4] > MOST_MARKED || (isConversation(model, container) && container[4] > 1)) {
    budget.cut = true;
    element = el("span", "summary", sizeText(model, container));
  } else element = inlineContainer(model, container, budget, look, changes);
  if (differs && (!changes || id in model.messages)) element.classList.add(look.isOld ? "removed" : "added");
  return element;
}

/** @param {string} text @param {Budget} budget */
function spend(text, budget) {
  const room = Math.max(budget.room, 8);
  budget.room -= Math.min(text.length, room);
  if (text.length <= room) return text;
  budget.cut = true;
  return `${text.slice(0, room - 1)}…`;
}

/** @param {Model} model @param {ValueId} id @param {Budget} budget */
function inlineLeaf(model, id, budget) {
  const text = stringOf(model, id);
  if (text !== null) return el("span", "string", JSON.stringify(spend(text, budget)));
  const [kind, , shown] = /** @type {Leaf} */ (model.values[id]);
  return el("span", kind, spend(shown, budget));
}

/** @param {Model} model @param {Message} message @param {Budget} budget */
function inlineMessage(model, message, budget) {
  const text = message.content === null ? null : stringOf(model, message.content);
  const calls = message.calls.map(([name]) => `${name}(…)`).join(", ");
  const shown = spend(text || calls || message.removes || (text ?? "…"), budget);
  budget.cut = true;
  return el("span", "", el("span", "role", message.role), " ", shown);
}

/**
 * @param {Model} model @param {Container} container @param {Budget} budget @param {Look} look
 * @param {ReturnType<typeof changesBetween>} changes
 */
function inlineContainer(model, container, budget, look, changes) {
  /** @type {Map<number, ValueId | null>} */
  const marks = new Map();
  for (let index = 0; changes && index < Math.min(changes.count, MOST_MARKED); index++) {
    const [old, now, oldIndex, newIndex] = changes.at(index);
    const place = look.isOld ? oldIndex : newIndex;
    if (place !== null) marks.set(place, look.isOld ? now : old);
  }
  const [opening, closing] = bracketsOf(container);
  const element = el("span", "", opening);
  budget.room -= opening.length + 1;
  const size = container[4];
  // Start at the first change when the items before it would use up the room.
  let index = marks.size ? Math.min(...marks.keys()) : 0;
  if (index && !fitsInline(model, container, budget.room)) {
    element.append(el("span", "summary", "…"), ", ");
    budget.skipped = true;
  } else index = 0;
  for (const start = index; index < size && budget.room > (index > start ? 3 : 0); index++) {
    const { key, value } = childAt(model, container, index);
    const pick = pickInside(look.pick, index);
    const name = key === null ? null : keyLabel(model, container, key);
    budget.room -= 2 + (name?.textContent?.length ?? 0);
    const part = inlinePart(model, value, budget, { other: marks.get(index), isOld: look.isOld, pick });
    element.append(pickable(el("span", "", name, part), pick), index < size - 1 ? ", " : "");
  }
  if (index < size) {
    element.append(el("span", "summary", `+${counted(size - index)}`));
    budget.cut = true;
  }
  element.append(container[0] === "tuple" && size === 1 ? ",)" : closing);
  return element;
}

/** @param {Model} model @param {Container} container @param {number} room */
function fitsInline(model, container, room) {
  const budget = { room, cut: false, skipped: false };
  inlineContainer(model, container, budget, {}, undefined);
  return !budget.cut;
}

/** A mapping's key, with what separates it from its value. @param {Model} model @param {Container} container @param {ValueId} key */
export function keyLabel(model, container, key) {
  if (container[0] !== "dict") return el("span", "field", `${stringOf(model, key)}=`);
  return el("span", "field", inlineValue(model, key, 60).element.textContent, ": ");
}
