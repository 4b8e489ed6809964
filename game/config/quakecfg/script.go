package quakecfg

import (
	"slices"
	"strings"
)

// A script is what the console of a Quake game would hold after running some
// .cfg files: the last value of every variable, bind and alias. Names are in
// lower case.
type script struct {
	variables, binds, aliases map[string]string
	unbound                   []string // keys that were unbound by name
	execs                     []string
	running                   bool // +speed was given outside any bind
	// words holds the name of every command, wherever it stands.
	words map[string]bool
	// setInAlias holds the variables that a called alias would have set.
	setInAlias map[string]bool
	byEzQuake  bool // the comments that head a file say so

	calls, calledBytes    int  // of the aliases that the files have run
	cutShort, lostUnbinds bool // a limit was met
}

const (
	mostUnbinds = 512
	// These two end a loop of aliases.
	mostCalls       = 256
	mostCalledBytes = 256 << 10
)

func newScript() *script {
	return &script{
		variables: map[string]string{}, binds: map[string]string{}, aliases: map[string]string{},
		words: map[string]bool{}, setInAlias: map[string]bool{},
	}
}

// commands splits console text into commands, and those into words. A quote runs
// to the next one or to the end of the line, and nothing escapes it. A /* that is
// never closed hides nothing.
func commands(text string) (all [][]string) {
	var words []string
	finish := func() {
		if len(words) > 0 {
			words[0] = strings.ToLower(strings.TrimLeft(words[0], `/\`))
			all, words = append(all, words), nil
		}
	}
	read, lastCommentEnd, inComment := 0, strings.LastIndex(text, "*/"), false
	for line := range strings.Lines(text) {
		line, read = strings.TrimSuffix(line, "\n"), read+len(line)
		for line != "" && (inComment || !strings.HasPrefix(line, "//")) {
			switch {
			case inComment:
				var ended bool
				_, line, ended = strings.Cut(line, "*/")
				inComment = !ended
			case strings.HasPrefix(line, "/*") && read-len(line) < lastCommentEnd:
				line, inComment = line[2:], true
			case line[0] == ';':
				finish()
				line = line[1:]
			case line[0] <= ' ':
				line = line[1:]
			case line[0] == '"':
				var word string
				word, line, _ = strings.Cut(line[1:], `"`)
				words = append(words, word)
			default:
				end := 1
				for end < len(line) && line[end] > ' ' && line[end] != ';' && line[end] != '"' && !strings.HasPrefix(line[end:], "//") {
					end++
				}
				words, line = append(words, line[:end]), line[end:]
			}
		}
		finish()
	}
	return all
}

func (s *script) runFile(text string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "//") {
			break
		}
		// A banner may space its letters out.
		comment := strings.TrimLeft(strings.ToLower(strings.Join(strings.Fields(line), "")), "/*=-#")
		s.byEzQuake = s.byEzQuake || strings.HasPrefix(comment, "ezquake") || strings.Contains(comment, "byezquake")
	}
	s.run(text, false)
}

// run takes in text, which is a file, or the body of an alias that a file calls if inAlias is set. An alias may
// change binds but not variables, so a zoom script's sensitivity never becomes the player's.
func (s *script) run(text string, inAlias bool) {
	for _, words := range commands(text) {
		switch words[0] {
		case "set", "seta", "sets", "setu":
			if words = words[1:]; len(words) == 0 {
				continue
			}
			words[0] = strings.ToLower(words[0])
		}
		s.words[words[0]] = true
		name, body := "", ""
		if len(words) > 1 {
			name, body = strings.ToLower(words[1]), strings.Join(words[2:], " ")
		}
		switch words[0] {
		case "bind":
			s.define(s.binds, name, body, len(words) > 2)
		case "alias", "tempalias":
			s.define(s.aliases, name, body, len(words) > 2)
		case "unbind":
			delete(s.binds, name)
			if len(s.unbound) < mostUnbinds {
				s.unbound = append(s.unbound, name)
			} else {
				s.lostUnbinds = true
			}
		case "unbindall":
			clear(s.binds)
		case "unalias":
			delete(s.aliases, name)
		case "unaliasall":
			clear(s.aliases)
		case "exec":
			s.execs = append(s.execs, words[1:min(2, len(words))]...)
		case "+speed", "-speed":
			s.running = words[0] == "+speed"
		case "vstr":
			s.call(s.variables[name])
		default:
			switch {
			case len(words) == 1:
				s.call(s.aliases[words[0]])
			case inAlias:
				s.setInAlias[words[0]] = true
			default:
				s.variables[words[0]] = words[1]
			}
		}
	}
}

func (s *script) call(body string) {
	switch {
	case body == "":
	case s.calls >= mostCalls || s.calledBytes >= mostCalledBytes:
		s.cutShort = true
	default:
		s.calls, s.calledBytes = s.calls+1, s.calledBytes+len(body)
		s.run(body, true)
	}
}

// define stores body under name in table. A bind or an alias with no body only asks what it is, and changes
// nothing.
func (s *script) define(table map[string]string, name, body string, hasBody bool) {
	if hasBody {
		table[name] = body
		for _, words := range commands(body) {
			s.words[words[0]] = true
		}
	}
}

// reach returns the names of the commands and variables that bind leads to, through aliases and Quake III's vstr,
// with the [choiceOf] each weapon, and whether it came to their end. Each is followed once, so a loop ends.
func (s *script) reach(bind string) (reached map[string]bool, whole bool) {
	const mostBytes = 16 << 10 // far more than any real chain
	reached, budget := map[string]bool{}, mostBytes
	for queue := []string{bind}; len(queue) > 0; queue = queue[1:] {
		if budget -= len(queue[0]) + 1; budget < 0 {
			return reached, false
		}
		for _, words := range commands(queue[0]) {
			name, body := words[0], s.aliases[words[0]]
			if len(words) > 1 {
				if slices.Contains(choosingCommands, name) {
					reached[choiceOf(words[1])] = true
				}
				switch variable := strings.ToLower(words[1]); name {
				case "vstr", "+vstr":
					name, body = "vstr "+variable, s.variables[variable]
				case "set", "seta", "toggle", "cycle", "inc":
					if slices.Contains(movementVariables, variable) {
						name = variable
					}
				}
			}
			if !reached[name] {
				reached[name], queue = true, append(queue, body)
			}
		}
	}
	return reached, true
}

// release returns what bind runs when its key is let go.
func release(bind string) string {
	var released []string
	for _, words := range commands(bind) {
		if words[0] == "+vstr" && len(words) > 2 {
			released = append(released, "vstr "+words[2])
		} else if name, held := strings.CutPrefix(words[0], "+"); held {
			released = append(released, "-"+name)
		}
	}
	return strings.Join(released, ";")
}
