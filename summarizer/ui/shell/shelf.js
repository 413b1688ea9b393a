// The entries (a text's marks, draft and so on) and each tab's state, as this browser keeps them.
//
// Tabs share the entries, and every version of one has its own stamp. Where two tabs have both
// changed an entry, the version that would be overwritten is set aside as an entry of its own.
import { Store, random } from "./store.js";

const [ENTRY, TAB, LAST] = ["youyaku:entry:", "youyaku:tab", "youyaku:last-tab"];

/** @typedef {{stamp: string, entry: Record<string, any>}} Version */

/** The digests of the texts that this computer keeps for good. */
export function lastingDigests() {
  const store = new Store("localStorage");
  return new Set(store.keys(ENTRY).map((key) => store.get(key)?.entry?.digest));
}

export class Shelf {
  #tab = new Store("sessionStorage");
  #store;
  /** The version of each entry that this tab's work is based on. @type {Map<string, Version>} */
  #known = new Map();
  /** The stamps that this tab wrote. @type {Set<string>} */
  #mine = new Set();
  #state = {};
  #open = "";

  /** @param {boolean} inClass if so, nothing outlives the tab */
  constructor(inClass) {
    this.#store = inClass ? this.#tab : new Store("localStorage");
    addEventListener("storage", ({ key, newValue }) => key === ENTRY + this.#open && newValue && this.#defend());
  }

  get trouble() {
    return this.#store.trouble || this.#tab.trouble;
  }

  /** This tab's state, or else that of the tab last used, and all the entries. */
  load() {
    const { open, mine, ...state } = this.#tab.get(TAB) ?? this.#store.get(LAST) ?? {};
    if (open?.entry) this.#reclaim(open);
    const versions = this.#store.keys(ENTRY).map((key) => this.#store.get(key));
    this.#known = new Map([...versions, open].filter((version) => version?.entry).map((v) => [v.entry.key, v]));
    if (open?.entry) {
      this.#open = open.entry.key;
      if (mine) this.#mine.add(open.stamp);
    }
    return { ...state, entries: [...this.#known.values()].map((version) => version.entry) };
  }

  /** Whether it was not in the store: it is new, or another tab deleted it. @param {Record<string, any>} entry */
  put(entry) {
    const [known, stored] = [this.#known.get(entry.key), this.#store.get(ENTRY + entry.key)];
    if (JSON.stringify(known?.entry) === JSON.stringify(entry)) return false;
    this.#makeWay(entry.key, known);
    const version = { stamp: random(6), entry };
    this.#known.set(entry.key, version);
    this.#mine.add(version.stamp);
    if (entry.digest || entry.worked) this.#store.set(ENTRY + entry.key, version);
    else this.#store.remove(ENTRY + entry.key);
    return !stored;
  }

  /** The digest of its sources, if no other entry has them. @param {string} key */
  remove(key) {
    const known = this.#known.get(key);
    if (!this.#known.delete(key)) return null;
    const { digest } = known.entry;
    this.#makeWay(key, known);
    this.#store.remove(ENTRY + key);
    this.#store.retry();
    return this.#store.keys(ENTRY).some((other) => this.#store.get(other)?.entry?.digest === digest) ? null : digest;
  }

  /** @param {{tab?: Record<string, any>, wrote?: object, pending: Letter[]}} changes */
  note(changes) {
    this.#state = { ...this.#state, ...changes };
    this.#open = changes.tab?.key ?? this.#open;
    const open = this.#known.get(this.#open);
    this.#tab.set(TAB, { ...this.#state, open, mine: this.#mine.has(open?.stamp) });
    if (this.#store !== this.#tab) this.#store.set(LAST, this.#state);
  }

  /**
   * Before an entry is written or removed: another tab's version goes aside, and this tab's leaves there.
   * @param {string} key @param {Version | undefined} known
   */
  #makeWay(key, known) {
    const stored = this.#store.get(ENTRY + key);
    if (stored?.entry && stored.stamp !== known?.stamp) this.#setAside(stored);
    if (known && this.#store.get(ENTRY + aside(known))?.stamp === known.stamp) this.#store.remove(ENTRY + aside(known));
  }

  /** A tab goes on with the version that it had, and another tab's must show beside it. @param {Version} open */
  #reclaim(open) {
    const stored = this.#store.get(ENTRY + open.entry.key);
    if (!stored || stored.stamp === open.stamp) return;
    this.#makeWay(open.entry.key, open);
    this.#store.set(ENTRY + open.entry.key, open);
  }

  /** Another tab may have written over what this one has open. */
  #defend() {
    const [open, stored] = [this.#known.get(this.#open), this.#store.get(ENTRY + this.#open)];
    if (open && stored && stored.stamp !== open.stamp && this.#mine.has(open.stamp)) this.#setAside(open);
  }

  /** @param {Version} version */
  #setAside(version) {
    const { entry, stamp } = version;
    if (entry.worked) this.#store.set(ENTRY + aside(version), { stamp, entry: { ...entry, key: aside(version), made: Date.now() } });
  }
}

/** @param {Version} version */
const aside = ({ entry, stamp }) => `${entry.key.split("~")[0]}~${stamp}`;
