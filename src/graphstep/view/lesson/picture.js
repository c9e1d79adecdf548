// The merge picture: the old value and the updates flow through the reducer into the new value.

import { button, counted, el, fill, svg, titled } from "../player/dom.js";

/**
 * @typedef {{id: number, text: string, writer: string | null, colour: string, source: number | null, fate: string | null}} Piece
 * @typedef {{brackets: string, items: Piece[], more: number}} PiecedValue
 * @typedef {{writer: string, colour: string, note: string | null, shape: PiecedValue}} PicturedUpdate
 * @typedef {{key: string, how: string, old: PiecedValue | null, new: PiecedValue | null, updates: PicturedUpdate[], moreUpdates: number}} Picture
 */

const [FLIGHT_TIME, FLIGHT_GAP] = [1100, 160]; // milliseconds

/** @param {Picture[][]} steps @param {string | null} preferred The key to show, in a step that touches it. */
export function createMergePicture(steps, preferred) {
  const element = el("section", "merge-picture");
  Object.assign(element.dataset, { testid: "merge-picture" });
  element.ariaLabel = "The merge, as a picture";
  let rewire = () => {};
  const resizes = new ResizeObserver(() => rewire());
  resizes.observe(element);

  /** @param {Position} position */
  function show(position) {
    const pictures = position.run ? undefined : steps[position.step];
    const picture = pictures?.find(({ key }) => key === preferred) ?? pictures?.[0];
    if (!pictures || !picture) {
      const why = position.run
        ? "Step out to see the merge as a picture."
        : pictures || !steps.length
          ? "Nothing is merged in this step."
          : `Only the first ${counted(steps.length, "step")} have a picture.`;
      fill(element, el("p", "empty", why));
      return;
    }
    /** @param {string} label @param {string} key */
    const chooser = (label, key) =>
      button(
        "quiet",
        () => {
          preferred = key;
          show(position);
          [...element.querySelectorAll("button")].find((each) => each.textContent === label)?.focus();
        },
        label,
      );
    const keys = pictures.map(({ key }) =>
      Object.assign(chooser(key, key), { ariaPressed: String(key === picture.key) }),
    );
    const replay = chooser("Replay", picture.key);
    replay.classList.add("replay");
    const flow = drawFlow(picture);
    fill(element, el("header", "", ...keys, el("span", "spacer"), replay), flow.element);
    (rewire = flow.wire)();
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) flow.play();
  }
  return { element, show, destroy: () => resizes.disconnect() };
}

/** @param {Picture} picture */
function drawFlow(picture) {
  /** @type {Map<number, HTMLElement>} */
  const drawn = new Map();
  /** @param {PiecedValue | null} value @param {string} className */
  const tray = (value, className) => {
    if (!value) return el("div", `tray ${className}`, el("span", "muted", "no value"));
    const pieces = value.items.map((item) => drawn.set(item.id, drawPiece(item)).get(item.id));
    const more = value.more > 0 && el("span", "muted", `${counted(value.more)} more`);
    if (!value.brackets && !pieces.length) pieces.push(el("span", "muted", "no new item"));
    const [opening, closing] = value.brackets;
    return el("div", `tray ${className}`, opening, el("div", "pieces", more, ...pieces), closing);
  };
  const inputs = [tray(picture.old, "old"), ...picture.updates.map(({ shape }) => tray(shape, "update"))];
  const labels = picture.updates.map(({ writer, colour, note }) => {
    const label = el("span", "chip", el("span", "chip-name", writer));
    label.style.setProperty("--node", colour);
    return el("span", "tray-label", label, note && el("small", "muted", note));
  });
  labels.unshift(el("span", "tray-label muted", "old value"));
  const given = [picture.old, ...picture.updates.map(({ shape }) => shape)].flatMap(
    (value) => value?.items ?? [],
  );
  const fallen = new Map(
    given.filter(({ fate }) => fate && fate !== "used").map((item) => [item, drawPiece(item)]),
  );
  const fates = [...new Set([...fallen.keys()].map(({ fate }) => fate))].join(", ");
  const [gate, result] = [el("div", "gate", picture.how), tray(picture.new, "new")];
  const wires = svg("svg", { class: "wires", "aria-hidden": "true" });
  const element = el(
    "div",
    "flow",
    wires,
    el(
      "div",
      "givens",
      ...inputs.flatMap((input, index) => [labels[index], input]),
      picture.moreUpdates > 0 && el("span", "muted", `${counted(picture.moreUpdates)} more`),
    ),
    gate,
    el("div", "outcome", el("span", "tray-label muted", "new value"), result),
    fallen.size > 0 && el("div", "fallen", el("span", "fault-text", fates), ...fallen.values()),
  );

  function wire() {
    const origin = element.getBoundingClientRect();
    /** @param {Element} from @param {Element} to @param {string} [colour] */
    const link = (from, to, colour = "var(--faint)") => {
      const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
      const [x1, y1] = [a.right - origin.x, a.y + a.height / 2 - origin.y];
      const [x2, y2] = [b.left - origin.x - 2, b.y + b.height / 2 - origin.y];
      const curve = `M${x1} ${y1}C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2 - 4} ${y2} ${x2} ${y2}`;
      const path = svg("path", { d: curve + (to === result ? "m-5 -4l5 4l-5 4" : "") });
      path.style.stroke = colour;
      return path;
    };
    const incoming = inputs.map((input, index) => link(input, gate, picture.updates[index - 1]?.colour));
    fill(wires, ...incoming, link(gate, result));
  }

  function play() {
    const gap = Math.min(FLIGHT_GAP, 1000 / given.length);
    given.forEach((item, index) => {
      const kept = picture.new?.items.find(({ source }) => source === item.id);
      const [start, end] = [drawn.get(item.id), fallen.get(item) ?? (kept && drawn.get(kept.id))];
      if (start && end) flyThrough(start, gate, end, index * gap, fallen.has(item));
      else if (start && item.fate === "used") sinkInto(start, gate, index * gap);
    });
    for (const item of picture.new?.items ?? []) {
      const end = drawn.get(item.id);
      if (end && !(item.source && drawn.has(item.source))) emergeFrom(gate, end, given.length * gap);
    }
  }
  return { element, wire, play };
}

/** @param {Piece} item */
function drawPiece({ text, writer, colour, fate }) {
  const piece = el("span", `piece ${fate && fate !== "used" ? "lost" : ""} ${writer ? "" : "made"}`, text);
  piece.style.setProperty("--node", colour);
  return titled(piece, writer ? `Written by ${writer}` : "Computed in the merge");
}

/** The translation that puts one element's centre on another's. @param {Element} element @param {Element} target */
function shiftTo(element, target) {
  const [a, b] = [element.getBoundingClientRect(), target.getBoundingClientRect()];
  return `${b.x + b.width / 2 - a.x - a.width / 2}px ${b.y + b.height / 2 - a.y - a.height / 2}px`;
}

/** @param {Element} start @param {Element} gate @param {Element} end @param {number} delay @param {boolean} falls */
function flyThrough(start, gate, end, delay, falls) {
  end.animate(
    [
      { translate: shiftTo(end, start), rotate: "0deg", easing: "ease-in-out" },
      { translate: shiftTo(end, gate), rotate: "0deg", scale: 0.8, easing: falls ? "ease-in" : "ease-out" },
      { translate: "0 0" },
    ],
    { duration: FLIGHT_TIME, delay, fill: "backwards" },
  );
}

/** @param {HTMLElement} start @param {Element} gate @param {number} delay */
function sinkInto(start, gate, delay) {
  const copy = /** @type {HTMLElement} */ (start.cloneNode(true));
  copy.ariaHidden = "true";
  copy.style.position = "absolute";
  start.after(copy);
  const frames = [{ translate: shiftTo(copy, start) }, { translate: shiftTo(copy, gate), scale: 0.6 }];
  const timing = { duration: FLIGHT_TIME / 2, delay, easing: "ease-in" };
  copy.animate(frames, { ...timing, fill: "backwards" }).onfinish = () => copy.remove();
}

/** @param {Element} gate @param {Element} end @param {number} delay */
function emergeFrom(gate, end, delay) {
  end.animate([{ translate: shiftTo(end, gate), scale: 0.6, opacity: 0 }, { translate: "0 0" }], {
    duration: FLIGHT_TIME / 2,
    delay: delay + FLIGHT_TIME / 3,
    easing: "ease-out",
    fill: "backwards",
  });
}
