package demo

// MarkAt returns what moved the player, other than their keys, on the tick with that index, or "".
func (t *Track) MarkAt(tick int) MarkKind { return markKinds[t.ticks.Event(tick)] }
