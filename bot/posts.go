package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// How many people a message names, so that it fits with the longest names.
const (
	namedSolvers = 12
	sessionRanks = 10
	recapRounds  = 5
)

// writePost words a post from the session as it stands.
func (b *Bot) writePost(ctx context.Context, s *practice.Session, post practice.Post) (Reply, error) {
	switch post.Kind {
	case practice.IntroPost:
		return introPost(s), nil
	case practice.RecapPost:
		return b.recapPost(ctx, s)
	}
	r := s.Round(post.Round)
	if r == nil {
		return Reply{}, fmt.Errorf("round %d is not at hand", post.Round)
	}
	entries, err := b.store.RoundEntries(ctx, s.ID, r.Number)
	if err != nil {
		return Reply{}, err
	}
	if post.Kind == practice.RoundPost {
		return b.roundPost(s, r, len(solvers(entries))), nil
	}
	return b.resultPost(ctx, s, r, entries)
}

func solvers(entries []practice.Entry) []practice.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e practice.Entry) bool { return e.Grade != practice.Right })
}

func beginButton(s *practice.Session, number int) Button {
	return Button{Label: fmt.Sprintf("Next: round %d", number), Action: "practice next begin=" + roundName(s, number), On: s.Manual}
}

func introPost(s *practice.Session) Reply {
	if s.Daily != nil {
		return textReply("**A daily board** comes to this channel: %v.", scheduleText(*s.Daily))
	}
	reply := textReply("**A practice session** of %v is ready. Each round begins when its leader presses Next. To join, just answer.", count(s.Total, "round"))
	reply.Buttons = [][]Button{{beginButton(s, 1)}}
	return reply
}

func taskText(t practice.Task) Text {
	switch t.Kind {
	case practice.Improve:
		return say("No bomb can be added to these %v. Move some, and reach %v.", len(t.Given), count(t.Target(), "bomb"))
	case practice.Cover:
		return say("Cover every empty cell with %v. A segment runs between hard stones: `c2h` is the one along the row of c2, and `c2v` the one down its column.", count(t.Target(), "segment"))
	case practice.Code:
		return say("Write a program: give the most bombs for each board in the file (%v), in order. You have %v tries.", count(len(t.Boards), "board"), practice.CodeTries)
	}
	return say("Place %v so that none hits another.", count(t.Target(), "bomb"))
}

func (b *Bot) roundPost(s *practice.Session, r *practice.Round, solved int) Reply {
	text := say("**%v**", roundTitle(s, r))
	if r.Level != 0 {
		text = text.and(say(" (%v)", r.Level))
	}
	if text = text.line("%v", taskText(r.Task)); r.Number == 1 {
		text = text.line("Rules: a bomb stands on `*`, and its blast runs along its row and column, through `x`, until `#`.").
			line("Points: %v if right in time, %v if one off, %v for any other legal answer. Speed only breaks ties.", practice.RightPoints, practice.NearPoints, practice.WeakPoints)
		if s.Unranked {
			text = text.line("These points stay off the leaderboard: own boards count only when a leader starts the session.")
		}
	}
	var reply Reply
	if r.Closed {
		text = text.line("Closed. Solved by %v.", solved)
	} else {
		text = text.line("Closes %v. Solved by %v so far.", s.Deadline(r, b.now()), solved)
		row := []Button{{Label: "Answer", Action: answerAction(s, r), On: true}, hintButton(s, r)}
		if name := roundName(s, r.Number); s.Daily == nil {
			row = append(row, Button{Label: "Next", Action: "practice next round=" + name}, Button{Label: "+1 min", Action: "practice extend round=" + name})
		}
		reply.Buttons = [][]Button{row}
	}
	if r.Kind == practice.Code {
		var file strings.Builder
		for _, board := range r.Boards {
			file.WriteString(notation.Text(board))
		}
		reply.Parts, reply.Files = []Part{{Text: text}}, []Attachment{{fmt.Sprintf("round-%d.txt", r.Number), []byte(file.String())}}
		return reply
	}
	scene := render.Scene{Board: r.Board(), Bombs: r.Given}
	reply.Parts = []Part{b.draw(presentation{text: text, scene: scene, alt: bombsAlt(r.Board(), r.Given)}, "round", maxDrawnBytes)}
	return reply
}

// presentResult shows a right answer to the task.
func presentResult(ctx context.Context, t practice.Task) (presentation, error) {
	solution, err := solver.Solve(ctx, t.Board())
	if err != nil {
		return presentation{}, err
	}
	shown := presentation{scene: render.Scene{Board: t.Board()}}
	switch t.Kind {
	case practice.Cover:
		shown.scene.Cover, err = solution.Cover(ctx)
		shown.text = say("One smallest cover: %v.", listed(shown.scene.Cover, 16))
	case practice.Improve:
		var moves []solver.Move
		moves, err = solver.Improve(ctx, t.Board(), t.Given)
		after := practice.Answer{Cells: t.Given}
		for _, m := range moves {
			if after = after.Toggle(practice.Answer{Cells: []solver.Pos{m.Add}}); m.Pushes {
				after = after.Toggle(practice.Answer{Cells: []solver.Pos{m.Out}})
			}
		}
		shown.scene.Bombs, shown.scene.Blasts, shown.keep = after.Cells, true, t.Given
		shown.text = say("One way to %v: %v.", count(t.Target(), "bomb"), movesText(moves, maxMovesTold))
	default:
		shown.scene.Bombs, shown.scene.Blasts = solution.Bombs(), true
		shown.text = say("Here is one way to place %v.", count(t.Target(), "bomb"))
	}
	shown.alt = shown.text.String() + " " + listed(shown.scene.Bombs, 60)
	return shown, err
}

func (b *Bot) resultPost(ctx context.Context, s *practice.Session, r *practice.Round, entries []practice.Entry) (Reply, error) {
	head := say("**%v is closed.** ", roundTitle(s, r))
	solution := Part{Text: head.and(say("The counts: %v.", listed(r.Counts, len(r.Counts))))}
	if r.Kind != practice.Code {
		shown, err := presentResult(ctx, r.Task)
		if err != nil {
			return Reply{}, err
		}
		shown.text = head.and(shown.text)
		solution = b.draw(shown, "solution", maxDrawnBytes)
	}
	var buttons []Button
	for i, board := range r.Boards {
		suffix := ""
		if len(r.Boards) > 1 {
			suffix = fmt.Sprint(" ", i+1)
		}
		buttons = b.addExplain(ctx, buttons, Place(s.Venue), notation.Puzzle{Board: board, Bombs: r.Given}, suffix)
	}
	text := solversText(entries)
	if s.Daily == nil && s.Phase != practice.Ended {
		standings, err := b.store.SessionStandings(ctx, s.ID, r.Number)
		if err != nil {
			return Reply{}, err
		}
		text = withStandings(text, "Standings", standings, sessionRanks)
		if s.Phase == practice.Waiting && s.Current == r.Number {
			if buttons = append(buttons, beginButton(s, r.Number+1)); !s.Manual {
				text = text.line("Round %v begins %v.", r.Number+1, s.Due)
			}
		}
	}
	return Reply{Parts: []Part{solution, {Text: text}}, Buttons: rowsOf(buttons)}, nil
}

func solversText(entries []practice.Entry) Text {
	solved := solvers(entries)
	var names Text
	for i, e := range solved[:min(len(solved), namedSolvers)] {
		if i > 0 {
			names = names.and(say(", "))
		}
		if names = names.and(nameText(e.Person, e.Name)); e.Streak > 1 {
			names = names.and(say(" (%v in a row)", e.Streak))
		}
	}
	if len(solved) > namedSolvers {
		names = names.and(say(" and %v more", len(solved)-namedSolvers))
	}
	switch {
	case len(entries) == 0:
		return say("Nobody answered.")
	case len(solved) == 0:
		return say("Nobody solved it, of %v.", count(len(entries), "player"))
	}
	return say("Solved by %v of %v: %v.", len(solved), len(entries), names)
}

func withStandings(text Text, title string, standings []store.Standing, most int) Text {
	if len(standings) == 0 {
		return text
	}
	text = text.line("**%v**", title)
	for i, s := range standings[:min(len(standings), most)] {
		text = text.line("%v. %v: %v points, %v solved", i+1, nameText(s.Person, s.Name), s.Points, s.Solved)
	}
	if len(standings) > most {
		text = text.line("and %v more", len(standings)-most)
	}
	return text
}

func (b *Bot) recapPost(ctx context.Context, s *practice.Session) (Reply, error) {
	text := say("**The session is over.**")
	switch s.Ending {
	case practice.Stopped:
		text = say("**The session was stopped.**")
	case practice.Deserted:
		text = say("**The session has ended, as nobody was playing.**")
	}
	standings, err := b.store.SessionStandings(ctx, s.ID, s.Current)
	if err != nil || len(standings) == 0 {
		return Reply{Parts: []Part{{Text: text}}}, err
	}
	rounds, err := b.store.Rounds(ctx, s.ID, s.Current)
	if err != nil {
		return Reply{}, err
	}
	misses, err := b.misses(ctx, s, rounds)
	if err != nil {
		return Reply{}, err
	}
	if text = withStandings(text, "Final standings", standings, sessionRanks); len(misses) == 0 {
		return Reply{Parts: []Part{{Text: text.line("Everyone solved every round that they answered.")}}}, nil
	}
	text = text.line("**What people missed**")
	var buttons []Button
	for _, m := range misses[:min(len(misses), recapRounds)] {
		text = text.line("%v", m.text())
		buttons = b.addExplain(ctx, buttons, Place(s.Venue), notation.Puzzle{Board: m.round.Board(), Bombs: m.round.Given}, fmt.Sprint(" round ", m.round.Number))
	}
	return Reply{Parts: []Part{{Text: text}}, Buttons: rowsOf(buttons)}, nil
}

// miss is a round that some of its players did not solve.
type miss struct {
	round                       practice.Round
	players, missed, near, soft int
}

// misses lists such rounds, the most missed first.
func (b *Bot) misses(ctx context.Context, s *practice.Session, rounds []practice.Round) ([]miss, error) {
	var misses []miss
	for _, r := range rounds {
		entries, err := b.store.RoundEntries(ctx, s.ID, r.Number)
		if err != nil {
			return nil, err
		}
		m := miss{round: r, players: len(entries)}
		for _, e := range entries {
			if e.Grade == practice.Right {
				continue
			}
			if m.missed++; e.Grade == practice.Near {
				m.near++
			}
			if e.Soft {
				m.soft++
			}
		}
		if r.Closed && m.missed > 0 {
			misses = append(misses, m)
		}
	}
	slices.SortStableFunc(misses, func(a, b miss) int { return b.missed - a.missed })
	return misses, nil
}

func (m miss) text() Text {
	text := say("Round %v (%v): %v of %v missed it.", m.round.Number, m.round.Kind, m.missed, m.players)
	if m.near > 0 {
		text = text.and(say(" One off: %v.", m.near))
	}
	if m.soft > 0 {
		text = text.and(say(" Took `x` to stop a blast: %v.", m.soft))
	}
	return text
}
