// Fetches the game and starts it. `build` is written in by ui/web/site.go. The
// game's name holds a hash of its contents and the rest is in this page, so no
// cache can mix two releases.
(async () => {
  const [status, words, bar, banner] = ["status", "words", "bar", "banner"].map((id) => document.getElementById(id));
  const fail = (text) => {
    status.hidden = false;
    bar.hidden = true;
    words.textContent = text;
  };

  if (!window.WebAssembly) return fail("wishdir needs WebAssembly, which this browser lacks or has turned off.");
  if (!window.DecompressionStream) return fail("This browser is too old to unpack wishdir. Update it, or try another browser.");
  if (!document.createElement("canvas").getContext("webgl2")) {
    return fail("wishdir needs WebGL 2, which this browser lacks or has turned off. " +
      "Turn on hardware acceleration in its settings, or try another browser.");
  }
  if (!wishdirPage.touchOnly && !matchMedia("(any-pointer: fine)").matches) {
    banner.hidden = false;
    for (const type of ["mousemove", "keydown"]) addEventListener(type, () => { banner.hidden = true; }, { once: true, capture: true });
  }

  // The game is unpacked here, so that it travels compressed from any static host.
  const url = new URL(build.file, location.href).href;
  const cache = await window.caches?.open("wishdir " + new URL(".", location.href).pathname).catch(() => null);

  async function download() {
    const response = await fetch(url);
    if (response.status === 404 && !location.search.includes(build.file)) {
      // This page came from a cache, and its release has been replaced.
      location.replace("?" + build.file + location.hash);
    }
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const chunks = [];
    let received = 0;
    for (const reader = response.body.getReader(); ;) {
      const { done, value } = await reader.read();
      if (done) return new Blob(chunks);
      chunks.push(value);
      received += value.length;
      const packed = chunks[0][0] === 0x1f; // some hosts have the browser unpack it
      bar.value = received / (packed ? build.packedBytes : build.bytes);
      words.textContent = `Loading… ${Math.min(100, Math.round(100 * bar.value))}%`;
    }
  }

  try {
    const kept = await cache?.match(url);
    const blob = kept ? await kept.blob() : await download();
    const packed = new Uint8Array(await blob.slice(0, 1).arrayBuffer())[0] === 0x1f;
    const bytes = await new Response(packed ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob).arrayBuffer();
    words.textContent = "Starting…";
    const go = new Go();
    go.env = window.wishdirEnvironment ?? {}; // for the end-to-end tests: see ui/frame_report.go
    const { instance } = await WebAssembly.instantiate(bytes, go.importObject);
    if (cache && !kept) {
      for (const old of await cache.keys()) await cache.delete(old);
      await cache.put(url, new Response(blob)).catch(() => {}); // a full cache only costs another download
    }
    await go.run(instance);
    document.exitPointerLock?.();
    fail("wishdir has stopped. Your progress is saved: reload the page to carry on. The browser's console says why.");
  } catch (error) {
    await cache?.delete(url);
    fail(`wishdir could not be loaded: ${error.message}. Check the connection, and reload the page.`);
  }
})();
