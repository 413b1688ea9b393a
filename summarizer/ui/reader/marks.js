// The sentences that the visitor keeps ("pin") or drops ("exclude"), with undo.
import { current, send } from "../bridge/outbox.js";

let history = { text: null, stack: [] }; // outlives a change of page

export class Marks {
  update(data) {
    this.data = data;
    this.topic = `marks-${data.text.id}`;
    if (history.text !== data.text.id) history = { text: data.text.id, stack: [] };
  }

  get value() {
    return current(this.topic, this.data, this.data.marks);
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
    if (this.canUndo) send(this.topic, history.stack.pop());
  }

  #set(next) {
    history.stack.push(this.value);
    send(this.topic, next);
  }
}
