// Read the view model's shared tables.

const MAPPINGS = new Set(["dict", "object", "message", "instance"]);
/** @type {Edit[]} */
const NO_EDITS = [];

/** @param {Model} model @param {ValueId} id */
export function containerOf(model, id) {
  const entry = model.values[id];
  return typeof entry !== "string" && isContainer(entry) ? entry : null;
}

/** @param {Container | Leaf} entry @returns {entry is Container} */
export function isContainer(entry) {
  return entry.length >= 5;
}

/** @param {Container} container */
export function isMapping(container) {
  return MAPPINGS.has(container[0]);
}

/**
 * A child of a container, found without expanding the containers that it rests on.
 * @param {Model} model @param {Container} container @param {number} index
 * @returns {{key: ValueId | null, value: ValueId}}
 */
export function childAt(model, container, index) {
  const width = isMapping(container) ? 2 : 1;
  let at = index * width;
  for (let link = container; ; link = /** @type {Container} */ (model.values[link[2] ?? 0])) {
    const [, , , own, size, edits] = link;
    let ownAt = edits ? -1 : at - (size * width - own.length);
    let used = 0;
    for (const [start, stop, count] of edits ?? NO_EDITS) {
      if (at < start) break;
      if (at < start + count) {
        ownAt = used + at - start;
        break;
      }
      at += stop - start - count;
      used += count;
    }
    if (ownAt >= 0) return { key: width === 2 ? own[ownAt] : null, value: own[ownAt + width - 1] };
  }
}

/** All of a container's ids. @param {Model} model @param {Container} container */
export function idsIn(model, container) {
  const links = [container];
  for (let link = container; link[2] !== null; links.push(link))
    link = /** @type {Container} */ (model.values[link[2]]);
  /** @type {ValueId[]} */
  const ids = [];
  for (const [, , , own, , edits] of links.reverse()) {
    let end = own.length;
    for (const [start, stop, count] of edits?.toReversed() ?? NO_EDITS) {
      ids.splice(start, stop - start, ...own.slice(end - count, end));
      end -= count;
    }
    if (!edits) for (const id of own) ids.push(id);
  }
  return ids;
}

/** A string's text, or null for any other value. @param {Model} model @param {ValueId} id */
export function stringOf(model, id) {
  let entry = model.values[id];
  let text = "";
  for (; typeof entry !== "string"; entry = model.values[/** @type {ValueId} */ (entry[3])]) {
    if (entry[0] !== "text") return null;
    text = entry[2] + text;
  }
  return entry + text;
}

/**
 * How the children of two containers differ. Undefined when they are not containers of one type.
 * @param {Model} model @param {MaybeValue} old @param {MaybeValue} now
 * @returns {{count: number, at: (index: number) => Change} | undefined}
 */
export function changesBetween(model, old, now) {
  const diff = model.diffs[`${old}>${now}`];
  if (typeof diff !== "number") return diff && { count: diff.length, at: (index) => diff[index] };
  const container = /** @type {Container} */ (model.values[now ?? 0]);
  const start = container[4] - diff;
  return {
    count: diff,
    at: (index) => [null, childAt(model, container, start + index).value, null, start + index, start + index],
  };
}

/** Whether a value is a list of chat messages. @param {Model} model @param {Container} container */
export function isConversation(model, container) {
  const size = container[4];
  const isMessage = (/** @type {number} */ index) => childAt(model, container, index).value in model.messages;
  return !isMapping(container) && size > 0 && isMessage(size - 1) && isMessage(0);
}

/** The steps that wrote or changed a key. @param {Run} run @param {string} key */
export function stepsTouching(run, key) {
  return run.touched.find(([name]) => name === key)?.[1] ?? [];
}

/** How many of some ascending numbers are at most `limit`. @param {number[]} numbers @param {number} limit */
export function countUpTo(numbers, limit) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @param {Run} run @param {number} step @param {string} key */
export function rowAt(run, step, key) {
  return run.steps[step]?.rows.find((row) => row.key === key);
}

/**
 * A key as it stands after a step that may not have touched it.
 * @param {Run} run @param {number} step @param {string} key
 * @returns {Row}
 */
export function keptRow(run, step, key) {
  const steps = stepsTouching(run, key);
  const latest = rowAt(run, steps[countUpTo(steps, step) - 1], key);
  const value = latest ? latest.after : run.initial.find(([name]) => name === key)?.[1];
  return { key, before: value, after: value, offers: [], writer: latest?.writer };
}

/** The node that a task is shown as. What resumes a run goes in through START, but is no input. @param {Model} model @param {Step} step @param {number} box */
export function actor(model, step, box) {
  return step.resumedBy ? { ...model.boxes[box], name: step.resumedBy } : model.boxes[box];
}

/** A position, and those of the steps around it, outermost first. @param {Model} model @param {Position} position */
export function lineage(model, position) {
  const positions = [position];
  for (let parent = model.runs[position.run].parent; parent; parent = model.runs[parent.run].parent) {
    positions.unshift(parent);
  }
  return positions;
}

/** Such as "step 2" or "step 2.1". @param {Model} model @param {Position} position */
export function positionText(model, position) {
  return `step ${lineage(model, position)
    .map(({ run, step }) => step + Number(model.runs[run].calls))
    .join(".")}`;
}

/** @param {Model} model @param {Place} place */
export function placeText(model, [file, line]) {
  return `${model.files[file].name}:${line}`;
}

/** The lines of a node that write a key, or change it in place. @param {Box} box @param {string} key @param {Offer} offer */
export function placesOf(box, key, offer) {
  const sites = offer.how === "mutated" ? box.mutates : box.writes;
  const places = sites
    .filter(([name]) => name === key || (name === "*" && sites === box.mutates))
    .map(([, at]) => at);
  return [...new Map(places.map((at) => [String(at), at])).values()];
}

/** The findings at a step, or inside it. @param {Model} model @param {Position} position */
export function findingsAt(model, { run, step }) {
  const isHere = (/** @type {Position} */ each) => each.run === run && each.step === step;
  return model.findings.filter(
    ({ position }) =>
      isHere(position ?? { run: 0, step: 0 }) || (position && lineage(model, position).some(isHere)),
  );
}

/** @param {Finding[]} findings */
export function gravest(findings) {
  return (
    ["error", "warning", "note"].find((level) => findings.some(({ severity }) => severity === level)) ?? ""
  );
}
