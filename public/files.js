// Takes files by drop, paste or picking on any page, and gets them to the sandbox without leaving the browser.

/** Marks a visit to the sandbox that has files waiting. */
const WAITING = "files";
// Read now, because the sandbox takes the mark out of its address as it starts.
const hasFilesWaiting = new URLSearchParams(location.search).has(WAITING);

/** @param {File[]} files */
function deliver(files) {
  dispatchEvent(new CustomEvent("hitlens:files", { detail: files }));
}

/**
 * Leaves files in IndexedDB for the next page, and gives back those that were there.
 * @param {File[]} files
 * @returns {Promise<File[]>}
 */
function swapStash(files) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("hitlens-handover");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", "readwrite");
      const held = transaction.objectStore("files").get(0);
      transaction.objectStore("files").put(files, 0);
      transaction.oncomplete = () => resolve(held.result ?? []);
      transaction.onabort = () => reject(transaction.error);
    };
  });
}

/** @returns {Promise<void>} */
export async function collectStashedFiles() {
  if (!hasFilesWaiting) return;
  const files = await swapStash([]).catch(() => []);
  if (files.length > 0) deliver(files);
}

/**
 * @param {Promise<boolean> | null} sandboxReady Null on any other page.
 * @param {string} sandboxAddress
 * @param {(message: string, cause: unknown) => void} fail
 */
export function watchForFiles(sandboxReady, sandboxAddress, fail) {
  /** @param {File[]} files */
  async function take(files) {
    if (files.length === 0) return;
    if (sandboxReady) return void ((await sandboxReady) && deliver(files));
    try {
      await swapStash(files);
      location.assign(`${sandboxAddress}?${WAITING}`);
    } catch (cause) {
      fail("This browser would not carry the files to the sandbox. Go to the sandbox, and bring them again there.", cause);
    }
  }

  /** @param {DragEvent} event */
  const carriesFiles = (event) => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!carriesFiles(event)) return;
    event.preventDefault();
    void take([...(event.dataTransfer?.files ?? [])]);
  });

  addEventListener("paste", (event) => {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isTyping =
      event.target instanceof Element && event.target.matches("textarea, input:not([type=checkbox], [type=range])");
    if (isTyping && text) return;
    const isMeant = /^\s*([{<]|```|#?S1)|(sandbox|embed)\/?(\?\S*)?(#|%23)/.test(text);
    void take(files.length === 0 && isMeant ? [new File([text], "Pasted text")] : files);
  });

  addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest("[data-pick]"))) return;
    const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    picker.addEventListener("change", () => void take([...(picker.files ?? [])]));
    picker.click();
  });
}
