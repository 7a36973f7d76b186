// Runs before any page's own script, and changes nothing that the page does.
globalThis.probe = {
  // The time of each frame that Fyne draws.
  frames: [],
  // The loudest sample that has gone to the loudspeaker.
  loudest: 0,
  log: "",
  errors: "",
  // When a game was last written, and when Go last paused in long work.
  gameSaved: 0,
  paused: 0,
  longestGap: 0,

  // watchGaps notes the longest time from one of the page's frames to the next.
  watchGaps(last = performance.now()) {
    requestAnimationFrame(() => {
      probe.longestGap = Math.max(probe.longestGap, performance.now() - last);
      probe.watchGaps();
    });
  },

  // timeKey presses one, and returns how long Fyne takes to begin its next frame.
  async timeKey(key) {
    const [pressed, drawn] = [performance.now(), probe.frames.length];
    document.dispatchEvent(new KeyboardEvent("keydown", {key}));
    while (probe.frames.length === drawn && performance.now() - pressed < 1000) {
      await new Promise(requestAnimationFrame);
    }
    return (probe.frames[drawn] ?? performance.now()) - pressed;
  },

  finger(kind, clientX, clientY, pointerId = 1) {
    const details = {clientX, clientY, pointerId, pointerType: "touch", bubbles: true};
    document.querySelector("canvas").dispatchEvent(new PointerEvent(kind, details));
  },

  // before has a function watch each call of a method.
  before(owner, name, watch) {
    const plain = owner[name];
    owner[name] = function (...given) {
      watch.apply(this, given);
      return plain.apply(this, given);
    };
  },

  // files returns the text of each file by its path.
  async files() {
    const done = (request) => new Promise((keep) => (request.onsuccess = () => keep(request.result)));
    // Opening it before the app has would make it with no tables.
    if (!(await indexedDB.databases()).some(({name}) => name === "tilewise")) return {};
    const database = await done(indexedDB.open("tilewise"));
    const table = database.transaction("files").objectStore("files");
    const [paths, files] = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
    database.close();
    return Object.fromEntries(paths.map((path, i) => [path, new TextDecoder().decode(files[i].data)]));
  },

  async cached() {
    const cache = await caches.open((await caches.keys())[0] ?? "none");
    return (await cache.keys()).map((request) => request.url.split("/").pop());
  },
};

probe.before(WebGLRenderingContext.prototype, "clear", () => probe.frames.push(performance.now()));
probe.before(console, "log", (line) => (probe.log += line + "\n"));
probe.before(console, "error", (error) => (probe.errors += error + "\n"));
addEventListener("error", ({message}) => (probe.errors += message + "\n"));
addEventListener("unhandledrejection", ({reason}) => (probe.errors += reason + "\n"));
probe.before(AudioContext.prototype, "resume", function () {
  probe.sound = this;
});
probe.before(MessagePort.prototype, "postMessage", (message) => {
  if (message instanceof Float32Array) probe.loudest = Math.max(probe.loudest, ...message);
  if (message === null) probe.paused = performance.now();
});
probe.before(IDBObjectStore.prototype, "put", function (_, path) {
  if (path.includes("/games/")) this.transaction.oncomplete = () => (probe.gameSaved = performance.now());
});

const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...given) => {
  const instance = await instantiate(...given);
  probe.memory = instance.exports.mem;
  return instance;
};
