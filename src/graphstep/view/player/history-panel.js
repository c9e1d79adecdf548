// Who put a value there, and every write to its key.

import { originOf, valueAtPath } from "./blame.js";
import { button, chip, counted, el, iconButton, onClick, paged, pagedList } from "./dom.js";
import { placeLink } from "./findings.js";
import {
  actor,
  changesBetween,
  countUpTo,
  keptRow,
  placesOf,
  positionText,
  rowAt,
  stepsTouching,
} from "./lookup.js";
import { verdict } from "./merge-table.js";
import { inlineValue } from "./value-inline.js";

const NEARBY = 6; // writes shown either side of the current step

/** @param {Session} session @param {Subject} subject */
export function historyPanel(session, subject) {
  const { model, position } = session;
  const run = model.runs[subject.run];
  const key = model.keys[run.keys].find(({ name }) => name === subject.key) ?? {
    name: subject.key,
    label: subject.key,
    type: "",
    merge: null,
  };
  const steps = stepsTouching(run, subject.key);
  const now = position.run === subject.run ? position.step : subject.step;
  const reached = countUpTo(steps, now);
  const go = (/** @type {number} */ step) => session.go({ run: subject.run, step });

  const changes = (/** @type {number} */ step) =>
    rowAt(run, step, key.name)?.before !== rowAt(run, step, key.name)?.after;
  /** @param {"back" | "next"} name @param {string} label @param {number | undefined} step */
  const jump = (name, label, step) =>
    Object.assign(
      iconButton(name, label, () => go(step ?? 0)),
      { disabled: step === undefined },
    );
  const header = el(
    "header",
    "blame",
    ...origin(session, subject, key),
    el("span", "spacer"),
    jump(
      "back",
      "Previous change",
      steps.findLast((step) => step < now && changes(step)),
    ),
    jump(
      "next",
      "Next change",
      steps.find((step) => step > now && changes(step)),
    ),
  );

  const entry = (/** @type {number} */ index) => {
    const step = steps[index];
    const row = /** @type {Row} */ (rowAt(run, step, key.name));
    const hows = [...new Set(row.offers.map((offer) => offer.how))];
    const element = el(
      "div",
      `hit ${index === reached - 1 ? "current" : ""}`,
      button("link", () => go(step), positionText(model, { run: subject.run, step })),
      el("span", "who", ...writers(session, run.steps[step], key.name, row.offers)),
      el("span", "", ...(hows.length ? hows.map((how) => verdict(how, key)) : [verdict("changed", key)])),
      el("span", "", ...changeSummary(model, row)),
    );
    return onClick(element, () => go(step));
  };
  const start = Math.max(0, reached - NEARBY);
  const earlier = paged(0, start, 0, entry, (left, more) =>
    button("more", more, counted(left, "earlier write")),
  );
  return el(
    "div",
    "history",
    header,
    el("div", "hits", earlier, paged(start, steps.length, 2 * NEARBY, entry)),
  );
}

/** @type {WeakMap<Subject, ReturnType<typeof originOf>>} */
const origins = new WeakMap();

/** @param {Session} session @param {Subject} subject @param {Key} key */
function origin(session, subject, key) {
  const { model } = session;
  const { after } = keptRow(model.runs[subject.run], subject.step, subject.key);
  const name = el("b", "value", key.label);
  if (after === undefined) return [name, `has no value at ${positionText(model, subject)}.`];
  const item = inlineValue(model, valueAtPath(model, after, subject.path), 32).element;
  const what = subject.path.length ? [item, "in", name] : [name, "=", item];
  if (!origins.has(subject)) origins.set(subject, originOf(model, subject));
  const found = origins.get(subject);
  if (!found) return [...what, "was there before the run began."];
  const { position, offers } = found;
  const who = writers(session, model.runs[position.run].steps[position.step], subject.key, offers);
  return [
    ...what,
    "came from",
    ...(who.length ? who : ["its channel"]),
    "at",
    button("link", () => session.go(position), positionText(model, position)),
  ];
}

/** The nodes behind some writes, each with the lines where it writes the key. @param {Session} session @param {Step} step @param {string} key @param {Offer[]} offers */
function writers(session, step, key, offers) {
  const byBox = [...new Map(offers.map((offer) => [step.tasks[offer.task].box, offer]))];
  const render = (/** @type {[number, Offer]} */ [id, offer]) => {
    const box = actor(session.model, step, id);
    const links = placesOf(box, key, offer)
      .slice(0, 3)
      .flatMap((at, index) => [index > 0 && "or", placeLink(session, at)]);
    return el("span", "writer-line", chip(box), ...links);
  };
  return byBox.length ? [pagedList(byBox, 2, render)] : [];
}

/** What a write added and removed. @param {Model} model @param {Row} row */
function changeSummary(model, { before, after, offers }) {
  /** @param {ValueId} id @param {boolean} isOld */
  const part = (id, isOld) =>
    el("span", "delta", isOld ? "− " : "+ ", inlineValue(model, id, 40, { other: null, isOld }).element);
  if (before === after) {
    const lost = offers.find((offer) => offer.lost)?.value;
    return [
      typeof lost === "number" ? inlineValue(model, lost, 40).element : el("span", "muted", "unchanged"),
    ];
  }
  const changes = changesBetween(model, before, after);
  /** @param {MaybeValue} old @param {MaybeValue} now */
  const pair = (old, now) =>
    el("span", "", typeof old === "number" && part(old, true), typeof now === "number" && part(now, false));
  if (!changes) return [pair(before, after)];
  return [paged(0, changes.count, 2, (index) => pair(changes.at(index)[0], changes.at(index)[1]))];
}
