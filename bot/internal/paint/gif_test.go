package paint

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestFramesDecodeAsTheyWereGiven(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 60 {
		w := gifWriter{size: image.Pt(1+rng.IntN(300), 1+rng.IntN(200)), same: 255}
		frames := [][]uint8{bytes.Repeat([]byte{w.same}, w.size.X*w.size.Y)}
		for _, oneIn := range []int{1, 2, 1, 30, 5000, 1 << 30} { // noise fills the table of phrases, and calm makes long runs
			pixels, colours := slices.Clone(frames[len(frames)-1]), 1+rng.IntN(255)
			for i := range pixels {
				if rng.IntN(oneIn) == 0 {
					pixels[i] = uint8(rng.IntN(colours))
				}
			}
			w.frame(pixels, frames[len(frames)-1], 300)
			frames = append(frames, pixels)
		}
		all, err := gif.DecodeAll(bytes.NewReader(w.file([]color.RGBA{{1, 2, 3, 255}})))
		if err != nil || len(all.Image) != len(frames)-1 || all.LoopCount != 0 || all.Delay[0] != 300 || all.Image[0].Palette[0] != (color.RGBA{1, 2, 3, 255}) {
			t.Fatalf("%v: the file is not as it was written: %v", w.size, err)
		}
		for n, frame := range all.Image {
			for i, pixel := range frame.Pix {
				if pixel == w.same {
					frame.Pix[i] = frames[n][i]
				}
			}
			if !bytes.Equal(frame.Pix, frames[n+1]) {
				t.Fatalf("%v: frame %d differs", w.size, n)
			}
		}
	}
}

func TestStencilsTellShapesWithTheSameBoundsApart(t *testing.T) {
	a, b, middle := XY(20, 20), XY(80, 80), XY(50, 50)
	corners := []Point{a, XY(80, 20), b, XY(20, 80)}
	shapes := []Shape{
		Box(a, b, 0), Box(a, b, 9), Box(a, b, 9).Outline(2), Box(a, b, 9).Outline(4), Disc(middle, 30), Disc(middle, 30.3), Disc(middle, 30).Grown(0.5),
		Line(a, b, 4), Line(a, b, 4.5), Line(corners[1], corners[3], 4), Dashed(a, b, 4, 10, 0.5), Dashed(a, b, 4, 10, 0.7), Dashed(a, b, 4, 12, 0.5),
		Dashed(b, a, 4, 12, 0.5), Polygon(corners...), Polygon(corners[:3]...), Figure(corners...), Figure(a, corners[1], b, XY(60, 40)),
	}
	var plain, keeping Canvas
	keeping.stencils = stencils{map[stencilKey][]run{}, mostKeptRuns}
	for i, shape := range slices.Repeat(shapes, 3) {
		for _, c := range []*Canvas{&plain, &keeping} {
			c.reset(image.Pt(side, side), Palette[:])
			c.Clip.Max.Y -= i / len(shapes) / 2 * 50
			c.Fill(shape, BombInk)
		}
		if !bytes.Equal(plain.img.Pix, keeping.img.Pix) {
			t.Errorf("shape %d differs", i)
		}
	}
	if kept := len(keeping.stencils.runs); kept != 2*len(shapes) {
		t.Errorf("%d stencils are kept, want one for each of %d shapes in two clips", kept, len(shapes))
	}
}
