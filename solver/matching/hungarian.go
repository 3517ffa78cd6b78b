package matching

import (
	"math"
	"slices"
)

// Hungarian is the textbook method for the cheapest assignment. It takes n × n costs in reading
// order, and calls watch after each stage. Rows are the left vertices, and columns the right.
//
// Each row and column has a price. A cell's slack is its cost less its two prices, and a cell
// with none is tight. Each row in turn grows a tree of alternating paths over tight cells, until
// it reaches a free column. When the tree is stuck, its prices move until it can grow again.
//
// Why it is correct: no slack is ever negative, so no assignment costs less than all the
// prices together. Chosen cells stay tight, so the last assignment costs just that.
//
// What it costs: n trees gain up to n columns each, in n steps a column. [Assign] is faster.
func Hungarian(n int, costs []int64, watch func(Stage, *HungarianState)) *Assignment {
	h := &HungarianState{costs: costs, RowOf: slices.Repeat([]int32{None}, n)}
	h.Columns, h.RowPrices, h.ColumnPrices = slices.Clone(h.RowOf), make([]int64, n), make([]int64, n)
	for row := range n {
		h.RowPrices[row] = slices.Min(costs[row*n:][:n])
	}
	watch(Priced, h)
	for root := range int32(n) {
		h.TreeRows, h.Tree = nil, nil
		h.inTree, h.slack, h.via = make([]bool, n), slices.Repeat([]int64{math.MaxInt64}, n), make([]int32, n)
		for row := root; row != None; row = h.RowOf[h.Nearest.Right] {
			if h.addRow(row); h.Least > 0 {
				watch(Stuck, h)
				h.changePrices()
				watch(Repriced, h)
			}
			h.inTree[h.Nearest.Right], h.Tree = true, append(h.Tree, h.Nearest)
		}
		h.augment()
		watch(Augmented, h)
	}
	for row, column := range h.Columns {
		h.Total += costs[row*n+int(column)]
	}
	return &h.Assignment
}

// Stage is what the Hungarian method has just done.
type Stage uint8

// The stages.
const (
	Priced    Stage = iota // each row has its least cost as its price
	Stuck                  // no tight cell leads out of the tree
	Repriced               // the prices have moved by Least, so Nearest is tight
	Augmented              // the tree reached a free column, and Moves were made
)

// HungarianState is how things stand. It changes as the method goes on.
type HungarianState struct {
	Assignment         // a row that has no column yet has None
	RowOf      []int32 // by column

	TreeRows []int32 // the root first
	Tree     []Edge  // the tight cell by which each of the tree's columns was reached
	Nearest  Edge    // of the cells from a row in the tree to a column outside, one with the least slack
	Least    int64   // that slack
	Moves    []Move  // the last augmenting path, from its root

	costs []int64
	// By column: whether it is in the tree, and if not, its least slack from a row in the tree, and that row.
	inTree []bool
	slack  []int64
	via    []int32
}

// Slack is what a cell costs beyond its prices.
func (h *HungarianState) Slack(row, column int32) int64 {
	return h.costs[int(row)*len(h.RowOf)+int(column)] - h.RowPrices[row] - h.ColumnPrices[column]
}

// addRow takes a row into the tree, and finds the nearest column outside it.
func (h *HungarianState) addRow(row int32) {
	h.TreeRows, h.Least = append(h.TreeRows, row), math.MaxInt64
	for column := range int32(len(h.RowOf)) {
		if h.inTree[column] {
			continue
		}
		if slack := h.Slack(row, column); slack < h.slack[column] {
			h.slack[column], h.via[column] = slack, row
		}
		if h.slack[column] < h.Least {
			h.Least, h.Nearest = h.slack[column], Edge{h.via[column], column}
		}
	}
}

// changePrices keeps the cells within the tree as they are, and takes Least off the slack of those that lead out.
func (h *HungarianState) changePrices() {
	for _, row := range h.TreeRows {
		h.RowPrices[row] += h.Least
	}
	for column, inTree := range h.inTree {
		if inTree {
			h.ColumnPrices[column] -= h.Least
		} else {
			h.slack[column] -= h.Least
		}
	}
}

// augment walks from the free column back to the root. Each row takes the column that it reached.
func (h *HungarianState) augment() {
	h.Moves = nil
	for column := h.Nearest.Right; column != None; {
		row := h.via[column]
		h.Moves = append(h.Moves, Move{Edge{row, column}, h.RowOf[column]})
		h.RowOf[column], h.Columns[row], column = row, column, h.Columns[row]
	}
	slices.Reverse(h.Moves)
}
