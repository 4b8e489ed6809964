package shell

import (
	"slices"

	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// MenuTickRate is the loop's rate away from play.
const MenuTickRate = 60

// A Screen is one layer of the interface. Only the top one is updated and drawn.
type Screen interface {
	Update(in *widget.Input)
	Draw(c *paint.Canvas)
	Needs() Needs
}

// Needs are what a screen asks of the host while it is on top.
type Needs struct {
	Frames   bool // the picture changes with no input
	Mouse    bool // captured
	TickRate int
	Keys     KeyClaim
	// RoomForToasts says that the screen leaves room for toasts at its bottom.
	RoomForToasts bool
}

// A KeyClaim says which inputs a screen keeps from the keys that work everywhere.
type KeyClaim uint8

// The claims.
const (
	NoKeys KeyClaim = iota
	MenuKeys
	AllKeys
)

// A screen or a page may also be any of these.
type (
	// An Enterer is told each time that it comes to the top.
	Enterer interface{ Enter() }
	// A Leaver is told when it is closed.
	Leaver interface{ Leave() }
	// A Framer is told of each display frame while it is on top, before its updates.
	Framer interface{ BeginFrame() }
	// An Addresser gives the fragment of a link that opens it again, or "" if there is none.
	Addresser interface{ Address() string }
)

// A Timer is a screen that runs the parts of its own frames, to measure them.
type Timer interface {
	Time(part FramePart, run func())
}

// A FramePart is one of a frame's updates, or its drawing.
type FramePart uint8

// The parts of a frame.
const (
	Updating FramePart = iota
	Drawing
)

// A Stack holds the open screens. A change that a screen asks for waits until its
// update has ended, so no screen is closed in the middle of its own layout.
type Stack struct {
	screens []Screen
	changed func()

	updating bool
	waiting  []func()
}

// Top returns the screen that is shown.
func (s *Stack) Top() Screen { return s.screens[len(s.screens)-1] }

// Len counts the screens.
func (s *Stack) Len() int { return len(s.screens) }

// Find returns the lowest screen in s of the type T.
func Find[T Screen](s *Stack) (screen T, found bool) {
	for _, open := range s.screens {
		if screen, found = open.(T); found {
			break
		}
	}
	return screen, found
}

func addressOf(screen Screen) string {
	if addresser, ok := screen.(Addresser); ok {
		return addresser.Address()
	}
	return ""
}

// Address returns that of the highest screen that has one, or "".
func (s *Stack) Address() string {
	for _, screen := range slices.Backward(s.screens) {
		if address := addressOf(screen); address != "" {
			return address
		}
	}
	return ""
}

// ReturnTo closes screens until [Stack.Address] is address, and reports whether
// it then is. If it never would be, it closes all that have an address.
func (s *Stack) ReturnTo(address string) bool {
	for i := len(s.screens) - 1; i > 0 && s.Address() != address; i-- {
		if addressOf(s.screens[i]) != "" {
			s.keep(i)
		}
	}
	return s.Address() == address
}

// BeginFrame starts a display frame.
func (s *Stack) BeginFrame() {
	if top, ok := s.Top().(Framer); ok {
		top.BeginFrame()
	}
}

// Update runs the top screen, and then the changes that it asked for.
func (s *Stack) Update(in *widget.Input) {
	s.updating = true
	s.Top().Update(in)
	waiting := s.waiting
	s.updating, s.waiting = false, nil
	for _, change := range waiting {
		change()
	}
}

// Changing reports whether the screen being updated has asked for a change.
func (s *Stack) Changing() bool { return len(s.waiting) > 0 }

// Later runs change once the present update has ended, or at once outside one.
// Within it, the stack's other methods take effect at once.
func (s *Stack) Later(change func()) {
	if s.updating {
		s.waiting = append(s.waiting, change)
	} else {
		change()
	}
}

// Push opens screen over the others.
func (s *Stack) Push(screen Screen) {
	s.Later(func() {
		s.screens = append(s.screens, screen)
		s.enter()
	})
}

// Pop closes the top screen.
func (s *Stack) Pop() { s.Later(func() { s.keep(len(s.screens) - 1) }) }

// PopTo closes the screens over screen, if it is open.
func (s *Stack) PopTo(screen Screen) { s.closeFrom(screen, 1) }

// Close closes screen and those over it, if it is open.
func (s *Stack) Close(screen Screen) { s.closeFrom(screen, 0) }

// Home closes all but the first screen.
func (s *Stack) Home() { s.Later(func() { s.keep(1) }) }

func (s *Stack) closeFrom(screen Screen, above int) {
	s.Later(func() {
		if i := slices.Index(s.screens, screen); i >= 0 {
			s.keep(i + above)
		}
	})
}

// keep closes all but the lowest count screens. The first always stays.
func (s *Stack) keep(count int) {
	count = max(count, 1)
	if count >= len(s.screens) {
		return
	}
	for _, screen := range slices.Backward(s.screens[count:]) {
		if leaver, ok := screen.(Leaver); ok {
			leaver.Leave()
		}
	}
	s.screens = slices.Delete(s.screens, count, len(s.screens))
	s.enter()
}

func (s *Stack) enter() {
	s.changed()
	if top, ok := s.Top().(Enterer); ok {
		top.Enter()
	}
}
