package shell

import (
	"strings"
	"testing"

	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// A logged screen writes down what happens to it.
type logged struct {
	name     string
	log      *[]string
	onUpdate func()
}

func (l *logged) Update(*widget.Input) { l.onUpdate(); l.note("updated") }
func (l *logged) Draw(*paint.Canvas)   {}
func (l *logged) Needs() Needs         { return Needs{} }
func (l *logged) Enter()               { l.note("entered") }
func (l *logged) Leave()               { l.note("left") }
func (l *logged) note(event string)    { *l.log = append(*l.log, l.name+" "+event) }

func TestChangesWaitForTheUpdateToEnd(t *testing.T) {
	var log []string
	s := Stack{changed: func() {}}
	a, b, c := &logged{name: "a", log: &log}, &logged{name: "b", log: &log}, &logged{name: "c", log: &log}
	s.Push(a)
	s.Push(b)
	b.onUpdate = func() {
		s.Close(b)
		s.Close(b) // a second request closes nothing more
		s.Pop()    // and the first screen stays
		s.Push(c)
	}
	log = nil
	s.Update(&widget.Input{})
	if got := strings.Join(log, ", "); got != "b updated, b left, a entered, c entered" || s.Len() != 2 {
		t.Errorf("got %s", got)
	}
}
