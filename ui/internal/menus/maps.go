package menus

import (
	"fmt"
	"slices"

	"wishdir/game/library"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// Maps adds, scans, opens and removes the player's maps, with the jobs and dialogs that this takes.
type Maps struct {
	env     *shell.Env
	library *library.Maps
	// scanning says that the folder is being read, and scanned when it last was.
	scanning bool
	scanned  float64
	// fault is why the latest scan failed, or nil.
	fault error
}

// NewMaps returns the Maps for ownMaps.
func NewMaps(env *shell.Env, ownMaps *library.Maps) *Maps { return &Maps{env: env, library: ownMaps} }

// Publish shows whatever jobs have done to the library, even cancelled ones, and saves it.
func (m *Maps) Publish() {
	if m.library.Publish() {
		m.env.Save(m.library)
		m.env.Display.Redraw()
	}
}

// Refresh takes in, in the background, what other windows have kept and what has been copied to the folder.
func (m *Maps) Refresh() {
	if m.scanning {
		return
	}
	m.scanning = true
	m.env.Jobs.InOrder(func(slow.Monitor) func() {
		_ = m.library.Refresh() // saving reports an index that cannot be read
		return func() {
			m.env.Jobs.Start(func(monitor slow.Monitor) func() {
				err := m.library.Scan(monitor)
				return func() {
					m.scanning, m.scanned, m.fault = false, m.env.Now, err
					m.Publish()
				}
			})
		}
	})
}

// rulesetOf returns the ruleset of the map with hash, or else the player's.
func (m *Maps) rulesetOf(hash uint64) movement.Ruleset {
	return m.library.RulesetOf(hash, m.env.Config.Ruleset)
}

// levelOf returns the level in which the map with hash opens, or nil.
func (m *Maps) levelOf(hash uint64) *levels.File { return m.library.Chosen(hash, m.rulesetOf(hash)) }

// Play opens the map with hash. It opens on its page if it has races to choose from, and until the player has been told
// what does not work on it.
func (m *Maps) Play(hash uint64) {
	level := m.levelOf(hash)
	if level == nil {
		return
	}
	if len(m.library.Races(hash)) > 1 {
		m.showPage(hash)
		return
	}
	m.env.LoadLevel(level, func(loaded *levels.Level) {
		if entry, _ := m.library.Entry(hash); entry.Asked || len(loaded.Notes()) == 0 {
			m.env.Open.Play(loaded)
		} else {
			m.showPage(hash)
		}
	})
}

// AsOnAServer is [library.Maps.AsOnAServer].
func (m *Maps) AsOnAServer(hashes []uint64) []uint64 { return m.library.AsOnAServer(hashes) }

// OpenID opens a whole map by id, which the catalog lacks. It reports false if id is not a map's.
// The map may be here under another name, or not have been listed yet.
func (m *Maps) OpenID(id string) bool {
	wanted, ok := library.ParseMapID(id)
	if !ok {
		return false
	}
	ref, ruleset := wanted.Ref, wanted.Ruleset
	m.env.Load("Opening the map", func(monitor slow.Monitor) func() {
		_, err := m.library.FindMap(ref, monitor)
		return func() {
			m.Publish()
			all := slices.Concat(m.library.Levels(ref.Hash), m.library.Races(ref.Hash))
			i := slices.IndexFunc(all, func(l *levels.File) bool { return l.Ruleset == ruleset && library.WayOf(l) == wanted.Way })
			if err == nil && i < 0 && wanted.IsRoute() {
				err = fmt.Errorf("it needs a route that your %q does not have: drop the map's .route file on any menu", ref.Name)
			} else if err == nil && i < 0 {
				err = fmt.Errorf("the map %q cannot be played in that way under %s", ref.Name, ruleset.Title())
			}
			if err != nil {
				m.env.ShowDialog("That could not be opened", shell.Sentence(err.Error())+".")
			} else {
				m.env.Play(all[i])
			}
		}
	})
	return true
}

func (m *Maps) askToRemove(entry library.MapEntry) {
	text := entry.Name + " leaves this list. Your results, spots and jumps on it are kept, for when you add it again."
	if entry.OwnFile != "" {
		text += " The file that you put in the folder stays there."
	}
	m.env.Ask("Remove this map?", text, widget.Action{Label: "Remove it", Do: func() {
		deleteCopy := m.library.Remove(entry.Hash)
		m.Publish()
		m.env.Jobs.Start(func(slow.Monitor) func() {
			err := deleteCopy()
			return func() { m.env.Toasts.Fault(err) }
		})
	}})
}
