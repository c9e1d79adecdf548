// Zoom, pan and fit.

import { el, iconButton, svg } from "./dom.js";

const MARGIN = 18;
const LEGEND_ROOM = 26;
const LARGEST_FIT = 1.1;
const SMALLEST_READABLE = 0.5;
const COMFORTABLE = 0.8; // for a graph too large to show whole

/** @param {SVGGElement} scene @param {[number, number]} size */
export function createViewport(scene, [width, height]) {
  const canvas = svg("svg", { class: "canvas" }, scene);
  let [x, y, scale] = [0, 0, 1];
  let pane = { width: 0, height: 0 };
  let adjusted = false; // by the user, whose view a resize then leaves alone
  /** @type {Box["shape"] | undefined} */
  let focus;
  /** @type {{x: number, y: number} | null} */
  let grip = null;
  let dragged = false;

  const apply = () => scene.setAttribute("transform", `translate(${x},${y}) scale(${scale})`);

  /** @param {number} smallest */
  function fit(smallest) {
    const room = pane.height - LEGEND_ROOM;
    scale = Math.max(
      smallest,
      Math.min(LARGEST_FIT, (pane.width - 2 * MARGIN) / width, (room - 2 * MARGIN) / height),
    );
    [x, y] = [(pane.width - width * scale) / 2, Math.max(MARGIN, (room - height * scale) / 2)];
    apply();
  }

  /** Pan only if a shape is out of sight, so that the picture stays still while stepping. @param {Box["shape"]} shape */
  function reveal(shape) {
    focus = shape;
    const [left, top, wide, tall] = shape.map((number) => number * scale);
    const [oldX, oldY] = [x, y];
    const room = pane.height - LEGEND_ROOM;
    if (x + left < 0 || x + left + wide > pane.width) x = Math.max(0, pane.width - wide) / 2 - left;
    if (y + top < 0 || y + top + tall > room) y = Math.min(MARGIN, Math.max(0, room - tall) / 3 - top);
    if (pane.width && (x !== oldX || y !== oldY)) apply();
  }

  /** @param {number} factor */
  function zoom(factor, atX = pane.width / 2, atY = pane.height / 2) {
    const next = Math.max(0.01, Math.min(4, scale * factor));
    [x, y] = [atX - ((atX - x) * next) / scale, atY - ((atY - y) * next) / scale];
    [scale, adjusted] = [next, true];
    apply();
  }

  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) {
      if (height * scale <= pane.height) return; // the page may scroll
      [x, y] = [
        x - event.deltaX,
        Math.max(pane.height / 2 - height * scale, Math.min(pane.height / 2, y - event.deltaY)),
      ];
    }
    event.preventDefault();
    const { left, top } = canvas.getBoundingClientRect();
    const factor =
      event.ctrlKey || event.metaKey ? Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 120) : 1;
    zoom(factor, event.clientX - left, event.clientY - top);
  });
  canvas.addEventListener("pointerdown", (event) => {
    [grip, dragged] = [{ x: event.clientX - x, y: event.clientY - y }, false];
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!grip || !event.buttons) return;
    const [nextX, nextY] = [event.clientX - grip.x, event.clientY - grip.y];
    if (!dragged && Math.hypot(nextX - x, nextY - y) < 4) return;
    canvas.setPointerCapture(event.pointerId);
    [x, y, dragged, adjusted] = [nextX, nextY, true, true];
    apply();
  });
  canvas.addEventListener("pointerup", () => (grip = null));

  const controls = el(
    "div",
    "zoom",
    iconButton("plus", "Zoom in", () => zoom(1.3)),
    iconButton("minus", "Zoom out", () => zoom(1 / 1.3)),
    iconButton("fit", "Fit the graph", () => fit(0)),
  );
  const element = el("div", "viewport", canvas, controls);
  const observer = new ResizeObserver(([{ contentRect }]) => {
    pane = contentRect;
    if (adjusted) return;
    fit(0);
    if (scale < SMALLEST_READABLE) fit(COMFORTABLE);
    if (focus) reveal(focus);
  });
  observer.observe(element);
  return { element, reveal, wasDragged: () => dragged, destroy: () => observer.disconnect() };
}
