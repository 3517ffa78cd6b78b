package draw_test

import (
	"bytes"
	"image"
	imagedraw "image/draw"
	"image/gif"
	"math/rand/v2"
	"testing"

	"github.com/bombgrid/bombgrid/bot/draw"
	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/dominoes"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

func TestAnimationOpensOnItsResult(t *testing.T) {
	for frames, b := range map[int]*board.Board{3: mustBoard(t, "#"), 3 + 2*5: mustBoard(t, "**x*x", "*#x#*", "*#***"), 3 + 100: mixed(t, 50, 50, 1), 3 + 2: filled(t, 1, 2500)} {
		data, err := draw.GIF(t.Context(), must(bombs.StepsAnimation(bombs.Marks{Board: b}, bombs.Story{})))
		if err != nil {
			t.Fatal(err)
		}
		all, err := gif.DecodeAll(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		first := all.Image[0]
		if len(all.Image) != frames || len(data) >= 2_000_000 || first.Rect != image.Rect(0, 0, 1280, 720) || !first.Opaque() {
			t.Errorf("%d frames in %d bytes, want %d; the first is %v", len(all.Image), len(data), frames, first.Rect)
		}
		poster, screen := image.NewRGBA(first.Rect), image.NewRGBA(first.Rect)
		imagedraw.Draw(poster, first.Rect, first, image.Point{}, imagedraw.Src)
		for i, frame := range all.Image[:min(frames, 13)] {
			imagedraw.Draw(screen, frame.Rect, frame, frame.Rect.Min, imagedraw.Over)
			if isResult := i == 0 || i >= frames-2 || frames == 3; bytes.Equal(screen.Pix, poster.Pix) != isResult {
				t.Errorf("frame %d of %d: shows the result: %v", i, frames, !isResult)
			}
		}
	}
	if _, err := bombs.StepsAnimation(bombs.Marks{Board: filled(t, 51, 50)}, bombs.Story{}); err == nil {
		t.Error("a board past the limit was animated")
	}
}

func TestWhateverFitsCanBeAnimated(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for _, in := range append(samples(), randomGraph(r, 20, 60), &dominoes.Instance{Field: randomField(r, 25)}, randomPaths(r, 14, 24, false)) {
		pairs := bestPairs(t, in)
		data := must(draw.GIF(t.Context(), scene.Animation{Steps: 1, Frame: func(step int, _ bool) scene.Scene {
			return marked(t, in, reduction.Marks{Added: pairs[:step], WithGraph: true})
		}}))
		first := must(gif.DecodeAll(bytes.NewReader(data))).Image[0]
		if size := first.Rect.Size(); size.X*9 != size.Y*16 && size.X > size.Y || bytes.Count(first.Pix, []byte{byte(paint.AddInk)}) < 30 {
			t.Errorf("%T: the first frame is %v, or lacks the last step", in, size)
		}
	}
}
