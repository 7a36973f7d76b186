// An iPhone lets an audio context start only in a tap, and a swipe is none. Oto makes its context at the first
// sound, when all taps may be over. So the page makes one beforehand, starts it in any tap, and hands it to Oto.
function prepareSound(sampleRate) {
  const Context = globalThis.AudioContext;
  if (!Context) return;
  let context;
  let isUnlocked = false;
  let isTaken = false;

  function unlock() {
    if (isUnlocked) return;
    context ??= new Context({ sampleRate });
    context.resume().then(rest, () => {});
  }

  // Once a context has run, it may start again at any time.
  function rest() {
    isUnlocked = true;
    if (!isTaken) context.suspend();
  }

  onGesture(unlock);
  globalThis.AudioContext = function () {
    isTaken = true;
    context ??= new Context({ sampleRate });
    // Oto waits for the end of a key or a touch, and would lose the first sound.
    setTimeout(() => document.dispatchEvent(new Event("keyup")));
    return context;
  };
}
