package progress

// Technique holds the figures of how a run was played. Each is nil or 0 if the run does not show it.
type Technique struct {
	// Left and Right are the percentage of the possible gain that was won in the air
	// with that side key down.
	Left  *float64 `json:"left,omitempty"`
	Right *float64 `json:"right,omitempty"`
	// KeyLag is how many milliseconds after the mouse turned back the side key changed,
	// at the median switch. It is negative if the key came first.
	KeyLag *float64 `json:"key_lag,omitempty"`
	// Jumps counts the landings while hopping, and OnTime those with a jump at once.
	Jumps  int `json:"jumps,omitempty"`
	OnTime int `json:"on_time,omitempty"`
	// CircleJump is the fastest take-off from a run-up, if that was over running speed.
	CircleJump float64 `json:"circle_jump,omitempty"`
}
