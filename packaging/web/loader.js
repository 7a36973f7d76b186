// Starts the app, and fetches its large files. `release` lists them: see packaging/website.
(() => {
  const words = {
    en: {
      noWasm: "Tilewise needs WebAssembly, which this browser lacks or has turned off.",
      noWebGL: "Tilewise needs WebGL, which this browser lacks or has turned off.",
      tooOld: "This browser is too old for Tilewise. Please update it.",
      noDownload: "Tilewise could not be downloaded. Are you online?",
      crashed: "Tilewise has stopped. Your saved games are kept.",
      again: "Try again",
      copy: "Copy this:",
      paste: "Paste it here:",
    },
    zh: {
      noWasm: "Tilewise 需要 WebAssembly，但此浏览器不支持或已将其关闭。",
      noWebGL: "Tilewise 需要 WebGL，但此浏览器不支持或已将其关闭。",
      tooOld: "此浏览器版本过旧，无法运行 Tilewise，请先更新。",
      noDownload: "无法下载 Tilewise，请检查网络连接。",
      crashed: "Tilewise 已停止运行，已保存的对局都还在。",
      again: "重试",
      copy: "请复制：",
      paste: "请粘贴到这里：",
    },
  }[navigator.language.startsWith("zh") ? "zh" : "en"];

  const element = (id) => document.getElementById(id);
  const ignore = () => {};

  function stop(message, canRetry) {
    element("cover").hidden = false;
    element("progress").hidden = true;
    element("message").textContent = message;
    element("again").textContent = words.again;
    element("again").hidden = !canRetry;
    element("again").onclick = () => location.reload();
  }

  function whatIsMissing() {
    if (typeof WebAssembly !== "object") return words.noWasm;
    if (typeof DecompressionStream !== "function") return words.tooOld;
  }

  // The page stores what it downloads itself, or the worker would fetch it all again after a first visit.
  // Plain HTTP has no cache, and a browser may refuse one.
  const cache = (async () => caches.open(cacheName(new URL(".", location.href))))().catch(ignore);
  const storing = new Map();

  async function get(path) {
    const { name } = release.files[path];
    await storing.get(name);
    const stored = await (await cache)?.match(name).catch(ignore);
    if (stored) return stored;
    const response = await download(release.files[path]);
    storing.set(name, (await cache)?.put(name, response.clone()).catch(ignore));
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
        const kept = await cache;
        if (kept && !(await kept.match(release.files[path].name))) await read(path);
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

  const byHand = (text) => prompt(text ? words.copy : words.paste, text) ?? "";

  async function start() {
    element("stuck").remove();
    const missing = whatIsMissing();
    if (missing) return stop(missing);
    const compiled = compile();
    compiled.catch(ignore);
    if (!hasWebGL()) return stop(words.noWebGL);
    softenRefusals();
    fitWebGL();
    const go = new Go();
    let instance;
    try {
      instance = await WebAssembly.instantiate(await compiled, go.importObject);
    } catch (error) {
      console.error(error);
      const isOurs = error instanceof WebAssembly.CompileError;
      return stop(isOurs ? words.tooOld : words.noDownload, !isOurs);
    }
    await go.run(instance);
    throw new Error("the program has ended");
  }

  globalThis.tilewise = { read, keepAll, ready, paint, byHand };
  start().catch((error) => {
    console.error(error);
    stop(words.crashed, true);
  });
})();
