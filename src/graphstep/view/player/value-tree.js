// A value in full: a tree that opens on demand, with what changed open and the rest folded.

import { button, counted, el, longText, paged } from "./dom.js";
import { changesBetween, childAt, containerOf, isConversation, isMapping, stringOf } from "./lookup.js";
import { inlineValue, keyLabel, pickInside, pickable, sizeText } from "./value-inline.js";

/** @typedef {import("./value-inline.js").Look & {depth?: number, room?: number}} TreeLook */

const LINE = 72;
const FIRST_CHILDREN = 5;
const FIRST_CHANGES = 5;
const DEEPEST_OPEN = 8;

/**
 * @param {Model} model @param {ValueId} id
 * @param {TreeLook} [look] `depth` is how many unchanged levels start open.
 * @returns {HTMLElement}
 */
export function valueTree(model, id, look = {}) {
  const container = containerOf(model, id);
  const { depth = 1, room = LINE } = look;
  if (!container || id in model.messages || inlineValue(model, id, room).whole) {
    return el("div", "tree", branch(model, id, null, { ...look, depth }));
  }
  return el("div", "tree", branches(model, id, container, { ...look, depth }));
}

/** @param {Model} model @param {ValueId} id @param {Child} name @param {TreeLook} look @returns {HTMLElement} */
function branch(model, id, name, look) {
  if (id in model.messages) return el("div", "", name, messageCard(model, id, look));
  const container = containerOf(model, id);
  const { depth = 0, room = LINE } = look;
  const changes = changesBetween(model, look.other, id);
  const differs = look.other !== undefined && look.other !== id;
  const line = inlineValue(model, id, room, look);
  const was = differs && !changes && typeof look.other === "number" && !extendsText(model, id, look.other);
  const old =
    was &&
    el("span", "", inlineValue(model, look.other ?? 0, room / 2, { other: id, isOld: true }).element, " → ");
  if (!container)
    return pickable(
      el("div", "line", name, old, line.whole ? line.element : fullText(model, id, look)),
      look.pick,
    );
  if (line.whole && !changes) return pickable(el("div", "line", name, old, line.element), look.pick);

  const element = el("div", "");
  const show = (/** @type {boolean} */ open) => {
    const twisty = button("twisty", () => show(!open));
    twisty.ariaExpanded = String(open);
    twisty.ariaLabel = open ? "Fold" : "Unfold";
    const type = container[0] === "list" || container[0] === "dict" ? "" : `${container[1]} · `;
    const summary =
      open &&
      el("span", differs && !changes ? "summary added" : "summary", type + sizeText(model, container));
    element.replaceChildren(
      pickable(el("div", "line", twisty, name, old, summary || line.element), look.pick),
    );
    const inside = { ...look, other: changes && look.other, depth };
    if (open) element.append(el("div", "children", branches(model, id, container, inside)));
  };
  show(changes ? depth > -DEEPEST_OPEN : depth > 0);
  return element;
}

/** @param {Model} model @param {ValueId} id @param {Container} container @param {TreeLook} look */
function branches(model, id, container, look) {
  const size = container[4];
  const changes = changesBetween(model, look.other, id);
  const inner = { room: look.room, depth: (look.depth ?? 0) - 1 };
  const chat = isConversation(model, container);

  /** @param {Container} parent @param {number} index @param {TreeLook} childLook */
  const child = (parent, index, childLook) => {
    const { key, value } = childAt(model, parent, index);
    const name =
      key !== null
        ? keyLabel(model, parent, key)
        : !chat && parent[0] !== "set" && el("span", "index", `${index}`);
    return branch(model, value, name, childLook);
  };
  /** @param {number} index @param {MaybeValue} [other] */
  const current = (index, other) =>
    child(container, index, { ...inner, other, pick: pickInside(look.pick, index) });

  if (!changes) {
    const other = look.other === undefined || look.other === id ? undefined : null;
    const shown = isMapping(container) ? FIRST_CHILDREN * 2 : FIRST_CHILDREN;
    if (!chat || size <= shown) return paged(0, size, shown, (index) => current(index, other));
    const earlier = paged(0, size - 3, 0, current, (left, more) =>
      button("more", more, counted(left, "earlier message")),
    );
    earlier.append(paged(size - 3, size, 3, (index) => current(index, other)));
    return earlier;
  }

  /** The unchanged children in a range. A short list shows them, and a conversation its latest. @param {number} from @param {number} to */
  const unchanged = (from, to) => {
    const near = size <= FIRST_CHILDREN ? to - from : Math.min(to - from, Number(chat));
    const fold = (/** @type {number} */ left, /** @type {() => void} */ more) =>
      button("more", more, `${counted(left)} unchanged`);
    const fragment = paged(from, to - near, 0, current, fold);
    fragment.append(paged(to - near, to, near, current));
    return fragment;
  };
  let next = 0;
  return paged(
    0,
    changes.count,
    FIRST_CHANGES,
    (number) => {
      const [old, , oldIndex, newIndex, place] = changes.at(number);
      const part = unchanged(next, place);
      next = newIndex === null ? place : place + 1;
      if (newIndex === null) {
        const gone = child(
          /** @type {Container} */ (containerOf(model, look.other ?? 0)),
          oldIndex ?? 0,
          inner,
        );
        part.append(el("div", "change gone", gone));
      } else {
        part.append(el("div", old === null ? "change new" : "change", current(newIndex, old ?? undefined)));
      }
      if (number === changes.count - 1) part.append(unchanged(next, size));
      return part;
    },
    (left, more) => button("more", more, counted(left, "more change")),
  );
}

/** @param {Model} model @param {ValueId} id @param {MaybeValue} other */
function extendsText(model, id, other) {
  const entry = model.values[id];
  return typeof entry !== "string" && entry[0] === "text" && entry[3] === other;
}

/** A long leaf. @param {Model} model @param {ValueId} id @param {TreeLook} look */
function fullText(model, id, { other }) {
  const entry = /** @type {Leaf} */ (model.values[id]);
  if (extendsText(model, id, other)) {
    return el("span", "prose", el("span", "summary", "…"), el("span", "added", longText(entry[2], 400)));
  }
  const marked = other !== undefined && other !== id;
  const text = stringOf(model, id);
  const quote = text !== null && '"';
  return el("span", marked ? "prose added" : "prose", quote, longText(text ?? entry[2], 400), quote);
}

/** @param {Model} model @param {ValueId} id @param {TreeLook} look */
function messageCard(model, id, look) {
  const { role, content, name, removes, calls } = model.messages[id];
  const text = content === null ? "" : stringOf(model, content);
  const old = typeof look.other === "number" && look.other !== id ? model.messages[look.other] : undefined;
  const oldText = old && old.content !== content && old.content !== null && stringOf(model, old.content);
  const body = el(
    "div",
    "message-body",
    name && el("span", "sender", name),
    oldText && el("div", "", el("span", "prose removed", longText(oldText, 200))),
    text === null ? valueTree(model, content ?? 0) : text && el("div", "prose", longText(text, 320)),
    removes && `message ${removes}`,
    paged(0, calls.length, 4, (index) => {
      const [tool, given] = calls[index];
      return el("div", "tool-call", `${tool}(`, inlineValue(model, given, 160).element, ")");
    }),
  );
  const fields = el("div", "children");
  const toggle = () => {
    const container = /** @type {Container} */ (containerOf(model, id));
    fields.replaceChildren(
      ...(fields.firstChild ? [] : [branches(model, id, container, { other: old && look.other })]),
    );
  };
  body.append(fields);
  const card = el("div", "message", el("span", "role", role), body, button("more fields", toggle, "fields"));
  card.dataset.role = role;
  return pickable(card, look.pick);
}
