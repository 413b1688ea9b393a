// Paints a table of blocks.py.
import { el } from "../bridge/dom.js";
import { current, send } from "../bridge/outbox.js";

const percent = (share) => `${100 * share}%`;

/** @param {BlockRow["cells"][number]} content */
function cell(content) {
  if (typeof content === "string") return el("td", {}, content);
  const text = el("span", {}, content.text);
  switch (content.kind) {
    case "sentence":
      if (content.where) text.append(el("small", {}, content.where));
      return el("td.yl-sentence", {}, el("div", {}, el("b", {}, content.number), text));
    case "name":
      return el("td.yl-name", {}, text, content.note && el("small", {}, content.note));
    case "bar":
      return el(content.text.length > 6 ? "td.yl-bar.yl-two-figures" : "td.yl-bar", { style: `--share:${percent(content.share)}` }, el("div", {}, text, el("i")));
    case "interval": {
      const { low, mean, high, zero } = content;
      const style = `--low:${percent(low)};--mean:${percent(mean)};--high:${percent(high)};--zero:${percent(zero)}`;
      return el("td.yl-interval", { style }, text, el("div", {}, zero !== null && el("u"), el("i"), el("b")));
    }
    default:
      return el(content.level === null ? "td.yl-cell.yl-faint" : "td.yl-cell", { style: `--level:${Math.round(60 * content.level)}%` }, text);
  }
}

/**
 * Puts a tick box or a radio button in each row. A click anywhere on the row works it.
 * @param {HTMLElement[]} rows
 * @param {Choosing} choosing
 */
function offer(rows, { topic, many, choice }, data) {
  const sent = current(topic, data, choice);
  const chosen = sent.of === choice.of ? sent.rows : choice.rows;
  const boxes = rows.map((row, i) => {
    const box = /** @type {HTMLInputElement} */ (el("input", {
      type: many ? "checkbox" : "radio", name: topic, value: i, "aria-label": row.firstChild.textContent,
      onchange() {
        rows.forEach((each, n) => each.classList.toggle("yl-chosen", boxes[n].checked));
        send(topic, { of: choice.of, rows: boxes.flatMap((each, n) => (each.checked ? [n] : [])) });
      },
    }));
    box.checked = chosen.includes(i);
    row.classList.add("yl-choosable");
    row.classList.toggle("yl-chosen", box.checked);
    row.onclick = (event) => {
      if (event.target !== box) box.click();
    };
    (row.firstElementChild.querySelector("div") ?? row.firstElementChild).prepend(box);
    return box;
  });
}

/** @param {TableBlock} block */
export function table(block, data) {
  const rows = block.rows.map((row) => el(row.picked ? "tr.yl-chosen" : "tr", {}, row.cells.map(cell)));
  if (block.choosing) offer(rows, block.choosing, data);
  const head = block.head.map((label) => el(label ? "th" : "td", label ? { scope: "col" } : {}, label));
  return el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows));
}
