// The graph, drawn once from Graphviz's layout. A step only changes class names.

import { counted, el, svg } from "./dom.js";
import { findingsAt, lineage } from "./lookup.js";
import { nodeMenu } from "./node-menu.js";
import { createViewport } from "./viewport.js";

const MANY_EXTRA_EDGES = 100;
const OUTCOME_MARKS = { failed: "✕", interrupted: "‖", cached: "↺", pending: "…" };
const LEGEND = [
  ["taken", "just taken"],
  ["visited", "earlier"],
  ["skipped", "not taken"],
];

/** @param {Session} session */
export function createGraphView(session) {
  const { model } = session;
  const boxes = model.boxes.map(drawBox);
  const arrows = model.arrows.map(drawArrow);
  const layer = (/** @type {boolean} */ clusters) =>
    boxes.filter((_, id) => model.boxes[id].cluster === clusters).map(({ group }) => group);
  const scene = svg("g", {}, ...layer(true), ...arrows, ...layer(false));
  const viewport = createViewport(scene, model.size);
  const sample = (/** @type {string} */ state) =>
    svg(
      "svg",
      { width: 18, height: 8 },
      svg("g", { class: `arrow ${state}` }, svg("path", { class: "line", d: "M1,4H17" })),
    );
  const states = model.arrows.some((arrow) => arrow.kind === "route" || arrow.kind === "goto")
    ? LEGEND
    : LEGEND.slice(0, 2);
  const legend =
    model.runs[0].steps.length > 0 &&
    el("div", "legend", ...states.map(([state, text]) => el("span", "", sample(state), text)));
  const element = el("section", "graph", viewport.element, legend);
  element.ariaLabel = "Graph";
  element.classList.toggle("tangled", model.arrows.length - model.boxes.length > MANY_EXTRA_EDGES);

  const closeMenu = () => element.querySelector(".menu")?.remove();
  element.addEventListener("pointerdown", (event) => {
    if (!(event.target instanceof Element && event.target.closest(".menu"))) closeMenu();
  });
  boxes.forEach(({ group }, id) => {
    if (!["node", "task"].includes(model.boxes[id].kind)) return;
    const open = () => {
      closeMenu();
      const menu = nodeMenu(session, id, closeMenu);
      element.append(menu);
      const [pane, node] = [element.getBoundingClientRect(), group.getBoundingClientRect()];
      const top = model.boxes[id].cluster ? node.top + 26 : node.bottom + 6;
      menu.style.left = `${Math.max(6, Math.min(node.left - pane.left, pane.width - menu.offsetWidth - 6))}px`;
      menu.style.top = `${Math.max(6, Math.min(top - pane.top, pane.height - menu.offsetHeight - 6))}px`;
    };
    group.setAttribute("tabindex", "0");
    group.setAttribute("role", "button");
    group.addEventListener("click", () => viewport.wasDragged() || open());
    group.addEventListener("keydown", (event) => event.key === "Enter" && open());
  });

  function update() {
    closeMenu();
    const { position, options } = session;
    const run = model.runs[position.run];
    /** @type {Step | undefined} */
    const step = run.steps[position.step];
    const horizon = step ? step.span[1] : Infinity;
    const seen = (/** @type {Box | Arrow} */ item) => item.first !== null && item.first <= horizon;
    const around = new Set(lineage(model, position).map((each) => model.runs[each.run].parent?.box));
    const due = new Set(position.step >= run.steps.length - 1 ? run.pending : []);
    const blamed = new Set(findingsAt(model, position).map((finding) => finding.box));
    /** @type {Map<number, {count: number, outcome: Task["outcome"]}>} */
    const active = new Map();
    const tasks = step?.kind === "resume" ? [] : (step?.tasks ?? []);
    for (const { box, outcome } of tasks) {
      const known = active.get(box);
      active.set(box, { count: (known?.count ?? 0) + 1, outcome: known?.outcome ?? outcome });
    }

    boxes.forEach(({ group, badge }, id) => {
      const box = model.boxes[id];
      const now = active.get(id);
      const state = now
        ? "active"
        : around.has(id)
          ? "around"
          : due.has(id)
            ? "due"
            : seen(box)
              ? "visited"
              : step
                ? ""
                : "plain";
      const pauses = /** @type {const} */ (["before", "after"]).filter((when) =>
        options.breakpoints?.[when]?.includes(box.path),
      );
      const mark = now?.outcome ? OUTCOME_MARKS[now.outcome] : blamed.has(id) ? "!" : "";
      const text = [now && now.count > 1 ? `×${counted(now.count)}` : "", mark].join("");
      const fault = (blamed.has(id) || now?.outcome === "failed") && "fault";
      setClasses(group, [
        "box",
        box.cluster ? "cluster" : box.kind,
        state,
        fault,
        text && "badged",
        ...pauses.map((when) => `pause-${when}`),
      ]);
      if (text && badge.text.textContent !== text) {
        badge.text.textContent = text;
        const width = Math.max(17, text.length * 6.5 + 8);
        badge.shape.setAttribute("x", `${-width / 2}`);
        badge.shape.setAttribute("width", `${width}`);
      }
    });
    const [taken, skipped] = [new Set(step?.taken), new Set(step?.skipped)];
    arrows.forEach((group, id) => {
      const arrow = model.arrows[id];
      const state = taken.has(id)
        ? "taken"
        : skipped.has(id)
          ? "skipped"
          : seen(arrow)
            ? "visited"
            : step
              ? ""
              : "plain";
      setClasses(group, ["arrow", arrow.kind, state]);
    });
    if (tasks.length) viewport.reveal(model.boxes[tasks[0].box].shape);
  }

  return { element, update, closeMenu, destroy: viewport.destroy };
}

/** @param {Element} element @param {(string | false)[]} names */
function setClasses(element, names) {
  const text = names.filter(Boolean).join(" ");
  if (element.getAttribute("class") !== text) element.setAttribute("class", text);
}

/** @param {Box} box */
function drawBox(box) {
  const [x, y, width, height] = box.shape;
  const rx = box.cluster ? 12 : ["node", "task", "missing"].includes(box.kind) ? 8 : height / 2;
  const badge = { shape: svg("rect", { y: -8.5, height: 17, rx: 8.5 }), text: svg("text", {}) };
  const hint = {
    unknown: "This router does not say where it can go. Give it a path map or a Literal return type.",
    missing: `There is no node called ${box.name}.`,
  };
  const group = svg(
    "g",
    { transform: `translate(${x},${y})`, "data-node": box.path },
    svg("title", {}, box.kind === "unknown" || box.kind === "missing" ? hint[box.kind] : box.name),
    svg("rect", { class: "halo", x: -4, y: -4, width: width + 8, height: height + 8, rx: rx + 4 }),
    svg("rect", { class: "body", width, height, rx }),
    height > 20 &&
      svg(
        "text",
        { class: "name", x: box.cluster ? 12 : width / 2, y: box.cluster ? 14 : height / 2 },
        box.label,
      ),
    svg("g", { class: "badge", transform: `translate(${width - 3},1)` }, badge.shape, badge.text),
    svg("circle", { class: "stop before", cx: 1, cy: 1, r: 5.5 }),
    svg("circle", { class: "stop after", cx: 1, cy: height - 1, r: 5.5 }),
  );
  group.style.setProperty("--node", box.colour);
  return { group, badge };
}

/** @param {Arrow} arrow */
function drawArrow({ line, head, label, at }) {
  return svg(
    "g",
    {},
    svg("path", { class: "line", d: line }),
    svg("path", { class: "tip", d: head }),
    at && svg("text", { x: at[0], y: at[1] }, label),
  );
}
