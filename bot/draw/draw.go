// Package draw turns scenes into pictures, animations and text. It has one painter for each
// kind of panel, in grid*.go, graph*.go, levels.go and table.go, and knows no problem.
//
// Pictures can be read 360 pixels wide. Everything here is safe for concurrent use, and the
// same scene gives the same bytes.
package draw

import (
	"context"
	"image"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// errTooLarge is what PNG and GIF give for a scene that does not fit.
var errTooLarge error = message.New("scene.too_large")

// Fits tells whether the scene has a picture that is legible.
func Fits(s scene.Scene) bool { return layOutAll(s.Panels, room{width: fullWidth}) != nil }

// PNG draws the scene's picture. It fails unless Fits.
func PNG(s scene.Scene) ([]byte, error) {
	p := arrange(s)
	if p == nil {
		return nil, errTooLarge
	}
	if s.Below != nil {
		if below, legible := layOutGraph(s.Below, room{width: fullWidth}); legible {
			p = group{[]panel{p, below}, false}
		}
	}
	size := p.size()
	border := min(max(18, size.X/36), paint.MaxFont)
	whole := larger(size, image.Pt(400, 200)).Add(image.Pt(2*border, 2*border))
	return paint.PNG(whole, paint.Palette[:], func(c *paint.Canvas) { p.draw(c, whole.Sub(size).Div(2)) })
}

// GIF draws an animation under 2 MB, in 16:9 unless it is of a large table or a tall graph. It fails unless every frame is legible.
func GIF(ctx context.Context, a scene.Animation) ([]byte, error) {
	if a.Frame == nil {
		return nil, errTooLarge
	}
	known := layouts{}
	first := arrangeFrame(a.Frame(0, false), known)
	if first == nil {
		return nil, errTooLarge
	}
	size, legible := first.size(), true
	// A wide frame would shrink a tall graph until no label could be read.
	_, ofGraph := a.Frame(0, false).Panels[0].(*scene.Graph)
	tall := isTall(a.Frame(0, false)) || ofGraph && size.Y > size.X
	for step := 1; tall && ofGraph && step <= a.Steps; step++ { // a tall frame has no room to spare
		if p := arrangeFrame(a.Frame(step, true), known); p != nil {
			size = larger(size, p.size())
		}
	}
	gif, err := paint.Animation{Size: size, Steps: a.Steps, Tall: tall, Draw: func(c *paint.Canvas, origin image.Point, step int, searching bool) {
		if p := arrangeFrame(a.Frame(step, searching), known); p != nil {
			p.draw(c, origin.Add(size.Sub(p.size()).Div(2)))
		} else {
			legible = false
		}
	}}.GIF(ctx)
	if !legible {
		return nil, errTooLarge
	}
	return gif, err
}
