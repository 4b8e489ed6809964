package movement

// IsLiveIn reports whether a touch can still set off the part with id in s. It is false for one that has been removed, a hurt that
// is switched off, a switch that has had its one use, and an item that is not there. A trigger with no part is always live.
func (w *World) IsLiveIn(s *State, id PartID) bool {
	p, works := w.machinery.part(id), w.worksOf(s)
	if p == nil {
		return true
	} else if works.marked(p.goneMark) {
		return false
	}
	switch role := p.Role.(type) {
	case *Hurt:
		return role.Off == (role.Switchable && works.marked(p.mark))
	case *Switch:
		return !role.Once || !works.marked(p.mark)
	case *Item:
		there, _ := w.ItemIn(s, id)
		return there
	}
	return true
}
