package codec

import (
	"bufio"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/matching"
)

func TestNumbersAreWrittenAsStrconvWritesThem(t *testing.T) {
	numbers := []int64{math.MinInt64, math.MaxInt64, -1, 1e8 - 1, 1e8, 1e8 + 1}
	for n := range int64(10_000) { // every value of either half
		numbers = append(numbers, n, n*10_000, n*10_001, n*10_000+9999)
	}
	for _, n := range numbers {
		if got := string(appendNumber([]byte("x"), n)); got != "x"+strconv.FormatInt(n, 10) {
			t.Fatalf("%d is written as %q", n, got)
		}
	}
}

func TestPairsAreWrittenWholeAcrossBuffers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	var pairs []matching.Edge
	var want strings.Builder
	for range 5000 {
		e := matching.Edge{Left: rng.Int32() >> rng.IntN(32), Right: rng.Int32() >> rng.IntN(32)}
		pairs = append(pairs, e)
		fmt.Fprintln(&want, int64(e.Left)+1, int64(e.Right)+7)
	}
	if got := Text(func(w *bufio.Writer) { WritePairs(w, pairs, 1, 7) }); got != want.String() {
		t.Error("the lines differ")
	}
}
