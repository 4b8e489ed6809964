package store

import (
	"sync"
	"syscall/js"
	"testing"
)

// fakePage gives Node a local storage, and a navigator from a piece of script.
func fakePage(navigator string) {
	askedToPersist = sync.Once{}
	js.Global().Call("eval", `globalThis.asked = 0;
		Object.defineProperty(globalThis, "navigator", {configurable: true, value: `+navigator+`});
		Object.defineProperty(globalThis, "localStorage", {configurable: true, value: Object.create({
			getItem(key) { return this[key] ?? null },
			setItem(key, value) { this[key] = value },
			removeItem(key) { delete this[key] },
		})})`)
}

func TestTheBrowserRefusesNamesThatLeave(t *testing.T) {
	fakePage("{}")
	refusesNamesThatLeave(t, Browser())
}

func TestTheBrowserIsAskedOnceToKeepProgress(t *testing.T) {
	fakePage("{storage: {async persist() { asked++ }}}")
	for i, name := range []string{"config.toml", "progress/a", "progress/b"} {
		err := Set(Browser(), name, []byte{0xFF})
		if asked := js.Global().Get("asked").Int(); err != nil || asked != min(i, 1) {
			t.Errorf("asked %d times after %s, %v", asked, name, err)
		}
	}
}

func TestSavingNeedsNoPersistence(t *testing.T) {
	for _, navigator := range []string{
		"undefined", "{}", "{storage: {}}", "{get storage() { throw new Error() }}", "{storage: {async persist() { throw new Error() }}}",
	} {
		fakePage(navigator)
		if err := Set(Browser(), "progress/a", []byte("a")); err != nil {
			t.Errorf("with %s: %v", navigator, err)
		}
	}
}
