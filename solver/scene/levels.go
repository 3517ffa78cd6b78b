package scene

// Levels is a small bipartite graph in the numbered layers of a breadth-first search.
// Every edge joins one layer to the next.
type Levels struct {
	Vertices []Vertex
	Edges    []Edge
	Layers   [][]int // the indexes of all the vertices
	Numbered bool    // the layers show their numbers, from 0
}

func (*Levels) panel() {}
