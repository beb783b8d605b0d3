// Tells the service worker what this page has loaded, and offers the whole site for offline use.

/** @param {number} bytes */
const megabytes = (bytes) => `${Math.max(bytes / 1e6, 0.1).toFixed(1)} MB`;

const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/**
 * @param {Element} place Where the offer goes.
 * @param {string} root
 * @returns {Promise<void>}
 */
export async function workOffline(place, root) {
  // The site works without it, so a refusal needs no message.
  const workers = navigator.serviceWorker;
  if (!(await workers?.register(`${root}sw.js`).catch(() => {}))) return;
  const registration = await workers.ready;

  /** @param {OfflineOrder} order */
  const ask = (order) => registration.active?.postMessage(order);
  const reportVisit = () =>
    ask({ visited: [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)] });
  const keepAll = () => {
    ask("keep all");
    dispatchEvent(new CustomEvent("hitlens:saved"));
  };

  const show = offer(place, keepAll, () => ask("remove"));
  workers.addEventListener("message", (event) => show(event.data));
  workers.addEventListener("controllerchange", reportVisit);
  new PerformanceObserver(reportVisit).observe({ type: "resource" });
  addEventListener("appinstalled", keepAll);
  if (isInstalled()) keepAll();
  else reportVisit();
}

/**
 * @param {Element} place
 * @param {() => void} keepAll
 * @param {() => void} remove
 * @returns {(status: OfflineStatus) => void} Shows how things stand.
 */
function offer(place, keepAll, remove) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  const bar = Object.assign(document.createElement("progress"), { ariaLabel: "Downloading Hitlens" });
  const text = Object.assign(document.createElement("span"), { role: "status" });
  let mostMissing = 0;
  return ({ state, missingBytes }) => {
    if (!button.isConnected) place.append(button, bar, text);
    mostMissing = Math.max(mostMissing, missingBytes);
    Object.assign(bar, { hidden: state !== "downloading", max: mostMissing || 1, value: mostMissing - missingBytes });
    button.hidden = state === "whole" && isInstalled();
    button.textContent = state === "whole" ? "Remove the offline copy" : "Keep Hitlens offline";
    button.ariaDisabled = String(state === "downloading");
    button.onclick = { partial: keepAll, downloading: null, stopped: keepAll, whole: remove }[state];
    const sentence = {
      partial: `It is a download of ${megabytes(missingBytes)}. Pages that you have visited already work offline.`,
      downloading: `Downloading ${megabytes(mostMissing)}…`,
      stopped: `The download stopped with ${megabytes(missingBytes)} to go. Check your connection and your free space, and press again.`,
      whole: "All of Hitlens works offline on this device, and is kept up to date.",
    }[state];
    if (text.textContent !== sentence) text.textContent = sentence;
  };
}
