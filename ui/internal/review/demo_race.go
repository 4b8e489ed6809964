package review

import (
	"slices"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/movement/slow"
)

// raceDemo races the demo's timed run by the map's own clock, if it has one. Otherwise it races from just before the hopping begins.
func (v *demoRun) raceDemo() {
	run, timed := v.track.BestRun()
	if !timed || v.track.MapAt(run.From) != v.shownMap.name {
		v.raceHops()
		return
	}
	whole, catalog := v.shownMap.level, *v.env.Career.Catalog
	files := slices.DeleteFunc(slices.Clone(v.env.Maps.Races(whole.Map.Hash)), func(l *levels.File) bool { return l.Ruleset != whole.Ruleset })
	v.env.Load("Opening the race", func(monitor slow.Monitor) func() {
		var fastCaps []*levels.Level
		for i, file := range files {
			if level, err := catalog.Load(file, monitor.Step(i, len(files))); err == nil { // one that fails is not the demo's
				fastCaps = append(fastCaps, level)
			}
		}
		fastCap, start, isFastCap := v.track.FastCapOf(run, fastCaps)
		ownStart := whole.Spots[0]
		ownStart.Gear = v.track.GearToRace(whole, run)
		return func() {
			switch {
			case isFastCap:
				v.raceRun(run, fastCap, start)
			case whole.Map.Timed:
				v.raceRun(run, whole, ownStart)
			default:
				v.raceHops()
			}
		}
	})
}

// raceRun opens level at start, with run as a ghost that waits for the clock.
func (v *demoRun) raceRun(run demo.TimedRun, level *levels.Level, start levels.Spot) {
	v.paused = true
	v.env.Open.RaceGhost(level, start, game.NewGhostAtLine(v.opened.Who, v.whole, run.From))
}

func (v *demoRun) raceHops() {
	const runUp = 0.5 // seconds
	from, _ := v.track.Highlight()
	if from = max(0, from-int(runUp/v.run.Rules().TickSeconds())); v.track.MapAt(from) != v.shownMap.name {
		from = v.run.Tick()
	}
	if h, err := v.track.HandOver(v.shownMap.level, from); !v.warn(err) {
		h.LeadIn = nil // so both wait for the player's first key
		v.playFrom(h)
	}
}
