// The exports that this browser keeps, in IndexedDB. src/web/ui/kept.rs calls these.

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function inStore(mode, ask) {
  opened ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("hitlens-exports");
    opening.onupgradeneeded = () => opening.result.createObjectStore("exports", { keyPath: "key" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await opened).transaction("exports", mode);
  const request = ask(transaction.objectStore("exports"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<[string, string][]>} Each one's key and title. */
export const listKept = async () => (await inStore("readonly", (store) => store.getAll())).map(({ key, title }) => [key, title]);

/** @type {(key: string) => Promise<string | undefined>} */
export const getKept = async (key) => (await inStore("readonly", (store) => store.get(key)))?.text;

/** @type {(key: string, title: string, text: string) => Promise<unknown>} */
export const putKept = (key, title, text) => inStore("readwrite", (store) => store.put({ key, title, text }));

/** @type {(key: string) => Promise<unknown>} */
export const deleteKept = (key) => inStore("readwrite", (store) => store.delete(key));
