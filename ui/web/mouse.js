// The page's side of ui/internal/platform/mouse_js.go: it holds the pointer lock, and gathers the
// mouse's reports.
"use strict";

const wishdirMouse = (() => {
  const [RAW, ACCELERATED] = [1, 2];

  let shared, mostReports; // a time and a movement in x and y for each report
  let reports = 0, notches = 0, motion = 0, wanted = false;

  const canvas = () => document.querySelector("canvas");
  const locked = () => document.pointerLockElement !== null;
  const listen = (type, handler) => window.addEventListener(type, handler, { capture: true, passive: false });

  // Asks for raw movement, and settles for the ordinary kind. Any other refusal
  // means that the browser wants a click first, and the next one tries again.
  async function lock() {
    if (!wanted || locked() || !canvas().requestPointerLock) return;
    try {
      const request = canvas().requestPointerLock(motion === ACCELERATED ? undefined : { unadjustedMovement: true });
      await request;
      // A browser that returns no promise does not know the option either.
      motion ||= request ? RAW : ACCELERATED;
    } catch (error) {
      if (error.name === "NotSupportedError" && motion !== ACCELERATED) {
        motion = ACCELERATED;
        lock();
      }
    }
  }
  listen("pointerlockerror", (event) => event.stopImmediatePropagation());
  listen("pointerlockchange", () => { if (locked() && !wanted) document.exitPointerLock(); });
  listen("mousedown", lock);
  listen("keydown", (event) => {
    // The browser's own keys work only while the mouse is free, so they leave it free.
    const forBrowser = event.ctrlKey || event.metaKey || event.altKey || isBrowserKey(event);
    if (event.code !== "Escape" && !event.repeat && !forBrowser) lock();
  });

  listen("pointermove", (event) => {
    if (!shared || !locked()) return;
    let parts = event.getCoalescedEvents?.() ?? [];
    if (!parts.some((part) => part.movementX || part.movementY)) parts = [event];
    for (const part of parts) {
      // When the array is full, the last report takes the rest: none is lost.
      const at = 3 * Math.min(reports, mostReports - 1);
      if (reports < mostReports) {
        shared[at + 1] = shared[at + 2] = 0;
        reports++;
      }
      shared[at] = part.timeStamp / 1000;
      shared[at + 1] += part.movementX;
      shared[at + 2] += part.movementY;
    }
  });

  // A notch is 120, which Chromium divides by the page's zoom. No page can read that,
  // but it is at most the pixel ratio. So the least step of a turn is taken for a
  // notch, unless it is too small for one: a high-resolution wheel sends fractions.
  const NOTCH = 120, REST_MILLISECONDS = 500;
  let leastStep = Infinity, lastTurned = 0;
  function notchesUp(event) {
    // On macOS, Shift turns the wheel sideways, and a notch may be of any size.
    if (navigator.platform.startsWith("Mac")) return -Math.sign(event.deltaY || (event.shiftKey ? event.deltaX : 0));
    if (!event.deltaY) return 0;
    const step = Math.abs(event.wheelDeltaY ?? NOTCH);
    if (event.timeStamp - lastTurned > REST_MILLISECONDS) leastStep = Infinity;
    [leastStep, lastTurned] = [Math.min(leastStep, step), event.timeStamp];
    const notch = leastStep >= Math.floor(NOTCH / Math.max(1, devicePixelRatio)) ? leastStep : NOTCH;
    return -Math.sign(event.deltaY) * step / notch;
  }
  listen("wheel", (event) => { if (locked() || !event.ctrlKey) notches += notchesUp(event); });

  // Ebiten cancels every key. While the mouse is free, the browser's own get through.
  const isBrowserKey = (event) => ["F5", "F12"].includes(event.code) || (event.altKey && event.code.startsWith("Arrow")) ||
    ((event.ctrlKey || event.metaKey) && !["Control", "Meta"].includes(event.key));
  listen("keydown", (event) => { if (!locked() && isBrowserKey(event)) event.stopImmediatePropagation(); });
  listen("wheel", (event) => { if (!locked() && event.ctrlKey) event.stopImmediatePropagation(); });

  // Neither the context menu nor the side buttons' navigation may interrupt play.
  listen("contextmenu", (event) => event.preventDefault());
  for (const type of ["mouseup", "auxclick"]) {
    listen(type, (event) => { if (event.button > 0 && wanted) event.preventDefault(); });
  }
  // Ctrl+W cannot be blocked, but with Ctrl bound it is an easy slip.
  let controlHeld = false;
  for (const type of ["keydown", "keyup"]) listen(type, (event) => { controlHeld = event.ctrlKey; });
  listen("beforeunload", (event) => { if (locked() && controlHeld) event.preventDefault(); });

  return {
    notchesUp, // for the tests
    connect(array) {
      [shared, mostReports] = [array, array.length / 3];
    },
    poll() {
      const frame = [locked(), motion, notches, reports];
      reports = notches = 0;
      return frame;
    },
    capture(on) {
      wanted = on;
      if (on) lock();
      else if (locked()) document.exitPointerLock();
    },
  };
})();
