// Keeps the keyboard's place when the button that it pressed goes away or is disabled.

const FOCUSABLE = ":is(button, a, input, select, summary, [tabindex='0']):not(:disabled)";

export function keepFocus() {
  /** @param {MouseEvent} event */
  const watch = (event) => {
    // A click from the keyboard has no count.
    if (event.detail > 0) return;
    const holders = event.composedPath().filter((one) => one instanceof HTMLElement);
    setTimeout(() => {
      if (document.activeElement !== document.body && !document.activeElement?.matches(":disabled")) return;
      const near = holders.flatMap((holder) => (holder.isConnected ? [...holder.querySelectorAll(FOCUSABLE)] : []));
      const shown = near.find((one) => one.getClientRects().length > 0);
      if (shown instanceof HTMLElement) shown.focus({ preventScroll: true });
    });
  };
  addEventListener("click", watch, { capture: true });
}
