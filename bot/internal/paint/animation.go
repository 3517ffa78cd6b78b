package paint

import (
	"bytes"
	"context"
	"fmt"
	"image"
)

const (
	maxGIFBytes = 2_000_000 // Slack plays none that is larger
	maxFrames   = 100
	// leastTallWidth leaves room for the progress bar.
	leastTallWidth = 480
	// Around an animation's drawing, in pixels. The counter and the progress bar are below it.
	frameBorder, frameFooter = 24, 72
)

// Animation is a search in steps.
type Animation struct {
	Size  image.Point // of the drawing
	Steps int
	Tall  bool // the frames may be taller than 16:9
	// Draw shows a step's search, or else how things stand after it. Step 0 is the start.
	Draw func(c *Canvas, origin image.Point, step int, searching bool)
}

// shot is one frame, held for so many hundredths of a second.
type shot struct {
	step      int
	searching bool
	hold      int
}

// GIF makes a looping animation in 16:9 unless it is Tall, under 2 MB. It opens on the result, since many
// places show only the first frame. A long search shows evenly spaced steps.
func (a Animation) GIF(ctx context.Context) ([]byte, error) {
	for frames := maxFrames; ; frames /= 2 {
		data, err := a.encode(ctx, a.shots(frames))
		if err != nil || len(data) < maxGIFBytes || frames == 0 {
			return data, err
		}
	}
}

func (a Animation) shots(frames int) []shot {
	shots := []shot{{a.Steps, false, 150}, {0, false, 100}}
	shown := min(a.Steps, frames)
	for i := 1; i <= shown; i++ {
		if step := i * a.Steps / shown; 2*a.Steps <= frames {
			shots = append(shots, shot{step, true, 200}, shot{step, false, 80})
		} else {
			shots = append(shots, shot{step, true, 60})
		}
	}
	return append(shots, shot{a.Steps, false, 200})
}

func (a Animation) encode(ctx context.Context, shots []shot) ([]byte, error) {
	unit := max(60, (a.Size.X+2*frameBorder+15)/16, (a.Size.Y+frameBorder+frameFooter+8)/9)
	size := image.Pt(16*unit, 9*unit)
	if a.Tall {
		size = image.Pt(max(a.Size.X, leastTallWidth), a.Size.Y).Add(image.Pt(2*frameBorder, frameBorder+frameFooter))
	}
	origin := size.Sub(a.Size).Sub(image.Pt(0, frameFooter-frameBorder)).Div(2)
	// No blend ever picks a second entry for the paper, so that one can mean "as before".
	var c Canvas
	c.reset(size, append(Palette[:], Palette[Paper]))
	c.stencils = stencils{map[stencilKey][]run{}, mostKeptRuns}
	w := gifWriter{size: size, same: uint8(len(Palette))}
	before := bytes.Repeat([]byte{w.same}, len(c.img.Pix))
	for _, s := range shots {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		c.Rect(c.Clip, Paper)
		a.Draw(&c, origin, s.step, s.searching)
		c.progress(s.step, a.Steps)
		w.frame(c.img.Pix, before, s.hold)
		c.img.Pix, before = before, c.img.Pix
	}
	return w.file(c.colours), nil
}

func (c *Canvas) progress(step, steps int) {
	const counter = 180
	y := c.Clip.Max.Y - frameFooter/2
	c.Text(fmt.Sprint(step, "/", steps), 32, Pt(image.Pt(counter/2+frameBorder/2, y)), TextInk)
	bar := image.Rect(counter+frameBorder, y-5, c.Clip.Max.X-2*frameBorder, y+5)
	c.Rect(bar, GridInk)
	bar.Max.X = bar.Min.X + bar.Dx()*step/max(steps, 1)
	c.Rect(bar, RowInk)
}
