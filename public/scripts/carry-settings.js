// Carries the character and the rules in a page's address on to the pages that it links to. It is a script because
// most links are plain HTML, and can be followed before the page's program has come or where there is none.

const SETTINGS = ["as", "rules"];
/** Their addresses hold a whole scene, or are no page. */
const WITHOUT_SETTINGS = /^(sandbox|lab|embed|data)\//;

/**
 * The settings that a link from here should have. The player's own are left out, since the next page has them.
 * @param {boolean} isForOthers
 * @returns {[string, string][]}
 */
function settingsToCarry(isForOthers) {
  /** @type {string[]} */
  const own = !isForOthers && Array.isArray(history.state) ? history.state : [];
  return [...new URLSearchParams(location.search)].filter(([key]) => SETTINGS.includes(key) && !own.includes(key));
}

/** @param {string} root The site's top folder. */
export function carrySettings(root) {
  const site = new URL(root, location.href).href;

  /** @param {Event} event */
  const updateLink = (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]:not([href^='#'])");
    if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(site)) return;
    if (WITHOUT_SETTINGS.test(link.href.slice(site.length))) return;
    const query = new URLSearchParams(link.search);
    for (const key of SETTINGS) query.delete(key);
    // A link's menu is where it is copied.
    for (const [key, value] of settingsToCarry(event.type === "contextmenu")) query.set(key, value);
    link.search = String(query);
  };
  for (const name of ["pointerdown", "focusin", "click", "contextmenu"]) addEventListener(name, updateLink, { capture: true });

  document.querySelector("header form")?.addEventListener("formdata", (event) => {
    for (const [key, value] of settingsToCarry(false)) /** @type {FormDataEvent} */ (event).formData.set(key, value);
  });
}
