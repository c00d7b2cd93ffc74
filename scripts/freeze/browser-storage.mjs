// All that a page's origin keeps, as JSON and back again. Both functions are handed to the page to run.

export async function readStorage() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const plain = async (value) => {
    if (value instanceof Blob)
      return { $blob: value.type, ...(await plain(new Uint8Array(await value.arrayBuffer()))) };
    if (value instanceof Uint8Array)
      return { $bytes: btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join('')) };
    if (Array.isArray(value)) return Promise.all(value.map(plain));
    if (typeof value !== 'object' || value === null) return value;
    if (Object.getPrototypeOf(value) !== Object.prototype) throw new Error(`${value} cannot be frozen yet.`);
    return Object.fromEntries(
      await Promise.all(Object.entries(value).map(async ([key, part]) => [key, await plain(part)])),
    );
  };
  const databases = [];
  for (const { name, version } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    const shelves = {};
    for (const shelf of database.objectStoreNames) {
      const store = database.transaction(shelf).objectStore(shelf);
      shelves[shelf] = { keyPath: store.keyPath, items: await plain(await done(store.getAll())) };
    }
    database.close();
    databases.push({ name, version, shelves });
  }
  return { local: Object.fromEntries(Object.entries(localStorage).sort()), databases };
}

export async function writeStorage({ local, databases }) {
  const revived = (_, value) => {
    if (value?.$bytes === undefined) return value;
    const bytes = Uint8Array.from(atob(value.$bytes), (character) => character.charCodeAt(0));
    return '$blob' in value ? new Blob([bytes], { type: value.$blob }) : bytes;
  };
  for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
  for (const { name, version, shelves } of JSON.parse(JSON.stringify(databases), revived)) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [shelf, { keyPath, items }] of Object.entries(shelves)) {
        const store = request.result.createObjectStore(shelf, { keyPath });
        for (const item of items) store.put(item);
      }
    };
    await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
    request.result.close();
  }
}
