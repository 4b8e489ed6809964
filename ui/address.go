package ui

// An addressBar keeps the page's address and the screens in step, so that Back,
// reloading and pasting a link do what they do on any site.
type addressBar struct {
	opener *opener
	shown  string // the fragment
	// following says that the address has changed and its screen is still opening. That
	// screen's address then replaces the last step of the history, and adds none.
	following bool
}

// follow opens what fragment, the new address, names.
func (b *addressBar) follow(fragment string) {
	screens := &b.opener.env.Screens
	b.shown, b.following = fragment, true
	b.opener.env.Dismiss() // or the last address could still open, or its refusal come up again
	if !screens.ReturnTo(fragment) {
		b.opener.openLink(fragment)
	}
}

// update writes the address of what is on screen.
func (b *addressBar) update() {
	env := b.opener.env
	if env.IsLoading() {
		return
	}
	if fragment := env.Screens.Address(); fragment != b.shown {
		b.shown = fragment
		env.Host.SetAddress(fragment, b.following)
	}
	b.following = false
}
