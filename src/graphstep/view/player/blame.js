// Follow an item back through the differences that Python computed, to the write that put it there.

import {
  childAt,
  containerOf,
  countUpTo,
  idsIn,
  isMapping,
  keptRow,
  rowAt,
  stepsTouching,
} from "./lookup.js";

/** @param {Model} model @param {ValueId} id @param {number[]} path */
export function valueAtPath(model, id, path) {
  return path.reduce(
    (parent, index) => childAt(model, /** @type {Container} */ (containerOf(model, parent)), index).value,
    id,
  );
}

/**
 * Where an item of `now` was in `old`. Null when this change put it there, or altered it.
 * @param {Model} model @param {MaybeValue} old @param {ValueId} now @param {number[]} path
 * @returns {number[] | null}
 */
function pathBefore(model, old, now, path) {
  if (old === now) return path;
  const [before, after] = [typeof old === "number" && containerOf(model, old), containerOf(model, now)];
  if (!path.length || !before || !after || isMapping(before) !== isMapping(after)) return null;
  const diff = model.diffs[`${old}>${now}`];
  const [index, ...rest] = path;
  if (typeof diff === "number") return index < before[4] ? path : null;
  const child = childAt(model, after, index);
  const oldIds = idsIn(model, before);
  let oldIndex;
  if (isMapping(after)) oldIndex = oldIds.filter((_, at) => at % 2 === 0).indexOf(child.key ?? -1);
  else {
    // Equal items are matched in order, so that one which only moved is not taken for new.
    const rank = idsIn(model, after)
      .slice(0, index)
      .filter((id) => id === child.value).length;
    const same = oldIds.flatMap((id, at) => (id === child.value ? [at] : []))[rank];
    oldIndex = same ?? diff?.find((change) => change[3] === index)?.[2] ?? -1;
  }
  const inner =
    oldIndex < 0 ? null : pathBefore(model, childAt(model, before, oldIndex).value, child.value, rest);
  return inner && [oldIndex, ...inner];
}

/**
 * The indexes that lead to a value inside another, or null.
 * @param {Model} model @param {ValueId} id @param {ValueId} wanted @param {Set<ValueId>} [seen]
 * @returns {number[] | null}
 */
function pathTo(model, id, wanted, seen = new Set()) {
  if (id === wanted) return [];
  const container = containerOf(model, id);
  if (!container || id < wanted || seen.has(id)) return null; // an entry refers to earlier ones only
  seen.add(id);
  const children = idsIn(model, container).filter((_, at) => !isMapping(container) || at % 2);
  for (let index = children.length - 1; index >= 0; index--) {
    const rest = pathTo(model, children[index], wanted, seen);
    if (rest) return [index, ...rest];
  }
  return null;
}

/**
 * The step and the writes that gave a key its value, or put an item in it. Null if it was there from the start.
 * @param {Model} model @param {Subject} subject
 * @returns {{position: Position, offers: Offer[]} | null}
 */
export function originOf(model, subject) {
  const { key } = subject;
  const run = model.runs[subject.run];
  const steps = stepsTouching(run, key);
  let { path } = subject;
  for (let at = countUpTo(steps, subject.step) - 1; at >= 0; at--) {
    const row = /** @type {Row} */ (rowAt(run, steps[at], key));
    if (row.after === undefined) return null;
    const earlier = pathBefore(model, row.before, row.after, path);
    if (earlier) {
      path = earlier;
      continue;
    }
    const offers = responsible(model, row, path);
    const inner =
      offers.length === 1 &&
      originInside(
        model,
        run.steps[steps[at]].tasks[offers[0].task],
        key,
        valueAtPath(model, row.after, path),
      );
    return inner || { position: { run: subject.run, step: steps[at] }, offers };
  }
  return null;
}

/** Of a step's writes, those that hold the item, or the nearest thing around it. @param {Model} model @param {Row} row @param {number[]} path */
function responsible(model, row, path) {
  const landed = row.offers.filter((offer) => !offer.lost);
  for (let depth = 1; depth <= path.length; depth++) {
    const item = valueAtPath(model, row.after ?? 0, path.slice(0, depth));
    // A reducer may rebuild a message, to give it an id.
    const wanted = model.messages[item]?.content ?? item;
    const holding = landed.filter(({ value }) => value !== null && pathTo(model, value, wanted));
    if (holding.length) return holding;
  }
  return landed;
}

/** The node of a subgraph that made what the subgraph returned. @param {Model} model @param {Task} task @param {string} key @param {ValueId} item */
function originInside(model, task, key, item) {
  for (const run of task.runs ?? []) {
    const step = model.runs[run].steps.length - 1;
    const { after } = keptRow(model.runs[run], step, key);
    const path = after === undefined ? null : pathTo(model, after, item);
    const origin = path && originOf(model, { run, step, key, path });
    if (origin && !model.runs[origin.position.run].steps[origin.position.step].kind) return origin;
  }
  return null;
}
