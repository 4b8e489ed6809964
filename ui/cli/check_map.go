package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wishdir/game/intake"
	"wishdir/levels/maps"
	"wishdir/movement"
)

func parseMap(opened *intake.MapFile, name string) (*maps.Map, error) {
	data, err := opened.Bytes(name)
	if err != nil {
		return nil, err
	}
	m, err := maps.Parse(name, data, nil)
	if err != nil {
		return nil, opened.Fault(name, err)
	}
	return m, nil
}

// checkOpens returns an error if the game could open no map from file. If file holds several,
// none is parsed, since the game asks which to read.
func checkOpens(file intake.File) error {
	opened, err := file.OpenMaps(nil)
	if err != nil {
		return err
	}
	defer opened.Close()
	if names := opened.Names(); len(names) == 1 {
		_, err = parseMap(opened, names[0])
	}
	return err
}

// describeMaps goes on after a bad map in an archive.
func describeMaps(file intake.File) (string, error) {
	opened, err := file.OpenMaps(nil)
	if err != nil {
		return "", err
	}
	defer opened.Close()
	var texts []string
	var faults []error
	for _, name := range opened.Names() {
		m, err := parseMap(opened, name)
		if err == nil {
			var text string
			text, err = describeMap(m)
			texts = append(texts, text)
		}
		faults = append(faults, err)
	}
	return strings.Join(texts, "\n"), errors.Join(faults...)
}

func describeMap(m *maps.Map) (string, error) {
	var text strings.Builder
	fmt.Fprintf(&text, "map %s: %q, format %s\nhash: %016x\n", m.Name, m.Title, m.Format, m.Hash)
	fmt.Fprintf(&text, "bounds: %s to %s, gravity %g\n", formatPlace(m.Low), formatPlace(m.High), m.Gravity)
	if m.Quake3 {
		fmt.Fprintf(&text, "surfaces: %d, brushes: %d, blocking facets of patches: %d\n", m.Surfaces, m.Solids, m.Facets)
	} else {
		fmt.Fprintf(&text, "faces: %d, clip nodes: %d\n", m.Surfaces, m.Solids)
	}
	// Rulesets can have different entities. Those that have the same share a description.
	var descriptions, rulesets []string
	for _, ruleset := range m.Rulesets() {
		stage, err := m.Stage(maps.Usual(ruleset))
		if err != nil {
			return text.String(), err
		}
		description := describeStage(stage)
		if i := slices.Index(descriptions, description); i >= 0 {
			rulesets[i] += ", " + ruleset.String()
		} else {
			descriptions, rulesets = append(descriptions, description), append(rulesets, ruleset.String())
		}
	}
	for i, description := range descriptions {
		fmt.Fprintf(&text, "under %s:\n%s", rulesets[i], description)
	}
	return text.String(), nil
}

var effectTitles = [...]string{
	movement.Teleport: "teleporters", movement.Push: "pushers", movement.Pad: "jump pads", movement.Kill: "deadly",
	movement.StartClock: "start timers", movement.Checkpoint: "checkpoints", movement.StopClock: "finishes",
}

func describeStage(stage *maps.Stage) string {
	var text strings.Builder
	line := func(title string, parts ...string) {
		if len(parts) == 0 {
			parts = []string{"none"}
		}
		fmt.Fprintf(&text, "  %s: %s\n", title, strings.Join(parts, ", "))
	}
	first := stage.Starts[0]
	line("starts", fmt.Sprintf("%d, the first at %s with yaw %g", len(stage.Starts), formatPlace(first.Origin), first.Yaw+0))
	var triggers, liquids []string
	for kind, title := range effectTitles {
		if count := countTriggers(stage, movement.EffectKind(kind)); count > 0 {
			triggers = append(triggers, fmt.Sprintf("%s %d", title, count))
		}
	}
	line("triggers", triggers...)
	for _, liquid := range []movement.Liquid{movement.Water, movement.Slime, movement.Lava} {
		if slices.ContainsFunc(stage.Faces, func(f maps.Face) bool { return f.Liquid == liquid }) {
			liquids = append(liquids, liquid.String())
		}
	}
	line("liquids", liquids...)
	line("standing still", fmt.Sprintf("doors %d, lifts and other movers %d", stage.Doors, stage.Lifts))
	line("not supported", slices.Concat(stage.Weapons, stage.Unsupported)...)
	for _, note := range stage.Notes() {
		line("note", note)
	}
	return text.String()
}

func countTriggers(stage *maps.Stage, kind movement.EffectKind) (count int) {
	for _, trigger := range stage.Triggers {
		if slices.ContainsFunc(trigger.Effects, func(e movement.Effect) bool { return e.Kind == kind }) {
			count++
		}
	}
	return count
}

func formatPlace(at movement.Vec) string {
	return fmt.Sprint([3]float32{float32(at.X), float32(at.Y), float32(at.Z)})
}
