package codec

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/matching"
)

func TestPlainPairsOfAnyLengthAreTakenUpToTheFirstOtherLine(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	pick := func(among ...string) string { return among[rng.IntN(len(among))] }
	for range 2000 {
		side := Span{Size: 1 + rng.IntN(matching.MaxVertices)>>rng.IntN(22)}
		vertex := func() int32 { return int32(rng.IntN(side.Size) >> rng.IntN(16)) }
		var text []byte
		want := make([]matching.Edge, rng.IntN(8))
		for i := range want {
			want[i] = matching.Edge{Left: vertex(), Right: vertex()}
			text = fmt.Appendf(text, "%d%s%d%s", want[i].Left, pick(" ", "\t"), want[i].Right, pick("\n", "\r\n", " \n", " \r\n"))
		}
		other := pick("", "0 0", "0\n0 0\n", "\n0 0\n", "0 0 0\n", "0 x\n", fmt.Sprintln(0, side.Size))
		e := edgeList{left: side, right: side, edges: make([]matching.Edge, 0, 10)}
		if count, size := e.takePlain(append(text, other...)); count != len(want) || size != len(text) || !slices.Equal(e.edges, want) {
			t.Fatalf("%q before %q gave %v in %d lines and %d bytes", text, other, e.edges, count, size)
		}
	}
}
