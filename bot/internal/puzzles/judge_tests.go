package puzzles

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/testzip"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// SuiteOption is FormatOption, but it keeps apart the judges that have bounds of their own.
func SuiteOption(field *string) command.Option {
	o := formatOption(field, func(text string) (string, bool) {
		f, known := problems.FindFormat(text)
		if !known {
			return "", false
		}
		if j, called := f.JudgeCalled(text); called {
			return cmp.Or(problems.SuiteName(f, j), f.Name), true
		}
		return f.Name, true
	})
	o.Suggestions = suiteSuggestions
	return o
}

func suiteSuggestions() []chat.Suggestion {
	list := allFormats()
	for _, f := range problems.Formats() {
		at := slices.IndexFunc(list, func(s chat.Suggestion) bool { return s.Value == f.Name })
		if f.Tests == nil {
			list = slices.Delete(list, at, at+1)
			continue
		}
		for _, j := range f.Judges {
			if j.Bounds != f.Bounds() {
				list[at].Label = strings.Replace(list[at].Label, ", "+j.Number, "", 1)
				list = append(list, chat.Suggestion{Label: j.Number, Value: problems.SuiteName(f, j)})
			}
		}
	}
	return list
}

type tests struct {
	seed   command.Number
	format string
}

func (a *tests) Syntax() command.Syntax {
	noFormat := func(word string) bool { _, named := problems.FindFormat(word); return !named }
	return command.Named("tests", command.Integer("seed", &a.seed).Bare(noFormat), SuiteOption(&a.format).Described(message.New("tests.format")))
}

func (b *Puzzles) prepareTests(_ context.Context, c *command.Call, a *tests) (command.Work, error) {
	suite, err := problems.Suite(a.format)
	if err != nil {
		return command.Work{}, message.Of(err)
	}
	return command.Work{Large: suite.Name != "", Do: func(ctx context.Context) (chat.Reply, error) {
		seed := b.shortSeed(a.seed)
		set, err := suite.Generate(ctx, seed)
		if err != nil {
			return chat.Reply{}, err
		}
		reply := c.Say("tests.sent", seed, len(set))
		if suite.Name != "" {
			reply = c.Say("tests.sent_in_format", seed, len(set), suite.Name)
		}
		zip, err := testzip.Zip(c.Language, suite.Name, seed, set)
		reply.Files = []chat.Attachment{{Name: fmt.Sprintf("bombgrid-%s-%d.zip", cmp.Or(suite.Name, "tests"), seed), Data: zip}}
		return reply, err
	}}, nil
}
