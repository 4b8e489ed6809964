package demo

import (
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/game/coach/timesheet"
	"wishdir/game/demo/internal/demofile"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A Track is what is known of one player in a demo. It does not change.
type Track struct {
	File   *File
	Player int    // an index into File.Players
	Map    string // the first, if it has several
	// Seconds and Samples are as the demo has them, without repeats.
	Seconds float64
	Samples int
	Keys    KeySource
	// AirExplained is the share of the time in the air that the rebuilt ticks account for.
	AirExplained float64
	TimedRuns    []TimedRun
	// Runs are the parts that can be coached, in order.
	Runs []Run
	// Hops has every hop from a take-off to the next, as [game.Attempt.Hops] does at the end.
	Hops []Hop
	// Marks are in the order of their ticks.
	Marks []Mark

	ticks      *rebuild.Ticks
	rides      []Stretch // in order
	followings followings
}

// A KeySource says how a demo's keys are known.
type KeySource string

// The sources. With NoKeys there are no causes either.
const (
	RecordedKeys KeySource = "recorded"
	InferredKeys KeySource = "inferred"
	NoKeys       KeySource = "none"
)

// A TimedRun is a run that DeFRaG timed, between two positions of the attempt.
type TimedRun struct {
	From, To int
	Millis   int
	// About says that Millis may be a sample's length out.
	About bool
}

// Figure returns the run's time with its unit.
func (r TimedRun) Figure() string { return fmt.Sprintf("%.3f s", float64(r.Millis)/1000) }

// Time is [TimedRun.Figure], with "about" where that is due.
func (r TimedRun) Time() string {
	if r.About {
		return "about " + r.Figure()
	}
	return r.Figure()
}

// A Hop is a hop between two positions of the attempt.
type Hop struct {
	ledger.Hop
	From, To int
	// Doubt says in a few words why the hop is not plain strafing with known keys, and is "" if it is.
	Doubt string
	// Crouched says that its JumpHeldDown line is mostly a crouch's.
	Crouched bool

	doubt rebuild.Doubt
}

// IsPlain reports whether the hop is plain strafing, whether or not the demo shows causes.
func (h *Hop) IsPlain() bool { return h.doubt == rebuild.NoDoubt || h.doubt == rebuild.Unseen }

// IsDisturbed reports whether something other than the player changed the speed, as its Doubt says:
// the change is then no gain or loss of theirs.
func (h *Hop) IsDisturbed() bool { return h.doubt == rebuild.Disturbed }

// Share returns how much of the possible gain was won, leaving out the friction that nobody avoids.
func (h *Hop) Share() float64 {
	return (h.Net() + h.Lines[levels.LandingFriction]) / max(h.Possible, 1)
}

// A Mark is a place where something other than the player moved them.
type Mark struct {
	Kind     MarkKind
	Tick     int
	From, To movement.Vec // they differ for a teleport
}

// A MarkKind names what happened, as it is shown.
type MarkKind string

// The kinds of mark.
const (
	TeleportMark  MarkKind = "teleport"
	PadMark       MarkKind = "jump pad"
	KnockbackMark MarkKind = "knockback"
	WaterMark     MarkKind = "water"
)

func newTrack(f *File, player int, ticks *rebuild.Ticks) *Track {
	p := &f.file.Players[player]
	t := &Track{
		File: f, Player: player, Map: f.file.Levels[p.Samples[0].Level].Map, Seconds: f.file.Duration(p), Samples: len(p.Samples),
		Keys: RecordedKeys, AirExplained: ticks.Explained / max(ticks.Air, 1e-9), ticks: ticks,
	}
	if ticks.Detail < rebuild.Flights {
		t.Keys = NoKeys
	} else if ticks.Inferred {
		t.Keys = InferredKeys
	}
	sample := 0
	reach := func(time float64) bool {
		ahead := slices.IndexFunc(p.Samples[sample:], func(s demofile.Sample) bool { return s.Time == time })
		sample += max(ahead, 0)
		return ahead >= 0
	}
	for _, run := range f.file.TimedRuns {
		if !reach(run.Start) {
			break
		}
		if from := ticks.TicksTo(sample); reach(run.Finish) {
			t.TimedRuns = append(t.TimedRuns, TimedRun{from, ticks.TicksTo(sample), run.Millis, run.About})
		}
	}
	return t
}

var (
	doubtWords = [...]string{
		rebuild.Slow: "it began under 250 u/s", rebuild.OnFoot: "time on foot", rebuild.Touched: "it touched something",
		rebuild.Stopped: "a stop", rebuild.Cornered: "a corner", rebuild.Unseen: "this demo shows no causes",
	}
	eventWords = [...]string{
		rebuild.JumpPad: "a jump pad", rebuild.Knockback: "knockback", rebuild.Water: "water", rebuild.Flight: "flight or a grapple",
		rebuild.Pushed: "something pushed", rebuild.Lag: "a gap in the demo", rebuild.NotPlaying: "dead or not playing",
		rebuild.Teleport: "a teleport or respawn", rebuild.Cut: "a new level or view",
	}
	markKinds = [rebuild.Cut + 1]MarkKind{rebuild.JumpPad: PadMark, rebuild.Knockback: KnockbackMark, rebuild.Water: WaterMark, rebuild.Teleport: TeleportMark}
)

// judgeHops fills in the hops and the marks from a, which has been played to its end.
func (t *Track) judgeHops(a *game.Attempt) {
	const spell = 0.5 // seconds within which the same event is still the same one
	for _, h := range t.ticks.JudgeHops(a.Hops()) {
		doubt := doubtWords[h.Doubt]
		if h.Doubt == rebuild.Disturbed {
			doubt = eventWords[h.Event]
		} else if t.ridesIn(Stretch{h.From, h.To}) {
			h.Doubt, doubt = rebuild.Disturbed, "a lift or a moving floor"
		}
		t.Hops = append(t.Hops, Hop{h.Hop, h.From, h.To, doubt, h.Crouched, h.Doubt})
	}
	var until [len(markKinds)]float64
	for tick := range t.ticks.Len() {
		event, now := t.ticks.Event(tick), t.ticks.Seconds(tick)
		if markKinds[event] != "" && now >= until[event] {
			t.Marks = append(t.Marks, Mark{markKinds[event], tick + 1, a.Samples()[tick].Origin(), a.Samples()[tick+1].Origin()})
		}
		until[event] = now + spell
	}
}

// Name returns the player's name.
func (t *Track) Name() string { return t.File.Players[t.Player].Name }

// WholeSeconds returns the length as it is shown.
func (t *Track) WholeSeconds() int { return int(game.RoundTime(t.Seconds, 0)) }

// ShowsLandings reports whether the demo tells the air from the ground.
func (t *Track) ShowsLandings() bool { return t.ticks.Detail >= rebuild.Landings }

// Crouches reports whether the Jump flag of the tick with that index means crouch.
func (t *Track) Crouches(tick int) bool { return tick >= 0 && t.ticks.Crouches(tick) }

// Hop returns the hop with number, which counts from 1, or nil.
func (t *Track) Hop(number int) *Hop {
	if number < 1 || number > len(t.Hops) {
		return nil
	}
	return &t.Hops[number-1]
}

// PlainHops returns the hops that have no doubt, whose speed can be held to that of open ground.
func (t *Track) PlainHops() []Hop {
	return slices.DeleteFunc(slices.Clone(t.Hops), func(h Hop) bool { return h.Doubt != "" })
}

// PlainHopsIn returns the hops that lie wholly in run, and have no doubt.
func (t *Track) PlainHopsIn(run Run) []Hop {
	first, _ := slices.BinarySearchFunc(t.Hops, run.From, func(h Hop, from int) int { return h.From - from })
	end, _ := slices.BinarySearchFunc(t.Hops, run.To+1, func(h Hop, to int) int { return h.To - to })
	return slices.DeleteFunc(slices.Clone(t.Hops[first:max(first, end)]), func(h Hop) bool { return h.Doubt != "" })
}

// MeanHop returns the average of the plain hops in run, less any whose turn was forced by its sheet, which may be nil.
func (t *Track) MeanHop(run Run, sheet *timesheet.Sheet) Hop {
	return meanOf(slices.DeleteFunc(t.PlainHopsIn(run), func(h Hop) bool { return h.Note(sheet) != "" }))
}

func meanOf(hops []Hop) Hop {
	var sum ledger.Ledger
	var start, end, crouched float64
	for _, h := range hops {
		sum.Open.Number++
		sum.Total.Add(&h.Account)
		sum.Total.AirGain, sum.Total.Friction, sum.Total.Late = sum.Total.AirGain+h.AirGain, sum.Total.Friction+h.Friction, sum.Total.Late+h.Late
		start, end = start+h.StartSpeed, end+h.EndSpeed
		if h.Crouched {
			crouched += h.Lines[levels.JumpHeldDown]
		}
	}
	mean, count := Hop{Hop: sum.MeanHop(), Crouched: 2*crouched > sum.Total.Lines[levels.JumpHeldDown]}, float64(max(sum.Open.Number, 1))
	mean.StartSpeed, mean.EndSpeed = start/count, end/count
	return mean
}

// Title is [ledger.Title] for the line of cause in hop. It says no more than the demo shows.
func (t *Track) Title(cause levels.Cause, hop *Hop) string {
	switch {
	case cause == levels.JumpHeldDown && hop.Crouched:
		return "crouch held"
	case cause == levels.NoKey && t.seesOnlyPushes():
		return "no push"
	case cause == levels.LandingFriction && t.ticks.Detail < rebuild.EveryTick:
		return "the landing"
	case cause == levels.Contact:
		return "the world"
	case cause == levels.Rounding && t.ticks.Rules.Get(movement.SnapVelocity) != 0:
		return "snap and misses"
	case cause == levels.Rounding:
		return "small misses"
	}
	return ledger.Title(cause)
}

// seesOnlyPushes reports whether a key that gave no push has left no trace.
func (t *Track) seesOnlyPushes() bool { return t.ticks.Detail == rebuild.Flights && t.ticks.Inferred }
