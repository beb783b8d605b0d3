// Starts the page's WASM program, and speaks up if that fails.
import { carrySettings } from "./carry-settings.js";
import { keepingInput } from "./early-input.js";
import { collectStashedFiles, watchForFiles } from "./files.js";
import { keepFocus } from "./focus.js";
import { workOffline } from "./offline.js";

// Some chat programs turn the # of a link into %23, which then hides the scene in the query.
const takesScene = /\/(sandbox|embed|lab|view)\/(index\.html)?$/.test(location.pathname);
const mended = location.search.replace(/%(25)?23/, "#");
if (takesScene && !location.hash && mended !== location.search) history.replaceState(null, "", location.pathname + mended);

/** Milliseconds for which a notice stays. */
const NOTICE_TIME = 10_000;

const OLDEST_BROWSERS = "It needs Safari 16, Chrome 108 or Firefox 121, or anything later.";

const { program = "", root = "./" } = document.body.dataset;
const isEditor = document.body.classList.contains("app");
const isEmbed = document.body.classList.contains("embed");

/**
 * @param {string} message
 * @param {unknown} cause
 */
function showFailure(message, cause) {
  if (document.querySelector(".failure")) return;
  const banner = Object.assign(document.createElement("div"), { className: "failure", role: "alert" });
  const text = Object.assign(document.createElement("p"), { textContent: message });
  const detail = Object.assign(document.createElement("small"), { textContent: String(cause) });
  const reload = Object.assign(document.createElement("button"), { textContent: "Reload" });
  reload.addEventListener("click", () => location.reload());
  text.append(detail);
  banner.append(text, reload);
  // A modal dialog would cover the message.
  document.querySelector("dialog")?.close();
  document.querySelector(".loading")?.remove();
  document.querySelector("main")?.prepend(banner);
  banner.scrollIntoView({ block: "nearest" });
}

/** @param {unknown} cause */
function showCrash(cause) {
  showFailure("Hitlens hit a fault and has stopped. Your work up to the last edit is kept, so reload to carry on.", cause);
}

/** @returns {Promise<void>} */
async function runProgram() {
  // A content page is readable as it is, so it is drawn before the program competes for the network.
  if (!isEditor && !isEmbed) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const script = new URL(program, location.href).href;
  // Taking the bytes first, and not streaming them, works whatever content type the host gives.
  const bytes = fetch(script.replace(/\.js$/, "_bg.wasm")).then((response) => {
    if (!response.ok) throw new Error(`The server answered ${response.status} for the WASM file.`);
    return response.arrayBuffer();
  });
  const [{ default: run }, wasm] = await Promise.all([import(script), bytes]);
  await keepingInput(() => run({ module_or_path: wasm }));
}

/** @type {Promise<boolean> | undefined} */
let started;

/**
 * Starts the program unless it has been started, and says whether it is running.
 * @returns {Promise<boolean>}
 */
function start() {
  return (started ??= runProgram().then(
    () => true,
    (cause) => {
      const kept = isEditor || isEmbed ? "Your saved work and this link are untouched." : "The page can still be read.";
      const cure = navigator.onLine ? "Reload, since it may have been updated." : "This device is offline.";
      showFailure(`The interactive part of Hitlens could not be loaded. ${cure} ${kept} ${OLDEST_BROWSERS}`, cause);
      return false;
    },
  ));
}

addEventListener("hitlens:notice", (event) => {
  const textContent = /** @type {CustomEvent<string>} */ (event).detail;
  const notice = Object.assign(document.createElement("p"), { className: "toast", role: "alert", textContent });
  document.querySelector(".toast")?.remove();
  document.querySelector("main")?.append(notice);
  setTimeout(() => notice.remove(), NOTICE_TIME);
});
addEventListener("hitlens:panic", (event) => showCrash(/** @type {CustomEvent<string>} */ (event).detail));
addEventListener("error", (event) => {
  if (event.filename.includes(program.replace(/^[./]+/, "")) || event.error instanceof WebAssembly.RuntimeError)
    showCrash(event.message);
});

// The fragment holds the scene, so the skip link must not change it.
document.querySelector(".skip")?.addEventListener("click", (event) => {
  event.preventDefault();
  document.querySelector("main")?.focus();
});

// A link with the download attribute goes past the service worker, and would fail offline.
addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a[download]:not([href^=blob])");
  if (!(link instanceof HTMLAnchorElement) || !navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const href = URL.createObjectURL(await (await fetch(link.href)).blob());
  Object.assign(document.createElement("a"), { href, download: link.pathname.split("/").pop() }).click();
});

// Without this, a browser may clear saved scenes to make room, or after some days without a visit.
addEventListener(
  "hitlens:saved",
  async () => {
    if (await navigator.storage?.persist?.().catch(() => false)) document.body.dataset.persistent = "";
  },
  { once: true },
);

keepFocus();
if (document.body.classList.contains("content")) carrySettings(root);

/** Stays until the program has applied the address's settings. */
const pending = Object.assign(document.createElement("p"), {
  className: "pending",
  textContent: "These are the defaults. The settings in this address are not applied yet.",
});
if (location.search && !location.pathname.endsWith("/search/") && document.body.classList.contains("content"))
  document.querySelector("main")?.append(pending);

if (!isEmbed) watchForFiles(start, isEditor, root, showFailure);

// A page with no island needs its program only to read what is pasted on it.
if (!document.querySelector("[data-island]") || (await start())) {
  document.body.dataset.live = "";
  pending.remove();
  await collectStashedFiles();
  const place = document.querySelector(".offline");
  if (place) await workOffline(place, root);
}
