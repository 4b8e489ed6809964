package movement

// A placement is where a map's solid entity is.
type placement struct {
	offset Vec   // at the start
	mover  *part // or nil
}

// at returns the entity's offset as works have it, and false if it is not there to be struck. For nil works see [World.Body].
func (p *placement) at(works *Works) (_ Vec, solid bool) {
	switch {
	case p.mover == nil:
		return p.offset, true
	case works == nil:
		return p.offset, !p.mover.mover.OpensByItself
	}
	return works.offsetOf(p.mover), works.passable != p.mover.id && !works.marked(p.mover.goneMark)
}

func (p *placement) id() PartID {
	if p.mover == nil {
		return 0
	}
	return p.mover.id
}

// swept returns the box round all the places that area, which moves with the entity, can have.
func (p *placement) swept(area box) box {
	all := box{area.low.Add(p.offset), area.high.Add(p.offset)}
	if p.mover != nil {
		for _, offset := range p.mover.mover.Stops() {
			all = all.including(area.low.Add(offset), area.high.Add(offset))
		}
	}
	return all
}
