// Getting about by keyboard alone.

/** @param {Element} within @returns {HTMLElement[]} */
const stopsIn = (within) =>
  [...within.querySelectorAll("button, input, textarea, summary, [tabindex]")]
    .map((element) => /** @type {HTMLElement} */ (element))
    .filter((element) => element.tabIndex >= 0 && !element.matches(":disabled") && element.checkVisibility());

/** A long list costs one Tab. The arrows move within it. @param {HTMLElement} list */
export function passInOneTab(list) {
  list.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!step && event.key !== "Tab") return;
    const stops = stopsIn(list);
    if (step) {
      stops[stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
      event.preventDefault();
    } else stops.at(event.shiftKey ? 0 : -1).focus({ preventScroll: true }); // the Tab goes on from there
  });
}

/** Streamlit puts a popover at the end of the page. Tab leads from its button into it, and back. */
export function tabIntoPopovers() {
  addEventListener("keydown", (event) => {
    if (event.key !== "Tab" && event.key !== "Escape") return;
    /** @type {HTMLElement} */
    const button = document.querySelector('[data-testid="stPopoverButton"][aria-expanded="true"]');
    const body = document.querySelector('[data-testid="stPopoverBody"]');
    if (!button || !body) return;
    const [stops, from] = [stopsIn(body), document.activeElement];
    if (event.key === "Escape") {
      if (body.contains(from) && from.ariaExpanded !== "true") button.focus();
      return;
    }
    const round = [button, ...stops];
    const at = round.indexOf(/** @type {HTMLElement} */ (from));
    const leaves = at === 0 || from === stops.at(event.shiftKey ? 0 : -1);
    if (!leaves) return;
    round.at((at + (event.shiftKey ? -1 : 1)) % round.length).focus();
    event.preventDefault();
  }, true);
}
