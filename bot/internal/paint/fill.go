package paint

import (
	"image"
	"math"
	"slices"
)

// mostKeptRuns bounds the memory of an animation's stencils, at 8 bytes each.
const mostKeptRuns = 1 << 18

// run is some pixels in a row, which a shape covers equally.
type run struct {
	start  uint32
	length uint16
	amount uint8 // of shades
}

// stencils keeps the pixels of the shapes that have been filled, as the next frame has most of them again.
type stencils struct {
	runs map[stencilKey][]run // nil for a single picture
	room int
}

type stencilKey struct {
	recipe uint64
	within image.Rectangle
}

// Fill paints a shape.
func (c *Canvas) Fill(s Shape, ink Ink) {
	key := stencilKey{s.recipe, s.bounds().Intersect(c.Clip)}
	runs, known := c.stencils.runs[key]
	if !known {
		c.traced = s.trace(c.traced[:0], key.within, c.img.Stride)
		if runs = c.traced; len(runs) < c.stencils.room {
			c.stencils.runs[key], c.stencils.room = slices.Clone(runs), c.stencils.room-len(runs)-1
		}
	}
	pixels := c.img.Pix
	for _, r := range runs {
		if r.amount == shades {
			set(pixels[r.start:][:r.length], ink)
		} else if blend := c.blends[ink][pixels[r.start]][r.amount]; blend != 0 { // as shade would, without the call
			pixels[r.start] = uint8(blend - 1)
		} else {
			c.shade(&pixels[r.start], ink, int(r.amount))
		}
	}
}

// trace appends the pixels that a shape covers within r. A pixel far from the edge settles
// that many of its neighbours too, so the work follows the outline and not the area.
func (s Shape) trace(runs []run, r image.Rectangle, stride int) []run {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		x, end := s.span(y, r)
		for solid := false; x < end; {
			d := s.Distance(Point{float64(x) + 0.5, float64(y) + 0.5})
			length, amount := min(max(1, int(math.Abs(d)+0.5)), end-x), shades
			if d > -0.5 {
				amount = max(0, int((0.5-d)*shades+0.5))
			}
			if solid && amount == shades {
				runs[len(runs)-1].length += uint16(length)
			} else if amount > 0 {
				runs = append(runs, run{uint32(y*stride + x), uint16(length), uint8(amount)})
			}
			x, solid = x+length, amount == shades
		}
	}
	return runs
}
