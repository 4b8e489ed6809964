package quakecfg

import (
	"maps"
	"slices"
	"strings"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels/textfile"
)

// actionCommands is indexed by the actions that an import binds.
var actionCommands = [...]string{
	control.Forward: "+forward", control.Back: "+back", control.Left: "+moveleft", control.Right: "+moveright",
	control.Jump: "+jump", control.Run: "+speed", control.TurnLeft: "+left", control.TurnRight: "+right",
	control.Fire: "+attack", control.Crouch: "+movedown", control.LookUp: "+lookup", control.LookDown: "+lookdown",
	control.Rocket: "", control.Grenade: "", control.Plasma: "", // chosen by number: see weaponNumbers
}

// otherHeldCommands start the names of the games' own held commands that are no action here.
var otherHeldCommands = []string{
	"+attack", "+fire", "+use", "+button", "+look", "+mlook", "+klook", "+zoom", "+show", "+scores", "+stats", "+wstats", "+info", "+acc", "+chat",
	"+voip", "+moveup", "+movedown", "+strafe", "+vstr", "+hook", "+cl_", "+qtv", "+alt", "+gyro",
}

// bindScripts says which well-known scripts are among the binds.
type bindScripts struct{ null, walks bool }

func (f *Findings) readBinds(s *script) (scripts bindScripts) {
	const mostKeys = 512 // more than any game has
	keys := slices.Sorted(maps.Keys(s.binds))
	if len(keys) > mostKeys {
		f.skip("all but the first %d binds", mostKeys)
		keys = keys[:mostKeys]
	}
	var bound [len(actionCommands)][]control.Input
	for _, key := range keys {
		input, known := f.input(key)
		if known && s.binds[key] != "" {
			f.inGame.Add(input)
		}
		shown := strings.ToUpper(textfile.Plain(key, 20))
		actions, is := f.readBind(s, s.binds[key], shown)
		switch {
		case actions == nil:
			continue
		case isGamepadKey(key):
			f.skip("%s is a gamepad key", shown)
			continue
		case !known:
			f.skip("%s is a key that wishdir cannot read", shown)
			continue
		case isLook(actions[0]) && (input == control.PageUp || input == control.PageDown):
			f.skip("%s looks up or down: here it shows a map's other storeys", shown)
			continue
		}
		f.warnOfControl(input)
		scripts.null, scripts.walks = scripts.null || is.null, scripts.walks || is.walks
		for _, action := range actions {
			switch {
			case slices.Contains(bound[action], input):
			case len(bound[action]) == config.MostInputs:
				f.skip("all but %d of the keys for %s", config.MostInputs, action)
			default:
				bound[action] = append(bound[action], input)
			}
		}
	}
	for action, inputs := range bound {
		if len(inputs) > 0 {
			slices.SortStableFunc(inputs, func(a, b control.Input) int { return hintRank(a) - hintRank(b) })
			f.found.SetInputs(control.Action(action), inputs)
		}
	}
	f.readUnbinds(s)
	return scripts
}

// readBind returns the actions that bind, the body of the bind of key, does. The rest of what it does to movement
// is listed as skipped.
func (f *Findings) readBind(s *script, bind, key string) (actions []control.Action, is bindScripts) {
	reached, whole := s.reach(bind)
	if !whole {
		f.skip("the end of %s's chain of aliases, which is too long", key)
	}
	if reached["+moveup"] && f.Family == Quake3Family {
		reached["+jump"] = true
	}
	for action, command := range actionCommands {
		if command != "" && reached[command] {
			actions = append(actions, control.Action(action))
		}
	}
	if actions == nil && reached["-speed"] {
		if released, _ := s.reach(release(bind)); released["+speed"] {
			actions, is.walks = []control.Action{control.Run}, true
		}
	}
	actions, isScript := f.readWeapons(reached, actions, key)
	if isScript {
		return actions, bindScripts{}
	}
	for _, pair := range [...][2]string{{"moveleft", "moveright"}, {"forward", "back"}} {
		is.null = is.null || reached["+"+pair[0]] && reached["-"+pair[1]] || reached["+"+pair[1]] && reached["-"+pair[0]]
	}

	switch {
	case reached["+moveup"] && !reached["+jump"]:
		f.skip("%s is +moveup, which in Quake swims and does not jump", key)
	case reached["+strafe"]:
		f.skip("%s is +strafe, which makes the mouse strafe", key)
	case reached["-speed"] && actions == nil:
		f.skip("%s switches running off: here the run key is held", key)
	case reached["wait"] && actions != nil:
		f.skip("the timing of %s's script: it becomes a plain key", key)
	case actions == nil && s.reachesUndefined(reached):
		f.skip("%s runs a command or an alias that these files do not define", key)
	}
	if i := slices.IndexFunc(movementVariables, func(variable string) bool { return reached[variable] }); i >= 0 {
		f.skip("%s changes %s during play", key, movementVariables[i])
	}
	return actions, is
}

// reachesUndefined reports whether reached holds a name that s does not define. It looks only at held commands and
// vstr: any other word is likelier to be one of the game's hundreds of commands than a missing alias.
func (s *script) reachesUndefined(reached map[string]bool) bool {
	for name := range reached {
		if variable, ok := strings.CutPrefix(name, "vstr "); ok && s.variables[variable] == "" {
			return true
		}
		if strings.HasPrefix(name, "+") && s.aliases[name] == "" &&
			!slices.ContainsFunc(otherHeldCommands, func(start string) bool { return strings.HasPrefix(name, start) }) {
			return true
		}
	}
	return false
}

func (f *Findings) readUnbinds(s *script) {
	if s.lostUnbinds {
		f.skip("all but the first %d unbinds", mostUnbinds)
	}
	for _, key := range s.unbound {
		if input, known := f.input(key); known && s.binds[key] == "" {
			f.unbound = append(f.unbound, input)
			f.inGame.Add(input)
		}
	}
}

// warnOfControl notes, once, what a browser does with a Ctrl key that is held in play.
func (f *Findings) warnOfControl(input control.Input) {
	const warning = "In a browser, Ctrl with W closes the tab: choose another key there"
	if strings.HasPrefix(input.String(), "Control") && !slices.Contains(f.Notes, warning) {
		f.note(warning)
	}
}

// input returns the input that the game calls key. Quake III binds letters, and Quake's engines bind positions.
func (f *Findings) input(key string) (control.Input, bool) {
	if f.Family == Quake3Family {
		return f.layout.input(key)
	}
	return Layout(nil).input(key)
}

// hintRank returns the place of input among an action's inputs, since hints name the first. The games' stock binds
// (arrows, comma, Enter) linger beside those that the player chose.
func hintRank(input control.Input) int {
	switch name := input.String(); {
	case len(name) == 1:
		return 0
	case input == control.Space:
		return 1
	case input.IsWheel():
		return 3
	case strings.HasPrefix(name, "Arrow"):
		return 4
	}
	return 2
}
