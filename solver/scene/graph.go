package scene

// Graph is labelled vertices and edges. Where they stand does not depend on their marks.
type Graph struct {
	Layout   Layout
	Vertices []Vertex
	Edges    []Edge
}

// Layout is a way to place a graph's vertices.
type Layout uint8

// The layouts. In the first two, every edge joins the two sides.
const (
	TwoColumns Layout = iota // a side in each, ordered so that few edges cross
	TwoRows                  // the left side above the right, in the order given
	Layers                   // any graph; every edge leads down, but for those that close a cycle (to the right, in an animation with labels)
	Springs                  // an undirected graph, with its cycles opened out
)

// Holds tells whether so many vertices (on the larger side, if there are two) and
// distinct edges can be legible. A larger graph need not be built.
func (l Layout) Holds(vertices, edges int) bool {
	most := [...]struct{ vertices, edges int }{TwoColumns: {20, 64}, TwoRows: {20, 72}, Layers: {24, 48}, Springs: {24, 40}}[l]
	return vertices <= most.vertices && edges <= most.edges
}

// Vertex is a disc with a short ASCII label.
type Vertex struct {
	Label string
	Side  Side
	Marks Mark
	// In Layers a vertex may be split: In marks its upper half, where arcs arrive, and Out its lower.
	In, Out Mark
	Colour  int // in Layers, if not 0, the number of a colour that it shares with its path
}

// Edge joins two vertices, given by their indexes. In Layers, those with the same ends run side by side.
type Edge struct {
	From, To int
	Label    string // short ASCII, such as "3/5", or none
	Marks    Mark
	Directed bool // otherwise it has a head only if it is Added, or if it is Dropped and so leads back
	Colour   int  // of a Paired edge, as for a vertex
	Reverse  bool // in Layers, it points from To to From, as in a residual graph, and no vertex moves for that
	Stray    bool // someone's answer has it but the graph does not, so it moves no vertex
}
