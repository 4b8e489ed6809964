package menus

import (
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// demoGames say where each game keeps its demos, and how much they show.
var demoGames = [...]struct{ game, folder, files, shows string }{
	{"Quake", "id1", ".dem", "Type record NAME MAP in the console. At 72 frames a second the keys are inferred; an older demo gives only speeds."},
	{"QuakeWorld", "qw", ".qwd", "Type record NAME in the console. It has every key. A server's .mvd gives only speeds and hops, for any player."},
	{"Quake III, DeFRaG", "baseq3/demos, defrag/demos", ".dm_68", "Type /record NAME in the console; a mod keeps them in its own folder. DeFRaG's have every key and the run's time. In others the keys are inferred. ioquake3's .dm_71 is read too."},
}

// demosPage says how to be coached on a demo, and lists those that are open.
type demosPage struct{ env *shell.Env }

func (d *demosPage) Layout(f *widget.Form) {
	f.Page("Demos from the real game", 760, func(body *paint.Rect) {
		f.Flow(body, paint.Body, f.Theme.Text, "Drop a demo on any menu, and the coach goes through it as it would a run played here. It needs no game and no map. "+
			"Drop several for one piece of advice on them all. They may be in a .zip, a .pak or a .pk3. Nothing leaves this device.", 12)
		if f.Primary(body.CutTop(44, 16).Column(0, 3, 0), "Open demos") {
			d.env.Host.PickFiles()
		}
		if len(d.env.Demos) > 0 {
			f.Heading(body, "Open until you quit")
		}
		for _, coached := range d.env.Demos {
			if f.Tile(body.CutTop(52, 6), coached.Title(), coached.About()+" · "+coached.File, false) {
				d.env.Open.ShowDemos(coached)
			}
		}
		body.CutTop(8, 0)
		f.Heading(body, "Where each game keeps them")
		for _, g := range demoGames {
			f.Flow(body, paint.Strong, f.Theme.Gain, g.game+": "+g.files+" in "+g.folder, 2)
			f.Flow(body, paint.Body, f.Theme.Text.Fade(0.85), g.shows, 12)
		}
	})
}

// drawDemoNote tells of demos in a corner of the title page, if there is room beside column.
func drawDemoNote(f *widget.Form, column paint.Rect) {
	const width, line = 330, 18
	corner := f.Room().Inset(16, 14)
	if corner.Right()-width < column.Right()+16 {
		return
	}
	corner = corner.CutRight(width, 0)
	card := corner.CutBottom(line*float64(len(demoGames))+42+line+6, 0)
	f.Round(card, 10, f.Theme.Panel)
	card = card.Inset(14, 10)
	f.Label(card.CutTop(line, 4), paint.Left, paint.Small, f.Theme.Text, "Drop a demo here, and be coached on it")
	for _, g := range demoGames {
		row := card.CutTop(line, 0)
		row.CutRight(f.Label(row, paint.Right, paint.Small, f.Theme.Quiet, g.folder), 8)
		f.Label(row, paint.Left, paint.Small, f.Theme.Quiet, g.game)
	}
	f.Label(card.CutBottom(line, 0), paint.Left, paint.Small, f.Theme.Text, "Or a map, and practise its jumps")
}
