package bot

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/internal/store"
)

func bareStart(word string) string {
	switch {
	case word == "file":
		return "file"
	case isNumber(word):
		return "rounds"
	case startsWithDigit(word):
		return "time"
	}
	return ""
}

// duration reads the time option, such as "90s", "2m" or "1 hour".
func (c *call) duration(otherwise time.Duration) (time.Duration, error) {
	text, given := c.options["time"]
	if !given {
		return otherwise, nil
	}
	d, err := time.ParseDuration(strings.NewReplacer(" ", "", "hours", "h", "hour", "h", "minutes", "m", "minute", "m", "mins", "m", "min", "m",
		"seconds", "s", "secs", "s", "sec", "s").Replace(strings.ToLower(text)))
	if err != nil || d < practice.MinTime || d > practice.MaxTime {
		return 0, mistakef("`time` can't be \"%v\". Give from `10s` to `24h`, with its unit, such as `2m` or `1m30s`.", quoted(text))
	}
	return d, nil
}

func (c *call) setup() (setup practice.Setup, err error) {
	rounds, given, err := c.integer("rounds")
	if err != nil {
		return setup, err
	}
	if given && (rounds < 1 || rounds > practice.MaxRounds) {
		return setup, mistakef("`rounds` must be from 1 to %v.", practice.MaxRounds)
	}
	setup = practice.Setup{Rounds: int(rounds), Level: c.level(0), Kind: practice.Kind(c.options["kind"]), Manual: c.options["pace"] == "manual"}
	setup.Time, err = c.duration(0)
	return setup, err
}

func prepareStart(c *call) (work, error) {
	setup, err := c.setup()
	if err != nil {
		return nil, err
	}
	_, wantsFile := c.options["file"]
	if c.options["board"] = c.options["boards"]; c.hasBoard() {
		c.plan.Large = true // whatever the boards' size, since each may take a search
		return c.withBoards(func(ctx context.Context, in *input) (Reply, error) {
			if problems := in.problems(); problems != nil {
				return Reply{}, mistake{problems}
			}
			if i := slices.Index(c.withheld(ctx, in.puzzles), true); i >= 0 {
				return Reply{}, mistakef("Board %v is in an open round, and its result here would give it away. Start once that round has ended.", i+1)
			}
			for _, puzzle := range in.puzzles {
				setup.Own = append(setup.Own, puzzle.Board)
			}
			return c.start(ctx, setup)
		})
	}
	if wantsFile || c.Via == ViaForm {
		return c.ask(Form{Title: "Your own boards", Action: c.startAction(setup), Fields: []Field{
			{Name: "file", Label: "A text file with the boards", Kind: FileField},
			{Name: "boards", Label: "Or paste them", Kind: ParagraphField},
		}}, say("Attach a text file with the boards, or paste them in the form."))
	}
	return func(ctx context.Context) (Reply, error) { return c.start(ctx, setup) }, nil
}

// startAction carries the options through the form that asks for boards.
func (c *call) startAction(setup practice.Setup) string {
	words := []string{"practice start file", c.options["level"], c.options["kind"], c.options["pace"]}
	if setup.Rounds != 0 {
		words = append(words, "rounds="+strconv.Itoa(setup.Rounds))
	}
	if setup.Time != 0 {
		words = append(words, "time="+span(setup.Time))
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func (c *call) start(ctx context.Context, setup practice.Setup) (Reply, error) {
	rounds, err := setup.Deal(ctx, c.seed)
	if err != nil {
		return Reply{}, err
	}
	session := practice.Start(newSessionID(), practice.Venue(c.Place), c.Person, setup.Manual, rounds, c.now())
	if len(setup.Own) > 0 && !c.Place.Direct {
		leads, err := c.isLeader(ctx)
		if err != nil {
			return Reply{}, err
		}
		session.Unranked = !leads
	}
	if err := c.create(ctx, session); errors.Is(err, store.ErrRunning) {
		return Reply{}, mistakef("A session is running in this channel already. Join it with its Answer button, or end it with `/bombgrid practice stop`.")
	} else if err != nil {
		return Reply{}, err
	}
	return c.done("Started a session of %v. `/bombgrid practice stop` ends it.", count(len(rounds), "round")), nil
}

func newSessionID() string { return strings.ToLower(rand.Text()[:14]) }

// create stores a session and sends its first post at once, so that whoever asked
// learns if the bot cannot post here.
func (c *call) create(ctx context.Context, session *practice.Session) error {
	poster := c.poster(c.Place.Platform)
	if poster == nil {
		return errors.New("no poster is attached for " + c.Place.Platform)
	}
	post, _ := session.Claim(c.now())
	if err := c.store.Create(ctx, session); err != nil {
		return err
	}
	c.secrets.Follow(session, c.now())
	if err := c.deliver(ctx, poster, session, post); failureOf(err) != practice.Passing {
		return mistakef("I can't post in this channel, so nothing was started. Invite me here, or let me send messages here, and try again.")
	}
	return nil
}

// done confirms a command whose effect the channel sees anyway. After a message
// that would only be noise.
func (c *call) done(pattern string, args ...any) Reply {
	if c.isMessage() {
		return Reply{}
	}
	return textReply(pattern, args...)
}
