package demo

import (
	"fmt"
	"math"
	"slices"

	"wishdir/game"
	"wishdir/game/demo/internal/demofile"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A Track is what is known of one player in a demo. It does not change.
type Track struct {
	File   *File
	Player int    // an index into the demo's
	Map    string // the first, if it has several
	// Seconds and Samples are as the demo has them, without repeats.
	Seconds float64
	Samples int
	Keys    KeySource
	// AirExplained is the share of the time in the air that the rebuilt ticks account for.
	AirExplained float64
	TimedRuns    []TimedRun
	// Hops has every one from a take-off to the next, as [Attempt.Hops] does at the end.
	Hops []Hop
	// Marks are in the order of their ticks.
	Marks []Mark

	ticks *rebuild.Ticks
}

// A KeySource says how a demo's keys are known.
type KeySource string

// The sources. With NoKeys there are no causes either.
const (
	RecordedKeys KeySource = "recorded"
	InferredKeys KeySource = "inferred"
	NoKeys       KeySource = "none"
)

// A TimedRun is one of DeFRaG's, between two positions of the attempt.
type TimedRun struct {
	From, To int
	Millis   int
}

// A Hop is a hop between two positions of the attempt.
type Hop struct {
	ledger.Hop
	From, To int
	// Doubt says in a few words why the hop is not judged, and is "" if it is.
	Doubt string
	// Crouched says that its JumpHeldDown line is mostly a crouch's.
	Crouched bool

	doubt rebuild.Doubt
}

// IsPlain reports whether nothing but the demo's kind keeps it from being judged.
func (h *Hop) IsPlain() bool { return h.doubt == rebuild.NoDoubt || h.doubt == rebuild.Unseen }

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

func newTrack(d *File, player int, ticks *rebuild.Ticks) *Track {
	p := &d.file.Players[player]
	f := &Track{
		File: d, Player: player, Map: d.file.Levels[p.Samples[0].Level].Map, Seconds: d.file.Duration(p), Samples: len(p.Samples),
		Keys: RecordedKeys, AirExplained: ticks.Explained / max(ticks.Air, 1e-9), ticks: ticks,
	}
	if ticks.Detail < rebuild.Flights {
		f.Keys = NoKeys
	} else if ticks.Inferred {
		f.Keys = InferredKeys
	}
	sample := 0
	reach := func(time float64) bool {
		ahead := slices.IndexFunc(p.Samples[sample:], func(s demofile.Sample) bool { return s.Time == time })
		sample += max(ahead, 0)
		return ahead >= 0
	}
	for _, run := range d.file.TimedRuns {
		if !reach(run.Start) {
			break
		}
		if from := ticks.TicksTo(sample); reach(run.Finish) {
			f.TimedRuns = append(f.TimedRuns, TimedRun{from, ticks.TicksTo(sample), run.Millis})
		}
	}
	return f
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

// judgeHops fills in what needs the attempt to have been played to its end.
func (f *Track) judgeHops(a *game.Attempt) {
	const spell = 0.5 // seconds within which the same event is still the same one
	for _, h := range f.ticks.Judge(a.Hops()) {
		doubt := doubtWords[h.Doubt]
		if h.Doubt == rebuild.Disturbed {
			doubt = eventWords[h.Event]
		}
		f.Hops = append(f.Hops, Hop{h.Hop, h.From, h.To, doubt, h.Crouched, h.Doubt})
	}
	var until [len(markKinds)]float64
	for tick := range f.ticks.Len() {
		event, now := f.ticks.Event(tick), f.ticks.Seconds(tick)
		if markKinds[event] != "" && now >= until[event] {
			f.Marks = append(f.Marks, Mark{markKinds[event], tick + 1, a.Samples()[tick].Origin(), a.Samples()[tick+1].Origin()})
		}
		until[event] = now + spell
	}
}

// Name returns the player's.
func (f *Track) Name() string { return f.File.Players[f.Player].Name }

// ShowsLandings reports whether the demo tells the air from the ground.
func (f *Track) ShowsLandings() bool { return f.ticks.Detail >= rebuild.Landings }

// Crouches reports whether the Jump flag of the tick with that index means crouch.
func (f *Track) Crouches(tick int) bool { return tick >= 0 && f.ticks.Crouches(tick) }

// Hop returns the one with a number, or nil.
func (f *Track) Hop(number int) *Hop {
	if number < 1 || number > len(f.Hops) {
		return nil
	}
	return &f.Hops[number-1]
}

// Judged returns the hops that have no doubt.
func (f *Track) Judged() []Hop {
	return slices.DeleteFunc(slices.Clone(f.Hops), func(h Hop) bool { return h.Doubt != "" })
}

// MeanHop returns the average of the judged hops.
func (f *Track) MeanHop() Hop {
	var sum ledger.Ledger
	var start, end, crouched float64
	for _, h := range f.Judged() {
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

// Title is [ledger.Title] for one of a hop's lines. It says no more than the demo shows.
func (f *Track) Title(cause levels.Cause, hop *Hop) string {
	switch {
	case cause == levels.JumpHeldDown && hop.Crouched:
		return "crouch held"
	case cause == levels.NoKey && f.seesOnlyPushes():
		return "no push"
	case cause == levels.LandingFriction && f.ticks.Detail < rebuild.EveryTick:
		return "the landing"
	case cause == levels.Contact:
		return "the world"
	case cause == levels.Rounding && f.ticks.Rules.Get(movement.SnapVelocity) != 0:
		return "snap and misses"
	case cause == levels.Rounding:
		return "small misses"
	}
	return ledger.Title(cause)
}

// seesOnlyPushes is true where a key that gave no push has left no trace.
func (f *Track) seesOnlyPushes() bool { return f.ticks.Detail == rebuild.Flights && f.ticks.Inferred }

// Coverage says how much the coach had to go by.
func (f *Track) Coverage() string {
	if len(f.Hops) == 0 {
		return "No hops."
	} else if f.Keys == NoKeys {
		return fmt.Sprintf("Speeds only: %s, and none judged.", game.Count(float64(len(f.Hops)), "hop"))
	}
	return fmt.Sprintf("Judged %d of %s; %.0f%% of air time explained.", len(f.Judged()), game.Count(float64(len(f.Hops)), "hop"), math.Floor(100*f.AirExplained+1e-9))
}

// Caveats are sentences on what the demo does not tell.
func (f *Track) Caveats() (caveats []string) {
	file := f.File.file
	add := func(applies bool, text string) {
		if applies {
			caveats = append(caveats, text)
		}
	}
	if file.Fault != nil {
		add(true, fmt.Sprintf("Not all of the file could be read: %v. This is what there was.", file.Fault))
	}
	add(f.ticks.Shortened, "Only the first two hours are shown.")
	add(f.ticks.Detail == rebuild.SpeedsOnly, "A server's demo has no keys or velocities, so no cause can be named.")
	add(f.ticks.Detail == rebuild.Landings, "It has too few samples a second for any cause to be named.")
	add(f.Keys == InferredKeys, "The keys are inferred, not recorded.")
	add(f.seesOnlyPushes(), "A key that gave no push leaves no trace, so no key, the wrong key and forward held all count as no push.")
	add(file.Format == demofile.DEM, "A .dem does not record the physics, so the defaults are assumed.")
	add(f.Keys != NoKeys && f.ticks.Air > 1 && f.AirExplained < 0.5, "Under half of the air time is explained: its physics may not be one that wishdir knows.")
	add(len(file.Levels) > 1, fmt.Sprintf("It has %d levels, shown one after another.", len(file.Levels)))
	return caveats
}
