// The entry point of the Streamlit component. Streamlit calls it again on reruns.

import { Player } from "./player.js";

/**
 * @typedef {PlayerOptions & {key: string, runId: string, version: string, startStep: number | null, follow: boolean, height: number | null}} Header
 * @typedef {{header: Header, position: Position, player: Player | null}} Mount
 */

const [SHORTEST, BOTTOM_GAP] = [480, 16];

/** By key. A position outlives its player, which Streamlit unmounts when the page around it changes. @type {Map<string, Mount>} */
const mounts = (window.graphstepMounts ??= new Map());

/** @param {{data: Uint8Array, parentElement: ParentNode, setTriggerValue: (name: string, value: unknown) => void}} component */
export default function render({ data, parentElement, setTriggerValue }) {
  // A line of options, then the view model, which is parsed only when it is new.
  const lineEnd = data.indexOf(10);
  const parse = (/** @type {Uint8Array} */ bytes) => JSON.parse(new TextDecoder().decode(bytes));
  /** @type {Header} */
  const header = parse(data.subarray(0, lineEnd));
  const before = mounts.get(header.key);
  const old = before?.header.runId === header.runId ? before.header : null;

  let player = before?.player;
  const wasAtEnd = !player || player.step >= player.model.runs[0].steps.length - 1;
  if (!player || !old || player.element.parentNode !== parentElement) {
    player?.destroy();
    player = new Player(parentElement, parse(data.subarray(lineEnd)));
    if (old && before) player.go(before.player?.position ?? before.position);
  } else if (old.version !== header.version) player.setModel(parse(data.subarray(lineEnd)));

  const following = (header.follow || old?.follow) && wasAtEnd && old?.version !== header.version;
  const moved = header.startStep !== null && header.startStep !== old?.startStep;
  if (following || (header.follow && (!old?.follow || moved))) player.go(player.model.furthest);
  else if (moved) player.setStep(header.startStep ?? 0);
  const { breakpoints, actions } = header;
  player.setOptions({ breakpoints, actions, onEvent: (event) => setTriggerValue("event", event) });
  player.element.style.height = header.height ? `${header.height}px` : windowHeight(player.element);

  const mount = { header, position: player.position, player: /** @type {Player | null} */ (player) };
  mounts.set(header.key, mount);
  return () => {
    if (mounts.get(header.key) !== mount || !mount.player) return;
    mount.position = mount.player.position;
    mount.player.destroy();
    mount.player = null;
  };
}

/** The height that fills the window below an element's top, when the page is not scrolled. @param {HTMLElement} element */
function windowHeight(element) {
  const scrolled = document.querySelector("[data-testid=stMain]")?.scrollTop ?? 0;
  const top = Math.round(element.getBoundingClientRect().top + scrolled);
  return `clamp(${SHORTEST}px, 100vh - ${top + BOTTOM_GAP}px, 900px)`;
}
