// Keys work with no click first. With several players on a page, they go to the one last used.

const OWN_KEYS = "input, textarea, select, [contenteditable], dialog, [role=dialog]";
const OWN_ARROWS =
  "[role=slider], [role=tab], [role=radio], [role=listbox], [role=menu], [role=grid], canvas";

/** @type {HTMLElement[]} */
const listeners = /** @type {{graphstepPlayers?: HTMLElement[]}} */ ((globalThis).graphstepPlayers ??= []);

/**
 * @param {HTMLElement} root
 * @param {Map<string, () => void>} actions By the key's name.
 * @returns {() => void} Stops listening.
 */
export function listenToKeys(root, actions) {
  const forget = () => listeners.includes(root) && listeners.splice(listeners.indexOf(root), 1);
  const claim = () => (forget(), listeners.unshift(root));

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = actions.get(event.key);
    if (!action || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (listeners.find((player) => player.checkVisibility()) !== root) return;
    const path = event.composedPath();
    const busy = path.includes(root) ? "input" : `${OWN_KEYS}, ${OWN_ARROWS}`;
    if (path.some((target) => target instanceof Element && target.matches(busy))) return;
    event.preventDefault();
    action();
  }

  listeners.push(root);
  root.addEventListener("pointerdown", claim);
  root.addEventListener("focusin", claim);
  document.addEventListener("keydown", onKey);
  return () => {
    forget();
    document.removeEventListener("keydown", onKey);
  };
}
