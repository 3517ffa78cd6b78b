package reduction

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Covering is what the rules of a vertex cover share. A problem adds Name and Parse. A Choice is
// vertex A of side B, and an answer's value is its size.
type Covering struct {
	Of    Reduced
	Table string // has the sentences in which it differs from the table "vertex_cover"
	// Edge names an edge that a cover misses.
	Edge func(problem.Choice) string
}

// VertexChoice is the choice of a vertex for a cover.
func VertexChoice(side scene.Side, v int32) problem.Choice {
	return problem.Choice{A: v, B: int32(side)}
}

// OnLeft tells the side of a cover's choice.
func OnLeft(c problem.Choice) bool { return scene.Side(c.B) == scene.Left }

func verticesOf(a problem.Answer) (v Vertices) {
	for _, c := range a {
		if OnLeft(c) {
			v.Left = append(v.Left, c.A)
		} else {
			v.Right = append(v.Right, c.A)
		}
	}
	return v
}

func (v Vertices) bySide() (sides []problem.Answer) {
	for side, list := range [...][]int32{scene.Left: v.Left, scene.Right: v.Right} {
		sides = append(sides, nil)
		for _, vertex := range list {
			sides[side] = append(sides[side], VertexChoice(scene.Side(side), vertex))
		}
	}
	return sides
}

// Wording implements problem.Rules.
func (r Covering) Wording() problem.Wording {
	return problem.Wording{Tables: []string{r.Table, "vertex_cover"}, Size: r.Of.Words.Size}
}

func (r Covering) missed(a problem.Answer) []matching.Edge {
	v := verticesOf(a)
	return slices.DeleteFunc(r.Of.Edges(), func(e matching.Edge) bool {
		return slices.Contains(v.Left, e.Left) || slices.Contains(v.Right, e.Right)
	})
}

// Check implements problem.Rules.
func (r Covering) Check(a problem.Answer) (int64, *problem.Fault) {
	missed := AnswerOf(r.missed(a))
	if missed == nil {
		return int64(len(a)), nil
	}
	text := message.New("vertex_cover.missed", problem.Listed(len(missed), func(i int) string { return r.Edge(missed[i]) }))
	return int64(len(a)), &problem.Fault{Text: text, Unfinished: true}
}

// Grade implements problem.Grader.
func (r Covering) Grade(a problem.Answer, best int64) problem.Grade {
	if len(r.missed(a)) > 0 {
		return problem.Nothing
	}
	return problem.GradeOfShare(len(a)-int(best), best, int64(len(a)))
}

// Scene implements problem.Rules.
func (r Covering) Scene(v problem.View) scene.Scene {
	return r.Of.Instance.Scene(r.Of.Graph, Marks{Cover: verticesOf(v.Answer)})
}

// Choices has a group for each side, of the vertices that have an edge.
func (r Covering) Choices(draft problem.Answer) (groups []problem.Answer, layout [][]string) {
	v := verticesOf(draft) // whatever was typed can be tapped away
	for _, e := range r.Of.Edges() {
		v.Left, v.Right = append(v.Left, e.Left), append(v.Right, e.Right)
	}
	slices.Sort(v.Left)
	slices.Sort(v.Right)
	return Vertices{slices.Compact(v.Left), slices.Compact(v.Right)}.bySide(), nil
}

// Complete adds König's cover of the edges that are left.
func (r Covering) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	lefts, rights := r.Of.Size()
	rest, err := Plain(ctx, lefts, rights, r.missed(fixed))
	if err != nil {
		return nil, err
	}
	m, err := matching.Maximum(ctx, rest.Graph)
	if err != nil {
		return nil, err
	}
	cover, err := m.Cover(ctx)
	if err != nil {
		return nil, err
	}
	inside, _ := rest.Split(cover)
	return slices.Concat(fixed, slices.Concat(inside.bySide()...)), nil
}

// Lettered are the rules of a cover whose vertices are a word for the side and a number, such as L1 and R2.
type Lettered struct {
	Covering
	Words  [2]string // by side
	Firsts [2]int    // the number of each side's vertex 0
}

// Name implements problem.Rules.
func (r Lettered) Name(c problem.Choice) string {
	return r.Words[c.B] + strconv.Itoa(r.Firsts[c.B]+int(c.A))
}

var wordAndNumber = paste.Lazy(`(\pL*) ?(\d+)|\pL+`)

// Parse implements problem.Rules.
func (r Lettered) Parse(text string) (a problem.Answer, _ error) {
	lefts, rights := r.Of.Size()
	for _, found := range wordAndNumber().FindAllStringSubmatch(width.Fold.String(text), -1) {
		side := slices.IndexFunc(r.Words[:], func(word string) bool { return strings.EqualFold(word, found[1]) })
		number, err := strconv.Atoi(found[2])
		if side < 0 || err != nil || number < r.Firsts[side] || number-r.Firsts[side] >= [...]int{lefts, rights}[side] {
			return nil, problem.WriteItLike(message.New("vertex_cover.no_vertex", paste.Shown(found[0])), r.Wording().Say("like"))
		}
		a = append(a, VertexChoice(scene.Side(side), int32(number-r.Firsts[side])))
	}
	return a.Distinct(), nil
}
