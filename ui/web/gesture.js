// Safari opens a file picker or writes the clipboard only inside a gesture's own
// handler, and the game sees a click a frame later.
"use strict";

const wishdirGesture = (() => {
  const element = (id) => document.getElementById(id);
  const dialog = element("ask");
  let pressed = false, waiting = null;

  addEventListener("pointerdown", () => { [pressed, waiting] = [true, null]; }, true);
  addEventListener("pointercancel", () => { pressed = false; }, true);
  addEventListener("pointerup", () => {
    const act = waiting;
    [pressed, waiting] = [false, null];
    act?.();
  }, true);
  dialog.addEventListener("close", () => document.querySelector("canvas").focus());
  element("ask-close").onclick = () => dialog.close();

  // Offers a button of the page's own, whose click no browser can refuse.
  function ask(label, act, link = "") {
    Object.assign(element("ask-link"), { value: link, hidden: !link });
    Object.assign(element("ask-do"), { textContent: label, onclick: act });
    dialog.showModal();
    element("ask-link").select();
  }

  // Acts as the press ends, or at once if it has, and asks if the browser refuses.
  function attempt(act, otherwise) {
    const run = async () => {
      try {
        await act();
      } catch {
        otherwise();
      }
    };
    if (pressed) waiting = run;
    else run();
  }

  return {
    // showPicker says when it is refused, but an iframe may only click.
    pick: (picker) => attempt(() => picker.showPicker(), () => ask("Choose files", () => {
      dialog.close();
      picker.click();
    })),
    // The old command works in an iframe and over plain HTTP. If not, the link stays to be copied by hand.
    copy: (link) => attempt(() => navigator.clipboard.writeText(link), () => ask("Copy link", () => {
      element("ask-link").select();
      if (document.execCommand("copy")) dialog.close();
    }, link)),
  };
})();
