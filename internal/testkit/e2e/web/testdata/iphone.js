// An iPhone's rule for sound: a context runs only once it has been started in a tap, and a swipe is none.
let isTapping = false;
let tapBegan;
addEventListener("pointerdown", (event) => (tapBegan = event), true);
addEventListener("pointerup", ({clientX, clientY}) => {
  isTapping = clientX === tapBegan.clientX && clientY === tapBegan.clientY;
}, true);
addEventListener("pointermove", () => (isTapping = false), true);

globalThis.AudioContext = class extends AudioContext {
  #isAllowed = false;

  constructor(options) {
    super(options);
    this.suspend();
  }

  resume() {
    this.#isAllowed ||= isTapping;
    return this.#isAllowed ? super.resume() : new Promise(() => {});
  }
};
