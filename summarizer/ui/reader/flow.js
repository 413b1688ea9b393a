// Sets a document as flowing text: headings by level, lists, tables, and the rest set apart.
import { el, t } from "../bridge/dom.js";

const CHUNK = 40; // sentences in a block that the browser may skip while it is off screen
const LONGEST_CHUNK = 10 * CHUNK; // here even a paragraph, a list or a table is cut

/**
 * The elements for the sentences `from` up to `to`. Each sentence's own is handed to `adopt`.
 * @param {ReaderText} text
 * @param {number} from
 * @param {number} to
 * @param {(index: number, element: HTMLElement) => HTMLElement} adopt
 */
export function flow(text, from, to, adopt) {
  const chunks = [];
  let group, size = Infinity; // `group` holds the blocks of one list, table or aside
  const newChunk = () => {
    chunks.push(el("div.yl-chunk"));
    [group, size] = [null, 0];
  };
  text.blocks.forEach((block, b) => {
    if (block.start < from || block.start >= to) return;
    const end = text.blocks[b + 1]?.start ?? to;
    const newTable = block.role === "table" && block.apart;
    if (text.blocks[b - 1]?.role !== block.role || block.divider || newTable) group = null;
    if (size >= (group ? LONGEST_CHUNK : CHUNK)) newChunk();
    if (block.divider) chunks.at(-1).append(el("div.yl-divider", { "data-label": block.divider }));
    group ??= openGroup(block.role, chunks.at(-1));
    let holder = (group ?? chunks.at(-1)).appendChild(blockElement(block));
    if (block.role === "table" && end === block.start + 1) {
      adopt(block.start, holder).append(...text.texts[block.start].split("\t").map((cell) => el("td", {}, cell)));
      size++;
      return;
    }
    for (let index = block.start; index < end; index++, size++) {
      if (size > LONGEST_CHUNK && block.role === "body") {
        newChunk();
        holder = chunks.at(-1).appendChild(el("p"));
      } else if (index > block.start && text.gaps[index]) holder.append(text.gaps[index]);
      holder.appendChild(adopt(index, document.createElement("span"))).textContent = text.texts[index];
    }
  });
  return chunks;
}

// The element that gathers neighbouring blocks of a role, if that role has one.
function openGroup(role, chunk) {
  if (["body", "title", "heading"].includes(role)) return null;
  if (role === "item") return chunk.appendChild(el("ul"));
  const aside = chunk.appendChild(el("div.yl-aside", { "data-role": role, "data-label": t(`role_${role}`) }));
  return role === "table" ? aside.appendChild(el("table")).createTBody() : aside;
}

/** @param {ReaderBlock} block */
function blockElement({ role, level = 1, apart, numbered, note }) {
  if (role === "title") return el("h2.yl-title");
  if (role === "heading") return el(`h${Math.min(level + 2, 6)}.yl-heading`);
  if (role === "table") return el("tr");
  const element = role === "item"
    ? el(numbered ? "li.yl-numbered" : "li", { "aria-level": level, style: `--depth:${Math.min(level, 6) - 1}` })
    : el(apart ? "p.yl-spaced" : "p");
  if (note) element.append(el("small.yl-note", {}, note));
  return element;
}
