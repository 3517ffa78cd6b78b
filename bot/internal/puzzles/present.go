package puzzles

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
)

// leaderWait is short, since a press is acknowledged only once it is known who sees the reply.
const leaderWait = time.Second

// show puts a view in the channel. With a host it is a control of a view that is there already.
type show struct {
	view
	host string // the presenter's token
}

func (a *show) Syntax() command.Syntax {
	return command.Named("show", append(a.options(), command.Text("host", &a.host).Hidden())...)
}

// hostToken stands for a person in a button, which has no room for every platform's ids.
func hostToken(person, saved string) string {
	sum := sha256.Sum256([]byte(saved + " " + person))
	return hex.EncodeToString(sum[:5])
}

func (b *Puzzles) prepareShow(ctx context.Context, c *command.Call, a *show) (command.Work, error) {
	host := hostToken(c.Person, a.Saved)
	if a.host != "" && a.host != host {
		if !leads(ctx, c) {
			work, err := b.prepareExplain(ctx, c, &explain{a.view})
			work.Aside = true
			return work, err
		}
		host = a.host
	}
	work, err := b.withLesson(c, a.view, false, func(l lesson) chat.Reply {
		l.addControls(c.Localizer, func(v view) command.Args { return &show{v, host} })
		l.reply.Title = ""
		l.reply.Buttons = append(l.reply.Buttons, []chat.Button{c.Button(message.New("explain.button"), &explain{l.view.at(l.Step)})})
		return l.reply
	})
	work.Shared = a.host != "" && !a.animated()
	return work, err
}

// leads takes someone who cannot be looked up for a student, who still gets a private view.
func leads(ctx context.Context, c *command.Call) bool {
	ctx, cancel := context.WithTimeout(ctx, leaderWait)
	defer cancel()
	leader, err := c.IsLeader(ctx)
	return err == nil && leader
}

// Present gives the action that explains a puzzle to the channel, unless the puzzle could not be saved.
func (b *Puzzles) Present(ctx context.Context, place chat.Place, p *play.Puzzle) (_ command.Args, ok bool) {
	key := b.save(ctx, place, p.ToExplain())
	return &show{view: view{Source: Source{Saved: key}}}, key != ""
}
