package render

import (
	"fmt"
	"testing"
)

func benchmarkPNG(b *testing.B, draw func() ([]byte, error)) {
	b.ReportAllocs()
	size := 0
	for b.Loop() {
		data, err := draw()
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
			s := Scene{Board: board, Bombs: firstFit(board), Blasts: true}
			benchmarkPNG(b, func() ([]byte, error) { return Picture(s) })
		})
	}
}

func BenchmarkSegments(b *testing.B) {
	board := mixed(b, 7, 7, 1)
	benchmarkPNG(b, func() ([]byte, error) { return Segments(board) })
}

func BenchmarkGraph(b *testing.B) {
	board := mixed(b, 7, 7, 1)
	s := Scene{Board: board, Bombs: firstFit(board)}
	benchmarkPNG(b, func() ([]byte, error) { return Graph(s) })
}

func BenchmarkGrid(b *testing.B) {
	for _, side := range []int{50, 2000} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			board := mixed(b, side, side, 1)
			bombs := firstFit(board)
			b.ReportAllocs()
			for b.Loop() {
				Grid(board, bombs)
			}
		})
	}
}
