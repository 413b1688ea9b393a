// Carries the views' messages to Python.
// A message is the whole value of its topic, and is repeated until Python echoes its number, so
// neither quick clicks, nor a change of page, nor a dropped connection can lose one.

/** @type {Map<string, Letter>} */
const messages = new Map();
let count = 0;
let received = 0;
/** @type {(letters: object[]) => void} */
let post = () => {};
/** @type {(() => void)[]} */
let waiting = [];
/** @type {number | undefined} */
let timer;

export const unacknowledged = () =>
  [...messages.values()].filter((message) => message.number > received).sort((a, b) => a.number - b.number);

export const lastNumber = () => count;

export function flush() {
  clearTimeout(timer);
  const sent = Date.now(); // Streamlit ignores a value that equals the last one
  const letters = unacknowledged().map((message) => ({ ...message, sent }));
  if (!letters.length) return;
  post(letters);
  timer = setTimeout(flush, 5000);
}

/**
 * @param {string} topic
 * @param {unknown} value
 * @param {number} delay milliseconds to wait for a newer value
 */
export function send(topic, value, delay = 0) {
  messages.set(topic, { topic, value, number: ++count });
  clearTimeout(timer);
  if (delay) timer = setTimeout(flush, delay);
  else flush();
}

/**
 * The value of a topic: what was last sent, until `data` shows that Python has acted on it.
 * @template T
 * @param {string} topic
 * @param {any} data a view's, which always has `received`
 * @param {T} fromPython
 * @returns {T}
 */
export function current(topic, data, fromPython) {
  const message = messages.get(topic);
  return message && message.number > data.received ? message.value : fromPython;
}

/** Resolves when Python has acted on all that was sent. @returns {Promise<void>} */
export function settled() {
  flush();
  return unacknowledged().length ? new Promise((resolve) => waiting.push(resolve)) : Promise.resolve();
}

/** For the shell, which has the line to Python. @param {typeof post} line @param {number} echoed */
export function connect(line, echoed) {
  [post, received, count] = [line, echoed, Math.max(count, echoed)];
  if (unacknowledged().length) return;
  for (const resolve of waiting) resolve();
  waiting = [];
}

addEventListener("focusout", (event) => event.target instanceof HTMLTextAreaElement && flush());
