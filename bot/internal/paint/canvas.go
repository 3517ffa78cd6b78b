// Package paint draws smooth shapes and text straight into a paletted image,
// which takes a quarter of the memory of RGBA and encodes many times faster.
package paint

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"sync"
)

// Ink is an index into the colours that a canvas was given.
type Ink uint8

const (
	shades     = 6       // steps from untouched to fully inked along a smooth edge
	sameColour = 48      // squared distance under which two blends share a palette entry
	maxPooled  = 4 << 20 // pixels; a larger canvas is left to the collector
)

// Canvas is a picture being drawn. Its palette starts as the inks, and gains
// the blends that edges need as they first appear.
type Canvas struct {
	// Clip bounds what Rect, Fill and Text touch. It must lie within the canvas.
	Clip image.Rectangle

	img      image.Paletted
	colours  []color.RGBA
	blends   [][256][shades]uint16 // by ink, colour beneath and shade: palette index + 1
	traced   []run                 // the last shape's
	stencils stencils
	encoder  encoderBuffer
	out      bytes.Buffer
}

var canvases sync.Pool

// PNG encodes what draw paints on a canvas filled with the first ink.
// The inks are given as 0xRRGGBB. The canvas must not outlive the call.
func PNG(size image.Point, inks []uint32, draw func(*Canvas)) ([]byte, error) {
	c, ok := canvases.Get().(*Canvas)
	if !ok {
		c = new(Canvas)
	}
	c.reset(size, inks)
	draw(c)
	for i := range c.colours {
		c.img.Palette = append(c.img.Palette, &c.colours[i])
	}
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &c.encoder}
	if err := encoder.Encode(&c.out, &c.img); err != nil {
		return nil, fmt.Errorf("encoding the picture: %w", err)
	}
	if cap(c.img.Pix) > maxPooled {
		return c.out.Bytes(), nil
	}
	defer canvases.Put(c)
	return bytes.Clone(c.out.Bytes()), nil
}

func (c *Canvas) reset(size image.Point, inks []uint32) {
	c.Clip = image.Rectangle{Max: size}
	c.img = image.Paletted{Pix: zeroed(c.img.Pix, size.X*size.Y), Stride: size.X, Rect: c.Clip, Palette: c.img.Palette[:0]}
	c.blends = zeroed(c.blends, len(inks))
	c.colours = c.colours[:0]
	for _, rgb := range inks {
		c.colours = append(c.colours, color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff})
	}
	c.out.Reset()
}

func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// encoderBuffer keeps the compressor's megabyte of tables between pictures.
type encoderBuffer struct{ kept *png.EncoderBuffer }

func (e *encoderBuffer) Get() *png.EncoderBuffer  { return e.kept }
func (e *encoderBuffer) Put(b *png.EncoderBuffer) { e.kept = b }

// Row gives the pixels of line y from x0 up to x1, to be set to inks directly.
func (c *Canvas) Row(y, x0, x1 int) []uint8 {
	return c.img.Pix[y*c.img.Stride+x0 : y*c.img.Stride+x1]
}

// Rect fills a rectangle of whole pixels.
func (c *Canvas) Rect(r image.Rectangle, ink Ink) {
	if r = r.Intersect(c.Clip); r.Empty() {
		return
	}
	first := c.Row(r.Min.Y, r.Min.X, r.Max.X)
	set(first, ink)
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(c.Row(y, r.Min.X, r.Max.X), first)
	}
}

func set(pixels []uint8, ink Ink) {
	for i := range pixels {
		pixels[i] = uint8(ink)
	}
}

// Copy repeats a part of the canvas with its top left corner at to.
func (c *Canvas) Copy(to image.Point, from image.Rectangle) {
	target, source, width := c.img.Pix[c.img.PixOffset(to.X, to.Y):], c.img.Pix[c.img.PixOffset(from.Min.X, from.Min.Y):], from.Dx()
	for at, end, stride := 0, from.Dy()*c.img.Stride, c.img.Stride; at < end; at += stride {
		copy(target[at:at+width], source[at:at+width])
	}
}

// Rimmed fills shapes and gives them a white rim, to stand clear of what they cross.
func (c *Canvas) Rimmed(ink Ink, parts ...Shape) {
	for _, part := range parts {
		c.Fill(part.Grown(1.5), White)
	}
	for _, part := range parts {
		c.Fill(part, ink)
	}
}

// Edged fills a shape, and gives it an edge of that width on its inside.
func (c *Canvas) Edged(s Shape, width float64, edge, fill Ink) {
	c.Fill(s, edge)
	c.Fill(s.Grown(-width), fill)
}

// Cross draws an ×.
func (c *Canvas) Cross(at Point, reach, width float64, ink Ink) {
	for _, arm := range [...]Point{{reach, reach}, {reach, -reach}} {
		c.Fill(Line(at.Sub(arm), at.Add(arm), width), ink)
	}
}

// shade covers amount/shades of a pixel with ink.
func (c *Canvas) shade(pixel *uint8, ink Ink, amount int) {
	switch amount {
	case 0:
	case shades:
		*pixel = uint8(ink)
	default:
		blend := &c.blends[ink][*pixel][amount]
		if *blend == 0 {
			under, over := c.colours[*pixel], c.colours[ink]
			mix := func(a, b uint8) uint8 { return uint8((int(a)*(shades-amount) + int(b)*amount) / shades) }
			*blend = 1 + c.entry(color.RGBA{mix(under.R, over.R), mix(under.G, over.G), mix(under.B, over.B), 0xff})
		}
		*pixel = uint8(*blend - 1)
	}
}

// entry finds or adds a colour. The fuller the palette, the looser a match it accepts.
func (c *Canvas) entry(want color.RGBA) uint16 {
	best, least := 0, math.MaxInt
	for i, have := range c.colours {
		r, g, b := int(have.R)-int(want.R), int(have.G)-int(want.G), int(have.B)-int(want.B)
		if d := r*r + g*g + b*b; d < least {
			best, least = i, d
		}
	}
	if n := len(c.colours); n < 256 && least > sameColour+n*n/128 {
		c.colours = append(c.colours, want)
		return uint16(n)
	}
	return uint16(best)
}
