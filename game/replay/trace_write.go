package replay

import (
	"bytes"
	"encoding/json"

	"wishdir/movement"
)

// Marshal returns the trace in the JSON trace format, with a row a line. Only
// settings that differ from the ruleset's are written.
func (t *Trace) Marshal() ([]byte, error) {
	ruleset := t.Rules.Ruleset()
	file := traceFile{
		Format: traceFormat, Name: t.Name, About: t.About, Ruleset: ruleset.String(), Settings: map[string]any{},
		Map: t.Map, Solids: []traceSolid{}, Inputs: [][]number{},
		Start: traceStartOf(&t.Start),
	}
	if t.Map != "" {
		file.traceSetup = traceSetupOf(&t.Setup)
	}
	standard := ruleset.Rules()
	for _, s := range ruleset.Settings() {
		switch {
		case t.Rules.Get(s) == standard.Get(s) && (s != movement.Gravity || t.Map == ""): // a map has a gravity of its own
		case s.IsSwitch():
			file.Settings[s.String()] = t.Rules.On(s)
		default:
			file.Settings[s.String()] = t.Rules.Get(s)
		}
	}
	for _, s := range t.Solids {
		file.Solids = append(file.Solids, traceSolidOf(s))
	}
	for _, p := range t.Pools {
		file.Liquids = append(file.Liquids, traceLiquid{traceSolidOf(p.Solid), p.Liquid.String()})
	}
	for _, c := range t.Commands {
		file.Inputs = append(file.Inputs, rowOf(c))
	}
	for _, s := range t.States {
		file.States = append(file.States, append(append(row(s.Origin), row(s.Velocity)...), bit(s.OnGround)))
	}
	text, err := json.Marshal(file)
	if err != nil {
		return nil, err
	}
	// Quotes inside the labels are escaped, so this finds the real key.
	head, rows, _ := bytes.Cut(text, []byte(`"inputs":[`))
	rows = bytes.ReplaceAll(rows, []byte("],"), []byte("],\n"))
	return bytes.Join([][]byte{head, []byte("\n\"inputs\":[\n"), rows, []byte("\n")}, nil), nil
}

func traceSolidOf(s movement.Solid) traceSolid {
	solid := traceSolid{Bottom: &s.Bottom, Top: &s.Top, Slick: flag(s.Slick)}
	for _, p := range s.Outline {
		solid.Poly = append(solid.Poly, []number{number(p[0]), number(p[1])})
	}
	if s.Slope != [2]float64{} {
		solid.Slope = []number{number(s.Slope[0]), number(s.Slope[1])}
	}
	return solid
}

func row(v movement.Vec) []number { return []number{number(v.X), number(v.Y), number(v.Z)} }
