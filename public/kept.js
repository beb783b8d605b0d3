// The exports that this browser keeps, in IndexedDB. src/web/ui/kept.rs calls these.

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("hitlens-exports");
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("exports", { keyPath: "key" }).createIndex("rows", ["key", "title"]);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });

/**
 * Each request has a connection to itself, since iOS closes any that a page holds in the background.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function inStore(mode, ask) {
  const database = await connect();
  const transaction = database.transaction("exports", mode);
  const request = ask(transaction.objectStore("exports"));
  // It closes once the transaction has ended.
  database.close();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * Each one's key and title, in the order of the keys. They come from the index, so that no export's text is loaded.
 * @returns {Promise<IDBValidKey[]>}
 */
export async function listKept() {
  /** @type {IDBValidKey[]} */
  const rows = [];
  await inStore("readonly", (store) => {
    const walk = store.index("rows").openKeyCursor();
    walk.onsuccess = () => {
      if (walk.result) rows.push(walk.result.key);
      walk.result?.continue();
    };
    return walk;
  });
  return rows;
}

/** @type {(key: string) => Promise<string | undefined>} */
export const getKept = async (key) => (await inStore("readonly", (store) => store.get(key)))?.text;

/** @type {(key: string, title: string, text: string) => Promise<unknown>} */
export const putKept = (key, title, text) => inStore("readwrite", (store) => store.put({ key, title, text }));

/** @type {(key: string) => Promise<unknown>} */
export const deleteKept = (key) => inStore("readwrite", (store) => store.delete(key));
