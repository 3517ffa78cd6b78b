package discord

import (
	"testing"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot"
)

func TestOptionsAreCompletedWithNoRequest(t *testing.T) {
	r := connected(t, fake.Options{})
	offered := 0
	for _, c := range bot.Commands() {
		for _, o := range c.Options {
			if !o.Completes {
				continue
			}
			for _, typed := range []string{"", "p33", "nothing is called this"} {
				want := []fake.Choice{}
				for _, s := range bot.Complete(c.Name, o.Name, typed) {
					want = append(want, fake.Choice{Name: s.Label, Value: s.Value})
				}
				w := r.Answer(r.Type(fake.From{}, c.Name, o.Name, typed))
				same(t, c.Name+" "+o.Name+":"+typed, []any{w.Callback, w.Choices}, []any{8, want})
				offered += len(w.Choices)
			}
		}
	}
	same(t, "something was offered", offered > 0, true)
	r.Say(fake.From{}, "a paste")
	same(t, "the first request", r.request().Text, "a paste")
}

func TestOnlyTheFocusedOptionIsCompleted(t *testing.T) {
	got := suggestionsFor("", []wire.Argument{{Name: "solve", Options: []wire.Argument{
		{Name: "board", Value: "1 1"}, {Name: "format", Value: "P3386", Focused: true},
	}}})
	if len(got) != 1 || got[0].Value != "graph" {
		t.Errorf("got %v, want the format graph", got)
	}
}
