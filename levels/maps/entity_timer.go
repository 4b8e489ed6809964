package maps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

// delayOf returns the seconds for which e, a target_delay, waits.
func delayOf(e *entity) float64 { return cmp.Or(e.numberOr("delay", e.Number("wait")), 1) }

func delay(b *stageBuilder, e *entity) {
	b.cast(e, &movement.Delay{Wait: movement.Seconds(delayOf(e))})
}

func relayAfterDelay(f *firing, e *entity, delayMillis int) {
	relay(f, e, delayMillis+millisOf(delayOf(e)))
}

func alwaysFires(b *stageBuilder, e *entity) {
	b.cast(e, &movement.Delay{StartsOn: true, Deaf: true})
	b.unprompted = append(b.unprompted, e)
}

func timer(b *stageBuilder, e *entity) {
	const startsOn = 1
	b.cast(e, &movement.Timer{Wait: movement.Seconds(e.numberOr("wait", 1)), StartsOn: e.Flag(startsOn)})
	if e.Flag(startsOn) {
		b.unprompted = append(b.unprompted, e)
	}
}

// A managed is one entry of a target_multimanager.
type managed struct {
	name  string
	after float64 // seconds
}

// entriesOf returns those of e in the order of their times, or nil unless it is a target_multimanager.
func entriesOf(e *entity) (entries []managed) {
	const most, addsWait, staggers = 40, 4, 8
	wait, count := e.Number("wait"), int(e.Number("count"))
	for number := 1; number <= most && e.Class() == "target_multimanager" && (count <= 0 || len(entries) < count); number++ {
		value := e.Entity[fmt.Sprintf("target%02d", number)]
		seconds, name, timed := strings.Cut(value, ":")
		own := bsp.Entity{"seconds": seconds}.Number("seconds")
		if !timed {
			name, own = value, 0
		}
		switch {
		case value == "":
			continue
		case e.Flag(staggers):
			own += float64(float64(number) * wait)
		case e.Flag(addsWait) || !timed:
			own += wait
		}
		entries = append(entries, managed{strings.TrimSpace(name), own})
	}
	slices.SortStableFunc(entries, func(a, b managed) int { return cmp.Compare(a.after, b.after) })
	return entries
}

func multimanager(b *stageBuilder, e *entity) {
	sequence := &movement.Sequence{}
	b.cast(e, sequence)
	b.whenAllAreCast(func() {
		for _, entry := range e.entries {
			sequence.Entries = append(sequence.Entries, movement.Entry{After: movement.Seconds(entry.after), Targets: b.partsNamed(entry.name)})
		}
	})
}

func relayToEntries(f *firing, e *entity, delayMillis int) {
	for _, entry := range e.entries {
		f.reach(f.builder.named(entry.name), delayMillis+millisOf(entry.after))
	}
}
