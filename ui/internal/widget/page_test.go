package widget

import (
	"fmt"
	"slices"
	"testing"

	"wishdir/game/control"
	"wishdir/ui/internal/paint"
)

// A list is a page of buttons under two tabs. Its widgets are the rows, the tabs and Back.
type list struct {
	*harness
	rows, tab int
	pressed   []int
}

func showList(rows int) *list {
	l := &list{rows: rows}
	l.harness = show(func(f *Form) {
		f.TabbedPage("A list", 600, []string{"One", "Two"}, &l.tab, func(body *paint.Rect) {
			for i := range l.rows {
				if f.Button(NextRow(body), fmt.Sprint("Row ", i)) {
					l.pressed = append(l.pressed, i)
				}
			}
		})
	})
	return l
}

// scrolledBy returns how far the first row is above the top of the viewport.
func (l *list) scrolledBy() float64 { return l.Viewport.Y - l.Widgets()[0].Y }

func TestAPageScrollsWithinItsBody(t *testing.T) {
	const viewport = 484
	const end = 30*(RowHeight+RowGap) + 12 - viewport
	for name, c := range map[string]struct {
		rows   int
		inputs []Input
		want   float64
	}{
		"the wheel":        {30, []Input{{Wheel: -3}, {Wheel: 1}}, 128},
		"a finger":         {30, []Input{{Drag: -70}}, 70},
		"page by page":     {30, []Input{press(control.PageDown), press(control.PageDown), press(control.PageUp)}, 0.8 * viewport},
		"past the top":     {30, []Input{{Wheel: 5}}, 0},
		"past the end":     {30, []Input{{Wheel: -99}}, end},
		"a page that fits": {3, []Input{{Wheel: -3}}, 0},
	} {
		l := showList(c.rows)
		l.send(c.inputs...)
		check(t, name, fmt.Sprintf("%.2f", c.want), fmt.Sprintf("%.2f", l.scrolledBy()))
	}
}

func TestTheFocusedRowIsKeptInSight(t *testing.T) {
	l := showList(30)
	for i, in := range append(slices.Repeat([]Input{down}, 29), slices.Repeat([]Input{up}, 29)...) {
		l.send(in)
		check(t, "the focus", min(i+1, 57-i), l.Focused())
		if row := l.Widgets()[l.Focused()]; row.Y < l.Viewport.Y || row.Bottom() > l.Viewport.Bottom() {
			t.Fatalf("row %d is at %v, outside %v", l.Focused(), row, l.Viewport)
		}
	}
}

func TestTheHeadTakesClicksFromTheRowsUnderIt(t *testing.T) {
	l := showList(30)
	l.send(Input{Drag: -96})
	secondTab, back := l.Widgets()[31].Centre(), l.Widgets()[32].Centre()
	if !l.Widgets()[1].Holds(secondTab) {
		t.Fatal("no row has scrolled under the tab")
	}
	l.send(clickAt(secondTab))
	check(t, "the rows pressed", nil, l.pressed)
	check(t, "the tab", 1, l.tab)
	check(t, "the new tab's scroll", 0, l.scrolledBy())
	check(t, "the new tab's focus", 0, l.Focused())
	check(t, "Back closes", true, l.send(clickAt(back)).Close)
}

func TestAPageThatShrinksScrollsBackAndIsDrawnAgain(t *testing.T) {
	l := showList(30)
	l.send(Input{Wheel: -99})
	l.rows = 3
	l.draw()
	check(t, "the requests", Requests{Redraw: true, MadeRoom: true}, l.Requests)
	l.draw()
	check(t, "the scroll", 0, l.scrolledBy())
}
