// The page's side of ui/internal/platform/system_js.go: it gathers a frame's input and the player's
// files.
"use strict";

const wishdirPage = (window.wishdirPage = (() => {
  // The fields of the shared array, as in ui/internal/platform/page_js.go.
  const [NOW, CAPTURED, FOCUSED, MOTION, NOTCHES, WAITING, DENSITY, WIDTH, HEIGHT, RESOLUTION, CANVAS_WIDTH, CANVAS_HEIGHT,
    TOUCH_X, TOUCH_Y, FINGER_X, FINGER_Y, FINGER_DOWN, TOUCHES, TAPPED, REPORTS, FIELDS] = Array(21).keys();

  let shared, mostBytes;
  let files = [], pasted = "";

  const canvas = () => document.querySelector("canvas");
  const listen = (type, handler) => window.addEventListener(type, handler, { capture: true, passive: false });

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

  // A larger file is read in parts, as the game needs them: an archive may have hundreds of megabytes.
  const WHOLE_BYTES = 4 << 20;
  async function receive(list) {
    files.push(...await Promise.all([...list].map(async (file) => {
      try {
        if (file.size > mostBytes) throw new Error(`the file is too large: the limit is ${mostBytes >> 20} MiB`);
        if (file.size > WHOLE_BYTES) return { name: file.name, unread: file };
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
  listen("paste", (event) => {
    if (event.target.id === "editor") return;
    const text = event.clipboardData.getData("text/plain");
    if (text.includes("#") && !document.pointerLockElement) pasted = text;
  });

  // Ebiten sizes the canvas by the pixel ratio that it saw at the start, which blurs
  // the picture after a zoom. So whatever it asks for, it gets the display's pixels,
  // or the share of them that the game wants.
  let density = 0, resolution = 1; // at which the canvas was last sized
  let wantedResolution = 1;
  const pixels = { width: 0, height: 0 }; // of the display
  const resizeSoon = () => setTimeout(() => dispatchEvent(new Event("resize")));
  function takeOverSizing() {
    for (const side of ["width", "height"]) {
      const { get, set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, side);
      pixels[side] = canvas()[side];
      Object.defineProperty(canvas(), side, {
        get,
        set() {
          [density, resolution] = [devicePixelRatio, wantedResolution];
          pixels[side] = Math.round(document.body.getBoundingClientRect()[side] * density);
          set.call(this, Math.floor(pixels[side] * resolution));
        },
      });
    }
  }

  // The canvas only ever gets one finished, opaque picture. Ebiten leaves it multisampled and
  // transparent, which changes nothing in that picture and costs slow graphics much of each frame.
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false, alpha: false, depth: false, stencil: false });
  };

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
      mostBytes = byteLimit;
      shared = new Float64Array(FIELDS + 3 * reportLimit);
      wishdirMouse.connect(shared.subarray(FIELDS));
      document.getElementById("status").hidden = true;
      takeOverSizing();
      canvas().focus();
      return new Uint8Array(shared.buffer);
    },
    poll() {
      shared[NOW] = performance.now() / 1000;
      [shared[CAPTURED], shared[MOTION], shared[NOTCHES], shared[REPORTS]] = wishdirMouse.poll();
      shared[FOCUSED] = document.hasFocus() && !document.hidden;
      shared[WAITING] = files.length > 0 || pasted !== "" || wishdirHistory.hasMoved();
      // Another monitor changes the ratio and not the size, so nothing else tells Ebiten.
      if (density !== devicePixelRatio) resizeSoon();
      [shared[DENSITY], shared[WIDTH], shared[HEIGHT]] = [density, pixels.width, pixels.height];
      [shared[RESOLUTION], shared[CANVAS_WIDTH], shared[CANVAS_HEIGHT]] = [resolution, canvas().width, canvas().height];
    },
    setResolution(share) {
      wantedResolution = share;
      if (share !== resolution) resizeSoon();
    },
    capture: wishdirMouse.capture,
    takeFiles: () => files.splice(0),
    takeAddress: wishdirHistory.take,
    takePasted() {
      const taken = pasted;
      pasted = "";
      return taken;
    },
    pickFiles() {
      const picker = document.getElementById("picker");
      picker.onchange = async () => {
        await receive(picker.files);
        picker.value = "";
        canvas().focus();
      };
      wishdirGesture.pick(picker);
    },
    download(name, bytes) {
      const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    },
    setHistory: wishdirHistory.set,
    share: (fragment) => wishdirGesture.copy(wishdirHistory.linkTo(fragment)),
  };
})());
