// The page's side of ui/internal/platform/editor_js.go: a real text field, laid over the game's.
"use strict";

window.wishdirEditor = (() => {
  const field = document.getElementById("editor");
  let limit = 0, news = null;
  const tell = (key) => { news = { text: field.value, key: key || news?.key || "" }; };

  // The limit is in letters, and maxlength would count an emoji as two.
  function edited(event) {
    const letters = [...field.value];
    if (letters.length > limit && !event.isComposing) field.value = letters.slice(0, limit).join("");
    tell();
  }
  field.addEventListener("input", edited);
  field.addEventListener("compositionend", edited);
  field.addEventListener("keydown", (event) => {
    if (event.key === "Tab") event.preventDefault();
    if (["Enter", "Escape"].includes(event.key) && !event.isComposing && !event.repeat) tell(event.key);
  });
  // A click beside the field gives the canvas the keys, which belong here while it is open.
  addEventListener("click", () => { if (!field.hidden) field.focus(); });

  return {
    open(text, letters) {
      [field.value, field.hidden, limit, news] = [text, false, letters, null];
      field.focus();
    },
    place(left, top, width, height) {
      for (const [side, pixels] of Object.entries({ left, top, width, height })) field.style[side] = pixels + "px";
    },
    close() {
      field.hidden = true;
      document.querySelector("canvas").focus();
    },
    take() {
      const taken = news;
      news = null;
      return taken;
    },
  };
})();
