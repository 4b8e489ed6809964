package game

const FreePlayMemory = freePlayMemory

func (a *Attempt) Now() Moment         { return a.now }
func (a *Attempt) GateTicks() []int    { return a.gateTicks }
func (a *Attempt) Snapshots() []Moment { return a.snapshots }
