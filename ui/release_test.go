package ui

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/intake"
	"wishdir/game/judge"
	"wishdir/game/practice"
	"wishdir/game/progress"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/edition"
	"wishdir/movement"
)

// Release d1c10b8 wrote everything in releaseFixtures, and players hold files like them.
// When a test here fails, mend the game: never edit a fixture or want.json.
const releaseFixtures = "testdata/d1c10b8/"

// retitled has the new title of each drill, by its ID, that the release called something else.
var retitled = map[string]string{"mouse-only": "Turning only"}

// A releaseWant is want.json: what the release made of its own links and data folder.
// The names of the fields below are that file's keys.
type releaseWant struct {
	RunLinks   map[string]seenRun   // by the name in run-links.txt
	LevelLinks map[string]seenLevel // by the name in level-links.txt
	Folder     seenFolder
}

type seenFolder struct {
	Settings  seenSettings
	Runs      map[string]seenStoredRun // by the run's ID
	Standings map[string]seenStanding  // by the key of the results
	OwnLevels map[string]seenLevel     // by ID; marked jumps are among them
	Maps      map[string]seenMap       // by hash
	Plan      seenPlan
}

type seenSettings struct {
	Ruleset             string
	Sensitivity, Volume float64
}

type seenRun struct {
	Level, Title, Ruleset string
	When                  time.Time
	Ticks                 int
	Outcome, Medal        string
	Score                 float64
	Counts                bool
	Position, Velocity    [3]float64
}

type seenStoredRun struct {
	Places []string
	Name   string `json:",omitempty"`
	Run    seenRun
}

type seenStanding struct {
	Medal    string
	Attempts int
	// Best is the score in the results, and Ghost that of the best replay. Each is 0 for none.
	Best, Ghost float64
}

type seenLevel struct {
	ID, Title string
	Words     []string `json:",omitempty"` // the signs, then the gates' labels
	Start     seenSpot
	Landing   *[3]float64 `json:",omitempty"` // the middle of a marked jump's
}

type seenSpot struct {
	Name       string `json:",omitempty"`
	Feet       [3]float64
	Yaw, Speed float64
}

type seenMap struct {
	Title string
	Opens string     // the ID of its level, which holds the choice of doors
	Spots []seenSpot `json:",omitempty"`
}

type seenPlan struct {
	Ruleset string
	Minutes int
	Parts   []seenPart
}

type seenPart struct {
	Kind, Level, Why string
	Attempts, Played int
}

func TestReleasedLinksOpenAsTheyDid(t *testing.T) {
	want, r := readReleaseWant(t), newRig(t, copyOfReleasedFolder(t))
	if diff := cmp.Diff(want.RunLinks, r.seeRunLinks()); diff != "" {
		t.Errorf("links to runs (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(want.LevelLinks, r.seeLevelLinks()); diff != "" {
		t.Errorf("links to levels (-want +got):\n%s", diff)
	}
}

// The second launch reads whatever the first has migrated.
func TestAReleasedDataFolderOpensAsItDid(t *testing.T) {
	want, folder := readReleaseWant(t), copyOfReleasedFolder(t)
	for _, launch := range []string{"first", "second"} {
		r := newRig(t, folder)
		if diff := cmp.Diff(want.Folder, r.seeFolder()); diff != "" {
			t.Fatalf("the %s launch (-want +got):\n%s", launch, diff)
		}
		r.app.Close()
	}
}

func readReleaseWant(t *testing.T) (want releaseWant) {
	file, err := os.Open(releaseFixtures + "want.json")
	must(t, err)
	defer file.Close()
	decoder := json.NewDecoder(file)
	decoder.DisallowUnknownFields()
	must(t, decoder.Decode(&want))
	for name, run := range want.RunLinks {
		if title, ok := retitled[run.Level]; ok {
			run.Title = title
			want.RunLinks[name] = run
		}
	}
	return want
}

func copyOfReleasedFolder(t *testing.T) store.Store {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(releaseFixtures+"data")))
	return store.Folder(folder)
}

// releasedLinks returns the links in file by name. Each line is a name, a space and a link.
func releasedLinks(t testing.TB, file string) map[string]string {
	text, err := os.ReadFile(releaseFixtures + file)
	must(t, err)
	links := map[string]string{}
	for line := range strings.Lines(string(text)) {
		name, link, _ := strings.Cut(strings.TrimSpace(line), " ")
		links[name] = link
	}
	return links
}

func (r *rig) seeRunLinks() map[string]seenRun {
	seen := map[string]seenRun{}
	for name, text := range releasedLinks(r.t, "run-links.txt") {
		link, err := intake.ParseLink(text)
		if err != nil {
			r.t.Fatalf("%s: %v", name, err)
		}
		seen[name] = r.seeRun(name, link.Run)
	}
	return seen
}

func (r *rig) seeLevelLinks() map[string]seenLevel {
	seen := map[string]seenLevel{}
	for name, link := range releasedLinks(r.t, "level-links.txt") {
		r.env.Screens.Home()
		if r.pasteLink(link); strings.Contains(link, "#level=") {
			r.press("Play")
		}
		seen[name] = seeLevel(r.playing().Attempt().Level.File)
	}
	return seen
}

func (r *rig) seeFolder() seenFolder {
	settings := r.env.Config
	seen := seenFolder{
		Settings: seenSettings{settings.Ruleset.String(), settings.Controls.Sensitivity, settings.Volume},
		Runs:     r.seeStoredRuns(), Standings: r.seeStandings(), OwnLevels: map[string]seenLevel{}, Maps: r.seeMaps(), Plan: r.seePlan(),
	}
	for _, level := range r.env.Career.Catalog.Own() {
		seen.OwnLevels[level.ID] = seeLevel(level)
	}
	return seen
}

var outcomeWords = map[judge.Outcome]string{
	judge.Playing: "playing", judge.Finished: "finished", judge.Fell: "fell",
	judge.OutOfTime: "out of time", judge.TooSlow: "too slow", judge.WrongKeys: "wrong keys",
}

// seeRun plays run to its end, as the game does before it shows one. If the game
// refuses it, the test fails under name.
func (r *rig) seeRun(name string, run *replay.Run) seenRun {
	var a *game.Attempt
	r.env.OpenRun(run, name, func(opened game.Opened) { a = opened.Attempt })
	if r.settle(); a == nil {
		r.t.Errorf("%s does not open: %s", name, r.text())
		r.env.Screens.Home()
		return seenRun{}
	}
	result := a.Result()
	return seenRun{
		Level: a.Level.ID, Title: a.Level.Title, Ruleset: a.Rules().Ruleset().String(), When: run.When.UTC(), Ticks: a.Tick(),
		Outcome: outcomeWords[a.Outcome()], Medal: result.Medal.String(), Score: result.Score, Counts: result.Counts,
		Position: xyz(a.State().Origin), Velocity: xyz(a.State().Velocity),
	}
}

func (r *rig) seeStoredRuns() map[string]seenStoredRun {
	runs := r.env.Career.Shelf
	files, err := runs.List()
	must(r.t, err)
	seen := map[string]seenStoredRun{}
	items, err := runs.ReadAll(files, nil)
	must(r.t, err)
	for _, item := range items {
		must(r.t, item.Fault)
		stored := seenStoredRun{Name: item.Name, Run: r.seeRun(item.ID+" "+item.Name, item.Run)}
		for place, word := range map[career.Place]string{career.Best: "best", career.Latest: "recent", career.Pinned: "pinned", career.Shared: "shared"} {
			if item.IsIn(place) {
				stored.Places = append(stored.Places, word)
			}
		}
		slices.Sort(stored.Places)
		seen[item.ID] = stored
	}
	return seen
}

// seeStandings leaves out the levels that have not been played.
func (r *rig) seeStandings() map[string]seenStanding {
	player, seen := r.env.Career, map[string]seenStanding{}
	catalog := player.Catalog
	for _, level := range slices.Concat(catalog.Drills(), catalog.Own(), catalog.WholeMaps(), []*levels.File{r.env.BuiltIn("field").File, r.env.BuiltIn("gaps").File}) {
		rulesets := []movement.Ruleset{movement.Quake, movement.QuakeWorld, movement.VQ3, movement.ProMode, movement.CPM}
		if level.FixedRuleset {
			rulesets = []movement.Ruleset{level.Ruleset}
		}
		for _, ruleset := range rulesets {
			standing := player.Standing(level, ruleset)
			if standing.Attempts == 0 {
				continue
			}
			got := seenStanding{Medal: standing.Medal.String(), Attempts: standing.Attempts}
			asReleased := level.Under(edition.First, ruleset)
			if best := player.Standing(asReleased, ruleset).Best; best != nil {
				got.Best = *best.Score
				if asReleased != level { // it is shown as what it is, and is no longer the one to beat
					want := practice.EarlierBest{Score: game.FormatScoreAt(level, got.Best), Why: levels.EarlierRules}
					if shown := practice.EarlierBestAt(player, level, ruleset); shown != want || standing.Best != nil {
						r.t.Errorf("%s shows %+v beside the best %v, want %+v alone", level.ID, shown, standing.Best, want)
					}
				}
			}
			if ghost := player.Best(asReleased, ruleset, nil); ghost != nil {
				got.Ghost = ghost.Result().Score
			}
			seen[progress.Key(level, ruleset)] = got
		}
	}
	return seen
}

func (r *rig) seeMaps() map[string]seenMap {
	seen := map[string]seenMap{}
	for _, level := range r.env.Career.Catalog.WholeMaps() {
		hash := level.Map.Hash
		key := fmt.Sprintf("%016x", hash)
		if _, done := seen[key]; done {
			continue
		}
		got := seenMap{Title: level.Title, Opens: r.env.Maps.LevelOf(hash, level.Ruleset).ID}
		for _, spot := range r.env.Maps.Spots(hash) {
			got.Spots = append(got.Spots, seeSpot(spot))
		}
		seen[key] = got
	}
	return seen
}

func (r *rig) seePlan() seenPlan {
	plan, err := practice.LoadPlan(r.env.Plan, r.env.Career.Catalog)
	if plan == nil {
		r.t.Fatalf("there is no plan: %v", err)
	}
	plan.Follow(r.env.Career)
	seen := seenPlan{Ruleset: plan.Ruleset.String(), Minutes: plan.Minutes}
	for _, part := range plan.Parts {
		seen.Parts = append(seen.Parts, seenPart{string(part.Kind), part.Level.ID, part.Why, part.Size, len(part.Results)})
	}
	return seen
}

func seeLevel(level *levels.File) seenLevel {
	seen := seenLevel{ID: level.ID, Title: level.Title, Start: seeSpot(level.Spots[0])}
	for _, sign := range level.Signs {
		seen.Words = append(seen.Words, sign.Text)
	}
	for _, gate := range level.Gates {
		seen.Words = append(seen.Words, gate.Label)
	}
	if level.Kind == levels.Jump {
		seen.Landing = new(xyz(level.Landing().Middle()))
	}
	return seen
}

func seeSpot(spot levels.Spot) seenSpot {
	return seenSpot{spot.Name, xyz(spot.Feet), spot.Yaw, spot.Speed}
}

func xyz(v movement.Vec) [3]float64 { return [3]float64{v.X, v.Y, v.Z} }
