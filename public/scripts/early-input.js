// A content page can be used before its program has come. This carries that use over to the live controls that replace it.

/** @returns {HTMLElement[]} */
const controls = () =>
  [...document.querySelectorAll("[data-island] :is(a, button, input, select, summary, form)")].map(
    (one) => /** @type {HTMLElement} */ (one),
  );

/** @param {Element} control */
const nameOf = (control) => control.tagName + (control.ariaLabel ?? (control.closest("label") ?? control).textContent);

/** @param {Element} control */
function wasChanged(control) {
  if (control instanceof HTMLSelectElement) return ![...control.selectedOptions].every((option) => option.defaultSelected);
  return (
    control instanceof HTMLInputElement &&
    (control.type === "checkbox" ? control.checked !== control.defaultChecked : control.value !== control.defaultValue)
  );
}

/** The buttons that have been pressed and the forms that have been sent, while nothing could answer. */
const unanswered = /** @type {Set<HTMLElement>} */ (new Set());
const waiting = new AbortController();

for (const [name, selector] of [
  ["click", "[data-island] button:not([data-pick])"],
  ["submit", "[data-island] form"],
]) {
  /** @param {Event} event */
  const hold = (event) => {
    const used = event.target instanceof Element && event.target.closest(selector);
    if (!(used instanceof HTMLElement)) return;
    event.preventDefault();
    unanswered.add(used);
    used.ariaBusy = "true";
  };
  addEventListener(name, hold, { signal: waiting.signal });
}

/**
 * @param {() => Promise<unknown>} takeOver Replaces the page's controls.
 * @returns {Promise<void>}
 */
export async function keepingInput(takeOver) {
  const before = controls();
  let focused = document.activeElement;
  const follow = () => (focused = document.activeElement);
  addEventListener("focusin", follow);
  await takeOver();
  removeEventListener("focusin", follow);
  waiting.abort();

  /** @param {HTMLElement} old */
  const successor = (old) => {
    const namesakes = (/** @type {HTMLElement[]} */ all) => all.filter((control) => nameOf(control) === nameOf(old));
    return namesakes(controls())[namesakes(before).indexOf(old)];
  };
  for (const old of before) {
    if (wasChanged(old)) {
      const { value, checked } = /** @type {HTMLInputElement} */ (old);
      const control = successor(old);
      Object.assign(control ?? {}, { value, checked });
      for (const name of ["input", "change"]) control?.dispatchEvent(new Event(name));
    }
    if (old === focused) successor(old)?.focus();
  }
  for (const old of unanswered) {
    // The page first shows what was typed, or what the last press did.
    await new Promise((resolve) => setTimeout(resolve));
    const control = successor(old);
    if (control instanceof HTMLFormElement) control.requestSubmit();
    else control?.click();
  }
}
