package practice

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/picks"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
)

// mode is how sessions of one session.Mode look to people. Each is in a file of its
// name, with its commands.
type mode interface {
	// title names a round.
	title(s *session.Session, r *session.Round) message.Message
	// post words one of the session's posts.
	post(ctx context.Context, v command.Localizer, s *session.Session, post session.Post) (chat.Reply, error)
	// status is the mode's part of `practice status`. s is the channel's latest session, or nil.
	status(ctx context.Context, c *command.Call, s *session.Session) (message.Message, []chat.Button, error)

	// meantRound is the round that an answer is for if it names none, or nil to let the next mode say.
	meantRound(s *session.Session, arrived time.Time) (*session.Round, error)
	// notOpen says why the round with that number takes no answer.
	notOpen(s *session.Session, number int) error
	// judged follows the verdict on a tap or an answer, which has been entered.
	judged(c *command.Call, t *turn, tap picks.Tap, v play.Verdict)
	// scores tells whether answers earn points, of which hints cost some.
	scores() bool
	// streak is how many rounds in a row the person has solved, if they have solved r.
	streak(ctx context.Context, entries store.Entries, r *session.Round, person string) (int, error)
	// frame is what the mode adds to a person's own answer, in a view or in a message.
	frame(ctx context.Context, c *command.Call, t turn, view bool) frame
	// howToType tells how to give an answer as a command.
	howToType(t turn, example string) message.Message
}

type frame struct {
	heading, rules message.Message
	buttons        []chat.Button
}

// modeOrder is the order in which an answer looks for its round, and status lists what is on.
var modeOrder = []session.Mode{session.DuelMode, session.RoundsMode, session.DailyMode, session.HomeworkMode, session.SignupMode}

// defaults is what a mode does unless it says otherwise.
type defaults struct{}

func (defaults) notOpen(_ *session.Session, number int) error {
	return message.New("play.too_late", number)
}

func (defaults) judged(*command.Call, *turn, picks.Tap, play.Verdict) {}

func (defaults) scores() bool { return true }

func (defaults) streak(context.Context, store.Entries, *session.Round, string) (int, error) {
	return 0, nil
}

func (defaults) frame(context.Context, *command.Call, turn, bool) frame { return frame{} }

func (defaults) howToType(_ turn, example string) message.Message {
	return message.New("play.how_to_type", example)
}

func (p *Practice) status(ctx context.Context, c *command.Call) (chat.Reply, error) {
	var text message.Message
	var buttons []chat.Button
	for _, m := range modeOrder {
		s, err := p.latest(ctx, c, m)
		if err != nil {
			return chat.Reply{}, err
		}
		lines, more, err := p.modes[m].status(ctx, c, s)
		if err != nil {
			return chat.Reply{}, err
		}
		text, buttons = message.Lines(text, lines), append(buttons, more...)
	}
	return c.Offer(text, buttons...), nil
}
