package shell

import (
	"testing"

	"github.com/google/go-cmp/cmp"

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
	if diff := cmp.Diff([]string{"b updated", "b left", "a entered", "c entered"}, log); diff != "" {
		t.Errorf("the events (-want +got):\n%s", diff)
	}
	if s.Len() != 2 {
		t.Errorf("%d screens are open, want 2", s.Len())
	}
}
