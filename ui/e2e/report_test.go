//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"wishdir/movement"
)

// A report is what the game says of a frame that it drew: see ui/frame_report.go.
type report struct {
	Frame         int
	Now           float64
	Width, Height int
	Captured      bool
	Mouse         float64
	Words         []textLine
	Player        player // zero unless a level is open
}

type textLine struct {
	Text string
	X, Y float64
}

type player struct {
	Level             string
	Running, OnGround bool
	Attempt           int
	Tick, NextGate    int
	TickSeconds       float64
	Landings          int
	X, Y, Yaw         float64
	Speed, Rise       float64
}

func (p player) place() movement.Vec { return movement.Vec{X: p.X, Y: p.Y} }

// text joins all the words, so that a wrapped sentence is whole again.
func (r report) text() string {
	var lines []string
	for _, w := range r.Words {
		lines = append(lines, w.Text)
	}
	return strings.Join(lines, " ")
}

func (r report) shows(text string) bool { return strings.Contains(r.text(), text) }

// find returns the topmost line that is exactly the label.
func (r report) find(label string) (textLine, bool) {
	for _, w := range slices.Backward(r.Words) {
		if w.Text == label {
			return w, true
		}
	}
	return textLine{}, false
}

// A feed follows what the game prints. A menu at rest draws no frames, so the
// latest report stays true.
type feed struct {
	mutex  sync.Mutex
	latest report
	others []string // lines that are no reports, such as a panic's
	ended  bool
}

func (f *feed) take(line string) {
	var r report
	err := json.Unmarshal([]byte(line), &r)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if err == nil && r.Frame > 0 {
		f.latest = r
	} else {
		f.others = append(f.others, line)
	}
}

// forget is for when the game starts afresh.
func (f *feed) forget() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.latest = report{}
}

func (f *feed) end() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.ended = true
}

func (f *feed) read() (latest report, ended bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.latest, f.ended
}

func (f *feed) String() string {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	r := f.latest
	text := fmt.Sprintf("the game last reported frame %d at %.1f s, %d×%d, captured %t, mouse %g\nplayer: %+v\nwords: %s",
		r.Frame, r.Now, r.Width, r.Height, r.Captured, r.Mouse, r.Player, r.text())
	if len(f.others) > 0 {
		text += "\nit also printed:\n" + strings.Join(f.others, "\n")
	}
	return text
}
