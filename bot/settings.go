package bot

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/store"
)

const (
	maxLeaders  = 25
	profileWait = 3 * time.Second
)

func (c *call) profile(ctx context.Context) (Profile, error) {
	if c.Profile == nil {
		return Profile{}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, profileWait)
	defer cancel()
	profile, err := c.Profile(ctx)
	if err != nil {
		c.log.Warn("could not look a person up", "platform", c.Place.Platform, "error", err)
		return profile, mistakef("I could not check just now whether you are a leader, so nothing was done. Please try again in a few seconds.")
	}
	return profile, nil
}

// auto is the channel's setting or, if the database does not answer, what it was last.
func (c *call) auto(ctx context.Context) store.Auto {
	c.tryRead(ctx, "reading a channel's setting", func(ctx context.Context) error {
		_, err := c.readAuto(ctx)
		return err
	})
	if auto, ok := c.quiet.Load(c.Place); ok {
		return auto.(store.Auto)
	}
	return store.AutoOn
}

func (c *call) readAuto(ctx context.Context) (store.Auto, error) {
	auto, err := c.store.Auto(ctx, c.Place.workspace(), c.Place.Channel, c.Parent)
	if err == nil && auto == store.AutoOn {
		c.quiet.Delete(c.Place)
	} else if err == nil {
		c.quiet.Store(c.Place, auto)
	}
	return auto, err
}

// isLeader asks anew each time, since roles change and anyone can press a button.
func (c *call) isLeader(ctx context.Context) (bool, error) {
	leaders, err := c.store.Leaders(ctx, c.Place.workspace())
	if err != nil {
		return false, err
	}
	if slices.ContainsFunc(leaders, func(l store.Leader) bool { return l.Person == c.Person }) {
		return true, nil
	}
	profile, err := c.profile(ctx)
	return profile.Admin, err
}

func (c *call) requireLeader(ctx context.Context) error {
	leads, err := c.isLeader(ctx)
	if err == nil && !leads {
		return mistakef("`%v` is for leaders: the admins here, and the people whom an admin names with `settings leaders`.", c.command.Name)
	}
	return err
}

// adminsNote is for the messages of a platform that do not tell who is an admin.
func (c *call) adminsNote() Text {
	if c.NoPrivateReply {
		return say(" If you are an admin, use the slash command, which tells me so.")
	}
	return nil
}

func bareSettings(word string) string {
	if word == "none" || strings.HasPrefix(word, "<@") || strings.HasPrefix(word, "@") {
		return "leaders"
	}
	return ""
}

// mentioned reads a list of people, as adapters pass mentions on: <@id> or <@id|name>.
func mentioned(text string) ([]string, error) {
	if strings.EqualFold(strings.TrimSpace(text), "none") {
		return nil, nil
	}
	var people []string
	for piece := range strings.SplitSeq(text, ">") {
		if piece = strings.Trim(piece, " ,\n"); piece == "" {
			continue
		}
		id, isMention := strings.CutPrefix(piece, "<@")
		if id, _, _ = strings.Cut(strings.TrimPrefix(id, "!"), "|"); !isMention || id == "" || strings.ContainsAny(id, "&< ") {
			return nil, mistakef("I can't tell who \"%v\" is. Type @ and pick each person from the list, or write `none`. Roles and groups do not work.", quoted(piece))
		}
		people = append(people, id)
	}
	if len(people) == 0 || len(people) > maxLeaders {
		return nil, mistakef("Name from 1 to %v leaders as @mentions, or write `none`.", maxLeaders)
	}
	return people, nil
}

func prepareSettings(c *call) (work, error) {
	list, naming := c.options["leaders"]
	people, err := mentioned(list)
	if naming && err != nil {
		return nil, err
	}
	return func(ctx context.Context) (Reply, error) {
		if naming {
			if profile, err := c.profile(ctx); err != nil {
				return Reply{}, err
			} else if !profile.Admin {
				return Reply{}, mistakef("Only an admin can name the leaders. Nothing was changed.")
			}
			if err := c.store.SetLeaders(ctx, c.Place.workspace(), people); err != nil {
				return Reply{}, err
			}
		}
		if auto, given := c.options["auto"]; given {
			if err := c.store.SetAuto(ctx, c.Place.workspace(), c.Place.Channel, store.Auto(auto)); err != nil {
				return Reply{}, err
			}
		}
		return c.showSettings(ctx)
	}, nil
}

func (c *call) showSettings(ctx context.Context) (Reply, error) {
	auto, err := c.readAuto(ctx)
	if err != nil {
		return Reply{}, err
	}
	leaders, err := c.store.Leaders(ctx, c.Place.workspace())
	if err != nil {
		return Reply{}, err
	}
	meaning := "I answer boards that are pasted in this channel."
	switch auto {
	case store.AutoOff:
		meaning = "I answer in this channel only when asked."
	case store.AutoReveal:
		meaning = "A board that is pasted in this channel gets a Reveal button."
	}
	names := say("the admins")
	for _, leader := range leaders {
		names = names.and(say(", %v", nameText(leader.Person, leader.Name)))
	}
	return textReply("`auto` is %v: %v\n`leaders`: %v.", auto, meaning, names), nil
}
