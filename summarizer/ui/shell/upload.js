// Sending files and pasted text to the server, with progress, a way to stop, and what went wrong.
import { el, fill, t } from "../bridge/dom.js";
import { send, settled } from "../bridge/outbox.js";
import { ask, secure } from "./session.js";

/** The lines of an answer, as they come. @param {Response} response @returns {AsyncGenerator<ReadingNews>} */
async function* news(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

export class Upload {
  /** Shows the progress and the problems. */
  element = el("div.yl-upload");
  /** @type {AbortController | null} */
  #running = null;
  #data;

  /** @param {() => Uploading} data */
  constructor(data) {
    this.#data = data;
  }

  cancel() {
    this.#running?.abort();
  }

  /**
   * Open what can be read. Resolves to whether anything was opened.
   * @param {{files?: File[], pasted?: string, add?: boolean, onlyWork?: boolean}} what
   */
  async open({ files = [], pasted, add = false, onlyWork = false }) {
    this.cancel();
    const running = (this.#running = new AbortController());
    const [label, bar] = [el("span.yl-grow", { role: "status" }, t("working")), el("progress")];
    const stop = el("button.yl-button", { onclick: () => (running.abort(), fill(this.element)) }, t("cancel"));
    fill(this.element, el("div.yl-row", {}, label, bar, stop));
    /** @type {string[]} */
    const problems = [];
    try {
      let read = 0;
      for (const file of files) {
        label.textContent = t("reading_file", { name: file.name });
        bar.removeAttribute("value");
        for await (const line of this.#read(file, { first: !read, onlyWork }, running.signal)) {
          if (line.read) read++;
          if (line.problem) problems.push(line.problem);
          if (!line.pages) continue;
          const [value, max] = line.pages;
          label.textContent = t("reading_scan", { name: file.name, done: value, total: max });
          Object.assign(bar, { max, value });
        }
      }
      if (read || pasted !== undefined) {
        stop.disabled = true;
        const response = await ask("open", { method: "POST", body: JSON.stringify({ pasted, add, problems }) });
        if (response.ok) {
          await Promise.all((await response.json()).map(secure));
          send("wake", null);
          await settled();
          fill(this.element);
          return true;
        }
        problems.push(await response.text());
      }
    } catch {
      if (running.signal.aborted) return false;
      problems.push(t("not_sent"));
    }
    fill(this.element, problems.map((problem) => el("p.yl-notice", { role: "alert" }, problem)));
    return false;
  }

  /** @param {File} file @param {object} how @param {AbortSignal} signal @returns {AsyncGenerator<ReadingNews>} */
  async *#read(file, how, signal) {
    const { fileBytes, workBytes } = this.#data();
    const limit = /\.json$/i.test(file.name) ? workBytes : fileBytes;
    if (file.size > limit) return yield { problem: t("over_size", { name: file.name, megabytes: limit / 1e6 }) };
    const readable = await file.slice(0, 1).arrayBuffer().catch(() => null);
    if (!readable) return yield { problem: t("not_a_file", { name: file.name }) };
    // In a header, since addresses are written to logs.
    const headers = { "X-File": encodeURIComponent(JSON.stringify({ name: file.name, ...how })) };
    const response = await ask("file", { method: "POST", body: file, signal, headers });
    yield* response.ok ? news(response) : [{ problem: await response.text() }];
  }
}

/**
 * A place to drop files on, or to choose them from.
 * @param {string} label @param {boolean} multiple @param {(files: File[]) => void} take
 */
export function dropZone(label, multiple, take) {
  const input = el("input", { type: "file", hidden: "", multiple: multiple ? "" : null, "aria-label": label });
  input.onchange = () => {
    const files = [...input.files];
    input.value = ""; // so that a refused file joins no later upload
    if (files.length) take(files);
  };
  const choose = el("button.yl-button", { onclick: () => input.click() }, t(multiple ? "choose_files" : "choose_file"));
  const zone = el("div.yl-drop", {}, el("span.yl-grow", {}, label), choose, input);
  onDrop(zone, take);
  return zone;
}

// A picture of a page that is dragged by mistake also counts as a file.
let fromThisPage = false;
addEventListener("dragstart", () => (fromThisPage = true));
addEventListener("dragend", () => (fromThisPage = false));

/** @param {HTMLElement} element @param {(files: File[]) => void} take */
export function onDrop(element, take) {
  element.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  element.addEventListener("drop", (event) => {
    if (event.defaultPrevented || !event.dataTransfer.files.length) return;
    event.preventDefault(); // or the browser would leave the page to show the file
    if (!fromThisPage) take([...event.dataTransfer.files]);
  });
}
