package paint

import (
	"image"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// MaxFont is the largest size of text. With ASCII alone, it bounds the glyph cache.
const MaxFont = 64

// Font is Go Bold at a size in pixels.
type Font int

type glyph struct {
	mask    *image.Alpha // placed relative to the pen on the baseline
	advance int
}

type glyphKey struct {
	size Font
	char byte
}

var glyphs sync.Map // glyphKey to *glyph

var typeface = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })

func (f Font) glyph(char byte) *glyph {
	key := glyphKey{min(max(f, 1), MaxFont), char & 0x7f}
	cached, ok := glyphs.Load(key)
	if !ok {
		cached, _ = glyphs.LoadOrStore(key, rasterize(key))
	}
	return cached.(*glyph)
}

func rasterize(key glyphKey) *glyph {
	face := must(opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(key.size), DPI: 72}))
	bounds, mask, at, advance, ok := face.Glyph(fixed.Point26_6{}, rune(key.char))
	g := &glyph{image.NewAlpha(bounds), advance.Round()}
	if ok {
		draw.Draw(g.mask, bounds, mask, at, draw.Src)
	}
	return g
}

// must is for the font that is compiled in, which no input can spoil.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Width gives the length in pixels of a line of ASCII text.
func (f Font) Width(text string) int {
	width := 0
	for i := range len(text) {
		width += f.glyph(text[i]).advance
	}
	return width
}

// Text writes a line of ASCII text with its capitals centred on a point.
func (c *Canvas) Text(text string, f Font, centre Point, ink Ink) {
	const capHeight = 0.72
	pen := image.Pt(int(math.Round(centre.X-float64(f.Width(text))/2)), int(math.Round(centre.Y+float64(f)*capHeight/2)))
	for i := range len(text) {
		g := f.glyph(text[i])
		r := g.mask.Rect.Add(pen).Intersect(c.Clip)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			row, alpha := c.Row(y, r.Min.X, r.Max.X), g.mask.Pix[g.mask.PixOffset(r.Min.X-pen.X, y-pen.Y):]
			for x := range row {
				c.shade(&row[x], ink, (int(alpha[x])*shades+127)/255)
			}
		}
		pen.X += g.advance
	}
}

// Fitted gives the largest font up to size in which text is no wider than room.
func Fitted(text string, size, room float64) Font {
	f := Font(size)
	for f > 6 && float64(f.Width(text)) > room {
		f--
	}
	return f
}
