package shell

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/replay"
	"wishdir/movement/slow"
)

// OpenRun checks, behind a progress bar, that run still plays as it was recorded.
// Only if it does, it calls then with the run, under the name who.
func (e *Env) OpenRun(run *replay.Run, who string, then func(game.Opened)) {
	catalog := *e.Career.Catalog
	e.Load("Checking the run", func(monitor slow.Monitor) func() {
		attempt, note, err := career.OpenRun(run, &catalog, monitor)
		return func() {
			if err != nil {
				e.refusePlay("This replay", err, func() { e.OpenRun(run, who, then) })
				return
			}
			then(game.Opened{Attempt: attempt, Who: who, When: run.When})
			if note != "" {
				e.Toasts.Warn(note)
			}
		}
	})
}

// GiveRun gives the player the run in opened as a file.
func (e *Env) GiveRun(opened game.Opened) {
	run := opened.Recording()
	name := fmt.Sprintf("%s-%s%s", run.LevelID, run.When.Format("20060102-150405"), replay.Extension)
	e.GiveFile(name, func(slow.Monitor) ([]byte, error) { return run.Marshal(), nil })
}

// GiveRunLink gives the player the run in opened as a link, and returns its fragment. For a run
// that is too long it says so, and returns "".
func (e *Env) GiveRunLink(opened game.Opened) string {
	run := opened.Recording()
	if e.Career.Catalog.IsBuiltIn(opened.Attempt.Level.File) {
		run.LevelSource = ""
	}
	fragment, fits := run.Link()
	if !fits {
		e.Toasts.Warn(fmt.Sprintf("This run would make a link of %d characters, and the limit is %d. Use Save file and share that.", len(fragment), replay.MaxLinkLength))
		return ""
	}
	e.GiveLink(fragment)
	return fragment
}
