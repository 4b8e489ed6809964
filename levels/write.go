package levels

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"

	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/levels/textfile"
	"wishdir/movement"
)

// A MapLevel is a level on a map that was made in the game, to be written as a file.
type MapLevel struct {
	ID, Title string
	About     string // may be ""
	Map       MapRef
	Rulesets  []movement.Ruleset
	Gravity   float64 // 0 for the ruleset's own
	Spots     []Spot  // the start, and as many others as a file may have
	Gates     []BoxGate
	Race      *Race // may be nil
	FastCap   maps.FastCap
	ToBeat    *ToBeat // may be nil
}

// A BoxGate is a gate between two corners, whose heights are those of the feet.
type BoxGate struct {
	Label     string
	When      Moment
	Low, High movement.Vec
}

// These are the tables of such a file, for the TOML encoder.
type (
	writtenLevel struct {
		Format  int                `toml:"format"`
		Edition edition.Edition    `toml:"edition"`
		ID      string             `toml:"id"`
		Title   string             `toml:"title"`
		Ruleset []string           `toml:"ruleset"`
		About   string             `toml:"about,omitempty"`
		Map     writtenMap         `toml:"map"`
		Race    *writtenRace       `toml:"race"`
		FastCap *writtenFastCap    `toml:"fast_cap"`
		Physics map[string]float64 `toml:"physics,omitempty"`
		ToBeat  *ToBeat            `toml:"to_beat"`
		Start   *writtenSpot       `toml:"start"`
		Spots   []writtenSpot      `toml:"spot,omitempty"`
		Gates   []writtenGate      `toml:"gate,omitempty"`
	}
	writtenMap struct {
		Name    string `toml:"name"`
		Hash    string `toml:"hash"`
		NoDoors bool   `toml:"no_doors,omitempty"`
		Timed   bool   `toml:"timed,omitempty"`
	}
	writtenRace struct {
		Timeout   float64  `toml:"timeout"`
		HoldFire  float64  `toml:"hold_fire,omitzero"`
		Failing   []string `toml:"failing,omitempty"`
		Finishing []string `toml:"finishing,omitempty"`
	}
	writtenFastCap struct {
		Take string `toml:"take"`
		Pads bool   `toml:"pads,omitempty"`
	}
	writtenSpot struct {
		Name     string     `toml:"name,omitempty"`
		At       [2]float64 `toml:"at"`
		Z        float64    `toml:"z"`
		Yaw      float64    `toml:"yaw"`
		Speed    float64    `toml:"speed,omitzero"`
		Airborne bool       `toml:"airborne,omitempty"`
		Weapons  *[]string  `toml:"weapons"`
		Haste    *bool      `toml:"haste"`
		Works    string     `toml:"works,omitempty"`
	}
	writtenGate struct {
		Label string     `toml:"label,omitempty"`
		When  string     `toml:"when"`
		Box   [4]float64 `toml:"box"`
		Above float64    `toml:"above"`
		Below float64    `toml:"below"`
	}
)

// Text returns m as the text of a level file. Its numbers read back exactly.
func (m *MapLevel) Text() string {
	mapName := cmp.Or(strings.TrimSpace(textfile.Plain(m.Map.Name, maps.LongestName)), "unnamed")
	file := writtenLevel{
		Format: format, Edition: edition.Newest, ID: textfile.Plain(m.ID, 48), Title: textfile.Plain(m.Title, 40), About: textfile.Plain(m.About, longestAbout),
		Map: writtenMap{mapName, fmt.Sprintf("%016x", m.Map.Hash), m.Map.NoDoors, m.Map.Timed},
	}
	for _, ruleset := range m.Rulesets {
		file.Ruleset = append(file.Ruleset, ruleset.String())
	}
	if r := m.Race; r != nil {
		file.Race = &writtenRace{r.Timeout, r.HoldFire, r.Marked.Failing, r.Marked.Finishing}
	}
	if m.FastCap.Take != maps.NoTeam {
		file.FastCap = &writtenFastCap{m.FastCap.Take.String(), m.FastCap.Pads}
	}
	if m.Gravity != 0 {
		file.Physics = map[string]float64{movement.Gravity.String(): m.Gravity}
	}
	var given Gear // to a spot that states none
	for _, s := range m.Spots[:min(len(m.Spots), 1+mostSpots)] {
		// Adding 0 makes −0 into 0, which has other bits and so would give another fingerprint.
		spot := writtenSpot{textfile.Plain(s.Name, 24), [2]float64{s.Feet.X + 0, s.Feet.Y + 0}, s.Feet.Z + 0, movement.WrapAngle(s.Yaw) + 0, min(max(s.Speed, 0), MaxSpeed), s.Airborne, nil, nil, s.Works}
		gear := s.Gear.drawn()
		if gear.Weapons != given.Weapons || gear.InHand != given.InHand {
			spot.Weapons = new(gear.weaponNames())
		}
		if gear.Haste != given.Haste {
			spot.Haste = &gear.Haste
		}
		if file.Start == nil {
			file.Start, given = &spot, gear
		} else {
			file.Spots = append(file.Spots, spot)
		}
	}
	for _, g := range m.Gates {
		file.Gates = append(file.Gates, writtenGate{g.Label, momentNames[g.When], [4]float64{g.Low.X + 0, g.Low.Y + 0, g.High.X + 0, g.High.Y + 0}, g.Low.Z + 0, g.High.Z + 0})
	}
	if b := m.ToBeat; b != nil {
		file.ToBeat = &ToBeat{textfile.Plain(b.Name, LongestRivalName), b.Times, textfile.Plain(b.With, longestWith)}
	}
	return encode(file)
}

var (
	titleLine = regexp.MustCompile(`(?im)^[ \t]*["']?title["']?[ \t]*=.*\n?`)
	tableLine = regexp.MustCompile(`(?m)^[ \t]*\[`)
)

// findTitle returns where the line with f's own title begins and ends in its text, or nil.
func (f *File) findTitle() []int {
	top := f.Source
	if table := tableLine.FindStringIndex(top); table != nil {
		top = top[:table[0]]
	}
	return titleLine.FindStringIndex(top)
}

// StatesTitle reports whether f's title is in its text, and does not come from its file's name.
func (f *File) StatesTitle() bool { return f.findTitle() != nil }

// TextWithTitle returns the text of f with title stated in it, and all else as it was written.
func (f *File) TextWithTitle(title string) string {
	line := encode(map[string]string{"title": title})
	if old := f.findTitle(); old != nil {
		return f.Source[:old[0]] + line + f.Source[old[1]:]
	}
	return line + f.Source
}

func encode(tables any) string {
	var text strings.Builder
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	if err := encoder.Encode(tables); err != nil {
		panic(err) // only a type that TOML lacks can fail, and those here are fixed
	}
	return text.String()
}
