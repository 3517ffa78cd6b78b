package records

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

const (
	tableRanks  = 20
	retryBoards = 5
	// maxRetryID leaves out boards too large to do by hand.
	maxRetryID = 80
)

// Name leaves a person who still goes by their id to the platform, which may know better.
func Name(person, name string) message.Message {
	if name == person {
		return message.Join(chat.Text{{Style: chat.Person, Text: person}})
	}
	return message.Join(name)
}

// KindName names a kind of round.
func KindName(kind string) message.Message { return message.New("kind." + kind) }

// Table words the first few standings, if there are any.
func Table(title message.Message, standings []store.Standing, most int) (text message.Message) {
	if len(standings) > 0 {
		text = message.New("join.bold", title)
	}
	for i, s := range standings[:min(len(standings), most)] {
		text = text.Line("standings.entry", i+1, Name(s.Person, s.Name), s.Points, s.Solved)
	}
	if len(standings) > most {
		text = text.Line("standings.more", len(standings)-most)
	}
	return text
}

type leaderboard struct{ period string }

func (a *leaderboard) Syntax() command.Syntax {
	return command.Named("leaderboard", command.Choice("period", &a.period, "week", "term", "all"))
}

func (r *Records) leaderboard(ctx context.Context, c *command.Call, a *leaderboard) (chat.Reply, error) {
	var after time.Time
	title := message.New("leaderboard.all")
	switch a.period {
	case "all":
	case "week":
		after, title = r.Now().AddDate(0, 0, -7), message.New("leaderboard.week")
	default:
		terms, err := r.Store.Terms(ctx, c.Workspace())
		if err != nil {
			return chat.Reply{}, err
		}
		if title = message.New("leaderboard.term", len(terms)+1); len(terms) > 0 {
			after = terms[len(terms)-1]
		}
	}
	standings, err := r.Store.Standings(ctx, c.Workspace(), after)
	if err != nil || len(standings) == 0 {
		return c.Say("leaderboard.empty", title), err
	}
	text := Table(title, standings, tableRanks)
	if own := slices.IndexFunc(standings, func(s store.Standing) bool { return s.Person == c.Person }); own >= tableRanks {
		text = text.Line("leaderboard.own", Name(c.Person, standings[own].Name), own+1, standings[own].Points)
	}
	return c.Tell(text), nil
}

func (r *Records) stats(ctx context.Context, c *command.Call) (chat.Reply, error) {
	results, err := r.Store.ResultsOf(ctx, c.Workspace(), c.Person)
	if err != nil {
		return chat.Reply{}, err
	}
	streak, err := r.Store.Streak(ctx, c.Workspace(), c.Person)
	if err != nil {
		return chat.Reply{}, err
	}
	badges, err := r.Store.Badges(ctx, c.Workspace(), c.Person)
	var passed []string
	for _, m := range badges {
		passed = append(passed, m.Format)
	}
	if err != nil || len(results) == 0 && streak == 0 {
		return c.Tell(message.Lines(message.New("stats.none"), badgesLine(passed))), err
	}
	points, longest := 0, streak
	var retry []string
	for _, r := range slices.Backward(results) {
		points, longest = points+r.Points(), max(longest, r.Streak)
		for id := range strings.FieldsSeq(r.Boards) {
			if !r.Solved() && len(id) <= maxRetryID && len(retry) < retryBoards && !slices.Contains(retry, id) {
				retry = append(retry, id)
			}
		}
	}
	text := message.New("stats.total", len(results), points)
	if len(results) > 0 {
		slices.SortStableFunc(results, func(a, b store.Result) int { return cmp.Compare(a.Level, b.Level) })
		text = text.Line("stats.by_level", tally(results, func(r store.Result) message.Message { return r.Level.Name() })).
			Line("stats.by_kind", tally(results, func(r store.Result) message.Message { return KindName(r.Kind) }))
	}
	if text = message.Lines(text.Line("stats.streak", streak, longest), badgesLine(passed)); len(retry) > 0 {
		text = text.Line("stats.retry")
	}
	var buttons []chat.Button
	for i, id := range retry {
		text = text.Line("join.code", id)
		buttons = append(buttons, c.Button(message.New("stats.try", i+1), puzzles.Pose(id)))
	}
	return c.Offer(text, buttons...), nil
}

// tally gives "easy 2 of 3, hard 0 of 1", with the groups in the order met.
func tally(results []store.Result, group func(store.Result) message.Message) message.Message {
	var names []message.Message
	solved, played := map[string]int{}, map[string]int{}
	for _, r := range results {
		name := group(r)
		if played[name.ID]++; played[name.ID] == 1 {
			names = append(names, name)
		}
		if r.Solved() {
			solved[name.ID]++
		}
	}
	for i, name := range names {
		names[i] = message.New("stats.tally", name, solved[name.ID], played[name.ID])
	}
	return message.List(names, len(names))
}
