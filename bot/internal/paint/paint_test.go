package paint

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"testing"
)

const side = 100

// coverage draws white on black, and gives how much of each pixel was inked.
func coverage(t *testing.T, draw func(*Canvas)) func(x, y int) float64 {
	t.Helper()
	data, err := PNG(image.Pt(side, side), []uint32{0x000000, 0xffffff}, draw)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return func(x, y int) float64 {
		r, _, _, _ := img.At(x, y).RGBA()
		return float64(r) / 0xffff
	}
}

func TestFillCoversEachShapeExactly(t *testing.T) {
	disc, square := Disc(XY(50.3, 49.6), 30), Box(XY(10, 10), XY(90, 90), 0)
	for name, tt := range map[string]struct {
		shape Shape
		area  float64
	}{
		"disc":      {disc, math.Pi * 900},
		"grown":     {disc.Grown(5), math.Pi * 35 * 35},
		"outline":   {disc.Outline(4), math.Pi * (900 - 26*26)},
		"line":      {Line(XY(20, 10), XY(80, 90), 6), 600 + 9*math.Pi},
		"flat line": {Line(XY(90, 45), XY(10, 51), 4).Grown(2), math.Hypot(80, 6)*8 + 16*math.Pi},
		"box":       {Box(XY(90, 70), XY(10, 20), 10), 4000 - 100*(4-math.Pi)},
		"triangle":  {Polygon(XY(10, 10), XY(90, 10), XY(10, 70)), 2400},
		"arrowhead": {Arrowhead(XY(0, 0), XY(80, 70), 40), 0.58 * 1600},
		"stripes":   {square.Striped(XY(0, 0), XY(20, 0), 0.5), 3200},
		"clipped":   {Disc(XY(0, 0), 40), math.Pi * 400},
	} {
		inked, area := coverage(t, func(c *Canvas) { c.Fill(tt.shape, 1) }), 0.0
		for i := range side * side {
			x, y := i%side, i/side
			area += inked(x, y)
			// Skipping along a row must give what asking at every pixel would.
			if want := min(max(0.5-tt.shape.Distance(XY(float64(x)+0.5, float64(y)+0.5)), 0), 1); math.Abs(inked(x, y)-want) > 0.1 {
				t.Fatalf("%s: pixel %d,%d is %.2f inked, want %.2f", name, x, y, inked(x, y), want)
			}
		}
		if math.Abs(area/tt.area-1) > 0.02 {
			t.Errorf("%s: area %.0f, want %.0f", name, area, tt.area)
		}
	}
}

func TestTextIsCentredAndClipped(t *testing.T) {
	bounds := func(clip image.Rectangle) (r image.Rectangle) {
		inked := coverage(t, func(c *Canvas) {
			c.Clip = clip
			c.Text("HH", 40, XY(50, 50), 1)
		})
		for i := range side * side {
			if x, y := i%side, i/side; inked(x, y) > 0.5 {
				r = r.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		return r
	}
	whole := bounds(image.Rect(0, 0, side, side))
	if off := Pt(whole.Min.Add(whole.Max)).Mul(0.5).Sub(XY(50, 50)); off.Len() > 1.5 || whole.Dx() < 40 {
		t.Errorf("the text spans %v", whole)
	}
	if clip := image.Rect(0, 45, side, 55); bounds(clip) != whole.Intersect(clip) {
		t.Errorf("clipped, the text spans %v", bounds(clip))
	}
}

func TestFullPaletteKeepsTheInksExact(t *testing.T) {
	inks := make([]uint32, 250)
	for i := range inks {
		inks[i] = uint32(i) * 0x9e3779 & 0xffffff
	}
	inks[249] = 0xffffff
	data, err := PNG(image.Pt(side, side), inks, func(c *Canvas) {
		for i := range inks {
			c.Fill(Disc(XY(float64(i*7%side), float64(i*13%side)), 20), Ink(i))
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if r, g, b, _ := img.At(249*7%side, 249*13%side).RGBA(); r&g&b != 0xffff {
		t.Errorf("the last disc is %x %x %x, want white", r, g, b)
	}
}
