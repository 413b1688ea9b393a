// On every page: keeps the work in this browser, and gives it to each new session of the server.
// It also holds the line to Python, writes the address bar, and says when work is not safe.
import { el, fill, t } from "../bridge/dom.js";
import { tabIntoPopovers } from "../bridge/focus.js";
import { connect, flush, lastNumber, send, settled, unacknowledged } from "../bridge/outbox.js";
import { Packs } from "./packs.js";
import { Shelf } from "./shelf.js";

const OWN_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const QUESTION = '[class*="st-key-query-"] input';

/** @type {SessionData} */
let data;
/** @type {Shelf} */
let shelf;
/** @type {Packs} */
let packs;
/** @type {HTMLElement} */
let root;
/** A question being typed. Streamlit reports it only when its box is left. @type {Letter | null} */
let typed = null;
let [greeted, asked, draft, handedOn, corpus] = ["", "", "", "", ""];
let [restored, offline] = [false, false];

/** Behind a proxy the server cannot tell that it serves others, but the address can. */
export const inClass = () => data.inClass || !OWN_COMPUTER.test(location.hostname);

/** @param {string} digest */
export const secure = (digest) => packs.secure(data.address, digest).then(paint);

/**
 * A request to one of the session's routes, once Python has all that was typed a moment ago.
 * It throws unless the answer is a success, or has status 422 and says what is wrong.
 * @param {string} path @param {RequestInit} options
 */
export async function ask(path, options = {}) {
  if (offline) throw new Error("offline");
  await settled();
  const response = await fetch(`${data.address}${path}?lang=${data.language}`, options);
  if (!response.ok && response.status !== 422) throw new Error(response.statusText);
  return response;
}

/** The draft as it now stands has left in a file. */
export const markHandedOn = () => (handedOn = draft);

const pending = () => [...unacknowledged(), ...(typed ? [typed] : [])];
const linkNow = () => Object.fromEntries(new URLSearchParams(location.search));

/** Tell a new session all that this browser has. @param {string} address */
async function greet(address) {
  greeted = address;
  const { pending: left = [], ...kept } = shelf.load();
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    const digest = kept.entries.find((entry) => entry.key === kept.tab?.key)?.digest;
    for (const each of [digest, kept.tab?.corpus]) if (each) await packs.send(address, each);
    const hello = {
      ...kept,
      link: linkNow(),
      returned: restored || navigation?.type === "back_forward",
      pending: restored ? pending() : left,
      count: lastNumber(),
    };
    await fetch(`${address}hello`, { method: "POST", body: JSON.stringify(hello) });
  } catch {
    greeted = ""; // the server has gone again
  }
  setTimeout(() => data.kept || send("wake", null), 1500);
}

/** @param {KeptWork} kept */
function keep({ tab, link, heads, deleted, wanted }) {
  for (const key of deleted) {
    const digest = shelf.remove(key);
    if (digest) packs.remove(digest).then(paint);
  }
  for (const head of heads) {
    const fresh = shelf.put({ ...head, ...data.words.entries[head.key] });
    if (head.digest && (fresh || !packs.has(head.digest))) secure(head.digest);
  }
  if (corpus && corpus !== tab.corpus) packs.remove(corpus).then(paint);
  corpus = tab.corpus;
  if (corpus && !packs.has(corpus)) secure(corpus);
  shelf.note({ tab, wrote: link, pending: [] });
  draft = data.words.entries[tab.key].draft[0] ?? "";
  // Streamlit's own query_params would add a step to the history at every change.
  const search = `?${new URLSearchParams(link)}`;
  if (location.search !== search) history.replaceState(history.state, "", search);
  if (wanted && wanted !== asked) packs.send(data.address, wanted).finally(() => send("sent-back", wanted));
  asked = wanted;
}

function paint() {
  const trouble = shelf.trouble || packs.trouble;
  const lines = [offline && t("offline"), trouble === "full" && t("storage_full"), trouble === "blocked" && t("storage_blocked")].filter(Boolean);
  const omitted = data.kept?.link.omits ? t(`link_omits_${data.kept.link.omits}`) : "";
  if (root.textContent === lines.join("") + omitted) return;
  fill(root, lines.map((line) => el("p.yl-notice", { role: "alert" }, line)), omitted && el("p.yl-link-note", {}, omitted));
}

function watch() {
  const noteUnsent = () => restored && shelf.note({ pending: pending() });
  addEventListener("pagehide", noteUnsent);
  document.addEventListener("visibilitychange", () => document.hidden && noteUnsent());
  addEventListener("beforeunload", (event) => {
    const unsent = unacknowledged().findLast((letter) => letter.topic.startsWith("draft"))?.value;
    const lost = inClass() || shelf.trouble || packs.trouble;
    if (lost && (unsent ?? draft) && (unsent ?? draft) !== handedOn) event.preventDefault();
  });
  addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(QUESTION)) typed = { topic: "query", value: target.value, number: 0 };
  });
  addEventListener("focusout", () => connected() && document.hasFocus() && (typed = null));

  // After a restart or a night's sleep Streamlit reconnects in silence, to an empty session.
  const app = document.querySelector("[data-test-connection-state]");
  const connected = () => app.getAttribute("data-test-connection-state") === "CONNECTED";
  const show = () => {
    offline = !connected();
    paint();
  };
  new MutationObserver(() => {
    if (connected()) send("wake", null);
    setTimeout(show, connected() ? 0 : 2000);
  }).observe(app, { attributeFilter: ["data-test-connection-state"] });

  // Popovers stand outside the app's element, and would miss its light or dark scheme.
  const spreadScheme = () => (document.documentElement.style.colorScheme = getComputedStyle(app).colorScheme);
  new MutationObserver(spreadScheme).observe(app, { attributeFilter: ["class"] });
  spreadScheme();
}

/** @param {HTMLElement} element */
export function create(element) {
  root = element;
  return (/** @type {SessionData} */ next, component) => {
    const before = data;
    data = next;
    document.documentElement.lang = data.language;
    if (!before) {
      [shelf, packs] = [new Shelf(inClass()), new Packs(inClass())];
      watch();
      tabIntoPopovers();
    }
    connect((letters) => component.setStateValue("outbox", letters), data.received);
    if (data.kept) {
      if (before?.kept?.tab.key !== data.kept.tab.key) typed = null;
      restored = true;
      keep(data.kept);
      if (!before?.kept) flush();
      else if (before.kept.tab.lesson !== data.kept.tab.lesson) document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
    } else if (greeted !== data.address) greet(data.address);
    paint();
  };
}
