// The playground's Streamlit component: a plain text area, with line numbers. Tab leaves it, as on any page.

import { button, el, fill } from "../player/dom.js";

/** @typedef {{id: string, code: string, firstLine: number, action: string}} Draft */

const INDENT = "    ";

/** @param {{data: Draft, parentElement: ParentNode, setTriggerValue: (name: string, value: unknown) => void}} component */
export default function renderEditor({ data, parentElement, setTriggerValue }) {
  const shown = parentElement.querySelector(".editor");
  if (shown instanceof HTMLElement && shown.dataset.id === data.id) return;
  shown?.remove();

  // The draft is kept in the browser, so that it outlasts a failed run, another lesson and a reload.
  const slot = `graphstep-draft:${data.id}`;
  const [numbers, area] = [el("div", "numbers"), el("textarea")];
  numbers.ariaHidden = "true";
  Object.assign(area, { ariaLabel: "Python code", spellcheck: false, wrap: "off", autocapitalize: "off" });
  area.value = sessionStorage.getItem(slot) ?? data.code;
  const follow = () => (numbers.scrollTop = area.scrollTop);
  const count = () => {
    fill(
      numbers,
      area.value.split("\n").reduce((text, _, index) => `${text}${index + 1}\n`, ""),
    );
    follow();
  };
  const run = () => setTriggerValue("run", area.value);
  // Unlike setting the value, this can be undone.
  const type = (/** @type {string} */ text) => document.execCommand("insertText", false, text);
  const startOver = () => {
    area.focus();
    area.select();
    type(data.code);
    goToFirstLine();
  };
  function goToFirstLine() {
    const above = area.value.split("\n").slice(0, data.firstLine - 1);
    area.selectionStart = area.selectionEnd = above.join("\n").length + 1;
    area.scrollTop = above.length * parseFloat(getComputedStyle(area).lineHeight);
  }

  area.addEventListener("scroll", follow);
  area.addEventListener("input", () => {
    count();
    sessionStorage.setItem(slot, area.value);
  });
  area.addEventListener("keydown", (event) => {
    event.stopPropagation(); // Streamlit cannot see that a field has the focus, and would take its shortcuts
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) return run();
    const line = area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "";
    type(`\n${line.match(/^\s*/)?.[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`);
  });

  const footer = el(
    "footer",
    "",
    button("run", run, data.action),
    el("span", "", "or Ctrl+Enter"),
    button("", startOver, "Start over"),
  );
  const editor = el("div", "editor", el("div", "sheet", numbers, area), footer);
  editor.dataset.id = data.id;
  parentElement.append(editor);
  count();
  goToFirstLine();
}
