// The page's side of ui/address.go: it keeps a step of the browser's history for each open screen.
// A step's state is its number, from the title's 0, so one without a state has just been entered.
"use strict";

const wishdirHistory = (() => {
  const fragment = () => location.hash.slice(1);
  const linkTo = (fragment) => location.href.split("#")[0] + (fragment && "#" + fragment);

  let step = history.state?.step ?? 0, shown = fragment();
  let moved = { fragment: shown, step, isNew: true }; // where the player went, until the game takes it
  let wanted = null; // the fragment of each step, until the history has them
  let returning = null; // the step that the page is itself going back to, and a timer

  // Returns whether it could: a sandboxed frame has no history, and Safari limits how fast it may change.
  function write(method, number, fragment) {
    try {
      history[method]({ step: number }, "", linkTo(fragment));
      [step, shown] = [number, fragment];
      return true;
    } catch {
      return false;
    }
  }

  function update() {
    if (returning || !wanted) return;
    const last = wanted.length - 1;
    if (step > last) {
      // A browser keeps only so many steps, and says nothing when asked for one that has gone.
      const PATIENCE_MS = 5000;
      returning = { step: last, timer: setTimeout(() => { [step, returning] = [last, null]; update(); }, PATIENCE_MS) };
      history.go(last - step);
      return;
    }
    let can = write("replaceState", step, wanted[step]);
    while (can && step < last) can = write("pushState", step + 1, wanted[step + 1]);
    wanted = null;
  }

  // This fires on Back and Forward, the page's own too, and when an address is entered.
  addEventListener("popstate", () => {
    const isNew = history.state?.step === undefined, isOwn = !isNew && history.state.step === returning?.step;
    clearTimeout(returning?.timer);
    returning = null;
    // The address that is already shown takes the place of its step.
    if (isNew) write("replaceState", fragment() === shown ? step : step + 1, fragment());
    else [step, shown] = [history.state.step, fragment()];
    if (isOwn) update();
    else [moved, wanted] = [{ fragment: shown, step, isNew }, null];
  });
  // The game closes its screens when the page is left, and Back may bring that same page back.
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    [step, shown] = [history.state?.step ?? 0, fragment()];
    [moved, wanted] = [{ fragment: shown, step, isNew: true }, null];
  });

  return {
    linkTo,
    hasMoved: () => moved !== null,
    take() {
      const taken = moved;
      moved = null;
      return taken;
    },
    set(fragments) {
      if (moved) return; // the game sets them again once it has followed the player
      wanted = fragments;
      update();
    },
  };
})();
