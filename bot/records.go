package bot

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/generate"
)

const (
	tableRanks  = 20
	retryBoards = 5
	// maxRetryID leaves out boards too large to do by hand.
	maxRetryID = 80
)

func (c *call) leaderboard(ctx context.Context) (Reply, error) {
	var after time.Time
	title := "All time"
	switch c.options["period"] {
	case "all":
	case "week":
		after, title = c.now().AddDate(0, 0, -7), "The last 7 days"
	default:
		terms, err := c.store.Terms(ctx, c.Place.workspace())
		if err != nil {
			return Reply{}, err
		}
		if title = fmt.Sprint("Term ", len(terms)+1); len(terms) > 0 {
			after = terms[len(terms)-1]
		}
	}
	standings, err := c.store.Standings(ctx, c.Place.workspace(), after)
	if err != nil {
		return Reply{}, err
	}
	if len(standings) == 0 {
		return textReply("**%v**: no points yet. Points come from practice rounds and daily boards in channels, as each one closes.", title), nil
	}
	text := withStandings(nil, title, standings, tableRanks)
	if own := slices.IndexFunc(standings, func(s store.Standing) bool { return s.Person == c.Person }); own >= tableRanks {
		text = text.line("%v is number %v, with %v points.", nameText(c.Person, standings[own].Name), own+1, standings[own].Points)
	}
	return Reply{Parts: []Part{{Text: text}}}, nil
}

func levelName(level generate.Level) string {
	if level == 0 {
		return "own boards"
	}
	return level.String()
}

func (c *call) stats(ctx context.Context) (Reply, error) {
	results, err := c.store.ResultsOf(ctx, c.Place.workspace(), c.Person)
	if err != nil {
		return Reply{}, err
	}
	streak, err := c.store.Streak(ctx, c.Place.workspace(), c.Person)
	if err != nil {
		return Reply{}, err
	}
	if len(results) == 0 && streak == 0 {
		return textReply("You have no results here yet. They appear as the rounds that you answer close."), nil
	}
	points, longest := 0, streak
	var retry []string
	for _, r := range slices.Backward(results) {
		points, longest = points+r.Points(), max(longest, r.Streak)
		if r.Grade != practice.Right && len(r.Boards) <= maxRetryID && len(retry) < retryBoards && !slices.Contains(retry, r.Boards) {
			retry = append(retry, r.Boards)
		}
	}
	text := say("**Your results**: %v points from %v.", points, count(len(results), "round"))
	if len(results) > 0 {
		slices.SortStableFunc(results, func(a, b store.Result) int { return cmp.Compare(a.Level, b.Level) })
		text = text.line("Solved, by level: %v", tally(results, func(r store.Result) string { return levelName(r.Level) })).
			line("Solved, by kind: %v", tally(results, func(r store.Result) string { return string(r.Kind) }))
	}
	if text = text.line("Daily streak: %v (your longest: %v)", streak, longest); len(retry) > 0 {
		text = text.line("Boards to try again, with `check ID cells=…` or `explain ID`:")
		for _, id := range retry {
			text = text.line("`%v`", id)
		}
	}
	return Reply{Parts: []Part{{Text: text}}}, nil
}

// tally gives "easy 2 of 3, hard 0 of 1", with the groups in the order met.
func tally(results []store.Result, group func(store.Result) string) string {
	var names []string
	solved, played := map[string]int{}, map[string]int{}
	for _, r := range results {
		name := group(r)
		if played[name]++; played[name] == 1 {
			names = append(names, name)
		}
		if r.Grade == practice.Right {
			solved[name]++
		}
	}
	for i, name := range names {
		names[i] = fmt.Sprintf("%s %d of %d", name, solved[name], played[name])
	}
	return strings.Join(names, ", ")
}

func (c *call) reset(ctx context.Context) (Reply, error) {
	// The button names its term, so that a second press does not start another.
	term, confirmed, err := c.integer("confirm")
	if err != nil {
		return Reply{}, err
	}
	if confirmed {
		started, err := c.store.StartTerm(ctx, c.Place.workspace(), int(term), c.now())
		if !started {
			return textReply("Term %v has started already.", term), err
		}
		return textReply("Term %v has started. `leaderboard all` and `export` still have the earlier ones.", term), err
	}
	terms, err := c.store.Terms(ctx, c.Place.workspace())
	reply := textReply("Start term %v? Its leaderboard begins empty for everyone here. Nothing is deleted.", len(terms)+2)
	reply.Buttons = [][]Button{{{Label: "Yes, start a new term", Action: fmt.Sprint("reset confirm=", len(terms)+2)}}}
	return reply, err
}

func (c *call) forget(ctx context.Context) (Reply, error) {
	// A direct message is the only way left for someone who is no longer in a server.
	where := "in this workspace"
	if c.Place.Direct {
		where = "here and in every group where I have met you on this platform"
	}
	if c.options["confirm"] == "" {
		reply := textReply("Erase your name, answers, points, streaks and place among the leaders %v? This cannot be undone.", where)
		reply.Buttons = [][]Button{{{Label: "Yes, erase my data", Action: "forget confirm=yes"}}}
		return reply, nil
	}
	err := c.store.Forget(ctx, c.Place.workspace(), c.Person, c.Place.Direct)
	return textReply("Your data %v is erased. Messages that I posted earlier stay in their channels. Tries and hints used in a round that is still open stay used.", where), err
}
