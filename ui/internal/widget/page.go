package widget

import "wishdir/ui/internal/paint"

// Page lays out title and a Back button above body, which scrolls and is no wider than width.
func (f *Form) Page(title string, width float64, body func(*paint.Rect)) {
	f.TabbedPage(title, width, nil, nil, body)
}

// TabbedPage is Page with a row of tabs that does not scroll. *tab is the index of the chosen one.
func (f *Form) TabbedPage(title string, width float64, tabs []string, tab *int, body func(*paint.Rect)) {
	area := f.Room().Inset(24, 0).Centred(width, f.Bounds().H)
	area.CutTop(16, 0)
	const backWidth, gap = 120, 16
	titleHeight := f.Height(paint.Heading, area.W-backWidth-gap, title) // it wraps on a phone
	head := area.CutTop(max(RowHeight, titleHeight), 12)
	var tabRow paint.Rect
	if tabs != nil {
		tabRow = area.CutTop(36, 12)
	}
	f.scrolling(area, body)

	// The head goes on last, and covers whatever has scrolled up under it. So does the foot.
	opacity := f.Opacity
	f.Opacity = 1
	f.Fill(paint.Box(0, 0, f.Bounds().W, area.Y-4), f.Theme.Void)
	f.Fill(paint.Box(0, area.Bottom(), f.Bounds().W, f.Bounds().H-area.Bottom()), f.Theme.Void)
	f.Opacity = opacity
	for i, name := range tabs {
		if f.tab(tabRow.Column(i, len(tabs), 6), name, i == *tab) {
			*tab, f.scroll = i, 0
			f.focus = 0
		}
	}
	if f.Button(head.CutRight(backWidth, gap).Centred(backWidth, RowHeight), "Back · Esc") {
		f.Requests.Close = true
	}
	f.Paragraph(head.Centred(head.W, titleHeight), paint.Left, paint.Heading, f.Theme.Text, title)
}

// scrolling lays out body in area. body cuts what it needs from the top of its rectangle.
func (f *Form) scrolling(area paint.Rect, body func(*paint.Rect)) {
	rest := area
	rest.Y -= f.scroll
	f.window, f.Viewport, f.scrolled[0] = paint.Box(0, area.Y, f.Bounds().W, area.H), area, len(f.widgets)
	f.Scrolling = true
	body(&rest)
	f.Scrolling = false
	f.window, f.scrolled[1] = f.Bounds(), len(f.widgets)

	f.overflow = max(0, rest.Y+f.scroll+12-area.Bottom())
	if f.scroll > f.overflow {
		f.scroll, f.Requests.Redraw = f.overflow, true
	}
	if f.overflow > 0 {
		whole := area.H + f.overflow
		f.Round(paint.Box(area.Right()+10, area.Y+area.H*f.scroll/whole, 5, area.H*area.H/whole-8), 2.5, f.Theme.Quiet.Fade(0.6))
	}
}
