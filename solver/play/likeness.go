package play

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/bombgrid/bombgrid/solver/problem"
)

// Fingerprint is a short word that stands for the puzzle's id. It is stored.
func (p *Puzzle) Fingerprint() string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(p.ID()))) }

// comparable is nil if the puzzle can be known only by its id.
func (p *Puzzle) comparable() (problem.Comparable, problem.Rules) {
	r, _ := p.Rules(context.Background()) // what has no rules cannot be solved either
	c, _ := r.(problem.Comparable)
	return c, r
}

// Resembles tells whether the other puzzle is this one, or a near copy of it.
func (p *Puzzle) Resembles(other *Puzzle) bool {
	c, _ := p.comparable()
	if c == nil {
		return p.Weight() == other.Weight() && p.ID() == other.ID()
	}
	_, rules := other.comparable()
	return c.Resembles(rules)
}

// Components are those of the graph that the puzzle reduces to, if there is one.
func (p *Puzzle) Components() problem.Components {
	p.reduce.Do(func() {
		if c, _ := p.comparable(); c != nil {
			p.components = c.Components()
		}
	})
	return p.components
}

// HeldBy tells whether the other puzzle contains this one, so that its answer holds this one's.
func (p *Puzzle) HeldBy(other *Puzzle) bool {
	if !p.Components().HeldBy(other.Components()) {
		return false
	}
	_, ours := p.comparable()
	_, theirs := other.comparable()
	holder, fragmented := theirs.(problem.Fragmented)
	if !fragmented || p.Components().Rare() {
		return true
	}
	whole := holder.Whole()
	own, fragmented := ours.(problem.Fragmented)
	return p.Components().HeldBy(whole) || fragmented && own.Whole().HeldBy(whole)
}
