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
	"github.com/bombgrid/bombgrid/bot"
)

const maxDescription = 100

// command adds to the library's type where a command can be used.
type command struct {
	discordgo.ApplicationCommand
	Contexts         []int `json:"contexts"`
	IntegrationTypes []int `json:"integration_types"`
}

type commandOption = discordgo.ApplicationCommandOption

// register keeps trying beside the connection, which does not depend on it.
func (a *Adapter) register(ctx context.Context, appID string) {
	if a.shard != 0 {
		return // commands belong to the application, so one process is enough
	}
	put := call{method: http.MethodPut, path: "applications/" + appID + "/commands", route: "commands", body: commands(bot.Commands())}
	for waits := pauses(10*a.timing.retry, 10*time.Minute); ; {
		err := a.api.do(ctx, put)
		if err == nil || ctx.Err() != nil {
			return
		}
		a.log.Warn("cannot register /bombgrid; pastes, mentions and direct messages still work",
			"reason", a.api.describe(err), "retrying", !isRejected(err))
		if isRejected(err) || pace.Sleep(ctx, waits.NextBackOff()) != nil {
			return
		}
	}
}

func commands(table []bot.Command) []command {
	const inServers, inDirectMessages, installedOnServers = 0, 1, 0
	var list []command
	for _, c := range []discordgo.ApplicationCommand{
		{Type: discordgo.ChatApplicationCommand, Name: "bombgrid", Description: "Solve, explain and practise bomb boards", Options: subcommands(table)},
		{Type: discordgo.MessageApplicationCommand, Name: "Solve board"},
	} {
		list = append(list, command{c, []int{inServers, inDirectMessages}, []int{installedOnServers}})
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
			top = append(top, &commandOption{Type: discordgo.ApplicationCommandOptionSubCommandGroup, Name: group, Description: "The " + group + " commands"})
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
	case bot.FileOption:
		option.Type = discordgo.ApplicationCommandOptionAttachment
	default:
		option.Type = discordgo.ApplicationCommandOptionString
		for _, choice := range o.Choices {
			option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
		}
	}
	return option
}
