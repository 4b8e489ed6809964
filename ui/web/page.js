// The page's side of ui/platform_js.go: it loads the game, holds the pointer
// lock, and gathers the mouse's reports and the player's files.
"use strict";

const wishdirPage = (window.wishdirPage = (() => {
  // The fields of the shared array, as in ui/platform_js.go.
  const [NOW, CAPTURED, FOCUSED, MOTION, NOTCHES, WAITING, DENSITY, WIDTH, HEIGHT,
    TOUCH_X, TOUCH_Y, FINGER_X, FINGER_Y, FINGER_DOWN, TOUCHES, TAPPED, REPORTS, FIELDS] = Array(18).keys();
  const [RAW, ACCELERATED] = [1, 2];

  let shared, mostReports, mostBytes;
  let reports = 0, notches = 0, motion = 0, wanted = false;
  let files = [], address = location.hash.slice(1); // null once the game has taken it

  const canvas = () => document.querySelector("canvas");
  const locked = () => document.pointerLockElement !== null;
  const linkTo = (fragment) => location.href.split("#")[0] + (fragment && "#" + fragment);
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
      const at = FIELDS + 3 * Math.min(reports, mostReports - 1);
      if (reports < mostReports) {
        shared[at + 1] = shared[at + 2] = 0;
        reports++;
      }
      shared[at] = part.timeStamp / 1000;
      shared[at + 1] += part.movementX;
      shared[at + 2] += part.movementY;
    }
  });
  listen("wheel", (event) => {
    if (event.deltaY) notches += Math.max(1, Math.round(Math.abs(event.wheelDeltaY ?? 0) / 120));
  });

  // The game follows one finger. Ebiten looks only once a frame, and misses short taps.
  const TAP_PIXELS = 12;
  let finger = null, fingerPath = 0;
  function followFinger(event) {
    if (!shared || event.pointerType !== "touch") return;
    if (event.type === "pointerdown" && finger === null) {
      [finger, fingerPath] = [event.pointerId, 0];
      [shared[TOUCH_X], shared[TOUCH_Y]] = [event.clientX, event.clientY];
      shared[TOUCHES]++;
    } else if (event.pointerId !== finger) {
      return;
    } else if (event.type !== "pointercancel") {
      fingerPath += Math.hypot(event.clientX - shared[FINGER_X], event.clientY - shared[FINGER_Y]);
    }
    if (event.type !== "pointercancel") [shared[FINGER_X], shared[FINGER_Y]] = [event.clientX, event.clientY];
    shared[TAPPED] = event.type === "pointerup" && fingerPath < TAP_PIXELS;
    if (event.type === "pointerup" || event.type === "pointercancel") finger = null;
    shared[FINGER_DOWN] = finger !== null;
  }
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) listen(type, followFinger);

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

  async function receive(list) {
    files.push(...await Promise.all([...list].map(async (file) => {
      try {
        if (file.size > mostBytes) throw new Error(`the file is too large: the limit is ${mostBytes >> 20} MiB`);
        return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
      } catch (error) {
        return { name: file.name, bytes: null, fault: error.message };
      }
    })));
  }
  listen("dragover", (event) => event.preventDefault());
  listen("drop", (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    receive(event.dataTransfer.files);
  });
  // This fires on Back and Forward, and when an address is entered.
  listen("popstate", () => { address = location.hash.slice(1); });
  // The game closes its screens when the page is left, and Back may bring that same page back.
  listen("pageshow", (event) => { if (event.persisted) address = location.hash.slice(1); });

  // Ebiten sizes the canvas by the pixel ratio that it saw at the start, which blurs
  // the picture after a zoom. So whatever it asks for, it gets the display's pixels.
  let density = 0; // at which the canvas was last sized
  function takeOverSizing() {
    for (const side of ["width", "height"]) {
      const { get, set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, side);
      Object.defineProperty(canvas(), side, {
        get,
        set() {
          density = devicePixelRatio;
          set.call(this, Math.round(document.body.getBoundingClientRect()[side] * density));
        },
      });
    }
  }

  // The sound driver makes this node in a callback, where an exception would end the game.
  if (window.AudioWorkletNode) {
    window.AudioWorkletNode = new Proxy(AudioWorkletNode, {
      construct(Node, args) {
        try {
          return new Node(...args);
        } catch (error) {
          console.warn("wishdir has no sound:", error);
          return { port: {}, connect() {} };
        }
      },
    });
  }

  return {
    touchOnly: !Element.prototype.requestPointerLock ||
      (!matchMedia("(any-pointer: fine)").matches && navigator.maxTouchPoints > 0),

    connect(reportLimit, byteLimit) {
      [mostReports, mostBytes] = [reportLimit, byteLimit];
      shared = new Float64Array(FIELDS + 3 * mostReports);
      document.getElementById("status").hidden = true;
      takeOverSizing();
      canvas().focus();
      return new Uint8Array(shared.buffer);
    },
    poll() {
      shared[NOW] = performance.now() / 1000;
      shared[CAPTURED] = locked();
      shared[FOCUSED] = document.hasFocus() && !document.hidden;
      shared[MOTION] = motion;
      shared[NOTCHES] = notches;
      shared[WAITING] = files.length > 0 || address !== null;
      // Another monitor changes the ratio and not the size, so nothing else tells Ebiten.
      if (density !== devicePixelRatio) setTimeout(() => dispatchEvent(new Event("resize")));
      [shared[DENSITY], shared[WIDTH], shared[HEIGHT]] = [density, canvas().width, canvas().height];
      shared[REPORTS] = reports;
      reports = notches = 0;
    },
    capture(on) {
      wanted = on;
      if (on) lock();
      else if (locked()) document.exitPointerLock();
    },
    takeFiles: () => files.splice(0),
    takeAddress() {
      const taken = address;
      address = null;
      return taken;
    },
    pickFiles() {
      const picker = document.getElementById("picker");
      picker.onchange = async () => {
        await receive(picker.files);
        picker.value = "";
        canvas().focus();
      };
      picker.click();
    },
    download(name, bytes) {
      const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    },
    setAddress(fragment, replaces) {
      try {
        history[replaces ? "replaceState" : "pushState"](null, "", linkTo(fragment));
      } catch {
        // A sandboxed frame has no history, and Safari limits how fast it may grow.
      }
    },
    share(fragment) {
      navigator.clipboard?.writeText(linkTo(fragment)).catch(() => {}); // the address bar has it too
    },
  };
})());
