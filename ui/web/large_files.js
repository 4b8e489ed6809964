// The page's side of ui/internal/platform/large_files_js.go. Maps and older packs of progress go in IndexedDB, which has
// room of its own, apart from local storage, and works over plain HTTP too.
"use strict";

function wishdirLargeFiles(databaseName, tableName) {
  const PATIENCE_MS = 15000;

  // The game cannot await, so it looks at a task once a frame.
  function task(work) {
    const state = { done: false, value: null, fault: "" };
    Promise.resolve().then(work)
      .then((value) => { state.value = value ?? null; }, (error) => { state.fault = error?.name || "Error"; })
      .then(() => { state.done = true; });
    return state;
  }

  const open = () => new Promise((resolve, reject) => {
    const request = indexedDB.open(databaseName, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(tableName);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, PATIENCE_MS); // some browsers never answer
  });

  // Each has a connection of its own, since the browser may close one that is left open.
  const transact = (mode, ask) => task(async () => {
    const database = await open();
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(tableName, mode, { durability: "strict" }), request = ask(transaction.objectStore(tableName));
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
}

// Each has a database of its own, since adding a table would wait for every older page to close.
window.wishdirMaps = wishdirLargeFiles("wishdir", "maps");
window.wishdirPacks = wishdirLargeFiles("wishdir-progress", "packs");
