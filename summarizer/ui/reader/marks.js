// The sentences that the visitor keeps ("pin") or drops ("exclude"), with undo.
import { current, flush, send, unacknowledged } from "../bridge/outbox.js";

const LONGEST_WAIT = 150; // milliseconds

let history = { text: null, stack: [] }; // outlives a change of page

export class Marks {
  /** What Python picks around some marks. @type {{marks: object, picks: number[]} | undefined} */
  #foreseen;

  /** @param {() => void} repaint called when `picks` has arrived */
  constructor(repaint) {
    this.repaint = repaint;
  }

  update(data) {
    this.data = data;
    this.topic = `marks-${data.text.id}`;
    if (history.text !== data.text.id) history = { text: data.text.id, stack: [] };
  }

  get value() {
    return current(this.topic, this.data, this.data.marks);
  }

  /** The picks around the latest marks, while the view's data is still that of earlier ones. */
  get picks() {
    return this.#foreseen?.marks === this.value ? this.#foreseen.picks : undefined;
  }

  get any() {
    return this.value.pin.length + this.value.exclude.length > 0;
  }

  get canUndo() {
    return history.stack.length > 0;
  }

  of(index) {
    return ["pin", "exclude"].find((kind) => this.value[kind].includes(index));
  }

  // Give the sentence this mark, or take the mark away if it has it already.
  toggle(index, kind) {
    const without = (list) => list.filter((other) => other !== index);
    const next = { pin: without(this.value.pin), exclude: without(this.value.exclude) };
    if (this.of(index) !== kind) next[kind].push(index);
    this.#set(next);
  }

  keep(indices) {
    const { pin, exclude } = this.value;
    if (indices.length) this.#set({ pin: [...new Set([...pin, ...indices])], exclude: exclude.filter((index) => !indices.includes(index)) });
  }

  clear() {
    this.#set({ pin: [], exclude: [] });
  }

  undo() {
    if (this.canUndo) this.#send(history.stack.pop());
  }

  #set(next) {
    history.stack.push(this.value);
    this.#send(next);
  }

  // A rerun keeps the browser busy for a tenth of a second, so the picks are fetched and painted first.
  async #send(marks) {
    const upToDate = unacknowledged().every((letter) => letter.topic === this.topic);
    send(this.topic, marks, upToDate ? LONGEST_WAIT : 0);
    if (!upToDate) return;
    const asked = fetch(this.data.picksAddress, { method: "POST", body: JSON.stringify(marks) });
    const picks = await asked.then((answer) => (answer.ok ? answer.json() : null), () => null);
    if (picks && marks === this.value) {
      this.#foreseen = { marks, picks };
      this.repaint();
    }
    requestAnimationFrame(() => setTimeout(flush));
  }
}
