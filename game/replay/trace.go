// Package replay reads and writes recordings of play.
package replay

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	stdmaps "maps"
	"slices"
	"strings"

	"wishdir/levels/maps"
	"wishdir/levels/textfile"
	"wishdir/movement"
)

const (
	// MaxTraceBytes bounds a trace file, before and after unpacking.
	MaxTraceBytes = 64 << 20

	traceFormat = 1
	mostSolids  = 20000
	mostLiquids = 1000
	mostSpeed   = 1e5
)

// A Trace is a self-contained run: rules, geometry, a start and a command a tick.
type Trace struct {
	Name, About string
	Rules       movement.Rules
	Solids      []movement.Solid
	Pools       []movement.Pool
	// Map is the file name of the real map that takes the place of Solids and Pools, or "". It is never a
	// path. World is then nil, until the caller has found that map and called [Trace.PutOn].
	Map string
	// Setup is how the map stands. The settings alone decide the physics.
	Setup    maps.Setup
	World    *movement.World
	Start    movement.State
	Commands []movement.Command
	// States may be empty. Otherwise it holds what each command is expected to give.
	States []Motion

	setsGravity bool
}

// A Motion is as much of a state as a trace records after a tick.
type Motion struct {
	Origin, Velocity movement.Vec
	OnGround         bool
}

// MotionOf returns that of s.
func MotionOf(s movement.State) Motion { return Motion{s.Origin, s.Velocity, s.OnGround} }

// PutOn gives t the world of its map, and that map's gravity unless its settings have their own.
func (t *Trace) PutOn(world *movement.World, gravity float64) error {
	if t.World = world; t.setsGravity {
		return nil
	}
	return t.Rules.Set(movement.Gravity, gravity)
}

// The JSON form. A nil pointer is a missing key or a null.
type (
	traceFile struct {
		Format   any            `json:"format"`
		Name     string         `json:"name"`
		About    string         `json:"about"`
		Ruleset  string         `json:"ruleset"`
		Settings map[string]any `json:"settings"`
		Solids   []traceSolid   `json:"solids"`
		Liquids  []traceLiquid  `json:"liquids,omitempty"`
		Map      string         `json:"map,omitempty"`
		traceSetup
		Start  *traceStart `json:"start"`
		Inputs [][]number  `json:"inputs"`
		States [][]number  `json:"states,omitempty"`
	}
	traceSolid struct {
		Poly   [][]number `json:"poly"`
		Bottom *float64   `json:"bottom"`
		Top    *float64   `json:"top"`
		Slope  []number   `json:"slope,omitempty"`
		Slick  flag       `json:"slick,omitempty"`
	}
	traceLiquid struct {
		traceSolid
		Kind string `json:"kind"`
	}
)

// ParseTrace reads data, a trace in JSON, plain or gzipped. Errors begin with name.
func ParseTrace(name string, data []byte) (*Trace, error) {
	if bytes.HasPrefix(data, []byte{0x1F, 0x8B}) {
		unpacker, err := gzip.NewReader(bytes.NewReader(data))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if data, err = textfile.ReadFrom(name, unpacker, MaxTraceBytes); err != nil {
			return nil, err
		}
	}
	if err := textfile.CheckText(name, data); err != nil {
		return nil, err
	}
	text := textfile.Decode(data)
	var file traceFile
	err := json.Unmarshal([]byte(text), &file)
	if format, isNumber := file.Format.(float64); file.Format != nil && !isNumber {
		return nil, fmt.Errorf(`%s: "format" must be the number %d`, name, traceFormat)
	} else if isNumber && format != traceFormat {
		return nil, fmt.Errorf("%s: trace format %g is not known: this wishdir reads format %d", name, format, traceFormat)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, explainJSON(text, err))
	}
	trace, err := file.trace()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return trace, nil
}

func (f *traceFile) trace() (*Trace, error) {
	switch {
	case f.Ruleset == "":
		return nil, errors.New(`this is not a trace: "ruleset" is missing`)
	case f.Start == nil:
		return nil, errors.New(`"start" is missing`)
	case f.Inputs == nil:
		return nil, errors.New(`"inputs" is missing`)
	case len(f.Solids) > mostSolids:
		return nil, fmt.Errorf("there are %d solids, and the limit is %d", len(f.Solids), mostSolids)
	case len(f.Liquids) > mostLiquids:
		return nil, fmt.Errorf("there are %d liquids, and the limit is %d", len(f.Liquids), mostLiquids)
	case f.Map != "" && len(f.Solids)+len(f.Liquids) > 0:
		return nil, errors.New(`"map" takes the place of "solids" and "liquids": remove one or the other`)
	}
	t := &Trace{Name: textfile.Plain(f.Name, 80), About: textfile.Plain(f.About, 400)}
	for _, read := range []func(*Trace) error{f.readRules, f.traceSetup.read, f.readWorld, f.Start.read, f.readInputs, f.readStates} {
		if err := read(t); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func (f *traceFile) readRules(t *Trace) error {
	ruleset, err := movement.ParseRuleset(strings.TrimSpace(f.Ruleset))
	if err != nil {
		return err
	}
	t.Rules = ruleset.Rules()
	for _, name := range slices.Sorted(stdmaps.Keys(f.Settings)) {
		setting, known := movement.LookupSetting(name)
		if !known {
			var names []string
			for _, s := range ruleset.Settings() {
				names = append(names, s.String())
			}
			return fmt.Errorf("settings: %q is unknown; %s", name, textfile.Suggest(name, names))
		}
		if !ruleset.Has(setting) {
			continue // the format lets a trace carry settings that have no effect
		}
		value, ok := f.Settings[name].(float64)
		if on, isBool := f.Settings[name].(bool); isBool {
			value, ok = float64(bit(on)), true
		}
		if !ok {
			return fmt.Errorf("settings: %s must be a number, true or false", setting)
		}
		if err := t.Rules.Set(setting, value); err != nil {
			return fmt.Errorf("settings: %w", err)
		}
		t.setsGravity = t.setsGravity || setting == movement.Gravity
	}
	return nil
}

func (f *traceFile) readWorld(t *Trace) error {
	if t.Map = textfile.Plain(f.Map, 200); t.Map != "" {
		return nil
	}
	for i, s := range f.Solids {
		solid, err := s.solid()
		if err != nil {
			return fmt.Errorf("solid %d: %w", i+1, err)
		}
		t.Solids = append(t.Solids, solid)
	}
	for i, l := range f.Liquids {
		pool, err := l.pool()
		if err != nil {
			return fmt.Errorf("liquid %d: %w", i+1, err)
		}
		t.Pools = append(t.Pools, pool)
	}
	dry, err := movement.NewWorld(t.Solids)
	if err != nil {
		return err
	}
	t.World, err = dry.WithPools(t.Pools)
	return err
}

func (s *traceSolid) solid() (movement.Solid, error) {
	if s.Bottom == nil || s.Top == nil {
		return movement.Solid{}, errors.New(`it needs a "bottom" and a "top"`)
	}
	solid := movement.Solid{Bottom: *s.Bottom, Top: *s.Top, Slick: bool(s.Slick)}
	for _, corner := range s.Poly {
		if !isRow(corner, 2) {
			return solid, errors.New(`each corner of "poly" must be 2 numbers`)
		}
		solid.Outline = append(solid.Outline, [2]float64{float64(corner[0]), float64(corner[1])})
	}
	if s.Slope != nil {
		if !isRow(s.Slope, 2) {
			return solid, errors.New(`"slope" must be 2 numbers`)
		}
		solid.Slope = [2]float64{float64(s.Slope[0]), float64(s.Slope[1])}
	}
	return solid, nil
}

func (l *traceLiquid) pool() (movement.Pool, error) {
	for liquid := movement.Water; liquid <= movement.Lava; liquid++ {
		if strings.EqualFold(strings.TrimSpace(l.Kind), liquid.String()) {
			solid, err := l.solid()
			return movement.Pool{Solid: solid, Liquid: liquid}, err
		}
	}
	return movement.Pool{}, errors.New(`"kind" must be "water", "slime" or "lava"`)
}

func (f *traceFile) readStates(t *Trace) error {
	for i, row := range f.States {
		if !isRow(row, 7) {
			return fmt.Errorf("state %d: a row must be 7 numbers: x, y, z, vx, vy, vz, on ground", i+1)
		}
		t.States = append(t.States, Motion{vec(row), vec(row[3:]), row[6] != 0})
	}
	return nil
}

// Run plays the commands, and returns the motion after each.
func (t *Trace) Run() []Motion {
	states := make([]Motion, len(t.Commands))
	state, report := t.Start, movement.Report{}
	for i := range t.Commands {
		state.Advance(&t.Rules, t.World, &t.Commands[i], &report)
		states[i] = MotionOf(state)
	}
	return states
}
