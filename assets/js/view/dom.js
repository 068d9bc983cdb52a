// Typed access to the elements of index.html, and ways to change them that keep text as text.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`index.html lacks #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
export function svgElement(tag, attributes) {
  const created = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, value);
  return created;
}

/** A place for one of the pictures of icons.svg, or for none. */
export function icon() {
  const [svg, use] = [svgElement("svg", { "aria-hidden": "true" }), svgElement("use", {})];
  svg.append(use);
  /** @param {string | undefined} name */
  function show(name) {
    const href = `assets/icons.svg#${name}`;
    svg.toggleAttribute("hidden", !name);
    if (name && use.getAttribute("href") !== href) use.setAttribute("href", href);
  }
  return { svg, show };
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {(Node | string)[]} children
 */
export function button(className, action, ...children) {
  const created = element("button", { type: "button", className }, ...children);
  onPress(created, action);
  return created;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function radios(form, name) {
  return /** @type {RadioNodeList} */ (form.elements.namedItem(name));
}

/**
 * Replaces the rows of a list. If one had the focus, it goes to the row now in that place.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 */
export function redraw(list, rows) {
  const focused = [...list.children].findIndex((row) => row.contains(document.activeElement));
  list.replaceChildren(...rows);
  rows[Math.min(focused, rows.length - 1)]?.querySelector("button")?.focus({ preventScroll: true });
}

/**
 * Leaves equal text alone, so that screen readers do not read it out again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard focus.
 * @param {HTMLElement} button
 * @param {boolean} enabled
 */
export function setEnabled(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/**
 * @param {HTMLElement} button
 * @param {() => void} action Runs only while the button is enabled.
 */
export function onPress(button, action) {
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

/**
 * @template {string | number} Value
 * @param {HTMLSelectElement} select
 * @param {readonly Value[]} values
 * @param {(value: Value) => string} label
 */
export function setOptions(select, values, label) {
  select.replaceChildren(...values.map((value) => new Option(label(value), String(value))));
}

/**
 * Wraps `draw` so that it runs only when one of its arguments has changed.
 * @template {unknown[]} Args
 * @param {(...args: Args) => void} draw
 * @returns {(...args: Args) => void}
 */
export function whenChanged(draw) {
  /** @type {Args | null} */
  let last = null;
  return (...args) => {
    if (last?.every((value, index) => value === args[index])) return;
    last = args;
    draw(...args);
  };
}
