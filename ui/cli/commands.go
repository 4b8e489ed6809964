package cli

import (
	"fmt"
	"strings"
)

// A command is one thing that the first word of a command line can ask for.
type command struct {
	name  string
	args  string   // for the usage
	about string   // likewise; it may have several lines
	flags []string // beyond --data and --config
	run   func(v *invocation, args []string) error
}

// gameFlags are the flags of whatever opens a window.
var gameFlags = []string{"ruleset", "drill"}

// commands declares each sub-command once, for the parser and for the usage. As a
// variable it would be set at start-up, and so keep them all in the WebAssembly.
func commands() []command {
	return []command{
		{"sim", "[--maps DIR] TRACE.json", "run a trace's inputs, and print each tick's state as CSV", []string{"maps"}, (*invocation).sim},
		{"coach", "[--json] [--player SLOT|NAME] [--demo NUMBER|NAME] [--run NUMBER] [--maps DIR] FILE", "say where the time and the speed of a demo, a replay or a trace went;\n--demo chooses among those in an archive, and --run within a demo", []string{"json", "player", "demo", "run", "maps"}, (*invocation).coach},
		{"compare", "[--json] [--maps DIR] A B", "line two demos or replays up by place, and say where\nA lost time to B", []string{"json", "maps"}, (*invocation).compare},
		{"line", "[--maps DIR] [--from S --to S] [--easiest] [--ticks N] [--ruleset NAME] [--player SLOT|NAME] FILE",
			"search for the fastest line through a level, or along\na demo or a replay, and print it as a trace", []string{"maps", "from", "to", "easiest", "ticks", "ruleset", "player"}, (*invocation).line},
		{"drills", "[--json] [--verify] [--export DIR] [--maps DIR] [ID | FILE.toml ...]",
			"list the built-in drills, have the bots prove them fair,\nor write each demonstration as a trace", []string{"json", "verify", "export", "maps"}, (*invocation).drills},
		{"check", "[--maps DIR] FILE...", "print a level, a config, a replay, a demo, a map\nor an archive as it was understood", []string{"maps"}, (*invocation).check},
		{"import", "[--dry-run] [--game quake|quake3] FILE.cfg...",
			"take binds and mouse settings from a game's config", []string{"dry-run", "game"}, (*invocation).importConfig},
		{"export", "", "print all the progress in the data folder, as JSON", nil, (*invocation).export},
		{"bench", "", "measure the cost of a frame, in a window", gameFlags, (*invocation).bench},
	}
}

// chooseCommand returns the command that words ask for, and its arguments.
func chooseCommand(words []string) (command, []string) {
	for _, c := range commands() {
		if len(words) > 0 && words[0] == c.name {
			return c, words[1:]
		}
	}
	play := func(v *invocation, args []string) error {
		if len(args) > 0 && looksLikeCommand(args[0]) {
			return unknownCommand(args[0])
		}
		return v.play(args)
	}
	return command{name: "the game", flags: gameFlags, run: play}, words
}

func commandNames() (names []string) {
	for _, c := range commands() {
		names = append(names, c.name)
	}
	return names
}

func usage() string {
	const column = 35
	var lines strings.Builder
	indent := "\n" + strings.Repeat(" ", column)
	for _, c := range commands() {
		form := "  wishdir " + c.name + " " + c.args
		if len(form) >= column {
			form += indent
		}
		fmt.Fprintf(&lines, "%-*s%s\n", column, form, strings.ReplaceAll(c.about, "\n", indent))
	}
	return fmt.Sprintf(`wishdir is a strafe-jump trainer.

Usage:
  wishdir [FLAGS]                  play
  wishdir [FLAGS] FILE | LINK      open a demo, a map, a replay, a level, a game's .cfg or exported progress
%s
A FILE of - is standard input.

Flags:
  --ruleset NAME   quake (the default), quakeworld, vq3, promode or cpm
  --drill ID       open a drill, "field" or "gaps" directly
  --data DIR       keep settings, progress, replays and levels here
                   (default: %s)
  --config FILE    use these settings in place of the data folder's config.toml
  --maps DIR       look here for the map that a file names, loose or in an archive
                   (default: beside the file, then in the data folder)
  --help, --version
`, &lines, defaultData())
}
