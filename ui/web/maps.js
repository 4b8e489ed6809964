// The page's side of ui/internal/platform/maps_js.go. Maps go in IndexedDB, which has room of its own, apart from
// the local storage that holds progress, and works over plain HTTP too.
"use strict";

const wishdirMaps = (window.wishdirMaps = (() => {
  const TABLE = "maps", PATIENCE_MS = 15000;

  // The game cannot await, so it looks at a task once a frame.
  function task(work) {
    const state = { done: false, value: null, fault: "" };
    Promise.resolve().then(work)
      .then((value) => { state.value = value ?? null; }, (error) => { state.fault = error?.name || "Error"; })
      .then(() => { state.done = true; });
    return state;
  }

  const open = () => new Promise((resolve, reject) => {
    const request = indexedDB.open("wishdir", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, PATIENCE_MS); // some browsers never answer
  });

  // Each has a connection of its own, since the browser may close one that is left open.
  const transact = (mode, ask) => task(async () => {
    const database = await open();
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(TABLE, mode), request = ask(transaction.objectStore(TABLE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => database.close());
  });

  return {
    list: () => transact("readonly", (table) => table.getAllKeys()),
    read: (name) => transact("readonly", (table) => table.get(name)),
    write: (name, bytes) => transact("readwrite", (table) => table.put(bytes, name)),
    remove: (name) => transact("readwrite", (table) => table.delete(name)),
    slice: (file, from, to) => task(async () => new Uint8Array(await file.slice(from, to).arrayBuffer())),
  };
})());
