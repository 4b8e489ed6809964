package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"wishdir/game/intake"
	"wishdir/game/library"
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

// describeMaps describes the maps in file as a server would play them, with the files that lie beside them. It goes on
// after a bad map or file.
func describeMaps(file intake.File) (string, error) {
	opened, err := file.OpenMaps(nil)
	if err != nil {
		return "", err
	}
	defer opened.Close()
	var texts []string
	var faults []error
	for _, name := range opened.Names() {
		data, err := opened.Bytes(name)
		if faults = append(faults, err); err != nil {
			continue
		}
		played, err := library.OnAServer(name, data, opened.Beside(name))
		faults = append(faults, err)
		for _, each := range played {
			m, err := maps.Parse(each.Name, each.Data, nil)
			if err != nil {
				faults = append(faults, opened.Fault(name, each.Blame(err)))
				continue
			}
			text, err := describeMap(m, each)
			texts, faults = append(texts, text), append(faults, err)
		}
	}
	return strings.Join(texts, "\n"), errors.Join(faults...)
}

// describeMap describes m, which has been parsed from served.
func describeMap(m *maps.Map, served library.ServedMap) (string, error) {
	var text strings.Builder
	fmt.Fprintf(&text, "map %s: %q, format %s\nhash: %016x\n", m.Name, m.Title, m.Format, m.Hash)
	fmt.Fprintf(&text, "bounds: %s to %s, gravity %g\n", formatPlace(m.Low), formatPlace(m.High), m.Gravity)
	if m.Quake3 {
		fmt.Fprintf(&text, "surfaces: %d, brushes: %d, blocking facets of patches: %d\n", m.Surfaces, m.Solids, m.Facets)
	} else {
		fmt.Fprintf(&text, "faces: %d, clip nodes: %d\n", m.Surfaces, m.Solids)
	}
	if served.EntityFile != "" {
		fmt.Fprintf(&text, "entities: from %q\n", served.EntityFile)
	}
	clocks, err := clocksOf(m, served.Routes)
	if err != nil {
		return text.String(), err
	}
	fmt.Fprintf(&text, "clocks: %s\n", listOrNone(clocks))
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

func listOrNone(parts []string) string { return cmp.Or(strings.Join(parts, ", "), "none") }

// clocksOf names each way in which a run on m can be timed, in any ruleset. filed are the routes in its files.
func clocksOf(m *maps.Map, filed []maps.Route) (clocks []string, err error) {
	add := func(has bool, name string) {
		if has && !slices.Contains(clocks, name) {
			clocks = append(clocks, name)
		}
	}
	var routes []maps.Route
	for _, ruleset := range m.Rulesets() {
		stage, err := m.Stage(maps.Usual(ruleset))
		if err != nil {
			return nil, err
		}
		add(stage.Has(movement.StopClock) && m.Quake3, "DeFRaG timers")
		add(stage.Has(movement.StopClock) && !m.Quake3, "the exit")
		add(m.HasFlags(ruleset), "fast caps (red to blue and blue to red)")
		if ruleset == movement.QuakeWorld {
			routes = slices.Concat(stage.Routes, filed)
		}
	}
	for _, route := range routes {
		clocks = append(clocks, fmt.Sprintf("KTX route %q", route.Name))
	}
	return clocks, nil
}

// describeRoutes describes file, which is a .route.
func describeRoutes(file intake.File) (string, error) {
	routes, err := maps.ParseRoutes(file.Name, file.Data)
	var text strings.Builder
	for _, r := range routes {
		weapons := fmt.Sprint(r.Weapons)
		if r.HoldFire > 0 {
			weapons += fmt.Sprintf(" from %g s", r.HoldFire)
		}
		fmt.Fprintf(&text, "route %q: %q, timeout %g, weapons %s\n  start: %s with yaw %g\n", r.Name, r.About, r.Timeout, weapons, formatPlace(r.Start.Origin), r.Start.Yaw+0)
		for _, node := range r.Nodes {
			fmt.Fprintf(&text, "  node: %s to %s\n", formatPlace(node.Low), formatPlace(node.High))
		}
		if len(r.Marked.Failing)+len(r.Marked.Finishing) > 0 {
			fmt.Fprintf(&text, "  teleporters: failing %q, finishing %q\n", r.Marked.Failing, r.Marked.Finishing)
		}
	}
	return text.String(), err
}

// describeEntities describes file, which is a .ent.
func describeEntities(file intake.File) (string, error) {
	count, err := maps.CountEntities(file.Name, file.Data)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("Entities: %d. Check the .bsp that it lies beside to see what they do.\n", count), nil
}

var effectTitles = [...]string{
	movement.Teleport: "teleporters", movement.Push: "pushers", movement.Pad: "jump pads", movement.Kill: "deadly",
	movement.StartClock: "start timers", movement.Checkpoint: "checkpoints", movement.StopClock: "finishes",
	movement.Harm: "harmful", movement.Boost: "changes of speed",
}

func describeStage(stage *maps.Stage) string {
	var text strings.Builder
	line := func(title string, parts ...string) {
		fmt.Fprintf(&text, "  %s: %s\n", title, listOrNone(parts))
	}
	first := stage.Starts[0]
	line("starts", fmt.Sprintf("%d, the first at %s with yaw %g", len(stage.Starts), formatPlace(first.Origin), first.Yaw+0))
	var triggers, liquids []string
	for kind, title := range effectTitles {
		if count := countTriggers(stage, movement.EffectKind(kind)); count > 0 && title != "" {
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
	line("moving", countMovers(stage)...)
	line("to pick up", namePickups(stage)...)
	line("standing still", fmt.Sprintf("doors %d, lifts and other movers %d", stage.Shut, stage.Stuck))
	line("not supported", slices.Concat(stage.Idle, stage.Unsupported)...)
	for _, note := range stage.Notes() {
		line("note", note)
	}
	return text.String()
}

func countMovers(stage *maps.Stage) (counts []string) {
	for kind, title := range [...]string{movement.Door: "doors", movement.Lift: "lifts", movement.Button: "buttons", movement.Train: "trains", movement.Bobber: "bobbing platforms"} {
		others := func(m maps.Mover) bool { return m.Kind != movement.MoverKind(kind) || m.Shut }
		if count := len(slices.DeleteFunc(slices.Clone(stage.Movers), others)); count > 0 {
			counts = append(counts, fmt.Sprintf("%s %d", title, count))
		}
	}
	return counts
}

func namePickups(stage *maps.Stage) (names []string) {
	for _, item := range stage.Items {
		if item.Part != 0 && !slices.Contains(names, item.Name) {
			names = append(names, item.Name)
		}
	}
	return names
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
