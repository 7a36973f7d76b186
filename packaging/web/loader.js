// Starts the app, and fetches its large files. `release` lists them: see packaging/website.
(() => {
  const element = (id) => document.getElementById(id);
  const ignore = () => {};

  function stop(messageID, canRetry) {
    element("cover").hidden = false;
    element("progress").hidden = true;
    element("message").textContent = word(messageID);
    element("again").textContent = word("page.again");
    element("again").hidden = !canRetry;
    element("again").onclick = () => location.reload();
  }

  function whatIsMissing() {
    if (typeof WebAssembly !== "object") return "page.no_wasm";
    if (typeof DecompressionStream !== "function") return "page.too_old";
  }

  // The page stores what it downloads itself, or the worker would fetch it all again after a first visit.
  // Plain HTTP has no cache, and a browser may refuse one. It is opened for each use, as it may have been wiped.
  const folder = new URL(".", location.href);
  const openCache = async () => globalThis.caches?.open(cacheName(folder));
  const storing = new Map();

  async function get(path) {
    const { name } = release.files[path];
    await storing.get(name);
    const cache = await openCache().catch(ignore);
    const stored = await cache?.match(name).catch(ignore);
    if (stored) return stored;
    const response = await download(release.files[path]);
    storing.set(name, cache?.put(name, response.clone()).catch(ignore));
    return response;
  }

  // Those who ask for a file at the same time share one download.
  const reading = new Map();

  function read(path) {
    if (!reading.has(path)) {
      const bytes = get(path).then((response) => response.arrayBuffer());
      reading.set(path, bytes.finally(() => reading.delete(path)));
    }
    return reading.get(path);
  }

  const retryGap = 10_000;

  async function keepAll() {
    try {
      for (const path of release.later) {
        const cache = await openCache().catch(ignore);
        if (cache && !(await cache.match(release.files[path].name))) await read(path);
      }
    } catch {
      setTimeout(keepAll, retryGap);
    }
  }

  function showProgress(total) {
    let arrived = 0;
    return new TransformStream({
      transform(chunk, next) {
        arrived += chunk.length;
        element("progress").value = arrived / total;
        next.enqueue(chunk);
      },
    });
  }

  // The program is stored gzipped, so that it is small on any host.
  async function compile() {
    const code = (await get("program")).body
      .pipeThrough(showProgress(release.files.program.size))
      .pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
  }

  // Fyne opens storage of its own as it starts, and crashes if that throws. Ours then fails with a notice.
  function softenRefusals() {
    const refusedRequest = () => {
      const request = Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
      Object.defineProperty(request, "error", { value: new DOMException("refused", "SecurityError") });
      setTimeout(() => request.dispatchEvent(new Event("error")));
      return request;
    };
    for (const [name, tryIt, standIn] of [
      ["localStorage", () => localStorage.length, { getItem: () => null, setItem: ignore, removeItem: ignore }],
      ["indexedDB", () => indexedDB.deleteDatabase("tilewise-trial"), { open: refusedRequest }],
    ]) {
      try {
        tryIt();
      } catch {
        Object.defineProperty(globalThis, name, { value: standIn });
      }
    }
  }

  function ready() {
    beforeNextDrawing(document.querySelector("canvas"), () => (element("cover").hidden = true));
    followDensity();
    followGraphics(document.querySelector("canvas"));
    Promise.all(storing.values()).then(() => navigator.serviceWorker?.register("worker.js")).catch(ignore);
    // Firefox would ask a mere visitor.
    if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
  }

  function paint(colour) {
    document.documentElement.style.background = colour;
    document.querySelector("meta[name=theme-color]").content = colour;
  }

  const byHand = (text) => prompt(word(text ? "page.copy" : "page.paste"), text) ?? "";

  function explainLoading(error) {
    console.error(error);
    if (isLackOfMemory(error)) stop("page.no_memory", true);
    else if (error instanceof WebAssembly.CompileError) stop("page.too_old");
    else stop("page.no_download", true);
  }

  const hasMemoryRunOut = followMemory();

  function explainCrash(error) {
    console.error(error);
    stop(hasMemoryRunOut() ? "page.no_memory" : "page.crashed", true);
  }

  async function start() {
    element("stuck").remove();
    guessLanguage();
    const missing = whatIsMissing();
    if (missing) return stop(missing);
    const compiled = compile();
    compiled.catch(ignore);
    if (!hasWebGL()) return stop("page.no_webgl");
    softenRefusals();
    fitWebGL();
    const go = new Go();
    let instance;
    try {
      instance = await WebAssembly.instantiate(await compiled, go.importObject);
    } catch (error) {
      return explainLoading(error);
    }
    await go.run(instance);
    throw new Error("the program has ended");
  }

  const callInGesture = carryGestures();
  globalThis.tilewise = { read, keepAll, ready, paint, speak, byHand, prepareSound, callInGesture };
  start().catch(explainCrash);
})();
