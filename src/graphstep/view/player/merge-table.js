// The merge table: before, what each node returned, how it was merged, and after.

import { button, chip, counted, el, paged, titled } from "./dom.js";
import { actor, findingsAt, keptRow } from "./lookup.js";
import { inlineValue, pickable } from "./value-inline.js";
import { valueTree } from "./value-tree.js";

const CELL = 46;
const ONE_LINE = 12; // characters that fit a cell at any width
const FIRST_OFFERS = 4;
const FIRST_KEYS = 40;
const FEW_KEYS = 4; // with more, the keys that a step touched come first
const EXPLANATIONS = {
  set: "The key had no value, and takes this one.",
  replaced: "The key has no reducer, so the new value takes the place of the old.",
  reduced: "The key's reducer combines the old value with the new.",
  overwritten: "Overwrite bypasses the key's reducer.",
  dropped: "The state has no such key, so LangGraph ignores it.",
  private: "The key is the subgraph's own. The outer state has no such key, so it stays inside.",
  unmerged: "The step did not finish, so its writes were not applied.",
  mutated: "The value was changed in place, not returned.",
  kept: "No node wrote this key, so it keeps its value.",
  changed: "No node wrote this key. Its channel changed it.",
};

/** @param {Session} session */
export function mergeTable(session) {
  const { model, position } = session;
  const run = model.runs[position.run];
  const rows = new Map(run.steps[position.step].rows.map((row) => [row.key, row]));
  const keys = new Map(model.keys[run.keys].map((key) => [key.name, key]));
  const own = [...rows.values()].filter((row) => row.offers[0]?.how !== "private").map((row) => row.key);
  const blamed = new Set(findingsAt(model, position).map((finding) => finding.key));
  const faulty = [...keys.keys(), ...own].filter((name) => blamed.has(name));
  const first = keys.size > FEW_KEYS ? [...faulty, ...own] : own.filter((name) => !keys.has(name));
  const names = [...new Set([...first, ...keys.keys(), ...rows.keys()])];
  if (!names.length) return null;
  const given = run.steps[position.step].kind ? "given" : "returned";
  const render = (/** @type {number} */ index) => {
    const name = names[index];
    const key = keys.get(name) ?? {
      name,
      label: name === "__root__" ? "(no key)" : name,
      type: "",
      merge: null,
    };
    const element = keyRows(session, key, rows.get(name) ?? keptRow(run, position.step, name));
    element.classList.toggle("blamed", blamed.has(name));
    return element;
  };
  const headings = ["key", "before", given, "merge", "after"];
  const element = table("merge", headings, paged(0, names.length, FIRST_KEYS, render));
  element.style.setProperty(
    "--longest-key",
    `${names.reduce((most, name) => Math.max(most, name.length), 0)}`,
  );
  return element;
}

/** The keys of a graph that has not run. @param {Model} model */
export function keysTable(model) {
  const rows = model.keys[model.runs[0].keys].map((key) =>
    tableRow(
      cell("key", el("span", "key-name", key.label)),
      cell("value", key.type),
      cell("", verdict(key.merge ? "reduced" : "replaced", key)),
    ),
  );
  return rows.length ? table("merge keys", ["key", "type", "merge"], el("div", "key-rows", ...rows)) : null;
}

/** @param {string} className @param {string[]} headings @param {Node} body */
function table(className, headings, body) {
  const head = tableRow(...headings.map((text) => withRole(el("div", "", text), "columnheader")));
  head.classList.add("head");
  const element = withRole(el("div", className, head, body), "table");
  element.ariaLabel = "State";
  return element;
}

/** @param {HTMLElement} element @param {string} role */
function withRole(element, role) {
  element.role = role;
  return element;
}

/** @param {...Child} cells */
function tableRow(...cells) {
  return withRole(el("div", "row", ...cells), "row");
}

/** @param {string} className @param {...Child} children */
function cell(className, ...children) {
  return withRole(el("div", `cell ${className}`, ...children), "cell");
}

/** @param {keyof typeof EXPLANATIONS} how @param {Key} key */
export function verdict(how, key) {
  const text = how === "reduced" ? key.merge : how === "unmerged" ? "not merged" : how;
  return titled(el("span", `verdict ${how}`, text), EXPLANATIONS[how]);
}

/** @param {Session} session @param {Key} key @param {Row} row */
function keyRows(session, key, row) {
  const { model, position } = session;
  const { tasks } = model.runs[position.run].steps[position.step];
  const changed = row.before !== row.after;
  const idle = !changed && !row.offers.length;
  const pick = (/** @type {number[]} */ path) => session.blame({ ...position, key: row.key, path });
  const detail = el("div", "detail");

  /** @type {string | null} */
  let opened = null;
  /** @param {string} title @param {ValueId} id @param {import("./value-inline.js").Look} look */
  const toggle = (title, id, look) => {
    opened = opened === title + id ? null : title + id;
    const tree = opened && valueTree(model, id, look.isOld ? {} : look);
    detail.replaceChildren(...(tree ? [el("span", "detail-title", title), tree] : []));
  };
  /** @param {string} title @param {MaybeValue} id @param {import("./value-inline.js").Look} look */
  const value = (title, id, look) => {
    if (id === undefined || id === null) return titled(el("span", "absent", "—"), "No value");
    const { element, whole, cut } = inlineValue(model, id, CELL, look);
    if (whole && (!idle || (element.textContent ?? "").length <= ONE_LINE))
      return pickable(element, look.pick);
    if (title === "after" && changed && cut) toggle(title, id, look);
    const opener = titled(
      button("opener", () => toggle(title, id, look), "⋯"),
      `Show all of ${key.label}`,
    );
    opener.ariaLabel = opener.title;
    return el(
      "span",
      "folded-value",
      pickable(element, look.pick ?? (() => toggle(title, id, look))),
      opener,
    );
  };

  const offer = (/** @type {number} */ index) => {
    const { task, how, value: id, was, note, lost } = row.offers[index];
    const look = how === "mutated" ? { other: was ?? null } : {};
    const { box, payload } = tasks[task];
    const given =
      payload !== undefined &&
      el("span", "chip-name", " ", inlineValue(model, payload, CELL).element.textContent);
    const content = [tasks.length > 1 && chip(model.boxes[box], given), value("returned", id, look)];
    const returned = el("div", "returned", ...content, note && el("div", "note", note));
    return el(
      "div",
      `offer ${lost ? `lost ${how}` : ""}`,
      returned,
      el("div", "", verdict(how, key), how === "mutated" && lost && el("div", "note", "and lost")),
    );
  };
  const offers = row.offers.length
    ? paged(0, row.offers.length, FIRST_OFFERS, offer, (left, more) =>
        button("more", more, counted(left, "more write")),
      )
    : el("div", "offer", el("div", "returned"), el("div", "", verdict(changed ? "changed" : "kept", key)));

  const name = titled(
    button("key-name", () => pick([]), key.label),
    `${key.label}${key.type && `: ${key.type}`}\nClick for its history`,
  );
  const element = el(
    "div",
    `key-rows ${idle ? "idle" : "touched"}`,
    tableRow(
      cell("key", name, lastWriter(session, row)),
      cell("before", value("before", row.before, { other: changed ? row.after : undefined, isOld: true })),
      cell("offers", offers),
      cell("after", value("after", row.after, { other: changed ? (row.before ?? null) : undefined, pick })),
    ),
    detail,
  );
  element.dataset.key = row.key;
  return withRole(element, "rowgroup");
}

/** @param {Session} session @param {Row} row */
function lastWriter({ model, position, go }, { writer }) {
  if (!writer) return null;
  const [step, boxes] = writer;
  const actors = boxes.map((box) => actor(model, model.runs[position.run].steps[step], box));
  const names = actors.map(({ name }) => name).join(", ");
  const last = chip(actors[actors.length - 1], boxes.length > 1 && ` +${boxes.length - 1}`);
  last.removeAttribute("title");
  return titled(
    button("writer", () => go({ run: position.run, step }), last),
    `Last written by ${names}, at step ${step}`,
  );
}
