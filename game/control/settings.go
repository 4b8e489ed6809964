package control

import "slices"

// An Action is something that inputs can be bound to.
type Action uint8

// The actions.
const (
	Forward Action = iota
	Back
	Left
	Right
	Jump
	Run
	TurnLeft
	TurnRight
	Fire
	Crouch
	LookUp
	LookDown
	Rocket
	Grenade
	Plasma
	Restart
	Pause
	Help
	Camera
	Instruments
	Physics
	Rewind
	SaveSpot
	LoadSpot
	Watch
	Next
	Fullscreen
	FrameStats
	actionCount
)

var actionNames = [actionCount]string{
	"forward", "back", "left", "right", "jump", "run", "turn_left", "turn_right",
	"fire", "crouch", "look_up", "look_down", "rocket", "grenade", "plasma",
	"restart", "pause", "help",
	"camera", "instruments", "physics", "rewind", "save_spot", "load_spot", "watch", "next", "fullscreen", "frame_stats",
}

// Actions lists every action.
func Actions() []Action {
	all := make([]Action, actionCount)
	for i := range all {
		all[i] = Action(i)
	}
	return all
}

// String returns the action's key in config.toml.
func (a Action) String() string { return actionNames[a] }

// Bindings list the inputs of each action. Copies share the lists, so replace a
// list and never change one.
type Bindings [actionCount][]Input

// Opposites says what two opposite keys do when both are held.
type Opposites uint8

// Cancel is what the games do. LastWins is what a null-bind script does.
const (
	Cancel Opposites = iota
	LastWins
)

// Moves are what the direction keys ask for in Quake and QuakeWorld. Quake III
// uses only AlwaysRun.
type Moves struct {
	Forward, Back, Side float64 // units a second
	RunFactor           float64 // the run key multiplies all three by this
	AlwaysRun           bool
	RunKind             RunKind // what AlwaysRun does
}

// A RunKind is one of the two ways in which Quake's clients run always.
type RunKind uint8

const (
	// ForwardOnly is the original game's option: it lifts Forward and Back to 400.
	ForwardOnly RunKind = iota
	// EveryMove is cl_alwaysrun 1, or a bare +speed: as if the run key were held, and that key walks.
	EveryMove
)

// Settings are the player's choices about the controls.
type Settings struct {
	Keys        Bindings
	Moves       Moves
	Opposites   Opposites
	Sensitivity float64
	MouseYaw    float64 // degrees a count at sensitivity 1: Quake's m_yaw
	MousePitch  float64 // the same for looking down: m_pitch. Below 0 it is inverted
	TurnSpeed   float64 // of the turn keys, in degrees a second
	LookSpeed   float64 // the same for the keys that look up and down
}

// DegreesPerCount returns how far one count of the mouse turns the view.
func (s *Settings) DegreesPerCount() float64 { return s.Sensitivity * s.MouseYaw }

// LookupAction returns the action whose key in config.toml is name.
func LookupAction(name string) (Action, bool) {
	index := slices.Index(actionNames[:], name)
	return Action(max(index, 0)), index >= 0
}
