package codec

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strconv"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Output is a problem.Output that is made of how one case's answer is written and checked.
type Output[I problem.Instance] struct {
	// WriteCase solves the case that has that number in its input, from 1.
	WriteCase func(ctx context.Context, w *bufio.Writer, number int, in I) error
	CheckCase func(*Checker, I)
	// Word is for an answer that is a word, and not the value itself.
	Word func(in I, value int64) string
}

// Number is the output that is just the best value.
func Number() problem.Output {
	return Output[problem.Instance]{
		WriteCase: func(ctx context.Context, w *bufio.Writer, _ int, in problem.Instance) error {
			s, err := in.Solve(ctx)
			if err == nil {
				Line(w, s.Value())
			}
			return err
		},
		CheckCase: func(c *Checker, _ problem.Instance) { c.Claim() },
	}
}

// YesOrNo is the output that says whether the best value is enough.
func YesOrNo[I problem.Instance](yes, no string, enough func(in I, value int64) bool) problem.Output {
	word := func(in I, value int64) string {
		if enough(in, value) {
			return yes
		}
		return no
	}
	return Output[I]{
		Word: word,
		WriteCase: func(ctx context.Context, w *bufio.Writer, _ int, in I) error {
			s, err := in.Solve(ctx)
			if err == nil {
				fmt.Fprintln(w, word(in, s.Value()))
			}
			return err
		},
		CheckCase: func(c *Checker, _ I) {
			said := c.Word()
			if said != yes && said != no {
				c.GiveUp(message.New("output.not_word", paste.Shown(said), yes, no))
			}
			c.Record(said)
		},
	}
}

// Write implements problem.Output.
func (o Output[I]) Write(ctx context.Context, w io.Writer, number int, in problem.Instance) error {
	out := bufio.NewWriter(w)
	if err := o.WriteCase(ctx, out, number, in.(I)); err != nil || out == w { // the caller's own buffer is the caller's to flush
		return err
	}
	return out.Flush()
}

// Check implements problem.Output.
func (o Output[I]) Check(text string, cases []problem.Instance) problem.Checked {
	c := &Checker{rest: text}
	for i := 0; i < len(cases) && !c.lost; i++ {
		c.current = i + 1
		o.CheckCase(c, cases[i].(I))
	}
	if word := c.takeUntil(unicode.IsSpace); word != "" {
		c.GiveUp(message.New("output.extra", paste.Shown(word)))
	}
	return c.checked
}

// Claim implements problem.Output.
func (o Output[I]) Claim(in problem.Instance, value int64) string {
	if o.Word != nil {
		return o.Word(in.(I), value)
	}
	return strconv.FormatInt(value, 10)
}
