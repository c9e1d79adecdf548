// Keys work with no click first. With several players on a page, they go to the one last used.

// A checkbox or a closed drop-down keeps the focus after a choice, and has no use for these keys.
const FIELDS = "input:not([type=checkbox], [role=combobox][aria-expanded=false])";
const OWN_KEYS = `${FIELDS}, textarea, select, [contenteditable], dialog, [role=dialog]`;
const OWN_ARROWS =
  "[role=slider], [role=tab], [role=radio], [role=listbox], [role=menu], [role=grid], canvas";

/** @type {HTMLElement[]} */
const listeners = (window.graphstepPlayers ??= []);

/** @param {HTMLElement} root */
function stopKeysTo(root) {
  if (listeners.includes(root)) listeners.splice(listeners.indexOf(root), 1);
}

/** @param {HTMLElement} root */
export function giveKeysTo(root) {
  stopKeysTo(root);
  listeners.unshift(root);
}

/**
 * @param {HTMLElement} root
 * @param {Map<string, () => void>} actions By the key's name.
 * @returns {() => void} Stops listening.
 */
export function listenToKeys(root, actions) {
  const claim = () => giveKeysTo(root);

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = actions.get(event.key);
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    if (listeners.find((player) => player.checkVisibility()) !== root) return;
    const path = event.composedPath();
    const busy = path.includes(root) ? "input" : `${OWN_KEYS}, ${OWN_ARROWS}`;
    if (path.some((target) => target instanceof Element && target.matches(busy))) return;
    if (event.key.length === 1 && path[0] instanceof HTMLInputElement) return;
    event.preventDefault();
    action();
  }

  listeners.push(root);
  root.addEventListener("pointerdown", claim);
  root.addEventListener("focusin", claim);
  document.addEventListener("keydown", onKey, true);
  return () => {
    stopKeysTo(root);
    document.removeEventListener("keydown", onKey, true);
  };
}
