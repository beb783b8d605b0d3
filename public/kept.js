// The exports and the screenshots that this browser keeps, in IndexedDB. src/web/ui/kept.rs and bitmaps.rs call these.

/** How each store is made. It is the only one in its database. */
const STORES = {
  exports: (/** @type {IDBDatabase} */ database) =>
    database.createObjectStore("exports", { keyPath: "key" }).createIndex("rows", ["key", "title"]),
  pictures: (/** @type {IDBDatabase} */ database) => database.createObjectStore("pictures"),
};

/** @type {(name: keyof STORES) => Promise<IDBDatabase>} */
const connect = (name) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open(`hitlens-${name}`);
    opening.onupgradeneeded = () => STORES[name](opening.result);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });

/**
 * Each request has a connection to itself, since iOS closes any that a page holds in the background.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @param {keyof STORES} name
 * @returns {Promise<T>}
 */
async function inStore(mode, ask, name = "exports") {
  const database = await connect(name);
  const transaction = database.transaction(name, mode);
  const request = ask(transaction.objectStore(name));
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

/** @type {() => Promise<IDBValidKey[]>} */
export const listPictures = () => inStore("readonly", (store) => store.getAllKeys(), "pictures");

/** @type {(id: string) => Promise<Uint8Array | undefined>} */
export const getPicture = (id) => inStore("readonly", (store) => store.get(id), "pictures");

/** @type {(id: string, bytes: Uint8Array) => Promise<unknown>} */
export const putPicture = (id, bytes) => inStore("readwrite", (store) => store.put(bytes, id), "pictures");

/** @type {(id: string) => Promise<unknown>} */
export const deletePicture = (id) => inStore("readwrite", (store) => store.delete(id), "pictures");
