// Takes files by drop, paste or picking on any page, and gets them to a page that reads them. They never leave the browser.

/** Marks a visit to an editor that has files waiting. */
const WAITING = "files";
// Read now, because an editor takes the mark out of its address as it starts.
const hasFilesWaiting = new URLSearchParams(location.search).has(WAITING);

/** @param {File[]} files */
function deliver(files) {
  dispatchEvent(new CustomEvent("hitlens:files", { detail: files }));
}

/** @typedef {{name: string, type?: string, bytes: ArrayBuffer}} Stashed A private tab in Safari refuses to store a `File`. */

/** One byte past the limit is enough for a file to be refused. */
const MOST_BYTES = 32 * 1024 * 1024 + 1;
/** Files that go to another page are all in memory at once. */
const MOST_CARRIED_MEGABYTES = 128;

/**
 * Leaves files in IndexedDB for the next page, and gives back those that were there.
 * @param {Stashed[]} files
 * @returns {Promise<Stashed[]>}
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

/**
 * The exports in a folder and in those under it.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.isFile) return [await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends))];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {File[]} */
  const files = [];
  // Each call gives only the next few.
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length > 0;) {
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
  return files.filter(isExport);
}

/** @param {File} file */
const isExport = (file) => /\.(xml|json)$/i.test(file.name);

/** @param {File} file */
const isPicture = (file) => file.type.startsWith("image/") || /\.(png|jpe?g|webp)$/i.test(file.name);

/** @returns {Promise<void>} */
export async function collectStashedFiles() {
  if (!hasFilesWaiting) return;
  const files = await swapStash([]).catch(() => []);
  if (files.length > 0) deliver(files.map(({ name, type, bytes }) => new File([bytes], name, { type })));
}

/**
 * @param {() => Promise<boolean>} start Starts the page's program, and says whether it is running.
 * @param {boolean} isEditor
 * @param {string} root
 * @param {(message: string, cause: unknown) => void} fail
 */
export function watchForFiles(start, isEditor, root, fail) {
  /**
   * @param {string} page
   * @param {File[]} files
   */
  async function handOver(page, files) {
    const isScreenshot = files.every(isPicture);
    try {
      const bytes = files.reduce((sum, file) => sum + Math.min(file.size, MOST_BYTES), 0);
      if (bytes > MOST_CARRIED_MEGABYTES * 1024 * 1024) throw `They hold more than ${MOST_CARRIED_MEGABYTES} MB.`;
      const stash = async (/** @type {File} */ file) => ({
        name: file.name,
        type: file.type,
        bytes: await file.slice(0, MOST_BYTES).arrayBuffer(),
      });
      await swapStash(await Promise.all(files.map(stash)));
      location.assign(`${root}${page}/?${WAITING}${isScreenshot ? "&screenshot=new" : ""}`);
    } catch (cause) {
      // The flow needs no storage, so its first screen asks for the picture again.
      if (isScreenshot) return location.assign(`${root}${page}/?screenshot=again`);
      fail(`This browser would not carry the files to the ${page}. Go to the ${page}, and bring them again there.`, cause);
    }
  }
  addEventListener("hitlens:hand-over", (event) => {
    const [page, file] = /** @type {CustomEvent<[string, File]>} */ (event).detail;
    void handOver(page, [file]);
  });

  /**
   * The sandbox passes on whatever is for the lab.
   * @param {File[]} files
   * @param {boolean} [isFolder] A folder is for keeping, which the maps' pages do.
   */
  async function take(files, isFolder) {
    if (files.length === 0) return isFolder && fail("Nothing was opened.", "That folder holds no .xml or .json file.");
    const isKeptHere = document.querySelector("[data-keeps-files]") && !files.every(isPicture);
    const isTakenHere = isKeptHere || (isEditor && !isFolder);
    if (!isTakenHere) await handOver(isFolder ? "maps" : "sandbox", files);
    else if (await start()) deliver(files);
  }

  /** @param {DragEvent} event */
  const carriesFiles = (event) => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", async (event) => {
    document.body.classList.remove("dropping");
    if (!carriesFiles(event)) return;
    event.preventDefault();
    const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (!entries.some((entry) => entry.isDirectory)) return take([...(event.dataTransfer?.files ?? [])]);
    await Promise.all(entries.map(filesIn)).then(
      (files) => take(files.flat(), true),
      (cause) => fail("That folder could not be read.", cause),
    );
  });

  addEventListener("paste", (event) => {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isTyping =
      event.target instanceof Element && event.target.matches("textarea, input:not([type=checkbox], [type=range])");
    if (isTyping && text) return;
    // A spreadsheet copies a picture of its cells beside their text.
    const isTable = text.includes("\t") && files.every((file) => file.type.startsWith("image/"));
    if (files.length > 0 && !isTable) void take(files);
    else void start().then(() => dispatchEvent(new CustomEvent("hitlens:paste", { detail: text })));
  });

  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    const isFolder = picker.webkitdirectory;
    void take(
      [...(picker.files ?? [])].filter((file) => !isFolder || isExport(file)),
      isFolder,
    );
  });
  addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest("[data-pick]"))) return;
    // Safari on a phone may discard a picker that is not in the page, and a modal dialog disables what is outside it.
    (event.target.closest("dialog") ?? document.body).append(picker);
    picker.webkitdirectory = event.target.closest("[data-pick=folder]") !== null;
    picker.multiple = event.target.closest("[data-pick=picture]") === null;
    picker.accept = picker.multiple ? "" : "image/png,image/jpeg,image/webp";
    picker.value = "";
    picker.click();
  });
}
