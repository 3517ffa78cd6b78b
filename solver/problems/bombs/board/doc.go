// Package board places the most bombs on a board so that none hits another.
//
// Hard stones split rows and columns into segments. A segment holds one bomb at
// most, and each empty cell joins one row segment to one column segment, so a
// placement is a matching in a bipartite graph and the answer is a maximum one.
//
// A segment without a bomb is free. An augmenting path leads from a free row
// segment to a free column segment over cells that are in turn without and with
// a bomb. Swapping the two kinds gains a bomb, and a placement is optimal exactly
// when it has no such path (Berge's theorem).
//
// To learn how a puzzle becomes a matching, read these files in order. The
// algorithms themselves are in package [matching], which knows no board.
//
//	board.go    the puzzle
//	segment.go  the vertices
//	graph.go    the edges, and a placement as a matching on them
//	check.go    whether a placement is legal
//	improve.go  the fewest moves that gain a bomb
//	steps.go    the textbook algorithm, which is all that a 50×50 board needs
//	cover.go    the proof that a placement is optimal
//	classes.go  what all optimal placements have in common
//
// Then solve.go leads to the stages that make [Solve] fast on millions of cells.
package board
