//go:build linux

// Package e2e plays the real game, in a window under Xvfb and in Chromium. These
// machines drop frames, so the tests judge by the recorded ticks, never by the clock.
package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

var pictures = flag.String("pictures", "", "keep the screenshots in this folder")

// scratch holds what is built once for all the tests.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "wishdir-e2e"); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	status := m.Run()
	os.RemoveAll(scratch)
	os.Exit(status)
}

// need skips a test whose programs are missing, or fails it in CI.
func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
			t.Fatalf("%s is not installed", program)
		} else if err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func goCommand(args ...string) error {
	// The test cache knows only of files that this process has looked at.
	filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" {
			return fs.SkipDir
		}
		os.Stat(path)
		return nil
	})
	command := exec.Command("go", args...)
	command.Dir = "../.."
	if out, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("go %v: %w\n%s", args, err, out)
	}
	return nil
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(40 * time.Second); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func pause(seconds float64) { time.Sleep(time.Duration(seconds * float64(time.Second))) }

// A seat is the keyboard, the mouse and the screen of one version of the game.
type seat interface {
	key(name string, down bool) // by Ebiten's name
	move(counts int)
	screenshot() []byte
	// latest returns the file of the newest recorded attempt, or nil.
	latest() []byte
}

func tap(s seat, name string) {
	s.key(name, true)
	pause(0.05)
	s.key(name, false)
}

// The colours that mean the cap and a gain.
const capYellow, gainGreen = 0xF4F07A, 0x4FE0C0

func look(t *testing.T, s seat, name string) image.Image {
	t.Helper()
	data := s.screenshot()
	if *pictures != "" {
		must(t, os.WriteFile(filepath.Join(*pictures, name+".png"), data, 0o644))
	}
	picture, err := png.Decode(bytes.NewReader(data))
	must(t, err)
	return picture
}

// pixelsOf counts a colour in a part of a picture, given as shares of its size.
func pixelsOf(picture image.Image, rgb uint32, left, top, right, bottom float64) (count int) {
	size := picture.Bounds().Size()
	near := func(got, want uint32) bool { return math.Abs(float64(got>>8)-float64(want&0xFF)) < 24 }
	for y := int(top * float64(size.Y)); y < int(bottom*float64(size.Y)); y++ {
		for x := int(left * float64(size.X)); x < int(right*float64(size.X)); x++ {
			if r, g, b, _ := picture.At(x, y).RGBA(); near(r, rgb>>16) && near(g, rgb>>8) && near(b, rgb) {
				count++
			}
		}
	}
	return count
}

// recorded does something that ends an attempt, and plays the recording here.
func recorded(t *testing.T, s seat, end func()) *game.Attempt {
	t.Helper()
	before := s.latest()
	end()
	eventually(t, "the attempt to be saved", func() bool { return !bytes.Equal(s.latest(), before) })
	run, err := replay.Unmarshal(s.latest())
	must(t, err)
	catalog, err := levels.BuiltIn()
	must(t, err)
	attempt, _, err := game.Open(run, catalog)
	must(t, err)
	return attempt
}

const degreesPerCount = 3 * 0.022

// turnsExactly checks degrees = counts × sensitivity × m_yaw in free play.
func turnsExactly(t *testing.T, s seat) {
	t.Helper()
	a := recorded(t, s, func() {
		s.key("W", true)
		pause(1)
		for range 10 {
			s.move(100)
			pause(0.06)
		}
		pause(1)
		s.key("W", false)
		tap(s, "R")
	})
	if got, want := a.Last().Command.Yaw, 90-1000*degreesPerCount; math.Abs(got-want) > movement.YawStep {
		t.Errorf("1000 counts left the view at %g°, want %g°", got, want)
	}
}

// strafes runs, jumps and strafes left in free play, and looks at the instruments.
func strafes(t *testing.T, s seat, name string) {
	t.Helper()
	const degreesPerSecond = 150
	var picture image.Image
	a := recorded(t, s, func() {
		s.key("W", true)
		pause(0.8)
		s.key("Space", true)
		pause(0.1)
		s.key("A", true)
		s.key("W", false)
		moved, presses := 0, 0
		for start := time.Now(); time.Since(start) < 5*time.Second; pause(0.008) {
			due := int(time.Since(start).Seconds() * degreesPerSecond / degreesPerCount)
			s.move(moved - due)
			if moved = due; time.Since(start) > time.Duration(presses)*300*time.Millisecond {
				s.key("Space", false)
				s.key("Space", true)
				presses++
			}
		}
		picture = look(t, s, name)
		s.key("A", false)
		s.key("Space", false)
		tap(s, "R")
	})
	gained, fastest := 0.0, 0.0
	for _, landing := range a.Landings() {
		if gained += landing.AirGain; landing.AirGain > 5 {
			fastest = max(fastest, landing.Speed)
		}
	}
	t.Logf("%d landings, %.0f u/s gained in the air, and a landing at %.0f", len(a.Landings()), gained, fastest)
	if len(a.Landings()) < 3 || gained < 20 || fastest <= 325 {
		t.Error("the player did not strafe past running speed")
	}
	for instrument, count := range map[string]int{
		"the cap vector":  pixelsOf(picture, capYellow, 0.35, 0.5, 0.65, 0.8),
		"the cap gauge":   pixelsOf(picture, capYellow, 0, 0.3, 0.3, 1),
		"the hops' gains": pixelsOf(picture, gainGreen, 0.7, 0.2, 1, 1),
		"the keys held":   pixelsOf(picture, gainGreen, 0.4, 0.85, 0.7, 1),
	} {
		if count < 10 {
			t.Errorf("%s has only %d pixels", instrument, count)
		}
	}
}
