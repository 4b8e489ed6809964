package platform

import (
	"errors"
	"image"
	"io"
	"syscall/js"

	"wishdir/game/intake"
	"wishdir/ui/internal/shell"
)

// A system is the part of the host that is the browser's own. The page holds
// the pointer lock itself: Ebiten cannot ask for raw movement, and reports a lock
// before it has one.
type system struct {
	page *page
	mouse
	editor
	finger     finger
	large      largeFiles
	touchOnly  bool
	resolution float64 // that was last asked for
}

// open returns the fragment that the page was opened with.
func (s *system) open(Setup) (address string) {
	s.page = connectPage()
	s.mouse = newMouse(s.page)
	s.touchOnly = s.page.script.Get("touchOnly").Bool()
	return s.page.script.Call("takeAddress").Get("fragment").String()
}

// onClosing calls save when the page is closed or reloaded.
// Discarding a hidden page sends no event, so the game is told of hiding too.
func (w *window) onClosing(save func()) {
	listen(js.Global(), "pagehide", save)
	js.Global().Call("addEventListener", "beforeunload", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if !w.app.MayClose() {
			args[0].Call("preventDefault")
		}
		return nil
	}))
	document := js.Global().Get("document")
	listen(document, "visibilitychange", func() { w.app.SetHidden(document.Get("hidden").Bool()) })
}

func listen(target js.Value, event string, handle func()) {
	target.Call("addEventListener", event, js.FuncOf(func(js.Value, []js.Value) any {
		handle()
		return nil
	}))
}

func (s *system) interrupted() bool { return false }

func (s *system) sampleFrame(_, _ float64) frameSample {
	s.page.poll()
	density := s.page.field(fieldDensity) // Ebiten's does not follow the page's zoom
	s.mouse.gather(density)
	display := displayShape{int(s.page.field(fieldWidth)), int(s.page.field(fieldHeight)), density}
	surface := image.Pt(int(s.page.field(fieldCanvasWidth)), int(s.page.field(fieldCanvasHeight)))
	return frameSample{s.page.field(fieldNow), display, surface, s.mouse.reports}
}

// askResolution has the page give its canvas the share wanted of the display's width and height, which the
// browser then stretches. That takes a frame: it reports whether the canvas is ready.
func (s *system) askResolution(wanted float64) (ready bool) {
	if wanted != s.resolution {
		s.resolution = wanted
		s.page.script.Call("setResolution", wanted)
	}
	return s.page.field(fieldResolution) == wanted
}

// addPending adds to u what the page has gathered since the last update.
func (s *system) addPending(u *Update) {
	s.mouse.addTo(&u.Input)
	s.finger.addTo(&u.Input, s.page)
	s.editor.addTo(&u.Input)
	if s.page.field(fieldWaiting) == 0 {
		return
	}
	files := s.page.script.Call("takeFiles")
	for i := range files.Length() {
		u.Files = append(u.Files, s.sourceOf(files.Index(i)))
	}
	if len(u.Files) > 0 {
		return
	}
	if address := s.page.script.Call("takeAddress"); !address.IsNull() {
		u.Address = &Address{Fragment: address.Get("fragment").String(), Step: address.Get("step").Int(), IsNew: address.Get("isNew").Bool()}
	} else {
		u.Pasted = s.page.script.Call("takePasted").String()
	}
}

func (s *system) SetHistory(fragments []string) {
	steps := make([]any, len(fragments))
	for i, fragment := range fragments {
		steps[i] = fragment
	}
	s.page.script.Call("setHistory", steps)
}

func (s *system) sourceOf(file js.Value) intake.Source {
	name, bytes := file.Get("name").String(), file.Get("bytes")
	if unread := file.Get("unread"); unread.Truthy() {
		return s.large.source(name, unread)
	}
	if bytes.IsNull() {
		err := errors.New(file.Get("fault").String())
		return intake.Source{Name: name, Open: func() (io.ReadCloser, error) { return nil, err }}
	}
	return intake.Bytes(name, bytesOf(bytes))
}

func (s *system) Focused() bool { return s.page.field(fieldFocused) != 0 }
func (s *system) PickFiles()    { s.page.script.Call("pickFiles") }

func (s *system) Traits() shell.Traits {
	return shell.Traits{Browser: true, TouchOnly: s.touchOnly, Motion: s.mouse.motion()}
}

func (s *system) GiveFile(name string, data []byte) (string, error) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	s.page.script.Call("download", name, bytes)
	return "Downloading " + name, nil
}

func (s *system) GiveLink(fragment string) (string, error) {
	s.page.script.Call("share", fragment)
	return "The link goes on the clipboard, or is shown if the browser refuses that.", nil
}
