package shell

import (
	"cmp"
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
	// ahead has the screens that [Stack.Back] closed, the lowest first, until anything else changes.
	ahead []Screen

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

// AppendAddresses appends to addresses, for each screen from the first, what [Stack.Address] is with that screen on top.
func (s *Stack) AppendAddresses(addresses []string) []string {
	address := ""
	for _, screen := range s.screens {
		address = cmp.Or(addressOf(screen), address)
		addresses = append(addresses, address)
	}
	return addresses
}

// Back closes all but the lowest count screens, and remembers them for [Stack.Forward].
// Call neither within an update.
func (s *Stack) Back(count int) {
	ahead := slices.Concat(s.screens[min(count, len(s.screens)):], s.ahead)
	s.keep(count)
	s.ahead = ahead
}

// Forward reopens the menus that [Stack.Back] closed, until count screens are open. It stops
// at play and at a progress bar, which ended when they were closed, and at a menu over play.
func (s *Stack) Forward(count int) {
	for len(s.screens) < count && len(s.ahead) > 0 && isLastingMenu(s.Top()) && isLastingMenu(s.ahead[0]) {
		rest := s.ahead[1:]
		s.Push(s.ahead[0])
		s.ahead = rest
	}
}

func isLastingMenu(screen Screen) bool {
	menu, isMenu := screen.(*Menu)
	if !isMenu {
		return false
	}
	_, isBar := menu.Page.(*loading)
	return !isBar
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
	s.ahead = nil
	s.changed()
	if top, ok := s.Top().(Enterer); ok {
		top.Enter()
	}
}
