package ui

import (
	"slices"

	"wishdir/game/intake"
	"wishdir/ui/internal/platform"
)

// An addressBar keeps a step of the page's history for each open screen, so that Back,
// Forward, reloading and entering a link do what they do on any site.
type addressBar struct {
	opener *opener
	// shown has the fragment of each step that the host was last given. scratch is room for the next.
	shown, scratch []string
	// following says that the address has changed and its screen is still opening. The
	// history is left alone until it has, so that a reload meanwhile keeps the link.
	following bool
}

// follow brings the screens to the step that the player has gone to. If that cannot
// be reopened, the next update takes the history back to what is on screen.
func (b *addressBar) follow(to platform.Address) {
	env := b.opener.env
	screens, count := &env.Screens, to.Step+1
	b.shown = b.shown[:0]
	switch {
	case to.IsNew && to.Fragment == "":
		screens.Home()
	case to.IsNew:
		env.Dismiss() // or the last address could still open, or its refusal come up again
		b.open(to.Fragment)
	case count <= screens.Len():
		screens.Back(count)
	default:
		if screens.Forward(count); screens.Len() < count && to.Fragment != "" {
			b.open(to.Fragment)
		}
	}
}

// open opens link, unless the address already shows it.
func (b *addressBar) open(link string) {
	if shown := b.opener.env.Screens.Address(); shown == "" || shown != intake.FragmentIn(link) {
		b.following = true
		b.opener.openLink(link)
	}
}

// update gives the history the addresses of the open screens.
func (b *addressBar) update() {
	env := b.opener.env
	if b.following = b.following && env.IsLoading(); b.following {
		return
	}
	if b.scratch = env.Screens.AppendAddresses(b.scratch[:0]); !slices.Equal(b.scratch, b.shown) {
		b.shown, b.scratch = b.scratch, b.shown
		env.Host.SetHistory(b.shown)
	}
}
