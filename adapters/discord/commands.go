package discord

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot"
)

const maxDescription = 100

type commandOption = discordgo.ApplicationCommandOption

// register keeps trying beside the connection, which does not depend on it.
func (a *Adapter) register(ctx context.Context, appID string) {
	if a.shard != 0 {
		return // commands belong to the application, so one process is enough
	}
	put := call{method: http.MethodPut, path: "applications/" + appID + "/commands", route: "commands", body: commands(bot.Commands())}
	_ = pace.Retry{First: 10 * a.timing.retry, Longest: 10 * time.Minute}.Do(ctx, func() error { return a.api.do(ctx, put) }, func(err error) bool {
		if ctx.Err() == nil {
			a.log.Warn("cannot register /bombgrid; pastes, mentions and direct messages still work",
				"reason", a.api.describe(err), "retrying", !isRejected(err))
		}
		return !isRejected(err)
	})
}

func commands(table []bot.Command) []wire.Command {
	const inServers, inDirectMessages, installedOnServers = 0, 1, 0
	var list []wire.Command
	for _, c := range []discordgo.ApplicationCommand{
		{Type: discordgo.ChatApplicationCommand, Name: "bombgrid", Description: bot.Say(locale, "app.command").String(), Options: subcommands(table)},
		{Type: discordgo.MessageApplicationCommand, Name: bot.Say(locale, "app.solve_board").String()},
	} {
		list = append(list, wire.Command{ApplicationCommand: c, Contexts: []int{inServers, inDirectMessages}, IntegrationTypes: []int{installedOnServers}})
	}
	return list
}

func subcommands(table []bot.Command) []*commandOption {
	var top []*commandOption
	for _, c := range table {
		sub := &commandOption{Type: discordgo.ApplicationCommandOptionSubCommand, Name: c.Name, Description: fit.Clip(c.Summary, maxDescription)}
		for _, o := range c.Options {
			sub.Options = append(sub.Options, optionOf(o))
		}
		group, name, grouped := strings.Cut(c.Name, " ")
		if !grouped {
			top = append(top, sub)
			continue
		}
		i := slices.IndexFunc(top, func(o *commandOption) bool { return o.Name == group })
		if i < 0 {
			i = len(top)
			top = append(top, &commandOption{Type: discordgo.ApplicationCommandOptionSubCommandGroup, Name: group, Description: bot.Say(locale, "app.group", group).String()})
		}
		sub.Name = name
		top[i].Options = append(top[i].Options, sub)
	}
	return top
}

func optionOf(o bot.Option) *commandOption {
	option := &commandOption{Name: o.Name, Description: fit.Clip(o.Summary, maxDescription)}
	switch o.Kind {
	case bot.IntegerOption:
		option.Type = discordgo.ApplicationCommandOptionInteger
	case bot.PersonOption:
		option.Type = discordgo.ApplicationCommandOptionUser
	case bot.FileOption:
		option.Type = discordgo.ApplicationCommandOptionAttachment
	default:
		option.Type, option.Autocomplete = discordgo.ApplicationCommandOptionString, o.Completes
		for _, choice := range o.Choices {
			option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
		}
	}
	return option
}
