package play

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// prepare gives the answer that a task starts from and the best value that it can have, or refuses a puzzle that does not suit the kind.
func prepare(ctx context.Context, k problem.Kind, p *Puzzle, best int64, number int) (start problem.Answer, _ int64, err error) {
	if k.Prepare != nil {
		if start, err = k.Prepare(ctx, p.Instance, number); err != nil {
			return nil, 0, err
		}
	}
	r, err := p.Rules(ctx)
	switch {
	case err != nil:
	case k.Name == problem.Improve && start == nil:
		if start = stuck(r, best); start == nil {
			err = message.New("problem.unfit_improve", number)
		}
	case k.Name == problem.Cover:
		best, err = proofValue(ctx, proofOf(r), number)
	}
	return start, best, err
}

// proofOf gives the rules of a Cover round, or nil.
func proofOf(r problem.Rules) problem.Rules {
	switch r := r.(type) {
	case problem.Provable:
		return r.Proof()
	case problem.Dual:
		return r.Dual()
	}
	return nil
}

// proofValue is in the proof's own terms, such as the size of a cover, which need not be the problem's.
func proofValue(ctx context.Context, proof problem.Rules, number int) (int64, error) {
	if proof == nil {
		return 0, message.New("problem.unfit_cover", number)
	}
	a, err := proof.(problem.Playable).Complete(ctx, nil)
	if err != nil {
		return 0, err
	}
	best, _ := proof.Check(a)
	if nothing, fault := proof.Check(nil); fault == nil && nothing == best {
		return 0, message.New("problem.unfit_cover", number)
	}
	return best, nil
}

// stuck takes each choice that it can, in their order or else in some other, until that falls short of the best.
func stuck(r problem.Rules, best int64) problem.Answer {
	const budget = 2_000_000 // in choices that are checked
	groups, _ := r.(problem.Playable).Choices(nil)
	all, random := slices.Concat(groups...), seeded.New(0)
	for range min(1+budget/(1+len(all)*len(all)), 200) {
		var a problem.Answer
		for _, c := range all {
			if _, fault := r.Check(append(a, c)); fault == nil || fault.Unfinished {
				a = append(a, c)
			}
		}
		if value, fault := r.Check(a); fault == nil && value != best {
			if a = pruned(r, a, best); a != nil {
				return a
			}
		}
		seeded.Shuffle(random, all)
	}
	return nil
}

// pruned drops each choice that a legal answer is better without, as where the fewest are wanted. It gives nil if that reaches the best.
func pruned(r problem.Rules, a problem.Answer, best int64) problem.Answer {
	value, _ := r.Check(a)
	for i := len(a) - 1; i >= 0; i-- {
		less := slices.Concat(a[:i], a[i+1:])
		if without, fault := r.Check(less); fault == nil && distance(without, best) < distance(value, best) {
			a, value = less, without
		}
	}
	if value == best {
		return nil
	}
	return a
}

// suiting is a kind's generator, but goes on to other seeds from one whose instance the kind refuses.
func suiting(k problem.Kind) problem.Generator {
	const tries = 60
	return func(level problem.Level, size problem.Size, seed int64) (problem.Instance, error) {
		ctx, seeds := context.Background(), seeded.New(seed)
		for range tries {
			in, err := k.Generate(level, size, seed)
			if err != nil {
				return nil, err
			}
			solution, err := in.Solve(ctx)
			if err != nil {
				return nil, err
			}
			if _, _, err := prepare(ctx, k, Bare(in), solution.Value(), 1); err == nil {
				return in, nil
			}
			seed = int64(seeds.Below(1 << 30))
		}
		return nil, message.New("problem.none_suits", k.Name)
	}
}
