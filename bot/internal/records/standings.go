package records

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/class"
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

// Name is class.Name, for those who show standings.
func Name(person, name string) message.Message { return class.Name(person, name) }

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

type leaderboard struct{ period, class string }

func (a *leaderboard) Syntax() command.Syntax {
	return command.Named("leaderboard", command.Choice("period", &a.period, "week", "term", "all"), class.Option(&a.class))
}

func (r *Records) leaderboard(ctx context.Context, c *command.Call, a *leaderboard) (chat.Reply, error) {
	return r.Classes.With(ctx, c, a.class, func(id string) command.Args { return &leaderboard{a.period, id} },
		func(in store.Class) (chat.Reply, error) { return r.showLeaderboard(ctx, c, in, a.period) })
}

func (r *Records) showLeaderboard(ctx context.Context, c *command.Call, in store.Class, period string) (chat.Reply, error) {
	var closedAfter, termBegan time.Time
	title := message.New("leaderboard.all")
	switch period {
	case "all":
	case "week":
		closedAfter, title = r.Now().AddDate(0, 0, -7), message.New("leaderboard.week")
	default:
		termBegan, title = in.TermBegan(), message.New("leaderboard.term", len(in.Terms)+1)
	}
	title = class.Heading(c, in, title)
	standings, err := r.Store.Standings(ctx, in, closedAfter, termBegan)
	if err != nil || len(standings) == 0 {
		return c.Say("leaderboard.empty", title), err
	}
	text := Table(title, standings, tableRanks)
	if own := slices.IndexFunc(standings, func(s store.Standing) bool { return s.Person == c.Person }); own >= tableRanks {
		text = text.Line("leaderboard.own", Name(c.Person, standings[own].Name), own+1, standings[own].Points)
	}
	return c.Tell(text), nil
}

type stats struct{ class string }

// Stats is the action that shows a person their results in the class with that id.
func Stats(id string) command.Args { return &stats{id} }

func (a *stats) Syntax() command.Syntax { return command.Named("stats", class.Option(&a.class)) }

func (r *Records) stats(ctx context.Context, c *command.Call, a *stats) (chat.Reply, error) {
	return r.Classes.With(ctx, c, a.class, Stats, func(in store.Class) (chat.Reply, error) {
		history, err := r.Store.History(ctx, c.Place.Platform, c.Person)
		if err != nil {
			return chat.Reply{}, err
		}
		if len(history) == 0 {
			return r.showStats(ctx, c, in, message.New("stats.none"))
		}
		reply, err := r.showStats(ctx, c, in, message.New("rating.no_points"))
		if err != nil {
			return reply, err
		}
		return withRatings(c, reply, history)
	})
}

// showStats adds, in a direct message, what the person did there.
func (r *Records) showStats(ctx context.Context, c *command.Call, in store.Class, ifNone message.Message) (chat.Reply, error) {
	here, err := r.Classes.Here(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	var results []store.Result
	var passed []string
	streak := 0
	for _, of := range slices.CompactFunc([]store.Class{in, here}, func(a, b store.Class) bool { return a.ID == b.ID }) {
		own, resultsErr := r.Store.ResultsOf(ctx, of.Workspace, c.Person)
		run, streakErr := r.Store.Streak(ctx, of, c.Person)
		badges, err := r.Store.Badges(ctx, of.Workspace, c.Person)
		if err := errors.Join(resultsErr, streakErr, err); err != nil {
			return chat.Reply{}, err
		}
		results, streak = append(results, slices.DeleteFunc(own, func(r store.Result) bool { return !of.HasChannel(r.Channel) })...), max(streak, run)
		for _, m := range badges {
			if !slices.Contains(passed, m.Format) {
				passed = append(passed, m.Format)
			}
		}
	}
	if len(results) == 0 && streak == 0 {
		return c.Tell(message.Lines(class.Heading(c, in, ifNone), badgesLine(passed))), nil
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
	text := class.Heading(c, in, message.New("stats.total", len(results), points))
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
