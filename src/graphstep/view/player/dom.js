// Elements are built from text nodes only, so that nothing of the user's is ever read as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...Child} children
 */
export function el(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  return fill(element, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(
    ...children.filter((child) => child !== null && child !== undefined && child !== false),
  );
  return parent;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return fill(element, ...children);
}

/**
 * @template {HTMLElement} Target
 * @param {Target} element
 * @param {() => void} action
 */
export function onClick(element, action) {
  element.addEventListener("click", (event) => {
    event.stopPropagation();
    // Letting go after selecting a value's text is not a request.
    if (element instanceof HTMLButtonElement || !String(getSelection())) action();
  });
  return element;
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {...Child} children
 */
export function button(className, action, ...children) {
  const element = el("button", className, ...children);
  element.type = "button";
  return onClick(element, action);
}

/**
 * @template {HTMLElement} Target
 * @param {Target} element
 * @param {string} title
 */
export function titled(element, title) {
  element.title = title;
  return element;
}

const ICONS = {
  first: "M4 3.5v9M12 3.5L7.5 8l4.5 4.5",
  back: "M10 3.5L5.5 8l4.5 4.5",
  next: "M6 3.5L10.5 8 6 12.5",
  last: "M12 3.5v9M4 3.5L8.5 8 4 12.5",
  play: "M5 3.2v9.6L12.8 8z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  search: "M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5l3 3",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  fit: "M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3",
  fold: "M4 6l4 4 4-4",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg(
    "svg",
    { class: `icon ${name}`, viewBox: "0 0 16 16", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => void} action
 */
export function iconButton(name, label, action) {
  const element = titled(button("icon-button", action, icon(name)), label);
  element.ariaLabel = label;
  return element;
}

/**
 * A node's name, in its colour.
 * @param {Box} box
 * @param {...Child} rest
 */
export function chip(box, ...rest) {
  const element = titled(el("span", "chip", el("span", "chip-name", box.name), ...rest), box.path);
  element.style.setProperty("--node", box.colour);
  return element;
}

const PAGE = 50;

/**
 * The first few of a range of items, and a button that shows more.
 * @param {number} from
 * @param {number} to
 * @param {number} shown
 * @param {(index: number) => Node} render
 * @param {(left: number, more: () => void) => HTMLElement} [fold]
 * @returns {DocumentFragment}
 */
export function paged(from, to, shown, render, fold = moreButton) {
  const fragment = document.createDocumentFragment();
  const end = to - from <= shown + 1 && shown ? to : Math.min(to, from + shown);
  for (let index = from; index < end; index++) fragment.append(render(index));
  if (end < to) {
    const folded = fold(to - end, () =>
      folded.replaceWith(paged(end, to, Math.max(PAGE, shown * 2), render, fold)),
    );
    fragment.append(folded);
  }
  return fragment;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} shown
 * @param {(item: Item) => Node} render
 */
export function pagedList(items, shown, render) {
  return paged(0, items.length, shown, (index) => render(items[index]));
}

/**
 * @param {number} left
 * @param {() => void} more
 */
export function moreButton(left, more) {
  return button("more", more, `${counted(left)} more`);
}

/**
 * A text that shows its start, and the rest on demand.
 * @param {string} text
 * @param {number} limit
 * @returns {DocumentFragment}
 */
export function longText(text, limit) {
  const fragment = document.createDocumentFragment();
  const end = text.length < limit * 1.2 ? text.length : limit;
  fragment.append(text.slice(0, end));
  if (end < text.length) {
    const next = () => more.replaceWith(longText(text.slice(end), Math.max(5000, limit * 4)));
    const more = button("more", next, `… ${counted(text.length - end)} more characters`);
    fragment.append(more);
  }
  return fragment;
}

const NUMBER = new Intl.NumberFormat("en");

/**
 * @param {number} number
 * @param {string} [noun]
 */
export function counted(number, noun) {
  return NUMBER.format(number) + (noun ? ` ${noun}${number === 1 ? "" : "s"}` : "");
}

/** @param {number} [seconds] */
export function duration(seconds = 0) {
  if (seconds >= 1) return `${seconds.toFixed(2)} s`;
  return seconds < 0.0001 ? "<0.1 ms" : `${(seconds * 1000).toFixed(seconds < 0.01 ? 1 : 0)} ms`;
}
