// On every page: carries the views' messages to Python, guards an unsaved draft, and
// starts each lesson at its top.
// A message is the whole value of its topic, and is repeated until Python echoes its number,
// so neither quick clicks nor a change of page can lose one.
const messages = new Map();
let count = 0;
let state = { received: 0 };
let post = () => {};
let timer;

function flush() {
  clearTimeout(timer);
  const outbox = [...messages.values()].filter((message) => message.number > state.received);
  if (!outbox.length) return;
  const sent = Date.now(); // Streamlit ignores a value that equals the last one
  post("outbox", outbox.sort((a, b) => a.number - b.number).map((message) => ({ ...message, sent })));
  timer = setTimeout(flush, 5000);
}

export function send(topic, value, delay = 0) {
  count = Math.max(count, state.received) + 1;
  messages.set(topic, { topic, value, number: count });
  clearTimeout(timer);
  if (delay) timer = setTimeout(flush, delay);
  else flush();
}

// The value of a topic: what was last sent, until `data` shows that Python has acted on it.
export function current(topic, data, fromPython) {
  const message = messages.get(topic);
  return message && message.number > data.received ? message.value : fromPython;
}

addEventListener("beforeunload", (event) => {
  if (current("draft", state, state.draft)) event.preventDefault();
});
addEventListener("focusout", (event) => event.target.matches?.(".yl textarea") && flush());

export const create = () => (data, component) => {
  if (data.lesson !== state.lesson) document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
  state = data;
  post = component.setStateValue;
  document.documentElement.lang = data.language;
};
