package matching

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestHungarianKeepsItsPricesAProof(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for trial := range 3000 {
		n, most := rng.IntN(9), [...]int64{1, 9, MaxCost}[trial%3]
		costs := make([]int64, n*n)
		for i := range costs {
			costs[i] = rng.Int64N(2*most+1) - most
		}
		got := Hungarian(n, costs, func(stage Stage, h *HungarianState) {
			for i := range int32(n * n) {
				cell := Edge{i / int32(n), i % int32(n)}
				tight := h.Columns[cell.Left] == cell.Right || slices.Contains(h.Tree, cell) || stage == Repriced && cell == h.Nearest
				leadsOut := slices.Contains(h.TreeRows, cell.Left) && !h.inTree[cell.Right]
				if slack := h.Slack(cell.Left, cell.Right); slack < 0 || tight && slack != 0 || stage == Stuck && leadsOut && slack < h.Least {
					t.Fatalf("%v: at stage %d, %v has a slack of %d", costs, stage, cell, slack)
				}
			}
		})
		want, err := Assign(t.Context(), n, costs)
		if err != nil {
			t.Fatal(err)
		}
		var prices int64
		for i, column := range slices.Sorted(slices.Values(got.Columns)) {
			if prices += got.RowPrices[i] + got.ColumnPrices[i]; int(column) != i {
				t.Fatalf("%v: the columns are %v", costs, got.Columns)
			}
		}
		if got.Total != want.Total || prices != want.Total {
			t.Fatalf("%v: a total of %d and prices of %d, want %d", costs, got.Total, prices, want.Total)
		}
	}
}
