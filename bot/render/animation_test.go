package render

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"testing"

	"github.com/bombgrid/bombgrid/solver"
)

func TestAnimationOpensOnItsResult(t *testing.T) {
	for frames, b := range map[int]*solver.Board{3: board(t, "#"), 3 + 2*5: board(t, "**x*x", "*#x#*", "*#***"), 3 + 100: mixed(t, 50, 50, 1), 3 + 2: filled(t, 1, 2500)} {
		data, err := Animation(t.Context(), Scene{Board: b})
		if err != nil {
			t.Fatal(err)
		}
		film, err := gif.DecodeAll(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		first := film.Image[0]
		if len(film.Image) != frames || len(data) >= 2_000_000 || first.Rect != image.Rect(0, 0, 1280, 720) || !first.Opaque() {
			t.Errorf("%d frames in %d bytes, want %d; the first is %v", len(film.Image), len(data), frames, first.Rect)
		}
		poster, screen := image.NewRGBA(first.Rect), image.NewRGBA(first.Rect)
		draw.Draw(poster, first.Rect, first, image.Point{}, draw.Src)
		for i, frame := range film.Image[:min(frames, 13)] {
			draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
			if isResult := i == 0 || i >= frames-2 || frames == 3; bytes.Equal(screen.Pix, poster.Pix) != isResult {
				t.Errorf("frame %d of %d: shows the result: %v", i, frames, !isResult)
			}
		}
	}
	if _, err := Animation(t.Context(), Scene{Board: filled(t, 51, 50)}); err == nil {
		t.Error("a board past the limit was animated")
	}
}
