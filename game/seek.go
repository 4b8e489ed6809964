package game

// SeekAlong is [Attempt.Seek] for a, which is a clone of whole, an attempt at its end. It goes far
// ahead by copying what whole has played, unless their gauges differ.
func SeekAlong(a, whole *Attempt, tick int) {
	if i := min(tick, whole.Tick()) / snapshotEvery; i*snapshotEvery > a.Tick() && a.GaugeTerms == whole.GaugeTerms {
		a.now = whole.snapshots[i]
		a.samples = append(a.samples, whole.samples[len(a.samples):a.now.Tick+1]...)
		a.hops, a.landings = append(a.hops[:0], whole.hops...), append(a.landings[:0], whole.landings...)
		copy(a.gateTicks, whole.gateTicks)
		a.dropWhatIsAhead()
	}
	a.Seek(tick)
}

// ChangeSource has source make a's ticks from now on. amend must bring each moment that a keeps into line with that.
func ChangeSource(a *Attempt, source Source, amend func(*Moment)) {
	a.source = source
	for i := range a.snapshots {
		amend(&a.snapshots[i])
	}
	amend(&a.now)
}
