// Small helpers for building elements. Text only ever enters the page as text nodes.

/** @typedef {Record<string, [string, string | null, string][]>} Strings */
/** @type {Strings} */
let strings = {};
/** @type {string | undefined} */
let unit;

// A string named <key>_<unit> replaces <key> for texts that are split into that unit.
// A view that shows no text leaves the unit as it is.
/** @param {Strings} table @param {string} [unitOfText] */
export function useStrings(table, unitOfText) {
  [strings, unit] = [table, unitOfText ?? unit];
}

// Python has taken each template apart: [literal text, the field after it, its plural forms].
/** @param {string} key @param {Record<string, any>} values */
export function t(key, values = {}) {
  return (strings[`${key}_${unit}`] ?? strings[key]).map(([literal, field, format]) => {
    const value = field === null ? "" : values[field];
    if (format.includes("|")) return literal + format.split("|")[value === 1 ? 0 : 1];
    return literal + (typeof value === "number" ? value.toLocaleString("en") : value);
  }).join("");
}

// el("button.yl-chip", { onclick, "aria-label": "…" }, "text", child)
/** @param {string} selector @param {Record<string, any>} attributes @param {...any} children @returns {any} */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== undefined && value !== null) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

/** @param {Element} element @param {...any} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter((child) => child || child === 0));
}

/** @param {string} kind @param {string} label */
export const legend = (kind, label) => el("span.yl-legend", {}, el(`i.yl-key-${kind}`), label);

/** @param {string} name @param {any} head @param {...any} body */
export const panel = (name, head, ...body) =>
  el(`section.yl-panel.yl-${name}`, {}, el("header", {}, head), ...body);

// Canvas and Plotly need real colours. "var(--yl-ink)" gives the one for the present theme.
/** @param {Element} element @param {string} colour */
export function resolveColour(element, colour) {
  const probe = element.appendChild(el("i", { style: `color:${colour};display:none` }));
  const resolved = getComputedStyle(probe).color;
  probe.remove();
  return resolved;
}

/** @type {Map<string, Promise<unknown>>} */
const scripts = new Map();

/** @param {string} path */
export function loadScript(path) {
  if (!scripts.has(path)) {
    scripts.set(path, new Promise((onload, onerror) => {
      document.head.append(el("script", { src: new URL(`../${path}`, import.meta.url), onload, onerror }));
    }));
  }
  return scripts.get(path);
}

/** @param {() => string} getText @param {string} label */
export function copyButton(getText, label = "copy") {
  const button = el("button.yl-button", {
    onclick() {
      // navigator.clipboard does not exist on plain http, which is how a class connects.
      const write = (/** @type {ClipboardEvent} */ event) => {
        event.clipboardData.setData("text/plain", getText());
        event.preventDefault();
      };
      document.addEventListener("copy", write, { once: true });
      document.execCommand("copy");
      button.textContent = t("copied");
      setTimeout(() => (button.textContent = t(label)), 1500);
    },
  }, t(label));
  return button;
}

// Of the positions that have a value, the value at the one nearest to `position`.
/** @template T @param {(T | null)[]} values @param {number} position */
export function nearest(values, position) {
  for (let distance = 0; distance < values.length; distance++) {
    const value = values[position - distance] ?? values[position + distance];
    if (value !== null && value !== undefined) return value;
  }
  return null;
}
