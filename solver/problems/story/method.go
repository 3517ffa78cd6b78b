package story

import "github.com/bombgrid/bombgrid/solver/message"

// method is how the answer follows from a graph. Every story offers them all.
type method int

const (
	maxMatching method = iota
	allMinusMatching
	sideMinusMatching
	cheapest // perfect matching
	heaviest // matching
	maxFlow
	totalMinusCut
	methods // counts them
)

// word is how it is typed and stored.
func (m method) word() string {
	return [...]string{"matching", "all_minus_matching", "side_minus_matching", "cheapest_matching", "heaviest_matching", "flow", "total_minus_cut"}[m]
}

func (m method) label() message.Message { return message.New("method." + m.word()) }

func (m method) network() bool  { return m == maxFlow || m == totalMinusCut }
func (m method) weighted() bool { return m == cheapest || m == heaviest }
func (m method) numbered() bool { return m.network() || m.weighted() }

// formulas give the answer from the size or weight of a matching, a flow or a cut.
// There are several where the method leaves open which side or which total is meant.
func (m model) formulas() (formulas []func(int) int) {
	var totals []int
	switch m.method {
	case allMinusMatching:
		totals = []int{len(m.first()) + len(m.last())}
	case sideMinusMatching:
		totals = []int{len(m.first()), len(m.last())}
	case totalMinusCut:
		out := m.total(func(e edge) bool { return e.from == source && e.number < unlimited })
		in := m.total(func(e edge) bool { return e.to == sink && e.number < unlimited })
		totals = []int{out, in, out + in}
	default:
		return []func(int) int{func(n int) int { return n }}
	}
	for _, total := range totals {
		formulas = append(formulas, func(n int) int { return total - n })
	}
	return formulas
}
