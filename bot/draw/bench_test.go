package draw_test

import (
	"fmt"
	"testing"

	"github.com/bombgrid/bombgrid/bot/draw"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
)

func benchmarkPNG(b *testing.B, picture func() ([]byte, error)) {
	b.ReportAllocs()
	size := 0
	for b.Loop() {
		data, err := picture()
		if err != nil {
			b.Fatal(err)
		}
		size = len(data)
	}
	b.ReportMetric(float64(size), "png-bytes")
}

func BenchmarkPicture(b *testing.B) {
	for _, size := range [][2]int{{4, 5}, {7, 7}, {12, 12}, {50, 50}, {500, 500}, {2000, 2000}, {1, 4_000_000}, {4_000_000, 1}, {5000, 5000}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			board := mixed(b, size[0], size[1], 1)
			s := bombs.Marks{Board: board, Bombs: greedy(board), Blasts: true}.Scene()
			benchmarkPNG(b, func() ([]byte, error) { return draw.PNG(s) })
		})
	}
}

func BenchmarkSegments(b *testing.B) {
	board := mixed(b, 7, 7, 1)
	benchmarkPNG(b, func() ([]byte, error) { return draw.PNG(bombs.SegmentsScene(board)) })
}

func BenchmarkGraph(b *testing.B) {
	board := mixed(b, 7, 7, 1)
	s := bombs.Marks{Board: board, Bombs: greedy(board), WithGraph: true}
	benchmarkPNG(b, func() ([]byte, error) { return draw.PNG(s.Scene()) })
}

func BenchmarkGrid(b *testing.B) {
	for _, side := range []int{50, 2000} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			board := mixed(b, side, side, 1)
			s := bombs.Marks{Board: board, Bombs: greedy(board)}.Scene()
			b.ReportAllocs()
			for b.Loop() {
				s.Text.Plain(nil)
			}
		})
	}
}
