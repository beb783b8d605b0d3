// Starts the page's WASM bundle, and speaks up if that fails.
import { keepingInput } from "./early-input.js";
import { collectStashedFiles, watchForFiles } from "./files.js";
import { keepFocus } from "./focus.js";

// Some chat programs turn the # of a link into %23, which then hides the scene in the query.
if (!location.hash && /%23[SL]\w{7,}$/.test(location.search)) history.replaceState(null, "", location.href.replace("%23", "#"));

/** Milliseconds after start-up before the rest of the site is fetched for offline use. */
const OFFLINE_DELAY = 3000;

const OLDEST_BROWSERS = "It needs Safari 16, Chrome 108 or Firefox 121, or anything later.";

const { bundle, root = "./" } = document.body.dataset;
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
}

/** @param {unknown} cause */
function showCrash(cause) {
  showFailure("Hitlens hit a fault and has stopped. Your work up to the last edit is kept, so reload to carry on.", cause);
}

/** @returns {Promise<void>} */
async function start() {
  // A content page is readable as it is, so it is drawn before the bundle competes for the network.
  if (!isEditor && !isEmbed) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const [{ default: run }, wasm] = await fetchBundle(bundle);
  await keepingInput(() => run({ module_or_path: wasm }));
}

/** @param {string | undefined} name */
function fetchBundle(name) {
  // Taking the bytes first, and not streaming them, works whatever content type the host gives.
  const bytes = fetch(new URL(`${name}_bg.wasm`, import.meta.url)).then((response) => {
    if (!response.ok) throw new Error(`The server answered ${response.status} for the WASM file.`);
    return response.arrayBuffer();
  });
  return Promise.all([import(`./${name}.js`), bytes]);
}

// A content page leaves pasted text to a bundle that its first view does without.
addEventListener("hitlens:carry-pastes", () =>
  addEventListener("hitlens:paste", async (event) => {
    const [code, wasm] = await fetchBundle("hitlens-paste");
    await code.default({ module_or_path: wasm });
    code.hand_over_text(/** @type {CustomEvent<string>} */ (event).detail);
  }),
);
addEventListener("hitlens:panic", (event) => showCrash(/** @type {CustomEvent<string>} */ (event).detail));
addEventListener("error", (event) => {
  if (event.filename.includes(`/${bundle}`) || event.error instanceof WebAssembly.RuntimeError) showCrash(event.message);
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

/** Stays until the bundle has applied the address's settings. */
const pending = Object.assign(document.createElement("p"), {
  className: "pending",
  textContent: "These are the defaults. The settings in this address are not applied yet.",
});
if (location.search && !location.pathname.endsWith("/search/") && document.body.classList.contains("content"))
  document.querySelector("main")?.append(pending);

const started = start().then(
  () => true,
  (cause) => {
    const readable = isEditor || isEmbed ? "Your saved work and this link are untouched." : "The page can still be read.";
    showFailure(`The interactive part of Hitlens could not be loaded. ${readable} ${OLDEST_BROWSERS}`, cause);
    return false;
  },
);
if (!isEmbed) watchForFiles(started, isEditor, root, showFailure);

if (await started) {
  document.body.dataset.live = "";
  pending.remove();
  await collectStashedFiles();
  // The site works without it, so a refusal needs no message.
  const keepOffline = () => navigator.serviceWorker?.register(`${root}sw.js`).catch(() => {});
  if (!isEmbed) setTimeout(keepOffline, OFFLINE_DELAY);
}
