// Safari allows some things only within the player's key or tap, and the app acts on those a little later.

const gestureKinds = ["keydown", "pointerup", "touchend", "click"];

// The app's own listeners may act at once, so these go first.
function onGesture(action) {
  for (const kind of gestureKinds) addEventListener(kind, (event) => event.isTrusted && action(), { capture: true });
}

// WebKit lets a timer that was set in a gesture count as part of it, for a second. So each gesture sets a row
// of timers, and the next of those does what has been asked for meanwhile.
function carryGestures() {
  const gap = 40;
  const count = 24;
  const wishes = [];
  let timers = [];

  function ring() {
    timers.shift();
    for (const wish of wishes.splice(0)) wish();
  }

  onGesture(() => {
    timers.forEach((timer) => clearTimeout(timer));
    timers = Array.from({ length: count }, (_, i) => setTimeout(ring, i * gap));
  });

  // This calls a method, and returns a promise of its result. Other browsers still allow it after the last timer.
  return (owner, method, ...given) =>
    new Promise((keep) => {
      const call = async () => owner[method](...given);
      if (timers.length === 0) keep(call());
      else wishes.push(() => keep(call()));
    });
}
