package command

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Plan is a call that has been read and prepared. It alone decides who sees the reply.
type Plan struct {
	Work
	call    *Call
	command *Command // nil if the text named none
	decoder decoder
}

// Plan reads a request, and runs the quick half of its command.
func (t *Table) Plan(ctx context.Context, req chat.Request) *Plan {
	p := &Plan{call: &Call{Request: req, table: t}}
	if err := Guard(func() error { return p.prepare(ctx) }); err != nil {
		reply, fault := p.failure(err)
		if p.Work = (Work{Reply: reply, Gist: p.Gist}); fault != nil {
			p.Work = Work{Do: func(context.Context) (chat.Reply, error) { return chat.Reply{}, fault }}
		}
	}
	if !p.Reply.Empty() {
		p.Reply.Private, p.Reply.Locale = p.private(), p.call.Language.Locale()
	}
	return p
}

func (p *Plan) prepare(ctx context.Context) (err error) {
	c, text := p.call, ""
	if p.command, text, err = c.table.route(c); err != nil {
		return err
	}
	c.speak(p.private())
	if c.Visiting && !p.command.Anywhere {
		return message.New("welcome.not_here", p.command.Name)
	}
	syntax, prepare := p.command.bind()
	if err := p.decode(syntax, text); err != nil {
		return err
	}
	if c.NoPrivateReply && p.secret() && !p.command.Openly {
		return message.New("privacy.use_slash", p.command.Name)
	}
	p.Work, err = prepare(ctx, c)
	return err
}

func (p *Plan) decode(syntax Syntax, text string) (err error) {
	c, d := p.call, &p.decoder
	*d = decoder{syntax, c.FromControl(), map[string]string{}}
	if text, err = d.takeVerbatim(text); err != nil {
		return err
	}
	switch rest := d.restOption(); {
	case rest == nil:
		if text, err = d.takeBlocks(text, c.table.HoldsBoard); err == nil {
			err = d.readLoosely(i18n.EnglishValues(text))
		}
	case c.Via == chat.ViaMessage || c.Via == chat.ViaMenu: // the text was not written for the bot
		d.values[rest.Name] = text
	case d.option("task") == nil && d.option("format") == nil: // so what looks like them in Chinese is free text
		err = d.readAround(text, rest, c.Named)
	default:
		err = d.readAround(leadingChinese().ReplaceAllStringFunc(text, func(lead string) string { return " " + i18n.EnglishValues(lead) + " " }), rest, c.Named)
	}
	if err != nil {
		return err
	}
	return d.apply(c.Options)
}

func (p *Plan) secret() bool {
	return p.command != nil && (p.command.Audience == Secret || p.command.Leaders)
}

// private tells whether what is not for the whole channel goes to the asker alone.
func (p *Plan) private() bool { return !p.call.IsMessage() || p.secret() && !p.call.NoPrivateReply }

// Delivery is how the work's reply will be shown.
func (p *Plan) Delivery() chat.Delivery {
	switch {
	case p.command == nil:
	case p.View:
		return chat.View
	case p.Aside || p.command.Audience != Channel:
		return chat.Private
	case p.Shared:
		return chat.Shared
	}
	return chat.Public
}

// NeedsDatabase tells whether the work waits for as long as the database is away.
func (p *Plan) NeedsDatabase() bool { return p.command != nil && (p.Stored || !p.command.Stateless) }

// Silent tells whether the request is none of the bot's business.
func (p *Plan) Silent() bool { return p.Do == nil && p.Reply.Empty() }

// Run does the slow half. An error is the bot's own fault, and comes with an apology.
func (p *Plan) Run(ctx context.Context) (reply chat.Reply, err error) {
	if p.Do == nil {
		return p.Reply, nil
	}
	private := (p.Delivery() == chat.Private || p.Delivery() == chat.View) && p.private()
	p.call.speak(private)
	if err := Guard(func() error {
		if p.Quiet != nil && p.Quiet(ctx) {
			return nil
		}
		if err := p.permit(ctx); err != nil {
			return err
		}
		if p.NeedsDatabase() {
			if err := p.call.table.NotePlace(ctx, p.call); err != nil {
				return err
			}
		}
		reply, err = p.Do(ctx)
		return err
	}); err != nil {
		return p.failure(err)
	}
	reply.Private, reply.Locale = private, p.call.Language.Locale()
	return reply, nil
}

func (p *Plan) permit(ctx context.Context) error {
	if p.command == nil || !p.command.Leaders || p.command.AloneToo && p.call.Place.Direct {
		return nil
	}
	leads, err := p.call.IsLeader(ctx)
	outside := p.call.Place.Direct && p.call.Channels == nil // of every workspace
	if err == nil && !leads && outside && p.command.OfClass {
		p.call.LeadsElsewhere = true
		leads, err = p.call.table.LeadsAClass(ctx, p.call)
	}
	switch refusal := message.New("leaders.only", p.command.Name); {
	case err != nil || leads:
		return err
	case outside:
		return refusal.And("leaders.in_channel")
	default:
		return refusal
	}
}

// Decline says why the plan will not be run, unless the bot is to keep quiet.
func (p *Plan) Decline(ctx context.Context, why message.Message) chat.Reply {
	if p.Silent() || p.Quiet != nil && p.Quiet(ctx) {
		return chat.Reply{}
	}
	reply, _ := p.failure(why)
	return reply
}

// failure words an error. It passes on only those that are the bot's fault.
func (p *Plan) failure(err error) (chat.Reply, error) {
	text, theirs := errors.AsType[message.Message](err)
	if theirs {
		text, err = message.Of(text), nil
	} else {
		text = message.New("request.failed")
	}
	p.call.speak(p.private())
	reply := p.call.Tell(text)
	reply.Private, reply.Failed, reply.Locale = p.private(), true, p.call.Language.Locale()
	return reply, err
}

// Digest changes when an edit should be answered anew: not for a change to the prose
// around a code block, and not for a command whose effect must not be repeated. It is stored.
func (p *Plan) Digest() string {
	if p.Silent() {
		return ""
	}
	sum := sha256.New()
	switch {
	case p.command == nil:
		fmt.Fprint(sum, p.call.Text)
	case !p.command.Rerun && !p.Reply.Failed:
		fmt.Fprint(sum, p.command.Name)
	default:
		var options []string
		var gist string
		for name, value := range p.decoder.values {
			if rest := p.decoder.restOption(); p.Gist != nil && rest != nil && rest.Name == name {
				gist = *p.Gist
			} else {
				options = append(options, name+"="+value)
			}
		}
		slices.Sort(options)
		fmt.Fprintf(sum, "%q %q %q", p.command.Name, gist, options)
		for _, file := range p.call.Files {
			fmt.Fprintf(sum, " %q", file.ID)
		}
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}

// Guard turns a panic into an error.
func Guard(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return do()
}
